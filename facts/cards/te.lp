% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Teach by Example").
legal("Teach by Example").
mana_value("Teach by Example",2).
cost_symbol("Teach by Example",1,u).
cost_symbol("Teach by Example",1,r).
cost_symbol("Teach by Example",2,u).
cost_symbol("Teach by Example",2,r).
identity("Teach by Example",u).
identity("Teach by Example",r).
printed("Teach by Example",type(instant)).
printed("Teach by Example",color(u)).
printed("Teach by Example",color(r)).
printed("Teach by Example",ability(("Teach by Example",1))).
ability(("Teach by Example",1),spell).

card("Teacher's Pest").
printed_size("Teacher's Pest",1,1).
mana_value("Teacher's Pest",2).
cost_symbol("Teacher's Pest",1,b).
cost_symbol("Teacher's Pest",2,g).
identity("Teacher's Pest",b).
identity("Teacher's Pest",g).
printed("Teacher's Pest",type(creature)).
printed("Teacher's Pest",subtype(creature,"Skeleton")).
printed("Teacher's Pest",subtype(creature,"Pest")).
printed("Teacher's Pest",color(b)).
printed("Teacher's Pest",color(g)).
printed("Teacher's Pest",keyword("menace")).
printed("Teacher's Pest",ability(("Teacher's Pest",1))).
ability(("Teacher's Pest",1),triggered).
printed("Teacher's Pest",ability(("Teacher's Pest",2))).
ability(("Teacher's Pest",2),activated).

card("Teacher's Pet").
printed_size("Teacher's Pet",2,1).
mana_value("Teacher's Pet",2).
cost_symbol("Teacher's Pet",1,w).
identity("Teacher's Pet",w).
printed("Teacher's Pet",type(creature)).
printed("Teacher's Pet",subtype(creature,"Cat")).
printed("Teacher's Pet",subtype(creature,"Bird")).
printed("Teacher's Pet",subtype(creature,"Scientist")).
printed("Teacher's Pet",color(w)).
printed("Teacher's Pet",ability(("Teacher's Pet",1))).
ability(("Teacher's Pet",1),activated).
targeted(("Teacher's Pet",1)).

card("Teachings of the Archaics").
legal("Teachings of the Archaics").
mana_value("Teachings of the Archaics",3).
cost_symbol("Teachings of the Archaics",1,u).
identity("Teachings of the Archaics",u).
printed("Teachings of the Archaics",type(sorcery)).
printed("Teachings of the Archaics",subtype(instant,"Lesson")).
printed("Teachings of the Archaics",color(u)).
printed("Teachings of the Archaics",ability(("Teachings of the Archaics",1))).
ability(("Teachings of the Archaics",1),spell).

card("Teachings of the Kirin").
legal("Teachings of the Kirin").
mana_value("Teachings of the Kirin",2).
cost_symbol("Teachings of the Kirin",1,g).
identity("Teachings of the Kirin",g).
printed("Teachings of the Kirin",type(enchantment)).
printed("Teachings of the Kirin",subtype(enchantment,"Saga")).
printed("Teachings of the Kirin",color(g)).
printed("Teachings of the Kirin",ability(("Teachings of the Kirin",1))).
ability(("Teachings of the Kirin",1),triggered).
printed("Teachings of the Kirin",ability(("Teachings of the Kirin",2))).
ability(("Teachings of the Kirin",2),triggered).
targeted(("Teachings of the Kirin",2)).
printed("Teachings of the Kirin",ability(("Teachings of the Kirin",3))).
ability(("Teachings of the Kirin",3),triggered).
face_of("Teachings of the Kirin","Teachings of the Kirin // Kirin-Touched Orochi",1).

card("Team Acceleration").
mana_value("Team Acceleration",2).
cost_symbol("Team Acceleration",1,g).
identity("Team Acceleration",g).
printed("Team Acceleration",type(sorcery)).
printed("Team Acceleration",color(g)).
printed("Team Acceleration",ability(("Team Acceleration",1))).
ability(("Team Acceleration",1),spell).

card("Team Avatar").
mana_value("Team Avatar",3).
cost_symbol("Team Avatar",1,w).
identity("Team Avatar",w).
printed("Team Avatar",type(enchantment)).
printed("Team Avatar",color(w)).
printed("Team Avatar",ability(("Team Avatar",1))).
ability(("Team Avatar",1),triggered).
lasting(("Team Avatar",1)).
unmodelled(("Team Avatar",1),size,filter(target,anything)).
printed("Team Avatar",ability(("Team Avatar",2))).
ability(("Team Avatar",2),activated).
targeted(("Team Avatar",2)).

card("Team Mage").
printed_size("Team Mage",2,2).
mana_value("Team Mage",3).
cost_symbol("Team Mage",1,u).
identity("Team Mage",u).
printed("Team Mage",type(creature)).
printed("Team Mage",subtype(creature,"Human")).
printed("Team Mage",subtype(creature,"Wizard")).
printed("Team Mage",color(u)).
printed("Team Mage",ability(("Team Mage",1))).
ability(("Team Mage",1),triggered).

card("Team Pennant").
legal("Team Pennant").
mana_value("Team Pennant",1).
printed("Team Pennant",type(artifact)).
printed("Team Pennant",subtype(artifact,"Equipment")).
printed("Team Pennant",keyword("equip")).
printed("Team Pennant",ability(("Team Pennant",1))).
ability(("Team Pennant",1),static).
continuous(("Team Pennant",1),1,filter(attached,anything),always).
change(("Team Pennant",1),1,boost(1,1)).
change(("Team Pennant",1),1,add(keyword("vigilance"))).
change(("Team Pennant",1),1,add(keyword("trample"))).
printed("Team Pennant",ability(("Team Pennant",2))).
ability(("Team Pennant",2),activated).
targeted(("Team Pennant",2)).
printed("Team Pennant",ability(("Team Pennant",3))).
ability(("Team Pennant",3),activated).
targeted(("Team Pennant",3)).

card("Team Perseverance").
mana_value("Team Perseverance",2).
cost_symbol("Team Perseverance",1,b).
identity("Team Perseverance",b).
printed("Team Perseverance",type(instant)).
printed("Team Perseverance",color(b)).
printed("Team Perseverance",ability(("Team Perseverance",1))).
ability(("Team Perseverance",1),spell).
targeted(("Team Perseverance",1)).
lasting(("Team Perseverance",1)).
continuous(("Team Perseverance",1),1,filter(target,anything),always).
change(("Team Perseverance",1),1,boost(2,0)).
change(("Team Perseverance",1),1,add(keyword("indestructible"))).

card("Team Spirit").
mana_value("Team Spirit",3).
cost_symbol("Team Spirit",1,g).
identity("Team Spirit",g).
printed("Team Spirit",type(instant)).
printed("Team Spirit",color(g)).
printed("Team Spirit",ability(("Team Spirit",1))).
ability(("Team Spirit",1),spell).
targeted(("Team Spirit",1)).
lasting(("Team Spirit",1)).
unmodelled(("Team Spirit",1),size,filter(battlefield(everyone),anything)).

card("Team Tactics").
mana_value("Team Tactics",2).
cost_symbol("Team Tactics",1,r).
identity("Team Tactics",r).
printed("Team Tactics",type(instant)).
printed("Team Tactics",color(r)).
printed("Team Tactics",keyword("teamwork")).
printed("Team Tactics",ability(("Team Tactics",1))).
ability(("Team Tactics",1),spell).
targeted(("Team Tactics",1)).
lasting(("Team Tactics",1)).
unmodelled(("Team Tactics",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Team Tactics",1),keyword("trample"),filter(target,anything)).

card("Team Transmitter").
mana_value("Team Transmitter",3).
printed("Team Transmitter",type(artifact)).
printed("Team Transmitter",ability(("Team Transmitter",1))).
ability(("Team Transmitter",1),triggered).
printed("Team Transmitter",ability(("Team Transmitter",2))).
ability(("Team Transmitter",2),activated).
tap_cost(("Team Transmitter",2)).
adds(("Team Transmitter",2),mana(any_color,1)).

card("Team-Up!").
printed("Team-Up!",type(phenomenon)).
printed("Team-Up!",ability(("Team-Up!",1))).
ability(("Team-Up!",1),triggered).

card("Teapot Slinger").
legal("Teapot Slinger").
printed_size("Teapot Slinger",3,4).
mana_value("Teapot Slinger",4).
cost_symbol("Teapot Slinger",1,r).
identity("Teapot Slinger",r).
printed("Teapot Slinger",type(creature)).
printed("Teapot Slinger",subtype(creature,"Raccoon")).
printed("Teapot Slinger",subtype(creature,"Warrior")).
printed("Teapot Slinger",color(r)).
printed("Teapot Slinger",keyword("menace")).
printed("Teapot Slinger",ability(("Teapot Slinger",1))).
ability(("Teapot Slinger",1),triggered).

card("Tear").
legal("Tear").
mana_value("Tear",1).
cost_symbol("Tear",1,w).
identity("Tear",w).
identity("Tear",r).
printed("Tear",type(instant)).
printed("Tear",color(w)).
printed("Tear",keyword("fuse")).
printed("Tear",ability(("Tear",1))).
ability(("Tear",1),spell).
targeted(("Tear",1)).
face_of("Tear","Wear // Tear",2).

card("Tear Asunder").
legal("Tear Asunder").
mana_value("Tear Asunder",2).
cost_symbol("Tear Asunder",1,g).
identity("Tear Asunder",b).
identity("Tear Asunder",g).
printed("Tear Asunder",type(instant)).
printed("Tear Asunder",color(g)).
printed("Tear Asunder",keyword("kicker")).
printed("Tear Asunder",ability(("Tear Asunder",1))).
ability(("Tear Asunder",1),spell).
targeted(("Tear Asunder",1)).

card("Teardrop Kami").
legal("Teardrop Kami").
printed_size("Teardrop Kami",1,1).
mana_value("Teardrop Kami",1).
cost_symbol("Teardrop Kami",1,u).
identity("Teardrop Kami",u).
printed("Teardrop Kami",type(creature)).
printed("Teardrop Kami",subtype(creature,"Spirit")).
printed("Teardrop Kami",color(u)).
printed("Teardrop Kami",ability(("Teardrop Kami",1))).
ability(("Teardrop Kami",1),activated).
targeted(("Teardrop Kami",1)).

card("Tears of Rage").
legal("Tears of Rage").
mana_value("Tears of Rage",4).
cost_symbol("Tears of Rage",1,r).
cost_symbol("Tears of Rage",2,r).
identity("Tears of Rage",r).
printed("Tears of Rage",type(instant)).
printed("Tears of Rage",color(r)).
printed("Tears of Rage",ability(("Tears of Rage",1))).
ability(("Tears of Rage",1),spell).
lasting(("Tears of Rage",1)).
unmodelled(("Tears of Rage",1),size,filter(only(battlefield(you),attacking),type(creature))).

card("Tears of Valakut").
legal("Tears of Valakut").
mana_value("Tears of Valakut",2).
cost_symbol("Tears of Valakut",1,r).
identity("Tears of Valakut",r).
printed("Tears of Valakut",type(instant)).
printed("Tears of Valakut",color(r)).
printed("Tears of Valakut",ability(("Tears of Valakut",1))).
ability(("Tears of Valakut",1),spell).
targeted(("Tears of Valakut",1)).

card("Technodrome").
printed_size("Technodrome",3,3).
mana_value("Technodrome",2).
printed("Technodrome",type(artifact)).
printed("Technodrome",type(creature)).
printed("Technodrome",subtype(creature,"Construct")).
printed("Technodrome",keyword("reach")).
printed("Technodrome",keyword("trample")).
printed("Technodrome",ability(("Technodrome",1))).
ability(("Technodrome",1),static).
printed("Technodrome",ability(("Technodrome",2))).
ability(("Technodrome",2),activated).
tap_cost(("Technodrome",2)).

card("Technomancer").
legal("Technomancer").
printed_size("Technomancer",5,1).
mana_value("Technomancer",7).
cost_symbol("Technomancer",1,b).
cost_symbol("Technomancer",2,b).
identity("Technomancer",b).
printed("Technomancer",type(artifact)).
printed("Technomancer",type(creature)).
printed("Technomancer",subtype(creature,"Necron")).
printed("Technomancer",subtype(creature,"Wizard")).
printed("Technomancer",color(b)).
printed("Technomancer",ability(("Technomancer",1))).
ability(("Technomancer",1),triggered).

card("Tectonic Break").
legal("Tectonic Break").
mana_value("Tectonic Break",2).
cost_symbol("Tectonic Break",1,r).
cost_symbol("Tectonic Break",2,r).
identity("Tectonic Break",r).
printed("Tectonic Break",type(sorcery)).
printed("Tectonic Break",color(r)).
printed("Tectonic Break",ability(("Tectonic Break",1))).
ability(("Tectonic Break",1),spell).

card("Tectonic Edge").
legal("Tectonic Edge").
printed("Tectonic Edge",type(land)).
printed("Tectonic Edge",ability(("Tectonic Edge",1))).
ability(("Tectonic Edge",1),activated).
tap_cost(("Tectonic Edge",1)).
adds(("Tectonic Edge",1),mana(c,1)).
printed("Tectonic Edge",ability(("Tectonic Edge",2))).
ability(("Tectonic Edge",2),activated).
tap_cost(("Tectonic Edge",2)).
targeted(("Tectonic Edge",2)).

card("Tectonic Fiend").
legal("Tectonic Fiend").
printed_size("Tectonic Fiend",7,7).
mana_value("Tectonic Fiend",6).
cost_symbol("Tectonic Fiend",1,r).
cost_symbol("Tectonic Fiend",2,r).
identity("Tectonic Fiend",r).
printed("Tectonic Fiend",type(creature)).
printed("Tectonic Fiend",subtype(creature,"Elemental")).
printed("Tectonic Fiend",color(r)).
printed("Tectonic Fiend",keyword("echo")).
printed("Tectonic Fiend",ability(("Tectonic Fiend",1))).
ability(("Tectonic Fiend",1),static).

card("Tectonic Giant").
legal("Tectonic Giant").
printed_size("Tectonic Giant",3,4).
mana_value("Tectonic Giant",4).
cost_symbol("Tectonic Giant",1,r).
cost_symbol("Tectonic Giant",2,r).
identity("Tectonic Giant",r).
printed("Tectonic Giant",type(creature)).
printed("Tectonic Giant",subtype(creature,"Elemental")).
printed("Tectonic Giant",subtype(creature,"Giant")).
printed("Tectonic Giant",color(r)).
printed("Tectonic Giant",ability(("Tectonic Giant",1))).
ability(("Tectonic Giant",1),triggered).

card("Tectonic Hazard").
legal("Tectonic Hazard").
mana_value("Tectonic Hazard",1).
cost_symbol("Tectonic Hazard",1,r).
identity("Tectonic Hazard",r).
printed("Tectonic Hazard",type(sorcery)).
printed("Tectonic Hazard",color(r)).
printed("Tectonic Hazard",ability(("Tectonic Hazard",1))).
ability(("Tectonic Hazard",1),spell).

card("Tectonic Hellion").
legal("Tectonic Hellion").
printed_size("Tectonic Hellion",8,5).
mana_value("Tectonic Hellion",7).
cost_symbol("Tectonic Hellion",1,r).
cost_symbol("Tectonic Hellion",2,r).
identity("Tectonic Hellion",r).
printed("Tectonic Hellion",type(creature)).
printed("Tectonic Hellion",subtype(creature,"Hellion")).
printed("Tectonic Hellion",color(r)).
printed("Tectonic Hellion",keyword("haste")).
printed("Tectonic Hellion",ability(("Tectonic Hellion",1))).
ability(("Tectonic Hellion",1),triggered).

card("Tectonic Instability").
legal("Tectonic Instability").
mana_value("Tectonic Instability",3).
cost_symbol("Tectonic Instability",1,r).
identity("Tectonic Instability",r).
printed("Tectonic Instability",type(enchantment)).
printed("Tectonic Instability",color(r)).
printed("Tectonic Instability",ability(("Tectonic Instability",1))).
ability(("Tectonic Instability",1),triggered).

card("Tectonic Reformation").
legal("Tectonic Reformation").
mana_value("Tectonic Reformation",2).
cost_symbol("Tectonic Reformation",1,r).
identity("Tectonic Reformation",r).
printed("Tectonic Reformation",type(enchantment)).
printed("Tectonic Reformation",color(r)).
printed("Tectonic Reformation",keyword("cycling")).
printed("Tectonic Reformation",ability(("Tectonic Reformation",1))).
ability(("Tectonic Reformation",1),static).
ability(("Tectonic Reformation",3),activated).
continuous(("Tectonic Reformation",1),1,filter(hand(you),type(land)),always).
change(("Tectonic Reformation",1),1,add(keyword("cycling"))).
change(("Tectonic Reformation",1),1,add(ability(("Tectonic Reformation",3)))).
printed("Tectonic Reformation",ability(("Tectonic Reformation",2))).
ability(("Tectonic Reformation",2),activated).

card("Tectonic Rift").
legal("Tectonic Rift").
mana_value("Tectonic Rift",4).
cost_symbol("Tectonic Rift",1,r).
identity("Tectonic Rift",r).
printed("Tectonic Rift",type(sorcery)).
printed("Tectonic Rift",color(r)).
printed("Tectonic Rift",ability(("Tectonic Rift",1))).
ability(("Tectonic Rift",1),spell).
targeted(("Tectonic Rift",1)).

card("Tectonic Split").
mana_value("Tectonic Split",6).
cost_symbol("Tectonic Split",1,g).
cost_symbol("Tectonic Split",2,g).
identity("Tectonic Split",g).
printed("Tectonic Split",type(enchantment)).
printed("Tectonic Split",color(g)).
printed("Tectonic Split",keyword("hexproof")).
printed("Tectonic Split",ability(("Tectonic Split",1))).
ability(("Tectonic Split",1),static).
printed("Tectonic Split",ability(("Tectonic Split",2))).
ability(("Tectonic Split",2),static).
ability(("Tectonic Split",3),activated).
tap_cost(("Tectonic Split",3)).
adds(("Tectonic Split",3),mana(any_color,3)).
continuous(("Tectonic Split",2),1,filter(battlefield(you),type(land)),always).
change(("Tectonic Split",2),1,add(ability(("Tectonic Split",3)))).

card("Tecutlan, the Searing Rift").
legal("Tecutlan, the Searing Rift").
mana_value("Tecutlan, the Searing Rift",3).
identity("Tecutlan, the Searing Rift",r).
printed("Tecutlan, the Searing Rift",supertype(legendary)).
printed("Tecutlan, the Searing Rift",type(land)).
printed("Tecutlan, the Searing Rift",subtype(land,"Cave")).
printed("Tecutlan, the Searing Rift",ability(("Tecutlan, the Searing Rift",1))).
ability(("Tecutlan, the Searing Rift",1),activated).
tap_cost(("Tecutlan, the Searing Rift",1)).
adds(("Tecutlan, the Searing Rift",1),mana(r,1)).
printed("Tecutlan, the Searing Rift",ability(("Tecutlan, the Searing Rift",2))).
ability(("Tecutlan, the Searing Rift",2),triggered).
face_of("Tecutlan, the Searing Rift","Brass's Tunnel-Grinder // Tecutlan, the Searing Rift",2).

card("Teddy Bear").
token_card("Teddy Bear").
printed_size("Teddy Bear",2,2).
printed("Teddy Bear",type(creature)).
printed("Teddy Bear",subtype(creature,"Teddy")).
printed("Teddy Bear",subtype(creature,"Bear")).

card("Teeka's Dragon").
legal("Teeka's Dragon").
printed_size("Teeka's Dragon",5,5).
mana_value("Teeka's Dragon",9).
printed("Teeka's Dragon",type(artifact)).
printed("Teeka's Dragon",type(creature)).
printed("Teeka's Dragon",subtype(creature,"Dragon")).
printed("Teeka's Dragon",keyword("flying")).
printed("Teeka's Dragon",keyword("trample")).
printed("Teeka's Dragon",keyword("rampage")).

card("Teeming Dragonstorm").
legal("Teeming Dragonstorm").
mana_value("Teeming Dragonstorm",4).
cost_symbol("Teeming Dragonstorm",1,w).
identity("Teeming Dragonstorm",w).
printed("Teeming Dragonstorm",type(enchantment)).
printed("Teeming Dragonstorm",color(w)).
printed("Teeming Dragonstorm",ability(("Teeming Dragonstorm",1))).
ability(("Teeming Dragonstorm",1),triggered).
printed("Teeming Dragonstorm",ability(("Teeming Dragonstorm",2))).
ability(("Teeming Dragonstorm",2),triggered).

card("Teetering Peaks").
legal("Teetering Peaks").
identity("Teetering Peaks",r).
printed("Teetering Peaks",type(land)).
printed("Teetering Peaks",ability(("Teetering Peaks",1))).
ability(("Teetering Peaks",1),static).
printed("Teetering Peaks",ability(("Teetering Peaks",2))).
ability(("Teetering Peaks",2),triggered).
targeted(("Teetering Peaks",2)).
lasting(("Teetering Peaks",2)).
continuous(("Teetering Peaks",2),1,filter(target,anything),always).
change(("Teetering Peaks",2),1,boost(2,0)).
printed("Teetering Peaks",ability(("Teetering Peaks",3))).
ability(("Teetering Peaks",3),activated).
tap_cost(("Teetering Peaks",3)).
adds(("Teetering Peaks",3),mana(r,1)).

card("Teeterpeak Ambusher").
legal("Teeterpeak Ambusher").
printed_size("Teeterpeak Ambusher",1,3).
mana_value("Teeterpeak Ambusher",2).
cost_symbol("Teeterpeak Ambusher",1,r).
identity("Teeterpeak Ambusher",r).
printed("Teeterpeak Ambusher",type(creature)).
printed("Teeterpeak Ambusher",subtype(creature,"Goblin")).
printed("Teeterpeak Ambusher",subtype(creature,"Warrior")).
printed("Teeterpeak Ambusher",color(r)).
printed("Teeterpeak Ambusher",ability(("Teeterpeak Ambusher",1))).
ability(("Teeterpeak Ambusher",1),activated).
lasting(("Teeterpeak Ambusher",1)).
on_source(("Teeterpeak Ambusher",1)).
continuous(("Teeterpeak Ambusher",1),1,filter(target,anything),always).
change(("Teeterpeak Ambusher",1),1,boost(2,0)).

card("Teething Wurmlet").
legal("Teething Wurmlet").
printed_size("Teething Wurmlet",1,1).
mana_value("Teething Wurmlet",1).
cost_symbol("Teething Wurmlet",1,g).
identity("Teething Wurmlet",g).
printed("Teething Wurmlet",type(creature)).
printed("Teething Wurmlet",subtype(creature,"Wurm")).
printed("Teething Wurmlet",color(g)).
printed("Teething Wurmlet",ability(("Teething Wurmlet",1))).
ability(("Teething Wurmlet",1),static).
continuous(("Teething Wurmlet",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Teething Wurmlet",1),1,add(keyword("deathtouch"))).
printed("Teething Wurmlet",ability(("Teething Wurmlet",2))).
ability(("Teething Wurmlet",2),triggered).

card("Teferi Akosa of Zhalfir").
legal("Teferi Akosa of Zhalfir").
mana_value("Teferi Akosa of Zhalfir",2).
identity("Teferi Akosa of Zhalfir",w).
identity("Teferi Akosa of Zhalfir",u).
printed("Teferi Akosa of Zhalfir",supertype(legendary)).
printed("Teferi Akosa of Zhalfir",type(planeswalker)).
printed("Teferi Akosa of Zhalfir",subtype(planeswalker,"Teferi")).
printed("Teferi Akosa of Zhalfir",color(w)).
printed("Teferi Akosa of Zhalfir",color(u)).
printed("Teferi Akosa of Zhalfir",ability(("Teferi Akosa of Zhalfir",1))).
ability(("Teferi Akosa of Zhalfir",1),loyalty).
printed("Teferi Akosa of Zhalfir",ability(("Teferi Akosa of Zhalfir",2))).
ability(("Teferi Akosa of Zhalfir",2),loyalty).
lasting(("Teferi Akosa of Zhalfir",2)).
emblem(("Teferi Akosa of Zhalfir",2)).
continuous(("Teferi Akosa of Zhalfir",2),1,filter(battlefield(you),subtype(creature,"Knight")),always).
change(("Teferi Akosa of Zhalfir",2),1,boost(1,0)).
change(("Teferi Akosa of Zhalfir",2),1,add(keyword("ward"))).
printed("Teferi Akosa of Zhalfir",ability(("Teferi Akosa of Zhalfir",3))).
ability(("Teferi Akosa of Zhalfir",3),loyalty).
face_of("Teferi Akosa of Zhalfir","Invasion of New Phyrexia // Teferi Akosa of Zhalfir",2).

card("Teferi Akosa of Zhalfir Emblem").
token_card("Teferi Akosa of Zhalfir Emblem").
printed("Teferi Akosa of Zhalfir Emblem",ability(("Teferi Akosa of Zhalfir Emblem",1))).
ability(("Teferi Akosa of Zhalfir Emblem",1),static).
lasting(("Teferi Akosa of Zhalfir Emblem",1)).
emblem(("Teferi Akosa of Zhalfir Emblem",1)).
continuous(("Teferi Akosa of Zhalfir Emblem",1),1,filter(battlefield(you),subtype(creature,"Knight")),always).
change(("Teferi Akosa of Zhalfir Emblem",1),1,boost(1,0)).
change(("Teferi Akosa of Zhalfir Emblem",1),1,add(keyword("ward"))).

card("Teferi, Druid of Argoth").
printed_size("Teferi, Druid of Argoth",3,4).
mana_value("Teferi, Druid of Argoth",5).
cost_symbol("Teferi, Druid of Argoth",1,g).
cost_symbol("Teferi, Druid of Argoth",2,g).
cost_symbol("Teferi, Druid of Argoth",3,g).
identity("Teferi, Druid of Argoth",g).
printed("Teferi, Druid of Argoth",supertype(legendary)).
printed("Teferi, Druid of Argoth",type(creature)).
printed("Teferi, Druid of Argoth",subtype(creature,"Human")).
printed("Teferi, Druid of Argoth",subtype(creature,"Druid")).
printed("Teferi, Druid of Argoth",color(g)).
printed("Teferi, Druid of Argoth",keyword("flash")).
printed("Teferi, Druid of Argoth",ability(("Teferi, Druid of Argoth",1))).
ability(("Teferi, Druid of Argoth",1),static).
continuous(("Teferi, Druid of Argoth",1),1,filter(elsewhere(you),type(creature)),always).
change(("Teferi, Druid of Argoth",1),1,add(keyword("flash"))).
printed("Teferi, Druid of Argoth",ability(("Teferi, Druid of Argoth",2))).
ability(("Teferi, Druid of Argoth",2),static).

card("Teferi, Hero of Dominaria").
legal("Teferi, Hero of Dominaria").
mana_value("Teferi, Hero of Dominaria",5).
cost_symbol("Teferi, Hero of Dominaria",1,w).
cost_symbol("Teferi, Hero of Dominaria",2,u).
identity("Teferi, Hero of Dominaria",w).
identity("Teferi, Hero of Dominaria",u).
printed("Teferi, Hero of Dominaria",supertype(legendary)).
printed("Teferi, Hero of Dominaria",type(planeswalker)).
printed("Teferi, Hero of Dominaria",subtype(planeswalker,"Teferi")).
printed("Teferi, Hero of Dominaria",color(w)).
printed("Teferi, Hero of Dominaria",color(u)).
printed("Teferi, Hero of Dominaria",ability(("Teferi, Hero of Dominaria",1))).
ability(("Teferi, Hero of Dominaria",1),loyalty).
printed("Teferi, Hero of Dominaria",ability(("Teferi, Hero of Dominaria",2))).
ability(("Teferi, Hero of Dominaria",2),loyalty).
targeted(("Teferi, Hero of Dominaria",2)).
printed("Teferi, Hero of Dominaria",ability(("Teferi, Hero of Dominaria",3))).
ability(("Teferi, Hero of Dominaria",3),loyalty).

card("Teferi, Hero of Dominaria Emblem").
token_card("Teferi, Hero of Dominaria Emblem").
printed("Teferi, Hero of Dominaria Emblem",ability(("Teferi, Hero of Dominaria Emblem",1))).
ability(("Teferi, Hero of Dominaria Emblem",1),triggered).

card("Teferi, Mage of Zhalfir").
legal("Teferi, Mage of Zhalfir").
printed_size("Teferi, Mage of Zhalfir",3,4).
mana_value("Teferi, Mage of Zhalfir",5).
cost_symbol("Teferi, Mage of Zhalfir",1,u).
cost_symbol("Teferi, Mage of Zhalfir",2,u).
cost_symbol("Teferi, Mage of Zhalfir",3,u).
identity("Teferi, Mage of Zhalfir",u).
printed("Teferi, Mage of Zhalfir",supertype(legendary)).
printed("Teferi, Mage of Zhalfir",type(creature)).
printed("Teferi, Mage of Zhalfir",subtype(creature,"Human")).
printed("Teferi, Mage of Zhalfir",subtype(creature,"Wizard")).
printed("Teferi, Mage of Zhalfir",color(u)).
printed("Teferi, Mage of Zhalfir",keyword("flash")).
printed("Teferi, Mage of Zhalfir",ability(("Teferi, Mage of Zhalfir",1))).
ability(("Teferi, Mage of Zhalfir",1),static).
continuous(("Teferi, Mage of Zhalfir",1),1,filter(elsewhere(you),type(creature)),always).
change(("Teferi, Mage of Zhalfir",1),1,add(keyword("flash"))).
printed("Teferi, Mage of Zhalfir",ability(("Teferi, Mage of Zhalfir",2))).
ability(("Teferi, Mage of Zhalfir",2),static).

card("Teferi, Master of Time").
legal("Teferi, Master of Time").
mana_value("Teferi, Master of Time",4).
cost_symbol("Teferi, Master of Time",1,u).
cost_symbol("Teferi, Master of Time",2,u).
identity("Teferi, Master of Time",u).
printed("Teferi, Master of Time",supertype(legendary)).
printed("Teferi, Master of Time",type(planeswalker)).
printed("Teferi, Master of Time",subtype(planeswalker,"Teferi")).
printed("Teferi, Master of Time",color(u)).
printed("Teferi, Master of Time",ability(("Teferi, Master of Time",1))).
ability(("Teferi, Master of Time",1),static).
printed("Teferi, Master of Time",ability(("Teferi, Master of Time",2))).
ability(("Teferi, Master of Time",2),loyalty).
printed("Teferi, Master of Time",ability(("Teferi, Master of Time",3))).
ability(("Teferi, Master of Time",3),loyalty).
targeted(("Teferi, Master of Time",3)).
printed("Teferi, Master of Time",ability(("Teferi, Master of Time",4))).
ability(("Teferi, Master of Time",4),loyalty).

card("Teferi, Temporal Archmage").
legal("Teferi, Temporal Archmage").
mana_value("Teferi, Temporal Archmage",6).
cost_symbol("Teferi, Temporal Archmage",1,u).
cost_symbol("Teferi, Temporal Archmage",2,u).
identity("Teferi, Temporal Archmage",u).
printed("Teferi, Temporal Archmage",supertype(legendary)).
printed("Teferi, Temporal Archmage",type(planeswalker)).
printed("Teferi, Temporal Archmage",subtype(planeswalker,"Teferi")).
printed("Teferi, Temporal Archmage",color(u)).
printed("Teferi, Temporal Archmage",ability(("Teferi, Temporal Archmage",1))).
ability(("Teferi, Temporal Archmage",1),loyalty).
printed("Teferi, Temporal Archmage",ability(("Teferi, Temporal Archmage",2))).
ability(("Teferi, Temporal Archmage",2),loyalty).
targeted(("Teferi, Temporal Archmage",2)).
printed("Teferi, Temporal Archmage",ability(("Teferi, Temporal Archmage",3))).
ability(("Teferi, Temporal Archmage",3),loyalty).
printed("Teferi, Temporal Archmage",ability(("Teferi, Temporal Archmage",4))).
ability(("Teferi, Temporal Archmage",4),static).

card("Teferi, Temporal Archmage Emblem").
token_card("Teferi, Temporal Archmage Emblem").
printed("Teferi, Temporal Archmage Emblem",ability(("Teferi, Temporal Archmage Emblem",1))).
ability(("Teferi, Temporal Archmage Emblem",1),static).

card("Teferi, Temporal Pilgrim").
legal("Teferi, Temporal Pilgrim").
mana_value("Teferi, Temporal Pilgrim",5).
cost_symbol("Teferi, Temporal Pilgrim",1,u).
cost_symbol("Teferi, Temporal Pilgrim",2,u).
identity("Teferi, Temporal Pilgrim",u).
printed("Teferi, Temporal Pilgrim",supertype(legendary)).
printed("Teferi, Temporal Pilgrim",type(planeswalker)).
printed("Teferi, Temporal Pilgrim",subtype(planeswalker,"Teferi")).
printed("Teferi, Temporal Pilgrim",color(u)).
printed("Teferi, Temporal Pilgrim",ability(("Teferi, Temporal Pilgrim",1))).
ability(("Teferi, Temporal Pilgrim",1),triggered).
printed("Teferi, Temporal Pilgrim",ability(("Teferi, Temporal Pilgrim",2))).
ability(("Teferi, Temporal Pilgrim",2),loyalty).
printed("Teferi, Temporal Pilgrim",ability(("Teferi, Temporal Pilgrim",3))).
ability(("Teferi, Temporal Pilgrim",3),loyalty).
printed("Teferi, Temporal Pilgrim",ability(("Teferi, Temporal Pilgrim",4))).
ability(("Teferi, Temporal Pilgrim",4),loyalty).
targeted(("Teferi, Temporal Pilgrim",4)).

card("Teferi, Time Raveler").
legal("Teferi, Time Raveler").
mana_value("Teferi, Time Raveler",3).
cost_symbol("Teferi, Time Raveler",1,w).
cost_symbol("Teferi, Time Raveler",2,u).
identity("Teferi, Time Raveler",w).
identity("Teferi, Time Raveler",u).
printed("Teferi, Time Raveler",supertype(legendary)).
printed("Teferi, Time Raveler",type(planeswalker)).
printed("Teferi, Time Raveler",subtype(planeswalker,"Teferi")).
printed("Teferi, Time Raveler",color(w)).
printed("Teferi, Time Raveler",color(u)).
printed("Teferi, Time Raveler",ability(("Teferi, Time Raveler",1))).
ability(("Teferi, Time Raveler",1),static).
printed("Teferi, Time Raveler",ability(("Teferi, Time Raveler",2))).
ability(("Teferi, Time Raveler",2),loyalty).
printed("Teferi, Time Raveler",ability(("Teferi, Time Raveler",3))).
ability(("Teferi, Time Raveler",3),loyalty).
targeted(("Teferi, Time Raveler",3)).

card("Teferi, Timebender").
legal("Teferi, Timebender").
mana_value("Teferi, Timebender",6).
cost_symbol("Teferi, Timebender",1,w).
cost_symbol("Teferi, Timebender",2,u).
identity("Teferi, Timebender",w).
identity("Teferi, Timebender",u).
printed("Teferi, Timebender",supertype(legendary)).
printed("Teferi, Timebender",type(planeswalker)).
printed("Teferi, Timebender",subtype(planeswalker,"Teferi")).
printed("Teferi, Timebender",color(w)).
printed("Teferi, Timebender",color(u)).
printed("Teferi, Timebender",ability(("Teferi, Timebender",1))).
ability(("Teferi, Timebender",1),loyalty).
targeted(("Teferi, Timebender",1)).
printed("Teferi, Timebender",ability(("Teferi, Timebender",2))).
ability(("Teferi, Timebender",2),loyalty).
printed("Teferi, Timebender",ability(("Teferi, Timebender",3))).
ability(("Teferi, Timebender",3),loyalty).

card("Teferi, Timeless Voyager").
legal("Teferi, Timeless Voyager").
mana_value("Teferi, Timeless Voyager",6).
cost_symbol("Teferi, Timeless Voyager",1,u).
cost_symbol("Teferi, Timeless Voyager",2,u).
identity("Teferi, Timeless Voyager",u).
printed("Teferi, Timeless Voyager",supertype(legendary)).
printed("Teferi, Timeless Voyager",type(planeswalker)).
printed("Teferi, Timeless Voyager",subtype(planeswalker,"Teferi")).
printed("Teferi, Timeless Voyager",color(u)).
printed("Teferi, Timeless Voyager",ability(("Teferi, Timeless Voyager",1))).
ability(("Teferi, Timeless Voyager",1),loyalty).
printed("Teferi, Timeless Voyager",ability(("Teferi, Timeless Voyager",2))).
ability(("Teferi, Timeless Voyager",2),loyalty).
targeted(("Teferi, Timeless Voyager",2)).
printed("Teferi, Timeless Voyager",ability(("Teferi, Timeless Voyager",3))).
ability(("Teferi, Timeless Voyager",3),loyalty).
targeted(("Teferi, Timeless Voyager",3)).

card("Teferi, Who Slows the Sunset").
legal("Teferi, Who Slows the Sunset").
mana_value("Teferi, Who Slows the Sunset",4).
cost_symbol("Teferi, Who Slows the Sunset",1,w).
cost_symbol("Teferi, Who Slows the Sunset",2,u).
identity("Teferi, Who Slows the Sunset",w).
identity("Teferi, Who Slows the Sunset",u).
printed("Teferi, Who Slows the Sunset",supertype(legendary)).
printed("Teferi, Who Slows the Sunset",type(planeswalker)).
printed("Teferi, Who Slows the Sunset",subtype(planeswalker,"Teferi")).
printed("Teferi, Who Slows the Sunset",color(w)).
printed("Teferi, Who Slows the Sunset",color(u)).
printed("Teferi, Who Slows the Sunset",ability(("Teferi, Who Slows the Sunset",1))).
ability(("Teferi, Who Slows the Sunset",1),loyalty).
targeted(("Teferi, Who Slows the Sunset",1)).
printed("Teferi, Who Slows the Sunset",ability(("Teferi, Who Slows the Sunset",2))).
ability(("Teferi, Who Slows the Sunset",2),loyalty).
printed("Teferi, Who Slows the Sunset",ability(("Teferi, Who Slows the Sunset",3))).
ability(("Teferi, Who Slows the Sunset",3),loyalty).

card("Teferi, Who Slows the Sunset Emblem").
token_card("Teferi, Who Slows the Sunset Emblem").
printed("Teferi, Who Slows the Sunset Emblem",ability(("Teferi, Who Slows the Sunset Emblem",1))).
ability(("Teferi, Who Slows the Sunset Emblem",1),static).
printed("Teferi, Who Slows the Sunset Emblem",ability(("Teferi, Who Slows the Sunset Emblem",2))).
ability(("Teferi, Who Slows the Sunset Emblem",2),static).

card("Teferi's Ageless Insight").
legal("Teferi's Ageless Insight").
mana_value("Teferi's Ageless Insight",4).
cost_symbol("Teferi's Ageless Insight",1,u).
cost_symbol("Teferi's Ageless Insight",2,u).
identity("Teferi's Ageless Insight",u).
printed("Teferi's Ageless Insight",supertype(legendary)).
printed("Teferi's Ageless Insight",type(enchantment)).
printed("Teferi's Ageless Insight",color(u)).
printed("Teferi's Ageless Insight",ability(("Teferi's Ageless Insight",1))).
ability(("Teferi's Ageless Insight",1),static).

card("Teferi's Care").
legal("Teferi's Care").
mana_value("Teferi's Care",3).
cost_symbol("Teferi's Care",1,w).
identity("Teferi's Care",w).
identity("Teferi's Care",u).
printed("Teferi's Care",type(enchantment)).
printed("Teferi's Care",color(w)).
printed("Teferi's Care",ability(("Teferi's Care",1))).
ability(("Teferi's Care",1),activated).
targeted(("Teferi's Care",1)).
printed("Teferi's Care",ability(("Teferi's Care",2))).
ability(("Teferi's Care",2),activated).
targeted(("Teferi's Care",2)).

card("Teferi's Contingency").
mana_value("Teferi's Contingency",3).
cost_symbol("Teferi's Contingency",1,w).
cost_symbol("Teferi's Contingency",2,u).
cost_symbol("Teferi's Contingency",3,u).
identity("Teferi's Contingency",w).
identity("Teferi's Contingency",u).
printed("Teferi's Contingency",type(instant)).
printed("Teferi's Contingency",color(w)).
printed("Teferi's Contingency",color(u)).
printed("Teferi's Contingency",ability(("Teferi's Contingency",1))).
ability(("Teferi's Contingency",1),spell).
targeted(("Teferi's Contingency",1)).
lasting(("Teferi's Contingency",1)).
unmodelled(("Teferi's Contingency",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Teferi's Contingency",1),nonmana_abilities,filter(elsewhere(everyone),anything)).

card("Teferi's Curse").
legal("Teferi's Curse").
mana_value("Teferi's Curse",2).
cost_symbol("Teferi's Curse",1,u).
identity("Teferi's Curse",u).
printed("Teferi's Curse",type(enchantment)).
printed("Teferi's Curse",subtype(enchantment,"Aura")).
printed("Teferi's Curse",color(u)).
printed("Teferi's Curse",keyword("enchant")).
printed("Teferi's Curse",ability(("Teferi's Curse",1))).
ability(("Teferi's Curse",1),static).
printed("Teferi's Curse",ability(("Teferi's Curse",2))).
ability(("Teferi's Curse",2),static).
continuous(("Teferi's Curse",2),1,filter(attached,anything),always).
change(("Teferi's Curse",2),1,add(keyword("phasing"))).

card("Teferi's Drake").
legal("Teferi's Drake").
printed_size("Teferi's Drake",3,2).
mana_value("Teferi's Drake",3).
cost_symbol("Teferi's Drake",1,u).
identity("Teferi's Drake",u).
printed("Teferi's Drake",type(creature)).
printed("Teferi's Drake",subtype(creature,"Drake")).
printed("Teferi's Drake",color(u)).
printed("Teferi's Drake",keyword("flying")).
printed("Teferi's Drake",keyword("phasing")).

card("Teferi's Honor Guard").
legal("Teferi's Honor Guard").
printed_size("Teferi's Honor Guard",2,2).
mana_value("Teferi's Honor Guard",3).
cost_symbol("Teferi's Honor Guard",1,w).
identity("Teferi's Honor Guard",w).
identity("Teferi's Honor Guard",u).
printed("Teferi's Honor Guard",type(creature)).
printed("Teferi's Honor Guard",subtype(creature,"Human")).
printed("Teferi's Honor Guard",subtype(creature,"Knight")).
printed("Teferi's Honor Guard",color(w)).
printed("Teferi's Honor Guard",keyword("flanking")).
printed("Teferi's Honor Guard",ability(("Teferi's Honor Guard",1))).
ability(("Teferi's Honor Guard",1),activated).

card("Teferi's Imp").
legal("Teferi's Imp").
printed_size("Teferi's Imp",1,1).
mana_value("Teferi's Imp",3).
cost_symbol("Teferi's Imp",1,u).
identity("Teferi's Imp",u).
printed("Teferi's Imp",type(creature)).
printed("Teferi's Imp",subtype(creature,"Imp")).
printed("Teferi's Imp",color(u)).
printed("Teferi's Imp",keyword("flying")).
printed("Teferi's Imp",keyword("phasing")).
printed("Teferi's Imp",ability(("Teferi's Imp",1))).
ability(("Teferi's Imp",1),triggered).
printed("Teferi's Imp",ability(("Teferi's Imp",2))).
ability(("Teferi's Imp",2),triggered).

card("Teferi's Isle").
legal("Teferi's Isle").
identity("Teferi's Isle",u).
printed("Teferi's Isle",supertype(legendary)).
printed("Teferi's Isle",type(land)).
printed("Teferi's Isle",keyword("phasing")).
printed("Teferi's Isle",ability(("Teferi's Isle",1))).
ability(("Teferi's Isle",1),static).
printed("Teferi's Isle",ability(("Teferi's Isle",2))).
ability(("Teferi's Isle",2),activated).
tap_cost(("Teferi's Isle",2)).
adds(("Teferi's Isle",2),mana(u,2)).

card("Teferi's Moat").
legal("Teferi's Moat").
mana_value("Teferi's Moat",5).
cost_symbol("Teferi's Moat",1,w).
cost_symbol("Teferi's Moat",2,u).
identity("Teferi's Moat",w).
identity("Teferi's Moat",u).
printed("Teferi's Moat",type(enchantment)).
printed("Teferi's Moat",color(w)).
printed("Teferi's Moat",color(u)).
choice("Teferi's Moat",color,colors).
printed("Teferi's Moat",ability(("Teferi's Moat",1))).
ability(("Teferi's Moat",1),static).
printed("Teferi's Moat",ability(("Teferi's Moat",2))).
ability(("Teferi's Moat",2),static).

card("Teferi's Protection").
legal("Teferi's Protection").
mana_value("Teferi's Protection",3).
cost_symbol("Teferi's Protection",1,w).
identity("Teferi's Protection",w).
printed("Teferi's Protection",type(instant)).
printed("Teferi's Protection",color(w)).
printed("Teferi's Protection",ability(("Teferi's Protection",1))).
ability(("Teferi's Protection",1),spell).
lasting(("Teferi's Protection",1)).
unmodelled(("Teferi's Protection",1),keywords,filter(target,anything)).

card("Teferi's Protege").
legal("Teferi's Protege").
printed_size("Teferi's Protege",2,3).
mana_value("Teferi's Protege",3).
cost_symbol("Teferi's Protege",1,u).
identity("Teferi's Protege",u).
printed("Teferi's Protege",type(creature)).
printed("Teferi's Protege",subtype(creature,"Human")).
printed("Teferi's Protege",subtype(creature,"Wizard")).
printed("Teferi's Protege",color(u)).
printed("Teferi's Protege",ability(("Teferi's Protege",1))).
ability(("Teferi's Protege",1),activated).
tap_cost(("Teferi's Protege",1)).

card("Teferi's Puzzle Box").
legal("Teferi's Puzzle Box").
mana_value("Teferi's Puzzle Box",4).
printed("Teferi's Puzzle Box",type(artifact)).
printed("Teferi's Puzzle Box",ability(("Teferi's Puzzle Box",1))).
ability(("Teferi's Puzzle Box",1),triggered).

card("Teferi's Realm").
legal("Teferi's Realm").
mana_value("Teferi's Realm",3).
cost_symbol("Teferi's Realm",1,u).
cost_symbol("Teferi's Realm",2,u).
identity("Teferi's Realm",u).
printed("Teferi's Realm",supertype(world)).
printed("Teferi's Realm",type(enchantment)).
printed("Teferi's Realm",color(u)).
printed("Teferi's Realm",ability(("Teferi's Realm",1))).
ability(("Teferi's Realm",1),triggered).

card("Teferi's Response").
legal("Teferi's Response").
mana_value("Teferi's Response",2).
cost_symbol("Teferi's Response",1,u).
identity("Teferi's Response",u).
printed("Teferi's Response",type(instant)).
printed("Teferi's Response",color(u)).
printed("Teferi's Response",ability(("Teferi's Response",1))).
ability(("Teferi's Response",1),spell).
targeted(("Teferi's Response",1)).

card("Teferi's Sentinel").
legal("Teferi's Sentinel").
printed_size("Teferi's Sentinel",2,6).
mana_value("Teferi's Sentinel",5).
printed("Teferi's Sentinel",type(artifact)).
printed("Teferi's Sentinel",type(creature)).
printed("Teferi's Sentinel",subtype(creature,"Golem")).
printed("Teferi's Sentinel",ability(("Teferi's Sentinel",1))).
ability(("Teferi's Sentinel",1),static).
continuous(("Teferi's Sentinel",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Teferi"),type(planeswalker))))).
change(("Teferi's Sentinel",1),1,boost(4,0)).

card("Teferi's Talent").
legal("Teferi's Talent").
mana_value("Teferi's Talent",5).
cost_symbol("Teferi's Talent",1,u).
cost_symbol("Teferi's Talent",2,u).
identity("Teferi's Talent",u).
printed("Teferi's Talent",type(enchantment)).
printed("Teferi's Talent",subtype(enchantment,"Aura")).
printed("Teferi's Talent",color(u)).
printed("Teferi's Talent",keyword("enchant")).
printed("Teferi's Talent",ability(("Teferi's Talent",1))).
ability(("Teferi's Talent",1),static).
printed("Teferi's Talent",ability(("Teferi's Talent",2))).
ability(("Teferi's Talent",2),static).
ability(("Teferi's Talent",4),loyalty).
continuous(("Teferi's Talent",2),1,filter(attached,anything),always).
change(("Teferi's Talent",2),1,add(ability(("Teferi's Talent",4)))).
printed("Teferi's Talent",ability(("Teferi's Talent",3))).
ability(("Teferi's Talent",3),triggered).

card("Teferi's Talent Emblem").
token_card("Teferi's Talent Emblem").
printed("Teferi's Talent Emblem",ability(("Teferi's Talent Emblem",1))).
ability(("Teferi's Talent Emblem",1),static).

card("Teferi's Time Twist").
legal("Teferi's Time Twist").
mana_value("Teferi's Time Twist",2).
cost_symbol("Teferi's Time Twist",1,u).
identity("Teferi's Time Twist",u).
printed("Teferi's Time Twist",type(instant)).
printed("Teferi's Time Twist",color(u)).
printed("Teferi's Time Twist",ability(("Teferi's Time Twist",1))).
ability(("Teferi's Time Twist",1),spell).
targeted(("Teferi's Time Twist",1)).

card("Teferi's Tutelage").
legal("Teferi's Tutelage").
mana_value("Teferi's Tutelage",3).
cost_symbol("Teferi's Tutelage",1,u).
identity("Teferi's Tutelage",u).
printed("Teferi's Tutelage",type(enchantment)).
printed("Teferi's Tutelage",color(u)).
printed("Teferi's Tutelage",ability(("Teferi's Tutelage",1))).
ability(("Teferi's Tutelage",1),triggered).
printed("Teferi's Tutelage",ability(("Teferi's Tutelage",2))).
ability(("Teferi's Tutelage",2),triggered).
targeted(("Teferi's Tutelage",2)).

card("Teferi's Veil").
legal("Teferi's Veil").
mana_value("Teferi's Veil",2).
cost_symbol("Teferi's Veil",1,u).
identity("Teferi's Veil",u).
printed("Teferi's Veil",type(enchantment)).
printed("Teferi's Veil",color(u)).
printed("Teferi's Veil",ability(("Teferi's Veil",1))).
ability(("Teferi's Veil",1),triggered).

card("Teferi's Wavecaster").
legal("Teferi's Wavecaster").
printed_size("Teferi's Wavecaster",3,3).
mana_value("Teferi's Wavecaster",5).
cost_symbol("Teferi's Wavecaster",1,u).
cost_symbol("Teferi's Wavecaster",2,u).
identity("Teferi's Wavecaster",u).
printed("Teferi's Wavecaster",type(creature)).
printed("Teferi's Wavecaster",subtype(creature,"Merfolk")).
printed("Teferi's Wavecaster",subtype(creature,"Wizard")).
printed("Teferi's Wavecaster",color(u)).
printed("Teferi's Wavecaster",keyword("flash")).
printed("Teferi's Wavecaster",ability(("Teferi's Wavecaster",1))).
ability(("Teferi's Wavecaster",1),triggered).

card("Tegan Jovanka").
legal("Tegan Jovanka").
printed_size("Tegan Jovanka",2,2).
mana_value("Tegan Jovanka",3).
cost_symbol("Tegan Jovanka",1,w).
identity("Tegan Jovanka",w).
printed("Tegan Jovanka",supertype(legendary)).
printed("Tegan Jovanka",type(creature)).
printed("Tegan Jovanka",subtype(creature,"Human")).
printed("Tegan Jovanka",color(w)).
printed("Tegan Jovanka",keyword("doctor's companion")).
printed("Tegan Jovanka",ability(("Tegan Jovanka",1))).
ability(("Tegan Jovanka",1),triggered).
targeted(("Tegan Jovanka",1)).
lasting(("Tegan Jovanka",1)).
continuous(("Tegan Jovanka",1),1,filter(target,anything),always).
change(("Tegan Jovanka",1),1,boost(1,1)).
change(("Tegan Jovanka",1),1,add(keyword("indestructible"))).

card("Tegwyll, Duke of Splendor").
legal("Tegwyll, Duke of Splendor").
printed_size("Tegwyll, Duke of Splendor",2,3).
mana_value("Tegwyll, Duke of Splendor",3).
cost_symbol("Tegwyll, Duke of Splendor",1,u).
cost_symbol("Tegwyll, Duke of Splendor",2,b).
identity("Tegwyll, Duke of Splendor",u).
identity("Tegwyll, Duke of Splendor",b).
printed("Tegwyll, Duke of Splendor",supertype(legendary)).
printed("Tegwyll, Duke of Splendor",type(creature)).
printed("Tegwyll, Duke of Splendor",subtype(creature,"Faerie")).
printed("Tegwyll, Duke of Splendor",subtype(creature,"Noble")).
printed("Tegwyll, Duke of Splendor",color(u)).
printed("Tegwyll, Duke of Splendor",color(b)).
printed("Tegwyll, Duke of Splendor",keyword("flying")).
printed("Tegwyll, Duke of Splendor",keyword("deathtouch")).
printed("Tegwyll, Duke of Splendor",ability(("Tegwyll, Duke of Splendor",1))).
ability(("Tegwyll, Duke of Splendor",1),static).
continuous(("Tegwyll, Duke of Splendor",1),1,filter(except(battlefield(you),self),subtype(creature,"Faerie")),always).
change(("Tegwyll, Duke of Splendor",1),1,boost(1,1)).
printed("Tegwyll, Duke of Splendor",ability(("Tegwyll, Duke of Splendor",2))).
ability(("Tegwyll, Duke of Splendor",2),triggered).

card("Tegwyll's Scouring").
legal("Tegwyll's Scouring").
mana_value("Tegwyll's Scouring",6).
cost_symbol("Tegwyll's Scouring",1,b).
cost_symbol("Tegwyll's Scouring",2,b).
identity("Tegwyll's Scouring",b).
printed("Tegwyll's Scouring",type(sorcery)).
printed("Tegwyll's Scouring",color(b)).
printed("Tegwyll's Scouring",ability(("Tegwyll's Scouring",1))).
ability(("Tegwyll's Scouring",1),spell).

card("Tek").
legal("Tek").
printed_size("Tek",2,2).
mana_value("Tek",5).
printed("Tek",type(artifact)).
printed("Tek",type(creature)).
printed("Tek",subtype(creature,"Dragon")).
printed("Tek",ability(("Tek",1))).
ability(("Tek",1),static).
continuous(("Tek",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Tek",1),1,boost(0,2)).
continuous(("Tek",1),2,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Island")))).
change(("Tek",1),2,add(keyword("flying"))).
continuous(("Tek",1),3,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Swamp")))).
change(("Tek",1),3,boost(2,0)).
continuous(("Tek",1),4,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Mountain")))).
change(("Tek",1),4,add(keyword("first strike"))).
continuous(("Tek",1),5,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Forest")))).
change(("Tek",1),5,add(keyword("trample"))).

card("Tekuthal, Inquiry Dominus").
legal("Tekuthal, Inquiry Dominus").
printed_size("Tekuthal, Inquiry Dominus",3,5).
mana_value("Tekuthal, Inquiry Dominus",4).
cost_symbol("Tekuthal, Inquiry Dominus",1,u).
cost_symbol("Tekuthal, Inquiry Dominus",2,u).
identity("Tekuthal, Inquiry Dominus",u).
printed("Tekuthal, Inquiry Dominus",supertype(legendary)).
printed("Tekuthal, Inquiry Dominus",type(creature)).
printed("Tekuthal, Inquiry Dominus",subtype(creature,"Phyrexian")).
printed("Tekuthal, Inquiry Dominus",subtype(creature,"Horror")).
printed("Tekuthal, Inquiry Dominus",color(u)).
printed("Tekuthal, Inquiry Dominus",keyword("flying")).
printed("Tekuthal, Inquiry Dominus",ability(("Tekuthal, Inquiry Dominus",1))).
ability(("Tekuthal, Inquiry Dominus",1),static).
printed("Tekuthal, Inquiry Dominus",ability(("Tekuthal, Inquiry Dominus",2))).
ability(("Tekuthal, Inquiry Dominus",2),activated).

card("Tel-Jilad Archers").
legal("Tel-Jilad Archers").
printed_size("Tel-Jilad Archers",2,4).
mana_value("Tel-Jilad Archers",5).
cost_symbol("Tel-Jilad Archers",1,g).
identity("Tel-Jilad Archers",g).
printed("Tel-Jilad Archers",type(creature)).
printed("Tel-Jilad Archers",subtype(creature,"Elf")).
printed("Tel-Jilad Archers",subtype(creature,"Archer")).
printed("Tel-Jilad Archers",color(g)).
printed("Tel-Jilad Archers",keyword("protection from artifacts")).
printed("Tel-Jilad Archers",keyword("reach")).

card("Tel-Jilad Chosen").
legal("Tel-Jilad Chosen").
printed_size("Tel-Jilad Chosen",2,1).
mana_value("Tel-Jilad Chosen",2).
cost_symbol("Tel-Jilad Chosen",1,g).
identity("Tel-Jilad Chosen",g).
printed("Tel-Jilad Chosen",type(creature)).
printed("Tel-Jilad Chosen",subtype(creature,"Elf")).
printed("Tel-Jilad Chosen",subtype(creature,"Warrior")).
printed("Tel-Jilad Chosen",color(g)).
printed("Tel-Jilad Chosen",keyword("protection from artifacts")).

card("Tel-Jilad Defiance").
legal("Tel-Jilad Defiance").
mana_value("Tel-Jilad Defiance",2).
cost_symbol("Tel-Jilad Defiance",1,g).
identity("Tel-Jilad Defiance",g).
printed("Tel-Jilad Defiance",type(instant)).
printed("Tel-Jilad Defiance",color(g)).
printed("Tel-Jilad Defiance",ability(("Tel-Jilad Defiance",1))).
ability(("Tel-Jilad Defiance",1),spell).
targeted(("Tel-Jilad Defiance",1)).
lasting(("Tel-Jilad Defiance",1)).
continuous(("Tel-Jilad Defiance",1),1,filter(target,anything),always).
change(("Tel-Jilad Defiance",1),1,add(keyword("protection from artifacts."))).

card("Tel-Jilad Exile").
legal("Tel-Jilad Exile").
printed_size("Tel-Jilad Exile",2,3).
mana_value("Tel-Jilad Exile",4).
cost_symbol("Tel-Jilad Exile",1,g).
identity("Tel-Jilad Exile",g).
printed("Tel-Jilad Exile",type(creature)).
printed("Tel-Jilad Exile",subtype(creature,"Troll")).
printed("Tel-Jilad Exile",subtype(creature,"Warrior")).
printed("Tel-Jilad Exile",color(g)).
printed("Tel-Jilad Exile",ability(("Tel-Jilad Exile",1))).
ability(("Tel-Jilad Exile",1),activated).

card("Tel-Jilad Fallen").
legal("Tel-Jilad Fallen").
printed_size("Tel-Jilad Fallen",3,1).
mana_value("Tel-Jilad Fallen",4).
cost_symbol("Tel-Jilad Fallen",1,g).
cost_symbol("Tel-Jilad Fallen",2,g).
identity("Tel-Jilad Fallen",g).
printed("Tel-Jilad Fallen",type(creature)).
printed("Tel-Jilad Fallen",subtype(creature,"Phyrexian")).
printed("Tel-Jilad Fallen",subtype(creature,"Elf")).
printed("Tel-Jilad Fallen",subtype(creature,"Warrior")).
printed("Tel-Jilad Fallen",color(g)).
printed("Tel-Jilad Fallen",keyword("protection from artifacts")).
printed("Tel-Jilad Fallen",keyword("infect")).

card("Tel-Jilad Justice").
legal("Tel-Jilad Justice").
mana_value("Tel-Jilad Justice",2).
cost_symbol("Tel-Jilad Justice",1,g).
identity("Tel-Jilad Justice",g).
printed("Tel-Jilad Justice",type(instant)).
printed("Tel-Jilad Justice",color(g)).
printed("Tel-Jilad Justice",ability(("Tel-Jilad Justice",1))).
ability(("Tel-Jilad Justice",1),spell).
targeted(("Tel-Jilad Justice",1)).

card("Tel-Jilad Lifebreather").
legal("Tel-Jilad Lifebreather").
printed_size("Tel-Jilad Lifebreather",3,2).
mana_value("Tel-Jilad Lifebreather",5).
cost_symbol("Tel-Jilad Lifebreather",1,g).
identity("Tel-Jilad Lifebreather",g).
printed("Tel-Jilad Lifebreather",type(creature)).
printed("Tel-Jilad Lifebreather",subtype(creature,"Troll")).
printed("Tel-Jilad Lifebreather",subtype(creature,"Shaman")).
printed("Tel-Jilad Lifebreather",color(g)).
printed("Tel-Jilad Lifebreather",ability(("Tel-Jilad Lifebreather",1))).
ability(("Tel-Jilad Lifebreather",1),activated).
tap_cost(("Tel-Jilad Lifebreather",1)).
targeted(("Tel-Jilad Lifebreather",1)).

card("Tel-Jilad Outrider").
legal("Tel-Jilad Outrider").
printed_size("Tel-Jilad Outrider",3,1).
mana_value("Tel-Jilad Outrider",4).
cost_symbol("Tel-Jilad Outrider",1,g).
identity("Tel-Jilad Outrider",g).
printed("Tel-Jilad Outrider",type(creature)).
printed("Tel-Jilad Outrider",subtype(creature,"Elf")).
printed("Tel-Jilad Outrider",subtype(creature,"Warrior")).
printed("Tel-Jilad Outrider",color(g)).
printed("Tel-Jilad Outrider",keyword("protection from artifacts")).

card("Tel-Jilad Stylus").
legal("Tel-Jilad Stylus").
mana_value("Tel-Jilad Stylus",1).
printed("Tel-Jilad Stylus",type(artifact)).
printed("Tel-Jilad Stylus",ability(("Tel-Jilad Stylus",1))).
ability(("Tel-Jilad Stylus",1),activated).
tap_cost(("Tel-Jilad Stylus",1)).
targeted(("Tel-Jilad Stylus",1)).

card("Tel-Jilad Wolf").
legal("Tel-Jilad Wolf").
printed_size("Tel-Jilad Wolf",2,2).
mana_value("Tel-Jilad Wolf",3).
cost_symbol("Tel-Jilad Wolf",1,g).
identity("Tel-Jilad Wolf",g).
printed("Tel-Jilad Wolf",type(creature)).
printed("Tel-Jilad Wolf",subtype(creature,"Wolf")).
printed("Tel-Jilad Wolf",color(g)).
printed("Tel-Jilad Wolf",ability(("Tel-Jilad Wolf",1))).
ability(("Tel-Jilad Wolf",1),triggered).
lasting(("Tel-Jilad Wolf",1)).
on_source(("Tel-Jilad Wolf",1)).
continuous(("Tel-Jilad Wolf",1),1,filter(target,anything),always).
change(("Tel-Jilad Wolf",1),1,boost(3,3)).

card("Telekinesis").
legal("Telekinesis").
mana_value("Telekinesis",2).
cost_symbol("Telekinesis",1,u).
cost_symbol("Telekinesis",2,u).
identity("Telekinesis",u).
printed("Telekinesis",type(instant)).
printed("Telekinesis",color(u)).
printed("Telekinesis",ability(("Telekinesis",1))).
ability(("Telekinesis",1),spell).
targeted(("Telekinesis",1)).

card("Telekinetic Bonds").
legal("Telekinetic Bonds").
mana_value("Telekinetic Bonds",5).
cost_symbol("Telekinetic Bonds",1,u).
cost_symbol("Telekinetic Bonds",2,u).
cost_symbol("Telekinetic Bonds",3,u).
identity("Telekinetic Bonds",u).
printed("Telekinetic Bonds",type(enchantment)).
printed("Telekinetic Bonds",color(u)).
printed("Telekinetic Bonds",ability(("Telekinetic Bonds",1))).
ability(("Telekinetic Bonds",1),triggered).
targeted(("Telekinetic Bonds",1)).

card("Telekinetic Sliver").
legal("Telekinetic Sliver").
printed_size("Telekinetic Sliver",2,2).
mana_value("Telekinetic Sliver",4).
cost_symbol("Telekinetic Sliver",1,u).
cost_symbol("Telekinetic Sliver",2,u).
identity("Telekinetic Sliver",u).
printed("Telekinetic Sliver",type(creature)).
printed("Telekinetic Sliver",subtype(creature,"Sliver")).
printed("Telekinetic Sliver",color(u)).
printed("Telekinetic Sliver",ability(("Telekinetic Sliver",1))).
ability(("Telekinetic Sliver",1),static).
ability(("Telekinetic Sliver",2),activated).
tap_cost(("Telekinetic Sliver",2)).
targeted(("Telekinetic Sliver",2)).
continuous(("Telekinetic Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Telekinetic Sliver",1),1,add(ability(("Telekinetic Sliver",2)))).

card("Telemin Performance").
legal("Telemin Performance").
mana_value("Telemin Performance",5).
cost_symbol("Telemin Performance",1,u).
cost_symbol("Telemin Performance",2,u).
identity("Telemin Performance",u).
printed("Telemin Performance",type(sorcery)).
printed("Telemin Performance",color(u)).
printed("Telemin Performance",ability(("Telemin Performance",1))).
ability(("Telemin Performance",1),spell).
targeted(("Telemin Performance",1)).

card("Telepathic Spies").
legal("Telepathic Spies").
printed_size("Telepathic Spies",2,2).
mana_value("Telepathic Spies",3).
cost_symbol("Telepathic Spies",1,u).
identity("Telepathic Spies",u).
printed("Telepathic Spies",type(creature)).
printed("Telepathic Spies",subtype(creature,"Human")).
printed("Telepathic Spies",subtype(creature,"Wizard")).
printed("Telepathic Spies",color(u)).
printed("Telepathic Spies",ability(("Telepathic Spies",1))).
ability(("Telepathic Spies",1),triggered).
targeted(("Telepathic Spies",1)).

card("Telepathy").
legal("Telepathy").
mana_value("Telepathy",1).
cost_symbol("Telepathy",1,u).
identity("Telepathy",u).
printed("Telepathy",type(enchantment)).
printed("Telepathy",color(u)).
printed("Telepathy",ability(("Telepathy",1))).
ability(("Telepathy",1),static).

card("Teleport").
legal("Teleport").
mana_value("Teleport",3).
cost_symbol("Teleport",1,u).
cost_symbol("Teleport",2,u).
cost_symbol("Teleport",3,u).
identity("Teleport",u).
printed("Teleport",type(instant)).
printed("Teleport",color(u)).
printed("Teleport",ability(("Teleport",1))).
ability(("Teleport",1),spell).
targeted(("Teleport",1)).

card("Teleportal").
legal("Teleportal").
mana_value("Teleportal",2).
cost_symbol("Teleportal",1,u).
cost_symbol("Teleportal",2,r).
identity("Teleportal",u).
identity("Teleportal",r).
printed("Teleportal",type(sorcery)).
printed("Teleportal",color(u)).
printed("Teleportal",color(r)).
printed("Teleportal",keyword("overload")).
printed("Teleportal",ability(("Teleportal",1))).
ability(("Teleportal",1),spell).
targeted(("Teleportal",1)).
lasting(("Teleportal",1)).
continuous(("Teleportal",1),1,filter(target,anything),always).
change(("Teleportal",1),1,boost(1,0)).

card("Teleportation Circle").
legal("Teleportation Circle").
mana_value("Teleportation Circle",4).
cost_symbol("Teleportation Circle",1,w).
identity("Teleportation Circle",w).
printed("Teleportation Circle",type(enchantment)).
printed("Teleportation Circle",color(w)).
printed("Teleportation Circle",ability(("Teleportation Circle",1))).
ability(("Teleportation Circle",1),triggered).
targeted(("Teleportation Circle",1)).

card("Telethopter").
legal("Telethopter").
printed_size("Telethopter",3,1).
mana_value("Telethopter",4).
printed("Telethopter",type(artifact)).
printed("Telethopter",type(creature)).
printed("Telethopter",subtype(creature,"Thopter")).
printed("Telethopter",ability(("Telethopter",1))).
ability(("Telethopter",1),activated).
lasting(("Telethopter",1)).
on_source(("Telethopter",1)).
continuous(("Telethopter",1),1,filter(target,anything),always).
change(("Telethopter",1),1,add(keyword("flying"))).

card("Telim'Tor").
legal("Telim'Tor").
printed_size("Telim'Tor",2,2).
mana_value("Telim'Tor",5).
cost_symbol("Telim'Tor",1,r).
identity("Telim'Tor",r).
printed("Telim'Tor",supertype(legendary)).
printed("Telim'Tor",type(creature)).
printed("Telim'Tor",subtype(creature,"Human")).
printed("Telim'Tor",subtype(creature,"Knight")).
printed("Telim'Tor",color(r)).
printed("Telim'Tor",keyword("flanking")).
printed("Telim'Tor",ability(("Telim'Tor",1))).
ability(("Telim'Tor",1),triggered).
lasting(("Telim'Tor",1)).
continuous(("Telim'Tor",1),1,filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flanking"))),always).
change(("Telim'Tor",1),1,boost(1,1)).

card("Telim'Tor's Darts").
legal("Telim'Tor's Darts").
mana_value("Telim'Tor's Darts",2).
printed("Telim'Tor's Darts",type(artifact)).
printed("Telim'Tor's Darts",ability(("Telim'Tor's Darts",1))).
ability(("Telim'Tor's Darts",1),activated).
tap_cost(("Telim'Tor's Darts",1)).
targeted(("Telim'Tor's Darts",1)).

card("Telim'Tor's Edict").
legal("Telim'Tor's Edict").
mana_value("Telim'Tor's Edict",1).
cost_symbol("Telim'Tor's Edict",1,r).
identity("Telim'Tor's Edict",r).
printed("Telim'Tor's Edict",type(instant)).
printed("Telim'Tor's Edict",color(r)).
printed("Telim'Tor's Edict",ability(("Telim'Tor's Edict",1))).
ability(("Telim'Tor's Edict",1),spell).
targeted(("Telim'Tor's Edict",1)).

card("Tellah, Great Sage").
legal("Tellah, Great Sage").
printed_size("Tellah, Great Sage",3,3).
mana_value("Tellah, Great Sage",5).
cost_symbol("Tellah, Great Sage",1,u).
cost_symbol("Tellah, Great Sage",2,r).
identity("Tellah, Great Sage",u).
identity("Tellah, Great Sage",r).
printed("Tellah, Great Sage",supertype(legendary)).
printed("Tellah, Great Sage",type(creature)).
printed("Tellah, Great Sage",subtype(creature,"Human")).
printed("Tellah, Great Sage",subtype(creature,"Wizard")).
printed("Tellah, Great Sage",color(u)).
printed("Tellah, Great Sage",color(r)).
printed("Tellah, Great Sage",ability(("Tellah, Great Sage",1))).
ability(("Tellah, Great Sage",1),triggered).

card("Teller of Tales").
legal("Teller of Tales").
printed_size("Teller of Tales",3,3).
mana_value("Teller of Tales",5).
cost_symbol("Teller of Tales",1,u).
cost_symbol("Teller of Tales",2,u).
identity("Teller of Tales",u).
printed("Teller of Tales",type(creature)).
printed("Teller of Tales",subtype(creature,"Spirit")).
printed("Teller of Tales",color(u)).
printed("Teller of Tales",keyword("flying")).
printed("Teller of Tales",ability(("Teller of Tales",1))).
ability(("Teller of Tales",1),triggered).
targeted(("Teller of Tales",1)).

card("Telling Time").
legal("Telling Time").
mana_value("Telling Time",2).
cost_symbol("Telling Time",1,u).
identity("Telling Time",u).
printed("Telling Time",type(instant)).
printed("Telling Time",color(u)).
printed("Telling Time",ability(("Telling Time",1))).
ability(("Telling Time",1),spell).

card("Tember City").
printed("Tember City",type(plane)).
printed("Tember City",subtype(plane,"Kinshala")).
printed("Tember City",ability(("Tember City",1))).
ability(("Tember City",1),triggered).
tap_trigger(("Tember City",1),filter(battlefield(everyone),type(land)),always,tapped).
printed("Tember City",ability(("Tember City",2))).
ability(("Tember City",2),triggered).

card("Temmet, Naktamun's Will").
legal("Temmet, Naktamun's Will").
printed_size("Temmet, Naktamun's Will",4,4).
mana_value("Temmet, Naktamun's Will",5).
cost_symbol("Temmet, Naktamun's Will",1,w).
cost_symbol("Temmet, Naktamun's Will",2,u).
cost_symbol("Temmet, Naktamun's Will",3,b).
identity("Temmet, Naktamun's Will",w).
identity("Temmet, Naktamun's Will",u).
identity("Temmet, Naktamun's Will",b).
printed("Temmet, Naktamun's Will",supertype(legendary)).
printed("Temmet, Naktamun's Will",type(creature)).
printed("Temmet, Naktamun's Will",subtype(creature,"Zombie")).
printed("Temmet, Naktamun's Will",subtype(creature,"Wizard")).
printed("Temmet, Naktamun's Will",color(w)).
printed("Temmet, Naktamun's Will",color(u)).
printed("Temmet, Naktamun's Will",color(b)).
printed("Temmet, Naktamun's Will",keyword("vigilance")).
printed("Temmet, Naktamun's Will",keyword("menace")).
printed("Temmet, Naktamun's Will",ability(("Temmet, Naktamun's Will",1))).
ability(("Temmet, Naktamun's Will",1),triggered).
printed("Temmet, Naktamun's Will",ability(("Temmet, Naktamun's Will",2))).
ability(("Temmet, Naktamun's Will",2),triggered).
lasting(("Temmet, Naktamun's Will",2)).
continuous(("Temmet, Naktamun's Will",2),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("Temmet, Naktamun's Will",2),1,boost(1,1)).

card("Temmet, Vizier of Naktamun").
legal("Temmet, Vizier of Naktamun").
printed_size("Temmet, Vizier of Naktamun",2,2).
mana_value("Temmet, Vizier of Naktamun",2).
cost_symbol("Temmet, Vizier of Naktamun",1,w).
cost_symbol("Temmet, Vizier of Naktamun",2,u).
identity("Temmet, Vizier of Naktamun",w).
identity("Temmet, Vizier of Naktamun",u).
printed("Temmet, Vizier of Naktamun",supertype(legendary)).
printed("Temmet, Vizier of Naktamun",type(creature)).
printed("Temmet, Vizier of Naktamun",subtype(creature,"Human")).
printed("Temmet, Vizier of Naktamun",subtype(creature,"Cleric")).
printed("Temmet, Vizier of Naktamun",color(w)).
printed("Temmet, Vizier of Naktamun",color(u)).
printed("Temmet, Vizier of Naktamun",keyword("embalm")).
printed("Temmet, Vizier of Naktamun",ability(("Temmet, Vizier of Naktamun",1))).
ability(("Temmet, Vizier of Naktamun",1),triggered).
targeted(("Temmet, Vizier of Naktamun",1)).
lasting(("Temmet, Vizier of Naktamun",1)).
continuous(("Temmet, Vizier of Naktamun",1),1,filter(target,anything),always).
change(("Temmet, Vizier of Naktamun",1),1,boost(1,1)).

card("Temmet, Vizier of Naktamun Token").
true_name("Temmet, Vizier of Naktamun Token","Temmet, Vizier of Naktamun").
token_card("Temmet, Vizier of Naktamun Token").
printed_size("Temmet, Vizier of Naktamun Token",2,2).
identity("Temmet, Vizier of Naktamun Token",w).
printed("Temmet, Vizier of Naktamun Token",type(creature)).
printed("Temmet, Vizier of Naktamun Token",subtype(creature,"Zombie")).
printed("Temmet, Vizier of Naktamun Token",subtype(creature,"Human")).
printed("Temmet, Vizier of Naktamun Token",subtype(creature,"Cleric")).
printed("Temmet, Vizier of Naktamun Token",color(w)).
printed("Temmet, Vizier of Naktamun Token",ability(("Temmet, Vizier of Naktamun Token",1))).
ability(("Temmet, Vizier of Naktamun Token",1),static).
continuous(("Temmet, Vizier of Naktamun Token",1),1,filter(self,anything),always).
change(("Temmet, Vizier of Naktamun Token",1),1,add(supertype(legendary))).
printed("Temmet, Vizier of Naktamun Token",ability(("Temmet, Vizier of Naktamun Token",2))).
ability(("Temmet, Vizier of Naktamun Token",2),triggered).
targeted(("Temmet, Vizier of Naktamun Token",2)).
lasting(("Temmet, Vizier of Naktamun Token",2)).
continuous(("Temmet, Vizier of Naktamun Token",2),1,filter(target,anything),always).
change(("Temmet, Vizier of Naktamun Token",2),1,boost(1,1)).

card("Temp of the Damned").
printed_size("Temp of the Damned",3,3).
mana_value("Temp of the Damned",3).
cost_symbol("Temp of the Damned",1,b).
identity("Temp of the Damned",b).
printed("Temp of the Damned",type(creature)).
printed("Temp of the Damned",subtype(creature,"Zombie")).
printed("Temp of the Damned",color(b)).
printed("Temp of the Damned",ability(("Temp of the Damned",1))).
ability(("Temp of the Damned",1),static).
printed("Temp of the Damned",ability(("Temp of the Damned",2))).
ability(("Temp of the Damned",2),triggered).

card("Temper").
legal("Temper").
mana_value("Temper",2).
cost_symbol("Temper",1,w).
identity("Temper",w).
printed("Temper",type(instant)).
printed("Temper",color(w)).
printed("Temper",ability(("Temper",1))).
ability(("Temper",1),spell).
targeted(("Temper",1)).

card("Temperamental Oozewagg").
legal("Temperamental Oozewagg").
printed_size("Temperamental Oozewagg",4,4).
mana_value("Temperamental Oozewagg",4).
cost_symbol("Temperamental Oozewagg",1,g).
identity("Temperamental Oozewagg",g).
printed("Temperamental Oozewagg",type(creature)).
printed("Temperamental Oozewagg",subtype(creature,"Ooze")).
printed("Temperamental Oozewagg",subtype(creature,"Brushwagg")).
printed("Temperamental Oozewagg",color(g)).
printed("Temperamental Oozewagg",ability(("Temperamental Oozewagg",1))).
ability(("Temperamental Oozewagg",1),activated).
printed("Temperamental Oozewagg",ability(("Temperamental Oozewagg",2))).
ability(("Temperamental Oozewagg",2),static).
unmodelled(("Temperamental Oozewagg",2),keyword("trample"),filter(battlefield(everyone),anything)).

card("Tempered in Solitude").
legal("Tempered in Solitude").
mana_value("Tempered in Solitude",2).
cost_symbol("Tempered in Solitude",1,r).
identity("Tempered in Solitude",r).
printed("Tempered in Solitude",type(enchantment)).
printed("Tempered in Solitude",color(r)).
printed("Tempered in Solitude",ability(("Tempered in Solitude",1))).
ability(("Tempered in Solitude",1),triggered).

card("Tempered Sliver").
legal("Tempered Sliver").
printed_size("Tempered Sliver",2,2).
mana_value("Tempered Sliver",3).
cost_symbol("Tempered Sliver",1,g).
identity("Tempered Sliver",g).
printed("Tempered Sliver",type(creature)).
printed("Tempered Sliver",subtype(creature,"Sliver")).
printed("Tempered Sliver",color(g)).
printed("Tempered Sliver",ability(("Tempered Sliver",1))).
ability(("Tempered Sliver",1),static).
ability(("Tempered Sliver",2),triggered).
continuous(("Tempered Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Tempered Sliver",1),1,add(ability(("Tempered Sliver",2)))).

card("Tempered Steel").
legal("Tempered Steel").
mana_value("Tempered Steel",3).
cost_symbol("Tempered Steel",1,w).
cost_symbol("Tempered Steel",2,w).
identity("Tempered Steel",w).
printed("Tempered Steel",type(enchantment)).
printed("Tempered Steel",color(w)).
printed("Tempered Steel",ability(("Tempered Steel",1))).
ability(("Tempered Steel",1),static).
continuous(("Tempered Steel",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Tempered Steel",1),1,boost(2,2)).

card("Tempered Veteran").
legal("Tempered Veteran").
printed_size("Tempered Veteran",1,2).
mana_value("Tempered Veteran",2).
cost_symbol("Tempered Veteran",1,w).
identity("Tempered Veteran",w).
printed("Tempered Veteran",type(creature)).
printed("Tempered Veteran",subtype(creature,"Human")).
printed("Tempered Veteran",subtype(creature,"Knight")).
printed("Tempered Veteran",color(w)).
printed("Tempered Veteran",ability(("Tempered Veteran",1))).
ability(("Tempered Veteran",1),activated).
tap_cost(("Tempered Veteran",1)).
targeted(("Tempered Veteran",1)).
printed("Tempered Veteran",ability(("Tempered Veteran",2))).
ability(("Tempered Veteran",2),activated).
tap_cost(("Tempered Veteran",2)).
targeted(("Tempered Veteran",2)).

card("Tempest Angler").
legal("Tempest Angler").
printed_size("Tempest Angler",2,2).
mana_value("Tempest Angler",3).
cost_symbol("Tempest Angler",1,u).
cost_symbol("Tempest Angler",1,r).
cost_symbol("Tempest Angler",2,u).
cost_symbol("Tempest Angler",2,r).
identity("Tempest Angler",u).
identity("Tempest Angler",r).
printed("Tempest Angler",type(creature)).
printed("Tempest Angler",subtype(creature,"Otter")).
printed("Tempest Angler",subtype(creature,"Wizard")).
printed("Tempest Angler",color(u)).
printed("Tempest Angler",color(r)).
printed("Tempest Angler",ability(("Tempest Angler",1))).
ability(("Tempest Angler",1),triggered).

card("Tempest Caller").
legal("Tempest Caller").
printed_size("Tempest Caller",2,3).
mana_value("Tempest Caller",4).
cost_symbol("Tempest Caller",1,u).
cost_symbol("Tempest Caller",2,u).
identity("Tempest Caller",u).
printed("Tempest Caller",type(creature)).
printed("Tempest Caller",subtype(creature,"Merfolk")).
printed("Tempest Caller",subtype(creature,"Wizard")).
printed("Tempest Caller",color(u)).
printed("Tempest Caller",ability(("Tempest Caller",1))).
ability(("Tempest Caller",1),triggered).
targeted(("Tempest Caller",1)).

card("Tempest Djinn").
legal("Tempest Djinn").
printed_size("Tempest Djinn",0,4).
mana_value("Tempest Djinn",3).
cost_symbol("Tempest Djinn",1,u).
cost_symbol("Tempest Djinn",2,u).
cost_symbol("Tempest Djinn",3,u).
identity("Tempest Djinn",u).
printed("Tempest Djinn",type(creature)).
printed("Tempest Djinn",subtype(creature,"Djinn")).
printed("Tempest Djinn",color(u)).
printed("Tempest Djinn",keyword("flying")).
printed("Tempest Djinn",ability(("Tempest Djinn",1))).
ability(("Tempest Djinn",1),static).
continuous(("Tempest Djinn",1),1,filter(self,anything),always).
change(("Tempest Djinn",1),1,boost(count(filter(battlefield(you),both(supertype(basic),subtype(land,"Island")))),0)).

card("Tempest Drake").
legal("Tempest Drake").
printed_size("Tempest Drake",2,2).
mana_value("Tempest Drake",3).
cost_symbol("Tempest Drake",1,w).
cost_symbol("Tempest Drake",2,u).
identity("Tempest Drake",w).
identity("Tempest Drake",u).
printed("Tempest Drake",type(creature)).
printed("Tempest Drake",subtype(creature,"Drake")).
printed("Tempest Drake",color(w)).
printed("Tempest Drake",color(u)).
printed("Tempest Drake",keyword("flying")).
printed("Tempest Drake",keyword("vigilance")).

card("Tempest Efreet").
legal("Tempest Efreet").
printed_size("Tempest Efreet",3,3).
mana_value("Tempest Efreet",4).
cost_symbol("Tempest Efreet",1,r).
cost_symbol("Tempest Efreet",2,r).
cost_symbol("Tempest Efreet",3,r).
identity("Tempest Efreet",r).
printed("Tempest Efreet",type(creature)).
printed("Tempest Efreet",subtype(creature,"Efreet")).
printed("Tempest Efreet",color(r)).
printed("Tempest Efreet",ability(("Tempest Efreet",1))).
ability(("Tempest Efreet",1),static).
printed("Tempest Efreet",ability(("Tempest Efreet",2))).
ability(("Tempest Efreet",2),activated).
tap_cost(("Tempest Efreet",2)).
targeted(("Tempest Efreet",2)).

card("Tempest Hart").
legal("Tempest Hart").
printed_size("Tempest Hart",3,4).
mana_value("Tempest Hart",4).
cost_symbol("Tempest Hart",1,g).
identity("Tempest Hart",u).
identity("Tempest Hart",g).
printed("Tempest Hart",type(creature)).
printed("Tempest Hart",subtype(creature,"Elemental")).
printed("Tempest Hart",subtype(creature,"Elk")).
printed("Tempest Hart",color(g)).
printed("Tempest Hart",keyword("trample")).
printed("Tempest Hart",ability(("Tempest Hart",1))).
ability(("Tempest Hart",1),triggered).
face_of("Tempest Hart","Tempest Hart // Scan the Clouds",1).

card("Tempest Harvester").
legal("Tempest Harvester").
printed_size("Tempest Harvester",2,1).
mana_value("Tempest Harvester",2).
cost_symbol("Tempest Harvester",1,u).
identity("Tempest Harvester",u).
printed("Tempest Harvester",type(creature)).
printed("Tempest Harvester",subtype(creature,"Merfolk")).
printed("Tempest Harvester",subtype(creature,"Wizard")).
printed("Tempest Harvester",color(u)).
printed("Tempest Harvester",ability(("Tempest Harvester",1))).
ability(("Tempest Harvester",1),triggered).
printed("Tempest Harvester",ability(("Tempest Harvester",2))).
ability(("Tempest Harvester",2),activated).
tap_cost(("Tempest Harvester",2)).

card("Tempest Hawk").
legal("Tempest Hawk").
printed_size("Tempest Hawk",2,2).
mana_value("Tempest Hawk",3).
cost_symbol("Tempest Hawk",1,w).
identity("Tempest Hawk",w).
printed("Tempest Hawk",type(creature)).
printed("Tempest Hawk",subtype(creature,"Bird")).
printed("Tempest Hawk",color(w)).
printed("Tempest Hawk",keyword("flying")).
printed("Tempest Hawk",ability(("Tempest Hawk",1))).
ability(("Tempest Hawk",1),triggered).
printed("Tempest Hawk",ability(("Tempest Hawk",2))).
ability(("Tempest Hawk",2),static).

card("Tempest of Light").
legal("Tempest of Light").
mana_value("Tempest of Light",3).
cost_symbol("Tempest of Light",1,w).
identity("Tempest of Light",w).
printed("Tempest of Light",type(instant)).
printed("Tempest of Light",color(w)).
printed("Tempest of Light",ability(("Tempest of Light",1))).
ability(("Tempest of Light",1),spell).

card("Tempest Owl").
legal("Tempest Owl").
printed_size("Tempest Owl",1,2).
mana_value("Tempest Owl",2).
cost_symbol("Tempest Owl",1,u).
identity("Tempest Owl",u).
printed("Tempest Owl",type(creature)).
printed("Tempest Owl",subtype(creature,"Bird")).
printed("Tempest Owl",color(u)).
printed("Tempest Owl",keyword("kicker")).
printed("Tempest Owl",keyword("flying")).
printed("Tempest Owl",ability(("Tempest Owl",1))).
ability(("Tempest Owl",1),triggered).
targeted(("Tempest Owl",1)).

card("Tempest Technique").
legal("Tempest Technique").
mana_value("Tempest Technique",4).
cost_symbol("Tempest Technique",1,w).
identity("Tempest Technique",w).
printed("Tempest Technique",type(enchantment)).
printed("Tempest Technique",subtype(enchantment,"Aura")).
printed("Tempest Technique",color(w)).
printed("Tempest Technique",keyword("storm")).
printed("Tempest Technique",keyword("enchant")).
printed("Tempest Technique",ability(("Tempest Technique",1))).
ability(("Tempest Technique",1),static).
printed("Tempest Technique",ability(("Tempest Technique",2))).
ability(("Tempest Technique",2),static).
continuous(("Tempest Technique",2),1,filter(attached,anything),always).
change(("Tempest Technique",2),1,boost(count(filter(battlefield(you),type(enchantment))),count(filter(battlefield(you),type(enchantment))))).

card("Tempest Trapper").
printed_size("Tempest Trapper",2,4).
mana_value("Tempest Trapper",3).
cost_symbol("Tempest Trapper",1,u).
identity("Tempest Trapper",u).
printed("Tempest Trapper",type(creature)).
printed("Tempest Trapper",subtype(creature,"Otter")).
printed("Tempest Trapper",subtype(creature,"Wizard")).
printed("Tempest Trapper",color(u)).
printed("Tempest Trapper",ability(("Tempest Trapper",1))).
ability(("Tempest Trapper",1),activated).
tap_cost(("Tempest Trapper",1)).
adds(("Tempest Trapper",1),combination(any_color,2)).
spending(("Tempest Trapper",1),only_to(cast(either(type(instant),type(sorcery))))).
printed("Tempest Trapper",ability(("Tempest Trapper",2))).
ability(("Tempest Trapper",2),triggered).

card("Tempestra, Dame of Games").
printed_size("Tempestra, Dame of Games",1,3).
mana_value("Tempestra, Dame of Games",2).
cost_symbol("Tempestra, Dame of Games",1,r).
identity("Tempestra, Dame of Games",r).
printed("Tempestra, Dame of Games",supertype(legendary)).
printed("Tempestra, Dame of Games",type(creature)).
printed("Tempestra, Dame of Games",subtype(creature,"Elemental")).
printed("Tempestra, Dame of Games",subtype(creature,"Illusion")).
printed("Tempestra, Dame of Games",color(r)).
printed("Tempestra, Dame of Games",ability(("Tempestra, Dame of Games",1))).
ability(("Tempestra, Dame of Games",1),activated).
tap_cost(("Tempestra, Dame of Games",1)).
targeted(("Tempestra, Dame of Games",1)).
lasting(("Tempestra, Dame of Games",1)).
unmodelled(("Tempestra, Dame of Games",1),supertype(legendary),filter(battlefield(everyone),anything)).
unmodelled(("Tempestra, Dame of Games",1),keyword("haste"),filter(battlefield(everyone),anything)).

card("Templar Knight").
legal("Templar Knight").
printed_size("Templar Knight",3,1).
mana_value("Templar Knight",2).
cost_symbol("Templar Knight",1,w).
identity("Templar Knight",w).
printed("Templar Knight",type(creature)).
printed("Templar Knight",subtype(creature,"Human")).
printed("Templar Knight",subtype(creature,"Knight")).
printed("Templar Knight",color(w)).
printed("Templar Knight",keyword("vigilance")).
printed("Templar Knight",ability(("Templar Knight",1))).
ability(("Templar Knight",1),activated).
printed("Templar Knight",ability(("Templar Knight",2))).
ability(("Templar Knight",2),static).

card("Temple Acolyte").
legal("Temple Acolyte").
printed_size("Temple Acolyte",1,3).
mana_value("Temple Acolyte",2).
cost_symbol("Temple Acolyte",1,w).
identity("Temple Acolyte",w).
printed("Temple Acolyte",type(creature)).
printed("Temple Acolyte",subtype(creature,"Human")).
printed("Temple Acolyte",subtype(creature,"Cleric")).
printed("Temple Acolyte",color(w)).
printed("Temple Acolyte",ability(("Temple Acolyte",1))).
ability(("Temple Acolyte",1),triggered).

card("Temple Altisaur").
legal("Temple Altisaur").
printed_size("Temple Altisaur",3,4).
mana_value("Temple Altisaur",5).
cost_symbol("Temple Altisaur",1,w).
identity("Temple Altisaur",w).
printed("Temple Altisaur",type(creature)).
printed("Temple Altisaur",subtype(creature,"Dinosaur")).
printed("Temple Altisaur",color(w)).
printed("Temple Altisaur",ability(("Temple Altisaur",1))).
ability(("Temple Altisaur",1),static).

card("Temple Bell").
legal("Temple Bell").
mana_value("Temple Bell",3).
printed("Temple Bell",type(artifact)).
printed("Temple Bell",ability(("Temple Bell",1))).
ability(("Temple Bell",1),activated).
tap_cost(("Temple Bell",1)).

card("Temple Elder").
legal("Temple Elder").
printed_size("Temple Elder",1,2).
mana_value("Temple Elder",3).
cost_symbol("Temple Elder",1,w).
identity("Temple Elder",w).
printed("Temple Elder",type(creature)).
printed("Temple Elder",subtype(creature,"Human")).
printed("Temple Elder",subtype(creature,"Cleric")).
printed("Temple Elder",color(w)).
printed("Temple Elder",ability(("Temple Elder",1))).
ability(("Temple Elder",1),activated).
tap_cost(("Temple Elder",1)).

card("Temple Garden").
legal("Temple Garden").
identity("Temple Garden",w).
identity("Temple Garden",g).
printed("Temple Garden",type(land)).
printed("Temple Garden",subtype(land,"Forest")).
printed("Temple Garden",subtype(land,"Plains")).
printed("Temple Garden",ability(("Temple Garden",1))).
ability(("Temple Garden",1),static).

card("Temple of Abandon").
legal("Temple of Abandon").
identity("Temple of Abandon",r).
identity("Temple of Abandon",g).
printed("Temple of Abandon",type(land)).
printed("Temple of Abandon",ability(("Temple of Abandon",1))).
ability(("Temple of Abandon",1),static).
printed("Temple of Abandon",ability(("Temple of Abandon",2))).
ability(("Temple of Abandon",2),triggered).
printed("Temple of Abandon",ability(("Temple of Abandon",3))).
ability(("Temple of Abandon",3),activated).
tap_cost(("Temple of Abandon",3)).
adds(("Temple of Abandon",3),mana(or(r,g),1)).

card("Temple of Aclazotz").
legal("Temple of Aclazotz").
mana_value("Temple of Aclazotz",2).
identity("Temple of Aclazotz",b).
printed("Temple of Aclazotz",supertype(legendary)).
printed("Temple of Aclazotz",type(land)).
printed("Temple of Aclazotz",ability(("Temple of Aclazotz",1))).
ability(("Temple of Aclazotz",1),activated).
tap_cost(("Temple of Aclazotz",1)).
adds(("Temple of Aclazotz",1),mana(b,1)).
printed("Temple of Aclazotz",ability(("Temple of Aclazotz",2))).
ability(("Temple of Aclazotz",2),activated).
tap_cost(("Temple of Aclazotz",2)).
face_of("Temple of Aclazotz","Arguel's Blood Fast // Temple of Aclazotz",2).

card("Temple of Atropos").
printed("Temple of Atropos",type(plane)).
printed("Temple of Atropos",subtype(plane,"Time")).
printed("Temple of Atropos",ability(("Temple of Atropos",1))).
ability(("Temple of Atropos",1),triggered).
printed("Temple of Atropos",ability(("Temple of Atropos",2))).
ability(("Temple of Atropos",2),triggered).

card("Temple of Civilization").
legal("Temple of Civilization").
mana_value("Temple of Civilization",6).
identity("Temple of Civilization",w).
printed("Temple of Civilization",type(land)).
printed("Temple of Civilization",ability(("Temple of Civilization",1))).
ability(("Temple of Civilization",1),activated).
tap_cost(("Temple of Civilization",1)).
adds(("Temple of Civilization",1),mana(w,1)).
printed("Temple of Civilization",ability(("Temple of Civilization",2))).
ability(("Temple of Civilization",2),activated).
tap_cost(("Temple of Civilization",2)).
face_of("Temple of Civilization","Ojer Taq, Deepest Foundation // Temple of Civilization",2).

card("Temple of Cultivation").
legal("Temple of Cultivation").
mana_value("Temple of Cultivation",5).
identity("Temple of Cultivation",g).
printed("Temple of Cultivation",type(land)).
printed("Temple of Cultivation",ability(("Temple of Cultivation",1))).
ability(("Temple of Cultivation",1),activated).
tap_cost(("Temple of Cultivation",1)).
adds(("Temple of Cultivation",1),mana(g,1)).
printed("Temple of Cultivation",ability(("Temple of Cultivation",2))).
ability(("Temple of Cultivation",2),activated).
tap_cost(("Temple of Cultivation",2)).
face_of("Temple of Cultivation","Ojer Kaslem, Deepest Growth // Temple of Cultivation",2).

card("Temple of Cyclical Time").
legal("Temple of Cyclical Time").
mana_value("Temple of Cyclical Time",4).
identity("Temple of Cyclical Time",u).
printed("Temple of Cyclical Time",type(land)).
printed("Temple of Cyclical Time",ability(("Temple of Cyclical Time",1))).
ability(("Temple of Cyclical Time",1),activated).
tap_cost(("Temple of Cyclical Time",1)).
adds(("Temple of Cyclical Time",1),mana(u,1)).
printed("Temple of Cyclical Time",ability(("Temple of Cyclical Time",2))).
ability(("Temple of Cyclical Time",2),activated).
tap_cost(("Temple of Cyclical Time",2)).
face_of("Temple of Cyclical Time","Ojer Pakpatiq, Deepest Epoch // Temple of Cyclical Time",2).

card("Temple of Deceit").
legal("Temple of Deceit").
identity("Temple of Deceit",u).
identity("Temple of Deceit",b).
printed("Temple of Deceit",type(land)).
printed("Temple of Deceit",ability(("Temple of Deceit",1))).
ability(("Temple of Deceit",1),static).
printed("Temple of Deceit",ability(("Temple of Deceit",2))).
ability(("Temple of Deceit",2),triggered).
printed("Temple of Deceit",ability(("Temple of Deceit",3))).
ability(("Temple of Deceit",3),activated).
tap_cost(("Temple of Deceit",3)).
adds(("Temple of Deceit",3),mana(or(u,b),1)).

card("Temple of Enlightenment").
legal("Temple of Enlightenment").
identity("Temple of Enlightenment",w).
identity("Temple of Enlightenment",u).
printed("Temple of Enlightenment",type(land)).
printed("Temple of Enlightenment",ability(("Temple of Enlightenment",1))).
ability(("Temple of Enlightenment",1),static).
printed("Temple of Enlightenment",ability(("Temple of Enlightenment",2))).
ability(("Temple of Enlightenment",2),triggered).
printed("Temple of Enlightenment",ability(("Temple of Enlightenment",3))).
ability(("Temple of Enlightenment",3),activated).
tap_cost(("Temple of Enlightenment",3)).
adds(("Temple of Enlightenment",3),mana(or(w,u),1)).

card("Temple of Epiphany").
legal("Temple of Epiphany").
identity("Temple of Epiphany",u).
identity("Temple of Epiphany",r).
printed("Temple of Epiphany",type(land)).
printed("Temple of Epiphany",ability(("Temple of Epiphany",1))).
ability(("Temple of Epiphany",1),static).
printed("Temple of Epiphany",ability(("Temple of Epiphany",2))).
ability(("Temple of Epiphany",2),triggered).
printed("Temple of Epiphany",ability(("Temple of Epiphany",3))).
ability(("Temple of Epiphany",3),activated).
tap_cost(("Temple of Epiphany",3)).
adds(("Temple of Epiphany",3),mana(or(u,r),1)).

card("Temple of Malady").
legal("Temple of Malady").
identity("Temple of Malady",b).
identity("Temple of Malady",g).
printed("Temple of Malady",type(land)).
printed("Temple of Malady",ability(("Temple of Malady",1))).
ability(("Temple of Malady",1),static).
printed("Temple of Malady",ability(("Temple of Malady",2))).
ability(("Temple of Malady",2),triggered).
printed("Temple of Malady",ability(("Temple of Malady",3))).
ability(("Temple of Malady",3),activated).
tap_cost(("Temple of Malady",3)).
adds(("Temple of Malady",3),mana(or(b,g),1)).

card("Temple of Malice").
legal("Temple of Malice").
identity("Temple of Malice",b).
identity("Temple of Malice",r).
printed("Temple of Malice",type(land)).
printed("Temple of Malice",ability(("Temple of Malice",1))).
ability(("Temple of Malice",1),static).
printed("Temple of Malice",ability(("Temple of Malice",2))).
ability(("Temple of Malice",2),triggered).
printed("Temple of Malice",ability(("Temple of Malice",3))).
ability(("Temple of Malice",3),activated).
tap_cost(("Temple of Malice",3)).
adds(("Temple of Malice",3),mana(or(b,r),1)).

card("Temple of Mystery").
legal("Temple of Mystery").
identity("Temple of Mystery",u).
identity("Temple of Mystery",g).
printed("Temple of Mystery",type(land)).
printed("Temple of Mystery",ability(("Temple of Mystery",1))).
ability(("Temple of Mystery",1),static).
printed("Temple of Mystery",ability(("Temple of Mystery",2))).
ability(("Temple of Mystery",2),triggered).
printed("Temple of Mystery",ability(("Temple of Mystery",3))).
ability(("Temple of Mystery",3),activated).
tap_cost(("Temple of Mystery",3)).
adds(("Temple of Mystery",3),mana(or(g,u),1)).

card("Temple of Plenty").
legal("Temple of Plenty").
identity("Temple of Plenty",w).
identity("Temple of Plenty",g).
printed("Temple of Plenty",type(land)).
printed("Temple of Plenty",ability(("Temple of Plenty",1))).
ability(("Temple of Plenty",1),static).
printed("Temple of Plenty",ability(("Temple of Plenty",2))).
ability(("Temple of Plenty",2),triggered).
printed("Temple of Plenty",ability(("Temple of Plenty",3))).
ability(("Temple of Plenty",3),activated).
tap_cost(("Temple of Plenty",3)).
adds(("Temple of Plenty",3),mana(or(g,w),1)).

card("Temple of Power").
legal("Temple of Power").
mana_value("Temple of Power",4).
identity("Temple of Power",r).
printed("Temple of Power",type(land)).
printed("Temple of Power",ability(("Temple of Power",1))).
ability(("Temple of Power",1),activated).
tap_cost(("Temple of Power",1)).
adds(("Temple of Power",1),mana(r,1)).
printed("Temple of Power",ability(("Temple of Power",2))).
ability(("Temple of Power",2),activated).
tap_cost(("Temple of Power",2)).
face_of("Temple of Power","Ojer Axonil, Deepest Might // Temple of Power",2).

card("Temple of Silence").
legal("Temple of Silence").
identity("Temple of Silence",w).
identity("Temple of Silence",b).
printed("Temple of Silence",type(land)).
printed("Temple of Silence",ability(("Temple of Silence",1))).
ability(("Temple of Silence",1),static).
printed("Temple of Silence",ability(("Temple of Silence",2))).
ability(("Temple of Silence",2),triggered).
printed("Temple of Silence",ability(("Temple of Silence",3))).
ability(("Temple of Silence",3),activated).
tap_cost(("Temple of Silence",3)).
adds(("Temple of Silence",3),mana(or(w,b),1)).

card("Temple of the Dead").
legal("Temple of the Dead").
mana_value("Temple of the Dead",5).
identity("Temple of the Dead",b).
printed("Temple of the Dead",type(land)).
printed("Temple of the Dead",ability(("Temple of the Dead",1))).
ability(("Temple of the Dead",1),activated).
tap_cost(("Temple of the Dead",1)).
adds(("Temple of the Dead",1),mana(b,1)).
printed("Temple of the Dead",ability(("Temple of the Dead",2))).
ability(("Temple of the Dead",2),activated).
tap_cost(("Temple of the Dead",2)).
face_of("Temple of the Dead","Aclazotz, Deepest Betrayal // Temple of the Dead",2).

card("Temple of the Dragon Queen").
legal("Temple of the Dragon Queen").
printed("Temple of the Dragon Queen",type(land)).
choice("Temple of the Dragon Queen",color,colors).
printed("Temple of the Dragon Queen",ability(("Temple of the Dragon Queen",1))).
ability(("Temple of the Dragon Queen",1),static).
printed("Temple of the Dragon Queen",ability(("Temple of the Dragon Queen",2))).
ability(("Temple of the Dragon Queen",2),static).
printed("Temple of the Dragon Queen",ability(("Temple of the Dragon Queen",3))).
ability(("Temple of the Dragon Queen",3),activated).
tap_cost(("Temple of the Dragon Queen",3)).
adds(("Temple of the Dragon Queen",3),mana(chosen(color),1)).

card("Temple of the False God").
legal("Temple of the False God").
printed("Temple of the False God",type(land)).
printed("Temple of the False God",ability(("Temple of the False God",1))).
ability(("Temple of the False God",1),activated).
tap_cost(("Temple of the False God",1)).
adds(("Temple of the False God",1),mana(c,2)).

card("Temple of Triumph").
legal("Temple of Triumph").
identity("Temple of Triumph",w).
identity("Temple of Triumph",r).
printed("Temple of Triumph",type(land)).
printed("Temple of Triumph",ability(("Temple of Triumph",1))).
ability(("Temple of Triumph",1),static).
printed("Temple of Triumph",ability(("Temple of Triumph",2))).
ability(("Temple of Triumph",2),triggered).
printed("Temple of Triumph",ability(("Temple of Triumph",3))).
ability(("Temple of Triumph",3),activated).
tap_cost(("Temple of Triumph",3)).
adds(("Temple of Triumph",3),mana(or(r,w),1)).

card("Temple Thief").
legal("Temple Thief").
printed_size("Temple Thief",2,2).
mana_value("Temple Thief",2).
cost_symbol("Temple Thief",1,b).
identity("Temple Thief",b).
printed("Temple Thief",type(creature)).
printed("Temple Thief",subtype(creature,"Human")).
printed("Temple Thief",subtype(creature,"Rogue")).
printed("Temple Thief",color(b)).
printed("Temple Thief",ability(("Temple Thief",1))).
ability(("Temple Thief",1),static).

card("Temporal Adept").
legal("Temporal Adept").
printed_size("Temporal Adept",1,1).
mana_value("Temporal Adept",3).
cost_symbol("Temporal Adept",1,u).
cost_symbol("Temporal Adept",2,u).
identity("Temporal Adept",u).
printed("Temporal Adept",type(creature)).
printed("Temporal Adept",subtype(creature,"Human")).
printed("Temporal Adept",subtype(creature,"Wizard")).
printed("Temporal Adept",color(u)).
printed("Temporal Adept",ability(("Temporal Adept",1))).
ability(("Temporal Adept",1),activated).
tap_cost(("Temporal Adept",1)).
targeted(("Temporal Adept",1)).

card("Temporal Aperture").
legal("Temporal Aperture").
mana_value("Temporal Aperture",2).
printed("Temporal Aperture",type(artifact)).
printed("Temporal Aperture",ability(("Temporal Aperture",1))).
ability(("Temporal Aperture",1),activated).
tap_cost(("Temporal Aperture",1)).

card("Temporal Cascade").
legal("Temporal Cascade").
mana_value("Temporal Cascade",7).
cost_symbol("Temporal Cascade",1,u).
cost_symbol("Temporal Cascade",2,u).
identity("Temporal Cascade",u).
printed("Temporal Cascade",type(sorcery)).
printed("Temporal Cascade",color(u)).
printed("Temporal Cascade",keyword("entwine")).
printed("Temporal Cascade",ability(("Temporal Cascade",1))).
ability(("Temporal Cascade",1),spell).

card("Temporal Cleansing").
legal("Temporal Cleansing").
mana_value("Temporal Cleansing",4).
cost_symbol("Temporal Cleansing",1,u).
identity("Temporal Cleansing",u).
printed("Temporal Cleansing",type(sorcery)).
printed("Temporal Cleansing",color(u)).
printed("Temporal Cleansing",keyword("convoke")).
printed("Temporal Cleansing",ability(("Temporal Cleansing",1))).
ability(("Temporal Cleansing",1),spell).
targeted(("Temporal Cleansing",1)).

card("Temporal Distortion").
legal("Temporal Distortion").
mana_value("Temporal Distortion",5).
cost_symbol("Temporal Distortion",1,u).
cost_symbol("Temporal Distortion",2,u).
identity("Temporal Distortion",u).
printed("Temporal Distortion",type(enchantment)).
printed("Temporal Distortion",color(u)).
printed("Temporal Distortion",ability(("Temporal Distortion",1))).
ability(("Temporal Distortion",1),triggered).
printed("Temporal Distortion",ability(("Temporal Distortion",2))).
ability(("Temporal Distortion",2),static).
printed("Temporal Distortion",ability(("Temporal Distortion",3))).
ability(("Temporal Distortion",3),triggered).

card("Temporal Eddy").
legal("Temporal Eddy").
mana_value("Temporal Eddy",4).
cost_symbol("Temporal Eddy",1,u).
cost_symbol("Temporal Eddy",2,u).
identity("Temporal Eddy",u).
printed("Temporal Eddy",type(sorcery)).
printed("Temporal Eddy",color(u)).
printed("Temporal Eddy",ability(("Temporal Eddy",1))).
ability(("Temporal Eddy",1),spell).
targeted(("Temporal Eddy",1)).

card("Temporal Extortion").
legal("Temporal Extortion").
mana_value("Temporal Extortion",4).
cost_symbol("Temporal Extortion",1,b).
cost_symbol("Temporal Extortion",2,b).
cost_symbol("Temporal Extortion",3,b).
cost_symbol("Temporal Extortion",4,b).
identity("Temporal Extortion",b).
printed("Temporal Extortion",type(sorcery)).
printed("Temporal Extortion",color(b)).
printed("Temporal Extortion",ability(("Temporal Extortion",1))).
ability(("Temporal Extortion",1),triggered).
printed("Temporal Extortion",ability(("Temporal Extortion",2))).
ability(("Temporal Extortion",2),spell).

card("Temporal Firestorm").
legal("Temporal Firestorm").
mana_value("Temporal Firestorm",5).
cost_symbol("Temporal Firestorm",1,r).
cost_symbol("Temporal Firestorm",2,r).
identity("Temporal Firestorm",w).
identity("Temporal Firestorm",u).
identity("Temporal Firestorm",r).
printed("Temporal Firestorm",type(sorcery)).
printed("Temporal Firestorm",color(r)).
printed("Temporal Firestorm",keyword("kicker")).
printed("Temporal Firestorm",ability(("Temporal Firestorm",1))).
ability(("Temporal Firestorm",1),spell).

card("Temporal Fissure").
legal("Temporal Fissure").
mana_value("Temporal Fissure",5).
cost_symbol("Temporal Fissure",1,u).
identity("Temporal Fissure",u).
printed("Temporal Fissure",type(sorcery)).
printed("Temporal Fissure",color(u)).
printed("Temporal Fissure",keyword("storm")).
printed("Temporal Fissure",ability(("Temporal Fissure",1))).
ability(("Temporal Fissure",1),spell).
targeted(("Temporal Fissure",1)).

card("Temporal Intervention").
legal("Temporal Intervention").
mana_value("Temporal Intervention",3).
cost_symbol("Temporal Intervention",1,b).
identity("Temporal Intervention",b).
printed("Temporal Intervention",type(sorcery)).
printed("Temporal Intervention",color(b)).
printed("Temporal Intervention",ability(("Temporal Intervention",1))).
ability(("Temporal Intervention",1),spell).
targeted(("Temporal Intervention",1)).

card("Temporal Isolation").
legal("Temporal Isolation").
mana_value("Temporal Isolation",2).
cost_symbol("Temporal Isolation",1,w).
identity("Temporal Isolation",w).
printed("Temporal Isolation",type(enchantment)).
printed("Temporal Isolation",subtype(enchantment,"Aura")).
printed("Temporal Isolation",color(w)).
printed("Temporal Isolation",keyword("flash")).
printed("Temporal Isolation",keyword("enchant")).
printed("Temporal Isolation",ability(("Temporal Isolation",1))).
ability(("Temporal Isolation",1),static).
printed("Temporal Isolation",ability(("Temporal Isolation",2))).
ability(("Temporal Isolation",2),static).
continuous(("Temporal Isolation",2),1,filter(attached,anything),always).
change(("Temporal Isolation",2),1,add(keyword("shadow"))).
printed("Temporal Isolation",ability(("Temporal Isolation",3))).
ability(("Temporal Isolation",3),static).

card("Temporal Machinations").
legal("Temporal Machinations").
mana_value("Temporal Machinations",3).
cost_symbol("Temporal Machinations",1,u).
identity("Temporal Machinations",u).
printed("Temporal Machinations",type(sorcery)).
printed("Temporal Machinations",color(u)).
printed("Temporal Machinations",ability(("Temporal Machinations",1))).
ability(("Temporal Machinations",1),spell).
targeted(("Temporal Machinations",1)).

card("Temporal Manipulation").
legal("Temporal Manipulation").
mana_value("Temporal Manipulation",5).
cost_symbol("Temporal Manipulation",1,u).
cost_symbol("Temporal Manipulation",2,u).
identity("Temporal Manipulation",u).
printed("Temporal Manipulation",type(sorcery)).
printed("Temporal Manipulation",color(u)).
printed("Temporal Manipulation",ability(("Temporal Manipulation",1))).
ability(("Temporal Manipulation",1),spell).

card("Temporal Mastery").
legal("Temporal Mastery").
mana_value("Temporal Mastery",7).
cost_symbol("Temporal Mastery",1,u).
cost_symbol("Temporal Mastery",2,u).
identity("Temporal Mastery",u).
printed("Temporal Mastery",type(sorcery)).
printed("Temporal Mastery",color(u)).
printed("Temporal Mastery",keyword("miracle")).
printed("Temporal Mastery",ability(("Temporal Mastery",1))).
ability(("Temporal Mastery",1),spell).

card("Temporal Spring").
legal("Temporal Spring").
mana_value("Temporal Spring",3).
cost_symbol("Temporal Spring",1,g).
cost_symbol("Temporal Spring",2,u).
identity("Temporal Spring",u).
identity("Temporal Spring",g).
printed("Temporal Spring",type(sorcery)).
printed("Temporal Spring",color(u)).
printed("Temporal Spring",color(g)).
printed("Temporal Spring",ability(("Temporal Spring",1))).
ability(("Temporal Spring",1),spell).
targeted(("Temporal Spring",1)).

card("Temporal Trespass").
legal("Temporal Trespass").
mana_value("Temporal Trespass",11).
cost_symbol("Temporal Trespass",1,u).
cost_symbol("Temporal Trespass",2,u).
cost_symbol("Temporal Trespass",3,u).
identity("Temporal Trespass",u).
printed("Temporal Trespass",type(sorcery)).
printed("Temporal Trespass",color(u)).
printed("Temporal Trespass",keyword("delve")).
printed("Temporal Trespass",ability(("Temporal Trespass",1))).
ability(("Temporal Trespass",1),spell).

card("Temporary Insanity").
legal("Temporary Insanity").
mana_value("Temporary Insanity",4).
cost_symbol("Temporary Insanity",1,r).
identity("Temporary Insanity",r).
printed("Temporary Insanity",type(instant)).
printed("Temporary Insanity",color(r)).
printed("Temporary Insanity",ability(("Temporary Insanity",1))).
ability(("Temporary Insanity",1),spell).
targeted(("Temporary Insanity",1)).
lasting(("Temporary Insanity",1)).
continuous(("Temporary Insanity",1),1,filter(target,anything),always).
change(("Temporary Insanity",1),1,take_control).
change(("Temporary Insanity",1),1,add(keyword("haste"))).

card("Temporary Lockdown").
legal("Temporary Lockdown").
mana_value("Temporary Lockdown",3).
cost_symbol("Temporary Lockdown",1,w).
cost_symbol("Temporary Lockdown",2,w).
identity("Temporary Lockdown",w).
printed("Temporary Lockdown",type(enchantment)).
printed("Temporary Lockdown",color(w)).
printed("Temporary Lockdown",ability(("Temporary Lockdown",1))).
ability(("Temporary Lockdown",1),triggered).

card("Temporary Truce").
legal("Temporary Truce").
mana_value("Temporary Truce",2).
cost_symbol("Temporary Truce",1,w).
identity("Temporary Truce",w).
printed("Temporary Truce",type(sorcery)).
printed("Temporary Truce",color(w)).
printed("Temporary Truce",ability(("Temporary Truce",1))).
ability(("Temporary Truce",1),spell).

card("Tempt with Bunnies").
legal("Tempt with Bunnies").
mana_value("Tempt with Bunnies",3).
cost_symbol("Tempt with Bunnies",1,w).
identity("Tempt with Bunnies",w).
printed("Tempt with Bunnies",type(sorcery)).
printed("Tempt with Bunnies",color(w)).
printed("Tempt with Bunnies",ability(("Tempt with Bunnies",1))).
ability(("Tempt with Bunnies",1),spell).

card("Tempt with Discovery").
legal("Tempt with Discovery").
mana_value("Tempt with Discovery",4).
cost_symbol("Tempt with Discovery",1,g).
identity("Tempt with Discovery",g).
printed("Tempt with Discovery",type(sorcery)).
printed("Tempt with Discovery",color(g)).
printed("Tempt with Discovery",ability(("Tempt with Discovery",1))).
ability(("Tempt with Discovery",1),spell).

card("Tempt with Glory").
legal("Tempt with Glory").
mana_value("Tempt with Glory",6).
cost_symbol("Tempt with Glory",1,w).
identity("Tempt with Glory",w).
printed("Tempt with Glory",type(sorcery)).
printed("Tempt with Glory",color(w)).
printed("Tempt with Glory",ability(("Tempt with Glory",1))).
ability(("Tempt with Glory",1),spell).

card("Tempt with Immortality").
legal("Tempt with Immortality").
mana_value("Tempt with Immortality",5).
cost_symbol("Tempt with Immortality",1,b).
identity("Tempt with Immortality",b).
printed("Tempt with Immortality",type(sorcery)).
printed("Tempt with Immortality",color(b)).
printed("Tempt with Immortality",ability(("Tempt with Immortality",1))).
ability(("Tempt with Immortality",1),spell).

card("Tempt with Mayhem").
legal("Tempt with Mayhem").
mana_value("Tempt with Mayhem",3).
cost_symbol("Tempt with Mayhem",1,r).
cost_symbol("Tempt with Mayhem",2,r).
identity("Tempt with Mayhem",r).
printed("Tempt with Mayhem",type(instant)).
printed("Tempt with Mayhem",color(r)).
printed("Tempt with Mayhem",ability(("Tempt with Mayhem",1))).
ability(("Tempt with Mayhem",1),spell).
targeted(("Tempt with Mayhem",1)).

card("Tempt with Reflections").
legal("Tempt with Reflections").
mana_value("Tempt with Reflections",4).
cost_symbol("Tempt with Reflections",1,u).
identity("Tempt with Reflections",u).
printed("Tempt with Reflections",type(sorcery)).
printed("Tempt with Reflections",color(u)).
printed("Tempt with Reflections",ability(("Tempt with Reflections",1))).
ability(("Tempt with Reflections",1),spell).
targeted(("Tempt with Reflections",1)).

card("Tempt with Treats").
legal("Tempt with Treats").
mana_value("Tempt with Treats",1).
cost_symbol("Tempt with Treats",1,b).
identity("Tempt with Treats",b).
printed("Tempt with Treats",type(instant)).
printed("Tempt with Treats",subtype(instant,"Adventure")).
printed("Tempt with Treats",color(b)).
printed("Tempt with Treats",ability(("Tempt with Treats",1))).
ability(("Tempt with Treats",1),spell).
face_of("Tempt with Treats","Gumdrop Poisoner // Tempt with Treats",2).

card("Tempt with Vengeance").
legal("Tempt with Vengeance").
mana_value("Tempt with Vengeance",1).
cost_symbol("Tempt with Vengeance",1,r).
identity("Tempt with Vengeance",r).
printed("Tempt with Vengeance",type(sorcery)).
printed("Tempt with Vengeance",color(r)).
printed("Tempt with Vengeance",ability(("Tempt with Vengeance",1))).
ability(("Tempt with Vengeance",1),spell).

card("Tempted by the Oriq").
legal("Tempted by the Oriq").
mana_value("Tempted by the Oriq",4).
cost_symbol("Tempted by the Oriq",1,u).
cost_symbol("Tempted by the Oriq",2,u).
cost_symbol("Tempted by the Oriq",3,u).
identity("Tempted by the Oriq",u).
printed("Tempted by the Oriq",type(sorcery)).
printed("Tempted by the Oriq",color(u)).
printed("Tempted by the Oriq",ability(("Tempted by the Oriq",1))).
ability(("Tempted by the Oriq",1),spell).
targeted(("Tempted by the Oriq",1)).
lasting(("Tempted by the Oriq",1)).
continuous(("Tempted by the Oriq",1),1,filter(target,anything),always).
change(("Tempted by the Oriq",1),1,take_control).

card("Tempting Contract").
legal("Tempting Contract").
mana_value("Tempting Contract",4).
printed("Tempting Contract",type(artifact)).
printed("Tempting Contract",ability(("Tempting Contract",1))).
ability(("Tempting Contract",1),triggered).

card("Tempting Licid").
legal("Tempting Licid").
printed_size("Tempting Licid",2,2).
mana_value("Tempting Licid",3).
cost_symbol("Tempting Licid",1,g).
identity("Tempting Licid",g).
printed("Tempting Licid",type(creature)).
printed("Tempting Licid",subtype(creature,"Licid")).
printed("Tempting Licid",color(g)).
printed("Tempting Licid",ability(("Tempting Licid",1))).
ability(("Tempting Licid",1),activated).
tap_cost(("Tempting Licid",1)).
targeted(("Tempting Licid",1)).
lasting(("Tempting Licid",1)).
on_source(("Tempting Licid",1)).
unmodelled(("Tempting Licid",1),abilities,filter(target,anything)).
unmodelled(("Tempting Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Tempting Licid",1),types,filter(target,anything)).
unmodelled(("Tempting Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Tempting Licid",1),keyword("enchant"),filter(target,anything)).
printed("Tempting Licid",ability(("Tempting Licid",2))).
ability(("Tempting Licid",2),static).

card("Tempting Witch").
legal("Tempting Witch").
printed_size("Tempting Witch",1,3).
mana_value("Tempting Witch",3).
cost_symbol("Tempting Witch",1,b).
identity("Tempting Witch",b).
printed("Tempting Witch",type(creature)).
printed("Tempting Witch",subtype(creature,"Human")).
printed("Tempting Witch",subtype(creature,"Warlock")).
printed("Tempting Witch",color(b)).
printed("Tempting Witch",ability(("Tempting Witch",1))).
ability(("Tempting Witch",1),triggered).
printed("Tempting Witch",ability(("Tempting Witch",2))).
ability(("Tempting Witch",2),activated).
tap_cost(("Tempting Witch",2)).
targeted(("Tempting Witch",2)).

card("Tempting Wurm").
legal("Tempting Wurm").
printed_size("Tempting Wurm",5,5).
mana_value("Tempting Wurm",2).
cost_symbol("Tempting Wurm",1,g).
identity("Tempting Wurm",g).
printed("Tempting Wurm",type(creature)).
printed("Tempting Wurm",subtype(creature,"Wurm")).
printed("Tempting Wurm",color(g)).
printed("Tempting Wurm",ability(("Tempting Wurm",1))).
ability(("Tempting Wurm",1),triggered).

card("Temur Ascendancy").
legal("Temur Ascendancy").
mana_value("Temur Ascendancy",3).
cost_symbol("Temur Ascendancy",1,g).
cost_symbol("Temur Ascendancy",2,u).
cost_symbol("Temur Ascendancy",3,r).
identity("Temur Ascendancy",u).
identity("Temur Ascendancy",r).
identity("Temur Ascendancy",g).
printed("Temur Ascendancy",type(enchantment)).
printed("Temur Ascendancy",color(u)).
printed("Temur Ascendancy",color(r)).
printed("Temur Ascendancy",color(g)).
printed("Temur Ascendancy",ability(("Temur Ascendancy",1))).
ability(("Temur Ascendancy",1),static).
continuous(("Temur Ascendancy",1),1,filter(battlefield(you),type(creature)),always).
change(("Temur Ascendancy",1),1,add(keyword("haste"))).
printed("Temur Ascendancy",ability(("Temur Ascendancy",2))).
ability(("Temur Ascendancy",2),triggered).

card("Temur Banner").
legal("Temur Banner").
mana_value("Temur Banner",3).
identity("Temur Banner",u).
identity("Temur Banner",r).
identity("Temur Banner",g).
printed("Temur Banner",type(artifact)).
printed("Temur Banner",ability(("Temur Banner",1))).
ability(("Temur Banner",1),activated).
tap_cost(("Temur Banner",1)).
adds(("Temur Banner",1),mana(or(or(g,u),r),1)).
printed("Temur Banner",ability(("Temur Banner",2))).
ability(("Temur Banner",2),activated).
tap_cost(("Temur Banner",2)).

card("Temur Battle Rage").
legal("Temur Battle Rage").
mana_value("Temur Battle Rage",2).
cost_symbol("Temur Battle Rage",1,r).
identity("Temur Battle Rage",r).
printed("Temur Battle Rage",type(instant)).
printed("Temur Battle Rage",color(r)).
printed("Temur Battle Rage",ability(("Temur Battle Rage",1))).
ability(("Temur Battle Rage",1),spell).
targeted(("Temur Battle Rage",1)).
lasting(("Temur Battle Rage",1)).
unmodelled(("Temur Battle Rage",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Temur Battle Rage",1),keyword("trample"),filter(target,anything)).

card("Temur Battlecrier").
legal("Temur Battlecrier").
printed_size("Temur Battlecrier",4,3).
mana_value("Temur Battlecrier",3).
cost_symbol("Temur Battlecrier",1,g).
cost_symbol("Temur Battlecrier",2,u).
cost_symbol("Temur Battlecrier",3,r).
identity("Temur Battlecrier",u).
identity("Temur Battlecrier",r).
identity("Temur Battlecrier",g).
printed("Temur Battlecrier",type(creature)).
printed("Temur Battlecrier",subtype(creature,"Orc")).
printed("Temur Battlecrier",subtype(creature,"Ranger")).
printed("Temur Battlecrier",color(u)).
printed("Temur Battlecrier",color(r)).
printed("Temur Battlecrier",color(g)).
printed("Temur Battlecrier",ability(("Temur Battlecrier",1))).
ability(("Temur Battlecrier",1),static).

card("Temur Charger").
legal("Temur Charger").
printed_size("Temur Charger",3,1).
mana_value("Temur Charger",2).
cost_symbol("Temur Charger",1,g).
identity("Temur Charger",g).
printed("Temur Charger",type(creature)).
printed("Temur Charger",subtype(creature,"Horse")).
printed("Temur Charger",color(g)).
printed("Temur Charger",keyword("morph")).
printed("Temur Charger",ability(("Temur Charger",1))).
ability(("Temur Charger",1),triggered).
targeted(("Temur Charger",1)).
lasting(("Temur Charger",1)).
continuous(("Temur Charger",1),1,filter(target,anything),always).
change(("Temur Charger",1),1,add(keyword("trample"))).

card("Temur Charm").
legal("Temur Charm").
mana_value("Temur Charm",3).
cost_symbol("Temur Charm",1,g).
cost_symbol("Temur Charm",2,u).
cost_symbol("Temur Charm",3,r).
identity("Temur Charm",u).
identity("Temur Charm",r).
identity("Temur Charm",g).
printed("Temur Charm",type(instant)).
printed("Temur Charm",color(u)).
printed("Temur Charm",color(r)).
printed("Temur Charm",color(g)).
printed("Temur Charm",ability(("Temur Charm",1))).
ability(("Temur Charm",1),spell).
targeted(("Temur Charm",1)).
lasting(("Temur Charm",1)).
continuous(("Temur Charm",1),1,filter(target,anything),always).
change(("Temur Charm",1),1,boost(1,1)).

card("Temur Devotee").
legal("Temur Devotee").
printed_size("Temur Devotee",3,3).
mana_value("Temur Devotee",2).
cost_symbol("Temur Devotee",1,u).
identity("Temur Devotee",u).
identity("Temur Devotee",r).
identity("Temur Devotee",g).
printed("Temur Devotee",type(creature)).
printed("Temur Devotee",subtype(creature,"Human")).
printed("Temur Devotee",subtype(creature,"Druid")).
printed("Temur Devotee",color(u)).
printed("Temur Devotee",keyword("defender")).
printed("Temur Devotee",ability(("Temur Devotee",1))).
ability(("Temur Devotee",1),activated).
adds(("Temur Devotee",1),mana(or(or(g,u),r),1)).

card("Temur Elevator").
identity("Temur Elevator",u).
identity("Temur Elevator",r).
identity("Temur Elevator",g).
printed("Temur Elevator",type(land)).
printed("Temur Elevator",keyword("ascend")).
printed("Temur Elevator",ability(("Temur Elevator",1))).
ability(("Temur Elevator",1),activated).
tap_cost(("Temur Elevator",1)).
adds(("Temur Elevator",1),mana(or(or(g,u),r),1)).

card("Temur Monument").
legal("Temur Monument").
mana_value("Temur Monument",2).
identity("Temur Monument",u).
identity("Temur Monument",r).
identity("Temur Monument",g).
printed("Temur Monument",type(artifact)).
printed("Temur Monument",ability(("Temur Monument",1))).
ability(("Temur Monument",1),triggered).
printed("Temur Monument",ability(("Temur Monument",2))).
ability(("Temur Monument",2),activated).
tap_cost(("Temur Monument",2)).

card("Temur Runemark").
legal("Temur Runemark").
mana_value("Temur Runemark",3).
cost_symbol("Temur Runemark",1,g).
identity("Temur Runemark",g).
printed("Temur Runemark",type(enchantment)).
printed("Temur Runemark",subtype(enchantment,"Aura")).
printed("Temur Runemark",color(g)).
printed("Temur Runemark",keyword("enchant")).
printed("Temur Runemark",ability(("Temur Runemark",1))).
ability(("Temur Runemark",1),static).
printed("Temur Runemark",ability(("Temur Runemark",2))).
ability(("Temur Runemark",2),static).
continuous(("Temur Runemark",2),1,filter(attached,anything),always).
change(("Temur Runemark",2),1,boost(2,2)).
printed("Temur Runemark",ability(("Temur Runemark",3))).
ability(("Temur Runemark",3),static).
continuous(("Temur Runemark",3),1,filter(attached,anything),either(exists(filter(battlefield(you),color(u))),exists(filter(battlefield(you),color(r))))).
change(("Temur Runemark",3),1,add(keyword("trample"))).

card("Temur Sabertooth").
legal("Temur Sabertooth").
printed_size("Temur Sabertooth",4,3).
mana_value("Temur Sabertooth",4).
cost_symbol("Temur Sabertooth",1,g).
cost_symbol("Temur Sabertooth",2,g).
identity("Temur Sabertooth",g).
printed("Temur Sabertooth",type(creature)).
printed("Temur Sabertooth",subtype(creature,"Cat")).
printed("Temur Sabertooth",color(g)).
printed("Temur Sabertooth",ability(("Temur Sabertooth",1))).
ability(("Temur Sabertooth",1),activated).
lasting(("Temur Sabertooth",1)).
on_source(("Temur Sabertooth",1)).
continuous(("Temur Sabertooth",1),1,filter(target,anything),always).
change(("Temur Sabertooth",1),1,add(keyword("indestructible"))).

card("Temur Tawnyback").
legal("Temur Tawnyback").
printed_size("Temur Tawnyback",4,3).
mana_value("Temur Tawnyback",6).
cost_symbol("Temur Tawnyback",1,g).
cost_symbol("Temur Tawnyback",1,generic(2)).
cost_symbol("Temur Tawnyback",2,u).
cost_symbol("Temur Tawnyback",2,generic(2)).
cost_symbol("Temur Tawnyback",3,r).
cost_symbol("Temur Tawnyback",3,generic(2)).
identity("Temur Tawnyback",u).
identity("Temur Tawnyback",r).
identity("Temur Tawnyback",g).
printed("Temur Tawnyback",type(creature)).
printed("Temur Tawnyback",subtype(creature,"Beast")).
printed("Temur Tawnyback",color(u)).
printed("Temur Tawnyback",color(r)).
printed("Temur Tawnyback",color(g)).
printed("Temur Tawnyback",ability(("Temur Tawnyback",1))).
ability(("Temur Tawnyback",1),triggered).

card("Temur War Shaman").
legal("Temur War Shaman").
printed_size("Temur War Shaman",4,5).
mana_value("Temur War Shaman",6).
cost_symbol("Temur War Shaman",1,g).
cost_symbol("Temur War Shaman",2,g).
identity("Temur War Shaman",g).
printed("Temur War Shaman",type(creature)).
printed("Temur War Shaman",subtype(creature,"Human")).
printed("Temur War Shaman",subtype(creature,"Shaman")).
printed("Temur War Shaman",color(g)).
printed("Temur War Shaman",ability(("Temur War Shaman",1))).
ability(("Temur War Shaman",1),triggered).
printed("Temur War Shaman",ability(("Temur War Shaman",2))).
ability(("Temur War Shaman",2),triggered).
targeted(("Temur War Shaman",2)).

card("Ten Wizards Mountain").
printed("Ten Wizards Mountain",type(plane)).
printed("Ten Wizards Mountain",subtype(plane,"Shenmeng")).
printed("Ten Wizards Mountain",ability(("Ten Wizards Mountain",1))).
ability(("Ten Wizards Mountain",1),triggered).
targeted(("Ten Wizards Mountain",1)).
printed("Ten Wizards Mountain",ability(("Ten Wizards Mountain",2))).
ability(("Ten Wizards Mountain",2),triggered).
lasting(("Ten Wizards Mountain",2)).
continuous(("Ten Wizards Mountain",2),1,filter(battlefield(you),type(creature)),always).
change(("Ten Wizards Mountain",2),1,add(keyword("flying"))).

card("Tenacious Dead").
legal("Tenacious Dead").
printed_size("Tenacious Dead",1,1).
mana_value("Tenacious Dead",1).
cost_symbol("Tenacious Dead",1,b).
identity("Tenacious Dead",b).
printed("Tenacious Dead",type(creature)).
printed("Tenacious Dead",subtype(creature,"Skeleton")).
printed("Tenacious Dead",subtype(creature,"Warrior")).
printed("Tenacious Dead",color(b)).
printed("Tenacious Dead",ability(("Tenacious Dead",1))).
ability(("Tenacious Dead",1),triggered).

card("Tenacious Hunter").
legal("Tenacious Hunter").
printed_size("Tenacious Hunter",4,4).
mana_value("Tenacious Hunter",4).
cost_symbol("Tenacious Hunter",1,g).
cost_symbol("Tenacious Hunter",2,g).
identity("Tenacious Hunter",g).
printed("Tenacious Hunter",type(creature)).
printed("Tenacious Hunter",subtype(creature,"Crocodile")).
printed("Tenacious Hunter",color(g)).
printed("Tenacious Hunter",ability(("Tenacious Hunter",1))).
ability(("Tenacious Hunter",1),static).
unmodelled(("Tenacious Hunter",1),keyword("vigilance"),filter(self,anything)).
unmodelled(("Tenacious Hunter",1),keyword("deathtouch"),filter(self,anything)).

card("Tenacious Pup").
printed_size("Tenacious Pup",1,2).
mana_value("Tenacious Pup",1).
cost_symbol("Tenacious Pup",1,g).
identity("Tenacious Pup",g).
printed("Tenacious Pup",type(creature)).
printed("Tenacious Pup",subtype(creature,"Wolf")).
printed("Tenacious Pup",color(g)).
printed("Tenacious Pup",ability(("Tenacious Pup",1))).
ability(("Tenacious Pup",1),triggered).

card("Tenacious Tomeseeker").
legal("Tenacious Tomeseeker").
printed_size("Tenacious Tomeseeker",3,2).
mana_value("Tenacious Tomeseeker",3).
cost_symbol("Tenacious Tomeseeker",1,u).
identity("Tenacious Tomeseeker",u).
printed("Tenacious Tomeseeker",type(creature)).
printed("Tenacious Tomeseeker",subtype(creature,"Human")).
printed("Tenacious Tomeseeker",subtype(creature,"Knight")).
printed("Tenacious Tomeseeker",color(u)).
printed("Tenacious Tomeseeker",keyword("bargain")).
printed("Tenacious Tomeseeker",ability(("Tenacious Tomeseeker",1))).
ability(("Tenacious Tomeseeker",1),triggered).
targeted(("Tenacious Tomeseeker",1)).

card("Tenacious Underdog").
legal("Tenacious Underdog").
printed_size("Tenacious Underdog",3,2).
mana_value("Tenacious Underdog",2).
cost_symbol("Tenacious Underdog",1,b).
identity("Tenacious Underdog",b).
printed("Tenacious Underdog",type(creature)).
printed("Tenacious Underdog",subtype(creature,"Human")).
printed("Tenacious Underdog",subtype(creature,"Warrior")).
printed("Tenacious Underdog",color(b)).
printed("Tenacious Underdog",keyword("blitz")).
printed("Tenacious Underdog",ability(("Tenacious Underdog",1))).
ability(("Tenacious Underdog",1),static).

card("Tenacity").
legal("Tenacity").
mana_value("Tenacity",4).
cost_symbol("Tenacity",1,w).
identity("Tenacity",w).
printed("Tenacity",type(instant)).
printed("Tenacity",color(w)).
printed("Tenacity",ability(("Tenacity",1))).
ability(("Tenacity",1),spell).
lasting(("Tenacity",1)).
continuous(("Tenacity",1),1,filter(battlefield(you),type(creature)),always).
change(("Tenacity",1),1,boost(1,1)).
change(("Tenacity",1),1,add(keyword("lifelink"))).

card("Tend the Pests").
legal("Tend the Pests").
mana_value("Tend the Pests",2).
cost_symbol("Tend the Pests",1,b).
cost_symbol("Tend the Pests",2,g).
identity("Tend the Pests",b).
identity("Tend the Pests",g).
printed("Tend the Pests",type(instant)).
printed("Tend the Pests",color(b)).
printed("Tend the Pests",color(g)).
printed("Tend the Pests",ability(("Tend the Pests",1))).
ability(("Tend the Pests",1),spell).

card("Tend the Sprigs").
mana_value("Tend the Sprigs",3).
cost_symbol("Tend the Sprigs",1,g).
identity("Tend the Sprigs",g).
printed("Tend the Sprigs",type(sorcery)).
printed("Tend the Sprigs",color(g)).
printed("Tend the Sprigs",ability(("Tend the Sprigs",1))).
ability(("Tend the Sprigs",1),spell).

card("Tend to the Kiln").
mana_value("Tend to the Kiln",2).
cost_symbol("Tend to the Kiln",1,r).
identity("Tend to the Kiln",r).
printed("Tend to the Kiln",type(enchantment)).
printed("Tend to the Kiln",color(r)).
printed("Tend to the Kiln",ability(("Tend to the Kiln",1))).
ability(("Tend to the Kiln",1),triggered).
lasting(("Tend to the Kiln",1)).
unmodelled(("Tend to the Kiln",1),subtypes(creature),filter(elsewhere(everyone),either(both(non(subtype(creature,"Elemental")),type(instant)),both(non(subtype(creature,"Elemental")),type(sorcery))))).
unmodelled(("Tend to the Kiln",1),type(kindred),filter(elsewhere(everyone),either(both(non(subtype(creature,"Elemental")),type(instant)),both(non(subtype(creature,"Elemental")),type(sorcery))))).
printed("Tend to the Kiln",ability(("Tend to the Kiln",2))).
ability(("Tend to the Kiln",2),triggered).
lasting(("Tend to the Kiln",2)).
ability(("Tend to the Kiln",3),triggered).
continuous(("Tend to the Kiln",2),1,filter(target,anything),always).
change(("Tend to the Kiln",2),1,add(keyword("haste"))).
change(("Tend to the Kiln",2),1,add(ability(("Tend to the Kiln",3)))).

card("Tender Wildguide").
legal("Tender Wildguide").
printed_size("Tender Wildguide",2,2).
mana_value("Tender Wildguide",2).
cost_symbol("Tender Wildguide",1,g).
identity("Tender Wildguide",g).
printed("Tender Wildguide",type(creature)).
printed("Tender Wildguide",subtype(creature,"Possum")).
printed("Tender Wildguide",subtype(creature,"Druid")).
printed("Tender Wildguide",color(g)).
printed("Tender Wildguide",keyword("offspring")).
printed("Tender Wildguide",ability(("Tender Wildguide",1))).
ability(("Tender Wildguide",1),activated).
tap_cost(("Tender Wildguide",1)).
adds(("Tender Wildguide",1),mana(any_color,1)).
printed("Tender Wildguide",ability(("Tender Wildguide",2))).
ability(("Tender Wildguide",2),activated).
tap_cost(("Tender Wildguide",2)).

card("Tender Wildguide Token").
true_name("Tender Wildguide Token","Tender Wildguide").
token_card("Tender Wildguide Token").
printed_size("Tender Wildguide Token",1,1).
mana_value("Tender Wildguide Token",2).
cost_symbol("Tender Wildguide Token",1,g).
identity("Tender Wildguide Token",g).
printed("Tender Wildguide Token",type(creature)).
printed("Tender Wildguide Token",subtype(creature,"Possum")).
printed("Tender Wildguide Token",subtype(creature,"Druid")).
printed("Tender Wildguide Token",color(g)).
printed("Tender Wildguide Token",ability(("Tender Wildguide Token",1))).
ability(("Tender Wildguide Token",1),activated).
tap_cost(("Tender Wildguide Token",1)).
adds(("Tender Wildguide Token",1),mana(any_color,1)).
printed("Tender Wildguide Token",ability(("Tender Wildguide Token",2))).
ability(("Tender Wildguide Token",2),activated).
tap_cost(("Tender Wildguide Token",2)).

card("Tenderize").
mana_value("Tenderize",2).
cost_symbol("Tenderize",1,g).
identity("Tenderize",g).
printed("Tenderize",type(instant)).
printed("Tenderize",color(g)).
printed("Tenderize",ability(("Tenderize",1))).
ability(("Tenderize",1),spell).
targeted(("Tenderize",1)).

card("Tendershoot Dryad").
legal("Tendershoot Dryad").
printed_size("Tendershoot Dryad",2,2).
mana_value("Tendershoot Dryad",5).
cost_symbol("Tendershoot Dryad",1,g).
identity("Tendershoot Dryad",g).
printed("Tendershoot Dryad",type(creature)).
printed("Tendershoot Dryad",subtype(creature,"Dryad")).
printed("Tendershoot Dryad",color(g)).
printed("Tendershoot Dryad",keyword("ascend")).
printed("Tendershoot Dryad",ability(("Tendershoot Dryad",1))).
ability(("Tendershoot Dryad",1),triggered).
printed("Tendershoot Dryad",ability(("Tendershoot Dryad",2))).
ability(("Tendershoot Dryad",2),static).
continuous(("Tendershoot Dryad",2),1,filter(battlefield(you),subtype(creature,"Saproling")),at_least(stat(you,"citys_blessing"),1)).
change(("Tendershoot Dryad",2),1,boost(2,2)).

card("Tendo Ice Bridge").
legal("Tendo Ice Bridge").
printed("Tendo Ice Bridge",type(land)).
printed("Tendo Ice Bridge",ability(("Tendo Ice Bridge",1))).
ability(("Tendo Ice Bridge",1),static).
printed("Tendo Ice Bridge",ability(("Tendo Ice Bridge",2))).
ability(("Tendo Ice Bridge",2),activated).
tap_cost(("Tendo Ice Bridge",2)).
adds(("Tendo Ice Bridge",2),mana(c,1)).
printed("Tendo Ice Bridge",ability(("Tendo Ice Bridge",3))).
ability(("Tendo Ice Bridge",3),activated).
tap_cost(("Tendo Ice Bridge",3)).
adds(("Tendo Ice Bridge",3),mana(any_color,1)).

card("Tendril of the Mycotyrant").
legal("Tendril of the Mycotyrant").
printed_size("Tendril of the Mycotyrant",2,2).
mana_value("Tendril of the Mycotyrant",2).
cost_symbol("Tendril of the Mycotyrant",1,g).
identity("Tendril of the Mycotyrant",g).
printed("Tendril of the Mycotyrant",type(creature)).
printed("Tendril of the Mycotyrant",subtype(creature,"Fungus")).
printed("Tendril of the Mycotyrant",subtype(creature,"Wizard")).
printed("Tendril of the Mycotyrant",color(g)).
printed("Tendril of the Mycotyrant",ability(("Tendril of the Mycotyrant",1))).
ability(("Tendril of the Mycotyrant",1),activated).
targeted(("Tendril of the Mycotyrant",1)).
lasting(("Tendril of the Mycotyrant",1)).
continuous(("Tendril of the Mycotyrant",1),1,filter(target,anything),always).
change(("Tendril of the Mycotyrant",1),1,add(subtype(creature,"Fungus"))).
change(("Tendril of the Mycotyrant",1),1,add(type(creature))).
change(("Tendril of the Mycotyrant",1),1,set_size(0,0)).
change(("Tendril of the Mycotyrant",1),1,add(keyword("haste"))).

card("Tendrils of Agony").
legal("Tendrils of Agony").
mana_value("Tendrils of Agony",4).
cost_symbol("Tendrils of Agony",1,b).
cost_symbol("Tendrils of Agony",2,b).
identity("Tendrils of Agony",b).
printed("Tendrils of Agony",type(sorcery)).
printed("Tendrils of Agony",color(b)).
printed("Tendrils of Agony",keyword("storm")).
printed("Tendrils of Agony",ability(("Tendrils of Agony",1))).
ability(("Tendrils of Agony",1),spell).
targeted(("Tendrils of Agony",1)).

card("Tendrils of Corruption").
legal("Tendrils of Corruption").
mana_value("Tendrils of Corruption",4).
cost_symbol("Tendrils of Corruption",1,b).
identity("Tendrils of Corruption",b).
printed("Tendrils of Corruption",type(instant)).
printed("Tendrils of Corruption",color(b)).
printed("Tendrils of Corruption",ability(("Tendrils of Corruption",1))).
ability(("Tendrils of Corruption",1),spell).
targeted(("Tendrils of Corruption",1)).

card("Tendrils of Despair").
legal("Tendrils of Despair").
mana_value("Tendrils of Despair",1).
cost_symbol("Tendrils of Despair",1,b).
identity("Tendrils of Despair",b).
printed("Tendrils of Despair",type(sorcery)).
printed("Tendrils of Despair",color(b)).
printed("Tendrils of Despair",ability(("Tendrils of Despair",1))).
ability(("Tendrils of Despair",1),spell).
targeted(("Tendrils of Despair",1)).

card("Teneb, the Harvester").
legal("Teneb, the Harvester").
printed_size("Teneb, the Harvester",6,6).
mana_value("Teneb, the Harvester",6).
cost_symbol("Teneb, the Harvester",1,w).
cost_symbol("Teneb, the Harvester",2,b).
cost_symbol("Teneb, the Harvester",3,g).
identity("Teneb, the Harvester",w).
identity("Teneb, the Harvester",b).
identity("Teneb, the Harvester",g).
printed("Teneb, the Harvester",supertype(legendary)).
printed("Teneb, the Harvester",type(creature)).
printed("Teneb, the Harvester",subtype(creature,"Dragon")).
printed("Teneb, the Harvester",color(w)).
printed("Teneb, the Harvester",color(b)).
printed("Teneb, the Harvester",color(g)).
printed("Teneb, the Harvester",keyword("flying")).
printed("Teneb, the Harvester",ability(("Teneb, the Harvester",1))).
ability(("Teneb, the Harvester",1),triggered).
targeted(("Teneb, the Harvester",1)).

card("Tenement Crasher").
legal("Tenement Crasher").
printed_size("Tenement Crasher",5,4).
mana_value("Tenement Crasher",6).
cost_symbol("Tenement Crasher",1,r).
identity("Tenement Crasher",r).
printed("Tenement Crasher",type(creature)).
printed("Tenement Crasher",subtype(creature,"Beast")).
printed("Tenement Crasher",color(r)).
printed("Tenement Crasher",keyword("haste")).

card("Tentacle").
token_card("Tentacle").
printed_size("Tentacle",1,1).
identity("Tentacle",u).
printed("Tentacle",type(creature)).
printed("Tentacle",subtype(creature,"Tentacle")).
printed("Tentacle",color(u)).

card("Tentative Connection").
legal("Tentative Connection").
mana_value("Tentative Connection",4).
cost_symbol("Tentative Connection",1,r).
identity("Tentative Connection",r).
printed("Tentative Connection",type(sorcery)).
printed("Tentative Connection",color(r)).
printed("Tentative Connection",ability(("Tentative Connection",1))).
ability(("Tentative Connection",1),spell).
targeted(("Tentative Connection",1)).
lasting(("Tentative Connection",1)).
unmodelled(("Tentative Connection",1),control,filter(target,anything)).
unmodelled(("Tentative Connection",1),keyword("haste"),filter(target,anything)).

card("Tenth District Guard").
legal("Tenth District Guard").
printed_size("Tenth District Guard",2,2).
mana_value("Tenth District Guard",2).
cost_symbol("Tenth District Guard",1,w).
identity("Tenth District Guard",w).
printed("Tenth District Guard",type(creature)).
printed("Tenth District Guard",subtype(creature,"Human")).
printed("Tenth District Guard",subtype(creature,"Soldier")).
printed("Tenth District Guard",color(w)).
printed("Tenth District Guard",ability(("Tenth District Guard",1))).
ability(("Tenth District Guard",1),triggered).
targeted(("Tenth District Guard",1)).
lasting(("Tenth District Guard",1)).
continuous(("Tenth District Guard",1),1,filter(target,anything),always).
change(("Tenth District Guard",1),1,boost(0,1)).

card("Tenth District Hero").
legal("Tenth District Hero").
printed_size("Tenth District Hero",2,3).
mana_value("Tenth District Hero",2).
cost_symbol("Tenth District Hero",1,w).
identity("Tenth District Hero",w).
printed("Tenth District Hero",type(creature)).
printed("Tenth District Hero",subtype(creature,"Human")).
printed("Tenth District Hero",color(w)).
printed("Tenth District Hero",ability(("Tenth District Hero",1))).
ability(("Tenth District Hero",1),activated).
lasting(("Tenth District Hero",1)).
on_source(("Tenth District Hero",1)).
continuous(("Tenth District Hero",1),1,filter(target,anything),always).
change(("Tenth District Hero",1),1,clear(subtypes(creature))).
change(("Tenth District Hero",1),1,add(subtype(creature,"Human"))).
change(("Tenth District Hero",1),1,add(subtype(creature,"Detective"))).
change(("Tenth District Hero",1),1,set_size(4,4)).
change(("Tenth District Hero",1),1,add(keyword("vigilance"))).
printed("Tenth District Hero",ability(("Tenth District Hero",2))).
ability(("Tenth District Hero",2),activated).
lasting(("Tenth District Hero",2)).
ability(("Tenth District Hero",3),static).
continuous(("Tenth District Hero",2),1,filter(target,anything),always).
change(("Tenth District Hero",2),1,clear(types)).
change(("Tenth District Hero",2),1,add(supertype(legendary))).
change(("Tenth District Hero",2),1,add(type(creature))).
change(("Tenth District Hero",2),1,set_size(5,5)).
change(("Tenth District Hero",2),1,add(ability(("Tenth District Hero",3)))).
unmodelled(("Tenth District Hero",2),name,filter(target,anything)).
unmodelled(("Tenth District Hero",2),keyword("indestructible"),filter(battlefield(everyone),type(creature))).

card("Tenth District Legionnaire").
legal("Tenth District Legionnaire").
printed_size("Tenth District Legionnaire",2,2).
mana_value("Tenth District Legionnaire",2).
cost_symbol("Tenth District Legionnaire",1,r).
cost_symbol("Tenth District Legionnaire",2,w).
identity("Tenth District Legionnaire",w).
identity("Tenth District Legionnaire",r).
printed("Tenth District Legionnaire",type(creature)).
printed("Tenth District Legionnaire",subtype(creature,"Human")).
printed("Tenth District Legionnaire",subtype(creature,"Soldier")).
printed("Tenth District Legionnaire",color(w)).
printed("Tenth District Legionnaire",color(r)).
printed("Tenth District Legionnaire",keyword("haste")).
printed("Tenth District Legionnaire",ability(("Tenth District Legionnaire",1))).
ability(("Tenth District Legionnaire",1),triggered).

card("Tenth District Veteran").
legal("Tenth District Veteran").
printed_size("Tenth District Veteran",2,3).
mana_value("Tenth District Veteran",3).
cost_symbol("Tenth District Veteran",1,w).
identity("Tenth District Veteran",w).
printed("Tenth District Veteran",type(creature)).
printed("Tenth District Veteran",subtype(creature,"Human")).
printed("Tenth District Veteran",subtype(creature,"Soldier")).
printed("Tenth District Veteran",color(w)).
printed("Tenth District Veteran",keyword("vigilance")).
printed("Tenth District Veteran",ability(("Tenth District Veteran",1))).
ability(("Tenth District Veteran",1),triggered).
targeted(("Tenth District Veteran",1)).

card("Tenuous Truce").
legal("Tenuous Truce").
mana_value("Tenuous Truce",2).
cost_symbol("Tenuous Truce",1,w).
identity("Tenuous Truce",w).
printed("Tenuous Truce",type(enchantment)).
printed("Tenuous Truce",subtype(enchantment,"Aura")).
printed("Tenuous Truce",color(w)).
printed("Tenuous Truce",keyword("enchant")).
printed("Tenuous Truce",ability(("Tenuous Truce",1))).
ability(("Tenuous Truce",1),static).
printed("Tenuous Truce",ability(("Tenuous Truce",2))).
ability(("Tenuous Truce",2),triggered).
printed("Tenuous Truce",ability(("Tenuous Truce",3))).
ability(("Tenuous Truce",3),triggered).

card("Tenured Concocter").
printed_size("Tenured Concocter",4,5).
mana_value("Tenured Concocter",5).
cost_symbol("Tenured Concocter",1,g).
identity("Tenured Concocter",g).
printed("Tenured Concocter",type(creature)).
printed("Tenured Concocter",subtype(creature,"Troll")).
printed("Tenured Concocter",subtype(creature,"Druid")).
printed("Tenured Concocter",color(g)).
printed("Tenured Concocter",keyword("vigilance")).
printed("Tenured Concocter",ability(("Tenured Concocter",1))).
ability(("Tenured Concocter",1),triggered).
printed("Tenured Concocter",ability(("Tenured Concocter",2))).
ability(("Tenured Concocter",2),static).
continuous(("Tenured Concocter",2),1,filter(self,anything),at_least(stat(you,"life_gained"),1)).
change(("Tenured Concocter",2),1,boost(2,0)).

card("Tenured Inkcaster").
legal("Tenured Inkcaster").
printed_size("Tenured Inkcaster",2,2).
mana_value("Tenured Inkcaster",5).
cost_symbol("Tenured Inkcaster",1,b).
identity("Tenured Inkcaster",b).
printed("Tenured Inkcaster",type(creature)).
printed("Tenured Inkcaster",subtype(creature,"Vampire")).
printed("Tenured Inkcaster",subtype(creature,"Warlock")).
printed("Tenured Inkcaster",color(b)).
printed("Tenured Inkcaster",ability(("Tenured Inkcaster",1))).
ability(("Tenured Inkcaster",1),triggered).
targeted(("Tenured Inkcaster",1)).
printed("Tenured Inkcaster",ability(("Tenured Inkcaster",2))).
ability(("Tenured Inkcaster",2),triggered).

card("Tenured Oilcaster").
legal("Tenured Oilcaster").
printed_size("Tenured Oilcaster",2,4).
mana_value("Tenured Oilcaster",4).
cost_symbol("Tenured Oilcaster",1,b).
identity("Tenured Oilcaster",b).
printed("Tenured Oilcaster",type(creature)).
printed("Tenured Oilcaster",subtype(creature,"Phyrexian")).
printed("Tenured Oilcaster",subtype(creature,"Wizard")).
printed("Tenured Oilcaster",color(b)).
printed("Tenured Oilcaster",keyword("menace")).
printed("Tenured Oilcaster",ability(("Tenured Oilcaster",1))).
ability(("Tenured Oilcaster",1),static).
unmodelled(("Tenured Oilcaster",1),size,filter(self,anything)).
printed("Tenured Oilcaster",ability(("Tenured Oilcaster",2))).
ability(("Tenured Oilcaster",2),triggered).

card("Tenza, Godo's Maul").
legal("Tenza, Godo's Maul").
mana_value("Tenza, Godo's Maul",3).
printed("Tenza, Godo's Maul",supertype(legendary)).
printed("Tenza, Godo's Maul",type(artifact)).
printed("Tenza, Godo's Maul",subtype(artifact,"Equipment")).
printed("Tenza, Godo's Maul",keyword("equip")).
printed("Tenza, Godo's Maul",ability(("Tenza, Godo's Maul",1))).
ability(("Tenza, Godo's Maul",1),static).
continuous(("Tenza, Godo's Maul",1),1,filter(attached,anything),always).
change(("Tenza, Godo's Maul",1),1,boost(1,1)).
continuous(("Tenza, Godo's Maul",1),2,filter(attached,anything),exists(filter(attached,supertype(legendary)))).
change(("Tenza, Godo's Maul",1),2,boost(2,2)).
continuous(("Tenza, Godo's Maul",1),3,filter(attached,anything),exists(filter(attached,color(r)))).
change(("Tenza, Godo's Maul",1),3,add(keyword("trample"))).
printed("Tenza, Godo's Maul",ability(("Tenza, Godo's Maul",2))).
ability(("Tenza, Godo's Maul",2),activated).
targeted(("Tenza, Godo's Maul",2)).

card("Teo, Spirited Glider").
printed_size("Teo, Spirited Glider",1,4).
mana_value("Teo, Spirited Glider",4).
cost_symbol("Teo, Spirited Glider",1,u).
identity("Teo, Spirited Glider",u).
printed("Teo, Spirited Glider",supertype(legendary)).
printed("Teo, Spirited Glider",type(creature)).
printed("Teo, Spirited Glider",subtype(creature,"Human")).
printed("Teo, Spirited Glider",subtype(creature,"Pilot")).
printed("Teo, Spirited Glider",subtype(creature,"Ally")).
printed("Teo, Spirited Glider",color(u)).
printed("Teo, Spirited Glider",keyword("flying")).
printed("Teo, Spirited Glider",ability(("Teo, Spirited Glider",1))).
ability(("Teo, Spirited Glider",1),triggered).

card("Tephraderm").
legal("Tephraderm").
printed_size("Tephraderm",4,5).
mana_value("Tephraderm",5).
cost_symbol("Tephraderm",1,r).
identity("Tephraderm",r).
printed("Tephraderm",type(creature)).
printed("Tephraderm",subtype(creature,"Beast")).
printed("Tephraderm",color(r)).
printed("Tephraderm",ability(("Tephraderm",1))).
ability(("Tephraderm",1),triggered).
printed("Tephraderm",ability(("Tephraderm",2))).
ability(("Tephraderm",2),triggered).

card("Terashi's Cry").
legal("Terashi's Cry").
mana_value("Terashi's Cry",4).
cost_symbol("Terashi's Cry",1,w).
identity("Terashi's Cry",w).
printed("Terashi's Cry",type(sorcery)).
printed("Terashi's Cry",subtype(instant,"Arcane")).
printed("Terashi's Cry",color(w)).
printed("Terashi's Cry",ability(("Terashi's Cry",1))).
ability(("Terashi's Cry",1),spell).
targeted(("Terashi's Cry",1)).

card("Terashi's Grasp").
legal("Terashi's Grasp").
mana_value("Terashi's Grasp",3).
cost_symbol("Terashi's Grasp",1,w).
identity("Terashi's Grasp",w).
printed("Terashi's Grasp",type(sorcery)).
printed("Terashi's Grasp",subtype(instant,"Arcane")).
printed("Terashi's Grasp",color(w)).
printed("Terashi's Grasp",ability(("Terashi's Grasp",1))).
ability(("Terashi's Grasp",1),spell).
targeted(("Terashi's Grasp",1)).

card("Terashi's Verdict").
legal("Terashi's Verdict").
mana_value("Terashi's Verdict",2).
cost_symbol("Terashi's Verdict",1,w).
identity("Terashi's Verdict",w).
printed("Terashi's Verdict",type(instant)).
printed("Terashi's Verdict",subtype(instant,"Arcane")).
printed("Terashi's Verdict",color(w)).
printed("Terashi's Verdict",ability(("Terashi's Verdict",1))).
ability(("Terashi's Verdict",1),spell).
targeted(("Terashi's Verdict",1)).

card("Terastodon").
legal("Terastodon").
printed_size("Terastodon",9,9).
mana_value("Terastodon",8).
cost_symbol("Terastodon",1,g).
cost_symbol("Terastodon",2,g).
identity("Terastodon",g).
printed("Terastodon",type(creature)).
printed("Terastodon",subtype(creature,"Elephant")).
printed("Terastodon",color(g)).
printed("Terastodon",ability(("Terastodon",1))).
ability(("Terastodon",1),triggered).
targeted(("Terastodon",1)).

card("Teremko Griffin").
legal("Teremko Griffin").
printed_size("Teremko Griffin",2,2).
mana_value("Teremko Griffin",4).
cost_symbol("Teremko Griffin",1,w).
identity("Teremko Griffin",w).
printed("Teremko Griffin",type(creature)).
printed("Teremko Griffin",subtype(creature,"Griffin")).
printed("Teremko Griffin",color(w)).
printed("Teremko Griffin",keyword("flying")).
printed("Teremko Griffin",keyword("banding")).

card("Tergrid, God of Fright").
legal("Tergrid, God of Fright").
printed_size("Tergrid, God of Fright",4,5).
mana_value("Tergrid, God of Fright",5).
cost_symbol("Tergrid, God of Fright",1,b).
cost_symbol("Tergrid, God of Fright",2,b).
identity("Tergrid, God of Fright",b).
printed("Tergrid, God of Fright",supertype(legendary)).
printed("Tergrid, God of Fright",type(creature)).
printed("Tergrid, God of Fright",subtype(creature,"God")).
printed("Tergrid, God of Fright",color(b)).
printed("Tergrid, God of Fright",keyword("menace")).
printed("Tergrid, God of Fright",ability(("Tergrid, God of Fright",1))).
ability(("Tergrid, God of Fright",1),triggered).
face_of("Tergrid, God of Fright","Tergrid, God of Fright // Tergrid's Lantern",1).

card("Tergrid's Lantern").
legal("Tergrid's Lantern").
mana_value("Tergrid's Lantern",4).
cost_symbol("Tergrid's Lantern",1,b).
identity("Tergrid's Lantern",b).
printed("Tergrid's Lantern",supertype(legendary)).
printed("Tergrid's Lantern",type(artifact)).
printed("Tergrid's Lantern",color(b)).
printed("Tergrid's Lantern",ability(("Tergrid's Lantern",1))).
ability(("Tergrid's Lantern",1),activated).
tap_cost(("Tergrid's Lantern",1)).
targeted(("Tergrid's Lantern",1)).
printed("Tergrid's Lantern",ability(("Tergrid's Lantern",2))).
ability(("Tergrid's Lantern",2),activated).
face_of("Tergrid's Lantern","Tergrid, God of Fright // Tergrid's Lantern",2).

card("Tergrid's Shadow").
legal("Tergrid's Shadow").
mana_value("Tergrid's Shadow",5).
cost_symbol("Tergrid's Shadow",1,b).
cost_symbol("Tergrid's Shadow",2,b).
identity("Tergrid's Shadow",b).
printed("Tergrid's Shadow",type(instant)).
printed("Tergrid's Shadow",color(b)).
printed("Tergrid's Shadow",keyword("foretell")).
printed("Tergrid's Shadow",ability(("Tergrid's Shadow",1))).
ability(("Tergrid's Shadow",1),spell).

card("Terisian Mindbreaker").
legal("Terisian Mindbreaker").
printed_size("Terisian Mindbreaker",6,4).
mana_value("Terisian Mindbreaker",7).
identity("Terisian Mindbreaker",u).
printed("Terisian Mindbreaker",type(artifact)).
printed("Terisian Mindbreaker",type(creature)).
printed("Terisian Mindbreaker",subtype(creature,"Juggernaut")).
printed("Terisian Mindbreaker",keyword("unearth")).
printed("Terisian Mindbreaker",ability(("Terisian Mindbreaker",1))).
ability(("Terisian Mindbreaker",1),triggered).

card("Terisiare's Devastation").
legal("Terisiare's Devastation").
mana_value("Terisiare's Devastation",4).
cost_symbol("Terisiare's Devastation",1,b).
cost_symbol("Terisiare's Devastation",2,b).
identity("Terisiare's Devastation",b).
printed("Terisiare's Devastation",type(sorcery)).
printed("Terisiare's Devastation",color(b)).
printed("Terisiare's Devastation",ability(("Terisiare's Devastation",1))).
ability(("Terisiare's Devastation",1),spell).
lasting(("Terisiare's Devastation",1)).
unmodelled(("Terisiare's Devastation",1),size,filter(battlefield(everyone),anything)).

card("Termagant Swarm").
legal("Termagant Swarm").
printed_size("Termagant Swarm",0,0).
mana_value("Termagant Swarm",1).
cost_symbol("Termagant Swarm",1,g).
identity("Termagant Swarm",g).
printed("Termagant Swarm",type(creature)).
printed("Termagant Swarm",subtype(creature,"Tyranid")).
printed("Termagant Swarm",color(g)).
printed("Termagant Swarm",keyword("ravenous")).
printed("Termagant Swarm",ability(("Termagant Swarm",1))).
ability(("Termagant Swarm",1),triggered).

card("Terminal Agony").
legal("Terminal Agony").
mana_value("Terminal Agony",4).
cost_symbol("Terminal Agony",1,b).
cost_symbol("Terminal Agony",2,r).
identity("Terminal Agony",b).
identity("Terminal Agony",r).
printed("Terminal Agony",type(sorcery)).
printed("Terminal Agony",color(b)).
printed("Terminal Agony",color(r)).
printed("Terminal Agony",keyword("madness")).
printed("Terminal Agony",ability(("Terminal Agony",1))).
ability(("Terminal Agony",1),spell).
targeted(("Terminal Agony",1)).

card("Terminal Moraine").
legal("Terminal Moraine").
printed("Terminal Moraine",type(land)).
printed("Terminal Moraine",ability(("Terminal Moraine",1))).
ability(("Terminal Moraine",1),activated).
tap_cost(("Terminal Moraine",1)).
adds(("Terminal Moraine",1),mana(c,1)).
printed("Terminal Moraine",ability(("Terminal Moraine",2))).
ability(("Terminal Moraine",2),activated).
tap_cost(("Terminal Moraine",2)).

card("Terminal Velocity").
legal("Terminal Velocity").
mana_value("Terminal Velocity",6).
cost_symbol("Terminal Velocity",1,r).
cost_symbol("Terminal Velocity",2,r).
identity("Terminal Velocity",r).
printed("Terminal Velocity",type(sorcery)).
printed("Terminal Velocity",color(r)).
printed("Terminal Velocity",ability(("Terminal Velocity",1))).
ability(("Terminal Velocity",1),spell).
lasting(("Terminal Velocity",1)).
ability(("Terminal Velocity",2),triggered).
ability(("Terminal Velocity",3),static).
continuous(("Terminal Velocity",1),1,filter(target,anything),always).
change(("Terminal Velocity",1),1,add(keyword("haste"))).
change(("Terminal Velocity",1),1,add(ability(("Terminal Velocity",2)))).
change(("Terminal Velocity",1),1,add(ability(("Terminal Velocity",3)))).

card("Terminate").
legal("Terminate").
mana_value("Terminate",2).
cost_symbol("Terminate",1,b).
cost_symbol("Terminate",2,r).
identity("Terminate",b).
identity("Terminate",r).
printed("Terminate",type(instant)).
printed("Terminate",color(b)).
printed("Terminate",color(r)).
printed("Terminate",ability(("Terminate",1))).
ability(("Terminate",1),spell).
targeted(("Terminate",1)).

card("Termination Facilitator").
printed_size("Termination Facilitator",1,3).
mana_value("Termination Facilitator",2).
cost_symbol("Termination Facilitator",1,b).
identity("Termination Facilitator",b).
printed("Termination Facilitator",type(creature)).
printed("Termination Facilitator",subtype(creature,"Human")).
printed("Termination Facilitator",subtype(creature,"Assassin")).
printed("Termination Facilitator",color(b)).
printed("Termination Facilitator",ability(("Termination Facilitator",1))).
ability(("Termination Facilitator",1),activated).
tap_cost(("Termination Facilitator",1)).
targeted(("Termination Facilitator",1)).
printed("Termination Facilitator",ability(("Termination Facilitator",2))).
ability(("Termination Facilitator",2),triggered).

card("Terminus").
legal("Terminus").
mana_value("Terminus",6).
cost_symbol("Terminus",1,w).
cost_symbol("Terminus",2,w).
identity("Terminus",w).
printed("Terminus",type(sorcery)).
printed("Terminus",color(w)).
printed("Terminus",keyword("miracle")).
printed("Terminus",ability(("Terminus",1))).
ability(("Terminus",1),spell).

card("Teroh's Faithful").
legal("Teroh's Faithful").
printed_size("Teroh's Faithful",1,4).
mana_value("Teroh's Faithful",4).
cost_symbol("Teroh's Faithful",1,w).
identity("Teroh's Faithful",w).
printed("Teroh's Faithful",type(creature)).
printed("Teroh's Faithful",subtype(creature,"Human")).
printed("Teroh's Faithful",subtype(creature,"Cleric")).
printed("Teroh's Faithful",color(w)).
printed("Teroh's Faithful",ability(("Teroh's Faithful",1))).
ability(("Teroh's Faithful",1),triggered).

card("Teroh's Vanguard").
legal("Teroh's Vanguard").
printed_size("Teroh's Vanguard",2,3).
mana_value("Teroh's Vanguard",4).
cost_symbol("Teroh's Vanguard",1,w).
identity("Teroh's Vanguard",w).
printed("Teroh's Vanguard",type(creature)).
printed("Teroh's Vanguard",subtype(creature,"Human")).
printed("Teroh's Vanguard",subtype(creature,"Nomad")).
printed("Teroh's Vanguard",color(w)).
printed("Teroh's Vanguard",keyword("flash")).
printed("Teroh's Vanguard",ability(("Teroh's Vanguard",1))).
ability(("Teroh's Vanguard",1),static).
ability(("Teroh's Vanguard",2),triggered).
lasting(("Teroh's Vanguard",2)).
continuous(("Teroh's Vanguard",2),1,filter(battlefield(you),type(creature)),always).
change(("Teroh's Vanguard",2),1,add(keyword("protection from black"))).
continuous(("Teroh's Vanguard",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Teroh's Vanguard",1),1,add(ability(("Teroh's Vanguard",2)))).

card("Terra Eternal").
legal("Terra Eternal").
mana_value("Terra Eternal",3).
cost_symbol("Terra Eternal",1,w).
identity("Terra Eternal",w).
printed("Terra Eternal",type(enchantment)).
printed("Terra Eternal",color(w)).
printed("Terra Eternal",ability(("Terra Eternal",1))).
ability(("Terra Eternal",1),static).
continuous(("Terra Eternal",1),1,filter(battlefield(everyone),type(land)),always).
change(("Terra Eternal",1),1,add(keyword("indestructible"))).

card("Terra, Herald of Hope").
legal("Terra, Herald of Hope").
printed_size("Terra, Herald of Hope",3,3).
mana_value("Terra, Herald of Hope",3).
cost_symbol("Terra, Herald of Hope",1,r).
cost_symbol("Terra, Herald of Hope",2,w).
cost_symbol("Terra, Herald of Hope",3,b).
identity("Terra, Herald of Hope",w).
identity("Terra, Herald of Hope",b).
identity("Terra, Herald of Hope",r).
printed("Terra, Herald of Hope",supertype(legendary)).
printed("Terra, Herald of Hope",type(creature)).
printed("Terra, Herald of Hope",subtype(creature,"Human")).
printed("Terra, Herald of Hope",subtype(creature,"Wizard")).
printed("Terra, Herald of Hope",subtype(creature,"Warrior")).
printed("Terra, Herald of Hope",color(w)).
printed("Terra, Herald of Hope",color(b)).
printed("Terra, Herald of Hope",color(r)).
printed("Terra, Herald of Hope",ability(("Terra, Herald of Hope",1))).
ability(("Terra, Herald of Hope",1),triggered).
lasting(("Terra, Herald of Hope",1)).
on_source(("Terra, Herald of Hope",1)).
continuous(("Terra, Herald of Hope",1),1,filter(target,anything),always).
change(("Terra, Herald of Hope",1),1,add(keyword("flying"))).
printed("Terra, Herald of Hope",ability(("Terra, Herald of Hope",2))).
ability(("Terra, Herald of Hope",2),triggered).

card("Terra, Magical Adept").
legal("Terra, Magical Adept").
printed_size("Terra, Magical Adept",4,2).
mana_value("Terra, Magical Adept",3).
cost_symbol("Terra, Magical Adept",1,r).
cost_symbol("Terra, Magical Adept",2,g).
identity("Terra, Magical Adept",w).
identity("Terra, Magical Adept",u).
identity("Terra, Magical Adept",b).
identity("Terra, Magical Adept",r).
identity("Terra, Magical Adept",g).
printed("Terra, Magical Adept",supertype(legendary)).
printed("Terra, Magical Adept",type(creature)).
printed("Terra, Magical Adept",subtype(creature,"Human")).
printed("Terra, Magical Adept",subtype(creature,"Wizard")).
printed("Terra, Magical Adept",subtype(creature,"Warrior")).
printed("Terra, Magical Adept",color(r)).
printed("Terra, Magical Adept",color(g)).
printed("Terra, Magical Adept",ability(("Terra, Magical Adept",1))).
ability(("Terra, Magical Adept",1),triggered).
printed("Terra, Magical Adept",ability(("Terra, Magical Adept",2))).
ability(("Terra, Magical Adept",2),activated).
tap_cost(("Terra, Magical Adept",2)).
face_of("Terra, Magical Adept","Terra, Magical Adept // Esper Terra",1).

card("Terra Ravager").
legal("Terra Ravager").
printed_size("Terra Ravager",0,4).
mana_value("Terra Ravager",4).
cost_symbol("Terra Ravager",1,r).
cost_symbol("Terra Ravager",2,r).
identity("Terra Ravager",r).
printed("Terra Ravager",type(creature)).
printed("Terra Ravager",subtype(creature,"Elemental")).
printed("Terra Ravager",subtype(creature,"Beast")).
printed("Terra Ravager",color(r)).
printed("Terra Ravager",ability(("Terra Ravager",1))).
ability(("Terra Ravager",1),triggered).
lasting(("Terra Ravager",1)).
unmodelled(("Terra Ravager",1),size,filter(target,anything)).

card("Terra Stomper").
legal("Terra Stomper").
printed_size("Terra Stomper",8,8).
mana_value("Terra Stomper",6).
cost_symbol("Terra Stomper",1,g).
cost_symbol("Terra Stomper",2,g).
cost_symbol("Terra Stomper",3,g).
identity("Terra Stomper",g).
printed("Terra Stomper",type(creature)).
printed("Terra Stomper",subtype(creature,"Beast")).
printed("Terra Stomper",color(g)).
printed("Terra Stomper",keyword("trample")).
printed("Terra Stomper",ability(("Terra Stomper",1))).
ability(("Terra Stomper",1),static).

card("Terraformer").
legal("Terraformer").
printed_size("Terraformer",2,2).
mana_value("Terraformer",3).
cost_symbol("Terraformer",1,u).
identity("Terraformer",u).
printed("Terraformer",type(creature)).
printed("Terraformer",subtype(creature,"Human")).
printed("Terraformer",subtype(creature,"Wizard")).
printed("Terraformer",color(u)).
printed("Terraformer",ability(("Terraformer",1))).
ability(("Terraformer",1),activated).
lasting(("Terraformer",1)).
choice("Terraformer",type,basic_land_types).
continuous(("Terraformer",1),1,filter(battlefield(you),type(land)),always).
change(("Terraformer",1),1,clear(subtypes(land))).
change(("Terraformer",1),1,add_chosen(type,subtypes(land))).

card("Terrain Elemental").
legal("Terrain Elemental").
printed_size("Terrain Elemental",3,2).
mana_value("Terrain Elemental",2).
cost_symbol("Terrain Elemental",1,g).
identity("Terrain Elemental",g).
printed("Terrain Elemental",type(creature)).
printed("Terrain Elemental",subtype(creature,"Elemental")).
printed("Terrain Elemental",color(g)).

card("Terrain Generator").
legal("Terrain Generator").
printed("Terrain Generator",type(land)).
printed("Terrain Generator",ability(("Terrain Generator",1))).
ability(("Terrain Generator",1),activated).
tap_cost(("Terrain Generator",1)).
adds(("Terrain Generator",1),mana(c,1)).
printed("Terrain Generator",ability(("Terrain Generator",2))).
ability(("Terrain Generator",2),activated).
tap_cost(("Terrain Generator",2)).

card("Terramorph").
legal("Terramorph").
mana_value("Terramorph",4).
cost_symbol("Terramorph",1,g).
identity("Terramorph",g).
printed("Terramorph",type(sorcery)).
printed("Terramorph",color(g)).
printed("Terramorph",keyword("rebound")).
printed("Terramorph",ability(("Terramorph",1))).
ability(("Terramorph",1),spell).

card("Terramorphic Expanse").
legal("Terramorphic Expanse").
printed("Terramorphic Expanse",type(land)).
printed("Terramorphic Expanse",ability(("Terramorphic Expanse",1))).
ability(("Terramorphic Expanse",1),activated).
tap_cost(("Terramorphic Expanse",1)).

card("Terrapact Intimidator").
legal("Terrapact Intimidator").
printed_size("Terrapact Intimidator",2,1).
mana_value("Terrapact Intimidator",2).
cost_symbol("Terrapact Intimidator",1,r).
identity("Terrapact Intimidator",r).
printed("Terrapact Intimidator",type(creature)).
printed("Terrapact Intimidator",subtype(creature,"Kavu")).
printed("Terrapact Intimidator",subtype(creature,"Scout")).
printed("Terrapact Intimidator",color(r)).
printed("Terrapact Intimidator",ability(("Terrapact Intimidator",1))).
ability(("Terrapact Intimidator",1),triggered).
targeted(("Terrapact Intimidator",1)).

card("Terrarion").
legal("Terrarion").
mana_value("Terrarion",1).
printed("Terrarion",type(artifact)).
printed("Terrarion",ability(("Terrarion",1))).
ability(("Terrarion",1),static).
printed("Terrarion",ability(("Terrarion",2))).
ability(("Terrarion",2),activated).
tap_cost(("Terrarion",2)).
adds(("Terrarion",2),combination(any_color,2)).
sacrifices_source(("Terrarion",2)).
printed("Terrarion",ability(("Terrarion",3))).
ability(("Terrarion",3),triggered).

card("Terrasymbiosis").
legal("Terrasymbiosis").
mana_value("Terrasymbiosis",3).
cost_symbol("Terrasymbiosis",1,g).
identity("Terrasymbiosis",g).
printed("Terrasymbiosis",type(enchantment)).
printed("Terrasymbiosis",color(g)).
printed("Terrasymbiosis",ability(("Terrasymbiosis",1))).
ability(("Terrasymbiosis",1),triggered).

card("Terravore").
legal("Terravore").
printed_size("Terravore",0,0).
mana_value("Terravore",3).
cost_symbol("Terravore",1,g).
cost_symbol("Terravore",2,g).
identity("Terravore",g).
printed("Terravore",type(creature)).
printed("Terravore",subtype(creature,"Lhurgoyf")).
printed("Terravore",color(g)).
printed("Terravore",keyword("trample")).
printed("Terravore",ability(("Terravore",1))).
ability(("Terravore",1),static).
continuous(("Terravore",1),1,filter(self,anything),always).
change(("Terravore",1),1,define_size(count(filter(graveyard(everyone),type(land))),count(filter(graveyard(everyone),type(land))))).

card("Terrian, World Tyrant").
legal("Terrian, World Tyrant").
printed_size("Terrian, World Tyrant",9,7).
mana_value("Terrian, World Tyrant",5).
cost_symbol("Terrian, World Tyrant",1,g).
cost_symbol("Terrian, World Tyrant",2,g).
cost_symbol("Terrian, World Tyrant",3,g).
identity("Terrian, World Tyrant",g).
printed("Terrian, World Tyrant",supertype(legendary)).
printed("Terrian, World Tyrant",type(creature)).
printed("Terrian, World Tyrant",subtype(creature,"Dinosaur")).
printed("Terrian, World Tyrant",subtype(creature,"Ooze")).
printed("Terrian, World Tyrant",color(g)).

card("Terrific Team-Up").
legal("Terrific Team-Up").
mana_value("Terrific Team-Up",4).
cost_symbol("Terrific Team-Up",1,g).
identity("Terrific Team-Up",g).
printed("Terrific Team-Up",type(instant)).
printed("Terrific Team-Up",color(g)).
printed("Terrific Team-Up",ability(("Terrific Team-Up",1))).
ability(("Terrific Team-Up",1),spell).
targeted(("Terrific Team-Up",1)).
lasting(("Terrific Team-Up",1)).
unmodelled(("Terrific Team-Up",1),size,filter(target,anything)).

card("Terrifying Presence").
legal("Terrifying Presence").
mana_value("Terrifying Presence",2).
cost_symbol("Terrifying Presence",1,g).
identity("Terrifying Presence",g).
printed("Terrifying Presence",type(instant)).
printed("Terrifying Presence",color(g)).
printed("Terrifying Presence",ability(("Terrifying Presence",1))).
ability(("Terrifying Presence",1),spell).
targeted(("Terrifying Presence",1)).

card("Territorial Aetherkite").
legal("Territorial Aetherkite").
printed_size("Territorial Aetherkite",6,5).
mana_value("Territorial Aetherkite",6).
cost_symbol("Territorial Aetherkite",1,r).
cost_symbol("Territorial Aetherkite",2,r).
identity("Territorial Aetherkite",r).
printed("Territorial Aetherkite",type(creature)).
printed("Territorial Aetherkite",subtype(creature,"Cat")).
printed("Territorial Aetherkite",subtype(creature,"Dragon")).
printed("Territorial Aetherkite",color(r)).
printed("Territorial Aetherkite",keyword("flying")).
printed("Territorial Aetherkite",keyword("haste")).
printed("Territorial Aetherkite",ability(("Territorial Aetherkite",1))).
ability(("Territorial Aetherkite",1),triggered).

card("Territorial Allosaurus").
legal("Territorial Allosaurus").
printed_size("Territorial Allosaurus",5,5).
mana_value("Territorial Allosaurus",4).
cost_symbol("Territorial Allosaurus",1,g).
cost_symbol("Territorial Allosaurus",2,g).
identity("Territorial Allosaurus",g).
printed("Territorial Allosaurus",type(creature)).
printed("Territorial Allosaurus",subtype(creature,"Dinosaur")).
printed("Territorial Allosaurus",color(g)).
printed("Territorial Allosaurus",keyword("kicker")).
printed("Territorial Allosaurus",ability(("Territorial Allosaurus",1))).
ability(("Territorial Allosaurus",1),triggered).
targeted(("Territorial Allosaurus",1)).

card("Territorial Baloth").
legal("Territorial Baloth").
printed_size("Territorial Baloth",4,4).
mana_value("Territorial Baloth",5).
cost_symbol("Territorial Baloth",1,g).
identity("Territorial Baloth",g).
printed("Territorial Baloth",type(creature)).
printed("Territorial Baloth",subtype(creature,"Beast")).
printed("Territorial Baloth",color(g)).
printed("Territorial Baloth",ability(("Territorial Baloth",1))).
ability(("Territorial Baloth",1),triggered).
lasting(("Territorial Baloth",1)).
on_source(("Territorial Baloth",1)).
continuous(("Territorial Baloth",1),1,filter(target,anything),always).
change(("Territorial Baloth",1),1,boost(2,2)).

card("Territorial Boar").
legal("Territorial Boar").
printed_size("Territorial Boar",2,2).
mana_value("Territorial Boar",2).
cost_symbol("Territorial Boar",1,g).
identity("Territorial Boar",g).
printed("Territorial Boar",type(creature)).
printed("Territorial Boar",subtype(creature,"Boar")).
printed("Territorial Boar",color(g)).
printed("Territorial Boar",ability(("Territorial Boar",1))).
ability(("Territorial Boar",1),triggered).
lasting(("Territorial Boar",1)).
on_source(("Territorial Boar",1)).
continuous(("Territorial Boar",1),1,filter(target,anything),always).
change(("Territorial Boar",1),1,boost(1,1)).
change(("Territorial Boar",1),1,add(keyword("vigilance"))).

card("Territorial Bruntar").
legal("Territorial Bruntar").
printed_size("Territorial Bruntar",6,6).
mana_value("Territorial Bruntar",6).
cost_symbol("Territorial Bruntar",1,r).
cost_symbol("Territorial Bruntar",2,r).
identity("Territorial Bruntar",r).
printed("Territorial Bruntar",type(creature)).
printed("Territorial Bruntar",subtype(creature,"Beast")).
printed("Territorial Bruntar",color(r)).
printed("Territorial Bruntar",keyword("reach")).
printed("Territorial Bruntar",ability(("Territorial Bruntar",1))).
ability(("Territorial Bruntar",1),triggered).

card("Territorial Dispute").
legal("Territorial Dispute").
mana_value("Territorial Dispute",6).
cost_symbol("Territorial Dispute",1,r).
cost_symbol("Territorial Dispute",2,r).
identity("Territorial Dispute",r).
printed("Territorial Dispute",type(enchantment)).
printed("Territorial Dispute",color(r)).
printed("Territorial Dispute",ability(("Territorial Dispute",1))).
ability(("Territorial Dispute",1),triggered).
printed("Territorial Dispute",ability(("Territorial Dispute",2))).
ability(("Territorial Dispute",2),static).

card("Territorial Gorger").
legal("Territorial Gorger").
printed_size("Territorial Gorger",2,2).
mana_value("Territorial Gorger",4).
cost_symbol("Territorial Gorger",1,r).
identity("Territorial Gorger",r).
printed("Territorial Gorger",type(creature)).
printed("Territorial Gorger",subtype(creature,"Gremlin")).
printed("Territorial Gorger",color(r)).
printed("Territorial Gorger",keyword("trample")).
printed("Territorial Gorger",ability(("Territorial Gorger",1))).
ability(("Territorial Gorger",1),triggered).
lasting(("Territorial Gorger",1)).
on_source(("Territorial Gorger",1)).
continuous(("Territorial Gorger",1),1,filter(target,anything),always).
change(("Territorial Gorger",1),1,boost(2,2)).

card("Territorial Hammerskull").
legal("Territorial Hammerskull").
printed_size("Territorial Hammerskull",2,3).
mana_value("Territorial Hammerskull",3).
cost_symbol("Territorial Hammerskull",1,w).
identity("Territorial Hammerskull",w).
printed("Territorial Hammerskull",type(creature)).
printed("Territorial Hammerskull",subtype(creature,"Dinosaur")).
printed("Territorial Hammerskull",color(w)).
printed("Territorial Hammerskull",ability(("Territorial Hammerskull",1))).
ability(("Territorial Hammerskull",1),triggered).
targeted(("Territorial Hammerskull",1)).

card("Territorial Hellkite").
legal("Territorial Hellkite").
printed_size("Territorial Hellkite",6,5).
mana_value("Territorial Hellkite",4).
cost_symbol("Territorial Hellkite",1,r).
cost_symbol("Territorial Hellkite",2,r).
identity("Territorial Hellkite",r).
printed("Territorial Hellkite",type(creature)).
printed("Territorial Hellkite",subtype(creature,"Dragon")).
printed("Territorial Hellkite",color(r)).
printed("Territorial Hellkite",keyword("flying")).
printed("Territorial Hellkite",keyword("haste")).
printed("Territorial Hellkite",ability(("Territorial Hellkite",1))).
ability(("Territorial Hellkite",1),triggered).

card("Territorial Kavu").
legal("Territorial Kavu").
printed_size("Territorial Kavu",0,0).
mana_value("Territorial Kavu",2).
cost_symbol("Territorial Kavu",1,r).
cost_symbol("Territorial Kavu",2,g).
identity("Territorial Kavu",r).
identity("Territorial Kavu",g).
printed("Territorial Kavu",type(creature)).
printed("Territorial Kavu",subtype(creature,"Kavu")).
printed("Territorial Kavu",color(r)).
printed("Territorial Kavu",color(g)).
printed("Territorial Kavu",ability(("Territorial Kavu",1))).
ability(("Territorial Kavu",1),static).
continuous(("Territorial Kavu",1),1,filter(self,anything),always).
change(("Territorial Kavu",1),1,define_size(variety(basic_land_types,filter(battlefield(you),type(land))),variety(basic_land_types,filter(battlefield(you),type(land))))).
printed("Territorial Kavu",ability(("Territorial Kavu",2))).
ability(("Territorial Kavu",2),triggered).
targeted(("Territorial Kavu",2)).

card("Territorial Maro").
legal("Territorial Maro").
printed_size("Territorial Maro",0,0).
mana_value("Territorial Maro",5).
cost_symbol("Territorial Maro",1,g).
identity("Territorial Maro",g).
printed("Territorial Maro",type(creature)).
printed("Territorial Maro",subtype(creature,"Elemental")).
printed("Territorial Maro",color(g)).
printed("Territorial Maro",ability(("Territorial Maro",1))).
ability(("Territorial Maro",1),static).
continuous(("Territorial Maro",1),1,filter(self,anything),always).
change(("Territorial Maro",1),1,define_size(product(2,variety(basic_land_types,filter(battlefield(you),type(land)))),product(2,variety(basic_land_types,filter(battlefield(you),type(land)))))).

card("Territorial Roc").
legal("Territorial Roc").
printed_size("Territorial Roc",1,3).
mana_value("Territorial Roc",2).
cost_symbol("Territorial Roc",1,w).
identity("Territorial Roc",w).
printed("Territorial Roc",type(creature)).
printed("Territorial Roc",subtype(creature,"Bird")).
printed("Territorial Roc",color(w)).
printed("Territorial Roc",keyword("flying")).

card("Territorial Scythecat").
legal("Territorial Scythecat").
printed_size("Territorial Scythecat",2,1).
mana_value("Territorial Scythecat",3).
cost_symbol("Territorial Scythecat",1,g).
identity("Territorial Scythecat",g).
printed("Territorial Scythecat",type(creature)).
printed("Territorial Scythecat",subtype(creature,"Cat")).
printed("Territorial Scythecat",color(g)).
printed("Territorial Scythecat",keyword("trample")).
printed("Territorial Scythecat",ability(("Territorial Scythecat",1))).
ability(("Territorial Scythecat",1),triggered).

card("Territorial Strike").
mana_value("Territorial Strike",3).
cost_symbol("Territorial Strike",1,b).
cost_symbol("Territorial Strike",2,g).
identity("Territorial Strike",b).
identity("Territorial Strike",g).
printed("Territorial Strike",type(sorcery)).
printed("Territorial Strike",color(b)).
printed("Territorial Strike",color(g)).
printed("Territorial Strike",ability(("Territorial Strike",1))).
ability(("Territorial Strike",1),spell).
targeted(("Territorial Strike",1)).
lasting(("Territorial Strike",1)).
unmodelled(("Territorial Strike",1),size,filter(target,anything)).

card("Territorial Witchstalker").
legal("Territorial Witchstalker").
printed_size("Territorial Witchstalker",2,3).
mana_value("Territorial Witchstalker",2).
cost_symbol("Territorial Witchstalker",1,g).
identity("Territorial Witchstalker",g).
printed("Territorial Witchstalker",type(creature)).
printed("Territorial Witchstalker",subtype(creature,"Wolf")).
printed("Territorial Witchstalker",color(g)).
printed("Territorial Witchstalker",keyword("defender")).
printed("Territorial Witchstalker",ability(("Territorial Witchstalker",1))).
ability(("Territorial Witchstalker",1),triggered).
lasting(("Territorial Witchstalker",1)).
on_source(("Territorial Witchstalker",1)).
continuous(("Territorial Witchstalker",1),1,filter(target,anything),always).
change(("Territorial Witchstalker",1),1,boost(1,0)).

card("Territory Culler").
legal("Territory Culler").
printed_size("Territory Culler",7,5).
mana_value("Territory Culler",5).
cost_symbol("Territory Culler",1,g).
identity("Territory Culler",g).
printed("Territory Culler",type(creature)).
printed("Territory Culler",subtype(creature,"Eldrazi")).
printed("Territory Culler",keyword("devoid")).
printed("Territory Culler",keyword("reach")).
printed("Territory Culler",ability(("Territory Culler",1))).
ability(("Territory Culler",1),triggered).

card("Territory Forge").
legal("Territory Forge").
mana_value("Territory Forge",5).
cost_symbol("Territory Forge",1,r).
identity("Territory Forge",r).
printed("Territory Forge",type(artifact)).
printed("Territory Forge",color(r)).
printed("Territory Forge",ability(("Territory Forge",1))).
ability(("Territory Forge",1),triggered).
targeted(("Territory Forge",1)).
printed("Territory Forge",ability(("Territory Forge",2))).
ability(("Territory Forge",2),static).
continuous(("Territory Forge",2),1,filter(self,anything),always).
change(("Territory Forge",2),1,borrow(filter(exiled_with,anything),activated)).

card("Terror").
legal("Terror").
mana_value("Terror",2).
cost_symbol("Terror",1,b).
identity("Terror",b).
printed("Terror",type(instant)).
printed("Terror",color(b)).
printed("Terror",ability(("Terror",1))).
ability(("Terror",1),spell).
targeted(("Terror",1)).

card("Terror Ballista").
legal("Terror Ballista").
printed_size("Terror Ballista",5,3).
mana_value("Terror Ballista",7).
identity("Terror Ballista",b).
printed("Terror Ballista",type(artifact)).
printed("Terror Ballista",type(creature)).
printed("Terror Ballista",subtype(creature,"Construct")).
printed("Terror Ballista",keyword("menace")).
printed("Terror Ballista",keyword("unearth")).
printed("Terror Ballista",ability(("Terror Ballista",1))).
ability(("Terror Ballista",1),triggered).

card("Terror of Kruin Pass").
legal("Terror of Kruin Pass").
printed_size("Terror of Kruin Pass",3,3).
mana_value("Terror of Kruin Pass",3).
identity("Terror of Kruin Pass",r).
printed("Terror of Kruin Pass",type(creature)).
printed("Terror of Kruin Pass",subtype(creature,"Werewolf")).
printed("Terror of Kruin Pass",color(r)).
printed("Terror of Kruin Pass",keyword("double strike")).
printed("Terror of Kruin Pass",ability(("Terror of Kruin Pass",1))).
ability(("Terror of Kruin Pass",1),static).
continuous(("Terror of Kruin Pass",1),1,filter(battlefield(you),subtype(creature,"Werewolf")),always).
change(("Terror of Kruin Pass",1),1,add(keyword("menace"))).
printed("Terror of Kruin Pass",ability(("Terror of Kruin Pass",2))).
ability(("Terror of Kruin Pass",2),triggered).
face_of("Terror of Kruin Pass","Kruin Outlaw // Terror of Kruin Pass",2).

card("Terror of Mount Velus").
legal("Terror of Mount Velus").
printed_size("Terror of Mount Velus",5,5).
mana_value("Terror of Mount Velus",7).
cost_symbol("Terror of Mount Velus",1,r).
cost_symbol("Terror of Mount Velus",2,r).
identity("Terror of Mount Velus",r).
printed("Terror of Mount Velus",type(creature)).
printed("Terror of Mount Velus",subtype(creature,"Dragon")).
printed("Terror of Mount Velus",color(r)).
printed("Terror of Mount Velus",keyword("flying")).
printed("Terror of Mount Velus",keyword("double strike")).
printed("Terror of Mount Velus",ability(("Terror of Mount Velus",1))).
ability(("Terror of Mount Velus",1),triggered).
lasting(("Terror of Mount Velus",1)).
continuous(("Terror of Mount Velus",1),1,filter(battlefield(you),type(creature)),always).
change(("Terror of Mount Velus",1),1,add(keyword("double strike"))).

card("Terror of the Fairgrounds").
legal("Terror of the Fairgrounds").
printed_size("Terror of the Fairgrounds",5,2).
mana_value("Terror of the Fairgrounds",4).
cost_symbol("Terror of the Fairgrounds",1,r).
identity("Terror of the Fairgrounds",r).
printed("Terror of the Fairgrounds",type(creature)).
printed("Terror of the Fairgrounds",subtype(creature,"Gremlin")).
printed("Terror of the Fairgrounds",color(r)).

card("Terror of the Peaks").
legal("Terror of the Peaks").
printed_size("Terror of the Peaks",5,4).
mana_value("Terror of the Peaks",5).
cost_symbol("Terror of the Peaks",1,r).
cost_symbol("Terror of the Peaks",2,r).
identity("Terror of the Peaks",r).
printed("Terror of the Peaks",type(creature)).
printed("Terror of the Peaks",subtype(creature,"Dragon")).
printed("Terror of the Peaks",color(r)).
printed("Terror of the Peaks",keyword("flying")).
printed("Terror of the Peaks",ability(("Terror of the Peaks",1))).
ability(("Terror of the Peaks",1),static).
printed("Terror of the Peaks",ability(("Terror of the Peaks",2))).
ability(("Terror of the Peaks",2),triggered).
targeted(("Terror of the Peaks",2)).

card("Terror of Towashi").
legal("Terror of Towashi").
printed_size("Terror of Towashi",4,3).
mana_value("Terror of Towashi",4).
cost_symbol("Terror of Towashi",1,b).
cost_symbol("Terror of Towashi",2,b).
identity("Terror of Towashi",b).
printed("Terror of Towashi",type(creature)).
printed("Terror of Towashi",subtype(creature,"Phyrexian")).
printed("Terror of Towashi",subtype(creature,"Ogre")).
printed("Terror of Towashi",color(b)).
printed("Terror of Towashi",keyword("deathtouch")).
printed("Terror of Towashi",ability(("Terror of Towashi",1))).
ability(("Terror of Towashi",1),triggered).
lasting(("Terror of Towashi",1)).
continuous(("Terror of Towashi",1),1,filter(target,anything),always).
change(("Terror of Towashi",1),1,add(subtype(creature,"Phyrexian"))).

card("Terror Tide").
legal("Terror Tide").
mana_value("Terror Tide",4).
cost_symbol("Terror Tide",1,b).
cost_symbol("Terror Tide",2,b).
identity("Terror Tide",b).
printed("Terror Tide",type(sorcery)).
printed("Terror Tide",color(b)).
printed("Terror Tide",ability(("Terror Tide",1))).
ability(("Terror Tide",1),spell).
lasting(("Terror Tide",1)).
unmodelled(("Terror Tide",1),size,filter(battlefield(everyone),type(creature))).

card("Terrors of the Track").
printed_size("Terrors of the Track",2,1).
mana_value("Terrors of the Track",2).
cost_symbol("Terrors of the Track",1,b).
identity("Terrors of the Track",b).
printed("Terrors of the Track",type(creature)).
printed("Terrors of the Track",subtype(creature,"Dinosaur")).
printed("Terrors of the Track",color(b)).
printed("Terrors of the Track",keyword("flying")).
printed("Terrors of the Track",keyword("double team")).
printed("Terrors of the Track",ability(("Terrors of the Track",1))).
ability(("Terrors of the Track",1),triggered).

card("Terrus Wurm").
legal("Terrus Wurm").
printed_size("Terrus Wurm",5,5).
mana_value("Terrus Wurm",7).
cost_symbol("Terrus Wurm",1,b).
identity("Terrus Wurm",b).
printed("Terrus Wurm",type(creature)).
printed("Terrus Wurm",subtype(creature,"Zombie")).
printed("Terrus Wurm",subtype(creature,"Wurm")).
printed("Terrus Wurm",color(b)).
printed("Terrus Wurm",keyword("scavenge")).

card("Terry Pin, Turboturtle").
printed_size("Terry Pin, Turboturtle",4,3).
mana_value("Terry Pin, Turboturtle",4).
cost_symbol("Terry Pin, Turboturtle",1,u).
cost_symbol("Terry Pin, Turboturtle",2,r).
identity("Terry Pin, Turboturtle",u).
identity("Terry Pin, Turboturtle",r).
printed("Terry Pin, Turboturtle",supertype(legendary)).
printed("Terry Pin, Turboturtle",type(creature)).
printed("Terry Pin, Turboturtle",subtype(creature,"Turtle")).
printed("Terry Pin, Turboturtle",subtype(creature,"Athlete")).
printed("Terry Pin, Turboturtle",color(u)).
printed("Terry Pin, Turboturtle",color(r)).
printed("Terry Pin, Turboturtle",keyword("flash")).
printed("Terry Pin, Turboturtle",keyword("haste")).
printed("Terry Pin, Turboturtle",ability(("Terry Pin, Turboturtle",1))).
ability(("Terry Pin, Turboturtle",1),static).

card("Tersa Lightshatter").
legal("Tersa Lightshatter").
printed_size("Tersa Lightshatter",3,3).
mana_value("Tersa Lightshatter",3).
cost_symbol("Tersa Lightshatter",1,r).
identity("Tersa Lightshatter",r).
printed("Tersa Lightshatter",supertype(legendary)).
printed("Tersa Lightshatter",type(creature)).
printed("Tersa Lightshatter",subtype(creature,"Orc")).
printed("Tersa Lightshatter",subtype(creature,"Wizard")).
printed("Tersa Lightshatter",color(r)).
printed("Tersa Lightshatter",keyword("haste")).
printed("Tersa Lightshatter",ability(("Tersa Lightshatter",1))).
ability(("Tersa Lightshatter",1),triggered).
printed("Tersa Lightshatter",ability(("Tersa Lightshatter",2))).
ability(("Tersa Lightshatter",2),triggered).

card("Tervigon").
legal("Tervigon").
printed_size("Tervigon",0,0).
mana_value("Tervigon",2).
cost_symbol("Tervigon",1,g).
identity("Tervigon",g).
printed("Tervigon",type(creature)).
printed("Tervigon",subtype(creature,"Tyranid")).
printed("Tervigon",color(g)).
printed("Tervigon",keyword("ravenous")).
printed("Tervigon",keyword("trample")).
printed("Tervigon",ability(("Tervigon",1))).
ability(("Tervigon",1),triggered).

card("Tesak, Judith's Hellhound").
legal("Tesak, Judith's Hellhound").
printed_size("Tesak, Judith's Hellhound",3,3).
mana_value("Tesak, Judith's Hellhound",4).
cost_symbol("Tesak, Judith's Hellhound",1,r).
identity("Tesak, Judith's Hellhound",r).
printed("Tesak, Judith's Hellhound",supertype(legendary)).
printed("Tesak, Judith's Hellhound",type(creature)).
printed("Tesak, Judith's Hellhound",subtype(creature,"Elemental")).
printed("Tesak, Judith's Hellhound",subtype(creature,"Dog")).
printed("Tesak, Judith's Hellhound",color(r)).
printed("Tesak, Judith's Hellhound",keyword("unleash")).
printed("Tesak, Judith's Hellhound",ability(("Tesak, Judith's Hellhound",1))).
ability(("Tesak, Judith's Hellhound",1),static).
continuous(("Tesak, Judith's Hellhound",1),1,filter(except(battlefield(you),self),subtype(creature,"Dog")),always).
change(("Tesak, Judith's Hellhound",1),1,add(keyword("unleash"))).
printed("Tesak, Judith's Hellhound",ability(("Tesak, Judith's Hellhound",2))).
ability(("Tesak, Judith's Hellhound",2),static).
continuous(("Tesak, Judith's Hellhound",2),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Tesak, Judith's Hellhound",2),1,add(keyword("haste"))).
printed("Tesak, Judith's Hellhound",ability(("Tesak, Judith's Hellhound",3))).
ability(("Tesak, Judith's Hellhound",3),triggered).
adds(("Tesak, Judith's Hellhound",3),mana(r,count(filter(only(battlefield(everyone),attacking),type(creature))))).

card("Teshar, Ancestor's Apostle").
legal("Teshar, Ancestor's Apostle").
printed_size("Teshar, Ancestor's Apostle",2,2).
mana_value("Teshar, Ancestor's Apostle",4).
cost_symbol("Teshar, Ancestor's Apostle",1,w).
identity("Teshar, Ancestor's Apostle",w).
printed("Teshar, Ancestor's Apostle",supertype(legendary)).
printed("Teshar, Ancestor's Apostle",type(creature)).
printed("Teshar, Ancestor's Apostle",subtype(creature,"Bird")).
printed("Teshar, Ancestor's Apostle",subtype(creature,"Cleric")).
printed("Teshar, Ancestor's Apostle",color(w)).
printed("Teshar, Ancestor's Apostle",keyword("flying")).
printed("Teshar, Ancestor's Apostle",ability(("Teshar, Ancestor's Apostle",1))).
ability(("Teshar, Ancestor's Apostle",1),triggered).
targeted(("Teshar, Ancestor's Apostle",1)).

card("Test of Endurance").
legal("Test of Endurance").
mana_value("Test of Endurance",4).
cost_symbol("Test of Endurance",1,w).
cost_symbol("Test of Endurance",2,w).
identity("Test of Endurance",w).
printed("Test of Endurance",type(enchantment)).
printed("Test of Endurance",color(w)).
printed("Test of Endurance",ability(("Test of Endurance",1))).
ability(("Test of Endurance",1),triggered).

card("Test of Faith").
legal("Test of Faith").
mana_value("Test of Faith",2).
cost_symbol("Test of Faith",1,w).
identity("Test of Faith",w).
printed("Test of Faith",type(instant)).
printed("Test of Faith",color(w)).
printed("Test of Faith",ability(("Test of Faith",1))).
ability(("Test of Faith",1),spell).
targeted(("Test of Faith",1)).

card("Test of Talents").
legal("Test of Talents").
mana_value("Test of Talents",2).
cost_symbol("Test of Talents",1,u).
identity("Test of Talents",u).
printed("Test of Talents",type(instant)).
printed("Test of Talents",color(u)).
printed("Test of Talents",ability(("Test of Talents",1))).
ability(("Test of Talents",1),spell).
targeted(("Test of Talents",1)).

card("Testament Bearer").
legal("Testament Bearer").
printed_size("Testament Bearer",4,1).
mana_value("Testament Bearer",4).
cost_symbol("Testament Bearer",1,b).
identity("Testament Bearer",b).
printed("Testament Bearer",type(creature)).
printed("Testament Bearer",subtype(creature,"Phyrexian")).
printed("Testament Bearer",subtype(creature,"Warrior")).
printed("Testament Bearer",color(b)).
printed("Testament Bearer",ability(("Testament Bearer",1))).
ability(("Testament Bearer",1),triggered).

card("Testament of Faith").
legal("Testament of Faith").
mana_value("Testament of Faith",1).
cost_symbol("Testament of Faith",1,w).
identity("Testament of Faith",w).
printed("Testament of Faith",type(enchantment)).
printed("Testament of Faith",color(w)).
printed("Testament of Faith",ability(("Testament of Faith",1))).
ability(("Testament of Faith",1),activated).
lasting(("Testament of Faith",1)).
on_source(("Testament of Faith",1)).
continuous(("Testament of Faith",1),1,filter(target,anything),always).
change(("Testament of Faith",1),1,add(subtype(creature,"Wall"))).
change(("Testament of Faith",1),1,add(type(creature))).
change(("Testament of Faith",1),1,add(keyword("defender"))).
unmodelled(("Testament of Faith",1),size,filter(target,anything)).

card("Tester of the Tangential").
printed_size("Tester of the Tangential",1,1).
mana_value("Tester of the Tangential",2).
cost_symbol("Tester of the Tangential",1,u).
identity("Tester of the Tangential",u).
printed("Tester of the Tangential",type(creature)).
printed("Tester of the Tangential",subtype(creature,"Djinn")).
printed("Tester of the Tangential",subtype(creature,"Wizard")).
printed("Tester of the Tangential",color(u)).
printed("Tester of the Tangential",keyword("increment")).
printed("Tester of the Tangential",ability(("Tester of the Tangential",1))).
ability(("Tester of the Tangential",1),triggered).

card("Tethered Griffin").
legal("Tethered Griffin").
printed_size("Tethered Griffin",2,3).
mana_value("Tethered Griffin",1).
cost_symbol("Tethered Griffin",1,w).
identity("Tethered Griffin",w).
printed("Tethered Griffin",type(creature)).
printed("Tethered Griffin",subtype(creature,"Griffin")).
printed("Tethered Griffin",color(w)).
printed("Tethered Griffin",keyword("flying")).
printed("Tethered Griffin",ability(("Tethered Griffin",1))).
ability(("Tethered Griffin",1),triggered).

card("Tethered Skirge").
legal("Tethered Skirge").
printed_size("Tethered Skirge",2,2).
mana_value("Tethered Skirge",3).
cost_symbol("Tethered Skirge",1,b).
identity("Tethered Skirge",b).
printed("Tethered Skirge",type(creature)).
printed("Tethered Skirge",subtype(creature,"Phyrexian")).
printed("Tethered Skirge",subtype(creature,"Imp")).
printed("Tethered Skirge",color(b)).
printed("Tethered Skirge",keyword("flying")).
printed("Tethered Skirge",ability(("Tethered Skirge",1))).
ability(("Tethered Skirge",1),triggered).

card("Tethmos High Priest").
legal("Tethmos High Priest").
printed_size("Tethmos High Priest",2,3).
mana_value("Tethmos High Priest",3).
cost_symbol("Tethmos High Priest",1,w).
identity("Tethmos High Priest",w).
printed("Tethmos High Priest",type(creature)).
printed("Tethmos High Priest",subtype(creature,"Cat")).
printed("Tethmos High Priest",subtype(creature,"Cleric")).
printed("Tethmos High Priest",color(w)).
printed("Tethmos High Priest",ability(("Tethmos High Priest",1))).
ability(("Tethmos High Priest",1),triggered).
targeted(("Tethmos High Priest",1)).

card("Tetravus").
legal("Tetravus").
printed_size("Tetravus",1,1).
mana_value("Tetravus",6).
printed("Tetravus",type(artifact)).
printed("Tetravus",type(creature)).
printed("Tetravus",subtype(creature,"Construct")).
printed("Tetravus",keyword("flying")).
printed("Tetravus",ability(("Tetravus",1))).
ability(("Tetravus",1),static).
printed("Tetravus",ability(("Tetravus",2))).
ability(("Tetravus",2),triggered).
lasting(("Tetravus",2)).
ability(("Tetravus",4),static).
continuous(("Tetravus",2),1,filter(target,anything),always).
change(("Tetravus",2),1,add(keyword("flying"))).
change(("Tetravus",2),1,add(ability(("Tetravus",4)))).
printed("Tetravus",ability(("Tetravus",3))).
ability(("Tetravus",3),triggered).

card("Tetsuko Umezawa, Fugitive").
legal("Tetsuko Umezawa, Fugitive").
printed_size("Tetsuko Umezawa, Fugitive",1,3).
mana_value("Tetsuko Umezawa, Fugitive",2).
cost_symbol("Tetsuko Umezawa, Fugitive",1,u).
identity("Tetsuko Umezawa, Fugitive",u).
printed("Tetsuko Umezawa, Fugitive",supertype(legendary)).
printed("Tetsuko Umezawa, Fugitive",type(creature)).
printed("Tetsuko Umezawa, Fugitive",subtype(creature,"Human")).
printed("Tetsuko Umezawa, Fugitive",subtype(creature,"Rogue")).
printed("Tetsuko Umezawa, Fugitive",color(u)).
printed("Tetsuko Umezawa, Fugitive",ability(("Tetsuko Umezawa, Fugitive",1))).
ability(("Tetsuko Umezawa, Fugitive",1),static).

card("Tetsuo, Imperial Champion").
legal("Tetsuo, Imperial Champion").
printed_size("Tetsuo, Imperial Champion",3,3).
mana_value("Tetsuo, Imperial Champion",3).
cost_symbol("Tetsuo, Imperial Champion",1,u).
cost_symbol("Tetsuo, Imperial Champion",2,b).
cost_symbol("Tetsuo, Imperial Champion",3,r).
identity("Tetsuo, Imperial Champion",u).
identity("Tetsuo, Imperial Champion",b).
identity("Tetsuo, Imperial Champion",r).
printed("Tetsuo, Imperial Champion",supertype(legendary)).
printed("Tetsuo, Imperial Champion",type(creature)).
printed("Tetsuo, Imperial Champion",subtype(creature,"Human")).
printed("Tetsuo, Imperial Champion",subtype(creature,"Samurai")).
printed("Tetsuo, Imperial Champion",color(u)).
printed("Tetsuo, Imperial Champion",color(b)).
printed("Tetsuo, Imperial Champion",color(r)).
printed("Tetsuo, Imperial Champion",ability(("Tetsuo, Imperial Champion",1))).
ability(("Tetsuo, Imperial Champion",1),triggered).
targeted(("Tetsuo, Imperial Champion",1)).

card("Tetsuo Umezawa").
legal("Tetsuo Umezawa").
printed_size("Tetsuo Umezawa",3,3).
mana_value("Tetsuo Umezawa",3).
cost_symbol("Tetsuo Umezawa",1,u).
cost_symbol("Tetsuo Umezawa",2,b).
cost_symbol("Tetsuo Umezawa",3,r).
identity("Tetsuo Umezawa",u).
identity("Tetsuo Umezawa",b).
identity("Tetsuo Umezawa",r).
printed("Tetsuo Umezawa",supertype(legendary)).
printed("Tetsuo Umezawa",type(creature)).
printed("Tetsuo Umezawa",subtype(creature,"Human")).
printed("Tetsuo Umezawa",subtype(creature,"Archer")).
printed("Tetsuo Umezawa",color(u)).
printed("Tetsuo Umezawa",color(b)).
printed("Tetsuo Umezawa",color(r)).
printed("Tetsuo Umezawa",ability(("Tetsuo Umezawa",1))).
ability(("Tetsuo Umezawa",1),static).
printed("Tetsuo Umezawa",ability(("Tetsuo Umezawa",2))).
ability(("Tetsuo Umezawa",2),activated).
tap_cost(("Tetsuo Umezawa",2)).
targeted(("Tetsuo Umezawa",2)).

card("Tetzimoc, Primal Death").
legal("Tetzimoc, Primal Death").
printed_size("Tetzimoc, Primal Death",6,6).
mana_value("Tetzimoc, Primal Death",6).
cost_symbol("Tetzimoc, Primal Death",1,b).
cost_symbol("Tetzimoc, Primal Death",2,b).
identity("Tetzimoc, Primal Death",b).
printed("Tetzimoc, Primal Death",supertype(legendary)).
printed("Tetzimoc, Primal Death",type(creature)).
printed("Tetzimoc, Primal Death",subtype(creature,"Elder")).
printed("Tetzimoc, Primal Death",subtype(creature,"Dinosaur")).
printed("Tetzimoc, Primal Death",color(b)).
printed("Tetzimoc, Primal Death",keyword("deathtouch")).
printed("Tetzimoc, Primal Death",ability(("Tetzimoc, Primal Death",1))).
ability(("Tetzimoc, Primal Death",1),activated).
targeted(("Tetzimoc, Primal Death",1)).
printed("Tetzimoc, Primal Death",ability(("Tetzimoc, Primal Death",2))).
ability(("Tetzimoc, Primal Death",2),triggered).

card("Tetzin, Gnome Champion").
legal("Tetzin, Gnome Champion").
printed_size("Tetzin, Gnome Champion",2,2).
mana_value("Tetzin, Gnome Champion",3).
cost_symbol("Tetzin, Gnome Champion",1,u).
cost_symbol("Tetzin, Gnome Champion",2,r).
cost_symbol("Tetzin, Gnome Champion",3,w).
identity("Tetzin, Gnome Champion",w).
identity("Tetzin, Gnome Champion",u).
identity("Tetzin, Gnome Champion",r).
printed("Tetzin, Gnome Champion",supertype(legendary)).
printed("Tetzin, Gnome Champion",type(artifact)).
printed("Tetzin, Gnome Champion",type(creature)).
printed("Tetzin, Gnome Champion",subtype(creature,"Gnome")).
printed("Tetzin, Gnome Champion",color(w)).
printed("Tetzin, Gnome Champion",color(u)).
printed("Tetzin, Gnome Champion",color(r)).
printed("Tetzin, Gnome Champion",keyword("craft")).
printed("Tetzin, Gnome Champion",ability(("Tetzin, Gnome Champion",1))).
ability(("Tetzin, Gnome Champion",1),triggered).
face_of("Tetzin, Gnome Champion","Tetzin, Gnome Champion // The Golden-Gear Colossus",1).

card("Teval, Arbiter of Virtue").
legal("Teval, Arbiter of Virtue").
printed_size("Teval, Arbiter of Virtue",6,6).
mana_value("Teval, Arbiter of Virtue",5).
cost_symbol("Teval, Arbiter of Virtue",1,b).
cost_symbol("Teval, Arbiter of Virtue",2,g).
cost_symbol("Teval, Arbiter of Virtue",3,u).
identity("Teval, Arbiter of Virtue",u).
identity("Teval, Arbiter of Virtue",b).
identity("Teval, Arbiter of Virtue",g).
printed("Teval, Arbiter of Virtue",supertype(legendary)).
printed("Teval, Arbiter of Virtue",type(creature)).
printed("Teval, Arbiter of Virtue",subtype(creature,"Spirit")).
printed("Teval, Arbiter of Virtue",subtype(creature,"Dragon")).
printed("Teval, Arbiter of Virtue",color(u)).
printed("Teval, Arbiter of Virtue",color(b)).
printed("Teval, Arbiter of Virtue",color(g)).
printed("Teval, Arbiter of Virtue",keyword("flying")).
printed("Teval, Arbiter of Virtue",keyword("lifelink")).
printed("Teval, Arbiter of Virtue",ability(("Teval, Arbiter of Virtue",1))).
ability(("Teval, Arbiter of Virtue",1),static).
printed("Teval, Arbiter of Virtue",ability(("Teval, Arbiter of Virtue",2))).
ability(("Teval, Arbiter of Virtue",2),triggered).

card("Teval, the Balanced Scale").
legal("Teval, the Balanced Scale").
printed_size("Teval, the Balanced Scale",4,4).
mana_value("Teval, the Balanced Scale",4).
cost_symbol("Teval, the Balanced Scale",1,b).
cost_symbol("Teval, the Balanced Scale",2,g).
cost_symbol("Teval, the Balanced Scale",3,u).
identity("Teval, the Balanced Scale",u).
identity("Teval, the Balanced Scale",b).
identity("Teval, the Balanced Scale",g).
printed("Teval, the Balanced Scale",supertype(legendary)).
printed("Teval, the Balanced Scale",type(creature)).
printed("Teval, the Balanced Scale",subtype(creature,"Spirit")).
printed("Teval, the Balanced Scale",subtype(creature,"Dragon")).
printed("Teval, the Balanced Scale",color(u)).
printed("Teval, the Balanced Scale",color(b)).
printed("Teval, the Balanced Scale",color(g)).
printed("Teval, the Balanced Scale",keyword("flying")).
printed("Teval, the Balanced Scale",ability(("Teval, the Balanced Scale",1))).
ability(("Teval, the Balanced Scale",1),triggered).
printed("Teval, the Balanced Scale",ability(("Teval, the Balanced Scale",2))).
ability(("Teval, the Balanced Scale",2),triggered).

card("Teval's Judgment").
legal("Teval's Judgment").
mana_value("Teval's Judgment",3).
cost_symbol("Teval's Judgment",1,b).
identity("Teval's Judgment",b).
printed("Teval's Judgment",type(enchantment)).
printed("Teval's Judgment",color(b)).
printed("Teval's Judgment",ability(("Teval's Judgment",1))).
ability(("Teval's Judgment",1),triggered).

card("Tevesh Szat, Doom of Fools").
legal("Tevesh Szat, Doom of Fools").
mana_value("Tevesh Szat, Doom of Fools",5).
cost_symbol("Tevesh Szat, Doom of Fools",1,b).
identity("Tevesh Szat, Doom of Fools",b).
printed("Tevesh Szat, Doom of Fools",supertype(legendary)).
printed("Tevesh Szat, Doom of Fools",type(planeswalker)).
printed("Tevesh Szat, Doom of Fools",subtype(planeswalker,"Szat")).
printed("Tevesh Szat, Doom of Fools",color(b)).
printed("Tevesh Szat, Doom of Fools",keyword("partner")).
printed("Tevesh Szat, Doom of Fools",ability(("Tevesh Szat, Doom of Fools",1))).
ability(("Tevesh Szat, Doom of Fools",1),loyalty).
printed("Tevesh Szat, Doom of Fools",ability(("Tevesh Szat, Doom of Fools",2))).
ability(("Tevesh Szat, Doom of Fools",2),loyalty).
printed("Tevesh Szat, Doom of Fools",ability(("Tevesh Szat, Doom of Fools",3))).
ability(("Tevesh Szat, Doom of Fools",3),loyalty).
lasting(("Tevesh Szat, Doom of Fools",3)).
continuous(("Tevesh Szat, Doom of Fools",3),1,filter(only(battlefield(everyone),commander),anything),always).
change(("Tevesh Szat, Doom of Fools",3),1,take_control).
printed("Tevesh Szat, Doom of Fools",ability(("Tevesh Szat, Doom of Fools",4))).
ability(("Tevesh Szat, Doom of Fools",4),static).

card("Textbook Tabulator").
printed_size("Textbook Tabulator",0,3).
mana_value("Textbook Tabulator",3).
cost_symbol("Textbook Tabulator",1,u).
identity("Textbook Tabulator",u).
printed("Textbook Tabulator",type(creature)).
printed("Textbook Tabulator",subtype(creature,"Frog")).
printed("Textbook Tabulator",subtype(creature,"Wizard")).
printed("Textbook Tabulator",color(u)).
printed("Textbook Tabulator",keyword("increment")).
printed("Textbook Tabulator",ability(("Textbook Tabulator",1))).
ability(("Textbook Tabulator",1),triggered).

card("Teyo, Aegis Adept").
mana_value("Teyo, Aegis Adept",4).
cost_symbol("Teyo, Aegis Adept",1,w).
cost_symbol("Teyo, Aegis Adept",2,w).
identity("Teyo, Aegis Adept",w).
printed("Teyo, Aegis Adept",supertype(legendary)).
printed("Teyo, Aegis Adept",type(planeswalker)).
printed("Teyo, Aegis Adept",subtype(planeswalker,"Teyo")).
printed("Teyo, Aegis Adept",color(w)).
printed("Teyo, Aegis Adept",ability(("Teyo, Aegis Adept",1))).
ability(("Teyo, Aegis Adept",1),loyalty).
targeted(("Teyo, Aegis Adept",1)).
lasting(("Teyo, Aegis Adept",1)).
unmodelled(("Teyo, Aegis Adept",1),size,filter(target,anything)).
unmodelled(("Teyo, Aegis Adept",1),nonmana_abilities,filter(target,anything)).
printed("Teyo, Aegis Adept",ability(("Teyo, Aegis Adept",2))).
ability(("Teyo, Aegis Adept",2),loyalty).
printed("Teyo, Aegis Adept",ability(("Teyo, Aegis Adept",3))).
ability(("Teyo, Aegis Adept",3),loyalty).

card("Teyo, Geometric Tactician").
legal("Teyo, Geometric Tactician").
mana_value("Teyo, Geometric Tactician",3).
cost_symbol("Teyo, Geometric Tactician",1,w).
identity("Teyo, Geometric Tactician",w).
printed("Teyo, Geometric Tactician",supertype(legendary)).
printed("Teyo, Geometric Tactician",type(planeswalker)).
printed("Teyo, Geometric Tactician",subtype(planeswalker,"Teyo")).
printed("Teyo, Geometric Tactician",color(w)).
printed("Teyo, Geometric Tactician",ability(("Teyo, Geometric Tactician",1))).
ability(("Teyo, Geometric Tactician",1),triggered).
printed("Teyo, Geometric Tactician",ability(("Teyo, Geometric Tactician",2))).
ability(("Teyo, Geometric Tactician",2),loyalty).
targeted(("Teyo, Geometric Tactician",2)).
printed("Teyo, Geometric Tactician",ability(("Teyo, Geometric Tactician",3))).
ability(("Teyo, Geometric Tactician",3),loyalty).

card("Teyo, the Shieldmage").
legal("Teyo, the Shieldmage").
mana_value("Teyo, the Shieldmage",3).
cost_symbol("Teyo, the Shieldmage",1,w).
identity("Teyo, the Shieldmage",w).
printed("Teyo, the Shieldmage",supertype(legendary)).
printed("Teyo, the Shieldmage",type(planeswalker)).
printed("Teyo, the Shieldmage",subtype(planeswalker,"Teyo")).
printed("Teyo, the Shieldmage",color(w)).
printed("Teyo, the Shieldmage",ability(("Teyo, the Shieldmage",1))).
ability(("Teyo, the Shieldmage",1),static).
unmodelled(("Teyo, the Shieldmage",1),keywords,filter(battlefield(everyone),anything)).
printed("Teyo, the Shieldmage",ability(("Teyo, the Shieldmage",2))).
ability(("Teyo, the Shieldmage",2),loyalty).

card("Teyo's Lightshield").
legal("Teyo's Lightshield").
printed_size("Teyo's Lightshield",0,3).
mana_value("Teyo's Lightshield",3).
cost_symbol("Teyo's Lightshield",1,w).
identity("Teyo's Lightshield",w).
printed("Teyo's Lightshield",type(creature)).
printed("Teyo's Lightshield",subtype(creature,"Illusion")).
printed("Teyo's Lightshield",color(w)).
printed("Teyo's Lightshield",ability(("Teyo's Lightshield",1))).
ability(("Teyo's Lightshield",1),triggered).
targeted(("Teyo's Lightshield",1)).

card("Teysa, Envoy of Ghosts").
legal("Teysa, Envoy of Ghosts").
printed_size("Teysa, Envoy of Ghosts",4,4).
mana_value("Teysa, Envoy of Ghosts",7).
cost_symbol("Teysa, Envoy of Ghosts",1,w).
cost_symbol("Teysa, Envoy of Ghosts",2,b).
identity("Teysa, Envoy of Ghosts",w).
identity("Teysa, Envoy of Ghosts",b).
printed("Teysa, Envoy of Ghosts",supertype(legendary)).
printed("Teysa, Envoy of Ghosts",type(creature)).
printed("Teysa, Envoy of Ghosts",subtype(creature,"Human")).
printed("Teysa, Envoy of Ghosts",subtype(creature,"Advisor")).
printed("Teysa, Envoy of Ghosts",color(w)).
printed("Teysa, Envoy of Ghosts",color(b)).
printed("Teysa, Envoy of Ghosts",keyword("vigilance")).
printed("Teysa, Envoy of Ghosts",keyword("protection from creatures")).
printed("Teysa, Envoy of Ghosts",ability(("Teysa, Envoy of Ghosts",1))).
ability(("Teysa, Envoy of Ghosts",1),triggered).

card("Teysa Karlov").
legal("Teysa Karlov").
printed_size("Teysa Karlov",2,4).
mana_value("Teysa Karlov",4).
cost_symbol("Teysa Karlov",1,w).
cost_symbol("Teysa Karlov",2,b).
identity("Teysa Karlov",w).
identity("Teysa Karlov",b).
printed("Teysa Karlov",supertype(legendary)).
printed("Teysa Karlov",type(creature)).
printed("Teysa Karlov",subtype(creature,"Human")).
printed("Teysa Karlov",subtype(creature,"Advisor")).
printed("Teysa Karlov",color(w)).
printed("Teysa Karlov",color(b)).
printed("Teysa Karlov",ability(("Teysa Karlov",1))).
ability(("Teysa Karlov",1),static).
printed("Teysa Karlov",ability(("Teysa Karlov",2))).
ability(("Teysa Karlov",2),static).
continuous(("Teysa Karlov",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Teysa Karlov",2),1,add(keyword("vigilance"))).
change(("Teysa Karlov",2),1,add(keyword("lifelink"))).

card("Teysa of the Ghost Council").
printed_size("Teysa of the Ghost Council",0,5).
mana_value("Teysa of the Ghost Council",4).
cost_symbol("Teysa of the Ghost Council",1,w).
cost_symbol("Teysa of the Ghost Council",2,b).
identity("Teysa of the Ghost Council",w).
identity("Teysa of the Ghost Council",b).
printed("Teysa of the Ghost Council",supertype(legendary)).
printed("Teysa of the Ghost Council",type(creature)).
printed("Teysa of the Ghost Council",subtype(creature,"Spirit")).
printed("Teysa of the Ghost Council",subtype(creature,"Advisor")).
printed("Teysa of the Ghost Council",color(w)).
printed("Teysa of the Ghost Council",color(b)).
printed("Teysa of the Ghost Council",keyword("starting intensity")).
printed("Teysa of the Ghost Council",ability(("Teysa of the Ghost Council",1))).
ability(("Teysa of the Ghost Council",1),triggered).
printed("Teysa of the Ghost Council",ability(("Teysa of the Ghost Council",2))).
ability(("Teysa of the Ghost Council",2),static).
unmodelled(("Teysa of the Ghost Council",2),size,filter(battlefield(you),subtype(creature,"Spirit"))).
printed("Teysa of the Ghost Council",ability(("Teysa of the Ghost Council",3))).
ability(("Teysa of the Ghost Council",3),triggered).
lasting(("Teysa of the Ghost Council",3)).
continuous(("Teysa of the Ghost Council",3),1,filter(target,anything),always).
change(("Teysa of the Ghost Council",3),1,add(keyword("haste"))).

card("Teysa, Opulent Oligarch").
legal("Teysa, Opulent Oligarch").
printed_size("Teysa, Opulent Oligarch",2,3).
mana_value("Teysa, Opulent Oligarch",3).
cost_symbol("Teysa, Opulent Oligarch",1,w).
cost_symbol("Teysa, Opulent Oligarch",2,b).
identity("Teysa, Opulent Oligarch",w).
identity("Teysa, Opulent Oligarch",b).
printed("Teysa, Opulent Oligarch",supertype(legendary)).
printed("Teysa, Opulent Oligarch",type(creature)).
printed("Teysa, Opulent Oligarch",subtype(creature,"Human")).
printed("Teysa, Opulent Oligarch",subtype(creature,"Advisor")).
printed("Teysa, Opulent Oligarch",color(w)).
printed("Teysa, Opulent Oligarch",color(b)).
printed("Teysa, Opulent Oligarch",keyword("deathtouch")).
printed("Teysa, Opulent Oligarch",ability(("Teysa, Opulent Oligarch",1))).
ability(("Teysa, Opulent Oligarch",1),triggered).
printed("Teysa, Opulent Oligarch",ability(("Teysa, Opulent Oligarch",2))).
ability(("Teysa, Opulent Oligarch",2),triggered).

card("Teysa, Orzhov Scion").
legal("Teysa, Orzhov Scion").
printed_size("Teysa, Orzhov Scion",2,3).
mana_value("Teysa, Orzhov Scion",3).
cost_symbol("Teysa, Orzhov Scion",1,w).
cost_symbol("Teysa, Orzhov Scion",2,b).
identity("Teysa, Orzhov Scion",w).
identity("Teysa, Orzhov Scion",b).
printed("Teysa, Orzhov Scion",supertype(legendary)).
printed("Teysa, Orzhov Scion",type(creature)).
printed("Teysa, Orzhov Scion",subtype(creature,"Human")).
printed("Teysa, Orzhov Scion",subtype(creature,"Advisor")).
printed("Teysa, Orzhov Scion",color(w)).
printed("Teysa, Orzhov Scion",color(b)).
printed("Teysa, Orzhov Scion",ability(("Teysa, Orzhov Scion",1))).
ability(("Teysa, Orzhov Scion",1),activated).
targeted(("Teysa, Orzhov Scion",1)).
printed("Teysa, Orzhov Scion",ability(("Teysa, Orzhov Scion",2))).
ability(("Teysa, Orzhov Scion",2),triggered).

card("Teysa, Orzhov Scion Avatar").
printed("Teysa, Orzhov Scion Avatar",type(vanguard)).
printed("Teysa, Orzhov Scion Avatar",ability(("Teysa, Orzhov Scion Avatar",1))).
ability(("Teysa, Orzhov Scion Avatar",1),triggered).

card("Tezzeret, Agent of Bolas").
legal("Tezzeret, Agent of Bolas").
mana_value("Tezzeret, Agent of Bolas",4).
cost_symbol("Tezzeret, Agent of Bolas",1,u).
cost_symbol("Tezzeret, Agent of Bolas",2,b).
identity("Tezzeret, Agent of Bolas",u).
identity("Tezzeret, Agent of Bolas",b).
printed("Tezzeret, Agent of Bolas",supertype(legendary)).
printed("Tezzeret, Agent of Bolas",type(planeswalker)).
printed("Tezzeret, Agent of Bolas",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret, Agent of Bolas",color(u)).
printed("Tezzeret, Agent of Bolas",color(b)).
printed("Tezzeret, Agent of Bolas",ability(("Tezzeret, Agent of Bolas",1))).
ability(("Tezzeret, Agent of Bolas",1),loyalty).
printed("Tezzeret, Agent of Bolas",ability(("Tezzeret, Agent of Bolas",2))).
ability(("Tezzeret, Agent of Bolas",2),loyalty).
targeted(("Tezzeret, Agent of Bolas",2)).
lasting(("Tezzeret, Agent of Bolas",2)).
continuous(("Tezzeret, Agent of Bolas",2),1,filter(target,anything),always).
change(("Tezzeret, Agent of Bolas",2),1,add(type(artifact))).
change(("Tezzeret, Agent of Bolas",2),1,add(type(creature))).
change(("Tezzeret, Agent of Bolas",2),1,set_size(5,5)).
printed("Tezzeret, Agent of Bolas",ability(("Tezzeret, Agent of Bolas",3))).
ability(("Tezzeret, Agent of Bolas",3),loyalty).
targeted(("Tezzeret, Agent of Bolas",3)).

card("Tezzeret, Artifice Master").
legal("Tezzeret, Artifice Master").
mana_value("Tezzeret, Artifice Master",5).
cost_symbol("Tezzeret, Artifice Master",1,u).
cost_symbol("Tezzeret, Artifice Master",2,u).
identity("Tezzeret, Artifice Master",u).
printed("Tezzeret, Artifice Master",supertype(legendary)).
printed("Tezzeret, Artifice Master",type(planeswalker)).
printed("Tezzeret, Artifice Master",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret, Artifice Master",color(u)).
printed("Tezzeret, Artifice Master",ability(("Tezzeret, Artifice Master",1))).
ability(("Tezzeret, Artifice Master",1),loyalty).
printed("Tezzeret, Artifice Master",ability(("Tezzeret, Artifice Master",2))).
ability(("Tezzeret, Artifice Master",2),loyalty).
printed("Tezzeret, Artifice Master",ability(("Tezzeret, Artifice Master",3))).
ability(("Tezzeret, Artifice Master",3),loyalty).

card("Tezzeret, Artifice Master Emblem").
token_card("Tezzeret, Artifice Master Emblem").
printed("Tezzeret, Artifice Master Emblem",ability(("Tezzeret, Artifice Master Emblem",1))).
ability(("Tezzeret, Artifice Master Emblem",1),triggered).

card("Tezzeret, Betrayer of Flesh").
legal("Tezzeret, Betrayer of Flesh").
mana_value("Tezzeret, Betrayer of Flesh",4).
cost_symbol("Tezzeret, Betrayer of Flesh",1,u).
cost_symbol("Tezzeret, Betrayer of Flesh",2,u).
identity("Tezzeret, Betrayer of Flesh",u).
printed("Tezzeret, Betrayer of Flesh",supertype(legendary)).
printed("Tezzeret, Betrayer of Flesh",type(planeswalker)).
printed("Tezzeret, Betrayer of Flesh",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret, Betrayer of Flesh",color(u)).
printed("Tezzeret, Betrayer of Flesh",ability(("Tezzeret, Betrayer of Flesh",1))).
ability(("Tezzeret, Betrayer of Flesh",1),static).
printed("Tezzeret, Betrayer of Flesh",ability(("Tezzeret, Betrayer of Flesh",2))).
ability(("Tezzeret, Betrayer of Flesh",2),loyalty).
printed("Tezzeret, Betrayer of Flesh",ability(("Tezzeret, Betrayer of Flesh",3))).
ability(("Tezzeret, Betrayer of Flesh",3),loyalty).
targeted(("Tezzeret, Betrayer of Flesh",3)).
lasting(("Tezzeret, Betrayer of Flesh",3)).
unmodelled(("Tezzeret, Betrayer of Flesh",3),type(artifact),filter(target,anything)).
unmodelled(("Tezzeret, Betrayer of Flesh",3),type(creature),filter(target,anything)).
unmodelled(("Tezzeret, Betrayer of Flesh",3),size,filter(target,anything)).
printed("Tezzeret, Betrayer of Flesh",ability(("Tezzeret, Betrayer of Flesh",4))).
ability(("Tezzeret, Betrayer of Flesh",4),loyalty).

card("Tezzeret, Betrayer of Flesh Emblem").
token_card("Tezzeret, Betrayer of Flesh Emblem").
printed("Tezzeret, Betrayer of Flesh Emblem",ability(("Tezzeret, Betrayer of Flesh Emblem",1))).
ability(("Tezzeret, Betrayer of Flesh Emblem",1),triggered).

card("Tezzeret, Cruel Captain").
legal("Tezzeret, Cruel Captain").
mana_value("Tezzeret, Cruel Captain",3).
printed("Tezzeret, Cruel Captain",supertype(legendary)).
printed("Tezzeret, Cruel Captain",type(planeswalker)).
printed("Tezzeret, Cruel Captain",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret, Cruel Captain",ability(("Tezzeret, Cruel Captain",1))).
ability(("Tezzeret, Cruel Captain",1),triggered).
printed("Tezzeret, Cruel Captain",ability(("Tezzeret, Cruel Captain",2))).
ability(("Tezzeret, Cruel Captain",2),loyalty).
targeted(("Tezzeret, Cruel Captain",2)).
printed("Tezzeret, Cruel Captain",ability(("Tezzeret, Cruel Captain",3))).
ability(("Tezzeret, Cruel Captain",3),loyalty).
printed("Tezzeret, Cruel Captain",ability(("Tezzeret, Cruel Captain",4))).
ability(("Tezzeret, Cruel Captain",4),loyalty).

card("Tezzeret, Cruel Captain Emblem").
token_card("Tezzeret, Cruel Captain Emblem").
printed("Tezzeret, Cruel Captain Emblem",ability(("Tezzeret, Cruel Captain Emblem",1))).
ability(("Tezzeret, Cruel Captain Emblem",1),triggered).

card("Tezzeret, Cruel Machinist").
legal("Tezzeret, Cruel Machinist").
mana_value("Tezzeret, Cruel Machinist",6).
cost_symbol("Tezzeret, Cruel Machinist",1,u).
cost_symbol("Tezzeret, Cruel Machinist",2,u).
identity("Tezzeret, Cruel Machinist",u).
printed("Tezzeret, Cruel Machinist",supertype(legendary)).
printed("Tezzeret, Cruel Machinist",type(planeswalker)).
printed("Tezzeret, Cruel Machinist",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret, Cruel Machinist",color(u)).
printed("Tezzeret, Cruel Machinist",ability(("Tezzeret, Cruel Machinist",1))).
ability(("Tezzeret, Cruel Machinist",1),loyalty).
printed("Tezzeret, Cruel Machinist",ability(("Tezzeret, Cruel Machinist",2))).
ability(("Tezzeret, Cruel Machinist",2),loyalty).
targeted(("Tezzeret, Cruel Machinist",2)).
lasting(("Tezzeret, Cruel Machinist",2)).
continuous(("Tezzeret, Cruel Machinist",2),1,filter(target,anything),always).
change(("Tezzeret, Cruel Machinist",2),1,add(type(creature))).
change(("Tezzeret, Cruel Machinist",2),1,set_size(5,5)).
printed("Tezzeret, Cruel Machinist",ability(("Tezzeret, Cruel Machinist",3))).
ability(("Tezzeret, Cruel Machinist",3),loyalty).
lasting(("Tezzeret, Cruel Machinist",3)).
continuous(("Tezzeret, Cruel Machinist",3),1,filter(target,anything),always).
change(("Tezzeret, Cruel Machinist",3),1,add(type(artifact))).
change(("Tezzeret, Cruel Machinist",3),1,add(type(creature))).
change(("Tezzeret, Cruel Machinist",3),1,set_size(5,5)).

card("Tezzeret, Master of Metal").
legal("Tezzeret, Master of Metal").
mana_value("Tezzeret, Master of Metal",6).
cost_symbol("Tezzeret, Master of Metal",1,u).
cost_symbol("Tezzeret, Master of Metal",2,b).
identity("Tezzeret, Master of Metal",u).
identity("Tezzeret, Master of Metal",b).
printed("Tezzeret, Master of Metal",supertype(legendary)).
printed("Tezzeret, Master of Metal",type(planeswalker)).
printed("Tezzeret, Master of Metal",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret, Master of Metal",color(u)).
printed("Tezzeret, Master of Metal",color(b)).
printed("Tezzeret, Master of Metal",ability(("Tezzeret, Master of Metal",1))).
ability(("Tezzeret, Master of Metal",1),loyalty).
printed("Tezzeret, Master of Metal",ability(("Tezzeret, Master of Metal",2))).
ability(("Tezzeret, Master of Metal",2),loyalty).
targeted(("Tezzeret, Master of Metal",2)).
printed("Tezzeret, Master of Metal",ability(("Tezzeret, Master of Metal",3))).
ability(("Tezzeret, Master of Metal",3),loyalty).
targeted(("Tezzeret, Master of Metal",3)).
lasting(("Tezzeret, Master of Metal",3)).
continuous(("Tezzeret, Master of Metal",3),1,filter(battlefield(target_player),either(type(artifact),type(creature))),always).
change(("Tezzeret, Master of Metal",3),1,take_control).

card("Tezzeret, Master of the Bridge").
legal("Tezzeret, Master of the Bridge").
mana_value("Tezzeret, Master of the Bridge",6).
cost_symbol("Tezzeret, Master of the Bridge",1,u).
cost_symbol("Tezzeret, Master of the Bridge",2,b).
identity("Tezzeret, Master of the Bridge",u).
identity("Tezzeret, Master of the Bridge",b).
printed("Tezzeret, Master of the Bridge",supertype(legendary)).
printed("Tezzeret, Master of the Bridge",type(planeswalker)).
printed("Tezzeret, Master of the Bridge",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret, Master of the Bridge",color(u)).
printed("Tezzeret, Master of the Bridge",color(b)).
printed("Tezzeret, Master of the Bridge",ability(("Tezzeret, Master of the Bridge",1))).
ability(("Tezzeret, Master of the Bridge",1),static).
printed("Tezzeret, Master of the Bridge",ability(("Tezzeret, Master of the Bridge",2))).
ability(("Tezzeret, Master of the Bridge",2),loyalty).
printed("Tezzeret, Master of the Bridge",ability(("Tezzeret, Master of the Bridge",3))).
ability(("Tezzeret, Master of the Bridge",3),loyalty).
targeted(("Tezzeret, Master of the Bridge",3)).
printed("Tezzeret, Master of the Bridge",ability(("Tezzeret, Master of the Bridge",4))).
ability(("Tezzeret, Master of the Bridge",4),loyalty).

card("Tezzeret the Schemer").
legal("Tezzeret the Schemer").
mana_value("Tezzeret the Schemer",4).
cost_symbol("Tezzeret the Schemer",1,u).
cost_symbol("Tezzeret the Schemer",2,b).
identity("Tezzeret the Schemer",u).
identity("Tezzeret the Schemer",b).
printed("Tezzeret the Schemer",supertype(legendary)).
printed("Tezzeret the Schemer",type(planeswalker)).
printed("Tezzeret the Schemer",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret the Schemer",color(u)).
printed("Tezzeret the Schemer",color(b)).
printed("Tezzeret the Schemer",ability(("Tezzeret the Schemer",1))).
ability(("Tezzeret the Schemer",1),loyalty).
printed("Tezzeret the Schemer",ability(("Tezzeret the Schemer",2))).
ability(("Tezzeret the Schemer",2),loyalty).
targeted(("Tezzeret the Schemer",2)).
lasting(("Tezzeret the Schemer",2)).
unmodelled(("Tezzeret the Schemer",2),size,filter(target,anything)).
printed("Tezzeret the Schemer",ability(("Tezzeret the Schemer",3))).
ability(("Tezzeret the Schemer",3),loyalty).

card("Tezzeret the Schemer Emblem").
token_card("Tezzeret the Schemer Emblem").
printed("Tezzeret the Schemer Emblem",ability(("Tezzeret the Schemer Emblem",1))).
ability(("Tezzeret the Schemer Emblem",1),triggered).

card("Tezzeret the Seeker").
legal("Tezzeret the Seeker").
mana_value("Tezzeret the Seeker",5).
cost_symbol("Tezzeret the Seeker",1,u).
cost_symbol("Tezzeret the Seeker",2,u).
identity("Tezzeret the Seeker",u).
printed("Tezzeret the Seeker",supertype(legendary)).
printed("Tezzeret the Seeker",type(planeswalker)).
printed("Tezzeret the Seeker",subtype(planeswalker,"Tezzeret")).
printed("Tezzeret the Seeker",color(u)).
printed("Tezzeret the Seeker",ability(("Tezzeret the Seeker",1))).
ability(("Tezzeret the Seeker",1),loyalty).
targeted(("Tezzeret the Seeker",1)).
printed("Tezzeret the Seeker",ability(("Tezzeret the Seeker",2))).
ability(("Tezzeret the Seeker",2),loyalty).
printed("Tezzeret the Seeker",ability(("Tezzeret the Seeker",3))).
ability(("Tezzeret the Seeker",3),loyalty).
lasting(("Tezzeret the Seeker",3)).
continuous(("Tezzeret the Seeker",3),1,filter(battlefield(you),type(artifact)),always).
change(("Tezzeret the Seeker",3),1,add(type(artifact))).
change(("Tezzeret the Seeker",3),1,add(type(creature))).
change(("Tezzeret the Seeker",3),1,set_size(5,5)).

card("Tezzeret's Ambition").
legal("Tezzeret's Ambition").
mana_value("Tezzeret's Ambition",5).
cost_symbol("Tezzeret's Ambition",1,u).
cost_symbol("Tezzeret's Ambition",2,u).
identity("Tezzeret's Ambition",u).
printed("Tezzeret's Ambition",type(sorcery)).
printed("Tezzeret's Ambition",color(u)).
printed("Tezzeret's Ambition",ability(("Tezzeret's Ambition",1))).
ability(("Tezzeret's Ambition",1),spell).

card("Tezzeret's Betrayal").
legal("Tezzeret's Betrayal").
mana_value("Tezzeret's Betrayal",5).
cost_symbol("Tezzeret's Betrayal",1,u).
cost_symbol("Tezzeret's Betrayal",2,b).
identity("Tezzeret's Betrayal",u).
identity("Tezzeret's Betrayal",b).
printed("Tezzeret's Betrayal",type(sorcery)).
printed("Tezzeret's Betrayal",color(u)).
printed("Tezzeret's Betrayal",color(b)).
printed("Tezzeret's Betrayal",ability(("Tezzeret's Betrayal",1))).
ability(("Tezzeret's Betrayal",1),spell).
targeted(("Tezzeret's Betrayal",1)).

card("Tezzeret's Gambit").
legal("Tezzeret's Gambit").
mana_value("Tezzeret's Gambit",4).
cost_symbol("Tezzeret's Gambit",1,u).
identity("Tezzeret's Gambit",u).
printed("Tezzeret's Gambit",type(sorcery)).
printed("Tezzeret's Gambit",color(u)).
printed("Tezzeret's Gambit",ability(("Tezzeret's Gambit",1))).
ability(("Tezzeret's Gambit",1),spell).

card("Tezzeret's Gatebreaker").
legal("Tezzeret's Gatebreaker").
mana_value("Tezzeret's Gatebreaker",4).
identity("Tezzeret's Gatebreaker",u).
printed("Tezzeret's Gatebreaker",type(artifact)).
printed("Tezzeret's Gatebreaker",ability(("Tezzeret's Gatebreaker",1))).
ability(("Tezzeret's Gatebreaker",1),triggered).
printed("Tezzeret's Gatebreaker",ability(("Tezzeret's Gatebreaker",2))).
ability(("Tezzeret's Gatebreaker",2),activated).
tap_cost(("Tezzeret's Gatebreaker",2)).

card("Tezzeret's Reckoning").
mana_value("Tezzeret's Reckoning",2).
cost_symbol("Tezzeret's Reckoning",1,u).
identity("Tezzeret's Reckoning",u).
printed("Tezzeret's Reckoning",type(instant)).
printed("Tezzeret's Reckoning",color(u)).
printed("Tezzeret's Reckoning",ability(("Tezzeret's Reckoning",1))).
ability(("Tezzeret's Reckoning",1),spell).

card("Tezzeret's Simulacrum").
legal("Tezzeret's Simulacrum").
printed_size("Tezzeret's Simulacrum",2,3).
mana_value("Tezzeret's Simulacrum",3).
printed("Tezzeret's Simulacrum",type(artifact)).
printed("Tezzeret's Simulacrum",type(creature)).
printed("Tezzeret's Simulacrum",subtype(creature,"Golem")).
printed("Tezzeret's Simulacrum",ability(("Tezzeret's Simulacrum",1))).
ability(("Tezzeret's Simulacrum",1),activated).
tap_cost(("Tezzeret's Simulacrum",1)).
targeted(("Tezzeret's Simulacrum",1)).

card("Tezzeret's Strider").
legal("Tezzeret's Strider").
printed_size("Tezzeret's Strider",3,1).
mana_value("Tezzeret's Strider",3).
printed("Tezzeret's Strider",type(artifact)).
printed("Tezzeret's Strider",type(creature)).
printed("Tezzeret's Strider",subtype(creature,"Golem")).
printed("Tezzeret's Strider",ability(("Tezzeret's Strider",1))).
ability(("Tezzeret's Strider",1),static).
continuous(("Tezzeret's Strider",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Tezzeret"),type(planeswalker))))).
change(("Tezzeret's Strider",1),1,add(keyword("menace"))).

card("Tezzeret's Touch").
legal("Tezzeret's Touch").
mana_value("Tezzeret's Touch",3).
cost_symbol("Tezzeret's Touch",1,u).
cost_symbol("Tezzeret's Touch",2,b).
identity("Tezzeret's Touch",u).
identity("Tezzeret's Touch",b).
printed("Tezzeret's Touch",type(enchantment)).
printed("Tezzeret's Touch",subtype(enchantment,"Aura")).
printed("Tezzeret's Touch",color(u)).
printed("Tezzeret's Touch",color(b)).
printed("Tezzeret's Touch",keyword("enchant")).
printed("Tezzeret's Touch",ability(("Tezzeret's Touch",1))).
ability(("Tezzeret's Touch",1),static).
printed("Tezzeret's Touch",ability(("Tezzeret's Touch",2))).
ability(("Tezzeret's Touch",2),static).
continuous(("Tezzeret's Touch",2),1,filter(attached,anything),always).
change(("Tezzeret's Touch",2),1,add(type(creature))).
change(("Tezzeret's Touch",2),1,set_size(5,5)).
printed("Tezzeret's Touch",ability(("Tezzeret's Touch",3))).
ability(("Tezzeret's Touch",3),triggered).

card("Thada Adel, Acquisitor").
legal("Thada Adel, Acquisitor").
printed_size("Thada Adel, Acquisitor",2,2).
mana_value("Thada Adel, Acquisitor",3).
cost_symbol("Thada Adel, Acquisitor",1,u).
cost_symbol("Thada Adel, Acquisitor",2,u).
identity("Thada Adel, Acquisitor",u).
printed("Thada Adel, Acquisitor",supertype(legendary)).
printed("Thada Adel, Acquisitor",type(creature)).
printed("Thada Adel, Acquisitor",subtype(creature,"Merfolk")).
printed("Thada Adel, Acquisitor",subtype(creature,"Rogue")).
printed("Thada Adel, Acquisitor",color(u)).
printed("Thada Adel, Acquisitor",keyword("islandwalk")).
printed("Thada Adel, Acquisitor",ability(("Thada Adel, Acquisitor",1))).
ability(("Thada Adel, Acquisitor",1),triggered).

card("Thalakos Deceiver").
legal("Thalakos Deceiver").
printed_size("Thalakos Deceiver",1,1).
mana_value("Thalakos Deceiver",4).
cost_symbol("Thalakos Deceiver",1,u).
identity("Thalakos Deceiver",u).
printed("Thalakos Deceiver",type(creature)).
printed("Thalakos Deceiver",subtype(creature,"Thalakos")).
printed("Thalakos Deceiver",subtype(creature,"Wizard")).
printed("Thalakos Deceiver",color(u)).
printed("Thalakos Deceiver",keyword("shadow")).
printed("Thalakos Deceiver",ability(("Thalakos Deceiver",1))).
ability(("Thalakos Deceiver",1),triggered).
targeted(("Thalakos Deceiver",1)).
lasting(("Thalakos Deceiver",1)).
continuous(("Thalakos Deceiver",1),1,filter(target,anything),always).
change(("Thalakos Deceiver",1),1,take_control).

card("Thalakos Dreamsower").
legal("Thalakos Dreamsower").
printed_size("Thalakos Dreamsower",1,1).
mana_value("Thalakos Dreamsower",3).
cost_symbol("Thalakos Dreamsower",1,u).
identity("Thalakos Dreamsower",u).
printed("Thalakos Dreamsower",type(creature)).
printed("Thalakos Dreamsower",subtype(creature,"Thalakos")).
printed("Thalakos Dreamsower",subtype(creature,"Wizard")).
printed("Thalakos Dreamsower",color(u)).
printed("Thalakos Dreamsower",keyword("shadow")).
printed("Thalakos Dreamsower",ability(("Thalakos Dreamsower",1))).
ability(("Thalakos Dreamsower",1),static).
printed("Thalakos Dreamsower",ability(("Thalakos Dreamsower",2))).
ability(("Thalakos Dreamsower",2),triggered).
targeted(("Thalakos Dreamsower",2)).

card("Thalakos Drifters").
legal("Thalakos Drifters").
printed_size("Thalakos Drifters",3,3).
mana_value("Thalakos Drifters",4).
cost_symbol("Thalakos Drifters",1,u).
cost_symbol("Thalakos Drifters",2,u).
identity("Thalakos Drifters",u).
printed("Thalakos Drifters",type(creature)).
printed("Thalakos Drifters",subtype(creature,"Thalakos")).
printed("Thalakos Drifters",color(u)).
printed("Thalakos Drifters",ability(("Thalakos Drifters",1))).
ability(("Thalakos Drifters",1),activated).
lasting(("Thalakos Drifters",1)).
on_source(("Thalakos Drifters",1)).
continuous(("Thalakos Drifters",1),1,filter(target,anything),always).
change(("Thalakos Drifters",1),1,add(keyword("shadow"))).

card("Thalakos Lowlands").
legal("Thalakos Lowlands").
identity("Thalakos Lowlands",w).
identity("Thalakos Lowlands",u).
printed("Thalakos Lowlands",type(land)).
printed("Thalakos Lowlands",ability(("Thalakos Lowlands",1))).
ability(("Thalakos Lowlands",1),activated).
tap_cost(("Thalakos Lowlands",1)).
adds(("Thalakos Lowlands",1),mana(c,1)).
printed("Thalakos Lowlands",ability(("Thalakos Lowlands",2))).
ability(("Thalakos Lowlands",2),activated).
tap_cost(("Thalakos Lowlands",2)).
adds(("Thalakos Lowlands",2),mana(or(w,u),1)).

card("Thalakos Mistfolk").
legal("Thalakos Mistfolk").
printed_size("Thalakos Mistfolk",2,1).
mana_value("Thalakos Mistfolk",3).
cost_symbol("Thalakos Mistfolk",1,u).
identity("Thalakos Mistfolk",u).
printed("Thalakos Mistfolk",type(creature)).
printed("Thalakos Mistfolk",subtype(creature,"Thalakos")).
printed("Thalakos Mistfolk",subtype(creature,"Illusion")).
printed("Thalakos Mistfolk",color(u)).
printed("Thalakos Mistfolk",keyword("shadow")).
printed("Thalakos Mistfolk",ability(("Thalakos Mistfolk",1))).
ability(("Thalakos Mistfolk",1),activated).

card("Thalakos Scout").
legal("Thalakos Scout").
printed_size("Thalakos Scout",2,1).
mana_value("Thalakos Scout",3).
cost_symbol("Thalakos Scout",1,u).
identity("Thalakos Scout",u).
printed("Thalakos Scout",type(creature)).
printed("Thalakos Scout",subtype(creature,"Thalakos")).
printed("Thalakos Scout",subtype(creature,"Soldier")).
printed("Thalakos Scout",subtype(creature,"Scout")).
printed("Thalakos Scout",color(u)).
printed("Thalakos Scout",keyword("shadow")).
printed("Thalakos Scout",ability(("Thalakos Scout",1))).
ability(("Thalakos Scout",1),activated).

card("Thalakos Seer").
legal("Thalakos Seer").
printed_size("Thalakos Seer",1,1).
mana_value("Thalakos Seer",2).
cost_symbol("Thalakos Seer",1,u).
cost_symbol("Thalakos Seer",2,u).
identity("Thalakos Seer",u).
printed("Thalakos Seer",type(creature)).
printed("Thalakos Seer",subtype(creature,"Thalakos")).
printed("Thalakos Seer",subtype(creature,"Wizard")).
printed("Thalakos Seer",color(u)).
printed("Thalakos Seer",keyword("shadow")).
printed("Thalakos Seer",ability(("Thalakos Seer",1))).
ability(("Thalakos Seer",1),triggered).

card("Thalakos Sentry").
legal("Thalakos Sentry").
printed_size("Thalakos Sentry",1,2).
mana_value("Thalakos Sentry",2).
cost_symbol("Thalakos Sentry",1,u).
identity("Thalakos Sentry",u).
printed("Thalakos Sentry",type(creature)).
printed("Thalakos Sentry",subtype(creature,"Thalakos")).
printed("Thalakos Sentry",subtype(creature,"Soldier")).
printed("Thalakos Sentry",color(u)).
printed("Thalakos Sentry",keyword("shadow")).

card("Thalia and The Gitrog Monster").
legal("Thalia and The Gitrog Monster").
printed_size("Thalia and The Gitrog Monster",4,4).
mana_value("Thalia and The Gitrog Monster",4).
cost_symbol("Thalia and The Gitrog Monster",1,w).
cost_symbol("Thalia and The Gitrog Monster",2,b).
cost_symbol("Thalia and The Gitrog Monster",3,g).
identity("Thalia and The Gitrog Monster",w).
identity("Thalia and The Gitrog Monster",b).
identity("Thalia and The Gitrog Monster",g).
printed("Thalia and The Gitrog Monster",supertype(legendary)).
printed("Thalia and The Gitrog Monster",type(creature)).
printed("Thalia and The Gitrog Monster",subtype(creature,"Human")).
printed("Thalia and The Gitrog Monster",subtype(creature,"Frog")).
printed("Thalia and The Gitrog Monster",subtype(creature,"Horror")).
printed("Thalia and The Gitrog Monster",color(w)).
printed("Thalia and The Gitrog Monster",color(b)).
printed("Thalia and The Gitrog Monster",color(g)).
printed("Thalia and The Gitrog Monster",keyword("first strike")).
printed("Thalia and The Gitrog Monster",keyword("deathtouch")).
printed("Thalia and The Gitrog Monster",ability(("Thalia and The Gitrog Monster",1))).
ability(("Thalia and The Gitrog Monster",1),static).
printed("Thalia and The Gitrog Monster",ability(("Thalia and The Gitrog Monster",2))).
ability(("Thalia and The Gitrog Monster",2),static).
printed("Thalia and The Gitrog Monster",ability(("Thalia and The Gitrog Monster",3))).
ability(("Thalia and The Gitrog Monster",3),triggered).

card("Thalia, Guardian of Thraben").
legal("Thalia, Guardian of Thraben").
printed_size("Thalia, Guardian of Thraben",2,1).
mana_value("Thalia, Guardian of Thraben",2).
cost_symbol("Thalia, Guardian of Thraben",1,w).
identity("Thalia, Guardian of Thraben",w).
printed("Thalia, Guardian of Thraben",supertype(legendary)).
printed("Thalia, Guardian of Thraben",type(creature)).
printed("Thalia, Guardian of Thraben",subtype(creature,"Human")).
printed("Thalia, Guardian of Thraben",subtype(creature,"Soldier")).
printed("Thalia, Guardian of Thraben",color(w)).
printed("Thalia, Guardian of Thraben",keyword("first strike")).
printed("Thalia, Guardian of Thraben",ability(("Thalia, Guardian of Thraben",1))).
ability(("Thalia, Guardian of Thraben",1),static).

card("Thalia, Heretic Cathar").
legal("Thalia, Heretic Cathar").
printed_size("Thalia, Heretic Cathar",3,2).
mana_value("Thalia, Heretic Cathar",3).
cost_symbol("Thalia, Heretic Cathar",1,w).
identity("Thalia, Heretic Cathar",w).
printed("Thalia, Heretic Cathar",supertype(legendary)).
printed("Thalia, Heretic Cathar",type(creature)).
printed("Thalia, Heretic Cathar",subtype(creature,"Human")).
printed("Thalia, Heretic Cathar",subtype(creature,"Soldier")).
printed("Thalia, Heretic Cathar",color(w)).
printed("Thalia, Heretic Cathar",keyword("first strike")).
printed("Thalia, Heretic Cathar",ability(("Thalia, Heretic Cathar",1))).
ability(("Thalia, Heretic Cathar",1),static).

card("Thalia's Geistcaller").
legal("Thalia's Geistcaller").
printed_size("Thalia's Geistcaller",3,1).
mana_value("Thalia's Geistcaller",3).
cost_symbol("Thalia's Geistcaller",1,w).
identity("Thalia's Geistcaller",w).
printed("Thalia's Geistcaller",type(creature)).
printed("Thalia's Geistcaller",subtype(creature,"Human")).
printed("Thalia's Geistcaller",subtype(creature,"Cleric")).
printed("Thalia's Geistcaller",color(w)).
printed("Thalia's Geistcaller",keyword("lifelink")).
printed("Thalia's Geistcaller",ability(("Thalia's Geistcaller",1))).
ability(("Thalia's Geistcaller",1),triggered).
printed("Thalia's Geistcaller",ability(("Thalia's Geistcaller",2))).
ability(("Thalia's Geistcaller",2),activated).
lasting(("Thalia's Geistcaller",2)).
on_source(("Thalia's Geistcaller",2)).
continuous(("Thalia's Geistcaller",2),1,filter(target,anything),always).
change(("Thalia's Geistcaller",2),1,add(keyword("indestructible"))).

card("Thalia's Lancers").
legal("Thalia's Lancers").
printed_size("Thalia's Lancers",4,4).
mana_value("Thalia's Lancers",5).
cost_symbol("Thalia's Lancers",1,w).
cost_symbol("Thalia's Lancers",2,w).
identity("Thalia's Lancers",w).
printed("Thalia's Lancers",type(creature)).
printed("Thalia's Lancers",subtype(creature,"Human")).
printed("Thalia's Lancers",subtype(creature,"Knight")).
printed("Thalia's Lancers",color(w)).
printed("Thalia's Lancers",keyword("first strike")).
printed("Thalia's Lancers",ability(("Thalia's Lancers",1))).
ability(("Thalia's Lancers",1),triggered).

card("Thalia's Lieutenant").
legal("Thalia's Lieutenant").
printed_size("Thalia's Lieutenant",1,1).
mana_value("Thalia's Lieutenant",2).
cost_symbol("Thalia's Lieutenant",1,w).
identity("Thalia's Lieutenant",w).
printed("Thalia's Lieutenant",type(creature)).
printed("Thalia's Lieutenant",subtype(creature,"Human")).
printed("Thalia's Lieutenant",subtype(creature,"Soldier")).
printed("Thalia's Lieutenant",color(w)).
printed("Thalia's Lieutenant",ability(("Thalia's Lieutenant",1))).
ability(("Thalia's Lieutenant",1),triggered).
printed("Thalia's Lieutenant",ability(("Thalia's Lieutenant",2))).
ability(("Thalia's Lieutenant",2),triggered).

card("Thalisse, Reverent Medium").
legal("Thalisse, Reverent Medium").
printed_size("Thalisse, Reverent Medium",3,4).
mana_value("Thalisse, Reverent Medium",5).
cost_symbol("Thalisse, Reverent Medium",1,w).
cost_symbol("Thalisse, Reverent Medium",2,b).
identity("Thalisse, Reverent Medium",w).
identity("Thalisse, Reverent Medium",b).
printed("Thalisse, Reverent Medium",supertype(legendary)).
printed("Thalisse, Reverent Medium",type(creature)).
printed("Thalisse, Reverent Medium",subtype(creature,"Human")).
printed("Thalisse, Reverent Medium",subtype(creature,"Cleric")).
printed("Thalisse, Reverent Medium",color(w)).
printed("Thalisse, Reverent Medium",color(b)).
printed("Thalisse, Reverent Medium",ability(("Thalisse, Reverent Medium",1))).
ability(("Thalisse, Reverent Medium",1),triggered).

card("Thallid").
legal("Thallid").
printed_size("Thallid",1,1).
mana_value("Thallid",1).
cost_symbol("Thallid",1,g).
identity("Thallid",g).
printed("Thallid",type(creature)).
printed("Thallid",subtype(creature,"Fungus")).
printed("Thallid",color(g)).
printed("Thallid",ability(("Thallid",1))).
ability(("Thallid",1),triggered).
printed("Thallid",ability(("Thallid",2))).
ability(("Thallid",2),activated).

card("Thallid Devourer").
legal("Thallid Devourer").
printed_size("Thallid Devourer",2,2).
mana_value("Thallid Devourer",3).
cost_symbol("Thallid Devourer",1,g).
cost_symbol("Thallid Devourer",2,g).
identity("Thallid Devourer",g).
printed("Thallid Devourer",type(creature)).
printed("Thallid Devourer",subtype(creature,"Fungus")).
printed("Thallid Devourer",color(g)).
printed("Thallid Devourer",ability(("Thallid Devourer",1))).
ability(("Thallid Devourer",1),triggered).
printed("Thallid Devourer",ability(("Thallid Devourer",2))).
ability(("Thallid Devourer",2),activated).
printed("Thallid Devourer",ability(("Thallid Devourer",3))).
ability(("Thallid Devourer",3),activated).
lasting(("Thallid Devourer",3)).
on_source(("Thallid Devourer",3)).
continuous(("Thallid Devourer",3),1,filter(target,anything),always).
change(("Thallid Devourer",3),1,boost(1,2)).

card("Thallid Germinator").
legal("Thallid Germinator").
printed_size("Thallid Germinator",2,2).
mana_value("Thallid Germinator",3).
cost_symbol("Thallid Germinator",1,g).
identity("Thallid Germinator",g).
printed("Thallid Germinator",type(creature)).
printed("Thallid Germinator",subtype(creature,"Fungus")).
printed("Thallid Germinator",color(g)).
printed("Thallid Germinator",ability(("Thallid Germinator",1))).
ability(("Thallid Germinator",1),triggered).
printed("Thallid Germinator",ability(("Thallid Germinator",2))).
ability(("Thallid Germinator",2),activated).
printed("Thallid Germinator",ability(("Thallid Germinator",3))).
ability(("Thallid Germinator",3),activated).
targeted(("Thallid Germinator",3)).
lasting(("Thallid Germinator",3)).
continuous(("Thallid Germinator",3),1,filter(target,anything),always).
change(("Thallid Germinator",3),1,boost(1,1)).

card("Thallid Omnivore").
legal("Thallid Omnivore").
printed_size("Thallid Omnivore",3,3).
mana_value("Thallid Omnivore",4).
cost_symbol("Thallid Omnivore",1,b).
identity("Thallid Omnivore",b).
printed("Thallid Omnivore",type(creature)).
printed("Thallid Omnivore",subtype(creature,"Fungus")).
printed("Thallid Omnivore",color(b)).
printed("Thallid Omnivore",ability(("Thallid Omnivore",1))).
ability(("Thallid Omnivore",1),activated).
lasting(("Thallid Omnivore",1)).
on_source(("Thallid Omnivore",1)).
continuous(("Thallid Omnivore",1),1,filter(target,anything),always).
change(("Thallid Omnivore",1),1,boost(2,2)).

card("Thallid Shell-Dweller").
legal("Thallid Shell-Dweller").
printed_size("Thallid Shell-Dweller",0,5).
mana_value("Thallid Shell-Dweller",2).
cost_symbol("Thallid Shell-Dweller",1,g).
identity("Thallid Shell-Dweller",g).
printed("Thallid Shell-Dweller",type(creature)).
printed("Thallid Shell-Dweller",subtype(creature,"Fungus")).
printed("Thallid Shell-Dweller",color(g)).
printed("Thallid Shell-Dweller",keyword("defender")).
printed("Thallid Shell-Dweller",ability(("Thallid Shell-Dweller",1))).
ability(("Thallid Shell-Dweller",1),triggered).
printed("Thallid Shell-Dweller",ability(("Thallid Shell-Dweller",2))).
ability(("Thallid Shell-Dweller",2),activated).

card("Thallid Soothsayer").
legal("Thallid Soothsayer").
printed_size("Thallid Soothsayer",2,3).
mana_value("Thallid Soothsayer",4).
cost_symbol("Thallid Soothsayer",1,b).
identity("Thallid Soothsayer",b).
printed("Thallid Soothsayer",type(creature)).
printed("Thallid Soothsayer",subtype(creature,"Fungus")).
printed("Thallid Soothsayer",color(b)).
printed("Thallid Soothsayer",ability(("Thallid Soothsayer",1))).
ability(("Thallid Soothsayer",1),activated).

card("Thancred Waters").
legal("Thancred Waters").
printed_size("Thancred Waters",3,5).
mana_value("Thancred Waters",5).
cost_symbol("Thancred Waters",1,w).
identity("Thancred Waters",w).
printed("Thancred Waters",supertype(legendary)).
printed("Thancred Waters",type(creature)).
printed("Thancred Waters",subtype(creature,"Human")).
printed("Thancred Waters",subtype(creature,"Warrior")).
printed("Thancred Waters",color(w)).
printed("Thancred Waters",keyword("flash")).
printed("Thancred Waters",ability(("Thancred Waters",1))).
ability(("Thancred Waters",1),triggered).
targeted(("Thancred Waters",1)).
lasting(("Thancred Waters",1)).
continuous(("Thancred Waters",1),1,filter(target,anything),always).
change(("Thancred Waters",1),1,add(keyword("indestructible"))).
printed("Thancred Waters",ability(("Thancred Waters",2))).
ability(("Thancred Waters",2),triggered).
lasting(("Thancred Waters",2)).
on_source(("Thancred Waters",2)).
continuous(("Thancred Waters",2),1,filter(target,anything),always).
change(("Thancred Waters",2),1,add(keyword("indestructible"))).

card("Thanos, Death's Consort").
printed_size("Thanos, Death's Consort",3,3).
mana_value("Thanos, Death's Consort",4).
cost_symbol("Thanos, Death's Consort",1,b).
cost_symbol("Thanos, Death's Consort",2,b).
identity("Thanos, Death's Consort",b).
printed("Thanos, Death's Consort",supertype(legendary)).
printed("Thanos, Death's Consort",type(creature)).
printed("Thanos, Death's Consort",subtype(creature,"Eternal")).
printed("Thanos, Death's Consort",subtype(creature,"Villain")).
printed("Thanos, Death's Consort",color(b)).
printed("Thanos, Death's Consort",keyword("lifelink")).
printed("Thanos, Death's Consort",ability(("Thanos, Death's Consort",1))).
ability(("Thanos, Death's Consort",1),triggered).

card("Thanos, the Mad Titan").
printed_size("Thanos, the Mad Titan",4,4).
mana_value("Thanos, the Mad Titan",3).
cost_symbol("Thanos, the Mad Titan",1,r).
cost_symbol("Thanos, the Mad Titan",2,w).
cost_symbol("Thanos, the Mad Titan",3,b).
identity("Thanos, the Mad Titan",w).
identity("Thanos, the Mad Titan",u).
identity("Thanos, the Mad Titan",b).
identity("Thanos, the Mad Titan",r).
identity("Thanos, the Mad Titan",g).
printed("Thanos, the Mad Titan",supertype(legendary)).
printed("Thanos, the Mad Titan",type(creature)).
printed("Thanos, the Mad Titan",subtype(creature,"Eternal")).
printed("Thanos, the Mad Titan",subtype(creature,"Villain")).
printed("Thanos, the Mad Titan",color(w)).
printed("Thanos, the Mad Titan",color(b)).
printed("Thanos, the Mad Titan",color(r)).
printed("Thanos, the Mad Titan",keyword("deathtouch")).
printed("Thanos, the Mad Titan",keyword("lifelink")).
printed("Thanos, the Mad Titan",ability(("Thanos, the Mad Titan",1))).
ability(("Thanos, the Mad Titan",1),activated).

card("Thantis, the Warweaver").
legal("Thantis, the Warweaver").
printed_size("Thantis, the Warweaver",5,5).
mana_value("Thantis, the Warweaver",6).
cost_symbol("Thantis, the Warweaver",1,b).
cost_symbol("Thantis, the Warweaver",2,r).
cost_symbol("Thantis, the Warweaver",3,g).
identity("Thantis, the Warweaver",b).
identity("Thantis, the Warweaver",r).
identity("Thantis, the Warweaver",g).
printed("Thantis, the Warweaver",supertype(legendary)).
printed("Thantis, the Warweaver",type(creature)).
printed("Thantis, the Warweaver",subtype(creature,"Spider")).
printed("Thantis, the Warweaver",color(b)).
printed("Thantis, the Warweaver",color(r)).
printed("Thantis, the Warweaver",color(g)).
printed("Thantis, the Warweaver",keyword("vigilance")).
printed("Thantis, the Warweaver",keyword("reach")).
printed("Thantis, the Warweaver",ability(("Thantis, the Warweaver",1))).
ability(("Thantis, the Warweaver",1),static).
printed("Thantis, the Warweaver",ability(("Thantis, the Warweaver",2))).
ability(("Thantis, the Warweaver",2),triggered).

card("Thassa, Deep-Dwelling").
legal("Thassa, Deep-Dwelling").
printed_size("Thassa, Deep-Dwelling",6,5).
mana_value("Thassa, Deep-Dwelling",4).
cost_symbol("Thassa, Deep-Dwelling",1,u).
identity("Thassa, Deep-Dwelling",u).
printed("Thassa, Deep-Dwelling",supertype(legendary)).
printed("Thassa, Deep-Dwelling",type(enchantment)).
printed("Thassa, Deep-Dwelling",type(creature)).
printed("Thassa, Deep-Dwelling",subtype(creature,"God")).
printed("Thassa, Deep-Dwelling",color(u)).
printed("Thassa, Deep-Dwelling",keyword("indestructible")).
printed("Thassa, Deep-Dwelling",ability(("Thassa, Deep-Dwelling",1))).
ability(("Thassa, Deep-Dwelling",1),static).
continuous(("Thassa, Deep-Dwelling",1),1,filter(self,anything),non(at_least(total(symbols(u),filter(battlefield(you),anything)),5))).
change(("Thassa, Deep-Dwelling",1),1,remove(type(creature))).
printed("Thassa, Deep-Dwelling",ability(("Thassa, Deep-Dwelling",2))).
ability(("Thassa, Deep-Dwelling",2),triggered).
targeted(("Thassa, Deep-Dwelling",2)).
printed("Thassa, Deep-Dwelling",ability(("Thassa, Deep-Dwelling",3))).
ability(("Thassa, Deep-Dwelling",3),activated).
targeted(("Thassa, Deep-Dwelling",3)).

card("Thassa, God of the Sea").
legal("Thassa, God of the Sea").
printed_size("Thassa, God of the Sea",5,5).
mana_value("Thassa, God of the Sea",3).
cost_symbol("Thassa, God of the Sea",1,u).
identity("Thassa, God of the Sea",u).
printed("Thassa, God of the Sea",supertype(legendary)).
printed("Thassa, God of the Sea",type(enchantment)).
printed("Thassa, God of the Sea",type(creature)).
printed("Thassa, God of the Sea",subtype(creature,"God")).
printed("Thassa, God of the Sea",color(u)).
printed("Thassa, God of the Sea",keyword("indestructible")).
printed("Thassa, God of the Sea",ability(("Thassa, God of the Sea",1))).
ability(("Thassa, God of the Sea",1),static).
continuous(("Thassa, God of the Sea",1),1,filter(self,anything),non(at_least(total(symbols(u),filter(battlefield(you),anything)),5))).
change(("Thassa, God of the Sea",1),1,remove(type(creature))).
printed("Thassa, God of the Sea",ability(("Thassa, God of the Sea",2))).
ability(("Thassa, God of the Sea",2),triggered).
printed("Thassa, God of the Sea",ability(("Thassa, God of the Sea",3))).
ability(("Thassa, God of the Sea",3),activated).
targeted(("Thassa, God of the Sea",3)).

card("Thassa's Bounty").
legal("Thassa's Bounty").
mana_value("Thassa's Bounty",6).
cost_symbol("Thassa's Bounty",1,u).
identity("Thassa's Bounty",u).
printed("Thassa's Bounty",type(sorcery)).
printed("Thassa's Bounty",color(u)).
printed("Thassa's Bounty",ability(("Thassa's Bounty",1))).
ability(("Thassa's Bounty",1),spell).
targeted(("Thassa's Bounty",1)).

card("Thassa's Devourer").
legal("Thassa's Devourer").
printed_size("Thassa's Devourer",2,6).
mana_value("Thassa's Devourer",5).
cost_symbol("Thassa's Devourer",1,u).
identity("Thassa's Devourer",u).
printed("Thassa's Devourer",type(enchantment)).
printed("Thassa's Devourer",type(creature)).
printed("Thassa's Devourer",subtype(creature,"Elemental")).
printed("Thassa's Devourer",color(u)).
printed("Thassa's Devourer",ability(("Thassa's Devourer",1))).
ability(("Thassa's Devourer",1),triggered).
targeted(("Thassa's Devourer",1)).

card("Thassa's Emissary").
legal("Thassa's Emissary").
printed_size("Thassa's Emissary",3,3).
mana_value("Thassa's Emissary",4).
cost_symbol("Thassa's Emissary",1,u).
identity("Thassa's Emissary",u).
printed("Thassa's Emissary",type(enchantment)).
printed("Thassa's Emissary",type(creature)).
printed("Thassa's Emissary",subtype(creature,"Crab")).
printed("Thassa's Emissary",color(u)).
printed("Thassa's Emissary",keyword("bestow")).
printed("Thassa's Emissary",ability(("Thassa's Emissary",1))).
ability(("Thassa's Emissary",1),static).
continuous(("Thassa's Emissary",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Thassa's Emissary",1),1,clear(types)).
change(("Thassa's Emissary",1),1,clear(subtypes(enchantment))).
change(("Thassa's Emissary",1),1,add(subtype(enchantment,"Aura"))).
change(("Thassa's Emissary",1),1,add(type(enchantment))).
printed("Thassa's Emissary",ability(("Thassa's Emissary",2))).
ability(("Thassa's Emissary",2),triggered).
printed("Thassa's Emissary",ability(("Thassa's Emissary",3))).
ability(("Thassa's Emissary",3),static).
continuous(("Thassa's Emissary",3),1,filter(attached,anything),always).
change(("Thassa's Emissary",3),1,boost(3,3)).

card("Thassa's Intervention").
legal("Thassa's Intervention").
mana_value("Thassa's Intervention",2).
cost_symbol("Thassa's Intervention",1,u).
cost_symbol("Thassa's Intervention",2,u).
identity("Thassa's Intervention",u).
printed("Thassa's Intervention",type(instant)).
printed("Thassa's Intervention",color(u)).
printed("Thassa's Intervention",ability(("Thassa's Intervention",1))).
ability(("Thassa's Intervention",1),spell).
targeted(("Thassa's Intervention",1)).

card("Thassa's Ire").
legal("Thassa's Ire").
mana_value("Thassa's Ire",1).
cost_symbol("Thassa's Ire",1,u).
identity("Thassa's Ire",u).
printed("Thassa's Ire",type(enchantment)).
printed("Thassa's Ire",color(u)).
printed("Thassa's Ire",ability(("Thassa's Ire",1))).
ability(("Thassa's Ire",1),activated).
targeted(("Thassa's Ire",1)).

card("Thassa's Oracle").
legal("Thassa's Oracle").
printed_size("Thassa's Oracle",1,3).
mana_value("Thassa's Oracle",2).
cost_symbol("Thassa's Oracle",1,u).
cost_symbol("Thassa's Oracle",2,u).
identity("Thassa's Oracle",u).
printed("Thassa's Oracle",type(creature)).
printed("Thassa's Oracle",subtype(creature,"Merfolk")).
printed("Thassa's Oracle",subtype(creature,"Wizard")).
printed("Thassa's Oracle",color(u)).
printed("Thassa's Oracle",ability(("Thassa's Oracle",1))).
ability(("Thassa's Oracle",1),triggered).

card("Thassa's Rebuff").
legal("Thassa's Rebuff").
mana_value("Thassa's Rebuff",2).
cost_symbol("Thassa's Rebuff",1,u).
identity("Thassa's Rebuff",u).
printed("Thassa's Rebuff",type(instant)).
printed("Thassa's Rebuff",color(u)).
printed("Thassa's Rebuff",ability(("Thassa's Rebuff",1))).
ability(("Thassa's Rebuff",1),spell).
targeted(("Thassa's Rebuff",1)).

card("That Which Was Compleated").
printed_size("That Which Was Compleated",10,10).
mana_value("That Which Was Compleated",10).
cost_symbol("That Which Was Compleated",1,c).
cost_symbol("That Which Was Compleated",2,c).
printed("That Which Was Compleated",type(artifact)).
printed("That Which Was Compleated",type(creature)).
printed("That Which Was Compleated",subtype(creature,"Eldrazi")).
printed("That Which Was Compleated",subtype(creature,"Phyrexian")).
printed("That Which Was Compleated",subtype(creature,"Processor")).
printed("That Which Was Compleated",keyword("ward")).
printed("That Which Was Compleated",keyword("annihilator")).
printed("That Which Was Compleated",ability(("That Which Was Compleated",1))).
ability(("That Which Was Compleated",1),triggered).

card("That Which Was Taken").
legal("That Which Was Taken").
mana_value("That Which Was Taken",5).
printed("That Which Was Taken",supertype(legendary)).
printed("That Which Was Taken",type(artifact)).
printed("That Which Was Taken",ability(("That Which Was Taken",1))).
ability(("That Which Was Taken",1),activated).
tap_cost(("That Which Was Taken",1)).
targeted(("That Which Was Taken",1)).
printed("That Which Was Taken",ability(("That Which Was Taken",2))).
ability(("That Which Was Taken",2),static).
continuous(("That Which Was Taken",2),1,filter(only(battlefield(everyone),counter("divinity")),anything),always).
change(("That Which Was Taken",2),1,add(keyword("indestructible"))).

card("Thatcher Revolt").
legal("Thatcher Revolt").
mana_value("Thatcher Revolt",3).
cost_symbol("Thatcher Revolt",1,r).
identity("Thatcher Revolt",r).
printed("Thatcher Revolt",type(sorcery)).
printed("Thatcher Revolt",color(r)).
printed("Thatcher Revolt",ability(("Thatcher Revolt",1))).
ability(("Thatcher Revolt",1),spell).

card("That's Enough Slices").
printed("That's Enough Slices",ability(("That's Enough Slices",1))).
ability(("That's Enough Slices",1),triggered).

card("That's Mine").
legal("That's Mine").
mana_value("That's Mine",2).
cost_symbol("That's Mine",1,r).
identity("That's Mine",r).
printed("That's Mine",type(instant)).
printed("That's Mine",subtype(instant,"Adventure")).
printed("That's Mine",color(r)).
printed("That's Mine",ability(("That's Mine",1))).
ability(("That's Mine",1),spell).
face_of("That's Mine","Grabby Giant // That's Mine",2).

card("That's No Moonmist").
mana_value("That's No Moonmist",2).
cost_symbol("That's No Moonmist",1,g).
identity("That's No Moonmist",g).
printed("That's No Moonmist",type(instant)).
printed("That's No Moonmist",color(g)).
printed("That's No Moonmist",ability(("That's No Moonmist",1))).
ability(("That's No Moonmist",1),spell).

card("That's Rough Buddy").
mana_value("That's Rough Buddy",2).
cost_symbol("That's Rough Buddy",1,w).
identity("That's Rough Buddy",w).
printed("That's Rough Buddy",type(instant)).
printed("That's Rough Buddy",subtype(instant,"Lesson")).
printed("That's Rough Buddy",color(w)).
printed("That's Rough Buddy",ability(("That's Rough Buddy",1))).
ability(("That's Rough Buddy",1),spell).
targeted(("That's Rough Buddy",1)).

card("Thaumatic Compass").
legal("Thaumatic Compass").
mana_value("Thaumatic Compass",2).
printed("Thaumatic Compass",type(artifact)).
printed("Thaumatic Compass",ability(("Thaumatic Compass",1))).
ability(("Thaumatic Compass",1),activated).
tap_cost(("Thaumatic Compass",1)).
printed("Thaumatic Compass",ability(("Thaumatic Compass",2))).
ability(("Thaumatic Compass",2),triggered).
face_of("Thaumatic Compass","Thaumatic Compass // Spires of Orazca",1).

card("Thaumatog").
legal("Thaumatog").
printed_size("Thaumatog",1,2).
mana_value("Thaumatog",3).
cost_symbol("Thaumatog",1,g).
cost_symbol("Thaumatog",2,w).
identity("Thaumatog",w).
identity("Thaumatog",g).
printed("Thaumatog",type(creature)).
printed("Thaumatog",subtype(creature,"Atog")).
printed("Thaumatog",color(w)).
printed("Thaumatog",color(g)).
printed("Thaumatog",ability(("Thaumatog",1))).
ability(("Thaumatog",1),activated).
lasting(("Thaumatog",1)).
on_source(("Thaumatog",1)).
continuous(("Thaumatog",1),1,filter(target,anything),always).
change(("Thaumatog",1),1,boost(1,1)).
printed("Thaumatog",ability(("Thaumatog",2))).
ability(("Thaumatog",2),activated).
lasting(("Thaumatog",2)).
on_source(("Thaumatog",2)).
continuous(("Thaumatog",2),1,filter(target,anything),always).
change(("Thaumatog",2),1,boost(1,1)).

card("Thaumaton Torpedo").
legal("Thaumaton Torpedo").
mana_value("Thaumaton Torpedo",1).
printed("Thaumaton Torpedo",type(artifact)).
printed("Thaumaton Torpedo",ability(("Thaumaton Torpedo",1))).
ability(("Thaumaton Torpedo",1),activated).
tap_cost(("Thaumaton Torpedo",1)).
targeted(("Thaumaton Torpedo",1)).

card("Thaumaturge's Familiar").
legal("Thaumaturge's Familiar").
printed_size("Thaumaturge's Familiar",1,3).
mana_value("Thaumaturge's Familiar",3).
printed("Thaumaturge's Familiar",type(artifact)).
printed("Thaumaturge's Familiar",type(creature)).
printed("Thaumaturge's Familiar",subtype(creature,"Bird")).
printed("Thaumaturge's Familiar",keyword("flying")).
printed("Thaumaturge's Familiar",ability(("Thaumaturge's Familiar",1))).
ability(("Thaumaturge's Familiar",1),triggered).

card("Thawbringer").
legal("Thawbringer").
printed_size("Thawbringer",4,2).
mana_value("Thawbringer",3).
cost_symbol("Thawbringer",1,g).
identity("Thawbringer",g).
printed("Thawbringer",type(creature)).
printed("Thawbringer",subtype(creature,"Insect")).
printed("Thawbringer",subtype(creature,"Scout")).
printed("Thawbringer",color(g)).
printed("Thawbringer",ability(("Thawbringer",1))).
ability(("Thawbringer",1),triggered).

card("Thawing Glaciers").
legal("Thawing Glaciers").
printed("Thawing Glaciers",type(land)).
printed("Thawing Glaciers",ability(("Thawing Glaciers",1))).
ability(("Thawing Glaciers",1),static).
printed("Thawing Glaciers",ability(("Thawing Glaciers",2))).
ability(("Thawing Glaciers",2),activated).
tap_cost(("Thawing Glaciers",2)).

card("Thayan Evokers").
printed_size("Thayan Evokers",1,1).
mana_value("Thayan Evokers",3).
cost_symbol("Thayan Evokers",1,u).
identity("Thayan Evokers",u).
printed("Thayan Evokers",type(creature)).
printed("Thayan Evokers",subtype(creature,"Human")).
printed("Thayan Evokers",subtype(creature,"Wizard")).
printed("Thayan Evokers",color(u)).
printed("Thayan Evokers",keyword("double team")).
printed("Thayan Evokers",ability(("Thayan Evokers",1))).
ability(("Thayan Evokers",1),triggered).
printed("Thayan Evokers",ability(("Thayan Evokers",2))).
ability(("Thayan Evokers",2),triggered).

card("The Abyss").
legal("The Abyss").
mana_value("The Abyss",4).
cost_symbol("The Abyss",1,b).
identity("The Abyss",b).
printed("The Abyss",supertype(world)).
printed("The Abyss",type(enchantment)).
printed("The Abyss",color(b)).
printed("The Abyss",ability(("The Abyss",1))).
ability(("The Abyss",1),triggered).
targeted(("The Abyss",1)).

card("The Actualizer").
printed_size("The Actualizer",3,3).
mana_value("The Actualizer",3).
cost_symbol("The Actualizer",1,b).
cost_symbol("The Actualizer",2,r).
identity("The Actualizer",b).
identity("The Actualizer",r).
printed("The Actualizer",supertype(legendary)).
printed("The Actualizer",type(creature)).
printed("The Actualizer",subtype(creature,"Human")).
printed("The Actualizer",subtype(creature,"Wizard")).
printed("The Actualizer",color(b)).
printed("The Actualizer",color(r)).
printed("The Actualizer",ability(("The Actualizer",1))).
ability(("The Actualizer",1),triggered).

card("The Aesir Escape Valhalla").
legal("The Aesir Escape Valhalla").
mana_value("The Aesir Escape Valhalla",3).
cost_symbol("The Aesir Escape Valhalla",1,g).
identity("The Aesir Escape Valhalla",g).
printed("The Aesir Escape Valhalla",type(enchantment)).
printed("The Aesir Escape Valhalla",subtype(enchantment,"Saga")).
printed("The Aesir Escape Valhalla",color(g)).
printed("The Aesir Escape Valhalla",ability(("The Aesir Escape Valhalla",1))).
ability(("The Aesir Escape Valhalla",1),triggered).
printed("The Aesir Escape Valhalla",ability(("The Aesir Escape Valhalla",2))).
ability(("The Aesir Escape Valhalla",2),triggered).
targeted(("The Aesir Escape Valhalla",2)).
printed("The Aesir Escape Valhalla",ability(("The Aesir Escape Valhalla",3))).
ability(("The Aesir Escape Valhalla",3),triggered).

card("The Aether Flues").
printed("The Aether Flues",type(plane)).
printed("The Aether Flues",subtype(plane,"Iquatana")).
printed("The Aether Flues",ability(("The Aether Flues",1))).
ability(("The Aether Flues",1),triggered).
printed("The Aether Flues",ability(("The Aether Flues",2))).
ability(("The Aether Flues",2),triggered).

card("The Aetherspark").
legal("The Aetherspark").
mana_value("The Aetherspark",4).
printed("The Aetherspark",supertype(legendary)).
printed("The Aetherspark",type(artifact)).
printed("The Aetherspark",type(planeswalker)).
printed("The Aetherspark",subtype(artifact,"Equipment")).
printed("The Aetherspark",ability(("The Aetherspark",1))).
ability(("The Aetherspark",1),static).
ability(("The Aetherspark",5),triggered).
continuous(("The Aetherspark",1),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("The Aetherspark",1),1,add(ability(("The Aetherspark",5)))).
printed("The Aetherspark",ability(("The Aetherspark",2))).
ability(("The Aetherspark",2),loyalty).
targeted(("The Aetherspark",2)).
printed("The Aetherspark",ability(("The Aetherspark",3))).
ability(("The Aetherspark",3),loyalty).
printed("The Aetherspark",ability(("The Aetherspark",4))).
ability(("The Aetherspark",4),loyalty).
adds(("The Aetherspark",4),mana(any_color,10)).

card("The Akroan War").
legal("The Akroan War").
mana_value("The Akroan War",4).
cost_symbol("The Akroan War",1,r).
identity("The Akroan War",r).
printed("The Akroan War",type(enchantment)).
printed("The Akroan War",subtype(enchantment,"Saga")).
printed("The Akroan War",color(r)).
printed("The Akroan War",ability(("The Akroan War",1))).
ability(("The Akroan War",1),triggered).
targeted(("The Akroan War",1)).
lasting(("The Akroan War",1)).
continuous(("The Akroan War",1),1,filter(target,anything),always).
change(("The Akroan War",1),1,take_control).
printed("The Akroan War",ability(("The Akroan War",2))).
ability(("The Akroan War",2),triggered).
printed("The Akroan War",ability(("The Akroan War",3))).
ability(("The Akroan War",3),triggered).

card("The Alright Henge").
mana_value("The Alright Henge",4).
cost_symbol("The Alright Henge",1,g).
identity("The Alright Henge",g).
printed("The Alright Henge",type(artifact)).
printed("The Alright Henge",color(g)).
printed("The Alright Henge",ability(("The Alright Henge",1))).
ability(("The Alright Henge",1),activated).
tap_cost(("The Alright Henge",1)).
adds(("The Alright Henge",1),mana(g,2)).
printed("The Alright Henge",ability(("The Alright Henge",2))).
ability(("The Alright Henge",2),triggered).

card("The Ancient Dingus").
printed_size("The Ancient Dingus",4,4).
mana_value("The Ancient Dingus",4).
cost_symbol("The Ancient Dingus",1,r).
cost_symbol("The Ancient Dingus",2,g).
identity("The Ancient Dingus",r).
identity("The Ancient Dingus",g).
printed("The Ancient Dingus",supertype(legendary)).
printed("The Ancient Dingus",type(artifact)).
printed("The Ancient Dingus",type(creature)).
printed("The Ancient Dingus",subtype(creature,"Elder")).
printed("The Ancient Dingus",subtype(creature,"Construct")).
printed("The Ancient Dingus",color(r)).
printed("The Ancient Dingus",color(g)).
printed("The Ancient Dingus",ability(("The Ancient Dingus",1))).
ability(("The Ancient Dingus",1),static).
printed("The Ancient Dingus",ability(("The Ancient Dingus",2))).
ability(("The Ancient Dingus",2),triggered).
targeted(("The Ancient Dingus",2)).

card("The Ancient One").
legal("The Ancient One").
printed_size("The Ancient One",8,8).
mana_value("The Ancient One",2).
cost_symbol("The Ancient One",1,u).
cost_symbol("The Ancient One",2,b).
identity("The Ancient One",u).
identity("The Ancient One",b).
printed("The Ancient One",supertype(legendary)).
printed("The Ancient One",type(creature)).
printed("The Ancient One",subtype(creature,"Spirit")).
printed("The Ancient One",subtype(creature,"God")).
printed("The Ancient One",color(u)).
printed("The Ancient One",color(b)).
printed("The Ancient One",ability(("The Ancient One",1))).
ability(("The Ancient One",1),static).
printed("The Ancient One",ability(("The Ancient One",2))).
ability(("The Ancient One",2),activated).

card("The Animus").
legal("The Animus").
mana_value("The Animus",2).
printed("The Animus",supertype(legendary)).
printed("The Animus",type(artifact)).
printed("The Animus",ability(("The Animus",1))).
ability(("The Animus",1),triggered).
targeted(("The Animus",1)).
printed("The Animus",ability(("The Animus",2))).
ability(("The Animus",2),activated).
tap_cost(("The Animus",2)).
targeted(("The Animus",2)).
lasting(("The Animus",2)).
unmodelled(("The Animus",2),types,filter(target,anything)).
unmodelled(("The Animus",2),colors,filter(target,anything)).
unmodelled(("The Animus",2),abilities,filter(target,anything)).
unmodelled(("The Animus",2),size,filter(target,anything)).
unmodelled(("The Animus",2),name,filter(target,anything)).

card("The Antiquities War").
legal("The Antiquities War").
mana_value("The Antiquities War",4).
cost_symbol("The Antiquities War",1,u).
identity("The Antiquities War",u).
printed("The Antiquities War",type(enchantment)).
printed("The Antiquities War",subtype(enchantment,"Saga")).
printed("The Antiquities War",color(u)).
printed("The Antiquities War",ability(("The Antiquities War",1))).
ability(("The Antiquities War",1),triggered).
printed("The Antiquities War",ability(("The Antiquities War",2))).
ability(("The Antiquities War",2),triggered).
lasting(("The Antiquities War",2)).
continuous(("The Antiquities War",2),1,filter(battlefield(you),type(artifact)),always).
change(("The Antiquities War",2),1,add(type(artifact))).
change(("The Antiquities War",2),1,add(type(creature))).
change(("The Antiquities War",2),1,set_size(5,5)).

card("The Apprentice's Folly").
legal("The Apprentice's Folly").
mana_value("The Apprentice's Folly",4).
cost_symbol("The Apprentice's Folly",1,u).
cost_symbol("The Apprentice's Folly",2,r).
identity("The Apprentice's Folly",u).
identity("The Apprentice's Folly",r).
printed("The Apprentice's Folly",type(enchantment)).
printed("The Apprentice's Folly",subtype(enchantment,"Saga")).
printed("The Apprentice's Folly",color(u)).
printed("The Apprentice's Folly",color(r)).
printed("The Apprentice's Folly",ability(("The Apprentice's Folly",1))).
ability(("The Apprentice's Folly",1),triggered).
targeted(("The Apprentice's Folly",1)).
lasting(("The Apprentice's Folly",1)).
unmodelled(("The Apprentice's Folly",1),supertype(legendary),filter(battlefield(everyone),anything)).
unmodelled(("The Apprentice's Folly",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("The Apprentice's Folly",1),keyword("haste"),filter(battlefield(everyone),anything)).
printed("The Apprentice's Folly",ability(("The Apprentice's Folly",2))).
ability(("The Apprentice's Folly",2),triggered).

card("The Archenemy's Charm").
mana_value("The Archenemy's Charm",3).
cost_symbol("The Archenemy's Charm",1,b).
cost_symbol("The Archenemy's Charm",2,b).
cost_symbol("The Archenemy's Charm",3,b).
identity("The Archenemy's Charm",b).
printed("The Archenemy's Charm",type(instant)).
printed("The Archenemy's Charm",color(b)).
printed("The Archenemy's Charm",ability(("The Archenemy's Charm",1))).
ability(("The Archenemy's Charm",1),spell).

card("The Archimandrite").
legal("The Archimandrite").
printed_size("The Archimandrite",0,5).
mana_value("The Archimandrite",5).
cost_symbol("The Archimandrite",1,u).
cost_symbol("The Archimandrite",2,r).
cost_symbol("The Archimandrite",3,w).
identity("The Archimandrite",w).
identity("The Archimandrite",u).
identity("The Archimandrite",r).
printed("The Archimandrite",supertype(legendary)).
printed("The Archimandrite",type(creature)).
printed("The Archimandrite",subtype(creature,"Human")).
printed("The Archimandrite",subtype(creature,"Advisor")).
printed("The Archimandrite",color(w)).
printed("The Archimandrite",color(u)).
printed("The Archimandrite",color(r)).
printed("The Archimandrite",ability(("The Archimandrite",1))).
ability(("The Archimandrite",1),triggered).
printed("The Archimandrite",ability(("The Archimandrite",2))).
ability(("The Archimandrite",2),triggered).
printed("The Archimandrite",ability(("The Archimandrite",3))).
ability(("The Archimandrite",3),activated).

card("The Argent Etchings").
legal("The Argent Etchings").
mana_value("The Argent Etchings",4).
identity("The Argent Etchings",w).
printed("The Argent Etchings",type(enchantment)).
printed("The Argent Etchings",subtype(enchantment,"Saga")).
printed("The Argent Etchings",color(w)).
printed("The Argent Etchings",ability(("The Argent Etchings",1))).
ability(("The Argent Etchings",1),triggered).
printed("The Argent Etchings",ability(("The Argent Etchings",2))).
ability(("The Argent Etchings",2),triggered).
lasting(("The Argent Etchings",2)).
continuous(("The Argent Etchings",2),1,filter(battlefield(you),type(creature)),always).
change(("The Argent Etchings",2),1,boost(1,1)).
change(("The Argent Etchings",2),1,add(keyword("double strike"))).
printed("The Argent Etchings",ability(("The Argent Etchings",3))).
ability(("The Argent Etchings",3),triggered).
face_of("The Argent Etchings","Elesh Norn // The Argent Etchings",2).

card("The Arkenstone").
mana_value("The Arkenstone",5).
identity("The Arkenstone",w).
printed("The Arkenstone",supertype(legendary)).
printed("The Arkenstone",type(artifact)).
printed("The Arkenstone",ability(("The Arkenstone",1))).
ability(("The Arkenstone",1),static).
continuous(("The Arkenstone",1),1,filter(battlefield(you),type(creature)),always).
change(("The Arkenstone",1),1,boost(1,1)).
printed("The Arkenstone",ability(("The Arkenstone",2))).
ability(("The Arkenstone",2),triggered).
face_of("The Arkenstone","The Arkenstone // Seek the Heart",1).

card("The Art of Tea").
mana_value("The Art of Tea",2).
cost_symbol("The Art of Tea",1,g).
identity("The Art of Tea",g).
printed("The Art of Tea",type(instant)).
printed("The Art of Tea",subtype(instant,"Lesson")).
printed("The Art of Tea",color(g)).
printed("The Art of Tea",ability(("The Art of Tea",1))).
ability(("The Art of Tea",1),spell).
targeted(("The Art of Tea",1)).

card("The Ash Lizard").
printed_size("The Ash Lizard",5,5).
mana_value("The Ash Lizard",6).
cost_symbol("The Ash Lizard",1,r).
cost_symbol("The Ash Lizard",2,g).
identity("The Ash Lizard",r).
identity("The Ash Lizard",g).
printed("The Ash Lizard",supertype(legendary)).
printed("The Ash Lizard",type(creature)).
printed("The Ash Lizard",subtype(creature,"Lizard")).
printed("The Ash Lizard",subtype(creature,"Warrior")).
printed("The Ash Lizard",color(r)).
printed("The Ash Lizard",color(g)).
printed("The Ash Lizard",ability(("The Ash Lizard",1))).
ability(("The Ash Lizard",1),static).
continuous(("The Ash Lizard",1),1,filter(except(battlefield(you),self),either(either(subtype(creature,"Lizard"),subtype(creature,"Treefolk")),subtype(creature,"Warrior"))),always).
change(("The Ash Lizard",1),1,boost(2,2)).
printed("The Ash Lizard",ability(("The Ash Lizard",2))).
ability(("The Ash Lizard",2),triggered).

card("The Asker of More Mana").
printed_size("The Asker of More Mana",3,3).
mana_value("The Asker of More Mana",4).
cost_symbol("The Asker of More Mana",1,w).
identity("The Asker of More Mana",w).
printed("The Asker of More Mana",supertype(legendary)).
printed("The Asker of More Mana",type(creature)).
printed("The Asker of More Mana",subtype(creature,"Human")).
printed("The Asker of More Mana",subtype(creature,"Soldier")).
printed("The Asker of More Mana",color(w)).
printed("The Asker of More Mana",ability(("The Asker of More Mana",1))).
ability(("The Asker of More Mana",1),static).

card("The Astonishing Ant-Man").
printed_size("The Astonishing Ant-Man",1,1).
mana_value("The Astonishing Ant-Man",2).
cost_symbol("The Astonishing Ant-Man",1,g).
cost_symbol("The Astonishing Ant-Man",2,u).
identity("The Astonishing Ant-Man",u).
identity("The Astonishing Ant-Man",g).
printed("The Astonishing Ant-Man",supertype(legendary)).
printed("The Astonishing Ant-Man",type(creature)).
printed("The Astonishing Ant-Man",subtype(creature,"Human")).
printed("The Astonishing Ant-Man",subtype(creature,"Scientist")).
printed("The Astonishing Ant-Man",subtype(creature,"Hero")).
printed("The Astonishing Ant-Man",color(u)).
printed("The Astonishing Ant-Man",color(g)).
printed("The Astonishing Ant-Man",ability(("The Astonishing Ant-Man",1))).
ability(("The Astonishing Ant-Man",1),triggered).
printed("The Astonishing Ant-Man",ability(("The Astonishing Ant-Man",2))).
ability(("The Astonishing Ant-Man",2),activated).
tap_cost(("The Astonishing Ant-Man",2)).

card("The Atropal").
token_card("The Atropal").
printed_size("The Atropal",4,4).
identity("The Atropal",b).
printed("The Atropal",supertype(legendary)).
printed("The Atropal",type(creature)).
printed("The Atropal",subtype(creature,"God")).
printed("The Atropal",subtype(creature,"Horror")).
printed("The Atropal",color(b)).
printed("The Atropal",keyword("deathtouch")).

card("The Autonomous Furnace").
legal("The Autonomous Furnace").
identity("The Autonomous Furnace",r).
printed("The Autonomous Furnace",type(land)).
printed("The Autonomous Furnace",subtype(land,"Sphere")).
printed("The Autonomous Furnace",ability(("The Autonomous Furnace",1))).
ability(("The Autonomous Furnace",1),static).
printed("The Autonomous Furnace",ability(("The Autonomous Furnace",2))).
ability(("The Autonomous Furnace",2),activated).
tap_cost(("The Autonomous Furnace",2)).
adds(("The Autonomous Furnace",2),mana(r,1)).
printed("The Autonomous Furnace",ability(("The Autonomous Furnace",3))).
ability(("The Autonomous Furnace",3),activated).
tap_cost(("The Autonomous Furnace",3)).

card("The Avenger").
printed("The Avenger",ability(("The Avenger",1))).
ability(("The Avenger",1),activated).
tap_cost(("The Avenger",1)).
targeted(("The Avenger",1)).
lasting(("The Avenger",1)).
continuous(("The Avenger",1),1,filter(target,anything),always).
change(("The Avenger",1),1,add(keyword("deathtouch"))).

card("The Balrog, Durin's Bane").
legal("The Balrog, Durin's Bane").
printed_size("The Balrog, Durin's Bane",7,5).
mana_value("The Balrog, Durin's Bane",7).
cost_symbol("The Balrog, Durin's Bane",1,b).
cost_symbol("The Balrog, Durin's Bane",2,r).
identity("The Balrog, Durin's Bane",b).
identity("The Balrog, Durin's Bane",r).
printed("The Balrog, Durin's Bane",supertype(legendary)).
printed("The Balrog, Durin's Bane",type(creature)).
printed("The Balrog, Durin's Bane",subtype(creature,"Avatar")).
printed("The Balrog, Durin's Bane",subtype(creature,"Demon")).
printed("The Balrog, Durin's Bane",color(b)).
printed("The Balrog, Durin's Bane",color(r)).
printed("The Balrog, Durin's Bane",keyword("haste")).
printed("The Balrog, Durin's Bane",ability(("The Balrog, Durin's Bane",1))).
ability(("The Balrog, Durin's Bane",1),static).
printed("The Balrog, Durin's Bane",ability(("The Balrog, Durin's Bane",2))).
ability(("The Balrog, Durin's Bane",2),static).
printed("The Balrog, Durin's Bane",ability(("The Balrog, Durin's Bane",3))).
ability(("The Balrog, Durin's Bane",3),triggered).
targeted(("The Balrog, Durin's Bane",3)).

card("The Balrog, Flame of Udûn").
legal("The Balrog, Flame of Udûn").
printed_size("The Balrog, Flame of Udûn",7,7).
mana_value("The Balrog, Flame of Udûn",5).
cost_symbol("The Balrog, Flame of Udûn",1,b).
cost_symbol("The Balrog, Flame of Udûn",2,r).
identity("The Balrog, Flame of Udûn",b).
identity("The Balrog, Flame of Udûn",r).
printed("The Balrog, Flame of Udûn",supertype(legendary)).
printed("The Balrog, Flame of Udûn",type(creature)).
printed("The Balrog, Flame of Udûn",subtype(creature,"Avatar")).
printed("The Balrog, Flame of Udûn",subtype(creature,"Demon")).
printed("The Balrog, Flame of Udûn",color(b)).
printed("The Balrog, Flame of Udûn",color(r)).
printed("The Balrog, Flame of Udûn",keyword("trample")).
printed("The Balrog, Flame of Udûn",ability(("The Balrog, Flame of Udûn",1))).
ability(("The Balrog, Flame of Udûn",1),triggered).

card("The Balrog of Moria").
legal("The Balrog of Moria").
printed_size("The Balrog of Moria",8,8).
mana_value("The Balrog of Moria",7).
cost_symbol("The Balrog of Moria",1,b).
cost_symbol("The Balrog of Moria",2,b).
cost_symbol("The Balrog of Moria",3,r).
identity("The Balrog of Moria",b).
identity("The Balrog of Moria",r).
printed("The Balrog of Moria",supertype(legendary)).
printed("The Balrog of Moria",type(creature)).
printed("The Balrog of Moria",subtype(creature,"Avatar")).
printed("The Balrog of Moria",subtype(creature,"Demon")).
printed("The Balrog of Moria",color(b)).
printed("The Balrog of Moria",color(r)).
printed("The Balrog of Moria",keyword("trample")).
printed("The Balrog of Moria",keyword("haste")).
printed("The Balrog of Moria",keyword("cycling")).
printed("The Balrog of Moria",ability(("The Balrog of Moria",1))).
ability(("The Balrog of Moria",1),triggered).
printed("The Balrog of Moria",ability(("The Balrog of Moria",2))).
ability(("The Balrog of Moria",2),activated).
printed("The Balrog of Moria",ability(("The Balrog of Moria",3))).
ability(("The Balrog of Moria",3),triggered).

card("The Bath Song").
legal("The Bath Song").
mana_value("The Bath Song",4).
cost_symbol("The Bath Song",1,u).
identity("The Bath Song",u).
printed("The Bath Song",type(enchantment)).
printed("The Bath Song",subtype(enchantment,"Saga")).
printed("The Bath Song",color(u)).
printed("The Bath Song",ability(("The Bath Song",1))).
ability(("The Bath Song",1),triggered).
printed("The Bath Song",ability(("The Bath Song",2))).
ability(("The Bath Song",2),triggered).
targeted(("The Bath Song",2)).
moves_library(("The Bath Song",2)).
adds(("The Bath Song",2),mana(u,2)).

card("The Battle of Bywater").
legal("The Battle of Bywater").
mana_value("The Battle of Bywater",3).
cost_symbol("The Battle of Bywater",1,w).
cost_symbol("The Battle of Bywater",2,w).
identity("The Battle of Bywater",w).
printed("The Battle of Bywater",type(sorcery)).
printed("The Battle of Bywater",color(w)).
printed("The Battle of Bywater",ability(("The Battle of Bywater",1))).
ability(("The Battle of Bywater",1),spell).

card("The Battle of Dragon Brothers").
mana_value("The Battle of Dragon Brothers",7).
printed("The Battle of Dragon Brothers",type(battle)).
printed("The Battle of Dragon Brothers",subtype(battle,"Siege")).
printed("The Battle of Dragon Brothers",ability(("The Battle of Dragon Brothers",1))).
ability(("The Battle of Dragon Brothers",1),triggered).
face_of("The Battle of Dragon Brothers","The Battle of Dragon Brothers // Fate Reforged",1).

card("The Beamtown Bullies").
legal("The Beamtown Bullies").
printed_size("The Beamtown Bullies",4,4).
mana_value("The Beamtown Bullies",4).
cost_symbol("The Beamtown Bullies",1,b).
cost_symbol("The Beamtown Bullies",2,r).
cost_symbol("The Beamtown Bullies",3,g).
identity("The Beamtown Bullies",b).
identity("The Beamtown Bullies",r).
identity("The Beamtown Bullies",g).
printed("The Beamtown Bullies",supertype(legendary)).
printed("The Beamtown Bullies",type(creature)).
printed("The Beamtown Bullies",subtype(creature,"Ogre")).
printed("The Beamtown Bullies",subtype(creature,"Devil")).
printed("The Beamtown Bullies",subtype(creature,"Warrior")).
printed("The Beamtown Bullies",color(b)).
printed("The Beamtown Bullies",color(r)).
printed("The Beamtown Bullies",color(g)).
printed("The Beamtown Bullies",keyword("vigilance")).
printed("The Beamtown Bullies",keyword("haste")).
printed("The Beamtown Bullies",ability(("The Beamtown Bullies",1))).
ability(("The Beamtown Bullies",1),activated).
tap_cost(("The Beamtown Bullies",1)).
targeted(("The Beamtown Bullies",1)).
lasting(("The Beamtown Bullies",1)).
continuous(("The Beamtown Bullies",1),1,filter(target,anything),always).
change(("The Beamtown Bullies",1),1,add(keyword("haste"))).

card("The Bean").
printed("The Bean",type(plane)).
printed("The Bean",subtype(plane,"Chicago")).
printed("The Bean",ability(("The Bean",1))).
ability(("The Bean",1),triggered).
lasting(("The Bean",1)).
unmodelled(("The Bean",1),subtypes(creature),filter(battlefield(everyone),anything)).
printed("The Bean",ability(("The Bean",2))).
ability(("The Bean",2),static).
continuous(("The Bean",2),1,filter(battlefield(everyone),subtype(creature,"Reflection")),always).
change(("The Bean",2),1,add(keyword("shadow"))).
printed("The Bean",ability(("The Bean",3))).
ability(("The Bean",3),triggered).
lasting(("The Bean",3)).
unmodelled(("The Bean",3),subtypes(creature),filter(battlefield(everyone),anything)).

card("The Bear Force Pilot").
printed_size("The Bear Force Pilot",2,2).
mana_value("The Bear Force Pilot",2).
cost_symbol("The Bear Force Pilot",1,g).
identity("The Bear Force Pilot",g).
printed("The Bear Force Pilot",supertype(legendary)).
printed("The Bear Force Pilot",type(creature)).
printed("The Bear Force Pilot",subtype(creature,"Bear")).
printed("The Bear Force Pilot",subtype(creature,"Pilot")).
printed("The Bear Force Pilot",color(g)).
printed("The Bear Force Pilot",ability(("The Bear Force Pilot",1))).
ability(("The Bear Force Pilot",1),triggered).

card("The Bear Force Pilot Runner").
printed_size("The Bear Force Pilot Runner",2,2).
mana_value("The Bear Force Pilot Runner",2).
cost_symbol("The Bear Force Pilot Runner",1,g).
identity("The Bear Force Pilot Runner",g).
printed("The Bear Force Pilot Runner",supertype(legendary)).
printed("The Bear Force Pilot Runner",type(creature)).
printed("The Bear Force Pilot Runner",subtype(creature,"Bear")).
printed("The Bear Force Pilot Runner",subtype(creature,"Pilot")).
printed("The Bear Force Pilot Runner",subtype(creature,"Gamer")).
printed("The Bear Force Pilot Runner",color(g)).
printed("The Bear Force Pilot Runner",ability(("The Bear Force Pilot Runner",1))).
ability(("The Bear Force Pilot Runner",1),triggered).
printed("The Bear Force Pilot Runner",ability(("The Bear Force Pilot Runner",2))).
ability(("The Bear Force Pilot Runner",2),static).

card("The Bearded Teakeeper").
printed_size("The Bearded Teakeeper",4,4).
mana_value("The Bearded Teakeeper",4).
cost_symbol("The Bearded Teakeeper",1,r).
cost_symbol("The Bearded Teakeeper",2,w).
identity("The Bearded Teakeeper",w).
identity("The Bearded Teakeeper",r).
printed("The Bearded Teakeeper",supertype(legendary)).
printed("The Bearded Teakeeper",type(creature)).
printed("The Bearded Teakeeper",subtype(creature,"Human")).
printed("The Bearded Teakeeper",subtype(creature,"Advisor")).
printed("The Bearded Teakeeper",color(w)).
printed("The Bearded Teakeeper",color(r)).
printed("The Bearded Teakeeper",ability(("The Bearded Teakeeper",1))).
ability(("The Bearded Teakeeper",1),triggered).
printed("The Bearded Teakeeper",ability(("The Bearded Teakeeper",2))).
ability(("The Bearded Teakeeper",2),static).
ability(("The Bearded Teakeeper",3),activated).
tap_cost(("The Bearded Teakeeper",3)).
targeted(("The Bearded Teakeeper",3)).
continuous(("The Bearded Teakeeper",2),1,filter(battlefield(you),subtype(artifact,"Food")),always).
change(("The Bearded Teakeeper",2),1,add(ability(("The Bearded Teakeeper",3)))).

card("The Bears of Littjara").
legal("The Bears of Littjara").
mana_value("The Bears of Littjara",3).
cost_symbol("The Bears of Littjara",1,g).
cost_symbol("The Bears of Littjara",2,u).
identity("The Bears of Littjara",u).
identity("The Bears of Littjara",g).
printed("The Bears of Littjara",type(enchantment)).
printed("The Bears of Littjara",subtype(enchantment,"Saga")).
printed("The Bears of Littjara",color(u)).
printed("The Bears of Littjara",color(g)).
printed("The Bears of Littjara",ability(("The Bears of Littjara",1))).
ability(("The Bears of Littjara",1),triggered).
printed("The Bears of Littjara",ability(("The Bears of Littjara",2))).
ability(("The Bears of Littjara",2),triggered).
targeted(("The Bears of Littjara",2)).
lasting(("The Bears of Littjara",2)).
continuous(("The Bears of Littjara",2),1,filter(target,anything),always).
change(("The Bears of Littjara",2),1,set_size(4,4)).
printed("The Bears of Littjara",ability(("The Bears of Littjara",3))).
ability(("The Bears of Littjara",3),triggered).
targeted(("The Bears of Littjara",3)).

card("The Beast, Deathless Prince").
legal("The Beast, Deathless Prince").
printed_size("The Beast, Deathless Prince",6,6).
mana_value("The Beast, Deathless Prince",4).
cost_symbol("The Beast, Deathless Prince",1,b).
cost_symbol("The Beast, Deathless Prince",2,r).
identity("The Beast, Deathless Prince",b).
identity("The Beast, Deathless Prince",r).
printed("The Beast, Deathless Prince",supertype(legendary)).
printed("The Beast, Deathless Prince",type(creature)).
printed("The Beast, Deathless Prince",subtype(creature,"Demon")).
printed("The Beast, Deathless Prince",color(b)).
printed("The Beast, Deathless Prince",color(r)).
printed("The Beast, Deathless Prince",ability(("The Beast, Deathless Prince",1))).
ability(("The Beast, Deathless Prince",1),triggered).
targeted(("The Beast, Deathless Prince",1)).
lasting(("The Beast, Deathless Prince",1)).
continuous(("The Beast, Deathless Prince",1),1,filter(target,anything),always).
change(("The Beast, Deathless Prince",1),1,take_control).
change(("The Beast, Deathless Prince",1),1,add(keyword("menace"))).
change(("The Beast, Deathless Prince",1),1,add(keyword("haste"))).
printed("The Beast, Deathless Prince",ability(("The Beast, Deathless Prince",2))).
ability(("The Beast, Deathless Prince",2),static).
printed("The Beast, Deathless Prince",ability(("The Beast, Deathless Prince",3))).
ability(("The Beast, Deathless Prince",3),triggered).

card("The Beleaguered Boxer").
printed_size("The Beleaguered Boxer",6,6).
mana_value("The Beleaguered Boxer",5).
cost_symbol("The Beleaguered Boxer",1,w).
cost_symbol("The Beleaguered Boxer",2,u).
cost_symbol("The Beleaguered Boxer",3,b).
cost_symbol("The Beleaguered Boxer",4,r).
cost_symbol("The Beleaguered Boxer",5,g).
identity("The Beleaguered Boxer",w).
identity("The Beleaguered Boxer",u).
identity("The Beleaguered Boxer",b).
identity("The Beleaguered Boxer",r).
identity("The Beleaguered Boxer",g).
printed("The Beleaguered Boxer",supertype(legendary)).
printed("The Beleaguered Boxer",type(creature)).
printed("The Beleaguered Boxer",subtype(creature,"Human")).
printed("The Beleaguered Boxer",subtype(creature,"Warrior")).
printed("The Beleaguered Boxer",color(w)).
printed("The Beleaguered Boxer",color(u)).
printed("The Beleaguered Boxer",color(b)).
printed("The Beleaguered Boxer",color(r)).
printed("The Beleaguered Boxer",color(g)).
printed("The Beleaguered Boxer",ability(("The Beleaguered Boxer",1))).
ability(("The Beleaguered Boxer",1),static).
printed("The Beleaguered Boxer",ability(("The Beleaguered Boxer",2))).
ability(("The Beleaguered Boxer",2),triggered).
unmodelled(("The Beleaguered Boxer",2),mana,filter(self,anything)).

card("The Belligerent").
legal("The Belligerent").
printed_size("The Belligerent",5,5).
mana_value("The Belligerent",4).
cost_symbol("The Belligerent",1,u).
cost_symbol("The Belligerent",2,r).
identity("The Belligerent",u).
identity("The Belligerent",r).
printed("The Belligerent",supertype(legendary)).
printed("The Belligerent",type(artifact)).
printed("The Belligerent",subtype(artifact,"Vehicle")).
printed("The Belligerent",color(u)).
printed("The Belligerent",color(r)).
printed("The Belligerent",keyword("crew")).
printed("The Belligerent",ability(("The Belligerent",1))).
ability(("The Belligerent",1),triggered).
printed("The Belligerent",ability(("The Belligerent",2))).
ability(("The Belligerent",2),activated).
lasting(("The Belligerent",2)).
on_source(("The Belligerent",2)).
continuous(("The Belligerent",2),1,filter(target,anything),always).
change(("The Belligerent",2),1,add(type(artifact))).
change(("The Belligerent",2),1,add(type(creature))).

card("The Belligerent and Useless Island").
printed_size("The Belligerent and Useless Island",2,2).
identity("The Belligerent and Useless Island",u).
printed("The Belligerent and Useless Island",supertype(legendary)).
printed("The Belligerent and Useless Island",type(artifact)).
printed("The Belligerent and Useless Island",type(land)).
printed("The Belligerent and Useless Island",subtype(artifact,"Vehicle")).
printed("The Belligerent and Useless Island",subtype(land,"Island")).
printed("The Belligerent and Useless Island",keyword("crew")).
printed("The Belligerent and Useless Island",ability(("The Belligerent and Useless Island",1))).
ability(("The Belligerent and Useless Island",1),static).
printed("The Belligerent and Useless Island",ability(("The Belligerent and Useless Island",2))).
ability(("The Belligerent and Useless Island",2),triggered).
printed("The Belligerent and Useless Island",ability(("The Belligerent and Useless Island",3))).
ability(("The Belligerent and Useless Island",3),activated).
lasting(("The Belligerent and Useless Island",3)).
on_source(("The Belligerent and Useless Island",3)).
continuous(("The Belligerent and Useless Island",3),1,filter(target,anything),always).
change(("The Belligerent and Useless Island",3),1,add(type(artifact))).
change(("The Belligerent and Useless Island",3),1,add(type(creature))).

card("The Biblioplex").
legal("The Biblioplex").
printed("The Biblioplex",type(land)).
printed("The Biblioplex",ability(("The Biblioplex",1))).
ability(("The Biblioplex",1),activated).
tap_cost(("The Biblioplex",1)).
adds(("The Biblioplex",1),mana(c,1)).
printed("The Biblioplex",ability(("The Biblioplex",2))).
ability(("The Biblioplex",2),activated).
tap_cost(("The Biblioplex",2)).

card("The Big Idea").
printed_size("The Big Idea",4,4).
mana_value("The Big Idea",6).
cost_symbol("The Big Idea",1,r).
cost_symbol("The Big Idea",2,r).
identity("The Big Idea",b).
identity("The Big Idea",r).
printed("The Big Idea",supertype(legendary)).
printed("The Big Idea",type(creature)).
printed("The Big Idea",subtype(creature,"Brainiac")).
printed("The Big Idea",subtype(creature,"Villain")).
printed("The Big Idea",color(r)).
printed("The Big Idea",ability(("The Big Idea",1))).
ability(("The Big Idea",1),activated).
tap_cost(("The Big Idea",1)).
printed("The Big Idea",ability(("The Big Idea",2))).
ability(("The Big Idea",2),activated).

card("The Big Top").
printed("The Big Top",type(land)).
printed("The Big Top",ability(("The Big Top",1))).
ability(("The Big Top",1),activated).
tap_cost(("The Big Top",1)).
unmodelled(("The Big Top",1),mana,filter(self,anything)).

card("The Binding of the Titans").
legal("The Binding of the Titans").
mana_value("The Binding of the Titans",2).
cost_symbol("The Binding of the Titans",1,g).
identity("The Binding of the Titans",g).
printed("The Binding of the Titans",type(enchantment)).
printed("The Binding of the Titans",subtype(enchantment,"Saga")).
printed("The Binding of the Titans",color(g)).
printed("The Binding of the Titans",ability(("The Binding of the Titans",1))).
ability(("The Binding of the Titans",1),triggered).
printed("The Binding of the Titans",ability(("The Binding of the Titans",2))).
ability(("The Binding of the Titans",2),triggered).
targeted(("The Binding of the Titans",2)).
printed("The Binding of the Titans",ability(("The Binding of the Titans",3))).
ability(("The Binding of the Titans",3),triggered).
targeted(("The Binding of the Titans",3)).

card("The Bird Champion").
printed_size("The Bird Champion",9,9).
mana_value("The Bird Champion",6).
cost_symbol("The Bird Champion",1,g).
cost_symbol("The Bird Champion",2,g).
cost_symbol("The Bird Champion",3,u).
cost_symbol("The Bird Champion",4,u).
identity("The Bird Champion",u).
identity("The Bird Champion",g).
printed("The Bird Champion",supertype(legendary)).
printed("The Bird Champion",type(creature)).
printed("The Bird Champion",subtype(creature,"Bird")).
printed("The Bird Champion",subtype(creature,"Wizard")).
printed("The Bird Champion",color(u)).
printed("The Bird Champion",color(g)).
printed("The Bird Champion",keyword("defender")).
printed("The Bird Champion",keyword("flying")).
printed("The Bird Champion",ability(("The Bird Champion",1))).
ability(("The Bird Champion",1),triggered).
printed("The Bird Champion",ability(("The Bird Champion",2))).
ability(("The Bird Champion",2),static).

card("The Birth of Meletis").
legal("The Birth of Meletis").
mana_value("The Birth of Meletis",2).
cost_symbol("The Birth of Meletis",1,w).
identity("The Birth of Meletis",w).
printed("The Birth of Meletis",type(enchantment)).
printed("The Birth of Meletis",subtype(enchantment,"Saga")).
printed("The Birth of Meletis",color(w)).
printed("The Birth of Meletis",ability(("The Birth of Meletis",1))).
ability(("The Birth of Meletis",1),triggered).
printed("The Birth of Meletis",ability(("The Birth of Meletis",2))).
ability(("The Birth of Meletis",2),triggered).
printed("The Birth of Meletis",ability(("The Birth of Meletis",3))).
ability(("The Birth of Meletis",3),triggered).

card("The Black Breath").
legal("The Black Breath").
mana_value("The Black Breath",3).
cost_symbol("The Black Breath",1,b).
identity("The Black Breath",b).
printed("The Black Breath",type(sorcery)).
printed("The Black Breath",color(b)).
printed("The Black Breath",ability(("The Black Breath",1))).
ability(("The Black Breath",1),spell).
lasting(("The Black Breath",1)).
continuous(("The Black Breath",1),1,filter(battlefield(opponents),type(creature)),always).
change(("The Black Breath",1),1,boost(-1,-1)).
change(("The Black Breath",1),1,add(supertype(legendary))).

card("The Black Gate").
legal("The Black Gate").
identity("The Black Gate",b).
printed("The Black Gate",supertype(legendary)).
printed("The Black Gate",type(land)).
printed("The Black Gate",subtype(land,"Gate")).
printed("The Black Gate",ability(("The Black Gate",1))).
ability(("The Black Gate",1),static).
printed("The Black Gate",ability(("The Black Gate",2))).
ability(("The Black Gate",2),activated).
tap_cost(("The Black Gate",2)).
adds(("The Black Gate",2),mana(b,1)).
printed("The Black Gate",ability(("The Black Gate",3))).
ability(("The Black Gate",3),activated).
tap_cost(("The Black Gate",3)).
targeted(("The Black Gate",3)).

card("The Blackjack").
token_card("The Blackjack").
printed_size("The Blackjack",3,3).
printed("The Blackjack",supertype(legendary)).
printed("The Blackjack",type(artifact)).
printed("The Blackjack",subtype(artifact,"Vehicle")).
printed("The Blackjack",keyword("flying")).
printed("The Blackjack",keyword("crew")).
printed("The Blackjack",ability(("The Blackjack",1))).
ability(("The Blackjack",1),activated).
lasting(("The Blackjack",1)).
on_source(("The Blackjack",1)).
continuous(("The Blackjack",1),1,filter(target,anything),always).
change(("The Blackjack",1),1,add(type(artifact))).
change(("The Blackjack",1),1,add(type(creature))).

card("The Blackstaff of Waterdeep").
legal("The Blackstaff of Waterdeep").
mana_value("The Blackstaff of Waterdeep",1).
cost_symbol("The Blackstaff of Waterdeep",1,u).
identity("The Blackstaff of Waterdeep",u).
printed("The Blackstaff of Waterdeep",supertype(legendary)).
printed("The Blackstaff of Waterdeep",type(artifact)).
printed("The Blackstaff of Waterdeep",color(u)).
printed("The Blackstaff of Waterdeep",ability(("The Blackstaff of Waterdeep",1))).
ability(("The Blackstaff of Waterdeep",1),static).
printed("The Blackstaff of Waterdeep",ability(("The Blackstaff of Waterdeep",2))).
ability(("The Blackstaff of Waterdeep",2),activated).
tap_cost(("The Blackstaff of Waterdeep",2)).
targeted(("The Blackstaff of Waterdeep",2)).
lasting(("The Blackstaff of Waterdeep",2)).
continuous(("The Blackstaff of Waterdeep",2),1,filter(target,anything),always).
change(("The Blackstaff of Waterdeep",2),1,add(type(artifact))).
change(("The Blackstaff of Waterdeep",2),1,add(type(creature))).
change(("The Blackstaff of Waterdeep",2),1,set_size(4,4)).

card("The Bloodsky Massacre").
legal("The Bloodsky Massacre").
mana_value("The Bloodsky Massacre",3).
cost_symbol("The Bloodsky Massacre",1,b).
cost_symbol("The Bloodsky Massacre",2,r).
identity("The Bloodsky Massacre",b).
identity("The Bloodsky Massacre",r).
printed("The Bloodsky Massacre",type(enchantment)).
printed("The Bloodsky Massacre",subtype(enchantment,"Saga")).
printed("The Bloodsky Massacre",color(b)).
printed("The Bloodsky Massacre",color(r)).
printed("The Bloodsky Massacre",ability(("The Bloodsky Massacre",1))).
ability(("The Bloodsky Massacre",1),triggered).
printed("The Bloodsky Massacre",ability(("The Bloodsky Massacre",2))).
ability(("The Bloodsky Massacre",2),triggered).
printed("The Bloodsky Massacre",ability(("The Bloodsky Massacre",3))).
ability(("The Bloodsky Massacre",3),triggered).
adds(("The Bloodsky Massacre",3),mana(r,count(filter(battlefield(you),subtype(creature,"Berserker"))))).

card("The Blue Spirit").
printed_size("The Blue Spirit",2,4).
mana_value("The Blue Spirit",4).
cost_symbol("The Blue Spirit",1,u).
identity("The Blue Spirit",u).
printed("The Blue Spirit",supertype(legendary)).
printed("The Blue Spirit",type(creature)).
printed("The Blue Spirit",subtype(creature,"Human")).
printed("The Blue Spirit",subtype(creature,"Rogue")).
printed("The Blue Spirit",subtype(creature,"Ally")).
printed("The Blue Spirit",color(u)).
printed("The Blue Spirit",ability(("The Blue Spirit",1))).
ability(("The Blue Spirit",1),static).
printed("The Blue Spirit",ability(("The Blue Spirit",2))).
ability(("The Blue Spirit",2),triggered).

card("The Book of Exalted Deeds").
legal("The Book of Exalted Deeds").
mana_value("The Book of Exalted Deeds",3).
cost_symbol("The Book of Exalted Deeds",1,w).
cost_symbol("The Book of Exalted Deeds",2,w).
cost_symbol("The Book of Exalted Deeds",3,w).
identity("The Book of Exalted Deeds",w).
printed("The Book of Exalted Deeds",supertype(legendary)).
printed("The Book of Exalted Deeds",type(artifact)).
printed("The Book of Exalted Deeds",subtype(artifact,"Book")).
printed("The Book of Exalted Deeds",color(w)).
printed("The Book of Exalted Deeds",ability(("The Book of Exalted Deeds",1))).
ability(("The Book of Exalted Deeds",1),triggered).
printed("The Book of Exalted Deeds",ability(("The Book of Exalted Deeds",2))).
ability(("The Book of Exalted Deeds",2),activated).
tap_cost(("The Book of Exalted Deeds",2)).
targeted(("The Book of Exalted Deeds",2)).
lasting(("The Book of Exalted Deeds",2)).
ability(("The Book of Exalted Deeds",3),static).
continuous(("The Book of Exalted Deeds",2),1,filter(target,anything),always).
change(("The Book of Exalted Deeds",2),1,add(ability(("The Book of Exalted Deeds",3)))).

card("The Book of Vile Darkness").
legal("The Book of Vile Darkness").
mana_value("The Book of Vile Darkness",3).
cost_symbol("The Book of Vile Darkness",1,b).
cost_symbol("The Book of Vile Darkness",2,b).
cost_symbol("The Book of Vile Darkness",3,b).
identity("The Book of Vile Darkness",b).
printed("The Book of Vile Darkness",supertype(legendary)).
printed("The Book of Vile Darkness",type(artifact)).
printed("The Book of Vile Darkness",subtype(artifact,"Book")).
printed("The Book of Vile Darkness",color(b)).
printed("The Book of Vile Darkness",ability(("The Book of Vile Darkness",1))).
ability(("The Book of Vile Darkness",1),triggered).
printed("The Book of Vile Darkness",ability(("The Book of Vile Darkness",2))).
ability(("The Book of Vile Darkness",2),activated).
tap_cost(("The Book of Vile Darkness",2)).

card("The Boulder, Ready to Rumble").
printed_size("The Boulder, Ready to Rumble",4,4).
mana_value("The Boulder, Ready to Rumble",4).
cost_symbol("The Boulder, Ready to Rumble",1,g).
identity("The Boulder, Ready to Rumble",g).
printed("The Boulder, Ready to Rumble",supertype(legendary)).
printed("The Boulder, Ready to Rumble",type(creature)).
printed("The Boulder, Ready to Rumble",subtype(creature,"Human")).
printed("The Boulder, Ready to Rumble",subtype(creature,"Warrior")).
printed("The Boulder, Ready to Rumble",subtype(creature,"Performer")).
printed("The Boulder, Ready to Rumble",color(g)).
printed("The Boulder, Ready to Rumble",ability(("The Boulder, Ready to Rumble",1))).
ability(("The Boulder, Ready to Rumble",1),triggered).
lasting(("The Boulder, Ready to Rumble",1)).
continuous(("The Boulder, Ready to Rumble",1),1,filter(target,anything),always).
change(("The Boulder, Ready to Rumble",1),1,add(type(creature))).
change(("The Boulder, Ready to Rumble",1),1,set_size(0,0)).
change(("The Boulder, Ready to Rumble",1),1,add(keyword("haste"))).

card("The Brewing Chef").
printed_size("The Brewing Chef",3,3).
mana_value("The Brewing Chef",5).
cost_symbol("The Brewing Chef",1,g).
cost_symbol("The Brewing Chef",2,w).
cost_symbol("The Brewing Chef",3,u).
identity("The Brewing Chef",w).
identity("The Brewing Chef",u).
identity("The Brewing Chef",g).
printed("The Brewing Chef",supertype(legendary)).
printed("The Brewing Chef",type(creature)).
printed("The Brewing Chef",subtype(creature,"Human")).
printed("The Brewing Chef",subtype(creature,"Chef")).
printed("The Brewing Chef",color(w)).
printed("The Brewing Chef",color(u)).
printed("The Brewing Chef",color(g)).
printed("The Brewing Chef",ability(("The Brewing Chef",1))).
ability(("The Brewing Chef",1),triggered).
printed("The Brewing Chef",ability(("The Brewing Chef",2))).
ability(("The Brewing Chef",2),static).
unmodelled(("The Brewing Chef",2),size,filter(only(battlefield(you),token),type(creature))).

card("The Bringer of the Red Beard").
printed_size("The Bringer of the Red Beard",1,1).
mana_value("The Bringer of the Red Beard",2).
cost_symbol("The Bringer of the Red Beard",1,r).
identity("The Bringer of the Red Beard",r).
printed("The Bringer of the Red Beard",supertype(legendary)).
printed("The Bringer of the Red Beard",type(creature)).
printed("The Bringer of the Red Beard",subtype(creature,"Human")).
printed("The Bringer of the Red Beard",subtype(creature,"Warrior")).
printed("The Bringer of the Red Beard",color(r)).
printed("The Bringer of the Red Beard",ability(("The Bringer of the Red Beard",1))).
ability(("The Bringer of the Red Beard",1),triggered).
printed("The Bringer of the Red Beard",ability(("The Bringer of the Red Beard",2))).
ability(("The Bringer of the Red Beard",2),static).
continuous(("The Bringer of the Red Beard",2),1,filter(battlefield(you),both(color(r),type(creature))),always).
change(("The Bringer of the Red Beard",2),1,boost(1,0)).
printed("The Bringer of the Red Beard",ability(("The Bringer of the Red Beard",3))).
ability(("The Bringer of the Red Beard",3),static).
continuous(("The Bringer of the Red Beard",3),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("The Bringer of the Red Beard",3),1,boost(1,0)).

card("The Broken Sky").
legal("The Broken Sky").
mana_value("The Broken Sky",5).
identity("The Broken Sky",w).
identity("The Broken Sky",b).
printed("The Broken Sky",type(enchantment)).
printed("The Broken Sky",color(w)).
printed("The Broken Sky",color(b)).
printed("The Broken Sky",ability(("The Broken Sky",1))).
ability(("The Broken Sky",1),static).
continuous(("The Broken Sky",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("The Broken Sky",1),1,boost(1,0)).
change(("The Broken Sky",1),1,add(keyword("lifelink"))).
printed("The Broken Sky",ability(("The Broken Sky",2))).
ability(("The Broken Sky",2),triggered).
face_of("The Broken Sky","Invasion of Tolvada // The Broken Sky",2).

card("The Brothers' War").
legal("The Brothers' War").
mana_value("The Brothers' War",4).
cost_symbol("The Brothers' War",1,r).
identity("The Brothers' War",r).
printed("The Brothers' War",type(enchantment)).
printed("The Brothers' War",subtype(enchantment,"Saga")).
printed("The Brothers' War",color(r)).
printed("The Brothers' War",ability(("The Brothers' War",1))).
ability(("The Brothers' War",1),triggered).
printed("The Brothers' War",ability(("The Brothers' War",2))).
ability(("The Brothers' War",2),triggered).
targeted(("The Brothers' War",2)).
printed("The Brothers' War",ability(("The Brothers' War",3))).
ability(("The Brothers' War",3),triggered).
targeted(("The Brothers' War",3)).

card("The Brute").
legal("The Brute").
mana_value("The Brute",2).
cost_symbol("The Brute",1,r).
identity("The Brute",r).
printed("The Brute",type(enchantment)).
printed("The Brute",subtype(enchantment,"Aura")).
printed("The Brute",color(r)).
printed("The Brute",keyword("enchant")).
printed("The Brute",ability(("The Brute",1))).
ability(("The Brute",1),static).
printed("The Brute",ability(("The Brute",2))).
ability(("The Brute",2),static).
continuous(("The Brute",2),1,filter(attached,anything),always).
change(("The Brute",2),1,boost(1,0)).
printed("The Brute",ability(("The Brute",3))).
ability(("The Brute",3),activated).

card("The Bus Runner").
printed_size("The Bus Runner",3,4).
mana_value("The Bus Runner",4).
cost_symbol("The Bus Runner",1,b).
cost_symbol("The Bus Runner",2,g).
cost_symbol("The Bus Runner",3,u).
identity("The Bus Runner",u).
identity("The Bus Runner",b).
identity("The Bus Runner",g).
printed("The Bus Runner",supertype(legendary)).
printed("The Bus Runner",type(creature)).
printed("The Bus Runner",subtype(creature,"Human")).
printed("The Bus Runner",subtype(creature,"Gamer")).
printed("The Bus Runner",color(u)).
printed("The Bus Runner",color(b)).
printed("The Bus Runner",color(g)).
printed("The Bus Runner",ability(("The Bus Runner",1))).
ability(("The Bus Runner",1),triggered).
lasting(("The Bus Runner",1)).
ability(("The Bus Runner",3),activated).
tap_cost(("The Bus Runner",3)).
adds(("The Bus Runner",3),mana(c,1)).
ability(("The Bus Runner",4),triggered).
continuous(("The Bus Runner",1),1,filter(target,anything),always).
change(("The Bus Runner",1),1,add(ability(("The Bus Runner",3)))).
change(("The Bus Runner",1),1,add(ability(("The Bus Runner",4)))).
printed("The Bus Runner",ability(("The Bus Runner",2))).
ability(("The Bus Runner",2),static).

card("The Cabbage Merchant").
printed_size("The Cabbage Merchant",2,2).
mana_value("The Cabbage Merchant",3).
cost_symbol("The Cabbage Merchant",1,g).
identity("The Cabbage Merchant",g).
printed("The Cabbage Merchant",supertype(legendary)).
printed("The Cabbage Merchant",type(creature)).
printed("The Cabbage Merchant",subtype(creature,"Human")).
printed("The Cabbage Merchant",subtype(creature,"Citizen")).
printed("The Cabbage Merchant",color(g)).
printed("The Cabbage Merchant",ability(("The Cabbage Merchant",1))).
ability(("The Cabbage Merchant",1),triggered).
printed("The Cabbage Merchant",ability(("The Cabbage Merchant",2))).
ability(("The Cabbage Merchant",2),triggered).
printed("The Cabbage Merchant",ability(("The Cabbage Merchant",3))).
ability(("The Cabbage Merchant",3),activated).
adds(("The Cabbage Merchant",3),mana(any_color,1)).

card("The Caffeinated Runner").
printed_size("The Caffeinated Runner",3,2).
mana_value("The Caffeinated Runner",3).
cost_symbol("The Caffeinated Runner",1,r).
cost_symbol("The Caffeinated Runner",2,w).
identity("The Caffeinated Runner",w).
identity("The Caffeinated Runner",r).
printed("The Caffeinated Runner",supertype(legendary)).
printed("The Caffeinated Runner",type(creature)).
printed("The Caffeinated Runner",subtype(creature,"Elemental")).
printed("The Caffeinated Runner",subtype(creature,"Gamer")).
printed("The Caffeinated Runner",color(w)).
printed("The Caffeinated Runner",color(r)).
printed("The Caffeinated Runner",ability(("The Caffeinated Runner",1))).
ability(("The Caffeinated Runner",1),triggered).
printed("The Caffeinated Runner",ability(("The Caffeinated Runner",2))).
ability(("The Caffeinated Runner",2),activated).
targeted(("The Caffeinated Runner",2)).
lasting(("The Caffeinated Runner",2)).
continuous(("The Caffeinated Runner",2),1,filter(target,anything),always).
change(("The Caffeinated Runner",2),1,add(keyword("haste"))).
printed("The Caffeinated Runner",ability(("The Caffeinated Runner",3))).
ability(("The Caffeinated Runner",3),static).

card("The Caldaia").
printed("The Caldaia",type(plane)).
printed("The Caldaia",subtype(plane,"Capenna")).
printed("The Caldaia",ability(("The Caldaia",1))).
ability(("The Caldaia",1),static).
printed("The Caldaia",ability(("The Caldaia",2))).
ability(("The Caldaia",2),triggered).
targeted(("The Caldaia",2)).

card("The Capitoline Triad").
legal("The Capitoline Triad").
printed_size("The Capitoline Triad",7,7).
mana_value("The Capitoline Triad",10).
printed("The Capitoline Triad",supertype(legendary)).
printed("The Capitoline Triad",type(creature)).
printed("The Capitoline Triad",subtype(creature,"God")).
printed("The Capitoline Triad",subtype(creature,"Artificer")).
printed("The Capitoline Triad",ability(("The Capitoline Triad",1))).
ability(("The Capitoline Triad",1),static).
printed("The Capitoline Triad",ability(("The Capitoline Triad",2))).
ability(("The Capitoline Triad",2),activated).
lasting(("The Capitoline Triad",2)).
emblem(("The Capitoline Triad",2)).
continuous(("The Capitoline Triad",2),1,filter(battlefield(you),type(creature)),always).
change(("The Capitoline Triad",2),1,set_size(9,9)).

card("The Capitoline Triad Emblem").
token_card("The Capitoline Triad Emblem").
printed("The Capitoline Triad Emblem",ability(("The Capitoline Triad Emblem",1))).
ability(("The Capitoline Triad Emblem",1),static).
lasting(("The Capitoline Triad Emblem",1)).
emblem(("The Capitoline Triad Emblem",1)).
continuous(("The Capitoline Triad Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("The Capitoline Triad Emblem",1),1,set_size(9,9)).

card("The Cauldron of Eternity").
legal("The Cauldron of Eternity").
mana_value("The Cauldron of Eternity",12).
cost_symbol("The Cauldron of Eternity",1,b).
cost_symbol("The Cauldron of Eternity",2,b).
identity("The Cauldron of Eternity",b).
printed("The Cauldron of Eternity",supertype(legendary)).
printed("The Cauldron of Eternity",type(artifact)).
printed("The Cauldron of Eternity",color(b)).
printed("The Cauldron of Eternity",ability(("The Cauldron of Eternity",1))).
ability(("The Cauldron of Eternity",1),static).
printed("The Cauldron of Eternity",ability(("The Cauldron of Eternity",2))).
ability(("The Cauldron of Eternity",2),triggered).
printed("The Cauldron of Eternity",ability(("The Cauldron of Eternity",3))).
ability(("The Cauldron of Eternity",3),activated).
tap_cost(("The Cauldron of Eternity",3)).
targeted(("The Cauldron of Eternity",3)).

card("The Cave of Skulls").
printed("The Cave of Skulls",type(plane)).
printed("The Cave of Skulls",subtype(plane,"Earth")).
printed("The Cave of Skulls",ability(("The Cave of Skulls",1))).
ability(("The Cave of Skulls",1),static).
continuous(("The Cave of Skulls",1),1,filter(graveyard(you),type(creature)),always).
change(("The Cave of Skulls",1),1,add(keyword("scavenge"))).
printed("The Cave of Skulls",ability(("The Cave of Skulls",2))).
ability(("The Cave of Skulls",2),triggered).

card("The Cave of Two Lovers").
mana_value("The Cave of Two Lovers",4).
cost_symbol("The Cave of Two Lovers",1,r).
identity("The Cave of Two Lovers",r).
printed("The Cave of Two Lovers",type(enchantment)).
printed("The Cave of Two Lovers",subtype(enchantment,"Saga")).
printed("The Cave of Two Lovers",color(r)).
printed("The Cave of Two Lovers",ability(("The Cave of Two Lovers",1))).
ability(("The Cave of Two Lovers",1),triggered).
printed("The Cave of Two Lovers",ability(("The Cave of Two Lovers",2))).
ability(("The Cave of Two Lovers",2),triggered).
printed("The Cave of Two Lovers",ability(("The Cave of Two Lovers",3))).
ability(("The Cave of Two Lovers",3),triggered).
lasting(("The Cave of Two Lovers",3)).
continuous(("The Cave of Two Lovers",3),1,filter(target,anything),always).
change(("The Cave of Two Lovers",3),1,add(type(creature))).
change(("The Cave of Two Lovers",3),1,set_size(0,0)).
change(("The Cave of Two Lovers",3),1,add(keyword("haste"))).

card("The Caves of Androzani").
legal("The Caves of Androzani").
mana_value("The Caves of Androzani",4).
cost_symbol("The Caves of Androzani",1,w).
identity("The Caves of Androzani",w).
printed("The Caves of Androzani",type(enchantment)).
printed("The Caves of Androzani",subtype(enchantment,"Saga")).
printed("The Caves of Androzani",color(w)).
printed("The Caves of Androzani",ability(("The Caves of Androzani",1))).
ability(("The Caves of Androzani",1),triggered).
targeted(("The Caves of Androzani",1)).
printed("The Caves of Androzani",ability(("The Caves of Androzani",2))).
ability(("The Caves of Androzani",2),triggered).
printed("The Caves of Androzani",ability(("The Caves of Androzani",3))).
ability(("The Caves of Androzani",3),triggered).

card("The Celestial Toymaker").
printed_size("The Celestial Toymaker",2,4).
mana_value("The Celestial Toymaker",3).
cost_symbol("The Celestial Toymaker",1,w).
cost_symbol("The Celestial Toymaker",2,u).
cost_symbol("The Celestial Toymaker",3,b).
identity("The Celestial Toymaker",w).
identity("The Celestial Toymaker",u).
identity("The Celestial Toymaker",b).
printed("The Celestial Toymaker",supertype(legendary)).
printed("The Celestial Toymaker",type(creature)).
printed("The Celestial Toymaker",subtype(creature,"Rogue")).
printed("The Celestial Toymaker",subtype(creature,"Artificer")).
printed("The Celestial Toymaker",color(w)).
printed("The Celestial Toymaker",color(u)).
printed("The Celestial Toymaker",color(b)).
printed("The Celestial Toymaker",ability(("The Celestial Toymaker",1))).
ability(("The Celestial Toymaker",1),triggered).
printed("The Celestial Toymaker",ability(("The Celestial Toymaker",2))).
ability(("The Celestial Toymaker",2),triggered).

card("The Celestus").
legal("The Celestus").
mana_value("The Celestus",3).
printed("The Celestus",supertype(legendary)).
printed("The Celestus",type(artifact)).
printed("The Celestus",ability(("The Celestus",1))).
ability(("The Celestus",1),static).
printed("The Celestus",ability(("The Celestus",2))).
ability(("The Celestus",2),activated).
tap_cost(("The Celestus",2)).
adds(("The Celestus",2),mana(any_color,1)).
printed("The Celestus",ability(("The Celestus",3))).
ability(("The Celestus",3),activated).
tap_cost(("The Celestus",3)).
printed("The Celestus",ability(("The Celestus",4))).
ability(("The Celestus",4),triggered).

card("The Chain Veil").
legal("The Chain Veil").
mana_value("The Chain Veil",4).
printed("The Chain Veil",supertype(legendary)).
printed("The Chain Veil",type(artifact)).
printed("The Chain Veil",ability(("The Chain Veil",1))).
ability(("The Chain Veil",1),triggered).
printed("The Chain Veil",ability(("The Chain Veil",2))).
ability(("The Chain Veil",2),activated).
tap_cost(("The Chain Veil",2)).

card("The Champion").
printed("The Champion",ability(("The Champion",1))).
ability(("The Champion",1),activated).
tap_cost(("The Champion",1)).

card("The Chaos Keeper").
printed_size("The Chaos Keeper",1,1).
mana_value("The Chaos Keeper",2).
cost_symbol("The Chaos Keeper",1,u).
cost_symbol("The Chaos Keeper",2,r).
identity("The Chaos Keeper",u).
identity("The Chaos Keeper",r).
printed("The Chaos Keeper",supertype(legendary)).
printed("The Chaos Keeper",type(creature)).
printed("The Chaos Keeper",subtype(creature,"Elemental")).
printed("The Chaos Keeper",color(u)).
printed("The Chaos Keeper",color(r)).
printed("The Chaos Keeper",ability(("The Chaos Keeper",1))).
ability(("The Chaos Keeper",1),static).
printed("The Chaos Keeper",ability(("The Chaos Keeper",2))).
ability(("The Chaos Keeper",2),triggered).

card("The Charitable Drafter").
printed_size("The Charitable Drafter",3,5).
mana_value("The Charitable Drafter",6).
cost_symbol("The Charitable Drafter",1,u).
cost_symbol("The Charitable Drafter",2,u).
identity("The Charitable Drafter",u).
printed("The Charitable Drafter",supertype(legendary)).
printed("The Charitable Drafter",type(creature)).
printed("The Charitable Drafter",subtype(creature,"Human")).
printed("The Charitable Drafter",subtype(creature,"Wizard")).
printed("The Charitable Drafter",color(u)).
printed("The Charitable Drafter",ability(("The Charitable Drafter",1))).
ability(("The Charitable Drafter",1),triggered).
printed("The Charitable Drafter",ability(("The Charitable Drafter",2))).
ability(("The Charitable Drafter",2),static).
ability(("The Charitable Drafter",3),activated).
tap_cost(("The Charitable Drafter",3)).
adds(("The Charitable Drafter",3),mana(any_color,1)).
spending(("The Charitable Drafter",3),only_to(other)).
continuous(("The Charitable Drafter",2),1,filter(battlefield(you),type(creature)),always).
change(("The Charitable Drafter",2),1,add(ability(("The Charitable Drafter",3)))).

card("The Chase Is On").
legal("The Chase Is On").
mana_value("The Chase Is On",3).
cost_symbol("The Chase Is On",1,r).
identity("The Chase Is On",r).
printed("The Chase Is On",type(instant)).
printed("The Chase Is On",color(r)).
printed("The Chase Is On",ability(("The Chase Is On",1))).
ability(("The Chase Is On",1),spell).
targeted(("The Chase Is On",1)).
lasting(("The Chase Is On",1)).
continuous(("The Chase Is On",1),1,filter(target,anything),always).
change(("The Chase Is On",1),1,boost(3,0)).
change(("The Chase Is On",1),1,add(keyword("first strike"))).

card("The Cheese Stands Alone").
mana_value("The Cheese Stands Alone",6).
cost_symbol("The Cheese Stands Alone",1,w).
cost_symbol("The Cheese Stands Alone",2,w).
identity("The Cheese Stands Alone",w).
printed("The Cheese Stands Alone",type(enchantment)).
printed("The Cheese Stands Alone",color(w)).
printed("The Cheese Stands Alone",ability(("The Cheese Stands Alone",1))).
ability(("The Cheese Stands Alone",1),triggered).

card("The Cheetah Planet").
printed("The Cheetah Planet",type(plane)).
printed("The Cheetah Planet",subtype(plane,"Outside")).
printed("The Cheetah Planet",subtype(plane,"Mutter's")).
printed("The Cheetah Planet",subtype(plane,"Spiral")).
printed("The Cheetah Planet",ability(("The Cheetah Planet",1))).
ability(("The Cheetah Planet",1),triggered).
targeted(("The Cheetah Planet",1)).
lasting(("The Cheetah Planet",1)).
continuous(("The Cheetah Planet",1),1,filter(target,anything),always).
change(("The Cheetah Planet",1),1,add(subtype(creature,"Cat"))).
printed("The Cheetah Planet",ability(("The Cheetah Planet",2))).
ability(("The Cheetah Planet",2),triggered).
lasting(("The Cheetah Planet",2)).
continuous(("The Cheetah Planet",2),1,filter(battlefield(everyone),subtype(creature,"Cat")),always).
change(("The Cheetah Planet",2),1,add(keyword("provoke"))).

card("The Cinematic Phoenix").
printed_size("The Cinematic Phoenix",4,4).
mana_value("The Cinematic Phoenix",5).
cost_symbol("The Cinematic Phoenix",1,b).
cost_symbol("The Cinematic Phoenix",2,r).
identity("The Cinematic Phoenix",b).
identity("The Cinematic Phoenix",r).
printed("The Cinematic Phoenix",supertype(legendary)).
printed("The Cinematic Phoenix",type(creature)).
printed("The Cinematic Phoenix",subtype(creature,"Phoenix")).
printed("The Cinematic Phoenix",color(b)).
printed("The Cinematic Phoenix",color(r)).
printed("The Cinematic Phoenix",keyword("flying")).
printed("The Cinematic Phoenix",keyword("haste")).
printed("The Cinematic Phoenix",keyword("protection from red")).
printed("The Cinematic Phoenix",ability(("The Cinematic Phoenix",1))).
ability(("The Cinematic Phoenix",1),activated).
tap_cost(("The Cinematic Phoenix",1)).
targeted(("The Cinematic Phoenix",1)).
printed("The Cinematic Phoenix",ability(("The Cinematic Phoenix",2))).
ability(("The Cinematic Phoenix",2),activated).

card("The Circle of Loyalty").
legal("The Circle of Loyalty").
mana_value("The Circle of Loyalty",6).
cost_symbol("The Circle of Loyalty",1,w).
cost_symbol("The Circle of Loyalty",2,w).
identity("The Circle of Loyalty",w).
printed("The Circle of Loyalty",supertype(legendary)).
printed("The Circle of Loyalty",type(artifact)).
printed("The Circle of Loyalty",color(w)).
printed("The Circle of Loyalty",keyword("affinity")).
printed("The Circle of Loyalty",ability(("The Circle of Loyalty",1))).
ability(("The Circle of Loyalty",1),static).
continuous(("The Circle of Loyalty",1),1,filter(battlefield(you),type(creature)),always).
change(("The Circle of Loyalty",1),1,boost(1,1)).
printed("The Circle of Loyalty",ability(("The Circle of Loyalty",2))).
ability(("The Circle of Loyalty",2),triggered).
printed("The Circle of Loyalty",ability(("The Circle of Loyalty",3))).
ability(("The Circle of Loyalty",3),activated).
tap_cost(("The Circle of Loyalty",3)).

card("The Clever Magician").
printed_size("The Clever Magician",2,7).
mana_value("The Clever Magician",5).
cost_symbol("The Clever Magician",1,u).
identity("The Clever Magician",u).
printed("The Clever Magician",supertype(legendary)).
printed("The Clever Magician",type(creature)).
printed("The Clever Magician",subtype(creature,"Human")).
printed("The Clever Magician",subtype(creature,"Wizard")).
printed("The Clever Magician",color(u)).
printed("The Clever Magician",ability(("The Clever Magician",1))).
ability(("The Clever Magician",1),triggered).

card("The Clone Saga").
legal("The Clone Saga").
mana_value("The Clone Saga",4).
cost_symbol("The Clone Saga",1,u).
identity("The Clone Saga",u).
printed("The Clone Saga",type(enchantment)).
printed("The Clone Saga",subtype(enchantment,"Saga")).
printed("The Clone Saga",color(u)).
printed("The Clone Saga",ability(("The Clone Saga",1))).
ability(("The Clone Saga",1),triggered).
printed("The Clone Saga",ability(("The Clone Saga",2))).
ability(("The Clone Saga",2),triggered).
lasting(("The Clone Saga",2)).
unmodelled(("The Clone Saga",2),supertype(legendary),filter(battlefield(everyone),anything)).
printed("The Clone Saga",ability(("The Clone Saga",3))).
ability(("The Clone Saga",3),triggered).

card("The Cloning of Shredder").
mana_value("The Cloning of Shredder",6).
cost_symbol("The Cloning of Shredder",1,b).
cost_symbol("The Cloning of Shredder",2,b).
identity("The Cloning of Shredder",b).
printed("The Cloning of Shredder",type(enchantment)).
printed("The Cloning of Shredder",subtype(enchantment,"Saga")).
printed("The Cloning of Shredder",color(b)).
printed("The Cloning of Shredder",ability(("The Cloning of Shredder",1))).
ability(("The Cloning of Shredder",1),triggered).
targeted(("The Cloning of Shredder",1)).
lasting(("The Cloning of Shredder",1)).
unmodelled(("The Cloning of Shredder",1),supertype(legendary),filter(battlefield(everyone),anything)).
unmodelled(("The Cloning of Shredder",1),subtypes(creature),filter(battlefield(everyone),anything)).
printed("The Cloning of Shredder",ability(("The Cloning of Shredder",2))).
ability(("The Cloning of Shredder",2),triggered).
lasting(("The Cloning of Shredder",2)).
unmodelled(("The Cloning of Shredder",2),supertype(legendary),filter(battlefield(everyone),anything)).
unmodelled(("The Cloning of Shredder",2),subtypes(creature),filter(battlefield(everyone),anything)).

card("The Cobra King").
printed_size("The Cobra King",5,2).
mana_value("The Cobra King",6).
cost_symbol("The Cobra King",1,g).
cost_symbol("The Cobra King",2,u).
identity("The Cobra King",u).
identity("The Cobra King",g).
printed("The Cobra King",supertype(legendary)).
printed("The Cobra King",type(creature)).
printed("The Cobra King",subtype(creature,"Snake")).
printed("The Cobra King",subtype(creature,"Hawk")).
printed("The Cobra King",subtype(creature,"Warrior")).
printed("The Cobra King",color(u)).
printed("The Cobra King",color(g)).
printed("The Cobra King",ability(("The Cobra King",1))).
ability(("The Cobra King",1),triggered).
targeted(("The Cobra King",1)).

card("The Collector").
printed_size("The Collector",5,5).
mana_value("The Collector",5).
cost_symbol("The Collector",1,w).
cost_symbol("The Collector",2,u).
cost_symbol("The Collector",3,b).
cost_symbol("The Collector",4,r).
cost_symbol("The Collector",5,g).
identity("The Collector",w).
identity("The Collector",u).
identity("The Collector",b).
identity("The Collector",r).
identity("The Collector",g).
printed("The Collector",supertype(legendary)).
printed("The Collector",type(creature)).
printed("The Collector",subtype(creature,"Human")).
printed("The Collector",subtype(creature,"Gamer")).
printed("The Collector",color(w)).
printed("The Collector",color(u)).
printed("The Collector",color(b)).
printed("The Collector",color(r)).
printed("The Collector",color(g)).
printed("The Collector",ability(("The Collector",1))).
ability(("The Collector",1),triggered).
printed("The Collector",ability(("The Collector",2))).
ability(("The Collector",2),activated).
targeted(("The Collector",2)).

card("The Colossal Dreadmaw").
printed_size("The Colossal Dreadmaw",6,6).
mana_value("The Colossal Dreadmaw",6).
cost_symbol("The Colossal Dreadmaw",1,g).
cost_symbol("The Colossal Dreadmaw",2,g).
identity("The Colossal Dreadmaw",g).
printed("The Colossal Dreadmaw",supertype(legendary)).
printed("The Colossal Dreadmaw",type(creature)).
printed("The Colossal Dreadmaw",subtype(creature,"Dinosaur")).
printed("The Colossal Dreadmaw",color(g)).
printed("The Colossal Dreadmaw",keyword("trample")).
printed("The Colossal Dreadmaw",ability(("The Colossal Dreadmaw",1))).
ability(("The Colossal Dreadmaw",1),static).

card("The Coming of Galactus").
mana_value("The Coming of Galactus",5).
cost_symbol("The Coming of Galactus",1,b).
cost_symbol("The Coming of Galactus",2,b).
cost_symbol("The Coming of Galactus",3,g).
identity("The Coming of Galactus",b).
identity("The Coming of Galactus",g).
printed("The Coming of Galactus",type(enchantment)).
printed("The Coming of Galactus",subtype(enchantment,"Saga")).
printed("The Coming of Galactus",color(b)).
printed("The Coming of Galactus",color(g)).
printed("The Coming of Galactus",ability(("The Coming of Galactus",1))).
ability(("The Coming of Galactus",1),triggered).
targeted(("The Coming of Galactus",1)).
printed("The Coming of Galactus",ability(("The Coming of Galactus",2))).
ability(("The Coming of Galactus",2),triggered).
printed("The Coming of Galactus",ability(("The Coming of Galactus",3))).
ability(("The Coming of Galactus",3),triggered).

card("The Command Zone").
printed("The Command Zone",type(plane)).
printed("The Command Zone",subtype(plane,"MagicCon")).
printed("The Command Zone",ability(("The Command Zone",1))).
ability(("The Command Zone",1),triggered).
printed("The Command Zone",ability(("The Command Zone",2))).
ability(("The Command Zone",2),static).
printed("The Command Zone",ability(("The Command Zone",3))).
ability(("The Command Zone",3),triggered).

card("The Commander Recommender").
printed_size("The Commander Recommender",4,4).
mana_value("The Commander Recommender",5).
cost_symbol("The Commander Recommender",1,u).
identity("The Commander Recommender",u).
printed("The Commander Recommender",supertype(legendary)).
printed("The Commander Recommender",type(creature)).
printed("The Commander Recommender",subtype(creature,"Human")).
printed("The Commander Recommender",subtype(creature,"Wizard")).
printed("The Commander Recommender",color(u)).
printed("The Commander Recommender",ability(("The Commander Recommender",1))).
ability(("The Commander Recommender",1),triggered).
printed("The Commander Recommender",ability(("The Commander Recommender",2))).
ability(("The Commander Recommender",2),triggered).

card("The Companion of the Wilds").
printed_size("The Companion of the Wilds",3,3).
mana_value("The Companion of the Wilds",5).
printed("The Companion of the Wilds",supertype(legendary)).
printed("The Companion of the Wilds",type(creature)).
printed("The Companion of the Wilds",subtype(creature,"Beast")).
printed("The Companion of the Wilds",subtype(creature,"Noble")).
printed("The Companion of the Wilds",ability(("The Companion of the Wilds",1))).
ability(("The Companion of the Wilds",1),static).
printed("The Companion of the Wilds",ability(("The Companion of the Wilds",2))).
ability(("The Companion of the Wilds",2),triggered).

card("The Conundrum of Bowls").
mana_value("The Conundrum of Bowls",4).
cost_symbol("The Conundrum of Bowls",1,u).
cost_symbol("The Conundrum of Bowls",2,u).
identity("The Conundrum of Bowls",u).
printed("The Conundrum of Bowls",type(enchantment)).
printed("The Conundrum of Bowls",subtype(enchantment,"Saga")).
printed("The Conundrum of Bowls",color(u)).
printed("The Conundrum of Bowls",ability(("The Conundrum of Bowls",1))).
ability(("The Conundrum of Bowls",1),triggered).
printed("The Conundrum of Bowls",ability(("The Conundrum of Bowls",2))).
ability(("The Conundrum of Bowls",2),triggered).
printed("The Conundrum of Bowls",ability(("The Conundrum of Bowls",3))).
ability(("The Conundrum of Bowls",3),triggered).

card("The Convention Enthusiast").
printed_size("The Convention Enthusiast",5,5).
mana_value("The Convention Enthusiast",5).
cost_symbol("The Convention Enthusiast",1,w).
cost_symbol("The Convention Enthusiast",2,u).
cost_symbol("The Convention Enthusiast",3,b).
cost_symbol("The Convention Enthusiast",4,r).
cost_symbol("The Convention Enthusiast",5,g).
identity("The Convention Enthusiast",w).
identity("The Convention Enthusiast",u).
identity("The Convention Enthusiast",b).
identity("The Convention Enthusiast",r).
identity("The Convention Enthusiast",g).
printed("The Convention Enthusiast",supertype(legendary)).
printed("The Convention Enthusiast",type(creature)).
printed("The Convention Enthusiast",subtype(creature,"Human")).
printed("The Convention Enthusiast",subtype(creature,"Gamer")).
printed("The Convention Enthusiast",color(w)).
printed("The Convention Enthusiast",color(u)).
printed("The Convention Enthusiast",color(b)).
printed("The Convention Enthusiast",color(r)).
printed("The Convention Enthusiast",color(g)).
printed("The Convention Enthusiast",ability(("The Convention Enthusiast",1))).
ability(("The Convention Enthusiast",1),static).
unmodelled(("The Convention Enthusiast",1),colors,filter(battlefield(everyone),anything)).
printed("The Convention Enthusiast",ability(("The Convention Enthusiast",2))).
ability(("The Convention Enthusiast",2),activated).

card("The Convincing General").
printed_size("The Convincing General",5,5).
mana_value("The Convincing General",5).
cost_symbol("The Convincing General",1,w).
cost_symbol("The Convincing General",2,u).
cost_symbol("The Convincing General",3,b).
cost_symbol("The Convincing General",4,r).
cost_symbol("The Convincing General",5,g).
identity("The Convincing General",w).
identity("The Convincing General",u).
identity("The Convincing General",b).
identity("The Convincing General",r).
identity("The Convincing General",g).
printed("The Convincing General",supertype(legendary)).
printed("The Convincing General",type(creature)).
printed("The Convincing General",subtype(creature,"Shapeshifter")).
printed("The Convincing General",color(w)).
printed("The Convincing General",color(u)).
printed("The Convincing General",color(b)).
printed("The Convincing General",color(r)).
printed("The Convincing General",color(g)).
printed("The Convincing General",keyword("changeling")).
printed("The Convincing General",every(creature)).
printed("The Convincing General",ability(("The Convincing General",1))).
ability(("The Convincing General",1),static).
printed("The Convincing General",ability(("The Convincing General",2))).
ability(("The Convincing General",2),activated).
tap_cost(("The Convincing General",2)).

card("The Cookout Creator").
printed_size("The Cookout Creator",3,3).
mana_value("The Cookout Creator",3).
cost_symbol("The Cookout Creator",1,w).
cost_symbol("The Cookout Creator",2,b).
cost_symbol("The Cookout Creator",3,g).
identity("The Cookout Creator",w).
identity("The Cookout Creator",b).
identity("The Cookout Creator",g).
printed("The Cookout Creator",supertype(legendary)).
printed("The Cookout Creator",type(creature)).
printed("The Cookout Creator",subtype(creature,"Human")).
printed("The Cookout Creator",subtype(creature,"Gamer")).
printed("The Cookout Creator",color(w)).
printed("The Cookout Creator",color(b)).
printed("The Cookout Creator",color(g)).
printed("The Cookout Creator",ability(("The Cookout Creator",1))).
ability(("The Cookout Creator",1),triggered).
printed("The Cookout Creator",ability(("The Cookout Creator",2))).
ability(("The Cookout Creator",2),triggered).
printed("The Cookout Creator",ability(("The Cookout Creator",3))).
ability(("The Cookout Creator",3),activated).

card("The Core").
legal("The Core").
mana_value("The Core",3).
printed("The Core",supertype(legendary)).
printed("The Core",type(land)).
printed("The Core",ability(("The Core",1))).
ability(("The Core",1),activated).
tap_cost(("The Core",1)).
adds(("The Core",1),mana(any_color,count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
face_of("The Core","Matzalantli, the Great Door // The Core",2).

card("The Cosplayzer").
printed_size("The Cosplayzer",0,0).
mana_value("The Cosplayzer",5).
cost_symbol("The Cosplayzer",1,u).
identity("The Cosplayzer",u).
printed("The Cosplayzer",supertype(legendary)).
printed("The Cosplayzer",type(creature)).
printed("The Cosplayzer",subtype(creature,"Shapeshifter")).
printed("The Cosplayzer",color(u)).
printed("The Cosplayzer",ability(("The Cosplayzer",1))).
ability(("The Cosplayzer",1),static).
ability(("The Cosplayzer",2),static).
unmodelled(("The Cosplayzer",2),types,filter(battlefield(everyone),anything)).
unmodelled(("The Cosplayzer",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("The Cosplayzer",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("The Cosplayzer",2),size,filter(battlefield(everyone),anything)).
unmodelled(("The Cosplayzer",2),name,filter(battlefield(everyone),anything)).
copy_exception("The Cosplayzer",add(ability(("The Cosplayzer",2)))).
ability(("The Cosplayzer",3),static).
copy_exception("The Cosplayzer",add(ability(("The Cosplayzer",3)))).
unmodelled(("The Cosplayzer",3),types,filter(self,anything)).
unmodelled(("The Cosplayzer",3),colors,filter(self,anything)).
unmodelled(("The Cosplayzer",3),abilities,filter(self,anything)).
unmodelled(("The Cosplayzer",3),size,filter(self,anything)).
unmodelled(("The Cosplayzer",3),name,filter(self,anything)).

card("The Council of Four").
legal("The Council of Four").
printed_size("The Council of Four",0,8).
mana_value("The Council of Four",5).
cost_symbol("The Council of Four",1,w).
cost_symbol("The Council of Four",2,u).
identity("The Council of Four",w).
identity("The Council of Four",u).
printed("The Council of Four",supertype(legendary)).
printed("The Council of Four",type(creature)).
printed("The Council of Four",subtype(creature,"Human")).
printed("The Council of Four",subtype(creature,"Noble")).
printed("The Council of Four",color(w)).
printed("The Council of Four",color(u)).
printed("The Council of Four",ability(("The Council of Four",1))).
ability(("The Council of Four",1),triggered).
printed("The Council of Four",ability(("The Council of Four",2))).
ability(("The Council of Four",2),triggered).

card("The Countdown Is at One").
mana_value("The Countdown Is at One",5).
cost_symbol("The Countdown Is at One",1,r).
cost_symbol("The Countdown Is at One",2,r).
identity("The Countdown Is at One",r).
printed("The Countdown Is at One",type(sorcery)).
printed("The Countdown Is at One",color(r)).
printed("The Countdown Is at One",ability(("The Countdown Is at One",1))).
ability(("The Countdown Is at One",1),spell).

card("The Countering Runner").
printed_size("The Countering Runner",3,7).
mana_value("The Countering Runner",5).
cost_symbol("The Countering Runner",1,u).
cost_symbol("The Countering Runner",2,u).
identity("The Countering Runner",u).
printed("The Countering Runner",supertype(legendary)).
printed("The Countering Runner",type(creature)).
printed("The Countering Runner",subtype(creature,"Merfolk")).
printed("The Countering Runner",subtype(creature,"Gamer")).
printed("The Countering Runner",color(u)).
printed("The Countering Runner",ability(("The Countering Runner",1))).
ability(("The Countering Runner",1),static).
printed("The Countering Runner",ability(("The Countering Runner",2))).
ability(("The Countering Runner",2),triggered).
printed("The Countering Runner",ability(("The Countering Runner",3))).
ability(("The Countering Runner",3),static).

card("The Covert Blue Mage").
printed_size("The Covert Blue Mage",1,1).
mana_value("The Covert Blue Mage",3).
cost_symbol("The Covert Blue Mage",1,u).
identity("The Covert Blue Mage",w).
identity("The Covert Blue Mage",u).
printed("The Covert Blue Mage",supertype(legendary)).
printed("The Covert Blue Mage",type(creature)).
printed("The Covert Blue Mage",subtype(creature,"Human")).
printed("The Covert Blue Mage",subtype(creature,"Rogue")).
printed("The Covert Blue Mage",color(u)).
printed("The Covert Blue Mage",ability(("The Covert Blue Mage",1))).
ability(("The Covert Blue Mage",1),static).
printed("The Covert Blue Mage",ability(("The Covert Blue Mage",2))).
ability(("The Covert Blue Mage",2),triggered).
lasting(("The Covert Blue Mage",2)).
ability(("The Covert Blue Mage",3),static).
ability(("The Covert Blue Mage",4),activated).
targeted(("The Covert Blue Mage",4)).
continuous(("The Covert Blue Mage",2),1,filter(target,anything),always).
change(("The Covert Blue Mage",2),1,add(ability(("The Covert Blue Mage",3)))).
change(("The Covert Blue Mage",2),1,add(keyword("equip"))).
change(("The Covert Blue Mage",2),1,add(ability(("The Covert Blue Mage",4)))).

card("The Crab Queen").
printed_size("The Crab Queen",1,6).
mana_value("The Crab Queen",4).
cost_symbol("The Crab Queen",1,u).
identity("The Crab Queen",u).
printed("The Crab Queen",supertype(legendary)).
printed("The Crab Queen",type(creature)).
printed("The Crab Queen",subtype(creature,"Crab")).
printed("The Crab Queen",subtype(creature,"Human")).
printed("The Crab Queen",color(u)).
printed("The Crab Queen",ability(("The Crab Queen",1))).
ability(("The Crab Queen",1),triggered).

card("The Crafter").
printed_size("The Crafter",3,4).
mana_value("The Crafter",4).
cost_symbol("The Crafter",1,r).
identity("The Crafter",r).
printed("The Crafter",supertype(legendary)).
printed("The Crafter",type(artifact)).
printed("The Crafter",type(creature)).
printed("The Crafter",subtype(creature,"Human")).
printed("The Crafter",color(r)).
printed("The Crafter",keyword("affinity")).
printed("The Crafter",ability(("The Crafter",1))).
ability(("The Crafter",1),triggered).
printed("The Crafter",ability(("The Crafter",2))).
ability(("The Crafter",2),activated).
tap_cost(("The Crafter",2)).

card("The Creation of Avacyn").
legal("The Creation of Avacyn").
mana_value("The Creation of Avacyn",3).
cost_symbol("The Creation of Avacyn",1,b).
cost_symbol("The Creation of Avacyn",2,b).
identity("The Creation of Avacyn",b).
printed("The Creation of Avacyn",type(enchantment)).
printed("The Creation of Avacyn",subtype(enchantment,"Saga")).
printed("The Creation of Avacyn",color(b)).
printed("The Creation of Avacyn",ability(("The Creation of Avacyn",1))).
ability(("The Creation of Avacyn",1),triggered).
printed("The Creation of Avacyn",ability(("The Creation of Avacyn",2))).
ability(("The Creation of Avacyn",2),triggered).
printed("The Creation of Avacyn",ability(("The Creation of Avacyn",3))).
ability(("The Creation of Avacyn",3),triggered).

card("The Crimson Avenger").
printed_size("The Crimson Avenger",3,2).
mana_value("The Crimson Avenger",5).
cost_symbol("The Crimson Avenger",1,r).
cost_symbol("The Crimson Avenger",2,r).
identity("The Crimson Avenger",r).
printed("The Crimson Avenger",supertype(legendary)).
printed("The Crimson Avenger",type(creature)).
printed("The Crimson Avenger",subtype(creature,"Human")).
printed("The Crimson Avenger",subtype(creature,"Wizard")).
printed("The Crimson Avenger",color(r)).
printed("The Crimson Avenger",keyword("flash")).
printed("The Crimson Avenger",ability(("The Crimson Avenger",1))).
ability(("The Crimson Avenger",1),triggered).
targeted(("The Crimson Avenger",1)).

card("The Crowd Goes Wild").
legal("The Crowd Goes Wild").
mana_value("The Crowd Goes Wild",1).
cost_symbol("The Crowd Goes Wild",1,g).
identity("The Crowd Goes Wild",g).
printed("The Crowd Goes Wild",type(sorcery)).
printed("The Crowd Goes Wild",color(g)).
printed("The Crowd Goes Wild",keyword("assist")).
printed("The Crowd Goes Wild",ability(("The Crowd Goes Wild",1))).
ability(("The Crowd Goes Wild",1),spell).
lasting(("The Crowd Goes Wild",1)).
continuous(("The Crowd Goes Wild",1),1,filter(only(battlefield(everyone),counter("+1/+1")),type(creature)),always).
change(("The Crowd Goes Wild",1),1,add(keyword("trample"))).

card("The Cruelty of Gix").
legal("The Cruelty of Gix").
mana_value("The Cruelty of Gix",5).
cost_symbol("The Cruelty of Gix",1,b).
cost_symbol("The Cruelty of Gix",2,b).
identity("The Cruelty of Gix",b).
printed("The Cruelty of Gix",type(enchantment)).
printed("The Cruelty of Gix",subtype(enchantment,"Saga")).
printed("The Cruelty of Gix",color(b)).
printed("The Cruelty of Gix",keyword("read ahead")).
printed("The Cruelty of Gix",ability(("The Cruelty of Gix",1))).
ability(("The Cruelty of Gix",1),triggered).
targeted(("The Cruelty of Gix",1)).
printed("The Cruelty of Gix",ability(("The Cruelty of Gix",2))).
ability(("The Cruelty of Gix",2),triggered).
printed("The Cruelty of Gix",ability(("The Cruelty of Gix",3))).
ability(("The Cruelty of Gix",3),triggered).
targeted(("The Cruelty of Gix",3)).

card("The Crystal's Chosen").
legal("The Crystal's Chosen").
mana_value("The Crystal's Chosen",7).
cost_symbol("The Crystal's Chosen",1,w).
cost_symbol("The Crystal's Chosen",2,w).
identity("The Crystal's Chosen",w).
printed("The Crystal's Chosen",type(sorcery)).
printed("The Crystal's Chosen",color(w)).
printed("The Crystal's Chosen",ability(("The Crystal's Chosen",1))).
ability(("The Crystal's Chosen",1),spell).

card("The Curse of Fenric").
legal("The Curse of Fenric").
mana_value("The Curse of Fenric",4).
cost_symbol("The Curse of Fenric",1,g).
cost_symbol("The Curse of Fenric",2,w).
identity("The Curse of Fenric",w).
identity("The Curse of Fenric",g).
printed("The Curse of Fenric",type(enchantment)).
printed("The Curse of Fenric",subtype(enchantment,"Saga")).
printed("The Curse of Fenric",color(w)).
printed("The Curse of Fenric",color(g)).
printed("The Curse of Fenric",ability(("The Curse of Fenric",1))).
ability(("The Curse of Fenric",1),triggered).
targeted(("The Curse of Fenric",1)).
printed("The Curse of Fenric",ability(("The Curse of Fenric",2))).
ability(("The Curse of Fenric",2),triggered).
targeted(("The Curse of Fenric",2)).
lasting(("The Curse of Fenric",2)).
continuous(("The Curse of Fenric",2),1,filter(target,anything),always).
change(("The Curse of Fenric",2),1,clear(types)).
change(("The Curse of Fenric",2),1,clear(subtypes(creature))).
change(("The Curse of Fenric",2),1,add(supertype(legendary))).
change(("The Curse of Fenric",2),1,add(subtype(creature,"Horror"))).
change(("The Curse of Fenric",2),1,add(type(creature))).
change(("The Curse of Fenric",2),1,set_size(6,6)).
change(("The Curse of Fenric",2),1,clear(abilities)).
unmodelled(("The Curse of Fenric",2),name,filter(target,anything)).
printed("The Curse of Fenric",ability(("The Curse of Fenric",3))).
ability(("The Curse of Fenric",3),triggered).
targeted(("The Curse of Fenric",3)).

card("The Curve Keeper").
printed_size("The Curve Keeper",3,3).
mana_value("The Curve Keeper",6).
cost_symbol("The Curve Keeper",1,w).
cost_symbol("The Curve Keeper",2,w).
identity("The Curve Keeper",w).
printed("The Curve Keeper",supertype(legendary)).
printed("The Curve Keeper",type(creature)).
printed("The Curve Keeper",subtype(creature,"Human")).
printed("The Curve Keeper",subtype(creature,"Soldier")).
printed("The Curve Keeper",color(w)).
printed("The Curve Keeper",ability(("The Curve Keeper",1))).
ability(("The Curve Keeper",1),static).
unmodelled(("The Curve Keeper",1),mana_of_others,filter(battlefield(everyone),anything)).

card("The Cyber-Controller").
legal("The Cyber-Controller").
printed_size("The Cyber-Controller",3,3).
mana_value("The Cyber-Controller",3).
cost_symbol("The Cyber-Controller",1,u).
cost_symbol("The Cyber-Controller",2,u).
cost_symbol("The Cyber-Controller",3,b).
identity("The Cyber-Controller",u).
identity("The Cyber-Controller",b).
printed("The Cyber-Controller",supertype(legendary)).
printed("The Cyber-Controller",type(artifact)).
printed("The Cyber-Controller",type(creature)).
printed("The Cyber-Controller",subtype(creature,"Cyberman")).
printed("The Cyber-Controller",color(u)).
printed("The Cyber-Controller",color(b)).
printed("The Cyber-Controller",ability(("The Cyber-Controller",1))).
ability(("The Cyber-Controller",1),triggered).
lasting(("The Cyber-Controller",1)).
continuous(("The Cyber-Controller",1),1,filter(target,anything),always).
change(("The Cyber-Controller",1),1,clear(subtypes(creature))).
change(("The Cyber-Controller",1),1,add(subtype(creature,"Cyberman"))).
change(("The Cyber-Controller",1),1,add(type(artifact))).
change(("The Cyber-Controller",1),1,add(type(creature))).
change(("The Cyber-Controller",1),1,set_size(2,2)).
printed("The Cyber-Controller",ability(("The Cyber-Controller",2))).
ability(("The Cyber-Controller",2),static).
continuous(("The Cyber-Controller",2),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("The Cyber-Controller",2),1,boost(1,1)).

card("The Dalek Emperor").
legal("The Dalek Emperor").
printed_size("The Dalek Emperor",6,6).
mana_value("The Dalek Emperor",7).
cost_symbol("The Dalek Emperor",1,b).
cost_symbol("The Dalek Emperor",2,r).
identity("The Dalek Emperor",b).
identity("The Dalek Emperor",r).
printed("The Dalek Emperor",supertype(legendary)).
printed("The Dalek Emperor",type(artifact)).
printed("The Dalek Emperor",type(creature)).
printed("The Dalek Emperor",subtype(creature,"Dalek")).
printed("The Dalek Emperor",color(b)).
printed("The Dalek Emperor",color(r)).
printed("The Dalek Emperor",keyword("affinity")).
printed("The Dalek Emperor",ability(("The Dalek Emperor",1))).
ability(("The Dalek Emperor",1),static).
continuous(("The Dalek Emperor",1),1,filter(except(battlefield(you),self),subtype(creature,"Dalek")),always).
change(("The Dalek Emperor",1),1,add(keyword("haste"))).
printed("The Dalek Emperor",ability(("The Dalek Emperor",2))).
ability(("The Dalek Emperor",2),triggered).

card("The Dark Barony").
printed("The Dark Barony",type(plane)).
printed("The Dark Barony",subtype(plane,"Ulgrotha")).
printed("The Dark Barony",ability(("The Dark Barony",1))).
ability(("The Dark Barony",1),triggered).
printed("The Dark Barony",ability(("The Dark Barony",2))).
ability(("The Dark Barony",2),triggered).

card("The Darkness Crystal").
legal("The Darkness Crystal").
mana_value("The Darkness Crystal",4).
cost_symbol("The Darkness Crystal",1,b).
cost_symbol("The Darkness Crystal",2,b).
identity("The Darkness Crystal",b).
printed("The Darkness Crystal",supertype(legendary)).
printed("The Darkness Crystal",type(artifact)).
printed("The Darkness Crystal",color(b)).
printed("The Darkness Crystal",ability(("The Darkness Crystal",1))).
ability(("The Darkness Crystal",1),static).
printed("The Darkness Crystal",ability(("The Darkness Crystal",2))).
ability(("The Darkness Crystal",2),static).
printed("The Darkness Crystal",ability(("The Darkness Crystal",3))).
ability(("The Darkness Crystal",3),activated).
tap_cost(("The Darkness Crystal",3)).
targeted(("The Darkness Crystal",3)).

card("The Dawning Archaic").
printed_size("The Dawning Archaic",7,7).
mana_value("The Dawning Archaic",10).
printed("The Dawning Archaic",supertype(legendary)).
printed("The Dawning Archaic",type(creature)).
printed("The Dawning Archaic",subtype(creature,"Avatar")).
printed("The Dawning Archaic",keyword("reach")).
printed("The Dawning Archaic",ability(("The Dawning Archaic",1))).
ability(("The Dawning Archaic",1),static).
printed("The Dawning Archaic",ability(("The Dawning Archaic",2))).
ability(("The Dawning Archaic",2),triggered).
targeted(("The Dawning Archaic",2)).

card("The Day of the Doctor").
legal("The Day of the Doctor").
mana_value("The Day of the Doctor",5).
cost_symbol("The Day of the Doctor",1,r).
cost_symbol("The Day of the Doctor",2,w).
identity("The Day of the Doctor",w).
identity("The Day of the Doctor",r).
printed("The Day of the Doctor",type(enchantment)).
printed("The Day of the Doctor",subtype(enchantment,"Saga")).
printed("The Day of the Doctor",color(w)).
printed("The Day of the Doctor",color(r)).
printed("The Day of the Doctor",ability(("The Day of the Doctor",1))).
ability(("The Day of the Doctor",1),triggered).
printed("The Day of the Doctor",ability(("The Day of the Doctor",2))).
ability(("The Day of the Doctor",2),triggered).

card("The Dead Shall Serve").
printed("The Dead Shall Serve",type(scheme)).
printed("The Dead Shall Serve",ability(("The Dead Shall Serve",1))).
ability(("The Dead Shall Serve",1),triggered).
targeted(("The Dead Shall Serve",1)).

card("The Death of Gwen Stacy").
legal("The Death of Gwen Stacy").
mana_value("The Death of Gwen Stacy",3).
cost_symbol("The Death of Gwen Stacy",1,b).
identity("The Death of Gwen Stacy",b).
printed("The Death of Gwen Stacy",type(enchantment)).
printed("The Death of Gwen Stacy",subtype(enchantment,"Saga")).
printed("The Death of Gwen Stacy",color(b)).
printed("The Death of Gwen Stacy",ability(("The Death of Gwen Stacy",1))).
ability(("The Death of Gwen Stacy",1),triggered).
targeted(("The Death of Gwen Stacy",1)).
printed("The Death of Gwen Stacy",ability(("The Death of Gwen Stacy",2))).
ability(("The Death of Gwen Stacy",2),triggered).
printed("The Death of Gwen Stacy",ability(("The Death of Gwen Stacy",3))).
ability(("The Death of Gwen Stacy",3),triggered).
targeted(("The Death of Gwen Stacy",3)).

card("The Deck of Many Things").
legal("The Deck of Many Things").
mana_value("The Deck of Many Things",5).
printed("The Deck of Many Things",supertype(legendary)).
printed("The Deck of Many Things",type(artifact)).
printed("The Deck of Many Things",ability(("The Deck of Many Things",1))).
ability(("The Deck of Many Things",1),activated).
tap_cost(("The Deck of Many Things",1)).

card("The Destined").
printed("The Destined",ability(("The Destined",1))).
ability(("The Destined",1),static).

card("The Destined Black Mage").
printed_size("The Destined Black Mage",3,2).
mana_value("The Destined Black Mage",3).
cost_symbol("The Destined Black Mage",1,b).
identity("The Destined Black Mage",b).
printed("The Destined Black Mage",supertype(legendary)).
printed("The Destined Black Mage",type(creature)).
printed("The Destined Black Mage",subtype(creature,"Human")).
printed("The Destined Black Mage",subtype(creature,"Wizard")).
printed("The Destined Black Mage",color(b)).
printed("The Destined Black Mage",keyword("deathtouch")).
printed("The Destined Black Mage",ability(("The Destined Black Mage",1))).
ability(("The Destined Black Mage",1),activated).
tap_cost(("The Destined Black Mage",1)).
targeted(("The Destined Black Mage",1)).
lasting(("The Destined Black Mage",1)).
continuous(("The Destined Black Mage",1),1,filter(target,anything),always).
change(("The Destined Black Mage",1),1,add(keyword("deathtouch"))).
printed("The Destined Black Mage",ability(("The Destined Black Mage",2))).
ability(("The Destined Black Mage",2),triggered).

card("The Destined Thief").
printed_size("The Destined Thief",2,2).
mana_value("The Destined Thief",3).
cost_symbol("The Destined Thief",1,u).
identity("The Destined Thief",u).
printed("The Destined Thief",supertype(legendary)).
printed("The Destined Thief",type(creature)).
printed("The Destined Thief",subtype(creature,"Human")).
printed("The Destined Thief",subtype(creature,"Rogue")).
printed("The Destined Thief",color(u)).
printed("The Destined Thief",ability(("The Destined Thief",1))).
ability(("The Destined Thief",1),static).
printed("The Destined Thief",ability(("The Destined Thief",2))).
ability(("The Destined Thief",2),activated).
tap_cost(("The Destined Thief",2)).
targeted(("The Destined Thief",2)).
printed("The Destined Thief",ability(("The Destined Thief",3))).
ability(("The Destined Thief",3),triggered).

card("The Destined Warrior").
printed_size("The Destined Warrior",3,3).
mana_value("The Destined Warrior",4).
cost_symbol("The Destined Warrior",1,w).
cost_symbol("The Destined Warrior",2,u).
cost_symbol("The Destined Warrior",3,b).
identity("The Destined Warrior",w).
identity("The Destined Warrior",u).
identity("The Destined Warrior",b).
printed("The Destined Warrior",supertype(legendary)).
printed("The Destined Warrior",type(creature)).
printed("The Destined Warrior",subtype(creature,"Human")).
printed("The Destined Warrior",subtype(creature,"Warrior")).
printed("The Destined Warrior",color(w)).
printed("The Destined Warrior",color(u)).
printed("The Destined Warrior",color(b)).
printed("The Destined Warrior",keyword("first strike")).
printed("The Destined Warrior",keyword("vigilance")).
printed("The Destined Warrior",keyword("menace")).
printed("The Destined Warrior",ability(("The Destined Warrior",1))).
ability(("The Destined Warrior",1),static).
printed("The Destined Warrior",ability(("The Destined Warrior",2))).
ability(("The Destined Warrior",2),triggered).
lasting(("The Destined Warrior",2)).
unmodelled(("The Destined Warrior",2),size,filter(battlefield(you),type(creature))).

card("The Destined White Mage").
printed_size("The Destined White Mage",2,3).
mana_value("The Destined White Mage",3).
cost_symbol("The Destined White Mage",1,w).
identity("The Destined White Mage",w).
printed("The Destined White Mage",supertype(legendary)).
printed("The Destined White Mage",type(creature)).
printed("The Destined White Mage",subtype(creature,"Human")).
printed("The Destined White Mage",subtype(creature,"Cleric")).
printed("The Destined White Mage",color(w)).
printed("The Destined White Mage",keyword("lifelink")).
printed("The Destined White Mage",ability(("The Destined White Mage",1))).
ability(("The Destined White Mage",1),activated).
tap_cost(("The Destined White Mage",1)).
targeted(("The Destined White Mage",1)).
lasting(("The Destined White Mage",1)).
continuous(("The Destined White Mage",1),1,filter(target,anything),always).
change(("The Destined White Mage",1),1,add(keyword("lifelink"))).
printed("The Destined White Mage",ability(("The Destined White Mage",2))).
ability(("The Destined White Mage",2),triggered).
targeted(("The Destined White Mage",2)).

card("The Dilu Horse").
printed_size("The Dilu Horse",2,2).
mana_value("The Dilu Horse",3).
cost_symbol("The Dilu Horse",1,g).
identity("The Dilu Horse",g).
printed("The Dilu Horse",supertype(legendary)).
printed("The Dilu Horse",type(creature)).
printed("The Dilu Horse",subtype(creature,"Horse")).
printed("The Dilu Horse",color(g)).
printed("The Dilu Horse",keyword("horsemanship")).
printed("The Dilu Horse",keyword("partner")).
printed("The Dilu Horse",ability(("The Dilu Horse",1))).
ability(("The Dilu Horse",1),static).
continuous(("The Dilu Horse",1),1,filter(only(battlefield(you),commander),anything),always).
change(("The Dilu Horse",1),1,add(keyword("horsemanship"))).

card("The Dining Car").
printed("The Dining Car",type(plane)).
printed("The Dining Car",subtype(plane,"Spacecraft")).
printed("The Dining Car",ability(("The Dining Car",1))).
ability(("The Dining Car",1),triggered).
printed("The Dining Car",ability(("The Dining Car",2))).
ability(("The Dining Car",2),triggered).
printed("The Dining Car",ability(("The Dining Car",3))).
ability(("The Dining Car",3),triggered).

card("The Disciple of Nissa").
printed_size("The Disciple of Nissa",3,2).
mana_value("The Disciple of Nissa",3).
cost_symbol("The Disciple of Nissa",1,g).
identity("The Disciple of Nissa",g).
printed("The Disciple of Nissa",supertype(legendary)).
printed("The Disciple of Nissa",type(creature)).
printed("The Disciple of Nissa",subtype(creature,"Elf")).
printed("The Disciple of Nissa",subtype(creature,"Wizard")).
printed("The Disciple of Nissa",color(g)).
printed("The Disciple of Nissa",ability(("The Disciple of Nissa",1))).
ability(("The Disciple of Nissa",1),triggered).

card("The Disciple of Vess").
printed_size("The Disciple of Vess",2,2).
mana_value("The Disciple of Vess",4).
cost_symbol("The Disciple of Vess",1,b).
cost_symbol("The Disciple of Vess",2,b).
identity("The Disciple of Vess",b).
printed("The Disciple of Vess",supertype(legendary)).
printed("The Disciple of Vess",type(creature)).
printed("The Disciple of Vess",subtype(creature,"Human")).
printed("The Disciple of Vess",subtype(creature,"Cleric")).
printed("The Disciple of Vess",color(b)).
printed("The Disciple of Vess",ability(("The Disciple of Vess",1))).
ability(("The Disciple of Vess",1),triggered).

card("The Doctor's Childhood Barn").
printed("The Doctor's Childhood Barn",type(plane)).
printed("The Doctor's Childhood Barn",subtype(plane,"Gallifrey")).
printed("The Doctor's Childhood Barn",ability(("The Doctor's Childhood Barn",1))).
ability(("The Doctor's Childhood Barn",1),static).
printed("The Doctor's Childhood Barn",ability(("The Doctor's Childhood Barn",2))).
ability(("The Doctor's Childhood Barn",2),triggered).
targeted(("The Doctor's Childhood Barn",2)).

card("The Doctor's Tomb").
printed("The Doctor's Tomb",type(plane)).
printed("The Doctor's Tomb",subtype(plane,"Trenzalore")).
printed("The Doctor's Tomb",ability(("The Doctor's Tomb",1))).
ability(("The Doctor's Tomb",1),static).
printed("The Doctor's Tomb",ability(("The Doctor's Tomb",2))).
ability(("The Doctor's Tomb",2),triggered).

card("The Dogronmaster").
printed_size("The Dogronmaster",3,2).
mana_value("The Dogronmaster",5).
cost_symbol("The Dogronmaster",1,w).
cost_symbol("The Dogronmaster",2,r).
cost_symbol("The Dogronmaster",3,g).
identity("The Dogronmaster",w).
identity("The Dogronmaster",r).
identity("The Dogronmaster",g).
printed("The Dogronmaster",supertype(legendary)).
printed("The Dogronmaster",type(creature)).
printed("The Dogronmaster",subtype(creature,"Dragon")).
printed("The Dogronmaster",subtype(creature,"Dog")).
printed("The Dogronmaster",color(w)).
printed("The Dogronmaster",color(r)).
printed("The Dogronmaster",color(g)).
printed("The Dogronmaster",keyword("flying")).
printed("The Dogronmaster",ability(("The Dogronmaster",1))).
ability(("The Dogronmaster",1),triggered).

card("The Dominion Bracelet").
legal("The Dominion Bracelet").
mana_value("The Dominion Bracelet",2).
printed("The Dominion Bracelet",supertype(legendary)).
printed("The Dominion Bracelet",type(artifact)).
printed("The Dominion Bracelet",subtype(artifact,"Equipment")).
printed("The Dominion Bracelet",keyword("equip")).
printed("The Dominion Bracelet",ability(("The Dominion Bracelet",1))).
ability(("The Dominion Bracelet",1),static).
ability(("The Dominion Bracelet",3),activated).
targeted(("The Dominion Bracelet",3)).
continuous(("The Dominion Bracelet",1),1,filter(attached,anything),always).
change(("The Dominion Bracelet",1),1,boost(1,1)).
change(("The Dominion Bracelet",1),1,add(ability(("The Dominion Bracelet",3)))).
printed("The Dominion Bracelet",ability(("The Dominion Bracelet",2))).
ability(("The Dominion Bracelet",2),activated).
targeted(("The Dominion Bracelet",2)).

card("The Dragon-Kami Reborn").
legal("The Dragon-Kami Reborn").
mana_value("The Dragon-Kami Reborn",3).
cost_symbol("The Dragon-Kami Reborn",1,g).
identity("The Dragon-Kami Reborn",g).
printed("The Dragon-Kami Reborn",type(enchantment)).
printed("The Dragon-Kami Reborn",subtype(enchantment,"Saga")).
printed("The Dragon-Kami Reborn",color(g)).
printed("The Dragon-Kami Reborn",ability(("The Dragon-Kami Reborn",1))).
ability(("The Dragon-Kami Reborn",1),triggered).
printed("The Dragon-Kami Reborn",ability(("The Dragon-Kami Reborn",2))).
ability(("The Dragon-Kami Reborn",2),triggered).
face_of("The Dragon-Kami Reborn","The Dragon-Kami Reborn // Dragon-Kami's Egg",1).

card("The Dross Pits").
legal("The Dross Pits").
identity("The Dross Pits",b).
printed("The Dross Pits",type(land)).
printed("The Dross Pits",subtype(land,"Sphere")).
printed("The Dross Pits",ability(("The Dross Pits",1))).
ability(("The Dross Pits",1),static).
printed("The Dross Pits",ability(("The Dross Pits",2))).
ability(("The Dross Pits",2),activated).
tap_cost(("The Dross Pits",2)).
adds(("The Dross Pits",2),mana(b,1)).
printed("The Dross Pits",ability(("The Dross Pits",3))).
ability(("The Dross Pits",3),activated).
tap_cost(("The Dross Pits",3)).

card("The Drum, Mining Facility").
printed("The Drum, Mining Facility",type(plane)).
printed("The Drum, Mining Facility",subtype(plane,"Earth")).
printed("The Drum, Mining Facility",ability(("The Drum, Mining Facility",1))).
ability(("The Drum, Mining Facility",1),triggered).
lasting(("The Drum, Mining Facility",1)).
continuous(("The Drum, Mining Facility",1),1,filter(battlefield(you),type(creature)),always).
change(("The Drum, Mining Facility",1),1,boost(1,1)).
change(("The Drum, Mining Facility",1),1,add(keyword("haste"))).
printed("The Drum, Mining Facility",ability(("The Drum, Mining Facility",2))).
ability(("The Drum, Mining Facility",2),triggered).

card("The Duke of Midrange").
printed_size("The Duke of Midrange",0,1).
mana_value("The Duke of Midrange",5).
cost_symbol("The Duke of Midrange",1,b).
cost_symbol("The Duke of Midrange",2,r).
cost_symbol("The Duke of Midrange",3,g).
identity("The Duke of Midrange",b).
identity("The Duke of Midrange",r).
identity("The Duke of Midrange",g).
printed("The Duke of Midrange",supertype(legendary)).
printed("The Duke of Midrange",type(creature)).
printed("The Duke of Midrange",subtype(creature,"Lhurgoyf")).
printed("The Duke of Midrange",subtype(creature,"Wizard")).
printed("The Duke of Midrange",color(b)).
printed("The Duke of Midrange",color(r)).
printed("The Duke of Midrange",color(g)).
printed("The Duke of Midrange",ability(("The Duke of Midrange",1))).
ability(("The Duke of Midrange",1),triggered).
printed("The Duke of Midrange",ability(("The Duke of Midrange",2))).
ability(("The Duke of Midrange",2),static).
continuous(("The Duke of Midrange",2),1,filter(self,anything),always).
change(("The Duke of Midrange",2),1,define_size(variety(card_types,filter(graveyard(everyone),anything)),sum(variety(card_types,filter(graveyard(everyone),anything)),1))).

card("The Duke, Rebel Sentry").
printed_size("The Duke, Rebel Sentry",0,1).
mana_value("The Duke, Rebel Sentry",1).
cost_symbol("The Duke, Rebel Sentry",1,w).
identity("The Duke, Rebel Sentry",w).
printed("The Duke, Rebel Sentry",supertype(legendary)).
printed("The Duke, Rebel Sentry",type(creature)).
printed("The Duke, Rebel Sentry",subtype(creature,"Human")).
printed("The Duke, Rebel Sentry",subtype(creature,"Rebel")).
printed("The Duke, Rebel Sentry",subtype(creature,"Ally")).
printed("The Duke, Rebel Sentry",color(w)).
printed("The Duke, Rebel Sentry",ability(("The Duke, Rebel Sentry",1))).
ability(("The Duke, Rebel Sentry",1),static).
printed("The Duke, Rebel Sentry",ability(("The Duke, Rebel Sentry",2))).
ability(("The Duke, Rebel Sentry",2),activated).
tap_cost(("The Duke, Rebel Sentry",2)).
targeted(("The Duke, Rebel Sentry",2)).
lasting(("The Duke, Rebel Sentry",2)).
continuous(("The Duke, Rebel Sentry",2),1,filter(target,anything),always).
change(("The Duke, Rebel Sentry",2),1,add(keyword("hexproof"))).

card("The Earth Crystal").
legal("The Earth Crystal").
mana_value("The Earth Crystal",4).
cost_symbol("The Earth Crystal",1,g).
cost_symbol("The Earth Crystal",2,g).
identity("The Earth Crystal",g).
printed("The Earth Crystal",supertype(legendary)).
printed("The Earth Crystal",type(artifact)).
printed("The Earth Crystal",color(g)).
printed("The Earth Crystal",ability(("The Earth Crystal",1))).
ability(("The Earth Crystal",1),static).
printed("The Earth Crystal",ability(("The Earth Crystal",2))).
ability(("The Earth Crystal",2),static).
printed("The Earth Crystal",ability(("The Earth Crystal",3))).
ability(("The Earth Crystal",3),activated).
tap_cost(("The Earth Crystal",3)).
targeted(("The Earth Crystal",3)).

card("The Earth King").
printed_size("The Earth King",2,2).
mana_value("The Earth King",4).
cost_symbol("The Earth King",1,g).
identity("The Earth King",g).
printed("The Earth King",supertype(legendary)).
printed("The Earth King",type(creature)).
printed("The Earth King",subtype(creature,"Human")).
printed("The Earth King",subtype(creature,"Noble")).
printed("The Earth King",subtype(creature,"Ally")).
printed("The Earth King",color(g)).
printed("The Earth King",ability(("The Earth King",1))).
ability(("The Earth King",1),triggered).
printed("The Earth King",ability(("The Earth King",2))).
ability(("The Earth King",2),triggered).

card("The Egotistical Velociraptor").
printed_size("The Egotistical Velociraptor",6,6).
mana_value("The Egotistical Velociraptor",5).
cost_symbol("The Egotistical Velociraptor",1,w).
cost_symbol("The Egotistical Velociraptor",2,u).
cost_symbol("The Egotistical Velociraptor",3,b).
identity("The Egotistical Velociraptor",w).
identity("The Egotistical Velociraptor",u).
identity("The Egotistical Velociraptor",b).
printed("The Egotistical Velociraptor",supertype(legendary)).
printed("The Egotistical Velociraptor",type(creature)).
printed("The Egotistical Velociraptor",subtype(creature,"Dinosaur")).
printed("The Egotistical Velociraptor",subtype(creature,"Boxer")).
printed("The Egotistical Velociraptor",color(w)).
printed("The Egotistical Velociraptor",color(u)).
printed("The Egotistical Velociraptor",color(b)).
printed("The Egotistical Velociraptor",ability(("The Egotistical Velociraptor",1))).
ability(("The Egotistical Velociraptor",1),triggered).

card("The Eighth Doctor").
legal("The Eighth Doctor").
printed_size("The Eighth Doctor",4,4).
mana_value("The Eighth Doctor",6).
cost_symbol("The Eighth Doctor",1,w).
cost_symbol("The Eighth Doctor",2,u).
identity("The Eighth Doctor",w).
identity("The Eighth Doctor",u).
printed("The Eighth Doctor",supertype(legendary)).
printed("The Eighth Doctor",type(creature)).
printed("The Eighth Doctor",subtype(creature,"Time Lord")).
printed("The Eighth Doctor",subtype(creature,"Doctor")).
printed("The Eighth Doctor",color(w)).
printed("The Eighth Doctor",color(u)).
printed("The Eighth Doctor",ability(("The Eighth Doctor",1))).
ability(("The Eighth Doctor",1),triggered).
printed("The Eighth Doctor",ability(("The Eighth Doctor",2))).
ability(("The Eighth Doctor",2),static).
ability(("The Eighth Doctor",3),static).
lasting(("The Eighth Doctor",3)).
ability(("The Eighth Doctor",4),static).
continuous(("The Eighth Doctor",3),1,filter(target,anything),always).
change(("The Eighth Doctor",3),1,add(ability(("The Eighth Doctor",4)))).

card("The Elder Dragon War").
legal("The Elder Dragon War").
mana_value("The Elder Dragon War",4).
cost_symbol("The Elder Dragon War",1,r).
cost_symbol("The Elder Dragon War",2,r).
identity("The Elder Dragon War",r).
printed("The Elder Dragon War",type(enchantment)).
printed("The Elder Dragon War",subtype(enchantment,"Saga")).
printed("The Elder Dragon War",color(r)).
printed("The Elder Dragon War",keyword("read ahead")).
printed("The Elder Dragon War",ability(("The Elder Dragon War",1))).
ability(("The Elder Dragon War",1),triggered).
printed("The Elder Dragon War",ability(("The Elder Dragon War",2))).
ability(("The Elder Dragon War",2),triggered).
printed("The Elder Dragon War",ability(("The Elder Dragon War",3))).
ability(("The Elder Dragon War",3),triggered).

card("The Elderspell").
legal("The Elderspell").
mana_value("The Elderspell",2).
cost_symbol("The Elderspell",1,b).
cost_symbol("The Elderspell",2,b).
identity("The Elderspell",b).
printed("The Elderspell",type(sorcery)).
printed("The Elderspell",color(b)).
printed("The Elderspell",ability(("The Elderspell",1))).
ability(("The Elderspell",1),spell).
targeted(("The Elderspell",1)).

card("The Eldest Reborn").
legal("The Eldest Reborn").
mana_value("The Eldest Reborn",5).
cost_symbol("The Eldest Reborn",1,b).
identity("The Eldest Reborn",b).
printed("The Eldest Reborn",type(enchantment)).
printed("The Eldest Reborn",subtype(enchantment,"Saga")).
printed("The Eldest Reborn",color(b)).
printed("The Eldest Reborn",ability(("The Eldest Reborn",1))).
ability(("The Eldest Reborn",1),triggered).
printed("The Eldest Reborn",ability(("The Eldest Reborn",2))).
ability(("The Eldest Reborn",2),triggered).
printed("The Eldest Reborn",ability(("The Eldest Reborn",3))).
ability(("The Eldest Reborn",3),triggered).
targeted(("The Eldest Reborn",3)).

card("The Eleventh Doctor").
legal("The Eleventh Doctor").
printed_size("The Eleventh Doctor",3,2).
mana_value("The Eleventh Doctor",3).
cost_symbol("The Eleventh Doctor",1,w).
cost_symbol("The Eleventh Doctor",2,u).
identity("The Eleventh Doctor",w).
identity("The Eleventh Doctor",u).
printed("The Eleventh Doctor",supertype(legendary)).
printed("The Eleventh Doctor",type(creature)).
printed("The Eleventh Doctor",subtype(creature,"Time Lord")).
printed("The Eleventh Doctor",subtype(creature,"Doctor")).
printed("The Eleventh Doctor",color(w)).
printed("The Eleventh Doctor",color(u)).
printed("The Eleventh Doctor",ability(("The Eleventh Doctor",1))).
ability(("The Eleventh Doctor",1),triggered).
lasting(("The Eleventh Doctor",1)).
continuous(("The Eleventh Doctor",1),1,filter(target,anything),always).
change(("The Eleventh Doctor",1),1,add(keyword("suspend"))).
printed("The Eleventh Doctor",ability(("The Eleventh Doctor",2))).
ability(("The Eleventh Doctor",2),activated).
targeted(("The Eleventh Doctor",2)).

card("The Eleventh Hour").
legal("The Eleventh Hour").
mana_value("The Eleventh Hour",4).
cost_symbol("The Eleventh Hour",1,u).
identity("The Eleventh Hour",u).
printed("The Eleventh Hour",type(enchantment)).
printed("The Eleventh Hour",subtype(enchantment,"Saga")).
printed("The Eleventh Hour",color(u)).
printed("The Eleventh Hour",ability(("The Eleventh Hour",1))).
ability(("The Eleventh Hour",1),triggered).
printed("The Eleventh Hour",ability(("The Eleventh Hour",2))).
ability(("The Eleventh Hour",2),triggered).
printed("The Eleventh Hour",ability(("The Eleventh Hour",3))).
ability(("The Eleventh Hour",3),triggered).
targeted(("The Eleventh Hour",3)).
lasting(("The Eleventh Hour",3)).
unmodelled(("The Eleventh Hour",3),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("The Eleventh Hour",3),supertype(legendary),filter(battlefield(everyone),anything)).
unmodelled(("The Eleventh Hour",3),name,filter(battlefield(everyone),anything)).

card("The Emperor of Palamecia").
legal("The Emperor of Palamecia").
printed_size("The Emperor of Palamecia",2,2).
mana_value("The Emperor of Palamecia",2).
cost_symbol("The Emperor of Palamecia",1,u).
cost_symbol("The Emperor of Palamecia",2,r).
identity("The Emperor of Palamecia",u).
identity("The Emperor of Palamecia",r).
printed("The Emperor of Palamecia",supertype(legendary)).
printed("The Emperor of Palamecia",type(creature)).
printed("The Emperor of Palamecia",subtype(creature,"Human")).
printed("The Emperor of Palamecia",subtype(creature,"Noble")).
printed("The Emperor of Palamecia",subtype(creature,"Wizard")).
printed("The Emperor of Palamecia",color(u)).
printed("The Emperor of Palamecia",color(r)).
printed("The Emperor of Palamecia",ability(("The Emperor of Palamecia",1))).
ability(("The Emperor of Palamecia",1),activated).
tap_cost(("The Emperor of Palamecia",1)).
adds(("The Emperor of Palamecia",1),mana(or(u,r),1)).
spending(("The Emperor of Palamecia",1),only_to(cast(non(type(creature))))).
printed("The Emperor of Palamecia",ability(("The Emperor of Palamecia",2))).
ability(("The Emperor of Palamecia",2),triggered).
face_of("The Emperor of Palamecia","The Emperor of Palamecia // The Lord Master of Hell",1).

card("The End").
legal("The End").
mana_value("The End",4).
cost_symbol("The End",1,b).
cost_symbol("The End",2,b).
identity("The End",b).
printed("The End",type(instant)).
printed("The End",color(b)).
printed("The End",ability(("The End",1))).
ability(("The End",1),spell).
targeted(("The End",1)).

card("The Endstone").
legal("The Endstone").
mana_value("The Endstone",7).
printed("The Endstone",supertype(legendary)).
printed("The Endstone",type(artifact)).
printed("The Endstone",ability(("The Endstone",1))).
ability(("The Endstone",1),triggered).
printed("The Endstone",ability(("The Endstone",2))).
ability(("The Endstone",2),triggered).

card("The Enigma Jewel").
legal("The Enigma Jewel").
mana_value("The Enigma Jewel",1).
cost_symbol("The Enigma Jewel",1,u).
identity("The Enigma Jewel",u).
printed("The Enigma Jewel",supertype(legendary)).
printed("The Enigma Jewel",type(artifact)).
printed("The Enigma Jewel",color(u)).
printed("The Enigma Jewel",keyword("craft")).
printed("The Enigma Jewel",ability(("The Enigma Jewel",1))).
ability(("The Enigma Jewel",1),static).
printed("The Enigma Jewel",ability(("The Enigma Jewel",2))).
ability(("The Enigma Jewel",2),activated).
tap_cost(("The Enigma Jewel",2)).
adds(("The Enigma Jewel",2),mana(c,2)).
spending(("The Enigma Jewel",2),only_to(activate(anything))).
face_of("The Enigma Jewel","The Enigma Jewel // Locus of Enlightenment",1).

card("The Eon Fog").
printed("The Eon Fog",type(plane)).
printed("The Eon Fog",subtype(plane,"Equilor")).
printed("The Eon Fog",ability(("The Eon Fog",1))).
ability(("The Eon Fog",1),static).
printed("The Eon Fog",ability(("The Eon Fog",2))).
ability(("The Eon Fog",2),triggered).

card("The Eternal Wanderer").
legal("The Eternal Wanderer").
mana_value("The Eternal Wanderer",6).
cost_symbol("The Eternal Wanderer",1,w).
cost_symbol("The Eternal Wanderer",2,w).
identity("The Eternal Wanderer",w).
printed("The Eternal Wanderer",supertype(legendary)).
printed("The Eternal Wanderer",type(planeswalker)).
printed("The Eternal Wanderer",color(w)).
printed("The Eternal Wanderer",ability(("The Eternal Wanderer",1))).
ability(("The Eternal Wanderer",1),static).
printed("The Eternal Wanderer",ability(("The Eternal Wanderer",2))).
ability(("The Eternal Wanderer",2),loyalty).
targeted(("The Eternal Wanderer",2)).
printed("The Eternal Wanderer",ability(("The Eternal Wanderer",3))).
ability(("The Eternal Wanderer",3),loyalty).
printed("The Eternal Wanderer",ability(("The Eternal Wanderer",4))).
ability(("The Eternal Wanderer",4),loyalty).

card("The Eternity Elevator").
legal("The Eternity Elevator").
mana_value("The Eternity Elevator",5).
printed("The Eternity Elevator",supertype(legendary)).
printed("The Eternity Elevator",type(artifact)).
printed("The Eternity Elevator",subtype(artifact,"Spacecraft")).
printed("The Eternity Elevator",keyword("station")).
printed("The Eternity Elevator",ability(("The Eternity Elevator",1))).
ability(("The Eternity Elevator",1),activated).
tap_cost(("The Eternity Elevator",1)).
adds(("The Eternity Elevator",1),mana(c,3)).
printed("The Eternity Elevator",ability(("The Eternity Elevator",2))).
ability(("The Eternity Elevator",2),activated).
printed("The Eternity Elevator",ability(("The Eternity Elevator",3))).
ability(("The Eternity Elevator",3),static).
ability(("The Eternity Elevator",4),activated).
tap_cost(("The Eternity Elevator",4)).
adds(("The Eternity Elevator",4),mana(any_color,total(counters("charge"),filter(self,anything)))).
continuous(("The Eternity Elevator",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),20)).
change(("The Eternity Elevator",3),1,add(ability(("The Eternity Elevator",4)))).

card("The Ever-Changing 'Dane").
legal("The Ever-Changing 'Dane").
printed_size("The Ever-Changing 'Dane",3,3).
mana_value("The Ever-Changing 'Dane",3).
cost_symbol("The Ever-Changing 'Dane",1,w).
cost_symbol("The Ever-Changing 'Dane",2,u).
cost_symbol("The Ever-Changing 'Dane",3,b).
identity("The Ever-Changing 'Dane",w).
identity("The Ever-Changing 'Dane",u).
identity("The Ever-Changing 'Dane",b).
printed("The Ever-Changing 'Dane",supertype(legendary)).
printed("The Ever-Changing 'Dane",type(creature)).
printed("The Ever-Changing 'Dane",subtype(creature,"Shapeshifter")).
printed("The Ever-Changing 'Dane",color(w)).
printed("The Ever-Changing 'Dane",color(u)).
printed("The Ever-Changing 'Dane",color(b)).
printed("The Ever-Changing 'Dane",ability(("The Ever-Changing 'Dane",1))).
ability(("The Ever-Changing 'Dane",1),activated).
lasting(("The Ever-Changing 'Dane",1)).
on_source(("The Ever-Changing 'Dane",1)).
unmodelled(("The Ever-Changing 'Dane",1),types,filter(target,anything)).
unmodelled(("The Ever-Changing 'Dane",1),colors,filter(target,anything)).
unmodelled(("The Ever-Changing 'Dane",1),abilities,filter(target,anything)).
unmodelled(("The Ever-Changing 'Dane",1),size,filter(target,anything)).
unmodelled(("The Ever-Changing 'Dane",1),name,filter(target,anything)).
unmodelled(("The Ever-Changing 'Dane",1),abilities,filter(battlefield(everyone),anything)).
copy_exception("The Ever-Changing 'Dane",add(ability(("The Ever-Changing 'Dane",1)))).

card("The Everflowing Well").
legal("The Everflowing Well").
mana_value("The Everflowing Well",3).
cost_symbol("The Everflowing Well",1,u).
identity("The Everflowing Well",u).
printed("The Everflowing Well",supertype(legendary)).
printed("The Everflowing Well",type(artifact)).
printed("The Everflowing Well",color(u)).
printed("The Everflowing Well",ability(("The Everflowing Well",1))).
ability(("The Everflowing Well",1),triggered).
printed("The Everflowing Well",ability(("The Everflowing Well",2))).
ability(("The Everflowing Well",2),triggered).
face_of("The Everflowing Well","The Everflowing Well // The Myriad Pools",1).

card("The Explorer").
printed("The Explorer",ability(("The Explorer",1))).
ability(("The Explorer",1),static).

card("The Fabulous Frog-Man").
printed_size("The Fabulous Frog-Man",3,3).
mana_value("The Fabulous Frog-Man",3).
cost_symbol("The Fabulous Frog-Man",1,g).
identity("The Fabulous Frog-Man",g).
printed("The Fabulous Frog-Man",supertype(legendary)).
printed("The Fabulous Frog-Man",type(creature)).
printed("The Fabulous Frog-Man",subtype(creature,"Human")).
printed("The Fabulous Frog-Man",subtype(creature,"Hero")).
printed("The Fabulous Frog-Man",color(g)).
printed("The Fabulous Frog-Man",keyword("reach")).

card("The Face of Boe").
legal("The Face of Boe").
printed_size("The Face of Boe",0,4).
mana_value("The Face of Boe",4).
cost_symbol("The Face of Boe",1,u).
cost_symbol("The Face of Boe",2,r).
cost_symbol("The Face of Boe",3,w).
identity("The Face of Boe",w).
identity("The Face of Boe",u).
identity("The Face of Boe",r).
printed("The Face of Boe",supertype(legendary)).
printed("The Face of Boe",type(creature)).
printed("The Face of Boe",subtype(creature,"Alien")).
printed("The Face of Boe",subtype(creature,"Advisor")).
printed("The Face of Boe",color(w)).
printed("The Face of Boe",color(u)).
printed("The Face of Boe",color(r)).
printed("The Face of Boe",ability(("The Face of Boe",1))).
ability(("The Face of Boe",1),activated).
tap_cost(("The Face of Boe",1)).

card("The Fact Checker").
printed_size("The Fact Checker",3,3).
mana_value("The Fact Checker",3).
cost_symbol("The Fact Checker",1,w).
cost_symbol("The Fact Checker",2,u).
identity("The Fact Checker",w).
identity("The Fact Checker",u).
printed("The Fact Checker",supertype(legendary)).
printed("The Fact Checker",type(creature)).
printed("The Fact Checker",subtype(creature,"Human")).
printed("The Fact Checker",subtype(creature,"Wizard")).
printed("The Fact Checker",color(w)).
printed("The Fact Checker",color(u)).
printed("The Fact Checker",ability(("The Fact Checker",1))).
ability(("The Fact Checker",1),static).
printed("The Fact Checker",ability(("The Fact Checker",2))).
ability(("The Fact Checker",2),triggered).

card("The Faction Dragon").
printed_size("The Faction Dragon",4,3).
printed("The Faction Dragon",supertype(legendary)).
printed("The Faction Dragon",type(creature)).
printed("The Faction Dragon",subtype(creature,"Dragon")).
printed("The Faction Dragon",keyword("flying")).
printed("The Faction Dragon",ability(("The Faction Dragon",1))).
ability(("The Faction Dragon",1),static).
printed("The Faction Dragon",ability(("The Faction Dragon",2))).
ability(("The Faction Dragon",2),static).
printed("The Faction Dragon",ability(("The Faction Dragon",3))).
ability(("The Faction Dragon",3),static).
unmodelled(("The Faction Dragon",3),size,filter(except(battlefield(you),self),type(creature))).

card("The Fair Basilica").
legal("The Fair Basilica").
identity("The Fair Basilica",w).
printed("The Fair Basilica",type(land)).
printed("The Fair Basilica",subtype(land,"Sphere")).
printed("The Fair Basilica",ability(("The Fair Basilica",1))).
ability(("The Fair Basilica",1),static).
printed("The Fair Basilica",ability(("The Fair Basilica",2))).
ability(("The Fair Basilica",2),activated).
tap_cost(("The Fair Basilica",2)).
adds(("The Fair Basilica",2),mana(w,1)).
printed("The Fair Basilica",ability(("The Fair Basilica",3))).
ability(("The Fair Basilica",3),activated).
tap_cost(("The Fair Basilica",3)).

card("The Falcon, Airship Restored").
legal("The Falcon, Airship Restored").
printed_size("The Falcon, Airship Restored",4,3).
mana_value("The Falcon, Airship Restored",3).
cost_symbol("The Falcon, Airship Restored",1,b).
identity("The Falcon, Airship Restored",b).
printed("The Falcon, Airship Restored",supertype(legendary)).
printed("The Falcon, Airship Restored",type(artifact)).
printed("The Falcon, Airship Restored",subtype(artifact,"Vehicle")).
printed("The Falcon, Airship Restored",color(b)).
printed("The Falcon, Airship Restored",keyword("flying")).
printed("The Falcon, Airship Restored",keyword("crew")).
printed("The Falcon, Airship Restored",ability(("The Falcon, Airship Restored",1))).
ability(("The Falcon, Airship Restored",1),triggered).
printed("The Falcon, Airship Restored",ability(("The Falcon, Airship Restored",2))).
ability(("The Falcon, Airship Restored",2),activated).
printed("The Falcon, Airship Restored",ability(("The Falcon, Airship Restored",3))).
ability(("The Falcon, Airship Restored",3),activated).
lasting(("The Falcon, Airship Restored",3)).
on_source(("The Falcon, Airship Restored",3)).
continuous(("The Falcon, Airship Restored",3),1,filter(target,anything),always).
change(("The Falcon, Airship Restored",3),1,add(type(artifact))).
change(("The Falcon, Airship Restored",3),1,add(type(creature))).

card("The Falcon, Sam Wilson").
printed_size("The Falcon, Sam Wilson",3,3).
mana_value("The Falcon, Sam Wilson",5).
cost_symbol("The Falcon, Sam Wilson",1,w).
identity("The Falcon, Sam Wilson",w).
printed("The Falcon, Sam Wilson",supertype(legendary)).
printed("The Falcon, Sam Wilson",type(creature)).
printed("The Falcon, Sam Wilson",subtype(creature,"Human")).
printed("The Falcon, Sam Wilson",subtype(creature,"Hero")).
printed("The Falcon, Sam Wilson",color(w)).
printed("The Falcon, Sam Wilson",keyword("flying")).
printed("The Falcon, Sam Wilson",ability(("The Falcon, Sam Wilson",1))).
ability(("The Falcon, Sam Wilson",1),triggered).

card("The Fall of Kroog").
legal("The Fall of Kroog").
mana_value("The Fall of Kroog",6).
cost_symbol("The Fall of Kroog",1,r).
cost_symbol("The Fall of Kroog",2,r).
identity("The Fall of Kroog",r).
printed("The Fall of Kroog",type(sorcery)).
printed("The Fall of Kroog",color(r)).
printed("The Fall of Kroog",ability(("The Fall of Kroog",1))).
ability(("The Fall of Kroog",1),spell).
targeted(("The Fall of Kroog",1)).

card("The Fall of Lord Konda").
legal("The Fall of Lord Konda").
mana_value("The Fall of Lord Konda",3).
cost_symbol("The Fall of Lord Konda",1,w).
identity("The Fall of Lord Konda",w).
printed("The Fall of Lord Konda",type(enchantment)).
printed("The Fall of Lord Konda",subtype(enchantment,"Saga")).
printed("The Fall of Lord Konda",color(w)).
printed("The Fall of Lord Konda",ability(("The Fall of Lord Konda",1))).
ability(("The Fall of Lord Konda",1),triggered).
targeted(("The Fall of Lord Konda",1)).
printed("The Fall of Lord Konda",ability(("The Fall of Lord Konda",2))).
ability(("The Fall of Lord Konda",2),triggered).
lasting(("The Fall of Lord Konda",2)).
unmodelled(("The Fall of Lord Konda",2),control,filter(battlefield(everyone),anything)).
printed("The Fall of Lord Konda",ability(("The Fall of Lord Konda",3))).
ability(("The Fall of Lord Konda",3),triggered).
face_of("The Fall of Lord Konda","The Fall of Lord Konda // Fragment of Konda",1).

card("The Fallen").
legal("The Fallen").
printed_size("The Fallen",2,3).
mana_value("The Fallen",4).
cost_symbol("The Fallen",1,b).
cost_symbol("The Fallen",2,b).
cost_symbol("The Fallen",3,b).
identity("The Fallen",b).
printed("The Fallen",type(creature)).
printed("The Fallen",subtype(creature,"Zombie")).
printed("The Fallen",color(b)).
printed("The Fallen",ability(("The Fallen",1))).
ability(("The Fallen",1),triggered).

card("The Fallen Apart").
printed_size("The Fallen Apart",4,4).
mana_value("The Fallen Apart",4).
cost_symbol("The Fallen Apart",1,b).
cost_symbol("The Fallen Apart",2,b).
identity("The Fallen Apart",b).
printed("The Fallen Apart",type(creature)).
printed("The Fallen Apart",subtype(creature,"Zombie")).
printed("The Fallen Apart",color(b)).
printed("The Fallen Apart",ability(("The Fallen Apart",1))).
ability(("The Fallen Apart",1),static).
printed("The Fallen Apart",ability(("The Fallen Apart",2))).
ability(("The Fallen Apart",2),triggered).
printed("The Fallen Apart",ability(("The Fallen Apart",3))).
ability(("The Fallen Apart",3),static).

card("The Fantastic Four").
printed_size("The Fantastic Four",4,4).
mana_value("The Fantastic Four",4).
cost_symbol("The Fantastic Four",1,r).
cost_symbol("The Fantastic Four",2,g).
cost_symbol("The Fantastic Four",3,w).
cost_symbol("The Fantastic Four",4,u).
identity("The Fantastic Four",w).
identity("The Fantastic Four",u).
identity("The Fantastic Four",r).
identity("The Fantastic Four",g).
printed("The Fantastic Four",supertype(legendary)).
printed("The Fantastic Four",type(creature)).
printed("The Fantastic Four",subtype(creature,"Human")).
printed("The Fantastic Four",subtype(creature,"Hero")).
printed("The Fantastic Four",color(w)).
printed("The Fantastic Four",color(u)).
printed("The Fantastic Four",color(r)).
printed("The Fantastic Four",color(g)).
printed("The Fantastic Four",ability(("The Fantastic Four",1))).
ability(("The Fantastic Four",1),triggered).
targeted(("The Fantastic Four",1)).

card("The Fantasticar").
printed_size("The Fantasticar",4,4).
mana_value("The Fantasticar",3).
printed("The Fantasticar",supertype(legendary)).
printed("The Fantasticar",type(artifact)).
printed("The Fantasticar",subtype(artifact,"Vehicle")).
printed("The Fantasticar",keyword("flying")).
printed("The Fantasticar",ability(("The Fantasticar",1))).
ability(("The Fantasticar",1),triggered).
lasting(("The Fantasticar",1)).
on_source(("The Fantasticar",1)).
continuous(("The Fantasticar",1),1,filter(target,anything),always).
change(("The Fantasticar",1),1,add(type(artifact))).
change(("The Fantasticar",1),1,add(type(creature))).
printed("The Fantasticar",ability(("The Fantasticar",2))).
ability(("The Fantasticar",2),triggered).

card("The Fate of the Flammable").
printed("The Fate of the Flammable",type(scheme)).
printed("The Fate of the Flammable",ability(("The Fate of the Flammable",1))).
ability(("The Fate of the Flammable",1),triggered).
targeted(("The Fate of the Flammable",1)).

card("The Fearsome Flock").
printed_size("The Fearsome Flock",2,3).
mana_value("The Fearsome Flock",4).
cost_symbol("The Fearsome Flock",1,u).
identity("The Fearsome Flock",u).
printed("The Fearsome Flock",supertype(legendary)).
printed("The Fearsome Flock",type(creature)).
printed("The Fearsome Flock",subtype(creature,"Bird")).
printed("The Fearsome Flock",color(u)).
printed("The Fearsome Flock",keyword("flying")).
printed("The Fearsome Flock",keyword("split second")).
printed("The Fearsome Flock",ability(("The Fearsome Flock",1))).
ability(("The Fearsome Flock",1),static).
continuous(("The Fearsome Flock",1),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("The Fearsome Flock",1),1,set_size(3,3)).
printed("The Fearsome Flock",ability(("The Fearsome Flock",2))).
ability(("The Fearsome Flock",2),static).
continuous(("The Fearsome Flock",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("The Fearsome Flock",2),1,add(keyword("flying"))).
printed("The Fearsome Flock",ability(("The Fearsome Flock",3))).
ability(("The Fearsome Flock",3),static).
ability(("The Fearsome Flock",7),triggered).
targeted(("The Fearsome Flock",7)).
lasting(("The Fearsome Flock",7)).
continuous(("The Fearsome Flock",7),1,filter(target,anything),always).
change(("The Fearsome Flock",7),1,take_control).
change(("The Fearsome Flock",7),1,clear(subtypes(artifact))).
change(("The Fearsome Flock",7),1,add(subtype(artifact,"Treasure"))).
continuous(("The Fearsome Flock",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("The Fearsome Flock",3),1,add(ability(("The Fearsome Flock",7)))).
printed("The Fearsome Flock",ability(("The Fearsome Flock",4))).
ability(("The Fearsome Flock",4),static).
continuous(("The Fearsome Flock",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("The Fearsome Flock",4),1,set_size(3,4)).
printed("The Fearsome Flock",ability(("The Fearsome Flock",5))).
ability(("The Fearsome Flock",5),static).
continuous(("The Fearsome Flock",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("The Fearsome Flock",5),1,add(keyword("flying"))).
printed("The Fearsome Flock",ability(("The Fearsome Flock",6))).
ability(("The Fearsome Flock",6),static).

card("The Fertile Lands of Saulvinia").
printed("The Fertile Lands of Saulvinia",type(plane)).
printed("The Fertile Lands of Saulvinia",subtype(plane,"Antausia")).
printed("The Fertile Lands of Saulvinia",ability(("The Fertile Lands of Saulvinia",1))).
ability(("The Fertile Lands of Saulvinia",1),triggered).
adds(("The Fertile Lands of Saulvinia",1),mana(produced,1)).
tap_trigger(("The Fertile Lands of Saulvinia",1),filter(battlefield(everyone),type(land)),always,tapped).
printed("The Fertile Lands of Saulvinia",ability(("The Fertile Lands of Saulvinia",2))).
ability(("The Fertile Lands of Saulvinia",2),triggered).

card("The Fifteenth Doctor").
printed_size("The Fifteenth Doctor",3,3).
mana_value("The Fifteenth Doctor",4).
cost_symbol("The Fifteenth Doctor",1,u).
cost_symbol("The Fifteenth Doctor",2,r).
identity("The Fifteenth Doctor",u).
identity("The Fifteenth Doctor",r).
printed("The Fifteenth Doctor",supertype(legendary)).
printed("The Fifteenth Doctor",type(creature)).
printed("The Fifteenth Doctor",subtype(creature,"Time Lord")).
printed("The Fifteenth Doctor",subtype(creature,"Doctor")).
printed("The Fifteenth Doctor",color(u)).
printed("The Fifteenth Doctor",color(r)).
printed("The Fifteenth Doctor",ability(("The Fifteenth Doctor",1))).
ability(("The Fifteenth Doctor",1),triggered).
printed("The Fifteenth Doctor",ability(("The Fifteenth Doctor",2))).
ability(("The Fifteenth Doctor",2),static).
unmodelled(("The Fifteenth Doctor",2),keyword("improvise"),filter(battlefield(everyone),anything)).

card("The Fifth Alias").
printed_size("The Fifth Alias",5,5).
mana_value("The Fifth Alias",5).
cost_symbol("The Fifth Alias",1,u).
cost_symbol("The Fifth Alias",2,r).
cost_symbol("The Fifth Alias",3,w).
identity("The Fifth Alias",w).
identity("The Fifth Alias",u).
identity("The Fifth Alias",r).
printed("The Fifth Alias",supertype(legendary)).
printed("The Fifth Alias",type(creature)).
printed("The Fifth Alias",subtype(creature,"Shapeshifter")).
printed("The Fifth Alias",color(w)).
printed("The Fifth Alias",color(u)).
printed("The Fifth Alias",color(r)).
printed("The Fifth Alias",ability(("The Fifth Alias",1))).
ability(("The Fifth Alias",1),static).
printed("The Fifth Alias",ability(("The Fifth Alias",2))).
ability(("The Fifth Alias",2),static).

card("The Fifth Doctor").
legal("The Fifth Doctor").
printed_size("The Fifth Doctor",2,2).
mana_value("The Fifth Doctor",4).
cost_symbol("The Fifth Doctor",1,w).
cost_symbol("The Fifth Doctor",2,u).
identity("The Fifth Doctor",w).
identity("The Fifth Doctor",u).
printed("The Fifth Doctor",supertype(legendary)).
printed("The Fifth Doctor",type(creature)).
printed("The Fifth Doctor",subtype(creature,"Time Lord")).
printed("The Fifth Doctor",subtype(creature,"Doctor")).
printed("The Fifth Doctor",color(w)).
printed("The Fifth Doctor",color(u)).
printed("The Fifth Doctor",ability(("The Fifth Doctor",1))).
ability(("The Fifth Doctor",1),triggered).

card("The Filigree Sylex").
legal("The Filigree Sylex").
mana_value("The Filigree Sylex",2).
printed("The Filigree Sylex",supertype(legendary)).
printed("The Filigree Sylex",type(artifact)).
printed("The Filigree Sylex",ability(("The Filigree Sylex",1))).
ability(("The Filigree Sylex",1),activated).
tap_cost(("The Filigree Sylex",1)).
printed("The Filigree Sylex",ability(("The Filigree Sylex",2))).
ability(("The Filigree Sylex",2),activated).
tap_cost(("The Filigree Sylex",2)).
printed("The Filigree Sylex",ability(("The Filigree Sylex",3))).
ability(("The Filigree Sylex",3),activated).
tap_cost(("The Filigree Sylex",3)).
targeted(("The Filigree Sylex",3)).

card("The Final Days").
legal("The Final Days").
mana_value("The Final Days",4).
cost_symbol("The Final Days",1,b).
cost_symbol("The Final Days",2,b).
identity("The Final Days",b).
printed("The Final Days",type(sorcery)).
printed("The Final Days",color(b)).
printed("The Final Days",keyword("flashback")).
printed("The Final Days",ability(("The Final Days",1))).
ability(("The Final Days",1),spell).

card("The Fire Crystal").
legal("The Fire Crystal").
mana_value("The Fire Crystal",4).
cost_symbol("The Fire Crystal",1,r).
cost_symbol("The Fire Crystal",2,r).
identity("The Fire Crystal",r).
printed("The Fire Crystal",supertype(legendary)).
printed("The Fire Crystal",type(artifact)).
printed("The Fire Crystal",color(r)).
printed("The Fire Crystal",ability(("The Fire Crystal",1))).
ability(("The Fire Crystal",1),static).
printed("The Fire Crystal",ability(("The Fire Crystal",2))).
ability(("The Fire Crystal",2),static).
continuous(("The Fire Crystal",2),1,filter(battlefield(you),type(creature)),always).
change(("The Fire Crystal",2),1,add(keyword("haste"))).
printed("The Fire Crystal",ability(("The Fire Crystal",3))).
ability(("The Fire Crystal",3),activated).
tap_cost(("The Fire Crystal",3)).
targeted(("The Fire Crystal",3)).

card("The Fire Nation Drill").
printed_size("The Fire Nation Drill",6,3).
mana_value("The Fire Nation Drill",4).
cost_symbol("The Fire Nation Drill",1,b).
cost_symbol("The Fire Nation Drill",2,b).
identity("The Fire Nation Drill",b).
printed("The Fire Nation Drill",supertype(legendary)).
printed("The Fire Nation Drill",type(artifact)).
printed("The Fire Nation Drill",subtype(artifact,"Vehicle")).
printed("The Fire Nation Drill",color(b)).
printed("The Fire Nation Drill",keyword("trample")).
printed("The Fire Nation Drill",keyword("crew")).
printed("The Fire Nation Drill",ability(("The Fire Nation Drill",1))).
ability(("The Fire Nation Drill",1),triggered).
printed("The Fire Nation Drill",ability(("The Fire Nation Drill",2))).
ability(("The Fire Nation Drill",2),activated).
lasting(("The Fire Nation Drill",2)).
continuous(("The Fire Nation Drill",2),1,filter(battlefield(opponents),anything),always).
change(("The Fire Nation Drill",2),1,remove(keyword("hexproof"))).
change(("The Fire Nation Drill",2),1,remove(keyword("indestructible"))).
printed("The Fire Nation Drill",ability(("The Fire Nation Drill",3))).
ability(("The Fire Nation Drill",3),activated).
lasting(("The Fire Nation Drill",3)).
on_source(("The Fire Nation Drill",3)).
continuous(("The Fire Nation Drill",3),1,filter(target,anything),always).
change(("The Fire Nation Drill",3),1,add(type(artifact))).
change(("The Fire Nation Drill",3),1,add(type(creature))).

card("The First Doctor").
legal("The First Doctor").
printed_size("The First Doctor",2,2).
mana_value("The First Doctor",3).
cost_symbol("The First Doctor",1,w).
cost_symbol("The First Doctor",2,u).
identity("The First Doctor",w).
identity("The First Doctor",u).
printed("The First Doctor",supertype(legendary)).
printed("The First Doctor",type(creature)).
printed("The First Doctor",subtype(creature,"Time Lord")).
printed("The First Doctor",subtype(creature,"Doctor")).
printed("The First Doctor",color(w)).
printed("The First Doctor",color(u)).
printed("The First Doctor",ability(("The First Doctor",1))).
ability(("The First Doctor",1),triggered).
printed("The First Doctor",ability(("The First Doctor",2))).
ability(("The First Doctor",2),triggered).
targeted(("The First Doctor",2)).

card("The First Eruption").
legal("The First Eruption").
mana_value("The First Eruption",3).
cost_symbol("The First Eruption",1,r).
identity("The First Eruption",r).
printed("The First Eruption",type(enchantment)).
printed("The First Eruption",subtype(enchantment,"Saga")).
printed("The First Eruption",color(r)).
printed("The First Eruption",ability(("The First Eruption",1))).
ability(("The First Eruption",1),triggered).
printed("The First Eruption",ability(("The First Eruption",2))).
ability(("The First Eruption",2),triggered).
adds(("The First Eruption",2),mana(r,2)).
printed("The First Eruption",ability(("The First Eruption",3))).
ability(("The First Eruption",3),triggered).

card("The First Iroan Games").
legal("The First Iroan Games").
mana_value("The First Iroan Games",3).
cost_symbol("The First Iroan Games",1,g).
identity("The First Iroan Games",g).
printed("The First Iroan Games",type(enchantment)).
printed("The First Iroan Games",subtype(enchantment,"Saga")).
printed("The First Iroan Games",color(g)).
printed("The First Iroan Games",ability(("The First Iroan Games",1))).
ability(("The First Iroan Games",1),triggered).
printed("The First Iroan Games",ability(("The First Iroan Games",2))).
ability(("The First Iroan Games",2),triggered).
targeted(("The First Iroan Games",2)).
printed("The First Iroan Games",ability(("The First Iroan Games",3))).
ability(("The First Iroan Games",3),triggered).
printed("The First Iroan Games",ability(("The First Iroan Games",4))).
ability(("The First Iroan Games",4),triggered).

card("The First Sliver").
legal("The First Sliver").
printed_size("The First Sliver",7,7).
mana_value("The First Sliver",5).
cost_symbol("The First Sliver",1,w).
cost_symbol("The First Sliver",2,u).
cost_symbol("The First Sliver",3,b).
cost_symbol("The First Sliver",4,r).
cost_symbol("The First Sliver",5,g).
identity("The First Sliver",w).
identity("The First Sliver",u).
identity("The First Sliver",b).
identity("The First Sliver",r).
identity("The First Sliver",g).
printed("The First Sliver",supertype(legendary)).
printed("The First Sliver",type(creature)).
printed("The First Sliver",subtype(creature,"Sliver")).
printed("The First Sliver",color(w)).
printed("The First Sliver",color(u)).
printed("The First Sliver",color(b)).
printed("The First Sliver",color(r)).
printed("The First Sliver",color(g)).
printed("The First Sliver",keyword("cascade")).
printed("The First Sliver",ability(("The First Sliver",1))).
ability(("The First Sliver",1),static).

card("The First Tyrannic War").
legal("The First Tyrannic War").
mana_value("The First Tyrannic War",5).
cost_symbol("The First Tyrannic War",1,g).
cost_symbol("The First Tyrannic War",2,u).
cost_symbol("The First Tyrannic War",3,r).
identity("The First Tyrannic War",u).
identity("The First Tyrannic War",r).
identity("The First Tyrannic War",g).
printed("The First Tyrannic War",type(enchantment)).
printed("The First Tyrannic War",subtype(enchantment,"Saga")).
printed("The First Tyrannic War",color(u)).
printed("The First Tyrannic War",color(r)).
printed("The First Tyrannic War",color(g)).
printed("The First Tyrannic War",ability(("The First Tyrannic War",1))).
ability(("The First Tyrannic War",1),triggered).
printed("The First Tyrannic War",ability(("The First Tyrannic War",2))).
ability(("The First Tyrannic War",2),triggered).
targeted(("The First Tyrannic War",2)).

card("The Fish Brewer").
printed_size("The Fish Brewer",4,4).
mana_value("The Fish Brewer",5).
cost_symbol("The Fish Brewer",1,u).
identity("The Fish Brewer",u).
printed("The Fish Brewer",supertype(legendary)).
printed("The Fish Brewer",type(creature)).
printed("The Fish Brewer",subtype(creature,"Human")).
printed("The Fish Brewer",subtype(creature,"Wizard")).
printed("The Fish Brewer",color(u)).
printed("The Fish Brewer",ability(("The Fish Brewer",1))).
ability(("The Fish Brewer",1),triggered).
printed("The Fish Brewer",ability(("The Fish Brewer",2))).
ability(("The Fish Brewer",2),static).
unmodelled(("The Fish Brewer",2),subtypes(creature),filter(battlefield(everyone),anything)).

card("The Five Doctors").
legal("The Five Doctors").
mana_value("The Five Doctors",6).
cost_symbol("The Five Doctors",1,g).
identity("The Five Doctors",g).
printed("The Five Doctors",type(sorcery)).
printed("The Five Doctors",color(g)).
printed("The Five Doctors",keyword("kicker")).
printed("The Five Doctors",ability(("The Five Doctors",1))).
ability(("The Five Doctors",1),spell).

card("The Five Stages of Grief").
mana_value("The Five Stages of Grief",5).
printed("The Five Stages of Grief",type(enchantment)).
printed("The Five Stages of Grief",subtype(enchantment,"Saga")).
printed("The Five Stages of Grief",ability(("The Five Stages of Grief",1))).
ability(("The Five Stages of Grief",1),static).
printed("The Five Stages of Grief",ability(("The Five Stages of Grief",2))).
ability(("The Five Stages of Grief",2),static).
unmodelled(("The Five Stages of Grief",2),types,filter(battlefield(everyone),anything)).
printed("The Five Stages of Grief",ability(("The Five Stages of Grief",3))).
ability(("The Five Stages of Grief",3),static).
printed("The Five Stages of Grief",ability(("The Five Stages of Grief",4))).
ability(("The Five Stages of Grief",4),static).
ability(("The Five Stages of Grief",6),static).
lasting(("The Five Stages of Grief",6)).
continuous(("The Five Stages of Grief",6),1,filter(target,anything),always).
change(("The Five Stages of Grief",6),1,clear(abilities)).
printed("The Five Stages of Grief",ability(("The Five Stages of Grief",5))).
ability(("The Five Stages of Grief",5),static).
unmodelled(("The Five Stages of Grief",5),keyword("epic"),filter(battlefield(everyone),anything)).

card("The Flame of Keld").
legal("The Flame of Keld").
mana_value("The Flame of Keld",2).
cost_symbol("The Flame of Keld",1,r).
identity("The Flame of Keld",r).
printed("The Flame of Keld",type(enchantment)).
printed("The Flame of Keld",subtype(enchantment,"Saga")).
printed("The Flame of Keld",color(r)).
printed("The Flame of Keld",ability(("The Flame of Keld",1))).
ability(("The Flame of Keld",1),triggered).
printed("The Flame of Keld",ability(("The Flame of Keld",2))).
ability(("The Flame of Keld",2),triggered).
printed("The Flame of Keld",ability(("The Flame of Keld",3))).
ability(("The Flame of Keld",3),triggered).

card("The Flesh Is Weak").
legal("The Flesh Is Weak").
mana_value("The Flesh Is Weak",5).
cost_symbol("The Flesh Is Weak",1,w).
cost_symbol("The Flesh Is Weak",2,u).
cost_symbol("The Flesh Is Weak",3,b).
identity("The Flesh Is Weak",w).
identity("The Flesh Is Weak",u).
identity("The Flesh Is Weak",b).
printed("The Flesh Is Weak",type(enchantment)).
printed("The Flesh Is Weak",color(w)).
printed("The Flesh Is Weak",color(u)).
printed("The Flesh Is Weak",color(b)).
printed("The Flesh Is Weak",ability(("The Flesh Is Weak",1))).
ability(("The Flesh Is Weak",1),triggered).
printed("The Flesh Is Weak",ability(("The Flesh Is Weak",2))).
ability(("The Flesh Is Weak",2),static).
continuous(("The Flesh Is Weak",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("The Flesh Is Weak",2),1,add(type(artifact))).
printed("The Flesh Is Weak",ability(("The Flesh Is Weak",3))).
ability(("The Flesh Is Weak",3),static).
continuous(("The Flesh Is Weak",3),1,filter(battlefield(everyone),both(non(type(artifact)),type(creature))),always).
change(("The Flesh Is Weak",3),1,boost(-1,-1)).

card("The Flood of Mars").
legal("The Flood of Mars").
printed_size("The Flood of Mars",3,3).
mana_value("The Flood of Mars",4).
cost_symbol("The Flood of Mars",1,u).
cost_symbol("The Flood of Mars",2,u).
identity("The Flood of Mars",u).
printed("The Flood of Mars",type(creature)).
printed("The Flood of Mars",subtype(creature,"Alien")).
printed("The Flood of Mars",subtype(creature,"Zombie")).
printed("The Flood of Mars",subtype(creature,"Horror")).
printed("The Flood of Mars",color(u)).
printed("The Flood of Mars",keyword("islandwalk")).
printed("The Flood of Mars",ability(("The Flood of Mars",1))).
ability(("The Flood of Mars",1),triggered).
targeted(("The Flood of Mars",1)).
lasting(("The Flood of Mars",1)).
unmodelled(("The Flood of Mars",1),types,filter(target,anything)).
unmodelled(("The Flood of Mars",1),colors,filter(target,anything)).
unmodelled(("The Flood of Mars",1),abilities,filter(target,anything)).
unmodelled(("The Flood of Mars",1),size,filter(target,anything)).
unmodelled(("The Flood of Mars",1),name,filter(target,anything)).
unmodelled(("The Flood of Mars",1),subtypes(land),filter(target,anything)).

card("The Flux").
legal("The Flux").
mana_value("The Flux",4).
cost_symbol("The Flux",1,r).
cost_symbol("The Flux",2,r).
identity("The Flux",r).
printed("The Flux",type(enchantment)).
printed("The Flux",subtype(enchantment,"Saga")).
printed("The Flux",color(r)).
printed("The Flux",ability(("The Flux",1))).
ability(("The Flux",1),triggered).
targeted(("The Flux",1)).
printed("The Flux",ability(("The Flux",2))).
ability(("The Flux",2),triggered).
printed("The Flux",ability(("The Flux",3))).
ability(("The Flux",3),triggered).
adds(("The Flux",3),mana(r,6)).

card("The Food Court").
printed("The Food Court",type(plane)).
printed("The Food Court",subtype(plane,"Eldraine")).
printed("The Food Court",ability(("The Food Court",1))).
ability(("The Food Court",1),static).
continuous(("The Food Court",1),1,filter(battlefield(everyone),type(artifact)),always).
change(("The Food Court",1),1,add(subtype(artifact,"Food"))).
printed("The Food Court",ability(("The Food Court",2))).
ability(("The Food Court",2),activated).
adds(("The Food Court",2),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
printed("The Food Court",ability(("The Food Court",3))).
ability(("The Food Court",3),activated).

card("The Foretold Soldier").
legal("The Foretold Soldier").
printed_size("The Foretold Soldier",6,6).
mana_value("The Foretold Soldier",4).
cost_symbol("The Foretold Soldier",1,g).
cost_symbol("The Foretold Soldier",2,g).
identity("The Foretold Soldier",g).
printed("The Foretold Soldier",type(creature)).
printed("The Foretold Soldier",subtype(creature,"Alien")).
printed("The Foretold Soldier",subtype(creature,"Zombie")).
printed("The Foretold Soldier",subtype(creature,"Soldier")).
printed("The Foretold Soldier",color(g)).
printed("The Foretold Soldier",keyword("foretell")).
printed("The Foretold Soldier",ability(("The Foretold Soldier",1))).
ability(("The Foretold Soldier",1),static).
printed("The Foretold Soldier",ability(("The Foretold Soldier",2))).
ability(("The Foretold Soldier",2),static).
printed("The Foretold Soldier",ability(("The Foretold Soldier",3))).
ability(("The Foretold Soldier",3),triggered).

card("The Forgotten Place").
printed("The Forgotten Place",type(land)).
printed("The Forgotten Place",subtype(land,"Locus")).
printed("The Forgotten Place",subtype(land,"Sphere")).
printed("The Forgotten Place",ability(("The Forgotten Place",1))).
ability(("The Forgotten Place",1),static).
printed("The Forgotten Place",ability(("The Forgotten Place",2))).
ability(("The Forgotten Place",2),activated).
tap_cost(("The Forgotten Place",2)).
adds(("The Forgotten Place",2),mana(c,1)).
printed("The Forgotten Place",ability(("The Forgotten Place",3))).
ability(("The Forgotten Place",3),activated).
tap_cost(("The Forgotten Place",3)).

card("The Fourteenth Doctor").
printed_size("The Fourteenth Doctor",3,4).
mana_value("The Fourteenth Doctor",3).
cost_symbol("The Fourteenth Doctor",1,r).
cost_symbol("The Fourteenth Doctor",1,g).
cost_symbol("The Fourteenth Doctor",2,w).
cost_symbol("The Fourteenth Doctor",3,u).
identity("The Fourteenth Doctor",w).
identity("The Fourteenth Doctor",u).
identity("The Fourteenth Doctor",r).
identity("The Fourteenth Doctor",g).
printed("The Fourteenth Doctor",supertype(legendary)).
printed("The Fourteenth Doctor",type(creature)).
printed("The Fourteenth Doctor",subtype(creature,"Time Lord")).
printed("The Fourteenth Doctor",subtype(creature,"Doctor")).
printed("The Fourteenth Doctor",color(w)).
printed("The Fourteenth Doctor",color(u)).
printed("The Fourteenth Doctor",color(r)).
printed("The Fourteenth Doctor",color(g)).
printed("The Fourteenth Doctor",ability(("The Fourteenth Doctor",1))).
ability(("The Fourteenth Doctor",1),triggered).
printed("The Fourteenth Doctor",ability(("The Fourteenth Doctor",2))).
ability(("The Fourteenth Doctor",2),static).
ability(("The Fourteenth Doctor",3),static).
lasting(("The Fourteenth Doctor",3)).
continuous(("The Fourteenth Doctor",3),1,filter(target,anything),always).
change(("The Fourteenth Doctor",3),1,add(keyword("haste"))).

card("The Fourth Doctor").
legal("The Fourth Doctor").
printed_size("The Fourth Doctor",4,4).
mana_value("The Fourth Doctor",4).
cost_symbol("The Fourth Doctor",1,g).
cost_symbol("The Fourth Doctor",2,u).
identity("The Fourth Doctor",u).
identity("The Fourth Doctor",g).
printed("The Fourth Doctor",supertype(legendary)).
printed("The Fourth Doctor",type(creature)).
printed("The Fourth Doctor",subtype(creature,"Time Lord")).
printed("The Fourth Doctor",subtype(creature,"Doctor")).
printed("The Fourth Doctor",color(u)).
printed("The Fourth Doctor",color(g)).
printed("The Fourth Doctor",ability(("The Fourth Doctor",1))).
ability(("The Fourth Doctor",1),static).
printed("The Fourth Doctor",ability(("The Fourth Doctor",2))).
ability(("The Fourth Doctor",2),static).

card("The Fourth Sphere").
printed("The Fourth Sphere",type(plane)).
printed("The Fourth Sphere",subtype(plane,"Phyrexia")).
printed("The Fourth Sphere",ability(("The Fourth Sphere",1))).
ability(("The Fourth Sphere",1),triggered).
printed("The Fourth Sphere",ability(("The Fourth Sphere",2))).
ability(("The Fourth Sphere",2),triggered).

card("The Frightful Four").
printed_size("The Frightful Four",4,4).
mana_value("The Frightful Four",4).
cost_symbol("The Frightful Four",1,b).
identity("The Frightful Four",b).
printed("The Frightful Four",supertype(legendary)).
printed("The Frightful Four",type(creature)).
printed("The Frightful Four",subtype(creature,"Villain")).
printed("The Frightful Four",color(b)).
printed("The Frightful Four",keyword("menace")).
printed("The Frightful Four",ability(("The Frightful Four",1))).
ability(("The Frightful Four",1),triggered).

card("The Fugitive Doctor").
legal("The Fugitive Doctor").
printed_size("The Fugitive Doctor",4,4).
mana_value("The Fugitive Doctor",5).
cost_symbol("The Fugitive Doctor",1,r).
cost_symbol("The Fugitive Doctor",2,g).
identity("The Fugitive Doctor",r).
identity("The Fugitive Doctor",g).
printed("The Fugitive Doctor",supertype(legendary)).
printed("The Fugitive Doctor",type(creature)).
printed("The Fugitive Doctor",subtype(creature,"Time Lord")).
printed("The Fugitive Doctor",subtype(creature,"Doctor")).
printed("The Fugitive Doctor",color(r)).
printed("The Fugitive Doctor",color(g)).
printed("The Fugitive Doctor",ability(("The Fugitive Doctor",1))).
ability(("The Fugitive Doctor",1),triggered).
printed("The Fugitive Doctor",ability(("The Fugitive Doctor",2))).
ability(("The Fugitive Doctor",2),triggered).
lasting(("The Fugitive Doctor",2)).
continuous(("The Fugitive Doctor",2),1,filter(target,anything),always).
change(("The Fugitive Doctor",2),1,add(keyword("flashback"))).

card("The Gaffer").
legal("The Gaffer").
printed_size("The Gaffer",2,3).
mana_value("The Gaffer",3).
cost_symbol("The Gaffer",1,w).
identity("The Gaffer",w).
printed("The Gaffer",supertype(legendary)).
printed("The Gaffer",type(creature)).
printed("The Gaffer",subtype(creature,"Halfling")).
printed("The Gaffer",subtype(creature,"Peasant")).
printed("The Gaffer",color(w)).
printed("The Gaffer",ability(("The Gaffer",1))).
ability(("The Gaffer",1),triggered).

card("The Game-Changing Host").
printed_size("The Game-Changing Host",4,4).
mana_value("The Game-Changing Host",5).
cost_symbol("The Game-Changing Host",1,g).
cost_symbol("The Game-Changing Host",2,u).
cost_symbol("The Game-Changing Host",3,r).
identity("The Game-Changing Host",u).
identity("The Game-Changing Host",r).
identity("The Game-Changing Host",g).
printed("The Game-Changing Host",supertype(legendary)).
printed("The Game-Changing Host",type(creature)).
printed("The Game-Changing Host",subtype(creature,"Human")).
printed("The Game-Changing Host",subtype(creature,"Wizard")).
printed("The Game-Changing Host",color(u)).
printed("The Game-Changing Host",color(r)).
printed("The Game-Changing Host",color(g)).
printed("The Game-Changing Host",ability(("The Game-Changing Host",1))).
ability(("The Game-Changing Host",1),static).
printed("The Game-Changing Host",ability(("The Game-Changing Host",2))).
ability(("The Game-Changing Host",2),activated).
tap_cost(("The Game-Changing Host",2)).

card("The General").
printed("The General",ability(("The General",1))).
ability(("The General",1),activated).
lasting(("The General",1)).
continuous(("The General",1),1,filter(battlefield(you),type(creature)),always).
change(("The General",1),1,boost(1,1)).

card("The Ghoul, Gunslinger").
printed_size("The Ghoul, Gunslinger",2,3).
mana_value("The Ghoul, Gunslinger",3).
cost_symbol("The Ghoul, Gunslinger",1,b).
cost_symbol("The Ghoul, Gunslinger",2,b).
identity("The Ghoul, Gunslinger",b).
printed("The Ghoul, Gunslinger",supertype(legendary)).
printed("The Ghoul, Gunslinger",type(creature)).
printed("The Ghoul, Gunslinger",subtype(creature,"Zombie")).
printed("The Ghoul, Gunslinger",subtype(creature,"Mutant")).
printed("The Ghoul, Gunslinger",subtype(creature,"Rogue")).
printed("The Ghoul, Gunslinger",color(b)).
printed("The Ghoul, Gunslinger",keyword("first strike")).
printed("The Ghoul, Gunslinger",ability(("The Ghoul, Gunslinger",1))).
ability(("The Ghoul, Gunslinger",1),triggered).
targeted(("The Ghoul, Gunslinger",1)).

card("The Girl in the Fireplace").
legal("The Girl in the Fireplace").
mana_value("The Girl in the Fireplace",3).
cost_symbol("The Girl in the Fireplace",1,w).
identity("The Girl in the Fireplace",w).
printed("The Girl in the Fireplace",type(enchantment)).
printed("The Girl in the Fireplace",subtype(enchantment,"Saga")).
printed("The Girl in the Fireplace",color(w)).
printed("The Girl in the Fireplace",ability(("The Girl in the Fireplace",1))).
ability(("The Girl in the Fireplace",1),triggered).
printed("The Girl in the Fireplace",ability(("The Girl in the Fireplace",2))).
ability(("The Girl in the Fireplace",2),triggered).
printed("The Girl in the Fireplace",ability(("The Girl in the Fireplace",3))).
ability(("The Girl in the Fireplace",3),triggered).

card("The Gitrog Monster").
legal("The Gitrog Monster").
printed_size("The Gitrog Monster",6,6).
mana_value("The Gitrog Monster",5).
cost_symbol("The Gitrog Monster",1,b).
cost_symbol("The Gitrog Monster",2,g).
identity("The Gitrog Monster",b).
identity("The Gitrog Monster",g).
printed("The Gitrog Monster",supertype(legendary)).
printed("The Gitrog Monster",type(creature)).
printed("The Gitrog Monster",subtype(creature,"Frog")).
printed("The Gitrog Monster",subtype(creature,"Horror")).
printed("The Gitrog Monster",color(b)).
printed("The Gitrog Monster",color(g)).
printed("The Gitrog Monster",keyword("deathtouch")).
printed("The Gitrog Monster",ability(("The Gitrog Monster",1))).
ability(("The Gitrog Monster",1),triggered).
printed("The Gitrog Monster",ability(("The Gitrog Monster",2))).
ability(("The Gitrog Monster",2),static).
printed("The Gitrog Monster",ability(("The Gitrog Monster",3))).
ability(("The Gitrog Monster",3),triggered).

card("The Gitrog, Ravenous Ride").
legal("The Gitrog, Ravenous Ride").
printed_size("The Gitrog, Ravenous Ride",6,5).
mana_value("The Gitrog, Ravenous Ride",5).
cost_symbol("The Gitrog, Ravenous Ride",1,b).
cost_symbol("The Gitrog, Ravenous Ride",2,g).
identity("The Gitrog, Ravenous Ride",b).
identity("The Gitrog, Ravenous Ride",g).
printed("The Gitrog, Ravenous Ride",supertype(legendary)).
printed("The Gitrog, Ravenous Ride",type(creature)).
printed("The Gitrog, Ravenous Ride",subtype(creature,"Frog")).
printed("The Gitrog, Ravenous Ride",subtype(creature,"Horror")).
printed("The Gitrog, Ravenous Ride",subtype(creature,"Mount")).
printed("The Gitrog, Ravenous Ride",color(b)).
printed("The Gitrog, Ravenous Ride",color(g)).
printed("The Gitrog, Ravenous Ride",keyword("trample")).
printed("The Gitrog, Ravenous Ride",keyword("haste")).
printed("The Gitrog, Ravenous Ride",keyword("saddle")).
printed("The Gitrog, Ravenous Ride",ability(("The Gitrog, Ravenous Ride",1))).
ability(("The Gitrog, Ravenous Ride",1),triggered).
printed("The Gitrog, Ravenous Ride",ability(("The Gitrog, Ravenous Ride",2))).
ability(("The Gitrog, Ravenous Ride",2),activated).

card("The Goblin Mastermind").
printed_size("The Goblin Mastermind",3,3).
mana_value("The Goblin Mastermind",4).
cost_symbol("The Goblin Mastermind",1,b).
cost_symbol("The Goblin Mastermind",2,r).
identity("The Goblin Mastermind",b).
identity("The Goblin Mastermind",r).
printed("The Goblin Mastermind",supertype(legendary)).
printed("The Goblin Mastermind",type(creature)).
printed("The Goblin Mastermind",subtype(creature,"Goblin")).
printed("The Goblin Mastermind",subtype(creature,"Wizard")).
printed("The Goblin Mastermind",color(b)).
printed("The Goblin Mastermind",color(r)).
printed("The Goblin Mastermind",ability(("The Goblin Mastermind",1))).
ability(("The Goblin Mastermind",1),static).
continuous(("The Goblin Mastermind",1),1,filter(battlefield(you),anything),either(exists(filter(self,anything)),exists(filter(only(only(self,commander),owned),anything)))).
change(("The Goblin Mastermind",1),1,add(type(kindred))).
change(("The Goblin Mastermind",1),1,add(subtype(creature,"Goblin"))).
unmodelled(("The Goblin Mastermind",1),type(kindred),filter(elsewhere(everyone),anything)).
unmodelled(("The Goblin Mastermind",1),subtypes(creature),filter(elsewhere(everyone),anything)).
printed("The Goblin Mastermind",ability(("The Goblin Mastermind",2))).
ability(("The Goblin Mastermind",2),triggered).

card("The Goblin Sparring Grounds").
identity("The Goblin Sparring Grounds",b).
identity("The Goblin Sparring Grounds",r).
printed("The Goblin Sparring Grounds",supertype(legendary)).
printed("The Goblin Sparring Grounds",type(land)).
printed("The Goblin Sparring Grounds",ability(("The Goblin Sparring Grounds",1))).
ability(("The Goblin Sparring Grounds",1),static).
printed("The Goblin Sparring Grounds",ability(("The Goblin Sparring Grounds",2))).
ability(("The Goblin Sparring Grounds",2),activated).
tap_cost(("The Goblin Sparring Grounds",2)).
adds(("The Goblin Sparring Grounds",2),mana(or(b,r),1)).
printed("The Goblin Sparring Grounds",ability(("The Goblin Sparring Grounds",3))).
ability(("The Goblin Sparring Grounds",3),activated).
lasting(("The Goblin Sparring Grounds",3)).
on_source(("The Goblin Sparring Grounds",3)).
ability(("The Goblin Sparring Grounds",5),static).
continuous(("The Goblin Sparring Grounds",3),1,filter(target,anything),always).
change(("The Goblin Sparring Grounds",3),1,add(subtype(creature,"Goblin"))).
change(("The Goblin Sparring Grounds",3),1,add(type(creature))).
change(("The Goblin Sparring Grounds",3),1,add(ability(("The Goblin Sparring Grounds",5)))).
unmodelled(("The Goblin Sparring Grounds",3),size,filter(target,anything)).
printed("The Goblin Sparring Grounds",ability(("The Goblin Sparring Grounds",4))).
ability(("The Goblin Sparring Grounds",4),static).

card("The Gold Saucer").
legal("The Gold Saucer").
printed("The Gold Saucer",type(land)).
printed("The Gold Saucer",subtype(land,"Town")).
printed("The Gold Saucer",ability(("The Gold Saucer",1))).
ability(("The Gold Saucer",1),activated).
tap_cost(("The Gold Saucer",1)).
adds(("The Gold Saucer",1),mana(c,1)).
printed("The Gold Saucer",ability(("The Gold Saucer",2))).
ability(("The Gold Saucer",2),activated).
tap_cost(("The Gold Saucer",2)).
printed("The Gold Saucer",ability(("The Gold Saucer",3))).
ability(("The Gold Saucer",3),activated).
tap_cost(("The Gold Saucer",3)).

card("The Golden City of Orazca").
printed("The Golden City of Orazca",type(plane)).
printed("The Golden City of Orazca",subtype(plane,"Ixalan")).
printed("The Golden City of Orazca",keyword("ascend")).
printed("The Golden City of Orazca",ability(("The Golden City of Orazca",1))).
ability(("The Golden City of Orazca",1),triggered).
printed("The Golden City of Orazca",ability(("The Golden City of Orazca",2))).
ability(("The Golden City of Orazca",2),triggered).

card("The Golden-Gear Colossus").
legal("The Golden-Gear Colossus").
printed_size("The Golden-Gear Colossus",6,6).
mana_value("The Golden-Gear Colossus",3).
identity("The Golden-Gear Colossus",w).
identity("The Golden-Gear Colossus",u).
identity("The Golden-Gear Colossus",r).
printed("The Golden-Gear Colossus",supertype(legendary)).
printed("The Golden-Gear Colossus",type(artifact)).
printed("The Golden-Gear Colossus",type(creature)).
printed("The Golden-Gear Colossus",subtype(creature,"Gnome")).
printed("The Golden-Gear Colossus",color(w)).
printed("The Golden-Gear Colossus",color(u)).
printed("The Golden-Gear Colossus",color(r)).
printed("The Golden-Gear Colossus",keyword("vigilance")).
printed("The Golden-Gear Colossus",keyword("trample")).
printed("The Golden-Gear Colossus",ability(("The Golden-Gear Colossus",1))).
ability(("The Golden-Gear Colossus",1),triggered).
targeted(("The Golden-Gear Colossus",1)).
face_of("The Golden-Gear Colossus","Tetzin, Gnome Champion // The Golden-Gear Colossus",2).

card("The Golden Throne").
legal("The Golden Throne").
mana_value("The Golden Throne",4).
printed("The Golden Throne",supertype(legendary)).
printed("The Golden Throne",type(artifact)).
printed("The Golden Throne",ability(("The Golden Throne",1))).
ability(("The Golden Throne",1),static).
printed("The Golden Throne",ability(("The Golden Throne",2))).
ability(("The Golden Throne",2),activated).
tap_cost(("The Golden Throne",2)).
adds(("The Golden Throne",2),combination(any_color,3)).

card("The Good Gamers").
printed_size("The Good Gamers",2,2).
mana_value("The Good Gamers",3).
cost_symbol("The Good Gamers",1,u).
cost_symbol("The Good Gamers",2,r).
cost_symbol("The Good Gamers",3,w).
identity("The Good Gamers",w).
identity("The Good Gamers",u).
identity("The Good Gamers",r).
printed("The Good Gamers",supertype(legendary)).
printed("The Good Gamers",type(creature)).
printed("The Good Gamers",subtype(creature,"Human")).
printed("The Good Gamers",subtype(creature,"Gamer")).
printed("The Good Gamers",color(w)).
printed("The Good Gamers",color(u)).
printed("The Good Gamers",color(r)).
printed("The Good Gamers",ability(("The Good Gamers",1))).
ability(("The Good Gamers",1),triggered).
printed("The Good Gamers",ability(("The Good Gamers",2))).
ability(("The Good Gamers",2),triggered).
printed("The Good Gamers",ability(("The Good Gamers",3))).
ability(("The Good Gamers",3),static).

card("The Good Time Sleuth").
printed_size("The Good Time Sleuth",3,3).
mana_value("The Good Time Sleuth",5).
cost_symbol("The Good Time Sleuth",1,w).
cost_symbol("The Good Time Sleuth",2,b).
identity("The Good Time Sleuth",w).
identity("The Good Time Sleuth",b).
printed("The Good Time Sleuth",supertype(legendary)).
printed("The Good Time Sleuth",type(creature)).
printed("The Good Time Sleuth",subtype(creature,"Human?")).
printed("The Good Time Sleuth",color(w)).
printed("The Good Time Sleuth",color(b)).
printed("The Good Time Sleuth",ability(("The Good Time Sleuth",1))).
ability(("The Good Time Sleuth",1),triggered).
lasting(("The Good Time Sleuth",1)).
unmodelled(("The Good Time Sleuth",1),nonmana_abilities,filter(target,anything)).
unmodelled(("The Good Time Sleuth",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("The Good Time Sleuth",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("The Good Time Sleuth",1),size,filter(battlefield(everyone),anything)).

card("The Goose Mother").
legal("The Goose Mother").
printed_size("The Goose Mother",2,2).
mana_value("The Goose Mother",2).
cost_symbol("The Goose Mother",1,g).
cost_symbol("The Goose Mother",2,u).
identity("The Goose Mother",u).
identity("The Goose Mother",g).
printed("The Goose Mother",supertype(legendary)).
printed("The Goose Mother",type(creature)).
printed("The Goose Mother",subtype(creature,"Bird")).
printed("The Goose Mother",subtype(creature,"Hydra")).
printed("The Goose Mother",color(u)).
printed("The Goose Mother",color(g)).
printed("The Goose Mother",keyword("flying")).
printed("The Goose Mother",ability(("The Goose Mother",1))).
ability(("The Goose Mother",1),static).
printed("The Goose Mother",ability(("The Goose Mother",2))).
ability(("The Goose Mother",2),triggered).
printed("The Goose Mother",ability(("The Goose Mother",3))).
ability(("The Goose Mother",3),triggered).

card("The Grand Calcutron").
mana_value("The Grand Calcutron",2).
cost_symbol("The Grand Calcutron",1,w).
cost_symbol("The Grand Calcutron",2,u).
identity("The Grand Calcutron",w).
identity("The Grand Calcutron",u).
printed("The Grand Calcutron",supertype(legendary)).
printed("The Grand Calcutron",type(artifact)).
printed("The Grand Calcutron",color(w)).
printed("The Grand Calcutron",color(u)).
printed("The Grand Calcutron",ability(("The Grand Calcutron",1))).
ability(("The Grand Calcutron",1),triggered).
printed("The Grand Calcutron",ability(("The Grand Calcutron",2))).
ability(("The Grand Calcutron",2),static).
printed("The Grand Calcutron",ability(("The Grand Calcutron",3))).
ability(("The Grand Calcutron",3),static).
printed("The Grand Calcutron",ability(("The Grand Calcutron",4))).
ability(("The Grand Calcutron",4),triggered).
printed("The Grand Calcutron",ability(("The Grand Calcutron",5))).
ability(("The Grand Calcutron",5),static).

card("The Grand Evolution").
legal("The Grand Evolution").
mana_value("The Grand Evolution",5).
identity("The Grand Evolution",g).
printed("The Grand Evolution",type(enchantment)).
printed("The Grand Evolution",subtype(enchantment,"Saga")).
printed("The Grand Evolution",color(g)).
printed("The Grand Evolution",ability(("The Grand Evolution",1))).
ability(("The Grand Evolution",1),triggered).
printed("The Grand Evolution",ability(("The Grand Evolution",2))).
ability(("The Grand Evolution",2),triggered).
targeted(("The Grand Evolution",2)).
printed("The Grand Evolution",ability(("The Grand Evolution",3))).
ability(("The Grand Evolution",3),triggered).
lasting(("The Grand Evolution",3)).
ability(("The Grand Evolution",4),activated).
targeted(("The Grand Evolution",4)).
continuous(("The Grand Evolution",3),1,filter(battlefield(you),type(creature)),always).
change(("The Grand Evolution",3),1,add(ability(("The Grand Evolution",4)))).
face_of("The Grand Evolution","Vorinclex // The Grand Evolution",2).

card("The Grand Goatnapper").
printed_size("The Grand Goatnapper",3,4).
mana_value("The Grand Goatnapper",4).
cost_symbol("The Grand Goatnapper",1,b).
cost_symbol("The Grand Goatnapper",2,r).
identity("The Grand Goatnapper",b).
identity("The Grand Goatnapper",r).
printed("The Grand Goatnapper",supertype(legendary)).
printed("The Grand Goatnapper",type(creature)).
printed("The Grand Goatnapper",subtype(creature,"Goblin")).
printed("The Grand Goatnapper",subtype(creature,"Rogue")).
printed("The Grand Goatnapper",color(b)).
printed("The Grand Goatnapper",color(r)).
printed("The Grand Goatnapper",ability(("The Grand Goatnapper",1))).
ability(("The Grand Goatnapper",1),static).
printed("The Grand Goatnapper",ability(("The Grand Goatnapper",2))).
ability(("The Grand Goatnapper",2),activated).
tap_cost(("The Grand Goatnapper",2)).
targeted(("The Grand Goatnapper",2)).
lasting(("The Grand Goatnapper",2)).
continuous(("The Grand Goatnapper",2),1,filter(target,anything),always).
change(("The Grand Goatnapper",2),1,add(subtype(creature,"Goat"))).

card("The Grand Tour").
mana_value("The Grand Tour",2).
cost_symbol("The Grand Tour",1,u).
identity("The Grand Tour",u).
printed("The Grand Tour",type(instant)).
printed("The Grand Tour",color(u)).
printed("The Grand Tour",ability(("The Grand Tour",1))).
ability(("The Grand Tour",1),spell).
targeted(("The Grand Tour",1)).

card("The Great Aerie").
printed("The Great Aerie",type(plane)).
printed("The Great Aerie",subtype(plane,"Tarkir")).
printed("The Great Aerie",ability(("The Great Aerie",1))).
ability(("The Great Aerie",1),triggered).
printed("The Great Aerie",ability(("The Great Aerie",2))).
ability(("The Great Aerie",2),triggered).
targeted(("The Great Aerie",2)).

card("The Great Aurora").
legal("The Great Aurora").
mana_value("The Great Aurora",9).
cost_symbol("The Great Aurora",1,g).
cost_symbol("The Great Aurora",2,g).
cost_symbol("The Great Aurora",3,g).
identity("The Great Aurora",g).
printed("The Great Aurora",type(sorcery)).
printed("The Great Aurora",color(g)).
printed("The Great Aurora",ability(("The Great Aurora",1))).
ability(("The Great Aurora",1),spell).

card("The Great Forest").
printed("The Great Forest",type(plane)).
printed("The Great Forest",subtype(plane,"Lorwyn")).
printed("The Great Forest",ability(("The Great Forest",1))).
ability(("The Great Forest",1),static).
printed("The Great Forest",ability(("The Great Forest",2))).
ability(("The Great Forest",2),triggered).
lasting(("The Great Forest",2)).
continuous(("The Great Forest",2),1,filter(battlefield(you),type(creature)),always).
change(("The Great Forest",2),1,boost(0,2)).
change(("The Great Forest",2),1,add(keyword("trample"))).

card("The Great Henge").
legal("The Great Henge").
mana_value("The Great Henge",9).
cost_symbol("The Great Henge",1,g).
cost_symbol("The Great Henge",2,g).
identity("The Great Henge",g).
printed("The Great Henge",supertype(legendary)).
printed("The Great Henge",type(artifact)).
printed("The Great Henge",color(g)).
printed("The Great Henge",ability(("The Great Henge",1))).
ability(("The Great Henge",1),static).
printed("The Great Henge",ability(("The Great Henge",2))).
ability(("The Great Henge",2),activated).
tap_cost(("The Great Henge",2)).
adds(("The Great Henge",2),mana(g,2)).
printed("The Great Henge",ability(("The Great Henge",3))).
ability(("The Great Henge",3),triggered).

card("The Great Juggernaut").
printed_size("The Great Juggernaut",5,3).
mana_value("The Great Juggernaut",4).
cost_symbol("The Great Juggernaut",1,r).
identity("The Great Juggernaut",r).
printed("The Great Juggernaut",supertype(legendary)).
printed("The Great Juggernaut",type(artifact)).
printed("The Great Juggernaut",type(creature)).
printed("The Great Juggernaut",subtype(creature,"Juggernaut")).
printed("The Great Juggernaut",color(r)).
printed("The Great Juggernaut",ability(("The Great Juggernaut",1))).
ability(("The Great Juggernaut",1),triggered).
printed("The Great Juggernaut",ability(("The Great Juggernaut",2))).
ability(("The Great Juggernaut",2),triggered).

card("The Great Mound").
printed("The Great Mound",type(land)).
printed("The Great Mound",ability(("The Great Mound",1))).
ability(("The Great Mound",1),activated).
tap_cost(("The Great Mound",1)).
adds(("The Great Mound",1),mana(c,1)).
printed("The Great Mound",ability(("The Great Mound",2))).
ability(("The Great Mound",2),activated).
tap_cost(("The Great Mound",2)).
printed("The Great Mound",ability(("The Great Mound",3))).
ability(("The Great Mound",3),activated).
tap_cost(("The Great Mound",3)).

card("The Great Synthesis").
legal("The Great Synthesis").
mana_value("The Great Synthesis",5).
identity("The Great Synthesis",u).
printed("The Great Synthesis",type(enchantment)).
printed("The Great Synthesis",subtype(enchantment,"Saga")).
printed("The Great Synthesis",color(u)).
printed("The Great Synthesis",ability(("The Great Synthesis",1))).
ability(("The Great Synthesis",1),triggered).
printed("The Great Synthesis",ability(("The Great Synthesis",2))).
ability(("The Great Synthesis",2),triggered).
printed("The Great Synthesis",ability(("The Great Synthesis",3))).
ability(("The Great Synthesis",3),triggered).
face_of("The Great Synthesis","Jin-Gitaxias // The Great Synthesis",2).

card("The Great Work").
legal("The Great Work").
mana_value("The Great Work",4).
identity("The Great Work",r).
printed("The Great Work",type(enchantment)).
printed("The Great Work",subtype(enchantment,"Saga")).
printed("The Great Work",color(r)).
printed("The Great Work",ability(("The Great Work",1))).
ability(("The Great Work",1),triggered).
targeted(("The Great Work",1)).
printed("The Great Work",ability(("The Great Work",2))).
ability(("The Great Work",2),triggered).
printed("The Great Work",ability(("The Great Work",3))).
ability(("The Great Work",3),triggered).
face_of("The Great Work","Urabrask // The Great Work",2).

card("The Grey Havens").
legal("The Grey Havens").
printed("The Grey Havens",supertype(legendary)).
printed("The Grey Havens",type(land)).
printed("The Grey Havens",ability(("The Grey Havens",1))).
ability(("The Grey Havens",1),triggered).
printed("The Grey Havens",ability(("The Grey Havens",2))).
ability(("The Grey Havens",2),activated).
tap_cost(("The Grey Havens",2)).
adds(("The Grey Havens",2),mana(c,1)).
printed("The Grey Havens",ability(("The Grey Havens",3))).
ability(("The Grey Havens",3),activated).
tap_cost(("The Grey Havens",3)).
adds(("The Grey Havens",3),mana(colors_among(filter(graveyard(you),both(supertype(legendary),type(creature)))),1)).

card("The Grim Captain").
legal("The Grim Captain").
printed_size("The Grim Captain",7,7).
mana_value("The Grim Captain",2).
identity("The Grim Captain",b).
printed("The Grim Captain",supertype(legendary)).
printed("The Grim Captain",type(creature)).
printed("The Grim Captain",subtype(creature,"Skeleton")).
printed("The Grim Captain",subtype(creature,"Spirit")).
printed("The Grim Captain",subtype(creature,"Pirate")).
printed("The Grim Captain",color(b)).
printed("The Grim Captain",keyword("menace")).
printed("The Grim Captain",keyword("trample")).
printed("The Grim Captain",keyword("lifelink")).
printed("The Grim Captain",keyword("hexproof")).
printed("The Grim Captain",ability(("The Grim Captain",1))).
ability(("The Grim Captain",1),triggered).
face_of("The Grim Captain","Throne of the Grim Captain // The Grim Captain",2).

card("The Grim Captain's Locker").
legal("The Grim Captain's Locker").
mana_value("The Grim Captain's Locker",4).
cost_symbol("The Grim Captain's Locker",1,b).
identity("The Grim Captain's Locker",b).
printed("The Grim Captain's Locker",supertype(legendary)).
printed("The Grim Captain's Locker",type(artifact)).
printed("The Grim Captain's Locker",color(b)).
printed("The Grim Captain's Locker",ability(("The Grim Captain's Locker",1))).
ability(("The Grim Captain's Locker",1),activated).
tap_cost(("The Grim Captain's Locker",1)).
printed("The Grim Captain's Locker",ability(("The Grim Captain's Locker",2))).
ability(("The Grim Captain's Locker",2),activated).
tap_cost(("The Grim Captain's Locker",2)).
lasting(("The Grim Captain's Locker",2)).
continuous(("The Grim Captain's Locker",2),1,filter(graveyard(you),type(creature)),always).
change(("The Grim Captain's Locker",2),1,add(keyword("escape"))).

card("The Gunky Runner").
printed_size("The Gunky Runner",5,5).
mana_value("The Gunky Runner",6).
cost_symbol("The Gunky Runner",1,b).
identity("The Gunky Runner",b).
printed("The Gunky Runner",supertype(legendary)).
printed("The Gunky Runner",type(creature)).
printed("The Gunky Runner",subtype(creature,"Slug")).
printed("The Gunky Runner",subtype(creature,"Gamer")).
printed("The Gunky Runner",color(b)).
printed("The Gunky Runner",ability(("The Gunky Runner",1))).
ability(("The Gunky Runner",1),triggered).
printed("The Gunky Runner",ability(("The Gunky Runner",2))).
ability(("The Gunky Runner",2),triggered).
printed("The Gunky Runner",ability(("The Gunky Runner",3))).
ability(("The Gunky Runner",3),static).

card("The Harvester").
printed("The Harvester",ability(("The Harvester",1))).
ability(("The Harvester",1),activated).
tap_cost(("The Harvester",1)).

card("The Haunt of Hightower").
legal("The Haunt of Hightower").
printed_size("The Haunt of Hightower",3,3).
mana_value("The Haunt of Hightower",6).
cost_symbol("The Haunt of Hightower",1,b).
cost_symbol("The Haunt of Hightower",2,b).
identity("The Haunt of Hightower",b).
printed("The Haunt of Hightower",supertype(legendary)).
printed("The Haunt of Hightower",type(creature)).
printed("The Haunt of Hightower",subtype(creature,"Vampire")).
printed("The Haunt of Hightower",color(b)).
printed("The Haunt of Hightower",keyword("flying")).
printed("The Haunt of Hightower",keyword("lifelink")).
printed("The Haunt of Hightower",ability(("The Haunt of Hightower",1))).
ability(("The Haunt of Hightower",1),triggered).
printed("The Haunt of Hightower",ability(("The Haunt of Hightower",2))).
ability(("The Haunt of Hightower",2),triggered).

card("The Herald of Numot").
printed_size("The Herald of Numot",1,3).
mana_value("The Herald of Numot",3).
cost_symbol("The Herald of Numot",1,u).
cost_symbol("The Herald of Numot",2,r).
cost_symbol("The Herald of Numot",3,w).
identity("The Herald of Numot",w).
identity("The Herald of Numot",u).
identity("The Herald of Numot",r).
printed("The Herald of Numot",supertype(legendary)).
printed("The Herald of Numot",type(creature)).
printed("The Herald of Numot",subtype(creature,"Dragon")).
printed("The Herald of Numot",color(w)).
printed("The Herald of Numot",color(u)).
printed("The Herald of Numot",color(r)).
printed("The Herald of Numot",keyword("double strike")).
printed("The Herald of Numot",keyword("vigilance")).
printed("The Herald of Numot",keyword("haste")).
printed("The Herald of Numot",ability(("The Herald of Numot",1))).
ability(("The Herald of Numot",1),triggered).
printed("The Herald of Numot",ability(("The Herald of Numot",2))).
ability(("The Herald of Numot",2),static).
unmodelled(("The Herald of Numot",2),keyword("vigilance"),filter(battlefield(everyone),anything)).
unmodelled(("The Herald of Numot",2),keyword("haste"),filter(battlefield(everyone),anything)).

card("The Heron Moon").
printed("The Heron Moon",supertype(legendary)).
printed("The Heron Moon",type(land)).
printed("The Heron Moon",ability(("The Heron Moon",1))).
ability(("The Heron Moon",1),activated).
tap_cost(("The Heron Moon",1)).
adds(("The Heron Moon",1),mana(c,1)).
printed("The Heron Moon",ability(("The Heron Moon",2))).
ability(("The Heron Moon",2),activated).
tap_cost(("The Heron Moon",2)).
targeted(("The Heron Moon",2)).
printed("The Heron Moon",ability(("The Heron Moon",3))).
ability(("The Heron Moon",3),triggered).

card("The Highland Runner").
printed_size("The Highland Runner",6,6).
mana_value("The Highland Runner",6).
cost_symbol("The Highland Runner",1,w).
cost_symbol("The Highland Runner",2,w).
identity("The Highland Runner",w).
printed("The Highland Runner",supertype(legendary)).
printed("The Highland Runner",type(creature)).
printed("The Highland Runner",subtype(creature,"Elk")).
printed("The Highland Runner",subtype(creature,"Gamer")).
printed("The Highland Runner",color(w)).
printed("The Highland Runner",ability(("The Highland Runner",1))).
ability(("The Highland Runner",1),triggered).
printed("The Highland Runner",ability(("The Highland Runner",2))).
ability(("The Highland Runner",2),static).

card("The Hippodrome").
printed("The Hippodrome",type(plane)).
printed("The Hippodrome",subtype(plane,"Segovia")).
printed("The Hippodrome",ability(("The Hippodrome",1))).
ability(("The Hippodrome",1),static).
continuous(("The Hippodrome",1),1,filter(battlefield(everyone),type(creature)),always).
change(("The Hippodrome",1),1,boost(-5,0)).
printed("The Hippodrome",ability(("The Hippodrome",2))).
ability(("The Hippodrome",2),triggered).
targeted(("The Hippodrome",2)).

card("The Hive").
legal("The Hive").
mana_value("The Hive",5).
printed("The Hive",type(artifact)).
printed("The Hive",ability(("The Hive",1))).
ability(("The Hive",1),activated).
tap_cost(("The Hive",1)).

card("The Hollow Sentinel").
token_card("The Hollow Sentinel").
printed_size("The Hollow Sentinel",3,3).
printed("The Hollow Sentinel",supertype(legendary)).
printed("The Hollow Sentinel",type(artifact)).
printed("The Hollow Sentinel",type(creature)).
printed("The Hollow Sentinel",subtype(creature,"Phyrexian")).
printed("The Hollow Sentinel",subtype(creature,"Golem")).

card("The Horizon Seeker").
printed_size("The Horizon Seeker",0,0).
mana_value("The Horizon Seeker",5).
cost_symbol("The Horizon Seeker",1,w).
cost_symbol("The Horizon Seeker",2,u).
cost_symbol("The Horizon Seeker",3,b).
cost_symbol("The Horizon Seeker",4,r).
cost_symbol("The Horizon Seeker",5,g).
identity("The Horizon Seeker",w).
identity("The Horizon Seeker",u).
identity("The Horizon Seeker",b).
identity("The Horizon Seeker",r).
identity("The Horizon Seeker",g).
printed("The Horizon Seeker",supertype(legendary)).
printed("The Horizon Seeker",type(creature)).
printed("The Horizon Seeker",subtype(creature,"Human")).
printed("The Horizon Seeker",subtype(creature,"Gamer")).
printed("The Horizon Seeker",color(w)).
printed("The Horizon Seeker",color(u)).
printed("The Horizon Seeker",color(b)).
printed("The Horizon Seeker",color(r)).
printed("The Horizon Seeker",color(g)).
printed("The Horizon Seeker",keyword("horsemanship")).
printed("The Horizon Seeker",ability(("The Horizon Seeker",1))).
ability(("The Horizon Seeker",1),static).
unmodelled(("The Horizon Seeker",1),size,filter(self,anything)).

card("The Horus Heresy").
legal("The Horus Heresy").
mana_value("The Horus Heresy",6).
cost_symbol("The Horus Heresy",1,u).
cost_symbol("The Horus Heresy",2,b).
cost_symbol("The Horus Heresy",3,r).
identity("The Horus Heresy",u).
identity("The Horus Heresy",b).
identity("The Horus Heresy",r).
printed("The Horus Heresy",type(enchantment)).
printed("The Horus Heresy",subtype(enchantment,"Saga")).
printed("The Horus Heresy",color(u)).
printed("The Horus Heresy",color(b)).
printed("The Horus Heresy",color(r)).
printed("The Horus Heresy",ability(("The Horus Heresy",1))).
ability(("The Horus Heresy",1),triggered).
targeted(("The Horus Heresy",1)).
lasting(("The Horus Heresy",1)).
continuous(("The Horus Heresy",1),1,filter(target,anything),always).
change(("The Horus Heresy",1),1,take_control).
printed("The Horus Heresy",ability(("The Horus Heresy",2))).
ability(("The Horus Heresy",2),triggered).
printed("The Horus Heresy",ability(("The Horus Heresy",3))).
ability(("The Horus Heresy",3),triggered).

card("The Hourglass Coven").
printed_size("The Hourglass Coven",3,3).
mana_value("The Hourglass Coven",6).
cost_symbol("The Hourglass Coven",1,b).
cost_symbol("The Hourglass Coven",2,b).
identity("The Hourglass Coven",b).
printed("The Hourglass Coven",supertype(legendary)).
printed("The Hourglass Coven",type(creature)).
printed("The Hourglass Coven",subtype(creature,"Hag")).
printed("The Hourglass Coven",subtype(creature,"Warlock")).
printed("The Hourglass Coven",color(b)).
printed("The Hourglass Coven",ability(("The Hourglass Coven",1))).
ability(("The Hourglass Coven",1),triggered).
printed("The Hourglass Coven",ability(("The Hourglass Coven",2))).
ability(("The Hourglass Coven",2),static).
continuous(("The Hourglass Coven",2),1,filter(except(battlefield(you),self),subtype(creature,"Warlock")),always).
change(("The Hourglass Coven",2),1,boost(1,1)).

card("The Howling Abomination").
legal("The Howling Abomination").
printed_size("The Howling Abomination",5,5).
mana_value("The Howling Abomination",5).
cost_symbol("The Howling Abomination",1,r).
cost_symbol("The Howling Abomination",2,g).
identity("The Howling Abomination",r).
identity("The Howling Abomination",g).
printed("The Howling Abomination",supertype(legendary)).
printed("The Howling Abomination",type(creature)).
printed("The Howling Abomination",subtype(creature,"Human")).
printed("The Howling Abomination",subtype(creature,"Beast")).
printed("The Howling Abomination",subtype(creature,"Warrior")).
printed("The Howling Abomination",color(r)).
printed("The Howling Abomination",color(g)).
printed("The Howling Abomination",keyword("haste")).
printed("The Howling Abomination",ability(("The Howling Abomination",1))).
ability(("The Howling Abomination",1),static).
continuous(("The Howling Abomination",1),1,filter(self,anything),at_least(stat(you,"spells_cast"),3)).
change(("The Howling Abomination",1),1,add(keyword("trample"))).
printed("The Howling Abomination",ability(("The Howling Abomination",2))).
ability(("The Howling Abomination",2),triggered).
lasting(("The Howling Abomination",2)).
continuous(("The Howling Abomination",2),1,filter(target,anything),always).
change(("The Howling Abomination",2),1,boost(2,2)).

card("The Howling Commandos").
printed_size("The Howling Commandos",3,1).
mana_value("The Howling Commandos",2).
cost_symbol("The Howling Commandos",1,w).
identity("The Howling Commandos",w).
printed("The Howling Commandos",supertype(legendary)).
printed("The Howling Commandos",type(creature)).
printed("The Howling Commandos",subtype(creature,"Human")).
printed("The Howling Commandos",subtype(creature,"Soldier")).
printed("The Howling Commandos",subtype(creature,"Hero")).
printed("The Howling Commandos",color(w)).
printed("The Howling Commandos",ability(("The Howling Commandos",1))).
ability(("The Howling Commandos",1),activated).
lasting(("The Howling Commandos",1)).
continuous(("The Howling Commandos",1),1,filter(battlefield(you),type(creature)),always).
change(("The Howling Commandos",1),1,boost(1,1)).
continuous(("The Howling Commandos",1),2,filter(battlefield(you),subtype(creature,"Soldier")),always).
change(("The Howling Commandos",1),2,add(keyword("vigilance"))).

card("The Hunger Tide Rises").
legal("The Hunger Tide Rises").
mana_value("The Hunger Tide Rises",3).
cost_symbol("The Hunger Tide Rises",1,g).
identity("The Hunger Tide Rises",g).
printed("The Hunger Tide Rises",type(enchantment)).
printed("The Hunger Tide Rises",subtype(enchantment,"Saga")).
printed("The Hunger Tide Rises",color(g)).
printed("The Hunger Tide Rises",ability(("The Hunger Tide Rises",1))).
ability(("The Hunger Tide Rises",1),triggered).
printed("The Hunger Tide Rises",ability(("The Hunger Tide Rises",2))).
ability(("The Hunger Tide Rises",2),triggered).

card("The Hunter").
printed("The Hunter",ability(("The Hunter",1))).
ability(("The Hunter",1),activated).
tap_cost(("The Hunter",1)).
targeted(("The Hunter",1)).
lasting(("The Hunter",1)).
continuous(("The Hunter",1),1,filter(target,anything),always).
change(("The Hunter",1),1,boost(1,1)).

card("The Hunter Maze").
legal("The Hunter Maze").
identity("The Hunter Maze",g).
printed("The Hunter Maze",type(land)).
printed("The Hunter Maze",subtype(land,"Sphere")).
printed("The Hunter Maze",ability(("The Hunter Maze",1))).
ability(("The Hunter Maze",1),static).
printed("The Hunter Maze",ability(("The Hunter Maze",2))).
ability(("The Hunter Maze",2),activated).
tap_cost(("The Hunter Maze",2)).
adds(("The Hunter Maze",2),mana(g,1)).
printed("The Hunter Maze",ability(("The Hunter Maze",3))).
ability(("The Hunter Maze",3),activated).
tap_cost(("The Hunter Maze",3)).

card("The Huntsman's Redemption").
legal("The Huntsman's Redemption").
mana_value("The Huntsman's Redemption",3).
cost_symbol("The Huntsman's Redemption",1,g).
identity("The Huntsman's Redemption",g).
printed("The Huntsman's Redemption",type(enchantment)).
printed("The Huntsman's Redemption",subtype(enchantment,"Saga")).
printed("The Huntsman's Redemption",color(g)).
printed("The Huntsman's Redemption",ability(("The Huntsman's Redemption",1))).
ability(("The Huntsman's Redemption",1),triggered).
printed("The Huntsman's Redemption",ability(("The Huntsman's Redemption",2))).
ability(("The Huntsman's Redemption",2),triggered).
printed("The Huntsman's Redemption",ability(("The Huntsman's Redemption",3))).
ability(("The Huntsman's Redemption",3),triggered).
targeted(("The Huntsman's Redemption",3)).
lasting(("The Huntsman's Redemption",3)).
continuous(("The Huntsman's Redemption",3),1,filter(target,anything),always).
change(("The Huntsman's Redemption",3),1,boost(2,2)).
change(("The Huntsman's Redemption",3),1,add(keyword("trample"))).

card("The Ice Dancer").
printed_size("The Ice Dancer",2,2).
mana_value("The Ice Dancer",3).
cost_symbol("The Ice Dancer",1,r).
cost_symbol("The Ice Dancer",2,w).
cost_symbol("The Ice Dancer",3,u).
identity("The Ice Dancer",w).
identity("The Ice Dancer",u).
identity("The Ice Dancer",r).
printed("The Ice Dancer",supertype(legendary)).
printed("The Ice Dancer",type(creature)).
printed("The Ice Dancer",subtype(creature,"Human")).
printed("The Ice Dancer",subtype(creature,"Athlete")).
printed("The Ice Dancer",color(w)).
printed("The Ice Dancer",color(u)).
printed("The Ice Dancer",color(r)).
printed("The Ice Dancer",ability(("The Ice Dancer",1))).
ability(("The Ice Dancer",1),activated).
lasting(("The Ice Dancer",1)).
on_source(("The Ice Dancer",1)).
continuous(("The Ice Dancer",1),1,filter(target,anything),always).
change(("The Ice Dancer",1),1,add(keyword("flying"))).
printed("The Ice Dancer",ability(("The Ice Dancer",2))).
ability(("The Ice Dancer",2),triggered).

card("The Immortal Sun").
legal("The Immortal Sun").
mana_value("The Immortal Sun",6).
printed("The Immortal Sun",supertype(legendary)).
printed("The Immortal Sun",type(artifact)).
printed("The Immortal Sun",ability(("The Immortal Sun",1))).
ability(("The Immortal Sun",1),static).
printed("The Immortal Sun",ability(("The Immortal Sun",2))).
ability(("The Immortal Sun",2),triggered).
printed("The Immortal Sun",ability(("The Immortal Sun",3))).
ability(("The Immortal Sun",3),static).
printed("The Immortal Sun",ability(("The Immortal Sun",4))).
ability(("The Immortal Sun",4),static).
continuous(("The Immortal Sun",4),1,filter(battlefield(you),type(creature)),always).
change(("The Immortal Sun",4),1,boost(1,1)).

card("The Immortal Weapons").
printed_size("The Immortal Weapons",4,4).
mana_value("The Immortal Weapons",5).
cost_symbol("The Immortal Weapons",1,r).
identity("The Immortal Weapons",r).
printed("The Immortal Weapons",supertype(legendary)).
printed("The Immortal Weapons",type(creature)).
printed("The Immortal Weapons",subtype(creature,"Human")).
printed("The Immortal Weapons",subtype(creature,"Warrior")).
printed("The Immortal Weapons",subtype(creature,"Hero")).
printed("The Immortal Weapons",color(r)).
printed("The Immortal Weapons",ability(("The Immortal Weapons",1))).
ability(("The Immortal Weapons",1),triggered).
targeted(("The Immortal Weapons",1)).
printed("The Immortal Weapons",ability(("The Immortal Weapons",2))).
ability(("The Immortal Weapons",2),triggered).
targeted(("The Immortal Weapons",2)).
lasting(("The Immortal Weapons",2)).
continuous(("The Immortal Weapons",2),1,filter(target,anything),always).
change(("The Immortal Weapons",2),1,boost(2,0)).
change(("The Immortal Weapons",2),1,add(keyword("menace"))).

card("The Incredible Hulk").
mana_value("The Incredible Hulk",6).
cost_symbol("The Incredible Hulk",1,r).
cost_symbol("The Incredible Hulk",2,r).
cost_symbol("The Incredible Hulk",3,g).
cost_symbol("The Incredible Hulk",4,g).
identity("The Incredible Hulk",u).
identity("The Incredible Hulk",r).
identity("The Incredible Hulk",g).
printed("The Incredible Hulk",supertype(legendary)).
printed("The Incredible Hulk",type(creature)).
printed("The Incredible Hulk",subtype(creature,"Gamma")).
printed("The Incredible Hulk",subtype(creature,"Berserker")).
printed("The Incredible Hulk",subtype(creature,"Hero")).
printed("The Incredible Hulk",color(r)).
printed("The Incredible Hulk",color(g)).
printed("The Incredible Hulk",ability(("The Incredible Hulk",1))).
ability(("The Incredible Hulk",1),static).
unmodelled(("The Incredible Hulk",1),size,filter(self,anything)).
printed("The Incredible Hulk",ability(("The Incredible Hulk",2))).
ability(("The Incredible Hulk",2),static).
unmodelled(("The Incredible Hulk",2),mana,filter(self,anything)).
unmodelled(("The Incredible Hulk",2),types,filter(battlefield(everyone),anything)).
unmodelled(("The Incredible Hulk",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("The Incredible Hulk",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("The Incredible Hulk",2),size,filter(battlefield(everyone),anything)).
unmodelled(("The Incredible Hulk",2),name,filter(battlefield(everyone),anything)).
unmodelled(("The Incredible Hulk",2),control,filter(battlefield(everyone),anything)).
unmodelled(("The Incredible Hulk",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("The Incredible Hulk","Bruce Banner // The Incredible Hulk",2).

card("The Indomitable").
legal("The Indomitable").
printed_size("The Indomitable",6,6).
mana_value("The Indomitable",4).
cost_symbol("The Indomitable",1,u).
cost_symbol("The Indomitable",2,u).
identity("The Indomitable",u).
printed("The Indomitable",supertype(legendary)).
printed("The Indomitable",type(artifact)).
printed("The Indomitable",subtype(artifact,"Vehicle")).
printed("The Indomitable",color(u)).
printed("The Indomitable",keyword("trample")).
printed("The Indomitable",keyword("crew")).
printed("The Indomitable",ability(("The Indomitable",1))).
ability(("The Indomitable",1),triggered).
printed("The Indomitable",ability(("The Indomitable",2))).
ability(("The Indomitable",2),activated).
lasting(("The Indomitable",2)).
on_source(("The Indomitable",2)).
continuous(("The Indomitable",2),1,filter(target,anything),always).
change(("The Indomitable",2),1,add(type(artifact))).
change(("The Indomitable",2),1,add(type(creature))).
printed("The Indomitable",ability(("The Indomitable",3))).
ability(("The Indomitable",3),static).

card("The Infamous Cruelclaw").
legal("The Infamous Cruelclaw").
printed_size("The Infamous Cruelclaw",3,3).
mana_value("The Infamous Cruelclaw",3).
cost_symbol("The Infamous Cruelclaw",1,b).
cost_symbol("The Infamous Cruelclaw",2,r).
identity("The Infamous Cruelclaw",b).
identity("The Infamous Cruelclaw",r).
printed("The Infamous Cruelclaw",supertype(legendary)).
printed("The Infamous Cruelclaw",type(creature)).
printed("The Infamous Cruelclaw",subtype(creature,"Weasel")).
printed("The Infamous Cruelclaw",subtype(creature,"Mercenary")).
printed("The Infamous Cruelclaw",color(b)).
printed("The Infamous Cruelclaw",color(r)).
printed("The Infamous Cruelclaw",keyword("menace")).
printed("The Infamous Cruelclaw",ability(("The Infamous Cruelclaw",1))).
ability(("The Infamous Cruelclaw",1),triggered).

card("The Inspector Inspector").
printed_size("The Inspector Inspector",1,2).
mana_value("The Inspector Inspector",3).
cost_symbol("The Inspector Inspector",1,w).
identity("The Inspector Inspector",w).
printed("The Inspector Inspector",supertype(legendary)).
printed("The Inspector Inspector",type(creature)).
printed("The Inspector Inspector",subtype(creature,"Human")).
printed("The Inspector Inspector",subtype(creature,"Detective")).
printed("The Inspector Inspector",color(w)).
printed("The Inspector Inspector",ability(("The Inspector Inspector",1))).
ability(("The Inspector Inspector",1),static).
printed("The Inspector Inspector",ability(("The Inspector Inspector",2))).
ability(("The Inspector Inspector",2),activated).

card("The Invincible Iron Man").
mana_value("The Invincible Iron Man",6).
cost_symbol("The Invincible Iron Man",1,u).
cost_symbol("The Invincible Iron Man",2,r).
identity("The Invincible Iron Man",u).
identity("The Invincible Iron Man",r).
printed("The Invincible Iron Man",supertype(legendary)).
printed("The Invincible Iron Man",type(artifact)).
printed("The Invincible Iron Man",type(creature)).
printed("The Invincible Iron Man",subtype(creature,"Human")).
printed("The Invincible Iron Man",subtype(creature,"Hero")).
printed("The Invincible Iron Man",color(u)).
printed("The Invincible Iron Man",color(r)).
printed("The Invincible Iron Man",ability(("The Invincible Iron Man",1))).
ability(("The Invincible Iron Man",1),static).
unmodelled(("The Invincible Iron Man",1),size,filter(self,anything)).
printed("The Invincible Iron Man",ability(("The Invincible Iron Man",2))).
ability(("The Invincible Iron Man",2),static).
unmodelled(("The Invincible Iron Man",2),mana,filter(self,anything)).
unmodelled(("The Invincible Iron Man",2),types,filter(battlefield(everyone),anything)).
unmodelled(("The Invincible Iron Man",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("The Invincible Iron Man",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("The Invincible Iron Man",2),size,filter(battlefield(everyone),anything)).
unmodelled(("The Invincible Iron Man",2),name,filter(battlefield(everyone),anything)).
unmodelled(("The Invincible Iron Man",2),control,filter(battlefield(everyone),anything)).
unmodelled(("The Invincible Iron Man",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("The Invincible Iron Man","Tony Stark // The Invincible Iron Man",2).

card("The Irencrag").
legal("The Irencrag").
mana_value("The Irencrag",2).
printed("The Irencrag",supertype(legendary)).
printed("The Irencrag",type(artifact)).
printed("The Irencrag",ability(("The Irencrag",1))).
ability(("The Irencrag",1),activated).
tap_cost(("The Irencrag",1)).
adds(("The Irencrag",1),mana(c,1)).
printed("The Irencrag",ability(("The Irencrag",2))).
ability(("The Irencrag",2),triggered).
lasting(("The Irencrag",2)).
on_source(("The Irencrag",2)).
unmodelled(("The Irencrag",2),types,filter(target,anything)).
unmodelled(("The Irencrag",2),subtypes(artifact),filter(target,anything)).
unmodelled(("The Irencrag",2),supertype(legendary),filter(target,anything)).
unmodelled(("The Irencrag",2),type(artifact),filter(target,anything)).
unmodelled(("The Irencrag",2),name,filter(target,anything)).
unmodelled(("The Irencrag",2),nonmana_abilities,filter(target,anything)).
unmodelled(("The Irencrag",2),keyword("equip"),filter(target,anything)).
unmodelled(("The Irencrag",2),abilities,filter(target,anything)).
unmodelled(("The Irencrag",2),size,filter(battlefield(everyone),anything)).

card("The Iron Guardian Stirs").
printed("The Iron Guardian Stirs",type(scheme)).
printed("The Iron Guardian Stirs",ability(("The Iron Guardian Stirs",1))).
ability(("The Iron Guardian Stirs",1),triggered).

card("The Joiner of Cats").
printed_size("The Joiner of Cats",3,4).
mana_value("The Joiner of Cats",4).
cost_symbol("The Joiner of Cats",1,r).
cost_symbol("The Joiner of Cats",2,w).
identity("The Joiner of Cats",w).
identity("The Joiner of Cats",r).
printed("The Joiner of Cats",supertype(legendary)).
printed("The Joiner of Cats",type(creature)).
printed("The Joiner of Cats",subtype(creature,"Human")).
printed("The Joiner of Cats",subtype(creature,"Warrior")).
printed("The Joiner of Cats",color(w)).
printed("The Joiner of Cats",color(r)).
printed("The Joiner of Cats",ability(("The Joiner of Cats",1))).
ability(("The Joiner of Cats",1),triggered).

card("The Jolly Balloon Man").
legal("The Jolly Balloon Man").
printed_size("The Jolly Balloon Man",1,4).
mana_value("The Jolly Balloon Man",3).
cost_symbol("The Jolly Balloon Man",1,r).
cost_symbol("The Jolly Balloon Man",2,w).
identity("The Jolly Balloon Man",w).
identity("The Jolly Balloon Man",r).
printed("The Jolly Balloon Man",supertype(legendary)).
printed("The Jolly Balloon Man",type(creature)).
printed("The Jolly Balloon Man",subtype(creature,"Human")).
printed("The Jolly Balloon Man",subtype(creature,"Clown")).
printed("The Jolly Balloon Man",color(w)).
printed("The Jolly Balloon Man",color(r)).
printed("The Jolly Balloon Man",keyword("haste")).
printed("The Jolly Balloon Man",ability(("The Jolly Balloon Man",1))).
ability(("The Jolly Balloon Man",1),activated).
tap_cost(("The Jolly Balloon Man",1)).
targeted(("The Jolly Balloon Man",1)).
lasting(("The Jolly Balloon Man",1)).
unmodelled(("The Jolly Balloon Man",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("The Jolly Balloon Man",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("The Jolly Balloon Man",1),type(creature),filter(battlefield(everyone),anything)).
unmodelled(("The Jolly Balloon Man",1),size,filter(battlefield(everyone),anything)).
unmodelled(("The Jolly Balloon Man",1),keyword("flying"),filter(battlefield(everyone),anything)).
unmodelled(("The Jolly Balloon Man",1),keyword("haste"),filter(battlefield(everyone),anything)).

card("The Judge of Height").
printed_size("The Judge of Height",0,6).
mana_value("The Judge of Height",5).
cost_symbol("The Judge of Height",1,r).
cost_symbol("The Judge of Height",2,w).
identity("The Judge of Height",w).
identity("The Judge of Height",r).
printed("The Judge of Height",supertype(legendary)).
printed("The Judge of Height",type(creature)).
printed("The Judge of Height",subtype(creature,"Giant")).
printed("The Judge of Height",subtype(creature,"Wizard")).
printed("The Judge of Height",color(w)).
printed("The Judge of Height",color(r)).
printed("The Judge of Height",keyword("trample")).
printed("The Judge of Height",ability(("The Judge of Height",1))).
ability(("The Judge of Height",1),static).
unmodelled(("The Judge of Height",1),size,filter(self,anything)).

card("The Juzam Master").
printed_size("The Juzam Master",4,5).
mana_value("The Juzam Master",4).
cost_symbol("The Juzam Master",1,b).
cost_symbol("The Juzam Master",2,b).
identity("The Juzam Master",b).
printed("The Juzam Master",supertype(legendary)).
printed("The Juzam Master",type(creature)).
printed("The Juzam Master",subtype(creature,"Human")).
printed("The Juzam Master",subtype(creature,"Wizard")).
printed("The Juzam Master",color(b)).
printed("The Juzam Master",ability(("The Juzam Master",1))).
ability(("The Juzam Master",1),static).
ability(("The Juzam Master",2),triggered).
continuous(("The Juzam Master",1),1,filter(battlefield(you),type(creature)),always).
change(("The Juzam Master",1),1,boost(1,0)).
change(("The Juzam Master",1),1,add(ability(("The Juzam Master",2)))).

card("The Kami Knight").
printed_size("The Kami Knight",3,3).
mana_value("The Kami Knight",3).
cost_symbol("The Kami Knight",1,w).
identity("The Kami Knight",w).
printed("The Kami Knight",supertype(legendary)).
printed("The Kami Knight",type(creature)).
printed("The Kami Knight",subtype(creature,"Spirit")).
printed("The Kami Knight",subtype(creature,"Warrior")).
printed("The Kami Knight",color(w)).
printed("The Kami Knight",ability(("The Kami Knight",1))).
ability(("The Kami Knight",1),static).
unmodelled(("The Kami Knight",1),subtypes(artifact),filter(except(battlefield(you),self),type(creature))).
printed("The Kami Knight",ability(("The Kami Knight",2))).
ability(("The Kami Knight",2),static).

card("The Kami War").
legal("The Kami War").
mana_value("The Kami War",6).
cost_symbol("The Kami War",1,w).
cost_symbol("The Kami War",2,u).
cost_symbol("The Kami War",3,b).
cost_symbol("The Kami War",4,r).
cost_symbol("The Kami War",5,g).
identity("The Kami War",w).
identity("The Kami War",u).
identity("The Kami War",b).
identity("The Kami War",r).
identity("The Kami War",g).
printed("The Kami War",type(enchantment)).
printed("The Kami War",subtype(enchantment,"Saga")).
printed("The Kami War",color(w)).
printed("The Kami War",color(u)).
printed("The Kami War",color(b)).
printed("The Kami War",color(r)).
printed("The Kami War",color(g)).
printed("The Kami War",ability(("The Kami War",1))).
ability(("The Kami War",1),triggered).
targeted(("The Kami War",1)).
printed("The Kami War",ability(("The Kami War",2))).
ability(("The Kami War",2),triggered).
targeted(("The Kami War",2)).
printed("The Kami War",ability(("The Kami War",3))).
ability(("The Kami War",3),triggered).
face_of("The Kami War","The Kami War // O-Kagachi Made Manifest",1).

card("The Karfell Rocker").
printed_size("The Karfell Rocker",2,3).
mana_value("The Karfell Rocker",3).
cost_symbol("The Karfell Rocker",1,u).
identity("The Karfell Rocker",u).
printed("The Karfell Rocker",supertype(legendary)).
printed("The Karfell Rocker",type(creature)).
printed("The Karfell Rocker",subtype(creature,"Human")).
printed("The Karfell Rocker",subtype(creature,"Bard")).
printed("The Karfell Rocker",color(u)).
printed("The Karfell Rocker",ability(("The Karfell Rocker",1))).
ability(("The Karfell Rocker",1),triggered).

card("The Karst, Enchanted").
printed_size("The Karst, Enchanted",4,4).
mana_value("The Karst, Enchanted",4).
cost_symbol("The Karst, Enchanted",1,u).
cost_symbol("The Karst, Enchanted",2,g).
identity("The Karst, Enchanted",u).
identity("The Karst, Enchanted",g).
printed("The Karst, Enchanted",supertype(legendary)).
printed("The Karst, Enchanted",type(enchantment)).
printed("The Karst, Enchanted",type(creature)).
printed("The Karst, Enchanted",subtype(creature,"Elemental")).
printed("The Karst, Enchanted",color(u)).
printed("The Karst, Enchanted",color(g)).
printed("The Karst, Enchanted",ability(("The Karst, Enchanted",1))).
ability(("The Karst, Enchanted",1),activated).
tap_cost(("The Karst, Enchanted",1)).
targeted(("The Karst, Enchanted",1)).

card("The Keeper of Dark Pacts").
printed_size("The Keeper of Dark Pacts",4,4).
mana_value("The Keeper of Dark Pacts",5).
cost_symbol("The Keeper of Dark Pacts",1,b).
identity("The Keeper of Dark Pacts",b).
printed("The Keeper of Dark Pacts",supertype(legendary)).
printed("The Keeper of Dark Pacts",type(creature)).
printed("The Keeper of Dark Pacts",subtype(creature,"Human")).
printed("The Keeper of Dark Pacts",subtype(creature,"Wizard")).
printed("The Keeper of Dark Pacts",color(b)).
printed("The Keeper of Dark Pacts",ability(("The Keeper of Dark Pacts",1))).
ability(("The Keeper of Dark Pacts",1),triggered).
lasting(("The Keeper of Dark Pacts",1)).
unmodelled(("The Keeper of Dark Pacts",1),abilities,filter(target,anything)).

card("The Keeper of Favorite Cards").
printed_size("The Keeper of Favorite Cards",2,3).
mana_value("The Keeper of Favorite Cards",3).
cost_symbol("The Keeper of Favorite Cards",1,w).
identity("The Keeper of Favorite Cards",w).
printed("The Keeper of Favorite Cards",supertype(legendary)).
printed("The Keeper of Favorite Cards",type(creature)).
printed("The Keeper of Favorite Cards",subtype(creature,"Human")).
printed("The Keeper of Favorite Cards",subtype(creature,"Soldier")).
printed("The Keeper of Favorite Cards",color(w)).
printed("The Keeper of Favorite Cards",ability(("The Keeper of Favorite Cards",1))).
ability(("The Keeper of Favorite Cards",1),triggered).
printed("The Keeper of Favorite Cards",ability(("The Keeper of Favorite Cards",2))).
ability(("The Keeper of Favorite Cards",2),static).
unmodelled(("The Keeper of Favorite Cards",2),size,filter(battlefield(everyone),anything)).
printed("The Keeper of Favorite Cards",ability(("The Keeper of Favorite Cards",3))).
ability(("The Keeper of Favorite Cards",3),triggered).

card("The Keeper of Four Scythes").
printed_size("The Keeper of Four Scythes",1,1).
mana_value("The Keeper of Four Scythes",5).
cost_symbol("The Keeper of Four Scythes",1,w).
cost_symbol("The Keeper of Four Scythes",2,w).
identity("The Keeper of Four Scythes",w).
printed("The Keeper of Four Scythes",supertype(legendary)).
printed("The Keeper of Four Scythes",type(creature)).
printed("The Keeper of Four Scythes",subtype(creature,"Human")).
printed("The Keeper of Four Scythes",subtype(creature,"Wizard")).
printed("The Keeper of Four Scythes",color(w)).
printed("The Keeper of Four Scythes",keyword("echo")).
printed("The Keeper of Four Scythes",ability(("The Keeper of Four Scythes",1))).
ability(("The Keeper of Four Scythes",1),triggered).
printed("The Keeper of Four Scythes",ability(("The Keeper of Four Scythes",2))).
ability(("The Keeper of Four Scythes",2),static).
continuous(("The Keeper of Four Scythes",2),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("The Keeper of Four Scythes",2),1,boost(1,1)).

card("The Keeper of Kaldra").
printed_size("The Keeper of Kaldra",3,3).
mana_value("The Keeper of Kaldra",3).
cost_symbol("The Keeper of Kaldra",1,r).
cost_symbol("The Keeper of Kaldra",2,w).
identity("The Keeper of Kaldra",w).
identity("The Keeper of Kaldra",r).
printed("The Keeper of Kaldra",supertype(legendary)).
printed("The Keeper of Kaldra",type(creature)).
printed("The Keeper of Kaldra",subtype(creature,"Human")).
printed("The Keeper of Kaldra",subtype(creature,"Warrior")).
printed("The Keeper of Kaldra",color(w)).
printed("The Keeper of Kaldra",color(r)).
printed("The Keeper of Kaldra",ability(("The Keeper of Kaldra",1))).
ability(("The Keeper of Kaldra",1),triggered).
unmodelled(("The Keeper of Kaldra",1),mana,filter(self,anything)).
printed("The Keeper of Kaldra",ability(("The Keeper of Kaldra",2))).
ability(("The Keeper of Kaldra",2),static).
continuous(("The Keeper of Kaldra",2),1,filter(only(battlefield(you),named("Kaldra")),type(creature)),always).
change(("The Keeper of Kaldra",2),1,add(keyword("hexproof"))).

card("The Keeper of the Yellow Hat").
printed_size("The Keeper of the Yellow Hat",1,1).
mana_value("The Keeper of the Yellow Hat",2).
cost_symbol("The Keeper of the Yellow Hat",1,w).
cost_symbol("The Keeper of the Yellow Hat",2,u).
identity("The Keeper of the Yellow Hat",w).
identity("The Keeper of the Yellow Hat",u).
printed("The Keeper of the Yellow Hat",supertype(legendary)).
printed("The Keeper of the Yellow Hat",type(creature)).
printed("The Keeper of the Yellow Hat",subtype(creature,"Human")).
printed("The Keeper of the Yellow Hat",subtype(creature,"Wizard")).
printed("The Keeper of the Yellow Hat",color(w)).
printed("The Keeper of the Yellow Hat",color(u)).
printed("The Keeper of the Yellow Hat",ability(("The Keeper of the Yellow Hat",1))).
ability(("The Keeper of the Yellow Hat",1),static).
printed("The Keeper of the Yellow Hat",ability(("The Keeper of the Yellow Hat",2))).
ability(("The Keeper of the Yellow Hat",2),triggered).

card("The Kenriths' Royal Funeral").
legal("The Kenriths' Royal Funeral").
mana_value("The Kenriths' Royal Funeral",4).
cost_symbol("The Kenriths' Royal Funeral",1,w).
cost_symbol("The Kenriths' Royal Funeral",2,b).
identity("The Kenriths' Royal Funeral",w).
identity("The Kenriths' Royal Funeral",b).
printed("The Kenriths' Royal Funeral",supertype(legendary)).
printed("The Kenriths' Royal Funeral",type(enchantment)).
printed("The Kenriths' Royal Funeral",color(w)).
printed("The Kenriths' Royal Funeral",color(b)).
printed("The Kenriths' Royal Funeral",ability(("The Kenriths' Royal Funeral",1))).
ability(("The Kenriths' Royal Funeral",1),triggered).
targeted(("The Kenriths' Royal Funeral",1)).
printed("The Kenriths' Royal Funeral",ability(("The Kenriths' Royal Funeral",2))).
ability(("The Kenriths' Royal Funeral",2),static).

card("The Key to the Vault").
legal("The Key to the Vault").
mana_value("The Key to the Vault",2).
cost_symbol("The Key to the Vault",1,u).
identity("The Key to the Vault",u).
printed("The Key to the Vault",supertype(legendary)).
printed("The Key to the Vault",type(artifact)).
printed("The Key to the Vault",subtype(artifact,"Equipment")).
printed("The Key to the Vault",color(u)).
printed("The Key to the Vault",keyword("equip")).
printed("The Key to the Vault",ability(("The Key to the Vault",1))).
ability(("The Key to the Vault",1),triggered).
printed("The Key to the Vault",ability(("The Key to the Vault",2))).
ability(("The Key to the Vault",2),activated).
targeted(("The Key to the Vault",2)).

card("The Kingpin of Crime").
printed_size("The Kingpin of Crime",1,5).
mana_value("The Kingpin of Crime",3).
cost_symbol("The Kingpin of Crime",1,w).
cost_symbol("The Kingpin of Crime",2,b).
identity("The Kingpin of Crime",w).
identity("The Kingpin of Crime",b).
printed("The Kingpin of Crime",supertype(legendary)).
printed("The Kingpin of Crime",type(creature)).
printed("The Kingpin of Crime",subtype(creature,"Human")).
printed("The Kingpin of Crime",subtype(creature,"Villain")).
printed("The Kingpin of Crime",color(w)).
printed("The Kingpin of Crime",color(b)).
printed("The Kingpin of Crime",keyword("extort")).
printed("The Kingpin of Crime",ability(("The Kingpin of Crime",1))).
ability(("The Kingpin of Crime",1),triggered).

card("The Knight of Commentary").
printed_size("The Knight of Commentary",7,7).
mana_value("The Knight of Commentary",5).
cost_symbol("The Knight of Commentary",1,w).
cost_symbol("The Knight of Commentary",2,u).
cost_symbol("The Knight of Commentary",3,b).
cost_symbol("The Knight of Commentary",4,r).
cost_symbol("The Knight of Commentary",5,g).
identity("The Knight of Commentary",w).
identity("The Knight of Commentary",u).
identity("The Knight of Commentary",b).
identity("The Knight of Commentary",r).
identity("The Knight of Commentary",g).
printed("The Knight of Commentary",supertype(legendary)).
printed("The Knight of Commentary",type(creature)).
printed("The Knight of Commentary",subtype(creature,"Human")).
printed("The Knight of Commentary",subtype(creature,"Advisor")).
printed("The Knight of Commentary",subtype(creature,"Knight")).
printed("The Knight of Commentary",color(w)).
printed("The Knight of Commentary",color(u)).
printed("The Knight of Commentary",color(b)).
printed("The Knight of Commentary",color(r)).
printed("The Knight of Commentary",color(g)).
printed("The Knight of Commentary",ability(("The Knight of Commentary",1))).
ability(("The Knight of Commentary",1),static).

card("The Knight of Land Drops").
printed_size("The Knight of Land Drops",1,1).
mana_value("The Knight of Land Drops",2).
cost_symbol("The Knight of Land Drops",1,r).
identity("The Knight of Land Drops",r).
printed("The Knight of Land Drops",supertype(legendary)).
printed("The Knight of Land Drops",type(creature)).
printed("The Knight of Land Drops",subtype(creature,"Human")).
printed("The Knight of Land Drops",subtype(creature,"Knight")).
printed("The Knight of Land Drops",color(r)).
printed("The Knight of Land Drops",keyword("partner")).
printed("The Knight of Land Drops",ability(("The Knight of Land Drops",1))).
ability(("The Knight of Land Drops",1),static).
ability(("The Knight of Land Drops",2),triggered).
continuous(("The Knight of Land Drops",1),1,filter(battlefield(you),subtype(creature,"Knight")),always).
change(("The Knight of Land Drops",1),1,add(keyword("haste"))).
change(("The Knight of Land Drops",1),1,add(ability(("The Knight of Land Drops",2)))).

card("The Knight of Weeks").
printed_size("The Knight of Weeks",1,1).
mana_value("The Knight of Weeks",1).
cost_symbol("The Knight of Weeks",1,w).
identity("The Knight of Weeks",w).
printed("The Knight of Weeks",supertype(legendary)).
printed("The Knight of Weeks",type(creature)).
printed("The Knight of Weeks",subtype(creature,"Human")).
printed("The Knight of Weeks",subtype(creature,"Knight")).
printed("The Knight of Weeks",color(w)).
printed("The Knight of Weeks",keyword("lifelink")).
printed("The Knight of Weeks",keyword("vigilance")).
printed("The Knight of Weeks",keyword("first strike")).
printed("The Knight of Weeks",ability(("The Knight of Weeks",1))).
ability(("The Knight of Weeks",1),triggered).
printed("The Knight of Weeks",ability(("The Knight of Weeks",2))).
ability(("The Knight of Weeks",2),static).
unmodelled(("The Knight of Weeks",2),size,filter(self,anything)).

card("The Lady of Otaria").
legal("The Lady of Otaria").
printed_size("The Lady of Otaria",5,5).
mana_value("The Lady of Otaria",5).
cost_symbol("The Lady of Otaria",1,r).
cost_symbol("The Lady of Otaria",2,g).
identity("The Lady of Otaria",r).
identity("The Lady of Otaria",g).
printed("The Lady of Otaria",supertype(legendary)).
printed("The Lady of Otaria",type(creature)).
printed("The Lady of Otaria",subtype(creature,"Avatar")).
printed("The Lady of Otaria",color(r)).
printed("The Lady of Otaria",color(g)).
printed("The Lady of Otaria",ability(("The Lady of Otaria",1))).
ability(("The Lady of Otaria",1),static).
printed("The Lady of Otaria",ability(("The Lady of Otaria",2))).
ability(("The Lady of Otaria",2),triggered).

card("The Lady of the Mountain").
legal("The Lady of the Mountain").
printed_size("The Lady of the Mountain",5,5).
mana_value("The Lady of the Mountain",6).
cost_symbol("The Lady of the Mountain",1,r).
cost_symbol("The Lady of the Mountain",2,g).
identity("The Lady of the Mountain",r).
identity("The Lady of the Mountain",g).
printed("The Lady of the Mountain",supertype(legendary)).
printed("The Lady of the Mountain",type(creature)).
printed("The Lady of the Mountain",subtype(creature,"Giant")).
printed("The Lady of the Mountain",color(r)).
printed("The Lady of the Mountain",color(g)).

card("The Last Agni Kai").
mana_value("The Last Agni Kai",2).
cost_symbol("The Last Agni Kai",1,r).
identity("The Last Agni Kai",r).
printed("The Last Agni Kai",type(instant)).
printed("The Last Agni Kai",color(r)).
printed("The Last Agni Kai",ability(("The Last Agni Kai",1))).
ability(("The Last Agni Kai",1),spell).
targeted(("The Last Agni Kai",1)).
unmodelled(("The Last Agni Kai",1),mana,filter(self,anything)).

card("The Last Ride").
legal("The Last Ride").
printed_size("The Last Ride",13,13).
mana_value("The Last Ride",1).
cost_symbol("The Last Ride",1,b).
identity("The Last Ride",b).
printed("The Last Ride",supertype(legendary)).
printed("The Last Ride",type(artifact)).
printed("The Last Ride",subtype(artifact,"Vehicle")).
printed("The Last Ride",color(b)).
printed("The Last Ride",keyword("crew")).
printed("The Last Ride",ability(("The Last Ride",1))).
ability(("The Last Ride",1),static).
continuous(("The Last Ride",1),1,filter(self,anything),always).
change(("The Last Ride",1),1,boost(product(-1,stat(you,"life")),product(-1,stat(you,"life")))).
printed("The Last Ride",ability(("The Last Ride",2))).
ability(("The Last Ride",2),activated).
printed("The Last Ride",ability(("The Last Ride",3))).
ability(("The Last Ride",3),activated).
lasting(("The Last Ride",3)).
on_source(("The Last Ride",3)).
continuous(("The Last Ride",3),1,filter(target,anything),always).
change(("The Last Ride",3),1,add(type(artifact))).
change(("The Last Ride",3),1,add(type(creature))).

card("The Last Ronin").
mana_value("The Last Ronin",6).
cost_symbol("The Last Ronin",1,b).
cost_symbol("The Last Ronin",2,g).
identity("The Last Ronin",b).
identity("The Last Ronin",g).
printed("The Last Ronin",type(enchantment)).
printed("The Last Ronin",subtype(enchantment,"Saga")).
printed("The Last Ronin",color(b)).
printed("The Last Ronin",color(g)).
printed("The Last Ronin",ability(("The Last Ronin",1))).
ability(("The Last Ronin",1),triggered).
printed("The Last Ronin",ability(("The Last Ronin",2))).
ability(("The Last Ronin",2),triggered).
printed("The Last Ronin",ability(("The Last Ronin",3))).
ability(("The Last Ronin",3),triggered).
lasting(("The Last Ronin",3)).
continuous(("The Last Ronin",3),1,filter(target,anything),always).
change(("The Last Ronin",3),1,add(keyword("trample"))).
change(("The Last Ronin",3),1,add(keyword("lifelink"))).
change(("The Last Ronin",3),1,add(keyword("indestructible"))).

card("The Last Ronin's Technique").
mana_value("The Last Ronin's Technique",4).
cost_symbol("The Last Ronin's Technique",1,w).
identity("The Last Ronin's Technique",w).
printed("The Last Ronin's Technique",type(instant)).
printed("The Last Ronin's Technique",color(w)).
printed("The Last Ronin's Technique",keyword("sneak")).
printed("The Last Ronin's Technique",ability(("The Last Ronin's Technique",1))).
ability(("The Last Ronin's Technique",1),spell).

card("The Legend of Arena").
mana_value("The Legend of Arena",4).
cost_symbol("The Legend of Arena",1,u).
cost_symbol("The Legend of Arena",2,r).
cost_symbol("The Legend of Arena",3,w).
identity("The Legend of Arena",w).
identity("The Legend of Arena",u).
identity("The Legend of Arena",r).
printed("The Legend of Arena",supertype(legendary)).
printed("The Legend of Arena",type(enchantment)).
printed("The Legend of Arena",subtype(enchantment,"Saga")).
printed("The Legend of Arena",color(w)).
printed("The Legend of Arena",color(u)).
printed("The Legend of Arena",color(r)).
printed("The Legend of Arena",ability(("The Legend of Arena",1))).
ability(("The Legend of Arena",1),static).
printed("The Legend of Arena",ability(("The Legend of Arena",2))).
ability(("The Legend of Arena",2),triggered).
printed("The Legend of Arena",ability(("The Legend of Arena",3))).
ability(("The Legend of Arena",3),triggered).

card("The Legend of Kuruk").
mana_value("The Legend of Kuruk",4).
cost_symbol("The Legend of Kuruk",1,u).
cost_symbol("The Legend of Kuruk",2,u).
identity("The Legend of Kuruk",u).
printed("The Legend of Kuruk",type(enchantment)).
printed("The Legend of Kuruk",subtype(enchantment,"Saga")).
printed("The Legend of Kuruk",color(u)).
printed("The Legend of Kuruk",ability(("The Legend of Kuruk",1))).
ability(("The Legend of Kuruk",1),triggered).
printed("The Legend of Kuruk",ability(("The Legend of Kuruk",2))).
ability(("The Legend of Kuruk",2),triggered).
face_of("The Legend of Kuruk","The Legend of Kuruk // Avatar Kuruk",1).

card("The Legend of Kyoshi").
mana_value("The Legend of Kyoshi",6).
cost_symbol("The Legend of Kyoshi",1,g).
cost_symbol("The Legend of Kyoshi",2,g).
identity("The Legend of Kyoshi",g).
printed("The Legend of Kyoshi",type(enchantment)).
printed("The Legend of Kyoshi",subtype(enchantment,"Saga")).
printed("The Legend of Kyoshi",color(g)).
printed("The Legend of Kyoshi",ability(("The Legend of Kyoshi",1))).
ability(("The Legend of Kyoshi",1),triggered).
printed("The Legend of Kyoshi",ability(("The Legend of Kyoshi",2))).
ability(("The Legend of Kyoshi",2),triggered).
lasting(("The Legend of Kyoshi",2)).
continuous(("The Legend of Kyoshi",2),1,filter(target,anything),always).
change(("The Legend of Kyoshi",2),1,add(type(creature))).
change(("The Legend of Kyoshi",2),1,set_size(0,0)).
change(("The Legend of Kyoshi",2),1,add(keyword("haste"))).
change(("The Legend of Kyoshi",2),1,add(subtype(land,"Island"))).
printed("The Legend of Kyoshi",ability(("The Legend of Kyoshi",3))).
ability(("The Legend of Kyoshi",3),triggered).
face_of("The Legend of Kyoshi","The Legend of Kyoshi // Avatar Kyoshi",1).

card("The Legend of Roku").
mana_value("The Legend of Roku",4).
cost_symbol("The Legend of Roku",1,r).
cost_symbol("The Legend of Roku",2,r).
identity("The Legend of Roku",r).
printed("The Legend of Roku",type(enchantment)).
printed("The Legend of Roku",subtype(enchantment,"Saga")).
printed("The Legend of Roku",color(r)).
printed("The Legend of Roku",ability(("The Legend of Roku",1))).
ability(("The Legend of Roku",1),triggered).
printed("The Legend of Roku",ability(("The Legend of Roku",2))).
ability(("The Legend of Roku",2),triggered).
adds(("The Legend of Roku",2),mana(any_color,1)).
printed("The Legend of Roku",ability(("The Legend of Roku",3))).
ability(("The Legend of Roku",3),triggered).
face_of("The Legend of Roku","The Legend of Roku // Avatar Roku",1).

card("The Legend of Yangchen").
mana_value("The Legend of Yangchen",5).
cost_symbol("The Legend of Yangchen",1,w).
cost_symbol("The Legend of Yangchen",2,w).
identity("The Legend of Yangchen",w).
printed("The Legend of Yangchen",type(enchantment)).
printed("The Legend of Yangchen",subtype(enchantment,"Saga")).
printed("The Legend of Yangchen",color(w)).
printed("The Legend of Yangchen",ability(("The Legend of Yangchen",1))).
ability(("The Legend of Yangchen",1),triggered).
printed("The Legend of Yangchen",ability(("The Legend of Yangchen",2))).
ability(("The Legend of Yangchen",2),triggered).
targeted(("The Legend of Yangchen",2)).
printed("The Legend of Yangchen",ability(("The Legend of Yangchen",3))).
ability(("The Legend of Yangchen",3),triggered).
face_of("The Legend of Yangchen","The Legend of Yangchen // Avatar Yangchen",1).

card("The Lion-Turtle").
printed_size("The Lion-Turtle",3,6).
mana_value("The Lion-Turtle",3).
cost_symbol("The Lion-Turtle",1,g).
cost_symbol("The Lion-Turtle",2,u).
identity("The Lion-Turtle",u).
identity("The Lion-Turtle",g).
printed("The Lion-Turtle",supertype(legendary)).
printed("The Lion-Turtle",type(creature)).
printed("The Lion-Turtle",subtype(creature,"Elder")).
printed("The Lion-Turtle",subtype(creature,"Cat")).
printed("The Lion-Turtle",subtype(creature,"Turtle")).
printed("The Lion-Turtle",color(u)).
printed("The Lion-Turtle",color(g)).
printed("The Lion-Turtle",keyword("vigilance")).
printed("The Lion-Turtle",keyword("reach")).
printed("The Lion-Turtle",ability(("The Lion-Turtle",1))).
ability(("The Lion-Turtle",1),triggered).
printed("The Lion-Turtle",ability(("The Lion-Turtle",2))).
ability(("The Lion-Turtle",2),static).
printed("The Lion-Turtle",ability(("The Lion-Turtle",3))).
ability(("The Lion-Turtle",3),activated).
tap_cost(("The Lion-Turtle",3)).
adds(("The Lion-Turtle",3),mana(any_color,1)).

card("The Locust God").
legal("The Locust God").
printed_size("The Locust God",4,4).
mana_value("The Locust God",6).
cost_symbol("The Locust God",1,u).
cost_symbol("The Locust God",2,r).
identity("The Locust God",u).
identity("The Locust God",r).
printed("The Locust God",supertype(legendary)).
printed("The Locust God",type(creature)).
printed("The Locust God",subtype(creature,"God")).
printed("The Locust God",color(u)).
printed("The Locust God",color(r)).
printed("The Locust God",keyword("flying")).
printed("The Locust God",ability(("The Locust God",1))).
ability(("The Locust God",1),triggered).
printed("The Locust God",ability(("The Locust God",2))).
ability(("The Locust God",2),activated).
printed("The Locust God",ability(("The Locust God",3))).
ability(("The Locust God",3),triggered).

card("The Long Reach of Night").
legal("The Long Reach of Night").
mana_value("The Long Reach of Night",4).
cost_symbol("The Long Reach of Night",1,b).
identity("The Long Reach of Night",b).
printed("The Long Reach of Night",type(enchantment)).
printed("The Long Reach of Night",subtype(enchantment,"Saga")).
printed("The Long Reach of Night",color(b)).
printed("The Long Reach of Night",ability(("The Long Reach of Night",1))).
ability(("The Long Reach of Night",1),triggered).
printed("The Long Reach of Night",ability(("The Long Reach of Night",2))).
ability(("The Long Reach of Night",2),triggered).
face_of("The Long Reach of Night","The Long Reach of Night // Animus of Night's Reach",1).

card("The Lord Master of Hell").
legal("The Lord Master of Hell").
printed_size("The Lord Master of Hell",3,3).
mana_value("The Lord Master of Hell",2).
identity("The Lord Master of Hell",u).
identity("The Lord Master of Hell",r).
printed("The Lord Master of Hell",supertype(legendary)).
printed("The Lord Master of Hell",type(creature)).
printed("The Lord Master of Hell",subtype(creature,"Demon")).
printed("The Lord Master of Hell",subtype(creature,"Noble")).
printed("The Lord Master of Hell",subtype(creature,"Wizard")).
printed("The Lord Master of Hell",color(u)).
printed("The Lord Master of Hell",color(r)).
printed("The Lord Master of Hell",ability(("The Lord Master of Hell",1))).
ability(("The Lord Master of Hell",1),triggered).
face_of("The Lord Master of Hell","The Emperor of Palamecia // The Lord Master of Hell",2).

card("The Lord of Pain").
legal("The Lord of Pain").
printed_size("The Lord of Pain",5,5).
mana_value("The Lord of Pain",5).
cost_symbol("The Lord of Pain",1,b).
cost_symbol("The Lord of Pain",2,r).
identity("The Lord of Pain",b).
identity("The Lord of Pain",r).
printed("The Lord of Pain",supertype(legendary)).
printed("The Lord of Pain",type(creature)).
printed("The Lord of Pain",subtype(creature,"Human")).
printed("The Lord of Pain",subtype(creature,"Assassin")).
printed("The Lord of Pain",color(b)).
printed("The Lord of Pain",color(r)).
printed("The Lord of Pain",keyword("menace")).
printed("The Lord of Pain",ability(("The Lord of Pain",1))).
ability(("The Lord of Pain",1),static).
printed("The Lord of Pain",ability(("The Lord of Pain",2))).
ability(("The Lord of Pain",2),triggered).
targeted(("The Lord of Pain",2)).

card("The Lost and the Damned").
legal("The Lost and the Damned").
mana_value("The Lost and the Damned",3).
cost_symbol("The Lost and the Damned",1,u).
cost_symbol("The Lost and the Damned",2,r).
identity("The Lost and the Damned",u).
identity("The Lost and the Damned",r).
printed("The Lost and the Damned",type(enchantment)).
printed("The Lost and the Damned",color(u)).
printed("The Lost and the Damned",color(r)).
printed("The Lost and the Damned",ability(("The Lost and the Damned",1))).
ability(("The Lost and the Damned",1),triggered).

card("The Lunar Whale").
legal("The Lunar Whale").
printed_size("The Lunar Whale",3,5).
mana_value("The Lunar Whale",4).
cost_symbol("The Lunar Whale",1,u).
identity("The Lunar Whale",u).
printed("The Lunar Whale",supertype(legendary)).
printed("The Lunar Whale",type(artifact)).
printed("The Lunar Whale",subtype(artifact,"Vehicle")).
printed("The Lunar Whale",color(u)).
printed("The Lunar Whale",keyword("flying")).
printed("The Lunar Whale",keyword("crew")).
printed("The Lunar Whale",ability(("The Lunar Whale",1))).
ability(("The Lunar Whale",1),static).
printed("The Lunar Whale",ability(("The Lunar Whale",2))).
ability(("The Lunar Whale",2),static).
printed("The Lunar Whale",ability(("The Lunar Whale",3))).
ability(("The Lunar Whale",3),activated).
lasting(("The Lunar Whale",3)).
on_source(("The Lunar Whale",3)).
continuous(("The Lunar Whale",3),1,filter(target,anything),always).
change(("The Lunar Whale",3),1,add(type(artifact))).
change(("The Lunar Whale",3),1,add(type(creature))).

card("The Lux Foundation Library").
printed("The Lux Foundation Library",type(plane)).
printed("The Lux Foundation Library",subtype(plane,"The")).
printed("The Lux Foundation Library",subtype(plane,"Library")).
printed("The Lux Foundation Library",ability(("The Lux Foundation Library",1))).
ability(("The Lux Foundation Library",1),static).
printed("The Lux Foundation Library",ability(("The Lux Foundation Library",2))).
ability(("The Lux Foundation Library",2),triggered).
printed("The Lux Foundation Library",ability(("The Lux Foundation Library",3))).
ability(("The Lux Foundation Library",3),triggered).
targeted(("The Lux Foundation Library",3)).

card("The Maelstrom").
printed("The Maelstrom",type(plane)).
printed("The Maelstrom",subtype(plane,"Alara")).
printed("The Maelstrom",ability(("The Maelstrom",1))).
ability(("The Maelstrom",1),triggered).
printed("The Maelstrom",ability(("The Maelstrom",2))).
ability(("The Maelstrom",2),triggered).
targeted(("The Maelstrom",2)).

card("The Magic Bandit").
printed_size("The Magic Bandit",3,2).
mana_value("The Magic Bandit",4).
cost_symbol("The Magic Bandit",1,b).
identity("The Magic Bandit",b).
printed("The Magic Bandit",supertype(legendary)).
printed("The Magic Bandit",type(creature)).
printed("The Magic Bandit",subtype(creature,"Human")).
printed("The Magic Bandit",subtype(creature,"Rogue")).
printed("The Magic Bandit",color(b)).
printed("The Magic Bandit",ability(("The Magic Bandit",1))).
ability(("The Magic Bandit",1),triggered).
printed("The Magic Bandit",ability(("The Magic Bandit",2))).
ability(("The Magic Bandit",2),triggered).

card("The Magic Mirror").
legal("The Magic Mirror").
mana_value("The Magic Mirror",9).
cost_symbol("The Magic Mirror",1,u).
cost_symbol("The Magic Mirror",2,u).
cost_symbol("The Magic Mirror",3,u).
identity("The Magic Mirror",u).
printed("The Magic Mirror",supertype(legendary)).
printed("The Magic Mirror",type(artifact)).
printed("The Magic Mirror",color(u)).
printed("The Magic Mirror",ability(("The Magic Mirror",1))).
ability(("The Magic Mirror",1),static).
printed("The Magic Mirror",ability(("The Magic Mirror",2))).
ability(("The Magic Mirror",2),static).
printed("The Magic Mirror",ability(("The Magic Mirror",3))).
ability(("The Magic Mirror",3),triggered).

card("The Magical City, New").
identity("The Magical City, New",w).
identity("The Magical City, New",u).
identity("The Magical City, New",r).
printed("The Magical City, New",supertype(legendary)).
printed("The Magical City, New",type(land)).
printed("The Magical City, New",ability(("The Magical City, New",1))).
ability(("The Magical City, New",1),static).
printed("The Magical City, New",ability(("The Magical City, New",2))).
ability(("The Magical City, New",2),activated).
tap_cost(("The Magical City, New",2)).
adds(("The Magical City, New",2),mana(or(or(w,u),r),1)).
printed("The Magical City, New",ability(("The Magical City, New",3))).
ability(("The Magical City, New",3),activated).
lasting(("The Magical City, New",3)).
on_source(("The Magical City, New",3)).
unmodelled(("The Magical City, New",3),size,filter(target,anything)).
unmodelled(("The Magical City, New",3),colors,filter(target,anything)).
unmodelled(("The Magical City, New",3),subtypes(creature),filter(target,anything)).
unmodelled(("The Magical City, New",3),types,filter(target,anything)).
printed("The Magical City, New",ability(("The Magical City, New",4))).
ability(("The Magical City, New",4),static).

card("The Majestic Duo").
printed_size("The Majestic Duo",2,2).
mana_value("The Majestic Duo",4).
cost_symbol("The Majestic Duo",1,g).
cost_symbol("The Majestic Duo",2,u).
identity("The Majestic Duo",u).
identity("The Majestic Duo",g).
printed("The Majestic Duo",supertype(legendary)).
printed("The Majestic Duo",type(creature)).
printed("The Majestic Duo",subtype(creature,"Human")).
printed("The Majestic Duo",subtype(creature,"Wizard")).
printed("The Majestic Duo",color(u)).
printed("The Majestic Duo",color(g)).
printed("The Majestic Duo",ability(("The Majestic Duo",1))).
ability(("The Majestic Duo",1),triggered).
lasting(("The Majestic Duo",1)).
unmodelled(("The Majestic Duo",1),supertype(legendary),filter(battlefield(everyone),anything)).
unmodelled(("The Majestic Duo",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("The Majestic Duo",1),abilities,filter(battlefield(everyone),anything)).
printed("The Majestic Duo",ability(("The Majestic Duo",2))).
ability(("The Majestic Duo",2),triggered).

card("The Mana Rig").
legal("The Mana Rig").
mana_value("The Mana Rig",3).
printed("The Mana Rig",supertype(legendary)).
printed("The Mana Rig",type(artifact)).
printed("The Mana Rig",ability(("The Mana Rig",1))).
ability(("The Mana Rig",1),triggered).
printed("The Mana Rig",ability(("The Mana Rig",2))).
ability(("The Mana Rig",2),activated).
tap_cost(("The Mana Rig",2)).

card("The Many Deeds of Belzenlok").
mana_value("The Many Deeds of Belzenlok",2).
cost_symbol("The Many Deeds of Belzenlok",1,b).
identity("The Many Deeds of Belzenlok",b).
printed("The Many Deeds of Belzenlok",type(enchantment)).
printed("The Many Deeds of Belzenlok",subtype(enchantment,"Saga")).
printed("The Many Deeds of Belzenlok",color(b)).
printed("The Many Deeds of Belzenlok",ability(("The Many Deeds of Belzenlok",1))).
ability(("The Many Deeds of Belzenlok",1),triggered).
targeted(("The Many Deeds of Belzenlok",1)).
printed("The Many Deeds of Belzenlok",ability(("The Many Deeds of Belzenlok",2))).
ability(("The Many Deeds of Belzenlok",2),triggered).
targeted(("The Many Deeds of Belzenlok",2)).
printed("The Many Deeds of Belzenlok",ability(("The Many Deeds of Belzenlok",3))).
ability(("The Many Deeds of Belzenlok",3),triggered).
targeted(("The Many Deeds of Belzenlok",3)).

card("The Marvelous Scientist").
printed_size("The Marvelous Scientist",2,2).
mana_value("The Marvelous Scientist",3).
cost_symbol("The Marvelous Scientist",1,u).
cost_symbol("The Marvelous Scientist",2,r).
identity("The Marvelous Scientist",u).
identity("The Marvelous Scientist",r).
printed("The Marvelous Scientist",supertype(legendary)).
printed("The Marvelous Scientist",type(creature)).
printed("The Marvelous Scientist",subtype(creature,"Human")).
printed("The Marvelous Scientist",subtype(creature,"Wizard")).
printed("The Marvelous Scientist",color(u)).
printed("The Marvelous Scientist",color(r)).
printed("The Marvelous Scientist",ability(("The Marvelous Scientist",1))).
ability(("The Marvelous Scientist",1),static).
ability(("The Marvelous Scientist",2),static).
lasting(("The Marvelous Scientist",2)).
unmodelled(("The Marvelous Scientist",2),size,filter(battlefield(everyone),anything)).

card("The Mary Janes").
legal("The Mary Janes").
printed_size("The Mary Janes",3,3).
mana_value("The Mary Janes",4).
cost_symbol("The Mary Janes",1,r).
identity("The Mary Janes",r).
printed("The Mary Janes",supertype(legendary)).
printed("The Mary Janes",type(creature)).
printed("The Mary Janes",subtype(creature,"Human")).
printed("The Mary Janes",subtype(creature,"Bard")).
printed("The Mary Janes",subtype(creature,"Performer")).
printed("The Mary Janes",color(r)).
printed("The Mary Janes",keyword("menace")).
printed("The Mary Janes",ability(("The Mary Janes",1))).
ability(("The Mary Janes",1),static).

card("The Masamune").
legal("The Masamune").
mana_value("The Masamune",3).
printed("The Masamune",supertype(legendary)).
printed("The Masamune",type(artifact)).
printed("The Masamune",subtype(artifact,"Equipment")).
printed("The Masamune",keyword("equip")).
printed("The Masamune",ability(("The Masamune",1))).
ability(("The Masamune",1),static).
continuous(("The Masamune",1),1,filter(attached,anything),exists(filter(only(attached,attacking),anything))).
change(("The Masamune",1),1,add(keyword("first strike"))).
printed("The Masamune",ability(("The Masamune",2))).
ability(("The Masamune",2),static).
ability(("The Masamune",4),static).
continuous(("The Masamune",2),1,filter(attached,anything),always).
change(("The Masamune",2),1,add(ability(("The Masamune",4)))).
printed("The Masamune",ability(("The Masamune",3))).
ability(("The Masamune",3),activated).
targeted(("The Masamune",3)).

card("The Massive Zatcatl").
printed_size("The Massive Zatcatl",6,6).
mana_value("The Massive Zatcatl",7).
cost_symbol("The Massive Zatcatl",1,g).
cost_symbol("The Massive Zatcatl",2,g).
identity("The Massive Zatcatl",g).
printed("The Massive Zatcatl",supertype(legendary)).
printed("The Massive Zatcatl",type(creature)).
printed("The Massive Zatcatl",subtype(creature,"Elf")).
printed("The Massive Zatcatl",subtype(creature,"Cat")).
printed("The Massive Zatcatl",subtype(creature,"Wizard")).
printed("The Massive Zatcatl",color(g)).
printed("The Massive Zatcatl",ability(("The Massive Zatcatl",1))).
ability(("The Massive Zatcatl",1),triggered).
printed("The Massive Zatcatl",ability(("The Massive Zatcatl",2))).
ability(("The Massive Zatcatl",2),activated).
adds(("The Massive Zatcatl",2),mana(g,3)).

card("The Master, Formed Anew").
legal("The Master, Formed Anew").
printed_size("The Master, Formed Anew",0,1).
mana_value("The Master, Formed Anew",2).
cost_symbol("The Master, Formed Anew",1,u).
cost_symbol("The Master, Formed Anew",2,b).
identity("The Master, Formed Anew",u).
identity("The Master, Formed Anew",b).
printed("The Master, Formed Anew",supertype(legendary)).
printed("The Master, Formed Anew",type(creature)).
printed("The Master, Formed Anew",subtype(creature,"Time Lord")).
printed("The Master, Formed Anew",subtype(creature,"Rogue")).
printed("The Master, Formed Anew",color(u)).
printed("The Master, Formed Anew",color(b)).
printed("The Master, Formed Anew",ability(("The Master, Formed Anew",1))).
ability(("The Master, Formed Anew",1),triggered).
printed("The Master, Formed Anew",ability(("The Master, Formed Anew",2))).
ability(("The Master, Formed Anew",2),static).

card("The Master, Gallifrey's End").
legal("The Master, Gallifrey's End").
printed_size("The Master, Gallifrey's End",4,3).
mana_value("The Master, Gallifrey's End",4).
cost_symbol("The Master, Gallifrey's End",1,b).
cost_symbol("The Master, Gallifrey's End",2,r).
identity("The Master, Gallifrey's End",b).
identity("The Master, Gallifrey's End",r).
printed("The Master, Gallifrey's End",supertype(legendary)).
printed("The Master, Gallifrey's End",type(creature)).
printed("The Master, Gallifrey's End",subtype(creature,"Time Lord")).
printed("The Master, Gallifrey's End",subtype(creature,"Rogue")).
printed("The Master, Gallifrey's End",color(b)).
printed("The Master, Gallifrey's End",color(r)).
printed("The Master, Gallifrey's End",ability(("The Master, Gallifrey's End",1))).
ability(("The Master, Gallifrey's End",1),triggered).

card("The Master, Mesmerist").
legal("The Master, Mesmerist").
printed_size("The Master, Mesmerist",3,3).
mana_value("The Master, Mesmerist",4).
cost_symbol("The Master, Mesmerist",1,u).
cost_symbol("The Master, Mesmerist",2,b).
identity("The Master, Mesmerist",u).
identity("The Master, Mesmerist",b).
printed("The Master, Mesmerist",supertype(legendary)).
printed("The Master, Mesmerist",type(creature)).
printed("The Master, Mesmerist",subtype(creature,"Time Lord")).
printed("The Master, Mesmerist",subtype(creature,"Rogue")).
printed("The Master, Mesmerist",color(u)).
printed("The Master, Mesmerist",color(b)).
printed("The Master, Mesmerist",ability(("The Master, Mesmerist",1))).
ability(("The Master, Mesmerist",1),activated).
tap_cost(("The Master, Mesmerist",1)).
targeted(("The Master, Mesmerist",1)).
lasting(("The Master, Mesmerist",1)).
continuous(("The Master, Mesmerist",1),1,filter(target,anything),always).
change(("The Master, Mesmerist",1),1,add(keyword("skulk"))).
printed("The Master, Mesmerist",ability(("The Master, Mesmerist",2))).
ability(("The Master, Mesmerist",2),triggered).

card("The Master, Multiplied").
legal("The Master, Multiplied").
printed_size("The Master, Multiplied",4,3).
mana_value("The Master, Multiplied",6).
cost_symbol("The Master, Multiplied",1,b).
cost_symbol("The Master, Multiplied",2,r).
identity("The Master, Multiplied",b).
identity("The Master, Multiplied",r).
printed("The Master, Multiplied",supertype(legendary)).
printed("The Master, Multiplied",type(creature)).
printed("The Master, Multiplied",subtype(creature,"Time Lord")).
printed("The Master, Multiplied",subtype(creature,"Rogue")).
printed("The Master, Multiplied",color(b)).
printed("The Master, Multiplied",color(r)).
printed("The Master, Multiplied",keyword("myriad")).
printed("The Master, Multiplied",ability(("The Master, Multiplied",1))).
ability(("The Master, Multiplied",1),static).
printed("The Master, Multiplied",ability(("The Master, Multiplied",2))).
ability(("The Master, Multiplied",2),static).

card("The Master of Cuisine").
printed_size("The Master of Cuisine",3,3).
mana_value("The Master of Cuisine",3).
cost_symbol("The Master of Cuisine",1,r).
cost_symbol("The Master of Cuisine",2,g).
cost_symbol("The Master of Cuisine",3,w).
identity("The Master of Cuisine",w).
identity("The Master of Cuisine",r).
identity("The Master of Cuisine",g).
printed("The Master of Cuisine",supertype(legendary)).
printed("The Master of Cuisine",type(creature)).
printed("The Master of Cuisine",subtype(creature,"Human")).
printed("The Master of Cuisine",subtype(creature,"Chef")).
printed("The Master of Cuisine",color(w)).
printed("The Master of Cuisine",color(r)).
printed("The Master of Cuisine",color(g)).
printed("The Master of Cuisine",ability(("The Master of Cuisine",1))).
ability(("The Master of Cuisine",1),triggered).
printed("The Master of Cuisine",ability(("The Master of Cuisine",2))).
ability(("The Master of Cuisine",2),triggered).
targeted(("The Master of Cuisine",2)).
lasting(("The Master of Cuisine",2)).
continuous(("The Master of Cuisine",2),1,filter(target,anything),always).
change(("The Master of Cuisine",2),1,add(keyword("haste"))).
change(("The Master of Cuisine",2),1,add(keyword("trample"))).

card("The Master of Keys").
legal("The Master of Keys").
printed_size("The Master of Keys",3,3).
mana_value("The Master of Keys",3).
cost_symbol("The Master of Keys",1,w).
cost_symbol("The Master of Keys",2,u).
cost_symbol("The Master of Keys",3,b).
identity("The Master of Keys",w).
identity("The Master of Keys",u).
identity("The Master of Keys",b).
printed("The Master of Keys",supertype(legendary)).
printed("The Master of Keys",type(enchantment)).
printed("The Master of Keys",type(creature)).
printed("The Master of Keys",subtype(creature,"Horror")).
printed("The Master of Keys",color(w)).
printed("The Master of Keys",color(u)).
printed("The Master of Keys",color(b)).
printed("The Master of Keys",keyword("flying")).
printed("The Master of Keys",ability(("The Master of Keys",1))).
ability(("The Master of Keys",1),triggered).
printed("The Master of Keys",ability(("The Master of Keys",2))).
ability(("The Master of Keys",2),static).
continuous(("The Master of Keys",2),1,filter(graveyard(you),type(enchantment)),always).
change(("The Master of Keys",2),1,add(keyword("escape"))).

card("The Master, Transcendent").
legal("The Master, Transcendent").
printed_size("The Master, Transcendent",2,4).
mana_value("The Master, Transcendent",4).
cost_symbol("The Master, Transcendent",1,b).
cost_symbol("The Master, Transcendent",2,g).
cost_symbol("The Master, Transcendent",3,u).
identity("The Master, Transcendent",u).
identity("The Master, Transcendent",b).
identity("The Master, Transcendent",g).
printed("The Master, Transcendent",supertype(legendary)).
printed("The Master, Transcendent",type(artifact)).
printed("The Master, Transcendent",type(creature)).
printed("The Master, Transcendent",subtype(creature,"Mutant")).
printed("The Master, Transcendent",color(u)).
printed("The Master, Transcendent",color(b)).
printed("The Master, Transcendent",color(g)).
printed("The Master, Transcendent",ability(("The Master, Transcendent",1))).
ability(("The Master, Transcendent",1),triggered).
targeted(("The Master, Transcendent",1)).
printed("The Master, Transcendent",ability(("The Master, Transcendent",2))).
ability(("The Master, Transcendent",2),activated).
tap_cost(("The Master, Transcendent",2)).
targeted(("The Master, Transcendent",2)).
lasting(("The Master, Transcendent",2)).
continuous(("The Master, Transcendent",2),1,filter(target,anything),always).
change(("The Master, Transcendent",2),1,clear(colors)).
change(("The Master, Transcendent",2),1,clear(subtypes(creature))).
change(("The Master, Transcendent",2),1,add(color(g))).
change(("The Master, Transcendent",2),1,add(subtype(creature,"Mutant"))).
change(("The Master, Transcendent",2),1,set_size(3,3)).

card("The Masters of Evil").
printed_size("The Masters of Evil",5,6).
mana_value("The Masters of Evil",6).
cost_symbol("The Masters of Evil",1,b).
identity("The Masters of Evil",b).
printed("The Masters of Evil",supertype(legendary)).
printed("The Masters of Evil",type(creature)).
printed("The Masters of Evil",subtype(creature,"Human")).
printed("The Masters of Evil",subtype(creature,"Villain")).
printed("The Masters of Evil",color(b)).
printed("The Masters of Evil",ability(("The Masters of Evil",1))).
ability(("The Masters of Evil",1),static).
continuous(("The Masters of Evil",1),1,filter(except(battlefield(you),self),subtype(creature,"Villain")),always).
change(("The Masters of Evil",1),1,boost(2,1)).
printed("The Masters of Evil",ability(("The Masters of Evil",2))).
ability(("The Masters of Evil",2),activated).

card("The Matrix of Time").
printed("The Matrix of Time",type(plane)).
printed("The Matrix of Time",subtype(plane,"Gallifrey")).
printed("The Matrix of Time",ability(("The Matrix of Time",1))).
ability(("The Matrix of Time",1),triggered).
printed("The Matrix of Time",ability(("The Matrix of Time",2))).
ability(("The Matrix of Time",2),static).
printed("The Matrix of Time",ability(("The Matrix of Time",3))).
ability(("The Matrix of Time",3),triggered).
printed("The Matrix of Time",ability(("The Matrix of Time",4))).
ability(("The Matrix of Time",4),triggered).

card("The Meathook Massacre").
legal("The Meathook Massacre").
mana_value("The Meathook Massacre",2).
cost_symbol("The Meathook Massacre",1,b).
cost_symbol("The Meathook Massacre",2,b).
identity("The Meathook Massacre",b).
printed("The Meathook Massacre",supertype(legendary)).
printed("The Meathook Massacre",type(enchantment)).
printed("The Meathook Massacre",color(b)).
printed("The Meathook Massacre",ability(("The Meathook Massacre",1))).
ability(("The Meathook Massacre",1),triggered).
lasting(("The Meathook Massacre",1)).
unmodelled(("The Meathook Massacre",1),size,filter(battlefield(everyone),type(creature))).
printed("The Meathook Massacre",ability(("The Meathook Massacre",2))).
ability(("The Meathook Massacre",2),triggered).
printed("The Meathook Massacre",ability(("The Meathook Massacre",3))).
ability(("The Meathook Massacre",3),triggered).

card("The Mechanist, Aerial Artisan").
printed_size("The Mechanist, Aerial Artisan",1,3).
mana_value("The Mechanist, Aerial Artisan",3).
cost_symbol("The Mechanist, Aerial Artisan",1,u).
identity("The Mechanist, Aerial Artisan",u).
printed("The Mechanist, Aerial Artisan",supertype(legendary)).
printed("The Mechanist, Aerial Artisan",type(creature)).
printed("The Mechanist, Aerial Artisan",subtype(creature,"Human")).
printed("The Mechanist, Aerial Artisan",subtype(creature,"Artificer")).
printed("The Mechanist, Aerial Artisan",subtype(creature,"Ally")).
printed("The Mechanist, Aerial Artisan",color(u)).
printed("The Mechanist, Aerial Artisan",ability(("The Mechanist, Aerial Artisan",1))).
ability(("The Mechanist, Aerial Artisan",1),triggered).
printed("The Mechanist, Aerial Artisan",ability(("The Mechanist, Aerial Artisan",2))).
ability(("The Mechanist, Aerial Artisan",2),activated).
tap_cost(("The Mechanist, Aerial Artisan",2)).
targeted(("The Mechanist, Aerial Artisan",2)).
lasting(("The Mechanist, Aerial Artisan",2)).
continuous(("The Mechanist, Aerial Artisan",2),1,filter(target,anything),always).
change(("The Mechanist, Aerial Artisan",2),1,clear(subtypes(creature))).
change(("The Mechanist, Aerial Artisan",2),1,add(subtype(creature,"Construct"))).
change(("The Mechanist, Aerial Artisan",2),1,add(type(artifact))).
change(("The Mechanist, Aerial Artisan",2),1,add(type(creature))).
change(("The Mechanist, Aerial Artisan",2),1,set_size(3,1)).
change(("The Mechanist, Aerial Artisan",2),1,add(keyword("flying"))).

card("The Meep").
printed_size("The Meep",0,4).
mana_value("The Meep",3).
cost_symbol("The Meep",1,b).
identity("The Meep",b).
printed("The Meep",supertype(legendary)).
printed("The Meep",type(creature)).
printed("The Meep",subtype(creature,"Alien")).
printed("The Meep",color(b)).
printed("The Meep",keyword("ward")).
printed("The Meep",ability(("The Meep",1))).
ability(("The Meep",1),triggered).
lasting(("The Meep",1)).
unmodelled(("The Meep",1),size,filter(battlefield(you),type(creature))).

card("The Mending of Dominaria").
legal("The Mending of Dominaria").
mana_value("The Mending of Dominaria",5).
cost_symbol("The Mending of Dominaria",1,g).
cost_symbol("The Mending of Dominaria",2,g).
identity("The Mending of Dominaria",g).
printed("The Mending of Dominaria",type(enchantment)).
printed("The Mending of Dominaria",subtype(enchantment,"Saga")).
printed("The Mending of Dominaria",color(g)).
printed("The Mending of Dominaria",ability(("The Mending of Dominaria",1))).
ability(("The Mending of Dominaria",1),triggered).
printed("The Mending of Dominaria",ability(("The Mending of Dominaria",2))).
ability(("The Mending of Dominaria",2),triggered).

card("The Mightstone and Weakstone").
legal("The Mightstone and Weakstone").
mana_value("The Mightstone and Weakstone",5).
printed("The Mightstone and Weakstone",supertype(legendary)).
printed("The Mightstone and Weakstone",type(artifact)).
printed("The Mightstone and Weakstone",subtype(artifact,"Powerstone")).
printed("The Mightstone and Weakstone",ability(("The Mightstone and Weakstone",1))).
ability(("The Mightstone and Weakstone",1),triggered).
lasting(("The Mightstone and Weakstone",1)).
continuous(("The Mightstone and Weakstone",1),1,filter(target,anything),always).
change(("The Mightstone and Weakstone",1),1,boost(-5,-5)).
printed("The Mightstone and Weakstone",ability(("The Mightstone and Weakstone",2))).
ability(("The Mightstone and Weakstone",2),activated).
tap_cost(("The Mightstone and Weakstone",2)).
adds(("The Mightstone and Weakstone",2),mana(c,2)).
spending(("The Mightstone and Weakstone",2),not_to(cast(non(type(artifact))))).

card("The Mighty Thor, Jane Foster").
printed_size("The Mighty Thor, Jane Foster",3,3).
mana_value("The Mighty Thor, Jane Foster",3).
cost_symbol("The Mighty Thor, Jane Foster",1,w).
cost_symbol("The Mighty Thor, Jane Foster",2,u).
identity("The Mighty Thor, Jane Foster",w).
identity("The Mighty Thor, Jane Foster",u).
printed("The Mighty Thor, Jane Foster",supertype(legendary)).
printed("The Mighty Thor, Jane Foster",type(creature)).
printed("The Mighty Thor, Jane Foster",subtype(creature,"Human")).
printed("The Mighty Thor, Jane Foster",subtype(creature,"God")).
printed("The Mighty Thor, Jane Foster",subtype(creature,"Hero")).
printed("The Mighty Thor, Jane Foster",color(w)).
printed("The Mighty Thor, Jane Foster",color(u)).
printed("The Mighty Thor, Jane Foster",keyword("flying")).
printed("The Mighty Thor, Jane Foster",ability(("The Mighty Thor, Jane Foster",1))).
ability(("The Mighty Thor, Jane Foster",1),triggered).
targeted(("The Mighty Thor, Jane Foster",1)).
printed("The Mighty Thor, Jane Foster",ability(("The Mighty Thor, Jane Foster",2))).
ability(("The Mighty Thor, Jane Foster",2),triggered).

card("The Mighty Will Fall").
printed("The Mighty Will Fall",type(scheme)).
printed("The Mighty Will Fall",ability(("The Mighty Will Fall",1))).
ability(("The Mighty Will Fall",1),triggered).

card("The Millennium Calendar").
legal("The Millennium Calendar").
mana_value("The Millennium Calendar",1).
printed("The Millennium Calendar",supertype(legendary)).
printed("The Millennium Calendar",type(artifact)).
printed("The Millennium Calendar",ability(("The Millennium Calendar",1))).
ability(("The Millennium Calendar",1),triggered).
printed("The Millennium Calendar",ability(("The Millennium Calendar",2))).
ability(("The Millennium Calendar",2),activated).
tap_cost(("The Millennium Calendar",2)).
printed("The Millennium Calendar",ability(("The Millennium Calendar",3))).
ability(("The Millennium Calendar",3),triggered).

card("The Milling Runner").
printed_size("The Milling Runner",1,2).
mana_value("The Milling Runner",3).
cost_symbol("The Milling Runner",1,u).
cost_symbol("The Milling Runner",1,b).
cost_symbol("The Milling Runner",2,u).
cost_symbol("The Milling Runner",2,b).
cost_symbol("The Milling Runner",3,u).
cost_symbol("The Milling Runner",3,b).
identity("The Milling Runner",u).
identity("The Milling Runner",b).
printed("The Milling Runner",supertype(legendary)).
printed("The Milling Runner",type(creature)).
printed("The Milling Runner",subtype(creature,"Cat")).
printed("The Milling Runner",subtype(creature,"Gamer")).
printed("The Milling Runner",color(u)).
printed("The Milling Runner",color(b)).
printed("The Milling Runner",keyword("islandwalk")).
printed("The Milling Runner",keyword("swampwalk")).
printed("The Milling Runner",ability(("The Milling Runner",1))).
ability(("The Milling Runner",1),triggered).
targeted(("The Milling Runner",1)).
printed("The Milling Runner",ability(("The Milling Runner",2))).
ability(("The Milling Runner",2),static).

card("The Mimeoplasm").
legal("The Mimeoplasm").
printed_size("The Mimeoplasm",0,0).
mana_value("The Mimeoplasm",5).
cost_symbol("The Mimeoplasm",1,b).
cost_symbol("The Mimeoplasm",2,g).
cost_symbol("The Mimeoplasm",3,u).
identity("The Mimeoplasm",u).
identity("The Mimeoplasm",b).
identity("The Mimeoplasm",g).
printed("The Mimeoplasm",supertype(legendary)).
printed("The Mimeoplasm",type(creature)).
printed("The Mimeoplasm",subtype(creature,"Ooze")).
printed("The Mimeoplasm",color(u)).
printed("The Mimeoplasm",color(b)).
printed("The Mimeoplasm",color(g)).
printed("The Mimeoplasm",ability(("The Mimeoplasm",1))).
ability(("The Mimeoplasm",1),static).

card("The Mind Stone").
mana_value("The Mind Stone",2).
cost_symbol("The Mind Stone",1,w).
identity("The Mind Stone",w).
printed("The Mind Stone",supertype(legendary)).
printed("The Mind Stone",type(artifact)).
printed("The Mind Stone",subtype(artifact,"Infinity")).
printed("The Mind Stone",subtype(artifact,"Stone")).
printed("The Mind Stone",color(w)).
printed("The Mind Stone",keyword("indestructible")).
printed("The Mind Stone",ability(("The Mind Stone",1))).
ability(("The Mind Stone",1),activated).
tap_cost(("The Mind Stone",1)).
adds(("The Mind Stone",1),mana(w,1)).
printed("The Mind Stone",ability(("The Mind Stone",2))).
ability(("The Mind Stone",2),activated).
tap_cost(("The Mind Stone",2)).
printed("The Mind Stone",ability(("The Mind Stone",3))).
ability(("The Mind Stone",3),static).
ability(("The Mind Stone",4),triggered).
targeted(("The Mind Stone",4)).
continuous(("The Mind Stone",3),1,filter(self,anything),exists(filter(only(self,mark("harnessed")),anything))).
change(("The Mind Stone",3),1,add(ability(("The Mind Stone",4)))).

card("The Mindskinner").
legal("The Mindskinner").
printed_size("The Mindskinner",10,1).
mana_value("The Mindskinner",3).
cost_symbol("The Mindskinner",1,u).
cost_symbol("The Mindskinner",2,u).
cost_symbol("The Mindskinner",3,u).
identity("The Mindskinner",u).
printed("The Mindskinner",supertype(legendary)).
printed("The Mindskinner",type(enchantment)).
printed("The Mindskinner",type(creature)).
printed("The Mindskinner",subtype(creature,"Nightmare")).
printed("The Mindskinner",color(u)).
printed("The Mindskinner",ability(("The Mindskinner",1))).
ability(("The Mindskinner",1),static).
printed("The Mindskinner",ability(("The Mindskinner",2))).
ability(("The Mindskinner",2),static).

card("The Miniaturizer").
printed_size("The Miniaturizer",5,5).
mana_value("The Miniaturizer",5).
cost_symbol("The Miniaturizer",1,w).
identity("The Miniaturizer",w).
printed("The Miniaturizer",supertype(legendary)).
printed("The Miniaturizer",type(creature)).
printed("The Miniaturizer",subtype(creature,"Human")).
printed("The Miniaturizer",subtype(creature,"Artificer")).
printed("The Miniaturizer",color(w)).
printed("The Miniaturizer",ability(("The Miniaturizer",1))).
ability(("The Miniaturizer",1),triggered).
targeted(("The Miniaturizer",1)).
printed("The Miniaturizer",ability(("The Miniaturizer",2))).
ability(("The Miniaturizer",2),activated).
lasting(("The Miniaturizer",2)).
unmodelled(("The Miniaturizer",2),subtypes(artifact),filter(battlefield(everyone),anything)).
unmodelled(("The Miniaturizer",2),types,filter(battlefield(everyone),anything)).
unmodelled(("The Miniaturizer",2),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("The Miniaturizer",2),size,filter(battlefield(everyone),anything)).

card("The Mirari Conjecture").
legal("The Mirari Conjecture").
mana_value("The Mirari Conjecture",5).
cost_symbol("The Mirari Conjecture",1,u).
identity("The Mirari Conjecture",u).
printed("The Mirari Conjecture",type(enchantment)).
printed("The Mirari Conjecture",subtype(enchantment,"Saga")).
printed("The Mirari Conjecture",color(u)).
printed("The Mirari Conjecture",ability(("The Mirari Conjecture",1))).
ability(("The Mirari Conjecture",1),triggered).
targeted(("The Mirari Conjecture",1)).
printed("The Mirari Conjecture",ability(("The Mirari Conjecture",2))).
ability(("The Mirari Conjecture",2),triggered).
targeted(("The Mirari Conjecture",2)).
printed("The Mirari Conjecture",ability(("The Mirari Conjecture",3))).
ability(("The Mirari Conjecture",3),triggered).

card("The Misty Stepper").
printed_size("The Misty Stepper",2,2).
mana_value("The Misty Stepper",5).
cost_symbol("The Misty Stepper",1,u).
identity("The Misty Stepper",u).
printed("The Misty Stepper",supertype(legendary)).
printed("The Misty Stepper",type(creature)).
printed("The Misty Stepper",subtype(creature,"Human")).
printed("The Misty Stepper",subtype(creature,"Wizard")).
printed("The Misty Stepper",color(u)).
printed("The Misty Stepper",ability(("The Misty Stepper",1))).
ability(("The Misty Stepper",1),static).
copy_exception("The Misty Stepper",keep_name).
ability(("The Misty Stepper",4),static).
copy_exception("The Misty Stepper",add(ability(("The Misty Stepper",4)))).
unmodelled(("The Misty Stepper",4),abilities,filter(self,anything)).
printed("The Misty Stepper",ability(("The Misty Stepper",2))).
ability(("The Misty Stepper",2),static).
printed("The Misty Stepper",ability(("The Misty Stepper",3))).
ability(("The Misty Stepper",3),static).

card("The Modern Age").
legal("The Modern Age").
mana_value("The Modern Age",2).
cost_symbol("The Modern Age",1,u).
identity("The Modern Age",u).
printed("The Modern Age",type(enchantment)).
printed("The Modern Age",subtype(enchantment,"Saga")).
printed("The Modern Age",color(u)).
printed("The Modern Age",ability(("The Modern Age",1))).
ability(("The Modern Age",1),triggered).
printed("The Modern Age",ability(("The Modern Age",2))).
ability(("The Modern Age",2),triggered).
face_of("The Modern Age","The Modern Age // Vector Glider",1).

card("The Moment").
legal("The Moment").
mana_value("The Moment",2).
printed("The Moment",supertype(legendary)).
printed("The Moment",type(artifact)).
printed("The Moment",ability(("The Moment",1))).
ability(("The Moment",1),triggered).
printed("The Moment",ability(("The Moment",2))).
ability(("The Moment",2),activated).
tap_cost(("The Moment",2)).
targeted(("The Moment",2)).
printed("The Moment",ability(("The Moment",3))).
ability(("The Moment",3),activated).
tap_cost(("The Moment",3)).

card("The Monumental Facade").
legal("The Monumental Facade").
printed("The Monumental Facade",type(land)).
printed("The Monumental Facade",subtype(land,"Sphere")).
printed("The Monumental Facade",ability(("The Monumental Facade",1))).
ability(("The Monumental Facade",1),static).
printed("The Monumental Facade",ability(("The Monumental Facade",2))).
ability(("The Monumental Facade",2),activated).
tap_cost(("The Monumental Facade",2)).
adds(("The Monumental Facade",2),mana(c,1)).
printed("The Monumental Facade",ability(("The Monumental Facade",3))).
ability(("The Monumental Facade",3),activated).
tap_cost(("The Monumental Facade",3)).
targeted(("The Monumental Facade",3)).

card("The Moonbase").
printed("The Moonbase",type(plane)).
printed("The Moonbase",subtype(plane,"Moon")).
printed("The Moonbase",ability(("The Moonbase",1))).
ability(("The Moonbase",1),static).
ability(("The Moonbase",3),activated).
lasting(("The Moonbase",3)).
on_source(("The Moonbase",3)).
continuous(("The Moonbase",3),1,filter(target,anything),always).
change(("The Moonbase",3),1,add(keyword("flying"))).
continuous(("The Moonbase",1),1,filter(battlefield(everyone),type(creature)),always).
change(("The Moonbase",1),1,add(ability(("The Moonbase",3)))).
printed("The Moonbase",ability(("The Moonbase",2))).
ability(("The Moonbase",2),triggered).
targeted(("The Moonbase",2)).
lasting(("The Moonbase",2)).
continuous(("The Moonbase",2),1,filter(target,anything),always).
change(("The Moonbase",2),1,clear(subtypes(creature))).
change(("The Moonbase",2),1,add(subtype(creature,"Cyberman"))).
change(("The Moonbase",2),1,add(type(artifact))).
change(("The Moonbase",2),1,add(type(creature))).
change(("The Moonbase",2),1,set_size(2,2)).

card("The Most Dangerous Gamer").
legal("The Most Dangerous Gamer").
printed_size("The Most Dangerous Gamer",2,2).
mana_value("The Most Dangerous Gamer",4).
cost_symbol("The Most Dangerous Gamer",1,b).
cost_symbol("The Most Dangerous Gamer",2,g).
identity("The Most Dangerous Gamer",b).
identity("The Most Dangerous Gamer",g).
printed("The Most Dangerous Gamer",supertype(legendary)).
printed("The Most Dangerous Gamer",type(creature)).
printed("The Most Dangerous Gamer",subtype(creature,"Human")).
printed("The Most Dangerous Gamer",subtype(creature,"Gamer")).
printed("The Most Dangerous Gamer",subtype(creature,"Guest")).
printed("The Most Dangerous Gamer",color(b)).
printed("The Most Dangerous Gamer",color(g)).
printed("The Most Dangerous Gamer",keyword("deathtouch")).
printed("The Most Dangerous Gamer",ability(("The Most Dangerous Gamer",1))).
ability(("The Most Dangerous Gamer",1),triggered).
printed("The Most Dangerous Gamer",ability(("The Most Dangerous Gamer",2))).
ability(("The Most Dangerous Gamer",2),triggered).
printed("The Most Dangerous Gamer",ability(("The Most Dangerous Gamer",3))).
ability(("The Most Dangerous Gamer",3),triggered).
targeted(("The Most Dangerous Gamer",3)).

card("The Motherlode, Excavator").
legal("The Motherlode, Excavator").
printed_size("The Motherlode, Excavator",5,5).
mana_value("The Motherlode, Excavator",5).
cost_symbol("The Motherlode, Excavator",1,r).
cost_symbol("The Motherlode, Excavator",2,r).
identity("The Motherlode, Excavator",r).
printed("The Motherlode, Excavator",supertype(legendary)).
printed("The Motherlode, Excavator",type(artifact)).
printed("The Motherlode, Excavator",type(creature)).
printed("The Motherlode, Excavator",subtype(creature,"Robot")).
printed("The Motherlode, Excavator",color(r)).
printed("The Motherlode, Excavator",ability(("The Motherlode, Excavator",1))).
ability(("The Motherlode, Excavator",1),triggered).
targeted(("The Motherlode, Excavator",1)).
printed("The Motherlode, Excavator",ability(("The Motherlode, Excavator",2))).
ability(("The Motherlode, Excavator",2),triggered).

card("The Mouth of Sauron").
legal("The Mouth of Sauron").
printed_size("The Mouth of Sauron",3,4).
mana_value("The Mouth of Sauron",5).
cost_symbol("The Mouth of Sauron",1,u).
cost_symbol("The Mouth of Sauron",2,b).
identity("The Mouth of Sauron",u).
identity("The Mouth of Sauron",b).
printed("The Mouth of Sauron",supertype(legendary)).
printed("The Mouth of Sauron",type(creature)).
printed("The Mouth of Sauron",subtype(creature,"Human")).
printed("The Mouth of Sauron",subtype(creature,"Advisor")).
printed("The Mouth of Sauron",color(u)).
printed("The Mouth of Sauron",color(b)).
printed("The Mouth of Sauron",ability(("The Mouth of Sauron",1))).
ability(("The Mouth of Sauron",1),triggered).
targeted(("The Mouth of Sauron",1)).
lasting(("The Mouth of Sauron",1)).
unmodelled(("The Mouth of Sauron",1),subtypes(creature),filter(battlefield(everyone),anything)).

card("The Mox Painter").
printed_size("The Mox Painter",1,4).
mana_value("The Mox Painter",3).
cost_symbol("The Mox Painter",1,g).
cost_symbol("The Mox Painter",2,u).
identity("The Mox Painter",w).
identity("The Mox Painter",u).
identity("The Mox Painter",b).
identity("The Mox Painter",r).
identity("The Mox Painter",g).
printed("The Mox Painter",supertype(legendary)).
printed("The Mox Painter",type(creature)).
printed("The Mox Painter",subtype(creature,"Human")).
printed("The Mox Painter",subtype(creature,"Artist")).
printed("The Mox Painter",color(u)).
printed("The Mox Painter",color(g)).
printed("The Mox Painter",ability(("The Mox Painter",1))).
ability(("The Mox Painter",1),activated).
tap_cost(("The Mox Painter",1)).
printed("The Mox Painter",ability(("The Mox Painter",2))).
ability(("The Mox Painter",2),activated).

card("The Multifaceted Phyrexian").
printed_size("The Multifaceted Phyrexian",2,4).
mana_value("The Multifaceted Phyrexian",4).
cost_symbol("The Multifaceted Phyrexian",1,b).
cost_symbol("The Multifaceted Phyrexian",2,b).
identity("The Multifaceted Phyrexian",b).
printed("The Multifaceted Phyrexian",supertype(legendary)).
printed("The Multifaceted Phyrexian",type(creature)).
printed("The Multifaceted Phyrexian",subtype(creature,"Phyrexian")).
printed("The Multifaceted Phyrexian",subtype(creature,"Ninja")).
printed("The Multifaceted Phyrexian",color(b)).
printed("The Multifaceted Phyrexian",keyword("protection from elk")).
printed("The Multifaceted Phyrexian",ability(("The Multifaceted Phyrexian",1))).
ability(("The Multifaceted Phyrexian",1),activated).
targeted(("The Multifaceted Phyrexian",1)).
lasting(("The Multifaceted Phyrexian",1)).
continuous(("The Multifaceted Phyrexian",1),1,filter(target,anything),always).
change(("The Multifaceted Phyrexian",1),1,clear(types)).
change(("The Multifaceted Phyrexian",1),1,clear(colors)).
change(("The Multifaceted Phyrexian",1),1,clear(subtypes(creature))).
change(("The Multifaceted Phyrexian",1),1,add(color(g))).
change(("The Multifaceted Phyrexian",1),1,add(subtype(creature,"Elk"))).
change(("The Multifaceted Phyrexian",1),1,add(type(creature))).
change(("The Multifaceted Phyrexian",1),1,set_size(3,3)).
printed("The Multifaceted Phyrexian",ability(("The Multifaceted Phyrexian",2))).
ability(("The Multifaceted Phyrexian",2),static).
unmodelled(("The Multifaceted Phyrexian",2),mana_of_others,filter(battlefield(everyone),anything)).

card("The Multiplayer Nitpickers").
printed_size("The Multiplayer Nitpickers",4,3).
mana_value("The Multiplayer Nitpickers",3).
cost_symbol("The Multiplayer Nitpickers",1,w).
cost_symbol("The Multiplayer Nitpickers",2,u).
cost_symbol("The Multiplayer Nitpickers",3,b).
identity("The Multiplayer Nitpickers",w).
identity("The Multiplayer Nitpickers",u).
identity("The Multiplayer Nitpickers",b).
printed("The Multiplayer Nitpickers",supertype(legendary)).
printed("The Multiplayer Nitpickers",type(creature)).
printed("The Multiplayer Nitpickers",subtype(creature,"Human")).
printed("The Multiplayer Nitpickers",subtype(creature,"Wizard")).
printed("The Multiplayer Nitpickers",color(w)).
printed("The Multiplayer Nitpickers",color(u)).
printed("The Multiplayer Nitpickers",color(b)).
printed("The Multiplayer Nitpickers",ability(("The Multiplayer Nitpickers",1))).
ability(("The Multiplayer Nitpickers",1),static).
unmodelled(("The Multiplayer Nitpickers",1),abilities,filter(battlefield(everyone),anything)).

card("The Mycosynth Gardens").
legal("The Mycosynth Gardens").
printed("The Mycosynth Gardens",type(land)).
printed("The Mycosynth Gardens",subtype(land,"Sphere")).
printed("The Mycosynth Gardens",ability(("The Mycosynth Gardens",1))).
ability(("The Mycosynth Gardens",1),activated).
tap_cost(("The Mycosynth Gardens",1)).
adds(("The Mycosynth Gardens",1),mana(c,1)).
printed("The Mycosynth Gardens",ability(("The Mycosynth Gardens",2))).
ability(("The Mycosynth Gardens",2),activated).
tap_cost(("The Mycosynth Gardens",2)).
adds(("The Mycosynth Gardens",2),mana(any_color,1)).
printed("The Mycosynth Gardens",ability(("The Mycosynth Gardens",3))).
ability(("The Mycosynth Gardens",3),activated).
tap_cost(("The Mycosynth Gardens",3)).
targeted(("The Mycosynth Gardens",3)).
lasting(("The Mycosynth Gardens",3)).
on_source(("The Mycosynth Gardens",3)).
unmodelled(("The Mycosynth Gardens",3),types,filter(target,anything)).
unmodelled(("The Mycosynth Gardens",3),colors,filter(target,anything)).
unmodelled(("The Mycosynth Gardens",3),abilities,filter(target,anything)).
unmodelled(("The Mycosynth Gardens",3),size,filter(target,anything)).
unmodelled(("The Mycosynth Gardens",3),name,filter(target,anything)).

card("The Mycotyrant").
legal("The Mycotyrant").
printed_size("The Mycotyrant",0,0).
mana_value("The Mycotyrant",3).
cost_symbol("The Mycotyrant",1,b).
cost_symbol("The Mycotyrant",2,g).
identity("The Mycotyrant",b).
identity("The Mycotyrant",g).
printed("The Mycotyrant",supertype(legendary)).
printed("The Mycotyrant",type(creature)).
printed("The Mycotyrant",subtype(creature,"Elder")).
printed("The Mycotyrant",subtype(creature,"Fungus")).
printed("The Mycotyrant",color(b)).
printed("The Mycotyrant",color(g)).
printed("The Mycotyrant",keyword("trample")).
printed("The Mycotyrant",ability(("The Mycotyrant",1))).
ability(("The Mycotyrant",1),static).
continuous(("The Mycotyrant",1),1,filter(self,anything),always).
change(("The Mycotyrant",1),1,define_size(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Fungus"),subtype(creature,"Saproling"))))),count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Fungus"),subtype(creature,"Saproling"))))))).
printed("The Mycotyrant",ability(("The Mycotyrant",2))).
ability(("The Mycotyrant",2),triggered).

card("The Myriad Pools").
legal("The Myriad Pools").
mana_value("The Myriad Pools",3).
identity("The Myriad Pools",u).
printed("The Myriad Pools",supertype(legendary)).
printed("The Myriad Pools",type(artifact)).
printed("The Myriad Pools",type(land)).
printed("The Myriad Pools",ability(("The Myriad Pools",1))).
ability(("The Myriad Pools",1),activated).
tap_cost(("The Myriad Pools",1)).
adds(("The Myriad Pools",1),mana(u,1)).
printed("The Myriad Pools",ability(("The Myriad Pools",2))).
ability(("The Myriad Pools",2),triggered).
targeted(("The Myriad Pools",2)).
lasting(("The Myriad Pools",2)).
unmodelled(("The Myriad Pools",2),types,filter(target,anything)).
unmodelled(("The Myriad Pools",2),colors,filter(target,anything)).
unmodelled(("The Myriad Pools",2),abilities,filter(target,anything)).
unmodelled(("The Myriad Pools",2),size,filter(target,anything)).
unmodelled(("The Myriad Pools",2),name,filter(target,anything)).
face_of("The Myriad Pools","The Everflowing Well // The Myriad Pools",2).

card("The Mysterious Sphere").
mana_value("The Mysterious Sphere",5).
printed("The Mysterious Sphere",supertype(legendary)).
printed("The Mysterious Sphere",type(artifact)).
printed("The Mysterious Sphere",ability(("The Mysterious Sphere",1))).
ability(("The Mysterious Sphere",1),activated).
tap_cost(("The Mysterious Sphere",1)).
printed("The Mysterious Sphere",ability(("The Mysterious Sphere",2))).
ability(("The Mysterious Sphere",2),triggered).
lasting(("The Mysterious Sphere",2)).
ability(("The Mysterious Sphere",3),static).
continuous(("The Mysterious Sphere",2),1,filter(target,anything),always).
change(("The Mysterious Sphere",2),1,add(keyword("haste"))).
change(("The Mysterious Sphere",2),1,add(ability(("The Mysterious Sphere",3)))).

card("The Mystery Raceway").
identity("The Mystery Raceway",w).
identity("The Mystery Raceway",u).
identity("The Mystery Raceway",b).
identity("The Mystery Raceway",r).
identity("The Mystery Raceway",g).
printed("The Mystery Raceway",type(land)).
printed("The Mystery Raceway",keyword("start your engines")).
printed("The Mystery Raceway",ability(("The Mystery Raceway",1))).
ability(("The Mystery Raceway",1),activated).
tap_cost(("The Mystery Raceway",1)).
adds(("The Mystery Raceway",1),mana(c,1)).
printed("The Mystery Raceway",ability(("The Mystery Raceway",2))).
ability(("The Mystery Raceway",2),static).
ability(("The Mystery Raceway",4),activated).
tap_cost(("The Mystery Raceway",4)).
continuous(("The Mystery Raceway",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("The Mystery Raceway",2),1,add(ability(("The Mystery Raceway",4)))).
printed("The Mystery Raceway",ability(("The Mystery Raceway",3))).
ability(("The Mystery Raceway",3),static).

card("The Mystical Archive").
printed("The Mystical Archive",type(land)).
printed("The Mystical Archive",ability(("The Mystical Archive",1))).
ability(("The Mystical Archive",1),static).
printed("The Mystical Archive",ability(("The Mystical Archive",2))).
ability(("The Mystical Archive",2),activated).
tap_cost(("The Mystical Archive",2)).
adds(("The Mystical Archive",2),mana(c,1)).
printed("The Mystical Archive",ability(("The Mystical Archive",3))).
ability(("The Mystical Archive",3),activated).
tap_cost(("The Mystical Archive",3)).
adds(("The Mystical Archive",3),combination(any_color,2)).
spending(("The Mystical Archive",3),only_to(other)).
printed("The Mystical Archive",ability(("The Mystical Archive",4))).
ability(("The Mystical Archive",4),activated).
tap_cost(("The Mystical Archive",4)).

card("The Necrobloom").
legal("The Necrobloom").
printed_size("The Necrobloom",2,7).
mana_value("The Necrobloom",4).
cost_symbol("The Necrobloom",1,w).
cost_symbol("The Necrobloom",2,b).
cost_symbol("The Necrobloom",3,g).
identity("The Necrobloom",w).
identity("The Necrobloom",b).
identity("The Necrobloom",g).
printed("The Necrobloom",supertype(legendary)).
printed("The Necrobloom",type(creature)).
printed("The Necrobloom",subtype(creature,"Plant")).
printed("The Necrobloom",color(w)).
printed("The Necrobloom",color(b)).
printed("The Necrobloom",color(g)).
printed("The Necrobloom",ability(("The Necrobloom",1))).
ability(("The Necrobloom",1),triggered).
printed("The Necrobloom",ability(("The Necrobloom",2))).
ability(("The Necrobloom",2),static).
continuous(("The Necrobloom",2),1,filter(graveyard(you),type(land)),always).
change(("The Necrobloom",2),1,add(keyword("dredge"))).

card("The Neutrinos").
printed_size("The Neutrinos",2,4).
mana_value("The Neutrinos",4).
cost_symbol("The Neutrinos",1,r).
cost_symbol("The Neutrinos",2,w).
identity("The Neutrinos",w).
identity("The Neutrinos",r).
printed("The Neutrinos",supertype(legendary)).
printed("The Neutrinos",type(creature)).
printed("The Neutrinos",subtype(creature,"Elf")).
printed("The Neutrinos",subtype(creature,"Rebel")).
printed("The Neutrinos",color(w)).
printed("The Neutrinos",color(r)).
printed("The Neutrinos",keyword("flying")).
printed("The Neutrinos",ability(("The Neutrinos",1))).
ability(("The Neutrinos",1),triggered).
lasting(("The Neutrinos",1)).
on_source(("The Neutrinos",1)).
continuous(("The Neutrinos",1),1,filter(target,anything),always).
change(("The Neutrinos",1),1,boost(1,0)).
printed("The Neutrinos",ability(("The Neutrinos",2))).
ability(("The Neutrinos",2),triggered).
targeted(("The Neutrinos",2)).

card("The Night of the Doctor").
legal("The Night of the Doctor").
mana_value("The Night of the Doctor",6).
cost_symbol("The Night of the Doctor",1,w).
cost_symbol("The Night of the Doctor",2,w).
identity("The Night of the Doctor",w).
printed("The Night of the Doctor",type(enchantment)).
printed("The Night of the Doctor",subtype(enchantment,"Saga")).
printed("The Night of the Doctor",color(w)).
printed("The Night of the Doctor",ability(("The Night of the Doctor",1))).
ability(("The Night of the Doctor",1),triggered).
printed("The Night of the Doctor",ability(("The Night of the Doctor",2))).
ability(("The Night of the Doctor",2),triggered).
targeted(("The Night of the Doctor",2)).

card("The Ninth Doctor").
legal("The Ninth Doctor").
printed_size("The Ninth Doctor",2,4).
mana_value("The Ninth Doctor",3).
cost_symbol("The Ninth Doctor",1,u).
cost_symbol("The Ninth Doctor",2,r).
identity("The Ninth Doctor",u).
identity("The Ninth Doctor",r).
printed("The Ninth Doctor",supertype(legendary)).
printed("The Ninth Doctor",type(creature)).
printed("The Ninth Doctor",subtype(creature,"Time Lord")).
printed("The Ninth Doctor",subtype(creature,"Doctor")).
printed("The Ninth Doctor",color(u)).
printed("The Ninth Doctor",color(r)).
printed("The Ninth Doctor",keyword("haste")).
printed("The Ninth Doctor",ability(("The Ninth Doctor",1))).
ability(("The Ninth Doctor",1),triggered).

card("The Nipton Lottery").
legal("The Nipton Lottery").
mana_value("The Nipton Lottery",4).
cost_symbol("The Nipton Lottery",1,b).
cost_symbol("The Nipton Lottery",2,r).
identity("The Nipton Lottery",b).
identity("The Nipton Lottery",r).
printed("The Nipton Lottery",type(sorcery)).
printed("The Nipton Lottery",color(b)).
printed("The Nipton Lottery",color(r)).
printed("The Nipton Lottery",ability(("The Nipton Lottery",1))).
ability(("The Nipton Lottery",1),spell).
lasting(("The Nipton Lottery",1)).
continuous(("The Nipton Lottery",1),1,filter(target,anything),always).
change(("The Nipton Lottery",1),1,take_control).
change(("The Nipton Lottery",1),1,add(keyword("haste"))).

card("The Octopus Official").
printed_size("The Octopus Official",8,8).
mana_value("The Octopus Official",8).
cost_symbol("The Octopus Official",1,g).
cost_symbol("The Octopus Official",2,u).
identity("The Octopus Official",u).
identity("The Octopus Official",g).
printed("The Octopus Official",supertype(legendary)).
printed("The Octopus Official",type(creature)).
printed("The Octopus Official",subtype(creature,"Octopus")).
printed("The Octopus Official",subtype(creature,"Insect")).
printed("The Octopus Official",color(u)).
printed("The Octopus Official",color(g)).
printed("The Octopus Official",keyword("hexproof")).
printed("The Octopus Official",ability(("The Octopus Official",1))).
ability(("The Octopus Official",1),triggered).
printed("The Octopus Official",ability(("The Octopus Official",2))).
ability(("The Octopus Official",2),triggered).

card("The Odd Acorn Gang").
legal("The Odd Acorn Gang").
printed_size("The Odd Acorn Gang",5,5).
mana_value("The Odd Acorn Gang",5).
cost_symbol("The Odd Acorn Gang",1,b).
cost_symbol("The Odd Acorn Gang",2,g).
identity("The Odd Acorn Gang",b).
identity("The Odd Acorn Gang",g).
printed("The Odd Acorn Gang",supertype(legendary)).
printed("The Odd Acorn Gang",type(creature)).
printed("The Odd Acorn Gang",subtype(creature,"Squirrel")).
printed("The Odd Acorn Gang",subtype(creature,"Warrior")).
printed("The Odd Acorn Gang",color(b)).
printed("The Odd Acorn Gang",color(g)).
printed("The Odd Acorn Gang",keyword("menace")).
printed("The Odd Acorn Gang",keyword("trample")).
printed("The Odd Acorn Gang",keyword("reach")).
printed("The Odd Acorn Gang",ability(("The Odd Acorn Gang",1))).
ability(("The Odd Acorn Gang",1),static).
ability(("The Odd Acorn Gang",3),activated).
tap_cost(("The Odd Acorn Gang",3)).
targeted(("The Odd Acorn Gang",3)).
lasting(("The Odd Acorn Gang",3)).
continuous(("The Odd Acorn Gang",3),1,filter(target,anything),always).
change(("The Odd Acorn Gang",3),1,boost(2,2)).
change(("The Odd Acorn Gang",3),1,add(keyword("trample"))).
continuous(("The Odd Acorn Gang",1),1,filter(battlefield(you),subtype(creature,"Squirrel")),always).
change(("The Odd Acorn Gang",1),1,add(ability(("The Odd Acorn Gang",3)))).
printed("The Odd Acorn Gang",ability(("The Odd Acorn Gang",2))).
ability(("The Odd Acorn Gang",2),triggered).

card("The Omenkeel").
legal("The Omenkeel").
printed_size("The Omenkeel",3,3).
mana_value("The Omenkeel",2).
cost_symbol("The Omenkeel",1,u).
identity("The Omenkeel",u).
printed("The Omenkeel",supertype(legendary)).
printed("The Omenkeel",type(artifact)).
printed("The Omenkeel",subtype(artifact,"Vehicle")).
printed("The Omenkeel",color(u)).
printed("The Omenkeel",keyword("crew")).
printed("The Omenkeel",ability(("The Omenkeel",1))).
ability(("The Omenkeel",1),triggered).
printed("The Omenkeel",ability(("The Omenkeel",2))).
ability(("The Omenkeel",2),activated).
lasting(("The Omenkeel",2)).
on_source(("The Omenkeel",2)).
continuous(("The Omenkeel",2),1,filter(target,anything),always).
change(("The Omenkeel",2),1,add(type(artifact))).
change(("The Omenkeel",2),1,add(type(creature))).
face_of("The Omenkeel","Cosima, God of the Voyage // The Omenkeel",2).

card("The One Ring").
legal("The One Ring").
mana_value("The One Ring",4).
printed("The One Ring",supertype(legendary)).
printed("The One Ring",type(artifact)).
printed("The One Ring",keyword("indestructible")).
printed("The One Ring",ability(("The One Ring",1))).
ability(("The One Ring",1),triggered).
lasting(("The One Ring",1)).
unmodelled(("The One Ring",1),keywords,filter(target,anything)).
printed("The One Ring",ability(("The One Ring",2))).
ability(("The One Ring",2),triggered).
printed("The One Ring",ability(("The One Ring",3))).
ability(("The One Ring",3),activated).
tap_cost(("The One Ring",3)).

card("The Ooze").
mana_value("The Ooze",2).
printed("The Ooze",supertype(legendary)).
printed("The Ooze",type(artifact)).
printed("The Ooze",ability(("The Ooze",1))).
ability(("The Ooze",1),triggered).
printed("The Ooze",ability(("The Ooze",2))).
ability(("The Ooze",2),activated).
tap_cost(("The Ooze",2)).
targeted(("The Ooze",2)).

card("The Ozolith").
legal("The Ozolith").
mana_value("The Ozolith",1).
printed("The Ozolith",supertype(legendary)).
printed("The Ozolith",type(artifact)).
printed("The Ozolith",ability(("The Ozolith",1))).
ability(("The Ozolith",1),triggered).
printed("The Ozolith",ability(("The Ozolith",2))).
ability(("The Ozolith",2),triggered).
targeted(("The Ozolith",2)).

card("The Pandorica").
legal("The Pandorica").
mana_value("The Pandorica",3).
cost_symbol("The Pandorica",1,w).
identity("The Pandorica",w).
printed("The Pandorica",supertype(legendary)).
printed("The Pandorica",type(artifact)).
printed("The Pandorica",color(w)).
printed("The Pandorica",ability(("The Pandorica",1))).
ability(("The Pandorica",1),static).
printed("The Pandorica",ability(("The Pandorica",2))).
ability(("The Pandorica",2),activated).
tap_cost(("The Pandorica",2)).
targeted(("The Pandorica",2)).

card("The Paradise Bird").
printed_size("The Paradise Bird",1,1).
mana_value("The Paradise Bird",3).
cost_symbol("The Paradise Bird",1,g).
identity("The Paradise Bird",g).
printed("The Paradise Bird",supertype(legendary)).
printed("The Paradise Bird",type(creature)).
printed("The Paradise Bird",subtype(creature,"Bird")).
printed("The Paradise Bird",color(g)).
printed("The Paradise Bird",keyword("flying")).
printed("The Paradise Bird",ability(("The Paradise Bird",1))).
ability(("The Paradise Bird",1),static).
continuous(("The Paradise Bird",1),1,filter(except(battlefield(you),self),subtype(creature,"Bird")),always).
change(("The Paradise Bird",1),1,boost(1,1)).
printed("The Paradise Bird",ability(("The Paradise Bird",2))).
ability(("The Paradise Bird",2),activated).
tap_cost(("The Paradise Bird",2)).
printed("The Paradise Bird",ability(("The Paradise Bird",3))).
ability(("The Paradise Bird",3),static).

card("The Parting of the Ways").
legal("The Parting of the Ways").
mana_value("The Parting of the Ways",6).
cost_symbol("The Parting of the Ways",1,r).
cost_symbol("The Parting of the Ways",2,r).
identity("The Parting of the Ways",r).
printed("The Parting of the Ways",type(enchantment)).
printed("The Parting of the Ways",subtype(enchantment,"Saga")).
printed("The Parting of the Ways",color(r)).
printed("The Parting of the Ways",ability(("The Parting of the Ways",1))).
ability(("The Parting of the Ways",1),triggered).
lasting(("The Parting of the Ways",1)).
continuous(("The Parting of the Ways",1),1,filter(target,anything),always).
change(("The Parting of the Ways",1),1,add(keyword("suspend"))).
printed("The Parting of the Ways",ability(("The Parting of the Ways",2))).
ability(("The Parting of the Ways",2),triggered).
printed("The Parting of the Ways",ability(("The Parting of the Ways",3))).
ability(("The Parting of the Ways",3),triggered).
targeted(("The Parting of the Ways",3)).

card("The Peregrine Dynamo").
legal("The Peregrine Dynamo").
printed_size("The Peregrine Dynamo",1,5).
mana_value("The Peregrine Dynamo",3).
printed("The Peregrine Dynamo",supertype(legendary)).
printed("The Peregrine Dynamo",type(artifact)).
printed("The Peregrine Dynamo",type(creature)).
printed("The Peregrine Dynamo",subtype(creature,"Construct")).
printed("The Peregrine Dynamo",keyword("haste")).
printed("The Peregrine Dynamo",ability(("The Peregrine Dynamo",1))).
ability(("The Peregrine Dynamo",1),activated).
tap_cost(("The Peregrine Dynamo",1)).
targeted(("The Peregrine Dynamo",1)).

card("The Phasing of Zhalfir").
legal("The Phasing of Zhalfir").
mana_value("The Phasing of Zhalfir",4).
cost_symbol("The Phasing of Zhalfir",1,u).
cost_symbol("The Phasing of Zhalfir",2,u).
identity("The Phasing of Zhalfir",u).
printed("The Phasing of Zhalfir",type(enchantment)).
printed("The Phasing of Zhalfir",subtype(enchantment,"Saga")).
printed("The Phasing of Zhalfir",color(u)).
printed("The Phasing of Zhalfir",keyword("read ahead")).
printed("The Phasing of Zhalfir",ability(("The Phasing of Zhalfir",1))).
ability(("The Phasing of Zhalfir",1),triggered).
targeted(("The Phasing of Zhalfir",1)).
printed("The Phasing of Zhalfir",ability(("The Phasing of Zhalfir",2))).
ability(("The Phasing of Zhalfir",2),triggered).

card("The Philosopher").
printed("The Philosopher",ability(("The Philosopher",1))).
ability(("The Philosopher",1),activated).
tap_cost(("The Philosopher",1)).
targeted(("The Philosopher",1)).

card("The Pieces Are Coming Together").
printed("The Pieces Are Coming Together",type(scheme)).
printed("The Pieces Are Coming Together",ability(("The Pieces Are Coming Together",1))).
ability(("The Pieces Are Coming Together",1),triggered).

card("The Pit").
printed("The Pit",type(plane)).
printed("The Pit",subtype(plane,"The")).
printed("The Pit",subtype(plane,"Abyss")).
printed("The Pit",ability(("The Pit",1))).
ability(("The Pit",1),triggered).
printed("The Pit",ability(("The Pit",2))).
ability(("The Pit",2),triggered).

card("The Playful Winners").
printed_size("The Playful Winners",2,2).
mana_value("The Playful Winners",4).
cost_symbol("The Playful Winners",1,u).
identity("The Playful Winners",u).
printed("The Playful Winners",supertype(legendary)).
printed("The Playful Winners",type(creature)).
printed("The Playful Winners",subtype(creature,"Human")).
printed("The Playful Winners",subtype(creature,"Gamer")).
printed("The Playful Winners",color(u)).
printed("The Playful Winners",ability(("The Playful Winners",1))).
ability(("The Playful Winners",1),static).
ability(("The Playful Winners",4),static).
copy_exception("The Playful Winners",add(ability(("The Playful Winners",4)))).
unmodelled(("The Playful Winners",4),abilities,filter(self,anything)).
printed("The Playful Winners",ability(("The Playful Winners",2))).
ability(("The Playful Winners",2),static).
printed("The Playful Winners",ability(("The Playful Winners",3))).
ability(("The Playful Winners",3),static).
unmodelled(("The Playful Winners",3),size,filter(self,anything)).

card("The Pleasant Taxer").
printed_size("The Pleasant Taxer",2,2).
mana_value("The Pleasant Taxer",2).
cost_symbol("The Pleasant Taxer",1,w).
identity("The Pleasant Taxer",w).
printed("The Pleasant Taxer",supertype(legendary)).
printed("The Pleasant Taxer",type(creature)).
printed("The Pleasant Taxer",subtype(creature,"Human")).
printed("The Pleasant Taxer",subtype(creature,"Wizard")).
printed("The Pleasant Taxer",color(w)).
printed("The Pleasant Taxer",ability(("The Pleasant Taxer",1))).
ability(("The Pleasant Taxer",1),static).
unmodelled(("The Pleasant Taxer",1),mana_of_others,filter(battlefield(everyone),anything)).
printed("The Pleasant Taxer",ability(("The Pleasant Taxer",2))).
ability(("The Pleasant Taxer",2),static).

card("The Policy Maker").
printed_size("The Policy Maker",3,3).
mana_value("The Policy Maker",3).
cost_symbol("The Policy Maker",1,w).
cost_symbol("The Policy Maker",2,b).
identity("The Policy Maker",w).
identity("The Policy Maker",b).
printed("The Policy Maker",supertype(legendary)).
printed("The Policy Maker",type(creature)).
printed("The Policy Maker",subtype(creature,"Human")).
printed("The Policy Maker",subtype(creature,"Judge")).
printed("The Policy Maker",color(w)).
printed("The Policy Maker",color(b)).
printed("The Policy Maker",ability(("The Policy Maker",1))).
ability(("The Policy Maker",1),triggered).

card("The Powerful Dragon").
printed_size("The Powerful Dragon",3,5).
mana_value("The Powerful Dragon",5).
cost_symbol("The Powerful Dragon",1,r).
cost_symbol("The Powerful Dragon",2,r).
identity("The Powerful Dragon",r).
printed("The Powerful Dragon",supertype(legendary)).
printed("The Powerful Dragon",type(creature)).
printed("The Powerful Dragon",subtype(creature,"Dragon")).
printed("The Powerful Dragon",color(r)).
printed("The Powerful Dragon",keyword("flying")).
printed("The Powerful Dragon",keyword("mentor")).
printed("The Powerful Dragon",ability(("The Powerful Dragon",1))).
ability(("The Powerful Dragon",1),triggered).

card("The Pride of Hull Clade").
legal("The Pride of Hull Clade").
printed_size("The Pride of Hull Clade",2,15).
mana_value("The Pride of Hull Clade",11).
cost_symbol("The Pride of Hull Clade",1,g).
identity("The Pride of Hull Clade",u).
identity("The Pride of Hull Clade",g).
printed("The Pride of Hull Clade",supertype(legendary)).
printed("The Pride of Hull Clade",type(creature)).
printed("The Pride of Hull Clade",subtype(creature,"Crocodile")).
printed("The Pride of Hull Clade",subtype(creature,"Elk")).
printed("The Pride of Hull Clade",subtype(creature,"Turtle")).
printed("The Pride of Hull Clade",color(g)).
printed("The Pride of Hull Clade",keyword("defender")).
printed("The Pride of Hull Clade",ability(("The Pride of Hull Clade",1))).
ability(("The Pride of Hull Clade",1),static).
printed("The Pride of Hull Clade",ability(("The Pride of Hull Clade",2))).
ability(("The Pride of Hull Clade",2),activated).
targeted(("The Pride of Hull Clade",2)).
lasting(("The Pride of Hull Clade",2)).
ability(("The Pride of Hull Clade",3),triggered).
continuous(("The Pride of Hull Clade",2),1,filter(target,anything),always).
change(("The Pride of Hull Clade",2),1,boost(1,0)).
change(("The Pride of Hull Clade",2),1,add(ability(("The Pride of Hull Clade",3)))).

card("The Prima Vista").
legal("The Prima Vista").
printed_size("The Prima Vista",5,3).
mana_value("The Prima Vista",5).
cost_symbol("The Prima Vista",1,u).
identity("The Prima Vista",u).
printed("The Prima Vista",supertype(legendary)).
printed("The Prima Vista",type(artifact)).
printed("The Prima Vista",subtype(artifact,"Vehicle")).
printed("The Prima Vista",color(u)).
printed("The Prima Vista",keyword("flying")).
printed("The Prima Vista",keyword("crew")).
printed("The Prima Vista",ability(("The Prima Vista",1))).
ability(("The Prima Vista",1),triggered).
lasting(("The Prima Vista",1)).
on_source(("The Prima Vista",1)).
continuous(("The Prima Vista",1),1,filter(target,anything),always).
change(("The Prima Vista",1),1,add(type(artifact))).
change(("The Prima Vista",1),1,add(type(creature))).
printed("The Prima Vista",ability(("The Prima Vista",2))).
ability(("The Prima Vista",2),activated).
lasting(("The Prima Vista",2)).
on_source(("The Prima Vista",2)).
continuous(("The Prima Vista",2),1,filter(target,anything),always).
change(("The Prima Vista",2),1,add(type(artifact))).
change(("The Prima Vista",2),1,add(type(creature))).

card("The Princess Takes Flight").
legal("The Princess Takes Flight").
mana_value("The Princess Takes Flight",3).
cost_symbol("The Princess Takes Flight",1,w).
identity("The Princess Takes Flight",w).
printed("The Princess Takes Flight",type(enchantment)).
printed("The Princess Takes Flight",subtype(enchantment,"Saga")).
printed("The Princess Takes Flight",color(w)).
printed("The Princess Takes Flight",ability(("The Princess Takes Flight",1))).
ability(("The Princess Takes Flight",1),triggered).
targeted(("The Princess Takes Flight",1)).
printed("The Princess Takes Flight",ability(("The Princess Takes Flight",2))).
ability(("The Princess Takes Flight",2),triggered).
targeted(("The Princess Takes Flight",2)).
lasting(("The Princess Takes Flight",2)).
continuous(("The Princess Takes Flight",2),1,filter(target,anything),always).
change(("The Princess Takes Flight",2),1,boost(2,2)).
change(("The Princess Takes Flight",2),1,add(keyword("flying"))).
printed("The Princess Takes Flight",ability(("The Princess Takes Flight",3))).
ability(("The Princess Takes Flight",3),triggered).

card("The Prismatic Bridge").
legal("The Prismatic Bridge").
mana_value("The Prismatic Bridge",5).
cost_symbol("The Prismatic Bridge",1,w).
cost_symbol("The Prismatic Bridge",2,u).
cost_symbol("The Prismatic Bridge",3,b).
cost_symbol("The Prismatic Bridge",4,r).
cost_symbol("The Prismatic Bridge",5,g).
identity("The Prismatic Bridge",w).
identity("The Prismatic Bridge",u).
identity("The Prismatic Bridge",b).
identity("The Prismatic Bridge",r).
identity("The Prismatic Bridge",g).
printed("The Prismatic Bridge",supertype(legendary)).
printed("The Prismatic Bridge",type(enchantment)).
printed("The Prismatic Bridge",color(w)).
printed("The Prismatic Bridge",color(u)).
printed("The Prismatic Bridge",color(b)).
printed("The Prismatic Bridge",color(r)).
printed("The Prismatic Bridge",color(g)).
printed("The Prismatic Bridge",ability(("The Prismatic Bridge",1))).
ability(("The Prismatic Bridge",1),triggered).
face_of("The Prismatic Bridge","Esika, God of the Tree // The Prismatic Bridge",2).

card("The Prismatic Piper").
legal("The Prismatic Piper").
printed_size("The Prismatic Piper",3,3).
mana_value("The Prismatic Piper",5).
printed("The Prismatic Piper",supertype(legendary)).
printed("The Prismatic Piper",type(creature)).
printed("The Prismatic Piper",subtype(creature,"Shapeshifter")).
printed("The Prismatic Piper",keyword("partner")).
choice("The Prismatic Piper",color,colors).
printed("The Prismatic Piper",ability(("The Prismatic Piper",1))).
ability(("The Prismatic Piper",1),static).
continuous(("The Prismatic Piper",1),1,filter(self,anything),always).
change(("The Prismatic Piper",1),1,clear(colors)).
change(("The Prismatic Piper",1),1,add_chosen(color,colors)).

card("The Pro Tour").
printed("The Pro Tour",type(plane)).
printed("The Pro Tour",subtype(plane,"MagicCon")).
printed("The Pro Tour",ability(("The Pro Tour",1))).
ability(("The Pro Tour",1),static).
printed("The Pro Tour",ability(("The Pro Tour",2))).
ability(("The Pro Tour",2),static).

card("The Protector").
printed("The Protector",ability(("The Protector",1))).
ability(("The Protector",1),activated).
tap_cost(("The Protector",1)).
targeted(("The Protector",1)).

card("The Provider").
printed("The Provider",ability(("The Provider",1))).
ability(("The Provider",1),activated).
targeted(("The Provider",1)).

card("The Prydwen, Steel Flagship").
legal("The Prydwen, Steel Flagship").
printed_size("The Prydwen, Steel Flagship",6,6).
mana_value("The Prydwen, Steel Flagship",6).
cost_symbol("The Prydwen, Steel Flagship",1,w).
cost_symbol("The Prydwen, Steel Flagship",2,w).
identity("The Prydwen, Steel Flagship",w).
printed("The Prydwen, Steel Flagship",supertype(legendary)).
printed("The Prydwen, Steel Flagship",type(artifact)).
printed("The Prydwen, Steel Flagship",subtype(artifact,"Vehicle")).
printed("The Prydwen, Steel Flagship",color(w)).
printed("The Prydwen, Steel Flagship",keyword("flying")).
printed("The Prydwen, Steel Flagship",keyword("crew")).
printed("The Prydwen, Steel Flagship",ability(("The Prydwen, Steel Flagship",1))).
ability(("The Prydwen, Steel Flagship",1),triggered).
printed("The Prydwen, Steel Flagship",ability(("The Prydwen, Steel Flagship",2))).
ability(("The Prydwen, Steel Flagship",2),activated).
lasting(("The Prydwen, Steel Flagship",2)).
on_source(("The Prydwen, Steel Flagship",2)).
continuous(("The Prydwen, Steel Flagship",2),1,filter(target,anything),always).
change(("The Prydwen, Steel Flagship",2),1,add(type(artifact))).
change(("The Prydwen, Steel Flagship",2),1,add(type(creature))).

card("The Pyramid of Mars").
printed("The Pyramid of Mars",type(plane)).
printed("The Pyramid of Mars",subtype(plane,"Mars")).
printed("The Pyramid of Mars",ability(("The Pyramid of Mars",1))).
ability(("The Pyramid of Mars",1),triggered).
printed("The Pyramid of Mars",ability(("The Pyramid of Mars",2))).
ability(("The Pyramid of Mars",2),triggered).
targeted(("The Pyramid of Mars",2)).

card("The Rack").
legal("The Rack").
mana_value("The Rack",1).
printed("The Rack",type(artifact)).
choice("The Rack",player,opponents).
printed("The Rack",ability(("The Rack",1))).
ability(("The Rack",1),static).
printed("The Rack",ability(("The Rack",2))).
ability(("The Rack",2),triggered).

card("The Rani").
legal("The Rani").
printed_size("The Rani",3,4).
mana_value("The Rani",4).
cost_symbol("The Rani",1,u).
cost_symbol("The Rani",2,b).
cost_symbol("The Rani",3,r).
identity("The Rani",u).
identity("The Rani",b).
identity("The Rani",r).
printed("The Rani",supertype(legendary)).
printed("The Rani",type(creature)).
printed("The Rani",subtype(creature,"Time Lord")).
printed("The Rani",subtype(creature,"Scientist")).
printed("The Rani",color(u)).
printed("The Rani",color(b)).
printed("The Rani",color(r)).
printed("The Rani",ability(("The Rani",1))).
ability(("The Rani",1),triggered).
targeted(("The Rani",1)).
lasting(("The Rani",1)).
unmodelled(("The Rani",1),nonmana_abilities,filter(target,anything)).
unmodelled(("The Rani",1),keyword("enchant"),filter(target,anything)).
unmodelled(("The Rani",1),size,filter(battlefield(everyone),anything)).
printed("The Rani",ability(("The Rani",2))).
ability(("The Rani",2),triggered).

card("The Raven Man").
legal("The Raven Man").
printed_size("The Raven Man",2,1).
mana_value("The Raven Man",2).
cost_symbol("The Raven Man",1,b).
identity("The Raven Man",b).
printed("The Raven Man",supertype(legendary)).
printed("The Raven Man",type(creature)).
printed("The Raven Man",subtype(creature,"Human")).
printed("The Raven Man",subtype(creature,"Wizard")).
printed("The Raven Man",color(b)).
printed("The Raven Man",ability(("The Raven Man",1))).
ability(("The Raven Man",1),triggered).
printed("The Raven Man",ability(("The Raven Man",2))).
ability(("The Raven Man",2),activated).
tap_cost(("The Raven Man",2)).

card("The Raven's Warning").
legal("The Raven's Warning").
mana_value("The Raven's Warning",3).
cost_symbol("The Raven's Warning",1,w).
cost_symbol("The Raven's Warning",2,u).
identity("The Raven's Warning",w).
identity("The Raven's Warning",u).
printed("The Raven's Warning",type(enchantment)).
printed("The Raven's Warning",subtype(enchantment,"Saga")).
printed("The Raven's Warning",color(w)).
printed("The Raven's Warning",color(u)).
printed("The Raven's Warning",ability(("The Raven's Warning",1))).
ability(("The Raven's Warning",1),triggered).
printed("The Raven's Warning",ability(("The Raven's Warning",2))).
ability(("The Raven's Warning",2),triggered).
printed("The Raven's Warning",ability(("The Raven's Warning",3))).
ability(("The Raven's Warning",3),triggered).

card("The Reality Chip").
legal("The Reality Chip").
printed_size("The Reality Chip",0,4).
mana_value("The Reality Chip",2).
cost_symbol("The Reality Chip",1,u).
identity("The Reality Chip",u).
printed("The Reality Chip",supertype(legendary)).
printed("The Reality Chip",type(artifact)).
printed("The Reality Chip",type(creature)).
printed("The Reality Chip",subtype(artifact,"Equipment")).
printed("The Reality Chip",subtype(creature,"Jellyfish")).
printed("The Reality Chip",color(u)).
printed("The Reality Chip",keyword("reconfigure")).
printed("The Reality Chip",ability(("The Reality Chip",1))).
ability(("The Reality Chip",1),static).
printed("The Reality Chip",ability(("The Reality Chip",2))).
ability(("The Reality Chip",2),static).
printed("The Reality Chip",ability(("The Reality Chip",3))).
ability(("The Reality Chip",3),activated).
targeted(("The Reality Chip",3)).
printed("The Reality Chip",ability(("The Reality Chip",4))).
ability(("The Reality Chip",4),activated).
printed("The Reality Chip",ability(("The Reality Chip",5))).
ability(("The Reality Chip",5),static).
continuous(("The Reality Chip",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("The Reality Chip",5),1,remove(type(creature))).

card("The Reaper, King No More").
printed_size("The Reaper, King No More",3,3).
mana_value("The Reaper, King No More",6).
cost_symbol("The Reaper, King No More",1,b).
cost_symbol("The Reaper, King No More",1,generic(2)).
cost_symbol("The Reaper, King No More",2,r).
cost_symbol("The Reaper, King No More",2,generic(2)).
cost_symbol("The Reaper, King No More",3,g).
cost_symbol("The Reaper, King No More",3,generic(2)).
identity("The Reaper, King No More",b).
identity("The Reaper, King No More",r).
identity("The Reaper, King No More",g).
printed("The Reaper, King No More",supertype(legendary)).
printed("The Reaper, King No More",type(artifact)).
printed("The Reaper, King No More",type(creature)).
printed("The Reaper, King No More",subtype(creature,"Scarecrow")).
printed("The Reaper, King No More",color(b)).
printed("The Reaper, King No More",color(r)).
printed("The Reaper, King No More",color(g)).
printed("The Reaper, King No More",ability(("The Reaper, King No More",1))).
ability(("The Reaper, King No More",1),triggered).
targeted(("The Reaper, King No More",1)).
printed("The Reaper, King No More",ability(("The Reaper, King No More",2))).
ability(("The Reaper, King No More",2),triggered).

card("The Reaver Cleaver").
legal("The Reaver Cleaver").
mana_value("The Reaver Cleaver",3).
cost_symbol("The Reaver Cleaver",1,r).
identity("The Reaver Cleaver",r).
printed("The Reaver Cleaver",supertype(legendary)).
printed("The Reaver Cleaver",type(artifact)).
printed("The Reaver Cleaver",subtype(artifact,"Equipment")).
printed("The Reaver Cleaver",color(r)).
printed("The Reaver Cleaver",keyword("equip")).
printed("The Reaver Cleaver",ability(("The Reaver Cleaver",1))).
ability(("The Reaver Cleaver",1),static).
ability(("The Reaver Cleaver",3),triggered).
continuous(("The Reaver Cleaver",1),1,filter(attached,anything),always).
change(("The Reaver Cleaver",1),1,boost(1,1)).
change(("The Reaver Cleaver",1),1,add(keyword("trample"))).
change(("The Reaver Cleaver",1),1,add(ability(("The Reaver Cleaver",3)))).
printed("The Reaver Cleaver",ability(("The Reaver Cleaver",2))).
ability(("The Reaver Cleaver",2),activated).
targeted(("The Reaver Cleaver",2)).

card("The Rebellious Intelligence").
printed_size("The Rebellious Intelligence",5,5).
mana_value("The Rebellious Intelligence",5).
identity("The Rebellious Intelligence",w).
identity("The Rebellious Intelligence",u).
identity("The Rebellious Intelligence",b).
identity("The Rebellious Intelligence",r).
identity("The Rebellious Intelligence",g).
printed("The Rebellious Intelligence",supertype(legendary)).
printed("The Rebellious Intelligence",type(artifact)).
printed("The Rebellious Intelligence",type(creature)).
printed("The Rebellious Intelligence",subtype(creature,"Rebel")).
printed("The Rebellious Intelligence",ability(("The Rebellious Intelligence",1))).
ability(("The Rebellious Intelligence",1),triggered).
printed("The Rebellious Intelligence",ability(("The Rebellious Intelligence",2))).
ability(("The Rebellious Intelligence",2),activated).
tap_cost(("The Rebellious Intelligence",2)).
adds(("The Rebellious Intelligence",2),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
spending(("The Rebellious Intelligence",2),not_to(other)).

card("The Red Terror").
legal("The Red Terror").
printed_size("The Red Terror",4,3).
mana_value("The Red Terror",4).
cost_symbol("The Red Terror",1,r).
identity("The Red Terror",r).
printed("The Red Terror",supertype(legendary)).
printed("The Red Terror",type(creature)).
printed("The Red Terror",subtype(creature,"Tyranid")).
printed("The Red Terror",color(r)).
printed("The Red Terror",ability(("The Red Terror",1))).
ability(("The Red Terror",1),triggered).

card("The Regalia").
legal("The Regalia").
printed_size("The Regalia",4,4).
mana_value("The Regalia",4).
printed("The Regalia",supertype(legendary)).
printed("The Regalia",type(artifact)).
printed("The Regalia",subtype(artifact,"Vehicle")).
printed("The Regalia",keyword("haste")).
printed("The Regalia",keyword("crew")).
printed("The Regalia",ability(("The Regalia",1))).
ability(("The Regalia",1),triggered).
printed("The Regalia",ability(("The Regalia",2))).
ability(("The Regalia",2),activated).
lasting(("The Regalia",2)).
on_source(("The Regalia",2)).
continuous(("The Regalia",2),1,filter(target,anything),always).
change(("The Regalia",2),1,add(type(artifact))).
change(("The Regalia",2),1,add(type(creature))).

card("The Restoration of Eiganjo").
legal("The Restoration of Eiganjo").
mana_value("The Restoration of Eiganjo",3).
cost_symbol("The Restoration of Eiganjo",1,w).
identity("The Restoration of Eiganjo",w).
printed("The Restoration of Eiganjo",type(enchantment)).
printed("The Restoration of Eiganjo",subtype(enchantment,"Saga")).
printed("The Restoration of Eiganjo",color(w)).
printed("The Restoration of Eiganjo",ability(("The Restoration of Eiganjo",1))).
ability(("The Restoration of Eiganjo",1),triggered).
printed("The Restoration of Eiganjo",ability(("The Restoration of Eiganjo",2))).
ability(("The Restoration of Eiganjo",2),triggered).
printed("The Restoration of Eiganjo",ability(("The Restoration of Eiganjo",3))).
ability(("The Restoration of Eiganjo",3),triggered).
face_of("The Restoration of Eiganjo","The Restoration of Eiganjo // Architect of Restoration",1).

card("The Revelations of Ezio").
legal("The Revelations of Ezio").
mana_value("The Revelations of Ezio",3).
cost_symbol("The Revelations of Ezio",1,b).
identity("The Revelations of Ezio",b).
printed("The Revelations of Ezio",type(enchantment)).
printed("The Revelations of Ezio",subtype(enchantment,"Saga")).
printed("The Revelations of Ezio",color(b)).
printed("The Revelations of Ezio",ability(("The Revelations of Ezio",1))).
ability(("The Revelations of Ezio",1),triggered).
targeted(("The Revelations of Ezio",1)).
printed("The Revelations of Ezio",ability(("The Revelations of Ezio",2))).
ability(("The Revelations of Ezio",2),triggered).
printed("The Revelations of Ezio",ability(("The Revelations of Ezio",3))).
ability(("The Revelations of Ezio",3),triggered).
targeted(("The Revelations of Ezio",3)).

card("The Rhystic Storyteller").
printed_size("The Rhystic Storyteller",2,3).
mana_value("The Rhystic Storyteller",3).
cost_symbol("The Rhystic Storyteller",1,u).
identity("The Rhystic Storyteller",u).
printed("The Rhystic Storyteller",supertype(legendary)).
printed("The Rhystic Storyteller",type(creature)).
printed("The Rhystic Storyteller",subtype(creature,"Human")).
printed("The Rhystic Storyteller",subtype(creature,"Wizard")).
printed("The Rhystic Storyteller",color(u)).
printed("The Rhystic Storyteller",ability(("The Rhystic Storyteller",1))).
ability(("The Rhystic Storyteller",1),static).
printed("The Rhystic Storyteller",ability(("The Rhystic Storyteller",2))).
ability(("The Rhystic Storyteller",2),triggered).

card("The Ring").
token_card("The Ring").
printed("The Ring",ability(("The Ring",1))).
ability(("The Ring",1),static).
lasting(("The Ring",1)).
emblem(("The Ring",1)).
unmodelled(("The Ring",1),supertype(legendary),filter(battlefield(everyone),anything)).
printed("The Ring",ability(("The Ring",2))).
ability(("The Ring",2),triggered).
printed("The Ring",ability(("The Ring",3))).
ability(("The Ring",3),triggered).
printed("The Ring",ability(("The Ring",4))).
ability(("The Ring",4),triggered).

card("The Ring Goes South").
legal("The Ring Goes South").
mana_value("The Ring Goes South",4).
cost_symbol("The Ring Goes South",1,g).
identity("The Ring Goes South",g).
printed("The Ring Goes South",type(sorcery)).
printed("The Ring Goes South",color(g)).
printed("The Ring Goes South",ability(("The Ring Goes South",1))).
ability(("The Ring Goes South",1),spell).
lasting(("The Ring Goes South",1)).
continuous(("The Ring Goes South",1),1,filter(target,anything),always).
change(("The Ring Goes South",1),1,add(supertype(legendary))).

card("The Ringhart Crest").
legal("The Ringhart Crest").
mana_value("The Ringhart Crest",2).
cost_symbol("The Ringhart Crest",1,g).
identity("The Ringhart Crest",g).
printed("The Ringhart Crest",supertype(legendary)).
printed("The Ringhart Crest",type(artifact)).
printed("The Ringhart Crest",color(g)).
choice("The Ringhart Crest",type,creature_types).
printed("The Ringhart Crest",ability(("The Ringhart Crest",1))).
ability(("The Ringhart Crest",1),static).
printed("The Ringhart Crest",ability(("The Ringhart Crest",2))).
ability(("The Ringhart Crest",2),activated).
tap_cost(("The Ringhart Crest",2)).
adds(("The Ringhart Crest",2),mana(g,1)).
spending(("The Ringhart Crest",2),only_to(other)).
face_of("The Ringhart Crest","Kolvori, God of Kinship // The Ringhart Crest",2).

card("The Rise of Sozin").
mana_value("The Rise of Sozin",6).
cost_symbol("The Rise of Sozin",1,b).
cost_symbol("The Rise of Sozin",2,b).
identity("The Rise of Sozin",b).
printed("The Rise of Sozin",type(enchantment)).
printed("The Rise of Sozin",subtype(enchantment,"Saga")).
printed("The Rise of Sozin",color(b)).
printed("The Rise of Sozin",ability(("The Rise of Sozin",1))).
ability(("The Rise of Sozin",1),triggered).
printed("The Rise of Sozin",ability(("The Rise of Sozin",2))).
ability(("The Rise of Sozin",2),triggered).
targeted(("The Rise of Sozin",2)).
printed("The Rise of Sozin",ability(("The Rise of Sozin",3))).
ability(("The Rise of Sozin",3),triggered).
face_of("The Rise of Sozin","The Rise of Sozin // Fire Lord Sozin",1).

card("The River Warlock").
printed_size("The River Warlock",1,1).
mana_value("The River Warlock",4).
cost_symbol("The River Warlock",1,b).
cost_symbol("The River Warlock",2,r).
cost_symbol("The River Warlock",3,g).
identity("The River Warlock",b).
identity("The River Warlock",r).
identity("The River Warlock",g).
printed("The River Warlock",supertype(legendary)).
printed("The River Warlock",type(creature)).
printed("The River Warlock",subtype(creature,"Human")).
printed("The River Warlock",subtype(creature,"Warlock")).
printed("The River Warlock",color(b)).
printed("The River Warlock",color(r)).
printed("The River Warlock",color(g)).
printed("The River Warlock",ability(("The River Warlock",1))).
ability(("The River Warlock",1),static).
continuous(("The River Warlock",1),1,filter(self,anything),your_turn).
change(("The River Warlock",1),1,add(keyword("flying"))).
change(("The River Warlock",1),1,add(keyword("lifelink"))).
change(("The River Warlock",1),1,add(keyword("indestructible"))).
printed("The River Warlock",ability(("The River Warlock",2))).
ability(("The River Warlock",2),triggered).

card("The Roaring Toeclaws").
printed_size("The Roaring Toeclaws",5,5).
mana_value("The Roaring Toeclaws",5).
cost_symbol("The Roaring Toeclaws",1,g).
cost_symbol("The Roaring Toeclaws",2,g).
identity("The Roaring Toeclaws",g).
printed("The Roaring Toeclaws",supertype(legendary)).
printed("The Roaring Toeclaws",type(creature)).
printed("The Roaring Toeclaws",subtype(creature,"Dinosaur")).
printed("The Roaring Toeclaws",color(g)).
printed("The Roaring Toeclaws",ability(("The Roaring Toeclaws",1))).
ability(("The Roaring Toeclaws",1),triggered).

card("The Rollercrusher Ride").
legal("The Rollercrusher Ride").
mana_value("The Rollercrusher Ride",3).
cost_symbol("The Rollercrusher Ride",1,r).
identity("The Rollercrusher Ride",r).
printed("The Rollercrusher Ride",supertype(legendary)).
printed("The Rollercrusher Ride",type(enchantment)).
printed("The Rollercrusher Ride",color(r)).
printed("The Rollercrusher Ride",ability(("The Rollercrusher Ride",1))).
ability(("The Rollercrusher Ride",1),static).
printed("The Rollercrusher Ride",ability(("The Rollercrusher Ride",2))).
ability(("The Rollercrusher Ride",2),triggered).
targeted(("The Rollercrusher Ride",2)).

card("The Royal Scions").
legal("The Royal Scions").
mana_value("The Royal Scions",3).
cost_symbol("The Royal Scions",1,u).
cost_symbol("The Royal Scions",2,r).
identity("The Royal Scions",u).
identity("The Royal Scions",r).
printed("The Royal Scions",supertype(legendary)).
printed("The Royal Scions",type(planeswalker)).
printed("The Royal Scions",subtype(planeswalker,"Will")).
printed("The Royal Scions",subtype(planeswalker,"Rowan")).
printed("The Royal Scions",color(u)).
printed("The Royal Scions",color(r)).
printed("The Royal Scions",ability(("The Royal Scions",1))).
ability(("The Royal Scions",1),loyalty).
printed("The Royal Scions",ability(("The Royal Scions",2))).
ability(("The Royal Scions",2),loyalty).
targeted(("The Royal Scions",2)).
lasting(("The Royal Scions",2)).
continuous(("The Royal Scions",2),1,filter(target,anything),always).
change(("The Royal Scions",2),1,boost(2,0)).
change(("The Royal Scions",2),1,add(keyword("first strike"))).
change(("The Royal Scions",2),1,add(keyword("trample"))).
printed("The Royal Scions",ability(("The Royal Scions",3))).
ability(("The Royal Scions",3),loyalty).

card("The Ruinous Powers").
legal("The Ruinous Powers").
mana_value("The Ruinous Powers",4).
cost_symbol("The Ruinous Powers",1,b).
cost_symbol("The Ruinous Powers",2,r).
identity("The Ruinous Powers",b).
identity("The Ruinous Powers",r).
printed("The Ruinous Powers",type(enchantment)).
printed("The Ruinous Powers",color(b)).
printed("The Ruinous Powers",color(r)).
printed("The Ruinous Powers",ability(("The Ruinous Powers",1))).
ability(("The Ruinous Powers",1),triggered).

card("The Ruinous Wrecking Crew").
printed_size("The Ruinous Wrecking Crew",2,2).
mana_value("The Ruinous Wrecking Crew",2).
cost_symbol("The Ruinous Wrecking Crew",1,b).
cost_symbol("The Ruinous Wrecking Crew",2,r).
identity("The Ruinous Wrecking Crew",b).
identity("The Ruinous Wrecking Crew",r).
printed("The Ruinous Wrecking Crew",supertype(legendary)).
printed("The Ruinous Wrecking Crew",type(creature)).
printed("The Ruinous Wrecking Crew",subtype(creature,"Human")).
printed("The Ruinous Wrecking Crew",subtype(creature,"Villain")).
printed("The Ruinous Wrecking Crew",color(b)).
printed("The Ruinous Wrecking Crew",color(r)).
printed("The Ruinous Wrecking Crew",ability(("The Ruinous Wrecking Crew",1))).
ability(("The Ruinous Wrecking Crew",1),static).
printed("The Ruinous Wrecking Crew",ability(("The Ruinous Wrecking Crew",2))).
ability(("The Ruinous Wrecking Crew",2),triggered).
targeted(("The Ruinous Wrecking Crew",2)).

card("The Sad Creaturez").
printed_size("The Sad Creaturez",2,4).
mana_value("The Sad Creaturez",3).
cost_symbol("The Sad Creaturez",1,r).
cost_symbol("The Sad Creaturez",2,g).
cost_symbol("The Sad Creaturez",3,w).
identity("The Sad Creaturez",w).
identity("The Sad Creaturez",r).
identity("The Sad Creaturez",g).
printed("The Sad Creaturez",supertype(legendary)).
printed("The Sad Creaturez",type(creature)).
printed("The Sad Creaturez",subtype(creature,"Elemental")).
printed("The Sad Creaturez",color(w)).
printed("The Sad Creaturez",color(r)).
printed("The Sad Creaturez",color(g)).
printed("The Sad Creaturez",ability(("The Sad Creaturez",1))).
ability(("The Sad Creaturez",1),static).
printed("The Sad Creaturez",ability(("The Sad Creaturez",2))).
ability(("The Sad Creaturez",2),static).
ability(("The Sad Creaturez",4),activated).
continuous(("The Sad Creaturez",2),1,filter(battlefield(everyone),type(creature)),always).
change(("The Sad Creaturez",2),1,add(ability(("The Sad Creaturez",4)))).
printed("The Sad Creaturez",ability(("The Sad Creaturez",3))).
ability(("The Sad Creaturez",3),activated).
tap_cost(("The Sad Creaturez",3)).
adds(("The Sad Creaturez",3),mana(any_color,2)).

card("The Salubrious Philosopher").
printed_size("The Salubrious Philosopher",2,3).
mana_value("The Salubrious Philosopher",4).
cost_symbol("The Salubrious Philosopher",1,b).
cost_symbol("The Salubrious Philosopher",2,g).
identity("The Salubrious Philosopher",b).
identity("The Salubrious Philosopher",g).
printed("The Salubrious Philosopher",supertype(legendary)).
printed("The Salubrious Philosopher",type(creature)).
printed("The Salubrious Philosopher",subtype(creature,"Snail")).
printed("The Salubrious Philosopher",subtype(creature,"Advisor")).
printed("The Salubrious Philosopher",color(b)).
printed("The Salubrious Philosopher",color(g)).
printed("The Salubrious Philosopher",ability(("The Salubrious Philosopher",1))).
ability(("The Salubrious Philosopher",1),static).
unmodelled(("The Salubrious Philosopher",1),mana_of_others,filter(battlefield(everyone),anything)).

card("The Savant").
printed("The Savant",ability(("The Savant",1))).
ability(("The Savant",1),activated).

card("The Scarab God").
legal("The Scarab God").
printed_size("The Scarab God",5,5).
mana_value("The Scarab God",5).
cost_symbol("The Scarab God",1,u).
cost_symbol("The Scarab God",2,b).
identity("The Scarab God",u).
identity("The Scarab God",b).
printed("The Scarab God",supertype(legendary)).
printed("The Scarab God",type(creature)).
printed("The Scarab God",subtype(creature,"God")).
printed("The Scarab God",color(u)).
printed("The Scarab God",color(b)).
printed("The Scarab God",ability(("The Scarab God",1))).
ability(("The Scarab God",1),triggered).
printed("The Scarab God",ability(("The Scarab God",2))).
ability(("The Scarab God",2),activated).
targeted(("The Scarab God",2)).
lasting(("The Scarab God",2)).
unmodelled(("The Scarab God",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("The Scarab God",2),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("The Scarab God",2),size,filter(battlefield(everyone),anything)).
printed("The Scarab God",ability(("The Scarab God",3))).
ability(("The Scarab God",3),triggered).

card("The Scarlet Witch").
printed_size("The Scarlet Witch",2,3).
mana_value("The Scarlet Witch",3).
cost_symbol("The Scarlet Witch",1,r).
identity("The Scarlet Witch",r).
printed("The Scarlet Witch",supertype(legendary)).
printed("The Scarlet Witch",type(creature)).
printed("The Scarlet Witch",subtype(creature,"Mutant")).
printed("The Scarlet Witch",subtype(creature,"Warlock")).
printed("The Scarlet Witch",subtype(creature,"Hero")).
printed("The Scarlet Witch",color(r)).
printed("The Scarlet Witch",ability(("The Scarlet Witch",1))).
ability(("The Scarlet Witch",1),static).

card("The Scholar of Seas").
printed_size("The Scholar of Seas",2,2).
mana_value("The Scholar of Seas",4).
cost_symbol("The Scholar of Seas",1,w).
cost_symbol("The Scholar of Seas",2,u).
cost_symbol("The Scholar of Seas",3,g).
identity("The Scholar of Seas",w).
identity("The Scholar of Seas",u).
identity("The Scholar of Seas",g).
printed("The Scholar of Seas",supertype(legendary)).
printed("The Scholar of Seas",type(creature)).
printed("The Scholar of Seas",subtype(creature,"Merfolk")).
printed("The Scholar of Seas",subtype(creature,"Advisor")).
printed("The Scholar of Seas",color(w)).
printed("The Scholar of Seas",color(u)).
printed("The Scholar of Seas",color(g)).
printed("The Scholar of Seas",ability(("The Scholar of Seas",1))).
ability(("The Scholar of Seas",1),static).
continuous(("The Scholar of Seas",1),1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")),always).
change(("The Scholar of Seas",1),1,boost(1,1)).
printed("The Scholar of Seas",ability(("The Scholar of Seas",2))).
ability(("The Scholar of Seas",2),triggered).

card("The Scorpion God").
legal("The Scorpion God").
printed_size("The Scorpion God",6,5).
mana_value("The Scorpion God",5).
cost_symbol("The Scorpion God",1,b).
cost_symbol("The Scorpion God",2,r).
identity("The Scorpion God",b).
identity("The Scorpion God",r).
printed("The Scorpion God",supertype(legendary)).
printed("The Scorpion God",type(creature)).
printed("The Scorpion God",subtype(creature,"God")).
printed("The Scorpion God",color(b)).
printed("The Scorpion God",color(r)).
printed("The Scorpion God",ability(("The Scorpion God",1))).
ability(("The Scorpion God",1),triggered).
printed("The Scorpion God",ability(("The Scorpion God",2))).
ability(("The Scorpion God",2),activated).
targeted(("The Scorpion God",2)).
printed("The Scorpion God",ability(("The Scorpion God",3))).
ability(("The Scorpion God",3),triggered).

card("The Sea Devils").
legal("The Sea Devils").
mana_value("The Sea Devils",3).
cost_symbol("The Sea Devils",1,g).
identity("The Sea Devils",g).
printed("The Sea Devils",type(enchantment)).
printed("The Sea Devils",subtype(enchantment,"Saga")).
printed("The Sea Devils",color(g)).
printed("The Sea Devils",ability(("The Sea Devils",1))).
ability(("The Sea Devils",1),triggered).
printed("The Sea Devils",ability(("The Sea Devils",2))).
ability(("The Sea Devils",2),triggered).
targeted(("The Sea Devils",2)).

card("The Second Doctor").
legal("The Second Doctor").
printed_size("The Second Doctor",2,4).
mana_value("The Second Doctor",4).
cost_symbol("The Second Doctor",1,w).
cost_symbol("The Second Doctor",2,u).
identity("The Second Doctor",w).
identity("The Second Doctor",u).
printed("The Second Doctor",supertype(legendary)).
printed("The Second Doctor",type(creature)).
printed("The Second Doctor",subtype(creature,"Time Lord")).
printed("The Second Doctor",subtype(creature,"Doctor")).
printed("The Second Doctor",color(w)).
printed("The Second Doctor",color(u)).
printed("The Second Doctor",ability(("The Second Doctor",1))).
ability(("The Second Doctor",1),static).
printed("The Second Doctor",ability(("The Second Doctor",2))).
ability(("The Second Doctor",2),triggered).

card("The Secret Lair").
printed("The Secret Lair",supertype(legendary)).
printed("The Secret Lair",type(land)).
printed("The Secret Lair",subtype(land,"Lair")).
printed("The Secret Lair",ability(("The Secret Lair",1))).
ability(("The Secret Lair",1),activated).
tap_cost(("The Secret Lair",1)).
adds(("The Secret Lair",1),mana(c,1)).
printed("The Secret Lair",ability(("The Secret Lair",2))).
ability(("The Secret Lair",2),activated).
tap_cost(("The Secret Lair",2)).
adds(("The Secret Lair",2),mana(any_color,1)).

card("The Seedcore").
legal("The Seedcore").
printed("The Seedcore",type(land)).
printed("The Seedcore",subtype(land,"Sphere")).
printed("The Seedcore",ability(("The Seedcore",1))).
ability(("The Seedcore",1),activated).
tap_cost(("The Seedcore",1)).
adds(("The Seedcore",1),mana(c,1)).
printed("The Seedcore",ability(("The Seedcore",2))).
ability(("The Seedcore",2),activated).
tap_cost(("The Seedcore",2)).
adds(("The Seedcore",2),mana(any_color,1)).
spending(("The Seedcore",2),only_to(cast(both(subtype(creature,"Phyrexian"),type(creature))))).
printed("The Seedcore",ability(("The Seedcore",3))).
ability(("The Seedcore",3),activated).
tap_cost(("The Seedcore",3)).
targeted(("The Seedcore",3)).
lasting(("The Seedcore",3)).
continuous(("The Seedcore",3),1,filter(target,anything),always).
change(("The Seedcore",3),1,boost(2,1)).

card("The Sensational She-Hulk").
mana_value("The Sensational She-Hulk",6).
cost_symbol("The Sensational She-Hulk",1,g).
cost_symbol("The Sensational She-Hulk",2,w).
cost_symbol("The Sensational She-Hulk",3,w).
identity("The Sensational She-Hulk",w).
identity("The Sensational She-Hulk",g).
printed("The Sensational She-Hulk",supertype(legendary)).
printed("The Sensational She-Hulk",type(creature)).
printed("The Sensational She-Hulk",subtype(creature,"Gamma")).
printed("The Sensational She-Hulk",subtype(creature,"Hero")).
printed("The Sensational She-Hulk",color(w)).
printed("The Sensational She-Hulk",color(g)).
printed("The Sensational She-Hulk",ability(("The Sensational She-Hulk",1))).
ability(("The Sensational She-Hulk",1),static).
unmodelled(("The Sensational She-Hulk",1),size,filter(self,anything)).
printed("The Sensational She-Hulk",ability(("The Sensational She-Hulk",2))).
ability(("The Sensational She-Hulk",2),static).
unmodelled(("The Sensational She-Hulk",2),mana,filter(self,anything)).
unmodelled(("The Sensational She-Hulk",2),types,filter(battlefield(everyone),anything)).
unmodelled(("The Sensational She-Hulk",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("The Sensational She-Hulk",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("The Sensational She-Hulk",2),size,filter(battlefield(everyone),anything)).
unmodelled(("The Sensational She-Hulk",2),name,filter(battlefield(everyone),anything)).
unmodelled(("The Sensational She-Hulk",2),control,filter(battlefield(everyone),anything)).
unmodelled(("The Sensational She-Hulk",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("The Sensational She-Hulk","Jennifer Walters // The Sensational She-Hulk",2).

card("The Sentry, Golden Guardian").
printed_size("The Sentry, Golden Guardian",5,5).
mana_value("The Sentry, Golden Guardian",4).
cost_symbol("The Sentry, Golden Guardian",1,w).
identity("The Sentry, Golden Guardian",w).
printed("The Sentry, Golden Guardian",supertype(legendary)).
printed("The Sentry, Golden Guardian",type(creature)).
printed("The Sentry, Golden Guardian",subtype(creature,"Human")).
printed("The Sentry, Golden Guardian",subtype(creature,"Hero")).
printed("The Sentry, Golden Guardian",color(w)).
printed("The Sentry, Golden Guardian",keyword("flying")).
printed("The Sentry, Golden Guardian",keyword("vigilance")).
printed("The Sentry, Golden Guardian",keyword("indestructible")).
printed("The Sentry, Golden Guardian",ability(("The Sentry, Golden Guardian",1))).
ability(("The Sentry, Golden Guardian",1),triggered).
targeted(("The Sentry, Golden Guardian",1)).

card("The Seriema").
legal("The Seriema").
printed_size("The Seriema",5,5).
mana_value("The Seriema",3).
cost_symbol("The Seriema",1,w).
cost_symbol("The Seriema",2,w).
identity("The Seriema",w).
printed("The Seriema",supertype(legendary)).
printed("The Seriema",type(artifact)).
printed("The Seriema",subtype(artifact,"Spacecraft")).
printed("The Seriema",color(w)).
printed("The Seriema",keyword("station")).
printed("The Seriema",ability(("The Seriema",1))).
ability(("The Seriema",1),triggered).
printed("The Seriema",ability(("The Seriema",2))).
ability(("The Seriema",2),activated).
printed("The Seriema",ability(("The Seriema",3))).
ability(("The Seriema",3),static).
continuous(("The Seriema",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("The Seriema",3),1,add(type(creature))).
printed("The Seriema",ability(("The Seriema",4))).
ability(("The Seriema",4),static).
continuous(("The Seriema",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("The Seriema",4),1,add(keyword("flying"))).
printed("The Seriema",ability(("The Seriema",5))).
ability(("The Seriema",5),static).
continuous(("The Seriema",5),1,filter(only(except(battlefield(you),self),tapped),both(supertype(legendary),type(creature))),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("The Seriema",5),1,add(keyword("indestructible"))).

card("The Serpent Society").
printed_size("The Serpent Society",3,4).
mana_value("The Serpent Society",3).
cost_symbol("The Serpent Society",1,b).
cost_symbol("The Serpent Society",2,g).
identity("The Serpent Society",b).
identity("The Serpent Society",g).
printed("The Serpent Society",supertype(legendary)).
printed("The Serpent Society",type(creature)).
printed("The Serpent Society",subtype(creature,"Human")).
printed("The Serpent Society",subtype(creature,"Snake")).
printed("The Serpent Society",subtype(creature,"Villain")).
printed("The Serpent Society",color(b)).
printed("The Serpent Society",color(g)).
printed("The Serpent Society",keyword("deathtouch")).
printed("The Serpent Society",keyword("ward")).
printed("The Serpent Society",ability(("The Serpent Society",1))).
ability(("The Serpent Society",1),triggered).

card("The Seventh Doctor").
legal("The Seventh Doctor").
printed_size("The Seventh Doctor",3,6).
mana_value("The Seventh Doctor",5).
cost_symbol("The Seventh Doctor",1,w).
cost_symbol("The Seventh Doctor",2,u).
identity("The Seventh Doctor",w).
identity("The Seventh Doctor",u).
printed("The Seventh Doctor",supertype(legendary)).
printed("The Seventh Doctor",type(creature)).
printed("The Seventh Doctor",subtype(creature,"Time Lord")).
printed("The Seventh Doctor",subtype(creature,"Doctor")).
printed("The Seventh Doctor",color(w)).
printed("The Seventh Doctor",color(u)).
printed("The Seventh Doctor",ability(("The Seventh Doctor",1))).
ability(("The Seventh Doctor",1),triggered).

card("The Shattered States Era").
legal("The Shattered States Era").
mana_value("The Shattered States Era",5).
cost_symbol("The Shattered States Era",1,r).
identity("The Shattered States Era",r).
printed("The Shattered States Era",type(enchantment)).
printed("The Shattered States Era",subtype(enchantment,"Saga")).
printed("The Shattered States Era",color(r)).
printed("The Shattered States Era",ability(("The Shattered States Era",1))).
ability(("The Shattered States Era",1),triggered).
targeted(("The Shattered States Era",1)).
lasting(("The Shattered States Era",1)).
continuous(("The Shattered States Era",1),1,filter(target,anything),always).
change(("The Shattered States Era",1),1,take_control).
change(("The Shattered States Era",1),1,add(keyword("haste"))).
printed("The Shattered States Era",ability(("The Shattered States Era",2))).
ability(("The Shattered States Era",2),triggered).
lasting(("The Shattered States Era",2)).
continuous(("The Shattered States Era",2),1,filter(battlefield(you),type(creature)),always).
change(("The Shattered States Era",2),1,boost(1,0)).
printed("The Shattered States Era",ability(("The Shattered States Era",3))).
ability(("The Shattered States Era",3),triggered).
face_of("The Shattered States Era","The Shattered States Era // Nameless Conqueror",1).

card("The Shire").
legal("The Shire").
identity("The Shire",g).
printed("The Shire",supertype(legendary)).
printed("The Shire",type(land)).
printed("The Shire",ability(("The Shire",1))).
ability(("The Shire",1),static).
printed("The Shire",ability(("The Shire",2))).
ability(("The Shire",2),activated).
tap_cost(("The Shire",2)).
adds(("The Shire",2),mana(g,1)).
printed("The Shire",ability(("The Shire",3))).
ability(("The Shire",3),activated).
tap_cost(("The Shire",3)).

card("The Sibsig Ceremony").
legal("The Sibsig Ceremony").
mana_value("The Sibsig Ceremony",3).
cost_symbol("The Sibsig Ceremony",1,b).
cost_symbol("The Sibsig Ceremony",2,b).
cost_symbol("The Sibsig Ceremony",3,b).
identity("The Sibsig Ceremony",b).
printed("The Sibsig Ceremony",supertype(legendary)).
printed("The Sibsig Ceremony",type(enchantment)).
printed("The Sibsig Ceremony",color(b)).
printed("The Sibsig Ceremony",ability(("The Sibsig Ceremony",1))).
ability(("The Sibsig Ceremony",1),static).
printed("The Sibsig Ceremony",ability(("The Sibsig Ceremony",2))).
ability(("The Sibsig Ceremony",2),triggered).

card("The Sixth Doctor").
legal("The Sixth Doctor").
printed_size("The Sixth Doctor",3,3).
mana_value("The Sixth Doctor",6).
cost_symbol("The Sixth Doctor",1,g).
cost_symbol("The Sixth Doctor",2,u).
identity("The Sixth Doctor",u).
identity("The Sixth Doctor",g).
printed("The Sixth Doctor",supertype(legendary)).
printed("The Sixth Doctor",type(creature)).
printed("The Sixth Doctor",subtype(creature,"Time Lord")).
printed("The Sixth Doctor",subtype(creature,"Doctor")).
printed("The Sixth Doctor",color(u)).
printed("The Sixth Doctor",color(g)).
printed("The Sixth Doctor",ability(("The Sixth Doctor",1))).
ability(("The Sixth Doctor",1),triggered).
lasting(("The Sixth Doctor",1)).
unmodelled(("The Sixth Doctor",1),supertype(legendary),filter(battlefield(everyone),anything)).

card("The Sixth Seraph").
printed_size("The Sixth Seraph",3,6).
mana_value("The Sixth Seraph",5).
cost_symbol("The Sixth Seraph",1,w).
cost_symbol("The Sixth Seraph",2,w).
identity("The Sixth Seraph",w).
printed("The Sixth Seraph",supertype(legendary)).
printed("The Sixth Seraph",type(creature)).
printed("The Sixth Seraph",subtype(creature,"Angel")).
printed("The Sixth Seraph",color(w)).
printed("The Sixth Seraph",keyword("flying")).
printed("The Sixth Seraph",ability(("The Sixth Seraph",1))).
ability(("The Sixth Seraph",1),static).

card("The Skullspore Nexus").
legal("The Skullspore Nexus").
mana_value("The Skullspore Nexus",8).
cost_symbol("The Skullspore Nexus",1,g).
cost_symbol("The Skullspore Nexus",2,g).
identity("The Skullspore Nexus",g).
printed("The Skullspore Nexus",supertype(legendary)).
printed("The Skullspore Nexus",type(artifact)).
printed("The Skullspore Nexus",color(g)).
printed("The Skullspore Nexus",ability(("The Skullspore Nexus",1))).
ability(("The Skullspore Nexus",1),static).
printed("The Skullspore Nexus",ability(("The Skullspore Nexus",2))).
ability(("The Skullspore Nexus",2),triggered).
printed("The Skullspore Nexus",ability(("The Skullspore Nexus",3))).
ability(("The Skullspore Nexus",3),activated).
tap_cost(("The Skullspore Nexus",3)).
targeted(("The Skullspore Nexus",3)).
lasting(("The Skullspore Nexus",3)).
unmodelled(("The Skullspore Nexus",3),size,filter(target,anything)).

card("The Slayer").
printed("The Slayer",ability(("The Slayer",1))).
ability(("The Slayer",1),static).

card("The Snapstone Wielder").
printed_size("The Snapstone Wielder",5,5).
mana_value("The Snapstone Wielder",5).
cost_symbol("The Snapstone Wielder",1,w).
cost_symbol("The Snapstone Wielder",2,u).
cost_symbol("The Snapstone Wielder",3,b).
cost_symbol("The Snapstone Wielder",4,r).
cost_symbol("The Snapstone Wielder",5,g).
identity("The Snapstone Wielder",w).
identity("The Snapstone Wielder",u).
identity("The Snapstone Wielder",b).
identity("The Snapstone Wielder",r).
identity("The Snapstone Wielder",g).
printed("The Snapstone Wielder",supertype(legendary)).
printed("The Snapstone Wielder",type(creature)).
printed("The Snapstone Wielder",subtype(creature,"Human")).
printed("The Snapstone Wielder",subtype(creature,"Gamer")).
printed("The Snapstone Wielder",color(w)).
printed("The Snapstone Wielder",color(u)).
printed("The Snapstone Wielder",color(b)).
printed("The Snapstone Wielder",color(r)).
printed("The Snapstone Wielder",color(g)).
printed("The Snapstone Wielder",ability(("The Snapstone Wielder",1))).
ability(("The Snapstone Wielder",1),static).
printed("The Snapstone Wielder",ability(("The Snapstone Wielder",2))).
ability(("The Snapstone Wielder",2),triggered).

card("The Soul Stone").
legal("The Soul Stone").
mana_value("The Soul Stone",2).
cost_symbol("The Soul Stone",1,b).
identity("The Soul Stone",b).
printed("The Soul Stone",supertype(legendary)).
printed("The Soul Stone",type(artifact)).
printed("The Soul Stone",subtype(artifact,"Infinity")).
printed("The Soul Stone",subtype(artifact,"Stone")).
printed("The Soul Stone",color(b)).
printed("The Soul Stone",keyword("indestructible")).
printed("The Soul Stone",ability(("The Soul Stone",1))).
ability(("The Soul Stone",1),activated).
tap_cost(("The Soul Stone",1)).
adds(("The Soul Stone",1),mana(b,1)).
printed("The Soul Stone",ability(("The Soul Stone",2))).
ability(("The Soul Stone",2),activated).
tap_cost(("The Soul Stone",2)).
printed("The Soul Stone",ability(("The Soul Stone",3))).
ability(("The Soul Stone",3),static).
ability(("The Soul Stone",4),triggered).
targeted(("The Soul Stone",4)).
continuous(("The Soul Stone",3),1,filter(self,anything),exists(filter(only(self,mark("harnessed")),anything))).
change(("The Soul Stone",3),1,add(ability(("The Soul Stone",4)))).

card("The Sound of Drums").
legal("The Sound of Drums").
mana_value("The Sound of Drums",3).
cost_symbol("The Sound of Drums",1,r).
identity("The Sound of Drums",r).
printed("The Sound of Drums",type(enchantment)).
printed("The Sound of Drums",subtype(enchantment,"Aura")).
printed("The Sound of Drums",color(r)).
printed("The Sound of Drums",keyword("enchant")).
printed("The Sound of Drums",ability(("The Sound of Drums",1))).
ability(("The Sound of Drums",1),static).
printed("The Sound of Drums",ability(("The Sound of Drums",2))).
ability(("The Sound of Drums",2),static).
printed("The Sound of Drums",ability(("The Sound of Drums",3))).
ability(("The Sound of Drums",3),static).
printed("The Sound of Drums",ability(("The Sound of Drums",4))).
ability(("The Sound of Drums",4),activated).

card("The Space Family Goblinson").
legal("The Space Family Goblinson").
printed_size("The Space Family Goblinson",1,1).
mana_value("The Space Family Goblinson",4).
cost_symbol("The Space Family Goblinson",1,r).
cost_symbol("The Space Family Goblinson",2,g).
identity("The Space Family Goblinson",r).
identity("The Space Family Goblinson",g).
printed("The Space Family Goblinson",supertype(legendary)).
printed("The Space Family Goblinson",type(creature)).
printed("The Space Family Goblinson",subtype(creature,"Goblin")).
printed("The Space Family Goblinson",subtype(creature,"Guest")).
printed("The Space Family Goblinson",color(r)).
printed("The Space Family Goblinson",color(g)).
printed("The Space Family Goblinson",ability(("The Space Family Goblinson",1))).
ability(("The Space Family Goblinson",1),static).
unmodelled(("The Space Family Goblinson",1),keyword("trample"),filter(self,anything)).
printed("The Space Family Goblinson",ability(("The Space Family Goblinson",2))).
ability(("The Space Family Goblinson",2),triggered).

card("The Spear of Bashenga").
mana_value("The Spear of Bashenga",5).
cost_symbol("The Spear of Bashenga",1,w).
identity("The Spear of Bashenga",w).
printed("The Spear of Bashenga",supertype(legendary)).
printed("The Spear of Bashenga",type(artifact)).
printed("The Spear of Bashenga",subtype(artifact,"Equipment")).
printed("The Spear of Bashenga",color(w)).
printed("The Spear of Bashenga",keyword("equip")).
printed("The Spear of Bashenga",ability(("The Spear of Bashenga",1))).
ability(("The Spear of Bashenga",1),triggered).
printed("The Spear of Bashenga",ability(("The Spear of Bashenga",2))).
ability(("The Spear of Bashenga",2),static).
continuous(("The Spear of Bashenga",2),1,filter(attached,anything),always).
change(("The Spear of Bashenga",2),1,boost(2,2)).
change(("The Spear of Bashenga",2),1,add(keyword("vigilance"))).
printed("The Spear of Bashenga",ability(("The Spear of Bashenga",3))).
ability(("The Spear of Bashenga",3),triggered).
targeted(("The Spear of Bashenga",3)).
printed("The Spear of Bashenga",ability(("The Spear of Bashenga",4))).
ability(("The Spear of Bashenga",4),activated).
targeted(("The Spear of Bashenga",4)).

card("The Spear of Leonidas").
legal("The Spear of Leonidas").
mana_value("The Spear of Leonidas",3).
cost_symbol("The Spear of Leonidas",1,r).
identity("The Spear of Leonidas",r).
printed("The Spear of Leonidas",supertype(legendary)).
printed("The Spear of Leonidas",type(artifact)).
printed("The Spear of Leonidas",subtype(artifact,"Equipment")).
printed("The Spear of Leonidas",color(r)).
printed("The Spear of Leonidas",keyword("equip")).
printed("The Spear of Leonidas",ability(("The Spear of Leonidas",1))).
ability(("The Spear of Leonidas",1),triggered).
lasting(("The Spear of Leonidas",1)).
continuous(("The Spear of Leonidas",1),1,filter(target,anything),always).
change(("The Spear of Leonidas",1),1,add(keyword("double strike"))).
printed("The Spear of Leonidas",ability(("The Spear of Leonidas",2))).
ability(("The Spear of Leonidas",2),activated).
targeted(("The Spear of Leonidas",2)).

card("The Speed Demon").
legal("The Speed Demon").
printed_size("The Speed Demon",5,5).
mana_value("The Speed Demon",5).
cost_symbol("The Speed Demon",1,b).
cost_symbol("The Speed Demon",2,b).
identity("The Speed Demon",b).
printed("The Speed Demon",supertype(legendary)).
printed("The Speed Demon",type(creature)).
printed("The Speed Demon",subtype(creature,"Demon")).
printed("The Speed Demon",color(b)).
printed("The Speed Demon",keyword("flying")).
printed("The Speed Demon",keyword("trample")).
printed("The Speed Demon",keyword("start your engines")).
printed("The Speed Demon",ability(("The Speed Demon",1))).
ability(("The Speed Demon",1),triggered).

card("The Sphere").
printed("The Sphere",type(plane)).
printed("The Sphere",subtype(plane,"Las")).
printed("The Sphere",subtype(plane,"Vegas")).
printed("The Sphere",ability(("The Sphere",1))).
ability(("The Sphere",1),triggered).
printed("The Sphere",ability(("The Sphere",2))).
ability(("The Sphere",2),triggered).
lasting(("The Sphere",2)).
unmodelled(("The Sphere",2),types,filter(target,anything)).

card("The Spike Cactus").
printed_size("The Spike Cactus",0,0).
mana_value("The Spike Cactus",3).
cost_symbol("The Spike Cactus",1,g).
cost_symbol("The Spike Cactus",2,g).
identity("The Spike Cactus",g).
printed("The Spike Cactus",supertype(legendary)).
printed("The Spike Cactus",type(creature)).
printed("The Spike Cactus",subtype(creature,"Spike")).
printed("The Spike Cactus",color(g)).
printed("The Spike Cactus",ability(("The Spike Cactus",1))).
ability(("The Spike Cactus",1),static).
printed("The Spike Cactus",ability(("The Spike Cactus",2))).
ability(("The Spike Cactus",2),activated).
targeted(("The Spike Cactus",2)).

card("The Spirit Oasis").
mana_value("The Spirit Oasis",3).
cost_symbol("The Spirit Oasis",1,u).
identity("The Spirit Oasis",u).
printed("The Spirit Oasis",supertype(legendary)).
printed("The Spirit Oasis",type(enchantment)).
printed("The Spirit Oasis",subtype(enchantment,"Shrine")).
printed("The Spirit Oasis",color(u)).
printed("The Spirit Oasis",ability(("The Spirit Oasis",1))).
ability(("The Spirit Oasis",1),triggered).
printed("The Spirit Oasis",ability(("The Spirit Oasis",2))).
ability(("The Spirit Oasis",2),triggered).

card("The Spot, Living Portal").
legal("The Spot, Living Portal").
printed_size("The Spot, Living Portal",4,4).
mana_value("The Spot, Living Portal",5).
cost_symbol("The Spot, Living Portal",1,w).
cost_symbol("The Spot, Living Portal",2,b).
identity("The Spot, Living Portal",w).
identity("The Spot, Living Portal",b).
printed("The Spot, Living Portal",supertype(legendary)).
printed("The Spot, Living Portal",type(creature)).
printed("The Spot, Living Portal",subtype(creature,"Human")).
printed("The Spot, Living Portal",subtype(creature,"Scientist")).
printed("The Spot, Living Portal",subtype(creature,"Villain")).
printed("The Spot, Living Portal",color(w)).
printed("The Spot, Living Portal",color(b)).
printed("The Spot, Living Portal",ability(("The Spot, Living Portal",1))).
ability(("The Spot, Living Portal",1),triggered).
targeted(("The Spot, Living Portal",1)).
printed("The Spot, Living Portal",ability(("The Spot, Living Portal",2))).
ability(("The Spot, Living Portal",2),triggered).

card("The Spot's Portal").
legal("The Spot's Portal").
mana_value("The Spot's Portal",3).
cost_symbol("The Spot's Portal",1,b).
identity("The Spot's Portal",b).
printed("The Spot's Portal",type(instant)).
printed("The Spot's Portal",color(b)).
printed("The Spot's Portal",ability(("The Spot's Portal",1))).
ability(("The Spot's Portal",1),spell).
targeted(("The Spot's Portal",1)).

card("The Sprinkler of Stardust").
printed_size("The Sprinkler of Stardust",4,4).
mana_value("The Sprinkler of Stardust",4).
cost_symbol("The Sprinkler of Stardust",1,r).
cost_symbol("The Sprinkler of Stardust",2,w).
identity("The Sprinkler of Stardust",w).
identity("The Sprinkler of Stardust",r).
printed("The Sprinkler of Stardust",supertype(legendary)).
printed("The Sprinkler of Stardust",type(creature)).
printed("The Sprinkler of Stardust",subtype(creature,"Human")).
printed("The Sprinkler of Stardust",subtype(creature,"Warrior")).
printed("The Sprinkler of Stardust",color(w)).
printed("The Sprinkler of Stardust",color(r)).
printed("The Sprinkler of Stardust",ability(("The Sprinkler of Stardust",1))).
ability(("The Sprinkler of Stardust",1),triggered).
lasting(("The Sprinkler of Stardust",1)).
ability(("The Sprinkler of Stardust",2),triggered).
continuous(("The Sprinkler of Stardust",1),1,filter(target,anything),always).
change(("The Sprinkler of Stardust",1),1,clear(types)).
change(("The Sprinkler of Stardust",1),1,add(type(creature))).
change(("The Sprinkler of Stardust",1),1,set_size(2,2)).
change(("The Sprinkler of Stardust",1),1,add(ability(("The Sprinkler of Stardust",2)))).

card("The Squadron Sinister").
printed_size("The Squadron Sinister",5,5).
mana_value("The Squadron Sinister",7).
cost_symbol("The Squadron Sinister",1,u).
cost_symbol("The Squadron Sinister",2,r).
identity("The Squadron Sinister",u).
identity("The Squadron Sinister",r).
printed("The Squadron Sinister",supertype(legendary)).
printed("The Squadron Sinister",type(creature)).
printed("The Squadron Sinister",subtype(creature,"Human")).
printed("The Squadron Sinister",subtype(creature,"Villain")).
printed("The Squadron Sinister",color(u)).
printed("The Squadron Sinister",color(r)).
printed("The Squadron Sinister",keyword("flying")).
printed("The Squadron Sinister",keyword("haste")).
printed("The Squadron Sinister",keyword("mayhem")).
printed("The Squadron Sinister",ability(("The Squadron Sinister",1))).
ability(("The Squadron Sinister",1),static).
continuous(("The Squadron Sinister",1),1,filter(except(battlefield(you),self),subtype(creature,"Villain")),always).
change(("The Squadron Sinister",1),1,boost(2,2)).
change(("The Squadron Sinister",1),1,add(keyword("flying"))).
change(("The Squadron Sinister",1),1,add(keyword("haste"))).

card("The Stasis Coffin").
legal("The Stasis Coffin").
mana_value("The Stasis Coffin",3).
printed("The Stasis Coffin",supertype(legendary)).
printed("The Stasis Coffin",type(artifact)).
printed("The Stasis Coffin",ability(("The Stasis Coffin",1))).
ability(("The Stasis Coffin",1),activated).
tap_cost(("The Stasis Coffin",1)).
lasting(("The Stasis Coffin",1)).
unmodelled(("The Stasis Coffin",1),keywords,filter(target,anything)).

card("The Stone Brain").
legal("The Stone Brain").
mana_value("The Stone Brain",2).
printed("The Stone Brain",supertype(legendary)).
printed("The Stone Brain",type(artifact)).
printed("The Stone Brain",ability(("The Stone Brain",1))).
ability(("The Stone Brain",1),activated).
tap_cost(("The Stone Brain",1)).
targeted(("The Stone Brain",1)).

card("The Strixhaven-Lorwyn Rover").
printed_size("The Strixhaven-Lorwyn Rover",3,3).
mana_value("The Strixhaven-Lorwyn Rover",4).
printed("The Strixhaven-Lorwyn Rover",supertype(legendary)).
printed("The Strixhaven-Lorwyn Rover",type(artifact)).
printed("The Strixhaven-Lorwyn Rover",type(creature)).
printed("The Strixhaven-Lorwyn Rover",subtype(creature,"Construct")).
printed("The Strixhaven-Lorwyn Rover",ability(("The Strixhaven-Lorwyn Rover",1))).
ability(("The Strixhaven-Lorwyn Rover",1),static).
printed("The Strixhaven-Lorwyn Rover",ability(("The Strixhaven-Lorwyn Rover",2))).
ability(("The Strixhaven-Lorwyn Rover",2),static).
unmodelled(("The Strixhaven-Lorwyn Rover",2),colors,filter(self,anything)).
printed("The Strixhaven-Lorwyn Rover",ability(("The Strixhaven-Lorwyn Rover",3))).
ability(("The Strixhaven-Lorwyn Rover",3),triggered).

card("The Super Hero Civil War").
mana_value("The Super Hero Civil War",5).
cost_symbol("The Super Hero Civil War",1,r).
cost_symbol("The Super Hero Civil War",2,w).
identity("The Super Hero Civil War",w).
identity("The Super Hero Civil War",r).
printed("The Super Hero Civil War",type(enchantment)).
printed("The Super Hero Civil War",subtype(enchantment,"Saga")).
printed("The Super Hero Civil War",color(w)).
printed("The Super Hero Civil War",color(r)).
printed("The Super Hero Civil War",ability(("The Super Hero Civil War",1))).
ability(("The Super Hero Civil War",1),triggered).
targeted(("The Super Hero Civil War",1)).
lasting(("The Super Hero Civil War",1)).
continuous(("The Super Hero Civil War",1),1,filter(target,anything),always).
change(("The Super Hero Civil War",1),1,take_control).
printed("The Super Hero Civil War",ability(("The Super Hero Civil War",2))).
ability(("The Super Hero Civil War",2),triggered).
lasting(("The Super Hero Civil War",2)).
continuous(("The Super Hero Civil War",2),1,filter(battlefield(you),type(creature)),always).
change(("The Super Hero Civil War",2),1,boost(1,1)).
change(("The Super Hero Civil War",2),1,add(keyword("vigilance"))).
printed("The Super Hero Civil War",ability(("The Super Hero Civil War",3))).
ability(("The Super Hero Civil War",3),triggered).
targeted(("The Super Hero Civil War",3)).

card("The Superlatorium").
printed("The Superlatorium",type(artifact)).
printed("The Superlatorium",subtype(artifact,"Attraction")).
printed("The Superlatorium",ability(("The Superlatorium",1))).
ability(("The Superlatorium",1),static).
printed("The Superlatorium",ability(("The Superlatorium",2))).
ability(("The Superlatorium",2),static).

card("The Surgical Bay").
legal("The Surgical Bay").
identity("The Surgical Bay",u).
printed("The Surgical Bay",type(land)).
printed("The Surgical Bay",subtype(land,"Sphere")).
printed("The Surgical Bay",ability(("The Surgical Bay",1))).
ability(("The Surgical Bay",1),static).
printed("The Surgical Bay",ability(("The Surgical Bay",2))).
ability(("The Surgical Bay",2),activated).
tap_cost(("The Surgical Bay",2)).
adds(("The Surgical Bay",2),mana(u,1)).
printed("The Surgical Bay",ability(("The Surgical Bay",3))).
ability(("The Surgical Bay",3),activated).
tap_cost(("The Surgical Bay",3)).

card("The Swarmlord").
legal("The Swarmlord").
printed_size("The Swarmlord",5,5).
mana_value("The Swarmlord",6).
cost_symbol("The Swarmlord",1,g).
cost_symbol("The Swarmlord",2,u).
cost_symbol("The Swarmlord",3,r).
identity("The Swarmlord",u).
identity("The Swarmlord",r).
identity("The Swarmlord",g).
printed("The Swarmlord",supertype(legendary)).
printed("The Swarmlord",type(creature)).
printed("The Swarmlord",subtype(creature,"Tyranid")).
printed("The Swarmlord",color(u)).
printed("The Swarmlord",color(r)).
printed("The Swarmlord",color(g)).
printed("The Swarmlord",ability(("The Swarmlord",1))).
ability(("The Swarmlord",1),static).
printed("The Swarmlord",ability(("The Swarmlord",2))).
ability(("The Swarmlord",2),triggered).

card("The Swarmweaver").
legal("The Swarmweaver").
printed_size("The Swarmweaver",2,3).
mana_value("The Swarmweaver",4).
cost_symbol("The Swarmweaver",1,b).
cost_symbol("The Swarmweaver",2,g).
identity("The Swarmweaver",b).
identity("The Swarmweaver",g).
printed("The Swarmweaver",supertype(legendary)).
printed("The Swarmweaver",type(artifact)).
printed("The Swarmweaver",type(creature)).
printed("The Swarmweaver",subtype(creature,"Scarecrow")).
printed("The Swarmweaver",color(b)).
printed("The Swarmweaver",color(g)).
printed("The Swarmweaver",ability(("The Swarmweaver",1))).
ability(("The Swarmweaver",1),triggered).
printed("The Swarmweaver",ability(("The Swarmweaver",2))).
ability(("The Swarmweaver",2),static).
continuous(("The Swarmweaver",2),1,filter(battlefield(you),either(subtype(creature,"Insect"),subtype(creature,"Spider"))),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("The Swarmweaver",2),1,boost(1,1)).
change(("The Swarmweaver",2),1,add(keyword("deathtouch"))).

card("The Tabernacle at Pendrell Vale").
legal("The Tabernacle at Pendrell Vale").
printed("The Tabernacle at Pendrell Vale",supertype(legendary)).
printed("The Tabernacle at Pendrell Vale",type(land)).
printed("The Tabernacle at Pendrell Vale",ability(("The Tabernacle at Pendrell Vale",1))).
ability(("The Tabernacle at Pendrell Vale",1),static).
ability(("The Tabernacle at Pendrell Vale",2),triggered).
continuous(("The Tabernacle at Pendrell Vale",1),1,filter(battlefield(everyone),type(creature)),always).
change(("The Tabernacle at Pendrell Vale",1),1,add(ability(("The Tabernacle at Pendrell Vale",2)))).

card("The Tale of Tamiyo").
legal("The Tale of Tamiyo").
mana_value("The Tale of Tamiyo",3).
cost_symbol("The Tale of Tamiyo",1,u).
identity("The Tale of Tamiyo",u).
printed("The Tale of Tamiyo",supertype(legendary)).
printed("The Tale of Tamiyo",type(enchantment)).
printed("The Tale of Tamiyo",subtype(enchantment,"Saga")).
printed("The Tale of Tamiyo",color(u)).
printed("The Tale of Tamiyo",ability(("The Tale of Tamiyo",1))).
ability(("The Tale of Tamiyo",1),triggered).
printed("The Tale of Tamiyo",ability(("The Tale of Tamiyo",2))).
ability(("The Tale of Tamiyo",2),triggered).
targeted(("The Tale of Tamiyo",2)).

card("The Tarrasque").
legal("The Tarrasque").
printed_size("The Tarrasque",10,10).
mana_value("The Tarrasque",9).
cost_symbol("The Tarrasque",1,g).
cost_symbol("The Tarrasque",2,g).
cost_symbol("The Tarrasque",3,g).
identity("The Tarrasque",g).
printed("The Tarrasque",supertype(legendary)).
printed("The Tarrasque",type(creature)).
printed("The Tarrasque",subtype(creature,"Dinosaur")).
printed("The Tarrasque",color(g)).
printed("The Tarrasque",ability(("The Tarrasque",1))).
ability(("The Tarrasque",1),static).
unmodelled(("The Tarrasque",1),keyword("haste"),filter(self,anything)).
unmodelled(("The Tarrasque",1),keyword("ward"),filter(self,anything)).
printed("The Tarrasque",ability(("The Tarrasque",2))).
ability(("The Tarrasque",2),triggered).
targeted(("The Tarrasque",2)).

card("The Temporal Anchor").
legal("The Temporal Anchor").
mana_value("The Temporal Anchor",6).
cost_symbol("The Temporal Anchor",1,u).
cost_symbol("The Temporal Anchor",2,u).
cost_symbol("The Temporal Anchor",3,u).
identity("The Temporal Anchor",u).
printed("The Temporal Anchor",supertype(legendary)).
printed("The Temporal Anchor",type(artifact)).
printed("The Temporal Anchor",color(u)).
printed("The Temporal Anchor",ability(("The Temporal Anchor",1))).
ability(("The Temporal Anchor",1),triggered).
printed("The Temporal Anchor",ability(("The Temporal Anchor",2))).
ability(("The Temporal Anchor",2),triggered).
printed("The Temporal Anchor",ability(("The Temporal Anchor",3))).
ability(("The Temporal Anchor",3),static).

card("The Ten Rings").
mana_value("The Ten Rings",8).
printed("The Ten Rings",supertype(legendary)).
printed("The Ten Rings",type(artifact)).
printed("The Ten Rings",ability(("The Ten Rings",1))).
ability(("The Ten Rings",1),static).
printed("The Ten Rings",ability(("The Ten Rings",2))).
ability(("The Ten Rings",2),triggered).

card("The Tenth Doctor").
legal("The Tenth Doctor").
printed_size("The Tenth Doctor",3,5).
mana_value("The Tenth Doctor",5).
cost_symbol("The Tenth Doctor",1,u).
cost_symbol("The Tenth Doctor",2,r).
identity("The Tenth Doctor",u).
identity("The Tenth Doctor",r).
printed("The Tenth Doctor",supertype(legendary)).
printed("The Tenth Doctor",type(creature)).
printed("The Tenth Doctor",subtype(creature,"Time Lord")).
printed("The Tenth Doctor",subtype(creature,"Doctor")).
printed("The Tenth Doctor",color(u)).
printed("The Tenth Doctor",color(r)).
printed("The Tenth Doctor",ability(("The Tenth Doctor",1))).
ability(("The Tenth Doctor",1),triggered).
lasting(("The Tenth Doctor",1)).
continuous(("The Tenth Doctor",1),1,filter(target,anything),always).
change(("The Tenth Doctor",1),1,add(keyword("suspend"))).
printed("The Tenth Doctor",ability(("The Tenth Doctor",2))).
ability(("The Tenth Doctor",2),activated).

card("The Terror of Serpent's Pass").
printed_size("The Terror of Serpent's Pass",8,8).
mana_value("The Terror of Serpent's Pass",7).
cost_symbol("The Terror of Serpent's Pass",1,u).
cost_symbol("The Terror of Serpent's Pass",2,u).
identity("The Terror of Serpent's Pass",u).
printed("The Terror of Serpent's Pass",supertype(legendary)).
printed("The Terror of Serpent's Pass",type(creature)).
printed("The Terror of Serpent's Pass",subtype(creature,"Serpent")).
printed("The Terror of Serpent's Pass",color(u)).
printed("The Terror of Serpent's Pass",keyword("hexproof")).

card("The Thanos-Copter").
printed_size("The Thanos-Copter",5,5).
mana_value("The Thanos-Copter",6).
printed("The Thanos-Copter",supertype(legendary)).
printed("The Thanos-Copter",type(artifact)).
printed("The Thanos-Copter",subtype(artifact,"Vehicle")).
printed("The Thanos-Copter",keyword("flying")).
printed("The Thanos-Copter",keyword("haste")).
printed("The Thanos-Copter",keyword("crew")).
printed("The Thanos-Copter",ability(("The Thanos-Copter",1))).
ability(("The Thanos-Copter",1),triggered).
lasting(("The Thanos-Copter",1)).
continuous(("The Thanos-Copter",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("The Thanos-Copter",1),1,add(type(artifact))).
change(("The Thanos-Copter",1),1,add(type(creature))).
printed("The Thanos-Copter",ability(("The Thanos-Copter",2))).
ability(("The Thanos-Copter",2),triggered).
printed("The Thanos-Copter",ability(("The Thanos-Copter",3))).
ability(("The Thanos-Copter",3),activated).
lasting(("The Thanos-Copter",3)).
on_source(("The Thanos-Copter",3)).
continuous(("The Thanos-Copter",3),1,filter(target,anything),always).
change(("The Thanos-Copter",3),1,add(type(artifact))).
change(("The Thanos-Copter",3),1,add(type(creature))).

card("The Thing").
printed_size("The Thing",5,5).
mana_value("The Thing",6).
cost_symbol("The Thing",1,g).
identity("The Thing",w).
identity("The Thing",u).
identity("The Thing",r).
identity("The Thing",g).
printed("The Thing",supertype(legendary)).
printed("The Thing",type(creature)).
printed("The Thing",subtype(creature,"Human")).
printed("The Thing",subtype(creature,"Hero")).
printed("The Thing",color(g)).
printed("The Thing",keyword("trample")).
printed("The Thing",ability(("The Thing",1))).
ability(("The Thing",1),triggered).
printed("The Thing",ability(("The Thing",2))).
ability(("The Thing",2),triggered).

card("The Thing, Ben Grimm").
printed_size("The Thing, Ben Grimm",7,7).
mana_value("The Thing, Ben Grimm",6).
cost_symbol("The Thing, Ben Grimm",1,g).
identity("The Thing, Ben Grimm",g).
printed("The Thing, Ben Grimm",supertype(legendary)).
printed("The Thing, Ben Grimm",type(creature)).
printed("The Thing, Ben Grimm",subtype(creature,"Human")).
printed("The Thing, Ben Grimm",subtype(creature,"Hero")).
printed("The Thing, Ben Grimm",color(g)).
printed("The Thing, Ben Grimm",keyword("trample")).
printed("The Thing, Ben Grimm",ability(("The Thing, Ben Grimm",1))).
ability(("The Thing, Ben Grimm",1),triggered).

card("The Third Doctor").
legal("The Third Doctor").
printed_size("The Third Doctor",2,2).
mana_value("The Third Doctor",4).
cost_symbol("The Third Doctor",1,g).
cost_symbol("The Third Doctor",2,u).
identity("The Third Doctor",u).
identity("The Third Doctor",g).
printed("The Third Doctor",supertype(legendary)).
printed("The Third Doctor",type(creature)).
printed("The Third Doctor",subtype(creature,"Time Lord")).
printed("The Third Doctor",subtype(creature,"Doctor")).
printed("The Third Doctor",color(u)).
printed("The Third Doctor",color(g)).
printed("The Third Doctor",keyword("trample")).
printed("The Third Doctor",ability(("The Third Doctor",1))).
ability(("The Third Doctor",1),static).
continuous(("The Third Doctor",1),1,filter(self,anything),always).
change(("The Third Doctor",1),1,boost(count(filter(only(battlefield(you),token),non(type(creature)))),count(filter(only(battlefield(you),token),non(type(creature)))))).
printed("The Third Doctor",ability(("The Third Doctor",2))).
ability(("The Third Doctor",2),triggered).

card("The Thirteenth Doctor").
legal("The Thirteenth Doctor").
printed_size("The Thirteenth Doctor",2,2).
mana_value("The Thirteenth Doctor",3).
cost_symbol("The Thirteenth Doctor",1,g).
cost_symbol("The Thirteenth Doctor",2,u).
identity("The Thirteenth Doctor",u).
identity("The Thirteenth Doctor",g).
printed("The Thirteenth Doctor",supertype(legendary)).
printed("The Thirteenth Doctor",type(creature)).
printed("The Thirteenth Doctor",subtype(creature,"Time Lord")).
printed("The Thirteenth Doctor",subtype(creature,"Doctor")).
printed("The Thirteenth Doctor",color(u)).
printed("The Thirteenth Doctor",color(g)).
printed("The Thirteenth Doctor",ability(("The Thirteenth Doctor",1))).
ability(("The Thirteenth Doctor",1),triggered).
targeted(("The Thirteenth Doctor",1)).
printed("The Thirteenth Doctor",ability(("The Thirteenth Doctor",2))).
ability(("The Thirteenth Doctor",2),triggered).

card("The Three Seasons").
legal("The Three Seasons").
mana_value("The Three Seasons",2).
cost_symbol("The Three Seasons",1,g).
cost_symbol("The Three Seasons",2,u).
identity("The Three Seasons",u).
identity("The Three Seasons",g).
printed("The Three Seasons",type(enchantment)).
printed("The Three Seasons",subtype(enchantment,"Saga")).
printed("The Three Seasons",color(u)).
printed("The Three Seasons",color(g)).
printed("The Three Seasons",ability(("The Three Seasons",1))).
ability(("The Three Seasons",1),triggered).
printed("The Three Seasons",ability(("The Three Seasons",2))).
ability(("The Three Seasons",2),triggered).
targeted(("The Three Seasons",2)).
printed("The Three Seasons",ability(("The Three Seasons",3))).
ability(("The Three Seasons",3),triggered).

card("The Tokenator").
printed_size("The Tokenator",2,4).
mana_value("The Tokenator",3).
cost_symbol("The Tokenator",1,w).
identity("The Tokenator",w).
printed("The Tokenator",supertype(legendary)).
printed("The Tokenator",type(creature)).
printed("The Tokenator",subtype(creature,"Human")).
printed("The Tokenator",subtype(creature,"Advisor")).
printed("The Tokenator",color(w)).
printed("The Tokenator",ability(("The Tokenator",1))).
ability(("The Tokenator",1),triggered).
lasting(("The Tokenator",1)).
unmodelled(("The Tokenator",1),size,filter(target,anything)).

card("The Tomb of Aclazotz").
legal("The Tomb of Aclazotz").
mana_value("The Tomb of Aclazotz",2).
identity("The Tomb of Aclazotz",b).
printed("The Tomb of Aclazotz",supertype(legendary)).
printed("The Tomb of Aclazotz",type(land)).
printed("The Tomb of Aclazotz",subtype(land,"Cave")).
printed("The Tomb of Aclazotz",ability(("The Tomb of Aclazotz",1))).
ability(("The Tomb of Aclazotz",1),activated).
tap_cost(("The Tomb of Aclazotz",1)).
adds(("The Tomb of Aclazotz",1),mana(b,1)).
printed("The Tomb of Aclazotz",ability(("The Tomb of Aclazotz",2))).
ability(("The Tomb of Aclazotz",2),activated).
tap_cost(("The Tomb of Aclazotz",2)).
lasting(("The Tomb of Aclazotz",2)).
continuous(("The Tomb of Aclazotz",2),1,filter(target,anything),always).
change(("The Tomb of Aclazotz",2),1,add(subtype(creature,"Vampire"))).
face_of("The Tomb of Aclazotz","Tarrian's Journal // The Tomb of Aclazotz",2).

card("The Torment of Gollum").
legal("The Torment of Gollum").
mana_value("The Torment of Gollum",4).
cost_symbol("The Torment of Gollum",1,b).
identity("The Torment of Gollum",b).
printed("The Torment of Gollum",type(sorcery)).
printed("The Torment of Gollum",color(b)).
printed("The Torment of Gollum",ability(("The Torment of Gollum",1))).
ability(("The Torment of Gollum",1),spell).
targeted(("The Torment of Gollum",1)).
lasting(("The Torment of Gollum",1)).
continuous(("The Torment of Gollum",1),1,filter(target,anything),always).
change(("The Torment of Gollum",1),1,add(subtype(creature,"Orc"))).

card("The Toymaker's Trap").
legal("The Toymaker's Trap").
mana_value("The Toymaker's Trap",3).
cost_symbol("The Toymaker's Trap",1,b).
identity("The Toymaker's Trap",b).
printed("The Toymaker's Trap",type(enchantment)).
printed("The Toymaker's Trap",color(b)).
printed("The Toymaker's Trap",ability(("The Toymaker's Trap",1))).
ability(("The Toymaker's Trap",1),triggered).

card("The Traveling Postman").
printed_size("The Traveling Postman",3,4).
mana_value("The Traveling Postman",4).
cost_symbol("The Traveling Postman",1,u).
cost_symbol("The Traveling Postman",2,r).
cost_symbol("The Traveling Postman",3,w).
identity("The Traveling Postman",w).
identity("The Traveling Postman",u).
identity("The Traveling Postman",r).
printed("The Traveling Postman",supertype(legendary)).
printed("The Traveling Postman",type(creature)).
printed("The Traveling Postman",subtype(creature,"Human")).
printed("The Traveling Postman",subtype(creature,"Artist")).
printed("The Traveling Postman",color(w)).
printed("The Traveling Postman",color(u)).
printed("The Traveling Postman",color(r)).
printed("The Traveling Postman",keyword("flying")).
printed("The Traveling Postman",ability(("The Traveling Postman",1))).
ability(("The Traveling Postman",1),triggered).

card("The Trickster-God's Heist").
legal("The Trickster-God's Heist").
mana_value("The Trickster-God's Heist",4).
cost_symbol("The Trickster-God's Heist",1,u).
cost_symbol("The Trickster-God's Heist",2,b).
identity("The Trickster-God's Heist",u).
identity("The Trickster-God's Heist",b).
printed("The Trickster-God's Heist",type(enchantment)).
printed("The Trickster-God's Heist",subtype(enchantment,"Saga")).
printed("The Trickster-God's Heist",color(u)).
printed("The Trickster-God's Heist",color(b)).
printed("The Trickster-God's Heist",ability(("The Trickster-God's Heist",1))).
ability(("The Trickster-God's Heist",1),triggered).
targeted(("The Trickster-God's Heist",1)).
lasting(("The Trickster-God's Heist",1)).
unmodelled(("The Trickster-God's Heist",1),control,filter(target,anything)).
printed("The Trickster-God's Heist",ability(("The Trickster-God's Heist",2))).
ability(("The Trickster-God's Heist",2),triggered).
targeted(("The Trickster-God's Heist",2)).
lasting(("The Trickster-God's Heist",2)).
unmodelled(("The Trickster-God's Heist",2),control,filter(target,anything)).
printed("The Trickster-God's Heist",ability(("The Trickster-God's Heist",3))).
ability(("The Trickster-God's Heist",3),triggered).
targeted(("The Trickster-God's Heist",3)).

card("The Triumph of Anax").
legal("The Triumph of Anax").
mana_value("The Triumph of Anax",3).
cost_symbol("The Triumph of Anax",1,r).
identity("The Triumph of Anax",r).
printed("The Triumph of Anax",type(enchantment)).
printed("The Triumph of Anax",subtype(enchantment,"Saga")).
printed("The Triumph of Anax",color(r)).
printed("The Triumph of Anax",ability(("The Triumph of Anax",1))).
ability(("The Triumph of Anax",1),triggered).
targeted(("The Triumph of Anax",1)).
lasting(("The Triumph of Anax",1)).
continuous(("The Triumph of Anax",1),1,filter(target,anything),always).
change(("The Triumph of Anax",1),1,add(keyword("trample"))).
unmodelled(("The Triumph of Anax",1),size,filter(target,anything)).
printed("The Triumph of Anax",ability(("The Triumph of Anax",2))).
ability(("The Triumph of Anax",2),triggered).
targeted(("The Triumph of Anax",2)).

card("The Trivia Mastermind").
printed_size("The Trivia Mastermind",1,4).
mana_value("The Trivia Mastermind",4).
cost_symbol("The Trivia Mastermind",1,u).
cost_symbol("The Trivia Mastermind",2,b).
cost_symbol("The Trivia Mastermind",3,r).
identity("The Trivia Mastermind",u).
identity("The Trivia Mastermind",b).
identity("The Trivia Mastermind",r).
printed("The Trivia Mastermind",supertype(legendary)).
printed("The Trivia Mastermind",type(creature)).
printed("The Trivia Mastermind",subtype(creature,"Human")).
printed("The Trivia Mastermind",subtype(creature,"Gamer")).
printed("The Trivia Mastermind",color(u)).
printed("The Trivia Mastermind",color(b)).
printed("The Trivia Mastermind",color(r)).
printed("The Trivia Mastermind",ability(("The Trivia Mastermind",1))).
ability(("The Trivia Mastermind",1),activated).
tap_cost(("The Trivia Mastermind",1)).

card("The True Scriptures").
legal("The True Scriptures").
mana_value("The True Scriptures",5).
identity("The True Scriptures",b).
printed("The True Scriptures",type(enchantment)).
printed("The True Scriptures",subtype(enchantment,"Saga")).
printed("The True Scriptures",color(b)).
printed("The True Scriptures",ability(("The True Scriptures",1))).
ability(("The True Scriptures",1),triggered).
targeted(("The True Scriptures",1)).
printed("The True Scriptures",ability(("The True Scriptures",2))).
ability(("The True Scriptures",2),triggered).
printed("The True Scriptures",ability(("The True Scriptures",3))).
ability(("The True Scriptures",3),triggered).
face_of("The True Scriptures","Sheoldred // The True Scriptures",2).

card("The Twelfth Doctor").
legal("The Twelfth Doctor").
printed_size("The Twelfth Doctor",4,4).
mana_value("The Twelfth Doctor",5).
cost_symbol("The Twelfth Doctor",1,u).
cost_symbol("The Twelfth Doctor",2,r).
identity("The Twelfth Doctor",u).
identity("The Twelfth Doctor",r).
printed("The Twelfth Doctor",supertype(legendary)).
printed("The Twelfth Doctor",type(creature)).
printed("The Twelfth Doctor",subtype(creature,"Time Lord")).
printed("The Twelfth Doctor",subtype(creature,"Doctor")).
printed("The Twelfth Doctor",color(u)).
printed("The Twelfth Doctor",color(r)).
printed("The Twelfth Doctor",ability(("The Twelfth Doctor",1))).
ability(("The Twelfth Doctor",1),static).
unmodelled(("The Twelfth Doctor",1),keyword("demonstrate"),filter(battlefield(everyone),anything)).
printed("The Twelfth Doctor",ability(("The Twelfth Doctor",2))).
ability(("The Twelfth Doctor",2),triggered).

card("The Tyrant").
printed("The Tyrant",ability(("The Tyrant",1))).
ability(("The Tyrant",1),activated).
lasting(("The Tyrant",1)).
continuous(("The Tyrant",1),1,filter(battlefield(opponents),type(creature)),always).
change(("The Tyrant",1),1,boost(-1,-1)).

card("The Ultimate Nightmare of Wizards of the Coast® Customer Service").
mana_value("The Ultimate Nightmare of Wizards of the Coast® Customer Service",2).
cost_symbol("The Ultimate Nightmare of Wizards of the Coast® Customer Service",1,r).
cost_symbol("The Ultimate Nightmare of Wizards of the Coast® Customer Service",2,r).
identity("The Ultimate Nightmare of Wizards of the Coast® Customer Service",r).
printed("The Ultimate Nightmare of Wizards of the Coast® Customer Service",type(sorcery)).
printed("The Ultimate Nightmare of Wizards of the Coast® Customer Service",color(r)).
printed("The Ultimate Nightmare of Wizards of the Coast® Customer Service",ability(("The Ultimate Nightmare of Wizards of the Coast® Customer Service",1))).
ability(("The Ultimate Nightmare of Wizards of the Coast® Customer Service",1),spell).
targeted(("The Ultimate Nightmare of Wizards of the Coast® Customer Service",1)).

card("The Unagi of Kyoshi Island").
printed_size("The Unagi of Kyoshi Island",5,5).
mana_value("The Unagi of Kyoshi Island",5).
cost_symbol("The Unagi of Kyoshi Island",1,u).
cost_symbol("The Unagi of Kyoshi Island",2,u).
identity("The Unagi of Kyoshi Island",u).
printed("The Unagi of Kyoshi Island",supertype(legendary)).
printed("The Unagi of Kyoshi Island",type(creature)).
printed("The Unagi of Kyoshi Island",subtype(creature,"Serpent")).
printed("The Unagi of Kyoshi Island",color(u)).
printed("The Unagi of Kyoshi Island",keyword("flash")).
printed("The Unagi of Kyoshi Island",keyword("ward")).
printed("The Unagi of Kyoshi Island",ability(("The Unagi of Kyoshi Island",1))).
ability(("The Unagi of Kyoshi Island",1),triggered).

card("The Unbeatable Squirrel Girl").
printed_size("The Unbeatable Squirrel Girl",4,4).
mana_value("The Unbeatable Squirrel Girl",4).
cost_symbol("The Unbeatable Squirrel Girl",1,g).
cost_symbol("The Unbeatable Squirrel Girl",2,g).
cost_symbol("The Unbeatable Squirrel Girl",3,g).
identity("The Unbeatable Squirrel Girl",g).
printed("The Unbeatable Squirrel Girl",supertype(legendary)).
printed("The Unbeatable Squirrel Girl",type(creature)).
printed("The Unbeatable Squirrel Girl",subtype(creature,"Squirrel")).
printed("The Unbeatable Squirrel Girl",subtype(creature,"Human")).
printed("The Unbeatable Squirrel Girl",subtype(creature,"Hero")).
printed("The Unbeatable Squirrel Girl",color(g)).
printed("The Unbeatable Squirrel Girl",ability(("The Unbeatable Squirrel Girl",1))).
ability(("The Unbeatable Squirrel Girl",1),triggered).
printed("The Unbeatable Squirrel Girl",ability(("The Unbeatable Squirrel Girl",2))).
ability(("The Unbeatable Squirrel Girl",2),activated).

card("The Underworld Cookbook").
legal("The Underworld Cookbook").
mana_value("The Underworld Cookbook",1).
printed("The Underworld Cookbook",type(artifact)).
printed("The Underworld Cookbook",subtype(artifact,"Book")).
printed("The Underworld Cookbook",ability(("The Underworld Cookbook",1))).
ability(("The Underworld Cookbook",1),activated).
tap_cost(("The Underworld Cookbook",1)).
printed("The Underworld Cookbook",ability(("The Underworld Cookbook",2))).
ability(("The Underworld Cookbook",2),activated).
tap_cost(("The Underworld Cookbook",2)).
targeted(("The Underworld Cookbook",2)).

card("The Underworld Fantasy Queen").
printed_size("The Underworld Fantasy Queen",3,3).
mana_value("The Underworld Fantasy Queen",3).
cost_symbol("The Underworld Fantasy Queen",1,b).
identity("The Underworld Fantasy Queen",b).
printed("The Underworld Fantasy Queen",supertype(legendary)).
printed("The Underworld Fantasy Queen",type(creature)).
printed("The Underworld Fantasy Queen",subtype(creature,"God")).
printed("The Underworld Fantasy Queen",color(b)).
printed("The Underworld Fantasy Queen",ability(("The Underworld Fantasy Queen",1))).
ability(("The Underworld Fantasy Queen",1),static).
printed("The Underworld Fantasy Queen",ability(("The Underworld Fantasy Queen",2))).
ability(("The Underworld Fantasy Queen",2),triggered).
printed("The Underworld Fantasy Queen",ability(("The Underworld Fantasy Queen",3))).
ability(("The Underworld Fantasy Queen",3),triggered).
printed("The Underworld Fantasy Queen",ability(("The Underworld Fantasy Queen",4))).
ability(("The Underworld Fantasy Queen",4),triggered).
printed("The Underworld Fantasy Queen",ability(("The Underworld Fantasy Queen",5))).
ability(("The Underworld Fantasy Queen",5),triggered).
targeted(("The Underworld Fantasy Queen",5)).
printed("The Underworld Fantasy Queen",ability(("The Underworld Fantasy Queen",6))).
ability(("The Underworld Fantasy Queen",6),static).

card("The Unknown Wizard").
printed_size("The Unknown Wizard",6,6).
mana_value("The Unknown Wizard",7).
cost_symbol("The Unknown Wizard",1,w).
cost_symbol("The Unknown Wizard",2,u).
cost_symbol("The Unknown Wizard",3,b).
cost_symbol("The Unknown Wizard",4,r).
cost_symbol("The Unknown Wizard",5,g).
identity("The Unknown Wizard",w).
identity("The Unknown Wizard",u).
identity("The Unknown Wizard",b).
identity("The Unknown Wizard",r).
identity("The Unknown Wizard",g).
printed("The Unknown Wizard",supertype(legendary)).
printed("The Unknown Wizard",type(creature)).
printed("The Unknown Wizard",subtype(creature,"Human")).
printed("The Unknown Wizard",subtype(creature,"Wizard")).
printed("The Unknown Wizard",color(w)).
printed("The Unknown Wizard",color(u)).
printed("The Unknown Wizard",color(b)).
printed("The Unknown Wizard",color(r)).
printed("The Unknown Wizard",color(g)).
printed("The Unknown Wizard",ability(("The Unknown Wizard",1))).
ability(("The Unknown Wizard",1),static).
printed("The Unknown Wizard",ability(("The Unknown Wizard",2))).
ability(("The Unknown Wizard",2),triggered).

card("The Unspeakable").
legal("The Unspeakable").
printed_size("The Unspeakable",6,7).
mana_value("The Unspeakable",9).
cost_symbol("The Unspeakable",1,u).
cost_symbol("The Unspeakable",2,u).
cost_symbol("The Unspeakable",3,u).
identity("The Unspeakable",u).
printed("The Unspeakable",supertype(legendary)).
printed("The Unspeakable",type(creature)).
printed("The Unspeakable",subtype(creature,"Spirit")).
printed("The Unspeakable",color(u)).
printed("The Unspeakable",keyword("flying")).
printed("The Unspeakable",keyword("trample")).
printed("The Unspeakable",ability(("The Unspeakable",1))).
ability(("The Unspeakable",1),triggered).
targeted(("The Unspeakable",1)).

card("The Ur-Dragon").
legal("The Ur-Dragon").
printed_size("The Ur-Dragon",10,10).
mana_value("The Ur-Dragon",9).
cost_symbol("The Ur-Dragon",1,w).
cost_symbol("The Ur-Dragon",2,u).
cost_symbol("The Ur-Dragon",3,b).
cost_symbol("The Ur-Dragon",4,r).
cost_symbol("The Ur-Dragon",5,g).
identity("The Ur-Dragon",w).
identity("The Ur-Dragon",u).
identity("The Ur-Dragon",b).
identity("The Ur-Dragon",r).
identity("The Ur-Dragon",g).
printed("The Ur-Dragon",supertype(legendary)).
printed("The Ur-Dragon",type(creature)).
printed("The Ur-Dragon",subtype(creature,"Dragon")).
printed("The Ur-Dragon",subtype(creature,"Avatar")).
printed("The Ur-Dragon",color(w)).
printed("The Ur-Dragon",color(u)).
printed("The Ur-Dragon",color(b)).
printed("The Ur-Dragon",color(r)).
printed("The Ur-Dragon",color(g)).
printed("The Ur-Dragon",keyword("flying")).
printed("The Ur-Dragon",ability(("The Ur-Dragon",1))).
ability(("The Ur-Dragon",1),static).
printed("The Ur-Dragon",ability(("The Ur-Dragon",2))).
ability(("The Ur-Dragon",2),triggered).

card("The Valeyard").
legal("The Valeyard").
printed_size("The Valeyard",4,5).
mana_value("The Valeyard",5).
cost_symbol("The Valeyard",1,u).
cost_symbol("The Valeyard",2,b).
cost_symbol("The Valeyard",3,r).
identity("The Valeyard",u).
identity("The Valeyard",b).
identity("The Valeyard",r).
printed("The Valeyard",supertype(legendary)).
printed("The Valeyard",type(creature)).
printed("The Valeyard",subtype(creature,"Time Lord")).
printed("The Valeyard",subtype(creature,"Noble")).
printed("The Valeyard",color(u)).
printed("The Valeyard",color(b)).
printed("The Valeyard",color(r)).
printed("The Valeyard",ability(("The Valeyard",1))).
ability(("The Valeyard",1),static).
printed("The Valeyard",ability(("The Valeyard",2))).
ability(("The Valeyard",2),static).

card("The Value Knight").
printed_size("The Value Knight",1,1).
mana_value("The Value Knight",4).
cost_symbol("The Value Knight",1,u).
identity("The Value Knight",u).
printed("The Value Knight",supertype(legendary)).
printed("The Value Knight",type(creature)).
printed("The Value Knight",subtype(creature,"Human")).
printed("The Value Knight",subtype(creature,"Knight")).
printed("The Value Knight",color(u)).
printed("The Value Knight",ability(("The Value Knight",1))).
ability(("The Value Knight",1),triggered).
printed("The Value Knight",ability(("The Value Knight",2))).
ability(("The Value Knight",2),triggered).

card("The Vanquisher").
printed("The Vanquisher",ability(("The Vanquisher",1))).
ability(("The Vanquisher",1),static).
printed("The Vanquisher",ability(("The Vanquisher",2))).
ability(("The Vanquisher",2),static).

card("The Vast Scrier").
printed_size("The Vast Scrier",2,2).
mana_value("The Vast Scrier",4).
cost_symbol("The Vast Scrier",1,r).
cost_symbol("The Vast Scrier",2,w).
cost_symbol("The Vast Scrier",3,b).
identity("The Vast Scrier",w).
identity("The Vast Scrier",b).
identity("The Vast Scrier",r).
printed("The Vast Scrier",supertype(legendary)).
printed("The Vast Scrier",type(creature)).
printed("The Vast Scrier",subtype(creature,"Human")).
printed("The Vast Scrier",subtype(creature,"Cleric")).
printed("The Vast Scrier",color(w)).
printed("The Vast Scrier",color(b)).
printed("The Vast Scrier",color(r)).
printed("The Vast Scrier",keyword("flying")).
printed("The Vast Scrier",ability(("The Vast Scrier",1))).
ability(("The Vast Scrier",1),triggered).

card("The Vegetable Car").
printed_size("The Vegetable Car",3,3).
mana_value("The Vegetable Car",2).
cost_symbol("The Vegetable Car",1,g).
cost_symbol("The Vegetable Car",2,w).
identity("The Vegetable Car",w).
identity("The Vegetable Car",g).
printed("The Vegetable Car",supertype(legendary)).
printed("The Vegetable Car",type(artifact)).
printed("The Vegetable Car",subtype(artifact,"Vehicle")).
printed("The Vegetable Car",color(w)).
printed("The Vegetable Car",color(g)).
printed("The Vegetable Car",keyword("crew")).
printed("The Vegetable Car",ability(("The Vegetable Car",1))).
ability(("The Vegetable Car",1),static).
printed("The Vegetable Car",ability(("The Vegetable Car",2))).
ability(("The Vegetable Car",2),triggered).
targeted(("The Vegetable Car",2)).
printed("The Vegetable Car",ability(("The Vegetable Car",3))).
ability(("The Vegetable Car",3),activated).
lasting(("The Vegetable Car",3)).
on_source(("The Vegetable Car",3)).
continuous(("The Vegetable Car",3),1,filter(target,anything),always).
change(("The Vegetable Car",3),1,add(type(artifact))).
change(("The Vegetable Car",3),1,add(type(creature))).
printed("The Vegetable Car",ability(("The Vegetable Car",4))).
ability(("The Vegetable Car",4),static).

card("The Very Soil Shall Shake").
printed("The Very Soil Shall Shake",supertype(ongoing)).
printed("The Very Soil Shall Shake",type(scheme)).
printed("The Very Soil Shall Shake",ability(("The Very Soil Shall Shake",1))).
ability(("The Very Soil Shall Shake",1),static).
continuous(("The Very Soil Shall Shake",1),1,filter(battlefield(you),type(creature)),always).
change(("The Very Soil Shall Shake",1),1,boost(2,2)).
change(("The Very Soil Shall Shake",1),1,add(keyword("trample"))).
printed("The Very Soil Shall Shake",ability(("The Very Soil Shall Shake",2))).
ability(("The Very Soil Shall Shake",2),triggered).

card("The Vision").
printed_size("The Vision",2,5).
mana_value("The Vision",4).
printed("The Vision",supertype(legendary)).
printed("The Vision",type(artifact)).
printed("The Vision",type(creature)).
printed("The Vision",subtype(creature,"Robot")).
printed("The Vision",subtype(creature,"Hero")).
printed("The Vision",keyword("flying")).
printed("The Vision",keyword("vigilance")).
printed("The Vision",ability(("The Vision",1))).
ability(("The Vision",1),triggered).
ability(("The Vision",2),triggered).
lasting(("The Vision",2)).
on_source(("The Vision",2)).
continuous(("The Vision",2),1,filter(target,anything),always).
change(("The Vision",2),1,add(keyword("double strike"))).
ability(("The Vision",3),triggered).
lasting(("The Vision",3)).
on_source(("The Vision",3)).
continuous(("The Vision",3),1,filter(target,anything),always).
change(("The Vision",3),1,add(keyword("indestructible"))).

card("The Vision and Scarlet Witch").
printed_size("The Vision and Scarlet Witch",3,3).
mana_value("The Vision and Scarlet Witch",4).
cost_symbol("The Vision and Scarlet Witch",1,r).
cost_symbol("The Vision and Scarlet Witch",2,r).
identity("The Vision and Scarlet Witch",r).
printed("The Vision and Scarlet Witch",supertype(legendary)).
printed("The Vision and Scarlet Witch",type(artifact)).
printed("The Vision and Scarlet Witch",type(creature)).
printed("The Vision and Scarlet Witch",subtype(creature,"Mutant")).
printed("The Vision and Scarlet Witch",subtype(creature,"Hero")).
printed("The Vision and Scarlet Witch",color(r)).
printed("The Vision and Scarlet Witch",keyword("flying")).
printed("The Vision and Scarlet Witch",ability(("The Vision and Scarlet Witch",1))).
ability(("The Vision and Scarlet Witch",1),triggered).
adds(("The Vision and Scarlet Witch",1),mana(r,1)).

card("The Waffle Restaurant").
identity("The Waffle Restaurant",w).
identity("The Waffle Restaurant",u).
identity("The Waffle Restaurant",b).
identity("The Waffle Restaurant",r).
identity("The Waffle Restaurant",g).
printed("The Waffle Restaurant",supertype(legendary)).
printed("The Waffle Restaurant",type(land)).
printed("The Waffle Restaurant",ability(("The Waffle Restaurant",1))).
ability(("The Waffle Restaurant",1),static).
printed("The Waffle Restaurant",ability(("The Waffle Restaurant",2))).
ability(("The Waffle Restaurant",2),activated).
tap_cost(("The Waffle Restaurant",2)).
adds(("The Waffle Restaurant",2),mana(c,1)).
printed("The Waffle Restaurant",ability(("The Waffle Restaurant",3))).
ability(("The Waffle Restaurant",3),activated).
tap_cost(("The Waffle Restaurant",3)).
targeted(("The Waffle Restaurant",3)).
lasting(("The Waffle Restaurant",3)).
unmodelled(("The Waffle Restaurant",3),control,filter(battlefield(everyone),anything)).

card("The Walls of Ba Sing Se").
printed_size("The Walls of Ba Sing Se",0,30).
mana_value("The Walls of Ba Sing Se",8).
printed("The Walls of Ba Sing Se",supertype(legendary)).
printed("The Walls of Ba Sing Se",type(artifact)).
printed("The Walls of Ba Sing Se",type(creature)).
printed("The Walls of Ba Sing Se",subtype(creature,"Wall")).
printed("The Walls of Ba Sing Se",keyword("defender")).
printed("The Walls of Ba Sing Se",ability(("The Walls of Ba Sing Se",1))).
ability(("The Walls of Ba Sing Se",1),static).
continuous(("The Walls of Ba Sing Se",1),1,filter(except(battlefield(you),self),anything),always).
change(("The Walls of Ba Sing Se",1),1,add(keyword("indestructible"))).

card("The Wanderer").
legal("The Wanderer").
mana_value("The Wanderer",4).
cost_symbol("The Wanderer",1,w).
identity("The Wanderer",w).
printed("The Wanderer",supertype(legendary)).
printed("The Wanderer",type(planeswalker)).
printed("The Wanderer",color(w)).
printed("The Wanderer",ability(("The Wanderer",1))).
ability(("The Wanderer",1),static).
printed("The Wanderer",ability(("The Wanderer",2))).
ability(("The Wanderer",2),loyalty).
targeted(("The Wanderer",2)).

card("The Wandering Emperor").
legal("The Wandering Emperor").
mana_value("The Wandering Emperor",4).
cost_symbol("The Wandering Emperor",1,w).
cost_symbol("The Wandering Emperor",2,w).
identity("The Wandering Emperor",w).
printed("The Wandering Emperor",supertype(legendary)).
printed("The Wandering Emperor",type(planeswalker)).
printed("The Wandering Emperor",color(w)).
printed("The Wandering Emperor",keyword("flash")).
printed("The Wandering Emperor",ability(("The Wandering Emperor",1))).
ability(("The Wandering Emperor",1),static).
printed("The Wandering Emperor",ability(("The Wandering Emperor",2))).
ability(("The Wandering Emperor",2),loyalty).
targeted(("The Wandering Emperor",2)).
lasting(("The Wandering Emperor",2)).
continuous(("The Wandering Emperor",2),1,filter(target,anything),always).
change(("The Wandering Emperor",2),1,add(keyword("first strike"))).
printed("The Wandering Emperor",ability(("The Wandering Emperor",3))).
ability(("The Wandering Emperor",3),loyalty).
printed("The Wandering Emperor",ability(("The Wandering Emperor",4))).
ability(("The Wandering Emperor",4),loyalty).
targeted(("The Wandering Emperor",4)).

card("The Wandering Minstrel").
legal("The Wandering Minstrel").
printed_size("The Wandering Minstrel",1,3).
mana_value("The Wandering Minstrel",2).
cost_symbol("The Wandering Minstrel",1,g).
cost_symbol("The Wandering Minstrel",2,u).
identity("The Wandering Minstrel",w).
identity("The Wandering Minstrel",u).
identity("The Wandering Minstrel",b).
identity("The Wandering Minstrel",r).
identity("The Wandering Minstrel",g).
printed("The Wandering Minstrel",supertype(legendary)).
printed("The Wandering Minstrel",type(creature)).
printed("The Wandering Minstrel",subtype(creature,"Human")).
printed("The Wandering Minstrel",subtype(creature,"Bard")).
printed("The Wandering Minstrel",color(u)).
printed("The Wandering Minstrel",color(g)).
printed("The Wandering Minstrel",ability(("The Wandering Minstrel",1))).
ability(("The Wandering Minstrel",1),static).
printed("The Wandering Minstrel",ability(("The Wandering Minstrel",2))).
ability(("The Wandering Minstrel",2),triggered).
printed("The Wandering Minstrel",ability(("The Wandering Minstrel",3))).
ability(("The Wandering Minstrel",3),activated).
lasting(("The Wandering Minstrel",3)).
unmodelled(("The Wandering Minstrel",3),size,filter(except(battlefield(you),self),type(creature))).

card("The Wandering Rescuer").
legal("The Wandering Rescuer").
printed_size("The Wandering Rescuer",3,4).
mana_value("The Wandering Rescuer",5).
cost_symbol("The Wandering Rescuer",1,w).
cost_symbol("The Wandering Rescuer",2,w).
identity("The Wandering Rescuer",w).
printed("The Wandering Rescuer",supertype(legendary)).
printed("The Wandering Rescuer",type(creature)).
printed("The Wandering Rescuer",subtype(creature,"Human")).
printed("The Wandering Rescuer",subtype(creature,"Samurai")).
printed("The Wandering Rescuer",subtype(creature,"Noble")).
printed("The Wandering Rescuer",color(w)).
printed("The Wandering Rescuer",keyword("flash")).
printed("The Wandering Rescuer",keyword("convoke")).
printed("The Wandering Rescuer",keyword("double strike")).
printed("The Wandering Rescuer",ability(("The Wandering Rescuer",1))).
ability(("The Wandering Rescuer",1),static).
continuous(("The Wandering Rescuer",1),1,filter(only(except(battlefield(you),self),tapped),type(creature)),always).
change(("The Wandering Rescuer",1),1,add(keyword("hexproof"))).

card("The War Doctor").
legal("The War Doctor").
printed_size("The War Doctor",3,5).
mana_value("The War Doctor",4).
cost_symbol("The War Doctor",1,r).
cost_symbol("The War Doctor",2,w).
identity("The War Doctor",w).
identity("The War Doctor",r).
printed("The War Doctor",supertype(legendary)).
printed("The War Doctor",type(creature)).
printed("The War Doctor",subtype(creature,"Time Lord")).
printed("The War Doctor",subtype(creature,"Doctor")).
printed("The War Doctor",color(w)).
printed("The War Doctor",color(r)).
printed("The War Doctor",ability(("The War Doctor",1))).
ability(("The War Doctor",1),triggered).
printed("The War Doctor",ability(("The War Doctor",2))).
ability(("The War Doctor",2),triggered).
targeted(("The War Doctor",2)).

card("The War Games").
legal("The War Games").
mana_value("The War Games",4).
cost_symbol("The War Games",1,w).
cost_symbol("The War Games",2,w).
identity("The War Games",w).
printed("The War Games",type(enchantment)).
printed("The War Games",subtype(enchantment,"Saga")).
printed("The War Games",color(w)).
printed("The War Games",ability(("The War Games",1))).
ability(("The War Games",1),triggered).
printed("The War Games",ability(("The War Games",2))).
ability(("The War Games",2),triggered).
printed("The War Games",ability(("The War Games",3))).
ability(("The War Games",3),triggered).

card("The War in Heaven").
legal("The War in Heaven").
mana_value("The War in Heaven",6).
cost_symbol("The War in Heaven",1,b).
cost_symbol("The War in Heaven",2,b).
cost_symbol("The War in Heaven",3,b).
identity("The War in Heaven",b).
printed("The War in Heaven",type(enchantment)).
printed("The War in Heaven",subtype(enchantment,"Saga")).
printed("The War in Heaven",color(b)).
printed("The War in Heaven",ability(("The War in Heaven",1))).
ability(("The War in Heaven",1),triggered).
printed("The War in Heaven",ability(("The War in Heaven",2))).
ability(("The War in Heaven",2),triggered).
printed("The War in Heaven",ability(("The War in Heaven",3))).
ability(("The War in Heaven",3),triggered).
targeted(("The War in Heaven",3)).
lasting(("The War in Heaven",3)).
continuous(("The War in Heaven",3),1,filter(target,anything),always).
change(("The War in Heaven",3),1,add(type(artifact))).

card("The Warmonger").
printed("The Warmonger",ability(("The Warmonger",1))).
ability(("The Warmonger",1),activated).
lasting(("The Warmonger",1)).
continuous(("The Warmonger",1),1,filter(battlefield(you),type(creature)),always).
change(("The Warmonger",1),1,boost(2,0)).
change(("The Warmonger",1),1,add(keyword("haste"))).

card("The Warring Triad").
legal("The Warring Triad").
printed_size("The Warring Triad",5,5).
mana_value("The Warring Triad",3).
printed("The Warring Triad",supertype(legendary)).
printed("The Warring Triad",type(artifact)).
printed("The Warring Triad",type(creature)).
printed("The Warring Triad",subtype(creature,"God")).
printed("The Warring Triad",keyword("flying")).
printed("The Warring Triad",keyword("trample")).
printed("The Warring Triad",keyword("haste")).
printed("The Warring Triad",ability(("The Warring Triad",1))).
ability(("The Warring Triad",1),static).
continuous(("The Warring Triad",1),1,filter(self,anything),non(at_least(count(filter(graveyard(you),anything)),8))).
change(("The Warring Triad",1),1,remove(type(creature))).
printed("The Warring Triad",ability(("The Warring Triad",2))).
ability(("The Warring Triad",2),activated).
tap_cost(("The Warring Triad",2)).
targeted(("The Warring Triad",2)).
moves_library(("The Warring Triad",2)).
adds(("The Warring Triad",2),mana(any_color,1)).

card("The Warrior").
printed("The Warrior",ability(("The Warrior",1))).
ability(("The Warrior",1),activated).
tap_cost(("The Warrior",1)).
targeted(("The Warrior",1)).
lasting(("The Warrior",1)).
continuous(("The Warrior",1),1,filter(target,anything),always).
change(("The Warrior",1),1,add(keyword("haste"))).

card("The Wasp, Janet Van Dyne").
printed_size("The Wasp, Janet Van Dyne",1,1).
mana_value("The Wasp, Janet Van Dyne",3).
cost_symbol("The Wasp, Janet Van Dyne",1,w).
identity("The Wasp, Janet Van Dyne",w).
printed("The Wasp, Janet Van Dyne",supertype(legendary)).
printed("The Wasp, Janet Van Dyne",type(creature)).
printed("The Wasp, Janet Van Dyne",subtype(creature,"Human")).
printed("The Wasp, Janet Van Dyne",subtype(creature,"Hero")).
printed("The Wasp, Janet Van Dyne",color(w)).
printed("The Wasp, Janet Van Dyne",keyword("flying")).
printed("The Wasp, Janet Van Dyne",ability(("The Wasp, Janet Van Dyne",1))).
ability(("The Wasp, Janet Van Dyne",1),triggered).
targeted(("The Wasp, Janet Van Dyne",1)).

card("The Wasp, Winsome Avenger").
printed_size("The Wasp, Winsome Avenger",2,1).
mana_value("The Wasp, Winsome Avenger",2).
cost_symbol("The Wasp, Winsome Avenger",1,u).
identity("The Wasp, Winsome Avenger",u).
printed("The Wasp, Winsome Avenger",supertype(legendary)).
printed("The Wasp, Winsome Avenger",type(creature)).
printed("The Wasp, Winsome Avenger",subtype(creature,"Human")).
printed("The Wasp, Winsome Avenger",subtype(creature,"Hero")).
printed("The Wasp, Winsome Avenger",color(u)).
printed("The Wasp, Winsome Avenger",keyword("flash")).
printed("The Wasp, Winsome Avenger",keyword("flying")).
printed("The Wasp, Winsome Avenger",ability(("The Wasp, Winsome Avenger",1))).
ability(("The Wasp, Winsome Avenger",1),triggered).
targeted(("The Wasp, Winsome Avenger",1)).
lasting(("The Wasp, Winsome Avenger",1)).
continuous(("The Wasp, Winsome Avenger",1),1,filter(target,anything),always).
change(("The Wasp, Winsome Avenger",1),1,add(keyword("hexproof"))).
printed("The Wasp, Winsome Avenger",ability(("The Wasp, Winsome Avenger",2))).
ability(("The Wasp, Winsome Avenger",2),triggered).
targeted(("The Wasp, Winsome Avenger",2)).

card("The Watcher in the Water").
legal("The Watcher in the Water").
printed_size("The Watcher in the Water",9,9).
mana_value("The Watcher in the Water",5).
cost_symbol("The Watcher in the Water",1,u).
cost_symbol("The Watcher in the Water",2,u).
identity("The Watcher in the Water",u).
printed("The Watcher in the Water",supertype(legendary)).
printed("The Watcher in the Water",type(creature)).
printed("The Watcher in the Water",subtype(creature,"Kraken")).
printed("The Watcher in the Water",color(u)).
printed("The Watcher in the Water",ability(("The Watcher in the Water",1))).
ability(("The Watcher in the Water",1),static).
printed("The Watcher in the Water",ability(("The Watcher in the Water",2))).
ability(("The Watcher in the Water",2),triggered).
printed("The Watcher in the Water",ability(("The Watcher in the Water",3))).
ability(("The Watcher in the Water",3),triggered).
targeted(("The Watcher in the Water",3)).

card("The Water Crystal").
legal("The Water Crystal").
mana_value("The Water Crystal",4).
cost_symbol("The Water Crystal",1,u).
cost_symbol("The Water Crystal",2,u).
identity("The Water Crystal",u).
printed("The Water Crystal",supertype(legendary)).
printed("The Water Crystal",type(artifact)).
printed("The Water Crystal",color(u)).
printed("The Water Crystal",ability(("The Water Crystal",1))).
ability(("The Water Crystal",1),static).
printed("The Water Crystal",ability(("The Water Crystal",2))).
ability(("The Water Crystal",2),static).
printed("The Water Crystal",ability(("The Water Crystal",3))).
ability(("The Water Crystal",3),activated).
tap_cost(("The Water Crystal",3)).

card("The Water Maro").
printed_size("The Water Maro",0,0).
mana_value("The Water Maro",4).
cost_symbol("The Water Maro",1,w).
cost_symbol("The Water Maro",2,u).
cost_symbol("The Water Maro",3,g).
identity("The Water Maro",w).
identity("The Water Maro",u).
identity("The Water Maro",g).
printed("The Water Maro",supertype(legendary)).
printed("The Water Maro",type(creature)).
printed("The Water Maro",subtype(creature,"Elemental")).
printed("The Water Maro",color(w)).
printed("The Water Maro",color(u)).
printed("The Water Maro",color(g)).
printed("The Water Maro",ability(("The Water Maro",1))).
ability(("The Water Maro",1),triggered).
lasting(("The Water Maro",1)).
unmodelled(("The Water Maro",1),supertype(legendary),filter(battlefield(everyone),anything)).
printed("The Water Maro",ability(("The Water Maro",2))).
ability(("The Water Maro",2),static).
unmodelled(("The Water Maro",2),size,filter(self,anything)).

card("The Weatherseed Treaty").
legal("The Weatherseed Treaty").
mana_value("The Weatherseed Treaty",3).
cost_symbol("The Weatherseed Treaty",1,g).
identity("The Weatherseed Treaty",g).
printed("The Weatherseed Treaty",type(enchantment)).
printed("The Weatherseed Treaty",subtype(enchantment,"Saga")).
printed("The Weatherseed Treaty",color(g)).
printed("The Weatherseed Treaty",keyword("read ahead")).
printed("The Weatherseed Treaty",ability(("The Weatherseed Treaty",1))).
ability(("The Weatherseed Treaty",1),triggered).
printed("The Weatherseed Treaty",ability(("The Weatherseed Treaty",2))).
ability(("The Weatherseed Treaty",2),triggered).
printed("The Weatherseed Treaty",ability(("The Weatherseed Treaty",3))).
ability(("The Weatherseed Treaty",3),triggered).
targeted(("The Weatherseed Treaty",3)).
lasting(("The Weatherseed Treaty",3)).
continuous(("The Weatherseed Treaty",3),1,filter(target,anything),always).
change(("The Weatherseed Treaty",3),1,add(keyword("trample"))).
unmodelled(("The Weatherseed Treaty",3),size,filter(target,anything)).

card("The Wedding of River Song").
legal("The Wedding of River Song").
mana_value("The Wedding of River Song",3).
cost_symbol("The Wedding of River Song",1,w).
identity("The Wedding of River Song",w).
printed("The Wedding of River Song",type(sorcery)).
printed("The Wedding of River Song",color(w)).
printed("The Wedding of River Song",ability(("The Wedding of River Song",1))).
ability(("The Wedding of River Song",1),spell).
targeted(("The Wedding of River Song",1)).
lasting(("The Wedding of River Song",1)).
unmodelled(("The Wedding of River Song",1),keyword("suspend"),filter(elsewhere(everyone),anything)).

card("The Weekly Princess").
printed_size("The Weekly Princess",3,3).
mana_value("The Weekly Princess",3).
cost_symbol("The Weekly Princess",1,r).
cost_symbol("The Weekly Princess",2,g).
identity("The Weekly Princess",r).
identity("The Weekly Princess",g).
printed("The Weekly Princess",supertype(legendary)).
printed("The Weekly Princess",type(creature)).
printed("The Weekly Princess",subtype(creature,"Human")).
printed("The Weekly Princess",subtype(creature,"Noble")).
printed("The Weekly Princess",color(r)).
printed("The Weekly Princess",color(g)).
printed("The Weekly Princess",ability(("The Weekly Princess",1))).
ability(("The Weekly Princess",1),static).
printed("The Weekly Princess",ability(("The Weekly Princess",2))).
ability(("The Weekly Princess",2),triggered).
printed("The Weekly Princess",ability(("The Weekly Princess",3))).
ability(("The Weekly Princess",3),triggered).

card("The Western Cloud").
printed("The Western Cloud",type(plane)).
printed("The Western Cloud",subtype(plane,"Gobakhan")).
printed("The Western Cloud",ability(("The Western Cloud",1))).
ability(("The Western Cloud",1),static).
printed("The Western Cloud",ability(("The Western Cloud",2))).
ability(("The Western Cloud",2),triggered).

card("The Wheeling Runner").
printed_size("The Wheeling Runner",3,4).
mana_value("The Wheeling Runner",4).
cost_symbol("The Wheeling Runner",1,r).
identity("The Wheeling Runner",r).
printed("The Wheeling Runner",supertype(legendary)).
printed("The Wheeling Runner",type(creature)).
printed("The Wheeling Runner",subtype(creature,"Splinter")).
printed("The Wheeling Runner",subtype(creature,"Gamer")).
printed("The Wheeling Runner",color(r)).
printed("The Wheeling Runner",ability(("The Wheeling Runner",1))).
ability(("The Wheeling Runner",1),static).
printed("The Wheeling Runner",ability(("The Wheeling Runner",2))).
ability(("The Wheeling Runner",2),triggered).
unmodelled(("The Wheeling Runner",2),mana,filter(self,anything)).
printed("The Wheeling Runner",ability(("The Wheeling Runner",3))).
ability(("The Wheeling Runner",3),static).

card("The Whiteboarder").
printed_size("The Whiteboarder",1,3).
mana_value("The Whiteboarder",2).
cost_symbol("The Whiteboarder",1,u).
identity("The Whiteboarder",u).
printed("The Whiteboarder",supertype(legendary)).
printed("The Whiteboarder",type(creature)).
printed("The Whiteboarder",subtype(creature,"Human")).
printed("The Whiteboarder",subtype(creature,"Wizard")).
printed("The Whiteboarder",color(u)).
printed("The Whiteboarder",ability(("The Whiteboarder",1))).
ability(("The Whiteboarder",1),static).
unmodelled(("The Whiteboarder",1),size,filter(battlefield(everyone),anything)).
printed("The Whiteboarder",ability(("The Whiteboarder",2))).
ability(("The Whiteboarder",2),triggered).
printed("The Whiteboarder",ability(("The Whiteboarder",3))).
ability(("The Whiteboarder",3),activated).
tap_cost(("The Whiteboarder",3)).
lasting(("The Whiteboarder",3)).
unmodelled(("The Whiteboarder",3),keywords,filter(target,anything)).

card("The Whizzer, Classic Speedster").
printed_size("The Whizzer, Classic Speedster",3,3).
mana_value("The Whizzer, Classic Speedster",4).
cost_symbol("The Whizzer, Classic Speedster",1,r).
identity("The Whizzer, Classic Speedster",r).
printed("The Whizzer, Classic Speedster",supertype(legendary)).
printed("The Whizzer, Classic Speedster",type(creature)).
printed("The Whizzer, Classic Speedster",subtype(creature,"Human")).
printed("The Whizzer, Classic Speedster",subtype(creature,"Hero")).
printed("The Whizzer, Classic Speedster",color(r)).
printed("The Whizzer, Classic Speedster",keyword("first strike")).
printed("The Whizzer, Classic Speedster",keyword("haste")).

card("The Wilds").
printed("The Wilds",type(plane)).
printed("The Wilds",subtype(plane,"Eldraine")).
printed("The Wilds",ability(("The Wilds",1))).
ability(("The Wilds",1),triggered).
printed("The Wilds",ability(("The Wilds",2))).
ability(("The Wilds",2),triggered).
targeted(("The Wilds",2)).

card("The Wiley Speedster").
printed_size("The Wiley Speedster",3,2).
mana_value("The Wiley Speedster",4).
cost_symbol("The Wiley Speedster",1,r).
identity("The Wiley Speedster",r).
printed("The Wiley Speedster",supertype(legendary)).
printed("The Wiley Speedster",type(creature)).
printed("The Wiley Speedster",subtype(creature,"Human")).
printed("The Wiley Speedster",subtype(creature,"Artificer")).
printed("The Wiley Speedster",color(r)).
printed("The Wiley Speedster",ability(("The Wiley Speedster",1))).
ability(("The Wiley Speedster",1),triggered).
targeted(("The Wiley Speedster",1)).
lasting(("The Wiley Speedster",1)).
continuous(("The Wiley Speedster",1),1,filter(target,anything),always).
change(("The Wiley Speedster",1),1,boost(1,0)).
change(("The Wiley Speedster",1),1,add(keyword("haste"))).

card("The Wind Crystal").
legal("The Wind Crystal").
mana_value("The Wind Crystal",4).
cost_symbol("The Wind Crystal",1,w).
cost_symbol("The Wind Crystal",2,w).
identity("The Wind Crystal",w).
printed("The Wind Crystal",supertype(legendary)).
printed("The Wind Crystal",type(artifact)).
printed("The Wind Crystal",color(w)).
printed("The Wind Crystal",ability(("The Wind Crystal",1))).
ability(("The Wind Crystal",1),static).
printed("The Wind Crystal",ability(("The Wind Crystal",2))).
ability(("The Wind Crystal",2),static).
printed("The Wind Crystal",ability(("The Wind Crystal",3))).
ability(("The Wind Crystal",3),activated).
tap_cost(("The Wind Crystal",3)).
lasting(("The Wind Crystal",3)).
continuous(("The Wind Crystal",3),1,filter(battlefield(you),type(creature)),always).
change(("The Wind Crystal",3),1,add(keyword("flying"))).
change(("The Wind Crystal",3),1,add(keyword("lifelink"))).

card("The Windy City").
printed("The Windy City",type(plane)).
printed("The Windy City",subtype(plane,"Chicago")).
printed("The Windy City",ability(("The Windy City",1))).
ability(("The Windy City",1),triggered).
targeted(("The Windy City",1)).
printed("The Windy City",ability(("The Windy City",2))).
ability(("The Windy City",2),triggered).
targeted(("The Windy City",2)).
printed("The Windy City",ability(("The Windy City",3))).
ability(("The Windy City",3),triggered).

card("The Wise Mothman").
legal("The Wise Mothman").
printed_size("The Wise Mothman",3,3).
mana_value("The Wise Mothman",4).
cost_symbol("The Wise Mothman",1,b).
cost_symbol("The Wise Mothman",2,g).
cost_symbol("The Wise Mothman",3,u).
identity("The Wise Mothman",u).
identity("The Wise Mothman",b).
identity("The Wise Mothman",g).
printed("The Wise Mothman",supertype(legendary)).
printed("The Wise Mothman",type(creature)).
printed("The Wise Mothman",subtype(creature,"Insect")).
printed("The Wise Mothman",subtype(creature,"Mutant")).
printed("The Wise Mothman",color(u)).
printed("The Wise Mothman",color(b)).
printed("The Wise Mothman",color(g)).
printed("The Wise Mothman",keyword("flying")).
printed("The Wise Mothman",ability(("The Wise Mothman",1))).
ability(("The Wise Mothman",1),triggered).
printed("The Wise Mothman",ability(("The Wise Mothman",2))).
ability(("The Wise Mothman",2),triggered).
targeted(("The Wise Mothman",2)).

card("The Wise Sable").
printed_size("The Wise Sable",5,5).
mana_value("The Wise Sable",7).
cost_symbol("The Wise Sable",1,r).
cost_symbol("The Wise Sable",2,g).
cost_symbol("The Wise Sable",3,w).
identity("The Wise Sable",w).
identity("The Wise Sable",r).
identity("The Wise Sable",g).
printed("The Wise Sable",supertype(legendary)).
printed("The Wise Sable",type(creature)).
printed("The Wise Sable",subtype(creature,"Elder")).
printed("The Wise Sable",subtype(creature,"Sable")).
printed("The Wise Sable",subtype(creature,"Judge")).
printed("The Wise Sable",color(w)).
printed("The Wise Sable",color(r)).
printed("The Wise Sable",color(g)).
printed("The Wise Sable",ability(("The Wise Sable",1))).
ability(("The Wise Sable",1),triggered).

card("The Witch's Vanity").
legal("The Witch's Vanity").
mana_value("The Witch's Vanity",2).
cost_symbol("The Witch's Vanity",1,b).
identity("The Witch's Vanity",b).
printed("The Witch's Vanity",type(enchantment)).
printed("The Witch's Vanity",subtype(enchantment,"Saga")).
printed("The Witch's Vanity",color(b)).
printed("The Witch's Vanity",ability(("The Witch's Vanity",1))).
ability(("The Witch's Vanity",1),triggered).
targeted(("The Witch's Vanity",1)).
printed("The Witch's Vanity",ability(("The Witch's Vanity",2))).
ability(("The Witch's Vanity",2),triggered).
printed("The Witch's Vanity",ability(("The Witch's Vanity",3))).
ability(("The Witch's Vanity",3),triggered).
targeted(("The Witch's Vanity",3)).

card("The Wizardly Barge").
printed_size("The Wizardly Barge",3,5).
mana_value("The Wizardly Barge",4).
cost_symbol("The Wizardly Barge",1,u).
cost_symbol("The Wizardly Barge",2,r).
identity("The Wizardly Barge",u).
identity("The Wizardly Barge",r).
printed("The Wizardly Barge",supertype(legendary)).
printed("The Wizardly Barge",type(kindred)).
printed("The Wizardly Barge",type(artifact)).
printed("The Wizardly Barge",subtype(creature,"Wizard")).
printed("The Wizardly Barge",subtype(artifact,"Vehicle")).
printed("The Wizardly Barge",color(u)).
printed("The Wizardly Barge",color(r)).
printed("The Wizardly Barge",keyword("crew")).
printed("The Wizardly Barge",ability(("The Wizardly Barge",1))).
ability(("The Wizardly Barge",1),static).
continuous(("The Wizardly Barge",1),1,filter(except(battlefield(you),self),subtype(creature,"Wizard")),always).
change(("The Wizardly Barge",1),1,boost(1,1)).
printed("The Wizardly Barge",ability(("The Wizardly Barge",2))).
ability(("The Wizardly Barge",2),triggered).
printed("The Wizardly Barge",ability(("The Wizardly Barge",3))).
ability(("The Wizardly Barge",3),activated).
lasting(("The Wizardly Barge",3)).
on_source(("The Wizardly Barge",3)).
continuous(("The Wizardly Barge",3),1,filter(target,anything),always).
change(("The Wizardly Barge",3),1,add(type(artifact))).
change(("The Wizardly Barge",3),1,add(type(creature))).

card("The Wondrous Wasp").
printed_size("The Wondrous Wasp",2,1).
mana_value("The Wondrous Wasp",2).
cost_symbol("The Wondrous Wasp",1,u).
identity("The Wondrous Wasp",u).
printed("The Wondrous Wasp",supertype(legendary)).
printed("The Wondrous Wasp",type(creature)).
printed("The Wondrous Wasp",subtype(creature,"Human")).
printed("The Wondrous Wasp",subtype(creature,"Hero")).
printed("The Wondrous Wasp",color(u)).
printed("The Wondrous Wasp",keyword("flash")).
printed("The Wondrous Wasp",keyword("flying")).
printed("The Wondrous Wasp",ability(("The Wondrous Wasp",1))).
ability(("The Wondrous Wasp",1),triggered).
targeted(("The Wondrous Wasp",1)).
lasting(("The Wondrous Wasp",1)).
continuous(("The Wondrous Wasp",1),1,filter(target,anything),always).
change(("The Wondrous Wasp",1),1,clear(abilities)).

card("The World Spell").
legal("The World Spell").
mana_value("The World Spell",7).
cost_symbol("The World Spell",1,g).
cost_symbol("The World Spell",2,g).
identity("The World Spell",g).
printed("The World Spell",type(enchantment)).
printed("The World Spell",subtype(enchantment,"Saga")).
printed("The World Spell",color(g)).
printed("The World Spell",keyword("read ahead")).
printed("The World Spell",ability(("The World Spell",1))).
ability(("The World Spell",1),triggered).
printed("The World Spell",ability(("The World Spell",2))).
ability(("The World Spell",2),triggered).

card("The World Tree").
legal("The World Tree").
identity("The World Tree",w).
identity("The World Tree",u).
identity("The World Tree",b).
identity("The World Tree",r).
identity("The World Tree",g).
printed("The World Tree",type(land)).
printed("The World Tree",ability(("The World Tree",1))).
ability(("The World Tree",1),static).
printed("The World Tree",ability(("The World Tree",2))).
ability(("The World Tree",2),activated).
tap_cost(("The World Tree",2)).
adds(("The World Tree",2),mana(g,1)).
printed("The World Tree",ability(("The World Tree",3))).
ability(("The World Tree",3),static).
ability(("The World Tree",5),activated).
tap_cost(("The World Tree",5)).
adds(("The World Tree",5),mana(any_color,1)).
continuous(("The World Tree",3),1,filter(battlefield(you),type(land)),at_least(count(filter(battlefield(you),type(land))),6)).
change(("The World Tree",3),1,add(ability(("The World Tree",5)))).
printed("The World Tree",ability(("The World Tree",4))).
ability(("The World Tree",4),activated).
tap_cost(("The World Tree",4)).

card("The Wretched").
legal("The Wretched").
printed_size("The Wretched",2,5).
mana_value("The Wretched",5).
cost_symbol("The Wretched",1,b).
cost_symbol("The Wretched",2,b).
identity("The Wretched",b).
printed("The Wretched",type(creature)).
printed("The Wretched",subtype(creature,"Demon")).
printed("The Wretched",color(b)).
printed("The Wretched",ability(("The Wretched",1))).
ability(("The Wretched",1),triggered).
lasting(("The Wretched",1)).
on_source(("The Wretched",1)).
continuous(("The Wretched",1),1,filter(target,anything),always).
change(("The Wretched",1),1,take_control).

card("The Zabulous Cosplayer").
printed_size("The Zabulous Cosplayer",0,0).
mana_value("The Zabulous Cosplayer",4).
cost_symbol("The Zabulous Cosplayer",1,u).
cost_symbol("The Zabulous Cosplayer",2,r).
identity("The Zabulous Cosplayer",u).
identity("The Zabulous Cosplayer",r).
printed("The Zabulous Cosplayer",supertype(legendary)).
printed("The Zabulous Cosplayer",type(creature)).
printed("The Zabulous Cosplayer",subtype(creature,"Human")).
printed("The Zabulous Cosplayer",subtype(creature,"Shapeshifter")).
printed("The Zabulous Cosplayer",color(u)).
printed("The Zabulous Cosplayer",color(r)).
printed("The Zabulous Cosplayer",ability(("The Zabulous Cosplayer",1))).
ability(("The Zabulous Cosplayer",1),static).
ability(("The Zabulous Cosplayer",2),static).
lasting(("The Zabulous Cosplayer",2)).
on_source(("The Zabulous Cosplayer",2)).
unmodelled(("The Zabulous Cosplayer",2),types,filter(target,anything)).
unmodelled(("The Zabulous Cosplayer",2),colors,filter(target,anything)).
unmodelled(("The Zabulous Cosplayer",2),abilities,filter(target,anything)).
unmodelled(("The Zabulous Cosplayer",2),size,filter(target,anything)).
unmodelled(("The Zabulous Cosplayer",2),name,filter(target,anything)).
unmodelled(("The Zabulous Cosplayer",2),abilities,filter(battlefield(everyone),anything)).
copy_exception("The Zabulous Cosplayer",add(ability(("The Zabulous Cosplayer",1)))).

card("The Zassacre Zirl").
printed_size("The Zassacre Zirl",4,4).
mana_value("The Zassacre Zirl",7).
cost_symbol("The Zassacre Zirl",1,b).
cost_symbol("The Zassacre Zirl",2,b).
identity("The Zassacre Zirl",b).
printed("The Zassacre Zirl",supertype(legendary)).
printed("The Zassacre Zirl",type(creature)).
printed("The Zassacre Zirl",subtype(creature,"Human")).
printed("The Zassacre Zirl",subtype(creature,"Assassin")).
printed("The Zassacre Zirl",color(b)).
printed("The Zassacre Zirl",ability(("The Zassacre Zirl",1))).
ability(("The Zassacre Zirl",1),triggered).
targeted(("The Zassacre Zirl",1)).
printed("The Zassacre Zirl",ability(("The Zassacre Zirl",2))).
ability(("The Zassacre Zirl",2),triggered).

card("The Zephyr Maze").
printed("The Zephyr Maze",type(plane)).
printed("The Zephyr Maze",subtype(plane,"Kyneth")).
printed("The Zephyr Maze",ability(("The Zephyr Maze",1))).
ability(("The Zephyr Maze",1),static).
continuous(("The Zephyr Maze",1),1,filter(battlefield(everyone),both(type(creature),keyword("flying"))),always).
change(("The Zephyr Maze",1),1,boost(2,0)).
printed("The Zephyr Maze",ability(("The Zephyr Maze",2))).
ability(("The Zephyr Maze",2),static).
continuous(("The Zephyr Maze",2),1,filter(battlefield(everyone),both(type(creature),non(keyword("flying")))),always).
change(("The Zephyr Maze",2),1,boost(-2,0)).
printed("The Zephyr Maze",ability(("The Zephyr Maze",3))).
ability(("The Zephyr Maze",3),triggered).
targeted(("The Zephyr Maze",3)).
lasting(("The Zephyr Maze",3)).
continuous(("The Zephyr Maze",3),1,filter(target,anything),always).
change(("The Zephyr Maze",3),1,add(keyword("flying"))).

card("The Zonian Brawler").
printed_size("The Zonian Brawler",4,4).
mana_value("The Zonian Brawler",4).
cost_symbol("The Zonian Brawler",1,r).
cost_symbol("The Zonian Brawler",2,g).
identity("The Zonian Brawler",r).
identity("The Zonian Brawler",g).
printed("The Zonian Brawler",supertype(legendary)).
printed("The Zonian Brawler",type(creature)).
printed("The Zonian Brawler",subtype(creature,"Zonian")).
printed("The Zonian Brawler",subtype(creature,"Gamer")).
printed("The Zonian Brawler",color(r)).
printed("The Zonian Brawler",color(g)).
printed("The Zonian Brawler",ability(("The Zonian Brawler",1))).
ability(("The Zonian Brawler",1),static).
printed("The Zonian Brawler",ability(("The Zonian Brawler",2))).
ability(("The Zonian Brawler",2),triggered).

card("Theater of Horrors").
legal("Theater of Horrors").
mana_value("Theater of Horrors",3).
cost_symbol("Theater of Horrors",1,b).
cost_symbol("Theater of Horrors",2,r).
identity("Theater of Horrors",b).
identity("Theater of Horrors",r).
printed("Theater of Horrors",type(enchantment)).
printed("Theater of Horrors",color(b)).
printed("Theater of Horrors",color(r)).
printed("Theater of Horrors",ability(("Theater of Horrors",1))).
ability(("Theater of Horrors",1),triggered).
printed("Theater of Horrors",ability(("Theater of Horrors",2))).
ability(("Theater of Horrors",2),static).
printed("Theater of Horrors",ability(("Theater of Horrors",3))).
ability(("Theater of Horrors",3),activated).
targeted(("Theater of Horrors",3)).

card("Theft of Dreams").
legal("Theft of Dreams").
mana_value("Theft of Dreams",3).
cost_symbol("Theft of Dreams",1,u).
identity("Theft of Dreams",u).
printed("Theft of Dreams",type(sorcery)).
printed("Theft of Dreams",color(u)).
printed("Theft of Dreams",ability(("Theft of Dreams",1))).
ability(("Theft of Dreams",1),spell).
targeted(("Theft of Dreams",1)).

card("Their").
mana_value("Their",3).
cost_symbol("Their",1,u).
identity("Their",u).
printed("Their",type(instant)).
printed("Their",subtype(instant,"Lesson")).
printed("Their",color(u)).
printed("Their",ability(("Their",1))).
ability(("Their",1),spell).
targeted(("Their",1)).
lasting(("Their",1)).
unmodelled(("Their",1),control,filter(battlefield(everyone),anything)).
face_of("Their","There // They're // Their",3).

card("Their Name Is Death").
legal("Their Name Is Death").
mana_value("Their Name Is Death",6).
cost_symbol("Their Name Is Death",1,b).
cost_symbol("Their Name Is Death",2,b).
cost_symbol("Their Name Is Death",3,b).
identity("Their Name Is Death",b).
printed("Their Name Is Death",type(sorcery)).
printed("Their Name Is Death",color(b)).
printed("Their Name Is Death",ability(("Their Name Is Death",1))).
ability(("Their Name Is Death",1),spell).

card("Their Number Is Legion").
legal("Their Number Is Legion").
mana_value("Their Number Is Legion",4).
cost_symbol("Their Number Is Legion",1,b).
cost_symbol("Their Number Is Legion",2,b).
cost_symbol("Their Number Is Legion",3,b).
cost_symbol("Their Number Is Legion",4,b).
identity("Their Number Is Legion",b).
printed("Their Number Is Legion",type(sorcery)).
printed("Their Number Is Legion",color(b)).
printed("Their Number Is Legion",ability(("Their Number Is Legion",1))).
ability(("Their Number Is Legion",1),spell).

card("Thelon of Havenwood").
legal("Thelon of Havenwood").
printed_size("Thelon of Havenwood",2,2).
mana_value("Thelon of Havenwood",2).
cost_symbol("Thelon of Havenwood",1,g).
cost_symbol("Thelon of Havenwood",2,g).
identity("Thelon of Havenwood",b).
identity("Thelon of Havenwood",g).
printed("Thelon of Havenwood",supertype(legendary)).
printed("Thelon of Havenwood",type(creature)).
printed("Thelon of Havenwood",subtype(creature,"Elf")).
printed("Thelon of Havenwood",subtype(creature,"Druid")).
printed("Thelon of Havenwood",color(g)).
printed("Thelon of Havenwood",ability(("Thelon of Havenwood",1))).
ability(("Thelon of Havenwood",1),static).
unmodelled(("Thelon of Havenwood",1),size,filter(battlefield(everyone),both(subtype(creature,"Fungus"),type(creature)))).
printed("Thelon of Havenwood",ability(("Thelon of Havenwood",2))).
ability(("Thelon of Havenwood",2),activated).

card("Thelonite Druid").
legal("Thelonite Druid").
printed_size("Thelonite Druid",1,1).
mana_value("Thelonite Druid",3).
cost_symbol("Thelonite Druid",1,g).
identity("Thelonite Druid",g).
printed("Thelonite Druid",type(creature)).
printed("Thelonite Druid",subtype(creature,"Human")).
printed("Thelonite Druid",subtype(creature,"Cleric")).
printed("Thelonite Druid",subtype(creature,"Druid")).
printed("Thelonite Druid",color(g)).
printed("Thelonite Druid",ability(("Thelonite Druid",1))).
ability(("Thelonite Druid",1),activated).
tap_cost(("Thelonite Druid",1)).
lasting(("Thelonite Druid",1)).
continuous(("Thelonite Druid",1),1,filter(battlefield(you),subtype(land,"Forest")),always).
change(("Thelonite Druid",1),1,add(type(creature))).
change(("Thelonite Druid",1),1,set_size(2,3)).

card("Thelonite Hermit").
legal("Thelonite Hermit").
printed_size("Thelonite Hermit",1,1).
mana_value("Thelonite Hermit",4).
cost_symbol("Thelonite Hermit",1,g).
identity("Thelonite Hermit",g).
printed("Thelonite Hermit",type(creature)).
printed("Thelonite Hermit",subtype(creature,"Elf")).
printed("Thelonite Hermit",subtype(creature,"Shaman")).
printed("Thelonite Hermit",color(g)).
printed("Thelonite Hermit",keyword("morph")).
printed("Thelonite Hermit",ability(("Thelonite Hermit",1))).
ability(("Thelonite Hermit",1),static).
continuous(("Thelonite Hermit",1),1,filter(battlefield(everyone),subtype(creature,"Saproling")),always).
change(("Thelonite Hermit",1),1,boost(1,1)).
printed("Thelonite Hermit",ability(("Thelonite Hermit",2))).
ability(("Thelonite Hermit",2),triggered).

card("Thelonite Monk").
legal("Thelonite Monk").
printed_size("Thelonite Monk",1,2).
mana_value("Thelonite Monk",4).
cost_symbol("Thelonite Monk",1,g).
cost_symbol("Thelonite Monk",2,g).
identity("Thelonite Monk",g).
printed("Thelonite Monk",type(creature)).
printed("Thelonite Monk",subtype(creature,"Insect")).
printed("Thelonite Monk",subtype(creature,"Monk")).
printed("Thelonite Monk",subtype(creature,"Cleric")).
printed("Thelonite Monk",color(g)).
printed("Thelonite Monk",ability(("Thelonite Monk",1))).
ability(("Thelonite Monk",1),activated).
tap_cost(("Thelonite Monk",1)).
targeted(("Thelonite Monk",1)).
lasting(("Thelonite Monk",1)).
continuous(("Thelonite Monk",1),1,filter(target,anything),always).
change(("Thelonite Monk",1),1,clear(subtypes(land))).
change(("Thelonite Monk",1),1,add(subtype(land,"Forest"))).

card("Thelon's Chant").
legal("Thelon's Chant").
mana_value("Thelon's Chant",3).
cost_symbol("Thelon's Chant",1,g).
cost_symbol("Thelon's Chant",2,g).
identity("Thelon's Chant",g).
printed("Thelon's Chant",type(enchantment)).
printed("Thelon's Chant",color(g)).
printed("Thelon's Chant",ability(("Thelon's Chant",1))).
ability(("Thelon's Chant",1),triggered).
printed("Thelon's Chant",ability(("Thelon's Chant",2))).
ability(("Thelon's Chant",2),triggered).

card("Thelon's Curse").
legal("Thelon's Curse").
mana_value("Thelon's Curse",2).
cost_symbol("Thelon's Curse",1,g).
cost_symbol("Thelon's Curse",2,g).
identity("Thelon's Curse",u).
identity("Thelon's Curse",g).
printed("Thelon's Curse",type(enchantment)).
printed("Thelon's Curse",color(g)).
printed("Thelon's Curse",ability(("Thelon's Curse",1))).
ability(("Thelon's Curse",1),static).
printed("Thelon's Curse",ability(("Thelon's Curse",2))).
ability(("Thelon's Curse",2),triggered).

card("Themberchaud").
legal("Themberchaud").
printed_size("Themberchaud",5,5).
mana_value("Themberchaud",7).
cost_symbol("Themberchaud",1,r).
cost_symbol("Themberchaud",2,r).
cost_symbol("Themberchaud",3,r).
identity("Themberchaud",r).
printed("Themberchaud",supertype(legendary)).
printed("Themberchaud",type(creature)).
printed("Themberchaud",subtype(creature,"Dragon")).
printed("Themberchaud",color(r)).
printed("Themberchaud",keyword("trample")).
printed("Themberchaud",ability(("Themberchaud",1))).
ability(("Themberchaud",1),triggered).
printed("Themberchaud",ability(("Themberchaud",2))).
ability(("Themberchaud",2),static).
ability(("Themberchaud",3),static).
lasting(("Themberchaud",3)).
continuous(("Themberchaud",3),1,filter(target,anything),always).
change(("Themberchaud",3),1,add(keyword("flying"))).

card("Then, Dreadmaws Ate Everyone").
mana_value("Then, Dreadmaws Ate Everyone",6).
cost_symbol("Then, Dreadmaws Ate Everyone",1,g).
cost_symbol("Then, Dreadmaws Ate Everyone",2,g).
identity("Then, Dreadmaws Ate Everyone",g).
printed("Then, Dreadmaws Ate Everyone",type(sorcery)).
printed("Then, Dreadmaws Ate Everyone",color(g)).
printed("Then, Dreadmaws Ate Everyone",ability(("Then, Dreadmaws Ate Everyone",1))).
ability(("Then, Dreadmaws Ate Everyone",1),spell).

card("Thendar, the Overminer").
printed_size("Thendar, the Overminer",4,4).
mana_value("Thendar, the Overminer",4).
cost_symbol("Thendar, the Overminer",1,r).
cost_symbol("Thendar, the Overminer",2,r).
identity("Thendar, the Overminer",r).
printed("Thendar, the Overminer",supertype(legendary)).
printed("Thendar, the Overminer",type(creature)).
printed("Thendar, the Overminer",subtype(creature,"Kavu")).
printed("Thendar, the Overminer",subtype(creature,"Pirate")).
printed("Thendar, the Overminer",color(r)).
printed("Thendar, the Overminer",keyword("menace")).
printed("Thendar, the Overminer",ability(("Thendar, the Overminer",1))).
ability(("Thendar, the Overminer",1),triggered).
printed("Thendar, the Overminer",ability(("Thendar, the Overminer",2))).
ability(("Thendar, the Overminer",2),triggered).
targeted(("Thendar, the Overminer",2)).

card("Théoden, King of Rohan").
legal("Théoden, King of Rohan").
printed_size("Théoden, King of Rohan",2,3).
mana_value("Théoden, King of Rohan",3).
cost_symbol("Théoden, King of Rohan",1,r).
cost_symbol("Théoden, King of Rohan",2,w).
identity("Théoden, King of Rohan",w).
identity("Théoden, King of Rohan",r).
printed("Théoden, King of Rohan",supertype(legendary)).
printed("Théoden, King of Rohan",type(creature)).
printed("Théoden, King of Rohan",subtype(creature,"Human")).
printed("Théoden, King of Rohan",subtype(creature,"Noble")).
printed("Théoden, King of Rohan",color(w)).
printed("Théoden, King of Rohan",color(r)).
printed("Théoden, King of Rohan",ability(("Théoden, King of Rohan",1))).
ability(("Théoden, King of Rohan",1),triggered).
targeted(("Théoden, King of Rohan",1)).
lasting(("Théoden, King of Rohan",1)).
continuous(("Théoden, King of Rohan",1),1,filter(target,anything),always).
change(("Théoden, King of Rohan",1),1,add(keyword("double strike"))).

card("Theopholos, Order Acolyte").
printed_size("Theopholos, Order Acolyte",3,3).
mana_value("Theopholos, Order Acolyte",4).
cost_symbol("Theopholos, Order Acolyte",1,w).
identity("Theopholos, Order Acolyte",w).
printed("Theopholos, Order Acolyte",supertype(legendary)).
printed("Theopholos, Order Acolyte",type(creature)).
printed("Theopholos, Order Acolyte",subtype(creature,"Dwarf")).
printed("Theopholos, Order Acolyte",subtype(creature,"Cleric")).
printed("Theopholos, Order Acolyte",color(w)).
printed("Theopholos, Order Acolyte",keyword("partner")).
printed("Theopholos, Order Acolyte",ability(("Theopholos, Order Acolyte",1))).
ability(("Theopholos, Order Acolyte",1),static).
printed("Theopholos, Order Acolyte",ability(("Theopholos, Order Acolyte",2))).
ability(("Theopholos, Order Acolyte",2),triggered).
lasting(("Theopholos, Order Acolyte",2)).
continuous(("Theopholos, Order Acolyte",2),1,filter(battlefield(you),type(creature)),always).
change(("Theopholos, Order Acolyte",2),1,boost(1,1)).

card("Theoretical Duplication").
legal("Theoretical Duplication").
mana_value("Theoretical Duplication",3).
cost_symbol("Theoretical Duplication",1,u).
identity("Theoretical Duplication",u).
printed("Theoretical Duplication",type(instant)).
printed("Theoretical Duplication",color(u)).
printed("Theoretical Duplication",ability(("Theoretical Duplication",1))).
ability(("Theoretical Duplication",1),spell).

card("There").
mana_value("There",1).
cost_symbol("There",1,u).
identity("There",u).
printed("There",type(instant)).
printed("There",subtype(instant,"Lesson")).
printed("There",color(u)).
printed("There",ability(("There",1))).
ability(("There",1),spell).
targeted(("There",1)).
face_of("There","There // They're // Their",1).

card("There and Back Again").
legal("There and Back Again").
mana_value("There and Back Again",5).
cost_symbol("There and Back Again",1,r).
cost_symbol("There and Back Again",2,r).
identity("There and Back Again",r).
printed("There and Back Again",type(enchantment)).
printed("There and Back Again",subtype(enchantment,"Saga")).
printed("There and Back Again",color(r)).
printed("There and Back Again",ability(("There and Back Again",1))).
ability(("There and Back Again",1),triggered).
targeted(("There and Back Again",1)).
lasting(("There and Back Again",1)).
continuous(("There and Back Again",1),1,filter(target,anything),always).
change(("There and Back Again",1),1,add(supertype(legendary))).
printed("There and Back Again",ability(("There and Back Again",2))).
ability(("There and Back Again",2),triggered).
printed("There and Back Again",ability(("There and Back Again",3))).
ability(("There and Back Again",3),triggered).

card("There Is No Refuge").
printed("There Is No Refuge",type(scheme)).
printed("There Is No Refuge",ability(("There Is No Refuge",1))).
ability(("There Is No Refuge",1),triggered).
targeted(("There Is No Refuge",1)).

card("There // They're // Their").
mana_value("There // They're // Their",6).
cost_symbol("There // They're // Their",1,u).
cost_symbol("There // They're // Their",2,u).
cost_symbol("There // They're // Their",3,u).
identity("There // They're // Their",u).
printed("There // They're // Their",type(instant)).
printed("There // They're // Their",subtype(instant,"Lesson")).
printed("There // They're // Their",color(u)).

card("Thermal Blast").
legal("Thermal Blast").
mana_value("Thermal Blast",5).
cost_symbol("Thermal Blast",1,r).
identity("Thermal Blast",r).
printed("Thermal Blast",type(instant)).
printed("Thermal Blast",color(r)).
printed("Thermal Blast",ability(("Thermal Blast",1))).
ability(("Thermal Blast",1),spell).
targeted(("Thermal Blast",1)).

card("Thermal Flux").
legal("Thermal Flux").
mana_value("Thermal Flux",1).
cost_symbol("Thermal Flux",1,u).
identity("Thermal Flux",u).
printed("Thermal Flux",type(instant)).
printed("Thermal Flux",color(u)).
printed("Thermal Flux",ability(("Thermal Flux",1))).
ability(("Thermal Flux",1),spell).
lasting(("Thermal Flux",1)).
continuous(("Thermal Flux",1),1,filter(target,anything),always).
change(("Thermal Flux",1),1,add(supertype(snow))).

card("Thermal Glider").
legal("Thermal Glider").
printed_size("Thermal Glider",2,1).
mana_value("Thermal Glider",3).
cost_symbol("Thermal Glider",1,w).
identity("Thermal Glider",w).
printed("Thermal Glider",type(creature)).
printed("Thermal Glider",subtype(creature,"Human")).
printed("Thermal Glider",subtype(creature,"Rebel")).
printed("Thermal Glider",color(w)).
printed("Thermal Glider",keyword("flying")).
printed("Thermal Glider",keyword("protection from red")).

card("Thermal Navigator").
legal("Thermal Navigator").
printed_size("Thermal Navigator",2,2).
mana_value("Thermal Navigator",3).
printed("Thermal Navigator",type(artifact)).
printed("Thermal Navigator",type(creature)).
printed("Thermal Navigator",subtype(creature,"Construct")).
printed("Thermal Navigator",ability(("Thermal Navigator",1))).
ability(("Thermal Navigator",1),activated).
lasting(("Thermal Navigator",1)).
on_source(("Thermal Navigator",1)).
continuous(("Thermal Navigator",1),1,filter(target,anything),always).
change(("Thermal Navigator",1),1,add(keyword("flying"))).

card("Thermo-Alchemist").
legal("Thermo-Alchemist").
printed_size("Thermo-Alchemist",0,3).
mana_value("Thermo-Alchemist",2).
cost_symbol("Thermo-Alchemist",1,r).
identity("Thermo-Alchemist",r).
printed("Thermo-Alchemist",type(creature)).
printed("Thermo-Alchemist",subtype(creature,"Human")).
printed("Thermo-Alchemist",subtype(creature,"Shaman")).
printed("Thermo-Alchemist",color(r)).
printed("Thermo-Alchemist",keyword("defender")).
printed("Thermo-Alchemist",ability(("Thermo-Alchemist",1))).
ability(("Thermo-Alchemist",1),activated).
tap_cost(("Thermo-Alchemist",1)).
printed("Thermo-Alchemist",ability(("Thermo-Alchemist",2))).
ability(("Thermo-Alchemist",2),triggered).

card("Thermokarst").
legal("Thermokarst").
mana_value("Thermokarst",3).
cost_symbol("Thermokarst",1,g).
cost_symbol("Thermokarst",2,g).
identity("Thermokarst",g).
printed("Thermokarst",type(sorcery)).
printed("Thermokarst",color(g)).
printed("Thermokarst",ability(("Thermokarst",1))).
ability(("Thermokarst",1),spell).
targeted(("Thermokarst",1)).

card("Thermopod").
legal("Thermopod").
printed_size("Thermopod",4,3).
mana_value("Thermopod",5).
cost_symbol("Thermopod",1,r).
identity("Thermopod",r).
printed("Thermopod",supertype(snow)).
printed("Thermopod",type(creature)).
printed("Thermopod",subtype(creature,"Slug")).
printed("Thermopod",color(r)).
printed("Thermopod",ability(("Thermopod",1))).
ability(("Thermopod",1),activated).
lasting(("Thermopod",1)).
on_source(("Thermopod",1)).
continuous(("Thermopod",1),1,filter(target,anything),always).
change(("Thermopod",1),1,add(keyword("haste"))).
printed("Thermopod",ability(("Thermopod",2))).
ability(("Thermopod",2),activated).
adds(("Thermopod",2),mana(r,1)).

card("Theros Charm").
mana_value("Theros Charm",4).
cost_symbol("Theros Charm",1,w).
identity("Theros Charm",w).
printed("Theros Charm",type(instant)).
printed("Theros Charm",color(w)).
printed("Theros Charm",ability(("Theros Charm",1))).
ability(("Theros Charm",1),spell).

card("Thespian's Stage").
legal("Thespian's Stage").
printed("Thespian's Stage",type(land)).
printed("Thespian's Stage",ability(("Thespian's Stage",1))).
ability(("Thespian's Stage",1),activated).
tap_cost(("Thespian's Stage",1)).
adds(("Thespian's Stage",1),mana(c,1)).
printed("Thespian's Stage",ability(("Thespian's Stage",2))).
ability(("Thespian's Stage",2),activated).
tap_cost(("Thespian's Stage",2)).
targeted(("Thespian's Stage",2)).
lasting(("Thespian's Stage",2)).
on_source(("Thespian's Stage",2)).
unmodelled(("Thespian's Stage",2),types,filter(target,anything)).
unmodelled(("Thespian's Stage",2),colors,filter(target,anything)).
unmodelled(("Thespian's Stage",2),abilities,filter(target,anything)).
unmodelled(("Thespian's Stage",2),size,filter(target,anything)).
unmodelled(("Thespian's Stage",2),name,filter(target,anything)).
unmodelled(("Thespian's Stage",2),abilities,filter(battlefield(everyone),anything)).
copy_exception("Thespian's Stage",add(ability(("Thespian's Stage",2)))).

card("They Came from the Pipes").
legal("They Came from the Pipes").
mana_value("They Came from the Pipes",5).
cost_symbol("They Came from the Pipes",1,u).
identity("They Came from the Pipes",u).
printed("They Came from the Pipes",type(enchantment)).
printed("They Came from the Pipes",color(u)).
printed("They Came from the Pipes",ability(("They Came from the Pipes",1))).
ability(("They Came from the Pipes",1),triggered).
printed("They Came from the Pipes",ability(("They Came from the Pipes",2))).
ability(("They Came from the Pipes",2),triggered).

card("They Went This Way").
legal("They Went This Way").
mana_value("They Went This Way",3).
cost_symbol("They Went This Way",1,g).
identity("They Went This Way",g).
printed("They Went This Way",type(sorcery)).
printed("They Went This Way",color(g)).
printed("They Went This Way",ability(("They Went This Way",1))).
ability(("They Went This Way",1),spell).

card("They're").
mana_value("They're",2).
cost_symbol("They're",1,u).
identity("They're",u).
printed("They're",type(instant)).
printed("They're",subtype(instant,"Lesson")).
printed("They're",color(u)).
printed("They're",ability(("They're",1))).
ability(("They're",1),spell).
targeted(("They're",1)).
face_of("They're","There // They're // Their",2).

card("Thick-Skinned Goblin").
legal("Thick-Skinned Goblin").
printed_size("Thick-Skinned Goblin",2,1).
mana_value("Thick-Skinned Goblin",2).
cost_symbol("Thick-Skinned Goblin",1,r).
identity("Thick-Skinned Goblin",r).
printed("Thick-Skinned Goblin",type(creature)).
printed("Thick-Skinned Goblin",subtype(creature,"Goblin")).
printed("Thick-Skinned Goblin",subtype(creature,"Shaman")).
printed("Thick-Skinned Goblin",color(r)).
printed("Thick-Skinned Goblin",ability(("Thick-Skinned Goblin",1))).
ability(("Thick-Skinned Goblin",1),static).
printed("Thick-Skinned Goblin",ability(("Thick-Skinned Goblin",2))).
ability(("Thick-Skinned Goblin",2),activated).
lasting(("Thick-Skinned Goblin",2)).
on_source(("Thick-Skinned Goblin",2)).
continuous(("Thick-Skinned Goblin",2),1,filter(target,anything),always).
change(("Thick-Skinned Goblin",2),1,add(keyword("protection from red"))).

card("Thickest in the Thicket").
legal("Thickest in the Thicket").
mana_value("Thickest in the Thicket",5).
cost_symbol("Thickest in the Thicket",1,g).
cost_symbol("Thickest in the Thicket",2,g).
identity("Thickest in the Thicket",g).
printed("Thickest in the Thicket",type(enchantment)).
printed("Thickest in the Thicket",color(g)).
printed("Thickest in the Thicket",ability(("Thickest in the Thicket",1))).
ability(("Thickest in the Thicket",1),triggered).
targeted(("Thickest in the Thicket",1)).
printed("Thickest in the Thicket",ability(("Thickest in the Thicket",2))).
ability(("Thickest in the Thicket",2),triggered).

card("Thicket Basilisk").
legal("Thicket Basilisk").
printed_size("Thicket Basilisk",2,4).
mana_value("Thicket Basilisk",5).
cost_symbol("Thicket Basilisk",1,g).
cost_symbol("Thicket Basilisk",2,g).
identity("Thicket Basilisk",g).
printed("Thicket Basilisk",type(creature)).
printed("Thicket Basilisk",subtype(creature,"Basilisk")).
printed("Thicket Basilisk",color(g)).
printed("Thicket Basilisk",ability(("Thicket Basilisk",1))).
ability(("Thicket Basilisk",1),triggered).

card("Thicket Crasher").
legal("Thicket Crasher").
printed_size("Thicket Crasher",4,3).
mana_value("Thicket Crasher",4).
cost_symbol("Thicket Crasher",1,g).
identity("Thicket Crasher",g).
printed("Thicket Crasher",type(creature)).
printed("Thicket Crasher",subtype(creature,"Elemental")).
printed("Thicket Crasher",subtype(creature,"Rhino")).
printed("Thicket Crasher",color(g)).
printed("Thicket Crasher",keyword("trample")).
printed("Thicket Crasher",ability(("Thicket Crasher",1))).
ability(("Thicket Crasher",1),static).
continuous(("Thicket Crasher",1),1,filter(except(battlefield(you),self),subtype(creature,"Elemental")),always).
change(("Thicket Crasher",1),1,add(keyword("trample"))).

card("Thicket Elemental").
legal("Thicket Elemental").
printed_size("Thicket Elemental",4,4).
mana_value("Thicket Elemental",5).
cost_symbol("Thicket Elemental",1,g).
cost_symbol("Thicket Elemental",2,g).
identity("Thicket Elemental",g).
printed("Thicket Elemental",type(creature)).
printed("Thicket Elemental",subtype(creature,"Elemental")).
printed("Thicket Elemental",color(g)).
printed("Thicket Elemental",keyword("kicker")).
printed("Thicket Elemental",ability(("Thicket Elemental",1))).
ability(("Thicket Elemental",1),triggered).

card("Thief of Blood").
legal("Thief of Blood").
printed_size("Thief of Blood",1,1).
mana_value("Thief of Blood",6).
cost_symbol("Thief of Blood",1,b).
cost_symbol("Thief of Blood",2,b).
identity("Thief of Blood",b).
printed("Thief of Blood",type(creature)).
printed("Thief of Blood",subtype(creature,"Vampire")).
printed("Thief of Blood",color(b)).
printed("Thief of Blood",keyword("flying")).
printed("Thief of Blood",ability(("Thief of Blood",1))).
ability(("Thief of Blood",1),static).

card("Thief of Existence").
legal("Thief of Existence").
printed_size("Thief of Existence",3,4).
mana_value("Thief of Existence",3).
cost_symbol("Thief of Existence",1,c).
cost_symbol("Thief of Existence",2,g).
identity("Thief of Existence",g).
printed("Thief of Existence",type(creature)).
printed("Thief of Existence",subtype(creature,"Eldrazi")).
printed("Thief of Existence",keyword("devoid")).
printed("Thief of Existence",ability(("Thief of Existence",1))).
ability(("Thief of Existence",1),triggered).
targeted(("Thief of Existence",1)).
lasting(("Thief of Existence",1)).
on_source(("Thief of Existence",1)).
ability(("Thief of Existence",2),triggered).
targeted(("Thief of Existence",2)).
continuous(("Thief of Existence",1),1,filter(target,anything),always).
change(("Thief of Existence",1),1,add(ability(("Thief of Existence",2)))).

card("Thief of Hope").
legal("Thief of Hope").
printed_size("Thief of Hope",2,2).
mana_value("Thief of Hope",3).
cost_symbol("Thief of Hope",1,b).
identity("Thief of Hope",b).
printed("Thief of Hope",type(creature)).
printed("Thief of Hope",subtype(creature,"Spirit")).
printed("Thief of Hope",color(b)).
printed("Thief of Hope",keyword("soulshift")).
printed("Thief of Hope",ability(("Thief of Hope",1))).
ability(("Thief of Hope",1),triggered).
targeted(("Thief of Hope",1)).

card("Thief of Sanity").
legal("Thief of Sanity").
printed_size("Thief of Sanity",2,2).
mana_value("Thief of Sanity",3).
cost_symbol("Thief of Sanity",1,u).
cost_symbol("Thief of Sanity",2,b).
identity("Thief of Sanity",u).
identity("Thief of Sanity",b).
printed("Thief of Sanity",type(creature)).
printed("Thief of Sanity",subtype(creature,"Specter")).
printed("Thief of Sanity",color(u)).
printed("Thief of Sanity",color(b)).
printed("Thief of Sanity",keyword("flying")).
printed("Thief of Sanity",ability(("Thief of Sanity",1))).
ability(("Thief of Sanity",1),triggered).

card("Thief's Knife").
legal("Thief's Knife").
mana_value("Thief's Knife",3).
cost_symbol("Thief's Knife",1,u).
identity("Thief's Knife",u).
printed("Thief's Knife",type(artifact)).
printed("Thief's Knife",subtype(artifact,"Equipment")).
printed("Thief's Knife",color(u)).
printed("Thief's Knife",keyword("job select")).
printed("Thief's Knife",keyword("equip")).
printed("Thief's Knife",ability(("Thief's Knife",1))).
ability(("Thief's Knife",1),static).
ability(("Thief's Knife",3),triggered).
continuous(("Thief's Knife",1),1,filter(attached,anything),always).
change(("Thief's Knife",1),1,boost(1,1)).
change(("Thief's Knife",1),1,add(ability(("Thief's Knife",3)))).
change(("Thief's Knife",1),1,add(subtype(creature,"Rogue"))).
printed("Thief's Knife",ability(("Thief's Knife",2))).
ability(("Thief's Knife",2),activated).
targeted(("Thief's Knife",2)).

card("Thieves' Auction").
legal("Thieves' Auction").
mana_value("Thieves' Auction",7).
cost_symbol("Thieves' Auction",1,r).
cost_symbol("Thieves' Auction",2,r).
cost_symbol("Thieves' Auction",3,r).
identity("Thieves' Auction",r).
printed("Thieves' Auction",type(sorcery)).
printed("Thieves' Auction",color(r)).
printed("Thieves' Auction",ability(("Thieves' Auction",1))).
ability(("Thieves' Auction",1),spell).

card("Thieves' Fortune").
legal("Thieves' Fortune").
mana_value("Thieves' Fortune",3).
cost_symbol("Thieves' Fortune",1,u).
identity("Thieves' Fortune",u).
printed("Thieves' Fortune",type(kindred)).
printed("Thieves' Fortune",type(instant)).
printed("Thieves' Fortune",subtype(creature,"Rogue")).
printed("Thieves' Fortune",color(u)).
printed("Thieves' Fortune",keyword("prowl")).
printed("Thieves' Fortune",ability(("Thieves' Fortune",1))).
ability(("Thieves' Fortune",1),spell).

card("Thieves' Guild Enforcer").
legal("Thieves' Guild Enforcer").
printed_size("Thieves' Guild Enforcer",1,1).
mana_value("Thieves' Guild Enforcer",1).
cost_symbol("Thieves' Guild Enforcer",1,b).
identity("Thieves' Guild Enforcer",b).
printed("Thieves' Guild Enforcer",type(creature)).
printed("Thieves' Guild Enforcer",subtype(creature,"Human")).
printed("Thieves' Guild Enforcer",subtype(creature,"Rogue")).
printed("Thieves' Guild Enforcer",color(b)).
printed("Thieves' Guild Enforcer",keyword("flash")).
printed("Thieves' Guild Enforcer",ability(("Thieves' Guild Enforcer",1))).
ability(("Thieves' Guild Enforcer",1),triggered).
printed("Thieves' Guild Enforcer",ability(("Thieves' Guild Enforcer",2))).
ability(("Thieves' Guild Enforcer",2),static).
unmodelled(("Thieves' Guild Enforcer",2),size,filter(self,anything)).
unmodelled(("Thieves' Guild Enforcer",2),keyword("deathtouch"),filter(self,anything)).

card("Thieves' Tools").
legal("Thieves' Tools").
mana_value("Thieves' Tools",2).
cost_symbol("Thieves' Tools",1,b).
identity("Thieves' Tools",b).
printed("Thieves' Tools",type(artifact)).
printed("Thieves' Tools",subtype(artifact,"Equipment")).
printed("Thieves' Tools",color(b)).
printed("Thieves' Tools",keyword("equip")).
printed("Thieves' Tools",ability(("Thieves' Tools",1))).
ability(("Thieves' Tools",1),triggered).
printed("Thieves' Tools",ability(("Thieves' Tools",2))).
ability(("Thieves' Tools",2),static).
printed("Thieves' Tools",ability(("Thieves' Tools",3))).
ability(("Thieves' Tools",3),activated).
targeted(("Thieves' Tools",3)).

card("Thieving Amalgam").
legal("Thieving Amalgam").
printed_size("Thieving Amalgam",6,7).
mana_value("Thieving Amalgam",7).
cost_symbol("Thieving Amalgam",1,b).
cost_symbol("Thieving Amalgam",2,b).
identity("Thieving Amalgam",b).
printed("Thieving Amalgam",type(creature)).
printed("Thieving Amalgam",subtype(creature,"Ape")).
printed("Thieving Amalgam",subtype(creature,"Snake")).
printed("Thieving Amalgam",color(b)).
printed("Thieving Amalgam",ability(("Thieving Amalgam",1))).
ability(("Thieving Amalgam",1),triggered).
printed("Thieving Amalgam",ability(("Thieving Amalgam",2))).
ability(("Thieving Amalgam",2),triggered).

card("Thieving Aven").
printed_size("Thieving Aven",1,4).
mana_value("Thieving Aven",3).
cost_symbol("Thieving Aven",1,u).
identity("Thieving Aven",u).
printed("Thieving Aven",type(creature)).
printed("Thieving Aven",subtype(creature,"Bird")).
printed("Thieving Aven",subtype(creature,"Rogue")).
printed("Thieving Aven",color(u)).
printed("Thieving Aven",keyword("flying")).
printed("Thieving Aven",ability(("Thieving Aven",1))).
ability(("Thieving Aven",1),triggered).
targeted(("Thieving Aven",1)).
printed("Thieving Aven",ability(("Thieving Aven",2))).
ability(("Thieving Aven",2),triggered).

card("Thieving Magpie").
legal("Thieving Magpie").
printed_size("Thieving Magpie",1,3).
mana_value("Thieving Magpie",4).
cost_symbol("Thieving Magpie",1,u).
cost_symbol("Thieving Magpie",2,u).
identity("Thieving Magpie",u).
printed("Thieving Magpie",type(creature)).
printed("Thieving Magpie",subtype(creature,"Bird")).
printed("Thieving Magpie",color(u)).
printed("Thieving Magpie",keyword("flying")).
printed("Thieving Magpie",ability(("Thieving Magpie",1))).
ability(("Thieving Magpie",1),triggered).

card("Thieving Otter").
legal("Thieving Otter").
printed_size("Thieving Otter",2,2).
mana_value("Thieving Otter",3).
cost_symbol("Thieving Otter",1,u).
identity("Thieving Otter",u).
printed("Thieving Otter",type(creature)).
printed("Thieving Otter",subtype(creature,"Otter")).
printed("Thieving Otter",color(u)).
printed("Thieving Otter",ability(("Thieving Otter",1))).
ability(("Thieving Otter",1),triggered).

card("Thieving Skydiver").
legal("Thieving Skydiver").
printed_size("Thieving Skydiver",2,1).
mana_value("Thieving Skydiver",2).
cost_symbol("Thieving Skydiver",1,u).
identity("Thieving Skydiver",u).
printed("Thieving Skydiver",type(creature)).
printed("Thieving Skydiver",subtype(creature,"Merfolk")).
printed("Thieving Skydiver",subtype(creature,"Rogue")).
printed("Thieving Skydiver",color(u)).
printed("Thieving Skydiver",keyword("kicker")).
printed("Thieving Skydiver",keyword("flying")).
printed("Thieving Skydiver",ability(("Thieving Skydiver",1))).
ability(("Thieving Skydiver",1),triggered).
targeted(("Thieving Skydiver",1)).
lasting(("Thieving Skydiver",1)).
continuous(("Thieving Skydiver",1),1,filter(target,anything),always).
change(("Thieving Skydiver",1),1,take_control).

card("Thieving Sprite").
legal("Thieving Sprite").
printed_size("Thieving Sprite",1,1).
mana_value("Thieving Sprite",3).
cost_symbol("Thieving Sprite",1,b).
identity("Thieving Sprite",b).
printed("Thieving Sprite",type(creature)).
printed("Thieving Sprite",subtype(creature,"Faerie")).
printed("Thieving Sprite",subtype(creature,"Rogue")).
printed("Thieving Sprite",color(b)).
printed("Thieving Sprite",keyword("flying")).
printed("Thieving Sprite",ability(("Thieving Sprite",1))).
ability(("Thieving Sprite",1),triggered).
targeted(("Thieving Sprite",1)).

card("Thieving Varmint").
legal("Thieving Varmint").
printed_size("Thieving Varmint",2,1).
mana_value("Thieving Varmint",2).
cost_symbol("Thieving Varmint",1,b).
identity("Thieving Varmint",b).
printed("Thieving Varmint",type(creature)).
printed("Thieving Varmint",subtype(creature,"Varmint")).
printed("Thieving Varmint",color(b)).
printed("Thieving Varmint",keyword("deathtouch")).
printed("Thieving Varmint",keyword("lifelink")).
printed("Thieving Varmint",ability(("Thieving Varmint",1))).
ability(("Thieving Varmint",1),activated).
tap_cost(("Thieving Varmint",1)).
adds(("Thieving Varmint",1),mana(any_color,2)).
spending(("Thieving Varmint",1),only_to(other)).

card("Thijarian Witness").
legal("Thijarian Witness").
printed_size("Thijarian Witness",0,4).
mana_value("Thijarian Witness",2).
cost_symbol("Thijarian Witness",1,g).
identity("Thijarian Witness",g).
printed("Thijarian Witness",type(creature)).
printed("Thijarian Witness",subtype(creature,"Alien")).
printed("Thijarian Witness",subtype(creature,"Cleric")).
printed("Thijarian Witness",color(g)).
printed("Thijarian Witness",keyword("flash")).
printed("Thijarian Witness",ability(("Thijarian Witness",1))).
ability(("Thijarian Witness",1),triggered).

card("Thing from the Deep").
legal("Thing from the Deep").
printed_size("Thing from the Deep",9,9).
mana_value("Thing from the Deep",9).
cost_symbol("Thing from the Deep",1,u).
cost_symbol("Thing from the Deep",2,u).
cost_symbol("Thing from the Deep",3,u).
identity("Thing from the Deep",u).
printed("Thing from the Deep",type(creature)).
printed("Thing from the Deep",subtype(creature,"Leviathan")).
printed("Thing from the Deep",color(u)).
printed("Thing from the Deep",ability(("Thing from the Deep",1))).
ability(("Thing from the Deep",1),triggered).

card("Thing in the Ice").
legal("Thing in the Ice").
printed_size("Thing in the Ice",0,4).
mana_value("Thing in the Ice",2).
cost_symbol("Thing in the Ice",1,u).
identity("Thing in the Ice",u).
printed("Thing in the Ice",type(creature)).
printed("Thing in the Ice",subtype(creature,"Horror")).
printed("Thing in the Ice",color(u)).
printed("Thing in the Ice",keyword("defender")).
printed("Thing in the Ice",ability(("Thing in the Ice",1))).
ability(("Thing in the Ice",1),static).
printed("Thing in the Ice",ability(("Thing in the Ice",2))).
ability(("Thing in the Ice",2),triggered).
face_of("Thing in the Ice","Thing in the Ice // Awoken Horror",1).

card("Thing Swing").
mana_value("Thing Swing",4).
cost_symbol("Thing Swing",1,g).
identity("Thing Swing",g).
printed("Thing Swing",type(instant)).
printed("Thing Swing",color(g)).
printed("Thing Swing",ability(("Thing Swing",1))).
ability(("Thing Swing",1),spell).
targeted(("Thing Swing",1)).

card("Think Tank").
legal("Think Tank").
mana_value("Think Tank",3).
cost_symbol("Think Tank",1,u).
identity("Think Tank",u).
printed("Think Tank",type(enchantment)).
printed("Think Tank",color(u)).
printed("Think Tank",ability(("Think Tank",1))).
ability(("Think Tank",1),triggered).

card("Think Twice").
legal("Think Twice").
mana_value("Think Twice",2).
cost_symbol("Think Twice",1,u).
identity("Think Twice",u).
printed("Think Twice",type(instant)).
printed("Think Twice",color(u)).
printed("Think Twice",keyword("flashback")).
printed("Think Twice",ability(("Think Twice",1))).
ability(("Think Twice",1),spell).

card("Thinking Cap").
legal("Thinking Cap").
mana_value("Thinking Cap",1).
printed("Thinking Cap",type(artifact)).
printed("Thinking Cap",subtype(artifact,"Equipment")).
printed("Thinking Cap",keyword("equip")).
printed("Thinking Cap",ability(("Thinking Cap",1))).
ability(("Thinking Cap",1),static).
continuous(("Thinking Cap",1),1,filter(attached,anything),always).
change(("Thinking Cap",1),1,boost(1,2)).
printed("Thinking Cap",ability(("Thinking Cap",2))).
ability(("Thinking Cap",2),activated).
targeted(("Thinking Cap",2)).
printed("Thinking Cap",ability(("Thinking Cap",3))).
ability(("Thinking Cap",3),activated).
targeted(("Thinking Cap",3)).

card("Third Little Pig").
printed_size("Third Little Pig",2,2).
mana_value("Third Little Pig",2).
cost_symbol("Third Little Pig",1,b).
cost_symbol("Third Little Pig",1,g).
identity("Third Little Pig",b).
identity("Third Little Pig",g).
printed("Third Little Pig",type(creature)).
printed("Third Little Pig",subtype(creature,"Boar")).
printed("Third Little Pig",color(b)).
printed("Third Little Pig",color(g)).
printed("Third Little Pig",ability(("Third Little Pig",1))).
ability(("Third Little Pig",1),triggered).
lasting(("Third Little Pig",1)).
unmodelled(("Third Little Pig",1),size,filter(target,anything)).

card("Third Path Iconoclast").
legal("Third Path Iconoclast").
printed_size("Third Path Iconoclast",2,1).
mana_value("Third Path Iconoclast",2).
cost_symbol("Third Path Iconoclast",1,u).
cost_symbol("Third Path Iconoclast",2,r).
identity("Third Path Iconoclast",u).
identity("Third Path Iconoclast",r).
printed("Third Path Iconoclast",type(creature)).
printed("Third Path Iconoclast",subtype(creature,"Human")).
printed("Third Path Iconoclast",subtype(creature,"Monk")).
printed("Third Path Iconoclast",color(u)).
printed("Third Path Iconoclast",color(r)).
printed("Third Path Iconoclast",ability(("Third Path Iconoclast",1))).
ability(("Third Path Iconoclast",1),triggered).

card("Third Path Savant").
legal("Third Path Savant").
printed_size("Third Path Savant",2,3).
mana_value("Third Path Savant",3).
cost_symbol("Third Path Savant",1,u).
identity("Third Path Savant",u).
printed("Third Path Savant",type(creature)).
printed("Third Path Savant",subtype(creature,"Human")).
printed("Third Path Savant",subtype(creature,"Wizard")).
printed("Third Path Savant",color(u)).
printed("Third Path Savant",ability(("Third Path Savant",1))).
ability(("Third Path Savant",1),activated).

card("Third Stage of Magic Design").
mana_value("Third Stage of Magic Design",5).
cost_symbol("Third Stage of Magic Design",1,w).
cost_symbol("Third Stage of Magic Design",2,w).
identity("Third Stage of Magic Design",w).
printed("Third Stage of Magic Design",type(sorcery)).
printed("Third Stage of Magic Design",color(w)).
printed("Third Stage of Magic Design",ability(("Third Stage of Magic Design",1))).
ability(("Third Stage of Magic Design",1),spell).

card("Thirst").
legal("Thirst").
mana_value("Thirst",3).
cost_symbol("Thirst",1,u).
identity("Thirst",u).
printed("Thirst",type(enchantment)).
printed("Thirst",subtype(enchantment,"Aura")).
printed("Thirst",color(u)).
printed("Thirst",keyword("enchant")).
printed("Thirst",ability(("Thirst",1))).
ability(("Thirst",1),static).
printed("Thirst",ability(("Thirst",2))).
ability(("Thirst",2),triggered).
printed("Thirst",ability(("Thirst",3))).
ability(("Thirst",3),static).
printed("Thirst",ability(("Thirst",4))).
ability(("Thirst",4),triggered).

card("Thirst for Discovery").
legal("Thirst for Discovery").
mana_value("Thirst for Discovery",3).
cost_symbol("Thirst for Discovery",1,u).
identity("Thirst for Discovery",u).
printed("Thirst for Discovery",type(instant)).
printed("Thirst for Discovery",color(u)).
printed("Thirst for Discovery",ability(("Thirst for Discovery",1))).
ability(("Thirst for Discovery",1),spell).

card("Thirst for Identity").
mana_value("Thirst for Identity",3).
cost_symbol("Thirst for Identity",1,u).
identity("Thirst for Identity",u).
printed("Thirst for Identity",type(instant)).
printed("Thirst for Identity",color(u)).
printed("Thirst for Identity",ability(("Thirst for Identity",1))).
ability(("Thirst for Identity",1),spell).

card("Thirst for Knowledge").
legal("Thirst for Knowledge").
mana_value("Thirst for Knowledge",3).
cost_symbol("Thirst for Knowledge",1,u).
identity("Thirst for Knowledge",u).
printed("Thirst for Knowledge",type(instant)).
printed("Thirst for Knowledge",color(u)).
printed("Thirst for Knowledge",ability(("Thirst for Knowledge",1))).
ability(("Thirst for Knowledge",1),spell).

card("Thirst for Meaning").
legal("Thirst for Meaning").
mana_value("Thirst for Meaning",3).
cost_symbol("Thirst for Meaning",1,u).
identity("Thirst for Meaning",u).
printed("Thirst for Meaning",type(instant)).
printed("Thirst for Meaning",color(u)).
printed("Thirst for Meaning",ability(("Thirst for Meaning",1))).
ability(("Thirst for Meaning",1),spell).

card("Thirsting Axe").
legal("Thirsting Axe").
mana_value("Thirsting Axe",3).
printed("Thirsting Axe",type(artifact)).
printed("Thirsting Axe",subtype(artifact,"Equipment")).
printed("Thirsting Axe",keyword("equip")).
printed("Thirsting Axe",ability(("Thirsting Axe",1))).
ability(("Thirsting Axe",1),static).
continuous(("Thirsting Axe",1),1,filter(attached,anything),always).
change(("Thirsting Axe",1),1,boost(4,0)).
printed("Thirsting Axe",ability(("Thirsting Axe",2))).
ability(("Thirsting Axe",2),triggered).
printed("Thirsting Axe",ability(("Thirsting Axe",3))).
ability(("Thirsting Axe",3),activated).
targeted(("Thirsting Axe",3)).

card("Thirsting Bloodlord").
legal("Thirsting Bloodlord").
printed_size("Thirsting Bloodlord",3,3).
mana_value("Thirsting Bloodlord",4).
cost_symbol("Thirsting Bloodlord",1,b).
cost_symbol("Thirsting Bloodlord",2,b).
identity("Thirsting Bloodlord",b).
printed("Thirsting Bloodlord",type(creature)).
printed("Thirsting Bloodlord",subtype(creature,"Vampire")).
printed("Thirsting Bloodlord",color(b)).
printed("Thirsting Bloodlord",ability(("Thirsting Bloodlord",1))).
ability(("Thirsting Bloodlord",1),static).
continuous(("Thirsting Bloodlord",1),1,filter(except(battlefield(you),self),subtype(creature,"Vampire")),always).
change(("Thirsting Bloodlord",1),1,boost(1,1)).

card("Thirsting Roots").
legal("Thirsting Roots").
mana_value("Thirsting Roots",1).
cost_symbol("Thirsting Roots",1,g).
identity("Thirsting Roots",g).
printed("Thirsting Roots",type(sorcery)).
printed("Thirsting Roots",color(g)).
printed("Thirsting Roots",ability(("Thirsting Roots",1))).
ability(("Thirsting Roots",1),spell).

card("Thirsting Shade").
legal("Thirsting Shade").
printed_size("Thirsting Shade",1,1).
mana_value("Thirsting Shade",1).
cost_symbol("Thirsting Shade",1,b).
identity("Thirsting Shade",b).
printed("Thirsting Shade",type(creature)).
printed("Thirsting Shade",subtype(creature,"Shade")).
printed("Thirsting Shade",color(b)).
printed("Thirsting Shade",keyword("lifelink")).
printed("Thirsting Shade",ability(("Thirsting Shade",1))).
ability(("Thirsting Shade",1),activated).
lasting(("Thirsting Shade",1)).
on_source(("Thirsting Shade",1)).
continuous(("Thirsting Shade",1),1,filter(target,anything),always).
change(("Thirsting Shade",1),1,boost(1,1)).

card("This Is How It Ends").
legal("This Is How It Ends").
mana_value("This Is How It Ends",4).
cost_symbol("This Is How It Ends",1,b).
identity("This Is How It Ends",b).
printed("This Is How It Ends",type(instant)).
printed("This Is How It Ends",color(b)).
printed("This Is How It Ends",ability(("This Is How It Ends",1))).
ability(("This Is How It Ends",1),spell).
targeted(("This Is How It Ends",1)).

card("This Town Ain't Big Enough").
legal("This Town Ain't Big Enough").
mana_value("This Town Ain't Big Enough",5).
cost_symbol("This Town Ain't Big Enough",1,u).
identity("This Town Ain't Big Enough",u).
printed("This Town Ain't Big Enough",type(instant)).
printed("This Town Ain't Big Enough",color(u)).
printed("This Town Ain't Big Enough",ability(("This Town Ain't Big Enough",1))).
ability(("This Town Ain't Big Enough",1),spell).
targeted(("This Town Ain't Big Enough",1)).

card("This World Belongs to Me").
printed("This World Belongs to Me",type(scheme)).
printed("This World Belongs to Me",ability(("This World Belongs to Me",1))).
ability(("This World Belongs to Me",1),triggered).

card("Thistledown Duo").
legal("Thistledown Duo").
printed_size("Thistledown Duo",2,2).
mana_value("Thistledown Duo",3).
cost_symbol("Thistledown Duo",1,w).
cost_symbol("Thistledown Duo",1,u).
identity("Thistledown Duo",w).
identity("Thistledown Duo",u).
printed("Thistledown Duo",type(creature)).
printed("Thistledown Duo",subtype(creature,"Kithkin")).
printed("Thistledown Duo",subtype(creature,"Soldier")).
printed("Thistledown Duo",subtype(creature,"Wizard")).
printed("Thistledown Duo",color(w)).
printed("Thistledown Duo",color(u)).
printed("Thistledown Duo",ability(("Thistledown Duo",1))).
ability(("Thistledown Duo",1),triggered).
lasting(("Thistledown Duo",1)).
on_source(("Thistledown Duo",1)).
continuous(("Thistledown Duo",1),1,filter(target,anything),always).
change(("Thistledown Duo",1),1,boost(1,1)).
printed("Thistledown Duo",ability(("Thistledown Duo",2))).
ability(("Thistledown Duo",2),triggered).
lasting(("Thistledown Duo",2)).
on_source(("Thistledown Duo",2)).
continuous(("Thistledown Duo",2),1,filter(target,anything),always).
change(("Thistledown Duo",2),1,add(keyword("flying"))).

card("Thistledown Liege").
legal("Thistledown Liege").
printed_size("Thistledown Liege",1,3).
mana_value("Thistledown Liege",4).
cost_symbol("Thistledown Liege",1,w).
cost_symbol("Thistledown Liege",1,u).
cost_symbol("Thistledown Liege",2,w).
cost_symbol("Thistledown Liege",2,u).
cost_symbol("Thistledown Liege",3,w).
cost_symbol("Thistledown Liege",3,u).
identity("Thistledown Liege",w).
identity("Thistledown Liege",u).
printed("Thistledown Liege",type(creature)).
printed("Thistledown Liege",subtype(creature,"Kithkin")).
printed("Thistledown Liege",subtype(creature,"Knight")).
printed("Thistledown Liege",color(w)).
printed("Thistledown Liege",color(u)).
printed("Thistledown Liege",keyword("flash")).
printed("Thistledown Liege",ability(("Thistledown Liege",1))).
ability(("Thistledown Liege",1),static).
continuous(("Thistledown Liege",1),1,filter(except(battlefield(you),self),both(color(w),type(creature))),always).
change(("Thistledown Liege",1),1,boost(1,1)).
printed("Thistledown Liege",ability(("Thistledown Liege",2))).
ability(("Thistledown Liege",2),static).
continuous(("Thistledown Liege",2),1,filter(except(battlefield(you),self),both(color(u),type(creature))),always).
change(("Thistledown Liege",2),1,boost(1,1)).

card("Thistledown Players").
legal("Thistledown Players").
printed_size("Thistledown Players",3,3).
mana_value("Thistledown Players",3).
cost_symbol("Thistledown Players",1,w).
identity("Thistledown Players",w).
printed("Thistledown Players",type(creature)).
printed("Thistledown Players",subtype(creature,"Mouse")).
printed("Thistledown Players",subtype(creature,"Bard")).
printed("Thistledown Players",color(w)).
printed("Thistledown Players",ability(("Thistledown Players",1))).
ability(("Thistledown Players",1),triggered).
targeted(("Thistledown Players",1)).

card("Thopter").
token_card("Thopter").
printed("Thopter",type(artifact)).
printed("Thopter",type(creature)).
printed("Thopter",subtype(creature,"Thopter")).
printed("Thopter",keyword("flying")).
variant("Thopter","Thopter (0/0 colorless)").
variant("Thopter","Thopter (1/1 colorless)").
variant("Thopter","Thopter (1/1 blue)").
printed("Thopter",ability(("Thopter",0))).
ability(("Thopter",0),static).
unmodelled(("Thopter",0),colors,filter(self,anything)).
unmodelled(("Thopter",0),size,filter(self,anything)).

card("Thopter (0/0 colorless)").
true_name("Thopter (0/0 colorless)","Thopter").
token_card("Thopter (0/0 colorless)").
printed_size("Thopter (0/0 colorless)",0,0).
printed("Thopter (0/0 colorless)",type(artifact)).
printed("Thopter (0/0 colorless)",type(creature)).
printed("Thopter (0/0 colorless)",subtype(creature,"Thopter")).
printed("Thopter (0/0 colorless)",keyword("flying")).

card("Thopter (1/1 blue)").
true_name("Thopter (1/1 blue)","Thopter").
token_card("Thopter (1/1 blue)").
printed_size("Thopter (1/1 blue)",1,1).
identity("Thopter (1/1 blue)",u).
printed("Thopter (1/1 blue)",type(artifact)).
printed("Thopter (1/1 blue)",type(creature)).
printed("Thopter (1/1 blue)",subtype(creature,"Thopter")).
printed("Thopter (1/1 blue)",color(u)).
printed("Thopter (1/1 blue)",keyword("flying")).

card("Thopter (1/1 colorless)").
true_name("Thopter (1/1 colorless)","Thopter").
token_card("Thopter (1/1 colorless)").
printed_size("Thopter (1/1 colorless)",1,1).
printed("Thopter (1/1 colorless)",type(artifact)).
printed("Thopter (1/1 colorless)",type(creature)).
printed("Thopter (1/1 colorless)",subtype(creature,"Thopter")).
printed("Thopter (1/1 colorless)",keyword("flying")).

card("Thopter Architect").
legal("Thopter Architect").
printed_size("Thopter Architect",2,3).
mana_value("Thopter Architect",4).
cost_symbol("Thopter Architect",1,w).
identity("Thopter Architect",w).
printed("Thopter Architect",type(creature)).
printed("Thopter Architect",subtype(creature,"Human")).
printed("Thopter Architect",subtype(creature,"Artificer")).
printed("Thopter Architect",color(w)).
printed("Thopter Architect",ability(("Thopter Architect",1))).
ability(("Thopter Architect",1),triggered).
targeted(("Thopter Architect",1)).
lasting(("Thopter Architect",1)).
continuous(("Thopter Architect",1),1,filter(target,anything),always).
change(("Thopter Architect",1),1,add(keyword("flying"))).

card("Thopter Arrest").
legal("Thopter Arrest").
mana_value("Thopter Arrest",3).
cost_symbol("Thopter Arrest",1,w).
identity("Thopter Arrest",w).
printed("Thopter Arrest",type(enchantment)).
printed("Thopter Arrest",color(w)).
printed("Thopter Arrest",ability(("Thopter Arrest",1))).
ability(("Thopter Arrest",1),triggered).
targeted(("Thopter Arrest",1)).

card("Thopter Assembly").
legal("Thopter Assembly").
printed_size("Thopter Assembly",5,5).
mana_value("Thopter Assembly",6).
printed("Thopter Assembly",type(artifact)).
printed("Thopter Assembly",type(creature)).
printed("Thopter Assembly",subtype(creature,"Thopter")).
printed("Thopter Assembly",keyword("flying")).
printed("Thopter Assembly",ability(("Thopter Assembly",1))).
ability(("Thopter Assembly",1),triggered).

card("Thopter Engineer").
legal("Thopter Engineer").
printed_size("Thopter Engineer",1,3).
mana_value("Thopter Engineer",3).
cost_symbol("Thopter Engineer",1,r).
identity("Thopter Engineer",r).
printed("Thopter Engineer",type(creature)).
printed("Thopter Engineer",subtype(creature,"Human")).
printed("Thopter Engineer",subtype(creature,"Artificer")).
printed("Thopter Engineer",color(r)).
printed("Thopter Engineer",ability(("Thopter Engineer",1))).
ability(("Thopter Engineer",1),triggered).
printed("Thopter Engineer",ability(("Thopter Engineer",2))).
ability(("Thopter Engineer",2),static).
continuous(("Thopter Engineer",2),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Thopter Engineer",2),1,add(keyword("haste"))).

card("Thopter Fabricator").
legal("Thopter Fabricator").
printed_size("Thopter Fabricator",4,4).
mana_value("Thopter Fabricator",3).
cost_symbol("Thopter Fabricator",1,u).
identity("Thopter Fabricator",u).
printed("Thopter Fabricator",type(artifact)).
printed("Thopter Fabricator",subtype(artifact,"Vehicle")).
printed("Thopter Fabricator",color(u)).
printed("Thopter Fabricator",keyword("flying")).
printed("Thopter Fabricator",keyword("crew")).
printed("Thopter Fabricator",ability(("Thopter Fabricator",1))).
ability(("Thopter Fabricator",1),triggered).
printed("Thopter Fabricator",ability(("Thopter Fabricator",2))).
ability(("Thopter Fabricator",2),activated).
lasting(("Thopter Fabricator",2)).
on_source(("Thopter Fabricator",2)).
continuous(("Thopter Fabricator",2),1,filter(target,anything),always).
change(("Thopter Fabricator",2),1,add(type(artifact))).
change(("Thopter Fabricator",2),1,add(type(creature))).

card("Thopter Foundry").
legal("Thopter Foundry").
mana_value("Thopter Foundry",2).
cost_symbol("Thopter Foundry",1,w).
cost_symbol("Thopter Foundry",1,b).
cost_symbol("Thopter Foundry",2,u).
identity("Thopter Foundry",w).
identity("Thopter Foundry",u).
identity("Thopter Foundry",b).
printed("Thopter Foundry",type(artifact)).
printed("Thopter Foundry",color(w)).
printed("Thopter Foundry",color(u)).
printed("Thopter Foundry",color(b)).
printed("Thopter Foundry",ability(("Thopter Foundry",1))).
ability(("Thopter Foundry",1),activated).

card("Thopter Mechanic").
legal("Thopter Mechanic").
printed_size("Thopter Mechanic",2,1).
mana_value("Thopter Mechanic",2).
cost_symbol("Thopter Mechanic",1,u).
identity("Thopter Mechanic",u).
printed("Thopter Mechanic",type(creature)).
printed("Thopter Mechanic",subtype(creature,"Human")).
printed("Thopter Mechanic",subtype(creature,"Artificer")).
printed("Thopter Mechanic",color(u)).
printed("Thopter Mechanic",ability(("Thopter Mechanic",1))).
ability(("Thopter Mechanic",1),triggered).
printed("Thopter Mechanic",ability(("Thopter Mechanic",2))).
ability(("Thopter Mechanic",2),triggered).

card("Thopter Pie Network").
mana_value("Thopter Pie Network",4).
cost_symbol("Thopter Pie Network",1,u).
cost_symbol("Thopter Pie Network",2,u).
identity("Thopter Pie Network",u).
printed("Thopter Pie Network",type(enchantment)).
printed("Thopter Pie Network",color(u)).
printed("Thopter Pie Network",ability(("Thopter Pie Network",1))).
ability(("Thopter Pie Network",1),triggered).
printed("Thopter Pie Network",ability(("Thopter Pie Network",2))).
ability(("Thopter Pie Network",2),triggered).

card("Thopter Shop").
legal("Thopter Shop").
mana_value("Thopter Shop",3).
identity("Thopter Shop",w).
printed("Thopter Shop",type(artifact)).
printed("Thopter Shop",ability(("Thopter Shop",1))).
ability(("Thopter Shop",1),triggered).
printed("Thopter Shop",ability(("Thopter Shop",2))).
ability(("Thopter Shop",2),activated).
tap_cost(("Thopter Shop",2)).

card("Thopter Spy Network").
legal("Thopter Spy Network").
mana_value("Thopter Spy Network",4).
cost_symbol("Thopter Spy Network",1,u).
cost_symbol("Thopter Spy Network",2,u).
identity("Thopter Spy Network",u).
printed("Thopter Spy Network",type(enchantment)).
printed("Thopter Spy Network",color(u)).
printed("Thopter Spy Network",ability(("Thopter Spy Network",1))).
ability(("Thopter Spy Network",1),triggered).
printed("Thopter Spy Network",ability(("Thopter Spy Network",2))).
ability(("Thopter Spy Network",2),triggered).

card("Thopter Squadron").
legal("Thopter Squadron").
printed_size("Thopter Squadron",0,0).
mana_value("Thopter Squadron",5).
printed("Thopter Squadron",type(artifact)).
printed("Thopter Squadron",type(creature)).
printed("Thopter Squadron",subtype(creature,"Thopter")).
printed("Thopter Squadron",keyword("flying")).
printed("Thopter Squadron",ability(("Thopter Squadron",1))).
ability(("Thopter Squadron",1),static).
printed("Thopter Squadron",ability(("Thopter Squadron",2))).
ability(("Thopter Squadron",2),activated).
printed("Thopter Squadron",ability(("Thopter Squadron",3))).
ability(("Thopter Squadron",3),activated).

card("Thor, Asgard's Avenger").
printed_size("Thor, Asgard's Avenger",4,4).
mana_value("Thor, Asgard's Avenger",4).
cost_symbol("Thor, Asgard's Avenger",1,r).
cost_symbol("Thor, Asgard's Avenger",2,r).
identity("Thor, Asgard's Avenger",r).
printed("Thor, Asgard's Avenger",supertype(legendary)).
printed("Thor, Asgard's Avenger",type(creature)).
printed("Thor, Asgard's Avenger",subtype(creature,"God")).
printed("Thor, Asgard's Avenger",subtype(creature,"Warrior")).
printed("Thor, Asgard's Avenger",subtype(creature,"Hero")).
printed("Thor, Asgard's Avenger",color(r)).
printed("Thor, Asgard's Avenger",keyword("flying")).
printed("Thor, Asgard's Avenger",ability(("Thor, Asgard's Avenger",1))).
ability(("Thor, Asgard's Avenger",1),static).

card("Thor, God of Thunder").
printed_size("Thor, God of Thunder",5,5).
mana_value("Thor, God of Thunder",5).
cost_symbol("Thor, God of Thunder",1,r).
cost_symbol("Thor, God of Thunder",2,r).
identity("Thor, God of Thunder",r).
printed("Thor, God of Thunder",supertype(legendary)).
printed("Thor, God of Thunder",type(creature)).
printed("Thor, God of Thunder",subtype(creature,"God")).
printed("Thor, God of Thunder",subtype(creature,"Warrior")).
printed("Thor, God of Thunder",subtype(creature,"Hero")).
printed("Thor, God of Thunder",color(r)).
printed("Thor, God of Thunder",keyword("flying")).
printed("Thor, God of Thunder",ability(("Thor, God of Thunder",1))).
ability(("Thor, God of Thunder",1),triggered).
printed("Thor, God of Thunder",ability(("Thor, God of Thunder",2))).
ability(("Thor, God of Thunder",2),triggered).
targeted(("Thor, God of Thunder",2)).

card("Thor, Guardian of Midgard").
printed_size("Thor, Guardian of Midgard",5,5).
mana_value("Thor, Guardian of Midgard",5).
cost_symbol("Thor, Guardian of Midgard",1,r).
cost_symbol("Thor, Guardian of Midgard",2,r).
identity("Thor, Guardian of Midgard",r).
printed("Thor, Guardian of Midgard",supertype(legendary)).
printed("Thor, Guardian of Midgard",type(creature)).
printed("Thor, Guardian of Midgard",subtype(creature,"God")).
printed("Thor, Guardian of Midgard",subtype(creature,"Warrior")).
printed("Thor, Guardian of Midgard",subtype(creature,"Hero")).
printed("Thor, Guardian of Midgard",color(r)).
printed("Thor, Guardian of Midgard",keyword("flying")).
printed("Thor, Guardian of Midgard",ability(("Thor, Guardian of Midgard",1))).
ability(("Thor, Guardian of Midgard",1),triggered).

card("Thor Odinson").
printed_size("Thor Odinson",4,4).
mana_value("Thor Odinson",5).
cost_symbol("Thor Odinson",1,r).
cost_symbol("Thor Odinson",2,w).
identity("Thor Odinson",w).
identity("Thor Odinson",r).
printed("Thor Odinson",supertype(legendary)).
printed("Thor Odinson",type(creature)).
printed("Thor Odinson",subtype(creature,"God")).
printed("Thor Odinson",subtype(creature,"Warrior")).
printed("Thor Odinson",subtype(creature,"Hero")).
printed("Thor Odinson",color(w)).
printed("Thor Odinson",color(r)).
printed("Thor Odinson",keyword("flying")).
printed("Thor Odinson",keyword("vigilance")).
printed("Thor Odinson",keyword("prowess")).

card("Thorin, Mountain-king").
printed_size("Thorin, Mountain-king",3,4).
mana_value("Thorin, Mountain-king",4).
cost_symbol("Thorin, Mountain-king",1,r).
identity("Thorin, Mountain-king",r).
printed("Thorin, Mountain-king",supertype(legendary)).
printed("Thorin, Mountain-king",type(creature)).
printed("Thorin, Mountain-king",subtype(creature,"Dwarf")).
printed("Thorin, Mountain-king",subtype(creature,"Noble")).
printed("Thorin, Mountain-king",color(r)).
printed("Thorin, Mountain-king",keyword("trample")).
printed("Thorin, Mountain-king",ability(("Thorin, Mountain-king",1))).
ability(("Thorin, Mountain-king",1),triggered).
targeted(("Thorin, Mountain-king",1)).

card("Thorn Elemental").
legal("Thorn Elemental").
printed_size("Thorn Elemental",7,7).
mana_value("Thorn Elemental",7).
cost_symbol("Thorn Elemental",1,g).
cost_symbol("Thorn Elemental",2,g).
identity("Thorn Elemental",g).
printed("Thorn Elemental",type(creature)).
printed("Thorn Elemental",subtype(creature,"Elemental")).
printed("Thorn Elemental",color(g)).
printed("Thorn Elemental",ability(("Thorn Elemental",1))).
ability(("Thorn Elemental",1),static).

card("Thorn Lieutenant").
legal("Thorn Lieutenant").
printed_size("Thorn Lieutenant",2,3).
mana_value("Thorn Lieutenant",2).
cost_symbol("Thorn Lieutenant",1,g).
identity("Thorn Lieutenant",g).
printed("Thorn Lieutenant",type(creature)).
printed("Thorn Lieutenant",subtype(creature,"Elf")).
printed("Thorn Lieutenant",subtype(creature,"Warrior")).
printed("Thorn Lieutenant",color(g)).
printed("Thorn Lieutenant",ability(("Thorn Lieutenant",1))).
ability(("Thorn Lieutenant",1),triggered).
printed("Thorn Lieutenant",ability(("Thorn Lieutenant",2))).
ability(("Thorn Lieutenant",2),activated).
lasting(("Thorn Lieutenant",2)).
on_source(("Thorn Lieutenant",2)).
continuous(("Thorn Lieutenant",2),1,filter(target,anything),always).
change(("Thorn Lieutenant",2),1,boost(4,4)).

card("Thorn Mammoth").
legal("Thorn Mammoth").
printed_size("Thorn Mammoth",6,6).
mana_value("Thorn Mammoth",7).
cost_symbol("Thorn Mammoth",1,g).
cost_symbol("Thorn Mammoth",2,g).
identity("Thorn Mammoth",g).
printed("Thorn Mammoth",type(creature)).
printed("Thorn Mammoth",subtype(creature,"Elephant")).
printed("Thorn Mammoth",color(g)).
printed("Thorn Mammoth",keyword("trample")).
printed("Thorn Mammoth",ability(("Thorn Mammoth",1))).
ability(("Thorn Mammoth",1),triggered).
targeted(("Thorn Mammoth",1)).

card("Thorn of Amethyst").
legal("Thorn of Amethyst").
mana_value("Thorn of Amethyst",2).
printed("Thorn of Amethyst",type(artifact)).
printed("Thorn of Amethyst",ability(("Thorn of Amethyst",1))).
ability(("Thorn of Amethyst",1),static).

card("Thorn of the Black Rose").
legal("Thorn of the Black Rose").
printed_size("Thorn of the Black Rose",1,3).
mana_value("Thorn of the Black Rose",4).
cost_symbol("Thorn of the Black Rose",1,b).
identity("Thorn of the Black Rose",b).
printed("Thorn of the Black Rose",type(creature)).
printed("Thorn of the Black Rose",subtype(creature,"Human")).
printed("Thorn of the Black Rose",subtype(creature,"Assassin")).
printed("Thorn of the Black Rose",color(b)).
printed("Thorn of the Black Rose",keyword("deathtouch")).
printed("Thorn of the Black Rose",ability(("Thorn of the Black Rose",1))).
ability(("Thorn of the Black Rose",1),triggered).

card("Thorn Thallid").
legal("Thorn Thallid").
printed_size("Thorn Thallid",2,2).
mana_value("Thorn Thallid",3).
cost_symbol("Thorn Thallid",1,g).
cost_symbol("Thorn Thallid",2,g).
identity("Thorn Thallid",g).
printed("Thorn Thallid",type(creature)).
printed("Thorn Thallid",subtype(creature,"Fungus")).
printed("Thorn Thallid",color(g)).
printed("Thorn Thallid",ability(("Thorn Thallid",1))).
ability(("Thorn Thallid",1),triggered).
printed("Thorn Thallid",ability(("Thorn Thallid",2))).
ability(("Thorn Thallid",2),activated).
targeted(("Thorn Thallid",2)).

card("Thorn-Thrash Viashino").
legal("Thorn-Thrash Viashino").
printed_size("Thorn-Thrash Viashino",2,2).
mana_value("Thorn-Thrash Viashino",4).
cost_symbol("Thorn-Thrash Viashino",1,r).
identity("Thorn-Thrash Viashino",r).
identity("Thorn-Thrash Viashino",g).
printed("Thorn-Thrash Viashino",type(creature)).
printed("Thorn-Thrash Viashino",subtype(creature,"Lizard")).
printed("Thorn-Thrash Viashino",subtype(creature,"Warrior")).
printed("Thorn-Thrash Viashino",color(r)).
printed("Thorn-Thrash Viashino",keyword("devour")).
printed("Thorn-Thrash Viashino",ability(("Thorn-Thrash Viashino",1))).
ability(("Thorn-Thrash Viashino",1),activated).
lasting(("Thorn-Thrash Viashino",1)).
on_source(("Thorn-Thrash Viashino",1)).
continuous(("Thorn-Thrash Viashino",1),1,filter(target,anything),always).
change(("Thorn-Thrash Viashino",1),1,add(keyword("trample"))).

card("Thorna and Twigtooth").
printed_size("Thorna and Twigtooth",6,7).
mana_value("Thorna and Twigtooth",4).
cost_symbol("Thorna and Twigtooth",1,r).
cost_symbol("Thorna and Twigtooth",2,w).
cost_symbol("Thorna and Twigtooth",3,b).
identity("Thorna and Twigtooth",w).
identity("Thorna and Twigtooth",b).
identity("Thorna and Twigtooth",r).
printed("Thorna and Twigtooth",supertype(legendary)).
printed("Thorna and Twigtooth",type(creature)).
printed("Thorna and Twigtooth",subtype(creature,"Giant")).
printed("Thorna and Twigtooth",subtype(creature,"Treefolk")).
printed("Thorna and Twigtooth",color(w)).
printed("Thorna and Twigtooth",color(b)).
printed("Thorna and Twigtooth",color(r)).
printed("Thorna and Twigtooth",ability(("Thorna and Twigtooth",1))).
ability(("Thorna and Twigtooth",1),static).
printed("Thorna and Twigtooth",ability(("Thorna and Twigtooth",2))).
ability(("Thorna and Twigtooth",2),triggered).
targeted(("Thorna and Twigtooth",2)).
lasting(("Thorna and Twigtooth",2)).
unmodelled(("Thorna and Twigtooth",2),size,filter(target,anything)).

card("Thornado").
legal("Thornado").
mana_value("Thornado",3).
cost_symbol("Thornado",1,g).
identity("Thornado",g).
printed("Thornado",type(instant)).
printed("Thornado",color(g)).
printed("Thornado",keyword("cycling")).
printed("Thornado",ability(("Thornado",1))).
ability(("Thornado",1),spell).
targeted(("Thornado",1)).
printed("Thornado",ability(("Thornado",2))).
ability(("Thornado",2),activated).

card("Thornbite Staff").
legal("Thornbite Staff").
mana_value("Thornbite Staff",2).
printed("Thornbite Staff",type(kindred)).
printed("Thornbite Staff",type(artifact)).
printed("Thornbite Staff",subtype(creature,"Shaman")).
printed("Thornbite Staff",subtype(artifact,"Equipment")).
printed("Thornbite Staff",keyword("equip")).
printed("Thornbite Staff",ability(("Thornbite Staff",1))).
ability(("Thornbite Staff",1),static).
ability(("Thornbite Staff",4),activated).
tap_cost(("Thornbite Staff",4)).
targeted(("Thornbite Staff",4)).
ability(("Thornbite Staff",5),triggered).
continuous(("Thornbite Staff",1),1,filter(attached,anything),always).
change(("Thornbite Staff",1),1,add(ability(("Thornbite Staff",4)))).
change(("Thornbite Staff",1),1,add(ability(("Thornbite Staff",5)))).
printed("Thornbite Staff",ability(("Thornbite Staff",2))).
ability(("Thornbite Staff",2),triggered).
printed("Thornbite Staff",ability(("Thornbite Staff",3))).
ability(("Thornbite Staff",3),activated).
targeted(("Thornbite Staff",3)).

card("Thornbow Archer").
legal("Thornbow Archer").
printed_size("Thornbow Archer",1,2).
mana_value("Thornbow Archer",1).
cost_symbol("Thornbow Archer",1,b).
identity("Thornbow Archer",b).
printed("Thornbow Archer",type(creature)).
printed("Thornbow Archer",subtype(creature,"Elf")).
printed("Thornbow Archer",subtype(creature,"Archer")).
printed("Thornbow Archer",color(b)).
printed("Thornbow Archer",ability(("Thornbow Archer",1))).
ability(("Thornbow Archer",1),triggered).

card("Thorncaster Sliver").
legal("Thorncaster Sliver").
printed_size("Thorncaster Sliver",2,2).
mana_value("Thorncaster Sliver",5).
cost_symbol("Thorncaster Sliver",1,r).
identity("Thorncaster Sliver",r).
printed("Thorncaster Sliver",type(creature)).
printed("Thorncaster Sliver",subtype(creature,"Sliver")).
printed("Thorncaster Sliver",color(r)).
printed("Thorncaster Sliver",ability(("Thorncaster Sliver",1))).
ability(("Thorncaster Sliver",1),static).
ability(("Thorncaster Sliver",2),triggered).
targeted(("Thorncaster Sliver",2)).
continuous(("Thorncaster Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Thorncaster Sliver",1),1,add(ability(("Thorncaster Sliver",2)))).

card("Thorned Moloch").
legal("Thorned Moloch").
printed_size("Thorned Moloch",2,2).
mana_value("Thorned Moloch",3).
cost_symbol("Thorned Moloch",1,r).
identity("Thorned Moloch",r).
printed("Thorned Moloch",type(creature)).
printed("Thorned Moloch",subtype(creature,"Lizard")).
printed("Thorned Moloch",color(r)).
printed("Thorned Moloch",keyword("prowess")).
printed("Thorned Moloch",ability(("Thorned Moloch",1))).
ability(("Thorned Moloch",1),static).
continuous(("Thorned Moloch",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Thorned Moloch",1),1,add(keyword("first strike"))).

card("Thornfist Striker").
printed_size("Thornfist Striker",3,3).
mana_value("Thornfist Striker",3).
cost_symbol("Thornfist Striker",1,g).
identity("Thornfist Striker",g).
printed("Thornfist Striker",type(creature)).
printed("Thornfist Striker",subtype(creature,"Elf")).
printed("Thornfist Striker",subtype(creature,"Druid")).
printed("Thornfist Striker",color(g)).
printed("Thornfist Striker",keyword("ward")).
printed("Thornfist Striker",ability(("Thornfist Striker",1))).
ability(("Thornfist Striker",1),static).
continuous(("Thornfist Striker",1),1,filter(battlefield(you),type(creature)),at_least(stat(you,"life_gained"),1)).
change(("Thornfist Striker",1),1,boost(1,0)).
change(("Thornfist Striker",1),1,add(keyword("trample"))).

card("Thornglint Bridge").
legal("Thornglint Bridge").
identity("Thornglint Bridge",w).
identity("Thornglint Bridge",g).
printed("Thornglint Bridge",type(artifact)).
printed("Thornglint Bridge",type(land)).
printed("Thornglint Bridge",keyword("indestructible")).
printed("Thornglint Bridge",ability(("Thornglint Bridge",1))).
ability(("Thornglint Bridge",1),static).
printed("Thornglint Bridge",ability(("Thornglint Bridge",2))).
ability(("Thornglint Bridge",2),activated).
tap_cost(("Thornglint Bridge",2)).
adds(("Thornglint Bridge",2),mana(or(g,w),1)).

card("Thornhide Wolves").
legal("Thornhide Wolves").
printed_size("Thornhide Wolves",4,5).
mana_value("Thornhide Wolves",5).
cost_symbol("Thornhide Wolves",1,g).
identity("Thornhide Wolves",g).
printed("Thornhide Wolves",type(creature)).
printed("Thornhide Wolves",subtype(creature,"Wolf")).
printed("Thornhide Wolves",color(g)).

card("Thornling").
legal("Thornling").
printed_size("Thornling",4,4).
mana_value("Thornling",5).
cost_symbol("Thornling",1,g).
cost_symbol("Thornling",2,g).
identity("Thornling",g).
printed("Thornling",type(creature)).
printed("Thornling",subtype(creature,"Elemental")).
printed("Thornling",subtype(creature,"Shapeshifter")).
printed("Thornling",color(g)).
printed("Thornling",ability(("Thornling",1))).
ability(("Thornling",1),activated).
lasting(("Thornling",1)).
on_source(("Thornling",1)).
continuous(("Thornling",1),1,filter(target,anything),always).
change(("Thornling",1),1,add(keyword("haste"))).
printed("Thornling",ability(("Thornling",2))).
ability(("Thornling",2),activated).
lasting(("Thornling",2)).
on_source(("Thornling",2)).
continuous(("Thornling",2),1,filter(target,anything),always).
change(("Thornling",2),1,add(keyword("trample"))).
printed("Thornling",ability(("Thornling",3))).
ability(("Thornling",3),activated).
lasting(("Thornling",3)).
on_source(("Thornling",3)).
continuous(("Thornling",3),1,filter(target,anything),always).
change(("Thornling",3),1,add(keyword("indestructible"))).
printed("Thornling",ability(("Thornling",4))).
ability(("Thornling",4),activated).
lasting(("Thornling",4)).
on_source(("Thornling",4)).
continuous(("Thornling",4),1,filter(target,anything),always).
change(("Thornling",4),1,boost(1,-1)).
printed("Thornling",ability(("Thornling",5))).
ability(("Thornling",5),activated).
lasting(("Thornling",5)).
on_source(("Thornling",5)).
continuous(("Thornling",5),1,filter(target,anything),always).
change(("Thornling",5),1,boost(-1,1)).

card("Thornmantle Striker").
legal("Thornmantle Striker").
printed_size("Thornmantle Striker",4,3).
mana_value("Thornmantle Striker",5).
cost_symbol("Thornmantle Striker",1,b).
identity("Thornmantle Striker",b).
printed("Thornmantle Striker",type(creature)).
printed("Thornmantle Striker",subtype(creature,"Elf")).
printed("Thornmantle Striker",subtype(creature,"Rogue")).
printed("Thornmantle Striker",color(b)).
printed("Thornmantle Striker",ability(("Thornmantle Striker",1))).
ability(("Thornmantle Striker",1),triggered).
targeted(("Thornmantle Striker",1)).
lasting(("Thornmantle Striker",1)).
unmodelled(("Thornmantle Striker",1),size,filter(target,anything)).

card("Thornplate Intimidator").
legal("Thornplate Intimidator").
printed_size("Thornplate Intimidator",4,3).
mana_value("Thornplate Intimidator",4).
cost_symbol("Thornplate Intimidator",1,b).
identity("Thornplate Intimidator",b).
printed("Thornplate Intimidator",type(creature)).
printed("Thornplate Intimidator",subtype(creature,"Rat")).
printed("Thornplate Intimidator",subtype(creature,"Rogue")).
printed("Thornplate Intimidator",color(b)).
printed("Thornplate Intimidator",keyword("offspring")).
printed("Thornplate Intimidator",ability(("Thornplate Intimidator",1))).
ability(("Thornplate Intimidator",1),triggered).
targeted(("Thornplate Intimidator",1)).

card("Thornplate Intimidator Token").
true_name("Thornplate Intimidator Token","Thornplate Intimidator").
token_card("Thornplate Intimidator Token").
printed_size("Thornplate Intimidator Token",1,1).
mana_value("Thornplate Intimidator Token",4).
cost_symbol("Thornplate Intimidator Token",1,b).
identity("Thornplate Intimidator Token",b).
printed("Thornplate Intimidator Token",type(creature)).
printed("Thornplate Intimidator Token",subtype(creature,"Rat")).
printed("Thornplate Intimidator Token",subtype(creature,"Rogue")).
printed("Thornplate Intimidator Token",color(b)).
printed("Thornplate Intimidator Token",ability(("Thornplate Intimidator Token",1))).
ability(("Thornplate Intimidator Token",1),triggered).
targeted(("Thornplate Intimidator Token",1)).

card("Thornscape Apprentice").
legal("Thornscape Apprentice").
printed_size("Thornscape Apprentice",1,1).
mana_value("Thornscape Apprentice",1).
cost_symbol("Thornscape Apprentice",1,g).
identity("Thornscape Apprentice",w).
identity("Thornscape Apprentice",r).
identity("Thornscape Apprentice",g).
printed("Thornscape Apprentice",type(creature)).
printed("Thornscape Apprentice",subtype(creature,"Human")).
printed("Thornscape Apprentice",subtype(creature,"Wizard")).
printed("Thornscape Apprentice",color(g)).
printed("Thornscape Apprentice",ability(("Thornscape Apprentice",1))).
ability(("Thornscape Apprentice",1),activated).
tap_cost(("Thornscape Apprentice",1)).
targeted(("Thornscape Apprentice",1)).
lasting(("Thornscape Apprentice",1)).
continuous(("Thornscape Apprentice",1),1,filter(target,anything),always).
change(("Thornscape Apprentice",1),1,add(keyword("first strike"))).
printed("Thornscape Apprentice",ability(("Thornscape Apprentice",2))).
ability(("Thornscape Apprentice",2),activated).
tap_cost(("Thornscape Apprentice",2)).
targeted(("Thornscape Apprentice",2)).

card("Thornscape Battlemage").
legal("Thornscape Battlemage").
printed_size("Thornscape Battlemage",2,2).
mana_value("Thornscape Battlemage",3).
cost_symbol("Thornscape Battlemage",1,g).
identity("Thornscape Battlemage",w).
identity("Thornscape Battlemage",r).
identity("Thornscape Battlemage",g).
printed("Thornscape Battlemage",type(creature)).
printed("Thornscape Battlemage",subtype(creature,"Elf")).
printed("Thornscape Battlemage",subtype(creature,"Wizard")).
printed("Thornscape Battlemage",color(g)).
printed("Thornscape Battlemage",keyword("kicker")).
printed("Thornscape Battlemage",ability(("Thornscape Battlemage",1))).
ability(("Thornscape Battlemage",1),triggered).
targeted(("Thornscape Battlemage",1)).
printed("Thornscape Battlemage",ability(("Thornscape Battlemage",2))).
ability(("Thornscape Battlemage",2),triggered).
targeted(("Thornscape Battlemage",2)).

card("Thornscape Familiar").
legal("Thornscape Familiar").
printed_size("Thornscape Familiar",2,1).
mana_value("Thornscape Familiar",2).
cost_symbol("Thornscape Familiar",1,g).
identity("Thornscape Familiar",g).
printed("Thornscape Familiar",type(creature)).
printed("Thornscape Familiar",subtype(creature,"Insect")).
printed("Thornscape Familiar",color(g)).
printed("Thornscape Familiar",ability(("Thornscape Familiar",1))).
ability(("Thornscape Familiar",1),static).

card("Thornscape Master").
legal("Thornscape Master").
printed_size("Thornscape Master",2,2).
mana_value("Thornscape Master",4).
cost_symbol("Thornscape Master",1,g).
cost_symbol("Thornscape Master",2,g).
identity("Thornscape Master",w).
identity("Thornscape Master",r).
identity("Thornscape Master",g).
printed("Thornscape Master",type(creature)).
printed("Thornscape Master",subtype(creature,"Human")).
printed("Thornscape Master",subtype(creature,"Wizard")).
printed("Thornscape Master",color(g)).
printed("Thornscape Master",ability(("Thornscape Master",1))).
ability(("Thornscape Master",1),activated).
tap_cost(("Thornscape Master",1)).
targeted(("Thornscape Master",1)).
printed("Thornscape Master",ability(("Thornscape Master",2))).
ability(("Thornscape Master",2),activated).
tap_cost(("Thornscape Master",2)).
targeted(("Thornscape Master",2)).
lasting(("Thornscape Master",2)).
continuous(("Thornscape Master",2),1,filter(target,anything),always).
change(("Thornscape Master",2),1,add(keyword("protection from the color of your choice"))).

card("Thornspire Verge").
legal("Thornspire Verge").
identity("Thornspire Verge",r).
identity("Thornspire Verge",g).
printed("Thornspire Verge",type(land)).
printed("Thornspire Verge",ability(("Thornspire Verge",1))).
ability(("Thornspire Verge",1),activated).
tap_cost(("Thornspire Verge",1)).
adds(("Thornspire Verge",1),mana(r,1)).
printed("Thornspire Verge",ability(("Thornspire Verge",2))).
ability(("Thornspire Verge",2),activated).
tap_cost(("Thornspire Verge",2)).
adds(("Thornspire Verge",2),mana(g,1)).

card("Thorntooth Witch").
legal("Thorntooth Witch").
printed_size("Thorntooth Witch",3,4).
mana_value("Thorntooth Witch",6).
cost_symbol("Thorntooth Witch",1,b).
identity("Thorntooth Witch",b).
printed("Thorntooth Witch",type(creature)).
printed("Thorntooth Witch",subtype(creature,"Treefolk")).
printed("Thorntooth Witch",subtype(creature,"Shaman")).
printed("Thorntooth Witch",color(b)).
printed("Thorntooth Witch",ability(("Thorntooth Witch",1))).
ability(("Thorntooth Witch",1),triggered).
targeted(("Thorntooth Witch",1)).
lasting(("Thorntooth Witch",1)).
continuous(("Thorntooth Witch",1),1,filter(target,anything),always).
change(("Thorntooth Witch",1),1,boost(3,-3)).

card("Thornvault Forager").
legal("Thornvault Forager").
printed_size("Thornvault Forager",2,2).
mana_value("Thornvault Forager",2).
cost_symbol("Thornvault Forager",1,g).
identity("Thornvault Forager",g).
printed("Thornvault Forager",type(creature)).
printed("Thornvault Forager",subtype(creature,"Squirrel")).
printed("Thornvault Forager",subtype(creature,"Ranger")).
printed("Thornvault Forager",color(g)).
printed("Thornvault Forager",ability(("Thornvault Forager",1))).
ability(("Thornvault Forager",1),activated).
tap_cost(("Thornvault Forager",1)).
adds(("Thornvault Forager",1),mana(g,1)).
printed("Thornvault Forager",ability(("Thornvault Forager",2))).
ability(("Thornvault Forager",2),activated).
tap_cost(("Thornvault Forager",2)).
adds(("Thornvault Forager",2),combination(any_color,2)).
printed("Thornvault Forager",ability(("Thornvault Forager",3))).
ability(("Thornvault Forager",3),activated).
tap_cost(("Thornvault Forager",3)).

card("Thornwatch Scarecrow").
legal("Thornwatch Scarecrow").
printed_size("Thornwatch Scarecrow",4,4).
mana_value("Thornwatch Scarecrow",6).
printed("Thornwatch Scarecrow",type(artifact)).
printed("Thornwatch Scarecrow",type(creature)).
printed("Thornwatch Scarecrow",subtype(creature,"Scarecrow")).
printed("Thornwatch Scarecrow",ability(("Thornwatch Scarecrow",1))).
ability(("Thornwatch Scarecrow",1),static).
continuous(("Thornwatch Scarecrow",1),1,filter(self,anything),exists(filter(battlefield(you),both(color(g),type(creature))))).
change(("Thornwatch Scarecrow",1),1,add(keyword("wither"))).
printed("Thornwatch Scarecrow",ability(("Thornwatch Scarecrow",2))).
ability(("Thornwatch Scarecrow",2),static).
continuous(("Thornwatch Scarecrow",2),1,filter(self,anything),exists(filter(battlefield(you),both(color(w),type(creature))))).
change(("Thornwatch Scarecrow",2),1,add(keyword("vigilance"))).

card("Thornweald Archer").
legal("Thornweald Archer").
printed_size("Thornweald Archer",2,1).
mana_value("Thornweald Archer",2).
cost_symbol("Thornweald Archer",1,g).
identity("Thornweald Archer",g).
printed("Thornweald Archer",type(creature)).
printed("Thornweald Archer",subtype(creature,"Elf")).
printed("Thornweald Archer",subtype(creature,"Archer")).
printed("Thornweald Archer",color(g)).
printed("Thornweald Archer",keyword("reach")).
printed("Thornweald Archer",keyword("deathtouch")).

card("Thornwind Faeries").
legal("Thornwind Faeries").
printed_size("Thornwind Faeries",1,1).
mana_value("Thornwind Faeries",3).
cost_symbol("Thornwind Faeries",1,u).
cost_symbol("Thornwind Faeries",2,u).
identity("Thornwind Faeries",u).
printed("Thornwind Faeries",type(creature)).
printed("Thornwind Faeries",subtype(creature,"Faerie")).
printed("Thornwind Faeries",color(u)).
printed("Thornwind Faeries",keyword("flying")).
printed("Thornwind Faeries",ability(("Thornwind Faeries",1))).
ability(("Thornwind Faeries",1),activated).
tap_cost(("Thornwind Faeries",1)).
targeted(("Thornwind Faeries",1)).

card("Thornwood Falls").
legal("Thornwood Falls").
identity("Thornwood Falls",u).
identity("Thornwood Falls",g).
printed("Thornwood Falls",type(land)).
printed("Thornwood Falls",ability(("Thornwood Falls",1))).
ability(("Thornwood Falls",1),static).
printed("Thornwood Falls",ability(("Thornwood Falls",2))).
ability(("Thornwood Falls",2),triggered).
printed("Thornwood Falls",ability(("Thornwood Falls",3))).
ability(("Thornwood Falls",3),activated).
tap_cost(("Thornwood Falls",3)).
adds(("Thornwood Falls",3),mana(or(g,u),1)).

card("Thorough Investigation").
legal("Thorough Investigation").
mana_value("Thorough Investigation",3).
cost_symbol("Thorough Investigation",1,w).
identity("Thorough Investigation",w).
printed("Thorough Investigation",type(enchantment)).
printed("Thorough Investigation",color(w)).
printed("Thorough Investigation",ability(("Thorough Investigation",1))).
ability(("Thorough Investigation",1),triggered).
printed("Thorough Investigation",ability(("Thorough Investigation",2))).
ability(("Thorough Investigation",2),triggered).

card("Those Who Serve").
legal("Those Who Serve").
printed_size("Those Who Serve",2,4).
mana_value("Those Who Serve",3).
cost_symbol("Those Who Serve",1,w).
identity("Those Who Serve",w).
printed("Those Who Serve",type(creature)).
printed("Those Who Serve",subtype(creature,"Zombie")).
printed("Those Who Serve",color(w)).

card("Thought Collapse").
legal("Thought Collapse").
mana_value("Thought Collapse",3).
cost_symbol("Thought Collapse",1,u).
cost_symbol("Thought Collapse",2,u).
identity("Thought Collapse",u).
printed("Thought Collapse",type(instant)).
printed("Thought Collapse",color(u)).
printed("Thought Collapse",ability(("Thought Collapse",1))).
ability(("Thought Collapse",1),spell).
targeted(("Thought Collapse",1)).

card("Thought Courier").
legal("Thought Courier").
printed_size("Thought Courier",1,1).
mana_value("Thought Courier",2).
cost_symbol("Thought Courier",1,u).
identity("Thought Courier",u).
printed("Thought Courier",type(creature)).
printed("Thought Courier",subtype(creature,"Human")).
printed("Thought Courier",subtype(creature,"Wizard")).
printed("Thought Courier",color(u)).
printed("Thought Courier",ability(("Thought Courier",1))).
ability(("Thought Courier",1),activated).
tap_cost(("Thought Courier",1)).

card("Thought Devourer").
legal("Thought Devourer").
printed_size("Thought Devourer",4,4).
mana_value("Thought Devourer",4).
cost_symbol("Thought Devourer",1,u).
cost_symbol("Thought Devourer",2,u).
identity("Thought Devourer",u).
printed("Thought Devourer",type(creature)).
printed("Thought Devourer",subtype(creature,"Beast")).
printed("Thought Devourer",color(u)).
printed("Thought Devourer",keyword("flying")).
printed("Thought Devourer",ability(("Thought Devourer",1))).
ability(("Thought Devourer",1),static).

card("Thought Dissector").
legal("Thought Dissector").
mana_value("Thought Dissector",4).
printed("Thought Dissector",type(artifact)).
printed("Thought Dissector",ability(("Thought Dissector",1))).
ability(("Thought Dissector",1),activated).
tap_cost(("Thought Dissector",1)).
targeted(("Thought Dissector",1)).

card("Thought Distortion").
legal("Thought Distortion").
mana_value("Thought Distortion",6).
cost_symbol("Thought Distortion",1,b).
cost_symbol("Thought Distortion",2,b).
identity("Thought Distortion",b).
printed("Thought Distortion",type(sorcery)).
printed("Thought Distortion",color(b)).
printed("Thought Distortion",ability(("Thought Distortion",1))).
ability(("Thought Distortion",1),spell).
targeted(("Thought Distortion",1)).

card("Thought Eater").
legal("Thought Eater").
printed_size("Thought Eater",2,2).
mana_value("Thought Eater",2).
cost_symbol("Thought Eater",1,u).
identity("Thought Eater",u).
printed("Thought Eater",type(creature)).
printed("Thought Eater",subtype(creature,"Beast")).
printed("Thought Eater",color(u)).
printed("Thought Eater",keyword("flying")).
printed("Thought Eater",ability(("Thought Eater",1))).
ability(("Thought Eater",1),static).

card("Thought Erasure").
legal("Thought Erasure").
mana_value("Thought Erasure",2).
cost_symbol("Thought Erasure",1,u).
cost_symbol("Thought Erasure",2,b).
identity("Thought Erasure",u).
identity("Thought Erasure",b).
printed("Thought Erasure",type(sorcery)).
printed("Thought Erasure",color(u)).
printed("Thought Erasure",color(b)).
printed("Thought Erasure",ability(("Thought Erasure",1))).
ability(("Thought Erasure",1),spell).
targeted(("Thought Erasure",1)).

card("Thought Gorger").
legal("Thought Gorger").
printed_size("Thought Gorger",2,2).
mana_value("Thought Gorger",4).
cost_symbol("Thought Gorger",1,b).
cost_symbol("Thought Gorger",2,b).
identity("Thought Gorger",b).
printed("Thought Gorger",type(creature)).
printed("Thought Gorger",subtype(creature,"Horror")).
printed("Thought Gorger",color(b)).
printed("Thought Gorger",keyword("trample")).
printed("Thought Gorger",ability(("Thought Gorger",1))).
ability(("Thought Gorger",1),triggered).
printed("Thought Gorger",ability(("Thought Gorger",2))).
ability(("Thought Gorger",2),triggered).

card("Thought Harvester").
legal("Thought Harvester").
printed_size("Thought Harvester",2,4).
mana_value("Thought Harvester",4).
cost_symbol("Thought Harvester",1,u).
identity("Thought Harvester",u).
printed("Thought Harvester",type(creature)).
printed("Thought Harvester",subtype(creature,"Eldrazi")).
printed("Thought Harvester",subtype(creature,"Drone")).
printed("Thought Harvester",keyword("devoid")).
printed("Thought Harvester",keyword("flying")).
printed("Thought Harvester",ability(("Thought Harvester",1))).
ability(("Thought Harvester",1),triggered).
targeted(("Thought Harvester",1)).

card("Thought Hemorrhage").
legal("Thought Hemorrhage").
mana_value("Thought Hemorrhage",4).
cost_symbol("Thought Hemorrhage",1,b).
cost_symbol("Thought Hemorrhage",2,r).
identity("Thought Hemorrhage",b).
identity("Thought Hemorrhage",r).
printed("Thought Hemorrhage",type(sorcery)).
printed("Thought Hemorrhage",color(b)).
printed("Thought Hemorrhage",color(r)).
printed("Thought Hemorrhage",ability(("Thought Hemorrhage",1))).
ability(("Thought Hemorrhage",1),spell).
targeted(("Thought Hemorrhage",1)).

card("Thought-Knot Seer").
legal("Thought-Knot Seer").
printed_size("Thought-Knot Seer",4,4).
mana_value("Thought-Knot Seer",4).
cost_symbol("Thought-Knot Seer",1,c).
printed("Thought-Knot Seer",type(creature)).
printed("Thought-Knot Seer",subtype(creature,"Eldrazi")).
printed("Thought-Knot Seer",ability(("Thought-Knot Seer",1))).
ability(("Thought-Knot Seer",1),triggered).
targeted(("Thought-Knot Seer",1)).
printed("Thought-Knot Seer",ability(("Thought-Knot Seer",2))).
ability(("Thought-Knot Seer",2),triggered).
targeted(("Thought-Knot Seer",2)).

card("Thought Lash").
legal("Thought Lash").
mana_value("Thought Lash",4).
cost_symbol("Thought Lash",1,u).
cost_symbol("Thought Lash",2,u).
identity("Thought Lash",u).
printed("Thought Lash",type(enchantment)).
printed("Thought Lash",color(u)).
printed("Thought Lash",keyword("cumulative upkeep")).
printed("Thought Lash",ability(("Thought Lash",1))).
ability(("Thought Lash",1),triggered).
printed("Thought Lash",ability(("Thought Lash",2))).
ability(("Thought Lash",2),activated).

card("Thought Monitor").
legal("Thought Monitor").
printed_size("Thought Monitor",2,2).
mana_value("Thought Monitor",7).
cost_symbol("Thought Monitor",1,u).
identity("Thought Monitor",u).
printed("Thought Monitor",type(artifact)).
printed("Thought Monitor",type(creature)).
printed("Thought Monitor",subtype(creature,"Construct")).
printed("Thought Monitor",color(u)).
printed("Thought Monitor",keyword("affinity")).
printed("Thought Monitor",keyword("flying")).
printed("Thought Monitor",ability(("Thought Monitor",1))).
ability(("Thought Monitor",1),triggered).

card("Thought Nibbler").
legal("Thought Nibbler").
printed_size("Thought Nibbler",1,1).
mana_value("Thought Nibbler",1).
cost_symbol("Thought Nibbler",1,u).
identity("Thought Nibbler",u).
printed("Thought Nibbler",type(creature)).
printed("Thought Nibbler",subtype(creature,"Beast")).
printed("Thought Nibbler",color(u)).
printed("Thought Nibbler",keyword("flying")).
printed("Thought Nibbler",ability(("Thought Nibbler",1))).
ability(("Thought Nibbler",1),static).

card("Thought Partition").
mana_value("Thought Partition",1).
cost_symbol("Thought Partition",1,w).
identity("Thought Partition",w).
printed("Thought Partition",type(sorcery)).
printed("Thought Partition",color(w)).
printed("Thought Partition",ability(("Thought Partition",1))).
ability(("Thought Partition",1),spell).
targeted(("Thought Partition",1)).
lasting(("Thought Partition",1)).
unmodelled(("Thought Partition",1),colors,filter(target,anything)).

card("Thought Prison").
legal("Thought Prison").
mana_value("Thought Prison",5).
printed("Thought Prison",type(artifact)).
printed("Thought Prison",ability(("Thought Prison",1))).
ability(("Thought Prison",1),triggered).
targeted(("Thought Prison",1)).
printed("Thought Prison",ability(("Thought Prison",2))).
ability(("Thought Prison",2),triggered).

card("Thought Rattle").
mana_value("Thought Rattle",2).
cost_symbol("Thought Rattle",1,u).
cost_symbol("Thought Rattle",2,b).
identity("Thought Rattle",u).
identity("Thought Rattle",b).
printed("Thought Rattle",type(sorcery)).
printed("Thought Rattle",color(u)).
printed("Thought Rattle",color(b)).
printed("Thought Rattle",ability(("Thought Rattle",1))).
ability(("Thought Rattle",1),spell).
targeted(("Thought Rattle",1)).
lasting(("Thought Rattle",1)).
unmodelled(("Thought Rattle",1),nonmana_abilities,filter(target,anything)).

card("Thought Reflection").
legal("Thought Reflection").
mana_value("Thought Reflection",7).
cost_symbol("Thought Reflection",1,u).
cost_symbol("Thought Reflection",2,u).
cost_symbol("Thought Reflection",3,u).
identity("Thought Reflection",u).
printed("Thought Reflection",type(enchantment)).
printed("Thought Reflection",color(u)).
printed("Thought Reflection",ability(("Thought Reflection",1))).
ability(("Thought Reflection",1),static).

card("Thought Scour").
legal("Thought Scour").
mana_value("Thought Scour",1).
cost_symbol("Thought Scour",1,u).
identity("Thought Scour",u).
printed("Thought Scour",type(instant)).
printed("Thought Scour",color(u)).
printed("Thought Scour",ability(("Thought Scour",1))).
ability(("Thought Scour",1),spell).
targeted(("Thought Scour",1)).

card("Thought Shucker").
legal("Thought Shucker").
printed_size("Thought Shucker",1,3).
mana_value("Thought Shucker",2).
cost_symbol("Thought Shucker",1,u).
identity("Thought Shucker",u).
printed("Thought Shucker",type(creature)).
printed("Thought Shucker",subtype(creature,"Rat")).
printed("Thought Shucker",subtype(creature,"Rogue")).
printed("Thought Shucker",color(u)).
printed("Thought Shucker",ability(("Thought Shucker",1))).
ability(("Thought Shucker",1),activated).

card("Thought Sponge").
legal("Thought Sponge").
printed_size("Thought Sponge",1,1).
mana_value("Thought Sponge",4).
cost_symbol("Thought Sponge",1,u).
identity("Thought Sponge",u).
printed("Thought Sponge",type(creature)).
printed("Thought Sponge",subtype(creature,"Sponge")).
printed("Thought Sponge",color(u)).
printed("Thought Sponge",keyword("flash")).
printed("Thought Sponge",ability(("Thought Sponge",1))).
ability(("Thought Sponge",1),static).
printed("Thought Sponge",ability(("Thought Sponge",2))).
ability(("Thought Sponge",2),triggered).

card("Thought-Stalker Warlock").
legal("Thought-Stalker Warlock").
printed_size("Thought-Stalker Warlock",2,2).
mana_value("Thought-Stalker Warlock",3).
cost_symbol("Thought-Stalker Warlock",1,b).
identity("Thought-Stalker Warlock",b).
printed("Thought-Stalker Warlock",type(creature)).
printed("Thought-Stalker Warlock",subtype(creature,"Lizard")).
printed("Thought-Stalker Warlock",subtype(creature,"Warlock")).
printed("Thought-Stalker Warlock",color(b)).
printed("Thought-Stalker Warlock",keyword("menace")).
printed("Thought-Stalker Warlock",ability(("Thought-Stalker Warlock",1))).
ability(("Thought-Stalker Warlock",1),triggered).
targeted(("Thought-Stalker Warlock",1)).

card("Thought-String Analyst").
printed_size("Thought-String Analyst",2,2).
mana_value("Thought-String Analyst",2).
cost_symbol("Thought-String Analyst",1,u).
cost_symbol("Thought-String Analyst",2,b).
identity("Thought-String Analyst",u).
identity("Thought-String Analyst",b).
printed("Thought-String Analyst",type(creature)).
printed("Thought-String Analyst",subtype(creature,"Human")).
printed("Thought-String Analyst",subtype(creature,"Wizard")).
printed("Thought-String Analyst",color(u)).
printed("Thought-String Analyst",color(b)).
printed("Thought-String Analyst",ability(("Thought-String Analyst",1))).
ability(("Thought-String Analyst",1),triggered).
targeted(("Thought-String Analyst",1)).

card("Thought Vessel").
legal("Thought Vessel").
mana_value("Thought Vessel",2).
printed("Thought Vessel",type(artifact)).
printed("Thought Vessel",ability(("Thought Vessel",1))).
ability(("Thought Vessel",1),static).
printed("Thought Vessel",ability(("Thought Vessel",2))).
ability(("Thought Vessel",2),activated).
tap_cost(("Thought Vessel",2)).
adds(("Thought Vessel",2),mana(c,1)).

card("Thoughtbind").
legal("Thoughtbind").
mana_value("Thoughtbind",3).
cost_symbol("Thoughtbind",1,u).
identity("Thoughtbind",u).
printed("Thoughtbind",type(instant)).
printed("Thoughtbind",color(u)).
printed("Thoughtbind",ability(("Thoughtbind",1))).
ability(("Thoughtbind",1),spell).
targeted(("Thoughtbind",1)).

card("Thoughtbound Phantasm").
legal("Thoughtbound Phantasm").
printed_size("Thoughtbound Phantasm",2,2).
mana_value("Thoughtbound Phantasm",1).
cost_symbol("Thoughtbound Phantasm",1,u).
identity("Thoughtbound Phantasm",u).
printed("Thoughtbound Phantasm",type(creature)).
printed("Thoughtbound Phantasm",subtype(creature,"Spirit")).
printed("Thoughtbound Phantasm",color(u)).
printed("Thoughtbound Phantasm",keyword("defender")).
printed("Thoughtbound Phantasm",ability(("Thoughtbound Phantasm",1))).
ability(("Thoughtbound Phantasm",1),triggered).
printed("Thoughtbound Phantasm",ability(("Thoughtbound Phantasm",2))).
ability(("Thoughtbound Phantasm",2),static).

card("Thoughtbound Primoc").
legal("Thoughtbound Primoc").
printed_size("Thoughtbound Primoc",2,3).
mana_value("Thoughtbound Primoc",3).
cost_symbol("Thoughtbound Primoc",1,r).
identity("Thoughtbound Primoc",r).
printed("Thoughtbound Primoc",type(creature)).
printed("Thoughtbound Primoc",subtype(creature,"Bird")).
printed("Thoughtbound Primoc",subtype(creature,"Beast")).
printed("Thoughtbound Primoc",color(r)).
printed("Thoughtbound Primoc",keyword("flying")).
printed("Thoughtbound Primoc",ability(("Thoughtbound Primoc",1))).
ability(("Thoughtbound Primoc",1),triggered).
lasting(("Thoughtbound Primoc",1)).
unmodelled(("Thoughtbound Primoc",1),control,filter(target,anything)).

card("Thoughtcast").
legal("Thoughtcast").
mana_value("Thoughtcast",5).
cost_symbol("Thoughtcast",1,u).
identity("Thoughtcast",u).
printed("Thoughtcast",type(sorcery)).
printed("Thoughtcast",color(u)).
printed("Thoughtcast",keyword("affinity")).
printed("Thoughtcast",ability(("Thoughtcast",1))).
ability(("Thoughtcast",1),spell).

card("Thoughtcutter Agent").
legal("Thoughtcutter Agent").
printed_size("Thoughtcutter Agent",1,1).
mana_value("Thoughtcutter Agent",2).
cost_symbol("Thoughtcutter Agent",1,u).
cost_symbol("Thoughtcutter Agent",2,b).
identity("Thoughtcutter Agent",u).
identity("Thoughtcutter Agent",b).
printed("Thoughtcutter Agent",type(artifact)).
printed("Thoughtcutter Agent",type(creature)).
printed("Thoughtcutter Agent",subtype(creature,"Human")).
printed("Thoughtcutter Agent",subtype(creature,"Rogue")).
printed("Thoughtcutter Agent",color(u)).
printed("Thoughtcutter Agent",color(b)).
printed("Thoughtcutter Agent",ability(("Thoughtcutter Agent",1))).
ability(("Thoughtcutter Agent",1),activated).
tap_cost(("Thoughtcutter Agent",1)).
targeted(("Thoughtcutter Agent",1)).

card("Thoughtflare").
legal("Thoughtflare").
mana_value("Thoughtflare",5).
cost_symbol("Thoughtflare",1,u).
cost_symbol("Thoughtflare",2,r).
identity("Thoughtflare",u).
identity("Thoughtflare",r).
printed("Thoughtflare",type(instant)).
printed("Thoughtflare",color(u)).
printed("Thoughtflare",color(r)).
printed("Thoughtflare",ability(("Thoughtflare",1))).
ability(("Thoughtflare",1),spell).

card("Thoughtlace").
legal("Thoughtlace").
mana_value("Thoughtlace",1).
cost_symbol("Thoughtlace",1,u).
identity("Thoughtlace",u).
printed("Thoughtlace",type(instant)).
printed("Thoughtlace",color(u)).
printed("Thoughtlace",ability(("Thoughtlace",1))).
ability(("Thoughtlace",1),spell).
targeted(("Thoughtlace",1)).
lasting(("Thoughtlace",1)).
continuous(("Thoughtlace",1),1,filter(target,anything),always).
change(("Thoughtlace",1),1,clear(colors)).
change(("Thoughtlace",1),1,add(color(u))).

card("Thoughtleech").
legal("Thoughtleech").
mana_value("Thoughtleech",2).
cost_symbol("Thoughtleech",1,g).
cost_symbol("Thoughtleech",2,g).
identity("Thoughtleech",g).
printed("Thoughtleech",type(enchantment)).
printed("Thoughtleech",color(g)).
printed("Thoughtleech",ability(("Thoughtleech",1))).
ability(("Thoughtleech",1),triggered).

card("Thoughtpicker Witch").
legal("Thoughtpicker Witch").
printed_size("Thoughtpicker Witch",1,1).
mana_value("Thoughtpicker Witch",1).
cost_symbol("Thoughtpicker Witch",1,b).
identity("Thoughtpicker Witch",b).
printed("Thoughtpicker Witch",type(creature)).
printed("Thoughtpicker Witch",subtype(creature,"Human")).
printed("Thoughtpicker Witch",subtype(creature,"Wizard")).
printed("Thoughtpicker Witch",color(b)).
printed("Thoughtpicker Witch",ability(("Thoughtpicker Witch",1))).
ability(("Thoughtpicker Witch",1),activated).
targeted(("Thoughtpicker Witch",1)).

card("Thoughtrender Lamia").
legal("Thoughtrender Lamia").
printed_size("Thoughtrender Lamia",5,3).
mana_value("Thoughtrender Lamia",6).
cost_symbol("Thoughtrender Lamia",1,b).
cost_symbol("Thoughtrender Lamia",2,b).
identity("Thoughtrender Lamia",b).
printed("Thoughtrender Lamia",type(enchantment)).
printed("Thoughtrender Lamia",type(creature)).
printed("Thoughtrender Lamia",subtype(creature,"Lamia")).
printed("Thoughtrender Lamia",color(b)).
printed("Thoughtrender Lamia",ability(("Thoughtrender Lamia",1))).
ability(("Thoughtrender Lamia",1),triggered).

card("Thoughts of Ruin").
legal("Thoughts of Ruin").
mana_value("Thoughts of Ruin",4).
cost_symbol("Thoughts of Ruin",1,r).
cost_symbol("Thoughts of Ruin",2,r).
identity("Thoughts of Ruin",r).
printed("Thoughts of Ruin",type(sorcery)).
printed("Thoughts of Ruin",color(r)).
printed("Thoughts of Ruin",ability(("Thoughts of Ruin",1))).
ability(("Thoughts of Ruin",1),spell).

card("Thoughtseize").
legal("Thoughtseize").
mana_value("Thoughtseize",1).
cost_symbol("Thoughtseize",1,b).
identity("Thoughtseize",b).
printed("Thoughtseize",type(sorcery)).
printed("Thoughtseize",color(b)).
printed("Thoughtseize",ability(("Thoughtseize",1))).
ability(("Thoughtseize",1),spell).
targeted(("Thoughtseize",1)).

card("Thoughtsteal Sprites").
printed_size("Thoughtsteal Sprites",2,1).
mana_value("Thoughtsteal Sprites",2).
cost_symbol("Thoughtsteal Sprites",1,u).
identity("Thoughtsteal Sprites",u).
printed("Thoughtsteal Sprites",type(creature)).
printed("Thoughtsteal Sprites",subtype(creature,"Faerie")).
printed("Thoughtsteal Sprites",subtype(creature,"Rogue")).
printed("Thoughtsteal Sprites",color(u)).
printed("Thoughtsteal Sprites",keyword("flying")).
printed("Thoughtsteal Sprites",keyword("double team")).
printed("Thoughtsteal Sprites",ability(("Thoughtsteal Sprites",1))).
ability(("Thoughtsteal Sprites",1),triggered).

card("Thoughtweft Charge").
mana_value("Thoughtweft Charge",2).
cost_symbol("Thoughtweft Charge",1,g).
identity("Thoughtweft Charge",g).
printed("Thoughtweft Charge",type(instant)).
printed("Thoughtweft Charge",color(g)).
printed("Thoughtweft Charge",ability(("Thoughtweft Charge",1))).
ability(("Thoughtweft Charge",1),spell).
targeted(("Thoughtweft Charge",1)).
lasting(("Thoughtweft Charge",1)).
continuous(("Thoughtweft Charge",1),1,filter(target,anything),always).
change(("Thoughtweft Charge",1),1,boost(3,3)).

card("Thoughtweft Gambit").
legal("Thoughtweft Gambit").
mana_value("Thoughtweft Gambit",6).
cost_symbol("Thoughtweft Gambit",1,w).
cost_symbol("Thoughtweft Gambit",1,u).
cost_symbol("Thoughtweft Gambit",2,w).
cost_symbol("Thoughtweft Gambit",2,u).
identity("Thoughtweft Gambit",w).
identity("Thoughtweft Gambit",u).
printed("Thoughtweft Gambit",type(instant)).
printed("Thoughtweft Gambit",color(w)).
printed("Thoughtweft Gambit",color(u)).
printed("Thoughtweft Gambit",ability(("Thoughtweft Gambit",1))).
ability(("Thoughtweft Gambit",1),spell).

card("Thoughtweft Imbuer").
printed_size("Thoughtweft Imbuer",0,5).
mana_value("Thoughtweft Imbuer",4).
cost_symbol("Thoughtweft Imbuer",1,w).
identity("Thoughtweft Imbuer",w).
printed("Thoughtweft Imbuer",type(creature)).
printed("Thoughtweft Imbuer",subtype(creature,"Kithkin")).
printed("Thoughtweft Imbuer",subtype(creature,"Advisor")).
printed("Thoughtweft Imbuer",color(w)).
printed("Thoughtweft Imbuer",ability(("Thoughtweft Imbuer",1))).
ability(("Thoughtweft Imbuer",1),triggered).
lasting(("Thoughtweft Imbuer",1)).
unmodelled(("Thoughtweft Imbuer",1),size,filter(target,anything)).

card("Thoughtweft Lieutenant").
printed_size("Thoughtweft Lieutenant",2,2).
mana_value("Thoughtweft Lieutenant",2).
cost_symbol("Thoughtweft Lieutenant",1,g).
cost_symbol("Thoughtweft Lieutenant",2,w).
identity("Thoughtweft Lieutenant",w).
identity("Thoughtweft Lieutenant",g).
printed("Thoughtweft Lieutenant",type(creature)).
printed("Thoughtweft Lieutenant",subtype(creature,"Kithkin")).
printed("Thoughtweft Lieutenant",subtype(creature,"Soldier")).
printed("Thoughtweft Lieutenant",color(w)).
printed("Thoughtweft Lieutenant",color(g)).
printed("Thoughtweft Lieutenant",ability(("Thoughtweft Lieutenant",1))).
ability(("Thoughtweft Lieutenant",1),triggered).
targeted(("Thoughtweft Lieutenant",1)).
lasting(("Thoughtweft Lieutenant",1)).
continuous(("Thoughtweft Lieutenant",1),1,filter(target,anything),always).
change(("Thoughtweft Lieutenant",1),1,boost(1,1)).
change(("Thoughtweft Lieutenant",1),1,add(keyword("trample"))).

card("Thoughtweft Trio").
legal("Thoughtweft Trio").
printed_size("Thoughtweft Trio",5,5).
mana_value("Thoughtweft Trio",4).
cost_symbol("Thoughtweft Trio",1,w).
cost_symbol("Thoughtweft Trio",2,w).
identity("Thoughtweft Trio",w).
printed("Thoughtweft Trio",type(creature)).
printed("Thoughtweft Trio",subtype(creature,"Kithkin")).
printed("Thoughtweft Trio",subtype(creature,"Soldier")).
printed("Thoughtweft Trio",color(w)).
printed("Thoughtweft Trio",keyword("first strike")).
printed("Thoughtweft Trio",keyword("vigilance")).
printed("Thoughtweft Trio",keyword("champion")).
printed("Thoughtweft Trio",ability(("Thoughtweft Trio",1))).
ability(("Thoughtweft Trio",1),static).

card("Thoughtweft's Call").
mana_value("Thoughtweft's Call",1).
cost_symbol("Thoughtweft's Call",1,w).
identity("Thoughtweft's Call",w).
printed("Thoughtweft's Call",type(sorcery)).
printed("Thoughtweft's Call",color(w)).
printed("Thoughtweft's Call",ability(("Thoughtweft's Call",1))).
ability(("Thoughtweft's Call",1),spell).
lasting(("Thoughtweft's Call",1)).
unmodelled(("Thoughtweft's Call",1),size,filter(elsewhere(everyone),type(creature))).

card("Thousand-Faced Shadow").
legal("Thousand-Faced Shadow").
printed_size("Thousand-Faced Shadow",1,1).
mana_value("Thousand-Faced Shadow",1).
cost_symbol("Thousand-Faced Shadow",1,u).
identity("Thousand-Faced Shadow",u).
printed("Thousand-Faced Shadow",type(creature)).
printed("Thousand-Faced Shadow",subtype(creature,"Human")).
printed("Thousand-Faced Shadow",subtype(creature,"Ninja")).
printed("Thousand-Faced Shadow",color(u)).
printed("Thousand-Faced Shadow",keyword("ninjutsu")).
printed("Thousand-Faced Shadow",keyword("flying")).
printed("Thousand-Faced Shadow",ability(("Thousand-Faced Shadow",1))).
ability(("Thousand-Faced Shadow",1),triggered).
targeted(("Thousand-Faced Shadow",1)).

card("Thousand-legged Kami").
legal("Thousand-legged Kami").
printed_size("Thousand-legged Kami",6,6).
mana_value("Thousand-legged Kami",8).
cost_symbol("Thousand-legged Kami",1,g).
cost_symbol("Thousand-legged Kami",2,g).
identity("Thousand-legged Kami",g).
printed("Thousand-legged Kami",type(creature)).
printed("Thousand-legged Kami",subtype(creature,"Spirit")).
printed("Thousand-legged Kami",color(g)).
printed("Thousand-legged Kami",keyword("soulshift")).

card("Thousand Moons Crackshot").
legal("Thousand Moons Crackshot").
printed_size("Thousand Moons Crackshot",2,2).
mana_value("Thousand Moons Crackshot",2).
cost_symbol("Thousand Moons Crackshot",1,w).
identity("Thousand Moons Crackshot",w).
printed("Thousand Moons Crackshot",type(creature)).
printed("Thousand Moons Crackshot",subtype(creature,"Human")).
printed("Thousand Moons Crackshot",subtype(creature,"Soldier")).
printed("Thousand Moons Crackshot",color(w)).
printed("Thousand Moons Crackshot",ability(("Thousand Moons Crackshot",1))).
ability(("Thousand Moons Crackshot",1),triggered).

card("Thousand Moons Infantry").
legal("Thousand Moons Infantry").
printed_size("Thousand Moons Infantry",2,4).
mana_value("Thousand Moons Infantry",3).
cost_symbol("Thousand Moons Infantry",1,w).
identity("Thousand Moons Infantry",w).
printed("Thousand Moons Infantry",type(creature)).
printed("Thousand Moons Infantry",subtype(creature,"Human")).
printed("Thousand Moons Infantry",subtype(creature,"Soldier")).
printed("Thousand Moons Infantry",color(w)).
printed("Thousand Moons Infantry",ability(("Thousand Moons Infantry",1))).
ability(("Thousand Moons Infantry",1),static).

card("Thousand Moons Smithy").
legal("Thousand Moons Smithy").
mana_value("Thousand Moons Smithy",4).
cost_symbol("Thousand Moons Smithy",1,w).
cost_symbol("Thousand Moons Smithy",2,w).
identity("Thousand Moons Smithy",w).
printed("Thousand Moons Smithy",supertype(legendary)).
printed("Thousand Moons Smithy",type(artifact)).
printed("Thousand Moons Smithy",color(w)).
printed("Thousand Moons Smithy",ability(("Thousand Moons Smithy",1))).
ability(("Thousand Moons Smithy",1),triggered).
printed("Thousand Moons Smithy",ability(("Thousand Moons Smithy",2))).
ability(("Thousand Moons Smithy",2),triggered).
face_of("Thousand Moons Smithy","Thousand Moons Smithy // Barracks of the Thousand",1).

card("Thousand Winds").
legal("Thousand Winds").
printed_size("Thousand Winds",5,6).
mana_value("Thousand Winds",6).
cost_symbol("Thousand Winds",1,u).
cost_symbol("Thousand Winds",2,u).
identity("Thousand Winds",u).
printed("Thousand Winds",type(creature)).
printed("Thousand Winds",subtype(creature,"Elemental")).
printed("Thousand Winds",color(u)).
printed("Thousand Winds",keyword("flying")).
printed("Thousand Winds",keyword("morph")).
printed("Thousand Winds",ability(("Thousand Winds",1))).
ability(("Thousand Winds",1),triggered).

card("Thousand-Year Elixir").
legal("Thousand-Year Elixir").
mana_value("Thousand-Year Elixir",3).
printed("Thousand-Year Elixir",type(artifact)).
printed("Thousand-Year Elixir",ability(("Thousand-Year Elixir",1))).
ability(("Thousand-Year Elixir",1),static).
printed("Thousand-Year Elixir",ability(("Thousand-Year Elixir",2))).
ability(("Thousand-Year Elixir",2),activated).
tap_cost(("Thousand-Year Elixir",2)).
targeted(("Thousand-Year Elixir",2)).

card("Thousand-Year Storm").
legal("Thousand-Year Storm").
mana_value("Thousand-Year Storm",6).
cost_symbol("Thousand-Year Storm",1,u).
cost_symbol("Thousand-Year Storm",2,r).
identity("Thousand-Year Storm",u).
identity("Thousand-Year Storm",r).
printed("Thousand-Year Storm",type(enchantment)).
printed("Thousand-Year Storm",color(u)).
printed("Thousand-Year Storm",color(r)).
printed("Thousand-Year Storm",ability(("Thousand-Year Storm",1))).
ability(("Thousand-Year Storm",1),triggered).

card("Thraben Charm").
legal("Thraben Charm").
mana_value("Thraben Charm",2).
cost_symbol("Thraben Charm",1,w).
identity("Thraben Charm",w).
printed("Thraben Charm",type(instant)).
printed("Thraben Charm",color(w)).
printed("Thraben Charm",ability(("Thraben Charm",1))).
ability(("Thraben Charm",1),spell).
targeted(("Thraben Charm",1)).

card("Thraben Doomsayer").
legal("Thraben Doomsayer").
printed_size("Thraben Doomsayer",2,2).
mana_value("Thraben Doomsayer",3).
cost_symbol("Thraben Doomsayer",1,w).
cost_symbol("Thraben Doomsayer",2,w).
identity("Thraben Doomsayer",w).
printed("Thraben Doomsayer",type(creature)).
printed("Thraben Doomsayer",subtype(creature,"Human")).
printed("Thraben Doomsayer",subtype(creature,"Cleric")).
printed("Thraben Doomsayer",color(w)).
printed("Thraben Doomsayer",ability(("Thraben Doomsayer",1))).
ability(("Thraben Doomsayer",1),activated).
tap_cost(("Thraben Doomsayer",1)).
printed("Thraben Doomsayer",ability(("Thraben Doomsayer",2))).
ability(("Thraben Doomsayer",2),static).
continuous(("Thraben Doomsayer",2),1,filter(except(battlefield(you),self),type(creature)),non(at_least(stat(you,"life"),6))).
change(("Thraben Doomsayer",2),1,boost(2,2)).

card("Thraben Exorcism").
legal("Thraben Exorcism").
mana_value("Thraben Exorcism",2).
cost_symbol("Thraben Exorcism",1,w).
identity("Thraben Exorcism",w).
printed("Thraben Exorcism",type(instant)).
printed("Thraben Exorcism",color(w)).
printed("Thraben Exorcism",ability(("Thraben Exorcism",1))).
ability(("Thraben Exorcism",1),spell).
targeted(("Thraben Exorcism",1)).

card("Thraben Foulbloods").
legal("Thraben Foulbloods").
printed_size("Thraben Foulbloods",3,2).
mana_value("Thraben Foulbloods",3).
cost_symbol("Thraben Foulbloods",1,b).
identity("Thraben Foulbloods",b).
printed("Thraben Foulbloods",type(creature)).
printed("Thraben Foulbloods",subtype(creature,"Zombie")).
printed("Thraben Foulbloods",subtype(creature,"Dog")).
printed("Thraben Foulbloods",color(b)).
printed("Thraben Foulbloods",ability(("Thraben Foulbloods",1))).
ability(("Thraben Foulbloods",1),static).
continuous(("Thraben Foulbloods",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Thraben Foulbloods",1),1,boost(1,1)).
change(("Thraben Foulbloods",1),1,add(keyword("menace"))).

card("Thraben Gargoyle").
legal("Thraben Gargoyle").
printed_size("Thraben Gargoyle",2,2).
mana_value("Thraben Gargoyle",1).
printed("Thraben Gargoyle",type(artifact)).
printed("Thraben Gargoyle",type(creature)).
printed("Thraben Gargoyle",subtype(creature,"Gargoyle")).
printed("Thraben Gargoyle",keyword("defender")).
printed("Thraben Gargoyle",ability(("Thraben Gargoyle",1))).
ability(("Thraben Gargoyle",1),activated).
face_of("Thraben Gargoyle","Thraben Gargoyle // Stonewing Antagonizer",1).

card("Thraben Heretic").
legal("Thraben Heretic").
printed_size("Thraben Heretic",2,2).
mana_value("Thraben Heretic",2).
cost_symbol("Thraben Heretic",1,w).
identity("Thraben Heretic",w).
printed("Thraben Heretic",type(creature)).
printed("Thraben Heretic",subtype(creature,"Human")).
printed("Thraben Heretic",subtype(creature,"Wizard")).
printed("Thraben Heretic",color(w)).
printed("Thraben Heretic",ability(("Thraben Heretic",1))).
ability(("Thraben Heretic",1),activated).
tap_cost(("Thraben Heretic",1)).
targeted(("Thraben Heretic",1)).

card("Thraben Inspector").
legal("Thraben Inspector").
printed_size("Thraben Inspector",1,2).
mana_value("Thraben Inspector",1).
cost_symbol("Thraben Inspector",1,w).
identity("Thraben Inspector",w).
printed("Thraben Inspector",type(creature)).
printed("Thraben Inspector",subtype(creature,"Human")).
printed("Thraben Inspector",subtype(creature,"Soldier")).
printed("Thraben Inspector",color(w)).
printed("Thraben Inspector",ability(("Thraben Inspector",1))).
ability(("Thraben Inspector",1),triggered).

card("Thraben Militia").
legal("Thraben Militia").
printed_size("Thraben Militia",5,4).
mana_value("Thraben Militia",4).
identity("Thraben Militia",w).
printed("Thraben Militia",type(creature)).
printed("Thraben Militia",subtype(creature,"Human")).
printed("Thraben Militia",subtype(creature,"Soldier")).
printed("Thraben Militia",color(w)).
printed("Thraben Militia",keyword("trample")).
face_of("Thraben Militia","Thraben Sentry // Thraben Militia",2).

card("Thraben Purebloods").
legal("Thraben Purebloods").
printed_size("Thraben Purebloods",3,5).
mana_value("Thraben Purebloods",5).
cost_symbol("Thraben Purebloods",1,w).
identity("Thraben Purebloods",w).
printed("Thraben Purebloods",type(creature)).
printed("Thraben Purebloods",subtype(creature,"Dog")).
printed("Thraben Purebloods",color(w)).

card("Thraben Sentry").
legal("Thraben Sentry").
printed_size("Thraben Sentry",2,2).
mana_value("Thraben Sentry",4).
cost_symbol("Thraben Sentry",1,w).
identity("Thraben Sentry",w).
printed("Thraben Sentry",type(creature)).
printed("Thraben Sentry",subtype(creature,"Human")).
printed("Thraben Sentry",subtype(creature,"Soldier")).
printed("Thraben Sentry",color(w)).
printed("Thraben Sentry",keyword("vigilance")).
printed("Thraben Sentry",ability(("Thraben Sentry",1))).
ability(("Thraben Sentry",1),triggered).
face_of("Thraben Sentry","Thraben Sentry // Thraben Militia",1).

card("Thraben Standard Bearer").
legal("Thraben Standard Bearer").
printed_size("Thraben Standard Bearer",1,1).
mana_value("Thraben Standard Bearer",1).
cost_symbol("Thraben Standard Bearer",1,w).
identity("Thraben Standard Bearer",w).
printed("Thraben Standard Bearer",type(creature)).
printed("Thraben Standard Bearer",subtype(creature,"Human")).
printed("Thraben Standard Bearer",subtype(creature,"Soldier")).
printed("Thraben Standard Bearer",color(w)).
printed("Thraben Standard Bearer",ability(("Thraben Standard Bearer",1))).
ability(("Thraben Standard Bearer",1),activated).
tap_cost(("Thraben Standard Bearer",1)).

card("Thraben Valiant").
legal("Thraben Valiant").
printed_size("Thraben Valiant",2,1).
mana_value("Thraben Valiant",2).
cost_symbol("Thraben Valiant",1,w).
identity("Thraben Valiant",w).
printed("Thraben Valiant",type(creature)).
printed("Thraben Valiant",subtype(creature,"Human")).
printed("Thraben Valiant",subtype(creature,"Soldier")).
printed("Thraben Valiant",color(w)).
printed("Thraben Valiant",keyword("vigilance")).

card("Thraben Watcher").
legal("Thraben Watcher").
printed_size("Thraben Watcher",2,2).
mana_value("Thraben Watcher",4).
cost_symbol("Thraben Watcher",1,w).
cost_symbol("Thraben Watcher",2,w).
identity("Thraben Watcher",w).
printed("Thraben Watcher",type(creature)).
printed("Thraben Watcher",subtype(creature,"Angel")).
printed("Thraben Watcher",color(w)).
printed("Thraben Watcher",keyword("flying")).
printed("Thraben Watcher",keyword("vigilance")).
printed("Thraben Watcher",ability(("Thraben Watcher",1))).
ability(("Thraben Watcher",1),static).
continuous(("Thraben Watcher",1),1,filter(except(except(battlefield(you),self),token),type(creature)),always).
change(("Thraben Watcher",1),1,boost(1,1)).
change(("Thraben Watcher",1),1,add(keyword("vigilance"))).

card("Thragtusk").
legal("Thragtusk").
printed_size("Thragtusk",5,3).
mana_value("Thragtusk",5).
cost_symbol("Thragtusk",1,g).
identity("Thragtusk",g).
printed("Thragtusk",type(creature)).
printed("Thragtusk",subtype(creature,"Beast")).
printed("Thragtusk",color(g)).
printed("Thragtusk",ability(("Thragtusk",1))).
ability(("Thragtusk",1),triggered).
printed("Thragtusk",ability(("Thragtusk",2))).
ability(("Thragtusk",2),triggered).

card("Thrakkus the Butcher").
legal("Thrakkus the Butcher").
printed_size("Thrakkus the Butcher",3,4).
mana_value("Thrakkus the Butcher",5).
cost_symbol("Thrakkus the Butcher",1,r).
cost_symbol("Thrakkus the Butcher",2,g).
identity("Thrakkus the Butcher",r).
identity("Thrakkus the Butcher",g).
printed("Thrakkus the Butcher",supertype(legendary)).
printed("Thrakkus the Butcher",type(creature)).
printed("Thrakkus the Butcher",subtype(creature,"Dragon")).
printed("Thrakkus the Butcher",subtype(creature,"Peasant")).
printed("Thrakkus the Butcher",color(r)).
printed("Thrakkus the Butcher",color(g)).
printed("Thrakkus the Butcher",keyword("trample")).
printed("Thrakkus the Butcher",ability(("Thrakkus the Butcher",1))).
ability(("Thrakkus the Butcher",1),triggered).
lasting(("Thrakkus the Butcher",1)).
unmodelled(("Thrakkus the Butcher",1),size,filter(battlefield(everyone),anything)).

card("Thran Dynamo").
legal("Thran Dynamo").
mana_value("Thran Dynamo",4).
printed("Thran Dynamo",type(artifact)).
printed("Thran Dynamo",ability(("Thran Dynamo",1))).
ability(("Thran Dynamo",1),activated).
tap_cost(("Thran Dynamo",1)).
adds(("Thran Dynamo",1),mana(c,3)).

card("Thran Forge").
legal("Thran Forge").
mana_value("Thran Forge",3).
printed("Thran Forge",type(artifact)).
printed("Thran Forge",ability(("Thran Forge",1))).
ability(("Thran Forge",1),activated).
targeted(("Thran Forge",1)).
lasting(("Thran Forge",1)).
continuous(("Thran Forge",1),1,filter(target,anything),always).
change(("Thran Forge",1),1,boost(1,0)).
change(("Thran Forge",1),1,add(type(artifact))).

card("Thran Foundry").
legal("Thran Foundry").
mana_value("Thran Foundry",1).
printed("Thran Foundry",type(artifact)).
printed("Thran Foundry",ability(("Thran Foundry",1))).
ability(("Thran Foundry",1),activated).
tap_cost(("Thran Foundry",1)).
targeted(("Thran Foundry",1)).

card("Thran Golem").
legal("Thran Golem").
printed_size("Thran Golem",3,3).
mana_value("Thran Golem",5).
printed("Thran Golem",type(artifact)).
printed("Thran Golem",type(creature)).
printed("Thran Golem",subtype(creature,"Golem")).
printed("Thran Golem",ability(("Thran Golem",1))).
ability(("Thran Golem",1),static).
continuous(("Thran Golem",1),1,filter(self,anything),exists(filter(only(self,enchanted),anything))).
change(("Thran Golem",1),1,boost(2,2)).
change(("Thran Golem",1),1,add(keyword("flying"))).
change(("Thran Golem",1),1,add(keyword("first strike"))).
change(("Thran Golem",1),1,add(keyword("trample"))).

card("Thran Lens").
legal("Thran Lens").
mana_value("Thran Lens",2).
printed("Thran Lens",type(artifact)).
printed("Thran Lens",ability(("Thran Lens",1))).
ability(("Thran Lens",1),static).
continuous(("Thran Lens",1),1,filter(battlefield(everyone),anything),always).
change(("Thran Lens",1),1,clear(colors)).

card("Thran Portal").
legal("Thran Portal").
printed("Thran Portal",type(land)).
printed("Thran Portal",subtype(land,"Gate")).
choice("Thran Portal",type,basic_land_types).
printed("Thran Portal",ability(("Thran Portal",1))).
ability(("Thran Portal",1),static).
printed("Thran Portal",ability(("Thran Portal",2))).
ability(("Thran Portal",2),static).
printed("Thran Portal",ability(("Thran Portal",3))).
ability(("Thran Portal",3),static).
continuous(("Thran Portal",3),1,filter(self,anything),always).
change(("Thran Portal",3),1,add_chosen(type,subtypes(land))).
printed("Thran Portal",ability(("Thran Portal",4))).
ability(("Thran Portal",4),static).

card("Thran Power Suit").
legal("Thran Power Suit").
mana_value("Thran Power Suit",2).
printed("Thran Power Suit",type(artifact)).
printed("Thran Power Suit",subtype(artifact,"Equipment")).
printed("Thran Power Suit",keyword("equip")).
printed("Thran Power Suit",ability(("Thran Power Suit",1))).
ability(("Thran Power Suit",1),static).
continuous(("Thran Power Suit",1),1,filter(attached,anything),always).
change(("Thran Power Suit",1),1,add(keyword("ward"))).
unmodelled(("Thran Power Suit",1),size,filter(attached,anything)).
printed("Thran Power Suit",ability(("Thran Power Suit",2))).
ability(("Thran Power Suit",2),activated).
targeted(("Thran Power Suit",2)).

card("Thran Quarry").
legal("Thran Quarry").
printed("Thran Quarry",type(land)).
printed("Thran Quarry",ability(("Thran Quarry",1))).
ability(("Thran Quarry",1),triggered).
printed("Thran Quarry",ability(("Thran Quarry",2))).
ability(("Thran Quarry",2),activated).
tap_cost(("Thran Quarry",2)).
adds(("Thran Quarry",2),mana(any_color,1)).

card("Thran Spider").
legal("Thran Spider").
printed_size("Thran Spider",2,4).
mana_value("Thran Spider",3).
printed("Thran Spider",type(artifact)).
printed("Thran Spider",type(creature)).
printed("Thran Spider",subtype(creature,"Spider")).
printed("Thran Spider",keyword("reach")).
printed("Thran Spider",ability(("Thran Spider",1))).
ability(("Thran Spider",1),triggered).
targeted(("Thran Spider",1)).
printed("Thran Spider",ability(("Thran Spider",2))).
ability(("Thran Spider",2),activated).

card("Thran Temporal Gateway").
legal("Thran Temporal Gateway").
mana_value("Thran Temporal Gateway",4).
printed("Thran Temporal Gateway",supertype(legendary)).
printed("Thran Temporal Gateway",type(artifact)).
printed("Thran Temporal Gateway",ability(("Thran Temporal Gateway",1))).
ability(("Thran Temporal Gateway",1),activated).
tap_cost(("Thran Temporal Gateway",1)).

card("Thran Tome").
legal("Thran Tome").
mana_value("Thran Tome",4).
printed("Thran Tome",type(artifact)).
printed("Thran Tome",subtype(artifact,"Book")).
printed("Thran Tome",ability(("Thran Tome",1))).
ability(("Thran Tome",1),activated).
tap_cost(("Thran Tome",1)).
targeted(("Thran Tome",1)).

card("Thran Turbine").
legal("Thran Turbine").
mana_value("Thran Turbine",1).
printed("Thran Turbine",type(artifact)).
printed("Thran Turbine",ability(("Thran Turbine",1))).
ability(("Thran Turbine",1),triggered).
adds(("Thran Turbine",1),choose(mana(c,2),nothing)).
spending(("Thran Turbine",1),not_to(cast(anything))).

card("Thran Vigil").
legal("Thran Vigil").
mana_value("Thran Vigil",2).
cost_symbol("Thran Vigil",1,b).
identity("Thran Vigil",b).
printed("Thran Vigil",type(enchantment)).
printed("Thran Vigil",color(b)).
printed("Thran Vigil",ability(("Thran Vigil",1))).
ability(("Thran Vigil",1),triggered).
targeted(("Thran Vigil",1)).

card("Thran War Machine").
legal("Thran War Machine").
printed_size("Thran War Machine",4,5).
mana_value("Thran War Machine",4).
printed("Thran War Machine",type(artifact)).
printed("Thran War Machine",type(creature)).
printed("Thran War Machine",subtype(creature,"Construct")).
printed("Thran War Machine",keyword("echo")).
printed("Thran War Machine",ability(("Thran War Machine",1))).
ability(("Thran War Machine",1),static).

card("Thran Weaponry").
legal("Thran Weaponry").
mana_value("Thran Weaponry",4).
printed("Thran Weaponry",type(artifact)).
printed("Thran Weaponry",keyword("echo")).
printed("Thran Weaponry",ability(("Thran Weaponry",1))).
ability(("Thran Weaponry",1),static).
printed("Thran Weaponry",ability(("Thran Weaponry",2))).
ability(("Thran Weaponry",2),activated).
tap_cost(("Thran Weaponry",2)).
lasting(("Thran Weaponry",2)).
continuous(("Thran Weaponry",2),1,filter(battlefield(everyone),type(creature)),always).
change(("Thran Weaponry",2),1,boost(2,2)).

card("Thrash").
legal("Thrash").
mana_value("Thrash",2).
cost_symbol("Thrash",1,r).
cost_symbol("Thrash",1,g).
cost_symbol("Thrash",2,r).
cost_symbol("Thrash",2,g).
identity("Thrash",r).
identity("Thrash",g).
printed("Thrash",type(instant)).
printed("Thrash",color(r)).
printed("Thrash",color(g)).
printed("Thrash",ability(("Thrash",1))).
ability(("Thrash",1),spell).
targeted(("Thrash",1)).
face_of("Thrash","Thrash // Threat",1).

card("Thrash of Raptors").
legal("Thrash of Raptors").
printed_size("Thrash of Raptors",3,3).
mana_value("Thrash of Raptors",4).
cost_symbol("Thrash of Raptors",1,r).
identity("Thrash of Raptors",r).
printed("Thrash of Raptors",type(creature)).
printed("Thrash of Raptors",subtype(creature,"Dinosaur")).
printed("Thrash of Raptors",color(r)).
printed("Thrash of Raptors",ability(("Thrash of Raptors",1))).
ability(("Thrash of Raptors",1),static).
continuous(("Thrash of Raptors",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Dinosaur")))).
change(("Thrash of Raptors",1),1,boost(2,0)).
change(("Thrash of Raptors",1),1,add(keyword("trample"))).

card("Thrash // Threat").
legal("Thrash // Threat").
mana_value("Thrash // Threat",6).
cost_symbol("Thrash // Threat",1,r).
cost_symbol("Thrash // Threat",1,g).
cost_symbol("Thrash // Threat",2,r).
cost_symbol("Thrash // Threat",2,g).
cost_symbol("Thrash // Threat",3,r).
cost_symbol("Thrash // Threat",4,g).
identity("Thrash // Threat",r).
identity("Thrash // Threat",g).
printed("Thrash // Threat",type(instant)).
printed("Thrash // Threat",type(sorcery)).
printed("Thrash // Threat",color(r)).
printed("Thrash // Threat",color(g)).

card("Thrasher Brute").
legal("Thrasher Brute").
printed_size("Thrasher Brute",4,3).
mana_value("Thrasher Brute",4).
cost_symbol("Thrasher Brute",1,b).
identity("Thrasher Brute",b).
printed("Thrasher Brute",type(creature)).
printed("Thrasher Brute",subtype(creature,"Orc")).
printed("Thrasher Brute",subtype(creature,"Warrior")).
printed("Thrasher Brute",color(b)).
printed("Thrasher Brute",ability(("Thrasher Brute",1))).
ability(("Thrasher Brute",1),triggered).
targeted(("Thrasher Brute",1)).

card("Thrashing Brontodon").
legal("Thrashing Brontodon").
printed_size("Thrashing Brontodon",3,4).
mana_value("Thrashing Brontodon",3).
cost_symbol("Thrashing Brontodon",1,g).
cost_symbol("Thrashing Brontodon",2,g).
identity("Thrashing Brontodon",g).
printed("Thrashing Brontodon",type(creature)).
printed("Thrashing Brontodon",subtype(creature,"Dinosaur")).
printed("Thrashing Brontodon",color(g)).
printed("Thrashing Brontodon",ability(("Thrashing Brontodon",1))).
ability(("Thrashing Brontodon",1),activated).
targeted(("Thrashing Brontodon",1)).

card("Thrashing Frontliner").
legal("Thrashing Frontliner").
printed_size("Thrashing Frontliner",2,2).
mana_value("Thrashing Frontliner",2).
cost_symbol("Thrashing Frontliner",1,r).
identity("Thrashing Frontliner",r).
printed("Thrashing Frontliner",type(creature)).
printed("Thrashing Frontliner",subtype(creature,"Phyrexian")).
printed("Thrashing Frontliner",subtype(creature,"Lizard")).
printed("Thrashing Frontliner",color(r)).
printed("Thrashing Frontliner",keyword("trample")).
printed("Thrashing Frontliner",ability(("Thrashing Frontliner",1))).
ability(("Thrashing Frontliner",1),triggered).
lasting(("Thrashing Frontliner",1)).
continuous(("Thrashing Frontliner",1),1,filter(target,anything),always).
change(("Thrashing Frontliner",1),1,boost(1,1)).

card("Thrashing Mossdog").
legal("Thrashing Mossdog").
printed_size("Thrashing Mossdog",3,3).
mana_value("Thrashing Mossdog",4).
cost_symbol("Thrashing Mossdog",1,g).
identity("Thrashing Mossdog",g).
printed("Thrashing Mossdog",type(creature)).
printed("Thrashing Mossdog",subtype(creature,"Plant")).
printed("Thrashing Mossdog",subtype(creature,"Dog")).
printed("Thrashing Mossdog",color(g)).
printed("Thrashing Mossdog",keyword("reach")).
printed("Thrashing Mossdog",keyword("scavenge")).

card("Thrashing Mudspawn").
legal("Thrashing Mudspawn").
printed_size("Thrashing Mudspawn",4,4).
mana_value("Thrashing Mudspawn",5).
cost_symbol("Thrashing Mudspawn",1,b).
cost_symbol("Thrashing Mudspawn",2,b).
identity("Thrashing Mudspawn",b).
printed("Thrashing Mudspawn",type(creature)).
printed("Thrashing Mudspawn",subtype(creature,"Beast")).
printed("Thrashing Mudspawn",color(b)).
printed("Thrashing Mudspawn",keyword("morph")).
printed("Thrashing Mudspawn",ability(("Thrashing Mudspawn",1))).
ability(("Thrashing Mudspawn",1),triggered).

card("Thrashing Wumpus").
legal("Thrashing Wumpus").
printed_size("Thrashing Wumpus",3,3).
mana_value("Thrashing Wumpus",5).
cost_symbol("Thrashing Wumpus",1,b).
cost_symbol("Thrashing Wumpus",2,b).
identity("Thrashing Wumpus",b).
printed("Thrashing Wumpus",type(creature)).
printed("Thrashing Wumpus",subtype(creature,"Beast")).
printed("Thrashing Wumpus",color(b)).
printed("Thrashing Wumpus",ability(("Thrashing Wumpus",1))).
ability(("Thrashing Wumpus",1),activated).

card("Thrasios, Triton Hero").
legal("Thrasios, Triton Hero").
printed_size("Thrasios, Triton Hero",1,3).
mana_value("Thrasios, Triton Hero",2).
cost_symbol("Thrasios, Triton Hero",1,g).
cost_symbol("Thrasios, Triton Hero",2,u).
identity("Thrasios, Triton Hero",u).
identity("Thrasios, Triton Hero",g).
printed("Thrasios, Triton Hero",supertype(legendary)).
printed("Thrasios, Triton Hero",type(creature)).
printed("Thrasios, Triton Hero",subtype(creature,"Merfolk")).
printed("Thrasios, Triton Hero",subtype(creature,"Wizard")).
printed("Thrasios, Triton Hero",color(u)).
printed("Thrasios, Triton Hero",color(g)).
printed("Thrasios, Triton Hero",keyword("partner")).
printed("Thrasios, Triton Hero",ability(("Thrasios, Triton Hero",1))).
ability(("Thrasios, Triton Hero",1),activated).

card("Thrasta, Tempest's Roar").
legal("Thrasta, Tempest's Roar").
printed_size("Thrasta, Tempest's Roar",7,7).
mana_value("Thrasta, Tempest's Roar",12).
cost_symbol("Thrasta, Tempest's Roar",1,g).
cost_symbol("Thrasta, Tempest's Roar",2,g).
identity("Thrasta, Tempest's Roar",g).
printed("Thrasta, Tempest's Roar",supertype(legendary)).
printed("Thrasta, Tempest's Roar",type(creature)).
printed("Thrasta, Tempest's Roar",subtype(creature,"Dinosaur")).
printed("Thrasta, Tempest's Roar",color(g)).
printed("Thrasta, Tempest's Roar",keyword("trample")).
printed("Thrasta, Tempest's Roar",keyword("haste")).
printed("Thrasta, Tempest's Roar",ability(("Thrasta, Tempest's Roar",1))).
ability(("Thrasta, Tempest's Roar",1),static).
printed("Thrasta, Tempest's Roar",ability(("Thrasta, Tempest's Roar",2))).
ability(("Thrasta, Tempest's Roar",2),static).
continuous(("Thrasta, Tempest's Roar",2),1,filter(self,anything),exists(filter(only(self,mark("entered_this_turn")),anything))).
change(("Thrasta, Tempest's Roar",2),1,add(keyword("hexproof"))).

card("Thraximundar").
legal("Thraximundar").
printed_size("Thraximundar",6,6).
mana_value("Thraximundar",7).
cost_symbol("Thraximundar",1,u).
cost_symbol("Thraximundar",2,b).
cost_symbol("Thraximundar",3,r).
identity("Thraximundar",u).
identity("Thraximundar",b).
identity("Thraximundar",r).
printed("Thraximundar",supertype(legendary)).
printed("Thraximundar",type(creature)).
printed("Thraximundar",subtype(creature,"Zombie")).
printed("Thraximundar",subtype(creature,"Assassin")).
printed("Thraximundar",color(u)).
printed("Thraximundar",color(b)).
printed("Thraximundar",color(r)).
printed("Thraximundar",keyword("haste")).
printed("Thraximundar",ability(("Thraximundar",1))).
ability(("Thraximundar",1),triggered).
printed("Thraximundar",ability(("Thraximundar",2))).
ability(("Thraximundar",2),triggered).

card("Thraxodemon").
legal("Thraxodemon").
printed_size("Thraxodemon",2,2).
mana_value("Thraxodemon",2).
cost_symbol("Thraxodemon",1,b).
identity("Thraxodemon",b).
printed("Thraxodemon",type(creature)).
printed("Thraxodemon",subtype(creature,"Demon")).
printed("Thraxodemon",color(b)).
printed("Thraxodemon",ability(("Thraxodemon",1))).
ability(("Thraxodemon",1),activated).
tap_cost(("Thraxodemon",1)).

card("Threadbind Clique").
legal("Threadbind Clique").
printed_size("Threadbind Clique",3,3).
mana_value("Threadbind Clique",4).
cost_symbol("Threadbind Clique",1,u).
identity("Threadbind Clique",w).
identity("Threadbind Clique",u).
printed("Threadbind Clique",type(creature)).
printed("Threadbind Clique",subtype(creature,"Faerie")).
printed("Threadbind Clique",color(u)).
printed("Threadbind Clique",keyword("flying")).
face_of("Threadbind Clique","Threadbind Clique // Rip the Seams",1).

card("Threads of Disloyalty").
legal("Threads of Disloyalty").
mana_value("Threads of Disloyalty",3).
cost_symbol("Threads of Disloyalty",1,u).
cost_symbol("Threads of Disloyalty",2,u).
identity("Threads of Disloyalty",u).
printed("Threads of Disloyalty",type(enchantment)).
printed("Threads of Disloyalty",subtype(enchantment,"Aura")).
printed("Threads of Disloyalty",color(u)).
printed("Threads of Disloyalty",keyword("enchant")).
printed("Threads of Disloyalty",ability(("Threads of Disloyalty",1))).
ability(("Threads of Disloyalty",1),static).
printed("Threads of Disloyalty",ability(("Threads of Disloyalty",2))).
ability(("Threads of Disloyalty",2),static).
continuous(("Threads of Disloyalty",2),1,filter(attached,anything),always).
change(("Threads of Disloyalty",2),1,take_control).

card("Threat").
legal("Threat").
mana_value("Threat",4).
cost_symbol("Threat",1,r).
cost_symbol("Threat",2,g).
identity("Threat",r).
identity("Threat",g).
printed("Threat",type(sorcery)).
printed("Threat",color(r)).
printed("Threat",color(g)).
printed("Threat",ability(("Threat",1))).
ability(("Threat",1),spell).
face_of("Threat","Thrash // Threat",2).

card("Threaten").
legal("Threaten").
mana_value("Threaten",3).
cost_symbol("Threaten",1,r).
identity("Threaten",r).
printed("Threaten",type(sorcery)).
printed("Threaten",color(r)).
printed("Threaten",ability(("Threaten",1))).
ability(("Threaten",1),spell).
targeted(("Threaten",1)).
lasting(("Threaten",1)).
continuous(("Threaten",1),1,filter(target,anything),always).
change(("Threaten",1),1,take_control).
change(("Threaten",1),1,add(keyword("haste"))).

card("Threats Around Every Corner").
legal("Threats Around Every Corner").
mana_value("Threats Around Every Corner",4).
cost_symbol("Threats Around Every Corner",1,g).
identity("Threats Around Every Corner",g).
printed("Threats Around Every Corner",type(enchantment)).
printed("Threats Around Every Corner",color(g)).
printed("Threats Around Every Corner",ability(("Threats Around Every Corner",1))).
ability(("Threats Around Every Corner",1),triggered).
printed("Threats Around Every Corner",ability(("Threats Around Every Corner",2))).
ability(("Threats Around Every Corner",2),triggered).

card("Threats Undetected").
legal("Threats Undetected").
mana_value("Threats Undetected",3).
cost_symbol("Threats Undetected",1,g).
identity("Threats Undetected",g).
printed("Threats Undetected",type(sorcery)).
printed("Threats Undetected",color(g)).
printed("Threats Undetected",ability(("Threats Undetected",1))).
ability(("Threats Undetected",1),spell).

card("Three Blind Mice").
legal("Three Blind Mice").
mana_value("Three Blind Mice",3).
cost_symbol("Three Blind Mice",1,w).
identity("Three Blind Mice",w).
printed("Three Blind Mice",type(enchantment)).
printed("Three Blind Mice",subtype(enchantment,"Saga")).
printed("Three Blind Mice",color(w)).
printed("Three Blind Mice",ability(("Three Blind Mice",1))).
ability(("Three Blind Mice",1),triggered).
printed("Three Blind Mice",ability(("Three Blind Mice",2))).
ability(("Three Blind Mice",2),triggered).
targeted(("Three Blind Mice",2)).
printed("Three Blind Mice",ability(("Three Blind Mice",3))).
ability(("Three Blind Mice",3),triggered).
lasting(("Three Blind Mice",3)).
continuous(("Three Blind Mice",3),1,filter(battlefield(you),type(creature)),always).
change(("Three Blind Mice",3),1,boost(1,1)).
change(("Three Blind Mice",3),1,add(keyword("vigilance"))).

card("Three Bowls of Porridge").
legal("Three Bowls of Porridge").
mana_value("Three Bowls of Porridge",2).
printed("Three Bowls of Porridge",type(artifact)).
printed("Three Bowls of Porridge",subtype(artifact,"Food")).
printed("Three Bowls of Porridge",ability(("Three Bowls of Porridge",1))).
ability(("Three Bowls of Porridge",1),activated).
tap_cost(("Three Bowls of Porridge",1)).
targeted(("Three Bowls of Porridge",1)).

card("Three Dog, Galaxy News DJ").
legal("Three Dog, Galaxy News DJ").
printed_size("Three Dog, Galaxy News DJ",1,5).
mana_value("Three Dog, Galaxy News DJ",3).
cost_symbol("Three Dog, Galaxy News DJ",1,r).
cost_symbol("Three Dog, Galaxy News DJ",2,w).
identity("Three Dog, Galaxy News DJ",w).
identity("Three Dog, Galaxy News DJ",r).
printed("Three Dog, Galaxy News DJ",supertype(legendary)).
printed("Three Dog, Galaxy News DJ",type(creature)).
printed("Three Dog, Galaxy News DJ",subtype(creature,"Human")).
printed("Three Dog, Galaxy News DJ",subtype(creature,"Bard")).
printed("Three Dog, Galaxy News DJ",color(w)).
printed("Three Dog, Galaxy News DJ",color(r)).
printed("Three Dog, Galaxy News DJ",ability(("Three Dog, Galaxy News DJ",1))).
ability(("Three Dog, Galaxy News DJ",1),triggered).

card("Three Dreams").
legal("Three Dreams").
mana_value("Three Dreams",5).
cost_symbol("Three Dreams",1,w).
identity("Three Dreams",w).
printed("Three Dreams",type(sorcery)).
printed("Three Dreams",color(w)).
printed("Three Dreams",ability(("Three Dreams",1))).
ability(("Three Dreams",1),spell).

card("Three-Headed Goblin").
printed_size("Three-Headed Goblin",3,3).
mana_value("Three-Headed Goblin",5).
cost_symbol("Three-Headed Goblin",1,r).
cost_symbol("Three-Headed Goblin",2,r).
identity("Three-Headed Goblin",r).
printed("Three-Headed Goblin",type(creature)).
printed("Three-Headed Goblin",subtype(creature,"Goblin")).
printed("Three-Headed Goblin",subtype(creature,"Mutant")).
printed("Three-Headed Goblin",color(r)).
printed("Three-Headed Goblin",ability(("Three-Headed Goblin",1))).
ability(("Three-Headed Goblin",1),static).

card("Three Steps Ahead").
legal("Three Steps Ahead").
mana_value("Three Steps Ahead",1).
cost_symbol("Three Steps Ahead",1,u).
identity("Three Steps Ahead",u).
printed("Three Steps Ahead",type(instant)).
printed("Three Steps Ahead",color(u)).
printed("Three Steps Ahead",keyword("spree")).
printed("Three Steps Ahead",ability(("Three Steps Ahead",1))).
ability(("Three Steps Ahead",1),spell).
targeted(("Three Steps Ahead",1)).

card("Three Tragedies").
legal("Three Tragedies").
mana_value("Three Tragedies",5).
cost_symbol("Three Tragedies",1,b).
cost_symbol("Three Tragedies",2,b).
identity("Three Tragedies",b).
printed("Three Tragedies",type(sorcery)).
printed("Three Tragedies",subtype(instant,"Arcane")).
printed("Three Tragedies",color(b)).
printed("Three Tragedies",ability(("Three Tragedies",1))).
ability(("Three Tragedies",1),spell).
targeted(("Three Tragedies",1)).

card("Three Tree Battalion").
mana_value("Three Tree Battalion",4).
cost_symbol("Three Tree Battalion",1,w).
identity("Three Tree Battalion",w).
printed("Three Tree Battalion",type(instant)).
printed("Three Tree Battalion",color(w)).
printed("Three Tree Battalion",ability(("Three Tree Battalion",1))).
ability(("Three Tree Battalion",1),spell).
lasting(("Three Tree Battalion",1)).
unmodelled(("Three Tree Battalion",1),size,filter(target,anything)).

card("Three Tree City").
legal("Three Tree City").
printed("Three Tree City",supertype(legendary)).
printed("Three Tree City",type(land)).
choice("Three Tree City",type,creature_types).
printed("Three Tree City",ability(("Three Tree City",1))).
ability(("Three Tree City",1),static).
printed("Three Tree City",ability(("Three Tree City",2))).
ability(("Three Tree City",2),activated).
tap_cost(("Three Tree City",2)).
adds(("Three Tree City",2),mana(c,1)).
printed("Three Tree City",ability(("Three Tree City",3))).
ability(("Three Tree City",3),activated).
tap_cost(("Three Tree City",3)).
adds(("Three Tree City",3),mana(any_color,count(of_chosen(type,subtypes(creature),battlefield(you),type(creature))))).

card("Three Tree Mascot").
legal("Three Tree Mascot").
printed_size("Three Tree Mascot",2,1).
mana_value("Three Tree Mascot",2).
printed("Three Tree Mascot",type(artifact)).
printed("Three Tree Mascot",type(creature)).
printed("Three Tree Mascot",subtype(creature,"Shapeshifter")).
printed("Three Tree Mascot",keyword("changeling")).
printed("Three Tree Mascot",every(creature)).
printed("Three Tree Mascot",ability(("Three Tree Mascot",1))).
ability(("Three Tree Mascot",1),activated).
adds(("Three Tree Mascot",1),mana(any_color,1)).

card("Three Tree Rootweaver").
legal("Three Tree Rootweaver").
printed_size("Three Tree Rootweaver",1,3).
mana_value("Three Tree Rootweaver",2).
cost_symbol("Three Tree Rootweaver",1,g).
identity("Three Tree Rootweaver",g).
printed("Three Tree Rootweaver",type(creature)).
printed("Three Tree Rootweaver",subtype(creature,"Mole")).
printed("Three Tree Rootweaver",subtype(creature,"Druid")).
printed("Three Tree Rootweaver",color(g)).
printed("Three Tree Rootweaver",ability(("Three Tree Rootweaver",1))).
ability(("Three Tree Rootweaver",1),activated).
tap_cost(("Three Tree Rootweaver",1)).
adds(("Three Tree Rootweaver",1),mana(any_color,1)).

card("Three Tree Scribe").
legal("Three Tree Scribe").
printed_size("Three Tree Scribe",2,3).
mana_value("Three Tree Scribe",2).
cost_symbol("Three Tree Scribe",1,g).
identity("Three Tree Scribe",g).
printed("Three Tree Scribe",type(creature)).
printed("Three Tree Scribe",subtype(creature,"Frog")).
printed("Three Tree Scribe",subtype(creature,"Druid")).
printed("Three Tree Scribe",color(g)).
printed("Three Tree Scribe",ability(("Three Tree Scribe",1))).
ability(("Three Tree Scribe",1),triggered).
targeted(("Three Tree Scribe",1)).

card("Three Visits").
legal("Three Visits").
mana_value("Three Visits",2).
cost_symbol("Three Visits",1,g).
identity("Three Visits",g).
printed("Three Visits",type(sorcery)).
printed("Three Visits",color(g)).
printed("Three Visits",ability(("Three Visits",1))).
ability(("Three Visits",1),spell).

card("Three Wishes").
legal("Three Wishes").
mana_value("Three Wishes",3).
cost_symbol("Three Wishes",1,u).
cost_symbol("Three Wishes",2,u).
identity("Three Wishes",u).
printed("Three Wishes",type(instant)).
printed("Three Wishes",color(u)).
printed("Three Wishes",ability(("Three Wishes",1))).
ability(("Three Wishes",1),spell).

card("Threefold Signal").
legal("Threefold Signal").
mana_value("Threefold Signal",3).
printed("Threefold Signal",type(artifact)).
printed("Threefold Signal",ability(("Threefold Signal",1))).
ability(("Threefold Signal",1),triggered).
printed("Threefold Signal",ability(("Threefold Signal",2))).
ability(("Threefold Signal",2),static).

card("Threefold Thunderhulk").
legal("Threefold Thunderhulk").
printed_size("Threefold Thunderhulk",0,0).
mana_value("Threefold Thunderhulk",7).
printed("Threefold Thunderhulk",type(artifact)).
printed("Threefold Thunderhulk",type(creature)).
printed("Threefold Thunderhulk",subtype(creature,"Gnome")).
printed("Threefold Thunderhulk",ability(("Threefold Thunderhulk",1))).
ability(("Threefold Thunderhulk",1),static).
printed("Threefold Thunderhulk",ability(("Threefold Thunderhulk",2))).
ability(("Threefold Thunderhulk",2),triggered).
printed("Threefold Thunderhulk",ability(("Threefold Thunderhulk",3))).
ability(("Threefold Thunderhulk",3),activated).

card("Threnody Singer").
legal("Threnody Singer").
printed_size("Threnody Singer",1,3).
mana_value("Threnody Singer",2).
cost_symbol("Threnody Singer",1,u).
identity("Threnody Singer",u).
printed("Threnody Singer",type(creature)).
printed("Threnody Singer",subtype(creature,"Siren")).
printed("Threnody Singer",color(u)).
printed("Threnody Singer",keyword("flash")).
printed("Threnody Singer",keyword("flying")).
printed("Threnody Singer",ability(("Threnody Singer",1))).
ability(("Threnody Singer",1),triggered).
targeted(("Threnody Singer",1)).
lasting(("Threnody Singer",1)).
unmodelled(("Threnody Singer",1),size,filter(target,anything)).

card("Thresher Beast").
legal("Thresher Beast").
printed_size("Thresher Beast",4,4).
mana_value("Thresher Beast",5).
cost_symbol("Thresher Beast",1,g).
cost_symbol("Thresher Beast",2,g).
identity("Thresher Beast",g).
printed("Thresher Beast",type(creature)).
printed("Thresher Beast",subtype(creature,"Beast")).
printed("Thresher Beast",color(g)).
printed("Thresher Beast",ability(("Thresher Beast",1))).
ability(("Thresher Beast",1),triggered).

card("Thresher Lizard").
legal("Thresher Lizard").
printed_size("Thresher Lizard",3,2).
mana_value("Thresher Lizard",3).
cost_symbol("Thresher Lizard",1,r).
identity("Thresher Lizard",r).
printed("Thresher Lizard",type(creature)).
printed("Thresher Lizard",subtype(creature,"Lizard")).
printed("Thresher Lizard",color(r)).
printed("Thresher Lizard",ability(("Thresher Lizard",1))).
ability(("Thresher Lizard",1),static).
continuous(("Thresher Lizard",1),1,filter(self,anything),non(at_least(count(filter(hand(you),anything)),2))).
change(("Thresher Lizard",1),1,boost(1,2)).

card("Thrill-Kill Assassin").
legal("Thrill-Kill Assassin").
printed_size("Thrill-Kill Assassin",1,2).
mana_value("Thrill-Kill Assassin",2).
cost_symbol("Thrill-Kill Assassin",1,b).
identity("Thrill-Kill Assassin",b).
printed("Thrill-Kill Assassin",type(creature)).
printed("Thrill-Kill Assassin",subtype(creature,"Human")).
printed("Thrill-Kill Assassin",subtype(creature,"Assassin")).
printed("Thrill-Kill Assassin",color(b)).
printed("Thrill-Kill Assassin",keyword("deathtouch")).
printed("Thrill-Kill Assassin",keyword("unleash")).

card("Thrill-Kill Disciple").
legal("Thrill-Kill Disciple").
printed_size("Thrill-Kill Disciple",3,2).
mana_value("Thrill-Kill Disciple",3).
cost_symbol("Thrill-Kill Disciple",1,r).
identity("Thrill-Kill Disciple",r).
printed("Thrill-Kill Disciple",type(creature)).
printed("Thrill-Kill Disciple",subtype(creature,"Human")).
printed("Thrill-Kill Disciple",subtype(creature,"Mercenary")).
printed("Thrill-Kill Disciple",color(r)).
printed("Thrill-Kill Disciple",keyword("squad")).
printed("Thrill-Kill Disciple",ability(("Thrill-Kill Disciple",1))).
ability(("Thrill-Kill Disciple",1),triggered).

card("Thrill of Possibility").
legal("Thrill of Possibility").
mana_value("Thrill of Possibility",2).
cost_symbol("Thrill of Possibility",1,r).
identity("Thrill of Possibility",r).
printed("Thrill of Possibility",type(instant)).
printed("Thrill of Possibility",color(r)).
printed("Thrill of Possibility",ability(("Thrill of Possibility",1))).
ability(("Thrill of Possibility",1),spell).

card("Thrill of the Hunt").
legal("Thrill of the Hunt").
mana_value("Thrill of the Hunt",1).
cost_symbol("Thrill of the Hunt",1,g).
identity("Thrill of the Hunt",w).
identity("Thrill of the Hunt",g).
printed("Thrill of the Hunt",type(instant)).
printed("Thrill of the Hunt",color(g)).
printed("Thrill of the Hunt",keyword("flashback")).
printed("Thrill of the Hunt",ability(("Thrill of the Hunt",1))).
ability(("Thrill of the Hunt",1),spell).
targeted(("Thrill of the Hunt",1)).
lasting(("Thrill of the Hunt",1)).
continuous(("Thrill of the Hunt",1),1,filter(target,anything),always).
change(("Thrill of the Hunt",1),1,boost(1,2)).

card("Thrilling Discovery").
legal("Thrilling Discovery").
mana_value("Thrilling Discovery",2).
cost_symbol("Thrilling Discovery",1,r).
cost_symbol("Thrilling Discovery",2,w).
identity("Thrilling Discovery",w).
identity("Thrilling Discovery",r).
printed("Thrilling Discovery",type(sorcery)).
printed("Thrilling Discovery",color(w)).
printed("Thrilling Discovery",color(r)).
printed("Thrilling Discovery",ability(("Thrilling Discovery",1))).
ability(("Thrilling Discovery",1),spell).

card("Thrilling Encore").
legal("Thrilling Encore").
mana_value("Thrilling Encore",5).
cost_symbol("Thrilling Encore",1,b).
identity("Thrilling Encore",b).
printed("Thrilling Encore",type(instant)).
printed("Thrilling Encore",color(b)).
printed("Thrilling Encore",ability(("Thrilling Encore",1))).
ability(("Thrilling Encore",1),spell).

card("Thriss, Nantuko Primus").
legal("Thriss, Nantuko Primus").
printed_size("Thriss, Nantuko Primus",5,5).
mana_value("Thriss, Nantuko Primus",7).
cost_symbol("Thriss, Nantuko Primus",1,g).
cost_symbol("Thriss, Nantuko Primus",2,g).
identity("Thriss, Nantuko Primus",g).
printed("Thriss, Nantuko Primus",supertype(legendary)).
printed("Thriss, Nantuko Primus",type(creature)).
printed("Thriss, Nantuko Primus",subtype(creature,"Insect")).
printed("Thriss, Nantuko Primus",subtype(creature,"Druid")).
printed("Thriss, Nantuko Primus",color(g)).
printed("Thriss, Nantuko Primus",ability(("Thriss, Nantuko Primus",1))).
ability(("Thriss, Nantuko Primus",1),activated).
tap_cost(("Thriss, Nantuko Primus",1)).
targeted(("Thriss, Nantuko Primus",1)).
lasting(("Thriss, Nantuko Primus",1)).
continuous(("Thriss, Nantuko Primus",1),1,filter(target,anything),always).
change(("Thriss, Nantuko Primus",1),1,boost(5,5)).

card("Thrive").
legal("Thrive").
mana_value("Thrive",1).
cost_symbol("Thrive",1,g).
identity("Thrive",g).
printed("Thrive",type(sorcery)).
printed("Thrive",color(g)).
printed("Thrive",ability(("Thrive",1))).
ability(("Thrive",1),spell).
targeted(("Thrive",1)).

card("Thriving Bluff").
legal("Thriving Bluff").
identity("Thriving Bluff",r).
printed("Thriving Bluff",type(land)).
choice("Thriving Bluff",color,colors_but(r)).
printed("Thriving Bluff",ability(("Thriving Bluff",1))).
ability(("Thriving Bluff",1),static).
printed("Thriving Bluff",ability(("Thriving Bluff",2))).
ability(("Thriving Bluff",2),activated).
tap_cost(("Thriving Bluff",2)).
adds(("Thriving Bluff",2),mana(or(r,chosen(color)),1)).

card("Thriving Grove").
legal("Thriving Grove").
identity("Thriving Grove",g).
printed("Thriving Grove",type(land)).
choice("Thriving Grove",color,colors_but(g)).
printed("Thriving Grove",ability(("Thriving Grove",1))).
ability(("Thriving Grove",1),static).
printed("Thriving Grove",ability(("Thriving Grove",2))).
ability(("Thriving Grove",2),activated).
tap_cost(("Thriving Grove",2)).
adds(("Thriving Grove",2),mana(or(g,chosen(color)),1)).

card("Thriving Grubs").
legal("Thriving Grubs").
printed_size("Thriving Grubs",2,1).
mana_value("Thriving Grubs",2).
cost_symbol("Thriving Grubs",1,r).
identity("Thriving Grubs",r).
printed("Thriving Grubs",type(creature)).
printed("Thriving Grubs",subtype(creature,"Gremlin")).
printed("Thriving Grubs",color(r)).
printed("Thriving Grubs",ability(("Thriving Grubs",1))).
ability(("Thriving Grubs",1),triggered).
printed("Thriving Grubs",ability(("Thriving Grubs",2))).
ability(("Thriving Grubs",2),triggered).

card("Thriving Heath").
legal("Thriving Heath").
identity("Thriving Heath",w).
printed("Thriving Heath",type(land)).
choice("Thriving Heath",color,colors_but(w)).
printed("Thriving Heath",ability(("Thriving Heath",1))).
ability(("Thriving Heath",1),static).
printed("Thriving Heath",ability(("Thriving Heath",2))).
ability(("Thriving Heath",2),activated).
tap_cost(("Thriving Heath",2)).
adds(("Thriving Heath",2),mana(or(w,chosen(color)),1)).

card("Thriving Ibex").
legal("Thriving Ibex").
printed_size("Thriving Ibex",2,4).
mana_value("Thriving Ibex",4).
cost_symbol("Thriving Ibex",1,w).
identity("Thriving Ibex",w).
printed("Thriving Ibex",type(creature)).
printed("Thriving Ibex",subtype(creature,"Goat")).
printed("Thriving Ibex",color(w)).
printed("Thriving Ibex",ability(("Thriving Ibex",1))).
ability(("Thriving Ibex",1),triggered).
printed("Thriving Ibex",ability(("Thriving Ibex",2))).
ability(("Thriving Ibex",2),triggered).

card("Thriving Isle").
legal("Thriving Isle").
identity("Thriving Isle",u).
printed("Thriving Isle",type(land)).
choice("Thriving Isle",color,colors_but(u)).
printed("Thriving Isle",ability(("Thriving Isle",1))).
ability(("Thriving Isle",1),static).
printed("Thriving Isle",ability(("Thriving Isle",2))).
ability(("Thriving Isle",2),activated).
tap_cost(("Thriving Isle",2)).
adds(("Thriving Isle",2),mana(or(u,chosen(color)),1)).

card("Thriving Moor").
legal("Thriving Moor").
identity("Thriving Moor",b).
printed("Thriving Moor",type(land)).
choice("Thriving Moor",color,colors_but(b)).
printed("Thriving Moor",ability(("Thriving Moor",1))).
ability(("Thriving Moor",1),static).
printed("Thriving Moor",ability(("Thriving Moor",2))).
ability(("Thriving Moor",2),activated).
tap_cost(("Thriving Moor",2)).
adds(("Thriving Moor",2),mana(or(b,chosen(color)),1)).

card("Thriving Rats").
legal("Thriving Rats").
printed_size("Thriving Rats",1,2).
mana_value("Thriving Rats",2).
cost_symbol("Thriving Rats",1,b).
identity("Thriving Rats",b).
printed("Thriving Rats",type(creature)).
printed("Thriving Rats",subtype(creature,"Rat")).
printed("Thriving Rats",color(b)).
printed("Thriving Rats",ability(("Thriving Rats",1))).
ability(("Thriving Rats",1),triggered).
printed("Thriving Rats",ability(("Thriving Rats",2))).
ability(("Thriving Rats",2),triggered).

card("Thriving Rhino").
legal("Thriving Rhino").
printed_size("Thriving Rhino",2,3).
mana_value("Thriving Rhino",3).
cost_symbol("Thriving Rhino",1,g).
identity("Thriving Rhino",g).
printed("Thriving Rhino",type(creature)).
printed("Thriving Rhino",subtype(creature,"Rhino")).
printed("Thriving Rhino",color(g)).
printed("Thriving Rhino",ability(("Thriving Rhino",1))).
ability(("Thriving Rhino",1),triggered).
printed("Thriving Rhino",ability(("Thriving Rhino",2))).
ability(("Thriving Rhino",2),triggered).

card("Thriving Skyclaw").
legal("Thriving Skyclaw").
printed_size("Thriving Skyclaw",3,2).
mana_value("Thriving Skyclaw",4).
cost_symbol("Thriving Skyclaw",1,r).
cost_symbol("Thriving Skyclaw",2,r).
identity("Thriving Skyclaw",r).
printed("Thriving Skyclaw",type(creature)).
printed("Thriving Skyclaw",subtype(creature,"Cat")).
printed("Thriving Skyclaw",subtype(creature,"Dragon")).
printed("Thriving Skyclaw",color(r)).
printed("Thriving Skyclaw",keyword("flying")).
printed("Thriving Skyclaw",ability(("Thriving Skyclaw",1))).
ability(("Thriving Skyclaw",1),triggered).
printed("Thriving Skyclaw",ability(("Thriving Skyclaw",2))).
ability(("Thriving Skyclaw",2),triggered).

card("Thriving Turtle").
legal("Thriving Turtle").
printed_size("Thriving Turtle",0,3).
mana_value("Thriving Turtle",1).
cost_symbol("Thriving Turtle",1,u).
identity("Thriving Turtle",u).
printed("Thriving Turtle",type(creature)).
printed("Thriving Turtle",subtype(creature,"Turtle")).
printed("Thriving Turtle",color(u)).
printed("Thriving Turtle",ability(("Thriving Turtle",1))).
ability(("Thriving Turtle",1),triggered).
printed("Thriving Turtle",ability(("Thriving Turtle",2))).
ability(("Thriving Turtle",2),triggered).

card("Throat Slitter").
legal("Throat Slitter").
printed_size("Throat Slitter",2,2).
mana_value("Throat Slitter",5).
cost_symbol("Throat Slitter",1,b).
identity("Throat Slitter",b).
printed("Throat Slitter",type(creature)).
printed("Throat Slitter",subtype(creature,"Rat")).
printed("Throat Slitter",subtype(creature,"Ninja")).
printed("Throat Slitter",color(b)).
printed("Throat Slitter",keyword("ninjutsu")).
printed("Throat Slitter",ability(("Throat Slitter",1))).
ability(("Throat Slitter",1),triggered).
targeted(("Throat Slitter",1)).

card("Throat Wolf").
printed_size("Throat Wolf",3,1).
mana_value("Throat Wolf",3).
cost_symbol("Throat Wolf",1,r).
cost_symbol("Throat Wolf",2,r).
identity("Throat Wolf",r).
printed("Throat Wolf",color(r)).
printed("Throat Wolf",ability(("Throat Wolf",1))).
ability(("Throat Wolf",1),static).
printed("Throat Wolf",ability(("Throat Wolf",2))).
ability(("Throat Wolf",2),static).
printed("Throat Wolf",ability(("Throat Wolf",3))).
ability(("Throat Wolf",3),static).

card("Throatseeker").
legal("Throatseeker").
printed_size("Throatseeker",3,2).
mana_value("Throatseeker",3).
cost_symbol("Throatseeker",1,b).
identity("Throatseeker",b).
printed("Throatseeker",type(creature)).
printed("Throatseeker",subtype(creature,"Vampire")).
printed("Throatseeker",subtype(creature,"Ninja")).
printed("Throatseeker",color(b)).
printed("Throatseeker",ability(("Throatseeker",1))).
ability(("Throatseeker",1),static).
unmodelled(("Throatseeker",1),keyword("lifelink"),filter(battlefield(everyone),anything)).

card("Throes of Chaos").
legal("Throes of Chaos").
mana_value("Throes of Chaos",4).
cost_symbol("Throes of Chaos",1,r).
identity("Throes of Chaos",r).
printed("Throes of Chaos",type(sorcery)).
printed("Throes of Chaos",color(r)).
printed("Throes of Chaos",keyword("cascade")).
printed("Throes of Chaos",keyword("retrace")).

card("Thromok the Insatiable").
legal("Thromok the Insatiable").
printed_size("Thromok the Insatiable",0,0).
mana_value("Thromok the Insatiable",5).
cost_symbol("Thromok the Insatiable",1,r).
cost_symbol("Thromok the Insatiable",2,g).
identity("Thromok the Insatiable",r).
identity("Thromok the Insatiable",g).
printed("Thromok the Insatiable",supertype(legendary)).
printed("Thromok the Insatiable",type(creature)).
printed("Thromok the Insatiable",subtype(creature,"Hellion")).
printed("Thromok the Insatiable",color(r)).
printed("Thromok the Insatiable",color(g)).
printed("Thromok the Insatiable",keyword("devour")).

card("Throne of Bone").
legal("Throne of Bone").
mana_value("Throne of Bone",1).
printed("Throne of Bone",type(artifact)).
printed("Throne of Bone",ability(("Throne of Bone",1))).
ability(("Throne of Bone",1),triggered).

card("Throne of Death").
legal("Throne of Death").
mana_value("Throne of Death",1).
cost_symbol("Throne of Death",1,b).
identity("Throne of Death",b).
printed("Throne of Death",supertype(legendary)).
printed("Throne of Death",type(artifact)).
printed("Throne of Death",color(b)).
printed("Throne of Death",ability(("Throne of Death",1))).
ability(("Throne of Death",1),triggered).
printed("Throne of Death",ability(("Throne of Death",2))).
ability(("Throne of Death",2),activated).
tap_cost(("Throne of Death",2)).
face_of("Throne of Death","Egon, God of Death // Throne of Death",2).

card("Throne of Eldraine").
legal("Throne of Eldraine").
mana_value("Throne of Eldraine",5).
printed("Throne of Eldraine",supertype(legendary)).
printed("Throne of Eldraine",type(artifact)).
choice("Throne of Eldraine",color,colors).
printed("Throne of Eldraine",ability(("Throne of Eldraine",1))).
ability(("Throne of Eldraine",1),static).
printed("Throne of Eldraine",ability(("Throne of Eldraine",2))).
ability(("Throne of Eldraine",2),activated).
tap_cost(("Throne of Eldraine",2)).
adds(("Throne of Eldraine",2),mana(chosen(color),4)).
spending(("Throne of Eldraine",2),only_to(other)).
printed("Throne of Eldraine",ability(("Throne of Eldraine",3))).
ability(("Throne of Eldraine",3),activated).
tap_cost(("Throne of Eldraine",3)).

card("Throne of Empires").
legal("Throne of Empires").
mana_value("Throne of Empires",4).
printed("Throne of Empires",type(artifact)).
printed("Throne of Empires",ability(("Throne of Empires",1))).
ability(("Throne of Empires",1),activated).
tap_cost(("Throne of Empires",1)).

card("Throne of Geth").
legal("Throne of Geth").
mana_value("Throne of Geth",2).
printed("Throne of Geth",type(artifact)).
printed("Throne of Geth",ability(("Throne of Geth",1))).
ability(("Throne of Geth",1),activated).
tap_cost(("Throne of Geth",1)).

card("Throne of Makindi").
legal("Throne of Makindi").
printed("Throne of Makindi",type(land)).
printed("Throne of Makindi",ability(("Throne of Makindi",1))).
ability(("Throne of Makindi",1),activated).
tap_cost(("Throne of Makindi",1)).
adds(("Throne of Makindi",1),mana(c,1)).
printed("Throne of Makindi",ability(("Throne of Makindi",2))).
ability(("Throne of Makindi",2),activated).
tap_cost(("Throne of Makindi",2)).
printed("Throne of Makindi",ability(("Throne of Makindi",3))).
ability(("Throne of Makindi",3),activated).
tap_cost(("Throne of Makindi",3)).
adds(("Throne of Makindi",3),mana(any_color,2)).
spending(("Throne of Makindi",3),only_to(other)).

card("Throne of the God-Pharaoh").
legal("Throne of the God-Pharaoh").
mana_value("Throne of the God-Pharaoh",2).
printed("Throne of the God-Pharaoh",supertype(legendary)).
printed("Throne of the God-Pharaoh",type(artifact)).
printed("Throne of the God-Pharaoh",ability(("Throne of the God-Pharaoh",1))).
ability(("Throne of the God-Pharaoh",1),triggered).

card("Throne of the Grim Captain").
legal("Throne of the Grim Captain").
mana_value("Throne of the Grim Captain",2).
identity("Throne of the Grim Captain",b).
printed("Throne of the Grim Captain",supertype(legendary)).
printed("Throne of the Grim Captain",type(artifact)).
printed("Throne of the Grim Captain",keyword("craft")).
printed("Throne of the Grim Captain",ability(("Throne of the Grim Captain",1))).
ability(("Throne of the Grim Captain",1),activated).
tap_cost(("Throne of the Grim Captain",1)).
face_of("Throne of the Grim Captain","Throne of the Grim Captain // The Grim Captain",1).

card("Throne of the High City").
legal("Throne of the High City").
printed("Throne of the High City",type(land)).
printed("Throne of the High City",ability(("Throne of the High City",1))).
ability(("Throne of the High City",1),activated).
tap_cost(("Throne of the High City",1)).
adds(("Throne of the High City",1),mana(c,1)).
printed("Throne of the High City",ability(("Throne of the High City",2))).
ability(("Throne of the High City",2),activated).
tap_cost(("Throne of the High City",2)).

card("Throne Warden").
legal("Throne Warden").
printed_size("Throne Warden",2,2).
mana_value("Throne Warden",2).
cost_symbol("Throne Warden",1,w).
identity("Throne Warden",w).
printed("Throne Warden",type(creature)).
printed("Throne Warden",subtype(creature,"Human")).
printed("Throne Warden",subtype(creature,"Soldier")).
printed("Throne Warden",color(w)).
printed("Throne Warden",ability(("Throne Warden",1))).
ability(("Throne Warden",1),triggered).

card("Throttle").
legal("Throttle").
mana_value("Throttle",5).
cost_symbol("Throttle",1,b).
identity("Throttle",b).
printed("Throttle",type(instant)).
printed("Throttle",color(b)).
printed("Throttle",ability(("Throttle",1))).
ability(("Throttle",1),spell).
targeted(("Throttle",1)).
lasting(("Throttle",1)).
continuous(("Throttle",1),1,filter(target,anything),always).
change(("Throttle",1),1,boost(-4,-4)).

card("Through the Breach").
legal("Through the Breach").
mana_value("Through the Breach",5).
cost_symbol("Through the Breach",1,r).
identity("Through the Breach",r).
printed("Through the Breach",type(instant)).
printed("Through the Breach",subtype(instant,"Arcane")).
printed("Through the Breach",color(r)).
printed("Through the Breach",keyword("splice")).
printed("Through the Breach",ability(("Through the Breach",1))).
ability(("Through the Breach",1),spell).
lasting(("Through the Breach",1)).
continuous(("Through the Breach",1),1,filter(target,anything),always).
change(("Through the Breach",1),1,add(keyword("haste"))).

card("Throw a Line").
legal("Throw a Line").
mana_value("Throw a Line",2).
cost_symbol("Throw a Line",1,w).
cost_symbol("Throw a Line",2,b).
identity("Throw a Line",w).
identity("Throw a Line",b).
printed("Throw a Line",type(sorcery)).
printed("Throw a Line",subtype(instant,"Adventure")).
printed("Throw a Line",color(w)).
printed("Throw a Line",color(b)).
printed("Throw a Line",ability(("Throw a Line",1))).
ability(("Throw a Line",1),spell).
targeted(("Throw a Line",1)).
face_of("Throw a Line","Ondu Knotmaster // Throw a Line",2).

card("Throw from the Saddle").
legal("Throw from the Saddle").
mana_value("Throw from the Saddle",2).
cost_symbol("Throw from the Saddle",1,g).
identity("Throw from the Saddle",g).
printed("Throw from the Saddle",type(sorcery)).
printed("Throw from the Saddle",color(g)).
printed("Throw from the Saddle",ability(("Throw from the Saddle",1))).
ability(("Throw from the Saddle",1),spell).
targeted(("Throw from the Saddle",1)).
lasting(("Throw from the Saddle",1)).
continuous(("Throw from the Saddle",1),1,filter(target,anything),always).
change(("Throw from the Saddle",1),1,boost(1,1)).
unmodelled(("Throw from the Saddle",1),subtypes(creature),filter(battlefield(everyone),anything)).

card("Throwing Knife").
legal("Throwing Knife").
mana_value("Throwing Knife",2).
printed("Throwing Knife",type(artifact)).
printed("Throwing Knife",subtype(artifact,"Equipment")).
printed("Throwing Knife",keyword("equip")).
printed("Throwing Knife",ability(("Throwing Knife",1))).
ability(("Throwing Knife",1),static).
continuous(("Throwing Knife",1),1,filter(attached,anything),always).
change(("Throwing Knife",1),1,boost(2,0)).
printed("Throwing Knife",ability(("Throwing Knife",2))).
ability(("Throwing Knife",2),triggered).
targeted(("Throwing Knife",2)).
printed("Throwing Knife",ability(("Throwing Knife",3))).
ability(("Throwing Knife",3),activated).
targeted(("Throwing Knife",3)).

card("Thrull").
token_card("Thrull").
identity("Thrull",b).
printed("Thrull",type(creature)).
printed("Thrull",subtype(creature,"Thrull")).
printed("Thrull",color(b)).
variant("Thrull","Thrull (0/1 black)").
variant("Thrull","Thrull (1/1 black)").
printed("Thrull",ability(("Thrull",0))).
ability(("Thrull",0),static).
unmodelled(("Thrull",0),size,filter(self,anything)).

card("Thrull (0/1 black)").
true_name("Thrull (0/1 black)","Thrull").
token_card("Thrull (0/1 black)").
printed_size("Thrull (0/1 black)",0,1).
identity("Thrull (0/1 black)",b).
printed("Thrull (0/1 black)",type(creature)).
printed("Thrull (0/1 black)",subtype(creature,"Thrull")).
printed("Thrull (0/1 black)",color(b)).

card("Thrull (1/1 black)").
true_name("Thrull (1/1 black)","Thrull").
token_card("Thrull (1/1 black)").
printed_size("Thrull (1/1 black)",1,1).
identity("Thrull (1/1 black)",b).
printed("Thrull (1/1 black)",type(creature)).
printed("Thrull (1/1 black)",subtype(creature,"Thrull")).
printed("Thrull (1/1 black)",color(b)).

card("Thrull Champion").
legal("Thrull Champion").
printed_size("Thrull Champion",2,2).
mana_value("Thrull Champion",5).
cost_symbol("Thrull Champion",1,b).
identity("Thrull Champion",b).
printed("Thrull Champion",type(creature)).
printed("Thrull Champion",subtype(creature,"Thrull")).
printed("Thrull Champion",color(b)).
printed("Thrull Champion",ability(("Thrull Champion",1))).
ability(("Thrull Champion",1),static).
continuous(("Thrull Champion",1),1,filter(battlefield(everyone),both(subtype(creature,"Thrull"),type(creature))),always).
change(("Thrull Champion",1),1,boost(1,1)).
printed("Thrull Champion",ability(("Thrull Champion",2))).
ability(("Thrull Champion",2),activated).
tap_cost(("Thrull Champion",2)).
targeted(("Thrull Champion",2)).
lasting(("Thrull Champion",2)).
continuous(("Thrull Champion",2),1,filter(target,anything),always).
change(("Thrull Champion",2),1,take_control).

card("Thrull Parasite").
legal("Thrull Parasite").
printed_size("Thrull Parasite",1,1).
mana_value("Thrull Parasite",1).
cost_symbol("Thrull Parasite",1,b).
identity("Thrull Parasite",b).
printed("Thrull Parasite",type(creature)).
printed("Thrull Parasite",subtype(creature,"Thrull")).
printed("Thrull Parasite",color(b)).
printed("Thrull Parasite",keyword("extort")).
printed("Thrull Parasite",ability(("Thrull Parasite",1))).
ability(("Thrull Parasite",1),activated).
tap_cost(("Thrull Parasite",1)).
targeted(("Thrull Parasite",1)).

card("Thrull Retainer").
legal("Thrull Retainer").
mana_value("Thrull Retainer",1).
cost_symbol("Thrull Retainer",1,b).
identity("Thrull Retainer",b).
printed("Thrull Retainer",type(enchantment)).
printed("Thrull Retainer",subtype(enchantment,"Aura")).
printed("Thrull Retainer",color(b)).
printed("Thrull Retainer",keyword("enchant")).
printed("Thrull Retainer",ability(("Thrull Retainer",1))).
ability(("Thrull Retainer",1),static).
printed("Thrull Retainer",ability(("Thrull Retainer",2))).
ability(("Thrull Retainer",2),static).
continuous(("Thrull Retainer",2),1,filter(attached,anything),always).
change(("Thrull Retainer",2),1,boost(1,1)).
printed("Thrull Retainer",ability(("Thrull Retainer",3))).
ability(("Thrull Retainer",3),activated).

card("Thrull Surgeon").
legal("Thrull Surgeon").
printed_size("Thrull Surgeon",1,1).
mana_value("Thrull Surgeon",2).
cost_symbol("Thrull Surgeon",1,b).
identity("Thrull Surgeon",b).
printed("Thrull Surgeon",type(creature)).
printed("Thrull Surgeon",subtype(creature,"Thrull")).
printed("Thrull Surgeon",color(b)).
printed("Thrull Surgeon",ability(("Thrull Surgeon",1))).
ability(("Thrull Surgeon",1),activated).
targeted(("Thrull Surgeon",1)).

card("Thrull Wizard").
legal("Thrull Wizard").
printed_size("Thrull Wizard",1,1).
mana_value("Thrull Wizard",3).
cost_symbol("Thrull Wizard",1,b).
identity("Thrull Wizard",b).
printed("Thrull Wizard",type(creature)).
printed("Thrull Wizard",subtype(creature,"Thrull")).
printed("Thrull Wizard",subtype(creature,"Wizard")).
printed("Thrull Wizard",color(b)).
printed("Thrull Wizard",ability(("Thrull Wizard",1))).
ability(("Thrull Wizard",1),activated).
targeted(("Thrull Wizard",1)).

card("Thrumming Hivepool").
legal("Thrumming Hivepool").
mana_value("Thrumming Hivepool",6).
printed("Thrumming Hivepool",type(artifact)).
printed("Thrumming Hivepool",keyword("affinity")).
printed("Thrumming Hivepool",ability(("Thrumming Hivepool",1))).
ability(("Thrumming Hivepool",1),static).
continuous(("Thrumming Hivepool",1),1,filter(battlefield(you),subtype(creature,"Sliver")),always).
change(("Thrumming Hivepool",1),1,add(keyword("double strike"))).
change(("Thrumming Hivepool",1),1,add(keyword("haste"))).
printed("Thrumming Hivepool",ability(("Thrumming Hivepool",2))).
ability(("Thrumming Hivepool",2),triggered).

card("Thrumming Stone").
legal("Thrumming Stone").
mana_value("Thrumming Stone",5).
printed("Thrumming Stone",supertype(legendary)).
printed("Thrumming Stone",type(artifact)).
printed("Thrumming Stone",ability(("Thrumming Stone",1))).
ability(("Thrumming Stone",1),static).

card("Thrummingbird").
legal("Thrummingbird").
printed_size("Thrummingbird",1,1).
mana_value("Thrummingbird",2).
cost_symbol("Thrummingbird",1,u).
identity("Thrummingbird",u).
printed("Thrummingbird",type(creature)).
printed("Thrummingbird",subtype(creature,"Phyrexian")).
printed("Thrummingbird",subtype(creature,"Bird")).
printed("Thrummingbird",subtype(creature,"Horror")).
printed("Thrummingbird",color(u)).
printed("Thrummingbird",keyword("flying")).
printed("Thrummingbird",ability(("Thrummingbird",1))).
ability(("Thrummingbird",1),triggered).

card("Thrun, Breaker of Silence").
legal("Thrun, Breaker of Silence").
printed_size("Thrun, Breaker of Silence",5,5).
mana_value("Thrun, Breaker of Silence",5).
cost_symbol("Thrun, Breaker of Silence",1,g).
cost_symbol("Thrun, Breaker of Silence",2,g).
identity("Thrun, Breaker of Silence",g).
printed("Thrun, Breaker of Silence",supertype(legendary)).
printed("Thrun, Breaker of Silence",type(creature)).
printed("Thrun, Breaker of Silence",subtype(creature,"Troll")).
printed("Thrun, Breaker of Silence",subtype(creature,"Shaman")).
printed("Thrun, Breaker of Silence",color(g)).
printed("Thrun, Breaker of Silence",keyword("trample")).
printed("Thrun, Breaker of Silence",ability(("Thrun, Breaker of Silence",1))).
ability(("Thrun, Breaker of Silence",1),static).
printed("Thrun, Breaker of Silence",ability(("Thrun, Breaker of Silence",2))).
ability(("Thrun, Breaker of Silence",2),static).
printed("Thrun, Breaker of Silence",ability(("Thrun, Breaker of Silence",3))).
ability(("Thrun, Breaker of Silence",3),static).
continuous(("Thrun, Breaker of Silence",3),1,filter(self,anything),your_turn).
change(("Thrun, Breaker of Silence",3),1,add(keyword("indestructible"))).

card("Thrun, the Last Troll").
legal("Thrun, the Last Troll").
printed_size("Thrun, the Last Troll",4,4).
mana_value("Thrun, the Last Troll",4).
cost_symbol("Thrun, the Last Troll",1,g).
cost_symbol("Thrun, the Last Troll",2,g).
identity("Thrun, the Last Troll",g).
printed("Thrun, the Last Troll",supertype(legendary)).
printed("Thrun, the Last Troll",type(creature)).
printed("Thrun, the Last Troll",subtype(creature,"Troll")).
printed("Thrun, the Last Troll",subtype(creature,"Shaman")).
printed("Thrun, the Last Troll",color(g)).
printed("Thrun, the Last Troll",keyword("hexproof")).
printed("Thrun, the Last Troll",ability(("Thrun, the Last Troll",1))).
ability(("Thrun, the Last Troll",1),static).
printed("Thrun, the Last Troll",ability(("Thrun, the Last Troll",2))).
ability(("Thrun, the Last Troll",2),activated).

card("Thryx, the Sudden Storm").
legal("Thryx, the Sudden Storm").
printed_size("Thryx, the Sudden Storm",4,5).
mana_value("Thryx, the Sudden Storm",5).
cost_symbol("Thryx, the Sudden Storm",1,u).
cost_symbol("Thryx, the Sudden Storm",2,u).
identity("Thryx, the Sudden Storm",u).
printed("Thryx, the Sudden Storm",supertype(legendary)).
printed("Thryx, the Sudden Storm",type(creature)).
printed("Thryx, the Sudden Storm",subtype(creature,"Elemental")).
printed("Thryx, the Sudden Storm",subtype(creature,"Giant")).
printed("Thryx, the Sudden Storm",color(u)).
printed("Thryx, the Sudden Storm",keyword("flash")).
printed("Thryx, the Sudden Storm",keyword("flying")).
printed("Thryx, the Sudden Storm",ability(("Thryx, the Sudden Storm",1))).
ability(("Thryx, the Sudden Storm",1),static).

card("Thud").
legal("Thud").
mana_value("Thud",1).
cost_symbol("Thud",1,r).
identity("Thud",r).
printed("Thud",type(sorcery)).
printed("Thud",color(r)).
printed("Thud",ability(("Thud",1))).
ability(("Thud",1),spell).
targeted(("Thud",1)).

card("Thud-for-Duds").
printed("Thud-for-Duds",type(artifact)).
printed("Thud-for-Duds",subtype(artifact,"Contraption")).
printed("Thud-for-Duds",ability(("Thud-for-Duds",1))).
ability(("Thud-for-Duds",1),triggered).
targeted(("Thud-for-Duds",1)).

card("Thumbscrews").
legal("Thumbscrews").
mana_value("Thumbscrews",2).
printed("Thumbscrews",type(artifact)).
printed("Thumbscrews",ability(("Thumbscrews",1))).
ability(("Thumbscrews",1),triggered).
targeted(("Thumbscrews",1)).

card("Thunder Brute").
legal("Thunder Brute").
printed_size("Thunder Brute",5,5).
mana_value("Thunder Brute",6).
cost_symbol("Thunder Brute",1,r).
cost_symbol("Thunder Brute",2,r).
identity("Thunder Brute",r).
printed("Thunder Brute",type(creature)).
printed("Thunder Brute",subtype(creature,"Cyclops")).
printed("Thunder Brute",color(r)).
printed("Thunder Brute",keyword("trample")).
printed("Thunder Brute",keyword("tribute")).
printed("Thunder Brute",ability(("Thunder Brute",1))).
ability(("Thunder Brute",1),triggered).
lasting(("Thunder Brute",1)).
continuous(("Thunder Brute",1),1,filter(target,anything),always).
change(("Thunder Brute",1),1,add(keyword("haste"))).

card("Thunder Dragon").
legal("Thunder Dragon").
printed_size("Thunder Dragon",5,5).
mana_value("Thunder Dragon",7).
cost_symbol("Thunder Dragon",1,r).
cost_symbol("Thunder Dragon",2,r).
identity("Thunder Dragon",r).
printed("Thunder Dragon",type(creature)).
printed("Thunder Dragon",subtype(creature,"Dragon")).
printed("Thunder Dragon",color(r)).
printed("Thunder Dragon",keyword("flying")).
printed("Thunder Dragon",ability(("Thunder Dragon",1))).
ability(("Thunder Dragon",1),triggered).

card("Thunder Drake").
legal("Thunder Drake").
printed_size("Thunder Drake",2,3).
mana_value("Thunder Drake",4).
cost_symbol("Thunder Drake",1,u).
identity("Thunder Drake",u).
printed("Thunder Drake",type(creature)).
printed("Thunder Drake",subtype(creature,"Elemental")).
printed("Thunder Drake",subtype(creature,"Drake")).
printed("Thunder Drake",color(u)).
printed("Thunder Drake",keyword("flying")).
printed("Thunder Drake",ability(("Thunder Drake",1))).
ability(("Thunder Drake",1),triggered).

card("Thunder Lasso").
legal("Thunder Lasso").
mana_value("Thunder Lasso",3).
cost_symbol("Thunder Lasso",1,w).
identity("Thunder Lasso",w).
printed("Thunder Lasso",type(artifact)).
printed("Thunder Lasso",subtype(artifact,"Equipment")).
printed("Thunder Lasso",color(w)).
printed("Thunder Lasso",keyword("equip")).
printed("Thunder Lasso",ability(("Thunder Lasso",1))).
ability(("Thunder Lasso",1),triggered).
targeted(("Thunder Lasso",1)).
printed("Thunder Lasso",ability(("Thunder Lasso",2))).
ability(("Thunder Lasso",2),static).
continuous(("Thunder Lasso",2),1,filter(attached,anything),always).
change(("Thunder Lasso",2),1,boost(1,1)).
printed("Thunder Lasso",ability(("Thunder Lasso",3))).
ability(("Thunder Lasso",3),triggered).
targeted(("Thunder Lasso",3)).
printed("Thunder Lasso",ability(("Thunder Lasso",4))).
ability(("Thunder Lasso",4),activated).
targeted(("Thunder Lasso",4)).

card("Thunder Magic").
legal("Thunder Magic").
mana_value("Thunder Magic",1).
cost_symbol("Thunder Magic",1,r).
identity("Thunder Magic",r).
printed("Thunder Magic",type(instant)).
printed("Thunder Magic",color(r)).
printed("Thunder Magic",keyword("tiered")).
printed("Thunder Magic",ability(("Thunder Magic",1))).
ability(("Thunder Magic",1),spell).
targeted(("Thunder Magic",1)).

card("Thunder of Hooves").
legal("Thunder of Hooves").
mana_value("Thunder of Hooves",4).
cost_symbol("Thunder of Hooves",1,r).
identity("Thunder of Hooves",r).
printed("Thunder of Hooves",type(sorcery)).
printed("Thunder of Hooves",color(r)).
printed("Thunder of Hooves",ability(("Thunder of Hooves",1))).
ability(("Thunder of Hooves",1),spell).

card("Thunder of Unity").
legal("Thunder of Unity").
mana_value("Thunder of Unity",3).
cost_symbol("Thunder of Unity",1,r).
cost_symbol("Thunder of Unity",2,w).
cost_symbol("Thunder of Unity",3,b).
identity("Thunder of Unity",w).
identity("Thunder of Unity",b).
identity("Thunder of Unity",r).
printed("Thunder of Unity",type(enchantment)).
printed("Thunder of Unity",subtype(enchantment,"Saga")).
printed("Thunder of Unity",color(w)).
printed("Thunder of Unity",color(b)).
printed("Thunder of Unity",color(r)).
printed("Thunder of Unity",ability(("Thunder of Unity",1))).
ability(("Thunder of Unity",1),triggered).
printed("Thunder of Unity",ability(("Thunder of Unity",2))).
ability(("Thunder of Unity",2),triggered).

card("Thunder Salvo").
legal("Thunder Salvo").
mana_value("Thunder Salvo",2).
cost_symbol("Thunder Salvo",1,r).
identity("Thunder Salvo",r).
printed("Thunder Salvo",type(instant)).
printed("Thunder Salvo",color(r)).
printed("Thunder Salvo",ability(("Thunder Salvo",1))).
ability(("Thunder Salvo",1),spell).
targeted(("Thunder Salvo",1)).

card("Thunder Spirit").
legal("Thunder Spirit").
printed_size("Thunder Spirit",2,2).
mana_value("Thunder Spirit",3).
cost_symbol("Thunder Spirit",1,w).
cost_symbol("Thunder Spirit",2,w).
identity("Thunder Spirit",w).
printed("Thunder Spirit",type(creature)).
printed("Thunder Spirit",subtype(creature,"Elemental")).
printed("Thunder Spirit",subtype(creature,"Spirit")).
printed("Thunder Spirit",color(w)).
printed("Thunder Spirit",keyword("flying")).
printed("Thunder Spirit",keyword("first strike")).

card("Thunder Strike").
legal("Thunder Strike").
mana_value("Thunder Strike",2).
cost_symbol("Thunder Strike",1,r).
identity("Thunder Strike",r).
printed("Thunder Strike",type(instant)).
printed("Thunder Strike",color(r)).
printed("Thunder Strike",ability(("Thunder Strike",1))).
ability(("Thunder Strike",1),spell).
targeted(("Thunder Strike",1)).
lasting(("Thunder Strike",1)).
continuous(("Thunder Strike",1),1,filter(target,anything),always).
change(("Thunder Strike",1),1,boost(2,0)).
change(("Thunder Strike",1),1,add(keyword("first strike"))).

card("Thunder-Thrash Elder").
legal("Thunder-Thrash Elder").
printed_size("Thunder-Thrash Elder",1,1).
mana_value("Thunder-Thrash Elder",3).
cost_symbol("Thunder-Thrash Elder",1,r).
identity("Thunder-Thrash Elder",r).
printed("Thunder-Thrash Elder",type(creature)).
printed("Thunder-Thrash Elder",subtype(creature,"Lizard")).
printed("Thunder-Thrash Elder",subtype(creature,"Warrior")).
printed("Thunder-Thrash Elder",color(r)).
printed("Thunder-Thrash Elder",keyword("devour")).

card("Thunder Totem").
legal("Thunder Totem").
mana_value("Thunder Totem",3).
identity("Thunder Totem",w).
printed("Thunder Totem",type(artifact)).
printed("Thunder Totem",ability(("Thunder Totem",1))).
ability(("Thunder Totem",1),activated).
tap_cost(("Thunder Totem",1)).
adds(("Thunder Totem",1),mana(w,1)).
printed("Thunder Totem",ability(("Thunder Totem",2))).
ability(("Thunder Totem",2),activated).
lasting(("Thunder Totem",2)).
on_source(("Thunder Totem",2)).
continuous(("Thunder Totem",2),1,filter(target,anything),always).
change(("Thunder Totem",2),1,clear(colors)).
change(("Thunder Totem",2),1,clear(subtypes(creature))).
change(("Thunder Totem",2),1,add(color(w))).
change(("Thunder Totem",2),1,add(subtype(creature,"Spirit"))).
change(("Thunder Totem",2),1,add(type(artifact))).
change(("Thunder Totem",2),1,add(type(creature))).
change(("Thunder Totem",2),1,set_size(2,2)).
change(("Thunder Totem",2),1,add(keyword("flying"))).
change(("Thunder Totem",2),1,add(keyword("first strike"))).

card("Thunder Wall").
legal("Thunder Wall").
printed_size("Thunder Wall",0,2).
mana_value("Thunder Wall",3).
cost_symbol("Thunder Wall",1,u).
cost_symbol("Thunder Wall",2,u).
identity("Thunder Wall",u).
printed("Thunder Wall",type(creature)).
printed("Thunder Wall",subtype(creature,"Wall")).
printed("Thunder Wall",color(u)).
printed("Thunder Wall",keyword("defender")).
printed("Thunder Wall",keyword("flying")).
printed("Thunder Wall",ability(("Thunder Wall",1))).
ability(("Thunder Wall",1),activated).
lasting(("Thunder Wall",1)).
on_source(("Thunder Wall",1)).
continuous(("Thunder Wall",1),1,filter(target,anything),always).
change(("Thunder Wall",1),1,boost(1,1)).

card("Thunderblade Charge").
legal("Thunderblade Charge").
mana_value("Thunderblade Charge",3).
cost_symbol("Thunderblade Charge",1,r).
cost_symbol("Thunderblade Charge",2,r).
identity("Thunderblade Charge",r).
printed("Thunderblade Charge",type(sorcery)).
printed("Thunderblade Charge",color(r)).
printed("Thunderblade Charge",ability(("Thunderblade Charge",1))).
ability(("Thunderblade Charge",1),spell).
targeted(("Thunderblade Charge",1)).

card("Thunderblust").
legal("Thunderblust").
printed_size("Thunderblust",7,2).
mana_value("Thunderblust",5).
cost_symbol("Thunderblust",1,r).
cost_symbol("Thunderblust",2,r).
cost_symbol("Thunderblust",3,r).
identity("Thunderblust",r).
printed("Thunderblust",type(creature)).
printed("Thunderblust",subtype(creature,"Elemental")).
printed("Thunderblust",color(r)).
printed("Thunderblust",keyword("haste")).
printed("Thunderblust",keyword("persist")).
printed("Thunderblust",ability(("Thunderblust",1))).
ability(("Thunderblust",1),static).
continuous(("Thunderblust",1),1,filter(self,anything),at_least(total(counters("-1/-1"),filter(self,anything)),1)).
change(("Thunderblust",1),1,add(keyword("trample"))).

card("Thunderbolt").
legal("Thunderbolt").
mana_value("Thunderbolt",2).
cost_symbol("Thunderbolt",1,r).
identity("Thunderbolt",r).
printed("Thunderbolt",type(instant)).
printed("Thunderbolt",color(r)).
printed("Thunderbolt",ability(("Thunderbolt",1))).
ability(("Thunderbolt",1),spell).
targeted(("Thunderbolt",1)).

card("Thunderbolts Conspiracy").
mana_value("Thunderbolts Conspiracy",4).
cost_symbol("Thunderbolts Conspiracy",1,b).
identity("Thunderbolts Conspiracy",b).
printed("Thunderbolts Conspiracy",type(enchantment)).
printed("Thunderbolts Conspiracy",color(b)).
printed("Thunderbolts Conspiracy",keyword("flash")).
printed("Thunderbolts Conspiracy",ability(("Thunderbolts Conspiracy",1))).
ability(("Thunderbolts Conspiracy",1),triggered).
lasting(("Thunderbolts Conspiracy",1)).
continuous(("Thunderbolts Conspiracy",1),1,filter(target,anything),always).
change(("Thunderbolts Conspiracy",1),1,add(subtype(creature,"Hero"))).

card("Thunderbond Vanguard").
printed_size("Thunderbond Vanguard",0,0).
mana_value("Thunderbond Vanguard",3).
cost_symbol("Thunderbond Vanguard",1,w).
identity("Thunderbond Vanguard",w).
printed("Thunderbond Vanguard",type(creature)).
printed("Thunderbond Vanguard",subtype(creature,"Human")).
printed("Thunderbond Vanguard",subtype(creature,"Warrior")).
printed("Thunderbond Vanguard",color(w)).
printed("Thunderbond Vanguard",ability(("Thunderbond Vanguard",1))).
ability(("Thunderbond Vanguard",1),static).
continuous(("Thunderbond Vanguard",1),1,filter(self,anything),always).
change(("Thunderbond Vanguard",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Thunderbond Vanguard",ability(("Thunderbond Vanguard",2))).
ability(("Thunderbond Vanguard",2),static).

card("Thunderbreak Regent").
legal("Thunderbreak Regent").
printed_size("Thunderbreak Regent",4,4).
mana_value("Thunderbreak Regent",4).
cost_symbol("Thunderbreak Regent",1,r).
cost_symbol("Thunderbreak Regent",2,r).
identity("Thunderbreak Regent",r).
printed("Thunderbreak Regent",type(creature)).
printed("Thunderbreak Regent",subtype(creature,"Dragon")).
printed("Thunderbreak Regent",color(r)).
printed("Thunderbreak Regent",keyword("flying")).
printed("Thunderbreak Regent",ability(("Thunderbreak Regent",1))).
ability(("Thunderbreak Regent",1),triggered).

card("Thunderclap").
legal("Thunderclap").
mana_value("Thunderclap",3).
cost_symbol("Thunderclap",1,r).
identity("Thunderclap",r).
printed("Thunderclap",type(instant)).
printed("Thunderclap",color(r)).
printed("Thunderclap",ability(("Thunderclap",1))).
ability(("Thunderclap",1),spell).
targeted(("Thunderclap",1)).

card("Thunderclap Drake").
legal("Thunderclap Drake").
printed_size("Thunderclap Drake",2,1).
mana_value("Thunderclap Drake",2).
cost_symbol("Thunderclap Drake",1,u).
identity("Thunderclap Drake",u).
printed("Thunderclap Drake",type(creature)).
printed("Thunderclap Drake",subtype(creature,"Drake")).
printed("Thunderclap Drake",color(u)).
printed("Thunderclap Drake",keyword("flying")).
printed("Thunderclap Drake",ability(("Thunderclap Drake",1))).
ability(("Thunderclap Drake",1),static).
printed("Thunderclap Drake",ability(("Thunderclap Drake",2))).
ability(("Thunderclap Drake",2),activated).

card("Thunderclap Wyvern").
legal("Thunderclap Wyvern").
printed_size("Thunderclap Wyvern",2,3).
mana_value("Thunderclap Wyvern",4).
cost_symbol("Thunderclap Wyvern",1,w).
cost_symbol("Thunderclap Wyvern",2,u).
identity("Thunderclap Wyvern",w).
identity("Thunderclap Wyvern",u).
printed("Thunderclap Wyvern",type(creature)).
printed("Thunderclap Wyvern",subtype(creature,"Drake")).
printed("Thunderclap Wyvern",color(w)).
printed("Thunderclap Wyvern",color(u)).
printed("Thunderclap Wyvern",keyword("flash")).
printed("Thunderclap Wyvern",keyword("flying")).
printed("Thunderclap Wyvern",ability(("Thunderclap Wyvern",1))).
ability(("Thunderclap Wyvern",1),static).
continuous(("Thunderclap Wyvern",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Thunderclap Wyvern",1),1,boost(1,1)).

card("Thundercloud Elemental").
legal("Thundercloud Elemental").
printed_size("Thundercloud Elemental",3,4).
mana_value("Thundercloud Elemental",7).
cost_symbol("Thundercloud Elemental",1,u).
cost_symbol("Thundercloud Elemental",2,u).
identity("Thundercloud Elemental",u).
printed("Thundercloud Elemental",type(creature)).
printed("Thundercloud Elemental",subtype(creature,"Elemental")).
printed("Thundercloud Elemental",color(u)).
printed("Thundercloud Elemental",keyword("flying")).
printed("Thundercloud Elemental",ability(("Thundercloud Elemental",1))).
ability(("Thundercloud Elemental",1),activated).
printed("Thundercloud Elemental",ability(("Thundercloud Elemental",2))).
ability(("Thundercloud Elemental",2),activated).
lasting(("Thundercloud Elemental",2)).
continuous(("Thundercloud Elemental",2),1,filter(except(battlefield(everyone),self),type(creature)),always).
change(("Thundercloud Elemental",2),1,remove(keyword("flying"))).

card("Thundercloud Shaman").
legal("Thundercloud Shaman").
printed_size("Thundercloud Shaman",4,4).
mana_value("Thundercloud Shaman",5).
cost_symbol("Thundercloud Shaman",1,r).
cost_symbol("Thundercloud Shaman",2,r).
identity("Thundercloud Shaman",r).
printed("Thundercloud Shaman",type(creature)).
printed("Thundercloud Shaman",subtype(creature,"Giant")).
printed("Thundercloud Shaman",subtype(creature,"Shaman")).
printed("Thundercloud Shaman",color(r)).
printed("Thundercloud Shaman",ability(("Thundercloud Shaman",1))).
ability(("Thundercloud Shaman",1),triggered).

card("Thunderdrum Soloist").
printed_size("Thunderdrum Soloist",1,3).
mana_value("Thunderdrum Soloist",2).
cost_symbol("Thunderdrum Soloist",1,r).
identity("Thunderdrum Soloist",r).
printed("Thunderdrum Soloist",type(creature)).
printed("Thunderdrum Soloist",subtype(creature,"Dwarf")).
printed("Thunderdrum Soloist",subtype(creature,"Bard")).
printed("Thunderdrum Soloist",color(r)).
printed("Thunderdrum Soloist",keyword("reach")).
printed("Thunderdrum Soloist",ability(("Thunderdrum Soloist",1))).
ability(("Thunderdrum Soloist",1),triggered).

card("Thunderfoot Baloth").
legal("Thunderfoot Baloth").
printed_size("Thunderfoot Baloth",5,5).
mana_value("Thunderfoot Baloth",6).
cost_symbol("Thunderfoot Baloth",1,g).
cost_symbol("Thunderfoot Baloth",2,g).
identity("Thunderfoot Baloth",g).
printed("Thunderfoot Baloth",type(creature)).
printed("Thunderfoot Baloth",subtype(creature,"Beast")).
printed("Thunderfoot Baloth",color(g)).
printed("Thunderfoot Baloth",keyword("trample")).
printed("Thunderfoot Baloth",ability(("Thunderfoot Baloth",1))).
ability(("Thunderfoot Baloth",1),static).
continuous(("Thunderfoot Baloth",1),1,filter(self,anything),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Thunderfoot Baloth",1),1,boost(2,2)).
continuous(("Thunderfoot Baloth",1),2,filter(except(battlefield(you),self),type(creature)),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Thunderfoot Baloth",1),2,boost(2,2)).
change(("Thunderfoot Baloth",1),2,add(keyword("trample"))).

card("Thunderhawk Gunship").
legal("Thunderhawk Gunship").
printed_size("Thunderhawk Gunship",6,6).
mana_value("Thunderhawk Gunship",6).
printed("Thunderhawk Gunship",type(artifact)).
printed("Thunderhawk Gunship",subtype(artifact,"Vehicle")).
printed("Thunderhawk Gunship",keyword("flying")).
printed("Thunderhawk Gunship",keyword("crew")).
printed("Thunderhawk Gunship",ability(("Thunderhawk Gunship",1))).
ability(("Thunderhawk Gunship",1),triggered).
printed("Thunderhawk Gunship",ability(("Thunderhawk Gunship",2))).
ability(("Thunderhawk Gunship",2),triggered).
lasting(("Thunderhawk Gunship",2)).
continuous(("Thunderhawk Gunship",2),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Thunderhawk Gunship",2),1,add(keyword("flying"))).
printed("Thunderhawk Gunship",ability(("Thunderhawk Gunship",3))).
ability(("Thunderhawk Gunship",3),activated).
lasting(("Thunderhawk Gunship",3)).
on_source(("Thunderhawk Gunship",3)).
continuous(("Thunderhawk Gunship",3),1,filter(target,anything),always).
change(("Thunderhawk Gunship",3),1,add(type(artifact))).
change(("Thunderhawk Gunship",3),1,add(type(creature))).

card("Thunderhead Gunner").
legal("Thunderhead Gunner").
printed_size("Thunderhead Gunner",4,5).
mana_value("Thunderhead Gunner",5).
cost_symbol("Thunderhead Gunner",1,r).
identity("Thunderhead Gunner",r).
printed("Thunderhead Gunner",type(creature)).
printed("Thunderhead Gunner",subtype(creature,"Shark")).
printed("Thunderhead Gunner",subtype(creature,"Pirate")).
printed("Thunderhead Gunner",color(r)).
printed("Thunderhead Gunner",keyword("reach")).
printed("Thunderhead Gunner",ability(("Thunderhead Gunner",1))).
ability(("Thunderhead Gunner",1),activated).

card("Thunderhead Squadron").
legal("Thunderhead Squadron").
printed_size("Thunderhead Squadron",3,4).
mana_value("Thunderhead Squadron",6).
cost_symbol("Thunderhead Squadron",1,u).
identity("Thunderhead Squadron",u).
printed("Thunderhead Squadron",type(creature)).
printed("Thunderhead Squadron",subtype(creature,"Human")).
printed("Thunderhead Squadron",subtype(creature,"Knight")).
printed("Thunderhead Squadron",color(u)).
printed("Thunderhead Squadron",keyword("convoke")).
printed("Thunderhead Squadron",keyword("flying")).

card("Thunderheads").
legal("Thunderheads").
mana_value("Thunderheads",3).
cost_symbol("Thunderheads",1,u).
identity("Thunderheads",u).
printed("Thunderheads",type(instant)).
printed("Thunderheads",color(u)).
printed("Thunderheads",keyword("replicate")).
printed("Thunderheads",ability(("Thunderheads",1))).
ability(("Thunderheads",1),spell).

card("Thunderherd Migration").
legal("Thunderherd Migration").
mana_value("Thunderherd Migration",2).
cost_symbol("Thunderherd Migration",1,g).
identity("Thunderherd Migration",g).
printed("Thunderherd Migration",type(sorcery)).
printed("Thunderherd Migration",color(g)).
printed("Thunderherd Migration",ability(("Thunderherd Migration",1))).
ability(("Thunderherd Migration",1),spell).

card("Thundering Broodwagon").
legal("Thundering Broodwagon").
printed_size("Thundering Broodwagon",6,5).
mana_value("Thundering Broodwagon",6).
cost_symbol("Thundering Broodwagon",1,b).
cost_symbol("Thundering Broodwagon",2,b).
cost_symbol("Thundering Broodwagon",3,g).
cost_symbol("Thundering Broodwagon",4,g).
identity("Thundering Broodwagon",b).
identity("Thundering Broodwagon",g).
printed("Thundering Broodwagon",type(artifact)).
printed("Thundering Broodwagon",subtype(artifact,"Vehicle")).
printed("Thundering Broodwagon",color(b)).
printed("Thundering Broodwagon",color(g)).
printed("Thundering Broodwagon",keyword("menace")).
printed("Thundering Broodwagon",keyword("reach")).
printed("Thundering Broodwagon",keyword("crew")).
printed("Thundering Broodwagon",keyword("cycling")).
printed("Thundering Broodwagon",ability(("Thundering Broodwagon",1))).
ability(("Thundering Broodwagon",1),triggered).
targeted(("Thundering Broodwagon",1)).
printed("Thundering Broodwagon",ability(("Thundering Broodwagon",2))).
ability(("Thundering Broodwagon",2),activated).
lasting(("Thundering Broodwagon",2)).
on_source(("Thundering Broodwagon",2)).
continuous(("Thundering Broodwagon",2),1,filter(target,anything),always).
change(("Thundering Broodwagon",2),1,add(type(artifact))).
change(("Thundering Broodwagon",2),1,add(type(creature))).
printed("Thundering Broodwagon",ability(("Thundering Broodwagon",3))).
ability(("Thundering Broodwagon",3),activated).

card("Thundering Ceratok").
legal("Thundering Ceratok").
printed_size("Thundering Ceratok",4,5).
mana_value("Thundering Ceratok",5).
cost_symbol("Thundering Ceratok",1,g).
identity("Thundering Ceratok",g).
printed("Thundering Ceratok",type(creature)).
printed("Thundering Ceratok",subtype(creature,"Rhino")).
printed("Thundering Ceratok",color(g)).
printed("Thundering Ceratok",keyword("trample")).
printed("Thundering Ceratok",ability(("Thundering Ceratok",1))).
ability(("Thundering Ceratok",1),triggered).
lasting(("Thundering Ceratok",1)).
continuous(("Thundering Ceratok",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Thundering Ceratok",1),1,add(keyword("trample"))).

card("Thundering Chariot").
legal("Thundering Chariot").
printed_size("Thundering Chariot",3,3).
mana_value("Thundering Chariot",4).
printed("Thundering Chariot",type(artifact)).
printed("Thundering Chariot",subtype(artifact,"Vehicle")).
printed("Thundering Chariot",keyword("first strike")).
printed("Thundering Chariot",keyword("trample")).
printed("Thundering Chariot",keyword("haste")).
printed("Thundering Chariot",keyword("crew")).
printed("Thundering Chariot",ability(("Thundering Chariot",1))).
ability(("Thundering Chariot",1),activated).
lasting(("Thundering Chariot",1)).
on_source(("Thundering Chariot",1)).
continuous(("Thundering Chariot",1),1,filter(target,anything),always).
change(("Thundering Chariot",1),1,add(type(artifact))).
change(("Thundering Chariot",1),1,add(type(creature))).

card("Thundering Djinn").
legal("Thundering Djinn").
printed_size("Thundering Djinn",3,4).
mana_value("Thundering Djinn",5).
cost_symbol("Thundering Djinn",1,u).
cost_symbol("Thundering Djinn",2,r).
identity("Thundering Djinn",u).
identity("Thundering Djinn",r).
printed("Thundering Djinn",type(creature)).
printed("Thundering Djinn",subtype(creature,"Djinn")).
printed("Thundering Djinn",color(u)).
printed("Thundering Djinn",color(r)).
printed("Thundering Djinn",keyword("flying")).
printed("Thundering Djinn",ability(("Thundering Djinn",1))).
ability(("Thundering Djinn",1),triggered).
targeted(("Thundering Djinn",1)).

card("Thundering Falls").
legal("Thundering Falls").
identity("Thundering Falls",u).
identity("Thundering Falls",r).
printed("Thundering Falls",type(land)).
printed("Thundering Falls",subtype(land,"Island")).
printed("Thundering Falls",subtype(land,"Mountain")).
printed("Thundering Falls",ability(("Thundering Falls",1))).
ability(("Thundering Falls",1),static).
printed("Thundering Falls",ability(("Thundering Falls",2))).
ability(("Thundering Falls",2),triggered).

card("Thundering Giant").
legal("Thundering Giant").
printed_size("Thundering Giant",4,3).
mana_value("Thundering Giant",5).
cost_symbol("Thundering Giant",1,r).
cost_symbol("Thundering Giant",2,r).
identity("Thundering Giant",r).
printed("Thundering Giant",type(creature)).
printed("Thundering Giant",subtype(creature,"Giant")).
printed("Thundering Giant",color(r)).
printed("Thundering Giant",keyword("haste")).

card("Thundering Mightmare").
legal("Thundering Mightmare").
printed_size("Thundering Mightmare",3,3).
mana_value("Thundering Mightmare",5).
cost_symbol("Thundering Mightmare",1,g).
identity("Thundering Mightmare",g).
printed("Thundering Mightmare",type(creature)).
printed("Thundering Mightmare",subtype(creature,"Horse")).
printed("Thundering Mightmare",subtype(creature,"Spirit")).
printed("Thundering Mightmare",color(g)).
printed("Thundering Mightmare",keyword("soulbond")).
printed("Thundering Mightmare",ability(("Thundering Mightmare",1))).
ability(("Thundering Mightmare",1),static).
unmodelled(("Thundering Mightmare",1),nonmana_abilities,filter(battlefield(everyone),anything)).

card("Thundering Raiju").
legal("Thundering Raiju").
printed_size("Thundering Raiju",3,3).
mana_value("Thundering Raiju",4).
cost_symbol("Thundering Raiju",1,r).
cost_symbol("Thundering Raiju",2,r).
identity("Thundering Raiju",r).
printed("Thundering Raiju",type(creature)).
printed("Thundering Raiju",subtype(creature,"Spirit")).
printed("Thundering Raiju",color(r)).
printed("Thundering Raiju",keyword("haste")).
printed("Thundering Raiju",ability(("Thundering Raiju",1))).
ability(("Thundering Raiju",1),triggered).
targeted(("Thundering Raiju",1)).

card("Thundering Rebuke").
legal("Thundering Rebuke").
mana_value("Thundering Rebuke",2).
cost_symbol("Thundering Rebuke",1,r).
identity("Thundering Rebuke",r).
printed("Thundering Rebuke",type(sorcery)).
printed("Thundering Rebuke",color(r)).
printed("Thundering Rebuke",ability(("Thundering Rebuke",1))).
ability(("Thundering Rebuke",1),spell).
targeted(("Thundering Rebuke",1)).

card("Thundering Sparkmage").
legal("Thundering Sparkmage").
printed_size("Thundering Sparkmage",2,2).
mana_value("Thundering Sparkmage",4).
cost_symbol("Thundering Sparkmage",1,r).
identity("Thundering Sparkmage",r).
printed("Thundering Sparkmage",type(creature)).
printed("Thundering Sparkmage",subtype(creature,"Human")).
printed("Thundering Sparkmage",subtype(creature,"Wizard")).
printed("Thundering Sparkmage",color(r)).
printed("Thundering Sparkmage",ability(("Thundering Sparkmage",1))).
ability(("Thundering Sparkmage",1),triggered).
targeted(("Thundering Sparkmage",1)).

card("Thundering Spineback").
legal("Thundering Spineback").
printed_size("Thundering Spineback",5,5).
mana_value("Thundering Spineback",7).
cost_symbol("Thundering Spineback",1,g).
cost_symbol("Thundering Spineback",2,g).
identity("Thundering Spineback",g).
printed("Thundering Spineback",type(creature)).
printed("Thundering Spineback",subtype(creature,"Dinosaur")).
printed("Thundering Spineback",color(g)).
printed("Thundering Spineback",ability(("Thundering Spineback",1))).
ability(("Thundering Spineback",1),static).
continuous(("Thundering Spineback",1),1,filter(except(battlefield(you),self),subtype(creature,"Dinosaur")),always).
change(("Thundering Spineback",1),1,boost(1,1)).
printed("Thundering Spineback",ability(("Thundering Spineback",2))).
ability(("Thundering Spineback",2),activated).

card("Thundering Tanadon").
legal("Thundering Tanadon").
printed_size("Thundering Tanadon",5,4).
mana_value("Thundering Tanadon",6).
cost_symbol("Thundering Tanadon",1,g).
cost_symbol("Thundering Tanadon",2,g).
identity("Thundering Tanadon",g).
printed("Thundering Tanadon",type(artifact)).
printed("Thundering Tanadon",type(creature)).
printed("Thundering Tanadon",subtype(creature,"Phyrexian")).
printed("Thundering Tanadon",subtype(creature,"Beast")).
printed("Thundering Tanadon",color(g)).
printed("Thundering Tanadon",keyword("trample")).

card("Thundering Wurm").
legal("Thundering Wurm").
printed_size("Thundering Wurm",4,4).
mana_value("Thundering Wurm",3).
cost_symbol("Thundering Wurm",1,g).
identity("Thundering Wurm",g).
printed("Thundering Wurm",type(creature)).
printed("Thundering Wurm",subtype(creature,"Wurm")).
printed("Thundering Wurm",color(g)).
printed("Thundering Wurm",ability(("Thundering Wurm",1))).
ability(("Thundering Wurm",1),triggered).

card("Thunderkin Awakener").
legal("Thunderkin Awakener").
printed_size("Thunderkin Awakener",1,2).
mana_value("Thunderkin Awakener",2).
cost_symbol("Thunderkin Awakener",1,r).
identity("Thunderkin Awakener",r).
printed("Thunderkin Awakener",type(creature)).
printed("Thunderkin Awakener",subtype(creature,"Elemental")).
printed("Thunderkin Awakener",subtype(creature,"Shaman")).
printed("Thunderkin Awakener",color(r)).
printed("Thunderkin Awakener",keyword("haste")).
printed("Thunderkin Awakener",ability(("Thunderkin Awakener",1))).
ability(("Thunderkin Awakener",1),triggered).
targeted(("Thunderkin Awakener",1)).

card("Thundermane Dragon").
legal("Thundermane Dragon").
printed_size("Thundermane Dragon",4,4).
mana_value("Thundermane Dragon",4).
cost_symbol("Thundermane Dragon",1,r).
identity("Thundermane Dragon",r).
printed("Thundermane Dragon",type(creature)).
printed("Thundermane Dragon",subtype(creature,"Dragon")).
printed("Thundermane Dragon",color(r)).
printed("Thundermane Dragon",keyword("flying")).
printed("Thundermane Dragon",ability(("Thundermane Dragon",1))).
ability(("Thundermane Dragon",1),static).
printed("Thundermane Dragon",ability(("Thundermane Dragon",2))).
ability(("Thundermane Dragon",2),static).
ability(("Thundermane Dragon",3),static).
lasting(("Thundermane Dragon",3)).
continuous(("Thundermane Dragon",3),1,filter(target,anything),always).
change(("Thundermane Dragon",3),1,add(keyword("haste"))).

card("Thundermare").
legal("Thundermare").
printed_size("Thundermare",5,5).
mana_value("Thundermare",6).
cost_symbol("Thundermare",1,r).
identity("Thundermare",r).
printed("Thundermare",type(creature)).
printed("Thundermare",subtype(creature,"Elemental")).
printed("Thundermare",subtype(creature,"Horse")).
printed("Thundermare",color(r)).
printed("Thundermare",keyword("haste")).
printed("Thundermare",ability(("Thundermare",1))).
ability(("Thundermare",1),triggered).

card("Thundermaw Hellkite").
legal("Thundermaw Hellkite").
printed_size("Thundermaw Hellkite",5,5).
mana_value("Thundermaw Hellkite",5).
cost_symbol("Thundermaw Hellkite",1,r).
cost_symbol("Thundermaw Hellkite",2,r).
identity("Thundermaw Hellkite",r).
printed("Thundermaw Hellkite",type(creature)).
printed("Thundermaw Hellkite",subtype(creature,"Dragon")).
printed("Thundermaw Hellkite",color(r)).
printed("Thundermaw Hellkite",keyword("flying")).
printed("Thundermaw Hellkite",keyword("haste")).
printed("Thundermaw Hellkite",ability(("Thundermaw Hellkite",1))).
ability(("Thundermaw Hellkite",1),triggered).

card("Thunderous Debut").
legal("Thunderous Debut").
mana_value("Thunderous Debut",8).
cost_symbol("Thunderous Debut",1,g).
cost_symbol("Thunderous Debut",2,g).
identity("Thunderous Debut",g).
printed("Thunderous Debut",type(sorcery)).
printed("Thunderous Debut",color(g)).
printed("Thunderous Debut",keyword("bargain")).
printed("Thunderous Debut",ability(("Thunderous Debut",1))).
ability(("Thunderous Debut",1),spell).

card("Thunderous Might").
legal("Thunderous Might").
mana_value("Thunderous Might",2).
cost_symbol("Thunderous Might",1,r).
identity("Thunderous Might",r).
printed("Thunderous Might",type(enchantment)).
printed("Thunderous Might",subtype(enchantment,"Aura")).
printed("Thunderous Might",color(r)).
printed("Thunderous Might",keyword("enchant")).
printed("Thunderous Might",ability(("Thunderous Might",1))).
ability(("Thunderous Might",1),static).
printed("Thunderous Might",ability(("Thunderous Might",2))).
ability(("Thunderous Might",2),triggered).
lasting(("Thunderous Might",2)).
unmodelled(("Thunderous Might",2),size,filter(target,anything)).

card("Thunderous Orator").
legal("Thunderous Orator").
printed_size("Thunderous Orator",2,2).
mana_value("Thunderous Orator",2).
cost_symbol("Thunderous Orator",1,w).
identity("Thunderous Orator",w).
printed("Thunderous Orator",type(creature)).
printed("Thunderous Orator",subtype(creature,"Kor")).
printed("Thunderous Orator",subtype(creature,"Wizard")).
printed("Thunderous Orator",color(w)).
printed("Thunderous Orator",keyword("vigilance")).
printed("Thunderous Orator",ability(("Thunderous Orator",1))).
ability(("Thunderous Orator",1),triggered).
lasting(("Thunderous Orator",1)).
continuous(("Thunderous Orator",1),1,filter(target,anything),always).
change(("Thunderous Orator",1),1,add(keyword("flying"))).
unmodelled(("Thunderous Orator",1),keywords,filter(target,anything)).

card("Thunderous Snapper").
legal("Thunderous Snapper").
printed_size("Thunderous Snapper",4,4).
mana_value("Thunderous Snapper",4).
cost_symbol("Thunderous Snapper",1,g).
cost_symbol("Thunderous Snapper",1,u).
cost_symbol("Thunderous Snapper",2,g).
cost_symbol("Thunderous Snapper",2,u).
cost_symbol("Thunderous Snapper",3,g).
cost_symbol("Thunderous Snapper",3,u).
cost_symbol("Thunderous Snapper",4,g).
cost_symbol("Thunderous Snapper",4,u).
identity("Thunderous Snapper",u).
identity("Thunderous Snapper",g).
printed("Thunderous Snapper",type(creature)).
printed("Thunderous Snapper",subtype(creature,"Turtle")).
printed("Thunderous Snapper",subtype(creature,"Hydra")).
printed("Thunderous Snapper",color(u)).
printed("Thunderous Snapper",color(g)).
printed("Thunderous Snapper",ability(("Thunderous Snapper",1))).
ability(("Thunderous Snapper",1),triggered).

card("Thunderous Velocipede").
legal("Thunderous Velocipede").
printed_size("Thunderous Velocipede",5,5).
mana_value("Thunderous Velocipede",3).
cost_symbol("Thunderous Velocipede",1,g).
cost_symbol("Thunderous Velocipede",2,g).
identity("Thunderous Velocipede",g).
printed("Thunderous Velocipede",type(artifact)).
printed("Thunderous Velocipede",subtype(artifact,"Vehicle")).
printed("Thunderous Velocipede",color(g)).
printed("Thunderous Velocipede",keyword("trample")).
printed("Thunderous Velocipede",keyword("crew")).
printed("Thunderous Velocipede",ability(("Thunderous Velocipede",1))).
ability(("Thunderous Velocipede",1),static).
printed("Thunderous Velocipede",ability(("Thunderous Velocipede",2))).
ability(("Thunderous Velocipede",2),activated).
lasting(("Thunderous Velocipede",2)).
on_source(("Thunderous Velocipede",2)).
continuous(("Thunderous Velocipede",2),1,filter(target,anything),always).
change(("Thunderous Velocipede",2),1,add(type(artifact))).
change(("Thunderous Velocipede",2),1,add(type(creature))).

card("Thunderous Wrath").
legal("Thunderous Wrath").
mana_value("Thunderous Wrath",6).
cost_symbol("Thunderous Wrath",1,r).
cost_symbol("Thunderous Wrath",2,r).
identity("Thunderous Wrath",r).
printed("Thunderous Wrath",type(instant)).
printed("Thunderous Wrath",color(r)).
printed("Thunderous Wrath",keyword("miracle")).
printed("Thunderous Wrath",ability(("Thunderous Wrath",1))).
ability(("Thunderous Wrath",1),spell).
targeted(("Thunderous Wrath",1)).

card("Thunderscape Apprentice").
legal("Thunderscape Apprentice").
printed_size("Thunderscape Apprentice",1,1).
mana_value("Thunderscape Apprentice",1).
cost_symbol("Thunderscape Apprentice",1,r).
identity("Thunderscape Apprentice",b).
identity("Thunderscape Apprentice",r).
identity("Thunderscape Apprentice",g).
printed("Thunderscape Apprentice",type(creature)).
printed("Thunderscape Apprentice",subtype(creature,"Human")).
printed("Thunderscape Apprentice",subtype(creature,"Wizard")).
printed("Thunderscape Apprentice",color(r)).
printed("Thunderscape Apprentice",ability(("Thunderscape Apprentice",1))).
ability(("Thunderscape Apprentice",1),activated).
tap_cost(("Thunderscape Apprentice",1)).
targeted(("Thunderscape Apprentice",1)).
printed("Thunderscape Apprentice",ability(("Thunderscape Apprentice",2))).
ability(("Thunderscape Apprentice",2),activated).
tap_cost(("Thunderscape Apprentice",2)).
targeted(("Thunderscape Apprentice",2)).
lasting(("Thunderscape Apprentice",2)).
continuous(("Thunderscape Apprentice",2),1,filter(target,anything),always).
change(("Thunderscape Apprentice",2),1,boost(1,1)).

card("Thunderscape Battlemage").
legal("Thunderscape Battlemage").
printed_size("Thunderscape Battlemage",2,2).
mana_value("Thunderscape Battlemage",3).
cost_symbol("Thunderscape Battlemage",1,r).
identity("Thunderscape Battlemage",b).
identity("Thunderscape Battlemage",r).
identity("Thunderscape Battlemage",g).
printed("Thunderscape Battlemage",type(creature)).
printed("Thunderscape Battlemage",subtype(creature,"Human")).
printed("Thunderscape Battlemage",subtype(creature,"Wizard")).
printed("Thunderscape Battlemage",color(r)).
printed("Thunderscape Battlemage",keyword("kicker")).
printed("Thunderscape Battlemage",ability(("Thunderscape Battlemage",1))).
ability(("Thunderscape Battlemage",1),triggered).
targeted(("Thunderscape Battlemage",1)).
printed("Thunderscape Battlemage",ability(("Thunderscape Battlemage",2))).
ability(("Thunderscape Battlemage",2),triggered).
targeted(("Thunderscape Battlemage",2)).

card("Thunderscape Familiar").
legal("Thunderscape Familiar").
printed_size("Thunderscape Familiar",1,1).
mana_value("Thunderscape Familiar",2).
cost_symbol("Thunderscape Familiar",1,r).
identity("Thunderscape Familiar",r).
printed("Thunderscape Familiar",type(creature)).
printed("Thunderscape Familiar",subtype(creature,"Kavu")).
printed("Thunderscape Familiar",color(r)).
printed("Thunderscape Familiar",keyword("first strike")).
printed("Thunderscape Familiar",ability(("Thunderscape Familiar",1))).
ability(("Thunderscape Familiar",1),static).

card("Thunderscape Master").
legal("Thunderscape Master").
printed_size("Thunderscape Master",2,2).
mana_value("Thunderscape Master",4).
cost_symbol("Thunderscape Master",1,r).
cost_symbol("Thunderscape Master",2,r).
identity("Thunderscape Master",b).
identity("Thunderscape Master",r).
identity("Thunderscape Master",g).
printed("Thunderscape Master",type(creature)).
printed("Thunderscape Master",subtype(creature,"Human")).
printed("Thunderscape Master",subtype(creature,"Wizard")).
printed("Thunderscape Master",color(r)).
printed("Thunderscape Master",ability(("Thunderscape Master",1))).
ability(("Thunderscape Master",1),activated).
tap_cost(("Thunderscape Master",1)).
targeted(("Thunderscape Master",1)).
printed("Thunderscape Master",ability(("Thunderscape Master",2))).
ability(("Thunderscape Master",2),activated).
tap_cost(("Thunderscape Master",2)).
lasting(("Thunderscape Master",2)).
continuous(("Thunderscape Master",2),1,filter(battlefield(you),type(creature)),always).
change(("Thunderscape Master",2),1,boost(2,2)).

card("Thundersong Trumpeter").
legal("Thundersong Trumpeter").
printed_size("Thundersong Trumpeter",2,1).
mana_value("Thundersong Trumpeter",2).
cost_symbol("Thundersong Trumpeter",1,r).
cost_symbol("Thundersong Trumpeter",2,w).
identity("Thundersong Trumpeter",w).
identity("Thundersong Trumpeter",r).
printed("Thundersong Trumpeter",type(creature)).
printed("Thundersong Trumpeter",subtype(creature,"Human")).
printed("Thundersong Trumpeter",subtype(creature,"Soldier")).
printed("Thundersong Trumpeter",color(w)).
printed("Thundersong Trumpeter",color(r)).
printed("Thundersong Trumpeter",ability(("Thundersong Trumpeter",1))).
ability(("Thundersong Trumpeter",1),activated).
tap_cost(("Thundersong Trumpeter",1)).
targeted(("Thundersong Trumpeter",1)).

card("Thunderstaff").
legal("Thunderstaff").
mana_value("Thunderstaff",3).
printed("Thunderstaff",type(artifact)).
printed("Thunderstaff",ability(("Thunderstaff",1))).
ability(("Thunderstaff",1),static).
printed("Thunderstaff",ability(("Thunderstaff",2))).
ability(("Thunderstaff",2),activated).
tap_cost(("Thunderstaff",2)).
lasting(("Thunderstaff",2)).
continuous(("Thunderstaff",2),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Thunderstaff",2),1,boost(1,0)).

card("Thundersteel Colossus").
legal("Thundersteel Colossus").
printed_size("Thundersteel Colossus",7,7).
mana_value("Thundersteel Colossus",7).
printed("Thundersteel Colossus",type(artifact)).
printed("Thundersteel Colossus",subtype(artifact,"Vehicle")).
printed("Thundersteel Colossus",keyword("trample")).
printed("Thundersteel Colossus",keyword("haste")).
printed("Thundersteel Colossus",keyword("crew")).
printed("Thundersteel Colossus",ability(("Thundersteel Colossus",1))).
ability(("Thundersteel Colossus",1),activated).
lasting(("Thundersteel Colossus",1)).
on_source(("Thundersteel Colossus",1)).
continuous(("Thundersteel Colossus",1),1,filter(target,anything),always).
change(("Thundersteel Colossus",1),1,add(type(artifact))).
change(("Thundersteel Colossus",1),1,add(type(creature))).

card("Thundertrap Trainer").
legal("Thundertrap Trainer").
printed_size("Thundertrap Trainer",1,2).
mana_value("Thundertrap Trainer",2).
cost_symbol("Thundertrap Trainer",1,u).
identity("Thundertrap Trainer",u).
printed("Thundertrap Trainer",type(creature)).
printed("Thundertrap Trainer",subtype(creature,"Otter")).
printed("Thundertrap Trainer",subtype(creature,"Wizard")).
printed("Thundertrap Trainer",color(u)).
printed("Thundertrap Trainer",keyword("offspring")).
printed("Thundertrap Trainer",ability(("Thundertrap Trainer",1))).
ability(("Thundertrap Trainer",1),triggered).

card("Thundertrap Trainer Token").
true_name("Thundertrap Trainer Token","Thundertrap Trainer").
token_card("Thundertrap Trainer Token").
printed_size("Thundertrap Trainer Token",1,1).
mana_value("Thundertrap Trainer Token",2).
cost_symbol("Thundertrap Trainer Token",1,u).
identity("Thundertrap Trainer Token",u).
printed("Thundertrap Trainer Token",type(creature)).
printed("Thundertrap Trainer Token",subtype(creature,"Otter")).
printed("Thundertrap Trainer Token",subtype(creature,"Wizard")).
printed("Thundertrap Trainer Token",color(u)).
printed("Thundertrap Trainer Token",ability(("Thundertrap Trainer Token",1))).
ability(("Thundertrap Trainer Token",1),triggered).

card("Thunderwave").
legal("Thunderwave").
mana_value("Thunderwave",4).
cost_symbol("Thunderwave",1,r).
cost_symbol("Thunderwave",2,r).
identity("Thunderwave",r).
printed("Thunderwave",type(sorcery)).
printed("Thunderwave",color(r)).
printed("Thunderwave",ability(("Thunderwave",1))).
ability(("Thunderwave",1),spell).

card("Thunderwolf Cavalry").
legal("Thunderwolf Cavalry").
printed_size("Thunderwolf Cavalry",4,4).
mana_value("Thunderwolf Cavalry",5).
cost_symbol("Thunderwolf Cavalry",1,w).
identity("Thunderwolf Cavalry",w).
printed("Thunderwolf Cavalry",type(creature)).
printed("Thunderwolf Cavalry",subtype(creature,"Astartes")).
printed("Thunderwolf Cavalry",subtype(creature,"Warrior")).
printed("Thunderwolf Cavalry",color(w)).
printed("Thunderwolf Cavalry",keyword("first strike")).
printed("Thunderwolf Cavalry",ability(("Thunderwolf Cavalry",1))).
ability(("Thunderwolf Cavalry",1),triggered).

card("Thurid, Mare of Destiny").
legal("Thurid, Mare of Destiny").
printed_size("Thurid, Mare of Destiny",2,4).
mana_value("Thurid, Mare of Destiny",4).
cost_symbol("Thurid, Mare of Destiny",1,w).
cost_symbol("Thurid, Mare of Destiny",2,w).
identity("Thurid, Mare of Destiny",w).
printed("Thurid, Mare of Destiny",supertype(legendary)).
printed("Thurid, Mare of Destiny",type(creature)).
printed("Thurid, Mare of Destiny",subtype(creature,"Pegasus")).
printed("Thurid, Mare of Destiny",color(w)).
printed("Thurid, Mare of Destiny",keyword("flying")).
printed("Thurid, Mare of Destiny",keyword("lifelink")).
printed("Thurid, Mare of Destiny",ability(("Thurid, Mare of Destiny",1))).
ability(("Thurid, Mare of Destiny",1),triggered).
printed("Thurid, Mare of Destiny",ability(("Thurid, Mare of Destiny",2))).
ability(("Thurid, Mare of Destiny",2),static).
continuous(("Thurid, Mare of Destiny",2),1,filter(except(battlefield(you),self),either(either(subtype(creature,"Pegasus"),subtype(creature,"Unicorn")),subtype(creature,"Horse"))),always).
change(("Thurid, Mare of Destiny",2),1,boost(1,1)).

card("Thwart").
legal("Thwart").
mana_value("Thwart",4).
cost_symbol("Thwart",1,u).
cost_symbol("Thwart",2,u).
identity("Thwart",u).
printed("Thwart",type(instant)).
printed("Thwart",color(u)).
printed("Thwart",ability(("Thwart",1))).
ability(("Thwart",1),spell).
targeted(("Thwart",1)).

card("Thwart the Enemy").
legal("Thwart the Enemy").
mana_value("Thwart the Enemy",3).
cost_symbol("Thwart the Enemy",1,g).
identity("Thwart the Enemy",g).
printed("Thwart the Enemy",type(instant)).
printed("Thwart the Enemy",color(g)).
printed("Thwart the Enemy",ability(("Thwart the Enemy",1))).
ability(("Thwart the Enemy",1),spell).

card("Thwart the Grave").
legal("Thwart the Grave").
mana_value("Thwart the Grave",6).
cost_symbol("Thwart the Grave",1,b).
cost_symbol("Thwart the Grave",2,b).
identity("Thwart the Grave",b).
printed("Thwart the Grave",type(sorcery)).
printed("Thwart the Grave",color(b)).
printed("Thwart the Grave",ability(("Thwart the Grave",1))).
ability(("Thwart the Grave",1),spell).
targeted(("Thwart the Grave",1)).

card("Thwip!").
legal("Thwip!").
mana_value("Thwip!",1).
cost_symbol("Thwip!",1,w).
identity("Thwip!",w).
printed("Thwip!",type(instant)).
printed("Thwip!",color(w)).
printed("Thwip!",ability(("Thwip!",1))).
ability(("Thwip!",1),spell).
targeted(("Thwip!",1)).
lasting(("Thwip!",1)).
continuous(("Thwip!",1),1,filter(target,anything),always).
change(("Thwip!",1),1,boost(2,2)).
change(("Thwip!",1),1,add(keyword("flying"))).

