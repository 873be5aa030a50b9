"""The LIS3DH. Adafruit's driver would leave 57 names in the heap for good, even unloaded."""

from __future__ import annotations

import struct

from adafruit_bus_device import i2c_device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C

_ADDRESS = 0x18
_WHO_AM_I, _A_LIS3DH = 0x0F, 0x33
# CTRL_REG1 to 5: three axes at 400 Hz; no filter; no interrupts; 8 g at high resolution, with both
# bytes of a reading from one sample; no FIFO.
_SET_UP = b"\xa0\x77\x00\x00\xa8\x00"
_READ_ALL_AXES = b"\xa8"  # from OUT_X_L on
_POWER_DOWN = b"\x20\x07"  # CTRL_REG1, with a data rate of 0
_COUNTS_PER_G = 4096  # in the 8 g range


class Motion:
    """Raises ValueError or OSError if the part does not answer, or is something else."""

    def __init__(self, i2c: I2C) -> None:
        self._device = i2c_device.I2CDevice(i2c, _ADDRESS)
        self._sample = bytearray(6)
        with self._device as device:  # type: ignore[call-arg]  # the stubs are wrong
            device.write(bytes((_WHO_AM_I,)))
            device.readinto(self._sample, end=1)
            if self._sample[0] != _A_LIS3DH:
                raise ValueError
            device.write(_SET_UP)

    def g(self) -> tuple[float, float, float]:
        with self._device as device:  # type: ignore[call-arg]  # the stubs are wrong
            device.write(_READ_ALL_AXES)
            device.readinto(self._sample)
        x, y, z = struct.unpack("<3h", self._sample)
        return x / _COUNTS_PER_G, y / _COUNTS_PER_G, z / _COUNTS_PER_G

    def stop(self) -> None:
        try:
            with self._device as device:  # type: ignore[call-arg]  # the stubs are wrong
                device.write(_POWER_DOWN)
        except OSError:
            pass  # it has stopped answering, so there is nothing more to do
