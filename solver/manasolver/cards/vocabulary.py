"""The names that cards and boards share: types, keywords, and the history that a board states."""


def names(text: str) -> tuple[str, ...]:
    """The items of a list that is written with commas."""
    return tuple(name.strip() for name in text.split(","))


STATS = {
    "life": "the player's life total",
    "lands_played": "lands that the player played this turn",
    "life_gained": "life that the player gained this turn",
    "life_lost": "life that the player lost this turn",
    "cards_drawn": "cards that the player drew this turn",
    "spells_cast": "spells that the player cast this turn",
    "attackers": "creatures that the player attacked with this turn",
    "permanents_left": "permanents that left the battlefield under the player's control this turn",
    "dungeons_completed": "dungeons that the player has completed",
    "monarch": "1 if the player is the monarch",
    "initiative": "1 if the player has the initiative",
    "citys_blessing": "1 if the player has the city's blessing",
    "speed": "the player's speed, from 0 to 4",
    "poison": "the player's poison counters",
    "energy": "the player's energy counters",
    "experience": "the player's experience counters",
}
"""What `stat` can ask about a player. All but the first two are keys of `history`."""

MARKS = {
    "entered_this_turn": "it entered the battlefield this turn",
    "monstrous": "it is monstrous",
    "renowned": "it is renowned",
    "solved": "it is a solved Case",
    "harnessed": "it is harnessed",
    "saddled": "it is saddled",
    "paired": "it is paired with another creature",
    "blocking": "it is blocking",
    "cast": "it was cast, from anywhere",
    "cast_from_hand": "it was cast from its controller's hand",
    "kicked": "it was kicked",
    "bargained": "it was bargained",
    "added_mana": "its ability has added mana this turn",
    "resolved_once": "its ability has resolved exactly once this turn",
    "resolved_twice": "its ability has resolved exactly twice this turn",
    "resolved_more": "its ability has resolved three or more times this turn",
}
"""What `mark` can ask about a permanent."""

COLORS = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"}
SUPERTYPES = names("basic, legendary, ongoing, snow, world")
PERMANENT_TYPES = names("artifact, battle, creature, enchantment, land, planeswalker")
CARD_TYPES = PERMANENT_TYPES + names(
    "conspiracy, dungeon, instant, kindred, phenomenon, plane, scheme, sorcery, vanguard"
)
BASIC_LAND_TYPES = names("Plains, Island, Swamp, Mountain, Forest")

