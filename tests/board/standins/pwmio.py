import chip

PWMOut = chip.Inert
