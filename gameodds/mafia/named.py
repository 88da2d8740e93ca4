"""Setups that are known by a name, each as the text that it stands for.

Cop9, Cop13, Vig10 and JOAT10 are Mafia Universe's turbo setups. The others are from the MafiaScum wiki.
"""

NAMED_SETUPS = {
    "Matrix6": (
        "7:2, 1 of {jailkeeper, cop + doctor + roleblocker, 1-shot bulletproof + tracker, "
        "jailkeeper + 1-shot bulletproof + roleblocker, cop, doctor + tracker}"
    ),
    "NewD3": (
        "7:2, 1 of {roleblocker + cop + doctor, roleblocker + jailkeeper + tracker, roleblocker + 2 masons, "
        "role cop + tracker + friendly neighbor, role cop + jailkeeper + friendly neighbor, "
        "role cop + tracker + doctor, cop, jailkeeper, 2 masons}"
    ),
    "2of4": "7:2 role cop, 2 of {cop, doctor, jailkeeper, townie}",
    "C9": "5:2, 0-1 cop, 0-1 doctor",
    "Friends and Enemies": "9:3 3 masons",
    "Vengeful": "3:2 godfather, nightless, vengeful rule",
    "Polygamist": "8:4, 8 town lovers, 4 mafia lovers, nightless",
    "Cop9": "7:2 cop n0",
    "Cop13": "10:3 cop n0",
    "Vig10": "8:2 2-shot vigilante",
    "JOAT10": "8:2 jack of all trades",
}
NAMES = tuple(NAMED_SETUPS)
