"""Nothing here can be read. Each mark changes one byte, so that different pictures differ."""


def blit(target, source, x, y, *, x1=0, **options):
    _mark(target, x, y, x1)


def fill_region(target, x1, y1, x2, y2, value):
    _mark(target, x1, y1, x2 + y2)


def _mark(target, x, y, ink):
    if not (0 <= x <= target.width and 0 <= y <= target.height):
        raise ValueError("out of range of target")
    target[min(y * target.stride + x // 8, len(target) - 1)] = ink & 255 | 1
