import random


def urandom(count):
    return bytes([random.getrandbits(8) for _ in range(count)])