SUBTYPES = {
    "land": names("""
        Cave, Desert, Forest, Gate, Island, Lair, Locus, Mine, Mountain, Plains, Planet,
        Power-Plant, Sphere, Swamp, Tower, Town, Urza's
        """),
    "artifact": names("""
        Attraction, Blood, Bobblehead, Book, Clue, Contraption, Equipment, Food, Fortification,
        Gold, Incubator, Infinity, Junk, Lander, Map, Mutagen, Powerstone, Spacecraft, Stone,
        Treasure, Vehicle, Vibranium
        """),
    "enchantment": names("""
        Aura, Background, Cartouche, Case, Class, Curse, Plan, Role, Room, Rune, Saga, Shard,
        Shrine
        """),
    "planeswalker": names("""
        Ajani, Aminatou, Angrath, Arlinn, Ashiok, Bahamut, Basri, Bolas, Calix, Chandra, Comet,
        Dack, Dakkon, Daretti, Davriel, Dellian, Dihada, Domri, Dovin, Ellywick, Elminster,
        Elspeth, Estrid, Freyalise, Garruk, Gideon, Grist, Guff, Huatli, Jace, Jared, Jaya, Jeska,
        Kaito, Karn, Kasmina, Kaya, Kiora, Koth, Liliana, Lolth, Lukka, Minsc, Mordenkainen,
        Nahiri, Narset, Niko, Nissa, Nixilis, Oko, Quintorius, Ral, Rowan, Saheeli, Samut, Sarkhan,
        Serra, Sivitri, Sorin, Szat, Tamiyo, Tasha, Teferi, Teyo, Tezzeret, Tibalt, Tyvar, Ugin,
        Urza, Venser, Vivien, Vraska, Vronos, Will, Windgrace, Wrenn, Xenagos, Yanggu, Yanling,
        Zariel
        """),
    "battle": names("""
        Siege
        """),
    "instant": names("""
        Adventure, Arcane, Lesson, Omen, Trap
        """),
    "creature": names("""
        Advisor, Aetherborn, Alien, Ally, Angel, Antelope, Ape, Archer, Archon, Armadillo, Army,
        Artificer, Assassin, Assembly-Worker, Astartes, Atog, Aurochs, Avatar, Azra, Badger,
        Balloon, Barbarian, Bard, Basilisk, Bat, Bear, Beast, Beaver, Beeble, Beholder, Berserker,
        Bird, Bison, Blinkmoth, Boar, Bringer, Brushwagg, C'tan, Camarid, Camel, Capybara, Caribou,
        Carrier, Cat, Centaur, Child, Chimera, Citizen, Cleric, Clown, Cockatrice, Construct,
        Coward, Coyote, Crab, Crocodile, Custodes, Cyberman, Cyclops, Dalek, Dauthi, Demigod,
        Demon, Deserter, Detective, Devil, Dinosaur, Djinn, Doctor, Dog, Dragon, Drake,
        Dreadnought, Drix, Drone, Druid, Dryad, Dwarf, Echidna, Efreet, Egg, Elder, Eldrazi,
        Elemental, Elephant, Elf, Elk, Employee, Eternal, Eye, Faerie, Ferret, Fish, Flagbearer,
        Fox, Fractal, Frog, Fungus, Gamer, Gamma, Gargoyle, Germ, Giant, Giraffe, Gith, Glimmer,
        Gnoll, Gnome, Goat, Goblin, God, Golem, Gorgon, Graveborn, Gremlin, Griffin, Guest, Hag,
        Halfling, Hamster, Harpy, Hedgehog, Hellion, Hero, Hippo, Hippogriff, Homarid, Homunculus,
        Horror, Horse, Human, Hydra, Hyena, Illusion, Imp, Incarnation, Inhuman, Inkling,
        Inquisitor, Insect, Jackal, Jellyfish, Juggernaut, Kangaroo, Kavu, Kirin, Kithkin, Knight,
        Kobold, Kor, Kraken, Kree, Lamia, Lammasu, Leech, Lemur, Leviathan, Lhurgoyf, Licid,
        Lizard, Llama, Lobster, Manticore, Masticore, Mercenary, Merfolk, Metathran, Minion,
        Minotaur, Mite, Mole, Monger, Mongoose, Monk, Monkey, Moogle, Moonfolk, Mount, Mouse,
        Mutant, Myr, Mystic, Nautilus, Necron, Nephilim, Nightmare, Nightstalker, Ninja, Noble,
        Noggle, Nomad, Nymph, Octopus, Ogre, Ooze, Orb, Orc, Orgg, Otter, Ouphe, Ox, Oyster,
        Pangolin, Peasant, Pegasus, Pentavite, Performer, Pest, Phelddagrif, Phoenix, Phyrexian,
        Pilot, Pincher, Pirate, Plant, Platypus, Porcupine, Possum, Praetor, Primarch, Prism,
        Processor, Qu, Rabbit, Raccoon, Ranger, Rat, Rebel, Reflection, Rhino, Rigger, Robot,
        Rogue, Sable, Salamander, Samurai, Sand, Saproling, Satyr, Scarecrow, Scientist, Scion,
        Scorpion, Scout, Sculpture, Seal, Serf, Serpent, Servo, Shade, Shaman, Shapeshifter, Shark,
        Sheep, Shi'ar, Siren, Skeleton, Skrull, Skunk, Slith, Sliver, Sloth, Slug, Snail, Snake,
        Soldier, Soltari, Sorcerer, Spawn, Specter, Spellshaper, Sphinx, Spider, Spike, Spirit,
        Splinter, Sponge, Spy, Squid, Squirrel, Starfish, Surrakar, Survivor, Symbiote, Synth,
        Tentacle, Tetravite, Thalakos, Thopter, Thrull, Tiefling, Time Lord, Toy, Treefolk,
        Trilobite, Triskelavite, Troll, Turtle, Tyranid, Unicorn, Utrom, Vampire, Varmint,
        Vedalken, Villain, Volver, Wall, Walrus, Warlock, Warrior, Weasel, Weird, Werewolf, Whale,
        Wizard, Wolf, Wolverine, Wombat, Worm, Wraith, Wurm, Yeti, Zombie, Zubera
        """),
}
"""The subtypes of each card type (205.3). Sorceries share those of instants."""

KEYWORDS = names("""
    absorb, affinity, afflict, afterlife, aftermath, amplify, annihilator, ascend, assist, augment,
    aura swap, awaken, backup, banding, bands with other, bargain, basic landcycling, battle cry,
    bestow, blitz, bloodthirst, bushido, buyback, cascade, casualty, champion, changeling,
    choose a background, cipher, cleave, commander ninjutsu, companion, compleated, conspire,
    convoke, craft, crew, cumulative upkeep, cycling, dash, daybound, deathtouch, decayed,
    defender, delve, demonstrate, dethrone, devoid, devour, disguise, disturb, doctor's companion,
    double agenda, double strike, double team, dredge, echo, embalm, emerge, enchant, encore,
    enlist, entwine, epic, equip, escalate, escape, eternalize, evoke, evolve, exalted, exploit,
    extort, fabricate, fading, fear, firebending, first strike, flanking, flash, flashback, flying,
    for mirrodin, foretell, fortify, freerunning, frenzy, friends forever, fuse, gift, graft,
    gravestorm, harmonize, haste, haunt, hexproof, hidden agenda, hideaway, horsemanship,
    impending, improvise, increment, indestructible, infect, ingest, intimidate, job select,
    jump-start, kicker, landcycling, landwalk, level up, lifelink, living metal, living weapon,
    madness, mayhem, megamorph, melee, menace, mentor, miracle, mobilize, modular,
    more than meets the eye, morph, multikicker, mutate, myriad, nightbound, ninjutsu, offering,
    offspring, outlast, overload, paradigm, partner, persist, phasing, plot, poisonous, protection,
    prototype, provoke, prowess, prowl, rampage, ravenous, reach, read ahead, rebound, reconfigure,
    recover, reinforce, renown, replicate, retrace, riot, ripple, saddle, scavenge, shadow, shroud,
    skulk, sneak, soulbond, soulshift, space sculptor, specialize, spectacle, splice, split second,
    spree, squad, start your engines, starting intensity, station, storied, storm, sunburst, surge,
    suspend, teamwork, tiered, totem armor, toxic, training, trample, transfigure, transmute,
    tribute, umbra armor, undaunted, undying, unearth, unleash, vanishing, vigilance, ward, warp,
    web-slinging, wither
    """)
"""Keyword abilities (702), as `keyword` names them."""
