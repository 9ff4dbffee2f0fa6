package bots

// The champion's weights. They were fitted together, by stochastic gradient
// ascent on its mean score under the default rules, so none means much alone.
// Costs are whole numbers, so that a seed gives the same run on every processor.
const (
	// Being shut in costs stuckCost, and retreatCost for each tile back to another way.
	stuckCost   = 1090
	retreatCost = 3300

	// Taking a tile costs by its ring: by how many sides and corners are open, and for each cut.
	oneSideCost    = 63
	threeSidesCost = 150
	cornerCost     = 20
	cutCost        = -35

	// It also costs by its place, so that the open ground shrinks evenly from the outside:
	// for each tile from the edge, towards the map's middle and towards that of the open ground.
	inlandCost = 45
	middleCost = 104
	centreCost = 86
	// besideBorderCost is for a tile that would be a dead end if it were left for later.
	besideBorderCost = -110
	// Each tile further ahead counts this many percent of the one before.
	fadePercent = 50

	// The first step costs for ground that it cuts off, up to a limit; for
	// having two open sides; for going straight on; and for each fresh tile that it leaves with only two.
	cutOffCost    = -126
	lostTileCost  = 35
	mostLostCost  = 1580
	twoSidesCost  = -143
	straightCost  = -55
	narrowingCost = 35
	// Entering a piece of ground that won't last the run costs from smallPieceCost up.
	smallPieceCost = 3590
	smallnessCost  = 400

	// A pocket has fewer tiles than this, or than leanPocketSize when few are to spare.
	pocketSize     = 30
	leanPocketSize = 4
	// A crossing goes up to mostToll steps further to reach a piece of tollFreeSize.
	mostToll     = 11
	tollFreeSize = 70

	// The weight of keeping the ground whole, in 256ths: at the start, at least,
	// at most, and what it gains for each spare tile fewer than comfortableSlack.
	openingTightness = 153
	leastTightness   = 249
	mostTightness    = 900
	tightnessPerTile = 5
	comfortableSlack = 83
	// The weight of being shut in grows, in 256ths, for each spare tile beyond a share of those still wanted.
	cautionPerTile     = 13
	mostCaution        = 900
	cautionFromPercent = 45

	// A charge is worth tileWorth for each tile that it pays for, finishWorth if it
	// pays for all, and its share of dryCost, which fades over dryTiles' power. Its move costs chargeCost.
	tileWorth   = 32
	finishWorth = 2990
	dryCost     = 104000
	dryTiles    = 46
	chargeCost  = 1200
	// urgentRoughCost is what rough ground costs with five tiles' power to spare.
	urgentRoughCost = 560
	// A streak at the horizon is taken to grow by three more this often.
	growthPercent = 48
	// This many percent of the unsensed rough tiles are counted as smooth.
	hopePercent = 49

	// A charge must give pricePercent of the spare power, less freeTiles' worth, and need not give more than mostPriceTiles'.
	pricePercent   = 39
	freeTiles      = 5
	mostPriceTiles = 120
)
