"""Writes the STL files, the STEP files and the pictures."""

from build123d import export_step

from case import printed
from case.pictures import draw_all


def main() -> None:
    hardware = printed.STL_FOLDER.parent
    step_folder = hardware.parent / "build" / "step"
    step_folder.mkdir(parents=True, exist_ok=True)
    printed.STL_FOLDER.mkdir(exist_ok=True)
    for name in printed.NAMES:
        mesh = printed.on_bed(name)
        mesh.export(printed.STL_FOLDER / f"{name}.stl")
        export_step(printed.solid(name), step_folder / f"{name}.step")
        size = " x ".join(f"{extent:.1f}" for extent in mesh.extents)
        print(f"{name:14} {size:>22} mm {mesh.volume / 1000:6.1f} cm3", flush=True)
    draw_all(hardware / "pictures")


main()
