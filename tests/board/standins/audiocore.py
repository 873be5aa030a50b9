import chip

WaveFile = chip.Inert
