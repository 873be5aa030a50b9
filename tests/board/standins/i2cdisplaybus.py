import chip

I2CDisplayBus = chip.Inert
