"""ECM, probes, C3 networks, stealth and the other equipment that is switched or triggered."""
