import chip

I2SOut = chip.Inert
