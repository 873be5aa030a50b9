import chip

I2C = chip.Inert
