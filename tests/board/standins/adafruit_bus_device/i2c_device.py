class I2CDevice:
    """The accelerometer is absent, which the firmware allows for."""

    def __init__(self, i2c, address):
        raise ValueError("No I2C device at address")
