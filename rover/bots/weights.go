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
	sStreak
	sBank
	xWall
	xPlain
	xCap
	xSmall
	xInland
	xToll
	sThree
	sRadius
	wSide
	wCorner
	wOne
	wThree
	wSplit
	wInland
	wRadius
	wCentre
	wGamma
	wPocket
	wPocketSize
	wLost
	wLostCap
	wLostAny
	wTwo
	wTollArea
	wToll
	wBank
	wStuck
	wStuckStep
	wHope
	wFinish
	wK
	wPrice
	wDry
	wOwn
	wLeafA
	wLeafB
	wRough
	wRoughUrgent
	wPocketMax
	wSlack
	wSlackRate
	wSlackSlope
	wTightMin
	wTightMax
	wMargin
	wP0
	wPSlope
	wPCap
	fIn
	fRand
	fGrow
	fBack
	fOn
	sPrice
	sRough0
	xDeepAt
	xDeep
	wEscalate
	xScarce
)

var Depth = 4
var W = [...]int{50, 20, 59, 2725, 112, 108, 100, 787, 60, 72, 50, 133, 10, 100, 1000, 0, 0, 0, 30, 17, -2, 35, 70, 5, 46, 47, 40, 72, 1900, 400, 15, 1260, -110, 0, 50, 90, 44, 500, 1600, 40, 1400, 330, 61, 50000, 1350, 55, 4, -20, 110, 18, 84, 2, 31, 176, 631, 8, 10, 28, 70, 10, 10, 2, 20, 5, 20, 100, 6, 2, 50, 75}
var Sigma = [...]float64{0.0, 30.0, 25.0, 226.6, 16.5, 16.9, 30.0, 154.1, 6.9, 3.8, 8, 0.0, 10.0, 30.0, 400.0, 100.0, 20.0, 40.0, 25.0, 20, 12, 40, 50, 40, 20, 25, 30, 18, 600, 400, 10, 500, 60, 40, 15, 35, 30, 500, 600, 25, 700, 120, 20, 20000, 500, 18, 6, 40, 100, 7, 35, 12, 15, 60, 200, 10, 25, 12, 25, 5, 5, 1, 10, 5, 8, 80, 0, 0, 20, 0}
var Names = [...]string{"wReserve", "sSide", "sCorner", "sDead", "sOne", "sSplit", "sInland", "sRough", "sToll", "sStreak", "sBank", "xWall", "xPlain", "xCap", "xSmall", "xInland", "xToll", "sThree", "sRadius", "wSide", "wCorner", "wOne", "wThree", "wSplit", "wInland", "wRadius", "wCentre", "wGamma", "wPocket", "wPocketSize", "wLost", "wLostCap", "wLostAny", "wTwo", "wTollArea", "wToll", "wBank", "wStuck", "wStuckStep", "wHope", "wFinish", "wK", "wPrice", "wDry", "wOwn", "wLeafA", "wLeafB", "wRough", "wRoughUrgent", "wPocketMax", "wSlack", "wSlackRate", "wSlackSlope", "wTightMin", "wTightMax", "wMargin", "wP0", "wPSlope", "wPCap", "fIn", "fRand", "fGrow", "fBack", "fOn", "sPrice", "sRough0", "xDeepAt", "xDeep", "wEscalate", "xScarce"}
