% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Poetic Ingenuity").
legal("Poetic Ingenuity").
mana_value("Poetic Ingenuity",3).
cost_symbol("Poetic Ingenuity",1,r).
identity("Poetic Ingenuity",r).
printed("Poetic Ingenuity",type(enchantment)).
printed("Poetic Ingenuity",color(r)).
printed("Poetic Ingenuity",ability(("Poetic Ingenuity",1))).
ability(("Poetic Ingenuity",1),triggered).
printed("Poetic Ingenuity",ability(("Poetic Ingenuity",2))).
ability(("Poetic Ingenuity",2),triggered).
may_trigger(("Poetic Ingenuity",2),cast(you,filter(self,type(artifact)))).
instruction(("Poetic Ingenuity",2),1,game,might(newcomers)).

card("Poet's Quill").
legal("Poet's Quill").
mana_value("Poet's Quill",2).
cost_symbol("Poet's Quill",1,b).
identity("Poet's Quill",b).
printed("Poet's Quill",type(artifact)).
printed("Poet's Quill",subtype(artifact,"Equipment")).
printed("Poet's Quill",color(b)).
printed("Poet's Quill",keyword("equip")).
printed("Poet's Quill",ability(("Poet's Quill",1))).
ability(("Poet's Quill",1),triggered).
triggers(("Poet's Quill",1),enters(filter(self,anything))).
instruction(("Poet's Quill",1),1,game,might(cards)).
printed("Poet's Quill",ability(("Poet's Quill",2))).
ability(("Poet's Quill",2),static).
continuous(("Poet's Quill",2),1,filter(attached,anything),always).
change(("Poet's Quill",2),1,boost(1,1)).
change(("Poet's Quill",2),1,add(keyword("lifelink"))).
printed("Poet's Quill",ability(("Poet's Quill",3))).
ability(("Poet's Quill",3),activated).
targeted(("Poet's Quill",3)).
target(("Poet's Quill",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Poet's Quill",3),1,slot(1),attach).

card("Point the Way").
legal("Point the Way").
mana_value("Point the Way",1).
cost_symbol("Point the Way",1,g).
identity("Point the Way",g).
printed("Point the Way",type(enchantment)).
printed("Point the Way",color(g)).
printed("Point the Way",keyword("start your engines")).
printed("Point the Way",ability(("Point the Way",1))).
ability(("Point the Way",1),activated).
cost(("Point the Way",1),give(sacrifice,1,filter(self,anything))).
instruction(("Point the Way",1),1,future,might(anything)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Point to the Scoreboard").
mana_value("Point to the Scoreboard",1).
cost_symbol("Point to the Scoreboard",1,u).
identity("Point to the Scoreboard",u).
printed("Point to the Scoreboard",type(instant)).
printed("Point to the Scoreboard",color(u)).
printed("Point to the Scoreboard",ability(("Point to the Scoreboard",1))).
ability(("Point to the Scoreboard",1),spell).
targeted(("Point to the Scoreboard",1)).
target(("Point to the Scoreboard",1),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Point to the Scoreboard",1),1,slot(1),move(bounce)).
instruction(("Point to the Scoreboard",1),2,future,might(anything)).
instruction(("Point to the Scoreboard",1),3,self,move(exile)).

card("Pointed Discussion").
legal("Pointed Discussion").
mana_value("Pointed Discussion",3).
cost_symbol("Pointed Discussion",1,b).
identity("Pointed Discussion",b).
printed("Pointed Discussion",type(sorcery)).
printed("Pointed Discussion",color(b)).
printed("Pointed Discussion",ability(("Pointed Discussion",1))).
ability(("Pointed Discussion",1),spell).
instruction(("Pointed Discussion",1),1,game,might(life)).
instruction(("Pointed Discussion",1),1,game,might(cards)).
instruction(("Pointed Discussion",1),1,game,might(newcomers)).

card("Pointy Finger of Doom").
mana_value("Pointy Finger of Doom",4).
printed("Pointy Finger of Doom",type(artifact)).
printed("Pointy Finger of Doom",ability(("Pointy Finger of Doom",1))).
ability(("Pointy Finger of Doom",1),activated).
tap_cost(("Pointy Finger of Doom",1)).
instruction(("Pointy Finger of Doom",1),1,all,might(presence)).
instruction(("Pointy Finger of Doom",1),1,game,might(cards)).

card("Poised Practitioner").
legal("Poised Practitioner").
printed_size("Poised Practitioner",2,3).
mana_value("Poised Practitioner",3).
cost_symbol("Poised Practitioner",1,w).
identity("Poised Practitioner",w).
printed("Poised Practitioner",type(creature)).
printed("Poised Practitioner",subtype(creature,"Human")).
printed("Poised Practitioner",subtype(creature,"Monk")).
printed("Poised Practitioner",color(w)).
printed("Poised Practitioner",ability(("Poised Practitioner",1))).
ability(("Poised Practitioner",1),triggered).
may_trigger(("Poised Practitioner",1),cast(you,filter(self,anything))).
instruction(("Poised Practitioner",1),1,self,put("+1/+1",1)).

card("Poison Arrow").
legal("Poison Arrow").
mana_value("Poison Arrow",6).
cost_symbol("Poison Arrow",1,b).
cost_symbol("Poison Arrow",2,b).
identity("Poison Arrow",b).
printed("Poison Arrow",type(sorcery)).
printed("Poison Arrow",color(b)).
printed("Poison Arrow",ability(("Poison Arrow",1))).
ability(("Poison Arrow",1),spell).
targeted(("Poison Arrow",1)).
target(("Poison Arrow",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Poison Arrow",1),1,slot(1),move(destroy)).
instruction(("Poison Arrow",1),2,players(you),gain_life(3)).

card("Poison-Blade Mentor").
legal("Poison-Blade Mentor").
printed_size("Poison-Blade Mentor",2,1).
mana_value("Poison-Blade Mentor",2).
cost_symbol("Poison-Blade Mentor",1,b).
identity("Poison-Blade Mentor",b).
printed("Poison-Blade Mentor",type(creature)).
printed("Poison-Blade Mentor",subtype(creature,"Human")).
printed("Poison-Blade Mentor",subtype(creature,"Assassin")).
printed("Poison-Blade Mentor",color(b)).
printed("Poison-Blade Mentor",keyword("deathtouch")).
printed("Poison-Blade Mentor",ability(("Poison-Blade Mentor",1))).
ability(("Poison-Blade Mentor",1),triggered).
targeted(("Poison-Blade Mentor",1)).
lasting(("Poison-Blade Mentor",1)).
continuous(("Poison-Blade Mentor",1),1,filter(target,anything),always).
change(("Poison-Blade Mentor",1),1,add(keyword("deathtouch"))).

card("Poison Dart Frog").
legal("Poison Dart Frog").
printed_size("Poison Dart Frog",1,1).
mana_value("Poison Dart Frog",2).
cost_symbol("Poison Dart Frog",1,g).
identity("Poison Dart Frog",g).
printed("Poison Dart Frog",type(creature)).
printed("Poison Dart Frog",subtype(creature,"Frog")).
printed("Poison Dart Frog",color(g)).
printed("Poison Dart Frog",keyword("reach")).
printed("Poison Dart Frog",ability(("Poison Dart Frog",1))).
ability(("Poison Dart Frog",1),activated).
tap_cost(("Poison Dart Frog",1)).
adds(("Poison Dart Frog",1),mana(any_color,1)).
instruction(("Poison Dart Frog",1),1,game,might(mana)).
printed("Poison Dart Frog",ability(("Poison Dart Frog",2))).
ability(("Poison Dart Frog",2),activated).
lasting(("Poison Dart Frog",2)).
on_source(("Poison Dart Frog",2)).
continuous(("Poison Dart Frog",2),1,filter(target,anything),always).
change(("Poison Dart Frog",2),1,add(keyword("deathtouch"))).
instruction(("Poison Dart Frog",2),1,self,grant("deathtouch")).

card("Poison the Blade").
legal("Poison the Blade").
mana_value("Poison the Blade",2).
cost_symbol("Poison the Blade",1,g).
identity("Poison the Blade",g).
printed("Poison the Blade",type(instant)).
printed("Poison the Blade",color(g)).
printed("Poison the Blade",ability(("Poison the Blade",1))).
ability(("Poison the Blade",1),spell).
targeted(("Poison the Blade",1)).
lasting(("Poison the Blade",1)).
continuous(("Poison the Blade",1),1,filter(target,anything),always).
change(("Poison the Blade",1),1,add(keyword("deathtouch"))).
target(("Poison the Blade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Poison the Blade",1),1,slot(1),grant("deathtouch")).
instruction(("Poison the Blade",1),2,game,draw).

card("Poison the Cup").
legal("Poison the Cup").
mana_value("Poison the Cup",3).
cost_symbol("Poison the Cup",1,b).
cost_symbol("Poison the Cup",2,b).
identity("Poison the Cup",b).
printed("Poison the Cup",type(instant)).
printed("Poison the Cup",color(b)).
printed("Poison the Cup",keyword("foretell")).
printed("Poison the Cup",ability(("Poison the Cup",1))).
ability(("Poison the Cup",1),spell).
targeted(("Poison the Cup",1)).
target(("Poison the Cup",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Poison the Cup",1),1,slot(1),move(destroy)).

card("Poison the Waters").
legal("Poison the Waters").
mana_value("Poison the Waters",2).
cost_symbol("Poison the Waters",1,b).
identity("Poison the Waters",b).
printed("Poison the Waters",type(sorcery)).
printed("Poison the Waters",color(b)).
printed("Poison the Waters",ability(("Poison the Waters",1))).
ability(("Poison the Waters",1),spell).
lasting(("Poison the Waters",1)).
continuous(("Poison the Waters",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Poison the Waters",1),1,boost(-1,-1)).
mode_target(("Poison the Waters",1),1,player(everyone)).
target(("Poison the Waters",1),1,0,1,player(everyone)).
target_limit(("Poison the Waters",1),1,modal).
instruction(("Poison the Waters",1),1,all,might(brief(size))).
instruction(("Poison the Waters",1),1,all,might(presence)).
instruction(("Poison the Waters",1),1,game,might(cards)).

card("Poison the Well").
legal("Poison the Well").
mana_value("Poison the Well",4).
cost_symbol("Poison the Well",1,b).
cost_symbol("Poison the Well",1,r).
cost_symbol("Poison the Well",2,b).
cost_symbol("Poison the Well",2,r).
identity("Poison the Well",b).
identity("Poison the Well",r).
printed("Poison the Well",type(sorcery)).
printed("Poison the Well",color(b)).
printed("Poison the Well",color(r)).
printed("Poison the Well",ability(("Poison the Well",1))).
ability(("Poison the Well",1),spell).
targeted(("Poison the Well",1)).
target(("Poison the Well",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Poison the Well",1),1,slot(1),move(destroy)).
instruction(("Poison the Well",1),2,slot(1),might(damage)).
instruction(("Poison the Well",1),2,game,might(life)).

card("Poison-Tip Archer").
legal("Poison-Tip Archer").
printed_size("Poison-Tip Archer",2,3).
mana_value("Poison-Tip Archer",4).
cost_symbol("Poison-Tip Archer",1,b).
cost_symbol("Poison-Tip Archer",2,g).
identity("Poison-Tip Archer",b).
identity("Poison-Tip Archer",g).
printed("Poison-Tip Archer",type(creature)).
printed("Poison-Tip Archer",subtype(creature,"Elf")).
printed("Poison-Tip Archer",subtype(creature,"Archer")).
printed("Poison-Tip Archer",color(b)).
printed("Poison-Tip Archer",color(g)).
printed("Poison-Tip Archer",keyword("reach")).
printed("Poison-Tip Archer",keyword("deathtouch")).
printed("Poison-Tip Archer",ability(("Poison-Tip Archer",1))).
ability(("Poison-Tip Archer",1),triggered).
triggers(("Poison-Tip Archer",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Poison-Tip Archer",1),1,players(opponents),lose_life(1)).

card("Poisonbelly Ogre").
legal("Poisonbelly Ogre").
printed_size("Poisonbelly Ogre",3,3).
mana_value("Poisonbelly Ogre",5).
cost_symbol("Poisonbelly Ogre",1,b).
identity("Poisonbelly Ogre",b).
printed("Poisonbelly Ogre",type(creature)).
printed("Poisonbelly Ogre",subtype(creature,"Ogre")).
printed("Poisonbelly Ogre",subtype(creature,"Warrior")).
printed("Poisonbelly Ogre",color(b)).
printed("Poisonbelly Ogre",ability(("Poisonbelly Ogre",1))).
ability(("Poisonbelly Ogre",1),triggered).
triggers(("Poisonbelly Ogre",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Poisonbelly Ogre",1),1,game,might(life)).

card("Poisoner's Apprentice").
printed_size("Poisoner's Apprentice",2,2).
mana_value("Poisoner's Apprentice",3).
cost_symbol("Poisoner's Apprentice",1,b).
identity("Poisoner's Apprentice",b).
printed("Poisoner's Apprentice",type(creature)).
printed("Poisoner's Apprentice",subtype(creature,"Orc")).
printed("Poisoner's Apprentice",subtype(creature,"Warlock")).
printed("Poisoner's Apprentice",color(b)).
printed("Poisoner's Apprentice",ability(("Poisoner's Apprentice",1))).
ability(("Poisoner's Apprentice",1),triggered).
targeted(("Poisoner's Apprentice",1)).
lasting(("Poisoner's Apprentice",1)).
continuous(("Poisoner's Apprentice",1),1,filter(target,anything),always).
change(("Poisoner's Apprentice",1),1,boost(-4,-4)).
triggers(("Poisoner's Apprentice",1),enters(filter(self,anything))).
target(("Poisoner's Apprentice",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Poisoner's Apprentice",1),1,slot(1),might(brief(size))).
instruction(("Poisoner's Apprentice",1),1,slot(1),might(presence)).
instruction(("Poisoner's Apprentice",1),1,game,might(life)).

card("Pokey, the Scallywagg").
printed_size("Pokey, the Scallywagg",2,2).
mana_value("Pokey, the Scallywagg",2).
cost_symbol("Pokey, the Scallywagg",1,u).
cost_symbol("Pokey, the Scallywagg",2,r).
identity("Pokey, the Scallywagg",u).
identity("Pokey, the Scallywagg",r).
printed("Pokey, the Scallywagg",supertype(legendary)).
printed("Pokey, the Scallywagg",type(creature)).
printed("Pokey, the Scallywagg",subtype(creature,"Brushwagg")).
printed("Pokey, the Scallywagg",subtype(creature,"Pirate")).
printed("Pokey, the Scallywagg",color(u)).
printed("Pokey, the Scallywagg",color(r)).
printed("Pokey, the Scallywagg",keyword("menace")).
printed("Pokey, the Scallywagg",ability(("Pokey, the Scallywagg",1))).
ability(("Pokey, the Scallywagg",1),static).
printed("Pokey, the Scallywagg",ability(("Pokey, the Scallywagg",2))).
ability(("Pokey, the Scallywagg",2),static).

card("Pol Jamaar, Illusionist").
legal("Pol Jamaar, Illusionist").
printed_size("Pol Jamaar, Illusionist",4,5).
mana_value("Pol Jamaar, Illusionist",6).
cost_symbol("Pol Jamaar, Illusionist",1,u).
cost_symbol("Pol Jamaar, Illusionist",2,u).
identity("Pol Jamaar, Illusionist",u).
printed("Pol Jamaar, Illusionist",supertype(legendary)).
printed("Pol Jamaar, Illusionist",type(creature)).
printed("Pol Jamaar, Illusionist",subtype(creature,"Human")).
printed("Pol Jamaar, Illusionist",subtype(creature,"Illusion")).
printed("Pol Jamaar, Illusionist",subtype(creature,"Wizard")).
printed("Pol Jamaar, Illusionist",color(u)).
printed("Pol Jamaar, Illusionist",keyword("flying")).
printed("Pol Jamaar, Illusionist",ability(("Pol Jamaar, Illusionist",1))).
ability(("Pol Jamaar, Illusionist",1),triggered).
triggers(("Pol Jamaar, Illusionist",1),enters(filter(self,anything))).
instruction(("Pol Jamaar, Illusionist",1),1,game,might(cards)).

card("Polar Kraken").
legal("Polar Kraken").
printed_size("Polar Kraken",11,11).
mana_value("Polar Kraken",11).
cost_symbol("Polar Kraken",1,u).
cost_symbol("Polar Kraken",2,u).
cost_symbol("Polar Kraken",3,u).
identity("Polar Kraken",u).
printed("Polar Kraken",type(creature)).
printed("Polar Kraken",subtype(creature,"Kraken")).
printed("Polar Kraken",color(u)).
printed("Polar Kraken",keyword("trample")).
printed("Polar Kraken",keyword("cumulative upkeep")).
printed("Polar Kraken",ability(("Polar Kraken",1))).
ability(("Polar Kraken",1),static).
on_entering(("Polar Kraken",1)).
instruction(("Polar Kraken",1),1,self,tap).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Polis Crusher").
legal("Polis Crusher").
printed_size("Polis Crusher",4,4).
mana_value("Polis Crusher",4).
cost_symbol("Polis Crusher",1,r).
cost_symbol("Polis Crusher",2,g).
identity("Polis Crusher",r).
identity("Polis Crusher",g).
printed("Polis Crusher",type(creature)).
printed("Polis Crusher",subtype(creature,"Cyclops")).
printed("Polis Crusher",color(r)).
printed("Polis Crusher",color(g)).
printed("Polis Crusher",keyword("trample")).
printed("Polis Crusher",keyword("protection from enchantments")).
printed("Polis Crusher",ability(("Polis Crusher",1))).
ability(("Polis Crusher",1),activated).
instruction(("Polis Crusher",1),1,self,might(traits)).
instruction(("Polis Crusher",1),1,self,might(size)).
instruction(("Polis Crusher",1),1,self,might(presence)).
instruction(("Polis Crusher",1),1,self,might(counters)).
printed("Polis Crusher",ability(("Polis Crusher",2))).
ability(("Polis Crusher",2),triggered).
targeted(("Polis Crusher",2)).
shield(keyword("protection from enchantments"),protection,filter(self,type(enchantment))).

card("Polis the Planeshifter").
printed_size("Polis the Planeshifter",3,3).
mana_value("Polis the Planeshifter",3).
cost_symbol("Polis the Planeshifter",1,r).
identity("Polis the Planeshifter",w).
identity("Polis the Planeshifter",u).
identity("Polis the Planeshifter",b).
identity("Polis the Planeshifter",r).
identity("Polis the Planeshifter",g).
printed("Polis the Planeshifter",supertype(legendary)).
printed("Polis the Planeshifter",type(creature)).
printed("Polis the Planeshifter",subtype(creature,"Azra")).
printed("Polis the Planeshifter",subtype(creature,"Wizard")).
printed("Polis the Planeshifter",color(r)).
printed("Polis the Planeshifter",ability(("Polis the Planeshifter",1))).
ability(("Polis the Planeshifter",1),triggered).
lasting(("Polis the Planeshifter",1)).
on_source(("Polis the Planeshifter",1)).
unmodelled(("Polis the Planeshifter",1),abilities,filter(target,anything)).
may_trigger(("Polis the Planeshifter",1),enters(filter(self,anything))).
instruction(("Polis the Planeshifter",1),1,all,might(traits)).
printed("Polis the Planeshifter",ability(("Polis the Planeshifter",2))).
ability(("Polis the Planeshifter",2),activated).
instruction(("Polis the Planeshifter",2),1,future,might(anything)).

card("Political Trickery").
legal("Political Trickery").
mana_value("Political Trickery",3).
cost_symbol("Political Trickery",1,u).
identity("Political Trickery",u).
printed("Political Trickery",type(sorcery)).
printed("Political Trickery",color(u)).
printed("Political Trickery",ability(("Political Trickery",1))).
ability(("Political Trickery",1),spell).
targeted(("Political Trickery",1)).
lasting(("Political Trickery",1)).
unmodelled(("Political Trickery",1),control,filter(target,anything)).
target(("Political Trickery",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
target(("Political Trickery",1),2,1,1,permanent(filter(battlefield(opponents),type(land)))).
instruction(("Political Trickery",1),1,slot(1),might(control)).
instruction(("Political Trickery",1),1,slot(2),might(control)).

card("Political Triumph").
mana_value("Political Triumph",1).
cost_symbol("Political Triumph",1,w).
identity("Political Triumph",w).
printed("Political Triumph",type(enchantment)).
printed("Political Triumph",subtype(enchantment,"Plan")).
printed("Political Triumph",color(w)).
printed("Political Triumph",ability(("Political Triumph",1))).
ability(("Political Triumph",1),triggered).
triggers(("Political Triumph",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Political Triumph",1),1,self,put("plan",1)).
printed("Political Triumph",ability(("Political Triumph",2))).
ability(("Political Triumph",2),triggered).
may_trigger(("Political Triumph",2),gets_counters(filter(self,anything))).
instruction(("Political Triumph",2),1,game,might(cards)).
instruction(("Political Triumph",2),2,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Pollen Lullaby").
legal("Pollen Lullaby").
mana_value("Pollen Lullaby",2).
cost_symbol("Pollen Lullaby",1,w).
identity("Pollen Lullaby",w).
printed("Pollen Lullaby",type(instant)).
printed("Pollen Lullaby",color(w)).
printed("Pollen Lullaby",ability(("Pollen Lullaby",1))).
ability(("Pollen Lullaby",1),spell).
instruction(("Pollen Lullaby",1),1,future,might(shield)).
instruction(("Pollen Lullaby",1),1,all,might(tapped)).
instruction(("Pollen Lullaby",1),1,all,might(untapping)).

card("Pollen Remedy").
legal("Pollen Remedy").
mana_value("Pollen Remedy",1).
cost_symbol("Pollen Remedy",1,w).
identity("Pollen Remedy",w).
printed("Pollen Remedy",type(instant)).
printed("Pollen Remedy",color(w)).
printed("Pollen Remedy",keyword("kicker")).
printed("Pollen Remedy",ability(("Pollen Remedy",1))).
ability(("Pollen Remedy",1),spell).
targeted(("Pollen Remedy",1)).
target(("Pollen Remedy",1),1,0,many,any).
instruction(("Pollen Remedy",1),1,future,might(shield)).
instruction(("Pollen Remedy",1),1,self,might(shield)).

card("Pollen-Shield Hare").
legal("Pollen-Shield Hare").
printed_size("Pollen-Shield Hare",2,2).
mana_value("Pollen-Shield Hare",2).
cost_symbol("Pollen-Shield Hare",1,w).
identity("Pollen-Shield Hare",w).
identity("Pollen-Shield Hare",g).
printed("Pollen-Shield Hare",type(creature)).
printed("Pollen-Shield Hare",subtype(creature,"Rabbit")).
printed("Pollen-Shield Hare",color(w)).
printed("Pollen-Shield Hare",ability(("Pollen-Shield Hare",1))).
ability(("Pollen-Shield Hare",1),static).
continuous(("Pollen-Shield Hare",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Pollen-Shield Hare",1),1,boost(1,1)).
face_of("Pollen-Shield Hare","Pollen-Shield Hare // Hare Raising",1).

card("Pollenbright Druid").
legal("Pollenbright Druid").
printed_size("Pollenbright Druid",1,1).
mana_value("Pollenbright Druid",2).
cost_symbol("Pollenbright Druid",1,g).
identity("Pollenbright Druid",g).
printed("Pollenbright Druid",type(creature)).
printed("Pollenbright Druid",subtype(creature,"Elf")).
printed("Pollenbright Druid",subtype(creature,"Druid")).
printed("Pollenbright Druid",color(g)).
printed("Pollenbright Druid",ability(("Pollenbright Druid",1))).
ability(("Pollenbright Druid",1),triggered).
targeted(("Pollenbright Druid",1)).
triggers(("Pollenbright Druid",1),enters(filter(self,anything))).
mode_target(("Pollenbright Druid",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Pollenbright Druid",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Pollenbright Druid",1),1,modal).
instruction(("Pollenbright Druid",1),1,slot(1),might(counters)).
instruction(("Pollenbright Druid",1),1,all,might(counters)).
instruction(("Pollenbright Druid",1),1,all,might(presence)).
instruction(("Pollenbright Druid",1),1,game,might(life)).

card("Pollenbright Wings").
legal("Pollenbright Wings").
mana_value("Pollenbright Wings",6).
cost_symbol("Pollenbright Wings",1,g).
cost_symbol("Pollenbright Wings",2,w).
identity("Pollenbright Wings",w).
identity("Pollenbright Wings",g).
printed("Pollenbright Wings",type(enchantment)).
printed("Pollenbright Wings",subtype(enchantment,"Aura")).
printed("Pollenbright Wings",color(w)).
printed("Pollenbright Wings",color(g)).
printed("Pollenbright Wings",keyword("enchant")).
printed("Pollenbright Wings",ability(("Pollenbright Wings",1))).
ability(("Pollenbright Wings",1),static).
enchants(("Pollenbright Wings",1)).
target(("Pollenbright Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pollenbright Wings",ability(("Pollenbright Wings",2))).
ability(("Pollenbright Wings",2),static).
continuous(("Pollenbright Wings",2),1,filter(attached,anything),always).
change(("Pollenbright Wings",2),1,add(keyword("flying"))).
printed("Pollenbright Wings",ability(("Pollenbright Wings",3))).
ability(("Pollenbright Wings",3),triggered).

card("Polliwallop").
legal("Polliwallop").
mana_value("Polliwallop",4).
cost_symbol("Polliwallop",1,g).
identity("Polliwallop",g).
printed("Polliwallop",type(instant)).
printed("Polliwallop",color(g)).
printed("Polliwallop",keyword("affinity")).
printed("Polliwallop",ability(("Polliwallop",1))).
ability(("Polliwallop",1),spell).
targeted(("Polliwallop",1)).
target(("Polliwallop",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Polliwallop",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Polliwallop",1),1,slot(1),might(damage)).
instruction(("Polliwallop",1),1,slot(2),might(damage)).
instruction(("Polliwallop",1),1,game,might(life)).

card("Polluted Bonds").
legal("Polluted Bonds").
mana_value("Polluted Bonds",5).
cost_symbol("Polluted Bonds",1,b).
cost_symbol("Polluted Bonds",2,b).
identity("Polluted Bonds",b).
printed("Polluted Bonds",type(enchantment)).
printed("Polluted Bonds",color(b)).
printed("Polluted Bonds",ability(("Polluted Bonds",1))).
ability(("Polluted Bonds",1),triggered).
triggers(("Polluted Bonds",1),enters(filter(battlefield(opponents),type(land)))).
instruction(("Polluted Bonds",1),1,game,might(life)).
instruction(("Polluted Bonds",1),2,players(you),gain_life(2)).

card("Polluted Cistern").
legal("Polluted Cistern").
mana_value("Polluted Cistern",2).
cost_symbol("Polluted Cistern",1,b).
identity("Polluted Cistern",b).
printed("Polluted Cistern",type(enchantment)).
printed("Polluted Cistern",subtype(enchantment,"Room")).
printed("Polluted Cistern",color(b)).
printed("Polluted Cistern",ability(("Polluted Cistern",1))).
ability(("Polluted Cistern",1),triggered).
may_trigger(("Polluted Cistern",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Polluted Cistern",1),cards).
may_trigger(("Polluted Cistern",1),effect).
instruction(("Polluted Cistern",1),1,game,might(life)).
face_of("Polluted Cistern","Polluted Cistern // Dim Oubliette",1).

card("Polluted Cistern // Dim Oubliette").
legal("Polluted Cistern // Dim Oubliette").
mana_value("Polluted Cistern // Dim Oubliette",7).
cost_symbol("Polluted Cistern // Dim Oubliette",1,b).
cost_symbol("Polluted Cistern // Dim Oubliette",2,b).
identity("Polluted Cistern // Dim Oubliette",b).
printed("Polluted Cistern // Dim Oubliette",type(enchantment)).
printed("Polluted Cistern // Dim Oubliette",subtype(enchantment,"Room")).
printed("Polluted Cistern // Dim Oubliette",color(b)).
printed("Polluted Cistern // Dim Oubliette",ability(("Polluted Cistern // Dim Oubliette",1))).
ability(("Polluted Cistern // Dim Oubliette",1),triggered).
may_trigger(("Polluted Cistern // Dim Oubliette",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Polluted Cistern // Dim Oubliette",1),cards).
may_trigger(("Polluted Cistern // Dim Oubliette",1),effect).
instruction(("Polluted Cistern // Dim Oubliette",1),1,game,might(life)).
printed("Polluted Cistern // Dim Oubliette",ability(("Polluted Cistern // Dim Oubliette",2))).
ability(("Polluted Cistern // Dim Oubliette",2),triggered).
triggers(("Polluted Cistern // Dim Oubliette",2),enters(filter(self,anything))).
instruction(("Polluted Cistern // Dim Oubliette",2),1,future,might(anything)).

card("Polluted Dead").
legal("Polluted Dead").
printed_size("Polluted Dead",3,3).
mana_value("Polluted Dead",5).
cost_symbol("Polluted Dead",1,b).
identity("Polluted Dead",b).
printed("Polluted Dead",type(creature)).
printed("Polluted Dead",subtype(creature,"Zombie")).
printed("Polluted Dead",color(b)).
printed("Polluted Dead",ability(("Polluted Dead",1))).
ability(("Polluted Dead",1),triggered).
targeted(("Polluted Dead",1)).
triggers(("Polluted Dead",1),dies(filter(self,anything))).
target(("Polluted Dead",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Polluted Dead",1),1,slot(1),move(destroy)).

card("Polluted Delta").
legal("Polluted Delta").
printed("Polluted Delta",type(land)).
printed("Polluted Delta",ability(("Polluted Delta",1))).
ability(("Polluted Delta",1),activated).
tap_cost(("Polluted Delta",1)).
cost(("Polluted Delta",1),pay("life",1)).
cost(("Polluted Delta",1),give(sacrifice,1,filter(self,anything))).
instruction(("Polluted Delta",1),1,game,might(newcomers)).
instruction(("Polluted Delta",1),1,game,might(cards)).
instruction(("Polluted Delta",1),1,game,might(life)).

card("Polluted Mire").
legal("Polluted Mire").
identity("Polluted Mire",b).
printed("Polluted Mire",type(land)).
printed("Polluted Mire",keyword("cycling")).
printed("Polluted Mire",ability(("Polluted Mire",1))).
ability(("Polluted Mire",1),static).
on_entering(("Polluted Mire",1)).
instruction(("Polluted Mire",1),1,self,tap).
printed("Polluted Mire",ability(("Polluted Mire",2))).
ability(("Polluted Mire",2),activated).
tap_cost(("Polluted Mire",2)).
adds(("Polluted Mire",2),mana(b,1)).
instruction(("Polluted Mire",2),1,game,might(mana)).
printed("Polluted Mire",ability(("Polluted Mire",3))).
ability(("Polluted Mire",3),activated).
cost(("Polluted Mire",3),give(discard,1,filter(self,anything))).
restriction(("Polluted Mire",3),elsewhere).

card("Pollywog Prodigy").
legal("Pollywog Prodigy").
printed_size("Pollywog Prodigy",1,3).
mana_value("Pollywog Prodigy",2).
cost_symbol("Pollywog Prodigy",1,u).
identity("Pollywog Prodigy",u).
printed("Pollywog Prodigy",type(creature)).
printed("Pollywog Prodigy",subtype(creature,"Frog")).
printed("Pollywog Prodigy",subtype(creature,"Wizard")).
printed("Pollywog Prodigy",color(u)).
printed("Pollywog Prodigy",keyword("evolve")).
printed("Pollywog Prodigy",ability(("Pollywog Prodigy",1))).
ability(("Pollywog Prodigy",1),triggered).
may_trigger(("Pollywog Prodigy",1),cast(opponents,filter(self,anything))).
instruction(("Pollywog Prodigy",1),1,game,draw).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Pollywog Symbiote").
legal("Pollywog Symbiote").
printed_size("Pollywog Symbiote",1,3).
mana_value("Pollywog Symbiote",2).
cost_symbol("Pollywog Symbiote",1,u).
identity("Pollywog Symbiote",u).
printed("Pollywog Symbiote",type(creature)).
printed("Pollywog Symbiote",subtype(creature,"Frog")).
printed("Pollywog Symbiote",color(u)).
printed("Pollywog Symbiote",ability(("Pollywog Symbiote",1))).
ability(("Pollywog Symbiote",1),static).
printed("Pollywog Symbiote",ability(("Pollywog Symbiote",2))).
ability(("Pollywog Symbiote",2),triggered).
triggers(("Pollywog Symbiote",2),cast(you,filter(self,type(creature)))).
triggers_if(("Pollywog Symbiote",2),unknown).
instruction(("Pollywog Symbiote",2),1,game,draw).
instruction(("Pollywog Symbiote",2),2,game,might(cards)).

card("Polterheist").
printed_size("Polterheist",3,3).
mana_value("Polterheist",3).
cost_symbol("Polterheist",1,b).
cost_symbol("Polterheist",2,r).
identity("Polterheist",b).
identity("Polterheist",r).
printed("Polterheist",type(creature)).
printed("Polterheist",subtype(creature,"Spirit")).
printed("Polterheist",color(b)).
printed("Polterheist",color(r)).
printed("Polterheist",keyword("ward")).
printed("Polterheist",ability(("Polterheist",1))).
ability(("Polterheist",1),triggered).
targeted(("Polterheist",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Polukranos, Engine of Ruin").
legal("Polukranos, Engine of Ruin").
printed_size("Polukranos, Engine of Ruin",6,6).
mana_value("Polukranos, Engine of Ruin",3).
costless("Polukranos, Engine of Ruin").
identity("Polukranos, Engine of Ruin",w).
identity("Polukranos, Engine of Ruin",g).
printed("Polukranos, Engine of Ruin",supertype(legendary)).
printed("Polukranos, Engine of Ruin",type(creature)).
printed("Polukranos, Engine of Ruin",subtype(creature,"Phyrexian")).
printed("Polukranos, Engine of Ruin",subtype(creature,"Hydra")).
printed("Polukranos, Engine of Ruin",color(w)).
printed("Polukranos, Engine of Ruin",color(g)).
printed("Polukranos, Engine of Ruin",keyword("reach")).
printed("Polukranos, Engine of Ruin",keyword("lifelink")).
printed("Polukranos, Engine of Ruin",ability(("Polukranos, Engine of Ruin",1))).
ability(("Polukranos, Engine of Ruin",1),triggered).
triggers(("Polukranos, Engine of Ruin",1),dies(filter(self,anything))).
triggers(("Polukranos, Engine of Ruin",1),dies(filter(except(except(battlefield(you),self),token),subtype(creature,"Hydra")))).
instruction(("Polukranos, Engine of Ruin",1),1,game,might(newcomers)).
face_of("Polukranos, Engine of Ruin","Polukranos Reborn // Polukranos, Engine of Ruin",2).

card("Polukranos Reborn").
legal("Polukranos Reborn").
printed_size("Polukranos Reborn",4,5).
mana_value("Polukranos Reborn",3).
cost_symbol("Polukranos Reborn",1,g).
cost_symbol("Polukranos Reborn",2,g).
cost_symbol("Polukranos Reborn",3,g).
identity("Polukranos Reborn",w).
identity("Polukranos Reborn",g).
printed("Polukranos Reborn",supertype(legendary)).
printed("Polukranos Reborn",type(creature)).
printed("Polukranos Reborn",subtype(creature,"Hydra")).
printed("Polukranos Reborn",color(g)).
printed("Polukranos Reborn",keyword("reach")).
printed("Polukranos Reborn",ability(("Polukranos Reborn",1))).
ability(("Polukranos Reborn",1),activated).
instruction(("Polukranos Reborn",1),1,self,might(traits)).
instruction(("Polukranos Reborn",1),1,self,might(size)).
instruction(("Polukranos Reborn",1),1,self,might(presence)).
instruction(("Polukranos Reborn",1),1,self,might(counters)).
face_of("Polukranos Reborn","Polukranos Reborn // Polukranos, Engine of Ruin",1).

card("Polukranos, Unchained").
legal("Polukranos, Unchained").
printed_size("Polukranos, Unchained",0,0).
mana_value("Polukranos, Unchained",4).
cost_symbol("Polukranos, Unchained",1,b).
cost_symbol("Polukranos, Unchained",2,g).
identity("Polukranos, Unchained",b).
identity("Polukranos, Unchained",g).
printed("Polukranos, Unchained",supertype(legendary)).
printed("Polukranos, Unchained",type(creature)).
printed("Polukranos, Unchained",subtype(creature,"Zombie")).
printed("Polukranos, Unchained",subtype(creature,"Hydra")).
printed("Polukranos, Unchained",color(b)).
printed("Polukranos, Unchained",color(g)).
printed("Polukranos, Unchained",keyword("escape")).
printed("Polukranos, Unchained",ability(("Polukranos, Unchained",1))).
ability(("Polukranos, Unchained",1),static).
on_entering(("Polukranos, Unchained",1)).
instruction(("Polukranos, Unchained",1),1,self,might(counters)).
instruction(("Polukranos, Unchained",1),2,self,might(counters)).
instruction(("Polukranos, Unchained",1),2,self,might(presence)).
printed("Polukranos, Unchained",ability(("Polukranos, Unchained",2))).
ability(("Polukranos, Unchained",2),static).
governs(("Polukranos, Unchained",2),unread(damage),filter(self,anything),always).
printed("Polukranos, Unchained",ability(("Polukranos, Unchained",3))).
ability(("Polukranos, Unchained",3),activated).
targeted(("Polukranos, Unchained",3)).
target(("Polukranos, Unchained",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Polukranos, Unchained",3),1,not_source).
instruction(("Polukranos, Unchained",3),1,slot(1),might(presence)).
instruction(("Polukranos, Unchained",3),1,self,might(presence)).
instruction(("Polukranos, Unchained",3),1,game,might(cards)).
frail("Polukranos, Unchained").

card("Polukranos, World Eater").
legal("Polukranos, World Eater").
printed_size("Polukranos, World Eater",5,5).
mana_value("Polukranos, World Eater",4).
cost_symbol("Polukranos, World Eater",1,g).
cost_symbol("Polukranos, World Eater",2,g).
identity("Polukranos, World Eater",g).
printed("Polukranos, World Eater",supertype(legendary)).
printed("Polukranos, World Eater",type(creature)).
printed("Polukranos, World Eater",subtype(creature,"Hydra")).
printed("Polukranos, World Eater",color(g)).
printed("Polukranos, World Eater",ability(("Polukranos, World Eater",1))).
ability(("Polukranos, World Eater",1),activated).
cost(("Polukranos, World Eater",1),x).
instruction(("Polukranos, World Eater",1),1,self,might(traits)).
instruction(("Polukranos, World Eater",1),1,self,might(size)).
instruction(("Polukranos, World Eater",1),1,self,might(presence)).
instruction(("Polukranos, World Eater",1),1,self,might(counters)).
printed("Polukranos, World Eater",ability(("Polukranos, World Eater",2))).
ability(("Polukranos, World Eater",2),triggered).
targeted(("Polukranos, World Eater",2)).

card("Polygoyf").
legal("Polygoyf").
printed_size("Polygoyf",0,1).
mana_value("Polygoyf",3).
cost_symbol("Polygoyf",1,g).
identity("Polygoyf",g).
printed("Polygoyf",type(creature)).
printed("Polygoyf",subtype(creature,"Lhurgoyf")).
printed("Polygoyf",color(g)).
printed("Polygoyf",keyword("trample")).
printed("Polygoyf",keyword("myriad")).
printed("Polygoyf",ability(("Polygoyf",1))).
ability(("Polygoyf",1),static).
continuous(("Polygoyf",1),1,filter(self,anything),always).
change(("Polygoyf",1),1,define_size(variety(card_types,filter(graveyard(everyone),anything)),sum(variety(card_types,filter(graveyard(everyone),anything)),1))).
frail("Polygoyf").

card("Polygraph Orb").
legal("Polygraph Orb").
mana_value("Polygraph Orb",5).
cost_symbol("Polygraph Orb",1,b).
identity("Polygraph Orb",b).
printed("Polygraph Orb",type(artifact)).
printed("Polygraph Orb",color(b)).
printed("Polygraph Orb",ability(("Polygraph Orb",1))).
ability(("Polygraph Orb",1),triggered).
triggers(("Polygraph Orb",1),enters(filter(self,anything))).
instruction(("Polygraph Orb",1),1,game,might(cards)).
instruction(("Polygraph Orb",1),2,players(you),lose_life(2)).
printed("Polygraph Orb",ability(("Polygraph Orb",2))).
ability(("Polygraph Orb",2),activated).
tap_cost(("Polygraph Orb",2)).
cost(("Polygraph Orb",2),unknown).
instruction(("Polygraph Orb",2),1,all,might(presence)).
instruction(("Polygraph Orb",2),1,game,might(cards)).
instruction(("Polygraph Orb",2),1,game,might(life)).

card("Polymorph").
legal("Polymorph").
mana_value("Polymorph",4).
cost_symbol("Polymorph",1,u).
identity("Polymorph",u).
printed("Polymorph",type(sorcery)).
printed("Polymorph",color(u)).
printed("Polymorph",ability(("Polymorph",1))).
ability(("Polymorph",1),spell).
targeted(("Polymorph",1)).
target(("Polymorph",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Polymorph",1),1,slot(1),move(destroy)).
instruction(("Polymorph",1),2,future,might(anything)).

card("Polymorphist's Jest").
legal("Polymorphist's Jest").
mana_value("Polymorphist's Jest",3).
cost_symbol("Polymorphist's Jest",1,u).
cost_symbol("Polymorphist's Jest",2,u).
identity("Polymorphist's Jest",u).
printed("Polymorphist's Jest",type(instant)).
printed("Polymorphist's Jest",color(u)).
printed("Polymorphist's Jest",ability(("Polymorphist's Jest",1))).
ability(("Polymorphist's Jest",1),spell).
targeted(("Polymorphist's Jest",1)).
lasting(("Polymorphist's Jest",1)).
continuous(("Polymorphist's Jest",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Polymorphist's Jest",1),1,clear(abilities)).
change(("Polymorphist's Jest",1),1,clear(colors)).
change(("Polymorphist's Jest",1),1,clear(subtypes(creature))).
change(("Polymorphist's Jest",1),1,add(color(u))).
change(("Polymorphist's Jest",1),1,add(subtype(creature,"Frog"))).
change(("Polymorphist's Jest",1),1,set_size(1,1)).
target(("Polymorphist's Jest",1),1,1,1,unknown).
instruction(("Polymorphist's Jest",1),1,all,might(brief(size))).
instruction(("Polymorphist's Jest",1),1,all,might(presence)).
instruction(("Polymorphist's Jest",1),1,all,might(brief(traits))).
instruction(("Polymorphist's Jest",1),1,all,might(counters)).

card("Polymorphous Rush").
legal("Polymorphous Rush").
mana_value("Polymorphous Rush",3).
cost_symbol("Polymorphous Rush",1,u).
identity("Polymorphous Rush",u).
printed("Polymorphous Rush",type(instant)).
printed("Polymorphous Rush",color(u)).
printed("Polymorphous Rush",ability(("Polymorphous Rush",1))).
ability(("Polymorphous Rush",1),spell).
targeted(("Polymorphous Rush",1)).
lasting(("Polymorphous Rush",1)).
unmodelled(("Polymorphous Rush",1),types,filter(target,anything)).
unmodelled(("Polymorphous Rush",1),colors,filter(target,anything)).
unmodelled(("Polymorphous Rush",1),abilities,filter(target,anything)).
unmodelled(("Polymorphous Rush",1),size,filter(target,anything)).
unmodelled(("Polymorphous Rush",1),name,filter(target,anything)).
target(("Polymorphous Rush",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Polymorphous Rush",1),1,future,might(anything)).

card("Polyraptor").
legal("Polyraptor").
printed_size("Polyraptor",5,5).
mana_value("Polyraptor",8).
cost_symbol("Polyraptor",1,g).
cost_symbol("Polyraptor",2,g).
identity("Polyraptor",g).
printed("Polyraptor",type(creature)).
printed("Polyraptor",subtype(creature,"Dinosaur")).
printed("Polyraptor",color(g)).
printed("Polyraptor",ability(("Polyraptor",1))).
ability(("Polyraptor",1),triggered).
may_trigger(("Polyraptor",1),damage).
instruction(("Polyraptor",1),1,future,might(anything)).

card("Pompeii").
printed("Pompeii",type(plane)).
printed("Pompeii",subtype(plane,"Earth")).
printed("Pompeii",ability(("Pompeii",1))).
ability(("Pompeii",1),triggered).
may_trigger(("Pompeii",1),turn_begins(you)).
instruction(("Pompeii",1),1,all,might(counters)).
printed("Pompeii",ability(("Pompeii",2))).
ability(("Pompeii",2),triggered).
may_trigger(("Pompeii",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Pompeii",2),effect).
instruction(("Pompeii",2),1,self,put("eruption",1)).
printed("Pompeii",ability(("Pompeii",3))).
ability(("Pompeii",3),triggered).

card("Pompous Gadabout").
legal("Pompous Gadabout").
printed_size("Pompous Gadabout",4,2).
mana_value("Pompous Gadabout",3).
cost_symbol("Pompous Gadabout",1,g).
identity("Pompous Gadabout",g).
printed("Pompous Gadabout",type(creature)).
printed("Pompous Gadabout",subtype(creature,"Human")).
printed("Pompous Gadabout",subtype(creature,"Citizen")).
printed("Pompous Gadabout",color(g)).
printed("Pompous Gadabout",ability(("Pompous Gadabout",1))).
ability(("Pompous Gadabout",1),static).
continuous(("Pompous Gadabout",1),1,filter(self,anything),your_turn).
change(("Pompous Gadabout",1),1,add(keyword("hexproof"))).
printed("Pompous Gadabout",ability(("Pompous Gadabout",2))).
ability(("Pompous Gadabout",2),static).

card("Pond Prophet").
legal("Pond Prophet").
printed_size("Pond Prophet",1,1).
mana_value("Pond Prophet",2).
cost_symbol("Pond Prophet",1,g).
cost_symbol("Pond Prophet",1,u).
cost_symbol("Pond Prophet",2,g).
cost_symbol("Pond Prophet",2,u).
identity("Pond Prophet",u).
identity("Pond Prophet",g).
printed("Pond Prophet",type(creature)).
printed("Pond Prophet",subtype(creature,"Frog")).
printed("Pond Prophet",subtype(creature,"Advisor")).
printed("Pond Prophet",color(u)).
printed("Pond Prophet",color(g)).
printed("Pond Prophet",ability(("Pond Prophet",1))).
ability(("Pond Prophet",1),triggered).
triggers(("Pond Prophet",1),enters(filter(self,anything))).
instruction(("Pond Prophet",1),1,game,draw).

card("Ponder").
legal("Ponder").
mana_value("Ponder",1).
cost_symbol("Ponder",1,u).
identity("Ponder",u).
printed("Ponder",type(sorcery)).
printed("Ponder",color(u)).
printed("Ponder",ability(("Ponder",1))).
ability(("Ponder",1),spell).
instruction(("Ponder",1),1,game,draw).

card("Pondering Mage").
legal("Pondering Mage").
printed_size("Pondering Mage",3,4).
mana_value("Pondering Mage",5).
cost_symbol("Pondering Mage",1,u).
cost_symbol("Pondering Mage",2,u).
identity("Pondering Mage",u).
printed("Pondering Mage",type(creature)).
printed("Pondering Mage",subtype(creature,"Human")).
printed("Pondering Mage",subtype(creature,"Wizard")).
printed("Pondering Mage",color(u)).
printed("Pondering Mage",ability(("Pondering Mage",1))).
ability(("Pondering Mage",1),triggered).
triggers(("Pondering Mage",1),enters(filter(self,anything))).
instruction(("Pondering Mage",1),1,game,draw).

card("Pongify").
legal("Pongify").
mana_value("Pongify",1).
cost_symbol("Pongify",1,u).
identity("Pongify",u).
printed("Pongify",type(instant)).
printed("Pongify",color(u)).
printed("Pongify",ability(("Pongify",1))).
ability(("Pongify",1),spell).
targeted(("Pongify",1)).
target(("Pongify",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pongify",1),1,slot(1),move(destroy)).
instruction(("Pongify",1),2,game,might(newcomers)).

card("Pontiff of Blight").
legal("Pontiff of Blight").
printed_size("Pontiff of Blight",2,7).
mana_value("Pontiff of Blight",6).
cost_symbol("Pontiff of Blight",1,b).
cost_symbol("Pontiff of Blight",2,b).
identity("Pontiff of Blight",b).
printed("Pontiff of Blight",type(creature)).
printed("Pontiff of Blight",subtype(creature,"Zombie")).
printed("Pontiff of Blight",subtype(creature,"Cleric")).
printed("Pontiff of Blight",color(b)).
printed("Pontiff of Blight",keyword("extort")).
printed("Pontiff of Blight",ability(("Pontiff of Blight",1))).
ability(("Pontiff of Blight",1),static).
continuous(("Pontiff of Blight",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Pontiff of Blight",1),1,add(keyword("extort"))).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Ponyback Brigade").
legal("Ponyback Brigade").
printed_size("Ponyback Brigade",2,2).
mana_value("Ponyback Brigade",6).
cost_symbol("Ponyback Brigade",1,r).
cost_symbol("Ponyback Brigade",2,w).
cost_symbol("Ponyback Brigade",3,b).
identity("Ponyback Brigade",w).
identity("Ponyback Brigade",b).
identity("Ponyback Brigade",r).
printed("Ponyback Brigade",type(creature)).
printed("Ponyback Brigade",subtype(creature,"Goblin")).
printed("Ponyback Brigade",subtype(creature,"Warrior")).
printed("Ponyback Brigade",color(w)).
printed("Ponyback Brigade",color(b)).
printed("Ponyback Brigade",color(r)).
printed("Ponyback Brigade",keyword("morph")).
printed("Ponyback Brigade",ability(("Ponyback Brigade",1))).
ability(("Ponyback Brigade",1),triggered).
triggers(("Ponyback Brigade",1),enters(filter(self,anything))).
instruction(("Ponyback Brigade",1),1,game,might(newcomers)).

card("Pool of Vigorous Growth").
mana_value("Pool of Vigorous Growth",2).
cost_symbol("Pool of Vigorous Growth",1,g).
identity("Pool of Vigorous Growth",g).
printed("Pool of Vigorous Growth",type(artifact)).
printed("Pool of Vigorous Growth",color(g)).
printed("Pool of Vigorous Growth",ability(("Pool of Vigorous Growth",1))).
ability(("Pool of Vigorous Growth",1),activated).
tap_cost(("Pool of Vigorous Growth",1)).
cost(("Pool of Vigorous Growth",1),x).
cost(("Pool of Vigorous Growth",1),give(discard,1,filter(hand(you),anything))).
instruction(("Pool of Vigorous Growth",1),1,future,might(anything)).

card("Pool Resources").
mana_value("Pool Resources",3).
cost_symbol("Pool Resources",1,u).
identity("Pool Resources",u).
printed("Pool Resources",type(instant)).
printed("Pool Resources",color(u)).
printed("Pool Resources",keyword("gift")).
printed("Pool Resources",ability(("Pool Resources",1))).
ability(("Pool Resources",1),spell).
instruction(("Pool Resources",1),1,game,might(cards)).

card("Pooling Venom").
legal("Pooling Venom").
mana_value("Pooling Venom",2).
cost_symbol("Pooling Venom",1,b).
identity("Pooling Venom",b).
printed("Pooling Venom",type(enchantment)).
printed("Pooling Venom",subtype(enchantment,"Aura")).
printed("Pooling Venom",color(b)).
printed("Pooling Venom",keyword("enchant")).
printed("Pooling Venom",ability(("Pooling Venom",1))).
ability(("Pooling Venom",1),static).
enchants(("Pooling Venom",1)).
target(("Pooling Venom",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Pooling Venom",ability(("Pooling Venom",2))).
ability(("Pooling Venom",2),triggered).
triggers(("Pooling Venom",2),taps(filter(attached,anything))).
instruction(("Pooling Venom",2),1,game,might(life)).
other_trigger(("Pooling Venom",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Pooling Venom",2),1,other).
printed("Pooling Venom",ability(("Pooling Venom",3))).
ability(("Pooling Venom",3),activated).
instruction(("Pooling Venom",3),1,each(filter(attached,anything)),move(destroy)).

card("Pools of Becoming").
printed("Pools of Becoming",type(plane)).
printed("Pools of Becoming",subtype(plane,"Bolas's")).
printed("Pools of Becoming",subtype(plane,"Meditation")).
printed("Pools of Becoming",subtype(plane,"Realm")).
printed("Pools of Becoming",ability(("Pools of Becoming",1))).
ability(("Pools of Becoming",1),triggered).
may_trigger(("Pools of Becoming",1),turn_ends(you)).
instruction(("Pools of Becoming",1),1,game,might(cards)).
printed("Pools of Becoming",ability(("Pools of Becoming",2))).
ability(("Pools of Becoming",2),triggered).

card("Pop Quiz").
legal("Pop Quiz").
mana_value("Pop Quiz",3).
cost_symbol("Pop Quiz",1,u).
identity("Pop Quiz",u).
printed("Pop Quiz",type(instant)).
printed("Pop Quiz",color(u)).
printed("Pop Quiz",ability(("Pop Quiz",1))).
ability(("Pop Quiz",1),spell).
instruction(("Pop Quiz",1),1,game,draw).
instruction(("Pop Quiz",1),2,game,might(cards)).

card("Poppet Factory").
legal("Poppet Factory").
mana_value("Poppet Factory",3).
costless("Poppet Factory").
identity("Poppet Factory",u).
printed("Poppet Factory",type(artifact)).
printed("Poppet Factory",color(u)).
printed("Poppet Factory",ability(("Poppet Factory",1))).
ability(("Poppet Factory",1),static).
continuous(("Poppet Factory",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Poppet Factory",1),1,clear(abilities)).
change(("Poppet Factory",1),1,set_size(3,3)).
governs(("Poppet Factory",1),unread(shrinking),all,always).
printed("Poppet Factory",ability(("Poppet Factory",2))).
ability(("Poppet Factory",2),triggered).
may_trigger(("Poppet Factory",2),turn_begins(you)).
instruction(("Poppet Factory",2),1,self,might(traits)).
instruction(("Poppet Factory",2),1,self,might(size)).
instruction(("Poppet Factory",2),1,self,might(presence)).
instruction(("Poppet Factory",2),1,self,might(counters)).
face_of("Poppet Factory","Poppet Stitcher // Poppet Factory",2).

card("Poppet Stitcher").
legal("Poppet Stitcher").
printed_size("Poppet Stitcher",2,3).
mana_value("Poppet Stitcher",3).
cost_symbol("Poppet Stitcher",1,u).
identity("Poppet Stitcher",u).
printed("Poppet Stitcher",type(creature)).
printed("Poppet Stitcher",subtype(creature,"Human")).
printed("Poppet Stitcher",subtype(creature,"Wizard")).
printed("Poppet Stitcher",color(u)).
printed("Poppet Stitcher",ability(("Poppet Stitcher",1))).
ability(("Poppet Stitcher",1),triggered).
triggers(("Poppet Stitcher",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Poppet Stitcher",1),1,game,might(newcomers)).
printed("Poppet Stitcher",ability(("Poppet Stitcher",2))).
ability(("Poppet Stitcher",2),triggered).
may_trigger(("Poppet Stitcher",2),turn_begins(you)).
triggers_if(("Poppet Stitcher",2),at_least(count(filter(only(battlefield(you),token),type(creature))),3)).
instruction(("Poppet Stitcher",2),1,self,might(traits)).
instruction(("Poppet Stitcher",2),1,self,might(size)).
instruction(("Poppet Stitcher",2),1,self,might(presence)).
instruction(("Poppet Stitcher",2),1,self,might(counters)).
face_of("Poppet Stitcher","Poppet Stitcher // Poppet Factory",1).

card("Popular Egotist").
legal("Popular Egotist").
printed_size("Popular Egotist",3,2).
mana_value("Popular Egotist",3).
cost_symbol("Popular Egotist",1,b).
identity("Popular Egotist",b).
printed("Popular Egotist",type(creature)).
printed("Popular Egotist",subtype(creature,"Human")).
printed("Popular Egotist",subtype(creature,"Rogue")).
printed("Popular Egotist",color(b)).
printed("Popular Egotist",ability(("Popular Egotist",1))).
ability(("Popular Egotist",1),activated).
lasting(("Popular Egotist",1)).
on_source(("Popular Egotist",1)).
continuous(("Popular Egotist",1),1,filter(target,anything),always).
change(("Popular Egotist",1),1,add(keyword("indestructible"))).
cost(("Popular Egotist",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(enchantment))))).
instruction(("Popular Egotist",1),1,self,grant("indestructible")).
instruction(("Popular Egotist",1),2,all,might(tapped)).
instruction(("Popular Egotist",1),2,self,might(tapped)).
printed("Popular Egotist",ability(("Popular Egotist",2))).
ability(("Popular Egotist",2),triggered).
targeted(("Popular Egotist",2)).
may_trigger(("Popular Egotist",2),leaves(filter(battlefield(everyone),anything))).
target(("Popular Egotist",2),1,1,1,player(opponents)).
instruction(("Popular Egotist",2),1,slot(1),lose_life(1)).
instruction(("Popular Egotist",2),2,players(you),gain_life(1)).

card("Popular Entertainer").
legal("Popular Entertainer").
mana_value("Popular Entertainer",2).
cost_symbol("Popular Entertainer",1,r).
identity("Popular Entertainer",r).
printed("Popular Entertainer",supertype(legendary)).
printed("Popular Entertainer",type(enchantment)).
printed("Popular Entertainer",subtype(enchantment,"Background")).
printed("Popular Entertainer",color(r)).
printed("Popular Entertainer",ability(("Popular Entertainer",1))).
ability(("Popular Entertainer",1),static).
ability(("Popular Entertainer",2),triggered).
targeted(("Popular Entertainer",2)).
continuous(("Popular Entertainer",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Popular Entertainer",1),1,add(ability(("Popular Entertainer",2)))).

card("Porcelain Gallery").
legal("Porcelain Gallery").
mana_value("Porcelain Gallery",6).
cost_symbol("Porcelain Gallery",1,w).
cost_symbol("Porcelain Gallery",2,w).
identity("Porcelain Gallery",w).
printed("Porcelain Gallery",type(enchantment)).
printed("Porcelain Gallery",subtype(enchantment,"Room")).
printed("Porcelain Gallery",color(w)).
printed("Porcelain Gallery",ability(("Porcelain Gallery",1))).
ability(("Porcelain Gallery",1),static).
continuous(("Porcelain Gallery",1),1,filter(battlefield(you),type(creature)),always).
change(("Porcelain Gallery",1),1,set_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
governs(("Porcelain Gallery",1),unread(shrinking),all,always).
face_of("Porcelain Gallery","Dollmaker's Shop // Porcelain Gallery",2).

card("Porcelain Legionnaire").
legal("Porcelain Legionnaire").
printed_size("Porcelain Legionnaire",3,1).
mana_value("Porcelain Legionnaire",3).
cost_symbol("Porcelain Legionnaire",1,w).
identity("Porcelain Legionnaire",w).
printed("Porcelain Legionnaire",type(artifact)).
printed("Porcelain Legionnaire",type(creature)).
printed("Porcelain Legionnaire",subtype(creature,"Phyrexian")).
printed("Porcelain Legionnaire",subtype(creature,"Soldier")).
printed("Porcelain Legionnaire",color(w)).
printed("Porcelain Legionnaire",keyword("first strike")).

card("Porcelain Zealot").
legal("Porcelain Zealot").
printed_size("Porcelain Zealot",2,3).
mana_value("Porcelain Zealot",4).
cost_symbol("Porcelain Zealot",1,w).
identity("Porcelain Zealot",w).
printed("Porcelain Zealot",type(creature)).
printed("Porcelain Zealot",subtype(creature,"Phyrexian")).
printed("Porcelain Zealot",subtype(creature,"Soldier")).
printed("Porcelain Zealot",color(w)).
printed("Porcelain Zealot",ability(("Porcelain Zealot",1))).
ability(("Porcelain Zealot",1),triggered).
targeted(("Porcelain Zealot",1)).
lasting(("Porcelain Zealot",1)).
unmodelled(("Porcelain Zealot",1),size,filter(target,anything)).
unmodelled(("Porcelain Zealot",1),size,filter(battlefield(everyone),anything)).
may_trigger(("Porcelain Zealot",1),turn_ends(you)).
target(("Porcelain Zealot",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Porcelain Zealot",1),1,slot(1),might(brief(size))).

card("Porcine Portent").
mana_value("Porcine Portent",4).
cost_symbol("Porcine Portent",1,w).
identity("Porcine Portent",w).
identity("Porcine Portent",b).
printed("Porcine Portent",type(enchantment)).
printed("Porcine Portent",color(w)).
printed("Porcine Portent",ability(("Porcine Portent",1))).
ability(("Porcine Portent",1),triggered).
triggers(("Porcine Portent",1),enters(filter(self,anything))).
instruction(("Porcine Portent",1),1,future,might(anything)).
printed("Porcine Portent",ability(("Porcine Portent",2))).
ability(("Porcine Portent",2),static).
continuous(("Porcine Portent",2),1,filter(battlefield(you),subtype(creature,"Boar")),always).
change(("Porcine Portent",2),1,boost(1,1)).
face_of("Porcine Portent","Porcine Portent // Lend a Ham",1).

card("Porcuparrot").
legal("Porcuparrot").
printed_size("Porcuparrot",3,4).
mana_value("Porcuparrot",4).
cost_symbol("Porcuparrot",1,r).
identity("Porcuparrot",r).
printed("Porcuparrot",type(creature)).
printed("Porcuparrot",subtype(creature,"Bird")).
printed("Porcuparrot",subtype(creature,"Beast")).
printed("Porcuparrot",color(r)).
printed("Porcuparrot",keyword("mutate")).
printed("Porcuparrot",ability(("Porcuparrot",1))).
ability(("Porcuparrot",1),activated).
tap_cost(("Porcuparrot",1)).
targeted(("Porcuparrot",1)).
target(("Porcuparrot",1),1,1,1,any).
instruction(("Porcuparrot",1),1,slot(1),might(damage)).
instruction(("Porcuparrot",1),1,game,might(life)).

card("Pore Over the Pages").
legal("Pore Over the Pages").
mana_value("Pore Over the Pages",5).
cost_symbol("Pore Over the Pages",1,u).
cost_symbol("Pore Over the Pages",2,u).
identity("Pore Over the Pages",u).
printed("Pore Over the Pages",type(sorcery)).
printed("Pore Over the Pages",color(u)).
printed("Pore Over the Pages",ability(("Pore Over the Pages",1))).
ability(("Pore Over the Pages",1),spell).
instruction(("Pore Over the Pages",1),1,all,might(tapped)).
instruction(("Pore Over the Pages",1),1,game,might(cards)).

card("Porphyry Nodes").
legal("Porphyry Nodes").
mana_value("Porphyry Nodes",1).
cost_symbol("Porphyry Nodes",1,w).
identity("Porphyry Nodes",w).
printed("Porphyry Nodes",type(enchantment)).
printed("Porphyry Nodes",color(w)).
printed("Porphyry Nodes",ability(("Porphyry Nodes",1))).
ability(("Porphyry Nodes",1),triggered).
may_trigger(("Porphyry Nodes",1),turn_begins(you)).
instruction(("Porphyry Nodes",1),1,all,might(presence)).
instruction(("Porphyry Nodes",1),1,game,might(cards)).
printed("Porphyry Nodes",ability(("Porphyry Nodes",2))).
ability(("Porphyry Nodes",2),triggered).
may_trigger(("Porphyry Nodes",2),state(non(exists(filter(battlefield(everyone),type(creature)))))).
instruction(("Porphyry Nodes",2),1,self,move(sacrifice)).

card("Port Inspector").
legal("Port Inspector").
printed_size("Port Inspector",1,2).
mana_value("Port Inspector",2).
cost_symbol("Port Inspector",1,u).
identity("Port Inspector",u).
printed("Port Inspector",type(creature)).
printed("Port Inspector",subtype(creature,"Human")).
printed("Port Inspector",color(u)).
printed("Port Inspector",ability(("Port Inspector",1))).
ability(("Port Inspector",1),triggered).

card("Port of Karfell").
legal("Port of Karfell").
identity("Port of Karfell",u).
identity("Port of Karfell",b).
printed("Port of Karfell",type(land)).
printed("Port of Karfell",ability(("Port of Karfell",1))).
ability(("Port of Karfell",1),static).
on_entering(("Port of Karfell",1)).
instruction(("Port of Karfell",1),1,self,tap).
printed("Port of Karfell",ability(("Port of Karfell",2))).
ability(("Port of Karfell",2),activated).
tap_cost(("Port of Karfell",2)).
adds(("Port of Karfell",2),mana(u,1)).
instruction(("Port of Karfell",2),1,game,might(mana)).
printed("Port of Karfell",ability(("Port of Karfell",3))).
ability(("Port of Karfell",3),activated).
tap_cost(("Port of Karfell",3)).
cost(("Port of Karfell",3),give(sacrifice,1,filter(self,anything))).
instruction(("Port of Karfell",3),1,future,might(anything)).

card("Port Razer").
legal("Port Razer").
printed_size("Port Razer",4,4).
mana_value("Port Razer",5).
cost_symbol("Port Razer",1,r).
cost_symbol("Port Razer",2,r).
identity("Port Razer",r).
printed("Port Razer",type(creature)).
printed("Port Razer",subtype(creature,"Orc")).
printed("Port Razer",subtype(creature,"Pirate")).
printed("Port Razer",color(r)).
printed("Port Razer",ability(("Port Razer",1))).
ability(("Port Razer",1),triggered).
printed("Port Razer",ability(("Port Razer",2))).
ability(("Port Razer",2),static).

card("Port Town").
legal("Port Town").
identity("Port Town",w).
identity("Port Town",u).
printed("Port Town",type(land)).
printed("Port Town",ability(("Port Town",1))).
ability(("Port Town",1),static).
on_entering(("Port Town",1)).
instruction(("Port Town",1),2,self,tap).
guard(("Port Town",1),2,only_if(unknown)).
printed("Port Town",ability(("Port Town",2))).
ability(("Port Town",2),activated).
tap_cost(("Port Town",2)).
adds(("Port Town",2),mana(or(w,u),1)).
instruction(("Port Town",2),1,game,might(mana)).

card("Portable Hole").
legal("Portable Hole").
mana_value("Portable Hole",1).
cost_symbol("Portable Hole",1,w).
identity("Portable Hole",w).
printed("Portable Hole",type(artifact)).
printed("Portable Hole",color(w)).
printed("Portable Hole",ability(("Portable Hole",1))).
ability(("Portable Hole",1),triggered).
targeted(("Portable Hole",1)).
triggers(("Portable Hole",1),enters(filter(self,anything))).
target(("Portable Hole",1),1,1,1,permanent(filter(battlefield(opponents),both(non(type(land)),non(at_least(mana_value,3)))))).
instruction(("Portable Hole",1),1,slot(1),might(presence)).
instruction(("Portable Hole",1),1,game,might(cards)).
returns_exiled("Portable Hole").

card("Portal Mage").
legal("Portal Mage").
printed_size("Portal Mage",2,2).
mana_value("Portal Mage",3).
cost_symbol("Portal Mage",1,u).
identity("Portal Mage",u).
printed("Portal Mage",type(creature)).
printed("Portal Mage",subtype(creature,"Human")).
printed("Portal Mage",subtype(creature,"Wizard")).
printed("Portal Mage",color(u)).
printed("Portal Mage",keyword("flash")).
printed("Portal Mage",ability(("Portal Mage",1))).
ability(("Portal Mage",1),triggered).
targeted(("Portal Mage",1)).
may_trigger(("Portal Mage",1),enters(filter(self,anything))).
target(("Portal Mage",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Portal Mage",1),1,future,might(anything)).

card("Portal Manipulator").
legal("Portal Manipulator").
printed_size("Portal Manipulator",3,2).
mana_value("Portal Manipulator",4).
cost_symbol("Portal Manipulator",1,w).
cost_symbol("Portal Manipulator",1,u).
cost_symbol("Portal Manipulator",2,w).
cost_symbol("Portal Manipulator",2,u).
identity("Portal Manipulator",w).
identity("Portal Manipulator",u).
printed("Portal Manipulator",type(creature)).
printed("Portal Manipulator",subtype(creature,"Human")).
printed("Portal Manipulator",subtype(creature,"Wizard")).
printed("Portal Manipulator",color(w)).
printed("Portal Manipulator",color(u)).
printed("Portal Manipulator",keyword("flash")).
printed("Portal Manipulator",ability(("Portal Manipulator",1))).
ability(("Portal Manipulator",1),triggered).
targeted(("Portal Manipulator",1)).
may_trigger(("Portal Manipulator",1),enters(filter(self,anything))).
target(("Portal Manipulator",1),1,1,1,player(everyone)).
target(("Portal Manipulator",1),2,0,many,unknown).
instruction(("Portal Manipulator",1),1,future,might(anything)).

card("Portal of Sanctuary").
legal("Portal of Sanctuary").
mana_value("Portal of Sanctuary",3).
cost_symbol("Portal of Sanctuary",1,u).
identity("Portal of Sanctuary",u).
printed("Portal of Sanctuary",type(artifact)).
printed("Portal of Sanctuary",color(u)).
printed("Portal of Sanctuary",ability(("Portal of Sanctuary",1))).
ability(("Portal of Sanctuary",1),activated).
tap_cost(("Portal of Sanctuary",1)).
targeted(("Portal of Sanctuary",1)).
restriction(("Portal of Sanctuary",1),only_if(your_turn)).
target(("Portal of Sanctuary",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Portal of Sanctuary",1),1,all,might(presence)).
instruction(("Portal of Sanctuary",1),1,game,might(cards)).

card("Portal to Phyrexia").
legal("Portal to Phyrexia").
mana_value("Portal to Phyrexia",9).
printed("Portal to Phyrexia",type(artifact)).
printed("Portal to Phyrexia",ability(("Portal to Phyrexia",1))).
ability(("Portal to Phyrexia",1),triggered).
triggers(("Portal to Phyrexia",1),enters(filter(self,anything))).
instruction(("Portal to Phyrexia",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Portal to Phyrexia",1),1,game,might(cards)).
printed("Portal to Phyrexia",ability(("Portal to Phyrexia",2))).
ability(("Portal to Phyrexia",2),triggered).
targeted(("Portal to Phyrexia",2)).
lasting(("Portal to Phyrexia",2)).
continuous(("Portal to Phyrexia",2),1,filter(target,anything),always).
change(("Portal to Phyrexia",2),1,add(subtype(creature,"Phyrexian"))).
may_trigger(("Portal to Phyrexia",2),turn_begins(you)).
target(("Portal to Phyrexia",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Portal to Phyrexia",2),1,future,might(anything)).

card("Portcullis").
legal("Portcullis").
mana_value("Portcullis",4).
printed("Portcullis",type(artifact)).
printed("Portcullis",ability(("Portcullis",1))).
ability(("Portcullis",1),triggered).
triggers(("Portcullis",1),enters(filter(battlefield(everyone),type(creature)))).
triggers_if(("Portcullis",1),at_least(count(filter(except(battlefield(everyone),self),type(creature))),2)).
instruction(("Portcullis",1),1,subject,move(exile)).
instruction(("Portcullis",1),2,future,might(anything)).

card("Portcullis Vine").
legal("Portcullis Vine").
printed_size("Portcullis Vine",0,3).
mana_value("Portcullis Vine",1).
cost_symbol("Portcullis Vine",1,g).
identity("Portcullis Vine",g).
printed("Portcullis Vine",type(creature)).
printed("Portcullis Vine",subtype(creature,"Plant")).
printed("Portcullis Vine",subtype(creature,"Wall")).
printed("Portcullis Vine",color(g)).
printed("Portcullis Vine",keyword("defender")).
printed("Portcullis Vine",ability(("Portcullis Vine",1))).
ability(("Portcullis Vine",1),activated).
tap_cost(("Portcullis Vine",1)).
cost(("Portcullis Vine",1),give(sacrifice,1,filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
instruction(("Portcullis Vine",1),1,game,draw).

card("Portent").
legal("Portent").
mana_value("Portent",1).
cost_symbol("Portent",1,u).
identity("Portent",u).
printed("Portent",type(sorcery)).
printed("Portent",color(u)).
printed("Portent",ability(("Portent",1))).
ability(("Portent",1),spell).
targeted(("Portent",1)).
target(("Portent",1),1,1,1,player(everyone)).
instruction(("Portent",1),1,self,might(traits)).
instruction(("Portent",1),1,game,might(cards)).

card("Portent of Betrayal").
legal("Portent of Betrayal").
mana_value("Portent of Betrayal",4).
cost_symbol("Portent of Betrayal",1,r).
identity("Portent of Betrayal",r).
printed("Portent of Betrayal",type(sorcery)).
printed("Portent of Betrayal",color(r)).
printed("Portent of Betrayal",ability(("Portent of Betrayal",1))).
ability(("Portent of Betrayal",1),spell).
targeted(("Portent of Betrayal",1)).
lasting(("Portent of Betrayal",1)).
continuous(("Portent of Betrayal",1),1,filter(target,anything),always).
change(("Portent of Betrayal",1),1,take_control).
change(("Portent of Betrayal",1),1,add(keyword("haste"))).
target(("Portent of Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Portent of Betrayal",1),1,slot(1),seize(turn)).
instruction(("Portent of Betrayal",1),2,slot(1),untap).
instruction(("Portent of Betrayal",1),3,slot(1),grant("haste")).

card("Portent of Calamity").
legal("Portent of Calamity").
mana_value("Portent of Calamity",1).
cost_symbol("Portent of Calamity",1,u).
identity("Portent of Calamity",u).
printed("Portent of Calamity",type(sorcery)).
printed("Portent of Calamity",color(u)).
printed("Portent of Calamity",ability(("Portent of Calamity",1))).
ability(("Portent of Calamity",1),spell).
instruction(("Portent of Calamity",1),1,future,might(anything)).
x_symbols("Portent of Calamity",1).

card("Portent Tracker").
legal("Portent Tracker").
printed_size("Portent Tracker",1,1).
mana_value("Portent Tracker",2).
cost_symbol("Portent Tracker",1,g).
identity("Portent Tracker",g).
printed("Portent Tracker",type(creature)).
printed("Portent Tracker",subtype(creature,"Satyr")).
printed("Portent Tracker",subtype(creature,"Scout")).
printed("Portent Tracker",color(g)).
printed("Portent Tracker",ability(("Portent Tracker",1))).
ability(("Portent Tracker",1),activated).
tap_cost(("Portent Tracker",1)).
targeted(("Portent Tracker",1)).
target(("Portent Tracker",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Portent Tracker",1),1,slot(1),untap).
printed("Portent Tracker",ability(("Portent Tracker",2))).
ability(("Portent Tracker",2),activated).
tap_cost(("Portent Tracker",2)).
targeted(("Portent Tracker",2)).
target(("Portent Tracker",2),1,1,1,permanent(filter(battlefield(everyone),type(battle)))).
instruction(("Portent Tracker",2),1,slot(1),might(counters)).
instruction(("Portent Tracker",2),1,slot(1),might(presence)).

card("Portrait of Michiko").
legal("Portrait of Michiko").
printed_size("Portrait of Michiko",0,0).
mana_value("Portrait of Michiko",2).
costless("Portrait of Michiko").
identity("Portrait of Michiko",w).
printed("Portrait of Michiko",type(enchantment)).
printed("Portrait of Michiko",type(creature)).
printed("Portrait of Michiko",subtype(creature,"Human")).
printed("Portrait of Michiko",subtype(creature,"Noble")).
printed("Portrait of Michiko",color(w)).
printed("Portrait of Michiko",ability(("Portrait of Michiko",1))).
ability(("Portrait of Michiko",1),static).
continuous(("Portrait of Michiko",1),1,filter(self,anything),always).
change(("Portrait of Michiko",1),1,boost(count(filter(battlefield(you),either(type(artifact),type(enchantment)))),count(filter(battlefield(you),either(type(artifact),type(enchantment)))))).
frail("Portrait of Michiko").
face_of("Portrait of Michiko","Michiko's Reign of Truth // Portrait of Michiko",2).

card("Possessed Aven").
legal("Possessed Aven").
printed_size("Possessed Aven",3,3).
mana_value("Possessed Aven",4).
cost_symbol("Possessed Aven",1,u).
cost_symbol("Possessed Aven",2,u).
identity("Possessed Aven",u).
identity("Possessed Aven",b).
printed("Possessed Aven",type(creature)).
printed("Possessed Aven",subtype(creature,"Bird")).
printed("Possessed Aven",subtype(creature,"Soldier")).
printed("Possessed Aven",subtype(creature,"Horror")).
printed("Possessed Aven",color(u)).
printed("Possessed Aven",keyword("flying")).
printed("Possessed Aven",ability(("Possessed Aven",1))).
ability(("Possessed Aven",1),static).
ability(("Possessed Aven",2),activated).
tap_cost(("Possessed Aven",2)).
targeted(("Possessed Aven",2)).
target(("Possessed Aven",2),1,1,1,permanent(filter(battlefield(everyone),both(color(u),type(creature))))).
instruction(("Possessed Aven",2),1,slot(1),move(destroy)).
continuous(("Possessed Aven",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Possessed Aven",1),1,boost(1,1)).
change(("Possessed Aven",1),1,clear(colors)).
change(("Possessed Aven",1),1,add(color(b))).
change(("Possessed Aven",1),1,add(ability(("Possessed Aven",2)))).

card("Possessed Barbarian").
legal("Possessed Barbarian").
printed_size("Possessed Barbarian",3,3).
mana_value("Possessed Barbarian",4).
cost_symbol("Possessed Barbarian",1,r).
cost_symbol("Possessed Barbarian",2,r).
identity("Possessed Barbarian",b).
identity("Possessed Barbarian",r).
printed("Possessed Barbarian",type(creature)).
printed("Possessed Barbarian",subtype(creature,"Human")).
printed("Possessed Barbarian",subtype(creature,"Barbarian")).
printed("Possessed Barbarian",subtype(creature,"Horror")).
printed("Possessed Barbarian",color(r)).
printed("Possessed Barbarian",keyword("first strike")).
printed("Possessed Barbarian",ability(("Possessed Barbarian",1))).
ability(("Possessed Barbarian",1),static).
ability(("Possessed Barbarian",2),activated).
tap_cost(("Possessed Barbarian",2)).
targeted(("Possessed Barbarian",2)).
target(("Possessed Barbarian",2),1,1,1,permanent(filter(battlefield(everyone),both(color(r),type(creature))))).
instruction(("Possessed Barbarian",2),1,slot(1),move(destroy)).
continuous(("Possessed Barbarian",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Possessed Barbarian",1),1,boost(1,1)).
change(("Possessed Barbarian",1),1,clear(colors)).
change(("Possessed Barbarian",1),1,add(color(b))).
change(("Possessed Barbarian",1),1,add(ability(("Possessed Barbarian",2)))).

card("Possessed Centaur").
legal("Possessed Centaur").
printed_size("Possessed Centaur",3,3).
mana_value("Possessed Centaur",4).
cost_symbol("Possessed Centaur",1,g).
cost_symbol("Possessed Centaur",2,g).
identity("Possessed Centaur",b).
identity("Possessed Centaur",g).
printed("Possessed Centaur",type(creature)).
printed("Possessed Centaur",subtype(creature,"Centaur")).
printed("Possessed Centaur",subtype(creature,"Horror")).
printed("Possessed Centaur",color(g)).
printed("Possessed Centaur",keyword("trample")).
printed("Possessed Centaur",ability(("Possessed Centaur",1))).
ability(("Possessed Centaur",1),static).
ability(("Possessed Centaur",2),activated).
tap_cost(("Possessed Centaur",2)).
targeted(("Possessed Centaur",2)).
target(("Possessed Centaur",2),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Possessed Centaur",2),1,slot(1),move(destroy)).
continuous(("Possessed Centaur",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Possessed Centaur",1),1,boost(1,1)).
change(("Possessed Centaur",1),1,clear(colors)).
change(("Possessed Centaur",1),1,add(color(b))).
change(("Possessed Centaur",1),1,add(ability(("Possessed Centaur",2)))).

card("Possessed Goat").
legal("Possessed Goat").
printed_size("Possessed Goat",1,1).
mana_value("Possessed Goat",1).
cost_symbol("Possessed Goat",1,w).
identity("Possessed Goat",w).
printed("Possessed Goat",type(creature)).
printed("Possessed Goat",subtype(creature,"Goat")).
printed("Possessed Goat",color(w)).
printed("Possessed Goat",ability(("Possessed Goat",1))).
ability(("Possessed Goat",1),activated).
lasting(("Possessed Goat",1)).
continuous(("Possessed Goat",1),1,filter(target,anything),always).
change(("Possessed Goat",1),1,add(color(b))).
change(("Possessed Goat",1),1,add(subtype(creature,"Demon"))).
cost(("Possessed Goat",1),give(discard,1,filter(hand(you),anything))).
restriction(("Possessed Goat",1),once).
instruction(("Possessed Goat",1),1,self,might(counters)).
instruction(("Possessed Goat",1),1,self,might(traits)).
instruction(("Possessed Goat",1),1,self,might(size)).
instruction(("Possessed Goat",1),1,self,might(presence)).

card("Possessed Nomad").
legal("Possessed Nomad").
printed_size("Possessed Nomad",3,3).
mana_value("Possessed Nomad",4).
cost_symbol("Possessed Nomad",1,w).
cost_symbol("Possessed Nomad",2,w).
identity("Possessed Nomad",w).
identity("Possessed Nomad",b).
printed("Possessed Nomad",type(creature)).
printed("Possessed Nomad",subtype(creature,"Human")).
printed("Possessed Nomad",subtype(creature,"Nomad")).
printed("Possessed Nomad",subtype(creature,"Horror")).
printed("Possessed Nomad",color(w)).
printed("Possessed Nomad",keyword("vigilance")).
printed("Possessed Nomad",ability(("Possessed Nomad",1))).
ability(("Possessed Nomad",1),static).
ability(("Possessed Nomad",2),activated).
tap_cost(("Possessed Nomad",2)).
targeted(("Possessed Nomad",2)).
target(("Possessed Nomad",2),1,1,1,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Possessed Nomad",2),1,slot(1),move(destroy)).
continuous(("Possessed Nomad",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Possessed Nomad",1),1,boost(1,1)).
change(("Possessed Nomad",1),1,clear(colors)).
change(("Possessed Nomad",1),1,add(color(b))).
change(("Possessed Nomad",1),1,add(ability(("Possessed Nomad",2)))).

card("Possessed Portal").
legal("Possessed Portal").
mana_value("Possessed Portal",8).
printed("Possessed Portal",type(artifact)).
printed("Possessed Portal",ability(("Possessed Portal",1))).
ability(("Possessed Portal",1),static).
printed("Possessed Portal",ability(("Possessed Portal",2))).
ability(("Possessed Portal",2),triggered).
may_trigger(("Possessed Portal",2),turn_ends(everyone)).
instruction(("Possessed Portal",2),1,all,might(presence)).
instruction(("Possessed Portal",2),1,game,might(cards)).

card("Possessed Skaab").
legal("Possessed Skaab").
printed_size("Possessed Skaab",3,2).
mana_value("Possessed Skaab",5).
cost_symbol("Possessed Skaab",1,u).
cost_symbol("Possessed Skaab",2,b).
identity("Possessed Skaab",u).
identity("Possessed Skaab",b).
printed("Possessed Skaab",type(creature)).
printed("Possessed Skaab",subtype(creature,"Zombie")).
printed("Possessed Skaab",color(u)).
printed("Possessed Skaab",color(b)).
printed("Possessed Skaab",ability(("Possessed Skaab",1))).
ability(("Possessed Skaab",1),triggered).
targeted(("Possessed Skaab",1)).
triggers(("Possessed Skaab",1),enters(filter(self,anything))).
target(("Possessed Skaab",1),1,1,1,card(filter(graveyard(you),either(either(type(instant),type(sorcery)),type(creature))))).
instruction(("Possessed Skaab",1),1,slot(1),might(presence)).
instruction(("Possessed Skaab",1),1,game,might(cards)).
printed("Possessed Skaab",ability(("Possessed Skaab",2))).
ability(("Possessed Skaab",2),static).
governs(("Possessed Skaab",2),unread(leaving),filter(self,anything),always).

card("Possession Engine").
legal("Possession Engine").
printed_size("Possession Engine",5,5).
mana_value("Possession Engine",5).
cost_symbol("Possession Engine",1,u).
cost_symbol("Possession Engine",2,u).
identity("Possession Engine",u).
printed("Possession Engine",type(artifact)).
printed("Possession Engine",subtype(artifact,"Vehicle")).
printed("Possession Engine",color(u)).
printed("Possession Engine",keyword("crew")).
printed("Possession Engine",ability(("Possession Engine",1))).
ability(("Possession Engine",1),triggered).
targeted(("Possession Engine",1)).
lasting(("Possession Engine",1)).
continuous(("Possession Engine",1),1,filter(target,anything),always).
change(("Possession Engine",1),1,take_control).
triggers(("Possession Engine",1),enters(filter(self,anything))).
target(("Possession Engine",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Possession Engine",1),1,slot(1),might(control)).
instruction(("Possession Engine",1),1,self,might(control)).
printed("Possession Engine",ability(("Possession Engine",2))).
ability(("Possession Engine",2),activated).
lasting(("Possession Engine",2)).
on_source(("Possession Engine",2)).
continuous(("Possession Engine",2),1,filter(target,anything),always).
change(("Possession Engine",2),1,add(type(artifact))).
change(("Possession Engine",2),1,add(type(creature))).
cost(("Possession Engine",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Possession Engine",2),1,self,begin(turn)).
instruction(("Possession Engine",2),1,self,otherwise(brief(traits))).
instruction(("Possession Engine",2),1,self,otherwise(brief(size))).
instruction(("Possession Engine",2),1,self,otherwise(presence)).
instruction(("Possession Engine",2),1,self,otherwise(counters)).

card("Possibility Storm").
legal("Possibility Storm").
mana_value("Possibility Storm",5).
cost_symbol("Possibility Storm",1,r).
cost_symbol("Possibility Storm",2,r).
identity("Possibility Storm",r).
printed("Possibility Storm",type(enchantment)).
printed("Possibility Storm",color(r)).
printed("Possibility Storm",ability(("Possibility Storm",1))).
ability(("Possibility Storm",1),triggered).
may_trigger(("Possibility Storm",1),cast(everyone,filter(self,anything))).
instruction(("Possibility Storm",1),1,future,might(anything)).

card("Possibility Technician").
legal("Possibility Technician").
printed_size("Possibility Technician",3,3).
mana_value("Possibility Technician",3).
cost_symbol("Possibility Technician",1,r).
identity("Possibility Technician",r).
printed("Possibility Technician",type(creature)).
printed("Possibility Technician",subtype(creature,"Kavu")).
printed("Possibility Technician",subtype(creature,"Artificer")).
printed("Possibility Technician",color(r)).
printed("Possibility Technician",keyword("warp")).
printed("Possibility Technician",ability(("Possibility Technician",1))).
ability(("Possibility Technician",1),triggered).
triggers(("Possibility Technician",1),enters(filter(self,anything))).
triggers(("Possibility Technician",1),enters(filter(except(battlefield(you),self),subtype(creature,"Kavu")))).
instruction(("Possibility Technician",1),1,game,might(cards)).

card("Postmortem Lunge").
legal("Postmortem Lunge").
mana_value("Postmortem Lunge",1).
cost_symbol("Postmortem Lunge",1,b).
identity("Postmortem Lunge",b).
printed("Postmortem Lunge",type(sorcery)).
printed("Postmortem Lunge",color(b)).
printed("Postmortem Lunge",ability(("Postmortem Lunge",1))).
ability(("Postmortem Lunge",1),spell).
targeted(("Postmortem Lunge",1)).
lasting(("Postmortem Lunge",1)).
continuous(("Postmortem Lunge",1),1,filter(target,anything),always).
change(("Postmortem Lunge",1),1,add(keyword("haste"))).
target(("Postmortem Lunge",1),1,1,1,roughly(card(unknown))).
instruction(("Postmortem Lunge",1),1,future,might(anything)).
x_symbols("Postmortem Lunge",1).

card("Postmortem Professor").
printed_size("Postmortem Professor",2,2).
mana_value("Postmortem Professor",2).
cost_symbol("Postmortem Professor",1,b).
identity("Postmortem Professor",b).
printed("Postmortem Professor",type(creature)).
printed("Postmortem Professor",subtype(creature,"Zombie")).
printed("Postmortem Professor",subtype(creature,"Warlock")).
printed("Postmortem Professor",color(b)).
printed("Postmortem Professor",ability(("Postmortem Professor",1))).
ability(("Postmortem Professor",1),static).
printed("Postmortem Professor",ability(("Postmortem Professor",2))).
ability(("Postmortem Professor",2),triggered).
printed("Postmortem Professor",ability(("Postmortem Professor",3))).
ability(("Postmortem Professor",3),activated).
cost(("Postmortem Professor",3),give(exile,1,filter(graveyard(you),either(type(instant),type(sorcery))))).
restriction(("Postmortem Professor",3),elsewhere).

card("Potatoes").
printed("Potatoes",type(artifact)).
printed("Potatoes",subtype(artifact,"Food")).
printed("Potatoes",ability(("Potatoes",1))).
ability(("Potatoes",1),activated).
tap_cost(("Potatoes",1)).
targeted(("Potatoes",1)).
cost(("Potatoes",1),give(sacrifice,1,filter(self,anything))).
mode_target(("Potatoes",1),1,any).
target(("Potatoes",1),1,0,1,any).
target_limit(("Potatoes",1),1,modal).
instruction(("Potatoes",1),1,slot(1),might(damage)).
instruction(("Potatoes",1),1,game,might(life)).
instruction(("Potatoes",1),1,game,might(newcomers)).
instruction(("Potatoes",1),1,game,might(cards)).

card("Pothole Mole").
legal("Pothole Mole").
printed_size("Pothole Mole",2,3).
mana_value("Pothole Mole",3).
cost_symbol("Pothole Mole",1,g).
identity("Pothole Mole",g).
printed("Pothole Mole",type(creature)).
printed("Pothole Mole",subtype(creature,"Mole")).
printed("Pothole Mole",color(g)).
printed("Pothole Mole",ability(("Pothole Mole",1))).
ability(("Pothole Mole",1),triggered).
triggers(("Pothole Mole",1),enters(filter(self,anything))).
instruction(("Pothole Mole",1),1,game,might(cards)).

card("Potion of Healing").
legal("Potion of Healing").
mana_value("Potion of Healing",2).
cost_symbol("Potion of Healing",1,w).
identity("Potion of Healing",w).
printed("Potion of Healing",type(artifact)).
printed("Potion of Healing",color(w)).
printed("Potion of Healing",ability(("Potion of Healing",1))).
ability(("Potion of Healing",1),triggered).
triggers(("Potion of Healing",1),enters(filter(self,anything))).
instruction(("Potion of Healing",1),1,game,draw).
printed("Potion of Healing",ability(("Potion of Healing",2))).
ability(("Potion of Healing",2),activated).
tap_cost(("Potion of Healing",2)).
cost(("Potion of Healing",2),give(sacrifice,1,filter(self,anything))).
instruction(("Potion of Healing",2),1,players(you),gain_life(3)).

card("Potioner's Trove").
mana_value("Potioner's Trove",3).
printed("Potioner's Trove",type(artifact)).
printed("Potioner's Trove",ability(("Potioner's Trove",1))).
ability(("Potioner's Trove",1),activated).
tap_cost(("Potioner's Trove",1)).
adds(("Potioner's Trove",1),mana(any_color,1)).
instruction(("Potioner's Trove",1),1,game,might(mana)).
printed("Potioner's Trove",ability(("Potioner's Trove",2))).
ability(("Potioner's Trove",2),activated).
tap_cost(("Potioner's Trove",2)).
restriction(("Potioner's Trove",2),only_if(unknown)).
instruction(("Potioner's Trove",2),1,players(you),gain_life(2)).

card("Poultice Sliver").
legal("Poultice Sliver").
printed_size("Poultice Sliver",2,2).
mana_value("Poultice Sliver",3).
cost_symbol("Poultice Sliver",1,w).
identity("Poultice Sliver",w).
printed("Poultice Sliver",type(creature)).
printed("Poultice Sliver",subtype(creature,"Sliver")).
printed("Poultice Sliver",color(w)).
printed("Poultice Sliver",ability(("Poultice Sliver",1))).
ability(("Poultice Sliver",1),static).
ability(("Poultice Sliver",2),activated).
tap_cost(("Poultice Sliver",2)).
targeted(("Poultice Sliver",2)).
target(("Poultice Sliver",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Sliver")))).
instruction(("Poultice Sliver",2),1,slot(1),might(shield)).
continuous(("Poultice Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Poultice Sliver",1),1,add(ability(("Poultice Sliver",2)))).

card("Poultrygeist").
printed_size("Poultrygeist",1,1).
mana_value("Poultrygeist",3).
cost_symbol("Poultrygeist",1,b).
identity("Poultrygeist",b).
printed("Poultrygeist",type(creature)).
printed("Poultrygeist",subtype(creature,"Bird")).
printed("Poultrygeist",subtype(creature,"Spirit")).
printed("Poultrygeist",color(b)).
printed("Poultrygeist",keyword("flying")).
printed("Poultrygeist",ability(("Poultrygeist",1))).
ability(("Poultrygeist",1),triggered).
triggers(("Poultrygeist",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Poultrygeist",1),1,self,might(presence)).
instruction(("Poultrygeist",1),1,game,might(cards)).
instruction(("Poultrygeist",1),1,self,might(counters)).

card("Pounce").
legal("Pounce").
mana_value("Pounce",2).
cost_symbol("Pounce",1,g).
identity("Pounce",g).
printed("Pounce",type(instant)).
printed("Pounce",color(g)).
printed("Pounce",ability(("Pounce",1))).
ability(("Pounce",1),spell).
targeted(("Pounce",1)).
target(("Pounce",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Pounce",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Pounce",1),1,slot(1),might(presence)).
instruction(("Pounce",1),1,slot(2),might(presence)).
instruction(("Pounce",1),1,game,might(cards)).

card("Pouncing Cheetah").
legal("Pouncing Cheetah").
printed_size("Pouncing Cheetah",3,2).
mana_value("Pouncing Cheetah",3).
cost_symbol("Pouncing Cheetah",1,g).
identity("Pouncing Cheetah",g).
printed("Pouncing Cheetah",type(creature)).
printed("Pouncing Cheetah",subtype(creature,"Cat")).
printed("Pouncing Cheetah",color(g)).
printed("Pouncing Cheetah",keyword("flash")).

card("Pouncing Jaguar").
legal("Pouncing Jaguar").
printed_size("Pouncing Jaguar",2,2).
mana_value("Pouncing Jaguar",1).
cost_symbol("Pouncing Jaguar",1,g).
identity("Pouncing Jaguar",g).
printed("Pouncing Jaguar",type(creature)).
printed("Pouncing Jaguar",subtype(creature,"Cat")).
printed("Pouncing Jaguar",color(g)).
printed("Pouncing Jaguar",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Pouncing Kavu").
legal("Pouncing Kavu").
printed_size("Pouncing Kavu",1,1).
mana_value("Pouncing Kavu",2).
cost_symbol("Pouncing Kavu",1,r).
identity("Pouncing Kavu",r).
printed("Pouncing Kavu",type(creature)).
printed("Pouncing Kavu",subtype(creature,"Kavu")).
printed("Pouncing Kavu",color(r)).
printed("Pouncing Kavu",keyword("kicker")).
printed("Pouncing Kavu",keyword("first strike")).
printed("Pouncing Kavu",ability(("Pouncing Kavu",1))).
ability(("Pouncing Kavu",1),static).
unmodelled(("Pouncing Kavu",1),keyword("haste"),filter(self,anything)).
on_entering(("Pouncing Kavu",1)).
instruction(("Pouncing Kavu",1),1,self,might(counters)).
instruction(("Pouncing Kavu",1),1,self,might(traits)).
guard(("Pouncing Kavu",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Pouncing Lynx").
legal("Pouncing Lynx").
printed_size("Pouncing Lynx",2,1).
mana_value("Pouncing Lynx",2).
cost_symbol("Pouncing Lynx",1,w).
identity("Pouncing Lynx",w).
printed("Pouncing Lynx",type(creature)).
printed("Pouncing Lynx",subtype(creature,"Cat")).
printed("Pouncing Lynx",color(w)).
printed("Pouncing Lynx",ability(("Pouncing Lynx",1))).
ability(("Pouncing Lynx",1),static).
continuous(("Pouncing Lynx",1),1,filter(self,anything),your_turn).
change(("Pouncing Lynx",1),1,add(keyword("first strike"))).

card("Pouncing Shoreshark").
legal("Pouncing Shoreshark").
printed_size("Pouncing Shoreshark",4,3).
mana_value("Pouncing Shoreshark",5).
cost_symbol("Pouncing Shoreshark",1,u).
identity("Pouncing Shoreshark",u).
printed("Pouncing Shoreshark",type(creature)).
printed("Pouncing Shoreshark",subtype(creature,"Shark")).
printed("Pouncing Shoreshark",subtype(creature,"Beast")).
printed("Pouncing Shoreshark",color(u)).
printed("Pouncing Shoreshark",keyword("mutate")).
printed("Pouncing Shoreshark",keyword("flash")).
printed("Pouncing Shoreshark",ability(("Pouncing Shoreshark",1))).
ability(("Pouncing Shoreshark",1),triggered).
targeted(("Pouncing Shoreshark",1)).

card("Pouncing Wurm").
legal("Pouncing Wurm").
printed_size("Pouncing Wurm",3,3).
mana_value("Pouncing Wurm",4).
cost_symbol("Pouncing Wurm",1,g).
identity("Pouncing Wurm",g).
printed("Pouncing Wurm",type(creature)).
printed("Pouncing Wurm",subtype(creature,"Wurm")).
printed("Pouncing Wurm",color(g)).
printed("Pouncing Wurm",keyword("kicker")).
printed("Pouncing Wurm",ability(("Pouncing Wurm",1))).
ability(("Pouncing Wurm",1),static).
unmodelled(("Pouncing Wurm",1),keyword("haste"),filter(self,anything)).
on_entering(("Pouncing Wurm",1)).
instruction(("Pouncing Wurm",1),1,self,might(counters)).
instruction(("Pouncing Wurm",1),1,self,might(traits)).
guard(("Pouncing Wurm",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Powder Ganger").
legal("Powder Ganger").
printed_size("Powder Ganger",2,2).
mana_value("Powder Ganger",3).
cost_symbol("Powder Ganger",1,r).
identity("Powder Ganger",r).
printed("Powder Ganger",type(creature)).
printed("Powder Ganger",subtype(creature,"Human")).
printed("Powder Ganger",subtype(creature,"Rogue")).
printed("Powder Ganger",color(r)).
printed("Powder Ganger",keyword("squad")).
printed("Powder Ganger",ability(("Powder Ganger",1))).
ability(("Powder Ganger",1),triggered).
targeted(("Powder Ganger",1)).
triggers(("Powder Ganger",1),enters(filter(self,anything))).
target(("Powder Ganger",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Powder Ganger",1),1,slot(1),move(destroy)).

card("Powder Keg").
legal("Powder Keg").
mana_value("Powder Keg",2).
printed("Powder Keg",type(artifact)).
printed("Powder Keg",ability(("Powder Keg",1))).
ability(("Powder Keg",1),triggered).
may_trigger(("Powder Keg",1),turn_begins(you)).
instruction(("Powder Keg",1),1,self,might(counters)).
printed("Powder Keg",ability(("Powder Keg",2))).
ability(("Powder Keg",2),activated).
tap_cost(("Powder Keg",2)).
cost(("Powder Keg",2),give(sacrifice,1,filter(self,anything))).
instruction(("Powder Keg",2),1,all,might(presence)).
instruction(("Powder Keg",2),1,game,might(cards)).

card("Power Armor").
legal("Power Armor").
mana_value("Power Armor",4).
printed("Power Armor",type(artifact)).
printed("Power Armor",ability(("Power Armor",1))).
ability(("Power Armor",1),activated).
tap_cost(("Power Armor",1)).
targeted(("Power Armor",1)).
lasting(("Power Armor",1)).
unmodelled(("Power Armor",1),size,filter(target,anything)).
target(("Power Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Power Armor",1),1,slot(1),might(brief(size))).

card("Power Artifact").
legal("Power Artifact").
mana_value("Power Artifact",2).
cost_symbol("Power Artifact",1,u).
cost_symbol("Power Artifact",2,u).
identity("Power Artifact",u).
printed("Power Artifact",type(enchantment)).
printed("Power Artifact",subtype(enchantment,"Aura")).
printed("Power Artifact",color(u)).
printed("Power Artifact",keyword("enchant")).
printed("Power Artifact",ability(("Power Artifact",1))).
ability(("Power Artifact",1),static).
enchants(("Power Artifact",1)).
target(("Power Artifact",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Power Artifact",ability(("Power Artifact",2))).
ability(("Power Artifact",2),static).

card("Power Boost").
mana_value("Power Boost",3).
cost_symbol("Power Boost",1,r).
identity("Power Boost",r).
printed("Power Boost",type(enchantment)).
printed("Power Boost",color(r)).
printed("Power Boost",ability(("Power Boost",1))).
ability(("Power Boost",1),static).
continuous(("Power Boost",1),1,filter(battlefield(you),type(creature)),always).
change(("Power Boost",1),1,boost(1,0)).

card("Power Conduit").
legal("Power Conduit").
mana_value("Power Conduit",2).
printed("Power Conduit",type(artifact)).
printed("Power Conduit",ability(("Power Conduit",1))).
ability(("Power Conduit",1),activated).
tap_cost(("Power Conduit",1)).
targeted(("Power Conduit",1)).
cost(("Power Conduit",1),unknown).
mode_target(("Power Conduit",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Power Conduit",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Power Conduit",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Power Conduit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Power Conduit",1),1,modal).
instruction(("Power Conduit",1),1,slot(1),might(counters)).

card("Power Depot").
legal("Power Depot").
printed("Power Depot",type(artifact)).
printed("Power Depot",type(land)).
printed("Power Depot",keyword("modular")).
printed("Power Depot",ability(("Power Depot",1))).
ability(("Power Depot",1),static).
on_entering(("Power Depot",1)).
instruction(("Power Depot",1),1,self,tap).
printed("Power Depot",ability(("Power Depot",2))).
ability(("Power Depot",2),activated).
tap_cost(("Power Depot",2)).
adds(("Power Depot",2),mana(c,1)).
instruction(("Power Depot",2),1,game,might(mana)).
printed("Power Depot",ability(("Power Depot",3))).
ability(("Power Depot",3),activated).
tap_cost(("Power Depot",3)).
adds(("Power Depot",3),mana(any_color,1)).
spending(("Power Depot",3),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Power Depot",3),1,game,might(mana)).
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Power Depot","+1/+1",1).

card("Power Fist").
legal("Power Fist").
mana_value("Power Fist",2).
cost_symbol("Power Fist",1,g).
identity("Power Fist",g).
printed("Power Fist",type(artifact)).
printed("Power Fist",subtype(artifact,"Equipment")).
printed("Power Fist",color(g)).
printed("Power Fist",keyword("equip")).
printed("Power Fist",ability(("Power Fist",1))).
ability(("Power Fist",1),static).
ability(("Power Fist",3),triggered).
continuous(("Power Fist",1),1,filter(attached,anything),always).
change(("Power Fist",1),1,add(keyword("trample"))).
change(("Power Fist",1),1,add(ability(("Power Fist",3)))).
printed("Power Fist",ability(("Power Fist",2))).
ability(("Power Fist",2),activated).
targeted(("Power Fist",2)).
target(("Power Fist",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Power Fist",2),1,slot(1),attach).

card("Power Leak").
legal("Power Leak").
mana_value("Power Leak",2).
cost_symbol("Power Leak",1,u).
identity("Power Leak",u).
printed("Power Leak",type(enchantment)).
printed("Power Leak",subtype(enchantment,"Aura")).
printed("Power Leak",color(u)).
printed("Power Leak",keyword("enchant")).
printed("Power Leak",ability(("Power Leak",1))).
ability(("Power Leak",1),static).
enchants(("Power Leak",1)).
target(("Power Leak",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
printed("Power Leak",ability(("Power Leak",2))).
ability(("Power Leak",2),triggered).
may_trigger(("Power Leak",2),turn_begins(everyone)).
instruction(("Power Leak",2),1,self,might(damage)).
instruction(("Power Leak",2),1,game,might(life)).
instruction(("Power Leak",2),1,self,might(shield)).

card("Power Level Analyzer").
printed_size("Power Level Analyzer",0,0).
mana_value("Power Level Analyzer",3).
printed("Power Level Analyzer",type(artifact)).
printed("Power Level Analyzer",type(creature)).
printed("Power Level Analyzer",subtype(creature,"Construct")).
printed("Power Level Analyzer",ability(("Power Level Analyzer",1))).
ability(("Power Level Analyzer",1),static).
on_entering(("Power Level Analyzer",1)).
instruction(("Power Level Analyzer",1),2,self,might(counters)).
instruction(("Power Level Analyzer",1),3,self,might(counters)).
instruction(("Power Level Analyzer",1),3,self,might(presence)).
guard(("Power Level Analyzer",1),3,only_if(unknown)).
frail("Power Level Analyzer").

card("Power Matrix").
legal("Power Matrix").
mana_value("Power Matrix",4).
printed("Power Matrix",type(artifact)).
printed("Power Matrix",ability(("Power Matrix",1))).
ability(("Power Matrix",1),activated).
tap_cost(("Power Matrix",1)).
targeted(("Power Matrix",1)).
lasting(("Power Matrix",1)).
continuous(("Power Matrix",1),1,filter(target,anything),always).
change(("Power Matrix",1),1,boost(1,1)).
change(("Power Matrix",1),1,add(keyword("flying"))).
change(("Power Matrix",1),1,add(keyword("first strike"))).
change(("Power Matrix",1),1,add(keyword("trample"))).
target(("Power Matrix",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Power Matrix",1),1,slot(1),boost(1,1)).
instruction(("Power Matrix",1),1,slot(1),grant("flying")).
instruction(("Power Matrix",1),1,slot(1),grant("first strike")).
instruction(("Power Matrix",1),1,slot(1),grant("trample")).

card("Power of Fire").
legal("Power of Fire").
mana_value("Power of Fire",2).
cost_symbol("Power of Fire",1,r).
identity("Power of Fire",r).
printed("Power of Fire",type(enchantment)).
printed("Power of Fire",subtype(enchantment,"Aura")).
printed("Power of Fire",color(r)).
printed("Power of Fire",keyword("enchant")).
printed("Power of Fire",ability(("Power of Fire",1))).
ability(("Power of Fire",1),static).
enchants(("Power of Fire",1)).
target(("Power of Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Power of Fire",ability(("Power of Fire",2))).
ability(("Power of Fire",2),static).
ability(("Power of Fire",3),activated).
tap_cost(("Power of Fire",3)).
targeted(("Power of Fire",3)).
target(("Power of Fire",3),1,1,1,any).
instruction(("Power of Fire",3),1,slot(1),damage(1)).
continuous(("Power of Fire",2),1,filter(attached,anything),always).
change(("Power of Fire",2),1,add(ability(("Power of Fire",3)))).

card("Power of Persuasion").
legal("Power of Persuasion").
mana_value("Power of Persuasion",3).
cost_symbol("Power of Persuasion",1,u).
identity("Power of Persuasion",u).
printed("Power of Persuasion",type(sorcery)).
printed("Power of Persuasion",color(u)).
printed("Power of Persuasion",ability(("Power of Persuasion",1))).
ability(("Power of Persuasion",1),spell).
targeted(("Power of Persuasion",1)).
lasting(("Power of Persuasion",1)).
continuous(("Power of Persuasion",1),1,filter(target,anything),always).
change(("Power of Persuasion",1),1,take_control).
target(("Power of Persuasion",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Power of Persuasion",1),1,uncounted).
instruction(("Power of Persuasion",1),1,game,might(cards)).
instruction(("Power of Persuasion",1),1,slot(1),might(presence)).
instruction(("Power of Persuasion",1),1,slot(1),might(control)).

card("Power Pack").
printed_size("Power Pack",4,4).
mana_value("Power Pack",5).
cost_symbol("Power Pack",1,r).
cost_symbol("Power Pack",2,g).
cost_symbol("Power Pack",3,w).
cost_symbol("Power Pack",4,u).
identity("Power Pack",w).
identity("Power Pack",u).
identity("Power Pack",r).
identity("Power Pack",g).
printed("Power Pack",supertype(legendary)).
printed("Power Pack",type(creature)).
printed("Power Pack",subtype(creature,"Human")).
printed("Power Pack",subtype(creature,"Hero")).
printed("Power Pack",color(w)).
printed("Power Pack",color(u)).
printed("Power Pack",color(r)).
printed("Power Pack",color(g)).
printed("Power Pack",keyword("flying")).
printed("Power Pack",keyword("vigilance")).
printed("Power Pack",keyword("trample")).
printed("Power Pack",keyword("haste")).
printed("Power Pack",ability(("Power Pack",1))).
ability(("Power Pack",1),triggered).
targeted(("Power Pack",1)).

card("Power Plant Worker").
legal("Power Plant Worker").
printed_size("Power Plant Worker",4,4).
mana_value("Power Plant Worker",5).
printed("Power Plant Worker",type(artifact)).
printed("Power Plant Worker",type(creature)).
printed("Power Plant Worker",subtype(creature,"Assembly-Worker")).
printed("Power Plant Worker",ability(("Power Plant Worker",1))).
ability(("Power Plant Worker",1),activated).
lasting(("Power Plant Worker",1)).
on_source(("Power Plant Worker",1)).
continuous(("Power Plant Worker",1),1,filter(target,anything),always).
change(("Power Plant Worker",1),1,boost(2,2)).
restriction(("Power Plant Worker",1),each_turn(1)).
instruction(("Power Plant Worker",1),1,self,might(brief(size))).
instruction(("Power Plant Worker",1),1,self,might(counters)).

card("Power Play").
legal("Power Play").
printed("Power Play",type(conspiracy)).
printed("Power Play",ability(("Power Play",1))).
ability(("Power Play",1),static).

card("Power Sink").
legal("Power Sink").
mana_value("Power Sink",1).
cost_symbol("Power Sink",1,u).
identity("Power Sink",u).
printed("Power Sink",type(instant)).
printed("Power Sink",color(u)).
printed("Power Sink",ability(("Power Sink",1))).
ability(("Power Sink",1),spell).
targeted(("Power Sink",1)).
target(("Power Sink",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Power Sink",1),1,slot(1),might(stack)).
instruction(("Power Sink",1),1,all,might(tapped)).
instruction(("Power Sink",1),1,all,might(traits)).
instruction(("Power Sink",1),1,game,might(mana)).
x_symbols("Power Sink",1).

card("Power Struggle").
mana_value("Power Struggle",5).
cost_symbol("Power Struggle",1,u).
cost_symbol("Power Struggle",2,u).
cost_symbol("Power Struggle",3,u).
identity("Power Struggle",u).
printed("Power Struggle",type(enchantment)).
printed("Power Struggle",color(u)).
printed("Power Struggle",ability(("Power Struggle",1))).
ability(("Power Struggle",1),static).
unmodelled(("Power Struggle",1),control,filter(battlefield(everyone),anything)).

card("Power Surge").
legal("Power Surge").
mana_value("Power Surge",2).
cost_symbol("Power Surge",1,r).
cost_symbol("Power Surge",2,r).
identity("Power Surge",r).
printed("Power Surge",type(enchantment)).
printed("Power Surge",color(r)).
printed("Power Surge",ability(("Power Surge",1))).
ability(("Power Surge",1),triggered).
may_trigger(("Power Surge",1),turn_begins(everyone)).
instruction(("Power Surge",1),1,self,might(damage)).
instruction(("Power Surge",1),1,game,might(life)).

card("Power Taint").
legal("Power Taint").
mana_value("Power Taint",2).
cost_symbol("Power Taint",1,u).
identity("Power Taint",u).
printed("Power Taint",type(enchantment)).
printed("Power Taint",subtype(enchantment,"Aura")).
printed("Power Taint",color(u)).
printed("Power Taint",keyword("enchant")).
printed("Power Taint",keyword("cycling")).
printed("Power Taint",ability(("Power Taint",1))).
ability(("Power Taint",1),static).
enchants(("Power Taint",1)).
target(("Power Taint",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
printed("Power Taint",ability(("Power Taint",2))).
ability(("Power Taint",2),triggered).
may_trigger(("Power Taint",2),turn_begins(everyone)).
instruction(("Power Taint",2),1,game,might(life)).
printed("Power Taint",ability(("Power Taint",3))).
ability(("Power Taint",3),activated).
cost(("Power Taint",3),give(discard,1,filter(self,anything))).
restriction(("Power Taint",3),elsewhere).

card("Power Without Equal").
printed("Power Without Equal",type(scheme)).
printed("Power Without Equal",ability(("Power Without Equal",1))).
ability(("Power Without Equal",1),triggered).

card("Power Word Kill").
legal("Power Word Kill").
mana_value("Power Word Kill",2).
cost_symbol("Power Word Kill",1,b).
identity("Power Word Kill",b).
printed("Power Word Kill",type(instant)).
printed("Power Word Kill",color(b)).
printed("Power Word Kill",ability(("Power Word Kill",1))).
ability(("Power Word Kill",1),spell).
targeted(("Power Word Kill",1)).
target(("Power Word Kill",1),1,1,1,permanent(filter(battlefield(everyone),both(both(both(both(non(subtype(creature,"Angel")),non(subtype(creature,"Demon"))),non(subtype(creature,"Devil"))),non(subtype(creature,"Dragon"))),type(creature))))).
instruction(("Power Word Kill",1),1,slot(1),move(destroy)).

card("Powerbalance").
legal("Powerbalance").
mana_value("Powerbalance",2).
cost_symbol("Powerbalance",1,r).
cost_symbol("Powerbalance",2,r).
identity("Powerbalance",r).
printed("Powerbalance",type(enchantment)).
printed("Powerbalance",color(r)).
printed("Powerbalance",ability(("Powerbalance",1))).
ability(("Powerbalance",1),triggered).
triggers(("Powerbalance",1),cast(opponents,filter(self,anything))).
instruction(("Powerbalance",1),1,future,might(anything)).

card("Powerful Broker").
printed_size("Powerful Broker",3,3).
mana_value("Powerful Broker",3).
cost_symbol("Powerful Broker",1,g).
identity("Powerful Broker",g).
printed("Powerful Broker",type(creature)).
printed("Powerful Broker",subtype(creature,"Human")).
printed("Powerful Broker",subtype(creature,"Villain")).
printed("Powerful Broker",color(g)).
printed("Powerful Broker",ability(("Powerful Broker",1))).
ability(("Powerful Broker",1),activated).
tap_cost(("Powerful Broker",1)).
targeted(("Powerful Broker",1)).
target(("Powerful Broker",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Powerful Broker",1),1,1,1,player(everyone)).
instruction(("Powerful Broker",1),1,slot(1),might(counters)).

card("Powerleech").
legal("Powerleech").
mana_value("Powerleech",2).
cost_symbol("Powerleech",1,g).
cost_symbol("Powerleech",2,g).
identity("Powerleech",g).
printed("Powerleech",type(enchantment)).
printed("Powerleech",color(g)).
printed("Powerleech",ability(("Powerleech",1))).
ability(("Powerleech",1),triggered).
may_trigger(("Powerleech",1),tapping).
may_trigger(("Powerleech",1),activated).
instruction(("Powerleech",1),1,players(you),gain_life(1)).
other_trigger(("Powerleech",1),filter(battlefield(opponents),type(artifact)),always,becomes_tapped).
trigger_effect(("Powerleech",1),1,other).

card("Powerstone").
token_card("Powerstone").
printed("Powerstone",type(artifact)).
printed("Powerstone",subtype(artifact,"Powerstone")).
printed("Powerstone",ability(("Powerstone",1))).
ability(("Powerstone",1),activated).
tap_cost(("Powerstone",1)).
adds(("Powerstone",1),mana(c,1)).
spending(("Powerstone",1),not_to(cast(non(type(artifact))))).
instruction(("Powerstone",1),1,future,might(anything)).

card("Powerstone Engineer").
legal("Powerstone Engineer").
printed_size("Powerstone Engineer",2,1).
mana_value("Powerstone Engineer",2).
cost_symbol("Powerstone Engineer",1,w).
identity("Powerstone Engineer",w).
printed("Powerstone Engineer",type(creature)).
printed("Powerstone Engineer",subtype(creature,"Human")).
printed("Powerstone Engineer",subtype(creature,"Artificer")).
printed("Powerstone Engineer",color(w)).
printed("Powerstone Engineer",ability(("Powerstone Engineer",1))).
ability(("Powerstone Engineer",1),triggered).
triggers(("Powerstone Engineer",1),dies(filter(self,anything))).
instruction(("Powerstone Engineer",1),1,game,might(newcomers)).

card("Powerstone Fracture").
legal("Powerstone Fracture").
mana_value("Powerstone Fracture",2).
cost_symbol("Powerstone Fracture",1,b).
identity("Powerstone Fracture",b).
printed("Powerstone Fracture",type(sorcery)).
printed("Powerstone Fracture",color(b)).
printed("Powerstone Fracture",ability(("Powerstone Fracture",1))).
ability(("Powerstone Fracture",1),spell).
targeted(("Powerstone Fracture",1)).
on_casting(("Powerstone Fracture",1)).
cost(("Powerstone Fracture",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Powerstone Fracture",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Powerstone Fracture",1),1,slot(1),move(destroy)).

card("Powerstone Minefield").
legal("Powerstone Minefield").
mana_value("Powerstone Minefield",4).
cost_symbol("Powerstone Minefield",1,r).
cost_symbol("Powerstone Minefield",2,w).
identity("Powerstone Minefield",w).
identity("Powerstone Minefield",r).
printed("Powerstone Minefield",type(enchantment)).
printed("Powerstone Minefield",color(w)).
printed("Powerstone Minefield",color(r)).
printed("Powerstone Minefield",ability(("Powerstone Minefield",1))).
ability(("Powerstone Minefield",1),triggered).

card("Powerstone Shard").
legal("Powerstone Shard").
mana_value("Powerstone Shard",3).
printed("Powerstone Shard",type(artifact)).
printed("Powerstone Shard",ability(("Powerstone Shard",1))).
ability(("Powerstone Shard",1),activated).
tap_cost(("Powerstone Shard",1)).
adds(("Powerstone Shard",1),mana(c,count(filter(only(battlefield(you),named("Powerstone Shard")),type(artifact))))).
instruction(("Powerstone Shard",1),1,game,might(mana)).

card("Pox").
legal("Pox").
mana_value("Pox",3).
cost_symbol("Pox",1,b).
cost_symbol("Pox",2,b).
cost_symbol("Pox",3,b).
identity("Pox",b).
printed("Pox",type(sorcery)).
printed("Pox",color(b)).
printed("Pox",ability(("Pox",1))).
ability(("Pox",1),spell).
instruction(("Pox",1),1,self,might(traits)).
instruction(("Pox",1),1,game,might(life)).
instruction(("Pox",1),1,all,might(presence)).
instruction(("Pox",1),1,game,might(cards)).

card("Pox Plague").
mana_value("Pox Plague",5).
cost_symbol("Pox Plague",1,b).
cost_symbol("Pox Plague",2,b).
cost_symbol("Pox Plague",3,b).
cost_symbol("Pox Plague",4,b).
cost_symbol("Pox Plague",5,b).
identity("Pox Plague",b).
printed("Pox Plague",type(sorcery)).
printed("Pox Plague",color(b)).
printed("Pox Plague",ability(("Pox Plague",1))).
ability(("Pox Plague",1),spell).
instruction(("Pox Plague",1),1,game,might(life)).
instruction(("Pox Plague",1),1,all,might(presence)).
instruction(("Pox Plague",1),1,game,might(cards)).

card("Poxwalkers").
legal("Poxwalkers").
printed_size("Poxwalkers",3,1).
mana_value("Poxwalkers",3).
cost_symbol("Poxwalkers",1,b).
identity("Poxwalkers",b).
printed("Poxwalkers",type(creature)).
printed("Poxwalkers",subtype(creature,"Zombie")).
printed("Poxwalkers",color(b)).
printed("Poxwalkers",keyword("deathtouch")).
printed("Poxwalkers",ability(("Poxwalkers",1))).
ability(("Poxwalkers",1),triggered).
may_trigger(("Poxwalkers",1),cast(you,filter(self,anything))).
works_elsewhere(("Poxwalkers",1)).
instruction(("Poxwalkers",1),1,future,might(anything)).

card("Practical Research").
legal("Practical Research").
mana_value("Practical Research",5).
cost_symbol("Practical Research",1,u).
cost_symbol("Practical Research",2,r).
identity("Practical Research",u).
identity("Practical Research",r).
printed("Practical Research",type(instant)).
printed("Practical Research",color(u)).
printed("Practical Research",color(r)).
printed("Practical Research",ability(("Practical Research",1))).
ability(("Practical Research",1),spell).
instruction(("Practical Research",1),1,game,draw).
instruction(("Practical Research",1),2,game,might(cards)).

card("Practiced Offense").
mana_value("Practiced Offense",3).
cost_symbol("Practiced Offense",1,w).
identity("Practiced Offense",w).
printed("Practiced Offense",type(sorcery)).
printed("Practiced Offense",color(w)).
printed("Practiced Offense",keyword("flashback")).
printed("Practiced Offense",ability(("Practiced Offense",1))).
ability(("Practiced Offense",1),spell).
targeted(("Practiced Offense",1)).
lasting(("Practiced Offense",1)).
unmodelled(("Practiced Offense",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Practiced Offense",1),keyword("lifelink"),filter(target,anything)).
target(("Practiced Offense",1),1,1,1,unknown).
target(("Practiced Offense",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Practiced Offense",1),1,all,might(counters)).
instruction(("Practiced Offense",1),1,slot(2),might(brief(traits))).

card("Practiced Scrollsmith").
printed_size("Practiced Scrollsmith",3,2).
mana_value("Practiced Scrollsmith",3).
cost_symbol("Practiced Scrollsmith",1,r).
cost_symbol("Practiced Scrollsmith",2,r).
cost_symbol("Practiced Scrollsmith",2,w).
cost_symbol("Practiced Scrollsmith",3,w).
identity("Practiced Scrollsmith",w).
identity("Practiced Scrollsmith",r).
printed("Practiced Scrollsmith",type(creature)).
printed("Practiced Scrollsmith",subtype(creature,"Dwarf")).
printed("Practiced Scrollsmith",subtype(creature,"Cleric")).
printed("Practiced Scrollsmith",color(w)).
printed("Practiced Scrollsmith",color(r)).
printed("Practiced Scrollsmith",keyword("first strike")).
printed("Practiced Scrollsmith",ability(("Practiced Scrollsmith",1))).
ability(("Practiced Scrollsmith",1),triggered).
targeted(("Practiced Scrollsmith",1)).
triggers(("Practiced Scrollsmith",1),enters(filter(self,anything))).
target(("Practiced Scrollsmith",1),1,1,1,card(filter(graveyard(you),both(non(type(creature)),non(type(land)))))).
instruction(("Practiced Scrollsmith",1),1,slot(1),move(exile)).
instruction(("Practiced Scrollsmith",1),2,future,might(anything)).

card("Practiced Tactics").
legal("Practiced Tactics").
mana_value("Practiced Tactics",1).
cost_symbol("Practiced Tactics",1,w).
identity("Practiced Tactics",w).
printed("Practiced Tactics",type(instant)).
printed("Practiced Tactics",color(w)).
printed("Practiced Tactics",ability(("Practiced Tactics",1))).
ability(("Practiced Tactics",1),spell).
targeted(("Practiced Tactics",1)).
target(("Practiced Tactics",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Practiced Tactics",1),1,slot(1),might(damage)).
instruction(("Practiced Tactics",1),1,game,might(life)).

card("Pradesh Gypsies").
legal("Pradesh Gypsies").
printed_size("Pradesh Gypsies",1,1).
mana_value("Pradesh Gypsies",3).
cost_symbol("Pradesh Gypsies",1,g).
identity("Pradesh Gypsies",g).
printed("Pradesh Gypsies",type(creature)).
printed("Pradesh Gypsies",subtype(creature,"Human")).
printed("Pradesh Gypsies",subtype(creature,"Nomad")).
printed("Pradesh Gypsies",color(g)).
printed("Pradesh Gypsies",ability(("Pradesh Gypsies",1))).
ability(("Pradesh Gypsies",1),activated).
tap_cost(("Pradesh Gypsies",1)).
targeted(("Pradesh Gypsies",1)).
lasting(("Pradesh Gypsies",1)).
continuous(("Pradesh Gypsies",1),1,filter(target,anything),always).
change(("Pradesh Gypsies",1),1,boost(-2,0)).
target(("Pradesh Gypsies",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pradesh Gypsies",1),1,slot(1),boost(-2,0)).

card("Praetorhoof Behemoth").
printed_size("Praetorhoof Behemoth",4,4).
mana_value("Praetorhoof Behemoth",6).
cost_symbol("Praetorhoof Behemoth",1,g).
cost_symbol("Praetorhoof Behemoth",2,g).
identity("Praetorhoof Behemoth",g).
printed("Praetorhoof Behemoth",type(creature)).
printed("Praetorhoof Behemoth",subtype(creature,"Phyrexian")).
printed("Praetorhoof Behemoth",subtype(creature,"Praetor")).
printed("Praetorhoof Behemoth",subtype(creature,"Beast")).
printed("Praetorhoof Behemoth",color(g)).
printed("Praetorhoof Behemoth",keyword("haste")).
printed("Praetorhoof Behemoth",ability(("Praetorhoof Behemoth",1))).
ability(("Praetorhoof Behemoth",1),triggered).
lasting(("Praetorhoof Behemoth",1)).
continuous(("Praetorhoof Behemoth",1),1,filter(battlefield(you),type(creature)),always).
change(("Praetorhoof Behemoth",1),1,add(keyword("trample"))).
unmodelled(("Praetorhoof Behemoth",1),size,filter(battlefield(you),type(creature))).
may_trigger(("Praetorhoof Behemoth",1),enters(filter(self,anything))).
instruction(("Praetorhoof Behemoth",1),1,game,might(cards)).
instruction(("Praetorhoof Behemoth",1),1,all,might(brief(size))).
instruction(("Praetorhoof Behemoth",1),1,all,might(brief(traits))).

card("Praetor's Counsel").
legal("Praetor's Counsel").
mana_value("Praetor's Counsel",8).
cost_symbol("Praetor's Counsel",1,g).
cost_symbol("Praetor's Counsel",2,g).
cost_symbol("Praetor's Counsel",3,g).
identity("Praetor's Counsel",g).
printed("Praetor's Counsel",type(sorcery)).
printed("Praetor's Counsel",color(g)).
printed("Praetor's Counsel",ability(("Praetor's Counsel",1))).
ability(("Praetor's Counsel",1),spell).
instruction(("Praetor's Counsel",1),1,self,move(exile)).
instruction(("Praetor's Counsel",1),2,future,might(anything)).

card("Praetor's Grasp").
legal("Praetor's Grasp").
mana_value("Praetor's Grasp",3).
cost_symbol("Praetor's Grasp",1,b).
cost_symbol("Praetor's Grasp",2,b).
identity("Praetor's Grasp",b).
printed("Praetor's Grasp",type(sorcery)).
printed("Praetor's Grasp",color(b)).
printed("Praetor's Grasp",ability(("Praetor's Grasp",1))).
ability(("Praetor's Grasp",1),spell).
targeted(("Praetor's Grasp",1)).
target(("Praetor's Grasp",1),1,1,1,player(opponents)).
instruction(("Praetor's Grasp",1),1,slot(1),might(presence)).
instruction(("Praetor's Grasp",1),1,game,might(cards)).

card("Prahv").
printed("Prahv",type(plane)).
printed("Prahv",subtype(plane,"Ravnica")).
printed("Prahv",ability(("Prahv",1))).
ability(("Prahv",1),static).
printed("Prahv",ability(("Prahv",2))).
ability(("Prahv",2),static).
governs(("Prahv",2),unread(casting),all,always).
printed("Prahv",ability(("Prahv",3))).
ability(("Prahv",3),triggered).

card("Prahv, Spires of Order").
legal("Prahv, Spires of Order").
identity("Prahv, Spires of Order",w).
identity("Prahv, Spires of Order",u).
printed("Prahv, Spires of Order",type(land)).
printed("Prahv, Spires of Order",ability(("Prahv, Spires of Order",1))).
ability(("Prahv, Spires of Order",1),activated).
tap_cost(("Prahv, Spires of Order",1)).
adds(("Prahv, Spires of Order",1),mana(c,1)).
instruction(("Prahv, Spires of Order",1),1,game,might(mana)).
printed("Prahv, Spires of Order",ability(("Prahv, Spires of Order",2))).
ability(("Prahv, Spires of Order",2),activated).
tap_cost(("Prahv, Spires of Order",2)).
instruction(("Prahv, Spires of Order",2),1,future,might(shield)).

card("Prairie Dog").
legal("Prairie Dog").
printed_size("Prairie Dog",2,2).
mana_value("Prairie Dog",2).
cost_symbol("Prairie Dog",1,w).
identity("Prairie Dog",w).
printed("Prairie Dog",type(creature)).
printed("Prairie Dog",subtype(creature,"Squirrel")).
printed("Prairie Dog",color(w)).
printed("Prairie Dog",keyword("lifelink")).
printed("Prairie Dog",ability(("Prairie Dog",1))).
ability(("Prairie Dog",1),triggered).
may_trigger(("Prairie Dog",1),turn_ends(you)).
triggers_if(("Prairie Dog",1),unknown).
instruction(("Prairie Dog",1),1,self,put("+1/+1",1)).
printed("Prairie Dog",ability(("Prairie Dog",2))).
ability(("Prairie Dog",2),activated).
instruction(("Prairie Dog",2),1,future,might(counters)).

card("Prairie Stream").
legal("Prairie Stream").
identity("Prairie Stream",w).
identity("Prairie Stream",u).
printed("Prairie Stream",type(land)).
printed("Prairie Stream",subtype(land,"Plains")).
printed("Prairie Stream",subtype(land,"Island")).
printed("Prairie Stream",ability(("Prairie Stream",1))).
ability(("Prairie Stream",1),static).
on_entering(("Prairie Stream",1)).
instruction(("Prairie Stream",1),1,self,tap).
guard(("Prairie Stream",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Prairie Survivalist").
printed_size("Prairie Survivalist",0,1).
mana_value("Prairie Survivalist",2).
cost_symbol("Prairie Survivalist",1,w).
identity("Prairie Survivalist",w).
printed("Prairie Survivalist",type(creature)).
printed("Prairie Survivalist",subtype(creature,"Human")).
printed("Prairie Survivalist",subtype(creature,"Scout")).
printed("Prairie Survivalist",color(w)).
printed("Prairie Survivalist",keyword("flying")).
printed("Prairie Survivalist",ability(("Prairie Survivalist",1))).
ability(("Prairie Survivalist",1),triggered).
targeted(("Prairie Survivalist",1)).
lasting(("Prairie Survivalist",1)).
unmodelled(("Prairie Survivalist",1),size,filter(target,anything)).
may_trigger(("Prairie Survivalist",1),turn_ends(you)).
target(("Prairie Survivalist",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Prairie Survivalist",1),1,slot(1),might(size)).

card("Prakhata Club Security").
legal("Prakhata Club Security").
printed_size("Prakhata Club Security",3,4).
mana_value("Prakhata Club Security",4).
cost_symbol("Prakhata Club Security",1,b).
identity("Prakhata Club Security",b).
printed("Prakhata Club Security",type(creature)).
printed("Prakhata Club Security",subtype(creature,"Aetherborn")).
printed("Prakhata Club Security",subtype(creature,"Warrior")).
printed("Prakhata Club Security",color(b)).

card("Prakhata Pillar-Bug").
legal("Prakhata Pillar-Bug").
printed_size("Prakhata Pillar-Bug",2,3).
mana_value("Prakhata Pillar-Bug",3).
identity("Prakhata Pillar-Bug",b).
printed("Prakhata Pillar-Bug",type(artifact)).
printed("Prakhata Pillar-Bug",type(creature)).
printed("Prakhata Pillar-Bug",subtype(creature,"Insect")).
printed("Prakhata Pillar-Bug",ability(("Prakhata Pillar-Bug",1))).
ability(("Prakhata Pillar-Bug",1),activated).
lasting(("Prakhata Pillar-Bug",1)).
on_source(("Prakhata Pillar-Bug",1)).
continuous(("Prakhata Pillar-Bug",1),1,filter(target,anything),always).
change(("Prakhata Pillar-Bug",1),1,add(keyword("lifelink"))).
instruction(("Prakhata Pillar-Bug",1),1,self,grant("lifelink")).

card("Pramikon, Sky Rampart").
legal("Pramikon, Sky Rampart").
printed_size("Pramikon, Sky Rampart",1,5).
mana_value("Pramikon, Sky Rampart",3).
cost_symbol("Pramikon, Sky Rampart",1,u).
cost_symbol("Pramikon, Sky Rampart",2,r).
cost_symbol("Pramikon, Sky Rampart",3,w).
identity("Pramikon, Sky Rampart",w).
identity("Pramikon, Sky Rampart",u).
identity("Pramikon, Sky Rampart",r).
printed("Pramikon, Sky Rampart",supertype(legendary)).
printed("Pramikon, Sky Rampart",type(creature)).
printed("Pramikon, Sky Rampart",subtype(creature,"Wall")).
printed("Pramikon, Sky Rampart",color(w)).
printed("Pramikon, Sky Rampart",color(u)).
printed("Pramikon, Sky Rampart",color(r)).
printed("Pramikon, Sky Rampart",keyword("flying")).
printed("Pramikon, Sky Rampart",keyword("defender")).
printed("Pramikon, Sky Rampart",ability(("Pramikon, Sky Rampart",1))).
ability(("Pramikon, Sky Rampart",1),static).
printed("Pramikon, Sky Rampart",ability(("Pramikon, Sky Rampart",2))).
ability(("Pramikon, Sky Rampart",2),static).

card("Prava of the Steel Legion").
legal("Prava of the Steel Legion").
printed_size("Prava of the Steel Legion",1,4).
mana_value("Prava of the Steel Legion",3).
cost_symbol("Prava of the Steel Legion",1,w).
identity("Prava of the Steel Legion",w).
printed("Prava of the Steel Legion",supertype(legendary)).
printed("Prava of the Steel Legion",type(creature)).
printed("Prava of the Steel Legion",subtype(creature,"Cat")).
printed("Prava of the Steel Legion",subtype(creature,"Soldier")).
printed("Prava of the Steel Legion",color(w)).
printed("Prava of the Steel Legion",keyword("partner")).
printed("Prava of the Steel Legion",ability(("Prava of the Steel Legion",1))).
ability(("Prava of the Steel Legion",1),static).
continuous(("Prava of the Steel Legion",1),1,filter(only(battlefield(you),token),type(creature)),your_turn).
change(("Prava of the Steel Legion",1),1,boost(1,4)).
printed("Prava of the Steel Legion",ability(("Prava of the Steel Legion",2))).
ability(("Prava of the Steel Legion",2),activated).
instruction(("Prava of the Steel Legion",2),1,game,might(newcomers)).

card("Prayer of Binding").
legal("Prayer of Binding").
mana_value("Prayer of Binding",4).
cost_symbol("Prayer of Binding",1,w).
identity("Prayer of Binding",w).
printed("Prayer of Binding",type(enchantment)).
printed("Prayer of Binding",color(w)).
printed("Prayer of Binding",keyword("flash")).
printed("Prayer of Binding",ability(("Prayer of Binding",1))).
ability(("Prayer of Binding",1),triggered).
targeted(("Prayer of Binding",1)).
triggers(("Prayer of Binding",1),enters(filter(self,anything))).
target(("Prayer of Binding",1),1,0,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Prayer of Binding",1),1,slot(1),might(presence)).
instruction(("Prayer of Binding",1),1,game,might(cards)).
instruction(("Prayer of Binding",1),2,players(you),gain_life(2)).
returns_exiled("Prayer of Binding").

card("Pre-War Formalwear").
legal("Pre-War Formalwear").
mana_value("Pre-War Formalwear",3).
cost_symbol("Pre-War Formalwear",1,w).
identity("Pre-War Formalwear",w).
printed("Pre-War Formalwear",type(artifact)).
printed("Pre-War Formalwear",subtype(artifact,"Equipment")).
printed("Pre-War Formalwear",color(w)).
printed("Pre-War Formalwear",keyword("equip")).
printed("Pre-War Formalwear",ability(("Pre-War Formalwear",1))).
ability(("Pre-War Formalwear",1),triggered).
targeted(("Pre-War Formalwear",1)).
triggers(("Pre-War Formalwear",1),enters(filter(self,anything))).
target(("Pre-War Formalwear",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Pre-War Formalwear",1),1,future,might(anything)).
printed("Pre-War Formalwear",ability(("Pre-War Formalwear",2))).
ability(("Pre-War Formalwear",2),static).
continuous(("Pre-War Formalwear",2),1,filter(attached,anything),always).
change(("Pre-War Formalwear",2),1,boost(2,2)).
change(("Pre-War Formalwear",2),1,add(keyword("vigilance"))).
printed("Pre-War Formalwear",ability(("Pre-War Formalwear",3))).
ability(("Pre-War Formalwear",3),activated).
targeted(("Pre-War Formalwear",3)).
target(("Pre-War Formalwear",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pre-War Formalwear",3),1,slot(1),attach).

card("Preacher").
legal("Preacher").
printed_size("Preacher",1,1).
mana_value("Preacher",3).
cost_symbol("Preacher",1,w).
cost_symbol("Preacher",2,w).
identity("Preacher",w).
printed("Preacher",type(creature)).
printed("Preacher",subtype(creature,"Human")).
printed("Preacher",subtype(creature,"Cleric")).
printed("Preacher",color(w)).
printed("Preacher",ability(("Preacher",1))).
ability(("Preacher",1),static).
governs(("Preacher",1),unread(untapping),filter(self,anything),always).
printed("Preacher",ability(("Preacher",2))).
ability(("Preacher",2),activated).
tap_cost(("Preacher",2)).
targeted(("Preacher",2)).
lasting(("Preacher",2)).
continuous(("Preacher",2),1,filter(target,anything),always).
change(("Preacher",2),1,take_control).
target(("Preacher",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Preacher",2),1,slot(1),might(control)).
instruction(("Preacher",2),1,self,might(control)).

card("Preacher of the Schism").
legal("Preacher of the Schism").
printed_size("Preacher of the Schism",2,4).
mana_value("Preacher of the Schism",3).
cost_symbol("Preacher of the Schism",1,b).
identity("Preacher of the Schism",b).
printed("Preacher of the Schism",type(creature)).
printed("Preacher of the Schism",subtype(creature,"Vampire")).
printed("Preacher of the Schism",subtype(creature,"Cleric")).
printed("Preacher of the Schism",color(b)).
printed("Preacher of the Schism",keyword("deathtouch")).
printed("Preacher of the Schism",ability(("Preacher of the Schism",1))).
ability(("Preacher of the Schism",1),triggered).
may_trigger(("Preacher of the Schism",1),life).
instruction(("Preacher of the Schism",1),1,game,might(newcomers)).
printed("Preacher of the Schism",ability(("Preacher of the Schism",2))).
ability(("Preacher of the Schism",2),triggered).
may_trigger(("Preacher of the Schism",2),life).
instruction(("Preacher of the Schism",2),1,game,draw).
instruction(("Preacher of the Schism",2),2,players(you),lose_life(1)).

card("Precinct Captain").
legal("Precinct Captain").
printed_size("Precinct Captain",2,2).
mana_value("Precinct Captain",2).
cost_symbol("Precinct Captain",1,w).
cost_symbol("Precinct Captain",2,w).
identity("Precinct Captain",w).
printed("Precinct Captain",type(creature)).
printed("Precinct Captain",subtype(creature,"Human")).
printed("Precinct Captain",subtype(creature,"Soldier")).
printed("Precinct Captain",color(w)).
printed("Precinct Captain",keyword("first strike")).
printed("Precinct Captain",ability(("Precinct Captain",1))).
ability(("Precinct Captain",1),triggered).

card("Precipitous Drop").
legal("Precipitous Drop").
mana_value("Precipitous Drop",3).
cost_symbol("Precipitous Drop",1,b).
identity("Precipitous Drop",b).
printed("Precipitous Drop",type(enchantment)).
printed("Precipitous Drop",subtype(enchantment,"Aura")).
printed("Precipitous Drop",color(b)).
printed("Precipitous Drop",keyword("enchant")).
printed("Precipitous Drop",ability(("Precipitous Drop",1))).
ability(("Precipitous Drop",1),static).
enchants(("Precipitous Drop",1)).
target(("Precipitous Drop",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Precipitous Drop",ability(("Precipitous Drop",2))).
ability(("Precipitous Drop",2),triggered).
triggers(("Precipitous Drop",2),enters(filter(self,anything))).
instruction(("Precipitous Drop",2),1,future,might(anything)).
printed("Precipitous Drop",ability(("Precipitous Drop",3))).
ability(("Precipitous Drop",3),static).
continuous(("Precipitous Drop",3),1,filter(attached,anything),always).
change(("Precipitous Drop",3),1,boost(-2,-2)).
unmodelled(("Precipitous Drop",3),size,filter(attached,anything)).
governs(("Precipitous Drop",3),unread(shrinking),filter(attached,anything),always).
governs(("Precipitous Drop",3),unread(shrinking),all,always).

card("Precise Strike").
legal("Precise Strike").
mana_value("Precise Strike",1).
cost_symbol("Precise Strike",1,r).
identity("Precise Strike",r).
printed("Precise Strike",type(instant)).
printed("Precise Strike",color(r)).
printed("Precise Strike",ability(("Precise Strike",1))).
ability(("Precise Strike",1),spell).
targeted(("Precise Strike",1)).
lasting(("Precise Strike",1)).
continuous(("Precise Strike",1),1,filter(target,anything),always).
change(("Precise Strike",1),1,boost(1,0)).
change(("Precise Strike",1),1,add(keyword("first strike"))).
target(("Precise Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Precise Strike",1),1,slot(1),boost(1,0)).
instruction(("Precise Strike",1),1,slot(1),grant("first strike")).

card("Precision Bolt").
legal("Precision Bolt").
mana_value("Precision Bolt",3).
cost_symbol("Precision Bolt",1,r).
identity("Precision Bolt",r).
printed("Precision Bolt",type(sorcery)).
printed("Precision Bolt",color(r)).
printed("Precision Bolt",ability(("Precision Bolt",1))).
ability(("Precision Bolt",1),spell).
targeted(("Precision Bolt",1)).
target(("Precision Bolt",1),1,1,1,any).
instruction(("Precision Bolt",1),1,slot(1),damage(3)).

card("Precognition").
legal("Precognition").
mana_value("Precognition",5).
cost_symbol("Precognition",1,u).
identity("Precognition",u).
printed("Precognition",type(enchantment)).
printed("Precognition",color(u)).
printed("Precognition",ability(("Precognition",1))).
ability(("Precognition",1),triggered).
targeted(("Precognition",1)).
may_trigger(("Precognition",1),turn_begins(you)).
target(("Precognition",1),1,1,1,player(opponents)).
instruction(("Precognition",1),1,game,might(cards)).

card("Precognition Field").
legal("Precognition Field").
mana_value("Precognition Field",4).
cost_symbol("Precognition Field",1,u).
identity("Precognition Field",u).
printed("Precognition Field",type(enchantment)).
printed("Precognition Field",color(u)).
printed("Precognition Field",ability(("Precognition Field",1))).
ability(("Precognition Field",1),static).
printed("Precognition Field",ability(("Precognition Field",2))).
ability(("Precognition Field",2),static).
printed("Precognition Field",ability(("Precognition Field",3))).
ability(("Precognition Field",3),activated).
instruction(("Precognition Field",3),1,game,might(cards)).

card("Precognitive Perception").
legal("Precognitive Perception").
mana_value("Precognitive Perception",5).
cost_symbol("Precognitive Perception",1,u).
cost_symbol("Precognitive Perception",2,u).
identity("Precognitive Perception",u).
printed("Precognitive Perception",type(instant)).
printed("Precognitive Perception",color(u)).
printed("Precognitive Perception",ability(("Precognitive Perception",1))).
ability(("Precognitive Perception",1),spell).
instruction(("Precognitive Perception",1),1,game,might(cards)).

card("Precursor Golem").
legal("Precursor Golem").
printed_size("Precursor Golem",3,3).
mana_value("Precursor Golem",5).
printed("Precursor Golem",type(artifact)).
printed("Precursor Golem",type(creature)).
printed("Precursor Golem",subtype(creature,"Golem")).
printed("Precursor Golem",ability(("Precursor Golem",1))).
ability(("Precursor Golem",1),triggered).
triggers(("Precursor Golem",1),enters(filter(self,anything))).
instruction(("Precursor Golem",1),1,game,might(newcomers)).
printed("Precursor Golem",ability(("Precursor Golem",2))).
ability(("Precursor Golem",2),triggered).
targeted(("Precursor Golem",2)).
may_trigger(("Precursor Golem",2),cast(everyone,filter(self,anything))).
instruction(("Precursor Golem",2),1,future,might(anything)).

card("Predation Steward").
legal("Predation Steward").
printed_size("Predation Steward",2,2).
mana_value("Predation Steward",2).
cost_symbol("Predation Steward",1,g).
identity("Predation Steward",g).
printed("Predation Steward",type(creature)).
printed("Predation Steward",subtype(creature,"Phyrexian")).
printed("Predation Steward",subtype(creature,"Elf")).
printed("Predation Steward",subtype(creature,"Warrior")).
printed("Predation Steward",color(g)).
printed("Predation Steward",ability(("Predation Steward",1))).
ability(("Predation Steward",1),static).
on_entering(("Predation Steward",1)).
instruction(("Predation Steward",1),1,self,put("oil",2)).
printed("Predation Steward",ability(("Predation Steward",2))).
ability(("Predation Steward",2),activated).
tap_cost(("Predation Steward",2)).
targeted(("Predation Steward",2)).
lasting(("Predation Steward",2)).
continuous(("Predation Steward",2),1,filter(target,anything),always).
change(("Predation Steward",2),1,boost(2,2)).
cost(("Predation Steward",2),remove("oil",1)).
target(("Predation Steward",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Predation Steward",2),1,slot(1),boost(2,2)).

card("Predator Dragon").
legal("Predator Dragon").
printed_size("Predator Dragon",4,4).
mana_value("Predator Dragon",6).
cost_symbol("Predator Dragon",1,r).
cost_symbol("Predator Dragon",2,r).
cost_symbol("Predator Dragon",3,r).
identity("Predator Dragon",r).
printed("Predator Dragon",type(creature)).
printed("Predator Dragon",subtype(creature,"Dragon")).
printed("Predator Dragon",color(r)).
printed("Predator Dragon",keyword("flying")).
printed("Predator Dragon",keyword("haste")).
printed("Predator Dragon",keyword("devour")).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Predator, Flagship").
legal("Predator, Flagship").
mana_value("Predator, Flagship",5).
printed("Predator, Flagship",supertype(legendary)).
printed("Predator, Flagship",type(artifact)).
printed("Predator, Flagship",ability(("Predator, Flagship",1))).
ability(("Predator, Flagship",1),activated).
targeted(("Predator, Flagship",1)).
lasting(("Predator, Flagship",1)).
continuous(("Predator, Flagship",1),1,filter(target,anything),always).
change(("Predator, Flagship",1),1,add(keyword("flying"))).
target(("Predator, Flagship",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Predator, Flagship",1),1,slot(1),grant("flying")).
printed("Predator, Flagship",ability(("Predator, Flagship",2))).
ability(("Predator, Flagship",2),activated).
tap_cost(("Predator, Flagship",2)).
targeted(("Predator, Flagship",2)).
target(("Predator, Flagship",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Predator, Flagship",2),1,slot(1),move(destroy)).

card("Predator Ooze").
legal("Predator Ooze").
printed_size("Predator Ooze",1,1).
mana_value("Predator Ooze",3).
cost_symbol("Predator Ooze",1,g).
cost_symbol("Predator Ooze",2,g).
cost_symbol("Predator Ooze",3,g).
identity("Predator Ooze",g).
printed("Predator Ooze",type(creature)).
printed("Predator Ooze",subtype(creature,"Ooze")).
printed("Predator Ooze",color(g)).
printed("Predator Ooze",keyword("indestructible")).
printed("Predator Ooze",ability(("Predator Ooze",1))).
ability(("Predator Ooze",1),triggered).
printed("Predator Ooze",ability(("Predator Ooze",2))).
ability(("Predator Ooze",2),triggered).
may_trigger(("Predator Ooze",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Predator Ooze",2),damage).
instruction(("Predator Ooze",2),1,self,put("+1/+1",1)).

card("Predator's Gambit").
legal("Predator's Gambit").
mana_value("Predator's Gambit",1).
cost_symbol("Predator's Gambit",1,b).
identity("Predator's Gambit",b).
printed("Predator's Gambit",type(enchantment)).
printed("Predator's Gambit",subtype(enchantment,"Aura")).
printed("Predator's Gambit",color(b)).
printed("Predator's Gambit",keyword("enchant")).
printed("Predator's Gambit",ability(("Predator's Gambit",1))).
ability(("Predator's Gambit",1),static).
enchants(("Predator's Gambit",1)).
target(("Predator's Gambit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Predator's Gambit",ability(("Predator's Gambit",2))).
ability(("Predator's Gambit",2),static).
continuous(("Predator's Gambit",2),1,filter(attached,anything),always).
change(("Predator's Gambit",2),1,boost(2,1)).
printed("Predator's Gambit",ability(("Predator's Gambit",3))).
ability(("Predator's Gambit",3),static).
unmodelled(("Predator's Gambit",3),keyword("intimidate"),filter(attached,anything)).

card("Predators' Hour").
legal("Predators' Hour").
mana_value("Predators' Hour",2).
cost_symbol("Predators' Hour",1,b).
identity("Predators' Hour",b).
printed("Predators' Hour",type(sorcery)).
printed("Predators' Hour",color(b)).
printed("Predators' Hour",ability(("Predators' Hour",1))).
ability(("Predators' Hour",1),spell).
lasting(("Predators' Hour",1)).
ability(("Predators' Hour",2),triggered).
continuous(("Predators' Hour",1),1,filter(battlefield(you),type(creature)),always).
change(("Predators' Hour",1),1,add(keyword("menace"))).
change(("Predators' Hour",1),1,add(ability(("Predators' Hour",2)))).
instruction(("Predators' Hour",1),1,all,might(brief(traits))).

card("Predator's Howl").
legal("Predator's Howl").
mana_value("Predator's Howl",4).
cost_symbol("Predator's Howl",1,g).
identity("Predator's Howl",g).
printed("Predator's Howl",type(instant)).
printed("Predator's Howl",color(g)).
printed("Predator's Howl",ability(("Predator's Howl",1))).
ability(("Predator's Howl",1),spell).
instruction(("Predator's Howl",1),1,game,might(newcomers)).

card("Predator's Rapport").
legal("Predator's Rapport").
mana_value("Predator's Rapport",3).
cost_symbol("Predator's Rapport",1,g).
identity("Predator's Rapport",g).
printed("Predator's Rapport",type(instant)).
printed("Predator's Rapport",color(g)).
printed("Predator's Rapport",ability(("Predator's Rapport",1))).
ability(("Predator's Rapport",1),spell).
targeted(("Predator's Rapport",1)).
target(("Predator's Rapport",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Predator's Rapport",1),1,game,might(life)).

card("Predator's Strike").
legal("Predator's Strike").
mana_value("Predator's Strike",2).
cost_symbol("Predator's Strike",1,g).
identity("Predator's Strike",g).
printed("Predator's Strike",type(instant)).
printed("Predator's Strike",color(g)).
printed("Predator's Strike",ability(("Predator's Strike",1))).
ability(("Predator's Strike",1),spell).
targeted(("Predator's Strike",1)).
lasting(("Predator's Strike",1)).
continuous(("Predator's Strike",1),1,filter(target,anything),always).
change(("Predator's Strike",1),1,boost(3,3)).
change(("Predator's Strike",1),1,add(keyword("trample"))).
target(("Predator's Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Predator's Strike",1),1,slot(1),boost(3,3)).
instruction(("Predator's Strike",1),1,slot(1),grant("trample")).

card("Predatory Advantage").
legal("Predatory Advantage").
mana_value("Predatory Advantage",5).
cost_symbol("Predatory Advantage",1,r).
cost_symbol("Predatory Advantage",2,g).
identity("Predatory Advantage",r).
identity("Predatory Advantage",g).
printed("Predatory Advantage",type(enchantment)).
printed("Predatory Advantage",color(r)).
printed("Predatory Advantage",color(g)).
printed("Predatory Advantage",ability(("Predatory Advantage",1))).
ability(("Predatory Advantage",1),triggered).
may_trigger(("Predatory Advantage",1),turn_ends(opponents)).
triggers_if(("Predatory Advantage",1),unknown).
instruction(("Predatory Advantage",1),1,game,might(newcomers)).

card("Predatory Focus").
legal("Predatory Focus").
mana_value("Predatory Focus",5).
cost_symbol("Predatory Focus",1,g).
cost_symbol("Predatory Focus",2,g).
identity("Predatory Focus",g).
printed("Predatory Focus",type(sorcery)).
printed("Predatory Focus",color(g)).
printed("Predatory Focus",ability(("Predatory Focus",1))).
ability(("Predatory Focus",1),spell).
instruction(("Predatory Focus",1),1,all,might(brief(traits))).

card("Predatory Hunger").
legal("Predatory Hunger").
mana_value("Predatory Hunger",1).
cost_symbol("Predatory Hunger",1,g).
identity("Predatory Hunger",g).
printed("Predatory Hunger",type(enchantment)).
printed("Predatory Hunger",subtype(enchantment,"Aura")).
printed("Predatory Hunger",color(g)).
printed("Predatory Hunger",keyword("enchant")).
printed("Predatory Hunger",ability(("Predatory Hunger",1))).
ability(("Predatory Hunger",1),static).
enchants(("Predatory Hunger",1)).
target(("Predatory Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Predatory Hunger",ability(("Predatory Hunger",2))).
ability(("Predatory Hunger",2),triggered).
triggers(("Predatory Hunger",2),cast(opponents,filter(self,type(creature)))).
instruction(("Predatory Hunger",2),1,each(filter(attached,anything)),put("+1/+1",1)).

card("Predatory Impetus").
legal("Predatory Impetus").
mana_value("Predatory Impetus",5).
cost_symbol("Predatory Impetus",1,g).
identity("Predatory Impetus",g).
printed("Predatory Impetus",type(enchantment)).
printed("Predatory Impetus",subtype(enchantment,"Aura")).
printed("Predatory Impetus",color(g)).
printed("Predatory Impetus",keyword("enchant")).
printed("Predatory Impetus",ability(("Predatory Impetus",1))).
ability(("Predatory Impetus",1),static).
enchants(("Predatory Impetus",1)).
target(("Predatory Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Predatory Impetus",ability(("Predatory Impetus",2))).
ability(("Predatory Impetus",2),static).
continuous(("Predatory Impetus",2),1,filter(attached,anything),always).
change(("Predatory Impetus",2),1,boost(3,3)).

card("Predatory Nightstalker").
legal("Predatory Nightstalker").
printed_size("Predatory Nightstalker",3,2).
mana_value("Predatory Nightstalker",5).
cost_symbol("Predatory Nightstalker",1,b).
cost_symbol("Predatory Nightstalker",2,b).
identity("Predatory Nightstalker",b).
printed("Predatory Nightstalker",type(creature)).
printed("Predatory Nightstalker",subtype(creature,"Nightstalker")).
printed("Predatory Nightstalker",color(b)).
printed("Predatory Nightstalker",ability(("Predatory Nightstalker",1))).
ability(("Predatory Nightstalker",1),triggered).
targeted(("Predatory Nightstalker",1)).
triggers(("Predatory Nightstalker",1),enters(filter(self,anything))).
target(("Predatory Nightstalker",1),1,1,1,player(opponents)).
instruction(("Predatory Nightstalker",1),1,all,might(presence)).
instruction(("Predatory Nightstalker",1),1,game,might(cards)).

card("Predatory Rampage").
legal("Predatory Rampage").
mana_value("Predatory Rampage",5).
cost_symbol("Predatory Rampage",1,g).
cost_symbol("Predatory Rampage",2,g).
identity("Predatory Rampage",g).
printed("Predatory Rampage",type(sorcery)).
printed("Predatory Rampage",color(g)).
printed("Predatory Rampage",ability(("Predatory Rampage",1))).
ability(("Predatory Rampage",1),spell).
lasting(("Predatory Rampage",1)).
continuous(("Predatory Rampage",1),1,filter(battlefield(you),type(creature)),always).
change(("Predatory Rampage",1),1,boost(3,3)).
instruction(("Predatory Rampage",1),1,each(filter(battlefield(you),type(creature))),boost(3,3)).

card("Predatory Sliver").
legal("Predatory Sliver").
printed_size("Predatory Sliver",1,1).
mana_value("Predatory Sliver",2).
cost_symbol("Predatory Sliver",1,g).
identity("Predatory Sliver",g).
printed("Predatory Sliver",type(creature)).
printed("Predatory Sliver",subtype(creature,"Sliver")).
printed("Predatory Sliver",color(g)).
printed("Predatory Sliver",ability(("Predatory Sliver",1))).
ability(("Predatory Sliver",1),static).
continuous(("Predatory Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Predatory Sliver",1),1,boost(1,1)).

card("Predatory Sludge").
printed_size("Predatory Sludge",3,3).
mana_value("Predatory Sludge",3).
cost_symbol("Predatory Sludge",1,b).
identity("Predatory Sludge",b).
printed("Predatory Sludge",type(creature)).
printed("Predatory Sludge",subtype(creature,"Ooze")).
printed("Predatory Sludge",color(b)).
printed("Predatory Sludge",keyword("menace")).
printed("Predatory Sludge",ability(("Predatory Sludge",1))).
ability(("Predatory Sludge",1),static).
on_entering(("Predatory Sludge",1)).
instruction(("Predatory Sludge",1),2,self,might(presence)).

card("Predatory Urge").
legal("Predatory Urge").
mana_value("Predatory Urge",4).
cost_symbol("Predatory Urge",1,g).
identity("Predatory Urge",g).
printed("Predatory Urge",type(enchantment)).
printed("Predatory Urge",subtype(enchantment,"Aura")).
printed("Predatory Urge",color(g)).
printed("Predatory Urge",keyword("enchant")).
printed("Predatory Urge",ability(("Predatory Urge",1))).
ability(("Predatory Urge",1),static).
enchants(("Predatory Urge",1)).
target(("Predatory Urge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Predatory Urge",ability(("Predatory Urge",2))).
ability(("Predatory Urge",2),static).
ability(("Predatory Urge",3),activated).
tap_cost(("Predatory Urge",3)).
targeted(("Predatory Urge",3)).
target(("Predatory Urge",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Predatory Urge",3),1,slot(1),damage(total(power,filter(self,anything)))).
instruction(("Predatory Urge",3),2,self,might(damage)).
instruction(("Predatory Urge",3),2,slot(1),might(damage)).
instruction(("Predatory Urge",3),2,game,might(life)).
continuous(("Predatory Urge",2),1,filter(attached,anything),always).
change(("Predatory Urge",2),1,add(ability(("Predatory Urge",3)))).

card("Predatory Wurm").
legal("Predatory Wurm").
printed_size("Predatory Wurm",4,4).
mana_value("Predatory Wurm",4).
cost_symbol("Predatory Wurm",1,g).
identity("Predatory Wurm",g).
printed("Predatory Wurm",type(creature)).
printed("Predatory Wurm",subtype(creature,"Wurm")).
printed("Predatory Wurm",color(g)).
printed("Predatory Wurm",keyword("vigilance")).
printed("Predatory Wurm",ability(("Predatory Wurm",1))).
ability(("Predatory Wurm",1),static).
continuous(("Predatory Wurm",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Garruk"),type(planeswalker))))).
change(("Predatory Wurm",1),1,boost(2,2)).

card("Predict").
legal("Predict").
mana_value("Predict",2).
cost_symbol("Predict",1,u).
identity("Predict",u).
printed("Predict",type(instant)).
printed("Predict",color(u)).
printed("Predict",ability(("Predict",1))).
ability(("Predict",1),spell).
targeted(("Predict",1)).
target(("Predict",1),1,1,1,player(everyone)).
instruction(("Predict",1),1,game,might(cards)).

card("Preeminent Captain").
legal("Preeminent Captain").
printed_size("Preeminent Captain",2,2).
mana_value("Preeminent Captain",3).
cost_symbol("Preeminent Captain",1,w).
identity("Preeminent Captain",w).
printed("Preeminent Captain",type(creature)).
printed("Preeminent Captain",subtype(creature,"Kithkin")).
printed("Preeminent Captain",subtype(creature,"Soldier")).
printed("Preeminent Captain",color(w)).
printed("Preeminent Captain",keyword("first strike")).
printed("Preeminent Captain",ability(("Preeminent Captain",1))).
ability(("Preeminent Captain",1),triggered).

card("Preemptive Strike").
legal("Preemptive Strike").
mana_value("Preemptive Strike",2).
cost_symbol("Preemptive Strike",1,u).
identity("Preemptive Strike",u).
printed("Preemptive Strike",type(instant)).
printed("Preemptive Strike",color(u)).
printed("Preemptive Strike",ability(("Preemptive Strike",1))).
ability(("Preemptive Strike",1),spell).
targeted(("Preemptive Strike",1)).
target(("Preemptive Strike",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Preemptive Strike",1),1,slot(1),cancel).

card("Preening Champion").
legal("Preening Champion").
printed_size("Preening Champion",2,2).
mana_value("Preening Champion",3).
cost_symbol("Preening Champion",1,u).
identity("Preening Champion",u).
printed("Preening Champion",type(creature)).
printed("Preening Champion",subtype(creature,"Bird")).
printed("Preening Champion",subtype(creature,"Knight")).
printed("Preening Champion",color(u)).
printed("Preening Champion",keyword("flying")).
printed("Preening Champion",ability(("Preening Champion",1))).
ability(("Preening Champion",1),triggered).
triggers(("Preening Champion",1),enters(filter(self,anything))).
instruction(("Preening Champion",1),1,game,might(newcomers)).

card("Preferred Selection").
legal("Preferred Selection").
mana_value("Preferred Selection",4).
cost_symbol("Preferred Selection",1,g).
cost_symbol("Preferred Selection",2,g).
identity("Preferred Selection",g).
printed("Preferred Selection",type(enchantment)).
printed("Preferred Selection",color(g)).
printed("Preferred Selection",ability(("Preferred Selection",1))).
ability(("Preferred Selection",1),triggered).
may_trigger(("Preferred Selection",1),turn_begins(you)).
instruction(("Preferred Selection",1),1,self,might(presence)).
instruction(("Preferred Selection",1),1,game,might(cards)).

card("Prehistoric Pet").
printed_size("Prehistoric Pet",1,2).
mana_value("Prehistoric Pet",1).
cost_symbol("Prehistoric Pet",1,w).
identity("Prehistoric Pet",w).
printed("Prehistoric Pet",type(creature)).
printed("Prehistoric Pet",subtype(creature,"Dinosaur")).
printed("Prehistoric Pet",subtype(creature,"Ninja")).
printed("Prehistoric Pet",color(w)).
printed("Prehistoric Pet",ability(("Prehistoric Pet",1))).
ability(("Prehistoric Pet",1),static).
printed("Prehistoric Pet",ability(("Prehistoric Pet",2))).
ability(("Prehistoric Pet",2),activated).
tap_cost(("Prehistoric Pet",2)).
targeted(("Prehistoric Pet",2)).
restriction(("Prehistoric Pet",2),only_if(your_turn)).
target(("Prehistoric Pet",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Prehistoric Pet",2),1,not_source).
instruction(("Prehistoric Pet",2),1,slot(1),move(bounce)).

card("Prehistoric Turtlesaurus").
printed_size("Prehistoric Turtlesaurus",4,5).
mana_value("Prehistoric Turtlesaurus",5).
cost_symbol("Prehistoric Turtlesaurus",1,g).
identity("Prehistoric Turtlesaurus",g).
printed("Prehistoric Turtlesaurus",type(creature)).
printed("Prehistoric Turtlesaurus",subtype(creature,"Mutant")).
printed("Prehistoric Turtlesaurus",subtype(creature,"Ninja")).
printed("Prehistoric Turtlesaurus",subtype(creature,"Turtle")).
printed("Prehistoric Turtlesaurus",subtype(creature,"Dinosaur")).
printed("Prehistoric Turtlesaurus",color(g)).
printed("Prehistoric Turtlesaurus",keyword("vigilance")).
printed("Prehistoric Turtlesaurus",ability(("Prehistoric Turtlesaurus",1))).
ability(("Prehistoric Turtlesaurus",1),static).

card("Premature Burial").
legal("Premature Burial").
mana_value("Premature Burial",2).
cost_symbol("Premature Burial",1,b).
identity("Premature Burial",b).
printed("Premature Burial",type(sorcery)).
printed("Premature Burial",color(b)).
printed("Premature Burial",ability(("Premature Burial",1))).
ability(("Premature Burial",1),spell).
targeted(("Premature Burial",1)).
target(("Premature Burial",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(color(b)),type(creature)))))).
instruction(("Premature Burial",1),1,slot(1),move(destroy)).

card("Preordain").
legal("Preordain").
mana_value("Preordain",1).
cost_symbol("Preordain",1,u).
identity("Preordain",u).
printed("Preordain",type(sorcery)).
printed("Preordain",color(u)).
printed("Preordain",ability(("Preordain",1))).
ability(("Preordain",1),spell).
instruction(("Preordain",1),1,game,draw).

card("Prepare").
legal("Prepare").
mana_value("Prepare",2).
cost_symbol("Prepare",1,w).
identity("Prepare",w).
identity("Prepare",g).
printed("Prepare",type(instant)).
printed("Prepare",color(w)).
printed("Prepare",ability(("Prepare",1))).
ability(("Prepare",1),spell).
targeted(("Prepare",1)).
lasting(("Prepare",1)).
continuous(("Prepare",1),1,filter(target,anything),always).
change(("Prepare",1),1,boost(2,2)).
change(("Prepare",1),1,add(keyword("lifelink"))).
target(("Prepare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Prepare",1),1,slot(1),untap).
instruction(("Prepare",1),2,slot(1),boost(2,2)).
instruction(("Prepare",1),2,slot(1),grant("lifelink")).
face_of("Prepare","Prepare // Fight",1).

card("Prepare // Fight").
legal("Prepare // Fight").
mana_value("Prepare // Fight",6).
cost_symbol("Prepare // Fight",1,w).
cost_symbol("Prepare // Fight",2,g).
identity("Prepare // Fight",w).
identity("Prepare // Fight",g).
printed("Prepare // Fight",type(instant)).
printed("Prepare // Fight",type(sorcery)).
printed("Prepare // Fight",color(w)).
printed("Prepare // Fight",color(g)).

card("Preponderant Pearl").
mana_value("Preponderant Pearl",1).
cost_symbol("Preponderant Pearl",1,u).
identity("Preponderant Pearl",u).
printed("Preponderant Pearl",type(kindred)).
printed("Preponderant Pearl",type(artifact)).
printed("Preponderant Pearl",subtype(creature,"Merfolk")).
printed("Preponderant Pearl",color(u)).
printed("Preponderant Pearl",ability(("Preponderant Pearl",1))).
ability(("Preponderant Pearl",1),triggered).
triggers(("Preponderant Pearl",1),enters(filter(self,anything))).
instruction(("Preponderant Pearl",1),1,game,might(cards)).
printed("Preponderant Pearl",ability(("Preponderant Pearl",2))).
ability(("Preponderant Pearl",2),triggered).

card("Preposterous Proportions").
legal("Preposterous Proportions").
mana_value("Preposterous Proportions",7).
cost_symbol("Preposterous Proportions",1,g).
cost_symbol("Preposterous Proportions",2,g).
identity("Preposterous Proportions",g).
printed("Preposterous Proportions",type(sorcery)).
printed("Preposterous Proportions",color(g)).
printed("Preposterous Proportions",ability(("Preposterous Proportions",1))).
ability(("Preposterous Proportions",1),spell).
lasting(("Preposterous Proportions",1)).
continuous(("Preposterous Proportions",1),1,filter(battlefield(you),type(creature)),always).
change(("Preposterous Proportions",1),1,boost(10,10)).
change(("Preposterous Proportions",1),1,add(keyword("vigilance"))).
instruction(("Preposterous Proportions",1),1,each(filter(battlefield(you),type(creature))),boost(10,10)).
instruction(("Preposterous Proportions",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Prescient Chimera").
legal("Prescient Chimera").
printed_size("Prescient Chimera",3,4).
mana_value("Prescient Chimera",5).
cost_symbol("Prescient Chimera",1,u).
cost_symbol("Prescient Chimera",2,u).
identity("Prescient Chimera",u).
printed("Prescient Chimera",type(creature)).
printed("Prescient Chimera",subtype(creature,"Chimera")).
printed("Prescient Chimera",color(u)).
printed("Prescient Chimera",keyword("flying")).
printed("Prescient Chimera",ability(("Prescient Chimera",1))).
ability(("Prescient Chimera",1),triggered).
triggers(("Prescient Chimera",1),cast(you,filter(self,either(type(instant),type(sorcery))))).

card("Presence of Gond").
legal("Presence of Gond").
mana_value("Presence of Gond",3).
cost_symbol("Presence of Gond",1,g).
identity("Presence of Gond",g).
printed("Presence of Gond",type(enchantment)).
printed("Presence of Gond",subtype(enchantment,"Aura")).
printed("Presence of Gond",color(g)).
printed("Presence of Gond",keyword("enchant")).
printed("Presence of Gond",ability(("Presence of Gond",1))).
ability(("Presence of Gond",1),static).
enchants(("Presence of Gond",1)).
target(("Presence of Gond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Presence of Gond",ability(("Presence of Gond",2))).
ability(("Presence of Gond",2),static).
ability(("Presence of Gond",3),activated).
tap_cost(("Presence of Gond",3)).
instruction(("Presence of Gond",3),1,game,might(newcomers)).
continuous(("Presence of Gond",2),1,filter(attached,anything),always).
change(("Presence of Gond",2),1,add(ability(("Presence of Gond",3)))).

card("Presence of the Master").
legal("Presence of the Master").
mana_value("Presence of the Master",4).
cost_symbol("Presence of the Master",1,w).
identity("Presence of the Master",w).
printed("Presence of the Master",type(enchantment)).
printed("Presence of the Master",color(w)).
printed("Presence of the Master",ability(("Presence of the Master",1))).
ability(("Presence of the Master",1),triggered).
triggers(("Presence of the Master",1),cast(everyone,filter(self,type(enchantment)))).
instruction(("Presence of the Master",1),1,all,might(stack)).

card("Presence of the Wise").
legal("Presence of the Wise").
mana_value("Presence of the Wise",4).
cost_symbol("Presence of the Wise",1,w).
cost_symbol("Presence of the Wise",2,w).
identity("Presence of the Wise",w).
printed("Presence of the Wise",type(sorcery)).
printed("Presence of the Wise",color(w)).
printed("Presence of the Wise",ability(("Presence of the Wise",1))).
ability(("Presence of the Wise",1),spell).
instruction(("Presence of the Wise",1),1,game,might(life)).

card("Present Arms").
mana_value("Present Arms",3).
cost_symbol("Present Arms",1,u).
identity("Present Arms",u).
printed("Present Arms",type(sorcery)).
printed("Present Arms",subtype(instant,"Adventure")).
printed("Present Arms",color(u)).
printed("Present Arms",ability(("Present Arms",1))).
ability(("Present Arms",1),spell).
instruction(("Present Arms",1),1,future,might(anything)).
face_of("Present Arms","Decorated Knight // Present Arms",2).

card("Press for Answers").
legal("Press for Answers").
mana_value("Press for Answers",2).
cost_symbol("Press for Answers",1,u).
identity("Press for Answers",u).
printed("Press for Answers",type(sorcery)).
printed("Press for Answers",color(u)).
printed("Press for Answers",ability(("Press for Answers",1))).
ability(("Press for Answers",1),spell).
targeted(("Press for Answers",1)).
target(("Press for Answers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Press for Answers",1),1,slot(1),tap).
instruction(("Press for Answers",1),2,slot(1),hold).
instruction(("Press for Answers",1),3,game,might(newcomers)).

card("Press into Service").
legal("Press into Service").
mana_value("Press into Service",5).
cost_symbol("Press into Service",1,r).
identity("Press into Service",r).
printed("Press into Service",type(sorcery)).
printed("Press into Service",color(r)).
printed("Press into Service",ability(("Press into Service",1))).
ability(("Press into Service",1),spell).
targeted(("Press into Service",1)).
lasting(("Press into Service",1)).
continuous(("Press into Service",1),1,filter(target,anything),always).
change(("Press into Service",1),1,take_control).
change(("Press into Service",1),1,add(keyword("haste"))).
target(("Press into Service",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Press into Service",1),1,all,might(counters)).
instruction(("Press into Service",1),1,game,might(newcomers)).
instruction(("Press into Service",1),2,slot(1),seize(turn)).
instruction(("Press into Service",1),3,slot(1),untap).
instruction(("Press into Service",1),4,slot(1),grant("haste")).

card("Press the Advantage").
legal("Press the Advantage").
mana_value("Press the Advantage",4).
cost_symbol("Press the Advantage",1,g).
cost_symbol("Press the Advantage",2,g).
identity("Press the Advantage",g).
printed("Press the Advantage",type(instant)).
printed("Press the Advantage",color(g)).
printed("Press the Advantage",ability(("Press the Advantage",1))).
ability(("Press the Advantage",1),spell).
targeted(("Press the Advantage",1)).
lasting(("Press the Advantage",1)).
continuous(("Press the Advantage",1),1,filter(target,anything),always).
change(("Press the Advantage",1),1,boost(2,2)).
change(("Press the Advantage",1),1,add(keyword("trample"))).
target(("Press the Advantage",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Press the Advantage",1),1,slot(1),boost(2,2)).
instruction(("Press the Advantage",1),1,slot(1),grant("trample")).

card("Press the Enemy").
legal("Press the Enemy").
mana_value("Press the Enemy",4).
cost_symbol("Press the Enemy",1,u).
cost_symbol("Press the Enemy",2,u).
identity("Press the Enemy",u).
printed("Press the Enemy",type(instant)).
printed("Press the Enemy",color(u)).
printed("Press the Enemy",ability(("Press the Enemy",1))).
ability(("Press the Enemy",1),spell).
targeted(("Press the Enemy",1)).
target(("Press the Enemy",1),1,1,1,unknown).
instruction(("Press the Enemy",1),1,slot(1),move(bounce)).
instruction(("Press the Enemy",1),2,future,might(anything)).

card("Pressure Point").
legal("Pressure Point").
mana_value("Pressure Point",2).
cost_symbol("Pressure Point",1,w).
identity("Pressure Point",w).
printed("Pressure Point",type(instant)).
printed("Pressure Point",color(w)).
printed("Pressure Point",ability(("Pressure Point",1))).
ability(("Pressure Point",1),spell).
targeted(("Pressure Point",1)).
target(("Pressure Point",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pressure Point",1),1,slot(1),tap).
instruction(("Pressure Point",1),2,game,draw).

card("Preston Garvey, Minuteman").
legal("Preston Garvey, Minuteman").
printed_size("Preston Garvey, Minuteman",4,4).
mana_value("Preston Garvey, Minuteman",5).
cost_symbol("Preston Garvey, Minuteman",1,r).
cost_symbol("Preston Garvey, Minuteman",2,g).
cost_symbol("Preston Garvey, Minuteman",3,w).
identity("Preston Garvey, Minuteman",w).
identity("Preston Garvey, Minuteman",r).
identity("Preston Garvey, Minuteman",g).
printed("Preston Garvey, Minuteman",supertype(legendary)).
printed("Preston Garvey, Minuteman",type(creature)).
printed("Preston Garvey, Minuteman",subtype(creature,"Human")).
printed("Preston Garvey, Minuteman",subtype(creature,"Soldier")).
printed("Preston Garvey, Minuteman",color(w)).
printed("Preston Garvey, Minuteman",color(r)).
printed("Preston Garvey, Minuteman",color(g)).
printed("Preston Garvey, Minuteman",ability(("Preston Garvey, Minuteman",1))).
ability(("Preston Garvey, Minuteman",1),triggered).
targeted(("Preston Garvey, Minuteman",1)).
lasting(("Preston Garvey, Minuteman",1)).
unmodelled(("Preston Garvey, Minuteman",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Preston Garvey, Minuteman",1),keyword("enchant"),filter(target,anything)).
unmodelled(("Preston Garvey, Minuteman",1),mana,filter(target,anything)).
unmodelled(("Preston Garvey, Minuteman",1),mana,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
may_trigger(("Preston Garvey, Minuteman",1),turn_ends(you)).
target(("Preston Garvey, Minuteman",1),1,0,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Preston Garvey, Minuteman",1),1,game,might(newcomers)).
instruction(("Preston Garvey, Minuteman",1),1,all,might(traits)).
printed("Preston Garvey, Minuteman",ability(("Preston Garvey, Minuteman",2))).
ability(("Preston Garvey, Minuteman",2),triggered).

card("Preston, the Vanisher").
printed_size("Preston, the Vanisher",2,5).
mana_value("Preston, the Vanisher",4).
cost_symbol("Preston, the Vanisher",1,w).
identity("Preston, the Vanisher",w).
printed("Preston, the Vanisher",supertype(legendary)).
printed("Preston, the Vanisher",type(creature)).
printed("Preston, the Vanisher",subtype(creature,"Rabbit")).
printed("Preston, the Vanisher",subtype(creature,"Wizard")).
printed("Preston, the Vanisher",color(w)).
printed("Preston, the Vanisher",ability(("Preston, the Vanisher",1))).
ability(("Preston, the Vanisher",1),triggered).
triggers(("Preston, the Vanisher",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
triggers_if(("Preston, the Vanisher",1),unknown).
instruction(("Preston, the Vanisher",1),1,future,might(anything)).
printed("Preston, the Vanisher",ability(("Preston, the Vanisher",2))).
ability(("Preston, the Vanisher",2),activated).
targeted(("Preston, the Vanisher",2)).
cost(("Preston, the Vanisher",2),give(sacrifice,5,filter(battlefield(everyone),subtype(creature,"Illusion")))).
target(("Preston, the Vanisher",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Preston, the Vanisher",2),1,slot(1),move(exile)).

card("Preston's Stage").
printed("Preston's Stage",type(plane)).
printed("Preston's Stage",subtype(plane,"Las")).
printed("Preston's Stage",subtype(plane,"Vegas")).
printed("Preston's Stage",ability(("Preston's Stage",1))).
ability(("Preston's Stage",1),triggered).
may_trigger(("Preston's Stage",1),state(unknown)).
instruction(("Preston's Stage",1),1,game,might(newcomers)).
printed("Preston's Stage",ability(("Preston's Stage",2))).
ability(("Preston's Stage",2),triggered).
lasting(("Preston's Stage",2)).
continuous(("Preston's Stage",2),1,filter(hand(you),type(creature)),always).
change(("Preston's Stage",2),1,add(keyword("flash"))).
may_trigger(("Preston's Stage",2),state(unknown)).

card("Presumed Dead").
legal("Presumed Dead").
mana_value("Presumed Dead",2).
cost_symbol("Presumed Dead",1,b).
identity("Presumed Dead",b).
printed("Presumed Dead",type(instant)).
printed("Presumed Dead",color(b)).
printed("Presumed Dead",ability(("Presumed Dead",1))).
ability(("Presumed Dead",1),spell).
targeted(("Presumed Dead",1)).
lasting(("Presumed Dead",1)).
ability(("Presumed Dead",2),triggered).
triggers(("Presumed Dead",2),dies(filter(self,anything))).
instruction(("Presumed Dead",2),1,future,might(anything)).
continuous(("Presumed Dead",1),1,filter(target,anything),always).
change(("Presumed Dead",1),1,boost(2,0)).
change(("Presumed Dead",1),1,add(ability(("Presumed Dead",2)))).
target(("Presumed Dead",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Presumed Dead",1),1,slot(1),might(brief(size))).
instruction(("Presumed Dead",1),1,slot(1),might(brief(traits))).

card("Pretender's Claim").
legal("Pretender's Claim").
mana_value("Pretender's Claim",2).
cost_symbol("Pretender's Claim",1,b).
identity("Pretender's Claim",b).
printed("Pretender's Claim",type(enchantment)).
printed("Pretender's Claim",subtype(enchantment,"Aura")).
printed("Pretender's Claim",color(b)).
printed("Pretender's Claim",keyword("enchant")).
printed("Pretender's Claim",ability(("Pretender's Claim",1))).
ability(("Pretender's Claim",1),static).
enchants(("Pretender's Claim",1)).
target(("Pretender's Claim",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pretender's Claim",ability(("Pretender's Claim",2))).
ability(("Pretender's Claim",2),triggered).

card("Pretending Poxbearers").
printed_size("Pretending Poxbearers",2,1).
mana_value("Pretending Poxbearers",2).
cost_symbol("Pretending Poxbearers",1,w).
cost_symbol("Pretending Poxbearers",1,b).
identity("Pretending Poxbearers",w).
identity("Pretending Poxbearers",b).
printed("Pretending Poxbearers",type(creature)).
printed("Pretending Poxbearers",subtype(creature,"Human")).
printed("Pretending Poxbearers",subtype(creature,"Citizen")).
printed("Pretending Poxbearers",subtype(creature,"Ally")).
printed("Pretending Poxbearers",color(w)).
printed("Pretending Poxbearers",color(b)).
printed("Pretending Poxbearers",ability(("Pretending Poxbearers",1))).
ability(("Pretending Poxbearers",1),triggered).
triggers(("Pretending Poxbearers",1),dies(filter(self,anything))).
instruction(("Pretending Poxbearers",1),1,game,might(newcomers)).

card("Prey Upon").
legal("Prey Upon").
mana_value("Prey Upon",1).
cost_symbol("Prey Upon",1,g).
identity("Prey Upon",g).
printed("Prey Upon",type(sorcery)).
printed("Prey Upon",color(g)).
printed("Prey Upon",ability(("Prey Upon",1))).
ability(("Prey Upon",1),spell).
targeted(("Prey Upon",1)).
target(("Prey Upon",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Prey Upon",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Prey Upon",1),1,slot(1),might(presence)).
instruction(("Prey Upon",1),1,slot(2),might(presence)).
instruction(("Prey Upon",1),1,game,might(cards)).

card("Prey's Vengeance").
legal("Prey's Vengeance").
mana_value("Prey's Vengeance",1).
cost_symbol("Prey's Vengeance",1,g).
identity("Prey's Vengeance",g).
printed("Prey's Vengeance",type(instant)).
printed("Prey's Vengeance",color(g)).
printed("Prey's Vengeance",keyword("rebound")).
printed("Prey's Vengeance",ability(("Prey's Vengeance",1))).
ability(("Prey's Vengeance",1),spell).
targeted(("Prey's Vengeance",1)).
lasting(("Prey's Vengeance",1)).
continuous(("Prey's Vengeance",1),1,filter(target,anything),always).
change(("Prey's Vengeance",1),1,boost(2,2)).
target(("Prey's Vengeance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Prey's Vengeance",1),1,slot(1),boost(2,2)).

card("Preyseizer Dragon").
legal("Preyseizer Dragon").
printed_size("Preyseizer Dragon",4,4).
mana_value("Preyseizer Dragon",6).
cost_symbol("Preyseizer Dragon",1,r).
cost_symbol("Preyseizer Dragon",2,r).
identity("Preyseizer Dragon",r).
printed("Preyseizer Dragon",type(creature)).
printed("Preyseizer Dragon",subtype(creature,"Dragon")).
printed("Preyseizer Dragon",color(r)).
printed("Preyseizer Dragon",keyword("flying")).
printed("Preyseizer Dragon",keyword("devour")).
printed("Preyseizer Dragon",ability(("Preyseizer Dragon",1))).
ability(("Preyseizer Dragon",1),triggered).
targeted(("Preyseizer Dragon",1)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Price of Beauty").
legal("Price of Beauty").
mana_value("Price of Beauty",1).
cost_symbol("Price of Beauty",1,b).
identity("Price of Beauty",b).
printed("Price of Beauty",type(sorcery)).
printed("Price of Beauty",subtype(instant,"Adventure")).
printed("Price of Beauty",color(b)).
printed("Price of Beauty",ability(("Price of Beauty",1))).
ability(("Price of Beauty",1),spell).
targeted(("Price of Beauty",1)).
target(("Price of Beauty",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Price of Beauty",1),1,future,might(anything)).
face_of("Price of Beauty","Conceited Witch // Price of Beauty",2).

card("Price of Betrayal").
legal("Price of Betrayal").
mana_value("Price of Betrayal",1).
cost_symbol("Price of Betrayal",1,b).
identity("Price of Betrayal",b).
printed("Price of Betrayal",type(sorcery)).
printed("Price of Betrayal",color(b)).
printed("Price of Betrayal",ability(("Price of Betrayal",1))).
ability(("Price of Betrayal",1),spell).
targeted(("Price of Betrayal",1)).
target(("Price of Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Price of Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Price of Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Price of Betrayal",1),1,1,1,player(opponents)).
instruction(("Price of Betrayal",1),1,slot(1),might(counters)).
instruction(("Price of Betrayal",1),1,slot(1),might(presence)).

card("Price of Fame").
legal("Price of Fame").
mana_value("Price of Fame",4).
cost_symbol("Price of Fame",1,b).
identity("Price of Fame",b).
printed("Price of Fame",type(instant)).
printed("Price of Fame",color(b)).
printed("Price of Fame",ability(("Price of Fame",1))).
ability(("Price of Fame",1),spell).
targeted(("Price of Fame",1)).
target(("Price of Fame",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Price of Fame",1),1,slot(1),move(destroy)).
instruction(("Price of Fame",1),2,game,might(cards)).

card("Price of Freedom").
mana_value("Price of Freedom",2).
cost_symbol("Price of Freedom",1,r).
identity("Price of Freedom",r).
printed("Price of Freedom",type(sorcery)).
printed("Price of Freedom",subtype(instant,"Lesson")).
printed("Price of Freedom",color(r)).
printed("Price of Freedom",ability(("Price of Freedom",1))).
ability(("Price of Freedom",1),spell).
targeted(("Price of Freedom",1)).
target(("Price of Freedom",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(land))))).
instruction(("Price of Freedom",1),1,slot(1),move(destroy)).
instruction(("Price of Freedom",1),2,game,might(newcomers)).
instruction(("Price of Freedom",1),2,game,might(cards)).
instruction(("Price of Freedom",1),3,game,draw).

card("Price of Glory").
legal("Price of Glory").
mana_value("Price of Glory",3).
cost_symbol("Price of Glory",1,r).
identity("Price of Glory",r).
printed("Price of Glory",type(enchantment)).
printed("Price of Glory",color(r)).
printed("Price of Glory",ability(("Price of Glory",1))).
ability(("Price of Glory",1),triggered).
tap_trigger(("Price of Glory",1),filter(battlefield(everyone),type(land)),always,tapped).
may_trigger(("Price of Glory",1),mana).
triggers_if(("Price of Glory",1),unknown).
instruction(("Price of Glory",1),1,subject,move(destroy)).
off_turn(("Price of Glory",1)).
trigger_effect(("Price of Glory",1),1,destroy).
unread_trigger(("Price of Glory",1),filter(battlefield(everyone),anything),other).

card("Price of Knowledge").
legal("Price of Knowledge").
mana_value("Price of Knowledge",7).
cost_symbol("Price of Knowledge",1,b).
identity("Price of Knowledge",b).
printed("Price of Knowledge",type(enchantment)).
printed("Price of Knowledge",color(b)).
printed("Price of Knowledge",ability(("Price of Knowledge",1))).
ability(("Price of Knowledge",1),static).
printed("Price of Knowledge",ability(("Price of Knowledge",2))).
ability(("Price of Knowledge",2),triggered).
may_trigger(("Price of Knowledge",2),turn_begins(opponents)).
instruction(("Price of Knowledge",2),1,self,might(damage)).
instruction(("Price of Knowledge",2),1,game,might(life)).

card("Price of Loyalty").
legal("Price of Loyalty").
mana_value("Price of Loyalty",3).
cost_symbol("Price of Loyalty",1,r).
identity("Price of Loyalty",r).
printed("Price of Loyalty",type(sorcery)).
printed("Price of Loyalty",color(r)).
printed("Price of Loyalty",ability(("Price of Loyalty",1))).
ability(("Price of Loyalty",1),spell).
targeted(("Price of Loyalty",1)).
lasting(("Price of Loyalty",1)).
unmodelled(("Price of Loyalty",1),control,filter(target,anything)).
unmodelled(("Price of Loyalty",1),keyword("haste"),filter(target,anything)).
unmodelled(("Price of Loyalty",1),size,filter(target,anything)).
target(("Price of Loyalty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Price of Loyalty",1),1,slot(1),seize(turn)).
instruction(("Price of Loyalty",1),2,slot(1),untap).
instruction(("Price of Loyalty",1),3,slot(1),grant("haste")).
instruction(("Price of Loyalty",1),4,slot(1),might(brief(size))).
instruction(("Price of Loyalty",1),4,self,might(brief(size))).

card("Price of Progress").
legal("Price of Progress").
mana_value("Price of Progress",2).
cost_symbol("Price of Progress",1,r).
identity("Price of Progress",r).
printed("Price of Progress",type(instant)).
printed("Price of Progress",color(r)).
printed("Price of Progress",ability(("Price of Progress",1))).
ability(("Price of Progress",1),spell).
instruction(("Price of Progress",1),1,self,might(damage)).
instruction(("Price of Progress",1),1,game,might(life)).

card("Prickle Faeries").
legal("Prickle Faeries").
printed_size("Prickle Faeries",2,2).
mana_value("Prickle Faeries",4).
costless("Prickle Faeries").
identity("Prickle Faeries",b).
printed("Prickle Faeries",type(creature)).
printed("Prickle Faeries",subtype(creature,"Faerie")).
printed("Prickle Faeries",color(b)).
printed("Prickle Faeries",keyword("flying")).
printed("Prickle Faeries",ability(("Prickle Faeries",1))).
ability(("Prickle Faeries",1),triggered).
may_trigger(("Prickle Faeries",1),turn_begins(opponents)).
triggers_if(("Prickle Faeries",1),unknown).
instruction(("Prickle Faeries",1),1,all,might(damage)).
instruction(("Prickle Faeries",1),1,game,might(life)).
face_of("Prickle Faeries","Invasion of Eldraine // Prickle Faeries",2).

card("Prickleboar").
legal("Prickleboar").
printed_size("Prickleboar",3,3).
mana_value("Prickleboar",5).
cost_symbol("Prickleboar",1,r).
identity("Prickleboar",r).
printed("Prickleboar",type(creature)).
printed("Prickleboar",subtype(creature,"Boar")).
printed("Prickleboar",color(r)).
printed("Prickleboar",ability(("Prickleboar",1))).
ability(("Prickleboar",1),static).
continuous(("Prickleboar",1),1,filter(self,anything),your_turn).
change(("Prickleboar",1),1,boost(2,0)).
change(("Prickleboar",1),1,add(keyword("first strike"))).

card("Prickly Boggart").
legal("Prickly Boggart").
printed_size("Prickly Boggart",1,1).
mana_value("Prickly Boggart",1).
cost_symbol("Prickly Boggart",1,b).
identity("Prickly Boggart",b).
printed("Prickly Boggart",type(creature)).
printed("Prickly Boggart",subtype(creature,"Goblin")).
printed("Prickly Boggart",subtype(creature,"Rogue")).
printed("Prickly Boggart",color(b)).
printed("Prickly Boggart",keyword("fear")).

card("Prickly Marmoset").
legal("Prickly Marmoset").
printed_size("Prickly Marmoset",2,3).
mana_value("Prickly Marmoset",3).
cost_symbol("Prickly Marmoset",1,r).
identity("Prickly Marmoset",r).
printed("Prickly Marmoset",type(creature)).
printed("Prickly Marmoset",subtype(creature,"Monkey")).
printed("Prickly Marmoset",color(r)).
printed("Prickly Marmoset",keyword("first strike")).
printed("Prickly Marmoset",ability(("Prickly Marmoset",1))).
ability(("Prickly Marmoset",1),triggered).
lasting(("Prickly Marmoset",1)).
on_source(("Prickly Marmoset",1)).
continuous(("Prickly Marmoset",1),1,filter(target,anything),always).
change(("Prickly Marmoset",1),1,boost(2,0)).

card("Prickly Pair").
legal("Prickly Pair").
printed_size("Prickly Pair",2,2).
mana_value("Prickly Pair",3).
cost_symbol("Prickly Pair",1,r).
identity("Prickly Pair",r).
printed("Prickly Pair",type(creature)).
printed("Prickly Pair",subtype(creature,"Plant")).
printed("Prickly Pair",subtype(creature,"Mercenary")).
printed("Prickly Pair",color(r)).
printed("Prickly Pair",ability(("Prickly Pair",1))).
ability(("Prickly Pair",1),triggered).
triggers(("Prickly Pair",1),enters(filter(self,anything))).
instruction(("Prickly Pair",1),1,game,might(newcomers)).

card("Pride Guardian").
legal("Pride Guardian").
printed_size("Pride Guardian",0,3).
mana_value("Pride Guardian",1).
cost_symbol("Pride Guardian",1,w).
identity("Pride Guardian",w).
printed("Pride Guardian",type(creature)).
printed("Pride Guardian",subtype(creature,"Cat")).
printed("Pride Guardian",subtype(creature,"Monk")).
printed("Pride Guardian",color(w)).
printed("Pride Guardian",keyword("defender")).
printed("Pride Guardian",ability(("Pride Guardian",1))).
ability(("Pride Guardian",1),triggered).

card("Pride of Conquerors").
legal("Pride of Conquerors").
mana_value("Pride of Conquerors",2).
cost_symbol("Pride of Conquerors",1,w).
identity("Pride of Conquerors",w).
printed("Pride of Conquerors",type(instant)).
printed("Pride of Conquerors",color(w)).
printed("Pride of Conquerors",keyword("ascend")).
printed("Pride of Conquerors",ability(("Pride of Conquerors",1))).
ability(("Pride of Conquerors",1),spell).
lasting(("Pride of Conquerors",1)).
unmodelled(("Pride of Conquerors",1),size,filter(battlefield(you),type(creature))).
instruction(("Pride of Conquerors",1),1,all,might(brief(size))).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Pride of Lions").
legal("Pride of Lions").
printed_size("Pride of Lions",4,4).
mana_value("Pride of Lions",5).
cost_symbol("Pride of Lions",1,g).
cost_symbol("Pride of Lions",2,g).
identity("Pride of Lions",g).
printed("Pride of Lions",type(creature)).
printed("Pride of Lions",subtype(creature,"Cat")).
printed("Pride of Lions",color(g)).
printed("Pride of Lions",ability(("Pride of Lions",1))).
ability(("Pride of Lions",1),static).

card("Pride of the Clouds").
legal("Pride of the Clouds").
printed_size("Pride of the Clouds",1,1).
mana_value("Pride of the Clouds",2).
cost_symbol("Pride of the Clouds",1,w).
cost_symbol("Pride of the Clouds",2,u).
identity("Pride of the Clouds",w).
identity("Pride of the Clouds",u).
printed("Pride of the Clouds",type(creature)).
printed("Pride of the Clouds",subtype(creature,"Elemental")).
printed("Pride of the Clouds",subtype(creature,"Cat")).
printed("Pride of the Clouds",color(w)).
printed("Pride of the Clouds",color(u)).
printed("Pride of the Clouds",keyword("flying")).
printed("Pride of the Clouds",ability(("Pride of the Clouds",1))).
ability(("Pride of the Clouds",1),static).
continuous(("Pride of the Clouds",1),1,filter(self,anything),always).
change(("Pride of the Clouds",1),1,boost(count(filter(except(battlefield(everyone),self),both(type(creature),keyword("flying")))),count(filter(except(battlefield(everyone),self),both(type(creature),keyword("flying")))))).
printed("Pride of the Clouds",ability(("Pride of the Clouds",2))).
ability(("Pride of the Clouds",2),activated).
cost(("Pride of the Clouds",2),give(reveal,1,filter(self,anything))).
restriction(("Pride of the Clouds",2),elsewhere).

card("Pride of the Perfect").
legal("Pride of the Perfect").
mana_value("Pride of the Perfect",4).
cost_symbol("Pride of the Perfect",1,b).
identity("Pride of the Perfect",b).
printed("Pride of the Perfect",type(enchantment)).
printed("Pride of the Perfect",color(b)).
printed("Pride of the Perfect",ability(("Pride of the Perfect",1))).
ability(("Pride of the Perfect",1),static).
continuous(("Pride of the Perfect",1),1,filter(battlefield(you),subtype(creature,"Elf")),always).
change(("Pride of the Perfect",1),1,boost(2,0)).

card("Pride of the Road").
legal("Pride of the Road").
printed_size("Pride of the Road",2,5).
mana_value("Pride of the Road",4).
cost_symbol("Pride of the Road",1,w).
identity("Pride of the Road",w).
printed("Pride of the Road",type(creature)).
printed("Pride of the Road",subtype(creature,"Zombie")).
printed("Pride of the Road",subtype(creature,"Cat")).
printed("Pride of the Road",subtype(creature,"Warrior")).
printed("Pride of the Road",color(w)).
printed("Pride of the Road",keyword("vigilance")).
printed("Pride of the Road",keyword("start your engines")).
printed("Pride of the Road",ability(("Pride of the Road",1))).
ability(("Pride of the Road",1),static).
ability(("Pride of the Road",2),triggered).
targeted(("Pride of the Road",2)).
lasting(("Pride of the Road",2)).
continuous(("Pride of the Road",2),1,filter(target,anything),always).
change(("Pride of the Road",2),1,add(keyword("double strike"))).
may_trigger(("Pride of the Road",2),turn_ends(you)).
target(("Pride of the Road",2),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Pride of the Road",2),1,slot(1),grant("double strike")).
continuous(("Pride of the Road",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Pride of the Road",1),1,add(ability(("Pride of the Road",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Pride Sovereign").
legal("Pride Sovereign").
printed_size("Pride Sovereign",2,2).
mana_value("Pride Sovereign",3).
cost_symbol("Pride Sovereign",1,g).
identity("Pride Sovereign",w).
identity("Pride Sovereign",g).
printed("Pride Sovereign",type(creature)).
printed("Pride Sovereign",subtype(creature,"Cat")).
printed("Pride Sovereign",color(g)).
printed("Pride Sovereign",ability(("Pride Sovereign",1))).
ability(("Pride Sovereign",1),static).
continuous(("Pride Sovereign",1),1,filter(self,anything),always).
change(("Pride Sovereign",1),1,boost(count(filter(except(battlefield(you),self),subtype(creature,"Cat"))),count(filter(except(battlefield(you),self),subtype(creature,"Cat"))))).
printed("Pride Sovereign",ability(("Pride Sovereign",2))).
ability(("Pride Sovereign",2),activated).
tap_cost(("Pride Sovereign",2)).
cost(("Pride Sovereign",2),exert).
instruction(("Pride Sovereign",2),1,game,might(newcomers)).

card("Prideful Feastling").
printed_size("Prideful Feastling",2,3).
mana_value("Prideful Feastling",3).
cost_symbol("Prideful Feastling",1,w).
cost_symbol("Prideful Feastling",1,b).
identity("Prideful Feastling",w).
identity("Prideful Feastling",b).
printed("Prideful Feastling",type(creature)).
printed("Prideful Feastling",subtype(creature,"Shapeshifter")).
printed("Prideful Feastling",color(w)).
printed("Prideful Feastling",color(b)).
printed("Prideful Feastling",keyword("changeling")).
printed("Prideful Feastling",every(creature)).
printed("Prideful Feastling",keyword("lifelink")).

card("Prideful Parent").
legal("Prideful Parent").
printed_size("Prideful Parent",2,2).
mana_value("Prideful Parent",3).
cost_symbol("Prideful Parent",1,w).
identity("Prideful Parent",w).
printed("Prideful Parent",type(creature)).
printed("Prideful Parent",subtype(creature,"Cat")).
printed("Prideful Parent",color(w)).
printed("Prideful Parent",keyword("vigilance")).
printed("Prideful Parent",ability(("Prideful Parent",1))).
ability(("Prideful Parent",1),triggered).
triggers(("Prideful Parent",1),enters(filter(self,anything))).
instruction(("Prideful Parent",1),1,game,might(newcomers)).

card("Pridemalkin").
legal("Pridemalkin").
printed_size("Pridemalkin",2,1).
mana_value("Pridemalkin",3).
cost_symbol("Pridemalkin",1,g).
identity("Pridemalkin",g).
printed("Pridemalkin",type(creature)).
printed("Pridemalkin",subtype(creature,"Cat")).
printed("Pridemalkin",color(g)).
printed("Pridemalkin",ability(("Pridemalkin",1))).
ability(("Pridemalkin",1),triggered).
targeted(("Pridemalkin",1)).
triggers(("Pridemalkin",1),enters(filter(self,anything))).
target(("Pridemalkin",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pridemalkin",1),1,slot(1),put("+1/+1",1)).
printed("Pridemalkin",ability(("Pridemalkin",2))).
ability(("Pridemalkin",2),static).
continuous(("Pridemalkin",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Pridemalkin",2),1,add(keyword("trample"))).

card("Priest of Ancient Lore").
legal("Priest of Ancient Lore").
printed_size("Priest of Ancient Lore",2,1).
mana_value("Priest of Ancient Lore",3).
cost_symbol("Priest of Ancient Lore",1,w).
identity("Priest of Ancient Lore",w).
printed("Priest of Ancient Lore",type(creature)).
printed("Priest of Ancient Lore",subtype(creature,"Dwarf")).
printed("Priest of Ancient Lore",subtype(creature,"Cleric")).
printed("Priest of Ancient Lore",color(w)).
printed("Priest of Ancient Lore",ability(("Priest of Ancient Lore",1))).
ability(("Priest of Ancient Lore",1),triggered).
triggers(("Priest of Ancient Lore",1),enters(filter(self,anything))).
instruction(("Priest of Ancient Lore",1),1,players(you),gain_life(1)).
instruction(("Priest of Ancient Lore",1),2,game,draw).

card("Priest of Fell Rites").
legal("Priest of Fell Rites").
printed_size("Priest of Fell Rites",2,2).
mana_value("Priest of Fell Rites",2).
cost_symbol("Priest of Fell Rites",1,w).
cost_symbol("Priest of Fell Rites",2,b).
identity("Priest of Fell Rites",w).
identity("Priest of Fell Rites",b).
printed("Priest of Fell Rites",type(creature)).
printed("Priest of Fell Rites",subtype(creature,"Human")).
printed("Priest of Fell Rites",subtype(creature,"Warlock")).
printed("Priest of Fell Rites",color(w)).
printed("Priest of Fell Rites",color(b)).
printed("Priest of Fell Rites",keyword("unearth")).
printed("Priest of Fell Rites",ability(("Priest of Fell Rites",1))).
ability(("Priest of Fell Rites",1),activated).
tap_cost(("Priest of Fell Rites",1)).
targeted(("Priest of Fell Rites",1)).
cost(("Priest of Fell Rites",1),pay("life",3)).
cost(("Priest of Fell Rites",1),give(sacrifice,1,filter(self,anything))).
target(("Priest of Fell Rites",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Priest of Fell Rites",1),1,future,might(anything)).

card("Priest of Forgotten Gods").
legal("Priest of Forgotten Gods").
printed_size("Priest of Forgotten Gods",1,2).
mana_value("Priest of Forgotten Gods",2).
cost_symbol("Priest of Forgotten Gods",1,b).
identity("Priest of Forgotten Gods",b).
printed("Priest of Forgotten Gods",type(creature)).
printed("Priest of Forgotten Gods",subtype(creature,"Human")).
printed("Priest of Forgotten Gods",subtype(creature,"Cleric")).
printed("Priest of Forgotten Gods",color(b)).
printed("Priest of Forgotten Gods",ability(("Priest of Forgotten Gods",1))).
ability(("Priest of Forgotten Gods",1),activated).
tap_cost(("Priest of Forgotten Gods",1)).
targeted(("Priest of Forgotten Gods",1)).
moves_library(("Priest of Forgotten Gods",1)).
adds(("Priest of Forgotten Gods",1),mana(b,2)).
cost(("Priest of Forgotten Gods",1),give(sacrifice,2,filter(except(battlefield(everyone),self),type(creature)))).
target(("Priest of Forgotten Gods",1),1,0,many,player(everyone)).
instruction(("Priest of Forgotten Gods",1),1,all,might(presence)).
instruction(("Priest of Forgotten Gods",1),1,game,might(cards)).
instruction(("Priest of Forgotten Gods",1),1,game,might(life)).
instruction(("Priest of Forgotten Gods",1),1,game,might(mana)).
instruction(("Priest of Forgotten Gods",1),2,game,draw).

card("Priest of Gix").
legal("Priest of Gix").
printed_size("Priest of Gix",2,1).
mana_value("Priest of Gix",3).
cost_symbol("Priest of Gix",1,b).
identity("Priest of Gix",b).
printed("Priest of Gix",type(creature)).
printed("Priest of Gix",subtype(creature,"Phyrexian")).
printed("Priest of Gix",subtype(creature,"Human")).
printed("Priest of Gix",subtype(creature,"Cleric")).
printed("Priest of Gix",subtype(creature,"Minion")).
printed("Priest of Gix",color(b)).
printed("Priest of Gix",ability(("Priest of Gix",1))).
ability(("Priest of Gix",1),triggered).
adds(("Priest of Gix",1),mana(b,3)).
triggers(("Priest of Gix",1),enters(filter(self,anything))).
instruction(("Priest of Gix",1),1,game,might(mana)).

card("Priest of Iroas").
legal("Priest of Iroas").
printed_size("Priest of Iroas",1,1).
mana_value("Priest of Iroas",1).
cost_symbol("Priest of Iroas",1,r).
identity("Priest of Iroas",w).
identity("Priest of Iroas",r).
printed("Priest of Iroas",type(creature)).
printed("Priest of Iroas",subtype(creature,"Human")).
printed("Priest of Iroas",subtype(creature,"Cleric")).
printed("Priest of Iroas",color(r)).
printed("Priest of Iroas",ability(("Priest of Iroas",1))).
ability(("Priest of Iroas",1),activated).
targeted(("Priest of Iroas",1)).
cost(("Priest of Iroas",1),give(sacrifice,1,filter(self,anything))).
target(("Priest of Iroas",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Priest of Iroas",1),1,slot(1),move(destroy)).

card("Priest of Possibility").
printed_size("Priest of Possibility",2,2).
mana_value("Priest of Possibility",2).
cost_symbol("Priest of Possibility",1,w).
identity("Priest of Possibility",w).
printed("Priest of Possibility",type(creature)).
printed("Priest of Possibility",subtype(creature,"Kor")).
printed("Priest of Possibility",subtype(creature,"Cleric")).
printed("Priest of Possibility",color(w)).
printed("Priest of Possibility",ability(("Priest of Possibility",1))).
ability(("Priest of Possibility",1),triggered).
lasting(("Priest of Possibility",1)).
unmodelled(("Priest of Possibility",1),keyword("flying"),filter(target,anything)).
unmodelled(("Priest of Possibility",1),keywords,filter(target,anything)).
triggers(("Priest of Possibility",1),enters(filter(self,anything))).
instruction(("Priest of Possibility",1),1,future,might(anything)).

card("Priest of the Blessed Graf").
legal("Priest of the Blessed Graf").
printed_size("Priest of the Blessed Graf",1,2).
mana_value("Priest of the Blessed Graf",3).
cost_symbol("Priest of the Blessed Graf",1,w).
identity("Priest of the Blessed Graf",w).
printed("Priest of the Blessed Graf",type(creature)).
printed("Priest of the Blessed Graf",subtype(creature,"Human")).
printed("Priest of the Blessed Graf",subtype(creature,"Cleric")).
printed("Priest of the Blessed Graf",color(w)).
printed("Priest of the Blessed Graf",ability(("Priest of the Blessed Graf",1))).
ability(("Priest of the Blessed Graf",1),triggered).
may_trigger(("Priest of the Blessed Graf",1),turn_ends(you)).
instruction(("Priest of the Blessed Graf",1),1,game,might(newcomers)).

card("Priest of the Blood Rite").
legal("Priest of the Blood Rite").
printed_size("Priest of the Blood Rite",2,2).
mana_value("Priest of the Blood Rite",5).
cost_symbol("Priest of the Blood Rite",1,b).
cost_symbol("Priest of the Blood Rite",2,b).
identity("Priest of the Blood Rite",b).
printed("Priest of the Blood Rite",type(creature)).
printed("Priest of the Blood Rite",subtype(creature,"Human")).
printed("Priest of the Blood Rite",subtype(creature,"Cleric")).
printed("Priest of the Blood Rite",color(b)).
printed("Priest of the Blood Rite",ability(("Priest of the Blood Rite",1))).
ability(("Priest of the Blood Rite",1),triggered).
triggers(("Priest of the Blood Rite",1),enters(filter(self,anything))).
instruction(("Priest of the Blood Rite",1),1,game,might(newcomers)).
printed("Priest of the Blood Rite",ability(("Priest of the Blood Rite",2))).
ability(("Priest of the Blood Rite",2),triggered).
may_trigger(("Priest of the Blood Rite",2),turn_begins(you)).
instruction(("Priest of the Blood Rite",2),1,players(you),lose_life(2)).

card("Priest of the Crossing").
legal("Priest of the Crossing").
printed_size("Priest of the Crossing",3,3).
mana_value("Priest of the Crossing",4).
cost_symbol("Priest of the Crossing",1,w).
identity("Priest of the Crossing",w).
printed("Priest of the Crossing",type(creature)).
printed("Priest of the Crossing",subtype(creature,"Zombie")).
printed("Priest of the Crossing",subtype(creature,"Bird")).
printed("Priest of the Crossing",subtype(creature,"Cleric")).
printed("Priest of the Crossing",color(w)).
printed("Priest of the Crossing",keyword("flying")).
printed("Priest of the Crossing",ability(("Priest of the Crossing",1))).
ability(("Priest of the Crossing",1),triggered).
may_trigger(("Priest of the Crossing",1),turn_ends(everyone)).
instruction(("Priest of the Crossing",1),1,all,might(counters)).

card("Priest of the Haunted Edge").
legal("Priest of the Haunted Edge").
printed_size("Priest of the Haunted Edge",0,4).
mana_value("Priest of the Haunted Edge",2).
cost_symbol("Priest of the Haunted Edge",1,b).
identity("Priest of the Haunted Edge",b).
printed("Priest of the Haunted Edge",supertype(snow)).
printed("Priest of the Haunted Edge",type(creature)).
printed("Priest of the Haunted Edge",subtype(creature,"Zombie")).
printed("Priest of the Haunted Edge",subtype(creature,"Cleric")).
printed("Priest of the Haunted Edge",color(b)).
printed("Priest of the Haunted Edge",ability(("Priest of the Haunted Edge",1))).
ability(("Priest of the Haunted Edge",1),activated).
tap_cost(("Priest of the Haunted Edge",1)).
targeted(("Priest of the Haunted Edge",1)).
lasting(("Priest of the Haunted Edge",1)).
unmodelled(("Priest of the Haunted Edge",1),size,filter(target,anything)).
cost(("Priest of the Haunted Edge",1),give(sacrifice,1,filter(self,anything))).
target(("Priest of the Haunted Edge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Priest of the Haunted Edge",1),1,slot(1),might(brief(size))).
instruction(("Priest of the Haunted Edge",1),1,slot(1),might(presence)).

card("Priest of the Wakening Sun").
legal("Priest of the Wakening Sun").
printed_size("Priest of the Wakening Sun",1,1).
mana_value("Priest of the Wakening Sun",1).
cost_symbol("Priest of the Wakening Sun",1,w).
identity("Priest of the Wakening Sun",w).
printed("Priest of the Wakening Sun",type(creature)).
printed("Priest of the Wakening Sun",subtype(creature,"Human")).
printed("Priest of the Wakening Sun",subtype(creature,"Cleric")).
printed("Priest of the Wakening Sun",color(w)).
printed("Priest of the Wakening Sun",ability(("Priest of the Wakening Sun",1))).
ability(("Priest of the Wakening Sun",1),triggered).
may_trigger(("Priest of the Wakening Sun",1),turn_begins(you)).
instruction(("Priest of the Wakening Sun",1),1,game,might(life)).
printed("Priest of the Wakening Sun",ability(("Priest of the Wakening Sun",2))).
ability(("Priest of the Wakening Sun",2),activated).
cost(("Priest of the Wakening Sun",2),give(sacrifice,1,filter(self,anything))).
instruction(("Priest of the Wakening Sun",2),1,game,might(cards)).

card("Priest of Titania").
legal("Priest of Titania").
printed_size("Priest of Titania",1,1).
mana_value("Priest of Titania",2).
cost_symbol("Priest of Titania",1,g).
identity("Priest of Titania",g).
printed("Priest of Titania",type(creature)).
printed("Priest of Titania",subtype(creature,"Elf")).
printed("Priest of Titania",subtype(creature,"Druid")).
printed("Priest of Titania",color(g)).
printed("Priest of Titania",ability(("Priest of Titania",1))).
ability(("Priest of Titania",1),activated).
tap_cost(("Priest of Titania",1)).
adds(("Priest of Titania",1),mana(g,count(filter(battlefield(everyone),subtype(creature,"Elf"))))).
instruction(("Priest of Titania",1),1,game,might(mana)).

card("Priest of Urabrask").
legal("Priest of Urabrask").
printed_size("Priest of Urabrask",2,1).
mana_value("Priest of Urabrask",3).
cost_symbol("Priest of Urabrask",1,r).
identity("Priest of Urabrask",r).
printed("Priest of Urabrask",type(creature)).
printed("Priest of Urabrask",subtype(creature,"Phyrexian")).
printed("Priest of Urabrask",subtype(creature,"Human")).
printed("Priest of Urabrask",subtype(creature,"Cleric")).
printed("Priest of Urabrask",color(r)).
printed("Priest of Urabrask",ability(("Priest of Urabrask",1))).
ability(("Priest of Urabrask",1),triggered).
adds(("Priest of Urabrask",1),mana(r,3)).
triggers(("Priest of Urabrask",1),enters(filter(self,anything))).
instruction(("Priest of Urabrask",1),1,game,might(mana)).

card("Priest of Yawgmoth").
legal("Priest of Yawgmoth").
printed_size("Priest of Yawgmoth",1,2).
mana_value("Priest of Yawgmoth",2).
cost_symbol("Priest of Yawgmoth",1,b).
identity("Priest of Yawgmoth",b).
printed("Priest of Yawgmoth",type(creature)).
printed("Priest of Yawgmoth",subtype(creature,"Phyrexian")).
printed("Priest of Yawgmoth",subtype(creature,"Human")).
printed("Priest of Yawgmoth",subtype(creature,"Cleric")).
printed("Priest of Yawgmoth",color(b)).
printed("Priest of Yawgmoth",ability(("Priest of Yawgmoth",1))).
ability(("Priest of Yawgmoth",1),activated).
tap_cost(("Priest of Yawgmoth",1)).
adds(("Priest of Yawgmoth",1),mana(b,paid(one_of(mana_value,filter(battlefield(you),type(artifact)))))).
cost(("Priest of Yawgmoth",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Priest of Yawgmoth",1),1,game,might(mana)).

card("Priests of Norn").
legal("Priests of Norn").
printed_size("Priests of Norn",1,4).
mana_value("Priests of Norn",3).
cost_symbol("Priests of Norn",1,w).
identity("Priests of Norn",w).
printed("Priests of Norn",type(creature)).
printed("Priests of Norn",subtype(creature,"Phyrexian")).
printed("Priests of Norn",subtype(creature,"Cleric")).
printed("Priests of Norn",color(w)).
printed("Priests of Norn",keyword("vigilance")).
printed("Priests of Norn",keyword("infect")).

card("Primal Adversary").
legal("Primal Adversary").
printed_size("Primal Adversary",4,3).
mana_value("Primal Adversary",3).
cost_symbol("Primal Adversary",1,g).
identity("Primal Adversary",g).
printed("Primal Adversary",type(creature)).
printed("Primal Adversary",subtype(creature,"Wolf")).
printed("Primal Adversary",color(g)).
printed("Primal Adversary",keyword("trample")).
printed("Primal Adversary",ability(("Primal Adversary",1))).
ability(("Primal Adversary",1),triggered).
lasting(("Primal Adversary",1)).
continuous(("Primal Adversary",1),1,filter(target,anything),always).
change(("Primal Adversary",1),1,add(subtype(creature,"Wolf"))).
change(("Primal Adversary",1),1,add(type(creature))).
change(("Primal Adversary",1),1,set_size(3,3)).
change(("Primal Adversary",1),1,add(keyword("haste"))).
triggers(("Primal Adversary",1),enters(filter(self,anything))).
instruction(("Primal Adversary",1),1,future,might(counters)).
instruction(("Primal Adversary",1),1,future,might(traits)).
instruction(("Primal Adversary",1),1,future,might(size)).
instruction(("Primal Adversary",1),1,future,might(presence)).

card("Primal Amulet").
legal("Primal Amulet").
mana_value("Primal Amulet",4).
printed("Primal Amulet",type(artifact)).
printed("Primal Amulet",ability(("Primal Amulet",1))).
ability(("Primal Amulet",1),static).
printed("Primal Amulet",ability(("Primal Amulet",2))).
ability(("Primal Amulet",2),triggered).
triggers(("Primal Amulet",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Primal Amulet",2),1,self,put("charge",1)).
instruction(("Primal Amulet",2),2,all,might(counters)).
instruction(("Primal Amulet",2),2,self,might(counters)).
instruction(("Primal Amulet",2),2,all,might(presence)).
instruction(("Primal Amulet",2),2,self,might(presence)).
instruction(("Primal Amulet",2),2,all,might(traits)).
instruction(("Primal Amulet",2),2,self,might(traits)).
instruction(("Primal Amulet",2),2,all,might(size)).
instruction(("Primal Amulet",2),2,self,might(size)).
face_of("Primal Amulet","Primal Amulet // Primal Wellspring",1).

card("Primal Bellow").
legal("Primal Bellow").
mana_value("Primal Bellow",1).
cost_symbol("Primal Bellow",1,g).
identity("Primal Bellow",g).
printed("Primal Bellow",type(instant)).
printed("Primal Bellow",color(g)).
printed("Primal Bellow",ability(("Primal Bellow",1))).
ability(("Primal Bellow",1),spell).
targeted(("Primal Bellow",1)).
lasting(("Primal Bellow",1)).
unmodelled(("Primal Bellow",1),size,filter(target,anything)).
target(("Primal Bellow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Primal Bellow",1),1,slot(1),might(brief(size))).

card("Primal Beyond").
legal("Primal Beyond").
printed("Primal Beyond",type(land)).
printed("Primal Beyond",ability(("Primal Beyond",1))).
ability(("Primal Beyond",1),static).
on_entering(("Primal Beyond",1)).
instruction(("Primal Beyond",1),2,self,tap).
guard(("Primal Beyond",1),2,only_if(unknown)).
printed("Primal Beyond",ability(("Primal Beyond",2))).
ability(("Primal Beyond",2),activated).
tap_cost(("Primal Beyond",2)).
adds(("Primal Beyond",2),mana(c,1)).
instruction(("Primal Beyond",2),1,game,might(mana)).
printed("Primal Beyond",ability(("Primal Beyond",3))).
ability(("Primal Beyond",3),activated).
tap_cost(("Primal Beyond",3)).
adds(("Primal Beyond",3),mana(any_color,1)).
spending(("Primal Beyond",3),only_to(either(cast(subtype(creature,"Elemental")),activate(subtype(creature,"Elemental"))))).
instruction(("Primal Beyond",3),1,game,might(mana)).

card("Primal Boost").
legal("Primal Boost").
mana_value("Primal Boost",3).
cost_symbol("Primal Boost",1,g).
identity("Primal Boost",g).
printed("Primal Boost",type(instant)).
printed("Primal Boost",color(g)).
printed("Primal Boost",keyword("cycling")).
printed("Primal Boost",ability(("Primal Boost",1))).
ability(("Primal Boost",1),spell).
targeted(("Primal Boost",1)).
lasting(("Primal Boost",1)).
continuous(("Primal Boost",1),1,filter(target,anything),always).
change(("Primal Boost",1),1,boost(4,4)).
target(("Primal Boost",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Primal Boost",1),1,slot(1),boost(4,4)).
printed("Primal Boost",ability(("Primal Boost",2))).
ability(("Primal Boost",2),activated).
cost(("Primal Boost",2),give(discard,1,filter(self,anything))).
restriction(("Primal Boost",2),elsewhere).
printed("Primal Boost",ability(("Primal Boost",3))).
ability(("Primal Boost",3),triggered).
targeted(("Primal Boost",3)).
lasting(("Primal Boost",3)).
continuous(("Primal Boost",3),1,filter(target,anything),always).
change(("Primal Boost",3),1,boost(1,1)).

card("Primal Clay").
legal("Primal Clay").
printed_size("Primal Clay",0,0).
mana_value("Primal Clay",4).
printed("Primal Clay",type(artifact)).
printed("Primal Clay",type(creature)).
printed("Primal Clay",subtype(creature,"Shapeshifter")).
printed("Primal Clay",ability(("Primal Clay",1))).
ability(("Primal Clay",1),static).
unmodelled(("Primal Clay",1),size,filter(self,anything)).
unmodelled(("Primal Clay",1),type(artifact),filter(self,anything)).
unmodelled(("Primal Clay",1),type(creature),filter(self,anything)).
unmodelled(("Primal Clay",1),keyword("flying"),filter(self,anything)).
unmodelled(("Primal Clay",1),keyword("defender"),filter(self,anything)).
on_entering(("Primal Clay",1)).
instruction(("Primal Clay",1),1,self,might(traits)).
instruction(("Primal Clay",1),1,self,might(size)).
frail("Primal Clay").

card("Primal Cocoon").
legal("Primal Cocoon").
mana_value("Primal Cocoon",1).
cost_symbol("Primal Cocoon",1,g).
identity("Primal Cocoon",g).
printed("Primal Cocoon",type(enchantment)).
printed("Primal Cocoon",subtype(enchantment,"Aura")).
printed("Primal Cocoon",color(g)).
printed("Primal Cocoon",keyword("enchant")).
printed("Primal Cocoon",ability(("Primal Cocoon",1))).
ability(("Primal Cocoon",1),static).
enchants(("Primal Cocoon",1)).
target(("Primal Cocoon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Primal Cocoon",ability(("Primal Cocoon",2))).
ability(("Primal Cocoon",2),triggered).
may_trigger(("Primal Cocoon",2),turn_begins(you)).
instruction(("Primal Cocoon",2),1,each(filter(attached,anything)),put("+1/+1",1)).
printed("Primal Cocoon",ability(("Primal Cocoon",3))).
ability(("Primal Cocoon",3),triggered).

card("Primal Command").
legal("Primal Command").
mana_value("Primal Command",5).
cost_symbol("Primal Command",1,g).
cost_symbol("Primal Command",2,g).
identity("Primal Command",g).
printed("Primal Command",type(sorcery)).
printed("Primal Command",color(g)).
printed("Primal Command",ability(("Primal Command",1))).
ability(("Primal Command",1),spell).
targeted(("Primal Command",1)).
mode_target(("Primal Command",1),1,player(everyone)).
mode_target(("Primal Command",1),2,permanent(filter(battlefield(everyone),non(type(creature))))).
mode_target(("Primal Command",1),3,player(everyone)).
target(("Primal Command",1),1,1,2,player(everyone)).
target(("Primal Command",1),1,1,2,permanent(filter(battlefield(everyone),non(type(creature))))).
target_limit(("Primal Command",1),1,modal).
instruction(("Primal Command",1),1,game,might(life)).
instruction(("Primal Command",1),1,slot(1),might(presence)).
instruction(("Primal Command",1),1,game,might(cards)).

card("Primal Druid").
legal("Primal Druid").
printed_size("Primal Druid",0,3).
mana_value("Primal Druid",2).
cost_symbol("Primal Druid",1,g).
identity("Primal Druid",g).
printed("Primal Druid",type(creature)).
printed("Primal Druid",subtype(creature,"Human")).
printed("Primal Druid",subtype(creature,"Druid")).
printed("Primal Druid",color(g)).
printed("Primal Druid",ability(("Primal Druid",1))).
ability(("Primal Druid",1),triggered).
triggers(("Primal Druid",1),dies(filter(self,anything))).
instruction(("Primal Druid",1),1,game,might(newcomers)).
instruction(("Primal Druid",1),1,game,might(cards)).

card("Primal Elder Kitty").
printed("Primal Elder Kitty",ability(("Primal Elder Kitty",1))).
ability(("Primal Elder Kitty",1),activated).
lasting(("Primal Elder Kitty",1)).
on_source(("Primal Elder Kitty",1)).
continuous(("Primal Elder Kitty",1),1,filter(target,anything),always).
change(("Primal Elder Kitty",1),1,boost(1,-1)).
instruction(("Primal Elder Kitty",1),1,self,boost(1,-1)).
printed("Primal Elder Kitty",ability(("Primal Elder Kitty",2))).
ability(("Primal Elder Kitty",2),triggered).
targeted(("Primal Elder Kitty",2)).
triggers(("Primal Elder Kitty",2),dies(filter(self,anything))).
target(("Primal Elder Kitty",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Primal Elder Kitty",2),1,slot(1),might(counters)).
printed("Primal Elder Kitty",ability(("Primal Elder Kitty",3))).
ability(("Primal Elder Kitty",3),static).
unmodelled(("Primal Elder Kitty",3),size,filter(battlefield(everyone),anything)).
printed("Primal Elder Kitty",ability(("Primal Elder Kitty",4))).
ability(("Primal Elder Kitty",4),static).
unmodelled(("Primal Elder Kitty",4),size,filter(battlefield(everyone),anything)).

card("Primal Empathy").
legal("Primal Empathy").
mana_value("Primal Empathy",3).
cost_symbol("Primal Empathy",1,g).
cost_symbol("Primal Empathy",2,u).
identity("Primal Empathy",u).
identity("Primal Empathy",g).
printed("Primal Empathy",type(enchantment)).
printed("Primal Empathy",color(u)).
printed("Primal Empathy",color(g)).
printed("Primal Empathy",ability(("Primal Empathy",1))).
ability(("Primal Empathy",1),triggered).
may_trigger(("Primal Empathy",1),turn_begins(you)).
instruction(("Primal Empathy",1),1,game,might(cards)).
instruction(("Primal Empathy",1),1,all,might(counters)).

card("Primal Forcemage").
legal("Primal Forcemage").
printed_size("Primal Forcemage",2,2).
mana_value("Primal Forcemage",3).
cost_symbol("Primal Forcemage",1,g).
identity("Primal Forcemage",g).
printed("Primal Forcemage",type(creature)).
printed("Primal Forcemage",subtype(creature,"Elf")).
printed("Primal Forcemage",subtype(creature,"Shaman")).
printed("Primal Forcemage",color(g)).
printed("Primal Forcemage",ability(("Primal Forcemage",1))).
ability(("Primal Forcemage",1),triggered).
lasting(("Primal Forcemage",1)).
continuous(("Primal Forcemage",1),1,filter(target,anything),always).
change(("Primal Forcemage",1),1,boost(3,3)).
triggers(("Primal Forcemage",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Primal Forcemage",1),1,subject,boost(3,3)).

card("Primal Frenzy").
legal("Primal Frenzy").
mana_value("Primal Frenzy",1).
cost_symbol("Primal Frenzy",1,g).
identity("Primal Frenzy",g).
printed("Primal Frenzy",type(enchantment)).
printed("Primal Frenzy",subtype(enchantment,"Aura")).
printed("Primal Frenzy",color(g)).
printed("Primal Frenzy",keyword("enchant")).
printed("Primal Frenzy",ability(("Primal Frenzy",1))).
ability(("Primal Frenzy",1),static).
enchants(("Primal Frenzy",1)).
target(("Primal Frenzy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Primal Frenzy",ability(("Primal Frenzy",2))).
ability(("Primal Frenzy",2),static).
continuous(("Primal Frenzy",2),1,filter(attached,anything),always).
change(("Primal Frenzy",2),1,add(keyword("trample"))).

card("Primal Growth").
legal("Primal Growth").
mana_value("Primal Growth",3).
cost_symbol("Primal Growth",1,g).
identity("Primal Growth",g).
printed("Primal Growth",type(sorcery)).
printed("Primal Growth",color(g)).
printed("Primal Growth",keyword("kicker")).
printed("Primal Growth",ability(("Primal Growth",1))).
ability(("Primal Growth",1),spell).
instruction(("Primal Growth",1),1,game,might(newcomers)).
instruction(("Primal Growth",1),1,game,might(cards)).

card("Primal Huntbeast").
legal("Primal Huntbeast").
printed_size("Primal Huntbeast",3,3).
mana_value("Primal Huntbeast",4).
cost_symbol("Primal Huntbeast",1,g).
identity("Primal Huntbeast",g).
printed("Primal Huntbeast",type(creature)).
printed("Primal Huntbeast",subtype(creature,"Beast")).
printed("Primal Huntbeast",color(g)).
printed("Primal Huntbeast",keyword("hexproof")).

card("Primal Might").
legal("Primal Might").
mana_value("Primal Might",1).
cost_symbol("Primal Might",1,g).
identity("Primal Might",g).
printed("Primal Might",type(sorcery)).
printed("Primal Might",color(g)).
printed("Primal Might",ability(("Primal Might",1))).
ability(("Primal Might",1),spell).
targeted(("Primal Might",1)).
lasting(("Primal Might",1)).
unmodelled(("Primal Might",1),size,filter(target,anything)).
target(("Primal Might",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Primal Might",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Primal Might",1),1,slot(1),boost(x,x)).
instruction(("Primal Might",1),2,slot(2),might(presence)).
instruction(("Primal Might",1),2,slot(1),might(presence)).
instruction(("Primal Might",1),2,game,might(cards)).
x_symbols("Primal Might",1).

card("Primal Order").
legal("Primal Order").
mana_value("Primal Order",4).
cost_symbol("Primal Order",1,g).
cost_symbol("Primal Order",2,g).
identity("Primal Order",g).
printed("Primal Order",type(enchantment)).
printed("Primal Order",color(g)).
printed("Primal Order",ability(("Primal Order",1))).
ability(("Primal Order",1),triggered).
may_trigger(("Primal Order",1),turn_begins(everyone)).
instruction(("Primal Order",1),1,self,might(damage)).
instruction(("Primal Order",1),1,game,might(life)).

card("Primal Plasma").
legal("Primal Plasma").
printed_size("Primal Plasma",0,0).
mana_value("Primal Plasma",4).
cost_symbol("Primal Plasma",1,u).
identity("Primal Plasma",u).
printed("Primal Plasma",type(creature)).
printed("Primal Plasma",subtype(creature,"Elemental")).
printed("Primal Plasma",subtype(creature,"Shapeshifter")).
printed("Primal Plasma",color(u)).
printed("Primal Plasma",ability(("Primal Plasma",1))).
ability(("Primal Plasma",1),static).
unmodelled(("Primal Plasma",1),size,filter(self,anything)).
unmodelled(("Primal Plasma",1),types,filter(self,anything)).
unmodelled(("Primal Plasma",1),keyword("flying"),filter(self,anything)).
unmodelled(("Primal Plasma",1),keyword("defender"),filter(self,anything)).
on_entering(("Primal Plasma",1)).
instruction(("Primal Plasma",1),1,self,might(traits)).
instruction(("Primal Plasma",1),1,self,might(size)).
frail("Primal Plasma").

card("Primal Prayers").
legal("Primal Prayers").
mana_value("Primal Prayers",4).
cost_symbol("Primal Prayers",1,g).
cost_symbol("Primal Prayers",2,g).
identity("Primal Prayers",g).
printed("Primal Prayers",type(enchantment)).
printed("Primal Prayers",color(g)).
printed("Primal Prayers",ability(("Primal Prayers",1))).
ability(("Primal Prayers",1),triggered).
triggers(("Primal Prayers",1),enters(filter(self,anything))).
instruction(("Primal Prayers",1),1,game,might(life)).
printed("Primal Prayers",ability(("Primal Prayers",2))).
ability(("Primal Prayers",2),static).

card("Primal Rage").
legal("Primal Rage").
mana_value("Primal Rage",2).
cost_symbol("Primal Rage",1,g).
identity("Primal Rage",g).
printed("Primal Rage",type(enchantment)).
printed("Primal Rage",color(g)).
printed("Primal Rage",ability(("Primal Rage",1))).
ability(("Primal Rage",1),static).
continuous(("Primal Rage",1),1,filter(battlefield(you),type(creature)),always).
change(("Primal Rage",1),1,add(keyword("trample"))).

card("Primal Surge").
legal("Primal Surge").
mana_value("Primal Surge",10).
cost_symbol("Primal Surge",1,g).
cost_symbol("Primal Surge",2,g).
identity("Primal Surge",g).
printed("Primal Surge",type(sorcery)).
printed("Primal Surge",color(g)).
printed("Primal Surge",ability(("Primal Surge",1))).
ability(("Primal Surge",1),spell).
instruction(("Primal Surge",1),1,future,might(anything)).

card("Primal Vigor").
legal("Primal Vigor").
mana_value("Primal Vigor",5).
cost_symbol("Primal Vigor",1,g).
identity("Primal Vigor",g).
printed("Primal Vigor",type(enchantment)).
printed("Primal Vigor",color(g)).
printed("Primal Vigor",ability(("Primal Vigor",1))).
ability(("Primal Vigor",1),static).
printed("Primal Vigor",ability(("Primal Vigor",2))).
ability(("Primal Vigor",2),static).
governs(("Primal Vigor",2),more_counters("+1/+1",double),filter(battlefield(everyone),type(creature)),always).

card("Primal Visitation").
legal("Primal Visitation").
mana_value("Primal Visitation",5).
cost_symbol("Primal Visitation",1,r).
cost_symbol("Primal Visitation",2,g).
identity("Primal Visitation",r).
identity("Primal Visitation",g).
printed("Primal Visitation",type(enchantment)).
printed("Primal Visitation",subtype(enchantment,"Aura")).
printed("Primal Visitation",color(r)).
printed("Primal Visitation",color(g)).
printed("Primal Visitation",keyword("enchant")).
printed("Primal Visitation",ability(("Primal Visitation",1))).
ability(("Primal Visitation",1),static).
enchants(("Primal Visitation",1)).
target(("Primal Visitation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Primal Visitation",ability(("Primal Visitation",2))).
ability(("Primal Visitation",2),static).
continuous(("Primal Visitation",2),1,filter(attached,anything),always).
change(("Primal Visitation",2),1,boost(3,3)).
change(("Primal Visitation",2),1,add(keyword("haste"))).

card("Primal Wellspring").
legal("Primal Wellspring").
mana_value("Primal Wellspring",4).
costless("Primal Wellspring").
printed("Primal Wellspring",type(land)).
printed("Primal Wellspring",ability(("Primal Wellspring",1))).
ability(("Primal Wellspring",1),activated).
tap_cost(("Primal Wellspring",1)).
adds(("Primal Wellspring",1),mana(any_color,1)).
instruction(("Primal Wellspring",1),1,future,might(anything)).
face_of("Primal Wellspring","Primal Amulet // Primal Wellspring",2).

card("Primal Whisperer").
legal("Primal Whisperer").
printed_size("Primal Whisperer",2,2).
mana_value("Primal Whisperer",5).
cost_symbol("Primal Whisperer",1,g).
identity("Primal Whisperer",g).
printed("Primal Whisperer",type(creature)).
printed("Primal Whisperer",subtype(creature,"Elf")).
printed("Primal Whisperer",subtype(creature,"Soldier")).
printed("Primal Whisperer",color(g)).
printed("Primal Whisperer",keyword("morph")).
printed("Primal Whisperer",ability(("Primal Whisperer",1))).
ability(("Primal Whisperer",1),static).
continuous(("Primal Whisperer",1),1,filter(self,anything),always).
change(("Primal Whisperer",1),1,boost(product(2,count(filter(only(battlefield(everyone),face_down),type(creature)))),product(2,count(filter(only(battlefield(everyone),face_down),type(creature)))))).

card("Primalcrux").
legal("Primalcrux").
printed_size("Primalcrux",0,0).
mana_value("Primalcrux",6).
cost_symbol("Primalcrux",1,g).
cost_symbol("Primalcrux",2,g).
cost_symbol("Primalcrux",3,g).
cost_symbol("Primalcrux",4,g).
cost_symbol("Primalcrux",5,g).
cost_symbol("Primalcrux",6,g).
identity("Primalcrux",g).
printed("Primalcrux",type(creature)).
printed("Primalcrux",subtype(creature,"Elemental")).
printed("Primalcrux",color(g)).
printed("Primalcrux",keyword("trample")).
printed("Primalcrux",ability(("Primalcrux",1))).
ability(("Primalcrux",1),static).
continuous(("Primalcrux",1),1,filter(self,anything),always).
change(("Primalcrux",1),1,define_size(total(symbols(g),filter(battlefield(you),anything)),total(symbols(g),filter(battlefield(you),anything)))).
frail("Primalcrux").

card("Primaris Chaplain").
legal("Primaris Chaplain").
printed_size("Primaris Chaplain",3,3).
mana_value("Primaris Chaplain",4).
cost_symbol("Primaris Chaplain",1,w).
cost_symbol("Primaris Chaplain",2,b).
identity("Primaris Chaplain",w).
identity("Primaris Chaplain",b).
printed("Primaris Chaplain",type(creature)).
printed("Primaris Chaplain",subtype(creature,"Astartes")).
printed("Primaris Chaplain",subtype(creature,"Cleric")).
printed("Primaris Chaplain",color(w)).
printed("Primaris Chaplain",color(b)).
printed("Primaris Chaplain",keyword("battle cry")).
printed("Primaris Chaplain",ability(("Primaris Chaplain",1))).
ability(("Primaris Chaplain",1),triggered).
lasting(("Primaris Chaplain",1)).
on_source(("Primaris Chaplain",1)).
continuous(("Primaris Chaplain",1),1,filter(target,anything),always).
change(("Primaris Chaplain",1),1,add(keyword("indestructible"))).

card("Primaris Eliminator").
legal("Primaris Eliminator").
printed_size("Primaris Eliminator",3,2).
mana_value("Primaris Eliminator",5).
cost_symbol("Primaris Eliminator",1,b).
identity("Primaris Eliminator",b).
printed("Primaris Eliminator",type(creature)).
printed("Primaris Eliminator",subtype(creature,"Astartes")).
printed("Primaris Eliminator",subtype(creature,"Warrior")).
printed("Primaris Eliminator",color(b)).
printed("Primaris Eliminator",ability(("Primaris Eliminator",1))).
ability(("Primaris Eliminator",1),triggered).
targeted(("Primaris Eliminator",1)).
lasting(("Primaris Eliminator",1)).
continuous(("Primaris Eliminator",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Primaris Eliminator",1),1,boost(-2,-2)).
triggers(("Primaris Eliminator",1),enters(filter(self,anything))).
mode_target(("Primaris Eliminator",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Primaris Eliminator",1),2,unknown).
target(("Primaris Eliminator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Primaris Eliminator",1),1,1,1,unknown).
target_limit(("Primaris Eliminator",1),1,modal).
instruction(("Primaris Eliminator",1),1,slot(1),might(presence)).
instruction(("Primaris Eliminator",1),1,game,might(cards)).
instruction(("Primaris Eliminator",1),1,all,might(brief(size))).
instruction(("Primaris Eliminator",1),1,all,might(presence)).

card("Primary Research").
mana_value("Primary Research",5).
cost_symbol("Primary Research",1,w).
identity("Primary Research",w).
printed("Primary Research",type(enchantment)).
printed("Primary Research",color(w)).
printed("Primary Research",ability(("Primary Research",1))).
ability(("Primary Research",1),triggered).
targeted(("Primary Research",1)).
triggers(("Primary Research",1),enters(filter(self,anything))).
target(("Primary Research",1),1,1,1,card(filter(graveyard(you),both(both(non(type(land)),non(at_least(mana_value,4))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Primary Research",1),1,future,might(anything)).
printed("Primary Research",ability(("Primary Research",2))).
ability(("Primary Research",2),triggered).
may_trigger(("Primary Research",2),turn_ends(you)).
triggers_if(("Primary Research",2),unknown).
instruction(("Primary Research",2),1,game,draw).

card("Prime Minister's Cabinet Room").
printed("Prime Minister's Cabinet Room",type(plane)).
printed("Prime Minister's Cabinet Room",subtype(plane,"Earth")).
printed("Prime Minister's Cabinet Room",ability(("Prime Minister's Cabinet Room",1))).
ability(("Prime Minister's Cabinet Room",1),triggered).
targeted(("Prime Minister's Cabinet Room",1)).
lasting(("Prime Minister's Cabinet Room",1)).
unmodelled(("Prime Minister's Cabinet Room",1),types,filter(target,anything)).
unmodelled(("Prime Minister's Cabinet Room",1),colors,filter(target,anything)).
unmodelled(("Prime Minister's Cabinet Room",1),abilities,filter(target,anything)).
unmodelled(("Prime Minister's Cabinet Room",1),size,filter(target,anything)).
unmodelled(("Prime Minister's Cabinet Room",1),name,filter(target,anything)).
may_trigger(("Prime Minister's Cabinet Room",1),turn_ends(you)).
target(("Prime Minister's Cabinet Room",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target(("Prime Minister's Cabinet Room",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Prime Minister's Cabinet Room",1),1,future,might(anything)).
printed("Prime Minister's Cabinet Room",ability(("Prime Minister's Cabinet Room",2))).
ability(("Prime Minister's Cabinet Room",2),triggered).

card("Prime Speaker Vannifar").
legal("Prime Speaker Vannifar").
printed_size("Prime Speaker Vannifar",2,4).
mana_value("Prime Speaker Vannifar",4).
cost_symbol("Prime Speaker Vannifar",1,g).
cost_symbol("Prime Speaker Vannifar",2,u).
identity("Prime Speaker Vannifar",u).
identity("Prime Speaker Vannifar",g).
printed("Prime Speaker Vannifar",supertype(legendary)).
printed("Prime Speaker Vannifar",type(creature)).
printed("Prime Speaker Vannifar",subtype(creature,"Elf")).
printed("Prime Speaker Vannifar",subtype(creature,"Ooze")).
printed("Prime Speaker Vannifar",subtype(creature,"Wizard")).
printed("Prime Speaker Vannifar",color(u)).
printed("Prime Speaker Vannifar",color(g)).
printed("Prime Speaker Vannifar",ability(("Prime Speaker Vannifar",1))).
ability(("Prime Speaker Vannifar",1),activated).
tap_cost(("Prime Speaker Vannifar",1)).
cost(("Prime Speaker Vannifar",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Prime Speaker Vannifar",1),1,future,might(anything)).

card("Prime Speaker Zegana").
legal("Prime Speaker Zegana").
printed_size("Prime Speaker Zegana",1,1).
mana_value("Prime Speaker Zegana",6).
cost_symbol("Prime Speaker Zegana",1,g).
cost_symbol("Prime Speaker Zegana",2,g).
cost_symbol("Prime Speaker Zegana",3,u).
cost_symbol("Prime Speaker Zegana",4,u).
identity("Prime Speaker Zegana",u).
identity("Prime Speaker Zegana",g).
printed("Prime Speaker Zegana",supertype(legendary)).
printed("Prime Speaker Zegana",type(creature)).
printed("Prime Speaker Zegana",subtype(creature,"Merfolk")).
printed("Prime Speaker Zegana",subtype(creature,"Wizard")).
printed("Prime Speaker Zegana",color(u)).
printed("Prime Speaker Zegana",color(g)).
printed("Prime Speaker Zegana",ability(("Prime Speaker Zegana",1))).
ability(("Prime Speaker Zegana",1),static).
on_entering(("Prime Speaker Zegana",1)).
instruction(("Prime Speaker Zegana",1),1,self,put("+1/+1",greatest(power,filter(except(except(battlefield(you),self),self),type(creature))))).
printed("Prime Speaker Zegana",ability(("Prime Speaker Zegana",2))).
ability(("Prime Speaker Zegana",2),triggered).
triggers(("Prime Speaker Zegana",2),enters(filter(self,anything))).
instruction(("Prime Speaker Zegana",2),1,game,might(cards)).

card("Primetime Suspect").
mana_value("Primetime Suspect",2).
cost_symbol("Primetime Suspect",1,g).
identity("Primetime Suspect",g).
printed("Primetime Suspect",type(enchantment)).
printed("Primetime Suspect",subtype(enchantment,"Aura")).
printed("Primetime Suspect",color(g)).
printed("Primetime Suspect",keyword("enchant")).
printed("Primetime Suspect",ability(("Primetime Suspect",1))).
ability(("Primetime Suspect",1),static).
enchants(("Primetime Suspect",1)).
target(("Primetime Suspect",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Primetime Suspect",ability(("Primetime Suspect",2))).
ability(("Primetime Suspect",2),triggered).

card("Primeval Bounty").
legal("Primeval Bounty").
mana_value("Primeval Bounty",6).
cost_symbol("Primeval Bounty",1,g).
identity("Primeval Bounty",g).
printed("Primeval Bounty",type(enchantment)).
printed("Primeval Bounty",color(g)).
printed("Primeval Bounty",ability(("Primeval Bounty",1))).
ability(("Primeval Bounty",1),triggered).
triggers(("Primeval Bounty",1),cast(you,filter(self,type(creature)))).
instruction(("Primeval Bounty",1),1,game,might(newcomers)).
printed("Primeval Bounty",ability(("Primeval Bounty",2))).
ability(("Primeval Bounty",2),triggered).
targeted(("Primeval Bounty",2)).
triggers(("Primeval Bounty",2),cast(you,filter(self,non(type(creature))))).
target(("Primeval Bounty",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Primeval Bounty",2),1,slot(1),put("+1/+1",3)).
printed("Primeval Bounty",ability(("Primeval Bounty",3))).
ability(("Primeval Bounty",3),triggered).
triggers(("Primeval Bounty",3),enters(filter(battlefield(you),type(land)))).
instruction(("Primeval Bounty",3),1,players(you),gain_life(3)).

card("Primeval Force").
legal("Primeval Force").
printed_size("Primeval Force",8,8).
mana_value("Primeval Force",5).
cost_symbol("Primeval Force",1,g).
cost_symbol("Primeval Force",2,g).
cost_symbol("Primeval Force",3,g).
identity("Primeval Force",g).
printed("Primeval Force",type(creature)).
printed("Primeval Force",subtype(creature,"Elemental")).
printed("Primeval Force",color(g)).
printed("Primeval Force",ability(("Primeval Force",1))).
ability(("Primeval Force",1),triggered).
triggers(("Primeval Force",1),enters(filter(self,anything))).
instruction(("Primeval Force",1),1,all,might(presence)).
instruction(("Primeval Force",1),1,game,might(cards)).

card("Primeval Herald").
legal("Primeval Herald").
printed_size("Primeval Herald",3,1).
mana_value("Primeval Herald",4).
cost_symbol("Primeval Herald",1,g).
identity("Primeval Herald",g).
printed("Primeval Herald",type(creature)).
printed("Primeval Herald",subtype(creature,"Elf")).
printed("Primeval Herald",subtype(creature,"Scout")).
printed("Primeval Herald",color(g)).
printed("Primeval Herald",keyword("trample")).
printed("Primeval Herald",ability(("Primeval Herald",1))).
ability(("Primeval Herald",1),triggered).
triggers(("Primeval Herald",1),enters(filter(self,anything))).
instruction(("Primeval Herald",1),1,game,might(newcomers)).
instruction(("Primeval Herald",1),1,game,might(cards)).

card("Primeval Light").
legal("Primeval Light").
mana_value("Primeval Light",4).
cost_symbol("Primeval Light",1,g).
identity("Primeval Light",g).
printed("Primeval Light",type(sorcery)).
printed("Primeval Light",color(g)).
printed("Primeval Light",ability(("Primeval Light",1))).
ability(("Primeval Light",1),spell).
targeted(("Primeval Light",1)).
target(("Primeval Light",1),1,1,1,unknown).
instruction(("Primeval Light",1),1,all,might(presence)).
instruction(("Primeval Light",1),1,game,might(cards)).

card("Primeval Protector").
legal("Primeval Protector").
printed_size("Primeval Protector",10,10).
mana_value("Primeval Protector",11).
cost_symbol("Primeval Protector",1,g).
identity("Primeval Protector",g).
printed("Primeval Protector",type(creature)).
printed("Primeval Protector",subtype(creature,"Avatar")).
printed("Primeval Protector",color(g)).
printed("Primeval Protector",ability(("Primeval Protector",1))).
ability(("Primeval Protector",1),static).
printed("Primeval Protector",ability(("Primeval Protector",2))).
ability(("Primeval Protector",2),triggered).
triggers(("Primeval Protector",2),enters(filter(self,anything))).
instruction(("Primeval Protector",2),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Primeval Shambler").
legal("Primeval Shambler").
printed_size("Primeval Shambler",3,3).
mana_value("Primeval Shambler",5).
cost_symbol("Primeval Shambler",1,b).
identity("Primeval Shambler",b).
printed("Primeval Shambler",type(creature)).
printed("Primeval Shambler",subtype(creature,"Horror")).
printed("Primeval Shambler",subtype(creature,"Mercenary")).
printed("Primeval Shambler",color(b)).
printed("Primeval Shambler",ability(("Primeval Shambler",1))).
ability(("Primeval Shambler",1),activated).
lasting(("Primeval Shambler",1)).
on_source(("Primeval Shambler",1)).
continuous(("Primeval Shambler",1),1,filter(target,anything),always).
change(("Primeval Shambler",1),1,boost(1,1)).
instruction(("Primeval Shambler",1),1,self,boost(1,1)).

card("Primeval Spawn").
legal("Primeval Spawn").
printed_size("Primeval Spawn",10,10).
mana_value("Primeval Spawn",10).
cost_symbol("Primeval Spawn",1,w).
cost_symbol("Primeval Spawn",2,u).
cost_symbol("Primeval Spawn",3,b).
cost_symbol("Primeval Spawn",4,r).
cost_symbol("Primeval Spawn",5,g).
identity("Primeval Spawn",w).
identity("Primeval Spawn",u).
identity("Primeval Spawn",b).
identity("Primeval Spawn",r).
identity("Primeval Spawn",g).
printed("Primeval Spawn",type(creature)).
printed("Primeval Spawn",subtype(creature,"Avatar")).
printed("Primeval Spawn",color(w)).
printed("Primeval Spawn",color(u)).
printed("Primeval Spawn",color(b)).
printed("Primeval Spawn",color(r)).
printed("Primeval Spawn",color(g)).
printed("Primeval Spawn",keyword("vigilance")).
printed("Primeval Spawn",keyword("trample")).
printed("Primeval Spawn",keyword("lifelink")).
printed("Primeval Spawn",ability(("Primeval Spawn",1))).
ability(("Primeval Spawn",1),static).
on_entering(("Primeval Spawn",1)).
instruction(("Primeval Spawn",1),1,self,might(presence)).
instruction(("Primeval Spawn",1),1,game,might(cards)).
guard(("Primeval Spawn",1),1,only_if(unknown)).
printed("Primeval Spawn",ability(("Primeval Spawn",2))).
ability(("Primeval Spawn",2),triggered).
triggers(("Primeval Spawn",2),leaves(filter(self,anything))).
instruction(("Primeval Spawn",2),1,future,might(anything)).

card("Primeval Titan").
legal("Primeval Titan").
printed_size("Primeval Titan",6,6).
mana_value("Primeval Titan",6).
cost_symbol("Primeval Titan",1,g).
cost_symbol("Primeval Titan",2,g).
identity("Primeval Titan",g).
printed("Primeval Titan",type(creature)).
printed("Primeval Titan",subtype(creature,"Giant")).
printed("Primeval Titan",color(g)).
printed("Primeval Titan",keyword("trample")).
printed("Primeval Titan",ability(("Primeval Titan",1))).
ability(("Primeval Titan",1),triggered).
triggers(("Primeval Titan",1),enters(filter(self,anything))).
instruction(("Primeval Titan",1),1,future,might(anything)).

card("Primevals' Glorious Rebirth").
legal("Primevals' Glorious Rebirth").
mana_value("Primevals' Glorious Rebirth",7).
cost_symbol("Primevals' Glorious Rebirth",1,w).
cost_symbol("Primevals' Glorious Rebirth",2,b).
identity("Primevals' Glorious Rebirth",w).
identity("Primevals' Glorious Rebirth",b).
printed("Primevals' Glorious Rebirth",supertype(legendary)).
printed("Primevals' Glorious Rebirth",type(sorcery)).
printed("Primevals' Glorious Rebirth",color(w)).
printed("Primevals' Glorious Rebirth",color(b)).
printed("Primevals' Glorious Rebirth",ability(("Primevals' Glorious Rebirth",1))).
ability(("Primevals' Glorious Rebirth",1),spell).
instruction(("Primevals' Glorious Rebirth",1),1,future,might(anything)).

card("Primitive Etchings").
legal("Primitive Etchings").
mana_value("Primitive Etchings",4).
cost_symbol("Primitive Etchings",1,g).
cost_symbol("Primitive Etchings",2,g).
identity("Primitive Etchings",g).
printed("Primitive Etchings",type(enchantment)).
printed("Primitive Etchings",color(g)).
printed("Primitive Etchings",ability(("Primitive Etchings",1))).
ability(("Primitive Etchings",1),static).

card("Primitive Justice").
legal("Primitive Justice").
mana_value("Primitive Justice",2).
cost_symbol("Primitive Justice",1,r).
identity("Primitive Justice",r).
identity("Primitive Justice",g).
printed("Primitive Justice",type(sorcery)).
printed("Primitive Justice",color(r)).
printed("Primitive Justice",ability(("Primitive Justice",1))).
ability(("Primitive Justice",1),spell).
targeted(("Primitive Justice",1)).
target(("Primitive Justice",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Primitive Justice",1),1,uncounted).
instruction(("Primitive Justice",1),1,slot(1),might(presence)).
instruction(("Primitive Justice",1),1,game,might(cards)).
instruction(("Primitive Justice",1),1,game,might(life)).

card("Primo, the Indivisible").
token_card("Primo, the Indivisible").
printed_size("Primo, the Indivisible",0,0).
printed("Primo, the Indivisible",supertype(legendary)).
printed("Primo, the Indivisible",type(creature)).
printed("Primo, the Indivisible",subtype(creature,"Fractal")).
printed("Primo, the Indivisible",color(u)).
printed("Primo, the Indivisible",color(g)).
frail("Primo, the Indivisible").

card("Primo, the Unbounded").
printed_size("Primo, the Unbounded",0,0).
mana_value("Primo, the Unbounded",3).
cost_symbol("Primo, the Unbounded",1,g).
cost_symbol("Primo, the Unbounded",2,g).
cost_symbol("Primo, the Unbounded",3,u).
identity("Primo, the Unbounded",u).
identity("Primo, the Unbounded",g).
printed("Primo, the Unbounded",supertype(legendary)).
printed("Primo, the Unbounded",type(creature)).
printed("Primo, the Unbounded",subtype(creature,"Fractal")).
printed("Primo, the Unbounded",subtype(creature,"Wolf")).
printed("Primo, the Unbounded",color(u)).
printed("Primo, the Unbounded",color(g)).
printed("Primo, the Unbounded",keyword("trample")).
printed("Primo, the Unbounded",ability(("Primo, the Unbounded",1))).
ability(("Primo, the Unbounded",1),static).
on_entering(("Primo, the Unbounded",1)).
instruction(("Primo, the Unbounded",1),1,self,put("+1/+1",product(2,x))).
printed("Primo, the Unbounded",ability(("Primo, the Unbounded",2))).
ability(("Primo, the Unbounded",2),triggered).
x_symbols("Primo, the Unbounded",1).
frail("Primo, the Unbounded").

card("Primoc Escapee").
legal("Primoc Escapee").
printed_size("Primoc Escapee",4,4).
mana_value("Primoc Escapee",7).
cost_symbol("Primoc Escapee",1,u).
identity("Primoc Escapee",u).
printed("Primoc Escapee",type(creature)).
printed("Primoc Escapee",subtype(creature,"Bird")).
printed("Primoc Escapee",subtype(creature,"Beast")).
printed("Primoc Escapee",color(u)).
printed("Primoc Escapee",keyword("flying")).
printed("Primoc Escapee",keyword("cycling")).
printed("Primoc Escapee",ability(("Primoc Escapee",1))).
ability(("Primoc Escapee",1),activated).
cost(("Primoc Escapee",1),give(discard,1,filter(self,anything))).
restriction(("Primoc Escapee",1),elsewhere).

card("Primordial Gnawer").
legal("Primordial Gnawer").
printed_size("Primordial Gnawer",5,2).
mana_value("Primordial Gnawer",5).
cost_symbol("Primordial Gnawer",1,b).
identity("Primordial Gnawer",b).
printed("Primordial Gnawer",type(creature)).
printed("Primordial Gnawer",subtype(creature,"Insect")).
printed("Primordial Gnawer",subtype(creature,"Horror")).
printed("Primordial Gnawer",color(b)).
printed("Primordial Gnawer",ability(("Primordial Gnawer",1))).
ability(("Primordial Gnawer",1),triggered).
triggers(("Primordial Gnawer",1),dies(filter(self,anything))).
instruction(("Primordial Gnawer",1),1,future,might(anything)).

card("Primordial Hydra").
legal("Primordial Hydra").
printed_size("Primordial Hydra",0,0).
mana_value("Primordial Hydra",2).
cost_symbol("Primordial Hydra",1,g).
cost_symbol("Primordial Hydra",2,g).
identity("Primordial Hydra",g).
printed("Primordial Hydra",type(creature)).
printed("Primordial Hydra",subtype(creature,"Hydra")).
printed("Primordial Hydra",color(g)).
printed("Primordial Hydra",ability(("Primordial Hydra",1))).
ability(("Primordial Hydra",1),static).
on_entering(("Primordial Hydra",1)).
instruction(("Primordial Hydra",1),1,self,put("+1/+1",x)).
printed("Primordial Hydra",ability(("Primordial Hydra",2))).
ability(("Primordial Hydra",2),triggered).
may_trigger(("Primordial Hydra",2),turn_begins(you)).
instruction(("Primordial Hydra",2),1,self,might(counters)).
printed("Primordial Hydra",ability(("Primordial Hydra",3))).
ability(("Primordial Hydra",3),static).
continuous(("Primordial Hydra",3),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),10)).
change(("Primordial Hydra",3),1,add(keyword("trample"))).
x_symbols("Primordial Hydra",1).
frail("Primordial Hydra").

card("Primordial Mist").
legal("Primordial Mist").
mana_value("Primordial Mist",5).
cost_symbol("Primordial Mist",1,u).
identity("Primordial Mist",u).
printed("Primordial Mist",type(enchantment)).
printed("Primordial Mist",color(u)).
printed("Primordial Mist",ability(("Primordial Mist",1))).
ability(("Primordial Mist",1),triggered).
may_trigger(("Primordial Mist",1),turn_ends(you)).
instruction(("Primordial Mist",1),1,game,might(newcomers)).
instruction(("Primordial Mist",1),1,game,might(cards)).
printed("Primordial Mist",ability(("Primordial Mist",2))).
ability(("Primordial Mist",2),activated).
cost(("Primordial Mist",2),unknown).

card("Primordial Ooze").
legal("Primordial Ooze").
printed_size("Primordial Ooze",1,1).
mana_value("Primordial Ooze",1).
cost_symbol("Primordial Ooze",1,r).
identity("Primordial Ooze",r).
printed("Primordial Ooze",type(creature)).
printed("Primordial Ooze",subtype(creature,"Ooze")).
printed("Primordial Ooze",color(r)).
printed("Primordial Ooze",ability(("Primordial Ooze",1))).
ability(("Primordial Ooze",1),static).
printed("Primordial Ooze",ability(("Primordial Ooze",2))).
ability(("Primordial Ooze",2),triggered).
may_trigger(("Primordial Ooze",2),turn_begins(you)).
instruction(("Primordial Ooze",2),1,self,put("+1/+1",1)).
instruction(("Primordial Ooze",2),2,self,might(tapped)).
instruction(("Primordial Ooze",2),2,self,might(damage)).
instruction(("Primordial Ooze",2),2,game,might(life)).

card("Primordial Pachyderm").
printed_size("Primordial Pachyderm",4,4).
mana_value("Primordial Pachyderm",4).
cost_symbol("Primordial Pachyderm",1,g).
identity("Primordial Pachyderm",g).
printed("Primordial Pachyderm",type(creature)).
printed("Primordial Pachyderm",subtype(creature,"Elephant")).
printed("Primordial Pachyderm",subtype(creature,"Avatar")).
printed("Primordial Pachyderm",color(g)).
printed("Primordial Pachyderm",keyword("reach")).
printed("Primordial Pachyderm",keyword("trample")).
printed("Primordial Pachyderm",ability(("Primordial Pachyderm",1))).
ability(("Primordial Pachyderm",1),triggered).
triggers(("Primordial Pachyderm",1),enters(filter(self,anything))).
instruction(("Primordial Pachyderm",1),1,players(you),gain_life(2)).

card("Primordial Plasm").
legal("Primordial Plasm").
printed_size("Primordial Plasm",4,4).
mana_value("Primordial Plasm",5).
costless("Primordial Plasm").
identity("Primordial Plasm",g).
printed("Primordial Plasm",type(creature)).
printed("Primordial Plasm",subtype(creature,"Ooze")).
printed("Primordial Plasm",color(g)).
printed("Primordial Plasm",ability(("Primordial Plasm",1))).
ability(("Primordial Plasm",1),triggered).
targeted(("Primordial Plasm",1)).
lasting(("Primordial Plasm",1)).
continuous(("Primordial Plasm",1),1,filter(target,anything),always).
change(("Primordial Plasm",1),1,boost(2,2)).
change(("Primordial Plasm",1),1,clear(abilities)).
may_trigger(("Primordial Plasm",1),turn_ends(you)).
target(("Primordial Plasm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Primordial Plasm",1),1,not_source).
instruction(("Primordial Plasm",1),1,all,might(brief(size))).
instruction(("Primordial Plasm",1),1,all,might(brief(traits))).
face_of("Primordial Plasm","Invasion of Muraganda // Primordial Plasm",2).

card("Primordial Sage").
legal("Primordial Sage").
printed_size("Primordial Sage",4,5).
mana_value("Primordial Sage",6).
cost_symbol("Primordial Sage",1,g).
cost_symbol("Primordial Sage",2,g).
identity("Primordial Sage",g).
printed("Primordial Sage",type(creature)).
printed("Primordial Sage",subtype(creature,"Spirit")).
printed("Primordial Sage",color(g)).
printed("Primordial Sage",ability(("Primordial Sage",1))).
ability(("Primordial Sage",1),triggered).
triggers(("Primordial Sage",1),cast(you,filter(self,type(creature)))).
instruction(("Primordial Sage",1),1,game,might(cards)).

card("Primordial Wurm").
legal("Primordial Wurm").
printed_size("Primordial Wurm",7,6).
mana_value("Primordial Wurm",6).
cost_symbol("Primordial Wurm",1,g).
cost_symbol("Primordial Wurm",2,g).
identity("Primordial Wurm",g).
printed("Primordial Wurm",type(creature)).
printed("Primordial Wurm",subtype(creature,"Wurm")).
printed("Primordial Wurm",color(g)).

card("Prince Imrahil the Fair").
legal("Prince Imrahil the Fair").
printed_size("Prince Imrahil the Fair",2,2).
mana_value("Prince Imrahil the Fair",2).
cost_symbol("Prince Imrahil the Fair",1,w).
cost_symbol("Prince Imrahil the Fair",2,u).
identity("Prince Imrahil the Fair",w).
identity("Prince Imrahil the Fair",u).
printed("Prince Imrahil the Fair",supertype(legendary)).
printed("Prince Imrahil the Fair",type(creature)).
printed("Prince Imrahil the Fair",subtype(creature,"Human")).
printed("Prince Imrahil the Fair",subtype(creature,"Noble")).
printed("Prince Imrahil the Fair",color(w)).
printed("Prince Imrahil the Fair",color(u)).
printed("Prince Imrahil the Fair",ability(("Prince Imrahil the Fair",1))).
ability(("Prince Imrahil the Fair",1),triggered).
may_trigger(("Prince Imrahil the Fair",1),drawing).
instruction(("Prince Imrahil the Fair",1),1,game,might(newcomers)).

card("Prince of Thralls").
legal("Prince of Thralls").
printed_size("Prince of Thralls",7,7).
mana_value("Prince of Thralls",8).
cost_symbol("Prince of Thralls",1,u).
cost_symbol("Prince of Thralls",2,b).
cost_symbol("Prince of Thralls",3,b).
cost_symbol("Prince of Thralls",4,r).
identity("Prince of Thralls",u).
identity("Prince of Thralls",b).
identity("Prince of Thralls",r).
printed("Prince of Thralls",type(creature)).
printed("Prince of Thralls",subtype(creature,"Demon")).
printed("Prince of Thralls",color(u)).
printed("Prince of Thralls",color(b)).
printed("Prince of Thralls",color(r)).
printed("Prince of Thralls",ability(("Prince of Thralls",1))).
ability(("Prince of Thralls",1),triggered).
may_trigger(("Prince of Thralls",1),leaves(filter(battlefield(opponents),anything))).
may_trigger(("Prince of Thralls",1),cards).
instruction(("Prince of Thralls",1),1,future,might(anything)).

card("Princess Lucrezia").
legal("Princess Lucrezia").
printed_size("Princess Lucrezia",5,4).
mana_value("Princess Lucrezia",6).
cost_symbol("Princess Lucrezia",1,u).
cost_symbol("Princess Lucrezia",2,u).
cost_symbol("Princess Lucrezia",3,b).
identity("Princess Lucrezia",u).
identity("Princess Lucrezia",b).
printed("Princess Lucrezia",supertype(legendary)).
printed("Princess Lucrezia",type(creature)).
printed("Princess Lucrezia",subtype(creature,"Human")).
printed("Princess Lucrezia",subtype(creature,"Wizard")).
printed("Princess Lucrezia",color(u)).
printed("Princess Lucrezia",color(b)).
printed("Princess Lucrezia",ability(("Princess Lucrezia",1))).
ability(("Princess Lucrezia",1),activated).
tap_cost(("Princess Lucrezia",1)).
adds(("Princess Lucrezia",1),mana(u,1)).
instruction(("Princess Lucrezia",1),1,game,might(mana)).

card("Princess Luna").
printed_size("Princess Luna",4,4).
mana_value("Princess Luna",6).
costless("Princess Luna").
identity("Princess Luna",b).
printed("Princess Luna",supertype(legendary)).
printed("Princess Luna",type(creature)).
printed("Princess Luna",subtype(creature,"Alicorn")).
printed("Princess Luna",color(b)).
printed("Princess Luna",keyword("flying")).
printed("Princess Luna",ability(("Princess Luna",1))).
ability(("Princess Luna",1),triggered).
face_of("Princess Luna","Nightmare Moon // Princess Luna",2).

card("Princess Snowfall").
printed_size("Princess Snowfall",4,4).
mana_value("Princess Snowfall",6).
cost_symbol("Princess Snowfall",1,w).
cost_symbol("Princess Snowfall",2,r).
identity("Princess Snowfall",w).
identity("Princess Snowfall",r).
printed("Princess Snowfall",supertype(legendary)).
printed("Princess Snowfall",supertype(snow)).
printed("Princess Snowfall",type(creature)).
printed("Princess Snowfall",subtype(creature,"Human")).
printed("Princess Snowfall",subtype(creature,"Noble")).
printed("Princess Snowfall",color(w)).
printed("Princess Snowfall",color(r)).
printed("Princess Snowfall",ability(("Princess Snowfall",1))).
ability(("Princess Snowfall",1),triggered).
may_trigger(("Princess Snowfall",1),enters(filter(self,anything))).
may_trigger(("Princess Snowfall",1),turn_begins(you)).
instruction(("Princess Snowfall",1),1,future,might(anything)).

card("Princess Twilight Sparkle").
printed_size("Princess Twilight Sparkle",2,2).
mana_value("Princess Twilight Sparkle",2).
cost_symbol("Princess Twilight Sparkle",1,w).
cost_symbol("Princess Twilight Sparkle",2,u).
identity("Princess Twilight Sparkle",w).
identity("Princess Twilight Sparkle",u).
identity("Princess Twilight Sparkle",b).
identity("Princess Twilight Sparkle",r).
identity("Princess Twilight Sparkle",g).
printed("Princess Twilight Sparkle",supertype(legendary)).
printed("Princess Twilight Sparkle",type(creature)).
printed("Princess Twilight Sparkle",subtype(creature,"Alicorn")).
printed("Princess Twilight Sparkle",color(w)).
printed("Princess Twilight Sparkle",color(u)).
printed("Princess Twilight Sparkle",keyword("flying")).
printed("Princess Twilight Sparkle",ability(("Princess Twilight Sparkle",1))).
ability(("Princess Twilight Sparkle",1),static).
continuous(("Princess Twilight Sparkle",1),1,filter(except(battlefield(you),self),either(either(either(either(subtype(creature,"Alicorn"),subtype(creature,"Horse")),subtype(creature,"Pegasus")),subtype(creature,"Pony")),subtype(creature,"Unicorn"))),always).
change(("Princess Twilight Sparkle",1),1,boost(1,1)).
printed("Princess Twilight Sparkle",ability(("Princess Twilight Sparkle",2))).
ability(("Princess Twilight Sparkle",2),activated).
instruction(("Princess Twilight Sparkle",2),1,game,might(rules)).

card("Princess Yue").
printed_size("Princess Yue",3,2).
mana_value("Princess Yue",3).
cost_symbol("Princess Yue",1,u).
identity("Princess Yue",u).
printed("Princess Yue",supertype(legendary)).
printed("Princess Yue",type(creature)).
printed("Princess Yue",subtype(creature,"Human")).
printed("Princess Yue",subtype(creature,"Noble")).
printed("Princess Yue",subtype(creature,"Ally")).
printed("Princess Yue",color(u)).
printed("Princess Yue",ability(("Princess Yue",1))).
ability(("Princess Yue",1),triggered).
lasting(("Princess Yue",1)).
ability(("Princess Yue",3),activated).
tap_cost(("Princess Yue",3)).
adds(("Princess Yue",3),mana(c,1)).
instruction(("Princess Yue",3),1,game,might(mana)).
continuous(("Princess Yue",1),1,filter(target,anything),always).
change(("Princess Yue",1),1,clear(types)).
change(("Princess Yue",1),1,add(type(land))).
change(("Princess Yue",1),1,add(ability(("Princess Yue",3)))).
unmodelled(("Princess Yue",1),name,filter(target,anything)).
triggers(("Princess Yue",1),dies(filter(self,anything))).
triggers_if(("Princess Yue",1),unknown).
instruction(("Princess Yue",1),1,future,might(anything)).
printed("Princess Yue",ability(("Princess Yue",2))).
ability(("Princess Yue",2),activated).
tap_cost(("Princess Yue",2)).

card("Printlifter Ooze").
legal("Printlifter Ooze").
printed_size("Printlifter Ooze",2,2).
mana_value("Printlifter Ooze",2).
cost_symbol("Printlifter Ooze",1,g).
identity("Printlifter Ooze",g).
printed("Printlifter Ooze",type(creature)).
printed("Printlifter Ooze",subtype(creature,"Ooze")).
printed("Printlifter Ooze",color(g)).
printed("Printlifter Ooze",keyword("deathtouch")).
printed("Printlifter Ooze",keyword("disguise")).
printed("Printlifter Ooze",ability(("Printlifter Ooze",1))).
ability(("Printlifter Ooze",1),triggered).

card("Priority Avenger").
printed_size("Priority Avenger",3,4).
mana_value("Priority Avenger",4).
cost_symbol("Priority Avenger",1,w).
identity("Priority Avenger",w).
printed("Priority Avenger",type(creature)).
printed("Priority Avenger",subtype(creature,"Bird")).
printed("Priority Avenger",subtype(creature,"Wizard")).
printed("Priority Avenger",color(w)).
printed("Priority Avenger",keyword("flying")).
printed("Priority Avenger",ability(("Priority Avenger",1))).
ability(("Priority Avenger",1),static).
governs(("Priority Avenger",1),no_casting(filter(self,type(instant))),players(everyone),unknown).

card("Priority Boarding").
legal("Priority Boarding").
mana_value("Priority Boarding",3).
cost_symbol("Priority Boarding",1,r).
identity("Priority Boarding",r).
printed("Priority Boarding",type(enchantment)).
printed("Priority Boarding",color(r)).
printed("Priority Boarding",ability(("Priority Boarding",1))).
ability(("Priority Boarding",1),triggered).
may_trigger(("Priority Boarding",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Priority Boarding",1),effect).
instruction(("Priority Boarding",1),1,future,might(anything)).

card("Prishe's Wanderings").
legal("Prishe's Wanderings").
mana_value("Prishe's Wanderings",3).
cost_symbol("Prishe's Wanderings",1,g).
identity("Prishe's Wanderings",g).
printed("Prishe's Wanderings",type(instant)).
printed("Prishe's Wanderings",color(g)).
printed("Prishe's Wanderings",ability(("Prishe's Wanderings",1))).
ability(("Prishe's Wanderings",1),spell).
instruction(("Prishe's Wanderings",1),1,game,might(newcomers)).
instruction(("Prishe's Wanderings",1),1,game,might(cards)).
instruction(("Prishe's Wanderings",1),1,future,might(counters)).

card("Prism Array").
legal("Prism Array").
mana_value("Prism Array",5).
cost_symbol("Prism Array",1,u).
identity("Prism Array",w).
identity("Prism Array",u).
identity("Prism Array",b).
identity("Prism Array",r).
identity("Prism Array",g).
printed("Prism Array",type(enchantment)).
printed("Prism Array",color(u)).
printed("Prism Array",ability(("Prism Array",1))).
ability(("Prism Array",1),static).
on_entering(("Prism Array",1)).
instruction(("Prism Array",1),1,self,might(counters)).
printed("Prism Array",ability(("Prism Array",2))).
ability(("Prism Array",2),activated).
targeted(("Prism Array",2)).
cost(("Prism Array",2),remove("crystal",1)).
target(("Prism Array",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Prism Array",2),1,slot(1),tap).
printed("Prism Array",ability(("Prism Array",3))).
ability(("Prism Array",3),activated).

card("Prism Ring").
legal("Prism Ring").
mana_value("Prism Ring",1).
printed("Prism Ring",type(artifact)).
choice("Prism Ring",color,colors).
printed("Prism Ring",ability(("Prism Ring",1))).
ability(("Prism Ring",1),static).
printed("Prism Ring",ability(("Prism Ring",2))).
ability(("Prism Ring",2),triggered).
may_trigger(("Prism Ring",2),cast(you,filter(self,anything))).
instruction(("Prism Ring",2),1,players(you),gain_life(1)).

card("Prismabasher").
printed_size("Prismabasher",6,6).
mana_value("Prismabasher",6).
cost_symbol("Prismabasher",1,g).
cost_symbol("Prismabasher",2,g).
identity("Prismabasher",g).
printed("Prismabasher",type(creature)).
printed("Prismabasher",subtype(creature,"Elemental")).
printed("Prismabasher",color(g)).
printed("Prismabasher",keyword("trample")).
printed("Prismabasher",ability(("Prismabasher",1))).
ability(("Prismabasher",1),triggered).
targeted(("Prismabasher",1)).
lasting(("Prismabasher",1)).
unmodelled(("Prismabasher",1),size,filter(target,anything)).
triggers(("Prismabasher",1),enters(filter(self,anything))).
target(("Prismabasher",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Prismabasher",1),1,uncounted).
instruction(("Prismabasher",1),1,slot(1),might(brief(size))).

card("Prismari Apprentice").
legal("Prismari Apprentice").
printed_size("Prismari Apprentice",2,2).
mana_value("Prismari Apprentice",2).
cost_symbol("Prismari Apprentice",1,u).
cost_symbol("Prismari Apprentice",2,r).
identity("Prismari Apprentice",u).
identity("Prismari Apprentice",r).
printed("Prismari Apprentice",type(creature)).
printed("Prismari Apprentice",subtype(creature,"Human")).
printed("Prismari Apprentice",subtype(creature,"Shaman")).
printed("Prismari Apprentice",color(u)).
printed("Prismari Apprentice",color(r)).
printed("Prismari Apprentice",ability(("Prismari Apprentice",1))).
ability(("Prismari Apprentice",1),triggered).
triggers(("Prismari Apprentice",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Prismari Apprentice",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Prismari Apprentice",1),1,self,might(counters)).

card("Prismari Campus").
legal("Prismari Campus").
identity("Prismari Campus",u).
identity("Prismari Campus",r).
printed("Prismari Campus",type(land)).
printed("Prismari Campus",ability(("Prismari Campus",1))).
ability(("Prismari Campus",1),static).
on_entering(("Prismari Campus",1)).
instruction(("Prismari Campus",1),1,self,tap).
printed("Prismari Campus",ability(("Prismari Campus",2))).
ability(("Prismari Campus",2),activated).
tap_cost(("Prismari Campus",2)).
adds(("Prismari Campus",2),mana(or(u,r),1)).
instruction(("Prismari Campus",2),1,game,might(mana)).
printed("Prismari Campus",ability(("Prismari Campus",3))).
ability(("Prismari Campus",3),activated).
tap_cost(("Prismari Campus",3)).

card("Prismari Charm").
mana_value("Prismari Charm",2).
cost_symbol("Prismari Charm",1,u).
cost_symbol("Prismari Charm",2,r).
identity("Prismari Charm",u).
identity("Prismari Charm",r).
printed("Prismari Charm",type(instant)).
printed("Prismari Charm",color(u)).
printed("Prismari Charm",color(r)).
printed("Prismari Charm",ability(("Prismari Charm",1))).
ability(("Prismari Charm",1),spell).
targeted(("Prismari Charm",1)).
target(("Prismari Charm",1),1,0,many,any).
target(("Prismari Charm",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Prismari Charm",1),1,uncounted).
instruction(("Prismari Charm",1),1,game,might(cards)).
instruction(("Prismari Charm",1),1,slot(1),might(damage)).
instruction(("Prismari Charm",1),1,game,might(life)).
instruction(("Prismari Charm",1),1,slot(1),might(presence)).

card("Prismari Command").
legal("Prismari Command").
mana_value("Prismari Command",3).
cost_symbol("Prismari Command",1,u).
cost_symbol("Prismari Command",2,r).
identity("Prismari Command",u).
identity("Prismari Command",r).
printed("Prismari Command",type(instant)).
printed("Prismari Command",color(u)).
printed("Prismari Command",color(r)).
printed("Prismari Command",ability(("Prismari Command",1))).
ability(("Prismari Command",1),spell).
targeted(("Prismari Command",1)).
mode_target(("Prismari Command",1),1,any).
mode_target(("Prismari Command",1),2,player(everyone)).
mode_target(("Prismari Command",1),3,player(everyone)).
mode_target(("Prismari Command",1),4,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Prismari Command",1),1,2,2,any).
target(("Prismari Command",1),1,2,2,player(everyone)).
target(("Prismari Command",1),1,2,2,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Prismari Command",1),1,modal).
instruction(("Prismari Command",1),1,slot(1),might(damage)).
instruction(("Prismari Command",1),1,game,might(life)).
instruction(("Prismari Command",1),1,game,might(cards)).
instruction(("Prismari Command",1),1,game,might(newcomers)).
instruction(("Prismari Command",1),1,slot(1),might(presence)).

card("Prismari Pianist").
printed_size("Prismari Pianist",2,1).
mana_value("Prismari Pianist",3).
cost_symbol("Prismari Pianist",1,r).
cost_symbol("Prismari Pianist",2,r).
identity("Prismari Pianist",r).
printed("Prismari Pianist",type(creature)).
printed("Prismari Pianist",subtype(creature,"Djinn")).
printed("Prismari Pianist",subtype(creature,"Bard")).
printed("Prismari Pianist",color(r)).
printed("Prismari Pianist",ability(("Prismari Pianist",1))).
ability(("Prismari Pianist",1),triggered).
triggers(("Prismari Pianist",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Prismari Pianist",1),1,game,might(newcomers)).

card("Prismari Pledgemage").
legal("Prismari Pledgemage").
printed_size("Prismari Pledgemage",3,3).
mana_value("Prismari Pledgemage",2).
cost_symbol("Prismari Pledgemage",1,u).
cost_symbol("Prismari Pledgemage",1,r).
cost_symbol("Prismari Pledgemage",2,u).
cost_symbol("Prismari Pledgemage",2,r).
identity("Prismari Pledgemage",u).
identity("Prismari Pledgemage",r).
printed("Prismari Pledgemage",type(creature)).
printed("Prismari Pledgemage",subtype(creature,"Orc")).
printed("Prismari Pledgemage",subtype(creature,"Wizard")).
printed("Prismari Pledgemage",color(u)).
printed("Prismari Pledgemage",color(r)).
printed("Prismari Pledgemage",keyword("defender")).
printed("Prismari Pledgemage",ability(("Prismari Pledgemage",1))).
ability(("Prismari Pledgemage",1),triggered).
triggers(("Prismari Pledgemage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Prismari Pledgemage",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Prismari Pledgemage",1),1,self,might(brief(traits))).
instruction(("Prismari Pledgemage",1),1,all,might(brief(traits))).

card("Prismari, the Inspiration").
printed_size("Prismari, the Inspiration",7,7).
mana_value("Prismari, the Inspiration",7).
cost_symbol("Prismari, the Inspiration",1,u).
cost_symbol("Prismari, the Inspiration",2,r).
identity("Prismari, the Inspiration",u).
identity("Prismari, the Inspiration",r).
printed("Prismari, the Inspiration",supertype(legendary)).
printed("Prismari, the Inspiration",type(creature)).
printed("Prismari, the Inspiration",subtype(creature,"Elder")).
printed("Prismari, the Inspiration",subtype(creature,"Dragon")).
printed("Prismari, the Inspiration",color(u)).
printed("Prismari, the Inspiration",color(r)).
printed("Prismari, the Inspiration",keyword("flying")).
printed("Prismari, the Inspiration",keyword("ward")).
printed("Prismari, the Inspiration",ability(("Prismari, the Inspiration",1))).
ability(("Prismari, the Inspiration",1),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Prismatic Boon").
legal("Prismatic Boon").
mana_value("Prismatic Boon",2).
cost_symbol("Prismatic Boon",1,w).
cost_symbol("Prismatic Boon",2,u).
identity("Prismatic Boon",w).
identity("Prismatic Boon",u).
printed("Prismatic Boon",type(instant)).
printed("Prismatic Boon",color(w)).
printed("Prismatic Boon",color(u)).
printed("Prismatic Boon",ability(("Prismatic Boon",1))).
ability(("Prismatic Boon",1),spell).
targeted(("Prismatic Boon",1)).
lasting(("Prismatic Boon",1)).
choice("Prismatic Boon",color,colors).
continuous(("Prismatic Boon",1),1,filter(target,anything),always).
change(("Prismatic Boon",1),1,add(keyword("protection from the chosen color"))).
target(("Prismatic Boon",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Prismatic Boon",1),1,slot(1),might(brief(traits))).
x_symbols("Prismatic Boon",1).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Prismatic Circle").
legal("Prismatic Circle").
mana_value("Prismatic Circle",3).
cost_symbol("Prismatic Circle",1,w).
identity("Prismatic Circle",w).
printed("Prismatic Circle",type(enchantment)).
printed("Prismatic Circle",color(w)).
printed("Prismatic Circle",keyword("cumulative upkeep")).
choice("Prismatic Circle",color,colors).
printed("Prismatic Circle",ability(("Prismatic Circle",1))).
ability(("Prismatic Circle",1),static).
printed("Prismatic Circle",ability(("Prismatic Circle",2))).
ability(("Prismatic Circle",2),activated).
instruction(("Prismatic Circle",2),1,future,might(damage)).
instruction(("Prismatic Circle",2),1,game,might(life)).
instruction(("Prismatic Circle",2),1,future,might(shield)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Prismatic Dragon").
printed_size("Prismatic Dragon",2,3).
mana_value("Prismatic Dragon",4).
cost_symbol("Prismatic Dragon",1,w).
cost_symbol("Prismatic Dragon",2,w).
identity("Prismatic Dragon",w).
printed("Prismatic Dragon",color(w)).
printed("Prismatic Dragon",keyword("flying")).
printed("Prismatic Dragon",ability(("Prismatic Dragon",1))).
ability(("Prismatic Dragon",1),static).
unmodelled(("Prismatic Dragon",1),colors,filter(self,anything)).
unmodelled(("Prismatic Dragon",1),types,filter(self,anything)).
unmodelled(("Prismatic Dragon",1),abilities,filter(self,anything)).
unmodelled(("Prismatic Dragon",1),size,filter(self,anything)).
unmodelled(("Prismatic Dragon",1),name,filter(self,anything)).
printed("Prismatic Dragon",ability(("Prismatic Dragon",2))).
ability(("Prismatic Dragon",2),activated).
instruction(("Prismatic Dragon",2),1,self,begin(game)).
instruction(("Prismatic Dragon",2),1,self,otherwise(traits)).
instruction(("Prismatic Dragon",2),1,self,otherwise(size)).
instruction(("Prismatic Dragon",2),1,self,otherwise(presence)).
instruction(("Prismatic Dragon",2),1,self,otherwise(counters)).

card("Prismatic Ending").
legal("Prismatic Ending").
mana_value("Prismatic Ending",1).
cost_symbol("Prismatic Ending",1,w).
identity("Prismatic Ending",w).
printed("Prismatic Ending",type(sorcery)).
printed("Prismatic Ending",color(w)).
printed("Prismatic Ending",ability(("Prismatic Ending",1))).
ability(("Prismatic Ending",1),spell).
targeted(("Prismatic Ending",1)).
target(("Prismatic Ending",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Prismatic Ending",1),1,slot(1),might(presence)).
instruction(("Prismatic Ending",1),1,self,might(presence)).
instruction(("Prismatic Ending",1),1,game,might(cards)).
x_symbols("Prismatic Ending",1).

card("Prismatic Geoscope").
legal("Prismatic Geoscope").
mana_value("Prismatic Geoscope",5).
printed("Prismatic Geoscope",type(artifact)).
printed("Prismatic Geoscope",ability(("Prismatic Geoscope",1))).
ability(("Prismatic Geoscope",1),static).
on_entering(("Prismatic Geoscope",1)).
instruction(("Prismatic Geoscope",1),1,self,tap).
printed("Prismatic Geoscope",ability(("Prismatic Geoscope",2))).
ability(("Prismatic Geoscope",2),activated).
tap_cost(("Prismatic Geoscope",2)).
adds(("Prismatic Geoscope",2),combination(any_color,variety(basic_land_types,filter(battlefield(you),type(land))))).
instruction(("Prismatic Geoscope",2),1,game,might(mana)).

card("Prismatic Lace").
legal("Prismatic Lace").
mana_value("Prismatic Lace",1).
cost_symbol("Prismatic Lace",1,u).
identity("Prismatic Lace",u).
printed("Prismatic Lace",type(instant)).
printed("Prismatic Lace",color(u)).
printed("Prismatic Lace",ability(("Prismatic Lace",1))).
ability(("Prismatic Lace",1),spell).
targeted(("Prismatic Lace",1)).
lasting(("Prismatic Lace",1)).
unmodelled(("Prismatic Lace",1),colors,filter(target,anything)).
target(("Prismatic Lace",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Prismatic Lace",1),1,slot(1),begin(game)).
instruction(("Prismatic Lace",1),1,slot(1),otherwise(traits)).
instruction(("Prismatic Lace",1),1,slot(1),otherwise(size)).
instruction(("Prismatic Lace",1),1,slot(1),otherwise(presence)).
instruction(("Prismatic Lace",1),1,slot(1),otherwise(counters)).

card("Prismatic Lens").
legal("Prismatic Lens").
mana_value("Prismatic Lens",2).
printed("Prismatic Lens",type(artifact)).
printed("Prismatic Lens",ability(("Prismatic Lens",1))).
ability(("Prismatic Lens",1),activated).
tap_cost(("Prismatic Lens",1)).
adds(("Prismatic Lens",1),mana(c,1)).
instruction(("Prismatic Lens",1),1,game,might(mana)).
printed("Prismatic Lens",ability(("Prismatic Lens",2))).
ability(("Prismatic Lens",2),activated).
tap_cost(("Prismatic Lens",2)).
adds(("Prismatic Lens",2),mana(any_color,1)).
instruction(("Prismatic Lens",2),1,game,might(mana)).

card("Prismatic Omen").
legal("Prismatic Omen").
mana_value("Prismatic Omen",2).
cost_symbol("Prismatic Omen",1,g).
identity("Prismatic Omen",g).
printed("Prismatic Omen",type(enchantment)).
printed("Prismatic Omen",color(g)).
printed("Prismatic Omen",ability(("Prismatic Omen",1))).
ability(("Prismatic Omen",1),static).
continuous(("Prismatic Omen",1),1,filter(battlefield(you),type(land)),always).
change(("Prismatic Omen",1),1,add(subtype(land,"Plains"))).
change(("Prismatic Omen",1),1,add(subtype(land,"Island"))).
change(("Prismatic Omen",1),1,add(subtype(land,"Swamp"))).
change(("Prismatic Omen",1),1,add(subtype(land,"Mountain"))).
change(("Prismatic Omen",1),1,add(subtype(land,"Forest"))).

card("Prismatic Strands").
legal("Prismatic Strands").
mana_value("Prismatic Strands",3).
cost_symbol("Prismatic Strands",1,w).
identity("Prismatic Strands",w).
printed("Prismatic Strands",type(instant)).
printed("Prismatic Strands",color(w)).
printed("Prismatic Strands",keyword("flashback")).
printed("Prismatic Strands",ability(("Prismatic Strands",1))).
ability(("Prismatic Strands",1),spell).
instruction(("Prismatic Strands",1),1,future,might(shield)).

card("Prismatic Undercurrents").
mana_value("Prismatic Undercurrents",4).
cost_symbol("Prismatic Undercurrents",1,g).
identity("Prismatic Undercurrents",g).
printed("Prismatic Undercurrents",type(enchantment)).
printed("Prismatic Undercurrents",color(g)).
printed("Prismatic Undercurrents",ability(("Prismatic Undercurrents",1))).
ability(("Prismatic Undercurrents",1),triggered).
triggers(("Prismatic Undercurrents",1),enters(filter(self,anything))).
instruction(("Prismatic Undercurrents",1),1,game,might(cards)).
printed("Prismatic Undercurrents",ability(("Prismatic Undercurrents",2))).
ability(("Prismatic Undercurrents",2),static).

card("Prismatic Vista").
legal("Prismatic Vista").
printed("Prismatic Vista",type(land)).
printed("Prismatic Vista",ability(("Prismatic Vista",1))).
ability(("Prismatic Vista",1),activated).
tap_cost(("Prismatic Vista",1)).
cost(("Prismatic Vista",1),pay("life",1)).
cost(("Prismatic Vista",1),give(sacrifice,1,filter(self,anything))).
instruction(("Prismatic Vista",1),1,game,might(newcomers)).
instruction(("Prismatic Vista",1),1,game,might(cards)).

card("Prismatic Ward").
legal("Prismatic Ward").
mana_value("Prismatic Ward",2).
cost_symbol("Prismatic Ward",1,w).
identity("Prismatic Ward",w).
printed("Prismatic Ward",type(enchantment)).
printed("Prismatic Ward",subtype(enchantment,"Aura")).
printed("Prismatic Ward",color(w)).
printed("Prismatic Ward",keyword("enchant")).
choice("Prismatic Ward",color,colors).
printed("Prismatic Ward",ability(("Prismatic Ward",1))).
ability(("Prismatic Ward",1),static).
enchants(("Prismatic Ward",1)).
target(("Prismatic Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Prismatic Ward",ability(("Prismatic Ward",2))).
ability(("Prismatic Ward",2),static).
printed("Prismatic Ward",ability(("Prismatic Ward",3))).
ability(("Prismatic Ward",3),static).
governs(("Prismatic Ward",3),unread(damage),all,always).

card("Prismatic Wardrobe").
mana_value("Prismatic Wardrobe",1).
cost_symbol("Prismatic Wardrobe",1,w).
identity("Prismatic Wardrobe",w).
printed("Prismatic Wardrobe",type(sorcery)).
printed("Prismatic Wardrobe",color(w)).
printed("Prismatic Wardrobe",ability(("Prismatic Wardrobe",1))).
ability(("Prismatic Wardrobe",1),spell).
targeted(("Prismatic Wardrobe",1)).
target(("Prismatic Wardrobe",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(type(artifact)),non(type(land))))))).
instruction(("Prismatic Wardrobe",1),1,slot(1),might(presence)).
instruction(("Prismatic Wardrobe",1),1,game,might(cards)).

card("Prismite").
legal("Prismite").
printed_size("Prismite",2,1).
mana_value("Prismite",2).
printed("Prismite",type(artifact)).
printed("Prismite",type(creature)).
printed("Prismite",subtype(creature,"Golem")).
printed("Prismite",ability(("Prismite",1))).
ability(("Prismite",1),activated).
adds(("Prismite",1),mana(any_color,1)).
instruction(("Prismite",1),1,game,might(mana)).

card("Prismwake Merrow").
legal("Prismwake Merrow").
printed_size("Prismwake Merrow",2,1).
mana_value("Prismwake Merrow",3).
cost_symbol("Prismwake Merrow",1,u).
identity("Prismwake Merrow",u).
printed("Prismwake Merrow",type(creature)).
printed("Prismwake Merrow",subtype(creature,"Merfolk")).
printed("Prismwake Merrow",subtype(creature,"Wizard")).
printed("Prismwake Merrow",color(u)).
printed("Prismwake Merrow",keyword("flash")).
printed("Prismwake Merrow",ability(("Prismwake Merrow",1))).
ability(("Prismwake Merrow",1),triggered).
targeted(("Prismwake Merrow",1)).
lasting(("Prismwake Merrow",1)).
unmodelled(("Prismwake Merrow",1),colors,filter(target,anything)).
triggers(("Prismwake Merrow",1),enters(filter(self,anything))).
target(("Prismwake Merrow",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Prismwake Merrow",1),1,slot(1),begin(turn)).
instruction(("Prismwake Merrow",1),1,slot(1),otherwise(brief(traits))).
instruction(("Prismwake Merrow",1),1,slot(1),otherwise(brief(size))).
instruction(("Prismwake Merrow",1),1,slot(1),otherwise(presence)).
instruction(("Prismwake Merrow",1),1,slot(1),otherwise(counters)).

card("Prison Barricade").
legal("Prison Barricade").
printed_size("Prison Barricade",1,3).
mana_value("Prison Barricade",2).
cost_symbol("Prison Barricade",1,w).
identity("Prison Barricade",w).
printed("Prison Barricade",type(creature)).
printed("Prison Barricade",subtype(creature,"Wall")).
printed("Prison Barricade",color(w)).
printed("Prison Barricade",keyword("defender")).
printed("Prison Barricade",keyword("kicker")).
printed("Prison Barricade",ability(("Prison Barricade",1))).
ability(("Prison Barricade",1),static).
unmodelled(("Prison Barricade",1),nonmana_abilities,filter(self,anything)).
on_entering(("Prison Barricade",1)).
instruction(("Prison Barricade",1),1,self,might(counters)).
instruction(("Prison Barricade",1),1,self,might(traits)).
guard(("Prison Barricade",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Prison Break").
legal("Prison Break").
mana_value("Prison Break",5).
cost_symbol("Prison Break",1,b).
identity("Prison Break",b).
printed("Prison Break",type(sorcery)).
printed("Prison Break",color(b)).
printed("Prison Break",keyword("mayhem")).
printed("Prison Break",ability(("Prison Break",1))).
ability(("Prison Break",1),spell).
targeted(("Prison Break",1)).
target(("Prison Break",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Prison Break",1),1,future,might(anything)).

card("Prison Realm").
legal("Prison Realm").
mana_value("Prison Realm",3).
cost_symbol("Prison Realm",1,w).
identity("Prison Realm",w).
printed("Prison Realm",type(enchantment)).
printed("Prison Realm",color(w)).
printed("Prison Realm",ability(("Prison Realm",1))).
ability(("Prison Realm",1),triggered).
targeted(("Prison Realm",1)).
triggers(("Prison Realm",1),enters(filter(self,anything))).
target(("Prison Realm",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Prison Realm",1),1,slot(1),might(presence)).
instruction(("Prison Realm",1),1,game,might(cards)).
printed("Prison Realm",ability(("Prison Realm",2))).
ability(("Prison Realm",2),triggered).
triggers(("Prison Realm",2),enters(filter(self,anything))).
returns_exiled("Prison Realm").

card("Prison Sentence").
legal("Prison Sentence").
mana_value("Prison Sentence",3).
cost_symbol("Prison Sentence",1,w).
identity("Prison Sentence",w).
printed("Prison Sentence",type(enchantment)).
printed("Prison Sentence",subtype(enchantment,"Aura")).
printed("Prison Sentence",color(w)).
printed("Prison Sentence",keyword("enchant")).
printed("Prison Sentence",ability(("Prison Sentence",1))).
ability(("Prison Sentence",1),static).
enchants(("Prison Sentence",1)).
target(("Prison Sentence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Prison Sentence",ability(("Prison Sentence",2))).
ability(("Prison Sentence",2),triggered).
triggers(("Prison Sentence",2),enters(filter(self,anything))).
printed("Prison Sentence",ability(("Prison Sentence",3))).
ability(("Prison Sentence",3),static).
governs(("Prison Sentence",3),forbid(all),filter(attached,anything),always).

card("Prison Term").
legal("Prison Term").
mana_value("Prison Term",3).
cost_symbol("Prison Term",1,w).
cost_symbol("Prison Term",2,w).
identity("Prison Term",w).
printed("Prison Term",type(enchantment)).
printed("Prison Term",subtype(enchantment,"Aura")).
printed("Prison Term",color(w)).
printed("Prison Term",keyword("enchant")).
printed("Prison Term",ability(("Prison Term",1))).
ability(("Prison Term",1),static).
enchants(("Prison Term",1)).
target(("Prison Term",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Prison Term",ability(("Prison Term",2))).
ability(("Prison Term",2),static).
governs(("Prison Term",2),forbid(all),filter(attached,anything),always).
printed("Prison Term",ability(("Prison Term",3))).
ability(("Prison Term",3),triggered).
triggers(("Prison Term",3),enters(filter(battlefield(opponents),type(creature)))).
instruction(("Prison Term",3),1,all,might(traits)).
instruction(("Prison Term",3),1,all,might(size)).
instruction(("Prison Term",3),1,all,might(presence)).

card("Prisoner's Dilemma").
legal("Prisoner's Dilemma").
mana_value("Prisoner's Dilemma",5).
cost_symbol("Prisoner's Dilemma",1,r).
cost_symbol("Prisoner's Dilemma",2,r).
identity("Prisoner's Dilemma",r).
printed("Prisoner's Dilemma",type(sorcery)).
printed("Prisoner's Dilemma",color(r)).
printed("Prisoner's Dilemma",keyword("flashback")).
printed("Prisoner's Dilemma",ability(("Prisoner's Dilemma",1))).
ability(("Prisoner's Dilemma",1),spell).
instruction(("Prisoner's Dilemma",1),1,self,might(damage)).
instruction(("Prisoner's Dilemma",1),1,game,might(life)).

card("Pristine Angel").
legal("Pristine Angel").
printed_size("Pristine Angel",4,4).
mana_value("Pristine Angel",6).
cost_symbol("Pristine Angel",1,w).
cost_symbol("Pristine Angel",2,w).
identity("Pristine Angel",w).
printed("Pristine Angel",type(creature)).
printed("Pristine Angel",subtype(creature,"Angel")).
printed("Pristine Angel",color(w)).
printed("Pristine Angel",keyword("flying")).
printed("Pristine Angel",ability(("Pristine Angel",1))).
ability(("Pristine Angel",1),static).
continuous(("Pristine Angel",1),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Pristine Angel",1),1,add(keyword("protection from artifacts"))).
change(("Pristine Angel",1),1,add(keyword("protection from each color"))).
printed("Pristine Angel",ability(("Pristine Angel",2))).
ability(("Pristine Angel",2),triggered).
triggers(("Pristine Angel",2),cast(you,filter(self,anything))).
instruction(("Pristine Angel",2),1,self,might(tapped)).
shield(keyword("protection from artifacts"),protection,filter(self,type(artifact))).
shield(keyword("protection from each color"),protection,unknown).

card("Pristine Skywise").
legal("Pristine Skywise").
printed_size("Pristine Skywise",6,4).
mana_value("Pristine Skywise",6).
cost_symbol("Pristine Skywise",1,w).
cost_symbol("Pristine Skywise",2,u).
identity("Pristine Skywise",w).
identity("Pristine Skywise",u).
printed("Pristine Skywise",type(creature)).
printed("Pristine Skywise",subtype(creature,"Dragon")).
printed("Pristine Skywise",color(w)).
printed("Pristine Skywise",color(u)).
printed("Pristine Skywise",keyword("flying")).
printed("Pristine Skywise",ability(("Pristine Skywise",1))).
ability(("Pristine Skywise",1),triggered).
lasting(("Pristine Skywise",1)).
continuous(("Pristine Skywise",1),1,filter(target,anything),always).
change(("Pristine Skywise",1),1,add(keyword("protection from the color of your choice"))).
triggers(("Pristine Skywise",1),cast(you,filter(self,non(type(creature))))).
instruction(("Pristine Skywise",1),1,self,untap).
instruction(("Pristine Skywise",1),2,all,might(brief(traits))).
instruction(("Pristine Skywise",1),2,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Pristine Talisman").
legal("Pristine Talisman").
mana_value("Pristine Talisman",3).
printed("Pristine Talisman",type(artifact)).
printed("Pristine Talisman",ability(("Pristine Talisman",1))).
ability(("Pristine Talisman",1),activated).
tap_cost(("Pristine Talisman",1)).
adds(("Pristine Talisman",1),mana(c,1)).
instruction(("Pristine Talisman",1),1,game,might(mana)).
instruction(("Pristine Talisman",1),2,players(you),gain_life(1)).

card("Private Eye").
legal("Private Eye").
printed_size("Private Eye",3,3).
mana_value("Private Eye",3).
cost_symbol("Private Eye",1,w).
cost_symbol("Private Eye",2,u).
identity("Private Eye",w).
identity("Private Eye",u).
printed("Private Eye",type(creature)).
printed("Private Eye",subtype(creature,"Homunculus")).
printed("Private Eye",subtype(creature,"Detective")).
printed("Private Eye",color(w)).
printed("Private Eye",color(u)).
printed("Private Eye",ability(("Private Eye",1))).
ability(("Private Eye",1),static).
continuous(("Private Eye",1),1,filter(except(battlefield(you),self),subtype(creature,"Detective")),always).
change(("Private Eye",1),1,boost(1,1)).
printed("Private Eye",ability(("Private Eye",2))).
ability(("Private Eye",2),triggered).
targeted(("Private Eye",2)).
may_trigger(("Private Eye",2),drawing).
target(("Private Eye",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Detective")))).

card("Private Research").
legal("Private Research").
mana_value("Private Research",1).
cost_symbol("Private Research",1,u).
identity("Private Research",u).
printed("Private Research",type(enchantment)).
printed("Private Research",subtype(enchantment,"Aura")).
printed("Private Research",color(u)).
printed("Private Research",keyword("enchant")).
printed("Private Research",ability(("Private Research",1))).
ability(("Private Research",1),static).
enchants(("Private Research",1)).
target(("Private Research",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Private Research",ability(("Private Research",2))).
ability(("Private Research",2),triggered).
may_trigger(("Private Research",2),turn_begins(you)).
instruction(("Private Research",2),1,self,might(counters)).
printed("Private Research",ability(("Private Research",3))).
ability(("Private Research",3),triggered).
triggers(("Private Research",3),dies(filter(attached,anything))).
instruction(("Private Research",3),1,game,might(cards)).

card("Privileged Position").
legal("Privileged Position").
mana_value("Privileged Position",5).
cost_symbol("Privileged Position",1,g).
cost_symbol("Privileged Position",1,w).
cost_symbol("Privileged Position",2,g).
cost_symbol("Privileged Position",2,w).
cost_symbol("Privileged Position",3,g).
cost_symbol("Privileged Position",3,w).
identity("Privileged Position",w).
identity("Privileged Position",g).
printed("Privileged Position",type(enchantment)).
printed("Privileged Position",color(w)).
printed("Privileged Position",color(g)).
printed("Privileged Position",ability(("Privileged Position",1))).
ability(("Privileged Position",1),static).
continuous(("Privileged Position",1),1,filter(except(battlefield(you),self),anything),always).
change(("Privileged Position",1),1,add(keyword("hexproof"))).

card("Prize Pig").
legal("Prize Pig").
printed_size("Prize Pig",0,3).
mana_value("Prize Pig",2).
cost_symbol("Prize Pig",1,g).
identity("Prize Pig",g).
printed("Prize Pig",type(creature)).
printed("Prize Pig",subtype(creature,"Boar")).
printed("Prize Pig",color(g)).
printed("Prize Pig",ability(("Prize Pig",1))).
ability(("Prize Pig",1),triggered).
may_trigger(("Prize Pig",1),life).
instruction(("Prize Pig",1),1,self,might(counters)).
instruction(("Prize Pig",1),1,all,might(counters)).
instruction(("Prize Pig",1),2,all,might(tapped)).
instruction(("Prize Pig",1),2,self,might(tapped)).
instruction(("Prize Pig",1),2,all,might(counters)).
instruction(("Prize Pig",1),2,self,might(counters)).
instruction(("Prize Pig",1),2,all,might(presence)).
instruction(("Prize Pig",1),2,self,might(presence)).
guard(("Prize Pig",1),2,only_if(at_least(total(counters("ribbon"),filter(self,anything)),3))).
printed("Prize Pig",ability(("Prize Pig",2))).
ability(("Prize Pig",2),activated).
tap_cost(("Prize Pig",2)).
adds(("Prize Pig",2),mana(any_color,1)).
instruction(("Prize Pig",2),1,game,might(mana)).

card("Prize Wall").
legal("Prize Wall").
printed_size("Prize Wall",0,4).
mana_value("Prize Wall",2).
cost_symbol("Prize Wall",1,u).
identity("Prize Wall",u).
printed("Prize Wall",type(creature)).
printed("Prize Wall",subtype(creature,"Wall")).
printed("Prize Wall",color(u)).
printed("Prize Wall",keyword("defender")).
printed("Prize Wall",ability(("Prize Wall",1))).
ability(("Prize Wall",1),activated).
tap_cost(("Prize Wall",1)).
instruction(("Prize Wall",1),1,future,might(anything)).
printed("Prize Wall",ability(("Prize Wall",2))).
ability(("Prize Wall",2),activated).
tap_cost(("Prize Wall",2)).
instruction(("Prize Wall",2),1,future,might(anything)).

card("Prized Amalgam").
legal("Prized Amalgam").
printed_size("Prized Amalgam",3,3).
mana_value("Prized Amalgam",3).
cost_symbol("Prized Amalgam",1,u).
cost_symbol("Prized Amalgam",2,b).
identity("Prized Amalgam",u).
identity("Prized Amalgam",b).
printed("Prized Amalgam",type(creature)).
printed("Prized Amalgam",subtype(creature,"Zombie")).
printed("Prized Amalgam",color(u)).
printed("Prized Amalgam",color(b)).
printed("Prized Amalgam",ability(("Prized Amalgam",1))).
ability(("Prized Amalgam",1),triggered).
triggers(("Prized Amalgam",1),enters(filter(battlefield(everyone),type(creature)))).
works_elsewhere(("Prized Amalgam",1)).
triggers_if(("Prized Amalgam",1),unknown).
instruction(("Prized Amalgam",1),1,future,might(anything)).

card("Prized Elephant").
legal("Prized Elephant").
printed_size("Prized Elephant",3,3).
mana_value("Prized Elephant",4).
cost_symbol("Prized Elephant",1,w).
identity("Prized Elephant",w).
identity("Prized Elephant",g).
printed("Prized Elephant",type(creature)).
printed("Prized Elephant",subtype(creature,"Elephant")).
printed("Prized Elephant",color(w)).
printed("Prized Elephant",ability(("Prized Elephant",1))).
ability(("Prized Elephant",1),static).
continuous(("Prized Elephant",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Forest")))).
change(("Prized Elephant",1),1,boost(1,1)).
printed("Prized Elephant",ability(("Prized Elephant",2))).
ability(("Prized Elephant",2),activated).
lasting(("Prized Elephant",2)).
on_source(("Prized Elephant",2)).
continuous(("Prized Elephant",2),1,filter(target,anything),always).
change(("Prized Elephant",2),1,add(keyword("trample"))).
instruction(("Prized Elephant",2),1,self,grant("trample")).

card("Prized Griffin").
legal("Prized Griffin").
printed_size("Prized Griffin",3,4).
mana_value("Prized Griffin",5).
cost_symbol("Prized Griffin",1,w).
identity("Prized Griffin",w).
printed("Prized Griffin",type(creature)).
printed("Prized Griffin",subtype(creature,"Griffin")).
printed("Prized Griffin",color(w)).
printed("Prized Griffin",keyword("flying")).

card("Prized Statue").
legal("Prized Statue").
mana_value("Prized Statue",2).
printed("Prized Statue",type(artifact)).
printed("Prized Statue",ability(("Prized Statue",1))).
ability(("Prized Statue",1),triggered).
triggers(("Prized Statue",1),enters(filter(self,anything))).
triggers(("Prized Statue",1),dies(filter(self,anything))).
instruction(("Prized Statue",1),1,game,might(newcomers)).

card("Prized Unicorn").
legal("Prized Unicorn").
printed_size("Prized Unicorn",2,2).
mana_value("Prized Unicorn",4).
cost_symbol("Prized Unicorn",1,g).
identity("Prized Unicorn",g).
printed("Prized Unicorn",type(creature)).
printed("Prized Unicorn",subtype(creature,"Unicorn")).
printed("Prized Unicorn",color(g)).
printed("Prized Unicorn",ability(("Prized Unicorn",1))).
ability(("Prized Unicorn",1),static).

card("Prizefight").
legal("Prizefight").
mana_value("Prizefight",2).
cost_symbol("Prizefight",1,g).
identity("Prizefight",g).
printed("Prizefight",type(instant)).
printed("Prizefight",color(g)).
printed("Prizefight",ability(("Prizefight",1))).
ability(("Prizefight",1),spell).
targeted(("Prizefight",1)).
target(("Prizefight",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Prizefight",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Prizefight",1),1,slot(1),might(presence)).
instruction(("Prizefight",1),1,slot(2),might(presence)).
instruction(("Prizefight",1),1,game,might(cards)).
instruction(("Prizefight",1),1,game,might(newcomers)).

card("Prizefighter Construct").
legal("Prizefighter Construct").
printed_size("Prizefighter Construct",6,2).
mana_value("Prizefighter Construct",5).
printed("Prizefighter Construct",type(artifact)).
printed("Prizefighter Construct",type(creature)).
printed("Prizefighter Construct",subtype(creature,"Construct")).

card("Probability Flux").
printed("Probability Flux",type(phenomenon)).
printed("Probability Flux",ability(("Probability Flux",1))).
ability(("Probability Flux",1),static).

card("Probe").
legal("Probe").
mana_value("Probe",3).
cost_symbol("Probe",1,u).
identity("Probe",u).
identity("Probe",b).
printed("Probe",type(sorcery)).
printed("Probe",color(u)).
printed("Probe",keyword("kicker")).
printed("Probe",ability(("Probe",1))).
ability(("Probe",1),spell).
targeted(("Probe",1)).
target(("Probe",1),1,0,many,player(everyone)).
target_limit(("Probe",1),1,uncounted).
instruction(("Probe",1),1,game,might(cards)).

card("Problematic Volcano").
mana_value("Problematic Volcano",3).
cost_symbol("Problematic Volcano",1,r).
cost_symbol("Problematic Volcano",2,r).
identity("Problematic Volcano",r).
printed("Problematic Volcano",supertype(world)).
printed("Problematic Volcano",type(enchantment)).
printed("Problematic Volcano",color(r)).
printed("Problematic Volcano",ability(("Problematic Volcano",1))).
ability(("Problematic Volcano",1),triggered).
targeted(("Problematic Volcano",1)).
triggers(("Problematic Volcano",1),enters(filter(self,anything))).
target(("Problematic Volcano",1),1,1,1,any).
instruction(("Problematic Volcano",1),1,slot(1),damage(4)).
instruction(("Problematic Volcano",1),2,future,might(anything)).
printed("Problematic Volcano",ability(("Problematic Volcano",2))).
ability(("Problematic Volcano",2),static).

card("Processing Plant").
identity("Processing Plant",w).
identity("Processing Plant",u).
identity("Processing Plant",b).
printed("Processing Plant",type(land)).
printed("Processing Plant",subtype(land,"Ulamog's")).
printed("Processing Plant",subtype(land,"Power-Plant")).
printed("Processing Plant",ability(("Processing Plant",1))).
ability(("Processing Plant",1),static).
on_entering(("Processing Plant",1)).
instruction(("Processing Plant",1),1,self,tap).
printed("Processing Plant",ability(("Processing Plant",2))).
ability(("Processing Plant",2),triggered).
may_trigger(("Processing Plant",2),enters(filter(self,anything))).
instruction(("Processing Plant",2),1,game,might(cards)).
instruction(("Processing Plant",2),1,self,might(tapped)).
printed("Processing Plant",ability(("Processing Plant",3))).
ability(("Processing Plant",3),activated).
tap_cost(("Processing Plant",3)).
adds(("Processing Plant",3),mana(or(or(or(w,u),b),c),1)).
instruction(("Processing Plant",3),1,game,might(mana)).

card("Processor Assault").
legal("Processor Assault").
mana_value("Processor Assault",2).
cost_symbol("Processor Assault",1,r).
identity("Processor Assault",r).
printed("Processor Assault",type(sorcery)).
printed("Processor Assault",keyword("devoid")).
printed("Processor Assault",ability(("Processor Assault",1))).
ability(("Processor Assault",1),spell).
targeted(("Processor Assault",1)).
on_casting(("Processor Assault",1)).
cost(("Processor Assault",1),unknown).
target(("Processor Assault",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Processor Assault",1),1,slot(1),damage(5)).

card("Proclamation of Rebirth").
legal("Proclamation of Rebirth").
mana_value("Proclamation of Rebirth",3).
cost_symbol("Proclamation of Rebirth",1,w).
identity("Proclamation of Rebirth",w).
printed("Proclamation of Rebirth",type(sorcery)).
printed("Proclamation of Rebirth",color(w)).
printed("Proclamation of Rebirth",ability(("Proclamation of Rebirth",1))).
ability(("Proclamation of Rebirth",1),spell).
targeted(("Proclamation of Rebirth",1)).
target(("Proclamation of Rebirth",1),1,0,3,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,2)))))).
instruction(("Proclamation of Rebirth",1),1,future,might(anything)).
printed("Proclamation of Rebirth",ability(("Proclamation of Rebirth",2))).
ability(("Proclamation of Rebirth",2),activated).
targeted(("Proclamation of Rebirth",2)).
cost(("Proclamation of Rebirth",2),give(reveal,1,filter(self,anything))).
restriction(("Proclamation of Rebirth",2),elsewhere).

card("Procrastinate").
mana_value("Procrastinate",1).
cost_symbol("Procrastinate",1,u).
identity("Procrastinate",u).
printed("Procrastinate",type(sorcery)).
printed("Procrastinate",color(u)).
printed("Procrastinate",ability(("Procrastinate",1))).
ability(("Procrastinate",1),spell).
targeted(("Procrastinate",1)).
target(("Procrastinate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Procrastinate",1),1,slot(1),tap).
instruction(("Procrastinate",1),2,slot(1),put("stun",product(2,x))).
x_symbols("Procrastinate",1).

card("Proctor's Gaze").
mana_value("Proctor's Gaze",4).
cost_symbol("Proctor's Gaze",1,g).
cost_symbol("Proctor's Gaze",2,u).
identity("Proctor's Gaze",u).
identity("Proctor's Gaze",g).
printed("Proctor's Gaze",type(instant)).
printed("Proctor's Gaze",color(u)).
printed("Proctor's Gaze",color(g)).
printed("Proctor's Gaze",ability(("Proctor's Gaze",1))).
ability(("Proctor's Gaze",1),spell).
targeted(("Proctor's Gaze",1)).
target(("Proctor's Gaze",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Proctor's Gaze",1),1,slot(1),move(bounce)).
instruction(("Proctor's Gaze",1),2,game,might(newcomers)).
instruction(("Proctor's Gaze",1),2,game,might(cards)).

card("Prodigal Pyromancer").
legal("Prodigal Pyromancer").
printed_size("Prodigal Pyromancer",1,1).
mana_value("Prodigal Pyromancer",3).
cost_symbol("Prodigal Pyromancer",1,r).
identity("Prodigal Pyromancer",r).
printed("Prodigal Pyromancer",type(creature)).
printed("Prodigal Pyromancer",subtype(creature,"Human")).
printed("Prodigal Pyromancer",subtype(creature,"Wizard")).
printed("Prodigal Pyromancer",color(r)).
printed("Prodigal Pyromancer",ability(("Prodigal Pyromancer",1))).
ability(("Prodigal Pyromancer",1),activated).
tap_cost(("Prodigal Pyromancer",1)).
targeted(("Prodigal Pyromancer",1)).
target(("Prodigal Pyromancer",1),1,1,1,any).
instruction(("Prodigal Pyromancer",1),1,slot(1),damage(1)).

card("Prodigal Sorcerer").
legal("Prodigal Sorcerer").
printed_size("Prodigal Sorcerer",1,1).
mana_value("Prodigal Sorcerer",3).
cost_symbol("Prodigal Sorcerer",1,u).
identity("Prodigal Sorcerer",u).
printed("Prodigal Sorcerer",type(creature)).
printed("Prodigal Sorcerer",subtype(creature,"Human")).
printed("Prodigal Sorcerer",subtype(creature,"Wizard")).
printed("Prodigal Sorcerer",subtype(creature,"Sorcerer")).
printed("Prodigal Sorcerer",color(u)).
printed("Prodigal Sorcerer",ability(("Prodigal Sorcerer",1))).
ability(("Prodigal Sorcerer",1),activated).
tap_cost(("Prodigal Sorcerer",1)).
targeted(("Prodigal Sorcerer",1)).
target(("Prodigal Sorcerer",1),1,1,1,any).
instruction(("Prodigal Sorcerer",1),1,slot(1),damage(1)).

card("Prodigal Sorcerer Avatar").
printed("Prodigal Sorcerer Avatar",type(vanguard)).
printed("Prodigal Sorcerer Avatar",ability(("Prodigal Sorcerer Avatar",1))).
ability(("Prodigal Sorcerer Avatar",1),triggered).
may_trigger(("Prodigal Sorcerer Avatar",1),turn_begins(you)).
instruction(("Prodigal Sorcerer Avatar",1),1,game,might(cards)).

card("Prodigious Growth").
legal("Prodigious Growth").
mana_value("Prodigious Growth",6).
cost_symbol("Prodigious Growth",1,g).
cost_symbol("Prodigious Growth",2,g).
identity("Prodigious Growth",g).
printed("Prodigious Growth",type(enchantment)).
printed("Prodigious Growth",subtype(enchantment,"Aura")).
printed("Prodigious Growth",color(g)).
printed("Prodigious Growth",keyword("enchant")).
printed("Prodigious Growth",ability(("Prodigious Growth",1))).
ability(("Prodigious Growth",1),static).
enchants(("Prodigious Growth",1)).
target(("Prodigious Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Prodigious Growth",ability(("Prodigious Growth",2))).
ability(("Prodigious Growth",2),static).
continuous(("Prodigious Growth",2),1,filter(attached,anything),always).
change(("Prodigious Growth",2),1,boost(7,7)).
change(("Prodigious Growth",2),1,add(keyword("trample"))).

card("Prodigy's Prototype").
legal("Prodigy's Prototype").
printed_size("Prodigy's Prototype",3,4).
mana_value("Prodigy's Prototype",3).
cost_symbol("Prodigy's Prototype",1,w).
cost_symbol("Prodigy's Prototype",2,u).
identity("Prodigy's Prototype",w).
identity("Prodigy's Prototype",u).
printed("Prodigy's Prototype",type(artifact)).
printed("Prodigy's Prototype",subtype(artifact,"Vehicle")).
printed("Prodigy's Prototype",color(w)).
printed("Prodigy's Prototype",color(u)).
printed("Prodigy's Prototype",keyword("crew")).
printed("Prodigy's Prototype",ability(("Prodigy's Prototype",1))).
ability(("Prodigy's Prototype",1),triggered).
printed("Prodigy's Prototype",ability(("Prodigy's Prototype",2))).
ability(("Prodigy's Prototype",2),activated).
lasting(("Prodigy's Prototype",2)).
on_source(("Prodigy's Prototype",2)).
continuous(("Prodigy's Prototype",2),1,filter(target,anything),always).
change(("Prodigy's Prototype",2),1,add(type(artifact))).
change(("Prodigy's Prototype",2),1,add(type(creature))).
cost(("Prodigy's Prototype",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Prodigy's Prototype",2),1,self,begin(turn)).
instruction(("Prodigy's Prototype",2),1,self,otherwise(brief(traits))).
instruction(("Prodigy's Prototype",2),1,self,otherwise(brief(size))).
instruction(("Prodigy's Prototype",2),1,self,otherwise(presence)).
instruction(("Prodigy's Prototype",2),1,self,otherwise(counters)).

card("Profane Command").
legal("Profane Command").
mana_value("Profane Command",2).
cost_symbol("Profane Command",1,b).
cost_symbol("Profane Command",2,b).
identity("Profane Command",b).
printed("Profane Command",type(sorcery)).
printed("Profane Command",color(b)).
printed("Profane Command",ability(("Profane Command",1))).
ability(("Profane Command",1),spell).
targeted(("Profane Command",1)).
ability(("Profane Command",2),spell).
lasting(("Profane Command",2)).
unmodelled(("Profane Command",2),size,filter(target,anything)).
ability(("Profane Command",3),spell).
lasting(("Profane Command",3)).
continuous(("Profane Command",3),1,filter(target,anything),always).
change(("Profane Command",3),1,add(keyword("fear"))).
target(("Profane Command",1),1,0,many,player(everyone)).
target(("Profane Command",1),1,0,many,roughly(card(filter(graveyard(you),type(creature))))).
target(("Profane Command",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Profane Command",1),1,uncounted).
instruction(("Profane Command",1),1,future,might(anything)).
x_symbols("Profane Command",1).

card("Profane Insight").
legal("Profane Insight").
mana_value("Profane Insight",3).
cost_symbol("Profane Insight",1,b).
identity("Profane Insight",b).
printed("Profane Insight",type(instant)).
printed("Profane Insight",subtype(instant,"Adventure")).
printed("Profane Insight",color(b)).
printed("Profane Insight",ability(("Profane Insight",1))).
ability(("Profane Insight",1),spell).
instruction(("Profane Insight",1),1,game,draw).
instruction(("Profane Insight",1),2,players(you),lose_life(1)).
face_of("Profane Insight","Foulmire Knight // Profane Insight",2).

card("Profane Memento").
legal("Profane Memento").
mana_value("Profane Memento",1).
printed("Profane Memento",type(artifact)).
printed("Profane Memento",ability(("Profane Memento",1))).
ability(("Profane Memento",1),triggered).
may_trigger(("Profane Memento",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Profane Memento",1),cards).
instruction(("Profane Memento",1),1,players(you),gain_life(1)).

card("Profane Prayers").
legal("Profane Prayers").
mana_value("Profane Prayers",4).
cost_symbol("Profane Prayers",1,b).
cost_symbol("Profane Prayers",2,b).
identity("Profane Prayers",b).
printed("Profane Prayers",type(sorcery)).
printed("Profane Prayers",color(b)).
printed("Profane Prayers",ability(("Profane Prayers",1))).
ability(("Profane Prayers",1),spell).
targeted(("Profane Prayers",1)).
target(("Profane Prayers",1),1,1,1,any).
instruction(("Profane Prayers",1),1,all,might(damage)).
instruction(("Profane Prayers",1),1,game,might(life)).

card("Profane Procession").
legal("Profane Procession").
mana_value("Profane Procession",3).
cost_symbol("Profane Procession",1,w).
cost_symbol("Profane Procession",2,b).
identity("Profane Procession",w).
identity("Profane Procession",b).
printed("Profane Procession",supertype(legendary)).
printed("Profane Procession",type(enchantment)).
printed("Profane Procession",color(w)).
printed("Profane Procession",color(b)).
printed("Profane Procession",ability(("Profane Procession",1))).
ability(("Profane Procession",1),activated).
targeted(("Profane Procession",1)).
target(("Profane Procession",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Profane Procession",1),1,slot(1),move(exile)).
instruction(("Profane Procession",1),2,slot(1),might(traits)).
instruction(("Profane Procession",1),2,slot(1),might(size)).
instruction(("Profane Procession",1),2,slot(1),might(presence)).
instruction(("Profane Procession",1),2,slot(1),might(counters)).
guard(("Profane Procession",1),2,only_if(at_least(count(filter(exiled_with,anything)),3))).
face_of("Profane Procession","Profane Procession // Tomb of the Dusk Rose",1).

card("Profane Transfusion").
legal("Profane Transfusion").
mana_value("Profane Transfusion",9).
cost_symbol("Profane Transfusion",1,b).
cost_symbol("Profane Transfusion",2,b).
cost_symbol("Profane Transfusion",3,b).
identity("Profane Transfusion",b).
printed("Profane Transfusion",type(sorcery)).
printed("Profane Transfusion",color(b)).
printed("Profane Transfusion",ability(("Profane Transfusion",1))).
ability(("Profane Transfusion",1),spell).
targeted(("Profane Transfusion",1)).
target(("Profane Transfusion",1),1,2,2,unknown).
instruction(("Profane Transfusion",1),1,future,might(anything)).

card("Profane Tutor").
legal("Profane Tutor").
identity("Profane Tutor",b).
printed("Profane Tutor",type(sorcery)).
printed("Profane Tutor",color(b)).
printed("Profane Tutor",keyword("suspend")).
printed("Profane Tutor",ability(("Profane Tutor",1))).
ability(("Profane Tutor",1),spell).
instruction(("Profane Tutor",1),1,game,might(cards)).

card("Profaner of the Dead").
legal("Profaner of the Dead").
printed_size("Profaner of the Dead",3,3).
mana_value("Profaner of the Dead",4).
cost_symbol("Profaner of the Dead",1,u).
identity("Profaner of the Dead",u).
printed("Profaner of the Dead",type(creature)).
printed("Profaner of the Dead",subtype(creature,"Snake")).
printed("Profaner of the Dead",subtype(creature,"Wizard")).
printed("Profaner of the Dead",color(u)).
printed("Profaner of the Dead",keyword("exploit")).
printed("Profaner of the Dead",ability(("Profaner of the Dead",1))).
ability(("Profaner of the Dead",1),triggered).
may_trigger(("Profaner of the Dead",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Profaner of the Dead",1),1,all,might(presence)).
instruction(("Profaner of the Dead",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Professional Face-Breaker").
legal("Professional Face-Breaker").
printed_size("Professional Face-Breaker",2,3).
mana_value("Professional Face-Breaker",3).
cost_symbol("Professional Face-Breaker",1,r).
identity("Professional Face-Breaker",r).
printed("Professional Face-Breaker",type(creature)).
printed("Professional Face-Breaker",subtype(creature,"Human")).
printed("Professional Face-Breaker",subtype(creature,"Warrior")).
printed("Professional Face-Breaker",color(r)).
printed("Professional Face-Breaker",keyword("menace")).
printed("Professional Face-Breaker",ability(("Professional Face-Breaker",1))).
ability(("Professional Face-Breaker",1),triggered).
printed("Professional Face-Breaker",ability(("Professional Face-Breaker",2))).
ability(("Professional Face-Breaker",2),activated).
cost(("Professional Face-Breaker",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Professional Face-Breaker",2),1,game,might(cards)).

card("Professional Wrestler").
legal("Professional Wrestler").
printed_size("Professional Wrestler",4,4).
mana_value("Professional Wrestler",4).
cost_symbol("Professional Wrestler",1,g).
identity("Professional Wrestler",g).
printed("Professional Wrestler",type(creature)).
printed("Professional Wrestler",subtype(creature,"Human")).
printed("Professional Wrestler",subtype(creature,"Warrior")).
printed("Professional Wrestler",subtype(creature,"Performer")).
printed("Professional Wrestler",color(g)).
printed("Professional Wrestler",ability(("Professional Wrestler",1))).
ability(("Professional Wrestler",1),triggered).
triggers(("Professional Wrestler",1),enters(filter(self,anything))).
instruction(("Professional Wrestler",1),1,game,might(newcomers)).
printed("Professional Wrestler",ability(("Professional Wrestler",2))).
ability(("Professional Wrestler",2),static).

card("Professor Dellian Fel").
mana_value("Professor Dellian Fel",4).
cost_symbol("Professor Dellian Fel",1,b).
cost_symbol("Professor Dellian Fel",2,g).
identity("Professor Dellian Fel",b).
identity("Professor Dellian Fel",g).
printed("Professor Dellian Fel",supertype(legendary)).
printed("Professor Dellian Fel",type(planeswalker)).
printed("Professor Dellian Fel",subtype(planeswalker,"Dellian")).
printed("Professor Dellian Fel",color(b)).
printed("Professor Dellian Fel",color(g)).
printed("Professor Dellian Fel",ability(("Professor Dellian Fel",1))).
ability(("Professor Dellian Fel",1),loyalty).
cost(("Professor Dellian Fel",1),put("loyalty",2)).
instruction(("Professor Dellian Fel",1),1,players(you),gain_life(3)).
printed("Professor Dellian Fel",ability(("Professor Dellian Fel",2))).
ability(("Professor Dellian Fel",2),loyalty).
instruction(("Professor Dellian Fel",2),1,game,draw).
instruction(("Professor Dellian Fel",2),2,game,might(life)).
printed("Professor Dellian Fel",ability(("Professor Dellian Fel",3))).
ability(("Professor Dellian Fel",3),loyalty).
targeted(("Professor Dellian Fel",3)).
cost(("Professor Dellian Fel",3),remove("loyalty",3)).
target(("Professor Dellian Fel",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Professor Dellian Fel",3),1,slot(1),move(destroy)).
printed("Professor Dellian Fel",ability(("Professor Dellian Fel",4))).
ability(("Professor Dellian Fel",4),loyalty).
cost(("Professor Dellian Fel",4),remove("loyalty",6)).
instruction(("Professor Dellian Fel",4),1,future,might(anything)).
starts_with("Professor Dellian Fel","loyalty",5).

card("Professor Hojo").
legal("Professor Hojo").
printed_size("Professor Hojo",2,2).
mana_value("Professor Hojo",2).
cost_symbol("Professor Hojo",1,g).
identity("Professor Hojo",g).
printed("Professor Hojo",supertype(legendary)).
printed("Professor Hojo",type(creature)).
printed("Professor Hojo",subtype(creature,"Human")).
printed("Professor Hojo",subtype(creature,"Scientist")).
printed("Professor Hojo",color(g)).
printed("Professor Hojo",ability(("Professor Hojo",1))).
ability(("Professor Hojo",1),static).
printed("Professor Hojo",ability(("Professor Hojo",2))).
ability(("Professor Hojo",2),triggered).
may_trigger(("Professor Hojo",2),targeted).
may_trigger(("Professor Hojo",2),activated).
instruction(("Professor Hojo",2),1,game,draw).

card("Professor Hulk").
printed_size("Professor Hulk",6,6).
mana_value("Professor Hulk",6).
cost_symbol("Professor Hulk",1,u).
cost_symbol("Professor Hulk",2,u).
identity("Professor Hulk",u).
printed("Professor Hulk",supertype(legendary)).
printed("Professor Hulk",type(creature)).
printed("Professor Hulk",subtype(creature,"Gamma")).
printed("Professor Hulk",subtype(creature,"Scientist")).
printed("Professor Hulk",subtype(creature,"Hero")).
printed("Professor Hulk",color(u)).
printed("Professor Hulk",keyword("trample")).
printed("Professor Hulk",ability(("Professor Hulk",1))).
ability(("Professor Hulk",1),triggered).

card("Professor of Symbology").
legal("Professor of Symbology").
printed_size("Professor of Symbology",2,1).
mana_value("Professor of Symbology",2).
cost_symbol("Professor of Symbology",1,w).
identity("Professor of Symbology",w).
printed("Professor of Symbology",type(creature)).
printed("Professor of Symbology",subtype(creature,"Kor")).
printed("Professor of Symbology",subtype(creature,"Cleric")).
printed("Professor of Symbology",color(w)).
printed("Professor of Symbology",ability(("Professor of Symbology",1))).
ability(("Professor of Symbology",1),triggered).
triggers(("Professor of Symbology",1),enters(filter(self,anything))).
instruction(("Professor of Symbology",1),1,game,might(cards)).

card("Professor of Zoomancy").
legal("Professor of Zoomancy").
printed_size("Professor of Zoomancy",4,3).
mana_value("Professor of Zoomancy",4).
cost_symbol("Professor of Zoomancy",1,g).
identity("Professor of Zoomancy",g).
printed("Professor of Zoomancy",type(creature)).
printed("Professor of Zoomancy",subtype(creature,"Bear")).
printed("Professor of Zoomancy",subtype(creature,"Druid")).
printed("Professor of Zoomancy",color(g)).
printed("Professor of Zoomancy",ability(("Professor of Zoomancy",1))).
ability(("Professor of Zoomancy",1),triggered).
triggers(("Professor of Zoomancy",1),enters(filter(self,anything))).
instruction(("Professor of Zoomancy",1),1,future,might(anything)).

card("Professor Onyx").
legal("Professor Onyx").
mana_value("Professor Onyx",6).
cost_symbol("Professor Onyx",1,b).
cost_symbol("Professor Onyx",2,b).
identity("Professor Onyx",b).
printed("Professor Onyx",supertype(legendary)).
printed("Professor Onyx",type(planeswalker)).
printed("Professor Onyx",subtype(planeswalker,"Liliana")).
printed("Professor Onyx",color(b)).
printed("Professor Onyx",ability(("Professor Onyx",1))).
ability(("Professor Onyx",1),triggered).
triggers(("Professor Onyx",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Professor Onyx",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Professor Onyx",1),1,players(opponents),lose_life(2)).
instruction(("Professor Onyx",1),2,players(you),gain_life(2)).
printed("Professor Onyx",ability(("Professor Onyx",2))).
ability(("Professor Onyx",2),loyalty).
cost(("Professor Onyx",2),put("loyalty",1)).
instruction(("Professor Onyx",2),1,players(you),lose_life(1)).
instruction(("Professor Onyx",2),2,game,might(cards)).
printed("Professor Onyx",ability(("Professor Onyx",3))).
ability(("Professor Onyx",3),loyalty).
cost(("Professor Onyx",3),remove("loyalty",3)).
instruction(("Professor Onyx",3),1,all,might(presence)).
instruction(("Professor Onyx",3),1,game,might(cards)).
printed("Professor Onyx",ability(("Professor Onyx",4))).
ability(("Professor Onyx",4),loyalty).
cost(("Professor Onyx",4),remove("loyalty",8)).
instruction(("Professor Onyx",4),1,future,might(anything)).
starts_with("Professor Onyx","loyalty",5).

card("Professor Zei, Anthropologist").
printed_size("Professor Zei, Anthropologist",0,3).
mana_value("Professor Zei, Anthropologist",2).
cost_symbol("Professor Zei, Anthropologist",1,u).
cost_symbol("Professor Zei, Anthropologist",1,r).
cost_symbol("Professor Zei, Anthropologist",2,u).
cost_symbol("Professor Zei, Anthropologist",2,r).
identity("Professor Zei, Anthropologist",u).
identity("Professor Zei, Anthropologist",r).
printed("Professor Zei, Anthropologist",supertype(legendary)).
printed("Professor Zei, Anthropologist",type(creature)).
printed("Professor Zei, Anthropologist",subtype(creature,"Human")).
printed("Professor Zei, Anthropologist",subtype(creature,"Advisor")).
printed("Professor Zei, Anthropologist",subtype(creature,"Ally")).
printed("Professor Zei, Anthropologist",color(u)).
printed("Professor Zei, Anthropologist",color(r)).
printed("Professor Zei, Anthropologist",ability(("Professor Zei, Anthropologist",1))).
ability(("Professor Zei, Anthropologist",1),activated).
tap_cost(("Professor Zei, Anthropologist",1)).
cost(("Professor Zei, Anthropologist",1),give(discard,1,filter(hand(you),anything))).
instruction(("Professor Zei, Anthropologist",1),1,game,draw).
printed("Professor Zei, Anthropologist",ability(("Professor Zei, Anthropologist",2))).
ability(("Professor Zei, Anthropologist",2),activated).
tap_cost(("Professor Zei, Anthropologist",2)).
targeted(("Professor Zei, Anthropologist",2)).
cost(("Professor Zei, Anthropologist",2),give(sacrifice,1,filter(self,anything))).
restriction(("Professor Zei, Anthropologist",2),only_if(your_turn)).
target(("Professor Zei, Anthropologist",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Professor Zei, Anthropologist",2),1,slot(1),might(presence)).
instruction(("Professor Zei, Anthropologist",2),1,game,might(cards)).

card("Professor's Warning").
legal("Professor's Warning").
mana_value("Professor's Warning",1).
cost_symbol("Professor's Warning",1,b).
identity("Professor's Warning",b).
printed("Professor's Warning",type(instant)).
printed("Professor's Warning",color(b)).
printed("Professor's Warning",ability(("Professor's Warning",1))).
ability(("Professor's Warning",1),spell).
targeted(("Professor's Warning",1)).
lasting(("Professor's Warning",1)).
continuous(("Professor's Warning",1),1,filter(target,anything),always).
change(("Professor's Warning",1),1,add(keyword("indestructible"))).
mode_target(("Professor's Warning",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Professor's Warning",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Professor's Warning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Professor's Warning",1),1,modal).
instruction(("Professor's Warning",1),1,slot(1),might(counters)).
instruction(("Professor's Warning",1),1,slot(1),might(brief(traits))).

card("Proficient Pyrodancer").
legal("Proficient Pyrodancer").
printed_size("Proficient Pyrodancer",2,3).
mana_value("Proficient Pyrodancer",3).
cost_symbol("Proficient Pyrodancer",1,r).
identity("Proficient Pyrodancer",r).
printed("Proficient Pyrodancer",type(creature)).
printed("Proficient Pyrodancer",subtype(creature,"Human")).
printed("Proficient Pyrodancer",subtype(creature,"Performer")).
printed("Proficient Pyrodancer",color(r)).
printed("Proficient Pyrodancer",ability(("Proficient Pyrodancer",1))).
ability(("Proficient Pyrodancer",1),triggered).
triggers(("Proficient Pyrodancer",1),enters(filter(self,anything))).
instruction(("Proficient Pyrodancer",1),1,future,might(anything)).
printed("Proficient Pyrodancer",ability(("Proficient Pyrodancer",2))).
ability(("Proficient Pyrodancer",2),activated).
targeted(("Proficient Pyrodancer",2)).
lasting(("Proficient Pyrodancer",2)).
continuous(("Proficient Pyrodancer",2),1,filter(target,anything),always).
change(("Proficient Pyrodancer",2),1,boost(2,0)).
change(("Proficient Pyrodancer",2),1,add(keyword("menace"))).
target(("Proficient Pyrodancer",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Proficient Pyrodancer",2),1,not_source).
instruction(("Proficient Pyrodancer",2),1,slot(1),boost(2,0)).
instruction(("Proficient Pyrodancer",2),1,slot(1),grant("menace")).

card("Profit").
legal("Profit").
mana_value("Profit",2).
cost_symbol("Profit",1,w).
identity("Profit",w).
identity("Profit",b).
printed("Profit",type(instant)).
printed("Profit",color(w)).
printed("Profit",keyword("fuse")).
printed("Profit",ability(("Profit",1))).
ability(("Profit",1),spell).
lasting(("Profit",1)).
continuous(("Profit",1),1,filter(battlefield(you),type(creature)),always).
change(("Profit",1),1,boost(1,1)).
instruction(("Profit",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
face_of("Profit","Profit // Loss",1).

card("Profit // Loss").
legal("Profit // Loss").
mana_value("Profit // Loss",5).
cost_symbol("Profit // Loss",1,w).
cost_symbol("Profit // Loss",2,b).
identity("Profit // Loss",w).
identity("Profit // Loss",b).
printed("Profit // Loss",type(instant)).
printed("Profit // Loss",color(w)).
printed("Profit // Loss",color(b)).

card("Profound Journey").
legal("Profound Journey").
mana_value("Profound Journey",7).
cost_symbol("Profound Journey",1,w).
cost_symbol("Profound Journey",2,w).
identity("Profound Journey",w).
printed("Profound Journey",type(sorcery)).
printed("Profound Journey",color(w)).
printed("Profound Journey",keyword("rebound")).
printed("Profound Journey",ability(("Profound Journey",1))).
ability(("Profound Journey",1),spell).
targeted(("Profound Journey",1)).
target(("Profound Journey",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Profound Journey",1),1,future,might(anything)).

card("Proft's Eidetic Memory").
legal("Proft's Eidetic Memory").
mana_value("Proft's Eidetic Memory",2).
cost_symbol("Proft's Eidetic Memory",1,u).
identity("Proft's Eidetic Memory",u).
printed("Proft's Eidetic Memory",supertype(legendary)).
printed("Proft's Eidetic Memory",type(enchantment)).
printed("Proft's Eidetic Memory",color(u)).
printed("Proft's Eidetic Memory",ability(("Proft's Eidetic Memory",1))).
ability(("Proft's Eidetic Memory",1),triggered).
triggers(("Proft's Eidetic Memory",1),enters(filter(self,anything))).
instruction(("Proft's Eidetic Memory",1),1,game,draw).
printed("Proft's Eidetic Memory",ability(("Proft's Eidetic Memory",2))).
ability(("Proft's Eidetic Memory",2),static).
printed("Proft's Eidetic Memory",ability(("Proft's Eidetic Memory",3))).
ability(("Proft's Eidetic Memory",3),triggered).
targeted(("Proft's Eidetic Memory",3)).
may_trigger(("Proft's Eidetic Memory",3),turn_ends(you)).
triggers_if(("Proft's Eidetic Memory",3),at_least(stat(you,"cards_drawn"),2)).
target(("Proft's Eidetic Memory",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Proft's Eidetic Memory",3),1,slot(1),might(counters)).

card("Progenitor Exarch").
legal("Progenitor Exarch").
printed_size("Progenitor Exarch",1,2).
mana_value("Progenitor Exarch",1).
cost_symbol("Progenitor Exarch",1,w).
identity("Progenitor Exarch",w).
printed("Progenitor Exarch",type(creature)).
printed("Progenitor Exarch",subtype(creature,"Phyrexian")).
printed("Progenitor Exarch",subtype(creature,"Cat")).
printed("Progenitor Exarch",subtype(creature,"Cleric")).
printed("Progenitor Exarch",color(w)).
printed("Progenitor Exarch",ability(("Progenitor Exarch",1))).
ability(("Progenitor Exarch",1),triggered).
triggers(("Progenitor Exarch",1),enters(filter(self,anything))).
instruction(("Progenitor Exarch",1),1,game,might(newcomers)).
printed("Progenitor Exarch",ability(("Progenitor Exarch",2))).
ability(("Progenitor Exarch",2),activated).
tap_cost(("Progenitor Exarch",2)).
targeted(("Progenitor Exarch",2)).
target(("Progenitor Exarch",2),1,1,1,permanent(filter(only(battlefield(you),token),subtype(artifact,"Incubator")))).
instruction(("Progenitor Exarch",2),1,slot(1),might(traits)).
instruction(("Progenitor Exarch",2),1,slot(1),might(size)).
instruction(("Progenitor Exarch",2),1,slot(1),might(presence)).
instruction(("Progenitor Exarch",2),1,slot(1),might(counters)).
x_symbols("Progenitor Exarch",2).

card("Progenitor Mimic").
legal("Progenitor Mimic").
printed_size("Progenitor Mimic",0,0).
mana_value("Progenitor Mimic",6).
cost_symbol("Progenitor Mimic",1,g).
cost_symbol("Progenitor Mimic",2,u).
identity("Progenitor Mimic",u).
identity("Progenitor Mimic",g).
printed("Progenitor Mimic",type(creature)).
printed("Progenitor Mimic",subtype(creature,"Shapeshifter")).
printed("Progenitor Mimic",color(u)).
printed("Progenitor Mimic",color(g)).
printed("Progenitor Mimic",ability(("Progenitor Mimic",1))).
ability(("Progenitor Mimic",1),static).
on_entering(("Progenitor Mimic",1)).
enters_as_copy(("Progenitor Mimic",1),filter(battlefield(everyone),type(creature))).
ability(("Progenitor Mimic",2),triggered).
may_trigger(("Progenitor Mimic",2),turn_begins(you)).
triggers_if(("Progenitor Mimic",2),non(exists(filter(only(self,token),anything)))).
instruction(("Progenitor Mimic",2),1,future,might(anything)).
copy_exception("Progenitor Mimic",add(ability(("Progenitor Mimic",2)))).
frail("Progenitor Mimic").

card("Progenitor's Icon").
legal("Progenitor's Icon").
mana_value("Progenitor's Icon",3).
printed("Progenitor's Icon",type(artifact)).
choice("Progenitor's Icon",type,creature_types).
printed("Progenitor's Icon",ability(("Progenitor's Icon",1))).
ability(("Progenitor's Icon",1),static).
printed("Progenitor's Icon",ability(("Progenitor's Icon",2))).
ability(("Progenitor's Icon",2),activated).
tap_cost(("Progenitor's Icon",2)).
adds(("Progenitor's Icon",2),mana(any_color,1)).
instruction(("Progenitor's Icon",2),1,game,might(mana)).
printed("Progenitor's Icon",ability(("Progenitor's Icon",3))).
ability(("Progenitor's Icon",3),activated).
tap_cost(("Progenitor's Icon",3)).

card("Progenitus").
legal("Progenitus").
printed_size("Progenitus",10,10).
mana_value("Progenitus",10).
cost_symbol("Progenitus",1,w).
cost_symbol("Progenitus",2,w).
cost_symbol("Progenitus",3,u).
cost_symbol("Progenitus",4,u).
cost_symbol("Progenitus",5,b).
cost_symbol("Progenitus",6,b).
cost_symbol("Progenitus",7,r).
cost_symbol("Progenitus",8,r).
cost_symbol("Progenitus",9,g).
cost_symbol("Progenitus",10,g).
identity("Progenitus",w).
identity("Progenitus",u).
identity("Progenitus",b).
identity("Progenitus",r).
identity("Progenitus",g).
printed("Progenitus",supertype(legendary)).
printed("Progenitus",type(creature)).
printed("Progenitus",subtype(creature,"Hydra")).
printed("Progenitus",subtype(creature,"Avatar")).
printed("Progenitus",color(w)).
printed("Progenitus",color(u)).
printed("Progenitus",color(b)).
printed("Progenitus",color(r)).
printed("Progenitus",color(g)).
printed("Progenitus",keyword("protection from everything")).
printed("Progenitus",ability(("Progenitus",1))).
ability(("Progenitus",1),static).
governs(("Progenitus",1),unread(leaving),filter(self,anything),always).
shield(keyword("protection from everything"),protection,filter(self,anything)).

card("Prognostic Sphinx").
legal("Prognostic Sphinx").
printed_size("Prognostic Sphinx",3,5).
mana_value("Prognostic Sphinx",5).
cost_symbol("Prognostic Sphinx",1,u).
cost_symbol("Prognostic Sphinx",2,u).
identity("Prognostic Sphinx",u).
printed("Prognostic Sphinx",type(creature)).
printed("Prognostic Sphinx",subtype(creature,"Sphinx")).
printed("Prognostic Sphinx",color(u)).
printed("Prognostic Sphinx",keyword("flying")).
printed("Prognostic Sphinx",ability(("Prognostic Sphinx",1))).
ability(("Prognostic Sphinx",1),activated).
lasting(("Prognostic Sphinx",1)).
on_source(("Prognostic Sphinx",1)).
continuous(("Prognostic Sphinx",1),1,filter(target,anything),always).
change(("Prognostic Sphinx",1),1,add(keyword("hexproof"))).
cost(("Prognostic Sphinx",1),give(discard,1,filter(hand(you),anything))).
instruction(("Prognostic Sphinx",1),1,self,grant("hexproof")).
instruction(("Prognostic Sphinx",1),2,self,tap).
printed("Prognostic Sphinx",ability(("Prognostic Sphinx",2))).
ability(("Prognostic Sphinx",2),triggered).

card("Prohibit").
legal("Prohibit").
mana_value("Prohibit",2).
cost_symbol("Prohibit",1,u).
identity("Prohibit",u).
printed("Prohibit",type(instant)).
printed("Prohibit",color(u)).
printed("Prohibit",keyword("kicker")).
printed("Prohibit",ability(("Prohibit",1))).
ability(("Prohibit",1),spell).
targeted(("Prohibit",1)).
target(("Prohibit",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Prohibit",1),1,slot(1),might(stack)).
instruction(("Prohibit",1),1,self,might(stack)).

card("Project Deathlok Soldier").
printed_size("Project Deathlok Soldier",1,2).
mana_value("Project Deathlok Soldier",1).
cost_symbol("Project Deathlok Soldier",1,b).
identity("Project Deathlok Soldier",b).
printed("Project Deathlok Soldier",type(artifact)).
printed("Project Deathlok Soldier",type(creature)).
printed("Project Deathlok Soldier",subtype(creature,"Zombie")).
printed("Project Deathlok Soldier",subtype(creature,"Soldier")).
printed("Project Deathlok Soldier",color(b)).
printed("Project Deathlok Soldier",ability(("Project Deathlok Soldier",1))).
ability(("Project Deathlok Soldier",1),activated).
restriction(("Project Deathlok Soldier",1),elsewhere).

card("Projektor Inspector").
legal("Projektor Inspector").
printed_size("Projektor Inspector",3,2).
mana_value("Projektor Inspector",3).
cost_symbol("Projektor Inspector",1,u).
identity("Projektor Inspector",u).
printed("Projektor Inspector",type(creature)).
printed("Projektor Inspector",subtype(creature,"Human")).
printed("Projektor Inspector",subtype(creature,"Detective")).
printed("Projektor Inspector",color(u)).
printed("Projektor Inspector",ability(("Projektor Inspector",1))).
ability(("Projektor Inspector",1),triggered).
triggers(("Projektor Inspector",1),enters(filter(self,anything))).
triggers(("Projektor Inspector",1),enters(filter(except(battlefield(you),self),subtype(creature,"Detective")))).
instruction(("Projektor Inspector",1),1,game,might(cards)).

card("Prologue to Phyresis").
legal("Prologue to Phyresis").
mana_value("Prologue to Phyresis",2).
cost_symbol("Prologue to Phyresis",1,u).
identity("Prologue to Phyresis",u).
printed("Prologue to Phyresis",type(instant)).
printed("Prologue to Phyresis",color(u)).
printed("Prologue to Phyresis",ability(("Prologue to Phyresis",1))).
ability(("Prologue to Phyresis",1),spell).
instruction(("Prologue to Phyresis",1),1,self,might(counters)).
instruction(("Prologue to Phyresis",1),1,game,might(life)).
instruction(("Prologue to Phyresis",1),2,game,draw).

card("Promise of Aclazotz").
legal("Promise of Aclazotz").
mana_value("Promise of Aclazotz",2).
cost_symbol("Promise of Aclazotz",1,b).
identity("Promise of Aclazotz",b).
printed("Promise of Aclazotz",type(enchantment)).
printed("Promise of Aclazotz",color(b)).
printed("Promise of Aclazotz",ability(("Promise of Aclazotz",1))).
ability(("Promise of Aclazotz",1),triggered).
may_trigger(("Promise of Aclazotz",1),turn_ends(you)).
instruction(("Promise of Aclazotz",1),1,future,might(anything)).
face_of("Promise of Aclazotz","Promise of Aclazotz // Foul Rebirth",1).

card("Promise of Bunrei").
legal("Promise of Bunrei").
mana_value("Promise of Bunrei",3).
cost_symbol("Promise of Bunrei",1,w).
identity("Promise of Bunrei",w).
printed("Promise of Bunrei",type(enchantment)).
printed("Promise of Bunrei",color(w)).
printed("Promise of Bunrei",ability(("Promise of Bunrei",1))).
ability(("Promise of Bunrei",1),triggered).
triggers(("Promise of Bunrei",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Promise of Bunrei",1),1,self,move(sacrifice)).
instruction(("Promise of Bunrei",1),2,game,might(newcomers)).

card("Promise of Loyalty").
legal("Promise of Loyalty").
mana_value("Promise of Loyalty",5).
cost_symbol("Promise of Loyalty",1,w).
identity("Promise of Loyalty",w).
printed("Promise of Loyalty",type(sorcery)).
printed("Promise of Loyalty",color(w)).
printed("Promise of Loyalty",ability(("Promise of Loyalty",1))).
ability(("Promise of Loyalty",1),spell).
instruction(("Promise of Loyalty",1),1,all,might(counters)).
instruction(("Promise of Loyalty",1),1,all,might(presence)).
instruction(("Promise of Loyalty",1),1,game,might(cards)).
instruction(("Promise of Loyalty",1),1,all,might(traits)).

card("Promise of Power").
legal("Promise of Power").
mana_value("Promise of Power",5).
cost_symbol("Promise of Power",1,b).
cost_symbol("Promise of Power",2,b).
cost_symbol("Promise of Power",3,b).
identity("Promise of Power",b).
printed("Promise of Power",type(sorcery)).
printed("Promise of Power",color(b)).
printed("Promise of Power",keyword("entwine")).
printed("Promise of Power",ability(("Promise of Power",1))).
ability(("Promise of Power",1),spell).
instruction(("Promise of Power",1),1,game,might(life)).
instruction(("Promise of Power",1),1,game,might(cards)).
instruction(("Promise of Power",1),1,game,might(newcomers)).

card("Promise of Tomorrow").
legal("Promise of Tomorrow").
mana_value("Promise of Tomorrow",3).
cost_symbol("Promise of Tomorrow",1,w).
identity("Promise of Tomorrow",w).
printed("Promise of Tomorrow",type(enchantment)).
printed("Promise of Tomorrow",color(w)).
printed("Promise of Tomorrow",ability(("Promise of Tomorrow",1))).
ability(("Promise of Tomorrow",1),triggered).
triggers(("Promise of Tomorrow",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Promise of Tomorrow",1),1,all,might(presence)).
instruction(("Promise of Tomorrow",1),1,game,might(cards)).
printed("Promise of Tomorrow",ability(("Promise of Tomorrow",2))).
ability(("Promise of Tomorrow",2),triggered).
may_trigger(("Promise of Tomorrow",2),turn_ends(everyone)).
triggers_if(("Promise of Tomorrow",2),non(exists(filter(battlefield(you),type(creature))))).
instruction(("Promise of Tomorrow",2),1,future,might(anything)).

card("Promised Kannushi").
legal("Promised Kannushi").
printed_size("Promised Kannushi",1,1).
mana_value("Promised Kannushi",1).
cost_symbol("Promised Kannushi",1,g).
identity("Promised Kannushi",g).
printed("Promised Kannushi",type(creature)).
printed("Promised Kannushi",subtype(creature,"Human")).
printed("Promised Kannushi",subtype(creature,"Druid")).
printed("Promised Kannushi",color(g)).
printed("Promised Kannushi",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Promising Duskmage").
legal("Promising Duskmage").
printed_size("Promising Duskmage",2,3).
mana_value("Promising Duskmage",3).
cost_symbol("Promising Duskmage",1,b).
identity("Promising Duskmage",b).
printed("Promising Duskmage",type(creature)).
printed("Promising Duskmage",subtype(creature,"Human")).
printed("Promising Duskmage",subtype(creature,"Warlock")).
printed("Promising Duskmage",color(b)).
printed("Promising Duskmage",ability(("Promising Duskmage",1))).
ability(("Promising Duskmage",1),triggered).
triggers(("Promising Duskmage",1),dies(filter(self,anything))).
triggers_if(("Promising Duskmage",1),unknown).
instruction(("Promising Duskmage",1),1,game,draw).

card("Promising Stairs").
legal("Promising Stairs").
mana_value("Promising Stairs",3).
cost_symbol("Promising Stairs",1,u).
identity("Promising Stairs",u).
printed("Promising Stairs",type(enchantment)).
printed("Promising Stairs",subtype(enchantment,"Room")).
printed("Promising Stairs",color(u)).
printed("Promising Stairs",ability(("Promising Stairs",1))).
ability(("Promising Stairs",1),triggered).
may_trigger(("Promising Stairs",1),turn_begins(you)).
instruction(("Promising Stairs",1),1,future,might(anything)).
face_of("Promising Stairs","Central Elevator // Promising Stairs",2).

card("Promising Vein").
legal("Promising Vein").
printed("Promising Vein",type(land)).
printed("Promising Vein",subtype(land,"Cave")).
printed("Promising Vein",ability(("Promising Vein",1))).
ability(("Promising Vein",1),activated).
tap_cost(("Promising Vein",1)).
adds(("Promising Vein",1),mana(c,1)).
instruction(("Promising Vein",1),1,game,might(mana)).
printed("Promising Vein",ability(("Promising Vein",2))).
ability(("Promising Vein",2),activated).
tap_cost(("Promising Vein",2)).
cost(("Promising Vein",2),give(sacrifice,1,filter(self,anything))).
instruction(("Promising Vein",2),1,game,might(newcomers)).
instruction(("Promising Vein",2),1,game,might(cards)).

card("Prompto Argentum").
legal("Prompto Argentum").
printed_size("Prompto Argentum",2,2).
mana_value("Prompto Argentum",2).
cost_symbol("Prompto Argentum",1,r).
identity("Prompto Argentum",r).
printed("Prompto Argentum",supertype(legendary)).
printed("Prompto Argentum",type(creature)).
printed("Prompto Argentum",subtype(creature,"Human")).
printed("Prompto Argentum",subtype(creature,"Scout")).
printed("Prompto Argentum",color(r)).
printed("Prompto Argentum",keyword("haste")).
printed("Prompto Argentum",ability(("Prompto Argentum",1))).
ability(("Prompto Argentum",1),triggered).
triggers(("Prompto Argentum",1),cast(you,filter(self,non(type(creature))))).
triggers_if(("Prompto Argentum",1),unknown).
instruction(("Prompto Argentum",1),1,game,might(newcomers)).

card("Prop Room").
legal("Prop Room").
mana_value("Prop Room",3).
cost_symbol("Prop Room",1,w).
identity("Prop Room",w).
printed("Prop Room",type(enchantment)).
printed("Prop Room",subtype(enchantment,"Room")).
printed("Prop Room",color(w)).
printed("Prop Room",ability(("Prop Room",1))).
ability(("Prop Room",1),static).
governs(("Prop Room",1),untaps_each_turn,filter(battlefield(you),type(creature)),always).
face_of("Prop Room","Dazzling Theater // Prop Room",2).

card("Propaganda").
legal("Propaganda").
mana_value("Propaganda",3).
cost_symbol("Propaganda",1,u).
identity("Propaganda",u).
printed("Propaganda",type(enchantment)).
printed("Propaganda",color(u)).
printed("Propaganda",ability(("Propaganda",1))).
ability(("Propaganda",1),static).

card("Propagator Drone").
legal("Propagator Drone").
printed_size("Propagator Drone",2,2).
mana_value("Propagator Drone",2).
cost_symbol("Propagator Drone",1,g).
identity("Propagator Drone",g).
printed("Propagator Drone",type(creature)).
printed("Propagator Drone",subtype(creature,"Eldrazi")).
printed("Propagator Drone",subtype(creature,"Drone")).
printed("Propagator Drone",keyword("devoid")).
printed("Propagator Drone",ability(("Propagator Drone",1))).
ability(("Propagator Drone",1),static).
continuous(("Propagator Drone",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Propagator Drone",1),1,add(keyword("evolve"))).
printed("Propagator Drone",ability(("Propagator Drone",2))).
ability(("Propagator Drone",2),activated).
instruction(("Propagator Drone",2),1,game,might(newcomers)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Propagator Primordium").
printed_size("Propagator Primordium",3,3).
mana_value("Propagator Primordium",2).
cost_symbol("Propagator Primordium",1,g).
identity("Propagator Primordium",g).
printed("Propagator Primordium",type(creature)).
printed("Propagator Primordium",subtype(creature,"Fungus")).
printed("Propagator Primordium",color(g)).
printed("Propagator Primordium",ability(("Propagator Primordium",1))).
ability(("Propagator Primordium",1),triggered).
triggers(("Propagator Primordium",1),enters(filter(self,anything))).
instruction(("Propagator Primordium",1),1,game,might(cards)).
printed("Propagator Primordium",ability(("Propagator Primordium",2))).
ability(("Propagator Primordium",2),triggered).
may_trigger(("Propagator Primordium",2),turn_begins(you)).
instruction(("Propagator Primordium",2),1,self,put("spore",1)).
printed("Propagator Primordium",ability(("Propagator Primordium",3))).
ability(("Propagator Primordium",3),activated).
targeted(("Propagator Primordium",3)).
cost(("Propagator Primordium",3),remove("spore",3)).
target(("Propagator Primordium",3),1,1,1,card(filter(graveyard(you),both(subtype(creature,"Fungus"),type(creature))))).
instruction(("Propagator Primordium",3),1,future,might(anything)).

card("Propeller Pioneer").
legal("Propeller Pioneer").
printed_size("Propeller Pioneer",2,1).
mana_value("Propeller Pioneer",4).
cost_symbol("Propeller Pioneer",1,w).
identity("Propeller Pioneer",w).
printed("Propeller Pioneer",type(creature)).
printed("Propeller Pioneer",subtype(creature,"Human")).
printed("Propeller Pioneer",subtype(creature,"Artificer")).
printed("Propeller Pioneer",color(w)).
printed("Propeller Pioneer",keyword("flying")).
printed("Propeller Pioneer",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Proper Burial").
legal("Proper Burial").
mana_value("Proper Burial",4).
cost_symbol("Proper Burial",1,w).
identity("Proper Burial",w).
printed("Proper Burial",type(enchantment)).
printed("Proper Burial",color(w)).
printed("Proper Burial",ability(("Proper Burial",1))).
ability(("Proper Burial",1),triggered).
triggers(("Proper Burial",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Proper Burial",1),1,game,might(life)).

card("Proper Laboratory Attire").
mana_value("Proper Laboratory Attire",1).
printed("Proper Laboratory Attire",type(artifact)).
printed("Proper Laboratory Attire",subtype(artifact,"Equipment")).
printed("Proper Laboratory Attire",keyword("equip")).
printed("Proper Laboratory Attire",ability(("Proper Laboratory Attire",1))).
ability(("Proper Laboratory Attire",1),static).
continuous(("Proper Laboratory Attire",1),1,filter(attached,anything),always).
change(("Proper Laboratory Attire",1),1,boost(2,1)).
change(("Proper Laboratory Attire",1),1,add(keyword("protection from die rolls"))).
printed("Proper Laboratory Attire",ability(("Proper Laboratory Attire",2))).
ability(("Proper Laboratory Attire",2),activated).
targeted(("Proper Laboratory Attire",2)).
target(("Proper Laboratory Attire",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Proper Laboratory Attire",2),1,slot(1),attach).
shield(keyword("protection from die rolls"),protection,unknown).

card("Prophecy").
legal("Prophecy").
mana_value("Prophecy",1).
cost_symbol("Prophecy",1,w).
identity("Prophecy",w).
printed("Prophecy",type(sorcery)).
printed("Prophecy",color(w)).
printed("Prophecy",ability(("Prophecy",1))).
ability(("Prophecy",1),spell).
targeted(("Prophecy",1)).
target(("Prophecy",1),1,1,1,player(opponents)).
instruction(("Prophecy",1),1,game,might(life)).
instruction(("Prophecy",1),1,game,might(cards)).

card("Prophet of Distortion").
legal("Prophet of Distortion").
printed_size("Prophet of Distortion",1,2).
mana_value("Prophet of Distortion",1).
cost_symbol("Prophet of Distortion",1,u).
identity("Prophet of Distortion",u).
printed("Prophet of Distortion",type(creature)).
printed("Prophet of Distortion",subtype(creature,"Eldrazi")).
printed("Prophet of Distortion",subtype(creature,"Drone")).
printed("Prophet of Distortion",keyword("devoid")).
printed("Prophet of Distortion",ability(("Prophet of Distortion",1))).
ability(("Prophet of Distortion",1),activated).
instruction(("Prophet of Distortion",1),1,game,draw).

card("Prophet of Kruphix").
legal("Prophet of Kruphix").
printed_size("Prophet of Kruphix",2,3).
mana_value("Prophet of Kruphix",5).
cost_symbol("Prophet of Kruphix",1,g).
cost_symbol("Prophet of Kruphix",2,u).
identity("Prophet of Kruphix",u).
identity("Prophet of Kruphix",g).
printed("Prophet of Kruphix",type(creature)).
printed("Prophet of Kruphix",subtype(creature,"Human")).
printed("Prophet of Kruphix",subtype(creature,"Wizard")).
printed("Prophet of Kruphix",color(u)).
printed("Prophet of Kruphix",color(g)).
printed("Prophet of Kruphix",ability(("Prophet of Kruphix",1))).
ability(("Prophet of Kruphix",1),static).
governs(("Prophet of Kruphix",1),untaps_each_turn,filter(battlefield(you),either(type(creature),type(land))),always).
printed("Prophet of Kruphix",ability(("Prophet of Kruphix",2))).
ability(("Prophet of Kruphix",2),static).

card("Prophet of the Peak").
legal("Prophet of the Peak").
printed_size("Prophet of the Peak",5,5).
mana_value("Prophet of the Peak",6).
printed("Prophet of the Peak",type(artifact)).
printed("Prophet of the Peak",type(creature)).
printed("Prophet of the Peak",subtype(creature,"Cat")).
printed("Prophet of the Peak",ability(("Prophet of the Peak",1))).
ability(("Prophet of the Peak",1),triggered).
triggers(("Prophet of the Peak",1),enters(filter(self,anything))).

card("Prophet of the Scarab").
legal("Prophet of the Scarab").
printed_size("Prophet of the Scarab",3,4).
mana_value("Prophet of the Scarab",5).
cost_symbol("Prophet of the Scarab",1,u).
identity("Prophet of the Scarab",u).
printed("Prophet of the Scarab",type(creature)).
printed("Prophet of the Scarab",subtype(creature,"Zombie")).
printed("Prophet of the Scarab",subtype(creature,"Wizard")).
printed("Prophet of the Scarab",color(u)).
printed("Prophet of the Scarab",keyword("vigilance")).
printed("Prophet of the Scarab",ability(("Prophet of the Scarab",1))).
ability(("Prophet of the Scarab",1),triggered).
triggers(("Prophet of the Scarab",1),enters(filter(self,anything))).
instruction(("Prophet of the Scarab",1),1,game,might(cards)).

card("Prophetic Bolt").
legal("Prophetic Bolt").
mana_value("Prophetic Bolt",5).
cost_symbol("Prophetic Bolt",1,u).
cost_symbol("Prophetic Bolt",2,r).
identity("Prophetic Bolt",u).
identity("Prophetic Bolt",r).
printed("Prophetic Bolt",type(instant)).
printed("Prophetic Bolt",color(u)).
printed("Prophetic Bolt",color(r)).
printed("Prophetic Bolt",ability(("Prophetic Bolt",1))).
ability(("Prophetic Bolt",1),spell).
targeted(("Prophetic Bolt",1)).
target(("Prophetic Bolt",1),1,1,1,any).
instruction(("Prophetic Bolt",1),1,slot(1),damage(4)).
instruction(("Prophetic Bolt",1),2,game,might(cards)).

card("Prophetic Flamespeaker").
legal("Prophetic Flamespeaker").
printed_size("Prophetic Flamespeaker",1,3).
mana_value("Prophetic Flamespeaker",3).
cost_symbol("Prophetic Flamespeaker",1,r).
cost_symbol("Prophetic Flamespeaker",2,r).
identity("Prophetic Flamespeaker",r).
printed("Prophetic Flamespeaker",type(creature)).
printed("Prophetic Flamespeaker",subtype(creature,"Human")).
printed("Prophetic Flamespeaker",subtype(creature,"Shaman")).
printed("Prophetic Flamespeaker",color(r)).
printed("Prophetic Flamespeaker",keyword("double strike")).
printed("Prophetic Flamespeaker",keyword("trample")).
printed("Prophetic Flamespeaker",ability(("Prophetic Flamespeaker",1))).
ability(("Prophetic Flamespeaker",1),triggered).

card("Prophetic Prism").
legal("Prophetic Prism").
mana_value("Prophetic Prism",2).
printed("Prophetic Prism",type(artifact)).
printed("Prophetic Prism",ability(("Prophetic Prism",1))).
ability(("Prophetic Prism",1),triggered).
triggers(("Prophetic Prism",1),enters(filter(self,anything))).
instruction(("Prophetic Prism",1),1,game,draw).
printed("Prophetic Prism",ability(("Prophetic Prism",2))).
ability(("Prophetic Prism",2),activated).
tap_cost(("Prophetic Prism",2)).
adds(("Prophetic Prism",2),mana(any_color,1)).
instruction(("Prophetic Prism",2),1,game,might(mana)).

card("Prophetic Ravings").
legal("Prophetic Ravings").
mana_value("Prophetic Ravings",1).
cost_symbol("Prophetic Ravings",1,r).
identity("Prophetic Ravings",r).
printed("Prophetic Ravings",type(enchantment)).
printed("Prophetic Ravings",subtype(enchantment,"Aura")).
printed("Prophetic Ravings",color(r)).
printed("Prophetic Ravings",keyword("enchant")).
printed("Prophetic Ravings",ability(("Prophetic Ravings",1))).
ability(("Prophetic Ravings",1),static).
enchants(("Prophetic Ravings",1)).
target(("Prophetic Ravings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Prophetic Ravings",ability(("Prophetic Ravings",2))).
ability(("Prophetic Ravings",2),static).
ability(("Prophetic Ravings",3),activated).
tap_cost(("Prophetic Ravings",3)).
cost(("Prophetic Ravings",3),give(discard,1,filter(hand(you),anything))).
instruction(("Prophetic Ravings",3),1,game,draw).
continuous(("Prophetic Ravings",2),1,filter(attached,anything),always).
change(("Prophetic Ravings",2),1,add(keyword("haste"))).
change(("Prophetic Ravings",2),1,add(ability(("Prophetic Ravings",3)))).

card("Prophetic Titan").
legal("Prophetic Titan").
printed_size("Prophetic Titan",4,4).
mana_value("Prophetic Titan",6).
cost_symbol("Prophetic Titan",1,u).
cost_symbol("Prophetic Titan",2,r).
identity("Prophetic Titan",u).
identity("Prophetic Titan",r).
printed("Prophetic Titan",type(creature)).
printed("Prophetic Titan",subtype(creature,"Giant")).
printed("Prophetic Titan",subtype(creature,"Wizard")).
printed("Prophetic Titan",color(u)).
printed("Prophetic Titan",color(r)).
printed("Prophetic Titan",ability(("Prophetic Titan",1))).
ability(("Prophetic Titan",1),triggered).
targeted(("Prophetic Titan",1)).
triggers(("Prophetic Titan",1),enters(filter(self,anything))).
target(("Prophetic Titan",1),1,0,many,any).
target_limit(("Prophetic Titan",1),1,uncounted).
instruction(("Prophetic Titan",1),1,slot(1),might(damage)).
instruction(("Prophetic Titan",1),1,game,might(life)).
instruction(("Prophetic Titan",1),1,game,might(cards)).

card("Proposal").
mana_value("Proposal",4).
cost_symbol("Proposal",1,w).
cost_symbol("Proposal",2,w).
cost_symbol("Proposal",3,w).
cost_symbol("Proposal",4,w).
identity("Proposal",w).
printed("Proposal",type(sorcery)).
printed("Proposal",color(w)).
printed("Proposal",ability(("Proposal",1))).
ability(("Proposal",1),spell).
instruction(("Proposal",1),1,future,might(anything)).

card("Prosper, Tome-Bound").
legal("Prosper, Tome-Bound").
printed_size("Prosper, Tome-Bound",1,4).
mana_value("Prosper, Tome-Bound",4).
cost_symbol("Prosper, Tome-Bound",1,b).
cost_symbol("Prosper, Tome-Bound",2,r).
identity("Prosper, Tome-Bound",b).
identity("Prosper, Tome-Bound",r).
printed("Prosper, Tome-Bound",supertype(legendary)).
printed("Prosper, Tome-Bound",type(creature)).
printed("Prosper, Tome-Bound",subtype(creature,"Tiefling")).
printed("Prosper, Tome-Bound",subtype(creature,"Warlock")).
printed("Prosper, Tome-Bound",color(b)).
printed("Prosper, Tome-Bound",color(r)).
printed("Prosper, Tome-Bound",keyword("deathtouch")).
printed("Prosper, Tome-Bound",ability(("Prosper, Tome-Bound",1))).
ability(("Prosper, Tome-Bound",1),triggered).
may_trigger(("Prosper, Tome-Bound",1),turn_ends(you)).
instruction(("Prosper, Tome-Bound",1),1,game,might(cards)).
printed("Prosper, Tome-Bound",ability(("Prosper, Tome-Bound",2))).
ability(("Prosper, Tome-Bound",2),triggered).
may_trigger(("Prosper, Tome-Bound",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Prosper, Tome-Bound",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Prosper, Tome-Bound",2),cast(everyone,filter(self,anything))).
instruction(("Prosper, Tome-Bound",2),1,game,might(newcomers)).

card("Prosperity").
legal("Prosperity").
mana_value("Prosperity",1).
cost_symbol("Prosperity",1,u).
identity("Prosperity",u).
printed("Prosperity",type(sorcery)).
printed("Prosperity",color(u)).
printed("Prosperity",ability(("Prosperity",1))).
ability(("Prosperity",1),spell).
instruction(("Prosperity",1),1,game,might(cards)).
x_symbols("Prosperity",1).

card("Prosperity Tycoon").
legal("Prosperity Tycoon").
printed_size("Prosperity Tycoon",4,2).
mana_value("Prosperity Tycoon",4).
cost_symbol("Prosperity Tycoon",1,w).
identity("Prosperity Tycoon",w).
printed("Prosperity Tycoon",type(creature)).
printed("Prosperity Tycoon",subtype(creature,"Human")).
printed("Prosperity Tycoon",subtype(creature,"Noble")).
printed("Prosperity Tycoon",color(w)).
printed("Prosperity Tycoon",ability(("Prosperity Tycoon",1))).
ability(("Prosperity Tycoon",1),triggered).
triggers(("Prosperity Tycoon",1),enters(filter(self,anything))).
instruction(("Prosperity Tycoon",1),1,game,might(newcomers)).
printed("Prosperity Tycoon",ability(("Prosperity Tycoon",2))).
ability(("Prosperity Tycoon",2),activated).
lasting(("Prosperity Tycoon",2)).
on_source(("Prosperity Tycoon",2)).
continuous(("Prosperity Tycoon",2),1,filter(target,anything),always).
change(("Prosperity Tycoon",2),1,add(keyword("indestructible"))).
cost(("Prosperity Tycoon",2),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
instruction(("Prosperity Tycoon",2),1,self,grant("indestructible")).
instruction(("Prosperity Tycoon",2),2,self,tap).

card("Prosperous Bandit").
legal("Prosperous Bandit").
printed_size("Prosperous Bandit",2,2).
mana_value("Prosperous Bandit",3).
cost_symbol("Prosperous Bandit",1,r).
identity("Prosperous Bandit",r).
printed("Prosperous Bandit",type(creature)).
printed("Prosperous Bandit",subtype(creature,"Raccoon")).
printed("Prosperous Bandit",subtype(creature,"Rogue")).
printed("Prosperous Bandit",color(r)).
printed("Prosperous Bandit",keyword("offspring")).
printed("Prosperous Bandit",keyword("first strike")).
printed("Prosperous Bandit",ability(("Prosperous Bandit",1))).
ability(("Prosperous Bandit",1),triggered).

card("Prosperous Bandit Token").
true_name("Prosperous Bandit Token","Prosperous Bandit").
token_card("Prosperous Bandit Token").
printed_size("Prosperous Bandit Token",1,1).
mana_value("Prosperous Bandit Token",3).
cost_symbol("Prosperous Bandit Token",1,r).
printed("Prosperous Bandit Token",type(creature)).
printed("Prosperous Bandit Token",subtype(creature,"Raccoon")).
printed("Prosperous Bandit Token",subtype(creature,"Rogue")).
printed("Prosperous Bandit Token",color(r)).
printed("Prosperous Bandit Token",keyword("first strike")).
printed("Prosperous Bandit Token",ability(("Prosperous Bandit Token",1))).
ability(("Prosperous Bandit Token",1),triggered).

card("Prosperous Innkeeper").
legal("Prosperous Innkeeper").
printed_size("Prosperous Innkeeper",1,1).
mana_value("Prosperous Innkeeper",2).
cost_symbol("Prosperous Innkeeper",1,g).
identity("Prosperous Innkeeper",g).
printed("Prosperous Innkeeper",type(creature)).
printed("Prosperous Innkeeper",subtype(creature,"Halfling")).
printed("Prosperous Innkeeper",subtype(creature,"Citizen")).
printed("Prosperous Innkeeper",color(g)).
printed("Prosperous Innkeeper",ability(("Prosperous Innkeeper",1))).
ability(("Prosperous Innkeeper",1),triggered).
triggers(("Prosperous Innkeeper",1),enters(filter(self,anything))).
instruction(("Prosperous Innkeeper",1),1,game,might(newcomers)).
printed("Prosperous Innkeeper",ability(("Prosperous Innkeeper",2))).
ability(("Prosperous Innkeeper",2),triggered).
triggers(("Prosperous Innkeeper",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Prosperous Innkeeper",2),1,players(you),gain_life(1)).

card("Prosperous Partnership").
legal("Prosperous Partnership").
mana_value("Prosperous Partnership",3).
cost_symbol("Prosperous Partnership",1,r).
cost_symbol("Prosperous Partnership",2,w).
identity("Prosperous Partnership",w).
identity("Prosperous Partnership",r).
printed("Prosperous Partnership",type(enchantment)).
printed("Prosperous Partnership",color(w)).
printed("Prosperous Partnership",color(r)).
printed("Prosperous Partnership",ability(("Prosperous Partnership",1))).
ability(("Prosperous Partnership",1),triggered).
triggers(("Prosperous Partnership",1),enters(filter(self,anything))).
instruction(("Prosperous Partnership",1),1,game,might(newcomers)).
printed("Prosperous Partnership",ability(("Prosperous Partnership",2))).
ability(("Prosperous Partnership",2),activated).
cost(("Prosperous Partnership",2),give(tap,3,filter(battlefield(you),type(creature)))).
instruction(("Prosperous Partnership",2),1,game,might(newcomers)).

card("Prosperous Pirates").
legal("Prosperous Pirates").
printed_size("Prosperous Pirates",3,4).
mana_value("Prosperous Pirates",5).
cost_symbol("Prosperous Pirates",1,u).
identity("Prosperous Pirates",u).
printed("Prosperous Pirates",type(creature)).
printed("Prosperous Pirates",subtype(creature,"Human")).
printed("Prosperous Pirates",subtype(creature,"Pirate")).
printed("Prosperous Pirates",color(u)).
printed("Prosperous Pirates",ability(("Prosperous Pirates",1))).
ability(("Prosperous Pirates",1),triggered).
triggers(("Prosperous Pirates",1),enters(filter(self,anything))).
instruction(("Prosperous Pirates",1),1,game,might(newcomers)).

card("Prosperous Thief").
legal("Prosperous Thief").
printed_size("Prosperous Thief",3,2).
mana_value("Prosperous Thief",3).
cost_symbol("Prosperous Thief",1,u).
identity("Prosperous Thief",u).
printed("Prosperous Thief",type(creature)).
printed("Prosperous Thief",subtype(creature,"Human")).
printed("Prosperous Thief",subtype(creature,"Ninja")).
printed("Prosperous Thief",color(u)).
printed("Prosperous Thief",keyword("ninjutsu")).
printed("Prosperous Thief",ability(("Prosperous Thief",1))).
ability(("Prosperous Thief",1),triggered).

card("Prossh, Skyraider of Kher").
legal("Prossh, Skyraider of Kher").
printed_size("Prossh, Skyraider of Kher",5,5).
mana_value("Prossh, Skyraider of Kher",6).
cost_symbol("Prossh, Skyraider of Kher",1,b).
cost_symbol("Prossh, Skyraider of Kher",2,r).
cost_symbol("Prossh, Skyraider of Kher",3,g).
identity("Prossh, Skyraider of Kher",b).
identity("Prossh, Skyraider of Kher",r).
identity("Prossh, Skyraider of Kher",g).
printed("Prossh, Skyraider of Kher",supertype(legendary)).
printed("Prossh, Skyraider of Kher",type(creature)).
printed("Prossh, Skyraider of Kher",subtype(creature,"Dragon")).
printed("Prossh, Skyraider of Kher",color(b)).
printed("Prossh, Skyraider of Kher",color(r)).
printed("Prossh, Skyraider of Kher",color(g)).
printed("Prossh, Skyraider of Kher",keyword("flying")).
printed("Prossh, Skyraider of Kher",ability(("Prossh, Skyraider of Kher",1))).
ability(("Prossh, Skyraider of Kher",1),triggered).
triggers(("Prossh, Skyraider of Kher",1),cast_itself).
instruction(("Prossh, Skyraider of Kher",1),1,game,might(newcomers)).
printed("Prossh, Skyraider of Kher",ability(("Prossh, Skyraider of Kher",2))).
ability(("Prossh, Skyraider of Kher",2),activated).
lasting(("Prossh, Skyraider of Kher",2)).
on_source(("Prossh, Skyraider of Kher",2)).
continuous(("Prossh, Skyraider of Kher",2),1,filter(target,anything),always).
change(("Prossh, Skyraider of Kher",2),1,boost(1,0)).
cost(("Prossh, Skyraider of Kher",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Prossh, Skyraider of Kher",2),1,self,boost(1,0)).

card("Prosthetic Injector").
legal("Prosthetic Injector").
mana_value("Prosthetic Injector",1).
printed("Prosthetic Injector",type(artifact)).
printed("Prosthetic Injector",subtype(artifact,"Equipment")).
printed("Prosthetic Injector",keyword("equip")).
printed("Prosthetic Injector",ability(("Prosthetic Injector",1))).
ability(("Prosthetic Injector",1),static).
continuous(("Prosthetic Injector",1),1,filter(attached,anything),always).
change(("Prosthetic Injector",1),1,boost(0,2)).
change(("Prosthetic Injector",1),1,add(keyword("toxic"))).
printed("Prosthetic Injector",ability(("Prosthetic Injector",2))).
ability(("Prosthetic Injector",2),activated).
targeted(("Prosthetic Injector",2)).
target(("Prosthetic Injector",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Prosthetic Injector",2),1,slot(1),attach).

card("Protean Hulk").
legal("Protean Hulk").
printed_size("Protean Hulk",6,6).
mana_value("Protean Hulk",7).
cost_symbol("Protean Hulk",1,g).
cost_symbol("Protean Hulk",2,g).
identity("Protean Hulk",g).
printed("Protean Hulk",type(creature)).
printed("Protean Hulk",subtype(creature,"Beast")).
printed("Protean Hulk",color(g)).
printed("Protean Hulk",ability(("Protean Hulk",1))).
ability(("Protean Hulk",1),triggered).
triggers(("Protean Hulk",1),dies(filter(self,anything))).
instruction(("Protean Hulk",1),1,future,might(anything)).

card("Protean Hydra").
legal("Protean Hydra").
printed_size("Protean Hydra",0,0).
mana_value("Protean Hydra",1).
cost_symbol("Protean Hydra",1,g).
identity("Protean Hydra",g).
printed("Protean Hydra",type(creature)).
printed("Protean Hydra",subtype(creature,"Hydra")).
printed("Protean Hydra",color(g)).
printed("Protean Hydra",ability(("Protean Hydra",1))).
ability(("Protean Hydra",1),static).
on_entering(("Protean Hydra",1)).
instruction(("Protean Hydra",1),1,self,put("+1/+1",x)).
printed("Protean Hydra",ability(("Protean Hydra",2))).
ability(("Protean Hydra",2),static).
governs(("Protean Hydra",2),unread(damage),filter(self,anything),always).
printed("Protean Hydra",ability(("Protean Hydra",3))).
ability(("Protean Hydra",3),triggered).
may_trigger(("Protean Hydra",3),loses_counters(filter(self,anything))).
instruction(("Protean Hydra",3),1,future,might(counters)).
x_symbols("Protean Hydra",1).
frail("Protean Hydra").

card("Protean Raider").
legal("Protean Raider").
printed_size("Protean Raider",2,2).
mana_value("Protean Raider",3).
cost_symbol("Protean Raider",1,u).
cost_symbol("Protean Raider",2,r).
identity("Protean Raider",u).
identity("Protean Raider",r).
printed("Protean Raider",type(creature)).
printed("Protean Raider",subtype(creature,"Shapeshifter")).
printed("Protean Raider",subtype(creature,"Pirate")).
printed("Protean Raider",color(u)).
printed("Protean Raider",color(r)).
printed("Protean Raider",ability(("Protean Raider",1))).
ability(("Protean Raider",1),static).
on_entering(("Protean Raider",1)).
enters_as_copy(("Protean Raider",1),filter(battlefield(everyone),type(creature))).
guard(("Protean Raider",1),1,only_if(at_least(stat(you,"attackers"),1))).

card("Protean Thaumaturge").
legal("Protean Thaumaturge").
printed_size("Protean Thaumaturge",1,1).
mana_value("Protean Thaumaturge",2).
cost_symbol("Protean Thaumaturge",1,u).
identity("Protean Thaumaturge",u).
printed("Protean Thaumaturge",type(creature)).
printed("Protean Thaumaturge",subtype(creature,"Human")).
printed("Protean Thaumaturge",subtype(creature,"Wizard")).
printed("Protean Thaumaturge",color(u)).
printed("Protean Thaumaturge",ability(("Protean Thaumaturge",1))).
ability(("Protean Thaumaturge",1),triggered).
targeted(("Protean Thaumaturge",1)).
lasting(("Protean Thaumaturge",1)).
on_source(("Protean Thaumaturge",1)).
unmodelled(("Protean Thaumaturge",1),types,filter(target,anything)).
unmodelled(("Protean Thaumaturge",1),colors,filter(target,anything)).
unmodelled(("Protean Thaumaturge",1),abilities,filter(target,anything)).
unmodelled(("Protean Thaumaturge",1),size,filter(target,anything)).
unmodelled(("Protean Thaumaturge",1),name,filter(target,anything)).
triggers(("Protean Thaumaturge",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Protean Thaumaturge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Protean Thaumaturge",1),1,not_source).
instruction(("Protean Thaumaturge",1),1,future,might(anything)).
copy_exception("Protean Thaumaturge",add(ability(("Protean Thaumaturge",1)))).

card("Protean War Engine").
printed_size("Protean War Engine",0,4).
mana_value("Protean War Engine",2).
cost_symbol("Protean War Engine",1,r).
cost_symbol("Protean War Engine",2,w).
identity("Protean War Engine",w).
identity("Protean War Engine",r).
printed("Protean War Engine",type(artifact)).
printed("Protean War Engine",subtype(artifact,"Vehicle")).
printed("Protean War Engine",color(w)).
printed("Protean War Engine",color(r)).
printed("Protean War Engine",keyword("crew")).
printed("Protean War Engine",ability(("Protean War Engine",1))).
ability(("Protean War Engine",1),static).
on_entering(("Protean War Engine",1)).
instruction(("Protean War Engine",1),1,all,might(presence)).
instruction(("Protean War Engine",1),1,game,might(cards)).
printed("Protean War Engine",ability(("Protean War Engine",2))).
ability(("Protean War Engine",2),triggered).
lasting(("Protean War Engine",2)).
unmodelled(("Protean War Engine",2),types,filter(target,anything)).
unmodelled(("Protean War Engine",2),colors,filter(target,anything)).
unmodelled(("Protean War Engine",2),abilities,filter(target,anything)).
unmodelled(("Protean War Engine",2),size,filter(target,anything)).
unmodelled(("Protean War Engine",2),name,filter(target,anything)).
may_trigger(("Protean War Engine",2),state(unknown)).
instruction(("Protean War Engine",2),1,future,might(anything)).
copy_exception("Protean War Engine",add(subtype(artifact,"Vehicle"))).
copy_exception("Protean War Engine",add(type(artifact))).
printed("Protean War Engine",ability(("Protean War Engine",3))).
ability(("Protean War Engine",3),activated).
lasting(("Protean War Engine",3)).
on_source(("Protean War Engine",3)).
continuous(("Protean War Engine",3),1,filter(target,anything),always).
change(("Protean War Engine",3),1,add(type(artifact))).
change(("Protean War Engine",3),1,add(type(creature))).
cost(("Protean War Engine",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Protean War Engine",3),1,self,begin(turn)).
instruction(("Protean War Engine",3),1,self,otherwise(brief(traits))).
instruction(("Protean War Engine",3),1,self,otherwise(brief(size))).
instruction(("Protean War Engine",3),1,self,otherwise(presence)).
instruction(("Protean War Engine",3),1,self,otherwise(counters)).

card("Protect").
legal("Protect").
mana_value("Protect",3).
cost_symbol("Protect",1,w).
identity("Protect",w).
identity("Protect",u).
printed("Protect",type(instant)).
printed("Protect",color(w)).
printed("Protect",keyword("fuse")).
printed("Protect",ability(("Protect",1))).
ability(("Protect",1),spell).
targeted(("Protect",1)).
lasting(("Protect",1)).
continuous(("Protect",1),1,filter(target,anything),always).
change(("Protect",1),1,boost(2,4)).
target(("Protect",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Protect",1),1,slot(1),boost(2,4)).
face_of("Protect","Protect // Serve",1).

card("Protect // Serve").
legal("Protect // Serve").
mana_value("Protect // Serve",5).
cost_symbol("Protect // Serve",1,w).
cost_symbol("Protect // Serve",2,u).
identity("Protect // Serve",w).
identity("Protect // Serve",u).
printed("Protect // Serve",type(instant)).
printed("Protect // Serve",color(w)).
printed("Protect // Serve",color(u)).

card("Protect the Negotiators").
legal("Protect the Negotiators").
mana_value("Protect the Negotiators",2).
cost_symbol("Protect the Negotiators",1,u).
identity("Protect the Negotiators",w).
identity("Protect the Negotiators",u).
printed("Protect the Negotiators",type(instant)).
printed("Protect the Negotiators",color(u)).
printed("Protect the Negotiators",keyword("kicker")).
printed("Protect the Negotiators",ability(("Protect the Negotiators",1))).
ability(("Protect the Negotiators",1),spell).
targeted(("Protect the Negotiators",1)).
target(("Protect the Negotiators",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Protect the Negotiators",1),1,game,might(newcomers)).
instruction(("Protect the Negotiators",1),2,slot(1),might(stack)).
guard(("Protect the Negotiators",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Protection Magic").
legal("Protection Magic").
mana_value("Protection Magic",2).
cost_symbol("Protection Magic",1,w).
identity("Protection Magic",w).
printed("Protection Magic",type(instant)).
printed("Protection Magic",color(w)).
printed("Protection Magic",ability(("Protection Magic",1))).
ability(("Protection Magic",1),spell).
targeted(("Protection Magic",1)).
target(("Protection Magic",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Protection Magic",1),1,slot(1),put("shield",1)).

card("Protection of the Hekma").
legal("Protection of the Hekma").
mana_value("Protection of the Hekma",5).
cost_symbol("Protection of the Hekma",1,w).
identity("Protection of the Hekma",w).
printed("Protection of the Hekma",type(enchantment)).
printed("Protection of the Hekma",color(w)).
printed("Protection of the Hekma",ability(("Protection of the Hekma",1))).
ability(("Protection of the Hekma",1),static).
governs(("Protection of the Hekma",1),unread(damage),all,always).

card("Protection Racket").
legal("Protection Racket").
mana_value("Protection Racket",3).
cost_symbol("Protection Racket",1,b).
identity("Protection Racket",b).
printed("Protection Racket",type(enchantment)).
printed("Protection Racket",color(b)).
printed("Protection Racket",ability(("Protection Racket",1))).
ability(("Protection Racket",1),triggered).
may_trigger(("Protection Racket",1),turn_begins(you)).
instruction(("Protection Racket",1),1,future,might(anything)).

card("Protective Bubble").
legal("Protective Bubble").
mana_value("Protective Bubble",4).
cost_symbol("Protective Bubble",1,u).
identity("Protective Bubble",u).
printed("Protective Bubble",type(enchantment)).
printed("Protective Bubble",subtype(enchantment,"Aura")).
printed("Protective Bubble",color(u)).
printed("Protective Bubble",keyword("enchant")).
printed("Protective Bubble",ability(("Protective Bubble",1))).
ability(("Protective Bubble",1),static).
enchants(("Protective Bubble",1)).
target(("Protective Bubble",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Protective Bubble",ability(("Protective Bubble",2))).
ability(("Protective Bubble",2),static).
continuous(("Protective Bubble",2),1,filter(attached,anything),always).
change(("Protective Bubble",2),1,add(keyword("shroud"))).

card("Protective Parents").
legal("Protective Parents").
printed_size("Protective Parents",3,2).
mana_value("Protective Parents",3).
cost_symbol("Protective Parents",1,w).
identity("Protective Parents",w).
printed("Protective Parents",type(creature)).
printed("Protective Parents",subtype(creature,"Human")).
printed("Protective Parents",subtype(creature,"Peasant")).
printed("Protective Parents",color(w)).
printed("Protective Parents",ability(("Protective Parents",1))).
ability(("Protective Parents",1),triggered).
targeted(("Protective Parents",1)).
triggers(("Protective Parents",1),dies(filter(self,anything))).
target(("Protective Parents",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Protective Parents",1),1,future,might(anything)).

card("Protective Response").
mana_value("Protective Response",3).
cost_symbol("Protective Response",1,w).
identity("Protective Response",w).
printed("Protective Response",type(instant)).
printed("Protective Response",color(w)).
printed("Protective Response",keyword("convoke")).
printed("Protective Response",ability(("Protective Response",1))).
ability(("Protective Response",1),spell).
targeted(("Protective Response",1)).
target(("Protective Response",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Protective Response",1),1,slot(1),move(destroy)).

card("Protective Sphere").
legal("Protective Sphere").
mana_value("Protective Sphere",3).
cost_symbol("Protective Sphere",1,w).
identity("Protective Sphere",w).
printed("Protective Sphere",type(enchantment)).
printed("Protective Sphere",color(w)).
printed("Protective Sphere",ability(("Protective Sphere",1))).
ability(("Protective Sphere",1),activated).
cost(("Protective Sphere",1),pay("life",1)).
instruction(("Protective Sphere",1),1,future,might(shield)).

card("Protector of Gondor").
legal("Protector of Gondor").
printed_size("Protector of Gondor",3,3).
mana_value("Protector of Gondor",4).
cost_symbol("Protector of Gondor",1,w).
identity("Protector of Gondor",w).
printed("Protector of Gondor",type(creature)).
printed("Protector of Gondor",subtype(creature,"Human")).
printed("Protector of Gondor",subtype(creature,"Soldier")).
printed("Protector of Gondor",color(w)).
printed("Protector of Gondor",ability(("Protector of Gondor",1))).
ability(("Protector of Gondor",1),triggered).
triggers(("Protector of Gondor",1),enters(filter(self,anything))).
instruction(("Protector of Gondor",1),1,game,might(newcomers)).

card("Protector of the Crown").
legal("Protector of the Crown").
printed_size("Protector of the Crown",2,5).
mana_value("Protector of the Crown",6).
cost_symbol("Protector of the Crown",1,w).
identity("Protector of the Crown",w).
printed("Protector of the Crown",type(creature)).
printed("Protector of the Crown",subtype(creature,"Giant")).
printed("Protector of the Crown",subtype(creature,"Soldier")).
printed("Protector of the Crown",color(w)).
printed("Protector of the Crown",ability(("Protector of the Crown",1))).
ability(("Protector of the Crown",1),triggered).
triggers(("Protector of the Crown",1),enters(filter(self,anything))).
instruction(("Protector of the Crown",1),1,game,might(life)).
printed("Protector of the Crown",ability(("Protector of the Crown",2))).
ability(("Protector of the Crown",2),static).
governs(("Protector of the Crown",2),unread(damage),all,always).
governs(("Protector of the Crown",2),unread(redirecting),filter(self,anything),always).

card("Protector of the Wastes").
legal("Protector of the Wastes").
printed_size("Protector of the Wastes",5,5).
mana_value("Protector of the Wastes",6).
cost_symbol("Protector of the Wastes",1,w).
cost_symbol("Protector of the Wastes",2,w).
identity("Protector of the Wastes",w).
printed("Protector of the Wastes",type(creature)).
printed("Protector of the Wastes",subtype(creature,"Dragon")).
printed("Protector of the Wastes",color(w)).
printed("Protector of the Wastes",keyword("flying")).
printed("Protector of the Wastes",ability(("Protector of the Wastes",1))).
ability(("Protector of the Wastes",1),triggered).
targeted(("Protector of the Wastes",1)).
triggers(("Protector of the Wastes",1),enters(filter(self,anything))).
target(("Protector of the Wastes",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Protector of the Wastes",1),1,all,might(presence)).
instruction(("Protector of the Wastes",1),1,game,might(cards)).
printed("Protector of the Wastes",ability(("Protector of the Wastes",2))).
ability(("Protector of the Wastes",2),activated).
instruction(("Protector of the Wastes",2),1,self,might(traits)).
instruction(("Protector of the Wastes",2),1,self,might(size)).
instruction(("Protector of the Wastes",2),1,self,might(presence)).
instruction(("Protector of the Wastes",2),1,self,might(counters)).

card("Proteus Machine").
legal("Proteus Machine").
printed_size("Proteus Machine",2,2).
mana_value("Proteus Machine",3).
printed("Proteus Machine",type(artifact)).
printed("Proteus Machine",type(creature)).
printed("Proteus Machine",subtype(creature,"Shapeshifter")).
printed("Proteus Machine",keyword("morph")).
printed("Proteus Machine",ability(("Proteus Machine",1))).
ability(("Proteus Machine",1),triggered).
lasting(("Proteus Machine",1)).
choice("Proteus Machine",type,creature_types).
continuous(("Proteus Machine",1),1,filter(target,anything),always).
change(("Proteus Machine",1),1,clear(subtypes(creature))).
change(("Proteus Machine",1),1,add_chosen(type,subtypes(creature))).

card("Proteus Staff").
legal("Proteus Staff").
mana_value("Proteus Staff",3).
identity("Proteus Staff",u).
printed("Proteus Staff",type(artifact)).
printed("Proteus Staff",ability(("Proteus Staff",1))).
ability(("Proteus Staff",1),activated).
tap_cost(("Proteus Staff",1)).
targeted(("Proteus Staff",1)).
target(("Proteus Staff",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Proteus Staff",1),1,future,might(anything)).

card("Protocol Knight").
legal("Protocol Knight").
printed_size("Protocol Knight",3,4).
mana_value("Protocol Knight",4).
cost_symbol("Protocol Knight",1,u).
identity("Protocol Knight",u).
printed("Protocol Knight",type(creature)).
printed("Protocol Knight",subtype(creature,"Human")).
printed("Protocol Knight",subtype(creature,"Knight")).
printed("Protocol Knight",color(u)).
printed("Protocol Knight",ability(("Protocol Knight",1))).
ability(("Protocol Knight",1),triggered).
targeted(("Protocol Knight",1)).
triggers(("Protocol Knight",1),enters(filter(self,anything))).
target(("Protocol Knight",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Protocol Knight",1),1,slot(1),tap).
instruction(("Protocol Knight",1),2,all,might(untapping)).
instruction(("Protocol Knight",1),2,all,might(counters)).

card("Protomatter Powder").
legal("Protomatter Powder").
mana_value("Protomatter Powder",3).
cost_symbol("Protomatter Powder",1,u).
identity("Protomatter Powder",w).
identity("Protomatter Powder",u).
printed("Protomatter Powder",type(artifact)).
printed("Protomatter Powder",color(u)).
printed("Protomatter Powder",ability(("Protomatter Powder",1))).
ability(("Protomatter Powder",1),activated).
tap_cost(("Protomatter Powder",1)).
targeted(("Protomatter Powder",1)).
cost(("Protomatter Powder",1),give(sacrifice,1,filter(self,anything))).
target(("Protomatter Powder",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Protomatter Powder",1),1,future,might(anything)).

card("Prototype Portal").
legal("Prototype Portal").
mana_value("Prototype Portal",4).
printed("Prototype Portal",type(artifact)).
printed("Prototype Portal",ability(("Prototype Portal",1))).
ability(("Prototype Portal",1),triggered).
triggers(("Prototype Portal",1),enters(filter(self,anything))).
instruction(("Prototype Portal",1),1,game,might(cards)).
printed("Prototype Portal",ability(("Prototype Portal",2))).
ability(("Prototype Portal",2),activated).
tap_cost(("Prototype Portal",2)).
instruction(("Prototype Portal",2),1,future,might(anything)).

card("Prototype X-8").
printed_size("Prototype X-8",8,8).
mana_value("Prototype X-8",10).
cost_symbol("Prototype X-8",1,u).
cost_symbol("Prototype X-8",2,b).
identity("Prototype X-8",u).
identity("Prototype X-8",b).
printed("Prototype X-8",supertype(legendary)).
printed("Prototype X-8",type(artifact)).
printed("Prototype X-8",type(creature)).
printed("Prototype X-8",subtype(creature,"Robot")).
printed("Prototype X-8",subtype(creature,"Octopus")).
printed("Prototype X-8",color(u)).
printed("Prototype X-8",color(b)).
printed("Prototype X-8",ability(("Prototype X-8",1))).
ability(("Prototype X-8",1),static).
printed("Prototype X-8",ability(("Prototype X-8",2))).
ability(("Prototype X-8",2),triggered).
lasting(("Prototype X-8",2)).
unmodelled(("Prototype X-8",2),subtypes(creature),filter(target,anything)).
unmodelled(("Prototype X-8",2),type(artifact),filter(target,anything)).
triggers(("Prototype X-8",2),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Prototype X-8",2),unknown).
instruction(("Prototype X-8",2),1,subject,move(sacrifice)).
instruction(("Prototype X-8",2),2,future,might(anything)).

card("Proud Mentor").
legal("Proud Mentor").
printed_size("Proud Mentor",1,1).
mana_value("Proud Mentor",3).
cost_symbol("Proud Mentor",1,w).
identity("Proud Mentor",w).
printed("Proud Mentor",type(creature)).
printed("Proud Mentor",subtype(creature,"Human")).
printed("Proud Mentor",subtype(creature,"Warrior")).
printed("Proud Mentor",color(w)).
printed("Proud Mentor",keyword("partner")).
printed("Proud Mentor",ability(("Proud Mentor",1))).
ability(("Proud Mentor",1),activated).
tap_cost(("Proud Mentor",1)).
targeted(("Proud Mentor",1)).
target(("Proud Mentor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Proud Mentor",1),1,slot(1),tap).

card("Proud Pack-Rhino").
legal("Proud Pack-Rhino").
printed_size("Proud Pack-Rhino",3,3).
mana_value("Proud Pack-Rhino",3).
cost_symbol("Proud Pack-Rhino",1,w).
identity("Proud Pack-Rhino",w).
printed("Proud Pack-Rhino",type(creature)).
printed("Proud Pack-Rhino",subtype(creature,"Rhino")).
printed("Proud Pack-Rhino",color(w)).
printed("Proud Pack-Rhino",ability(("Proud Pack-Rhino",1))).
ability(("Proud Pack-Rhino",1),triggered).
targeted(("Proud Pack-Rhino",1)).
triggers(("Proud Pack-Rhino",1),enters(filter(self,anything))).
mode_target(("Proud Pack-Rhino",1),1,permanent(filter(battlefield(everyone),anything))).
target(("Proud Pack-Rhino",1),1,0,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Proud Pack-Rhino",1),1,modal).
instruction(("Proud Pack-Rhino",1),1,slot(1),might(counters)).
instruction(("Proud Pack-Rhino",1),1,all,might(counters)).
instruction(("Proud Pack-Rhino",1),1,all,might(presence)).
instruction(("Proud Pack-Rhino",1),1,game,might(life)).

card("Proud Wildbonder").
legal("Proud Wildbonder").
printed_size("Proud Wildbonder",4,3).
mana_value("Proud Wildbonder",4).
cost_symbol("Proud Wildbonder",1,r).
cost_symbol("Proud Wildbonder",1,g).
cost_symbol("Proud Wildbonder",2,r).
cost_symbol("Proud Wildbonder",2,g).
identity("Proud Wildbonder",r).
identity("Proud Wildbonder",g).
printed("Proud Wildbonder",type(creature)).
printed("Proud Wildbonder",subtype(creature,"Human")).
printed("Proud Wildbonder",subtype(creature,"Warrior")).
printed("Proud Wildbonder",color(r)).
printed("Proud Wildbonder",color(g)).
printed("Proud Wildbonder",keyword("trample")).
printed("Proud Wildbonder",ability(("Proud Wildbonder",1))).
ability(("Proud Wildbonder",1),static).
ability(("Proud Wildbonder",2),static).
continuous(("Proud Wildbonder",1),1,filter(battlefield(you),both(type(creature),keyword("trample"))),always).
change(("Proud Wildbonder",1),1,add(ability(("Proud Wildbonder",2)))).

card("Proven Combatant").
legal("Proven Combatant").
printed_size("Proven Combatant",1,1).
mana_value("Proven Combatant",1).
cost_symbol("Proven Combatant",1,u).
identity("Proven Combatant",u).
printed("Proven Combatant",type(creature)).
printed("Proven Combatant",subtype(creature,"Human")).
printed("Proven Combatant",subtype(creature,"Warrior")).
printed("Proven Combatant",color(u)).
printed("Proven Combatant",keyword("eternalize")).

card("Proven Combatant Token").
true_name("Proven Combatant Token","Proven Combatant").
token_card("Proven Combatant Token").
printed_size("Proven Combatant Token",4,4).
printed("Proven Combatant Token",type(creature)).
printed("Proven Combatant Token",subtype(creature,"Zombie")).
printed("Proven Combatant Token",subtype(creature,"Human")).
printed("Proven Combatant Token",subtype(creature,"Warrior")).
printed("Proven Combatant Token",color(b)).

card("Providence").
legal("Providence").
mana_value("Providence",7).
cost_symbol("Providence",1,w).
cost_symbol("Providence",2,w).
identity("Providence",w).
printed("Providence",type(sorcery)).
printed("Providence",color(w)).
printed("Providence",ability(("Providence",1))).
ability(("Providence",1),spell).
instruction(("Providence",1),1,future,might(traits)).
instruction(("Providence",1),1,future,might(size)).
instruction(("Providence",1),1,future,might(presence)).
instruction(("Providence",1),1,future,might(counters)).
instruction(("Providence",1),1,game,might(life)).
instruction(("Providence",1),1,self,might(traits)).
instruction(("Providence",1),1,self,might(size)).
instruction(("Providence",1),1,self,might(presence)).
instruction(("Providence",1),1,self,might(counters)).

card("Providence of Night").
printed_size("Providence of Night",5,5).
mana_value("Providence of Night",5).
cost_symbol("Providence of Night",1,w).
cost_symbol("Providence of Night",1,u).
cost_symbol("Providence of Night",2,u).
cost_symbol("Providence of Night",2,b).
cost_symbol("Providence of Night",3,b).
cost_symbol("Providence of Night",3,r).
cost_symbol("Providence of Night",4,r).
cost_symbol("Providence of Night",4,g).
cost_symbol("Providence of Night",5,g).
cost_symbol("Providence of Night",5,w).
identity("Providence of Night",w).
identity("Providence of Night",u).
identity("Providence of Night",b).
identity("Providence of Night",r).
identity("Providence of Night",g).
printed("Providence of Night",supertype(legendary)).
printed("Providence of Night",type(creature)).
printed("Providence of Night",subtype(creature,"Spirit")).
printed("Providence of Night",subtype(creature,"Avatar")).
printed("Providence of Night",color(w)).
printed("Providence of Night",color(u)).
printed("Providence of Night",color(b)).
printed("Providence of Night",color(r)).
printed("Providence of Night",color(g)).
printed("Providence of Night",keyword("protection from monocolored")).
printed("Providence of Night",ability(("Providence of Night",1))).
ability(("Providence of Night",1),triggered).
may_trigger(("Providence of Night",1),cast(you,filter(self,anything))).
instruction(("Providence of Night",1),1,future,might(anything)).
shield(keyword("protection from monocolored"),protection,filter(self,both(at_least(color_count,1),non(at_least(color_count,2))))).

card("Provisions Merchant").
legal("Provisions Merchant").
printed_size("Provisions Merchant",3,3).
mana_value("Provisions Merchant",4).
cost_symbol("Provisions Merchant",1,g).
cost_symbol("Provisions Merchant",2,g).
identity("Provisions Merchant",g).
printed("Provisions Merchant",type(creature)).
printed("Provisions Merchant",subtype(creature,"Beast")).
printed("Provisions Merchant",subtype(creature,"Peasant")).
printed("Provisions Merchant",color(g)).
printed("Provisions Merchant",ability(("Provisions Merchant",1))).
ability(("Provisions Merchant",1),triggered).
triggers(("Provisions Merchant",1),enters(filter(self,anything))).
instruction(("Provisions Merchant",1),1,game,might(newcomers)).
printed("Provisions Merchant",ability(("Provisions Merchant",2))).
ability(("Provisions Merchant",2),triggered).
lasting(("Provisions Merchant",2)).
continuous(("Provisions Merchant",2),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Provisions Merchant",2),1,boost(1,1)).
change(("Provisions Merchant",2),1,add(keyword("trample"))).

card("Provoke").
legal("Provoke").
mana_value("Provoke",2).
cost_symbol("Provoke",1,g).
identity("Provoke",g).
printed("Provoke",type(instant)).
printed("Provoke",color(g)).
printed("Provoke",ability(("Provoke",1))).
ability(("Provoke",1),spell).
targeted(("Provoke",1)).
target(("Provoke",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Provoke",1),1,slot(1),untap).
instruction(("Provoke",1),2,game,draw).

card("Provoke the Trolls").
legal("Provoke the Trolls").
mana_value("Provoke the Trolls",4).
cost_symbol("Provoke the Trolls",1,r).
identity("Provoke the Trolls",r).
printed("Provoke the Trolls",type(instant)).
printed("Provoke the Trolls",color(r)).
printed("Provoke the Trolls",ability(("Provoke the Trolls",1))).
ability(("Provoke the Trolls",1),spell).
targeted(("Provoke the Trolls",1)).
lasting(("Provoke the Trolls",1)).
continuous(("Provoke the Trolls",1),1,filter(target,anything),always).
change(("Provoke the Trolls",1),1,boost(5,0)).
target(("Provoke the Trolls",1),1,1,1,any).
instruction(("Provoke the Trolls",1),1,slot(1),damage(3)).
instruction(("Provoke the Trolls",1),2,slot(1),might(brief(size))).
instruction(("Provoke the Trolls",1),2,self,might(brief(size))).

card("Prowcatcher Specialist").
legal("Prowcatcher Specialist").
printed_size("Prowcatcher Specialist",2,1).
mana_value("Prowcatcher Specialist",2).
cost_symbol("Prowcatcher Specialist",1,r).
identity("Prowcatcher Specialist",r).
printed("Prowcatcher Specialist",type(creature)).
printed("Prowcatcher Specialist",subtype(creature,"Goblin")).
printed("Prowcatcher Specialist",subtype(creature,"Warrior")).
printed("Prowcatcher Specialist",color(r)).
printed("Prowcatcher Specialist",keyword("haste")).
printed("Prowcatcher Specialist",ability(("Prowcatcher Specialist",1))).
ability(("Prowcatcher Specialist",1),activated).
restriction(("Prowcatcher Specialist",1),once).
instruction(("Prowcatcher Specialist",1),1,self,put("+1/+1",2)).

card("Prowess of the Fair").
legal("Prowess of the Fair").
mana_value("Prowess of the Fair",2).
cost_symbol("Prowess of the Fair",1,b).
identity("Prowess of the Fair",b).
printed("Prowess of the Fair",type(kindred)).
printed("Prowess of the Fair",type(enchantment)).
printed("Prowess of the Fair",subtype(creature,"Elf")).
printed("Prowess of the Fair",color(b)).
printed("Prowess of the Fair",ability(("Prowess of the Fair",1))).
ability(("Prowess of the Fair",1),triggered).
may_trigger(("Prowess of the Fair",1),leaves(filter(except(except(battlefield(everyone),self),token),subtype(creature,"Elf")))).
may_trigger(("Prowess of the Fair",1),cards).
instruction(("Prowess of the Fair",1),1,game,might(newcomers)).

card("Prowl, Pursuit Vehicle").
legal("Prowl, Pursuit Vehicle").
printed_size("Prowl, Pursuit Vehicle",2,3).
mana_value("Prowl, Pursuit Vehicle",4).
costless("Prowl, Pursuit Vehicle").
identity("Prowl, Pursuit Vehicle",w).
printed("Prowl, Pursuit Vehicle",supertype(legendary)).
printed("Prowl, Pursuit Vehicle",type(artifact)).
printed("Prowl, Pursuit Vehicle",subtype(artifact,"Vehicle")).
printed("Prowl, Pursuit Vehicle",color(w)).
printed("Prowl, Pursuit Vehicle",keyword("living metal")).
printed("Prowl, Pursuit Vehicle",ability(("Prowl, Pursuit Vehicle",1))).
ability(("Prowl, Pursuit Vehicle",1),static).
continuous(("Prowl, Pursuit Vehicle",1),1,filter(self,anything),your_turn).
change(("Prowl, Pursuit Vehicle",1),1,add(type(artifact))).
change(("Prowl, Pursuit Vehicle",1),1,add(type(creature))).
printed("Prowl, Pursuit Vehicle",ability(("Prowl, Pursuit Vehicle",2))).
ability(("Prowl, Pursuit Vehicle",2),triggered).
triggers(("Prowl, Pursuit Vehicle",2),enters(filter(except(battlefield(you),self),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Prowl, Pursuit Vehicle",2),1,self,put("+1/+1",1)).
instruction(("Prowl, Pursuit Vehicle",2),2,self,might(brief(traits))).
instruction(("Prowl, Pursuit Vehicle",2),2,self,might(brief(size))).
instruction(("Prowl, Pursuit Vehicle",2),2,self,might(presence)).
instruction(("Prowl, Pursuit Vehicle",2),2,self,might(counters)).
face_of("Prowl, Pursuit Vehicle","Prowl, Stoic Strategist // Prowl, Pursuit Vehicle",2).

card("Prowl, Stoic Strategist").
legal("Prowl, Stoic Strategist").
printed_size("Prowl, Stoic Strategist",3,3).
mana_value("Prowl, Stoic Strategist",4).
cost_symbol("Prowl, Stoic Strategist",1,w).
identity("Prowl, Stoic Strategist",w).
printed("Prowl, Stoic Strategist",supertype(legendary)).
printed("Prowl, Stoic Strategist",type(artifact)).
printed("Prowl, Stoic Strategist",type(creature)).
printed("Prowl, Stoic Strategist",subtype(creature,"Robot")).
printed("Prowl, Stoic Strategist",color(w)).
printed("Prowl, Stoic Strategist",keyword("more than meets the eye")).
printed("Prowl, Stoic Strategist",ability(("Prowl, Stoic Strategist",1))).
ability(("Prowl, Stoic Strategist",1),triggered).
targeted(("Prowl, Stoic Strategist",1)).
printed("Prowl, Stoic Strategist",ability(("Prowl, Stoic Strategist",2))).
ability(("Prowl, Stoic Strategist",2),triggered).
may_trigger(("Prowl, Stoic Strategist",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Prowl, Stoic Strategist",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Prowl, Stoic Strategist",2),cast(everyone,filter(self,anything))).
instruction(("Prowl, Stoic Strategist",2),1,self,might(traits)).
instruction(("Prowl, Stoic Strategist",2),1,self,might(size)).
instruction(("Prowl, Stoic Strategist",2),1,self,might(presence)).
instruction(("Prowl, Stoic Strategist",2),1,self,might(counters)).
instruction(("Prowl, Stoic Strategist",2),1,game,might(cards)).
face_of("Prowl, Stoic Strategist","Prowl, Stoic Strategist // Prowl, Pursuit Vehicle",1).

card("Prowler, Clawed Thief").
legal("Prowler, Clawed Thief").
printed_size("Prowler, Clawed Thief",2,3).
mana_value("Prowler, Clawed Thief",3).
cost_symbol("Prowler, Clawed Thief",1,u).
cost_symbol("Prowler, Clawed Thief",2,b).
identity("Prowler, Clawed Thief",u).
identity("Prowler, Clawed Thief",b).
printed("Prowler, Clawed Thief",supertype(legendary)).
printed("Prowler, Clawed Thief",type(creature)).
printed("Prowler, Clawed Thief",subtype(creature,"Human")).
printed("Prowler, Clawed Thief",subtype(creature,"Rogue")).
printed("Prowler, Clawed Thief",subtype(creature,"Villain")).
printed("Prowler, Clawed Thief",color(u)).
printed("Prowler, Clawed Thief",color(b)).
printed("Prowler, Clawed Thief",keyword("menace")).
printed("Prowler, Clawed Thief",ability(("Prowler, Clawed Thief",1))).
ability(("Prowler, Clawed Thief",1),triggered).
triggers(("Prowler, Clawed Thief",1),enters(filter(except(battlefield(you),self),subtype(creature,"Villain")))).
instruction(("Prowler, Clawed Thief",1),1,game,might(cards)).
instruction(("Prowler, Clawed Thief",1),1,self,might(counters)).

card("Prowler, Misguided Mentor").
legal("Prowler, Misguided Mentor").
printed_size("Prowler, Misguided Mentor",3,3).
mana_value("Prowler, Misguided Mentor",3).
cost_symbol("Prowler, Misguided Mentor",1,g).
identity("Prowler, Misguided Mentor",g).
printed("Prowler, Misguided Mentor",supertype(legendary)).
printed("Prowler, Misguided Mentor",type(creature)).
printed("Prowler, Misguided Mentor",subtype(creature,"Human")).
printed("Prowler, Misguided Mentor",subtype(creature,"Rogue")).
printed("Prowler, Misguided Mentor",subtype(creature,"Villain")).
printed("Prowler, Misguided Mentor",color(g)).
printed("Prowler, Misguided Mentor",ability(("Prowler, Misguided Mentor",1))).
ability(("Prowler, Misguided Mentor",1),static).
printed("Prowler, Misguided Mentor",ability(("Prowler, Misguided Mentor",2))).
ability(("Prowler, Misguided Mentor",2),triggered).
targeted(("Prowler, Misguided Mentor",2)).

card("Prowler's Helm").
legal("Prowler's Helm").
mana_value("Prowler's Helm",2).
printed("Prowler's Helm",type(artifact)).
printed("Prowler's Helm",subtype(artifact,"Equipment")).
printed("Prowler's Helm",keyword("equip")).
printed("Prowler's Helm",ability(("Prowler's Helm",1))).
ability(("Prowler's Helm",1),static).
printed("Prowler's Helm",ability(("Prowler's Helm",2))).
ability(("Prowler's Helm",2),activated).
targeted(("Prowler's Helm",2)).
target(("Prowler's Helm",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Prowler's Helm",2),1,slot(1),attach).

card("Prowling Caracal").
legal("Prowling Caracal").
printed_size("Prowling Caracal",3,1).
mana_value("Prowling Caracal",2).
cost_symbol("Prowling Caracal",1,w).
identity("Prowling Caracal",w).
printed("Prowling Caracal",type(creature)).
printed("Prowling Caracal",subtype(creature,"Cat")).
printed("Prowling Caracal",color(w)).

card("Prowling Felidar").
legal("Prowling Felidar").
printed_size("Prowling Felidar",2,3).
mana_value("Prowling Felidar",4).
cost_symbol("Prowling Felidar",1,w).
identity("Prowling Felidar",w).
printed("Prowling Felidar",type(creature)).
printed("Prowling Felidar",subtype(creature,"Cat")).
printed("Prowling Felidar",subtype(creature,"Beast")).
printed("Prowling Felidar",color(w)).
printed("Prowling Felidar",keyword("vigilance")).
printed("Prowling Felidar",ability(("Prowling Felidar",1))).
ability(("Prowling Felidar",1),triggered).
triggers(("Prowling Felidar",1),enters(filter(battlefield(you),type(land)))).
instruction(("Prowling Felidar",1),1,self,put("+1/+1",1)).

card("Prowling Geistcatcher").
legal("Prowling Geistcatcher").
printed_size("Prowling Geistcatcher",2,4).
mana_value("Prowling Geistcatcher",4).
cost_symbol("Prowling Geistcatcher",1,b).
identity("Prowling Geistcatcher",b).
printed("Prowling Geistcatcher",type(creature)).
printed("Prowling Geistcatcher",subtype(creature,"Human")).
printed("Prowling Geistcatcher",subtype(creature,"Rogue")).
printed("Prowling Geistcatcher",color(b)).
printed("Prowling Geistcatcher",ability(("Prowling Geistcatcher",1))).
ability(("Prowling Geistcatcher",1),triggered).
may_trigger(("Prowling Geistcatcher",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Prowling Geistcatcher",1),1,all,might(presence)).
instruction(("Prowling Geistcatcher",1),1,game,might(cards)).
instruction(("Prowling Geistcatcher",1),1,self,might(counters)).
printed("Prowling Geistcatcher",ability(("Prowling Geistcatcher",2))).
ability(("Prowling Geistcatcher",2),triggered).
triggers(("Prowling Geistcatcher",2),leaves(filter(self,anything))).
instruction(("Prowling Geistcatcher",2),1,future,might(anything)).

card("Prowling Nightstalker").
legal("Prowling Nightstalker").
printed_size("Prowling Nightstalker",2,2).
mana_value("Prowling Nightstalker",4).
cost_symbol("Prowling Nightstalker",1,b).
identity("Prowling Nightstalker",b).
printed("Prowling Nightstalker",type(creature)).
printed("Prowling Nightstalker",subtype(creature,"Nightstalker")).
printed("Prowling Nightstalker",color(b)).
printed("Prowling Nightstalker",ability(("Prowling Nightstalker",1))).
ability(("Prowling Nightstalker",1),static).

card("Prowling Pangolin").
legal("Prowling Pangolin").
printed_size("Prowling Pangolin",6,5).
mana_value("Prowling Pangolin",5).
cost_symbol("Prowling Pangolin",1,b).
cost_symbol("Prowling Pangolin",2,b).
identity("Prowling Pangolin",b).
printed("Prowling Pangolin",type(creature)).
printed("Prowling Pangolin",subtype(creature,"Pangolin")).
printed("Prowling Pangolin",subtype(creature,"Beast")).
printed("Prowling Pangolin",color(b)).
printed("Prowling Pangolin",ability(("Prowling Pangolin",1))).
ability(("Prowling Pangolin",1),triggered).
triggers(("Prowling Pangolin",1),enters(filter(self,anything))).
instruction(("Prowling Pangolin",1),1,all,might(presence)).
instruction(("Prowling Pangolin",1),1,game,might(cards)).
instruction(("Prowling Pangolin",1),1,self,might(presence)).

card("Prowling Serpopard").
legal("Prowling Serpopard").
printed_size("Prowling Serpopard",4,3).
mana_value("Prowling Serpopard",3).
cost_symbol("Prowling Serpopard",1,g).
cost_symbol("Prowling Serpopard",2,g).
identity("Prowling Serpopard",g).
printed("Prowling Serpopard",type(creature)).
printed("Prowling Serpopard",subtype(creature,"Cat")).
printed("Prowling Serpopard",subtype(creature,"Snake")).
printed("Prowling Serpopard",color(g)).
printed("Prowling Serpopard",ability(("Prowling Serpopard",1))).
ability(("Prowling Serpopard",1),static).
governs(("Prowling Serpopard",1),unread(countering),filter(self,anything),always).
printed("Prowling Serpopard",ability(("Prowling Serpopard",2))).
ability(("Prowling Serpopard",2),static).
governs(("Prowling Serpopard",2),unread(countering),all,always).

card("Prying Blade").
legal("Prying Blade").
mana_value("Prying Blade",1).
printed("Prying Blade",type(artifact)).
printed("Prying Blade",subtype(artifact,"Equipment")).
printed("Prying Blade",keyword("equip")).
printed("Prying Blade",ability(("Prying Blade",1))).
ability(("Prying Blade",1),static).
continuous(("Prying Blade",1),1,filter(attached,anything),always).
change(("Prying Blade",1),1,boost(1,0)).
printed("Prying Blade",ability(("Prying Blade",2))).
ability(("Prying Blade",2),triggered).
printed("Prying Blade",ability(("Prying Blade",3))).
ability(("Prying Blade",3),activated).
targeted(("Prying Blade",3)).
target(("Prying Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Prying Blade",3),1,slot(1),attach).

card("Prying Eyes").
legal("Prying Eyes").
mana_value("Prying Eyes",6).
cost_symbol("Prying Eyes",1,u).
cost_symbol("Prying Eyes",2,u).
identity("Prying Eyes",u).
printed("Prying Eyes",type(instant)).
printed("Prying Eyes",color(u)).
printed("Prying Eyes",ability(("Prying Eyes",1))).
ability(("Prying Eyes",1),spell).
instruction(("Prying Eyes",1),1,game,draw).
instruction(("Prying Eyes",1),2,game,might(cards)).

card("Prying Questions").
legal("Prying Questions").
mana_value("Prying Questions",3).
cost_symbol("Prying Questions",1,b).
identity("Prying Questions",b).
printed("Prying Questions",type(sorcery)).
printed("Prying Questions",color(b)).
printed("Prying Questions",ability(("Prying Questions",1))).
ability(("Prying Questions",1),spell).
targeted(("Prying Questions",1)).
target(("Prying Questions",1),1,1,1,player(opponents)).
instruction(("Prying Questions",1),1,slot(1),lose_life(3)).
instruction(("Prying Questions",1),2,game,might(cards)).

card("Psemilla, Meletian Poet").
legal("Psemilla, Meletian Poet").
printed_size("Psemilla, Meletian Poet",1,1).
mana_value("Psemilla, Meletian Poet",3).
cost_symbol("Psemilla, Meletian Poet",1,w).
identity("Psemilla, Meletian Poet",w).
printed("Psemilla, Meletian Poet",supertype(legendary)).
printed("Psemilla, Meletian Poet",type(creature)).
printed("Psemilla, Meletian Poet",subtype(creature,"Human")).
printed("Psemilla, Meletian Poet",subtype(creature,"Bard")).
printed("Psemilla, Meletian Poet",color(w)).
printed("Psemilla, Meletian Poet",ability(("Psemilla, Meletian Poet",1))).
ability(("Psemilla, Meletian Poet",1),triggered).
may_trigger(("Psemilla, Meletian Poet",1),cast(you,filter(self,anything))).
instruction(("Psemilla, Meletian Poet",1),1,game,might(newcomers)).
printed("Psemilla, Meletian Poet",ability(("Psemilla, Meletian Poet",2))).
ability(("Psemilla, Meletian Poet",2),triggered).
lasting(("Psemilla, Meletian Poet",2)).
on_source(("Psemilla, Meletian Poet",2)).
continuous(("Psemilla, Meletian Poet",2),1,filter(target,anything),always).
change(("Psemilla, Meletian Poet",2),1,boost(4,4)).
change(("Psemilla, Meletian Poet",2),1,add(keyword("lifelink"))).
may_trigger(("Psemilla, Meletian Poet",2),turn_ends(everyone)).
triggers_if(("Psemilla, Meletian Poet",2),at_least(count(filter(battlefield(you),type(enchantment))),5)).
instruction(("Psemilla, Meletian Poet",2),1,self,boost(4,4)).
instruction(("Psemilla, Meletian Poet",2),1,self,grant("lifelink")).

card("Pseudodragon Familiar").
legal("Pseudodragon Familiar").
printed_size("Pseudodragon Familiar",2,1).
mana_value("Pseudodragon Familiar",3).
cost_symbol("Pseudodragon Familiar",1,u).
identity("Pseudodragon Familiar",u).
printed("Pseudodragon Familiar",type(creature)).
printed("Pseudodragon Familiar",subtype(creature,"Dragon")).
printed("Pseudodragon Familiar",color(u)).
printed("Pseudodragon Familiar",keyword("flying")).
printed("Pseudodragon Familiar",ability(("Pseudodragon Familiar",1))).
ability(("Pseudodragon Familiar",1),activated).
targeted(("Pseudodragon Familiar",1)).
lasting(("Pseudodragon Familiar",1)).
continuous(("Pseudodragon Familiar",1),1,filter(target,anything),always).
change(("Pseudodragon Familiar",1),1,add(keyword("flying"))).
target(("Pseudodragon Familiar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pseudodragon Familiar",1),1,slot(1),grant("flying")).

card("Psionic Blast").
legal("Psionic Blast").
mana_value("Psionic Blast",3).
cost_symbol("Psionic Blast",1,u).
identity("Psionic Blast",u).
printed("Psionic Blast",type(instant)).
printed("Psionic Blast",color(u)).
printed("Psionic Blast",ability(("Psionic Blast",1))).
ability(("Psionic Blast",1),spell).
targeted(("Psionic Blast",1)).
target(("Psionic Blast",1),1,1,1,any).
instruction(("Psionic Blast",1),1,slot(1),damage(4)).
instruction(("Psionic Blast",1),2,players(you),damage(2)).

card("Psionic Entity").
legal("Psionic Entity").
printed_size("Psionic Entity",2,2).
mana_value("Psionic Entity",5).
cost_symbol("Psionic Entity",1,u).
identity("Psionic Entity",u).
printed("Psionic Entity",type(creature)).
printed("Psionic Entity",subtype(creature,"Illusion")).
printed("Psionic Entity",color(u)).
printed("Psionic Entity",ability(("Psionic Entity",1))).
ability(("Psionic Entity",1),activated).
tap_cost(("Psionic Entity",1)).
targeted(("Psionic Entity",1)).
target(("Psionic Entity",1),1,1,1,any).
instruction(("Psionic Entity",1),1,slot(1),damage(2)).
instruction(("Psionic Entity",1),2,self,might(damage)).
instruction(("Psionic Entity",1),2,game,might(life)).

card("Psionic Gift").
legal("Psionic Gift").
mana_value("Psionic Gift",2).
cost_symbol("Psionic Gift",1,u).
identity("Psionic Gift",u).
printed("Psionic Gift",type(enchantment)).
printed("Psionic Gift",subtype(enchantment,"Aura")).
printed("Psionic Gift",color(u)).
printed("Psionic Gift",keyword("enchant")).
printed("Psionic Gift",ability(("Psionic Gift",1))).
ability(("Psionic Gift",1),static).
enchants(("Psionic Gift",1)).
target(("Psionic Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Psionic Gift",ability(("Psionic Gift",2))).
ability(("Psionic Gift",2),static).
ability(("Psionic Gift",3),activated).
tap_cost(("Psionic Gift",3)).
targeted(("Psionic Gift",3)).
target(("Psionic Gift",3),1,1,1,any).
instruction(("Psionic Gift",3),1,slot(1),damage(1)).
continuous(("Psionic Gift",2),1,filter(attached,anything),always).
change(("Psionic Gift",2),1,add(ability(("Psionic Gift",3)))).

card("Psionic Pulse").
legal("Psionic Pulse").
mana_value("Psionic Pulse",3).
cost_symbol("Psionic Pulse",1,u).
identity("Psionic Pulse",u).
printed("Psionic Pulse",type(instant)).
printed("Psionic Pulse",subtype(instant,"Adventure")).
printed("Psionic Pulse",color(u)).
printed("Psionic Pulse",ability(("Psionic Pulse",1))).
ability(("Psionic Pulse",1),spell).
targeted(("Psionic Pulse",1)).
target(("Psionic Pulse",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Psionic Pulse",1),1,slot(1),cancel).
face_of("Psionic Pulse","Sapphire Dragon // Psionic Pulse",2).

card("Psionic Ritual").
legal("Psionic Ritual").
mana_value("Psionic Ritual",6).
cost_symbol("Psionic Ritual",1,u).
cost_symbol("Psionic Ritual",2,u).
identity("Psionic Ritual",u).
printed("Psionic Ritual",type(sorcery)).
printed("Psionic Ritual",color(u)).
printed("Psionic Ritual",keyword("replicate")).
printed("Psionic Ritual",ability(("Psionic Ritual",1))).
ability(("Psionic Ritual",1),spell).
targeted(("Psionic Ritual",1)).
target(("Psionic Ritual",1),1,1,1,card(filter(graveyard(everyone),either(type(instant),type(sorcery))))).
instruction(("Psionic Ritual",1),1,future,might(anything)).
instruction(("Psionic Ritual",1),2,self,move(exile)).

card("Psionic Sliver").
legal("Psionic Sliver").
printed_size("Psionic Sliver",2,2).
mana_value("Psionic Sliver",5).
cost_symbol("Psionic Sliver",1,u).
identity("Psionic Sliver",u).
printed("Psionic Sliver",type(creature)).
printed("Psionic Sliver",subtype(creature,"Sliver")).
printed("Psionic Sliver",color(u)).
printed("Psionic Sliver",ability(("Psionic Sliver",1))).
ability(("Psionic Sliver",1),static).
ability(("Psionic Sliver",2),activated).
tap_cost(("Psionic Sliver",2)).
targeted(("Psionic Sliver",2)).
target(("Psionic Sliver",2),1,1,1,any).
instruction(("Psionic Sliver",2),1,slot(1),damage(2)).
instruction(("Psionic Sliver",2),2,self,might(damage)).
instruction(("Psionic Sliver",2),2,game,might(life)).
continuous(("Psionic Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Psionic Sliver",1),1,add(ability(("Psionic Sliver",2)))).

card("Psionic Snoop").
legal("Psionic Snoop").
printed_size("Psionic Snoop",0,3).
mana_value("Psionic Snoop",3).
cost_symbol("Psionic Snoop",1,u).
identity("Psionic Snoop",u).
printed("Psionic Snoop",type(creature)).
printed("Psionic Snoop",subtype(creature,"Human")).
printed("Psionic Snoop",subtype(creature,"Rogue")).
printed("Psionic Snoop",color(u)).
printed("Psionic Snoop",keyword("flash")).
printed("Psionic Snoop",ability(("Psionic Snoop",1))).
ability(("Psionic Snoop",1),triggered).
triggers(("Psionic Snoop",1),enters(filter(self,anything))).
instruction(("Psionic Snoop",1),1,game,might(cards)).
instruction(("Psionic Snoop",1),1,self,might(counters)).

card("Psychatog").
legal("Psychatog").
printed_size("Psychatog",1,2).
mana_value("Psychatog",3).
cost_symbol("Psychatog",1,u).
cost_symbol("Psychatog",2,b).
identity("Psychatog",u).
identity("Psychatog",b).
printed("Psychatog",type(creature)).
printed("Psychatog",subtype(creature,"Atog")).
printed("Psychatog",color(u)).
printed("Psychatog",color(b)).
printed("Psychatog",ability(("Psychatog",1))).
ability(("Psychatog",1),activated).
lasting(("Psychatog",1)).
on_source(("Psychatog",1)).
continuous(("Psychatog",1),1,filter(target,anything),always).
change(("Psychatog",1),1,boost(1,1)).
cost(("Psychatog",1),give(discard,1,filter(hand(you),anything))).
instruction(("Psychatog",1),1,self,boost(1,1)).
printed("Psychatog",ability(("Psychatog",2))).
ability(("Psychatog",2),activated).
lasting(("Psychatog",2)).
on_source(("Psychatog",2)).
continuous(("Psychatog",2),1,filter(target,anything),always).
change(("Psychatog",2),1,boost(1,1)).
cost(("Psychatog",2),give(exile,2,filter(graveyard(you),anything))).
instruction(("Psychatog",2),1,self,boost(1,1)).

card("Psychic Allergy").
legal("Psychic Allergy").
mana_value("Psychic Allergy",5).
cost_symbol("Psychic Allergy",1,u).
cost_symbol("Psychic Allergy",2,u).
identity("Psychic Allergy",u).
printed("Psychic Allergy",type(enchantment)).
printed("Psychic Allergy",color(u)).
choice("Psychic Allergy",color,colors).
printed("Psychic Allergy",ability(("Psychic Allergy",1))).
ability(("Psychic Allergy",1),static).
printed("Psychic Allergy",ability(("Psychic Allergy",2))).
ability(("Psychic Allergy",2),triggered).
may_trigger(("Psychic Allergy",2),turn_begins(opponents)).
instruction(("Psychic Allergy",2),1,self,might(damage)).
instruction(("Psychic Allergy",2),1,game,might(life)).
printed("Psychic Allergy",ability(("Psychic Allergy",3))).
ability(("Psychic Allergy",3),triggered).
may_trigger(("Psychic Allergy",3),turn_begins(you)).
instruction(("Psychic Allergy",3),1,all,might(presence)).
instruction(("Psychic Allergy",3),1,game,might(cards)).

card("Psychic Barrier").
legal("Psychic Barrier").
mana_value("Psychic Barrier",2).
cost_symbol("Psychic Barrier",1,u).
cost_symbol("Psychic Barrier",2,u).
identity("Psychic Barrier",u).
printed("Psychic Barrier",type(instant)).
printed("Psychic Barrier",color(u)).
printed("Psychic Barrier",ability(("Psychic Barrier",1))).
ability(("Psychic Barrier",1),spell).
targeted(("Psychic Barrier",1)).
target(("Psychic Barrier",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Psychic Barrier",1),1,slot(1),cancel).
instruction(("Psychic Barrier",1),2,game,might(life)).

card("Psychic Battle").
legal("Psychic Battle").
mana_value("Psychic Battle",5).
cost_symbol("Psychic Battle",1,u).
cost_symbol("Psychic Battle",2,u).
identity("Psychic Battle",u).
printed("Psychic Battle",type(enchantment)).
printed("Psychic Battle",color(u)).
printed("Psychic Battle",ability(("Psychic Battle",1))).
ability(("Psychic Battle",1),triggered).
targeted(("Psychic Battle",1)).
may_trigger(("Psychic Battle",1),targeted).
instruction(("Psychic Battle",1),1,future,might(anything)).

card("Psychic Corrosion").
legal("Psychic Corrosion").
mana_value("Psychic Corrosion",3).
cost_symbol("Psychic Corrosion",1,u).
identity("Psychic Corrosion",u).
printed("Psychic Corrosion",type(enchantment)).
printed("Psychic Corrosion",color(u)).
printed("Psychic Corrosion",ability(("Psychic Corrosion",1))).
ability(("Psychic Corrosion",1),triggered).
may_trigger(("Psychic Corrosion",1),drawing).
may_trigger(("Psychic Corrosion",1),turn_begins(you)).
instruction(("Psychic Corrosion",1),1,game,might(cards)).

card("Psychic Drain").
legal("Psychic Drain").
mana_value("Psychic Drain",2).
cost_symbol("Psychic Drain",1,u).
cost_symbol("Psychic Drain",2,b).
identity("Psychic Drain",u).
identity("Psychic Drain",b).
printed("Psychic Drain",type(sorcery)).
printed("Psychic Drain",color(u)).
printed("Psychic Drain",color(b)).
printed("Psychic Drain",ability(("Psychic Drain",1))).
ability(("Psychic Drain",1),spell).
targeted(("Psychic Drain",1)).
target(("Psychic Drain",1),1,1,1,player(everyone)).
instruction(("Psychic Drain",1),1,game,might(cards)).
instruction(("Psychic Drain",1),2,players(you),gain_life(x)).
x_symbols("Psychic Drain",1).

card("Psychic Frog").
legal("Psychic Frog").
printed_size("Psychic Frog",1,2).
mana_value("Psychic Frog",2).
cost_symbol("Psychic Frog",1,u).
cost_symbol("Psychic Frog",2,b).
identity("Psychic Frog",u).
identity("Psychic Frog",b).
printed("Psychic Frog",type(creature)).
printed("Psychic Frog",subtype(creature,"Frog")).
printed("Psychic Frog",color(u)).
printed("Psychic Frog",color(b)).
printed("Psychic Frog",ability(("Psychic Frog",1))).
ability(("Psychic Frog",1),triggered).
printed("Psychic Frog",ability(("Psychic Frog",2))).
ability(("Psychic Frog",2),activated).
cost(("Psychic Frog",2),give(discard,1,filter(hand(you),anything))).
instruction(("Psychic Frog",2),1,self,put("+1/+1",1)).
printed("Psychic Frog",ability(("Psychic Frog",3))).
ability(("Psychic Frog",3),activated).
lasting(("Psychic Frog",3)).
on_source(("Psychic Frog",3)).
continuous(("Psychic Frog",3),1,filter(target,anything),always).
change(("Psychic Frog",3),1,add(keyword("flying"))).
cost(("Psychic Frog",3),give(exile,3,filter(graveyard(you),anything))).
instruction(("Psychic Frog",3),1,self,grant("flying")).

card("Psychic Impetus").
legal("Psychic Impetus").
mana_value("Psychic Impetus",3).
cost_symbol("Psychic Impetus",1,u).
identity("Psychic Impetus",u).
printed("Psychic Impetus",type(enchantment)).
printed("Psychic Impetus",subtype(enchantment,"Aura")).
printed("Psychic Impetus",color(u)).
printed("Psychic Impetus",keyword("enchant")).
printed("Psychic Impetus",ability(("Psychic Impetus",1))).
ability(("Psychic Impetus",1),static).
enchants(("Psychic Impetus",1)).
target(("Psychic Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Psychic Impetus",ability(("Psychic Impetus",2))).
ability(("Psychic Impetus",2),static).
continuous(("Psychic Impetus",2),1,filter(attached,anything),always).
change(("Psychic Impetus",2),1,boost(2,2)).
printed("Psychic Impetus",ability(("Psychic Impetus",3))).
ability(("Psychic Impetus",3),triggered).

card("Psychic Intrusion").
legal("Psychic Intrusion").
mana_value("Psychic Intrusion",5).
cost_symbol("Psychic Intrusion",1,u).
cost_symbol("Psychic Intrusion",2,b).
identity("Psychic Intrusion",u).
identity("Psychic Intrusion",b).
printed("Psychic Intrusion",type(sorcery)).
printed("Psychic Intrusion",color(u)).
printed("Psychic Intrusion",color(b)).
printed("Psychic Intrusion",ability(("Psychic Intrusion",1))).
ability(("Psychic Intrusion",1),spell).
targeted(("Psychic Intrusion",1)).
target(("Psychic Intrusion",1),1,1,1,player(opponents)).
instruction(("Psychic Intrusion",1),1,game,might(cards)).

card("Psychic Membrane").
legal("Psychic Membrane").
printed_size("Psychic Membrane",0,3).
mana_value("Psychic Membrane",3).
cost_symbol("Psychic Membrane",1,u).
identity("Psychic Membrane",u).
printed("Psychic Membrane",type(creature)).
printed("Psychic Membrane",subtype(creature,"Wall")).
printed("Psychic Membrane",color(u)).
printed("Psychic Membrane",keyword("defender")).
printed("Psychic Membrane",ability(("Psychic Membrane",1))).
ability(("Psychic Membrane",1),triggered).

card("Psychic Miasma").
legal("Psychic Miasma").
mana_value("Psychic Miasma",2).
cost_symbol("Psychic Miasma",1,b).
identity("Psychic Miasma",b).
printed("Psychic Miasma",type(sorcery)).
printed("Psychic Miasma",color(b)).
printed("Psychic Miasma",ability(("Psychic Miasma",1))).
ability(("Psychic Miasma",1),spell).
targeted(("Psychic Miasma",1)).
target(("Psychic Miasma",1),1,1,1,player(everyone)).
instruction(("Psychic Miasma",1),1,game,might(cards)).
instruction(("Psychic Miasma",1),1,self,might(presence)).

card("Psychic Network").
mana_value("Psychic Network",1).
cost_symbol("Psychic Network",1,u).
identity("Psychic Network",u).
printed("Psychic Network",type(enchantment)).
printed("Psychic Network",color(u)).
printed("Psychic Network",ability(("Psychic Network",1))).
ability(("Psychic Network",1),static).

card("Psychic Overload").
legal("Psychic Overload").
mana_value("Psychic Overload",4).
cost_symbol("Psychic Overload",1,u).
identity("Psychic Overload",u).
printed("Psychic Overload",type(enchantment)).
printed("Psychic Overload",subtype(enchantment,"Aura")).
printed("Psychic Overload",color(u)).
printed("Psychic Overload",keyword("enchant")).
printed("Psychic Overload",ability(("Psychic Overload",1))).
ability(("Psychic Overload",1),static).
enchants(("Psychic Overload",1)).
target(("Psychic Overload",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Psychic Overload",ability(("Psychic Overload",2))).
ability(("Psychic Overload",2),triggered).
triggers(("Psychic Overload",2),enters(filter(self,anything))).
instruction(("Psychic Overload",2),1,each(filter(attached,anything)),tap).
printed("Psychic Overload",ability(("Psychic Overload",3))).
ability(("Psychic Overload",3),static).
governs(("Psychic Overload",3),stays_tapped,filter(attached,anything),always).
printed("Psychic Overload",ability(("Psychic Overload",4))).
ability(("Psychic Overload",4),static).
ability(("Psychic Overload",5),activated).
cost(("Psychic Overload",5),give(discard,2,filter(hand(you),type(artifact)))).
instruction(("Psychic Overload",5),1,self,untap).
continuous(("Psychic Overload",4),1,filter(attached,anything),always).
change(("Psychic Overload",4),1,add(ability(("Psychic Overload",5)))).

card("Psychic Paper").
legal("Psychic Paper").
mana_value("Psychic Paper",2).
printed("Psychic Paper",type(artifact)).
printed("Psychic Paper",subtype(artifact,"Equipment")).
printed("Psychic Paper",keyword("equip")).
choice("Psychic Paper",name,names(type(creature))).
choice("Psychic Paper",type,creature_types).
printed("Psychic Paper",ability(("Psychic Paper",1))).
ability(("Psychic Paper",1),static).
printed("Psychic Paper",ability(("Psychic Paper",2))).
ability(("Psychic Paper",2),static).
continuous(("Psychic Paper",2),1,filter(attached,anything),always).
change(("Psychic Paper",2),1,add(keyword("ward"))).
unmodelled(("Psychic Paper",2),subtypes(creature),filter(attached,anything)).
unmodelled(("Psychic Paper",2),types,filter(attached,anything)).
printed("Psychic Paper",ability(("Psychic Paper",3))).
ability(("Psychic Paper",3),activated).
targeted(("Psychic Paper",3)).
target(("Psychic Paper",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Psychic Paper",3),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Psychic Pickpocket").
legal("Psychic Pickpocket").
printed_size("Psychic Pickpocket",3,2).
mana_value("Psychic Pickpocket",5).
cost_symbol("Psychic Pickpocket",1,u).
identity("Psychic Pickpocket",u).
printed("Psychic Pickpocket",type(creature)).
printed("Psychic Pickpocket",subtype(creature,"Octopus")).
printed("Psychic Pickpocket",subtype(creature,"Rogue")).
printed("Psychic Pickpocket",color(u)).
printed("Psychic Pickpocket",ability(("Psychic Pickpocket",1))).
ability(("Psychic Pickpocket",1),triggered).
triggers(("Psychic Pickpocket",1),enters(filter(self,anything))).
instruction(("Psychic Pickpocket",1),1,game,might(cards)).
instruction(("Psychic Pickpocket",1),1,self,might(counters)).
instruction(("Psychic Pickpocket",1),1,future,might(presence)).
instruction(("Psychic Pickpocket",1),1,future,might(counters)).

card("Psychic Possession").
legal("Psychic Possession").
mana_value("Psychic Possession",4).
cost_symbol("Psychic Possession",1,u).
cost_symbol("Psychic Possession",2,u).
identity("Psychic Possession",u).
printed("Psychic Possession",type(enchantment)).
printed("Psychic Possession",subtype(enchantment,"Aura")).
printed("Psychic Possession",color(u)).
printed("Psychic Possession",keyword("enchant")).
printed("Psychic Possession",ability(("Psychic Possession",1))).
ability(("Psychic Possession",1),static).
enchants(("Psychic Possession",1)).
target(("Psychic Possession",1),1,1,1,player(opponents)).
printed("Psychic Possession",ability(("Psychic Possession",2))).
ability(("Psychic Possession",2),static).
printed("Psychic Possession",ability(("Psychic Possession",3))).
ability(("Psychic Possession",3),triggered).
may_trigger(("Psychic Possession",3),drawing).
may_trigger(("Psychic Possession",3),turn_begins(everyone)).
instruction(("Psychic Possession",3),1,game,might(cards)).

card("Psychic Puppetry").
legal("Psychic Puppetry").
mana_value("Psychic Puppetry",2).
cost_symbol("Psychic Puppetry",1,u).
identity("Psychic Puppetry",u).
printed("Psychic Puppetry",type(instant)).
printed("Psychic Puppetry",subtype(instant,"Arcane")).
printed("Psychic Puppetry",color(u)).
printed("Psychic Puppetry",keyword("splice")).
printed("Psychic Puppetry",ability(("Psychic Puppetry",1))).
ability(("Psychic Puppetry",1),spell).
targeted(("Psychic Puppetry",1)).
target(("Psychic Puppetry",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Psychic Puppetry",1),1,slot(1),might(tapped)).

card("Psychic Purge").
legal("Psychic Purge").
mana_value("Psychic Purge",1).
cost_symbol("Psychic Purge",1,u).
identity("Psychic Purge",u).
printed("Psychic Purge",type(sorcery)).
printed("Psychic Purge",color(u)).
printed("Psychic Purge",ability(("Psychic Purge",1))).
ability(("Psychic Purge",1),spell).
targeted(("Psychic Purge",1)).
target(("Psychic Purge",1),1,1,1,any).
instruction(("Psychic Purge",1),1,slot(1),damage(1)).
printed("Psychic Purge",ability(("Psychic Purge",2))).
ability(("Psychic Purge",2),triggered).
may_trigger(("Psychic Purge",2),cards).
instruction(("Psychic Purge",2),1,game,might(life)).

card("Psychic Rebuttal").
legal("Psychic Rebuttal").
mana_value("Psychic Rebuttal",2).
cost_symbol("Psychic Rebuttal",1,u).
identity("Psychic Rebuttal",u).
printed("Psychic Rebuttal",type(instant)).
printed("Psychic Rebuttal",color(u)).
printed("Psychic Rebuttal",ability(("Psychic Rebuttal",1))).
ability(("Psychic Rebuttal",1),spell).
targeted(("Psychic Rebuttal",1)).
target(("Psychic Rebuttal",1),1,1,1,roughly(spell(everyone,filter(self,either(type(instant),type(sorcery)))))).
instruction(("Psychic Rebuttal",1),1,slot(1),cancel).
instruction(("Psychic Rebuttal",1),2,future,might(anything)).
instruction(("Psychic Rebuttal",1),3,future,might(anything)).
guard(("Psychic Rebuttal",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Psychic Spear").
legal("Psychic Spear").
mana_value("Psychic Spear",1).
cost_symbol("Psychic Spear",1,b).
identity("Psychic Spear",b).
printed("Psychic Spear",type(sorcery)).
printed("Psychic Spear",color(b)).
printed("Psychic Spear",ability(("Psychic Spear",1))).
ability(("Psychic Spear",1),spell).
targeted(("Psychic Spear",1)).
target(("Psychic Spear",1),1,1,1,player(everyone)).
instruction(("Psychic Spear",1),1,game,might(cards)).

card("Psychic Spiral").
legal("Psychic Spiral").
mana_value("Psychic Spiral",5).
cost_symbol("Psychic Spiral",1,u).
identity("Psychic Spiral",u).
printed("Psychic Spiral",type(instant)).
printed("Psychic Spiral",color(u)).
printed("Psychic Spiral",ability(("Psychic Spiral",1))).
ability(("Psychic Spiral",1),spell).
targeted(("Psychic Spiral",1)).
target(("Psychic Spiral",1),1,1,1,player(everyone)).
instruction(("Psychic Spiral",1),1,game,might(cards)).

card("Psychic Strike").
legal("Psychic Strike").
mana_value("Psychic Strike",3).
cost_symbol("Psychic Strike",1,u).
cost_symbol("Psychic Strike",2,b).
identity("Psychic Strike",u).
identity("Psychic Strike",b).
printed("Psychic Strike",type(instant)).
printed("Psychic Strike",color(u)).
printed("Psychic Strike",color(b)).
printed("Psychic Strike",ability(("Psychic Strike",1))).
ability(("Psychic Strike",1),spell).
targeted(("Psychic Strike",1)).
target(("Psychic Strike",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Psychic Strike",1),1,slot(1),cancel).
instruction(("Psychic Strike",1),2,game,might(cards)).

card("Psychic Surgery").
legal("Psychic Surgery").
mana_value("Psychic Surgery",2).
cost_symbol("Psychic Surgery",1,u).
identity("Psychic Surgery",u).
printed("Psychic Surgery",type(enchantment)).
printed("Psychic Surgery",color(u)).
printed("Psychic Surgery",ability(("Psychic Surgery",1))).
ability(("Psychic Surgery",1),triggered).
may_trigger(("Psychic Surgery",1),effect).
instruction(("Psychic Surgery",1),1,game,might(cards)).

card("Psychic Symbiont").
legal("Psychic Symbiont").
printed_size("Psychic Symbiont",3,3).
mana_value("Psychic Symbiont",6).
cost_symbol("Psychic Symbiont",1,u).
cost_symbol("Psychic Symbiont",2,b).
identity("Psychic Symbiont",u).
identity("Psychic Symbiont",b).
printed("Psychic Symbiont",type(creature)).
printed("Psychic Symbiont",subtype(creature,"Nightmare")).
printed("Psychic Symbiont",subtype(creature,"Horror")).
printed("Psychic Symbiont",color(u)).
printed("Psychic Symbiont",color(b)).
printed("Psychic Symbiont",keyword("flying")).
printed("Psychic Symbiont",ability(("Psychic Symbiont",1))).
ability(("Psychic Symbiont",1),triggered).
targeted(("Psychic Symbiont",1)).
triggers(("Psychic Symbiont",1),enters(filter(self,anything))).
target(("Psychic Symbiont",1),1,1,1,player(opponents)).
instruction(("Psychic Symbiont",1),1,game,might(cards)).
instruction(("Psychic Symbiont",1),2,game,draw).

card("Psychic Theft").
legal("Psychic Theft").
mana_value("Psychic Theft",2).
cost_symbol("Psychic Theft",1,u).
identity("Psychic Theft",u).
printed("Psychic Theft",type(sorcery)).
printed("Psychic Theft",color(u)).
printed("Psychic Theft",ability(("Psychic Theft",1))).
ability(("Psychic Theft",1),spell).
targeted(("Psychic Theft",1)).
target(("Psychic Theft",1),1,1,1,player(everyone)).
instruction(("Psychic Theft",1),1,future,might(anything)).

card("Psychic Trance").
legal("Psychic Trance").
mana_value("Psychic Trance",4).
cost_symbol("Psychic Trance",1,u).
cost_symbol("Psychic Trance",2,u).
identity("Psychic Trance",u).
printed("Psychic Trance",type(instant)).
printed("Psychic Trance",color(u)).
printed("Psychic Trance",ability(("Psychic Trance",1))).
ability(("Psychic Trance",1),spell).
lasting(("Psychic Trance",1)).
ability(("Psychic Trance",2),activated).
tap_cost(("Psychic Trance",2)).
targeted(("Psychic Trance",2)).
target(("Psychic Trance",2),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Psychic Trance",2),1,slot(1),cancel).
continuous(("Psychic Trance",1),1,filter(battlefield(you),subtype(creature,"Wizard")),always).
change(("Psychic Trance",1),1,add(ability(("Psychic Trance",2)))).
instruction(("Psychic Trance",1),1,game,begin(turn)).
instruction(("Psychic Trance",1),1,all,otherwise(brief(traits))).

card("Psychic Transfer").
legal("Psychic Transfer").
mana_value("Psychic Transfer",5).
cost_symbol("Psychic Transfer",1,u).
identity("Psychic Transfer",u).
printed("Psychic Transfer",type(sorcery)).
printed("Psychic Transfer",color(u)).
printed("Psychic Transfer",ability(("Psychic Transfer",1))).
ability(("Psychic Transfer",1),spell).
targeted(("Psychic Transfer",1)).
target(("Psychic Transfer",1),1,1,1,player(everyone)).
instruction(("Psychic Transfer",1),1,future,might(anything)).

card("Psychic Venom").
legal("Psychic Venom").
mana_value("Psychic Venom",2).
cost_symbol("Psychic Venom",1,u).
identity("Psychic Venom",u).
printed("Psychic Venom",type(enchantment)).
printed("Psychic Venom",subtype(enchantment,"Aura")).
printed("Psychic Venom",color(u)).
printed("Psychic Venom",keyword("enchant")).
printed("Psychic Venom",ability(("Psychic Venom",1))).
ability(("Psychic Venom",1),static).
enchants(("Psychic Venom",1)).
target(("Psychic Venom",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Psychic Venom",ability(("Psychic Venom",2))).
ability(("Psychic Venom",2),triggered).
triggers(("Psychic Venom",2),taps(filter(attached,anything))).
instruction(("Psychic Venom",2),1,subject,might(damage)).
instruction(("Psychic Venom",2),1,game,might(life)).
other_trigger(("Psychic Venom",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Psychic Venom",2),1,other).

card("Psychic Vortex").
legal("Psychic Vortex").
mana_value("Psychic Vortex",4).
cost_symbol("Psychic Vortex",1,u).
cost_symbol("Psychic Vortex",2,u).
identity("Psychic Vortex",u).
printed("Psychic Vortex",type(enchantment)).
printed("Psychic Vortex",color(u)).
printed("Psychic Vortex",keyword("cumulative upkeep")).
printed("Psychic Vortex",ability(("Psychic Vortex",1))).
ability(("Psychic Vortex",1),triggered).
may_trigger(("Psychic Vortex",1),turn_ends(you)).
instruction(("Psychic Vortex",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Psychic Vortex",1),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Psychic Whorl").
legal("Psychic Whorl").
mana_value("Psychic Whorl",3).
cost_symbol("Psychic Whorl",1,b).
identity("Psychic Whorl",b).
printed("Psychic Whorl",type(sorcery)).
printed("Psychic Whorl",color(b)).
printed("Psychic Whorl",ability(("Psychic Whorl",1))).
ability(("Psychic Whorl",1),spell).
targeted(("Psychic Whorl",1)).
target(("Psychic Whorl",1),1,1,1,player(opponents)).
instruction(("Psychic Whorl",1),1,game,might(cards)).
instruction(("Psychic Whorl",1),2,game,might(cards)).
guard(("Psychic Whorl",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Rat"))))).

card("Psychogenic Probe").
legal("Psychogenic Probe").
mana_value("Psychogenic Probe",2).
printed("Psychogenic Probe",type(artifact)).
printed("Psychogenic Probe",ability(("Psychogenic Probe",1))).
ability(("Psychogenic Probe",1),triggered).
may_trigger(("Psychogenic Probe",1),effect).
instruction(("Psychogenic Probe",1),1,self,might(damage)).
instruction(("Psychogenic Probe",1),1,game,might(life)).

card("Psychomancer").
legal("Psychomancer").
printed_size("Psychomancer",1,1).
mana_value("Psychomancer",2).
cost_symbol("Psychomancer",1,b).
identity("Psychomancer",b).
printed("Psychomancer",type(artifact)).
printed("Psychomancer",type(creature)).
printed("Psychomancer",subtype(creature,"Necron")).
printed("Psychomancer",subtype(creature,"Wizard")).
printed("Psychomancer",color(b)).
printed("Psychomancer",keyword("flying")).
printed("Psychomancer",ability(("Psychomancer",1))).
ability(("Psychomancer",1),triggered).
targeted(("Psychomancer",1)).
may_trigger(("Psychomancer",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Psychomancer",1),cards).
target(("Psychomancer",1),1,1,1,player(opponents)).
instruction(("Psychomancer",1),1,slot(1),lose_life(1)).
instruction(("Psychomancer",1),2,players(you),gain_life(1)).

card("Psychosis Crawler").
legal("Psychosis Crawler").
printed_size("Psychosis Crawler",0,0).
mana_value("Psychosis Crawler",5).
printed("Psychosis Crawler",type(artifact)).
printed("Psychosis Crawler",type(creature)).
printed("Psychosis Crawler",subtype(creature,"Phyrexian")).
printed("Psychosis Crawler",subtype(creature,"Horror")).
printed("Psychosis Crawler",ability(("Psychosis Crawler",1))).
ability(("Psychosis Crawler",1),static).
continuous(("Psychosis Crawler",1),1,filter(self,anything),always).
change(("Psychosis Crawler",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Psychosis Crawler",ability(("Psychosis Crawler",2))).
ability(("Psychosis Crawler",2),triggered).
may_trigger(("Psychosis Crawler",2),drawing).
may_trigger(("Psychosis Crawler",2),turn_begins(you)).
instruction(("Psychosis Crawler",2),1,players(opponents),lose_life(1)).
frail("Psychosis Crawler").

card("Psychotic Episode").
legal("Psychotic Episode").
mana_value("Psychotic Episode",3).
cost_symbol("Psychotic Episode",1,b).
cost_symbol("Psychotic Episode",2,b).
identity("Psychotic Episode",b).
printed("Psychotic Episode",type(sorcery)).
printed("Psychotic Episode",color(b)).
printed("Psychotic Episode",keyword("madness")).
printed("Psychotic Episode",ability(("Psychotic Episode",1))).
ability(("Psychotic Episode",1),spell).
targeted(("Psychotic Episode",1)).
target(("Psychotic Episode",1),1,1,1,player(everyone)).
instruction(("Psychotic Episode",1),1,game,might(cards)).

card("Psychotic Fury").
legal("Psychotic Fury").
mana_value("Psychotic Fury",2).
cost_symbol("Psychotic Fury",1,r).
identity("Psychotic Fury",r).
printed("Psychotic Fury",type(instant)).
printed("Psychotic Fury",color(r)).
printed("Psychotic Fury",ability(("Psychotic Fury",1))).
ability(("Psychotic Fury",1),spell).
targeted(("Psychotic Fury",1)).
lasting(("Psychotic Fury",1)).
continuous(("Psychotic Fury",1),1,filter(target,anything),always).
change(("Psychotic Fury",1),1,add(keyword("double strike"))).
target(("Psychotic Fury",1),1,1,1,permanent(filter(battlefield(everyone),both(at_least(color_count,2),type(creature))))).
instruction(("Psychotic Fury",1),1,slot(1),grant("double strike")).
instruction(("Psychotic Fury",1),2,game,draw).

card("Psychotic Haze").
legal("Psychotic Haze").
mana_value("Psychotic Haze",4).
cost_symbol("Psychotic Haze",1,b).
cost_symbol("Psychotic Haze",2,b).
identity("Psychotic Haze",b).
printed("Psychotic Haze",type(instant)).
printed("Psychotic Haze",color(b)).
printed("Psychotic Haze",keyword("madness")).
printed("Psychotic Haze",ability(("Psychotic Haze",1))).
ability(("Psychotic Haze",1),spell).
instruction(("Psychotic Haze",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Psychotic Haze",1),1,players(everyone),damage(1)).

card("Psychotrope Thallid").
legal("Psychotrope Thallid").
printed_size("Psychotrope Thallid",1,1).
mana_value("Psychotrope Thallid",3).
cost_symbol("Psychotrope Thallid",1,g).
identity("Psychotrope Thallid",g).
printed("Psychotrope Thallid",type(creature)).
printed("Psychotrope Thallid",subtype(creature,"Fungus")).
printed("Psychotrope Thallid",color(g)).
printed("Psychotrope Thallid",ability(("Psychotrope Thallid",1))).
ability(("Psychotrope Thallid",1),triggered).
may_trigger(("Psychotrope Thallid",1),turn_begins(you)).
instruction(("Psychotrope Thallid",1),1,self,put("spore",1)).
printed("Psychotrope Thallid",ability(("Psychotrope Thallid",2))).
ability(("Psychotrope Thallid",2),activated).
cost(("Psychotrope Thallid",2),remove("spore",3)).
instruction(("Psychotrope Thallid",2),1,game,might(newcomers)).
printed("Psychotrope Thallid",ability(("Psychotrope Thallid",3))).
ability(("Psychotrope Thallid",3),activated).
cost(("Psychotrope Thallid",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Psychotrope Thallid",3),1,game,draw).

card("Pterafractyl").
printed_size("Pterafractyl",1,0).
mana_value("Pterafractyl",2).
cost_symbol("Pterafractyl",1,g).
cost_symbol("Pterafractyl",2,u).
identity("Pterafractyl",u).
identity("Pterafractyl",g).
printed("Pterafractyl",type(creature)).
printed("Pterafractyl",subtype(creature,"Dinosaur")).
printed("Pterafractyl",subtype(creature,"Fractal")).
printed("Pterafractyl",color(u)).
printed("Pterafractyl",color(g)).
printed("Pterafractyl",keyword("flying")).
printed("Pterafractyl",ability(("Pterafractyl",1))).
ability(("Pterafractyl",1),static).
on_entering(("Pterafractyl",1)).
instruction(("Pterafractyl",1),1,self,put("+1/+1",x)).
printed("Pterafractyl",ability(("Pterafractyl",2))).
ability(("Pterafractyl",2),triggered).
triggers(("Pterafractyl",2),enters(filter(self,anything))).
instruction(("Pterafractyl",2),1,players(you),gain_life(2)).
x_symbols("Pterafractyl",1).
frail("Pterafractyl").

card("Pteramander").
legal("Pteramander").
printed_size("Pteramander",1,1).
mana_value("Pteramander",1).
cost_symbol("Pteramander",1,u).
identity("Pteramander",u).
printed("Pteramander",type(creature)).
printed("Pteramander",subtype(creature,"Salamander")).
printed("Pteramander",subtype(creature,"Drake")).
printed("Pteramander",color(u)).
printed("Pteramander",keyword("flying")).
printed("Pteramander",ability(("Pteramander",1))).
ability(("Pteramander",1),activated).
instruction(("Pteramander",1),1,self,might(counters)).

card("Pterodon Knight").
legal("Pterodon Knight").
printed_size("Pterodon Knight",3,3).
mana_value("Pterodon Knight",4).
cost_symbol("Pterodon Knight",1,w).
identity("Pterodon Knight",w).
printed("Pterodon Knight",type(creature)).
printed("Pterodon Knight",subtype(creature,"Human")).
printed("Pterodon Knight",subtype(creature,"Knight")).
printed("Pterodon Knight",color(w)).
printed("Pterodon Knight",ability(("Pterodon Knight",1))).
ability(("Pterodon Knight",1),static).
continuous(("Pterodon Knight",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Dinosaur")))).
change(("Pterodon Knight",1),1,add(keyword("flying"))).

card("Pteron Ghost").
legal("Pteron Ghost").
printed_size("Pteron Ghost",1,1).
mana_value("Pteron Ghost",2).
cost_symbol("Pteron Ghost",1,w).
identity("Pteron Ghost",w).
printed("Pteron Ghost",type(creature)).
printed("Pteron Ghost",subtype(creature,"Dinosaur")).
printed("Pteron Ghost",subtype(creature,"Spirit")).
printed("Pteron Ghost",color(w)).
printed("Pteron Ghost",keyword("flying")).
printed("Pteron Ghost",ability(("Pteron Ghost",1))).
ability(("Pteron Ghost",1),activated).
targeted(("Pteron Ghost",1)).
cost(("Pteron Ghost",1),give(sacrifice,1,filter(self,anything))).
target(("Pteron Ghost",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Pteron Ghost",1),1,slot(1),might(shield)).

