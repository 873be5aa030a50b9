from collections import Counter

from dicebox.parts import dice


def test_every_random_byte_gives_each_face_equally_often(monkeypatch):
    every_byte = iter([*range(255, -1, -1)])
    monkeypatch.setattr("os.urandom", lambda size: bytes(next(every_byte) for _ in range(size)))
    faces = [face for _ in range(42) for face in dice.throw(6)]
    assert Counter(faces) == dict.fromkeys(range(1, 7), 42)
    assert list(every_byte) == []
