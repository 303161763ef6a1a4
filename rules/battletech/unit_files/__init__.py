"""Reading MegaMek's unit files: .mtf for 'Mechs and .blk for everything else."""

from rules.battletech.unit_files.reader import MAX_FILE_BYTES, read_design, read_name

__all__ = ["MAX_FILE_BYTES", "read_design", "read_name"]
