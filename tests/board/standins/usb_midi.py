import chip

disable = chip.nothing
