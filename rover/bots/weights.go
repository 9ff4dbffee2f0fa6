package bots

const (
	wReserve = iota
	sSide
	sCorner
	sDead
	sOne
	sSplit
	sInland
	sRough
	sToll
	wStuck
	wStuckStep
	wUnkRough
	wSide
	wCorner
	wOne
	wThree
	wSplit
	wFear
	wInland
	wPocket
	wPocketSize
	wLost
	wLostCap
	wLostAny
	wThrift
	wRoughAfter
	wWorth
	wFinish
	wSoft
	wLeafA
	wLeafB
	wRough
	wRoughUrgent
	wPrice0
	wPriceSlope
	wPriceCap
	wTollArea
	wToll
	wMargin
	wBank
	sStreak
	sBank
)

var Depth = 4
var W = [...]int{50, 2, 59, 2725, 112, 108, 105, 787, 60, 1753, 127, 61, 18, -3, 3, 50, -4, 16, 114, 2120, 681, 23, 1468, -37, -1, -3, 1094, 76, 78, 29, 81, 38, 128, 38, 26, 764, 46, 98, 5, 512, 72, 107}
var Sigma = [...]float64{0.0, 15.0, 9.0, 226.6, 16.5, 16.9, 11.5, 154.1, 6.9, 300.7, 53.5, 14.0, 9.2, 5.9, 10.3, 16.0, 18.4, 18.6, 11.6, 488.5, 213.5, 8.2, 447.5, 18.3, 15.5, 12.6, 159.7, 21.5, 28.4, 8.7, 9.4, 18.3, 49.4, 17.2, 4.2, 162.8, 6.4, 10.3, 5.3, 71.1, 3.8, 2.4}
var Names = [...]string{"wReserve", "sSide", "sCorner", "sDead", "sOne", "sSplit", "sInland", "sRough", "sToll", "wStuck", "wStuckStep", "wUnkRough", "wSide", "wCorner", "wOne", "wThree", "wSplit", "wFear", "wInland", "wPocket", "wPocketSize", "wLost", "wLostCap", "wLostAny", "wThrift", "wRoughAfter", "wWorth", "wFinish", "wSoft", "wLeafA", "wLeafB", "wRough", "wRoughUrgent", "wPrice0", "wPriceSlope", "wPriceCap", "wTollArea", "wToll", "wMargin", "wBank", "sStreak", "sBank"}
