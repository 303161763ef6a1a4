"""Unit files for invented units, in MegaMek's formats."""

_ARM = ["Shoulder", "Upper Arm Actuator"]
_LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
_TRUNK = {
    "LT": ("Left Torso", []),
    "RT": ("Right Torso", []),
    "CT": ("Center Torso", ["Fusion Engine"] * 3 + ["Gyro"] * 4 + ["Fusion Engine"] * 3),
    "HD": ("Head", ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"]),
}
# Each location's heading and fixed slots, in the order in which files list them.
_BIPED = {
    "LA": ("Left Arm", _ARM),
    "RA": ("Right Arm", _ARM),
    **_TRUNK,
    "LL": ("Left Leg", _LEG),
    "RL": ("Right Leg", _LEG),
}
_QUAD = {
    "FLL": ("Front Left Leg", _LEG),
    "FRL": ("Front Right Leg", _LEG),
    **_TRUNK,
    "RLL": ("Rear Left Leg", _LEG),
    "RRL": ("Rear Right Leg", _LEG),
}
_ARMOR = {"HD": 9, "CT": 20, "LT": 16, "RT": 16, "CTR": 6, "LTR": 4, "RTR": 4}
_LIMB_ARMOR = 12
_REAR_KEYS = {"CTR": "RTC", "LTR": "RTL", "RTR": "RTR"}

_BLOCKS = {
    "Tank": {
        "Name": "Badger Tank",
        "motion_type": "Tracked",
        "cruiseMP": 4,
        "engine_type": 1,
        "armor": [30, 20, 20, 10, 25],
        "tonnage": 50.0,
    },
    "VTOL": {
        "Name": "Midge",
        "motion_type": "VTOL",
        "cruiseMP": 8,
        "engine_type": 1,
        "armor": [8, 6, 6, 4, 2],
        "tonnage": 20.0,
    },
    "Aero": {
        "Name": "Skua",
        "motion_type": "Aerodyne",
        "SafeThrust": 6,
        "heatsinks": 12,
        "sink_type": 0,
        "armor": [40, 30, 30, 20],
        "tonnage": 50.0,
    },
    "Infantry": {"Name": "Town Watch", "motion_type": "Leg", "squad_size": 7, "squadn": 4},
    "BattleArmor": {
        "Name": "Beetle Suit",
        "motion_type": "Jump",
        "cruiseMP": 1,
        "jumpingMP": 3,
        "armor": 7,
        "Trooper Count": 4,
    },
}


def mtf(chassis="Bulwark", model="BW-1", *, slots=None, armor=None, old=False, **keys) -> bytes:
    """A 50-ton biped that carries nothing but what `slots` adds after each location's fixed slots.

        mtf(mass=70, walk_mp=3, armor={"CTR": 9}, slots={"RT": ["LRM 10"] * 2 + ["ISLRM10 Ammo"]})

    `keys` are the file's, with `_` for a space and `armor_type` for `armor`; None leaves one out.
    `config="Quad"` makes a quad, and `old` gives the layout that begins with a version.
    """
    keys = {
        "config": "Biped",
        "techbase": "Inner Sphere",
        "mass": 50,
        "engine": "200 Fusion Engine",
        "structure": "Standard",
        "heat_sinks": "10 Single",
        "walk_mp": 4,
        "jump_mp": 0,
        "armor_type": "Standard(Inner Sphere)",
    } | keys
    body = _QUAD if keys["config"] == "Quad" else _BIPED
    lines = ["Version:1.0", chassis, model] if old else [f"chassis:{chassis}", f"model:{model}"]
    lines.append("")
    for key, value in keys.items():
        if value is not None:
            lines.append(f"{key.removesuffix('_type').replace('_', ' ')}:{value}")
    for location, points in (dict.fromkeys(body, _LIMB_ARMOR) | _ARMOR | (armor or {})).items():
        lines.append(f"{_REAR_KEYS.get(location, location)} armor:{points}")
    for location, (heading, fixed) in body.items():
        listed = fixed + ["-Empty-"] * (12 - len(fixed))
        added = iter((slots or {}).get(location, []))
        listed = [next(added, line) if line == "-Empty-" else line for line in listed]
        lines += ["", f"{heading}:", *listed, *added]
    return "\n".join([*lines, ""]).encode()


def blk(unit_type="Tank", *, equipment=None, **blocks) -> bytes:
    """An unarmed Tank, VTOL, Aero, Infantry or BattleArmor. Any other type has the tank's blocks.

        blk(Name="Mule", armor=[9, 8, 8, 7], equipment={"Front": ["ISSniper"]})

    `blocks` are the file's, each a value or a list of them; None leaves one out.
    """
    usual = _BLOCKS.get(unit_type, _BLOCKS["Tank"])
    blocks = {"UnitType": unit_type, "Model": "", "type": "IS Level 2"} | usual | blocks
    blocks |= {f"{place} Equipment": lines for place, lines in (equipment or {}).items()}
    lines = ["#building block data file"]
    for tag, value in blocks.items():
        if value is not None:
            values = value if isinstance(value, list) else [value]
            lines += [f"<{tag}>", *map(str, values), f"</{tag}>", ""]
    return "\n".join(lines).encode()
