import chip

nvm = bytearray(b"\xff" * 4096)
watchdog = chip.Inert()


class ResetReason:
    WATCHDOG = "watchdog"


class Processor:
    reset_reason = "power on"


cpu = Processor()
