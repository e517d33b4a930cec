"""Forge's game states and XMage's init.txt."""

import pytest
from manasolver import board_data

PUZZLE = """\
[metadata]
Name:Three lands
Description:a=b
[state]
# a comment
ActivePlayer=AI
HumanLife=3
humancounters=POISON=2,RAD=1
humanlibrary=No Such Card|Whatever
humanplay=Tundra|Set:LEA|Id:7|Tapped:False;Wild Growth|AttachedTo:7; Chrome Mox|Imprinting:8
humanexile=Shock|Id:8;Island;Swamp|FaceDown
humancommand=Kinnan, Bonder Prodigy|IsCommander

aibattlefield=Cragcrown Pathway|Modal;Thriving Grove|ChosenColor:red|Counters:P1P1=2,LUCK=1
ailandsplayed=1
aiprecast=Pale Moon;Quarum Trench Gnomes:1->7
"""


def test_a_forge_puzzle(board):
    grove = {"counters": {"+1/+1": 2, "luck": 1}, "chosen": {"color": "R"}}
    data = board_data(board(PUZZLE, "one.pzl"))
    assert list(data["players"]) == ["ai", "human"]
    assert data == {
        "title": "Three lands",
        "players": {
            "ai": {
                "battlefield": [
                    {"card": "Timbercrown Pathway", "id": "timbercrown-pathway"},
                    {"card": "Thriving Grove", "id": "thriving-grove", **grove},
                ],
                "effects": [
                    {"card": "Pale Moon"},
                    {"card": "Quarum Trench Gnomes", "target": "tundra"},
                ],
                "lands_played": 1,
            },
            "human": {
                "battlefield": [
                    {"card": "Tundra", "id": "tundra", "tapped": True},
                    {"card": "Wild Growth", "id": "wild-growth", "attached_to": "tundra"},
                    {"card": "Chrome Mox", "id": "chrome-mox", "exiled": ["Shock"]},
                ],
                "exile": ["Island"],
                "commanders": ["Kinnan, Bonder Prodigy"],
                "life": 3,
                "history": {"poison": 2},
            },
        },
    }


@pytest.mark.parametrize(
    ("entry", "name"),
    [
        ("T:c_a_treasure_sac", "Treasure"),
        ("T:b_2_2_zombie", "Zombie (2/2 black)"),
        ("T:b_2_2_zombie_decayed", "Zombie (2/2 black decayed)"),
        ("T:gw_1_1_elf_warrior", "Elf Warrior (1/1 white green)"),
        ("t:Elf Warrior,P:1,T:1,Cost:no cost,Color:G,Types:Creature", "Elf Warrior (1/1 green)"),
        ("t:Elf Warrior,P:1,T:1,Cost:no cost,Types:Creature", "Elf Warrior"),
        ("Unholy Annex // Ritual Chamber|UnlockedRoom:RightSplit", "Ritual Chamber"),
        (
            "Unholy Annex|UnlockedRoom:LeftSplit|UnlockedRoom:RightSplit",
            "Unholy Annex // Ritual Chamber",
        ),
    ],
)
def test_forge_tokens_and_rooms(board, entry, name):
    assert [each.card.name for each in board(f"p0battlefield={entry}").permanents()] == [name]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("p1battlefield=Forest|Sideways", 'unknown modifier "Sideways" on "Forest"'),
        ("p1battlefield=Forest|tapped", 'did you mean "Tapped"?'),
        ("p1battlefield=Forest|Ability:Extra", '"Ability:Extra"'),
        ("p1battlefield=Oblivion Ring|ExecuteScript:Exile->1", '"ExecuteScript:Exile->1"'),
        ("p1battlefield=Wild Growth|AttachedTo:4", 'no card has "Id:4"'),
        ("p1battlefield=Forest|Transformed", "only one face"),
        ("p1battlefield=Forest|Counters:LUCK=x", "expected a whole number"),
        ("p1battlefield=Forrest", "unknown card"),
        ("p1battlefield=T:g_9_9_saproling", "that size, color and type"),
        ("p1battlefeild=Forest", 'did you mean "p1battlefield"?'),
        ("p1precast=Armageddon", "might change the board"),
        ("humanlife=4", "duplicate key"),
        ("activeplayer=p5", "no player is named"),
        ("Forest", "expected key=value"),
    ],
)
def test_what_a_board_cannot_take_from_forge_is_named(read, line, cause):
    [message] = read(f"p0life=20\n{line}\n", "state.txt")
    assert message.startswith("state.txt:2: ")
    assert cause in message


INIT = """\
// a comment
[lands]
battlefield:Computer:XLN-Island:2
[more]
@lands
token:me:TreasureToken:1
battlefield:Human:Circle of Protection: Red:1
exiled:ai:Shock:1
library:Human:No Such Card:1
[broken]
battlefeld:Human:Forest:1
"""


def test_each_xmage_group_is_a_board(read):
    lands, more, broken = read(INIT, "init.txt")
    islands = [{"card": "Island", "id": "island"}, {"card": "Island", "id": "island-2"}]
    assert board_data(lands.board)["players"] == {"Human": {}, "Computer": {"battlefield": islands}}
    human, computer = more.board.players
    assert [each.card.name for each in human.battlefield] == [
        "Treasure",
        "Circle of Protection: Red",
    ]
    assert (more.title, len(computer.battlefield), computer.exile[0].name) == ("more", 2, "Shock")
    assert broken == 'init.txt:11: unknown zone "battlefeld"; did you mean "battlefield"?'


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("battlefield:Human:Forest", "expected zone:player:card:count"),
        ("battlefield:Human:Forest:0", "at least 1"),
        ("battlefield:Human:Shock:1", "not a permanent card"),
        ("token:Human:UnheardOfToken:1", "unknown token class"),
        ("plane:Human:AkoumPlane:1", "cannot state a plane"),
        ("@absent", "names no group"),
    ],
)
def test_bad_xmage_lines(read, line, cause):
    [message] = read(f"battlefield:Human:Forest:1\n{line}\n", "init.txt")
    assert message.startswith("init.txt:2: ")
    assert cause in message
