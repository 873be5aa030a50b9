"""`busio.I2C` and `i2cdisplaybus`. A transfer takes as long as it would on the wire."""

import errno

from dicebox_sim.hardware import Hardware, Pin
from dicebox_sim.standins.pins import claim


class I2C:
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        self.hardware = scl.hardware
        wired = (scl.gpio, sda.gpio) == self.hardware.wiring.i2c_gpios
        if not wired or not self.hardware.i2c_devices:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._pins = claim(scl), claim(sda)
        self._frequency = frequency

    def transfer(self, address: int, data: bytes) -> None:
        self.hardware.clock.spend((len(data) + 1) * 9_000_000 // self._frequency)
        device = self.hardware.i2c_devices.get(address)
        if device:
            device.write(data)
            self.hardware.meter.update()

    def deinit(self) -> None:
        for pin in self._pins:
            pin.release()


class I2CDevice:
    """From `adafruit_bus_device`, which is built into the board."""

    def __init__(self, i2c: I2C, address: int) -> None:
        if address not in i2c.hardware.i2c_devices:
            raise ValueError(f"No I2C device at address: {address:#x}")
        self._i2c = i2c
        self._address = address

    def __enter__(self) -> "I2CDevice":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def write(self, buffer: bytearray, *, start: int, end: int) -> None:
        self._check_present()
        self._i2c.transfer(self._address, bytes(buffer[start:end]))

    def readinto(self, buffer: bytearray, *, start: int, end: int) -> None:
        self._check_present()
        buffer[start:end] = self._i2c.hardware.accelerometer.read(end - start)

    def _check_present(self) -> None:
        if self._address not in self._i2c.hardware.i2c_devices:
            raise OSError(errno.ENODEV, "No such device")


class I2CDisplayBus:
    def __init__(self, i2c: I2C, *, device_address: int) -> None:
        self.hardware = i2c.hardware
        if device_address not in self.hardware.i2c_devices:
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        self._i2c = i2c
        self._address = device_address

    def send(self, command: int, data: bytes) -> None:
        self._i2c.transfer(self._address, bytes([0x00, command, *data]))

    def send_picture(self, data: bytes) -> None:
        self._i2c.transfer(self._address, b"\x40" + data)


class BuiltInBus:
    """The MacroPad's SPI bus, which the board sets up before code.py starts."""

    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware

    def send(self, command: int, data: bytes) -> None:
        self.hardware.oled.take_commands(bytes([command, *data]))

    def send_picture(self, data: bytes) -> None:
        self.hardware.clock.spend(len(data))
        self.hardware.oled.take_data(data)
