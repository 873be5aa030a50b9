"""The printed face agrees with the firmware and with the simulator's window."""

import numpy as np
import pytest

from case import layout as at
from case import parameters as p
from case.assembly import assembly
from case.meshes import RayCaster
from case.printed import in_place
from dicebox_sim import face
from dicebox_sim.window.controls import KEY_CENTRES

DOWN = (0, 0, -1)
SIDEWAYS = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0))
# Which way each pip lies from the middle of the die, as a player expects to see it.
CORNERS = {(-1, -1), (-1, 1), (1, -1), (1, 1)}
PATTERNS = {
    1: {(0, 0)},
    2: {(-1, -1), (1, 1)},
    3: {(-1, -1), (0, 0), (1, 1)},
    4: CORNERS,
    5: CORNERS | {(0, 0)},
    6: CORNERS | {(-1, 0), (1, 0)},
}


def led_of(pixel):
    die, index = divmod(pixel, 7)
    return at.on_jewel(face.DIE_CENTRES[die], p.JEWEL_LEDS[index])


def opening(part, centre, z):
    """The distances from a point in a hole to its right, left, far and near sides."""
    return RayCaster([in_place(part)]).cast([(*centre, z)] * 4, SIDEWAYS)[0]


def test_each_led_is_seen_whole_down_its_own_well():
    opaque = RayCaster([item.mesh for item in assembly() if item.kind != "diffuser"])
    radius = p.LED_WINDOW / 2
    for pixel in range(42):
        x, y = led_of(pixel)
        rim = [(x + radius * dx, y + radius * dy, 0) for dx, dy, _ in SIDEWAYS]
        assert -opaque.cast(rim, DOWN)[0] == pytest.approx(at.JEWEL_FRONT + p.LED_HEIGHT, abs=0.01)
        well = opening("mask", (x, y), at.CEILING - 1)
        assert well == pytest.approx(face.PIP_DIAMETER / 2, abs=0.05)


@pytest.mark.parametrize("bearing", range(0, 360, 30))
def test_no_key_hides_a_pip_from_any_seat_at_the_table(bearing):
    turn, tilt = np.radians((bearing, 35))
    to_the_eye = (np.cos(turn) * np.cos(tilt), np.sin(turn) * np.cos(tilt), np.sin(tilt))
    pips = [(*led_of(pixel), at.CEILING + p.DIFFUSER_THICKNESS + 0.01) for pixel in range(42)]
    distances, _ = RayCaster([item.mesh for item in assembly()]).cast(pips, to_the_eye)
    assert np.isinf(distances).all()


@pytest.mark.parametrize("tilt", np.radians((35, 60, 90)))
def test_the_player_sees_the_whole_screen(tilt):
    glass = at.SCREEN_BOARD_FRONT + p.SCREEN_GLASS_THICKNESS + 0.01
    width, height = face.SCREEN_SIZE
    corners = [
        (*at.moved(face.SCREEN_CENTRE, x * width / 2, y * height / 2), glass) for x, y in CORNERS
    ]
    to_the_eye = (0, -np.cos(tilt), np.sin(tilt))
    distances, _ = RayCaster([item.mesh for item in assembly()]).cast(corners, to_the_eye)
    assert np.isinf(distances).all()


@pytest.mark.parametrize("first", range(6))
def test_the_firmware_lights_the_wells_that_make_the_face(start, first):
    hands = start()
    throw = [(first + die) % 6 + 1 for die in range(6)]
    hands.roll(throw)
    lit = [led_of(pixel) for pixel, colour in enumerate(hands.box.pixels) if any(colour)]
    for centre, value in zip(face.DIE_CENTRES, throw, strict=True):
        offsets = np.array(lit) - centre
        on_this_die = offsets[np.abs(offsets[:, 0]) < face.DIE_SIZE / 2]
        assert {tuple(way) for way in np.sign(on_this_die)} == PATTERNS[value]


def test_the_window_draws_each_pixel_where_its_led_is():
    drawn = [at.moved(die, *pip) for die in face.DIE_CENTRES for pip in face.PIP_OFFSETS]
    assert np.allclose(drawn, [led_of(pixel) for pixel in range(42)])


def test_each_key_is_where_the_window_draws_it():
    caps = {item.kind.replace("_", ""): item.mesh for item in assembly()}
    for key, centre in KEY_CENTRES.items():
        seat = -p.KEY_SINK if centre in at.SUNK_KEYS else 0
        assert opening("lid", centre, seat - 1) == pytest.approx(p.KEY_CUTOUT / 2, abs=0.01)
        cap = caps[f"cap{key.name.lower()}"]
        assert cap.bounds.mean(axis=0)[:2] == pytest.approx(centre, abs=0.01)


def test_the_dice_screen_switch_and_grille_are_where_the_window_draws_them():
    for die in face.DIE_CENTRES:
        assert opening("lid", die, -1) == pytest.approx(face.DIE_SIZE / 2, abs=0.01)
    screen = opening("lid", face.SCREEN_CENTRE, -2)
    assert screen == pytest.approx(np.repeat(face.SCREEN_SIZE, 2) / 2 + (1, 1, 1, 3.6), abs=0.01)
    slider = in_place("switch_slider").bounds.mean(axis=0)[:2]
    assert slider == pytest.approx(face.SWITCH_CENTRE, abs=0.01)
    holes = [(*at.moved(face.SPEAKER_CENTRE, *offset), 1) for offset in face.GRILLE_OFFSETS]
    assert np.isinf(RayCaster([in_place("lid")]).cast(holes, DOWN)[0]).all()
