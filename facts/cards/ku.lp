% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Kudo, King Among Bears").
legal("Kudo, King Among Bears").
printed_size("Kudo, King Among Bears",2,2).
mana_value("Kudo, King Among Bears",2).
cost_symbol("Kudo, King Among Bears",1,g).
cost_symbol("Kudo, King Among Bears",2,w).
identity("Kudo, King Among Bears",w).
identity("Kudo, King Among Bears",g).
printed("Kudo, King Among Bears",supertype(legendary)).
printed("Kudo, King Among Bears",type(creature)).
printed("Kudo, King Among Bears",subtype(creature,"Bear")).
printed("Kudo, King Among Bears",color(w)).
printed("Kudo, King Among Bears",color(g)).
printed("Kudo, King Among Bears",ability(("Kudo, King Among Bears",1))).
ability(("Kudo, King Among Bears",1),static).
continuous(("Kudo, King Among Bears",1),1,filter(except(battlefield(everyone),self),type(creature)),always).
change(("Kudo, King Among Bears",1),1,set_size(2,2)).
change(("Kudo, King Among Bears",1),1,add(subtype(creature,"Bear"))).
governs(("Kudo, King Among Bears",1),unread(shrinking),all,always).

card("Kudzu").
legal("Kudzu").
mana_value("Kudzu",3).
cost_symbol("Kudzu",1,g).
cost_symbol("Kudzu",2,g).
identity("Kudzu",g).
printed("Kudzu",type(enchantment)).
printed("Kudzu",subtype(enchantment,"Aura")).
printed("Kudzu",color(g)).
printed("Kudzu",keyword("enchant")).
printed("Kudzu",ability(("Kudzu",1))).
ability(("Kudzu",1),static).
enchants(("Kudzu",1)).
target(("Kudzu",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Kudzu",ability(("Kudzu",2))).
ability(("Kudzu",2),triggered).
triggers(("Kudzu",2),taps(filter(attached,anything))).
instruction(("Kudzu",2),1,subject,move(destroy)).
instruction(("Kudzu",2),2,all,might(traits)).
instruction(("Kudzu",2),2,all,might(size)).
instruction(("Kudzu",2),2,all,might(presence)).
other_trigger(("Kudzu",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Kudzu",2),1,other).

card("Kuja, Genome Sorcerer").
legal("Kuja, Genome Sorcerer").
printed_size("Kuja, Genome Sorcerer",3,4).
mana_value("Kuja, Genome Sorcerer",4).
cost_symbol("Kuja, Genome Sorcerer",1,b).
cost_symbol("Kuja, Genome Sorcerer",2,r).
identity("Kuja, Genome Sorcerer",b).
identity("Kuja, Genome Sorcerer",r).
printed("Kuja, Genome Sorcerer",supertype(legendary)).
printed("Kuja, Genome Sorcerer",type(creature)).
printed("Kuja, Genome Sorcerer",subtype(creature,"Human")).
printed("Kuja, Genome Sorcerer",subtype(creature,"Mutant")).
printed("Kuja, Genome Sorcerer",subtype(creature,"Wizard")).
printed("Kuja, Genome Sorcerer",color(b)).
printed("Kuja, Genome Sorcerer",color(r)).
printed("Kuja, Genome Sorcerer",ability(("Kuja, Genome Sorcerer",1))).
ability(("Kuja, Genome Sorcerer",1),triggered).
may_trigger(("Kuja, Genome Sorcerer",1),turn_ends(you)).
instruction(("Kuja, Genome Sorcerer",1),1,future,might(anything)).
face_of("Kuja, Genome Sorcerer","Kuja, Genome Sorcerer // Trance Kuja, Fate Defied",1).

card("Kujar Seedsculptor").
legal("Kujar Seedsculptor").
printed_size("Kujar Seedsculptor",1,2).
mana_value("Kujar Seedsculptor",2).
cost_symbol("Kujar Seedsculptor",1,g).
identity("Kujar Seedsculptor",g).
printed("Kujar Seedsculptor",type(creature)).
printed("Kujar Seedsculptor",subtype(creature,"Elf")).
printed("Kujar Seedsculptor",subtype(creature,"Druid")).
printed("Kujar Seedsculptor",color(g)).
printed("Kujar Seedsculptor",ability(("Kujar Seedsculptor",1))).
ability(("Kujar Seedsculptor",1),triggered).
targeted(("Kujar Seedsculptor",1)).
triggers(("Kujar Seedsculptor",1),enters(filter(self,anything))).
target(("Kujar Seedsculptor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kujar Seedsculptor",1),1,slot(1),put("+1/+1",1)).

card("Kukemssa Pirates").
legal("Kukemssa Pirates").
printed_size("Kukemssa Pirates",2,2).
mana_value("Kukemssa Pirates",4).
cost_symbol("Kukemssa Pirates",1,u).
identity("Kukemssa Pirates",u).
printed("Kukemssa Pirates",type(creature)).
printed("Kukemssa Pirates",subtype(creature,"Human")).
printed("Kukemssa Pirates",subtype(creature,"Pirate")).
printed("Kukemssa Pirates",color(u)).
printed("Kukemssa Pirates",ability(("Kukemssa Pirates",1))).
ability(("Kukemssa Pirates",1),triggered).
targeted(("Kukemssa Pirates",1)).
lasting(("Kukemssa Pirates",1)).
unmodelled(("Kukemssa Pirates",1),control,filter(target,anything)).

card("Kukemssa Serpent").
legal("Kukemssa Serpent").
printed_size("Kukemssa Serpent",4,3).
mana_value("Kukemssa Serpent",4).
cost_symbol("Kukemssa Serpent",1,u).
identity("Kukemssa Serpent",u).
printed("Kukemssa Serpent",type(creature)).
printed("Kukemssa Serpent",subtype(creature,"Serpent")).
printed("Kukemssa Serpent",color(u)).
printed("Kukemssa Serpent",ability(("Kukemssa Serpent",1))).
ability(("Kukemssa Serpent",1),static).
printed("Kukemssa Serpent",ability(("Kukemssa Serpent",2))).
ability(("Kukemssa Serpent",2),activated).
targeted(("Kukemssa Serpent",2)).
lasting(("Kukemssa Serpent",2)).
continuous(("Kukemssa Serpent",2),1,filter(target,anything),always).
change(("Kukemssa Serpent",2),1,clear(subtypes(land))).
change(("Kukemssa Serpent",2),1,add(subtype(land,"Island"))).
cost(("Kukemssa Serpent",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Island")))).
target(("Kukemssa Serpent",2),1,1,1,permanent(filter(battlefield(opponents),type(land)))).
instruction(("Kukemssa Serpent",2),1,slot(1),begin(turn)).
instruction(("Kukemssa Serpent",2),1,slot(1),otherwise(brief(traits))).
instruction(("Kukemssa Serpent",2),1,slot(1),otherwise(brief(size))).
instruction(("Kukemssa Serpent",2),1,slot(1),otherwise(presence)).
instruction(("Kukemssa Serpent",2),1,slot(1),otherwise(counters)).
printed("Kukemssa Serpent",ability(("Kukemssa Serpent",3))).
ability(("Kukemssa Serpent",3),triggered).
may_trigger(("Kukemssa Serpent",3),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Kukemssa Serpent",3),1,self,move(sacrifice)).

card("Kuldotha Cackler").
legal("Kuldotha Cackler").
printed_size("Kuldotha Cackler",2,3).
mana_value("Kuldotha Cackler",3).
cost_symbol("Kuldotha Cackler",1,r).
identity("Kuldotha Cackler",r).
printed("Kuldotha Cackler",type(creature)).
printed("Kuldotha Cackler",subtype(creature,"Phyrexian")).
printed("Kuldotha Cackler",subtype(creature,"Hyena")).
printed("Kuldotha Cackler",color(r)).
printed("Kuldotha Cackler",keyword("trample")).
printed("Kuldotha Cackler",ability(("Kuldotha Cackler",1))).
ability(("Kuldotha Cackler",1),triggered).
lasting(("Kuldotha Cackler",1)).
on_source(("Kuldotha Cackler",1)).
unmodelled(("Kuldotha Cackler",1),size,filter(target,anything)).

card("Kuldotha Flamefiend").
legal("Kuldotha Flamefiend").
printed_size("Kuldotha Flamefiend",4,4).
mana_value("Kuldotha Flamefiend",6).
cost_symbol("Kuldotha Flamefiend",1,r).
cost_symbol("Kuldotha Flamefiend",2,r).
identity("Kuldotha Flamefiend",r).
printed("Kuldotha Flamefiend",type(creature)).
printed("Kuldotha Flamefiend",subtype(creature,"Elemental")).
printed("Kuldotha Flamefiend",color(r)).
printed("Kuldotha Flamefiend",ability(("Kuldotha Flamefiend",1))).
ability(("Kuldotha Flamefiend",1),triggered).
targeted(("Kuldotha Flamefiend",1)).
triggers(("Kuldotha Flamefiend",1),enters(filter(self,anything))).
target(("Kuldotha Flamefiend",1),1,0,many,any).
instruction(("Kuldotha Flamefiend",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Kuldotha Flamefiend",1),1,game,might(cards)).
instruction(("Kuldotha Flamefiend",1),1,slot(1),might(damage)).
instruction(("Kuldotha Flamefiend",1),1,game,might(life)).

card("Kuldotha Forgemaster").
legal("Kuldotha Forgemaster").
printed_size("Kuldotha Forgemaster",3,5).
mana_value("Kuldotha Forgemaster",5).
printed("Kuldotha Forgemaster",type(artifact)).
printed("Kuldotha Forgemaster",type(creature)).
printed("Kuldotha Forgemaster",subtype(creature,"Construct")).
printed("Kuldotha Forgemaster",ability(("Kuldotha Forgemaster",1))).
ability(("Kuldotha Forgemaster",1),activated).
tap_cost(("Kuldotha Forgemaster",1)).
cost(("Kuldotha Forgemaster",1),give(sacrifice,3,filter(battlefield(everyone),type(artifact)))).
instruction(("Kuldotha Forgemaster",1),1,future,might(anything)).

card("Kuldotha Phoenix").
legal("Kuldotha Phoenix").
printed_size("Kuldotha Phoenix",4,4).
mana_value("Kuldotha Phoenix",5).
cost_symbol("Kuldotha Phoenix",1,r).
cost_symbol("Kuldotha Phoenix",2,r).
cost_symbol("Kuldotha Phoenix",3,r).
identity("Kuldotha Phoenix",r).
printed("Kuldotha Phoenix",type(creature)).
printed("Kuldotha Phoenix",subtype(creature,"Phoenix")).
printed("Kuldotha Phoenix",color(r)).
printed("Kuldotha Phoenix",keyword("flying")).
printed("Kuldotha Phoenix",keyword("haste")).
printed("Kuldotha Phoenix",ability(("Kuldotha Phoenix",1))).
ability(("Kuldotha Phoenix",1),activated).
restriction(("Kuldotha Phoenix",1),elsewhere).
restriction(("Kuldotha Phoenix",1),only_if(your_turn)).
restriction(("Kuldotha Phoenix",1),only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).

card("Kuldotha Rebirth").
legal("Kuldotha Rebirth").
mana_value("Kuldotha Rebirth",1).
cost_symbol("Kuldotha Rebirth",1,r).
identity("Kuldotha Rebirth",r).
printed("Kuldotha Rebirth",type(sorcery)).
printed("Kuldotha Rebirth",color(r)).
printed("Kuldotha Rebirth",ability(("Kuldotha Rebirth",1))).
ability(("Kuldotha Rebirth",1),spell).
on_casting(("Kuldotha Rebirth",1)).
cost(("Kuldotha Rebirth",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Kuldotha Rebirth",1),1,game,might(newcomers)).

card("Kuldotha Ringleader").
legal("Kuldotha Ringleader").
printed_size("Kuldotha Ringleader",4,4).
mana_value("Kuldotha Ringleader",5).
cost_symbol("Kuldotha Ringleader",1,r).
identity("Kuldotha Ringleader",r).
printed("Kuldotha Ringleader",type(creature)).
printed("Kuldotha Ringleader",subtype(creature,"Giant")).
printed("Kuldotha Ringleader",subtype(creature,"Berserker")).
printed("Kuldotha Ringleader",color(r)).
printed("Kuldotha Ringleader",keyword("battle cry")).
printed("Kuldotha Ringleader",ability(("Kuldotha Ringleader",1))).
ability(("Kuldotha Ringleader",1),static).

card("Kulrath Knight").
legal("Kulrath Knight").
printed_size("Kulrath Knight",3,3).
mana_value("Kulrath Knight",5).
cost_symbol("Kulrath Knight",1,b).
cost_symbol("Kulrath Knight",1,r).
cost_symbol("Kulrath Knight",2,b).
cost_symbol("Kulrath Knight",2,r).
identity("Kulrath Knight",b).
identity("Kulrath Knight",r).
printed("Kulrath Knight",type(creature)).
printed("Kulrath Knight",subtype(creature,"Elemental")).
printed("Kulrath Knight",subtype(creature,"Knight")).
printed("Kulrath Knight",color(b)).
printed("Kulrath Knight",color(r)).
printed("Kulrath Knight",keyword("flying")).
printed("Kulrath Knight",keyword("wither")).
printed("Kulrath Knight",ability(("Kulrath Knight",1))).
ability(("Kulrath Knight",1),static).

card("Kulrath Mystic").
printed_size("Kulrath Mystic",2,4).
mana_value("Kulrath Mystic",3).
cost_symbol("Kulrath Mystic",1,u).
identity("Kulrath Mystic",u).
printed("Kulrath Mystic",type(creature)).
printed("Kulrath Mystic",subtype(creature,"Elemental")).
printed("Kulrath Mystic",subtype(creature,"Wizard")).
printed("Kulrath Mystic",color(u)).
printed("Kulrath Mystic",ability(("Kulrath Mystic",1))).
ability(("Kulrath Mystic",1),triggered).
lasting(("Kulrath Mystic",1)).
on_source(("Kulrath Mystic",1)).
continuous(("Kulrath Mystic",1),1,filter(target,anything),always).
change(("Kulrath Mystic",1),1,boost(2,0)).
change(("Kulrath Mystic",1),1,add(keyword("vigilance"))).
may_trigger(("Kulrath Mystic",1),cast(you,filter(self,anything))).
instruction(("Kulrath Mystic",1),1,self,boost(2,0)).
instruction(("Kulrath Mystic",1),1,self,grant("vigilance")).

card("Kulrath Zealot").
printed_size("Kulrath Zealot",6,5).
mana_value("Kulrath Zealot",6).
cost_symbol("Kulrath Zealot",1,r).
identity("Kulrath Zealot",r).
printed("Kulrath Zealot",type(creature)).
printed("Kulrath Zealot",subtype(creature,"Elemental")).
printed("Kulrath Zealot",subtype(creature,"Warrior")).
printed("Kulrath Zealot",color(r)).
printed("Kulrath Zealot",keyword("basic landcycling")).
printed("Kulrath Zealot",ability(("Kulrath Zealot",1))).
ability(("Kulrath Zealot",1),triggered).
triggers(("Kulrath Zealot",1),enters(filter(self,anything))).
instruction(("Kulrath Zealot",1),1,game,might(cards)).
printed("Kulrath Zealot",ability(("Kulrath Zealot",2))).
ability(("Kulrath Zealot",2),activated).
cost(("Kulrath Zealot",2),give(discard,1,filter(self,anything))).
restriction(("Kulrath Zealot",2),elsewhere).

card("Kumano Faces Kakkazan").
legal("Kumano Faces Kakkazan").
mana_value("Kumano Faces Kakkazan",1).
cost_symbol("Kumano Faces Kakkazan",1,r).
identity("Kumano Faces Kakkazan",r).
printed("Kumano Faces Kakkazan",type(enchantment)).
printed("Kumano Faces Kakkazan",subtype(enchantment,"Saga")).
printed("Kumano Faces Kakkazan",color(r)).
printed("Kumano Faces Kakkazan",ability(("Kumano Faces Kakkazan",1))).
ability(("Kumano Faces Kakkazan",1),triggered).
triggers(("Kumano Faces Kakkazan",1),enters(filter(self,anything))).
instruction(("Kumano Faces Kakkazan",1),1,all,might(damage)).
instruction(("Kumano Faces Kakkazan",1),1,game,might(life)).
printed("Kumano Faces Kakkazan",ability(("Kumano Faces Kakkazan",2))).
ability(("Kumano Faces Kakkazan",2),triggered).
may_trigger(("Kumano Faces Kakkazan",2),turn_begins(you)).
may_trigger(("Kumano Faces Kakkazan",2),more_lore).
instruction(("Kumano Faces Kakkazan",2),1,future,might(counters)).
printed("Kumano Faces Kakkazan",ability(("Kumano Faces Kakkazan",3))).
ability(("Kumano Faces Kakkazan",3),triggered).
may_trigger(("Kumano Faces Kakkazan",3),turn_begins(you)).
may_trigger(("Kumano Faces Kakkazan",3),more_lore).
instruction(("Kumano Faces Kakkazan",3),1,future,might(anything)).
starts_with("Kumano Faces Kakkazan","lore",1).
face_of("Kumano Faces Kakkazan","Kumano Faces Kakkazan // Etching of Kumano",1).

card("Kumano, Master Yamabushi").
legal("Kumano, Master Yamabushi").
printed_size("Kumano, Master Yamabushi",4,4).
mana_value("Kumano, Master Yamabushi",5).
cost_symbol("Kumano, Master Yamabushi",1,r).
cost_symbol("Kumano, Master Yamabushi",2,r).
identity("Kumano, Master Yamabushi",r).
printed("Kumano, Master Yamabushi",supertype(legendary)).
printed("Kumano, Master Yamabushi",type(creature)).
printed("Kumano, Master Yamabushi",subtype(creature,"Human")).
printed("Kumano, Master Yamabushi",subtype(creature,"Shaman")).
printed("Kumano, Master Yamabushi",color(r)).
printed("Kumano, Master Yamabushi",ability(("Kumano, Master Yamabushi",1))).
ability(("Kumano, Master Yamabushi",1),activated).
targeted(("Kumano, Master Yamabushi",1)).
target(("Kumano, Master Yamabushi",1),1,1,1,any).
instruction(("Kumano, Master Yamabushi",1),1,slot(1),damage(1)).
printed("Kumano, Master Yamabushi",ability(("Kumano, Master Yamabushi",2))).
ability(("Kumano, Master Yamabushi",2),static).
governs(("Kumano, Master Yamabushi",2),unread(leaving),all,always).

card("Kumano's Blessing").
legal("Kumano's Blessing").
mana_value("Kumano's Blessing",3).
cost_symbol("Kumano's Blessing",1,r).
identity("Kumano's Blessing",r).
printed("Kumano's Blessing",type(enchantment)).
printed("Kumano's Blessing",subtype(enchantment,"Aura")).
printed("Kumano's Blessing",color(r)).
printed("Kumano's Blessing",keyword("flash")).
printed("Kumano's Blessing",keyword("enchant")).
printed("Kumano's Blessing",ability(("Kumano's Blessing",1))).
ability(("Kumano's Blessing",1),static).
enchants(("Kumano's Blessing",1)).
target(("Kumano's Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kumano's Blessing",ability(("Kumano's Blessing",2))).
ability(("Kumano's Blessing",2),static).
governs(("Kumano's Blessing",2),unread(leaving),all,always).

card("Kumano's Pupils").
legal("Kumano's Pupils").
printed_size("Kumano's Pupils",3,3).
mana_value("Kumano's Pupils",5).
cost_symbol("Kumano's Pupils",1,r).
identity("Kumano's Pupils",r).
printed("Kumano's Pupils",type(creature)).
printed("Kumano's Pupils",subtype(creature,"Human")).
printed("Kumano's Pupils",subtype(creature,"Shaman")).
printed("Kumano's Pupils",color(r)).
printed("Kumano's Pupils",ability(("Kumano's Pupils",1))).
ability(("Kumano's Pupils",1),static).
governs(("Kumano's Pupils",1),unread(leaving),all,always).

card("Kumena, Tyrant of Orazca").
legal("Kumena, Tyrant of Orazca").
printed_size("Kumena, Tyrant of Orazca",2,4).
mana_value("Kumena, Tyrant of Orazca",3).
cost_symbol("Kumena, Tyrant of Orazca",1,g).
cost_symbol("Kumena, Tyrant of Orazca",2,u).
identity("Kumena, Tyrant of Orazca",u).
identity("Kumena, Tyrant of Orazca",g).
printed("Kumena, Tyrant of Orazca",supertype(legendary)).
printed("Kumena, Tyrant of Orazca",type(creature)).
printed("Kumena, Tyrant of Orazca",subtype(creature,"Merfolk")).
printed("Kumena, Tyrant of Orazca",subtype(creature,"Shaman")).
printed("Kumena, Tyrant of Orazca",color(u)).
printed("Kumena, Tyrant of Orazca",color(g)).
printed("Kumena, Tyrant of Orazca",ability(("Kumena, Tyrant of Orazca",1))).
ability(("Kumena, Tyrant of Orazca",1),activated).
cost(("Kumena, Tyrant of Orazca",1),give(tap,1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")))).
printed("Kumena, Tyrant of Orazca",ability(("Kumena, Tyrant of Orazca",2))).
ability(("Kumena, Tyrant of Orazca",2),activated).
cost(("Kumena, Tyrant of Orazca",2),give(tap,3,filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Kumena, Tyrant of Orazca",2),1,game,draw).
printed("Kumena, Tyrant of Orazca",ability(("Kumena, Tyrant of Orazca",3))).
ability(("Kumena, Tyrant of Orazca",3),activated).
cost(("Kumena, Tyrant of Orazca",3),give(tap,5,filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Kumena, Tyrant of Orazca",3),1,each(filter(battlefield(you),subtype(creature,"Merfolk"))),put("+1/+1",1)).

card("Kumena's Awakening").
legal("Kumena's Awakening").
mana_value("Kumena's Awakening",4).
cost_symbol("Kumena's Awakening",1,u).
cost_symbol("Kumena's Awakening",2,u).
identity("Kumena's Awakening",u).
printed("Kumena's Awakening",type(enchantment)).
printed("Kumena's Awakening",color(u)).
printed("Kumena's Awakening",keyword("ascend")).
printed("Kumena's Awakening",ability(("Kumena's Awakening",1))).
ability(("Kumena's Awakening",1),triggered).
may_trigger(("Kumena's Awakening",1),turn_begins(you)).
instruction(("Kumena's Awakening",1),1,game,might(cards)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Kumena's Speaker").
legal("Kumena's Speaker").
printed_size("Kumena's Speaker",1,1).
mana_value("Kumena's Speaker",1).
cost_symbol("Kumena's Speaker",1,g).
identity("Kumena's Speaker",g).
printed("Kumena's Speaker",type(creature)).
printed("Kumena's Speaker",subtype(creature,"Merfolk")).
printed("Kumena's Speaker",subtype(creature,"Shaman")).
printed("Kumena's Speaker",color(g)).
printed("Kumena's Speaker",ability(("Kumena's Speaker",1))).
ability(("Kumena's Speaker",1),static).
continuous(("Kumena's Speaker",1),1,filter(self,anything),either(exists(filter(except(battlefield(you),self),subtype(creature,"Merfolk"))),exists(filter(battlefield(you),subtype(land,"Island"))))).
change(("Kumena's Speaker",1),1,boost(1,1)).

card("K'un-Lun Warrior").
printed_size("K'un-Lun Warrior",2,2).
mana_value("K'un-Lun Warrior",2).
cost_symbol("K'un-Lun Warrior",1,r).
identity("K'un-Lun Warrior",r).
printed("K'un-Lun Warrior",type(creature)).
printed("K'un-Lun Warrior",subtype(creature,"Human")).
printed("K'un-Lun Warrior",subtype(creature,"Warrior")).
printed("K'un-Lun Warrior",subtype(creature,"Hero")).
printed("K'un-Lun Warrior",color(r)).
printed("K'un-Lun Warrior",ability(("K'un-Lun Warrior",1))).
ability(("K'un-Lun Warrior",1),triggered).
triggers(("K'un-Lun Warrior",1),enters(filter(self,anything))).
instruction(("K'un-Lun Warrior",1),1,game,might(cards)).

card("Kunoros, Hound of Athreos").
legal("Kunoros, Hound of Athreos").
printed_size("Kunoros, Hound of Athreos",3,3).
mana_value("Kunoros, Hound of Athreos",3).
cost_symbol("Kunoros, Hound of Athreos",1,w).
cost_symbol("Kunoros, Hound of Athreos",2,b).
identity("Kunoros, Hound of Athreos",w).
identity("Kunoros, Hound of Athreos",b).
printed("Kunoros, Hound of Athreos",supertype(legendary)).
printed("Kunoros, Hound of Athreos",type(creature)).
printed("Kunoros, Hound of Athreos",subtype(creature,"Dog")).
printed("Kunoros, Hound of Athreos",color(w)).
printed("Kunoros, Hound of Athreos",color(b)).
printed("Kunoros, Hound of Athreos",keyword("vigilance")).
printed("Kunoros, Hound of Athreos",keyword("menace")).
printed("Kunoros, Hound of Athreos",keyword("lifelink")).
printed("Kunoros, Hound of Athreos",ability(("Kunoros, Hound of Athreos",1))).
ability(("Kunoros, Hound of Athreos",1),static).
printed("Kunoros, Hound of Athreos",ability(("Kunoros, Hound of Athreos",2))).
ability(("Kunoros, Hound of Athreos",2),static).

card("Kuon, Ogre Ascendant").
legal("Kuon, Ogre Ascendant").
printed_size("Kuon, Ogre Ascendant",2,4).
mana_value("Kuon, Ogre Ascendant",3).
cost_symbol("Kuon, Ogre Ascendant",1,b).
cost_symbol("Kuon, Ogre Ascendant",2,b).
cost_symbol("Kuon, Ogre Ascendant",3,b).
identity("Kuon, Ogre Ascendant",b).
printed("Kuon, Ogre Ascendant",supertype(legendary)).
printed("Kuon, Ogre Ascendant",type(creature)).
printed("Kuon, Ogre Ascendant",subtype(creature,"Ogre")).
printed("Kuon, Ogre Ascendant",subtype(creature,"Monk")).
printed("Kuon, Ogre Ascendant",color(b)).
printed("Kuon, Ogre Ascendant",ability(("Kuon, Ogre Ascendant",1))).
ability(("Kuon, Ogre Ascendant",1),triggered).
may_trigger(("Kuon, Ogre Ascendant",1),turn_ends(everyone)).
triggers_if(("Kuon, Ogre Ascendant",1),unknown).
instruction(("Kuon, Ogre Ascendant",1),1,self,might(traits)).
instruction(("Kuon, Ogre Ascendant",1),1,self,might(size)).
instruction(("Kuon, Ogre Ascendant",1),1,self,might(presence)).
instruction(("Kuon, Ogre Ascendant",1),1,self,might(counters)).
face_of("Kuon, Ogre Ascendant","Kuon, Ogre Ascendant // Kuon's Essence",1).

card("Kuon's Essence").
legal("Kuon's Essence").
mana_value("Kuon's Essence",3).
cost_symbol("Kuon's Essence",1,b).
cost_symbol("Kuon's Essence",2,b).
cost_symbol("Kuon's Essence",3,b).
identity("Kuon's Essence",b).
printed("Kuon's Essence",supertype(legendary)).
printed("Kuon's Essence",type(enchantment)).
printed("Kuon's Essence",color(b)).
printed("Kuon's Essence",ability(("Kuon's Essence",1))).
ability(("Kuon's Essence",1),triggered).
may_trigger(("Kuon's Essence",1),turn_begins(everyone)).
instruction(("Kuon's Essence",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Kuon's Essence",1),1,game,might(cards)).
face_of("Kuon's Essence","Kuon, Ogre Ascendant // Kuon's Essence",2).

card("Kura, the Boundless Sky").
legal("Kura, the Boundless Sky").
printed_size("Kura, the Boundless Sky",4,4).
mana_value("Kura, the Boundless Sky",5).
cost_symbol("Kura, the Boundless Sky",1,g).
cost_symbol("Kura, the Boundless Sky",2,g).
identity("Kura, the Boundless Sky",g).
printed("Kura, the Boundless Sky",supertype(legendary)).
printed("Kura, the Boundless Sky",type(creature)).
printed("Kura, the Boundless Sky",subtype(creature,"Dragon")).
printed("Kura, the Boundless Sky",subtype(creature,"Spirit")).
printed("Kura, the Boundless Sky",color(g)).
printed("Kura, the Boundless Sky",keyword("flying")).
printed("Kura, the Boundless Sky",keyword("deathtouch")).
printed("Kura, the Boundless Sky",ability(("Kura, the Boundless Sky",1))).
ability(("Kura, the Boundless Sky",1),triggered).
triggers(("Kura, the Boundless Sky",1),dies(filter(self,anything))).
instruction(("Kura, the Boundless Sky",1),1,game,might(cards)).
instruction(("Kura, the Boundless Sky",1),1,game,might(newcomers)).

card("Kurbis, Harvest Celebrant").
legal("Kurbis, Harvest Celebrant").
printed_size("Kurbis, Harvest Celebrant",0,0).
mana_value("Kurbis, Harvest Celebrant",2).
cost_symbol("Kurbis, Harvest Celebrant",1,g).
cost_symbol("Kurbis, Harvest Celebrant",2,g).
identity("Kurbis, Harvest Celebrant",g).
printed("Kurbis, Harvest Celebrant",supertype(legendary)).
printed("Kurbis, Harvest Celebrant",type(creature)).
printed("Kurbis, Harvest Celebrant",subtype(creature,"Treefolk")).
printed("Kurbis, Harvest Celebrant",color(g)).
printed("Kurbis, Harvest Celebrant",ability(("Kurbis, Harvest Celebrant",1))).
ability(("Kurbis, Harvest Celebrant",1),static).
on_entering(("Kurbis, Harvest Celebrant",1)).
instruction(("Kurbis, Harvest Celebrant",1),1,self,might(counters)).
printed("Kurbis, Harvest Celebrant",ability(("Kurbis, Harvest Celebrant",2))).
ability(("Kurbis, Harvest Celebrant",2),activated).
targeted(("Kurbis, Harvest Celebrant",2)).
cost(("Kurbis, Harvest Celebrant",2),remove("+1/+1",1)).
target(("Kurbis, Harvest Celebrant",2),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
target_limit(("Kurbis, Harvest Celebrant",2),1,not_source).
instruction(("Kurbis, Harvest Celebrant",2),1,future,might(shield)).
x_symbols("Kurbis, Harvest Celebrant",1).
frail("Kurbis, Harvest Celebrant").

card("Kurgadon").
legal("Kurgadon").
printed_size("Kurgadon",3,3).
mana_value("Kurgadon",5).
cost_symbol("Kurgadon",1,g).
identity("Kurgadon",g).
printed("Kurgadon",type(creature)).
printed("Kurgadon",subtype(creature,"Beast")).
printed("Kurgadon",color(g)).
printed("Kurgadon",ability(("Kurgadon",1))).
ability(("Kurgadon",1),triggered).
may_trigger(("Kurgadon",1),cast(you,filter(self,anything))).
instruction(("Kurgadon",1),1,self,put("+1/+1",3)).

card("Kurkesh, Onakke Ancient").
legal("Kurkesh, Onakke Ancient").
printed_size("Kurkesh, Onakke Ancient",4,3).
mana_value("Kurkesh, Onakke Ancient",4).
cost_symbol("Kurkesh, Onakke Ancient",1,r).
cost_symbol("Kurkesh, Onakke Ancient",2,r).
identity("Kurkesh, Onakke Ancient",r).
printed("Kurkesh, Onakke Ancient",supertype(legendary)).
printed("Kurkesh, Onakke Ancient",type(creature)).
printed("Kurkesh, Onakke Ancient",subtype(creature,"Ogre")).
printed("Kurkesh, Onakke Ancient",subtype(creature,"Spirit")).
printed("Kurkesh, Onakke Ancient",color(r)).
printed("Kurkesh, Onakke Ancient",ability(("Kurkesh, Onakke Ancient",1))).
ability(("Kurkesh, Onakke Ancient",1),triggered).
may_trigger(("Kurkesh, Onakke Ancient",1),activated).
triggers_if(("Kurkesh, Onakke Ancient",1),unknown).
instruction(("Kurkesh, Onakke Ancient",1),1,future,might(anything)).

card("Kuro, Pitlord").
legal("Kuro, Pitlord").
printed_size("Kuro, Pitlord",9,9).
mana_value("Kuro, Pitlord",9).
cost_symbol("Kuro, Pitlord",1,b).
cost_symbol("Kuro, Pitlord",2,b).
cost_symbol("Kuro, Pitlord",3,b).
identity("Kuro, Pitlord",b).
printed("Kuro, Pitlord",supertype(legendary)).
printed("Kuro, Pitlord",type(creature)).
printed("Kuro, Pitlord",subtype(creature,"Demon")).
printed("Kuro, Pitlord",subtype(creature,"Spirit")).
printed("Kuro, Pitlord",color(b)).
printed("Kuro, Pitlord",ability(("Kuro, Pitlord",1))).
ability(("Kuro, Pitlord",1),triggered).
may_trigger(("Kuro, Pitlord",1),turn_begins(you)).
instruction(("Kuro, Pitlord",1),1,self,might(presence)).
instruction(("Kuro, Pitlord",1),1,game,might(cards)).
printed("Kuro, Pitlord",ability(("Kuro, Pitlord",2))).
ability(("Kuro, Pitlord",2),activated).
targeted(("Kuro, Pitlord",2)).
lasting(("Kuro, Pitlord",2)).
continuous(("Kuro, Pitlord",2),1,filter(target,anything),always).
change(("Kuro, Pitlord",2),1,boost(-1,-1)).
cost(("Kuro, Pitlord",2),pay("life",1)).
target(("Kuro, Pitlord",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kuro, Pitlord",2),1,slot(1),boost(-1,-1)).

card("Kuro's Taken").
legal("Kuro's Taken").
printed_size("Kuro's Taken",1,1).
mana_value("Kuro's Taken",2).
cost_symbol("Kuro's Taken",1,b).
identity("Kuro's Taken",b).
printed("Kuro's Taken",type(creature)).
printed("Kuro's Taken",subtype(creature,"Rat")).
printed("Kuro's Taken",subtype(creature,"Samurai")).
printed("Kuro's Taken",color(b)).
printed("Kuro's Taken",keyword("bushido")).
printed("Kuro's Taken",ability(("Kuro's Taken",1))).
ability(("Kuro's Taken",1),activated).
instruction(("Kuro's Taken",1),1,self,might(shield)).

card("Kusari-Gama").
legal("Kusari-Gama").
mana_value("Kusari-Gama",3).
printed("Kusari-Gama",type(artifact)).
printed("Kusari-Gama",subtype(artifact,"Equipment")).
printed("Kusari-Gama",keyword("equip")).
printed("Kusari-Gama",ability(("Kusari-Gama",1))).
ability(("Kusari-Gama",1),static).
ability(("Kusari-Gama",4),activated).
lasting(("Kusari-Gama",4)).
on_source(("Kusari-Gama",4)).
continuous(("Kusari-Gama",4),1,filter(target,anything),always).
change(("Kusari-Gama",4),1,boost(1,0)).
instruction(("Kusari-Gama",4),1,self,boost(1,0)).
continuous(("Kusari-Gama",1),1,filter(attached,anything),always).
change(("Kusari-Gama",1),1,add(ability(("Kusari-Gama",4)))).
printed("Kusari-Gama",ability(("Kusari-Gama",2))).
ability(("Kusari-Gama",2),triggered).
printed("Kusari-Gama",ability(("Kusari-Gama",3))).
ability(("Kusari-Gama",3),activated).
targeted(("Kusari-Gama",3)).
target(("Kusari-Gama",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kusari-Gama",3),1,slot(1),attach).

card("Kutzil, Malamet Exemplar").
legal("Kutzil, Malamet Exemplar").
printed_size("Kutzil, Malamet Exemplar",3,3).
mana_value("Kutzil, Malamet Exemplar",3).
cost_symbol("Kutzil, Malamet Exemplar",1,g).
cost_symbol("Kutzil, Malamet Exemplar",2,w).
identity("Kutzil, Malamet Exemplar",w).
identity("Kutzil, Malamet Exemplar",g).
printed("Kutzil, Malamet Exemplar",supertype(legendary)).
printed("Kutzil, Malamet Exemplar",type(creature)).
printed("Kutzil, Malamet Exemplar",subtype(creature,"Cat")).
printed("Kutzil, Malamet Exemplar",subtype(creature,"Warrior")).
printed("Kutzil, Malamet Exemplar",color(w)).
printed("Kutzil, Malamet Exemplar",color(g)).
printed("Kutzil, Malamet Exemplar",ability(("Kutzil, Malamet Exemplar",1))).
ability(("Kutzil, Malamet Exemplar",1),static).
governs(("Kutzil, Malamet Exemplar",1),unread(casting),all,always).
printed("Kutzil, Malamet Exemplar",ability(("Kutzil, Malamet Exemplar",2))).
ability(("Kutzil, Malamet Exemplar",2),triggered).

card("Kutzil's Flanker").
legal("Kutzil's Flanker").
printed_size("Kutzil's Flanker",3,1).
mana_value("Kutzil's Flanker",3).
cost_symbol("Kutzil's Flanker",1,w).
identity("Kutzil's Flanker",w).
printed("Kutzil's Flanker",type(creature)).
printed("Kutzil's Flanker",subtype(creature,"Cat")).
printed("Kutzil's Flanker",subtype(creature,"Warrior")).
printed("Kutzil's Flanker",color(w)).
printed("Kutzil's Flanker",keyword("flash")).
printed("Kutzil's Flanker",ability(("Kutzil's Flanker",1))).
ability(("Kutzil's Flanker",1),triggered).
targeted(("Kutzil's Flanker",1)).
triggers(("Kutzil's Flanker",1),enters(filter(self,anything))).
mode_target(("Kutzil's Flanker",1),1,player(everyone)).
target(("Kutzil's Flanker",1),1,0,1,player(everyone)).
target_limit(("Kutzil's Flanker",1),1,modal).
instruction(("Kutzil's Flanker",1),1,self,might(counters)).
instruction(("Kutzil's Flanker",1),1,game,might(life)).
instruction(("Kutzil's Flanker",1),1,slot(1),might(presence)).
instruction(("Kutzil's Flanker",1),1,game,might(cards)).

card("Kwain, Itinerant Meddler").
legal("Kwain, Itinerant Meddler").
printed_size("Kwain, Itinerant Meddler",1,3).
mana_value("Kwain, Itinerant Meddler",2).
cost_symbol("Kwain, Itinerant Meddler",1,w).
cost_symbol("Kwain, Itinerant Meddler",2,u).
identity("Kwain, Itinerant Meddler",w).
identity("Kwain, Itinerant Meddler",u).
printed("Kwain, Itinerant Meddler",supertype(legendary)).
printed("Kwain, Itinerant Meddler",type(creature)).
printed("Kwain, Itinerant Meddler",subtype(creature,"Rabbit")).
printed("Kwain, Itinerant Meddler",subtype(creature,"Wizard")).
printed("Kwain, Itinerant Meddler",color(w)).
printed("Kwain, Itinerant Meddler",color(u)).
printed("Kwain, Itinerant Meddler",ability(("Kwain, Itinerant Meddler",1))).
ability(("Kwain, Itinerant Meddler",1),activated).
tap_cost(("Kwain, Itinerant Meddler",1)).
instruction(("Kwain, Itinerant Meddler",1),1,game,might(life)).
instruction(("Kwain, Itinerant Meddler",1),1,game,might(cards)).

card("Kwende, Pride of Femeref").
legal("Kwende, Pride of Femeref").
printed_size("Kwende, Pride of Femeref",2,2).
mana_value("Kwende, Pride of Femeref",4).
cost_symbol("Kwende, Pride of Femeref",1,w).
identity("Kwende, Pride of Femeref",w).
printed("Kwende, Pride of Femeref",supertype(legendary)).
printed("Kwende, Pride of Femeref",type(creature)).
printed("Kwende, Pride of Femeref",subtype(creature,"Human")).
printed("Kwende, Pride of Femeref",subtype(creature,"Knight")).
printed("Kwende, Pride of Femeref",color(w)).
printed("Kwende, Pride of Femeref",keyword("double strike")).
printed("Kwende, Pride of Femeref",ability(("Kwende, Pride of Femeref",1))).
ability(("Kwende, Pride of Femeref",1),static).
continuous(("Kwende, Pride of Femeref",1),1,filter(battlefield(you),both(type(creature),keyword("first strike"))),always).
change(("Kwende, Pride of Femeref",1),1,add(keyword("double strike"))).

card("Kydele, Chosen of Kruphix").
legal("Kydele, Chosen of Kruphix").
printed_size("Kydele, Chosen of Kruphix",2,3).
mana_value("Kydele, Chosen of Kruphix",4).
cost_symbol("Kydele, Chosen of Kruphix",1,g).
cost_symbol("Kydele, Chosen of Kruphix",2,u).
identity("Kydele, Chosen of Kruphix",u).
identity("Kydele, Chosen of Kruphix",g).
printed("Kydele, Chosen of Kruphix",supertype(legendary)).
printed("Kydele, Chosen of Kruphix",type(creature)).
printed("Kydele, Chosen of Kruphix",subtype(creature,"Human")).
printed("Kydele, Chosen of Kruphix",subtype(creature,"Wizard")).
printed("Kydele, Chosen of Kruphix",color(u)).
printed("Kydele, Chosen of Kruphix",color(g)).
printed("Kydele, Chosen of Kruphix",keyword("partner")).
printed("Kydele, Chosen of Kruphix",ability(("Kydele, Chosen of Kruphix",1))).
ability(("Kydele, Chosen of Kruphix",1),activated).
tap_cost(("Kydele, Chosen of Kruphix",1)).
adds(("Kydele, Chosen of Kruphix",1),mana(c,stat(you,"cards_drawn"))).
instruction(("Kydele, Chosen of Kruphix",1),1,game,might(mana)).

card("Kykar, Wind's Fury").
legal("Kykar, Wind's Fury").
printed_size("Kykar, Wind's Fury",3,3).
mana_value("Kykar, Wind's Fury",4).
cost_symbol("Kykar, Wind's Fury",1,u).
cost_symbol("Kykar, Wind's Fury",2,r).
cost_symbol("Kykar, Wind's Fury",3,w).
identity("Kykar, Wind's Fury",w).
identity("Kykar, Wind's Fury",u).
identity("Kykar, Wind's Fury",r).
printed("Kykar, Wind's Fury",supertype(legendary)).
printed("Kykar, Wind's Fury",type(creature)).
printed("Kykar, Wind's Fury",subtype(creature,"Bird")).
printed("Kykar, Wind's Fury",subtype(creature,"Wizard")).
printed("Kykar, Wind's Fury",color(w)).
printed("Kykar, Wind's Fury",color(u)).
printed("Kykar, Wind's Fury",color(r)).
printed("Kykar, Wind's Fury",keyword("flying")).
printed("Kykar, Wind's Fury",ability(("Kykar, Wind's Fury",1))).
ability(("Kykar, Wind's Fury",1),triggered).
triggers(("Kykar, Wind's Fury",1),cast(you,filter(self,non(type(creature))))).
instruction(("Kykar, Wind's Fury",1),1,game,might(newcomers)).
printed("Kykar, Wind's Fury",ability(("Kykar, Wind's Fury",2))).
ability(("Kykar, Wind's Fury",2),activated).
adds(("Kykar, Wind's Fury",2),mana(r,1)).
cost(("Kykar, Wind's Fury",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Spirit")))).
instruction(("Kykar, Wind's Fury",2),1,game,might(mana)).

card("Kykar, Zephyr Awakener").
legal("Kykar, Zephyr Awakener").
printed_size("Kykar, Zephyr Awakener",3,4).
mana_value("Kykar, Zephyr Awakener",4).
cost_symbol("Kykar, Zephyr Awakener",1,w).
cost_symbol("Kykar, Zephyr Awakener",2,u).
identity("Kykar, Zephyr Awakener",w).
identity("Kykar, Zephyr Awakener",u).
printed("Kykar, Zephyr Awakener",supertype(legendary)).
printed("Kykar, Zephyr Awakener",type(creature)).
printed("Kykar, Zephyr Awakener",subtype(creature,"Bird")).
printed("Kykar, Zephyr Awakener",subtype(creature,"Wizard")).
printed("Kykar, Zephyr Awakener",color(w)).
printed("Kykar, Zephyr Awakener",color(u)).
printed("Kykar, Zephyr Awakener",keyword("flying")).
printed("Kykar, Zephyr Awakener",ability(("Kykar, Zephyr Awakener",1))).
ability(("Kykar, Zephyr Awakener",1),triggered).
targeted(("Kykar, Zephyr Awakener",1)).
triggers(("Kykar, Zephyr Awakener",1),cast(you,filter(self,non(type(creature))))).
target(("Kykar, Zephyr Awakener",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Kykar, Zephyr Awakener",1),1,not_source).
target_limit(("Kykar, Zephyr Awakener",1),1,uncounted).
instruction(("Kykar, Zephyr Awakener",1),1,future,might(anything)).

card("Kylem All-Star").
printed_size("Kylem All-Star",2,2).
mana_value("Kylem All-Star",4).
cost_symbol("Kylem All-Star",1,w).
identity("Kylem All-Star",w).
printed("Kylem All-Star",type(creature)).
printed("Kylem All-Star",subtype(creature,"Human")).
printed("Kylem All-Star",subtype(creature,"Warrior")).
printed("Kylem All-Star",color(w)).
printed("Kylem All-Star",ability(("Kylem All-Star",1))).
ability(("Kylem All-Star",1),triggered).
may_trigger(("Kylem All-Star",1),enters(filter(self,anything))).
instruction(("Kylem All-Star",1),1,future,might(anything)).
printed("Kylem All-Star",ability(("Kylem All-Star",2))).
ability(("Kylem All-Star",2),static).
ability(("Kylem All-Star",3),activated).
adds(("Kylem All-Star",3),mana(any_color,1)).
sacrifices_source(("Kylem All-Star",3)).
cost(("Kylem All-Star",3),give(sacrifice,1,filter(self,anything))).
instruction(("Kylem All-Star",3),1,game,might(mana)).
continuous(("Kylem All-Star",2),1,filter(battlefield(you),type(enchantment)),always).
change(("Kylem All-Star",2),1,add(subtype(artifact,"Gold"))).
change(("Kylem All-Star",2),1,add(type(artifact))).
change(("Kylem All-Star",2),1,add(ability(("Kylem All-Star",3)))).

card("Kyler, Sigardian Emissary").
legal("Kyler, Sigardian Emissary").
printed_size("Kyler, Sigardian Emissary",2,2).
mana_value("Kyler, Sigardian Emissary",5).
cost_symbol("Kyler, Sigardian Emissary",1,g).
cost_symbol("Kyler, Sigardian Emissary",2,w).
identity("Kyler, Sigardian Emissary",w).
identity("Kyler, Sigardian Emissary",g).
printed("Kyler, Sigardian Emissary",supertype(legendary)).
printed("Kyler, Sigardian Emissary",type(creature)).
printed("Kyler, Sigardian Emissary",subtype(creature,"Human")).
printed("Kyler, Sigardian Emissary",subtype(creature,"Cleric")).
printed("Kyler, Sigardian Emissary",color(w)).
printed("Kyler, Sigardian Emissary",color(g)).
printed("Kyler, Sigardian Emissary",ability(("Kyler, Sigardian Emissary",1))).
ability(("Kyler, Sigardian Emissary",1),triggered).
triggers(("Kyler, Sigardian Emissary",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Kyler, Sigardian Emissary",1),1,self,put("+1/+1",1)).
printed("Kyler, Sigardian Emissary",ability(("Kyler, Sigardian Emissary",2))).
ability(("Kyler, Sigardian Emissary",2),static).
continuous(("Kyler, Sigardian Emissary",2),1,filter(except(battlefield(you),self),subtype(creature,"Human")),always).
change(("Kyler, Sigardian Emissary",2),1,boost(total(counters(any),filter(self,anything)),total(counters(any),filter(self,anything)))).

card("Kylox, Visionary Inventor").
legal("Kylox, Visionary Inventor").
printed_size("Kylox, Visionary Inventor",4,4).
mana_value("Kylox, Visionary Inventor",7).
cost_symbol("Kylox, Visionary Inventor",1,u).
cost_symbol("Kylox, Visionary Inventor",2,r).
identity("Kylox, Visionary Inventor",u).
identity("Kylox, Visionary Inventor",r).
printed("Kylox, Visionary Inventor",supertype(legendary)).
printed("Kylox, Visionary Inventor",type(creature)).
printed("Kylox, Visionary Inventor",subtype(creature,"Lizard")).
printed("Kylox, Visionary Inventor",subtype(creature,"Artificer")).
printed("Kylox, Visionary Inventor",color(u)).
printed("Kylox, Visionary Inventor",color(r)).
printed("Kylox, Visionary Inventor",keyword("menace")).
printed("Kylox, Visionary Inventor",keyword("ward")).
printed("Kylox, Visionary Inventor",keyword("haste")).
printed("Kylox, Visionary Inventor",ability(("Kylox, Visionary Inventor",1))).
ability(("Kylox, Visionary Inventor",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Kylox's Voltstrider").
legal("Kylox's Voltstrider").
printed_size("Kylox's Voltstrider",4,4).
mana_value("Kylox's Voltstrider",3).
cost_symbol("Kylox's Voltstrider",1,u).
cost_symbol("Kylox's Voltstrider",2,r).
identity("Kylox's Voltstrider",u).
identity("Kylox's Voltstrider",r).
printed("Kylox's Voltstrider",type(artifact)).
printed("Kylox's Voltstrider",subtype(artifact,"Vehicle")).
printed("Kylox's Voltstrider",color(u)).
printed("Kylox's Voltstrider",color(r)).
printed("Kylox's Voltstrider",keyword("crew")).
printed("Kylox's Voltstrider",ability(("Kylox's Voltstrider",1))).
ability(("Kylox's Voltstrider",1),activated).
lasting(("Kylox's Voltstrider",1)).
on_source(("Kylox's Voltstrider",1)).
continuous(("Kylox's Voltstrider",1),1,filter(target,anything),always).
change(("Kylox's Voltstrider",1),1,add(type(artifact))).
change(("Kylox's Voltstrider",1),1,add(type(creature))).
cost(("Kylox's Voltstrider",1),unknown).
instruction(("Kylox's Voltstrider",1),1,self,begin(turn)).
instruction(("Kylox's Voltstrider",1),1,self,otherwise(brief(traits))).
instruction(("Kylox's Voltstrider",1),1,self,otherwise(brief(size))).
instruction(("Kylox's Voltstrider",1),1,self,otherwise(presence)).
instruction(("Kylox's Voltstrider",1),1,self,otherwise(counters)).
printed("Kylox's Voltstrider",ability(("Kylox's Voltstrider",2))).
ability(("Kylox's Voltstrider",2),triggered).
printed("Kylox's Voltstrider",ability(("Kylox's Voltstrider",3))).
ability(("Kylox's Voltstrider",3),activated).
lasting(("Kylox's Voltstrider",3)).
on_source(("Kylox's Voltstrider",3)).
continuous(("Kylox's Voltstrider",3),1,filter(target,anything),always).
change(("Kylox's Voltstrider",3),1,add(type(artifact))).
change(("Kylox's Voltstrider",3),1,add(type(creature))).
cost(("Kylox's Voltstrider",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Kylox's Voltstrider",3),1,self,begin(turn)).
instruction(("Kylox's Voltstrider",3),1,self,otherwise(brief(traits))).
instruction(("Kylox's Voltstrider",3),1,self,otherwise(brief(size))).
instruction(("Kylox's Voltstrider",3),1,self,otherwise(presence)).
instruction(("Kylox's Voltstrider",3),1,self,otherwise(counters)).

card("Kynaios and Tiro of Meletis").
legal("Kynaios and Tiro of Meletis").
printed_size("Kynaios and Tiro of Meletis",2,8).
mana_value("Kynaios and Tiro of Meletis",4).
cost_symbol("Kynaios and Tiro of Meletis",1,r).
cost_symbol("Kynaios and Tiro of Meletis",2,g).
cost_symbol("Kynaios and Tiro of Meletis",3,w).
cost_symbol("Kynaios and Tiro of Meletis",4,u).
identity("Kynaios and Tiro of Meletis",w).
identity("Kynaios and Tiro of Meletis",u).
identity("Kynaios and Tiro of Meletis",r).
identity("Kynaios and Tiro of Meletis",g).
printed("Kynaios and Tiro of Meletis",supertype(legendary)).
printed("Kynaios and Tiro of Meletis",type(creature)).
printed("Kynaios and Tiro of Meletis",subtype(creature,"Human")).
printed("Kynaios and Tiro of Meletis",subtype(creature,"Soldier")).
printed("Kynaios and Tiro of Meletis",color(w)).
printed("Kynaios and Tiro of Meletis",color(u)).
printed("Kynaios and Tiro of Meletis",color(r)).
printed("Kynaios and Tiro of Meletis",color(g)).
printed("Kynaios and Tiro of Meletis",ability(("Kynaios and Tiro of Meletis",1))).
ability(("Kynaios and Tiro of Meletis",1),triggered).
may_trigger(("Kynaios and Tiro of Meletis",1),turn_ends(you)).
instruction(("Kynaios and Tiro of Meletis",1),1,game,draw).
instruction(("Kynaios and Tiro of Meletis",1),2,future,might(anything)).

card("Kyodai, Soul of Kamigawa").
legal("Kyodai, Soul of Kamigawa").
printed_size("Kyodai, Soul of Kamigawa",3,3).
mana_value("Kyodai, Soul of Kamigawa",4).
cost_symbol("Kyodai, Soul of Kamigawa",1,w).
identity("Kyodai, Soul of Kamigawa",w).
identity("Kyodai, Soul of Kamigawa",u).
identity("Kyodai, Soul of Kamigawa",b).
identity("Kyodai, Soul of Kamigawa",r).
identity("Kyodai, Soul of Kamigawa",g).
printed("Kyodai, Soul of Kamigawa",supertype(legendary)).
printed("Kyodai, Soul of Kamigawa",type(creature)).
printed("Kyodai, Soul of Kamigawa",subtype(creature,"Dragon")).
printed("Kyodai, Soul of Kamigawa",subtype(creature,"Spirit")).
printed("Kyodai, Soul of Kamigawa",color(w)).
printed("Kyodai, Soul of Kamigawa",keyword("flash")).
printed("Kyodai, Soul of Kamigawa",keyword("flying")).
printed("Kyodai, Soul of Kamigawa",ability(("Kyodai, Soul of Kamigawa",1))).
ability(("Kyodai, Soul of Kamigawa",1),triggered).
targeted(("Kyodai, Soul of Kamigawa",1)).
lasting(("Kyodai, Soul of Kamigawa",1)).
continuous(("Kyodai, Soul of Kamigawa",1),1,filter(target,anything),always).
change(("Kyodai, Soul of Kamigawa",1),1,add(keyword("indestructible"))).
triggers(("Kyodai, Soul of Kamigawa",1),enters(filter(self,anything))).
target(("Kyodai, Soul of Kamigawa",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Kyodai, Soul of Kamigawa",1),1,not_source).
instruction(("Kyodai, Soul of Kamigawa",1),1,slot(1),might(traits)).
instruction(("Kyodai, Soul of Kamigawa",1),1,self,might(traits)).
printed("Kyodai, Soul of Kamigawa",ability(("Kyodai, Soul of Kamigawa",2))).
ability(("Kyodai, Soul of Kamigawa",2),activated).
lasting(("Kyodai, Soul of Kamigawa",2)).
on_source(("Kyodai, Soul of Kamigawa",2)).
continuous(("Kyodai, Soul of Kamigawa",2),1,filter(target,anything),always).
change(("Kyodai, Soul of Kamigawa",2),1,boost(5,5)).
instruction(("Kyodai, Soul of Kamigawa",2),1,self,boost(5,5)).

card("Kyoki, Sanity's Eclipse").
legal("Kyoki, Sanity's Eclipse").
printed_size("Kyoki, Sanity's Eclipse",6,4).
mana_value("Kyoki, Sanity's Eclipse",6).
cost_symbol("Kyoki, Sanity's Eclipse",1,b).
cost_symbol("Kyoki, Sanity's Eclipse",2,b).
identity("Kyoki, Sanity's Eclipse",b).
printed("Kyoki, Sanity's Eclipse",supertype(legendary)).
printed("Kyoki, Sanity's Eclipse",type(creature)).
printed("Kyoki, Sanity's Eclipse",subtype(creature,"Demon")).
printed("Kyoki, Sanity's Eclipse",subtype(creature,"Spirit")).
printed("Kyoki, Sanity's Eclipse",color(b)).
printed("Kyoki, Sanity's Eclipse",ability(("Kyoki, Sanity's Eclipse",1))).
ability(("Kyoki, Sanity's Eclipse",1),triggered).
targeted(("Kyoki, Sanity's Eclipse",1)).
triggers(("Kyoki, Sanity's Eclipse",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Kyoki, Sanity's Eclipse",1),1,1,1,player(opponents)).
instruction(("Kyoki, Sanity's Eclipse",1),1,slot(1),might(presence)).
instruction(("Kyoki, Sanity's Eclipse",1),1,game,might(cards)).

card("Kyoshi Battle Fan").
mana_value("Kyoshi Battle Fan",2).
printed("Kyoshi Battle Fan",type(artifact)).
printed("Kyoshi Battle Fan",subtype(artifact,"Equipment")).
printed("Kyoshi Battle Fan",keyword("equip")).
printed("Kyoshi Battle Fan",ability(("Kyoshi Battle Fan",1))).
ability(("Kyoshi Battle Fan",1),triggered).
triggers(("Kyoshi Battle Fan",1),enters(filter(self,anything))).
instruction(("Kyoshi Battle Fan",1),1,game,might(newcomers)).
instruction(("Kyoshi Battle Fan",1),1,all,might(traits)).
instruction(("Kyoshi Battle Fan",1),1,all,might(size)).
instruction(("Kyoshi Battle Fan",1),1,all,might(presence)).
printed("Kyoshi Battle Fan",ability(("Kyoshi Battle Fan",2))).
ability(("Kyoshi Battle Fan",2),static).
continuous(("Kyoshi Battle Fan",2),1,filter(attached,anything),always).
change(("Kyoshi Battle Fan",2),1,boost(1,0)).
printed("Kyoshi Battle Fan",ability(("Kyoshi Battle Fan",3))).
ability(("Kyoshi Battle Fan",3),activated).
targeted(("Kyoshi Battle Fan",3)).
target(("Kyoshi Battle Fan",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kyoshi Battle Fan",3),1,slot(1),attach).

card("Kyoshi Island Plaza").
mana_value("Kyoshi Island Plaza",4).
cost_symbol("Kyoshi Island Plaza",1,g).
identity("Kyoshi Island Plaza",g).
printed("Kyoshi Island Plaza",supertype(legendary)).
printed("Kyoshi Island Plaza",type(enchantment)).
printed("Kyoshi Island Plaza",subtype(enchantment,"Shrine")).
printed("Kyoshi Island Plaza",color(g)).
printed("Kyoshi Island Plaza",ability(("Kyoshi Island Plaza",1))).
ability(("Kyoshi Island Plaza",1),triggered).
triggers(("Kyoshi Island Plaza",1),enters(filter(self,anything))).
instruction(("Kyoshi Island Plaza",1),1,future,might(anything)).
printed("Kyoshi Island Plaza",ability(("Kyoshi Island Plaza",2))).
ability(("Kyoshi Island Plaza",2),triggered).
triggers(("Kyoshi Island Plaza",2),enters(filter(except(battlefield(you),self),subtype(enchantment,"Shrine")))).
instruction(("Kyoshi Island Plaza",2),1,game,might(newcomers)).
instruction(("Kyoshi Island Plaza",2),1,game,might(cards)).

card("Kyoshi Village").
identity("Kyoshi Village",w).
identity("Kyoshi Village",g).
printed("Kyoshi Village",type(land)).
printed("Kyoshi Village",ability(("Kyoshi Village",1))).
ability(("Kyoshi Village",1),static).
on_entering(("Kyoshi Village",1)).
instruction(("Kyoshi Village",1),1,self,tap).
printed("Kyoshi Village",ability(("Kyoshi Village",2))).
ability(("Kyoshi Village",2),activated).
tap_cost(("Kyoshi Village",2)).
adds(("Kyoshi Village",2),mana(or(g,w),1)).
instruction(("Kyoshi Village",2),1,game,might(mana)).
printed("Kyoshi Village",ability(("Kyoshi Village",3))).
ability(("Kyoshi Village",3),activated).
tap_cost(("Kyoshi Village",3)).
cost(("Kyoshi Village",3),give(sacrifice,1,filter(self,anything))).
instruction(("Kyoshi Village",3),1,game,draw).

card("Kyoshi Warrior Exemplars").
printed_size("Kyoshi Warrior Exemplars",4,3).
mana_value("Kyoshi Warrior Exemplars",4).
cost_symbol("Kyoshi Warrior Exemplars",1,g).
identity("Kyoshi Warrior Exemplars",g).
printed("Kyoshi Warrior Exemplars",type(creature)).
printed("Kyoshi Warrior Exemplars",subtype(creature,"Human")).
printed("Kyoshi Warrior Exemplars",subtype(creature,"Warrior")).
printed("Kyoshi Warrior Exemplars",subtype(creature,"Ally")).
printed("Kyoshi Warrior Exemplars",color(g)).
printed("Kyoshi Warrior Exemplars",ability(("Kyoshi Warrior Exemplars",1))).
ability(("Kyoshi Warrior Exemplars",1),triggered).
lasting(("Kyoshi Warrior Exemplars",1)).
continuous(("Kyoshi Warrior Exemplars",1),1,filter(battlefield(you),type(creature)),always).
change(("Kyoshi Warrior Exemplars",1),1,boost(2,2)).

card("Kyoshi Warrior Guard").
printed_size("Kyoshi Warrior Guard",2,3).
mana_value("Kyoshi Warrior Guard",2).
cost_symbol("Kyoshi Warrior Guard",1,w).
identity("Kyoshi Warrior Guard",w).
printed("Kyoshi Warrior Guard",type(creature)).
printed("Kyoshi Warrior Guard",subtype(creature,"Human")).
printed("Kyoshi Warrior Guard",subtype(creature,"Warrior")).
printed("Kyoshi Warrior Guard",subtype(creature,"Ally")).
printed("Kyoshi Warrior Guard",color(w)).

card("Kyoshi Warriors").
printed_size("Kyoshi Warriors",3,3).
mana_value("Kyoshi Warriors",4).
cost_symbol("Kyoshi Warriors",1,w).
identity("Kyoshi Warriors",w).
printed("Kyoshi Warriors",type(creature)).
printed("Kyoshi Warriors",subtype(creature,"Human")).
printed("Kyoshi Warriors",subtype(creature,"Warrior")).
printed("Kyoshi Warriors",subtype(creature,"Ally")).
printed("Kyoshi Warriors",color(w)).
printed("Kyoshi Warriors",ability(("Kyoshi Warriors",1))).
ability(("Kyoshi Warriors",1),triggered).
triggers(("Kyoshi Warriors",1),enters(filter(self,anything))).
instruction(("Kyoshi Warriors",1),1,game,might(newcomers)).

card("Kyren Archive").
legal("Kyren Archive").
mana_value("Kyren Archive",3).
printed("Kyren Archive",type(artifact)).
printed("Kyren Archive",subtype(artifact,"Book")).
printed("Kyren Archive",ability(("Kyren Archive",1))).
ability(("Kyren Archive",1),triggered).
may_trigger(("Kyren Archive",1),turn_begins(you)).
instruction(("Kyren Archive",1),1,game,might(cards)).
printed("Kyren Archive",ability(("Kyren Archive",2))).
ability(("Kyren Archive",2),activated).
cost(("Kyren Archive",2),discard_hand).
cost(("Kyren Archive",2),give(sacrifice,1,filter(self,anything))).
instruction(("Kyren Archive",2),1,self,might(presence)).
instruction(("Kyren Archive",2),1,game,might(cards)).

card("Kyren Flamewright").
legal("Kyren Flamewright").
printed_size("Kyren Flamewright",3,3).
mana_value("Kyren Flamewright",2).
costless("Kyren Flamewright").
identity("Kyren Flamewright",r).
printed("Kyren Flamewright",type(creature)).
printed("Kyren Flamewright",subtype(creature,"Goblin")).
printed("Kyren Flamewright",subtype(creature,"Spellshaper")).
printed("Kyren Flamewright",color(r)).
printed("Kyren Flamewright",ability(("Kyren Flamewright",1))).
ability(("Kyren Flamewright",1),activated).
tap_cost(("Kyren Flamewright",1)).
lasting(("Kyren Flamewright",1)).
continuous(("Kyren Flamewright",1),1,filter(battlefield(you),type(creature)),always).
change(("Kyren Flamewright",1),1,boost(1,0)).
change(("Kyren Flamewright",1),1,add(keyword("haste"))).
cost(("Kyren Flamewright",1),give(discard,1,filter(hand(you),anything))).
instruction(("Kyren Flamewright",1),1,game,might(newcomers)).
instruction(("Kyren Flamewright",1),2,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Kyren Flamewright",1),2,each(filter(battlefield(you),type(creature))),grant("haste")).
face_of("Kyren Flamewright","Invasion of Mercadia // Kyren Flamewright",2).

card("Kyren Glider").
legal("Kyren Glider").
printed_size("Kyren Glider",1,1).
mana_value("Kyren Glider",2).
cost_symbol("Kyren Glider",1,r).
identity("Kyren Glider",r).
printed("Kyren Glider",type(creature)).
printed("Kyren Glider",subtype(creature,"Goblin")).
printed("Kyren Glider",color(r)).
printed("Kyren Glider",keyword("flying")).
printed("Kyren Glider",ability(("Kyren Glider",1))).
ability(("Kyren Glider",1),static).

card("Kyren Legate").
legal("Kyren Legate").
printed_size("Kyren Legate",1,1).
mana_value("Kyren Legate",2).
cost_symbol("Kyren Legate",1,r).
identity("Kyren Legate",r).
printed("Kyren Legate",type(creature)).
printed("Kyren Legate",subtype(creature,"Goblin")).
printed("Kyren Legate",color(r)).
printed("Kyren Legate",keyword("haste")).
printed("Kyren Legate",ability(("Kyren Legate",1))).
ability(("Kyren Legate",1),static).

card("Kyren Negotiations").
legal("Kyren Negotiations").
mana_value("Kyren Negotiations",4).
cost_symbol("Kyren Negotiations",1,r).
cost_symbol("Kyren Negotiations",2,r).
identity("Kyren Negotiations",r).
printed("Kyren Negotiations",type(enchantment)).
printed("Kyren Negotiations",color(r)).
printed("Kyren Negotiations",ability(("Kyren Negotiations",1))).
ability(("Kyren Negotiations",1),activated).
targeted(("Kyren Negotiations",1)).
cost(("Kyren Negotiations",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Kyren Negotiations",1),1,1,1,player(everyone)).
target(("Kyren Negotiations",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Kyren Negotiations",1),1,slot(1),damage(1)).

card("Kyren Sniper").
legal("Kyren Sniper").
printed_size("Kyren Sniper",1,1).
mana_value("Kyren Sniper",3).
cost_symbol("Kyren Sniper",1,r).
identity("Kyren Sniper",r).
printed("Kyren Sniper",type(creature)).
printed("Kyren Sniper",subtype(creature,"Goblin")).
printed("Kyren Sniper",color(r)).
printed("Kyren Sniper",ability(("Kyren Sniper",1))).
ability(("Kyren Sniper",1),triggered).
targeted(("Kyren Sniper",1)).
may_trigger(("Kyren Sniper",1),turn_begins(you)).
target(("Kyren Sniper",1),1,1,1,player(everyone)).
target(("Kyren Sniper",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Kyren Sniper",1),1,slot(1),might(damage)).
instruction(("Kyren Sniper",1),1,self,might(damage)).
instruction(("Kyren Sniper",1),1,game,might(life)).

card("Kyren Toy").
legal("Kyren Toy").
mana_value("Kyren Toy",3).
printed("Kyren Toy",type(artifact)).
printed("Kyren Toy",ability(("Kyren Toy",1))).
ability(("Kyren Toy",1),activated).
tap_cost(("Kyren Toy",1)).
instruction(("Kyren Toy",1),1,self,put("charge",1)).
printed("Kyren Toy",ability(("Kyren Toy",2))).
ability(("Kyren Toy",2),activated).
tap_cost(("Kyren Toy",2)).
adds(("Kyren Toy",2),mana(c,sum(paid(up_to(total(counters("charge"),filter(self,anything)))),1))).
cost(("Kyren Toy",2),x).
cost(("Kyren Toy",2),remove("charge",x)).
instruction(("Kyren Toy",2),1,game,might(mana)).

card("Kyscu Drake").
legal("Kyscu Drake").
printed_size("Kyscu Drake",2,2).
mana_value("Kyscu Drake",4).
cost_symbol("Kyscu Drake",1,g).
identity("Kyscu Drake",g).
printed("Kyscu Drake",type(creature)).
printed("Kyscu Drake",subtype(creature,"Drake")).
printed("Kyscu Drake",color(g)).
printed("Kyscu Drake",keyword("flying")).
printed("Kyscu Drake",ability(("Kyscu Drake",1))).
ability(("Kyscu Drake",1),activated).
lasting(("Kyscu Drake",1)).
on_source(("Kyscu Drake",1)).
continuous(("Kyscu Drake",1),1,filter(target,anything),always).
change(("Kyscu Drake",1),1,boost(0,1)).
restriction(("Kyscu Drake",1),each_turn(1)).
instruction(("Kyscu Drake",1),1,self,boost(0,1)).
printed("Kyscu Drake",ability(("Kyscu Drake",2))).
ability(("Kyscu Drake",2),activated).
cost(("Kyscu Drake",2),unknown).
instruction(("Kyscu Drake",2),1,future,might(anything)).

card("Kytheon, Hero of Akros").
legal("Kytheon, Hero of Akros").
printed_size("Kytheon, Hero of Akros",2,1).
mana_value("Kytheon, Hero of Akros",1).
cost_symbol("Kytheon, Hero of Akros",1,w).
identity("Kytheon, Hero of Akros",w).
printed("Kytheon, Hero of Akros",supertype(legendary)).
printed("Kytheon, Hero of Akros",type(creature)).
printed("Kytheon, Hero of Akros",subtype(creature,"Human")).
printed("Kytheon, Hero of Akros",subtype(creature,"Soldier")).
printed("Kytheon, Hero of Akros",color(w)).
printed("Kytheon, Hero of Akros",ability(("Kytheon, Hero of Akros",1))).
ability(("Kytheon, Hero of Akros",1),triggered).
printed("Kytheon, Hero of Akros",ability(("Kytheon, Hero of Akros",2))).
ability(("Kytheon, Hero of Akros",2),activated).
lasting(("Kytheon, Hero of Akros",2)).
on_source(("Kytheon, Hero of Akros",2)).
continuous(("Kytheon, Hero of Akros",2),1,filter(target,anything),always).
change(("Kytheon, Hero of Akros",2),1,add(keyword("indestructible"))).
instruction(("Kytheon, Hero of Akros",2),1,self,grant("indestructible")).
face_of("Kytheon, Hero of Akros","Kytheon, Hero of Akros // Gideon, Battle-Forged",1).

card("Kytheon's Irregulars").
legal("Kytheon's Irregulars").
printed_size("Kytheon's Irregulars",4,3).
mana_value("Kytheon's Irregulars",4).
cost_symbol("Kytheon's Irregulars",1,w).
cost_symbol("Kytheon's Irregulars",2,w).
identity("Kytheon's Irregulars",w).
printed("Kytheon's Irregulars",type(creature)).
printed("Kytheon's Irregulars",subtype(creature,"Human")).
printed("Kytheon's Irregulars",subtype(creature,"Soldier")).
printed("Kytheon's Irregulars",color(w)).
printed("Kytheon's Irregulars",keyword("renown")).
printed("Kytheon's Irregulars",ability(("Kytheon's Irregulars",1))).
ability(("Kytheon's Irregulars",1),activated).
targeted(("Kytheon's Irregulars",1)).
target(("Kytheon's Irregulars",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kytheon's Irregulars",1),1,slot(1),tap).

card("Kytheon's Tactics").
legal("Kytheon's Tactics").
mana_value("Kytheon's Tactics",3).
cost_symbol("Kytheon's Tactics",1,w).
cost_symbol("Kytheon's Tactics",2,w).
identity("Kytheon's Tactics",w).
printed("Kytheon's Tactics",type(sorcery)).
printed("Kytheon's Tactics",color(w)).
printed("Kytheon's Tactics",ability(("Kytheon's Tactics",1))).
ability(("Kytheon's Tactics",1),spell).
lasting(("Kytheon's Tactics",1)).
unmodelled(("Kytheon's Tactics",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Kytheon's Tactics",1),keyword("vigilance"),filter(battlefield(you),type(creature))).
instruction(("Kytheon's Tactics",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
instruction(("Kytheon's Tactics",1),2,all,might(brief(traits))).
guard(("Kytheon's Tactics",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

