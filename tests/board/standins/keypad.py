import chip


class Event:
    pass


class EventQueue:
    def __len__(self):
        return len(chip.key_events)

    def get_into(self, event):
        if not chip.key_events:
            return False
        event.key_number, event.pressed, event.timestamp = chip.key_events.pop(0)
        return True


class Keys(chip.Inert):
    events = EventQueue()
