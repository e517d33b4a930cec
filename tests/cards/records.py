"""Invented cards, as Scryfall would write them."""

LEGAL = {"vintage": "legal"}


def card(name, type_line="Land", text="", **more):
    return {"name": name, "type_line": type_line, "oracle_text": text, **more}


def faced(layout, *faces, **more):
    name = " // ".join(face["name"] for face in faces)
    return {"name": name, "layout": layout, "card_faces": list(faces), **more}


def token(name, size="1/1", colors="G", text=""):
    power, toughness = size.split("/")
    printed = {"power": power, "toughness": toughness, "colors": list(colors)}
    return card(name, f"Token Creature — {name}", text, layout="token", **printed)


POOL = [
    card("Mossy Hollow", text="{T}: Add {G}.", legalities=LEGAL, released_at="2020-01-02"),
    card("Æthér Warden's Rest", legalities=LEGAL, released_at="2021-03-04"),
    card("Hush the Bells", "Sorcery", legalities=LEGAL),
    card("Hush, the Bells", "Artifact"),
    card("Twin Peak", "Artifact"),
    card("Twin Peak", "Land", legalities=LEGAL),
    faced("transform", card("Dim Idol", "Artifact"), card("Bright Shrine"), legalities=LEGAL),
    faced("adventure", card("Bell Ringer", "Artifact"), card("Hush the Bells", "Instant")),
    faced("split", card("Ebb", "Instant"), card("Wisp", "Sorcery"), legalities=LEGAL),
    token("Wisp"),
    token("Newt"),
    token("Newt", "3/1", "R"),
    faced("double_faced_token", token("Newt"), card("Newt", "Token")),
    token("Moth"),
    token("Moth", text="{T}: Add {G}."),
    card("Season Advert", "Card", layout="token"),
    faced("art_series", card("Mossy Hollow", "Card"), card("Mossy Hollow", "Card")),
]
