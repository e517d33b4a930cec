% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Fa'adiyah Seer").
legal("Fa'adiyah Seer").
printed_size("Fa'adiyah Seer",1,1).
mana_value("Fa'adiyah Seer",2).
cost_symbol("Fa'adiyah Seer",1,g).
identity("Fa'adiyah Seer",g).
printed("Fa'adiyah Seer",type(creature)).
printed("Fa'adiyah Seer",subtype(creature,"Human")).
printed("Fa'adiyah Seer",subtype(creature,"Shaman")).
printed("Fa'adiyah Seer",color(g)).
printed("Fa'adiyah Seer",ability(("Fa'adiyah Seer",1))).
ability(("Fa'adiyah Seer",1),activated).
tap_cost(("Fa'adiyah Seer",1)).
instruction(("Fa'adiyah Seer",1),1,game,might(cards)).

card("Fable of the Mirror-Breaker").
legal("Fable of the Mirror-Breaker").
mana_value("Fable of the Mirror-Breaker",3).
cost_symbol("Fable of the Mirror-Breaker",1,r).
identity("Fable of the Mirror-Breaker",r).
printed("Fable of the Mirror-Breaker",type(enchantment)).
printed("Fable of the Mirror-Breaker",subtype(enchantment,"Saga")).
printed("Fable of the Mirror-Breaker",color(r)).
printed("Fable of the Mirror-Breaker",ability(("Fable of the Mirror-Breaker",1))).
ability(("Fable of the Mirror-Breaker",1),triggered).
triggers(("Fable of the Mirror-Breaker",1),enters(filter(self,anything))).
instruction(("Fable of the Mirror-Breaker",1),1,game,might(newcomers)).
printed("Fable of the Mirror-Breaker",ability(("Fable of the Mirror-Breaker",2))).
ability(("Fable of the Mirror-Breaker",2),triggered).
may_trigger(("Fable of the Mirror-Breaker",2),turn_begins(you)).
may_trigger(("Fable of the Mirror-Breaker",2),more_lore).
instruction(("Fable of the Mirror-Breaker",2),1,game,might(cards)).
printed("Fable of the Mirror-Breaker",ability(("Fable of the Mirror-Breaker",3))).
ability(("Fable of the Mirror-Breaker",3),triggered).
may_trigger(("Fable of the Mirror-Breaker",3),turn_begins(you)).
may_trigger(("Fable of the Mirror-Breaker",3),more_lore).
instruction(("Fable of the Mirror-Breaker",3),1,future,might(anything)).
starts_with("Fable of the Mirror-Breaker","lore",1).
face_of("Fable of the Mirror-Breaker","Fable of the Mirror-Breaker // Reflection of Kiki-Jiki",1).

card("Fable of Wolf and Owl").
legal("Fable of Wolf and Owl").
mana_value("Fable of Wolf and Owl",6).
cost_symbol("Fable of Wolf and Owl",1,g).
cost_symbol("Fable of Wolf and Owl",1,u).
cost_symbol("Fable of Wolf and Owl",2,g).
cost_symbol("Fable of Wolf and Owl",2,u).
cost_symbol("Fable of Wolf and Owl",3,g).
cost_symbol("Fable of Wolf and Owl",3,u).
identity("Fable of Wolf and Owl",u).
identity("Fable of Wolf and Owl",g).
printed("Fable of Wolf and Owl",type(enchantment)).
printed("Fable of Wolf and Owl",color(u)).
printed("Fable of Wolf and Owl",color(g)).
printed("Fable of Wolf and Owl",ability(("Fable of Wolf and Owl",1))).
ability(("Fable of Wolf and Owl",1),triggered).
triggers(("Fable of Wolf and Owl",1),cast(you,filter(self,color(g)))).
instruction(("Fable of Wolf and Owl",1),1,game,might(newcomers)).
printed("Fable of Wolf and Owl",ability(("Fable of Wolf and Owl",2))).
ability(("Fable of Wolf and Owl",2),triggered).
triggers(("Fable of Wolf and Owl",2),cast(you,filter(self,color(u)))).
instruction(("Fable of Wolf and Owl",2),1,game,might(newcomers)).

card("Fabled Hero").
legal("Fabled Hero").
printed_size("Fabled Hero",2,2).
mana_value("Fabled Hero",3).
cost_symbol("Fabled Hero",1,w).
cost_symbol("Fabled Hero",2,w).
identity("Fabled Hero",w).
printed("Fabled Hero",type(creature)).
printed("Fabled Hero",subtype(creature,"Human")).
printed("Fabled Hero",subtype(creature,"Soldier")).
printed("Fabled Hero",color(w)).
printed("Fabled Hero",keyword("double strike")).
printed("Fabled Hero",ability(("Fabled Hero",1))).
ability(("Fabled Hero",1),triggered).
may_trigger(("Fabled Hero",1),cast(you,filter(self,anything))).
instruction(("Fabled Hero",1),1,all,might(counters)).

card("Fabled Passage").
legal("Fabled Passage").
printed("Fabled Passage",type(land)).
printed("Fabled Passage",ability(("Fabled Passage",1))).
ability(("Fabled Passage",1),activated).
tap_cost(("Fabled Passage",1)).
cost(("Fabled Passage",1),give(sacrifice,1,filter(self,anything))).
instruction(("Fabled Passage",1),1,game,might(newcomers)).
instruction(("Fabled Passage",1),1,game,might(cards)).
instruction(("Fabled Passage",1),2,all,might(tapped)).
guard(("Fabled Passage",1),2,only_if(at_least(count(filter(battlefield(you),type(land))),4))).

card("Fabled Path of Searo Point").
identity("Fabled Path of Searo Point",w).
identity("Fabled Path of Searo Point",u).
identity("Fabled Path of Searo Point",b).
identity("Fabled Path of Searo Point",r).
identity("Fabled Path of Searo Point",g).
printed("Fabled Path of Searo Point",supertype(legendary)).
printed("Fabled Path of Searo Point",type(land)).
printed("Fabled Path of Searo Point",subtype(land,"Mountain")).
printed("Fabled Path of Searo Point",ability(("Fabled Path of Searo Point",1))).
ability(("Fabled Path of Searo Point",1),activated).
tap_cost(("Fabled Path of Searo Point",1)).
lasting(("Fabled Path of Searo Point",1)).
continuous(("Fabled Path of Searo Point",1),1,filter(battlefield(you),type(creature)),always).
change(("Fabled Path of Searo Point",1),1,add(keyword("landwalk"))).
instruction(("Fabled Path of Searo Point",1),1,each(filter(battlefield(you),type(creature))),grant("landwalk")).

card("Fabricate").
legal("Fabricate").
mana_value("Fabricate",3).
cost_symbol("Fabricate",1,u).
identity("Fabricate",u).
printed("Fabricate",type(sorcery)).
printed("Fabricate",color(u)).
printed("Fabricate",ability(("Fabricate",1))).
ability(("Fabricate",1),spell).
instruction(("Fabricate",1),1,game,might(cards)).

card("Fabrication Foundry").
legal("Fabrication Foundry").
mana_value("Fabrication Foundry",2).
cost_symbol("Fabrication Foundry",1,w).
identity("Fabrication Foundry",w).
printed("Fabrication Foundry",type(artifact)).
printed("Fabrication Foundry",color(w)).
printed("Fabrication Foundry",ability(("Fabrication Foundry",1))).
ability(("Fabrication Foundry",1),activated).
tap_cost(("Fabrication Foundry",1)).
adds(("Fabrication Foundry",1),mana(w,1)).
spending(("Fabrication Foundry",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Fabrication Foundry",1),1,game,might(mana)).
printed("Fabrication Foundry",ability(("Fabrication Foundry",2))).
ability(("Fabrication Foundry",2),activated).
tap_cost(("Fabrication Foundry",2)).
targeted(("Fabrication Foundry",2)).
cost(("Fabrication Foundry",2),x).
cost(("Fabrication Foundry",2),unknown).
target(("Fabrication Foundry",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
target_limit(("Fabrication Foundry",2),1,mana_value(0,x)).
instruction(("Fabrication Foundry",2),1,future,might(anything)).

card("Fabrication Module").
legal("Fabrication Module").
mana_value("Fabrication Module",3).
printed("Fabrication Module",type(artifact)).
printed("Fabrication Module",ability(("Fabrication Module",1))).
ability(("Fabrication Module",1),triggered).
targeted(("Fabrication Module",1)).
may_trigger(("Fabrication Module",1),life).
target(("Fabrication Module",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fabrication Module",1),1,slot(1),put("+1/+1",1)).
printed("Fabrication Module",ability(("Fabrication Module",2))).
ability(("Fabrication Module",2),activated).
tap_cost(("Fabrication Module",2)).
instruction(("Fabrication Module",2),1,game,might(life)).

card("Face of Divinity").
legal("Face of Divinity").
mana_value("Face of Divinity",3).
cost_symbol("Face of Divinity",1,w).
identity("Face of Divinity",w).
printed("Face of Divinity",type(enchantment)).
printed("Face of Divinity",subtype(enchantment,"Aura")).
printed("Face of Divinity",color(w)).
printed("Face of Divinity",keyword("enchant")).
printed("Face of Divinity",ability(("Face of Divinity",1))).
ability(("Face of Divinity",1),static).
enchants(("Face of Divinity",1)).
target(("Face of Divinity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Face of Divinity",ability(("Face of Divinity",2))).
ability(("Face of Divinity",2),static).
continuous(("Face of Divinity",2),1,filter(attached,anything),always).
change(("Face of Divinity",2),1,boost(2,2)).
printed("Face of Divinity",ability(("Face of Divinity",3))).
ability(("Face of Divinity",3),static).
unmodelled(("Face of Divinity",3),keyword("first strike"),filter(attached,anything)).
unmodelled(("Face of Divinity",3),keyword("lifelink"),filter(attached,anything)).

card("Face of Fear").
legal("Face of Fear").
printed_size("Face of Fear",3,4).
mana_value("Face of Fear",6).
cost_symbol("Face of Fear",1,b).
identity("Face of Fear",b).
printed("Face of Fear",type(creature)).
printed("Face of Fear",subtype(creature,"Horror")).
printed("Face of Fear",color(b)).
printed("Face of Fear",ability(("Face of Fear",1))).
ability(("Face of Fear",1),activated).
lasting(("Face of Fear",1)).
on_source(("Face of Fear",1)).
continuous(("Face of Fear",1),1,filter(target,anything),always).
change(("Face of Fear",1),1,add(keyword("fear"))).
cost(("Face of Fear",1),give(discard,1,filter(hand(you),anything))).
instruction(("Face of Fear",1),1,self,grant("fear")).

card("Face to Face").
mana_value("Face to Face",2).
cost_symbol("Face to Face",1,r).
identity("Face to Face",r).
printed("Face to Face",type(sorcery)).
printed("Face to Face",color(r)).
printed("Face to Face",ability(("Face to Face",1))).
ability(("Face to Face",1),spell).
targeted(("Face to Face",1)).
target(("Face to Face",1),1,1,1,unknown).
instruction(("Face to Face",1),1,future,might(anything)).

card("Faceless Agent").
printed_size("Faceless Agent",2,2).
mana_value("Faceless Agent",3).
printed("Faceless Agent",type(creature)).
printed("Faceless Agent",subtype(creature,"Shapeshifter")).
printed("Faceless Agent",keyword("changeling")).
printed("Faceless Agent",every(creature)).
printed("Faceless Agent",ability(("Faceless Agent",1))).
ability(("Faceless Agent",1),triggered).
may_trigger(("Faceless Agent",1),enters(filter(self,anything))).
instruction(("Faceless Agent",1),1,game,might(cards)).

card("Faceless Butcher").
legal("Faceless Butcher").
printed_size("Faceless Butcher",2,3).
mana_value("Faceless Butcher",4).
cost_symbol("Faceless Butcher",1,b).
cost_symbol("Faceless Butcher",2,b).
identity("Faceless Butcher",b).
printed("Faceless Butcher",type(creature)).
printed("Faceless Butcher",subtype(creature,"Nightmare")).
printed("Faceless Butcher",subtype(creature,"Horror")).
printed("Faceless Butcher",color(b)).
printed("Faceless Butcher",ability(("Faceless Butcher",1))).
ability(("Faceless Butcher",1),triggered).
targeted(("Faceless Butcher",1)).
triggers(("Faceless Butcher",1),enters(filter(self,anything))).
target(("Faceless Butcher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Faceless Butcher",1),1,not_source).
instruction(("Faceless Butcher",1),1,slot(1),move(exile)).
printed("Faceless Butcher",ability(("Faceless Butcher",2))).
ability(("Faceless Butcher",2),triggered).
triggers(("Faceless Butcher",2),leaves(filter(self,anything))).
instruction(("Faceless Butcher",2),1,future,might(anything)).

card("Faceless Devourer").
legal("Faceless Devourer").
printed_size("Faceless Devourer",2,1).
mana_value("Faceless Devourer",3).
cost_symbol("Faceless Devourer",1,b).
identity("Faceless Devourer",b).
printed("Faceless Devourer",type(creature)).
printed("Faceless Devourer",subtype(creature,"Nightmare")).
printed("Faceless Devourer",subtype(creature,"Horror")).
printed("Faceless Devourer",color(b)).
printed("Faceless Devourer",keyword("shadow")).
printed("Faceless Devourer",ability(("Faceless Devourer",1))).
ability(("Faceless Devourer",1),triggered).
targeted(("Faceless Devourer",1)).
triggers(("Faceless Devourer",1),enters(filter(self,anything))).
target(("Faceless Devourer",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("shadow"))))).
target_limit(("Faceless Devourer",1),1,not_source).
instruction(("Faceless Devourer",1),1,slot(1),move(exile)).
printed("Faceless Devourer",ability(("Faceless Devourer",2))).
ability(("Faceless Devourer",2),triggered).
triggers(("Faceless Devourer",2),leaves(filter(self,anything))).
instruction(("Faceless Devourer",2),1,future,might(anything)).

card("Faceless Haven").
legal("Faceless Haven").
printed("Faceless Haven",supertype(snow)).
printed("Faceless Haven",type(land)).
printed("Faceless Haven",ability(("Faceless Haven",1))).
ability(("Faceless Haven",1),activated).
tap_cost(("Faceless Haven",1)).
adds(("Faceless Haven",1),mana(c,1)).
instruction(("Faceless Haven",1),1,game,might(mana)).
printed("Faceless Haven",ability(("Faceless Haven",2))).
ability(("Faceless Haven",2),activated).
lasting(("Faceless Haven",2)).
on_source(("Faceless Haven",2)).
continuous(("Faceless Haven",2),1,filter(target,anything),always).
change(("Faceless Haven",2),1,add(type(creature))).
change(("Faceless Haven",2),1,set_size(4,3)).
change(("Faceless Haven",2),1,add(keyword("vigilance"))).
change(("Faceless Haven",2),1,add(every(creature))).
instruction(("Faceless Haven",2),1,self,begin(turn)).
instruction(("Faceless Haven",2),1,self,otherwise(brief(traits))).
instruction(("Faceless Haven",2),1,self,otherwise(brief(size))).
instruction(("Faceless Haven",2),1,self,otherwise(presence)).
instruction(("Faceless Haven",2),1,self,otherwise(counters)).

card("Faceless One").
legal("Faceless One").
printed_size("Faceless One",3,3).
mana_value("Faceless One",5).
printed("Faceless One",supertype(legendary)).
printed("Faceless One",type(enchantment)).
printed("Faceless One",type(creature)).
printed("Faceless One",subtype(enchantment,"Background")).
printed("Faceless One",keyword("choose a background")).
choice("Faceless One",color,colors).
open_identity("Faceless One").
printed("Faceless One",ability(("Faceless One",1))).
ability(("Faceless One",1),static).
continuous(("Faceless One",1),1,filter(self,anything),always).
change(("Faceless One",1),1,clear(colors)).
change(("Faceless One",1),1,add_chosen(color,colors)).

card("Faces of the Past").
legal("Faces of the Past").
mana_value("Faces of the Past",3).
cost_symbol("Faces of the Past",1,u).
identity("Faces of the Past",u).
printed("Faces of the Past",type(enchantment)).
printed("Faces of the Past",color(u)).
printed("Faces of the Past",ability(("Faces of the Past",1))).
ability(("Faces of the Past",1),triggered).
triggers(("Faces of the Past",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Faces of the Past",1),1,all,might(tapped)).

card("Facet Reader").
legal("Facet Reader").
printed_size("Facet Reader",1,2).
mana_value("Facet Reader",2).
cost_symbol("Facet Reader",1,u).
identity("Facet Reader",u).
printed("Facet Reader",type(creature)).
printed("Facet Reader",subtype(creature,"Human")).
printed("Facet Reader",subtype(creature,"Wizard")).
printed("Facet Reader",color(u)).
printed("Facet Reader",ability(("Facet Reader",1))).
ability(("Facet Reader",1),activated).
tap_cost(("Facet Reader",1)).
instruction(("Facet Reader",1),1,game,draw).
instruction(("Facet Reader",1),2,game,might(cards)).

card("Facevaulter").
legal("Facevaulter").
printed_size("Facevaulter",1,1).
mana_value("Facevaulter",1).
cost_symbol("Facevaulter",1,b).
identity("Facevaulter",b).
printed("Facevaulter",type(creature)).
printed("Facevaulter",subtype(creature,"Goblin")).
printed("Facevaulter",subtype(creature,"Warrior")).
printed("Facevaulter",color(b)).
printed("Facevaulter",ability(("Facevaulter",1))).
ability(("Facevaulter",1),activated).
lasting(("Facevaulter",1)).
on_source(("Facevaulter",1)).
continuous(("Facevaulter",1),1,filter(target,anything),always).
change(("Facevaulter",1),1,boost(2,2)).
cost(("Facevaulter",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Facevaulter",1),1,self,boost(2,2)).

card("Fact or Fiction").
legal("Fact or Fiction").
mana_value("Fact or Fiction",4).
cost_symbol("Fact or Fiction",1,u).
identity("Fact or Fiction",u).
printed("Fact or Fiction",type(instant)).
printed("Fact or Fiction",color(u)).
printed("Fact or Fiction",ability(("Fact or Fiction",1))).
ability(("Fact or Fiction",1),spell).
instruction(("Fact or Fiction",1),1,game,might(cards)).

card("Fade Away").
legal("Fade Away").
mana_value("Fade Away",3).
cost_symbol("Fade Away",1,u).
identity("Fade Away",u).
printed("Fade Away",type(sorcery)).
printed("Fade Away",color(u)).
printed("Fade Away",ability(("Fade Away",1))).
ability(("Fade Away",1),spell).
instruction(("Fade Away",1),1,all,might(presence)).
instruction(("Fade Away",1),1,game,might(cards)).

card("Fade from History").
legal("Fade from History").
mana_value("Fade from History",4).
cost_symbol("Fade from History",1,g).
cost_symbol("Fade from History",2,g).
identity("Fade from History",g).
printed("Fade from History",type(sorcery)).
printed("Fade from History",color(g)).
printed("Fade from History",ability(("Fade from History",1))).
ability(("Fade from History",1),spell).
instruction(("Fade from History",1),1,game,might(newcomers)).
instruction(("Fade from History",1),2,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(destroy)).

card("Fade from Memory").
legal("Fade from Memory").
mana_value("Fade from Memory",1).
cost_symbol("Fade from Memory",1,b).
identity("Fade from Memory",b).
printed("Fade from Memory",type(instant)).
printed("Fade from Memory",color(b)).
printed("Fade from Memory",keyword("cycling")).
printed("Fade from Memory",ability(("Fade from Memory",1))).
ability(("Fade from Memory",1),spell).
targeted(("Fade from Memory",1)).
target(("Fade from Memory",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Fade from Memory",1),1,slot(1),move(exile)).
printed("Fade from Memory",ability(("Fade from Memory",2))).
ability(("Fade from Memory",2),activated).
cost(("Fade from Memory",2),give(discard,1,filter(self,anything))).
restriction(("Fade from Memory",2),elsewhere).

card("Fade into Antiquity").
legal("Fade into Antiquity").
mana_value("Fade into Antiquity",3).
cost_symbol("Fade into Antiquity",1,g).
identity("Fade into Antiquity",g).
printed("Fade into Antiquity",type(sorcery)).
printed("Fade into Antiquity",color(g)).
printed("Fade into Antiquity",ability(("Fade into Antiquity",1))).
ability(("Fade into Antiquity",1),spell).
targeted(("Fade into Antiquity",1)).
target(("Fade into Antiquity",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Fade into Antiquity",1),1,slot(1),move(exile)).

card("Fading Hope").
legal("Fading Hope").
mana_value("Fading Hope",1).
cost_symbol("Fading Hope",1,u).
identity("Fading Hope",u).
printed("Fading Hope",type(instant)).
printed("Fading Hope",color(u)).
printed("Fading Hope",ability(("Fading Hope",1))).
ability(("Fading Hope",1),spell).
targeted(("Fading Hope",1)).
target(("Fading Hope",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fading Hope",1),1,slot(1),move(bounce)).

card("Fae Flight").
legal("Fae Flight").
mana_value("Fae Flight",2).
cost_symbol("Fae Flight",1,u).
identity("Fae Flight",u).
printed("Fae Flight",type(enchantment)).
printed("Fae Flight",subtype(enchantment,"Aura")).
printed("Fae Flight",color(u)).
printed("Fae Flight",keyword("flash")).
printed("Fae Flight",keyword("enchant")).
printed("Fae Flight",ability(("Fae Flight",1))).
ability(("Fae Flight",1),static).
enchants(("Fae Flight",1)).
target(("Fae Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fae Flight",ability(("Fae Flight",2))).
ability(("Fae Flight",2),triggered).
lasting(("Fae Flight",2)).
continuous(("Fae Flight",2),1,filter(target,anything),always).
change(("Fae Flight",2),1,add(keyword("hexproof"))).
triggers(("Fae Flight",2),enters(filter(self,anything))).
instruction(("Fae Flight",2),1,each(filter(attached,anything)),grant("hexproof")).
printed("Fae Flight",ability(("Fae Flight",3))).
ability(("Fae Flight",3),static).
continuous(("Fae Flight",3),1,filter(attached,anything),always).
change(("Fae Flight",3),1,boost(1,0)).
change(("Fae Flight",3),1,add(keyword("flying"))).

card("Fae of Wishes").
legal("Fae of Wishes").
printed_size("Fae of Wishes",1,4).
mana_value("Fae of Wishes",2).
cost_symbol("Fae of Wishes",1,u).
identity("Fae of Wishes",u).
printed("Fae of Wishes",type(creature)).
printed("Fae of Wishes",subtype(creature,"Faerie")).
printed("Fae of Wishes",subtype(creature,"Wizard")).
printed("Fae of Wishes",color(u)).
printed("Fae of Wishes",keyword("flying")).
printed("Fae of Wishes",ability(("Fae of Wishes",1))).
ability(("Fae of Wishes",1),activated).
cost(("Fae of Wishes",1),give(discard,2,filter(hand(you),anything))).
instruction(("Fae of Wishes",1),1,self,move(bounce)).
face_of("Fae of Wishes","Fae of Wishes // Granted",1).

card("Fae Offering").
legal("Fae Offering").
mana_value("Fae Offering",3).
cost_symbol("Fae Offering",1,g).
identity("Fae Offering",g).
printed("Fae Offering",type(enchantment)).
printed("Fae Offering",color(g)).
printed("Fae Offering",ability(("Fae Offering",1))).
ability(("Fae Offering",1),triggered).
may_trigger(("Fae Offering",1),turn_ends(everyone)).
triggers_if(("Fae Offering",1),unknown).
instruction(("Fae Offering",1),1,game,might(newcomers)).

card("Faebloom Trick").
legal("Faebloom Trick").
mana_value("Faebloom Trick",3).
cost_symbol("Faebloom Trick",1,u).
identity("Faebloom Trick",u).
printed("Faebloom Trick",type(instant)).
printed("Faebloom Trick",color(u)).
printed("Faebloom Trick",ability(("Faebloom Trick",1))).
ability(("Faebloom Trick",1),spell).
instruction(("Faebloom Trick",1),1,game,might(newcomers)).
instruction(("Faebloom Trick",1),1,all,might(tapped)).

card("Faeburrow Elder").
legal("Faeburrow Elder").
printed_size("Faeburrow Elder",0,0).
mana_value("Faeburrow Elder",3).
cost_symbol("Faeburrow Elder",1,g).
cost_symbol("Faeburrow Elder",2,w).
identity("Faeburrow Elder",w).
identity("Faeburrow Elder",g).
printed("Faeburrow Elder",type(creature)).
printed("Faeburrow Elder",subtype(creature,"Treefolk")).
printed("Faeburrow Elder",subtype(creature,"Druid")).
printed("Faeburrow Elder",color(w)).
printed("Faeburrow Elder",color(g)).
printed("Faeburrow Elder",keyword("vigilance")).
printed("Faeburrow Elder",ability(("Faeburrow Elder",1))).
ability(("Faeburrow Elder",1),static).
continuous(("Faeburrow Elder",1),1,filter(self,anything),always).
change(("Faeburrow Elder",1),1,boost(variety(colors,filter(battlefield(you),anything)),variety(colors,filter(battlefield(you),anything)))).
printed("Faeburrow Elder",ability(("Faeburrow Elder",2))).
ability(("Faeburrow Elder",2),activated).
tap_cost(("Faeburrow Elder",2)).
adds(("Faeburrow Elder",2),one_of_each(colors_among(filter(battlefield(you),anything)))).
instruction(("Faeburrow Elder",2),1,game,might(mana)).
frail("Faeburrow Elder").

card("Faerie").
token_card("Faerie").
printed_size("Faerie",1,1).
printed("Faerie",type(creature)).
printed("Faerie",subtype(creature,"Faerie")).
printed("Faerie",color(u)).
printed("Faerie",keyword("flying")).
variant("Faerie","Faerie (1/1 blue flying)").
variant("Faerie","Faerie (1/1 blue flying) (2)").
printed("Faerie",ability(("Faerie",0))).
ability(("Faerie",0),static).
unmodelled(("Faerie",0),nonmana_abilities,filter(self,anything)).

card("Faerie (1/1 blue flying)").
true_name("Faerie (1/1 blue flying)","Faerie").
token_card("Faerie (1/1 blue flying)").
printed_size("Faerie (1/1 blue flying)",1,1).
printed("Faerie (1/1 blue flying)",type(creature)).
printed("Faerie (1/1 blue flying)",subtype(creature,"Faerie")).
printed("Faerie (1/1 blue flying)",color(u)).
printed("Faerie (1/1 blue flying)",keyword("flying")).

card("Faerie (1/1 blue flying) (2)").
true_name("Faerie (1/1 blue flying) (2)","Faerie").
token_card("Faerie (1/1 blue flying) (2)").
printed_size("Faerie (1/1 blue flying) (2)",1,1).
printed("Faerie (1/1 blue flying) (2)",type(creature)).
printed("Faerie (1/1 blue flying) (2)",subtype(creature,"Faerie")).
printed("Faerie (1/1 blue flying) (2)",color(u)).
printed("Faerie (1/1 blue flying) (2)",keyword("flying")).
printed("Faerie (1/1 blue flying) (2)",ability(("Faerie (1/1 blue flying) (2)",1))).
ability(("Faerie (1/1 blue flying) (2)",1),static).

card("Faerie Aerie").
printed("Faerie Aerie",type(artifact)).
printed("Faerie Aerie",subtype(artifact,"Contraption")).
printed("Faerie Aerie",ability(("Faerie Aerie",1))).
ability(("Faerie Aerie",1),triggered).

card("Faerie Artisans").
legal("Faerie Artisans").
printed_size("Faerie Artisans",2,2).
mana_value("Faerie Artisans",4).
cost_symbol("Faerie Artisans",1,u).
identity("Faerie Artisans",u).
printed("Faerie Artisans",type(creature)).
printed("Faerie Artisans",subtype(creature,"Faerie")).
printed("Faerie Artisans",subtype(creature,"Artificer")).
printed("Faerie Artisans",color(u)).
printed("Faerie Artisans",keyword("flying")).
printed("Faerie Artisans",ability(("Faerie Artisans",1))).
ability(("Faerie Artisans",1),triggered).
triggers(("Faerie Artisans",1),enters(filter(except(battlefield(opponents),token),type(creature)))).
instruction(("Faerie Artisans",1),1,future,might(anything)).

card("Faerie Bladecrafter").
legal("Faerie Bladecrafter").
printed_size("Faerie Bladecrafter",2,2).
mana_value("Faerie Bladecrafter",3).
cost_symbol("Faerie Bladecrafter",1,b).
identity("Faerie Bladecrafter",b).
printed("Faerie Bladecrafter",type(creature)).
printed("Faerie Bladecrafter",subtype(creature,"Faerie")).
printed("Faerie Bladecrafter",subtype(creature,"Rogue")).
printed("Faerie Bladecrafter",color(b)).
printed("Faerie Bladecrafter",keyword("flying")).
printed("Faerie Bladecrafter",ability(("Faerie Bladecrafter",1))).
ability(("Faerie Bladecrafter",1),triggered).
printed("Faerie Bladecrafter",ability(("Faerie Bladecrafter",2))).
ability(("Faerie Bladecrafter",2),triggered).
triggers(("Faerie Bladecrafter",2),dies(filter(self,anything))).
instruction(("Faerie Bladecrafter",2),1,game,might(life)).

card("Faerie Conclave").
legal("Faerie Conclave").
identity("Faerie Conclave",u).
printed("Faerie Conclave",type(land)).
printed("Faerie Conclave",ability(("Faerie Conclave",1))).
ability(("Faerie Conclave",1),static).
on_entering(("Faerie Conclave",1)).
instruction(("Faerie Conclave",1),1,self,tap).
printed("Faerie Conclave",ability(("Faerie Conclave",2))).
ability(("Faerie Conclave",2),activated).
tap_cost(("Faerie Conclave",2)).
adds(("Faerie Conclave",2),mana(u,1)).
instruction(("Faerie Conclave",2),1,game,might(mana)).
printed("Faerie Conclave",ability(("Faerie Conclave",3))).
ability(("Faerie Conclave",3),activated).
lasting(("Faerie Conclave",3)).
on_source(("Faerie Conclave",3)).
continuous(("Faerie Conclave",3),1,filter(target,anything),always).
change(("Faerie Conclave",3),1,clear(colors)).
change(("Faerie Conclave",3),1,add(color(u))).
change(("Faerie Conclave",3),1,add(subtype(creature,"Faerie"))).
change(("Faerie Conclave",3),1,add(type(creature))).
change(("Faerie Conclave",3),1,set_size(2,1)).
change(("Faerie Conclave",3),1,add(keyword("flying"))).
instruction(("Faerie Conclave",3),1,self,begin(turn)).
instruction(("Faerie Conclave",3),1,self,otherwise(brief(traits))).
instruction(("Faerie Conclave",3),1,self,otherwise(brief(size))).
instruction(("Faerie Conclave",3),1,self,otherwise(presence)).
instruction(("Faerie Conclave",3),1,self,otherwise(counters)).

card("Faerie Dragon").
printed_size("Faerie Dragon",1,3).
mana_value("Faerie Dragon",4).
cost_symbol("Faerie Dragon",1,g).
cost_symbol("Faerie Dragon",2,g).
identity("Faerie Dragon",g).
printed("Faerie Dragon",color(g)).
printed("Faerie Dragon",keyword("flying")).
printed("Faerie Dragon",ability(("Faerie Dragon",1))).
ability(("Faerie Dragon",1),activated).
instruction(("Faerie Dragon",1),1,future,might(anything)).

card("Faerie Dragon Token").
true_name("Faerie Dragon Token","Faerie Dragon").
token_card("Faerie Dragon Token").
printed_size("Faerie Dragon Token",1,1).
printed("Faerie Dragon Token",type(creature)).
printed("Faerie Dragon Token",subtype(creature,"Faerie")).
printed("Faerie Dragon Token",subtype(creature,"Dragon")).
printed("Faerie Dragon Token",color(u)).
printed("Faerie Dragon Token",keyword("flying")).

card("Faerie Dreamthief").
legal("Faerie Dreamthief").
printed_size("Faerie Dreamthief",1,1).
mana_value("Faerie Dreamthief",1).
cost_symbol("Faerie Dreamthief",1,b).
identity("Faerie Dreamthief",b).
printed("Faerie Dreamthief",type(creature)).
printed("Faerie Dreamthief",subtype(creature,"Faerie")).
printed("Faerie Dreamthief",subtype(creature,"Warlock")).
printed("Faerie Dreamthief",color(b)).
printed("Faerie Dreamthief",keyword("flying")).
printed("Faerie Dreamthief",ability(("Faerie Dreamthief",1))).
ability(("Faerie Dreamthief",1),triggered).
triggers(("Faerie Dreamthief",1),enters(filter(self,anything))).
instruction(("Faerie Dreamthief",1),1,game,might(cards)).
printed("Faerie Dreamthief",ability(("Faerie Dreamthief",2))).
ability(("Faerie Dreamthief",2),activated).
cost(("Faerie Dreamthief",2),give(exile,1,filter(self,anything))).
restriction(("Faerie Dreamthief",2),elsewhere).

card("Faerie Duelist").
legal("Faerie Duelist").
printed_size("Faerie Duelist",1,2).
mana_value("Faerie Duelist",2).
cost_symbol("Faerie Duelist",1,u).
identity("Faerie Duelist",u).
printed("Faerie Duelist",type(creature)).
printed("Faerie Duelist",subtype(creature,"Faerie")).
printed("Faerie Duelist",subtype(creature,"Rogue")).
printed("Faerie Duelist",color(u)).
printed("Faerie Duelist",keyword("flash")).
printed("Faerie Duelist",keyword("flying")).
printed("Faerie Duelist",ability(("Faerie Duelist",1))).
ability(("Faerie Duelist",1),triggered).
targeted(("Faerie Duelist",1)).
lasting(("Faerie Duelist",1)).
continuous(("Faerie Duelist",1),1,filter(target,anything),always).
change(("Faerie Duelist",1),1,boost(-2,0)).
triggers(("Faerie Duelist",1),enters(filter(self,anything))).
target(("Faerie Duelist",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Faerie Duelist",1),1,slot(1),boost(-2,0)).

card("Faerie Fencing").
legal("Faerie Fencing").
mana_value("Faerie Fencing",1).
cost_symbol("Faerie Fencing",1,b).
identity("Faerie Fencing",b).
printed("Faerie Fencing",type(instant)).
printed("Faerie Fencing",color(b)).
printed("Faerie Fencing",ability(("Faerie Fencing",1))).
ability(("Faerie Fencing",1),spell).
targeted(("Faerie Fencing",1)).
lasting(("Faerie Fencing",1)).
unmodelled(("Faerie Fencing",1),size,filter(target,anything)).
target(("Faerie Fencing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Faerie Fencing",1),1,slot(1),boost(difference(0,x),difference(0,x))).
instruction(("Faerie Fencing",1),2,future,might(anything)).
x_symbols("Faerie Fencing",1).

card("Faerie Formation").
legal("Faerie Formation").
printed_size("Faerie Formation",5,4).
mana_value("Faerie Formation",5).
cost_symbol("Faerie Formation",1,u).
identity("Faerie Formation",u).
printed("Faerie Formation",type(creature)).
printed("Faerie Formation",subtype(creature,"Faerie")).
printed("Faerie Formation",color(u)).
printed("Faerie Formation",keyword("flying")).
printed("Faerie Formation",ability(("Faerie Formation",1))).
ability(("Faerie Formation",1),activated).
instruction(("Faerie Formation",1),1,game,might(newcomers)).
instruction(("Faerie Formation",1),2,game,draw).

card("Faerie Guidemother").
legal("Faerie Guidemother").
printed_size("Faerie Guidemother",1,1).
mana_value("Faerie Guidemother",1).
cost_symbol("Faerie Guidemother",1,w).
identity("Faerie Guidemother",w).
printed("Faerie Guidemother",type(creature)).
printed("Faerie Guidemother",subtype(creature,"Faerie")).
printed("Faerie Guidemother",color(w)).
printed("Faerie Guidemother",keyword("flying")).
face_of("Faerie Guidemother","Faerie Guidemother // Gift of the Fae",1).

card("Faerie Harbinger").
legal("Faerie Harbinger").
printed_size("Faerie Harbinger",2,2).
mana_value("Faerie Harbinger",4).
cost_symbol("Faerie Harbinger",1,u).
identity("Faerie Harbinger",u).
printed("Faerie Harbinger",type(creature)).
printed("Faerie Harbinger",subtype(creature,"Faerie")).
printed("Faerie Harbinger",subtype(creature,"Wizard")).
printed("Faerie Harbinger",color(u)).
printed("Faerie Harbinger",keyword("flash")).
printed("Faerie Harbinger",keyword("flying")).
printed("Faerie Harbinger",ability(("Faerie Harbinger",1))).
ability(("Faerie Harbinger",1),triggered).
triggers(("Faerie Harbinger",1),enters(filter(self,anything))).
instruction(("Faerie Harbinger",1),1,game,might(cards)).

card("Faerie Impostor").
legal("Faerie Impostor").
printed_size("Faerie Impostor",2,1).
mana_value("Faerie Impostor",1).
cost_symbol("Faerie Impostor",1,u).
identity("Faerie Impostor",u).
printed("Faerie Impostor",type(creature)).
printed("Faerie Impostor",subtype(creature,"Faerie")).
printed("Faerie Impostor",subtype(creature,"Rogue")).
printed("Faerie Impostor",color(u)).
printed("Faerie Impostor",keyword("flying")).
printed("Faerie Impostor",ability(("Faerie Impostor",1))).
ability(("Faerie Impostor",1),triggered).
triggers(("Faerie Impostor",1),enters(filter(self,anything))).
instruction(("Faerie Impostor",1),1,all,might(presence)).
instruction(("Faerie Impostor",1),1,game,might(cards)).

card("Faerie Invaders").
legal("Faerie Invaders").
printed_size("Faerie Invaders",3,3).
mana_value("Faerie Invaders",5).
cost_symbol("Faerie Invaders",1,u).
identity("Faerie Invaders",u).
printed("Faerie Invaders",type(creature)).
printed("Faerie Invaders",subtype(creature,"Faerie")).
printed("Faerie Invaders",subtype(creature,"Rogue")).
printed("Faerie Invaders",color(u)).
printed("Faerie Invaders",keyword("flash")).
printed("Faerie Invaders",keyword("flying")).

card("Faerie Macabre").
legal("Faerie Macabre").
printed_size("Faerie Macabre",2,2).
mana_value("Faerie Macabre",3).
cost_symbol("Faerie Macabre",1,b).
cost_symbol("Faerie Macabre",2,b).
identity("Faerie Macabre",b).
printed("Faerie Macabre",type(creature)).
printed("Faerie Macabre",subtype(creature,"Faerie")).
printed("Faerie Macabre",subtype(creature,"Rogue")).
printed("Faerie Macabre",color(b)).
printed("Faerie Macabre",keyword("flying")).
printed("Faerie Macabre",ability(("Faerie Macabre",1))).
ability(("Faerie Macabre",1),activated).
targeted(("Faerie Macabre",1)).
cost(("Faerie Macabre",1),give(discard,1,filter(self,anything))).
restriction(("Faerie Macabre",1),elsewhere).

card("Faerie Mastermind").
legal("Faerie Mastermind").
printed_size("Faerie Mastermind",2,1).
mana_value("Faerie Mastermind",2).
cost_symbol("Faerie Mastermind",1,u).
identity("Faerie Mastermind",u).
printed("Faerie Mastermind",type(creature)).
printed("Faerie Mastermind",subtype(creature,"Faerie")).
printed("Faerie Mastermind",subtype(creature,"Rogue")).
printed("Faerie Mastermind",color(u)).
printed("Faerie Mastermind",keyword("flash")).
printed("Faerie Mastermind",keyword("flying")).
printed("Faerie Mastermind",ability(("Faerie Mastermind",1))).
ability(("Faerie Mastermind",1),triggered).
may_trigger(("Faerie Mastermind",1),drawing).
instruction(("Faerie Mastermind",1),1,game,draw).
printed("Faerie Mastermind",ability(("Faerie Mastermind",2))).
ability(("Faerie Mastermind",2),activated).
instruction(("Faerie Mastermind",2),1,game,might(cards)).

card("Faerie Mechanist").
legal("Faerie Mechanist").
printed_size("Faerie Mechanist",2,2).
mana_value("Faerie Mechanist",4).
cost_symbol("Faerie Mechanist",1,u).
identity("Faerie Mechanist",u).
printed("Faerie Mechanist",type(artifact)).
printed("Faerie Mechanist",type(creature)).
printed("Faerie Mechanist",subtype(creature,"Faerie")).
printed("Faerie Mechanist",subtype(creature,"Artificer")).
printed("Faerie Mechanist",color(u)).
printed("Faerie Mechanist",keyword("flying")).
printed("Faerie Mechanist",ability(("Faerie Mechanist",1))).
ability(("Faerie Mechanist",1),triggered).
triggers(("Faerie Mechanist",1),enters(filter(self,anything))).
instruction(("Faerie Mechanist",1),1,game,might(cards)).

card("Faerie Miscreant").
legal("Faerie Miscreant").
printed_size("Faerie Miscreant",1,1).
mana_value("Faerie Miscreant",1).
cost_symbol("Faerie Miscreant",1,u).
identity("Faerie Miscreant",u).
printed("Faerie Miscreant",type(creature)).
printed("Faerie Miscreant",subtype(creature,"Faerie")).
printed("Faerie Miscreant",subtype(creature,"Rogue")).
printed("Faerie Miscreant",color(u)).
printed("Faerie Miscreant",keyword("flying")).
printed("Faerie Miscreant",ability(("Faerie Miscreant",1))).
ability(("Faerie Miscreant",1),triggered).
triggers(("Faerie Miscreant",1),enters(filter(self,anything))).
triggers_if(("Faerie Miscreant",1),unknown).
instruction(("Faerie Miscreant",1),1,game,draw).

card("Faerie Noble").
legal("Faerie Noble").
printed_size("Faerie Noble",1,2).
mana_value("Faerie Noble",3).
cost_symbol("Faerie Noble",1,g).
identity("Faerie Noble",g).
printed("Faerie Noble",type(creature)).
printed("Faerie Noble",subtype(creature,"Faerie")).
printed("Faerie Noble",subtype(creature,"Noble")).
printed("Faerie Noble",color(g)).
printed("Faerie Noble",keyword("flying")).
printed("Faerie Noble",ability(("Faerie Noble",1))).
ability(("Faerie Noble",1),static).
continuous(("Faerie Noble",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Faerie"),type(creature))),always).
change(("Faerie Noble",1),1,boost(0,1)).
printed("Faerie Noble",ability(("Faerie Noble",2))).
ability(("Faerie Noble",2),activated).
tap_cost(("Faerie Noble",2)).
lasting(("Faerie Noble",2)).
unmodelled(("Faerie Noble",2),size,filter(except(battlefield(you),self),both(subtype(creature,"Faerie"),type(creature)))).
instruction(("Faerie Noble",2),1,each(filter(except(battlefield(you),self),both(subtype(creature,"Faerie"),type(creature)))),boost(1,0)).

card("Faerie Rogue").
token_card("Faerie Rogue").
printed_size("Faerie Rogue",1,1).
printed("Faerie Rogue",type(creature)).
printed("Faerie Rogue",subtype(creature,"Faerie")).
printed("Faerie Rogue",subtype(creature,"Rogue")).
printed("Faerie Rogue",color(b)).
printed("Faerie Rogue",keyword("flying")).
variant("Faerie Rogue","Faerie Rogue (1/1 black)").
variant("Faerie Rogue","Faerie Rogue (1/1 blue black)").
printed("Faerie Rogue",ability(("Faerie Rogue",0))).
ability(("Faerie Rogue",0),static).
unmodelled(("Faerie Rogue",0),colors,filter(self,anything)).

card("Faerie Rogue (1/1 black)").
true_name("Faerie Rogue (1/1 black)","Faerie Rogue").
token_card("Faerie Rogue (1/1 black)").
printed_size("Faerie Rogue (1/1 black)",1,1).
printed("Faerie Rogue (1/1 black)",type(creature)).
printed("Faerie Rogue (1/1 black)",subtype(creature,"Faerie")).
printed("Faerie Rogue (1/1 black)",subtype(creature,"Rogue")).
printed("Faerie Rogue (1/1 black)",color(b)).
printed("Faerie Rogue (1/1 black)",keyword("flying")).

card("Faerie Rogue (1/1 blue black)").
true_name("Faerie Rogue (1/1 blue black)","Faerie Rogue").
token_card("Faerie Rogue (1/1 blue black)").
printed_size("Faerie Rogue (1/1 blue black)",1,1).
printed("Faerie Rogue (1/1 blue black)",type(creature)).
printed("Faerie Rogue (1/1 blue black)",subtype(creature,"Faerie")).
printed("Faerie Rogue (1/1 blue black)",subtype(creature,"Rogue")).
printed("Faerie Rogue (1/1 blue black)",color(u)).
printed("Faerie Rogue (1/1 blue black)",color(b)).
printed("Faerie Rogue (1/1 blue black)",keyword("flying")).

card("Faerie Seer").
legal("Faerie Seer").
printed_size("Faerie Seer",1,1).
mana_value("Faerie Seer",1).
cost_symbol("Faerie Seer",1,u).
identity("Faerie Seer",u).
printed("Faerie Seer",type(creature)).
printed("Faerie Seer",subtype(creature,"Faerie")).
printed("Faerie Seer",subtype(creature,"Wizard")).
printed("Faerie Seer",color(u)).
printed("Faerie Seer",keyword("flying")).
printed("Faerie Seer",ability(("Faerie Seer",1))).
ability(("Faerie Seer",1),triggered).
triggers(("Faerie Seer",1),enters(filter(self,anything))).

card("Faerie Slumber Party").
legal("Faerie Slumber Party").
mana_value("Faerie Slumber Party",6).
cost_symbol("Faerie Slumber Party",1,u).
cost_symbol("Faerie Slumber Party",2,u).
identity("Faerie Slumber Party",u).
printed("Faerie Slumber Party",type(sorcery)).
printed("Faerie Slumber Party",color(u)).
printed("Faerie Slumber Party",ability(("Faerie Slumber Party",1))).
ability(("Faerie Slumber Party",1),spell).
instruction(("Faerie Slumber Party",1),1,each(filter(battlefield(everyone),type(creature))),move(bounce)).
instruction(("Faerie Slumber Party",1),2,game,might(newcomers)).

card("Faerie Snoop").
legal("Faerie Snoop").
printed_size("Faerie Snoop",1,4).
mana_value("Faerie Snoop",3).
cost_symbol("Faerie Snoop",1,u).
cost_symbol("Faerie Snoop",2,b).
identity("Faerie Snoop",u).
identity("Faerie Snoop",b).
printed("Faerie Snoop",type(creature)).
printed("Faerie Snoop",subtype(creature,"Faerie")).
printed("Faerie Snoop",subtype(creature,"Detective")).
printed("Faerie Snoop",color(u)).
printed("Faerie Snoop",color(b)).
printed("Faerie Snoop",keyword("flying")).
printed("Faerie Snoop",keyword("disguise")).
printed("Faerie Snoop",ability(("Faerie Snoop",1))).
ability(("Faerie Snoop",1),triggered).

card("Faerie Spy").
token_card("Faerie Spy").
printed_size("Faerie Spy",1,1).
printed("Faerie Spy",type(creature)).
printed("Faerie Spy",subtype(creature,"Faerie")).
printed("Faerie Spy",subtype(creature,"Spy")).
printed("Faerie Spy",color(u)).
printed("Faerie Spy",keyword("flying")).
printed("Faerie Spy",keyword("haste")).
printed("Faerie Spy",ability(("Faerie Spy",1))).
ability(("Faerie Spy",1),triggered).

card("Faerie Squadron").
legal("Faerie Squadron").
printed_size("Faerie Squadron",1,1).
mana_value("Faerie Squadron",1).
cost_symbol("Faerie Squadron",1,u).
identity("Faerie Squadron",u).
printed("Faerie Squadron",type(creature)).
printed("Faerie Squadron",subtype(creature,"Faerie")).
printed("Faerie Squadron",color(u)).
printed("Faerie Squadron",keyword("kicker")).
printed("Faerie Squadron",ability(("Faerie Squadron",1))).
ability(("Faerie Squadron",1),static).
unmodelled(("Faerie Squadron",1),keyword("flying"),filter(self,anything)).
on_entering(("Faerie Squadron",1)).
instruction(("Faerie Squadron",1),1,self,might(counters)).
instruction(("Faerie Squadron",1),1,self,might(traits)).
guard(("Faerie Squadron",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Faerie Swarm").
legal("Faerie Swarm").
printed_size("Faerie Swarm",0,0).
mana_value("Faerie Swarm",4).
cost_symbol("Faerie Swarm",1,u).
identity("Faerie Swarm",u).
printed("Faerie Swarm",type(creature)).
printed("Faerie Swarm",subtype(creature,"Faerie")).
printed("Faerie Swarm",color(u)).
printed("Faerie Swarm",keyword("flying")).
printed("Faerie Swarm",ability(("Faerie Swarm",1))).
ability(("Faerie Swarm",1),static).
continuous(("Faerie Swarm",1),1,filter(self,anything),always).
change(("Faerie Swarm",1),1,define_size(count(filter(battlefield(you),color(u))),count(filter(battlefield(you),color(u))))).
frail("Faerie Swarm").

card("Faerie Tauntings").
legal("Faerie Tauntings").
mana_value("Faerie Tauntings",3).
cost_symbol("Faerie Tauntings",1,b).
identity("Faerie Tauntings",b).
printed("Faerie Tauntings",type(kindred)).
printed("Faerie Tauntings",type(enchantment)).
printed("Faerie Tauntings",subtype(creature,"Faerie")).
printed("Faerie Tauntings",color(b)).
printed("Faerie Tauntings",ability(("Faerie Tauntings",1))).
ability(("Faerie Tauntings",1),triggered).
may_trigger(("Faerie Tauntings",1),cast(you,filter(self,anything))).
instruction(("Faerie Tauntings",1),1,self,might(traits)).
instruction(("Faerie Tauntings",1),1,game,might(life)).

card("Faerie Trickery").
legal("Faerie Trickery").
mana_value("Faerie Trickery",3).
cost_symbol("Faerie Trickery",1,u).
cost_symbol("Faerie Trickery",2,u).
identity("Faerie Trickery",u).
printed("Faerie Trickery",type(kindred)).
printed("Faerie Trickery",type(instant)).
printed("Faerie Trickery",subtype(creature,"Faerie")).
printed("Faerie Trickery",color(u)).
printed("Faerie Trickery",ability(("Faerie Trickery",1))).
ability(("Faerie Trickery",1),spell).
targeted(("Faerie Trickery",1)).
target(("Faerie Trickery",1),1,1,1,spell(everyone,filter(self,non(subtype(creature,"Faerie"))))).
instruction(("Faerie Trickery",1),1,slot(1),might(stack)).
instruction(("Faerie Trickery",1),1,game,might(cards)).

card("Faerie Vandal").
legal("Faerie Vandal").
printed_size("Faerie Vandal",1,2).
mana_value("Faerie Vandal",2).
cost_symbol("Faerie Vandal",1,u).
identity("Faerie Vandal",u).
printed("Faerie Vandal",type(creature)).
printed("Faerie Vandal",subtype(creature,"Faerie")).
printed("Faerie Vandal",subtype(creature,"Rogue")).
printed("Faerie Vandal",color(u)).
printed("Faerie Vandal",keyword("flash")).
printed("Faerie Vandal",keyword("flying")).
printed("Faerie Vandal",ability(("Faerie Vandal",1))).
ability(("Faerie Vandal",1),triggered).
may_trigger(("Faerie Vandal",1),drawing).
instruction(("Faerie Vandal",1),1,self,put("+1/+1",1)).

card("Failed Conversion").
legal("Failed Conversion").
mana_value("Failed Conversion",5).
cost_symbol("Failed Conversion",1,b).
identity("Failed Conversion",b).
printed("Failed Conversion",type(enchantment)).
printed("Failed Conversion",subtype(enchantment,"Aura")).
printed("Failed Conversion",color(b)).
printed("Failed Conversion",keyword("enchant")).
printed("Failed Conversion",ability(("Failed Conversion",1))).
ability(("Failed Conversion",1),static).
enchants(("Failed Conversion",1)).
target(("Failed Conversion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Failed Conversion",ability(("Failed Conversion",2))).
ability(("Failed Conversion",2),static).
continuous(("Failed Conversion",2),1,filter(attached,anything),always).
change(("Failed Conversion",2),1,boost(-4,-4)).
governs(("Failed Conversion",2),unread(shrinking),filter(attached,anything),always).
printed("Failed Conversion",ability(("Failed Conversion",3))).
ability(("Failed Conversion",3),triggered).
triggers(("Failed Conversion",3),dies(filter(attached,anything))).
instruction(("Failed Conversion",3),1,game,might(cards)).

card("Failed Fording").
legal("Failed Fording").
mana_value("Failed Fording",2).
cost_symbol("Failed Fording",1,u).
identity("Failed Fording",u).
printed("Failed Fording",type(instant)).
printed("Failed Fording",color(u)).
printed("Failed Fording",ability(("Failed Fording",1))).
ability(("Failed Fording",1),spell).
targeted(("Failed Fording",1)).
target(("Failed Fording",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Failed Fording",1),1,slot(1),move(bounce)).
instruction(("Failed Fording",1),2,game,might(cards)).
guard(("Failed Fording",1),2,only_if(exists(filter(battlefield(you),subtype(land,"Desert"))))).

card("Failed Inspection").
legal("Failed Inspection").
mana_value("Failed Inspection",4).
cost_symbol("Failed Inspection",1,u).
cost_symbol("Failed Inspection",2,u).
identity("Failed Inspection",u).
printed("Failed Inspection",type(instant)).
printed("Failed Inspection",color(u)).
printed("Failed Inspection",ability(("Failed Inspection",1))).
ability(("Failed Inspection",1),spell).
targeted(("Failed Inspection",1)).
target(("Failed Inspection",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Failed Inspection",1),1,slot(1),cancel).
instruction(("Failed Inspection",1),2,game,draw).
instruction(("Failed Inspection",1),3,game,might(cards)).

card("Failure").
legal("Failure").
mana_value("Failure",2).
cost_symbol("Failure",1,u).
identity("Failure",w).
identity("Failure",u).
printed("Failure",type(instant)).
printed("Failure",color(u)).
printed("Failure",ability(("Failure",1))).
ability(("Failure",1),spell).
targeted(("Failure",1)).
target(("Failure",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Failure",1),1,slot(1),move(bounce)).
face_of("Failure","Failure // Comply",1).

card("Failure // Comply").
legal("Failure // Comply").
mana_value("Failure // Comply",3).
cost_symbol("Failure // Comply",1,u).
cost_symbol("Failure // Comply",2,w).
identity("Failure // Comply",w).
identity("Failure // Comply",u).
printed("Failure // Comply",type(instant)).
printed("Failure // Comply",type(sorcery)).
printed("Failure // Comply",color(w)).
printed("Failure // Comply",color(u)).

card("Fain, the Broker").
legal("Fain, the Broker").
printed_size("Fain, the Broker",3,3).
mana_value("Fain, the Broker",3).
cost_symbol("Fain, the Broker",1,b).
identity("Fain, the Broker",b).
printed("Fain, the Broker",supertype(legendary)).
printed("Fain, the Broker",type(creature)).
printed("Fain, the Broker",subtype(creature,"Human")).
printed("Fain, the Broker",subtype(creature,"Warlock")).
printed("Fain, the Broker",color(b)).
printed("Fain, the Broker",ability(("Fain, the Broker",1))).
ability(("Fain, the Broker",1),activated).
tap_cost(("Fain, the Broker",1)).
targeted(("Fain, the Broker",1)).
cost(("Fain, the Broker",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Fain, the Broker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fain, the Broker",1),1,slot(1),put("+1/+1",2)).
printed("Fain, the Broker",ability(("Fain, the Broker",2))).
ability(("Fain, the Broker",2),activated).
tap_cost(("Fain, the Broker",2)).
cost(("Fain, the Broker",2),unknown).
instruction(("Fain, the Broker",2),1,game,might(newcomers)).
printed("Fain, the Broker",ability(("Fain, the Broker",3))).
ability(("Fain, the Broker",3),activated).
tap_cost(("Fain, the Broker",3)).
cost(("Fain, the Broker",3),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Fain, the Broker",3),1,game,might(newcomers)).
printed("Fain, the Broker",ability(("Fain, the Broker",4))).
ability(("Fain, the Broker",4),activated).
instruction(("Fain, the Broker",4),1,self,untap).

card("Fairgrounds Patrol").
legal("Fairgrounds Patrol").
printed_size("Fairgrounds Patrol",2,1).
mana_value("Fairgrounds Patrol",2).
cost_symbol("Fairgrounds Patrol",1,w).
identity("Fairgrounds Patrol",w).
printed("Fairgrounds Patrol",type(creature)).
printed("Fairgrounds Patrol",subtype(creature,"Human")).
printed("Fairgrounds Patrol",subtype(creature,"Soldier")).
printed("Fairgrounds Patrol",color(w)).
printed("Fairgrounds Patrol",ability(("Fairgrounds Patrol",1))).
ability(("Fairgrounds Patrol",1),activated).
cost(("Fairgrounds Patrol",1),give(exile,1,filter(self,anything))).
restriction(("Fairgrounds Patrol",1),elsewhere).

card("Fairgrounds Trumpeter").
legal("Fairgrounds Trumpeter").
printed_size("Fairgrounds Trumpeter",2,2).
mana_value("Fairgrounds Trumpeter",3).
cost_symbol("Fairgrounds Trumpeter",1,g).
identity("Fairgrounds Trumpeter",g).
printed("Fairgrounds Trumpeter",type(creature)).
printed("Fairgrounds Trumpeter",subtype(creature,"Elephant")).
printed("Fairgrounds Trumpeter",color(g)).
printed("Fairgrounds Trumpeter",ability(("Fairgrounds Trumpeter",1))).
ability(("Fairgrounds Trumpeter",1),triggered).
may_trigger(("Fairgrounds Trumpeter",1),turn_ends(everyone)).
triggers_if(("Fairgrounds Trumpeter",1),unknown).
instruction(("Fairgrounds Trumpeter",1),1,self,put("+1/+1",1)).

card("Fairgrounds Warden").
legal("Fairgrounds Warden").
printed_size("Fairgrounds Warden",1,3).
mana_value("Fairgrounds Warden",3).
cost_symbol("Fairgrounds Warden",1,w).
identity("Fairgrounds Warden",w).
printed("Fairgrounds Warden",type(creature)).
printed("Fairgrounds Warden",subtype(creature,"Dwarf")).
printed("Fairgrounds Warden",subtype(creature,"Soldier")).
printed("Fairgrounds Warden",color(w)).
printed("Fairgrounds Warden",ability(("Fairgrounds Warden",1))).
ability(("Fairgrounds Warden",1),triggered).
targeted(("Fairgrounds Warden",1)).
triggers(("Fairgrounds Warden",1),enters(filter(self,anything))).
target(("Fairgrounds Warden",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fairgrounds Warden",1),1,slot(1),might(presence)).
instruction(("Fairgrounds Warden",1),1,game,might(cards)).
returns_exiled("Fairgrounds Warden").

card("Faith & Grief").
legal("Faith & Grief").
identity("Faith & Grief",w).
printed("Faith & Grief",type(sorcery)).
printed("Faith & Grief",subtype(instant,"Adventure")).
printed("Faith & Grief",ability(("Faith & Grief",1))).
ability(("Faith & Grief",1),spell).
targeted(("Faith & Grief",1)).
target(("Faith & Grief",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Faith & Grief",1),1,slot(1),might(presence)).
instruction(("Faith & Grief",1),1,game,might(cards)).
printed("Faith & Grief",ability(("Faith & Grief",2))).
ability(("Faith & Grief",2),static).
unmodelled(("Faith & Grief",2),colors,filter(self,anything)).
face_of("Faith & Grief","Ishgard, the Holy See // Faith & Grief",2).

card("Faith Healer").
legal("Faith Healer").
printed_size("Faith Healer",1,1).
mana_value("Faith Healer",2).
cost_symbol("Faith Healer",1,w).
identity("Faith Healer",w).
printed("Faith Healer",type(creature)).
printed("Faith Healer",subtype(creature,"Human")).
printed("Faith Healer",subtype(creature,"Cleric")).
printed("Faith Healer",color(w)).
printed("Faith Healer",ability(("Faith Healer",1))).
ability(("Faith Healer",1),activated).
cost(("Faith Healer",1),give(sacrifice,1,filter(battlefield(everyone),type(enchantment)))).
instruction(("Faith Healer",1),1,game,might(life)).

card("Faith of the Devoted").
legal("Faith of the Devoted").
mana_value("Faith of the Devoted",3).
cost_symbol("Faith of the Devoted",1,b).
identity("Faith of the Devoted",b).
printed("Faith of the Devoted",type(enchantment)).
printed("Faith of the Devoted",color(b)).
printed("Faith of the Devoted",ability(("Faith of the Devoted",1))).
ability(("Faith of the Devoted",1),triggered).
may_trigger(("Faith of the Devoted",1),cards).
instruction(("Faith of the Devoted",1),1,game,might(life)).

card("Faith Unbroken").
legal("Faith Unbroken").
mana_value("Faith Unbroken",4).
cost_symbol("Faith Unbroken",1,w).
identity("Faith Unbroken",w).
printed("Faith Unbroken",type(enchantment)).
printed("Faith Unbroken",subtype(enchantment,"Aura")).
printed("Faith Unbroken",color(w)).
printed("Faith Unbroken",keyword("enchant")).
printed("Faith Unbroken",ability(("Faith Unbroken",1))).
ability(("Faith Unbroken",1),static).
enchants(("Faith Unbroken",1)).
target(("Faith Unbroken",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Faith Unbroken",ability(("Faith Unbroken",2))).
ability(("Faith Unbroken",2),triggered).
targeted(("Faith Unbroken",2)).
triggers(("Faith Unbroken",2),enters(filter(self,anything))).
target(("Faith Unbroken",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Faith Unbroken",2),1,slot(1),might(presence)).
instruction(("Faith Unbroken",2),1,game,might(cards)).
printed("Faith Unbroken",ability(("Faith Unbroken",3))).
ability(("Faith Unbroken",3),static).
continuous(("Faith Unbroken",3),1,filter(attached,anything),always).
change(("Faith Unbroken",3),1,boost(2,2)).
returns_exiled("Faith Unbroken").

card("Faithbearer Paladin").
legal("Faithbearer Paladin").
printed_size("Faithbearer Paladin",3,4).
mana_value("Faithbearer Paladin",5).
cost_symbol("Faithbearer Paladin",1,w).
identity("Faithbearer Paladin",w).
printed("Faithbearer Paladin",type(creature)).
printed("Faithbearer Paladin",subtype(creature,"Human")).
printed("Faithbearer Paladin",subtype(creature,"Knight")).
printed("Faithbearer Paladin",color(w)).
printed("Faithbearer Paladin",keyword("lifelink")).

card("Faithbound Judge").
legal("Faithbound Judge").
printed_size("Faithbound Judge",4,4).
mana_value("Faithbound Judge",3).
cost_symbol("Faithbound Judge",1,w).
cost_symbol("Faithbound Judge",2,w).
identity("Faithbound Judge",w).
printed("Faithbound Judge",type(creature)).
printed("Faithbound Judge",subtype(creature,"Spirit")).
printed("Faithbound Judge",subtype(creature,"Soldier")).
printed("Faithbound Judge",color(w)).
printed("Faithbound Judge",keyword("defender")).
printed("Faithbound Judge",keyword("flying")).
printed("Faithbound Judge",keyword("vigilance")).
printed("Faithbound Judge",keyword("disturb")).
printed("Faithbound Judge",ability(("Faithbound Judge",1))).
ability(("Faithbound Judge",1),triggered).
may_trigger(("Faithbound Judge",1),turn_begins(you)).
triggers_if(("Faithbound Judge",1),unknown).
instruction(("Faithbound Judge",1),1,self,put("judgment",1)).
printed("Faithbound Judge",ability(("Faithbound Judge",2))).
ability(("Faithbound Judge",2),static).
face_of("Faithbound Judge","Faithbound Judge // Sinner's Judgment",1).

card("Faithful Disciple").
printed_size("Faithful Disciple",2,2).
mana_value("Faithful Disciple",2).
cost_symbol("Faithful Disciple",1,w).
identity("Faithful Disciple",w).
printed("Faithful Disciple",type(creature)).
printed("Faithful Disciple",subtype(creature,"Human")).
printed("Faithful Disciple",subtype(creature,"Cleric")).
printed("Faithful Disciple",color(w)).
printed("Faithful Disciple",keyword("vigilance")).
printed("Faithful Disciple",ability(("Faithful Disciple",1))).
ability(("Faithful Disciple",1),triggered).
triggers(("Faithful Disciple",1),dies(filter(self,anything))).
instruction(("Faithful Disciple",1),1,future,might(anything)).

card("Faithful Mending").
legal("Faithful Mending").
mana_value("Faithful Mending",2).
cost_symbol("Faithful Mending",1,w).
cost_symbol("Faithful Mending",2,u).
identity("Faithful Mending",w).
identity("Faithful Mending",u).
printed("Faithful Mending",type(instant)).
printed("Faithful Mending",color(w)).
printed("Faithful Mending",color(u)).
printed("Faithful Mending",keyword("flashback")).
printed("Faithful Mending",ability(("Faithful Mending",1))).
ability(("Faithful Mending",1),spell).
instruction(("Faithful Mending",1),1,game,might(life)).
instruction(("Faithful Mending",1),1,game,might(cards)).

card("Faithful Pikemaster").
legal("Faithful Pikemaster").
printed_size("Faithful Pikemaster",3,4).
mana_value("Faithful Pikemaster",4).
cost_symbol("Faithful Pikemaster",1,w).
identity("Faithful Pikemaster",w).
printed("Faithful Pikemaster",type(creature)).
printed("Faithful Pikemaster",subtype(creature,"Rhino")).
printed("Faithful Pikemaster",subtype(creature,"Monk")).
printed("Faithful Pikemaster",subtype(creature,"Soldier")).
printed("Faithful Pikemaster",color(w)).
printed("Faithful Pikemaster",ability(("Faithful Pikemaster",1))).
ability(("Faithful Pikemaster",1),triggered).
triggers(("Faithful Pikemaster",1),enters(filter(self,anything))).
printed("Faithful Pikemaster",ability(("Faithful Pikemaster",2))).
ability(("Faithful Pikemaster",2),static).
continuous(("Faithful Pikemaster",2),1,filter(self,anything),your_turn).
change(("Faithful Pikemaster",2),1,add(keyword("first strike"))).

card("Faithful Squire").
legal("Faithful Squire").
printed_size("Faithful Squire",2,2).
mana_value("Faithful Squire",3).
cost_symbol("Faithful Squire",1,w).
cost_symbol("Faithful Squire",2,w).
identity("Faithful Squire",w).
printed("Faithful Squire",type(creature)).
printed("Faithful Squire",subtype(creature,"Human")).
printed("Faithful Squire",subtype(creature,"Soldier")).
printed("Faithful Squire",color(w)).
printed("Faithful Squire",ability(("Faithful Squire",1))).
ability(("Faithful Squire",1),triggered).
triggers(("Faithful Squire",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Faithful Squire",1),1,self,might(counters)).
printed("Faithful Squire",ability(("Faithful Squire",2))).
ability(("Faithful Squire",2),triggered).
may_trigger(("Faithful Squire",2),turn_ends(everyone)).
triggers_if(("Faithful Squire",2),at_least(total(counters("ki"),filter(self,anything)),2)).
instruction(("Faithful Squire",2),1,self,might(traits)).
instruction(("Faithful Squire",2),1,self,might(size)).
instruction(("Faithful Squire",2),1,self,might(presence)).
instruction(("Faithful Squire",2),1,self,might(counters)).
face_of("Faithful Squire","Faithful Squire // Kaiso, Memory of Loyalty",1).

card("Faithful Watchdog").
legal("Faithful Watchdog").
printed_size("Faithful Watchdog",0,0).
mana_value("Faithful Watchdog",2).
cost_symbol("Faithful Watchdog",1,g).
cost_symbol("Faithful Watchdog",2,w).
identity("Faithful Watchdog",w).
identity("Faithful Watchdog",g).
printed("Faithful Watchdog",type(creature)).
printed("Faithful Watchdog",subtype(creature,"Dog")).
printed("Faithful Watchdog",color(w)).
printed("Faithful Watchdog",color(g)).
printed("Faithful Watchdog",keyword("vigilance")).
printed("Faithful Watchdog",ability(("Faithful Watchdog",1))).
ability(("Faithful Watchdog",1),static).
on_entering(("Faithful Watchdog",1)).
instruction(("Faithful Watchdog",1),1,self,put("+1/+1",3)).
frail("Faithful Watchdog").

card("Faithless Looting").
legal("Faithless Looting").
mana_value("Faithless Looting",1).
cost_symbol("Faithless Looting",1,r).
identity("Faithless Looting",r).
printed("Faithless Looting",type(sorcery)).
printed("Faithless Looting",color(r)).
printed("Faithless Looting",keyword("flashback")).
printed("Faithless Looting",ability(("Faithless Looting",1))).
ability(("Faithless Looting",1),spell).
instruction(("Faithless Looting",1),1,game,draw).
instruction(("Faithless Looting",1),2,game,might(cards)).

card("Faithless Salvaging").
legal("Faithless Salvaging").
mana_value("Faithless Salvaging",2).
cost_symbol("Faithless Salvaging",1,r).
identity("Faithless Salvaging",r).
printed("Faithless Salvaging",type(instant)).
printed("Faithless Salvaging",color(r)).
printed("Faithless Salvaging",keyword("rebound")).
printed("Faithless Salvaging",ability(("Faithless Salvaging",1))).
ability(("Faithless Salvaging",1),spell).
instruction(("Faithless Salvaging",1),1,game,might(cards)).
instruction(("Faithless Salvaging",1),2,game,draw).

card("Faith's Fetters").
legal("Faith's Fetters").
mana_value("Faith's Fetters",4).
cost_symbol("Faith's Fetters",1,w).
identity("Faith's Fetters",w).
printed("Faith's Fetters",type(enchantment)).
printed("Faith's Fetters",subtype(enchantment,"Aura")).
printed("Faith's Fetters",color(w)).
printed("Faith's Fetters",keyword("enchant")).
printed("Faith's Fetters",ability(("Faith's Fetters",1))).
ability(("Faith's Fetters",1),static).
enchants(("Faith's Fetters",1)).
target(("Faith's Fetters",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Faith's Fetters",ability(("Faith's Fetters",2))).
ability(("Faith's Fetters",2),triggered).
triggers(("Faith's Fetters",2),enters(filter(self,anything))).
instruction(("Faith's Fetters",2),1,players(you),gain_life(4)).
printed("Faith's Fetters",ability(("Faith's Fetters",3))).
ability(("Faith's Fetters",3),static).
governs(("Faith's Fetters",3),forbid(nonmana),filter(attached,anything),always).

card("Faith's Reward").
legal("Faith's Reward").
mana_value("Faith's Reward",4).
cost_symbol("Faith's Reward",1,w).
identity("Faith's Reward",w).
printed("Faith's Reward",type(instant)).
printed("Faith's Reward",color(w)).
printed("Faith's Reward",ability(("Faith's Reward",1))).
ability(("Faith's Reward",1),spell).
instruction(("Faith's Reward",1),1,future,might(anything)).

card("Faith's Shield").
legal("Faith's Shield").
mana_value("Faith's Shield",1).
cost_symbol("Faith's Shield",1,w).
identity("Faith's Shield",w).
printed("Faith's Shield",type(instant)).
printed("Faith's Shield",color(w)).
printed("Faith's Shield",ability(("Faith's Shield",1))).
ability(("Faith's Shield",1),spell).
targeted(("Faith's Shield",1)).
lasting(("Faith's Shield",1)).
unmodelled(("Faith's Shield",1),keyword("protection from the color of your choice"),filter(target,anything)).
unmodelled(("Faith's Shield",1),keyword("protection from the color of your choice"),filter(battlefield(everyone),anything)).
target(("Faith's Shield",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Faith's Shield",1),1,slot(1),might(brief(traits))).
instruction(("Faith's Shield",1),1,all,might(brief(traits))).
instruction(("Faith's Shield",1),1,players(you),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Fake Your Own Death").
legal("Fake Your Own Death").
mana_value("Fake Your Own Death",2).
cost_symbol("Fake Your Own Death",1,b).
identity("Fake Your Own Death",b).
printed("Fake Your Own Death",type(instant)).
printed("Fake Your Own Death",color(b)).
printed("Fake Your Own Death",ability(("Fake Your Own Death",1))).
ability(("Fake Your Own Death",1),spell).
targeted(("Fake Your Own Death",1)).
lasting(("Fake Your Own Death",1)).
ability(("Fake Your Own Death",2),triggered).
triggers(("Fake Your Own Death",2),dies(filter(self,anything))).
instruction(("Fake Your Own Death",2),1,future,might(anything)).
continuous(("Fake Your Own Death",1),1,filter(target,anything),always).
change(("Fake Your Own Death",1),1,boost(2,0)).
change(("Fake Your Own Death",1),1,add(ability(("Fake Your Own Death",2)))).
target(("Fake Your Own Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fake Your Own Death",1),1,slot(1),might(brief(size))).
instruction(("Fake Your Own Death",1),1,slot(1),might(brief(traits))).

card("Falco Spara, Pactweaver").
legal("Falco Spara, Pactweaver").
printed_size("Falco Spara, Pactweaver",3,3).
mana_value("Falco Spara, Pactweaver",4).
cost_symbol("Falco Spara, Pactweaver",1,g).
cost_symbol("Falco Spara, Pactweaver",2,w).
cost_symbol("Falco Spara, Pactweaver",3,u).
identity("Falco Spara, Pactweaver",w).
identity("Falco Spara, Pactweaver",u).
identity("Falco Spara, Pactweaver",g).
printed("Falco Spara, Pactweaver",supertype(legendary)).
printed("Falco Spara, Pactweaver",type(creature)).
printed("Falco Spara, Pactweaver",subtype(creature,"Bird")).
printed("Falco Spara, Pactweaver",subtype(creature,"Demon")).
printed("Falco Spara, Pactweaver",color(w)).
printed("Falco Spara, Pactweaver",color(u)).
printed("Falco Spara, Pactweaver",color(g)).
printed("Falco Spara, Pactweaver",keyword("flying")).
printed("Falco Spara, Pactweaver",keyword("trample")).
printed("Falco Spara, Pactweaver",ability(("Falco Spara, Pactweaver",1))).
ability(("Falco Spara, Pactweaver",1),static).
on_entering(("Falco Spara, Pactweaver",1)).
instruction(("Falco Spara, Pactweaver",1),1,self,put("shield",1)).
printed("Falco Spara, Pactweaver",ability(("Falco Spara, Pactweaver",2))).
ability(("Falco Spara, Pactweaver",2),static).
printed("Falco Spara, Pactweaver",ability(("Falco Spara, Pactweaver",3))).
ability(("Falco Spara, Pactweaver",3),static).

card("Falcon Abomination").
legal("Falcon Abomination").
printed_size("Falcon Abomination",2,2).
mana_value("Falcon Abomination",3).
cost_symbol("Falcon Abomination",1,u).
identity("Falcon Abomination",u).
printed("Falcon Abomination",type(creature)).
printed("Falcon Abomination",subtype(creature,"Zombie")).
printed("Falcon Abomination",subtype(creature,"Bird")).
printed("Falcon Abomination",color(u)).
printed("Falcon Abomination",keyword("flying")).
printed("Falcon Abomination",ability(("Falcon Abomination",1))).
ability(("Falcon Abomination",1),triggered).
triggers(("Falcon Abomination",1),enters(filter(self,anything))).
instruction(("Falcon Abomination",1),1,game,might(newcomers)).

card("Falcon and Redwing").
printed_size("Falcon and Redwing",1,2).
mana_value("Falcon and Redwing",3).
cost_symbol("Falcon and Redwing",1,w).
identity("Falcon and Redwing",w).
printed("Falcon and Redwing",supertype(legendary)).
printed("Falcon and Redwing",type(creature)).
printed("Falcon and Redwing",subtype(creature,"Human")).
printed("Falcon and Redwing",subtype(creature,"Bird")).
printed("Falcon and Redwing",subtype(creature,"Hero")).
printed("Falcon and Redwing",color(w)).
printed("Falcon and Redwing",keyword("flying")).
printed("Falcon and Redwing",ability(("Falcon and Redwing",1))).
ability(("Falcon and Redwing",1),triggered).

card("Falcon, Joaquin Torres").
printed_size("Falcon, Joaquin Torres",2,2).
mana_value("Falcon, Joaquin Torres",3).
cost_symbol("Falcon, Joaquin Torres",1,w).
identity("Falcon, Joaquin Torres",w).
printed("Falcon, Joaquin Torres",supertype(legendary)).
printed("Falcon, Joaquin Torres",type(creature)).
printed("Falcon, Joaquin Torres",subtype(creature,"Bird")).
printed("Falcon, Joaquin Torres",subtype(creature,"Human")).
printed("Falcon, Joaquin Torres",subtype(creature,"Hero")).
printed("Falcon, Joaquin Torres",color(w)).
printed("Falcon, Joaquin Torres",keyword("flying")).
printed("Falcon, Joaquin Torres",keyword("lifelink")).
printed("Falcon, Joaquin Torres",ability(("Falcon, Joaquin Torres",1))).
ability(("Falcon, Joaquin Torres",1),triggered).

card("Falcon, Winged Wonder").
printed_size("Falcon, Winged Wonder",3,4).
mana_value("Falcon, Winged Wonder",5).
cost_symbol("Falcon, Winged Wonder",1,u).
identity("Falcon, Winged Wonder",u).
printed("Falcon, Winged Wonder",supertype(legendary)).
printed("Falcon, Winged Wonder",type(creature)).
printed("Falcon, Winged Wonder",subtype(creature,"Human")).
printed("Falcon, Winged Wonder",subtype(creature,"Hero")).
printed("Falcon, Winged Wonder",color(u)).
printed("Falcon, Winged Wonder",keyword("flying")).
printed("Falcon, Winged Wonder",ability(("Falcon, Winged Wonder",1))).
ability(("Falcon, Winged Wonder",1),triggered).
triggers(("Falcon, Winged Wonder",1),enters(filter(self,anything))).
instruction(("Falcon, Winged Wonder",1),1,game,might(newcomers)).

card("Falconer Adept").
legal("Falconer Adept").
printed_size("Falconer Adept",2,3).
mana_value("Falconer Adept",4).
cost_symbol("Falconer Adept",1,w).
identity("Falconer Adept",w).
printed("Falconer Adept",type(creature)).
printed("Falconer Adept",subtype(creature,"Human")).
printed("Falconer Adept",subtype(creature,"Soldier")).
printed("Falconer Adept",color(w)).
printed("Falconer Adept",ability(("Falconer Adept",1))).
ability(("Falconer Adept",1),triggered).

card("Falcon's Wing Harness").
mana_value("Falcon's Wing Harness",2).
cost_symbol("Falcon's Wing Harness",1,u).
identity("Falcon's Wing Harness",u).
printed("Falcon's Wing Harness",type(artifact)).
printed("Falcon's Wing Harness",subtype(artifact,"Equipment")).
printed("Falcon's Wing Harness",color(u)).
printed("Falcon's Wing Harness",keyword("equip")).
printed("Falcon's Wing Harness",ability(("Falcon's Wing Harness",1))).
ability(("Falcon's Wing Harness",1),triggered).
targeted(("Falcon's Wing Harness",1)).
triggers(("Falcon's Wing Harness",1),enters(filter(self,anything))).
target(("Falcon's Wing Harness",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Falcon's Wing Harness",1),1,all,might(traits)).
instruction(("Falcon's Wing Harness",1),1,all,might(size)).
instruction(("Falcon's Wing Harness",1),1,all,might(presence)).
printed("Falcon's Wing Harness",ability(("Falcon's Wing Harness",2))).
ability(("Falcon's Wing Harness",2),static).
continuous(("Falcon's Wing Harness",2),1,filter(attached,anything),always).
change(("Falcon's Wing Harness",2),1,boost(1,1)).
change(("Falcon's Wing Harness",2),1,add(keyword("flying"))).
change(("Falcon's Wing Harness",2),1,add(keyword("ward"))).
printed("Falcon's Wing Harness",ability(("Falcon's Wing Harness",3))).
ability(("Falcon's Wing Harness",3),activated).
targeted(("Falcon's Wing Harness",3)).
target(("Falcon's Wing Harness",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Falcon's Wing Harness",3),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Faldorn, Dread Wolf Herald").
legal("Faldorn, Dread Wolf Herald").
printed_size("Faldorn, Dread Wolf Herald",3,3).
mana_value("Faldorn, Dread Wolf Herald",3).
cost_symbol("Faldorn, Dread Wolf Herald",1,r).
cost_symbol("Faldorn, Dread Wolf Herald",2,g).
identity("Faldorn, Dread Wolf Herald",r).
identity("Faldorn, Dread Wolf Herald",g).
printed("Faldorn, Dread Wolf Herald",supertype(legendary)).
printed("Faldorn, Dread Wolf Herald",type(creature)).
printed("Faldorn, Dread Wolf Herald",subtype(creature,"Human")).
printed("Faldorn, Dread Wolf Herald",subtype(creature,"Druid")).
printed("Faldorn, Dread Wolf Herald",color(r)).
printed("Faldorn, Dread Wolf Herald",color(g)).
printed("Faldorn, Dread Wolf Herald",ability(("Faldorn, Dread Wolf Herald",1))).
ability(("Faldorn, Dread Wolf Herald",1),triggered).
may_trigger(("Faldorn, Dread Wolf Herald",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Faldorn, Dread Wolf Herald",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Faldorn, Dread Wolf Herald",1),cast(you,filter(self,anything))).
instruction(("Faldorn, Dread Wolf Herald",1),1,game,might(newcomers)).
printed("Faldorn, Dread Wolf Herald",ability(("Faldorn, Dread Wolf Herald",2))).
ability(("Faldorn, Dread Wolf Herald",2),activated).
tap_cost(("Faldorn, Dread Wolf Herald",2)).
cost(("Faldorn, Dread Wolf Herald",2),give(discard,1,filter(hand(you),anything))).
instruction(("Faldorn, Dread Wolf Herald",2),1,game,might(cards)).

card("Falkenrath Aristocrat").
legal("Falkenrath Aristocrat").
printed_size("Falkenrath Aristocrat",4,1).
mana_value("Falkenrath Aristocrat",4).
cost_symbol("Falkenrath Aristocrat",1,b).
cost_symbol("Falkenrath Aristocrat",2,r).
identity("Falkenrath Aristocrat",b).
identity("Falkenrath Aristocrat",r).
printed("Falkenrath Aristocrat",type(creature)).
printed("Falkenrath Aristocrat",subtype(creature,"Vampire")).
printed("Falkenrath Aristocrat",subtype(creature,"Noble")).
printed("Falkenrath Aristocrat",color(b)).
printed("Falkenrath Aristocrat",color(r)).
printed("Falkenrath Aristocrat",keyword("flying")).
printed("Falkenrath Aristocrat",keyword("haste")).
printed("Falkenrath Aristocrat",ability(("Falkenrath Aristocrat",1))).
ability(("Falkenrath Aristocrat",1),activated).
lasting(("Falkenrath Aristocrat",1)).
on_source(("Falkenrath Aristocrat",1)).
continuous(("Falkenrath Aristocrat",1),1,filter(target,anything),always).
change(("Falkenrath Aristocrat",1),1,add(keyword("indestructible"))).
cost(("Falkenrath Aristocrat",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Falkenrath Aristocrat",1),1,self,grant("indestructible")).
instruction(("Falkenrath Aristocrat",1),2,self,might(counters)).

card("Falkenrath Celebrants").
legal("Falkenrath Celebrants").
printed_size("Falkenrath Celebrants",4,4).
mana_value("Falkenrath Celebrants",5).
cost_symbol("Falkenrath Celebrants",1,r).
identity("Falkenrath Celebrants",r).
printed("Falkenrath Celebrants",type(creature)).
printed("Falkenrath Celebrants",subtype(creature,"Vampire")).
printed("Falkenrath Celebrants",color(r)).
printed("Falkenrath Celebrants",keyword("menace")).
printed("Falkenrath Celebrants",ability(("Falkenrath Celebrants",1))).
ability(("Falkenrath Celebrants",1),triggered).
triggers(("Falkenrath Celebrants",1),enters(filter(self,anything))).
instruction(("Falkenrath Celebrants",1),1,game,might(newcomers)).

card("Falkenrath Exterminator").
legal("Falkenrath Exterminator").
printed_size("Falkenrath Exterminator",1,1).
mana_value("Falkenrath Exterminator",2).
cost_symbol("Falkenrath Exterminator",1,r).
identity("Falkenrath Exterminator",r).
printed("Falkenrath Exterminator",type(creature)).
printed("Falkenrath Exterminator",subtype(creature,"Vampire")).
printed("Falkenrath Exterminator",subtype(creature,"Archer")).
printed("Falkenrath Exterminator",color(r)).
printed("Falkenrath Exterminator",ability(("Falkenrath Exterminator",1))).
ability(("Falkenrath Exterminator",1),triggered).
printed("Falkenrath Exterminator",ability(("Falkenrath Exterminator",2))).
ability(("Falkenrath Exterminator",2),activated).
targeted(("Falkenrath Exterminator",2)).
target(("Falkenrath Exterminator",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Falkenrath Exterminator",2),1,slot(1),might(damage)).
instruction(("Falkenrath Exterminator",2),1,self,might(damage)).
instruction(("Falkenrath Exterminator",2),1,game,might(life)).

card("Falkenrath Forebear").
legal("Falkenrath Forebear").
printed_size("Falkenrath Forebear",3,1).
mana_value("Falkenrath Forebear",3).
cost_symbol("Falkenrath Forebear",1,b).
identity("Falkenrath Forebear",b).
printed("Falkenrath Forebear",type(creature)).
printed("Falkenrath Forebear",subtype(creature,"Vampire")).
printed("Falkenrath Forebear",color(b)).
printed("Falkenrath Forebear",keyword("flying")).
printed("Falkenrath Forebear",ability(("Falkenrath Forebear",1))).
ability(("Falkenrath Forebear",1),static).
printed("Falkenrath Forebear",ability(("Falkenrath Forebear",2))).
ability(("Falkenrath Forebear",2),triggered).
printed("Falkenrath Forebear",ability(("Falkenrath Forebear",3))).
ability(("Falkenrath Forebear",3),activated).
cost(("Falkenrath Forebear",3),give(sacrifice,2,filter(only(battlefield(everyone),token),subtype(artifact,"Blood")))).
restriction(("Falkenrath Forebear",3),elsewhere).

card("Falkenrath Gorger").
legal("Falkenrath Gorger").
printed_size("Falkenrath Gorger",2,1).
mana_value("Falkenrath Gorger",1).
cost_symbol("Falkenrath Gorger",1,r).
identity("Falkenrath Gorger",r).
printed("Falkenrath Gorger",type(creature)).
printed("Falkenrath Gorger",subtype(creature,"Vampire")).
printed("Falkenrath Gorger",subtype(creature,"Berserker")).
printed("Falkenrath Gorger",color(r)).
printed("Falkenrath Gorger",ability(("Falkenrath Gorger",1))).
ability(("Falkenrath Gorger",1),static).
continuous(("Falkenrath Gorger",1),1,filter(elsewhere(you),both(subtype(creature,"Vampire"),type(creature))),always).
change(("Falkenrath Gorger",1),1,add(keyword("madness"))).

card("Falkenrath Marauders").
legal("Falkenrath Marauders").
printed_size("Falkenrath Marauders",2,2).
mana_value("Falkenrath Marauders",5).
cost_symbol("Falkenrath Marauders",1,r).
cost_symbol("Falkenrath Marauders",2,r).
identity("Falkenrath Marauders",r).
printed("Falkenrath Marauders",type(creature)).
printed("Falkenrath Marauders",subtype(creature,"Vampire")).
printed("Falkenrath Marauders",subtype(creature,"Warrior")).
printed("Falkenrath Marauders",color(r)).
printed("Falkenrath Marauders",keyword("flying")).
printed("Falkenrath Marauders",keyword("haste")).
printed("Falkenrath Marauders",ability(("Falkenrath Marauders",1))).
ability(("Falkenrath Marauders",1),triggered).

card("Falkenrath Noble").
legal("Falkenrath Noble").
printed_size("Falkenrath Noble",2,2).
mana_value("Falkenrath Noble",4).
cost_symbol("Falkenrath Noble",1,b).
identity("Falkenrath Noble",b).
printed("Falkenrath Noble",type(creature)).
printed("Falkenrath Noble",subtype(creature,"Vampire")).
printed("Falkenrath Noble",subtype(creature,"Noble")).
printed("Falkenrath Noble",color(b)).
printed("Falkenrath Noble",keyword("flying")).
printed("Falkenrath Noble",ability(("Falkenrath Noble",1))).
ability(("Falkenrath Noble",1),triggered).
targeted(("Falkenrath Noble",1)).
triggers(("Falkenrath Noble",1),dies(filter(self,anything))).
triggers(("Falkenrath Noble",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
target(("Falkenrath Noble",1),1,1,1,player(everyone)).
instruction(("Falkenrath Noble",1),1,slot(1),lose_life(1)).
instruction(("Falkenrath Noble",1),2,players(you),gain_life(1)).

card("Falkenrath Perforator").
legal("Falkenrath Perforator").
printed_size("Falkenrath Perforator",2,1).
mana_value("Falkenrath Perforator",2).
cost_symbol("Falkenrath Perforator",1,r).
identity("Falkenrath Perforator",r).
printed("Falkenrath Perforator",type(creature)).
printed("Falkenrath Perforator",subtype(creature,"Vampire")).
printed("Falkenrath Perforator",color(r)).
printed("Falkenrath Perforator",ability(("Falkenrath Perforator",1))).
ability(("Falkenrath Perforator",1),triggered).

card("Falkenrath Pit Fighter").
legal("Falkenrath Pit Fighter").
printed_size("Falkenrath Pit Fighter",2,1).
mana_value("Falkenrath Pit Fighter",1).
cost_symbol("Falkenrath Pit Fighter",1,r).
identity("Falkenrath Pit Fighter",r).
printed("Falkenrath Pit Fighter",type(creature)).
printed("Falkenrath Pit Fighter",subtype(creature,"Vampire")).
printed("Falkenrath Pit Fighter",subtype(creature,"Warrior")).
printed("Falkenrath Pit Fighter",color(r)).
printed("Falkenrath Pit Fighter",ability(("Falkenrath Pit Fighter",1))).
ability(("Falkenrath Pit Fighter",1),activated).
cost(("Falkenrath Pit Fighter",1),give(discard,1,filter(hand(you),anything))).
cost(("Falkenrath Pit Fighter",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Vampire")))).
restriction(("Falkenrath Pit Fighter",1),only_if(at_least(players_with(opponents,"life_lost"),1))).
instruction(("Falkenrath Pit Fighter",1),1,game,draw).

card("Falkenrath Reaver").
legal("Falkenrath Reaver").
printed_size("Falkenrath Reaver",2,2).
mana_value("Falkenrath Reaver",2).
cost_symbol("Falkenrath Reaver",1,r).
identity("Falkenrath Reaver",r).
printed("Falkenrath Reaver",type(creature)).
printed("Falkenrath Reaver",subtype(creature,"Vampire")).
printed("Falkenrath Reaver",color(r)).

card("Falkenrath Torturer").
legal("Falkenrath Torturer").
printed_size("Falkenrath Torturer",2,1).
mana_value("Falkenrath Torturer",3).
cost_symbol("Falkenrath Torturer",1,b).
identity("Falkenrath Torturer",b).
printed("Falkenrath Torturer",type(creature)).
printed("Falkenrath Torturer",subtype(creature,"Vampire")).
printed("Falkenrath Torturer",color(b)).
printed("Falkenrath Torturer",ability(("Falkenrath Torturer",1))).
ability(("Falkenrath Torturer",1),activated).
lasting(("Falkenrath Torturer",1)).
on_source(("Falkenrath Torturer",1)).
continuous(("Falkenrath Torturer",1),1,filter(target,anything),always).
change(("Falkenrath Torturer",1),1,add(keyword("flying"))).
cost(("Falkenrath Torturer",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Falkenrath Torturer",1),1,self,grant("flying")).
instruction(("Falkenrath Torturer",1),2,self,might(counters)).

card("Falko, Showoff Pilot").
printed_size("Falko, Showoff Pilot",3,3).
mana_value("Falko, Showoff Pilot",3).
cost_symbol("Falko, Showoff Pilot",1,u).
cost_symbol("Falko, Showoff Pilot",2,r).
cost_symbol("Falko, Showoff Pilot",3,w).
identity("Falko, Showoff Pilot",w).
identity("Falko, Showoff Pilot",u).
identity("Falko, Showoff Pilot",r).
printed("Falko, Showoff Pilot",supertype(legendary)).
printed("Falko, Showoff Pilot",type(creature)).
printed("Falko, Showoff Pilot",subtype(creature,"Bird")).
printed("Falko, Showoff Pilot",subtype(creature,"Pilot")).
printed("Falko, Showoff Pilot",color(w)).
printed("Falko, Showoff Pilot",color(u)).
printed("Falko, Showoff Pilot",color(r)).
printed("Falko, Showoff Pilot",ability(("Falko, Showoff Pilot",1))).
ability(("Falko, Showoff Pilot",1),static).
unmodelled(("Falko, Showoff Pilot",1),keyword("spectacle"),filter(hand(you),anything)).
printed("Falko, Showoff Pilot",ability(("Falko, Showoff Pilot",2))).
ability(("Falko, Showoff Pilot",2),triggered).
may_trigger(("Falko, Showoff Pilot",2),cast(you,filter(self,anything))).
instruction(("Falko, Showoff Pilot",2),1,self,put("+1/+1",1)).

card("Fall").
legal("Fall").
mana_value("Fall",2).
cost_symbol("Fall",1,b).
cost_symbol("Fall",2,r).
identity("Fall",u).
identity("Fall",b).
identity("Fall",r).
printed("Fall",type(sorcery)).
printed("Fall",color(b)).
printed("Fall",color(r)).
printed("Fall",ability(("Fall",1))).
ability(("Fall",1),spell).
targeted(("Fall",1)).
target(("Fall",1),1,1,1,player(everyone)).
instruction(("Fall",1),1,game,might(cards)).
face_of("Fall","Rise // Fall",2).

card("Fall from Favor").
legal("Fall from Favor").
mana_value("Fall from Favor",3).
cost_symbol("Fall from Favor",1,u).
identity("Fall from Favor",u).
printed("Fall from Favor",type(enchantment)).
printed("Fall from Favor",subtype(enchantment,"Aura")).
printed("Fall from Favor",color(u)).
printed("Fall from Favor",keyword("enchant")).
printed("Fall from Favor",ability(("Fall from Favor",1))).
ability(("Fall from Favor",1),static).
enchants(("Fall from Favor",1)).
target(("Fall from Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fall from Favor",ability(("Fall from Favor",2))).
ability(("Fall from Favor",2),triggered).
triggers(("Fall from Favor",2),enters(filter(self,anything))).
instruction(("Fall from Favor",2),1,all,might(tapped)).
instruction(("Fall from Favor",2),1,game,might(life)).
printed("Fall from Favor",ability(("Fall from Favor",3))).
ability(("Fall from Favor",3),static).
governs(("Fall from Favor",3),stays_tapped,filter(attached,anything),unknown).

card("Fall of Cair Andros").
legal("Fall of Cair Andros").
mana_value("Fall of Cair Andros",3).
cost_symbol("Fall of Cair Andros",1,r).
identity("Fall of Cair Andros",r).
printed("Fall of Cair Andros",type(enchantment)).
printed("Fall of Cair Andros",color(r)).
printed("Fall of Cair Andros",ability(("Fall of Cair Andros",1))).
ability(("Fall of Cair Andros",1),triggered).
lasting(("Fall of Cair Andros",1)).
continuous(("Fall of Cair Andros",1),1,filter(target,anything),always).
change(("Fall of Cair Andros",1),1,add(subtype(creature,"Orc"))).
printed("Fall of Cair Andros",ability(("Fall of Cair Andros",2))).
ability(("Fall of Cair Andros",2),activated).
targeted(("Fall of Cair Andros",2)).
target(("Fall of Cair Andros",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fall of Cair Andros",2),1,slot(1),damage(7)).

card("Fall of Gil-galad").
legal("Fall of Gil-galad").
mana_value("Fall of Gil-galad",2).
cost_symbol("Fall of Gil-galad",1,g).
identity("Fall of Gil-galad",g).
printed("Fall of Gil-galad",type(enchantment)).
printed("Fall of Gil-galad",subtype(enchantment,"Saga")).
printed("Fall of Gil-galad",color(g)).
printed("Fall of Gil-galad",ability(("Fall of Gil-galad",1))).
ability(("Fall of Gil-galad",1),triggered).
triggers(("Fall of Gil-galad",1),enters(filter(self,anything))).
printed("Fall of Gil-galad",ability(("Fall of Gil-galad",2))).
ability(("Fall of Gil-galad",2),triggered).
targeted(("Fall of Gil-galad",2)).
may_trigger(("Fall of Gil-galad",2),turn_begins(you)).
may_trigger(("Fall of Gil-galad",2),more_lore).
target(("Fall of Gil-galad",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fall of Gil-galad",2),1,slot(1),put("+1/+1",2)).
printed("Fall of Gil-galad",ability(("Fall of Gil-galad",3))).
ability(("Fall of Gil-galad",3),triggered).
targeted(("Fall of Gil-galad",3)).
lasting(("Fall of Gil-galad",3)).
unmodelled(("Fall of Gil-galad",3),nonmana_abilities,filter(target,anything)).
may_trigger(("Fall of Gil-galad",3),turn_begins(you)).
may_trigger(("Fall of Gil-galad",3),more_lore).
target(("Fall of Gil-galad",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Fall of Gil-galad",3),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Fall of Gil-galad",3),2,distinct).
instruction(("Fall of Gil-galad",3),1,slot(1),might(brief(traits))).
instruction(("Fall of Gil-galad",3),1,slot(2),might(presence)).
instruction(("Fall of Gil-galad",3),1,all,might(presence)).
instruction(("Fall of Gil-galad",3),1,slot(1),might(presence)).
instruction(("Fall of Gil-galad",3),1,game,might(cards)).
starts_with("Fall of Gil-galad","lore",1).

card("Fall of the First Civilization").
legal("Fall of the First Civilization").
mana_value("Fall of the First Civilization",3).
cost_symbol("Fall of the First Civilization",1,w).
identity("Fall of the First Civilization",w).
printed("Fall of the First Civilization",type(enchantment)).
printed("Fall of the First Civilization",subtype(enchantment,"Saga")).
printed("Fall of the First Civilization",color(w)).
printed("Fall of the First Civilization",ability(("Fall of the First Civilization",1))).
ability(("Fall of the First Civilization",1),triggered).
targeted(("Fall of the First Civilization",1)).
triggers(("Fall of the First Civilization",1),enters(filter(self,anything))).
target(("Fall of the First Civilization",1),1,1,1,player(opponents)).
instruction(("Fall of the First Civilization",1),1,game,might(cards)).
printed("Fall of the First Civilization",ability(("Fall of the First Civilization",2))).
ability(("Fall of the First Civilization",2),triggered).
targeted(("Fall of the First Civilization",2)).
may_trigger(("Fall of the First Civilization",2),turn_begins(you)).
may_trigger(("Fall of the First Civilization",2),more_lore).
target(("Fall of the First Civilization",2),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
instruction(("Fall of the First Civilization",2),1,slot(1),move(exile)).
printed("Fall of the First Civilization",ability(("Fall of the First Civilization",3))).
ability(("Fall of the First Civilization",3),triggered).
may_trigger(("Fall of the First Civilization",3),turn_begins(you)).
may_trigger(("Fall of the First Civilization",3),more_lore).
instruction(("Fall of the First Civilization",3),1,each(filter(except(battlefield(everyone),self),non(type(land)))),move(destroy)).
starts_with("Fall of the First Civilization","lore",1).

card("Fall of the Gavel").
legal("Fall of the Gavel").
mana_value("Fall of the Gavel",5).
cost_symbol("Fall of the Gavel",1,w).
cost_symbol("Fall of the Gavel",2,u).
identity("Fall of the Gavel",w).
identity("Fall of the Gavel",u).
printed("Fall of the Gavel",type(instant)).
printed("Fall of the Gavel",color(w)).
printed("Fall of the Gavel",color(u)).
printed("Fall of the Gavel",ability(("Fall of the Gavel",1))).
ability(("Fall of the Gavel",1),spell).
targeted(("Fall of the Gavel",1)).
target(("Fall of the Gavel",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Fall of the Gavel",1),1,slot(1),cancel).
instruction(("Fall of the Gavel",1),2,players(you),gain_life(5)).

card("Fall of the Hammer").
legal("Fall of the Hammer").
mana_value("Fall of the Hammer",2).
cost_symbol("Fall of the Hammer",1,r).
identity("Fall of the Hammer",r).
printed("Fall of the Hammer",type(instant)).
printed("Fall of the Hammer",color(r)).
printed("Fall of the Hammer",ability(("Fall of the Hammer",1))).
ability(("Fall of the Hammer",1),spell).
targeted(("Fall of the Hammer",1)).
target(("Fall of the Hammer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Fall of the Hammer",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Fall of the Hammer",1),2,distinct).
instruction(("Fall of the Hammer",1),1,slot(1),might(damage)).
instruction(("Fall of the Hammer",1),1,slot(2),might(damage)).
instruction(("Fall of the Hammer",1),1,game,might(life)).

card("Fall of the Impostor").
legal("Fall of the Impostor").
mana_value("Fall of the Impostor",3).
cost_symbol("Fall of the Impostor",1,g).
cost_symbol("Fall of the Impostor",2,w).
identity("Fall of the Impostor",w).
identity("Fall of the Impostor",g).
printed("Fall of the Impostor",type(enchantment)).
printed("Fall of the Impostor",subtype(enchantment,"Saga")).
printed("Fall of the Impostor",color(w)).
printed("Fall of the Impostor",color(g)).
printed("Fall of the Impostor",ability(("Fall of the Impostor",1))).
ability(("Fall of the Impostor",1),triggered).
targeted(("Fall of the Impostor",1)).
triggers(("Fall of the Impostor",1),enters(filter(self,anything))).
may_trigger(("Fall of the Impostor",1),turn_begins(you)).
may_trigger(("Fall of the Impostor",1),more_lore).
target(("Fall of the Impostor",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fall of the Impostor",1),1,slot(1),put("+1/+1",1)).
printed("Fall of the Impostor",ability(("Fall of the Impostor",2))).
ability(("Fall of the Impostor",2),triggered).
targeted(("Fall of the Impostor",2)).
may_trigger(("Fall of the Impostor",2),turn_begins(you)).
may_trigger(("Fall of the Impostor",2),more_lore).
target(("Fall of the Impostor",2),1,1,1,unknown).
instruction(("Fall of the Impostor",2),1,all,might(presence)).
instruction(("Fall of the Impostor",2),1,game,might(cards)).
starts_with("Fall of the Impostor","lore",1).

card("Fall of the Thran").
legal("Fall of the Thran").
mana_value("Fall of the Thran",6).
cost_symbol("Fall of the Thran",1,w).
identity("Fall of the Thran",w).
printed("Fall of the Thran",type(enchantment)).
printed("Fall of the Thran",subtype(enchantment,"Saga")).
printed("Fall of the Thran",color(w)).
printed("Fall of the Thran",ability(("Fall of the Thran",1))).
ability(("Fall of the Thran",1),triggered).
triggers(("Fall of the Thran",1),enters(filter(self,anything))).
instruction(("Fall of the Thran",1),1,each(filter(battlefield(everyone),type(land))),move(destroy)).
printed("Fall of the Thran",ability(("Fall of the Thran",2))).
ability(("Fall of the Thran",2),triggered).
may_trigger(("Fall of the Thran",2),turn_begins(you)).
may_trigger(("Fall of the Thran",2),more_lore).
instruction(("Fall of the Thran",2),1,future,might(anything)).
starts_with("Fall of the Thran","lore",1).

card("Fall of the Titans").
legal("Fall of the Titans").
mana_value("Fall of the Titans",1).
cost_symbol("Fall of the Titans",1,r).
identity("Fall of the Titans",r).
printed("Fall of the Titans",type(instant)).
printed("Fall of the Titans",color(r)).
printed("Fall of the Titans",keyword("surge")).
printed("Fall of the Titans",ability(("Fall of the Titans",1))).
ability(("Fall of the Titans",1),spell).
targeted(("Fall of the Titans",1)).
target(("Fall of the Titans",1),1,0,2,any).
instruction(("Fall of the Titans",1),1,slot(1),damage(x)).
x_symbols("Fall of the Titans",2).

card("Fall to Earth").
mana_value("Fall to Earth",5).
cost_symbol("Fall to Earth",1,w).
identity("Fall to Earth",w).
printed("Fall to Earth",type(instant)).
printed("Fall to Earth",color(w)).
printed("Fall to Earth",keyword("basic landcycling")).
printed("Fall to Earth",ability(("Fall to Earth",1))).
ability(("Fall to Earth",1),spell).
targeted(("Fall to Earth",1)).
target(("Fall to Earth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fall to Earth",1),1,slot(1),move(exile)).
instruction(("Fall to Earth",1),2,players(everyone),gain_life(3)).
printed("Fall to Earth",ability(("Fall to Earth",2))).
ability(("Fall to Earth",2),activated).
cost(("Fall to Earth",2),give(discard,1,filter(self,anything))).
restriction(("Fall to Earth",2),elsewhere).

card("Fallaji Antiquarian").
printed_size("Fallaji Antiquarian",3,3).
mana_value("Fallaji Antiquarian",4).
cost_symbol("Fallaji Antiquarian",1,r).
identity("Fallaji Antiquarian",r).
printed("Fallaji Antiquarian",type(creature)).
printed("Fallaji Antiquarian",subtype(creature,"Human")).
printed("Fallaji Antiquarian",subtype(creature,"Artificer")).
printed("Fallaji Antiquarian",color(r)).
printed("Fallaji Antiquarian",keyword("haste")).
printed("Fallaji Antiquarian",ability(("Fallaji Antiquarian",1))).
ability(("Fallaji Antiquarian",1),triggered).
targeted(("Fallaji Antiquarian",1)).
lasting(("Fallaji Antiquarian",1)).
unmodelled(("Fallaji Antiquarian",1),keyword("unearth"),filter(target,anything)).
triggers(("Fallaji Antiquarian",1),enters(filter(self,anything))).
target(("Fallaji Antiquarian",1),1,1,1,permanent(filter(except(battlefield(you),token),either(type(creature),type(artifact))))).
target_limit(("Fallaji Antiquarian",1),1,not_source).
instruction(("Fallaji Antiquarian",1),1,game,might(cards)).
instruction(("Fallaji Antiquarian",1),1,self,might(traits)).

card("Fallaji Archaeologist").
legal("Fallaji Archaeologist").
printed_size("Fallaji Archaeologist",0,3).
mana_value("Fallaji Archaeologist",2).
cost_symbol("Fallaji Archaeologist",1,u).
identity("Fallaji Archaeologist",u).
printed("Fallaji Archaeologist",type(creature)).
printed("Fallaji Archaeologist",subtype(creature,"Human")).
printed("Fallaji Archaeologist",subtype(creature,"Scout")).
printed("Fallaji Archaeologist",color(u)).
printed("Fallaji Archaeologist",ability(("Fallaji Archaeologist",1))).
ability(("Fallaji Archaeologist",1),triggered).
triggers(("Fallaji Archaeologist",1),enters(filter(self,anything))).
instruction(("Fallaji Archaeologist",1),1,game,might(cards)).
instruction(("Fallaji Archaeologist",1),1,self,might(counters)).

card("Fallaji Chaindancer").
legal("Fallaji Chaindancer").
printed_size("Fallaji Chaindancer",2,4).
mana_value("Fallaji Chaindancer",4).
cost_symbol("Fallaji Chaindancer",1,r).
identity("Fallaji Chaindancer",r).
printed("Fallaji Chaindancer",type(creature)).
printed("Fallaji Chaindancer",subtype(creature,"Human")).
printed("Fallaji Chaindancer",subtype(creature,"Soldier")).
printed("Fallaji Chaindancer",color(r)).
printed("Fallaji Chaindancer",ability(("Fallaji Chaindancer",1))).
ability(("Fallaji Chaindancer",1),activated).
lasting(("Fallaji Chaindancer",1)).
on_source(("Fallaji Chaindancer",1)).
continuous(("Fallaji Chaindancer",1),1,filter(target,anything),always).
change(("Fallaji Chaindancer",1),1,add(keyword("double strike"))).
instruction(("Fallaji Chaindancer",1),1,self,grant("double strike")).

card("Fallaji Dragon Engine").
legal("Fallaji Dragon Engine").
printed_size("Fallaji Dragon Engine",5,5).
mana_value("Fallaji Dragon Engine",8).
identity("Fallaji Dragon Engine",r).
printed("Fallaji Dragon Engine",type(artifact)).
printed("Fallaji Dragon Engine",type(creature)).
printed("Fallaji Dragon Engine",subtype(creature,"Dragon")).
printed("Fallaji Dragon Engine",keyword("prototype")).
printed("Fallaji Dragon Engine",keyword("flying")).
printed("Fallaji Dragon Engine",ability(("Fallaji Dragon Engine",1))).
ability(("Fallaji Dragon Engine",1),activated).
lasting(("Fallaji Dragon Engine",1)).
on_source(("Fallaji Dragon Engine",1)).
continuous(("Fallaji Dragon Engine",1),1,filter(target,anything),always).
change(("Fallaji Dragon Engine",1),1,boost(1,0)).
instruction(("Fallaji Dragon Engine",1),1,self,boost(1,0)).

card("Fallaji Excavation").
legal("Fallaji Excavation").
mana_value("Fallaji Excavation",5).
cost_symbol("Fallaji Excavation",1,g).
cost_symbol("Fallaji Excavation",2,g).
identity("Fallaji Excavation",g).
printed("Fallaji Excavation",type(sorcery)).
printed("Fallaji Excavation",color(g)).
printed("Fallaji Excavation",ability(("Fallaji Excavation",1))).
ability(("Fallaji Excavation",1),spell).
instruction(("Fallaji Excavation",1),1,game,might(newcomers)).
instruction(("Fallaji Excavation",1),2,players(you),gain_life(3)).

card("Fallaji Vanguard").
legal("Fallaji Vanguard").
printed_size("Fallaji Vanguard",2,3).
mana_value("Fallaji Vanguard",4).
cost_symbol("Fallaji Vanguard",1,r).
cost_symbol("Fallaji Vanguard",2,w).
identity("Fallaji Vanguard",w).
identity("Fallaji Vanguard",r).
printed("Fallaji Vanguard",type(creature)).
printed("Fallaji Vanguard",subtype(creature,"Human")).
printed("Fallaji Vanguard",subtype(creature,"Soldier")).
printed("Fallaji Vanguard",color(w)).
printed("Fallaji Vanguard",color(r)).
printed("Fallaji Vanguard",keyword("first strike")).
printed("Fallaji Vanguard",ability(("Fallaji Vanguard",1))).
ability(("Fallaji Vanguard",1),triggered).
targeted(("Fallaji Vanguard",1)).
lasting(("Fallaji Vanguard",1)).
continuous(("Fallaji Vanguard",1),1,filter(target,anything),always).
change(("Fallaji Vanguard",1),1,boost(2,0)).
triggers(("Fallaji Vanguard",1),enters(filter(self,anything))).
triggers(("Fallaji Vanguard",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Fallaji Vanguard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fallaji Vanguard",1),1,slot(1),boost(2,0)).

card("Fallaji Wayfarer").
legal("Fallaji Wayfarer").
printed_size("Fallaji Wayfarer",2,4).
mana_value("Fallaji Wayfarer",3).
cost_symbol("Fallaji Wayfarer",1,g).
identity("Fallaji Wayfarer",g).
printed("Fallaji Wayfarer",type(creature)).
printed("Fallaji Wayfarer",subtype(creature,"Human")).
printed("Fallaji Wayfarer",subtype(creature,"Scout")).
printed("Fallaji Wayfarer",color(w)).
printed("Fallaji Wayfarer",color(u)).
printed("Fallaji Wayfarer",color(b)).
printed("Fallaji Wayfarer",color(r)).
printed("Fallaji Wayfarer",color(g)).
printed("Fallaji Wayfarer",ability(("Fallaji Wayfarer",1))).
ability(("Fallaji Wayfarer",1),static).
printed("Fallaji Wayfarer",ability(("Fallaji Wayfarer",2))).
ability(("Fallaji Wayfarer",2),static).

card("Fallen Angel").
legal("Fallen Angel").
printed_size("Fallen Angel",3,3).
mana_value("Fallen Angel",5).
cost_symbol("Fallen Angel",1,b).
cost_symbol("Fallen Angel",2,b).
identity("Fallen Angel",b).
printed("Fallen Angel",type(creature)).
printed("Fallen Angel",subtype(creature,"Angel")).
printed("Fallen Angel",color(b)).
printed("Fallen Angel",keyword("flying")).
printed("Fallen Angel",ability(("Fallen Angel",1))).
ability(("Fallen Angel",1),activated).
lasting(("Fallen Angel",1)).
on_source(("Fallen Angel",1)).
continuous(("Fallen Angel",1),1,filter(target,anything),always).
change(("Fallen Angel",1),1,boost(2,1)).
cost(("Fallen Angel",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Fallen Angel",1),1,self,boost(2,1)).

card("Fallen Angel Avatar").
printed("Fallen Angel Avatar",type(vanguard)).
printed("Fallen Angel Avatar",ability(("Fallen Angel Avatar",1))).
ability(("Fallen Angel Avatar",1),triggered).
targeted(("Fallen Angel Avatar",1)).
triggers(("Fallen Angel Avatar",1),dies(filter(battlefield(you),type(creature)))).
target(("Fallen Angel Avatar",1),1,1,1,player(opponents)).
instruction(("Fallen Angel Avatar",1),1,slot(1),lose_life(1)).
instruction(("Fallen Angel Avatar",1),2,players(you),gain_life(1)).

card("Fallen Askari").
legal("Fallen Askari").
printed_size("Fallen Askari",2,2).
mana_value("Fallen Askari",2).
cost_symbol("Fallen Askari",1,b).
identity("Fallen Askari",b).
printed("Fallen Askari",type(creature)).
printed("Fallen Askari",subtype(creature,"Human")).
printed("Fallen Askari",subtype(creature,"Knight")).
printed("Fallen Askari",color(b)).
printed("Fallen Askari",keyword("flanking")).
printed("Fallen Askari",ability(("Fallen Askari",1))).
ability(("Fallen Askari",1),static).

card("Fallen Cleric").
legal("Fallen Cleric").
printed_size("Fallen Cleric",4,2).
mana_value("Fallen Cleric",5).
cost_symbol("Fallen Cleric",1,b).
identity("Fallen Cleric",b).
printed("Fallen Cleric",type(creature)).
printed("Fallen Cleric",subtype(creature,"Zombie")).
printed("Fallen Cleric",subtype(creature,"Cleric")).
printed("Fallen Cleric",color(b)).
printed("Fallen Cleric",keyword("protection from clerics")).
printed("Fallen Cleric",keyword("morph")).
shield(keyword("protection from clerics"),protection,filter(self,subtype(creature,"Cleric"))).

card("Fallen Ferromancer").
legal("Fallen Ferromancer").
printed_size("Fallen Ferromancer",1,1).
mana_value("Fallen Ferromancer",4).
cost_symbol("Fallen Ferromancer",1,r).
identity("Fallen Ferromancer",r).
printed("Fallen Ferromancer",type(creature)).
printed("Fallen Ferromancer",subtype(creature,"Phyrexian")).
printed("Fallen Ferromancer",subtype(creature,"Human")).
printed("Fallen Ferromancer",subtype(creature,"Shaman")).
printed("Fallen Ferromancer",color(r)).
printed("Fallen Ferromancer",keyword("infect")).
printed("Fallen Ferromancer",ability(("Fallen Ferromancer",1))).
ability(("Fallen Ferromancer",1),activated).
tap_cost(("Fallen Ferromancer",1)).
targeted(("Fallen Ferromancer",1)).
target(("Fallen Ferromancer",1),1,1,1,any).
instruction(("Fallen Ferromancer",1),1,slot(1),damage(1)).

card("Fallen Ideal").
legal("Fallen Ideal").
mana_value("Fallen Ideal",3).
cost_symbol("Fallen Ideal",1,b).
identity("Fallen Ideal",b).
printed("Fallen Ideal",type(enchantment)).
printed("Fallen Ideal",subtype(enchantment,"Aura")).
printed("Fallen Ideal",color(b)).
printed("Fallen Ideal",keyword("enchant")).
printed("Fallen Ideal",ability(("Fallen Ideal",1))).
ability(("Fallen Ideal",1),static).
enchants(("Fallen Ideal",1)).
target(("Fallen Ideal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fallen Ideal",ability(("Fallen Ideal",2))).
ability(("Fallen Ideal",2),static).
ability(("Fallen Ideal",4),activated).
lasting(("Fallen Ideal",4)).
on_source(("Fallen Ideal",4)).
continuous(("Fallen Ideal",4),1,filter(target,anything),always).
change(("Fallen Ideal",4),1,boost(2,1)).
cost(("Fallen Ideal",4),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Fallen Ideal",4),1,self,boost(2,1)).
continuous(("Fallen Ideal",2),1,filter(attached,anything),always).
change(("Fallen Ideal",2),1,add(keyword("flying"))).
change(("Fallen Ideal",2),1,add(ability(("Fallen Ideal",4)))).
printed("Fallen Ideal",ability(("Fallen Ideal",3))).
ability(("Fallen Ideal",3),triggered).
triggers(("Fallen Ideal",3),dies(filter(self,anything))).
instruction(("Fallen Ideal",3),1,self,move(bounce)).

card("Fallen Shinobi").
legal("Fallen Shinobi").
printed_size("Fallen Shinobi",5,4).
mana_value("Fallen Shinobi",5).
cost_symbol("Fallen Shinobi",1,u).
cost_symbol("Fallen Shinobi",2,b).
identity("Fallen Shinobi",u).
identity("Fallen Shinobi",b).
printed("Fallen Shinobi",type(creature)).
printed("Fallen Shinobi",subtype(creature,"Zombie")).
printed("Fallen Shinobi",subtype(creature,"Ninja")).
printed("Fallen Shinobi",color(u)).
printed("Fallen Shinobi",color(b)).
printed("Fallen Shinobi",keyword("ninjutsu")).
printed("Fallen Shinobi",ability(("Fallen Shinobi",1))).
ability(("Fallen Shinobi",1),triggered).

card("Faller's Faithful").
legal("Faller's Faithful").
printed_size("Faller's Faithful",3,1).
mana_value("Faller's Faithful",3).
cost_symbol("Faller's Faithful",1,b).
identity("Faller's Faithful",b).
printed("Faller's Faithful",type(creature)).
printed("Faller's Faithful",subtype(creature,"Human")).
printed("Faller's Faithful",subtype(creature,"Wizard")).
printed("Faller's Faithful",color(b)).
printed("Faller's Faithful",ability(("Faller's Faithful",1))).
ability(("Faller's Faithful",1),triggered).
targeted(("Faller's Faithful",1)).
triggers(("Faller's Faithful",1),enters(filter(self,anything))).
target(("Faller's Faithful",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Faller's Faithful",1),1,not_source).
instruction(("Faller's Faithful",1),1,slot(1),move(destroy)).
instruction(("Faller's Faithful",1),2,game,might(cards)).

card("Falling Star").
legal("Falling Star").
mana_value("Falling Star",3).
cost_symbol("Falling Star",1,r).
identity("Falling Star",r).
printed("Falling Star",type(sorcery)).
printed("Falling Star",color(r)).
printed("Falling Star",ability(("Falling Star",1))).
ability(("Falling Star",1),spell).
instruction(("Falling Star",1),1,future,might(anything)).

card("Falling Timber").
legal("Falling Timber").
mana_value("Falling Timber",3).
cost_symbol("Falling Timber",1,g).
identity("Falling Timber",g).
printed("Falling Timber",type(instant)).
printed("Falling Timber",color(g)).
printed("Falling Timber",keyword("kicker")).
printed("Falling Timber",ability(("Falling Timber",1))).
ability(("Falling Timber",1),spell).
targeted(("Falling Timber",1)).
target(("Falling Timber",1),1,0,many,unknown).
target_limit(("Falling Timber",1),1,uncounted).
instruction(("Falling Timber",1),1,future,might(brief(shield))).

card("Fallow Earth").
legal("Fallow Earth").
mana_value("Fallow Earth",3).
cost_symbol("Fallow Earth",1,g).
identity("Fallow Earth",g).
printed("Fallow Earth",type(sorcery)).
printed("Fallow Earth",color(g)).
printed("Fallow Earth",ability(("Fallow Earth",1))).
ability(("Fallow Earth",1),spell).
targeted(("Fallow Earth",1)).
target(("Fallow Earth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Fallow Earth",1),1,slot(1),might(presence)).
instruction(("Fallow Earth",1),1,game,might(cards)).

card("Fallow Wurm").
legal("Fallow Wurm").
printed_size("Fallow Wurm",4,4).
mana_value("Fallow Wurm",3).
cost_symbol("Fallow Wurm",1,g).
identity("Fallow Wurm",g).
printed("Fallow Wurm",type(creature)).
printed("Fallow Wurm",subtype(creature,"Wurm")).
printed("Fallow Wurm",color(g)).
printed("Fallow Wurm",ability(("Fallow Wurm",1))).
ability(("Fallow Wurm",1),triggered).
triggers(("Fallow Wurm",1),enters(filter(self,anything))).
instruction(("Fallow Wurm",1),1,game,might(cards)).

card("Fallowsage").
legal("Fallowsage").
printed_size("Fallowsage",2,2).
mana_value("Fallowsage",4).
cost_symbol("Fallowsage",1,u).
identity("Fallowsage",u).
printed("Fallowsage",type(creature)).
printed("Fallowsage",subtype(creature,"Merfolk")).
printed("Fallowsage",subtype(creature,"Wizard")).
printed("Fallowsage",color(u)).
printed("Fallowsage",ability(("Fallowsage",1))).
ability(("Fallowsage",1),triggered).
triggers(("Fallowsage",1),taps(filter(self,anything))).
instruction(("Fallowsage",1),1,game,might(cards)).
other_trigger(("Fallowsage",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Fallowsage",1),1,other).

card("False Cure").
legal("False Cure").
mana_value("False Cure",2).
cost_symbol("False Cure",1,b).
cost_symbol("False Cure",2,b).
identity("False Cure",b).
printed("False Cure",type(instant)).
printed("False Cure",color(b)).
printed("False Cure",ability(("False Cure",1))).
ability(("False Cure",1),spell).
instruction(("False Cure",1),1,game,might(life)).

card("False Dawn").
legal("False Dawn").
mana_value("False Dawn",2).
cost_symbol("False Dawn",1,w).
identity("False Dawn",w).
printed("False Dawn",type(sorcery)).
printed("False Dawn",color(w)).
printed("False Dawn",ability(("False Dawn",1))).
ability(("False Dawn",1),spell).
lasting(("False Dawn",1)).
replaces(("False Dawn",1),filter(battlefield(you),anything),always,adds_color,colors_become(w)).
instruction(("False Dawn",1),1,game,might(mana)).
instruction(("False Dawn",1),1,future,might(mana_rules)).
instruction(("False Dawn",1),1,game,might(cards)).

card("False Defeat").
legal("False Defeat").
mana_value("False Defeat",4).
cost_symbol("False Defeat",1,w).
identity("False Defeat",w).
printed("False Defeat",type(sorcery)).
printed("False Defeat",color(w)).
printed("False Defeat",ability(("False Defeat",1))).
ability(("False Defeat",1),spell).
targeted(("False Defeat",1)).
target(("False Defeat",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("False Defeat",1),1,future,might(anything)).

card("False Demise").
legal("False Demise").
mana_value("False Demise",3).
cost_symbol("False Demise",1,u).
identity("False Demise",u).
printed("False Demise",type(enchantment)).
printed("False Demise",subtype(enchantment,"Aura")).
printed("False Demise",color(u)).
printed("False Demise",keyword("enchant")).
printed("False Demise",ability(("False Demise",1))).
ability(("False Demise",1),static).
enchants(("False Demise",1)).
target(("False Demise",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("False Demise",ability(("False Demise",2))).
ability(("False Demise",2),triggered).
triggers(("False Demise",2),dies(filter(attached,anything))).
instruction(("False Demise",2),1,future,might(anything)).

card("False Floor").
legal("False Floor").
mana_value("False Floor",4).
printed("False Floor",type(artifact)).
printed("False Floor",ability(("False Floor",1))).
ability(("False Floor",1),static).
on_entering(("False Floor",1)).
instruction(("False Floor",1),1,self,tap).
printed("False Floor",ability(("False Floor",2))).
ability(("False Floor",2),static).
governs(("False Floor",2),enters_tapped,filter(battlefield(everyone),type(creature)),always).
printed("False Floor",ability(("False Floor",3))).
ability(("False Floor",3),activated).
tap_cost(("False Floor",3)).
cost(("False Floor",3),give(exile,1,filter(self,anything))).
instruction(("False Floor",3),1,each(filter(except(battlefield(everyone),tapped),type(creature))),move(exile)).

card("False Memories").
legal("False Memories").
mana_value("False Memories",2).
cost_symbol("False Memories",1,u).
identity("False Memories",u).
printed("False Memories",type(instant)).
printed("False Memories",color(u)).
printed("False Memories",ability(("False Memories",1))).
ability(("False Memories",1),spell).
instruction(("False Memories",1),1,game,might(cards)).
instruction(("False Memories",1),1,future,might(presence)).

card("False Mourning").
legal("False Mourning").
mana_value("False Mourning",1).
cost_symbol("False Mourning",1,g).
identity("False Mourning",g).
printed("False Mourning",type(sorcery)).
printed("False Mourning",color(g)).
printed("False Mourning",ability(("False Mourning",1))).
ability(("False Mourning",1),spell).
targeted(("False Mourning",1)).
target(("False Mourning",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("False Mourning",1),1,slot(1),might(presence)).
instruction(("False Mourning",1),1,game,might(cards)).

card("False Orders").
legal("False Orders").
mana_value("False Orders",1).
cost_symbol("False Orders",1,r).
identity("False Orders",r).
printed("False Orders",type(instant)).
printed("False Orders",color(r)).
printed("False Orders",ability(("False Orders",1))).
ability(("False Orders",1),spell).
targeted(("False Orders",1)).
target(("False Orders",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("False Orders",1),1,future,might(anything)).

card("False Peace").
legal("False Peace").
mana_value("False Peace",1).
cost_symbol("False Peace",1,w).
identity("False Peace",w).
printed("False Peace",type(sorcery)).
printed("False Peace",color(w)).
printed("False Peace",ability(("False Peace",1))).
ability(("False Peace",1),spell).
targeted(("False Peace",1)).
target(("False Peace",1),1,1,1,player(everyone)).
instruction(("False Peace",1),1,future,might(untapping)).

card("False Prophet").
legal("False Prophet").
printed_size("False Prophet",2,2).
mana_value("False Prophet",4).
cost_symbol("False Prophet",1,w).
cost_symbol("False Prophet",2,w).
identity("False Prophet",w).
printed("False Prophet",type(creature)).
printed("False Prophet",subtype(creature,"Human")).
printed("False Prophet",subtype(creature,"Cleric")).
printed("False Prophet",color(w)).
printed("False Prophet",ability(("False Prophet",1))).
ability(("False Prophet",1),triggered).
triggers(("False Prophet",1),dies(filter(self,anything))).
instruction(("False Prophet",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).

card("False Summoning").
legal("False Summoning").
mana_value("False Summoning",2).
cost_symbol("False Summoning",1,u).
identity("False Summoning",u).
printed("False Summoning",type(instant)).
printed("False Summoning",color(u)).
printed("False Summoning",ability(("False Summoning",1))).
ability(("False Summoning",1),spell).
targeted(("False Summoning",1)).
target(("False Summoning",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("False Summoning",1),1,slot(1),cancel).

card("Falter").
legal("Falter").
mana_value("Falter",2).
cost_symbol("Falter",1,r).
identity("Falter",r).
printed("Falter",type(instant)).
printed("Falter",color(r)).
printed("Falter",ability(("Falter",1))).
ability(("Falter",1),spell).

card("Falthis, Shadowcat Familiar").
legal("Falthis, Shadowcat Familiar").
printed_size("Falthis, Shadowcat Familiar",2,2).
mana_value("Falthis, Shadowcat Familiar",3).
cost_symbol("Falthis, Shadowcat Familiar",1,b).
identity("Falthis, Shadowcat Familiar",b).
printed("Falthis, Shadowcat Familiar",supertype(legendary)).
printed("Falthis, Shadowcat Familiar",type(creature)).
printed("Falthis, Shadowcat Familiar",subtype(creature,"Nightmare")).
printed("Falthis, Shadowcat Familiar",subtype(creature,"Cat")).
printed("Falthis, Shadowcat Familiar",color(b)).
printed("Falthis, Shadowcat Familiar",keyword("partner")).
printed("Falthis, Shadowcat Familiar",ability(("Falthis, Shadowcat Familiar",1))).
ability(("Falthis, Shadowcat Familiar",1),static).
continuous(("Falthis, Shadowcat Familiar",1),1,filter(only(battlefield(you),commander),anything),always).
change(("Falthis, Shadowcat Familiar",1),1,add(keyword("menace"))).
change(("Falthis, Shadowcat Familiar",1),1,add(keyword("deathtouch"))).

card("Fame").
legal("Fame").
mana_value("Fame",2).
cost_symbol("Fame",1,r).
identity("Fame",b).
identity("Fame",r).
printed("Fame",type(sorcery)).
printed("Fame",color(r)).
printed("Fame",keyword("aftermath")).
printed("Fame",ability(("Fame",1))).
ability(("Fame",1),spell).
targeted(("Fame",1)).
lasting(("Fame",1)).
continuous(("Fame",1),1,filter(target,anything),always).
change(("Fame",1),1,boost(2,0)).
change(("Fame",1),1,add(keyword("haste"))).
target(("Fame",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fame",1),1,slot(1),boost(2,0)).
instruction(("Fame",1),1,slot(1),grant("haste")).
face_of("Fame","Claim // Fame",2).

card("Familiar Beeble Mascot").
printed("Familiar Beeble Mascot",ability(("Familiar Beeble Mascot",1))).
ability(("Familiar Beeble Mascot",1),triggered).
targeted(("Familiar Beeble Mascot",1)).
printed("Familiar Beeble Mascot",ability(("Familiar Beeble Mascot",2))).
ability(("Familiar Beeble Mascot",2),triggered).
lasting(("Familiar Beeble Mascot",2)).
continuous(("Familiar Beeble Mascot",2),1,filter(battlefield(you),type(creature)),always).
change(("Familiar Beeble Mascot",2),1,boost(1,1)).
may_trigger(("Familiar Beeble Mascot",2),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Familiar Beeble Mascot",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
printed("Familiar Beeble Mascot",ability(("Familiar Beeble Mascot",3))).
ability(("Familiar Beeble Mascot",3),static).
unmodelled(("Familiar Beeble Mascot",3),size,filter(battlefield(everyone),anything)).
printed("Familiar Beeble Mascot",ability(("Familiar Beeble Mascot",4))).
ability(("Familiar Beeble Mascot",4),static).
unmodelled(("Familiar Beeble Mascot",4),size,filter(battlefield(everyone),anything)).

card("Familiar Ground").
legal("Familiar Ground").
mana_value("Familiar Ground",3).
cost_symbol("Familiar Ground",1,g).
identity("Familiar Ground",g).
printed("Familiar Ground",type(enchantment)).
printed("Familiar Ground",color(g)).
printed("Familiar Ground",ability(("Familiar Ground",1))).
ability(("Familiar Ground",1),static).

card("Familiar's Ruse").
legal("Familiar's Ruse").
mana_value("Familiar's Ruse",2).
cost_symbol("Familiar's Ruse",1,u).
cost_symbol("Familiar's Ruse",2,u).
identity("Familiar's Ruse",u).
printed("Familiar's Ruse",type(instant)).
printed("Familiar's Ruse",color(u)).
printed("Familiar's Ruse",ability(("Familiar's Ruse",1))).
ability(("Familiar's Ruse",1),spell).
targeted(("Familiar's Ruse",1)).
on_casting(("Familiar's Ruse",1)).
cost(("Familiar's Ruse",1),give(bounce,1,filter(battlefield(you),type(creature)))).
target(("Familiar's Ruse",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Familiar's Ruse",1),1,slot(1),cancel).

card("Family Reunion").
legal("Family Reunion").
mana_value("Family Reunion",2).
cost_symbol("Family Reunion",1,w).
identity("Family Reunion",w).
printed("Family Reunion",type(instant)).
printed("Family Reunion",color(w)).
printed("Family Reunion",ability(("Family Reunion",1))).
ability(("Family Reunion",1),spell).
ability(("Family Reunion",2),spell).
lasting(("Family Reunion",2)).
continuous(("Family Reunion",2),1,filter(battlefield(you),type(creature)),always).
change(("Family Reunion",2),1,boost(1,1)).
ability(("Family Reunion",3),spell).
lasting(("Family Reunion",3)).
continuous(("Family Reunion",3),1,filter(battlefield(you),type(creature)),always).
change(("Family Reunion",3),1,add(keyword("hexproof"))).
instruction(("Family Reunion",1),1,all,might(brief(size))).
instruction(("Family Reunion",1),1,all,might(brief(traits))).

card("Family's Favor").
legal("Family's Favor").
mana_value("Family's Favor",3).
cost_symbol("Family's Favor",1,g).
identity("Family's Favor",g).
printed("Family's Favor",type(enchantment)).
printed("Family's Favor",color(g)).
printed("Family's Favor",ability(("Family's Favor",1))).
ability(("Family's Favor",1),triggered).
targeted(("Family's Favor",1)).
lasting(("Family's Favor",1)).
ability(("Family's Favor",2),triggered).
continuous(("Family's Favor",1),1,filter(target,anything),always).
change(("Family's Favor",1),1,add(ability(("Family's Favor",2)))).

card("Famine").
legal("Famine").
mana_value("Famine",5).
cost_symbol("Famine",1,b).
cost_symbol("Famine",2,b).
identity("Famine",b).
printed("Famine",type(sorcery)).
printed("Famine",color(b)).
printed("Famine",ability(("Famine",1))).
ability(("Famine",1),spell).
instruction(("Famine",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Famine",1),1,players(everyone),damage(3)).

card("Famished Foragers").
legal("Famished Foragers").
printed_size("Famished Foragers",4,3).
mana_value("Famished Foragers",4).
cost_symbol("Famished Foragers",1,r).
identity("Famished Foragers",r).
printed("Famished Foragers",type(creature)).
printed("Famished Foragers",subtype(creature,"Vampire")).
printed("Famished Foragers",color(r)).
printed("Famished Foragers",ability(("Famished Foragers",1))).
ability(("Famished Foragers",1),triggered).
adds(("Famished Foragers",1),if(at_least(players_with(opponents,"life_lost"),1),mana(r,3),nothing)).
triggers(("Famished Foragers",1),enters(filter(self,anything))).
triggers_if(("Famished Foragers",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Famished Foragers",1),1,game,might(mana)).
printed("Famished Foragers",ability(("Famished Foragers",2))).
ability(("Famished Foragers",2),activated).
cost(("Famished Foragers",2),give(discard,1,filter(hand(you),anything))).
instruction(("Famished Foragers",2),1,game,draw).

card("Famished Ghoul").
legal("Famished Ghoul").
printed_size("Famished Ghoul",3,2).
mana_value("Famished Ghoul",4).
cost_symbol("Famished Ghoul",1,b).
identity("Famished Ghoul",b).
printed("Famished Ghoul",type(creature)).
printed("Famished Ghoul",subtype(creature,"Zombie")).
printed("Famished Ghoul",color(b)).
printed("Famished Ghoul",ability(("Famished Ghoul",1))).
ability(("Famished Ghoul",1),activated).
targeted(("Famished Ghoul",1)).
cost(("Famished Ghoul",1),give(sacrifice,1,filter(self,anything))).
target(("Famished Ghoul",1),1,0,2,roughly(card(unknown))).
instruction(("Famished Ghoul",1),1,slot(1),move(exile)).

card("Famished Paladin").
legal("Famished Paladin").
printed_size("Famished Paladin",3,3).
mana_value("Famished Paladin",2).
cost_symbol("Famished Paladin",1,w).
identity("Famished Paladin",w).
printed("Famished Paladin",type(creature)).
printed("Famished Paladin",subtype(creature,"Vampire")).
printed("Famished Paladin",subtype(creature,"Knight")).
printed("Famished Paladin",color(w)).
printed("Famished Paladin",ability(("Famished Paladin",1))).
ability(("Famished Paladin",1),static).
governs(("Famished Paladin",1),stays_tapped,filter(self,anything),always).
printed("Famished Paladin",ability(("Famished Paladin",2))).
ability(("Famished Paladin",2),triggered).
may_trigger(("Famished Paladin",2),life).
instruction(("Famished Paladin",2),1,self,untap).

card("Famished Worldsire").
legal("Famished Worldsire").
printed_size("Famished Worldsire",0,0).
mana_value("Famished Worldsire",8).
cost_symbol("Famished Worldsire",1,g).
cost_symbol("Famished Worldsire",2,g).
cost_symbol("Famished Worldsire",3,g).
identity("Famished Worldsire",g).
printed("Famished Worldsire",type(creature)).
printed("Famished Worldsire",subtype(creature,"Leviathan")).
printed("Famished Worldsire",color(g)).
printed("Famished Worldsire",keyword("ward")).
printed("Famished Worldsire",keyword("devour")).
printed("Famished Worldsire",ability(("Famished Worldsire",1))).
ability(("Famished Worldsire",1),triggered).
triggers(("Famished Worldsire",1),enters(filter(self,anything))).
instruction(("Famished Worldsire",1),1,future,might(anything)).
frail("Famished Worldsire").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Famous Museum").
mana_value("Famous Museum",3).
printed("Famous Museum",type(artifact)).
printed("Famous Museum",ability(("Famous Museum",1))).
ability(("Famous Museum",1),triggered).
triggers(("Famous Museum",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Famous Museum",1),1,self,put("art",1)).
printed("Famous Museum",ability(("Famous Museum",2))).
ability(("Famous Museum",2),activated).
tap_cost(("Famous Museum",2)).
unmodelled(("Famous Museum",2),mana,filter(self,anything)).
instruction(("Famous Museum",2),1,game,might(mana)).

card("Fan Bearer").
legal("Fan Bearer").
printed_size("Fan Bearer",1,2).
mana_value("Fan Bearer",1).
cost_symbol("Fan Bearer",1,w).
identity("Fan Bearer",w).
printed("Fan Bearer",type(creature)).
printed("Fan Bearer",subtype(creature,"Zombie")).
printed("Fan Bearer",color(w)).
printed("Fan Bearer",ability(("Fan Bearer",1))).
ability(("Fan Bearer",1),activated).
tap_cost(("Fan Bearer",1)).
targeted(("Fan Bearer",1)).
target(("Fan Bearer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fan Bearer",1),1,slot(1),tap).

card("Fan Favorite").
legal("Fan Favorite").
printed_size("Fan Favorite",2,2).
mana_value("Fan Favorite",4).
cost_symbol("Fan Favorite",1,b).
identity("Fan Favorite",b).
printed("Fan Favorite",type(creature)).
printed("Fan Favorite",subtype(creature,"Human")).
printed("Fan Favorite",subtype(creature,"Rogue")).
printed("Fan Favorite",color(b)).
printed("Fan Favorite",keyword("assist")).
printed("Fan Favorite",ability(("Fan Favorite",1))).
ability(("Fan Favorite",1),activated).
lasting(("Fan Favorite",1)).
on_source(("Fan Favorite",1)).
continuous(("Fan Favorite",1),1,filter(target,anything),always).
change(("Fan Favorite",1),1,boost(1,1)).
restriction(("Fan Favorite",1),activator(everyone)).
instruction(("Fan Favorite",1),1,self,boost(1,1)).

card("Fanatic of Mogis").
legal("Fanatic of Mogis").
printed_size("Fanatic of Mogis",4,2).
mana_value("Fanatic of Mogis",4).
cost_symbol("Fanatic of Mogis",1,r).
identity("Fanatic of Mogis",r).
printed("Fanatic of Mogis",type(creature)).
printed("Fanatic of Mogis",subtype(creature,"Minotaur")).
printed("Fanatic of Mogis",subtype(creature,"Shaman")).
printed("Fanatic of Mogis",color(r)).
printed("Fanatic of Mogis",ability(("Fanatic of Mogis",1))).
ability(("Fanatic of Mogis",1),triggered).
triggers(("Fanatic of Mogis",1),enters(filter(self,anything))).
instruction(("Fanatic of Mogis",1),1,self,might(damage)).
instruction(("Fanatic of Mogis",1),1,game,might(life)).

card("Fanatic of Rhonas").
legal("Fanatic of Rhonas").
printed_size("Fanatic of Rhonas",1,4).
mana_value("Fanatic of Rhonas",2).
cost_symbol("Fanatic of Rhonas",1,g).
identity("Fanatic of Rhonas",g).
printed("Fanatic of Rhonas",type(creature)).
printed("Fanatic of Rhonas",subtype(creature,"Snake")).
printed("Fanatic of Rhonas",subtype(creature,"Druid")).
printed("Fanatic of Rhonas",color(g)).
printed("Fanatic of Rhonas",keyword("eternalize")).
printed("Fanatic of Rhonas",ability(("Fanatic of Rhonas",1))).
ability(("Fanatic of Rhonas",1),activated).
tap_cost(("Fanatic of Rhonas",1)).
adds(("Fanatic of Rhonas",1),mana(g,1)).
instruction(("Fanatic of Rhonas",1),1,game,might(mana)).
printed("Fanatic of Rhonas",ability(("Fanatic of Rhonas",2))).
ability(("Fanatic of Rhonas",2),activated).
tap_cost(("Fanatic of Rhonas",2)).
adds(("Fanatic of Rhonas",2),mana(g,4)).
restriction(("Fanatic of Rhonas",2),only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).
instruction(("Fanatic of Rhonas",2),1,game,might(mana)).

card("Fanatic of Rhonas Token").
true_name("Fanatic of Rhonas Token","Fanatic of Rhonas").
token_card("Fanatic of Rhonas Token").
printed_size("Fanatic of Rhonas Token",4,4).
printed("Fanatic of Rhonas Token",type(creature)).
printed("Fanatic of Rhonas Token",subtype(creature,"Zombie")).
printed("Fanatic of Rhonas Token",subtype(creature,"Snake")).
printed("Fanatic of Rhonas Token",subtype(creature,"Druid")).
printed("Fanatic of Rhonas Token",color(b)).
printed("Fanatic of Rhonas Token",ability(("Fanatic of Rhonas Token",1))).
ability(("Fanatic of Rhonas Token",1),activated).
tap_cost(("Fanatic of Rhonas Token",1)).
adds(("Fanatic of Rhonas Token",1),mana(g,1)).
instruction(("Fanatic of Rhonas Token",1),1,game,might(mana)).
printed("Fanatic of Rhonas Token",ability(("Fanatic of Rhonas Token",2))).
ability(("Fanatic of Rhonas Token",2),activated).
tap_cost(("Fanatic of Rhonas Token",2)).
adds(("Fanatic of Rhonas Token",2),mana(g,4)).
restriction(("Fanatic of Rhonas Token",2),only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).
instruction(("Fanatic of Rhonas Token",2),1,game,might(mana)).

card("Fanatic of the Harrowing").
legal("Fanatic of the Harrowing").
printed_size("Fanatic of the Harrowing",2,2).
mana_value("Fanatic of the Harrowing",4).
cost_symbol("Fanatic of the Harrowing",1,b).
identity("Fanatic of the Harrowing",b).
printed("Fanatic of the Harrowing",type(creature)).
printed("Fanatic of the Harrowing",subtype(creature,"Human")).
printed("Fanatic of the Harrowing",subtype(creature,"Cleric")).
printed("Fanatic of the Harrowing",color(b)).
printed("Fanatic of the Harrowing",ability(("Fanatic of the Harrowing",1))).
ability(("Fanatic of the Harrowing",1),triggered).
triggers(("Fanatic of the Harrowing",1),enters(filter(self,anything))).
instruction(("Fanatic of the Harrowing",1),1,game,might(cards)).

card("Fanatic of Xenagos").
legal("Fanatic of Xenagos").
printed_size("Fanatic of Xenagos",3,3).
mana_value("Fanatic of Xenagos",3).
cost_symbol("Fanatic of Xenagos",1,r).
cost_symbol("Fanatic of Xenagos",2,g).
identity("Fanatic of Xenagos",r).
identity("Fanatic of Xenagos",g).
printed("Fanatic of Xenagos",type(creature)).
printed("Fanatic of Xenagos",subtype(creature,"Centaur")).
printed("Fanatic of Xenagos",subtype(creature,"Warrior")).
printed("Fanatic of Xenagos",color(r)).
printed("Fanatic of Xenagos",color(g)).
printed("Fanatic of Xenagos",keyword("trample")).
printed("Fanatic of Xenagos",keyword("tribute")).
printed("Fanatic of Xenagos",ability(("Fanatic of Xenagos",1))).
ability(("Fanatic of Xenagos",1),triggered).
lasting(("Fanatic of Xenagos",1)).
on_source(("Fanatic of Xenagos",1)).
continuous(("Fanatic of Xenagos",1),1,filter(target,anything),always).
change(("Fanatic of Xenagos",1),1,boost(1,1)).
change(("Fanatic of Xenagos",1),1,add(keyword("haste"))).
triggers(("Fanatic of Xenagos",1),enters(filter(self,anything))).
triggers_if(("Fanatic of Xenagos",1),unknown).
instruction(("Fanatic of Xenagos",1),1,self,boost(1,1)).
instruction(("Fanatic of Xenagos",1),1,self,grant("haste")).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Fanatical Devotion").
legal("Fanatical Devotion").
mana_value("Fanatical Devotion",3).
cost_symbol("Fanatical Devotion",1,w).
identity("Fanatical Devotion",w).
printed("Fanatical Devotion",type(enchantment)).
printed("Fanatical Devotion",color(w)).
printed("Fanatical Devotion",ability(("Fanatical Devotion",1))).
ability(("Fanatical Devotion",1),activated).
targeted(("Fanatical Devotion",1)).
cost(("Fanatical Devotion",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Fanatical Devotion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fanatical Devotion",1),1,slot(1),might(shield)).

card("Fanatical Fever").
legal("Fanatical Fever").
mana_value("Fanatical Fever",4).
cost_symbol("Fanatical Fever",1,g).
cost_symbol("Fanatical Fever",2,g).
identity("Fanatical Fever",g).
printed("Fanatical Fever",type(instant)).
printed("Fanatical Fever",color(g)).
printed("Fanatical Fever",ability(("Fanatical Fever",1))).
ability(("Fanatical Fever",1),spell).
targeted(("Fanatical Fever",1)).
lasting(("Fanatical Fever",1)).
continuous(("Fanatical Fever",1),1,filter(target,anything),always).
change(("Fanatical Fever",1),1,boost(3,0)).
change(("Fanatical Fever",1),1,add(keyword("trample"))).
target(("Fanatical Fever",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fanatical Fever",1),1,slot(1),boost(3,0)).
instruction(("Fanatical Fever",1),1,slot(1),grant("trample")).

card("Fanatical Firebrand").
legal("Fanatical Firebrand").
printed_size("Fanatical Firebrand",1,1).
mana_value("Fanatical Firebrand",1).
cost_symbol("Fanatical Firebrand",1,r).
identity("Fanatical Firebrand",r).
printed("Fanatical Firebrand",type(creature)).
printed("Fanatical Firebrand",subtype(creature,"Goblin")).
printed("Fanatical Firebrand",subtype(creature,"Pirate")).
printed("Fanatical Firebrand",color(r)).
printed("Fanatical Firebrand",keyword("haste")).
printed("Fanatical Firebrand",ability(("Fanatical Firebrand",1))).
ability(("Fanatical Firebrand",1),activated).
tap_cost(("Fanatical Firebrand",1)).
targeted(("Fanatical Firebrand",1)).
cost(("Fanatical Firebrand",1),give(sacrifice,1,filter(self,anything))).
target(("Fanatical Firebrand",1),1,1,1,any).
instruction(("Fanatical Firebrand",1),1,slot(1),damage(1)).

card("Fanatical Offering").
legal("Fanatical Offering").
mana_value("Fanatical Offering",2).
cost_symbol("Fanatical Offering",1,b).
identity("Fanatical Offering",b).
printed("Fanatical Offering",type(instant)).
printed("Fanatical Offering",color(b)).
printed("Fanatical Offering",ability(("Fanatical Offering",1))).
ability(("Fanatical Offering",1),spell).
on_casting(("Fanatical Offering",1)).
cost(("Fanatical Offering",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Fanatical Offering",1),1,game,draw).
instruction(("Fanatical Offering",1),2,game,might(newcomers)).

card("Fanatical Strength").
legal("Fanatical Strength").
mana_value("Fanatical Strength",2).
cost_symbol("Fanatical Strength",1,g).
identity("Fanatical Strength",g).
printed("Fanatical Strength",type(instant)).
printed("Fanatical Strength",color(g)).
printed("Fanatical Strength",ability(("Fanatical Strength",1))).
ability(("Fanatical Strength",1),spell).
targeted(("Fanatical Strength",1)).
lasting(("Fanatical Strength",1)).
continuous(("Fanatical Strength",1),1,filter(target,anything),always).
change(("Fanatical Strength",1),1,boost(3,3)).
change(("Fanatical Strength",1),1,add(keyword("trample"))).
target(("Fanatical Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fanatical Strength",1),1,slot(1),boost(3,3)).
instruction(("Fanatical Strength",1),1,slot(1),grant("trample")).

card("Fancy Footwork").
mana_value("Fancy Footwork",3).
cost_symbol("Fancy Footwork",1,w).
identity("Fancy Footwork",w).
printed("Fancy Footwork",type(instant)).
printed("Fancy Footwork",subtype(instant,"Lesson")).
printed("Fancy Footwork",color(w)).
printed("Fancy Footwork",ability(("Fancy Footwork",1))).
ability(("Fancy Footwork",1),spell).
targeted(("Fancy Footwork",1)).
lasting(("Fancy Footwork",1)).
continuous(("Fancy Footwork",1),1,filter(target,anything),always).
change(("Fancy Footwork",1),1,boost(2,2)).
target(("Fancy Footwork",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fancy Footwork",1),1,slot(1),untap).
instruction(("Fancy Footwork",1),2,slot(1),might(brief(size))).

card("Fandaniel, Telophoroi Ascian").
legal("Fandaniel, Telophoroi Ascian").
printed_size("Fandaniel, Telophoroi Ascian",4,5).
mana_value("Fandaniel, Telophoroi Ascian",5).
cost_symbol("Fandaniel, Telophoroi Ascian",1,b).
identity("Fandaniel, Telophoroi Ascian",b).
printed("Fandaniel, Telophoroi Ascian",supertype(legendary)).
printed("Fandaniel, Telophoroi Ascian",type(creature)).
printed("Fandaniel, Telophoroi Ascian",subtype(creature,"Elder")).
printed("Fandaniel, Telophoroi Ascian",subtype(creature,"Wizard")).
printed("Fandaniel, Telophoroi Ascian",color(b)).
printed("Fandaniel, Telophoroi Ascian",ability(("Fandaniel, Telophoroi Ascian",1))).
ability(("Fandaniel, Telophoroi Ascian",1),triggered).
triggers(("Fandaniel, Telophoroi Ascian",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Fandaniel, Telophoroi Ascian",1),1,game,might(cards)).
printed("Fandaniel, Telophoroi Ascian",ability(("Fandaniel, Telophoroi Ascian",2))).
ability(("Fandaniel, Telophoroi Ascian",2),triggered).
may_trigger(("Fandaniel, Telophoroi Ascian",2),turn_ends(you)).
instruction(("Fandaniel, Telophoroi Ascian",2),1,all,might(presence)).
instruction(("Fandaniel, Telophoroi Ascian",2),1,game,might(cards)).
instruction(("Fandaniel, Telophoroi Ascian",2),1,game,might(life)).

card("Fang Dragon").
legal("Fang Dragon").
printed_size("Fang Dragon",6,3).
mana_value("Fang Dragon",7).
cost_symbol("Fang Dragon",1,r).
cost_symbol("Fang Dragon",2,r).
identity("Fang Dragon",r).
printed("Fang Dragon",type(creature)).
printed("Fang Dragon",subtype(creature,"Dragon")).
printed("Fang Dragon",color(r)).
printed("Fang Dragon",keyword("flying")).
face_of("Fang Dragon","Fang Dragon // Forktail Sweep",1).

card("Fang-Druid Summoner").
legal("Fang-Druid Summoner").
printed_size("Fang-Druid Summoner",2,4).
mana_value("Fang-Druid Summoner",4).
cost_symbol("Fang-Druid Summoner",1,g).
identity("Fang-Druid Summoner",g).
printed("Fang-Druid Summoner",type(creature)).
printed("Fang-Druid Summoner",subtype(creature,"Ape")).
printed("Fang-Druid Summoner",subtype(creature,"Druid")).
printed("Fang-Druid Summoner",color(g)).
printed("Fang-Druid Summoner",keyword("reach")).
printed("Fang-Druid Summoner",ability(("Fang-Druid Summoner",1))).
ability(("Fang-Druid Summoner",1),triggered).
triggers(("Fang-Druid Summoner",1),enters(filter(self,anything))).
instruction(("Fang-Druid Summoner",1),1,game,might(cards)).

card("Fang, Fearless l'Cie").
legal("Fang, Fearless l'Cie").
printed_size("Fang, Fearless l'Cie",2,3).
mana_value("Fang, Fearless l'Cie",3).
cost_symbol("Fang, Fearless l'Cie",1,b).
identity("Fang, Fearless l'Cie",b).
printed("Fang, Fearless l'Cie",supertype(legendary)).
printed("Fang, Fearless l'Cie",type(creature)).
printed("Fang, Fearless l'Cie",subtype(creature,"Human")).
printed("Fang, Fearless l'Cie",subtype(creature,"Warrior")).
printed("Fang, Fearless l'Cie",color(b)).
printed("Fang, Fearless l'Cie",ability(("Fang, Fearless l'Cie",1))).
ability(("Fang, Fearless l'Cie",1),triggered).
may_trigger(("Fang, Fearless l'Cie",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Fang, Fearless l'Cie",1),cards).
instruction(("Fang, Fearless l'Cie",1),1,game,draw).
instruction(("Fang, Fearless l'Cie",1),2,players(you),lose_life(1)).

card("Fang Guardian").
legal("Fang Guardian").
printed_size("Fang Guardian",4,2).
mana_value("Fang Guardian",4).
cost_symbol("Fang Guardian",1,g).
identity("Fang Guardian",g).
printed("Fang Guardian",type(creature)).
printed("Fang Guardian",subtype(creature,"Ape")).
printed("Fang Guardian",subtype(creature,"Druid")).
printed("Fang Guardian",color(g)).
printed("Fang Guardian",keyword("flash")).
printed("Fang Guardian",ability(("Fang Guardian",1))).
ability(("Fang Guardian",1),triggered).
targeted(("Fang Guardian",1)).
lasting(("Fang Guardian",1)).
continuous(("Fang Guardian",1),1,filter(target,anything),always).
change(("Fang Guardian",1),1,boost(2,2)).
triggers(("Fang Guardian",1),enters(filter(self,anything))).
target(("Fang Guardian",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
target_limit(("Fang Guardian",1),1,not_source).
instruction(("Fang Guardian",1),1,slot(1),boost(2,2)).

card("Fang of Shigeki").
legal("Fang of Shigeki").
printed_size("Fang of Shigeki",1,1).
mana_value("Fang of Shigeki",1).
cost_symbol("Fang of Shigeki",1,g).
identity("Fang of Shigeki",g).
printed("Fang of Shigeki",type(enchantment)).
printed("Fang of Shigeki",type(creature)).
printed("Fang of Shigeki",subtype(creature,"Snake")).
printed("Fang of Shigeki",subtype(creature,"Ninja")).
printed("Fang of Shigeki",color(g)).
printed("Fang of Shigeki",keyword("deathtouch")).

card("Fang of the Pack").
legal("Fang of the Pack").
printed_size("Fang of the Pack",5,3).
mana_value("Fang of the Pack",6).
cost_symbol("Fang of the Pack",1,g).
identity("Fang of the Pack",g).
printed("Fang of the Pack",type(creature)).
printed("Fang of the Pack",subtype(creature,"Wolf")).
printed("Fang of the Pack",color(g)).
printed("Fang of the Pack",keyword("melee")).
printed("Fang of the Pack",ability(("Fang of the Pack",1))).
ability(("Fang of the Pack",1),triggered).
targeted(("Fang of the Pack",1)).
lasting(("Fang of the Pack",1)).
continuous(("Fang of the Pack",1),1,filter(target,anything),always).
change(("Fang of the Pack",1),1,add(keyword("melee"))).
may_trigger(("Fang of the Pack",1),turn_ends(you)).
target(("Fang of the Pack",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Fang of the Pack",1),1,not_source).
instruction(("Fang of the Pack",1),1,slot(1),grant("melee")).

card("Fang, Roku's Companion").
printed_size("Fang, Roku's Companion",4,4).
mana_value("Fang, Roku's Companion",5).
cost_symbol("Fang, Roku's Companion",1,r).
cost_symbol("Fang, Roku's Companion",2,r).
identity("Fang, Roku's Companion",r).
printed("Fang, Roku's Companion",supertype(legendary)).
printed("Fang, Roku's Companion",type(creature)).
printed("Fang, Roku's Companion",subtype(creature,"Dragon")).
printed("Fang, Roku's Companion",color(r)).
printed("Fang, Roku's Companion",keyword("flying")).
printed("Fang, Roku's Companion",ability(("Fang, Roku's Companion",1))).
ability(("Fang, Roku's Companion",1),triggered).
targeted(("Fang, Roku's Companion",1)).
lasting(("Fang, Roku's Companion",1)).
unmodelled(("Fang, Roku's Companion",1),size,filter(target,anything)).
printed("Fang, Roku's Companion",ability(("Fang, Roku's Companion",2))).
ability(("Fang, Roku's Companion",2),triggered).
lasting(("Fang, Roku's Companion",2)).
continuous(("Fang, Roku's Companion",2),1,filter(target,anything),always).
change(("Fang, Roku's Companion",2),1,add(subtype(creature,"Spirit"))).
triggers(("Fang, Roku's Companion",2),dies(filter(self,anything))).
triggers_if(("Fang, Roku's Companion",2),unknown).
instruction(("Fang, Roku's Companion",2),1,future,might(anything)).

card("Fang Skulkin").
legal("Fang Skulkin").
printed_size("Fang Skulkin",2,1).
mana_value("Fang Skulkin",2).
printed("Fang Skulkin",type(artifact)).
printed("Fang Skulkin",type(creature)).
printed("Fang Skulkin",subtype(creature,"Scarecrow")).
printed("Fang Skulkin",ability(("Fang Skulkin",1))).
ability(("Fang Skulkin",1),activated).
targeted(("Fang Skulkin",1)).
lasting(("Fang Skulkin",1)).
continuous(("Fang Skulkin",1),1,filter(target,anything),always).
change(("Fang Skulkin",1),1,add(keyword("wither"))).
target(("Fang Skulkin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Fang Skulkin",1),1,slot(1),grant("wither")).

card("Fangblade Brigand").
legal("Fangblade Brigand").
printed_size("Fangblade Brigand",3,4).
mana_value("Fangblade Brigand",4).
cost_symbol("Fangblade Brigand",1,r).
identity("Fangblade Brigand",r).
printed("Fangblade Brigand",type(creature)).
printed("Fangblade Brigand",subtype(creature,"Human")).
printed("Fangblade Brigand",subtype(creature,"Werewolf")).
printed("Fangblade Brigand",color(r)).
printed("Fangblade Brigand",keyword("daybound")).
printed("Fangblade Brigand",ability(("Fangblade Brigand",1))).
ability(("Fangblade Brigand",1),activated).
lasting(("Fangblade Brigand",1)).
on_source(("Fangblade Brigand",1)).
continuous(("Fangblade Brigand",1),1,filter(target,anything),always).
change(("Fangblade Brigand",1),1,boost(1,0)).
change(("Fangblade Brigand",1),1,add(keyword("first strike"))).
instruction(("Fangblade Brigand",1),1,self,boost(1,0)).
instruction(("Fangblade Brigand",1),1,self,grant("first strike")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Fangblade Brigand","Fangblade Brigand // Fangblade Eviscerator",1).

card("Fangblade Eviscerator").
legal("Fangblade Eviscerator").
printed_size("Fangblade Eviscerator",4,5).
mana_value("Fangblade Eviscerator",4).
costless("Fangblade Eviscerator").
identity("Fangblade Eviscerator",r).
printed("Fangblade Eviscerator",type(creature)).
printed("Fangblade Eviscerator",subtype(creature,"Werewolf")).
printed("Fangblade Eviscerator",color(r)).
printed("Fangblade Eviscerator",keyword("nightbound")).
printed("Fangblade Eviscerator",ability(("Fangblade Eviscerator",1))).
ability(("Fangblade Eviscerator",1),activated).
lasting(("Fangblade Eviscerator",1)).
on_source(("Fangblade Eviscerator",1)).
continuous(("Fangblade Eviscerator",1),1,filter(target,anything),always).
change(("Fangblade Eviscerator",1),1,boost(1,0)).
change(("Fangblade Eviscerator",1),1,add(keyword("first strike"))).
instruction(("Fangblade Eviscerator",1),1,self,boost(1,0)).
instruction(("Fangblade Eviscerator",1),1,self,grant("first strike")).
printed("Fangblade Eviscerator",ability(("Fangblade Eviscerator",2))).
ability(("Fangblade Eviscerator",2),activated).
lasting(("Fangblade Eviscerator",2)).
continuous(("Fangblade Eviscerator",2),1,filter(battlefield(you),type(creature)),always).
change(("Fangblade Eviscerator",2),1,boost(2,0)).
instruction(("Fangblade Eviscerator",2),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Fangblade Eviscerator","Fangblade Brigand // Fangblade Eviscerator",2).

card("Fanged Flames").
legal("Fanged Flames").
mana_value("Fanged Flames",2).
cost_symbol("Fanged Flames",1,r).
identity("Fanged Flames",r).
printed("Fanged Flames",type(sorcery)).
printed("Fanged Flames",keyword("devoid")).
printed("Fanged Flames",ability(("Fanged Flames",1))).
ability(("Fanged Flames",1),spell).
targeted(("Fanged Flames",1)).
target(("Fanged Flames",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Fanged Flames",1),1,slot(1),might(damage)).
instruction(("Fanged Flames",1),1,game,might(life)).
instruction(("Fanged Flames",1),1,slot(1),might(presence)).
instruction(("Fanged Flames",1),1,self,might(presence)).
instruction(("Fanged Flames",1),1,game,might(cards)).

card("Fangkeeper's Familiar").
legal("Fangkeeper's Familiar").
printed_size("Fangkeeper's Familiar",3,3).
mana_value("Fangkeeper's Familiar",4).
cost_symbol("Fangkeeper's Familiar",1,b).
cost_symbol("Fangkeeper's Familiar",2,g).
cost_symbol("Fangkeeper's Familiar",3,u).
identity("Fangkeeper's Familiar",u).
identity("Fangkeeper's Familiar",b).
identity("Fangkeeper's Familiar",g).
printed("Fangkeeper's Familiar",type(creature)).
printed("Fangkeeper's Familiar",subtype(creature,"Snake")).
printed("Fangkeeper's Familiar",color(u)).
printed("Fangkeeper's Familiar",color(b)).
printed("Fangkeeper's Familiar",color(g)).
printed("Fangkeeper's Familiar",keyword("flash")).
printed("Fangkeeper's Familiar",ability(("Fangkeeper's Familiar",1))).
ability(("Fangkeeper's Familiar",1),triggered).
targeted(("Fangkeeper's Familiar",1)).
triggers(("Fangkeeper's Familiar",1),enters(filter(self,anything))).
mode_target(("Fangkeeper's Familiar",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Fangkeeper's Familiar",1),2,spell(everyone,filter(self,type(creature)))).
target(("Fangkeeper's Familiar",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Fangkeeper's Familiar",1),1,0,1,spell(everyone,filter(self,type(creature)))).
target_limit(("Fangkeeper's Familiar",1),1,modal).
instruction(("Fangkeeper's Familiar",1),1,game,might(life)).
instruction(("Fangkeeper's Familiar",1),1,game,might(cards)).
instruction(("Fangkeeper's Familiar",1),1,slot(1),might(presence)).
instruction(("Fangkeeper's Familiar",1),1,slot(1),might(stack)).

card("Fangorn, Tree Shepherd").
legal("Fangorn, Tree Shepherd").
printed_size("Fangorn, Tree Shepherd",4,10).
mana_value("Fangorn, Tree Shepherd",7).
cost_symbol("Fangorn, Tree Shepherd",1,g).
cost_symbol("Fangorn, Tree Shepherd",2,g).
cost_symbol("Fangorn, Tree Shepherd",3,g).
identity("Fangorn, Tree Shepherd",g).
printed("Fangorn, Tree Shepherd",supertype(legendary)).
printed("Fangorn, Tree Shepherd",type(creature)).
printed("Fangorn, Tree Shepherd",subtype(creature,"Treefolk")).
printed("Fangorn, Tree Shepherd",color(g)).
printed("Fangorn, Tree Shepherd",ability(("Fangorn, Tree Shepherd",1))).
ability(("Fangorn, Tree Shepherd",1),static).
continuous(("Fangorn, Tree Shepherd",1),1,filter(battlefield(you),subtype(creature,"Treefolk")),always).
change(("Fangorn, Tree Shepherd",1),1,add(keyword("vigilance"))).
printed("Fangorn, Tree Shepherd",ability(("Fangorn, Tree Shepherd",2))).
ability(("Fangorn, Tree Shepherd",2),triggered).
adds(("Fangorn, Tree Shepherd",2),mana(g,product(2,event_amount))).
printed("Fangorn, Tree Shepherd",ability(("Fangorn, Tree Shepherd",3))).
ability(("Fangorn, Tree Shepherd",3),static).
governs(("Fangorn, Tree Shepherd",3),unread(emptying),all,always).

card("Fangren Firstborn").
legal("Fangren Firstborn").
printed_size("Fangren Firstborn",4,2).
mana_value("Fangren Firstborn",4).
cost_symbol("Fangren Firstborn",1,g).
cost_symbol("Fangren Firstborn",2,g).
cost_symbol("Fangren Firstborn",3,g).
identity("Fangren Firstborn",g).
printed("Fangren Firstborn",type(creature)).
printed("Fangren Firstborn",subtype(creature,"Beast")).
printed("Fangren Firstborn",color(g)).
printed("Fangren Firstborn",ability(("Fangren Firstborn",1))).
ability(("Fangren Firstborn",1),triggered).

card("Fangren Hunter").
legal("Fangren Hunter").
printed_size("Fangren Hunter",4,4).
mana_value("Fangren Hunter",5).
cost_symbol("Fangren Hunter",1,g).
cost_symbol("Fangren Hunter",2,g).
identity("Fangren Hunter",g).
printed("Fangren Hunter",type(creature)).
printed("Fangren Hunter",subtype(creature,"Beast")).
printed("Fangren Hunter",color(g)).
printed("Fangren Hunter",keyword("trample")).

card("Fangren Marauder").
legal("Fangren Marauder").
printed_size("Fangren Marauder",5,5).
mana_value("Fangren Marauder",6).
cost_symbol("Fangren Marauder",1,g).
identity("Fangren Marauder",g).
printed("Fangren Marauder",type(creature)).
printed("Fangren Marauder",subtype(creature,"Beast")).
printed("Fangren Marauder",color(g)).
printed("Fangren Marauder",ability(("Fangren Marauder",1))).
ability(("Fangren Marauder",1),triggered).
triggers(("Fangren Marauder",1),dies(filter(battlefield(everyone),type(artifact)))).
instruction(("Fangren Marauder",1),1,game,might(life)).

card("Fangren Pathcutter").
legal("Fangren Pathcutter").
printed_size("Fangren Pathcutter",4,6).
mana_value("Fangren Pathcutter",6).
cost_symbol("Fangren Pathcutter",1,g).
cost_symbol("Fangren Pathcutter",2,g).
identity("Fangren Pathcutter",g).
printed("Fangren Pathcutter",type(creature)).
printed("Fangren Pathcutter",subtype(creature,"Beast")).
printed("Fangren Pathcutter",color(g)).
printed("Fangren Pathcutter",ability(("Fangren Pathcutter",1))).
ability(("Fangren Pathcutter",1),triggered).
lasting(("Fangren Pathcutter",1)).
continuous(("Fangren Pathcutter",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Fangren Pathcutter",1),1,add(keyword("trample"))).

card("Fangs of Kalonia").
legal("Fangs of Kalonia").
mana_value("Fangs of Kalonia",2).
cost_symbol("Fangs of Kalonia",1,g).
identity("Fangs of Kalonia",g).
printed("Fangs of Kalonia",type(sorcery)).
printed("Fangs of Kalonia",color(g)).
printed("Fangs of Kalonia",keyword("overload")).
printed("Fangs of Kalonia",ability(("Fangs of Kalonia",1))).
ability(("Fangs of Kalonia",1),spell).
targeted(("Fangs of Kalonia",1)).
target(("Fangs of Kalonia",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fangs of Kalonia",1),1,all,might(counters)).

card("Fanning the Flames").
legal("Fanning the Flames").
mana_value("Fanning the Flames",2).
cost_symbol("Fanning the Flames",1,r).
cost_symbol("Fanning the Flames",2,r).
identity("Fanning the Flames",r).
printed("Fanning the Flames",type(sorcery)).
printed("Fanning the Flames",color(r)).
printed("Fanning the Flames",keyword("buyback")).
printed("Fanning the Flames",ability(("Fanning the Flames",1))).
ability(("Fanning the Flames",1),spell).
targeted(("Fanning the Flames",1)).
target(("Fanning the Flames",1),1,1,1,any).
instruction(("Fanning the Flames",1),1,slot(1),damage(x)).
x_symbols("Fanning the Flames",1).

card("Fantastic Bounce").
mana_value("Fantastic Bounce",4).
cost_symbol("Fantastic Bounce",1,u).
identity("Fantastic Bounce",u).
printed("Fantastic Bounce",type(sorcery)).
printed("Fantastic Bounce",color(u)).
printed("Fantastic Bounce",ability(("Fantastic Bounce",1))).
ability(("Fantastic Bounce",1),spell).
targeted(("Fantastic Bounce",1)).
target(("Fantastic Bounce",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Fantastic Bounce",1),1,slot(1),move(bounce)).
instruction(("Fantastic Bounce",1),2,game,draw).

card("Fantastic Elasticity").
mana_value("Fantastic Elasticity",3).
cost_symbol("Fantastic Elasticity",1,u).
identity("Fantastic Elasticity",u).
printed("Fantastic Elasticity",type(sorcery)).
printed("Fantastic Elasticity",color(u)).
printed("Fantastic Elasticity",keyword("rebound")).
printed("Fantastic Elasticity",ability(("Fantastic Elasticity",1))).
ability(("Fantastic Elasticity",1),spell).
targeted(("Fantastic Elasticity",1)).
mode_target(("Fantastic Elasticity",1),1,permanent(filter(battlefield(everyone),non(type(land))))).
mode_target(("Fantastic Elasticity",1),2,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
target(("Fantastic Elasticity",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Fantastic Elasticity",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
target_limit(("Fantastic Elasticity",1),1,modal).
instruction(("Fantastic Elasticity",1),1,slot(1),might(presence)).
instruction(("Fantastic Elasticity",1),1,game,might(cards)).

card("Far").
legal("Far").
mana_value("Far",2).
cost_symbol("Far",1,u).
identity("Far",u).
identity("Far",b).
printed("Far",type(instant)).
printed("Far",color(u)).
printed("Far",keyword("fuse")).
printed("Far",ability(("Far",1))).
ability(("Far",1),spell).
targeted(("Far",1)).
target(("Far",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Far",1),1,slot(1),move(bounce)).
face_of("Far","Far // Away",1).

card("Far // Away").
legal("Far // Away").
mana_value("Far // Away",5).
cost_symbol("Far // Away",1,u).
cost_symbol("Far // Away",2,b).
identity("Far // Away",u).
identity("Far // Away",b).
printed("Far // Away",type(instant)).
printed("Far // Away",color(u)).
printed("Far // Away",color(b)).

card("Far Fortune, End Boss").
legal("Far Fortune, End Boss").
printed_size("Far Fortune, End Boss",4,5).
mana_value("Far Fortune, End Boss",4).
cost_symbol("Far Fortune, End Boss",1,b).
cost_symbol("Far Fortune, End Boss",2,r).
identity("Far Fortune, End Boss",b).
identity("Far Fortune, End Boss",r).
printed("Far Fortune, End Boss",supertype(legendary)).
printed("Far Fortune, End Boss",type(creature)).
printed("Far Fortune, End Boss",subtype(creature,"Human")).
printed("Far Fortune, End Boss",subtype(creature,"Mercenary")).
printed("Far Fortune, End Boss",color(b)).
printed("Far Fortune, End Boss",color(r)).
printed("Far Fortune, End Boss",keyword("start your engines")).
printed("Far Fortune, End Boss",ability(("Far Fortune, End Boss",1))).
ability(("Far Fortune, End Boss",1),triggered).
printed("Far Fortune, End Boss",ability(("Far Fortune, End Boss",2))).
ability(("Far Fortune, End Boss",2),static).
governs(("Far Fortune, End Boss",2),unread(damage),all,always).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Far Out").
mana_value("Far Out",3).
cost_symbol("Far Out",1,w).
identity("Far Out",w).
printed("Far Out",type(enchantment)).
printed("Far Out",color(w)).
printed("Far Out",ability(("Far Out",1))).
ability(("Far Out",1),static).

card("Far Traveler").
legal("Far Traveler").
mana_value("Far Traveler",3).
cost_symbol("Far Traveler",1,w).
identity("Far Traveler",w).
printed("Far Traveler",supertype(legendary)).
printed("Far Traveler",type(enchantment)).
printed("Far Traveler",subtype(enchantment,"Background")).
printed("Far Traveler",color(w)).
printed("Far Traveler",ability(("Far Traveler",1))).
ability(("Far Traveler",1),static).
ability(("Far Traveler",2),triggered).
targeted(("Far Traveler",2)).
may_trigger(("Far Traveler",2),turn_ends(you)).
target(("Far Traveler",2),1,0,1,permanent(filter(only(battlefield(you),tapped),type(creature)))).
instruction(("Far Traveler",2),1,future,might(anything)).
continuous(("Far Traveler",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Far Traveler",1),1,add(ability(("Far Traveler",2)))).

card("Far Wanderings").
legal("Far Wanderings").
mana_value("Far Wanderings",3).
cost_symbol("Far Wanderings",1,g).
identity("Far Wanderings",g).
printed("Far Wanderings",type(sorcery)).
printed("Far Wanderings",color(g)).
printed("Far Wanderings",ability(("Far Wanderings",1))).
ability(("Far Wanderings",1),spell).
instruction(("Far Wanderings",1),1,game,might(newcomers)).
instruction(("Far Wanderings",1),1,game,might(cards)).

card("Faramir, Field Commander").
legal("Faramir, Field Commander").
printed_size("Faramir, Field Commander",3,3).
mana_value("Faramir, Field Commander",4).
cost_symbol("Faramir, Field Commander",1,w).
identity("Faramir, Field Commander",w).
printed("Faramir, Field Commander",supertype(legendary)).
printed("Faramir, Field Commander",type(creature)).
printed("Faramir, Field Commander",subtype(creature,"Human")).
printed("Faramir, Field Commander",subtype(creature,"Soldier")).
printed("Faramir, Field Commander",color(w)).
printed("Faramir, Field Commander",ability(("Faramir, Field Commander",1))).
ability(("Faramir, Field Commander",1),triggered).
may_trigger(("Faramir, Field Commander",1),turn_ends(you)).
triggers_if(("Faramir, Field Commander",1),unknown).
instruction(("Faramir, Field Commander",1),1,game,draw).
printed("Faramir, Field Commander",ability(("Faramir, Field Commander",2))).
ability(("Faramir, Field Commander",2),triggered).
may_trigger(("Faramir, Field Commander",2),effect).
triggers_if(("Faramir, Field Commander",2),unknown).
instruction(("Faramir, Field Commander",2),1,game,might(newcomers)).

card("Faramir, Prince of Ithilien").
legal("Faramir, Prince of Ithilien").
printed_size("Faramir, Prince of Ithilien",3,3).
mana_value("Faramir, Prince of Ithilien",4).
cost_symbol("Faramir, Prince of Ithilien",1,w).
cost_symbol("Faramir, Prince of Ithilien",2,u).
identity("Faramir, Prince of Ithilien",w).
identity("Faramir, Prince of Ithilien",u).
printed("Faramir, Prince of Ithilien",supertype(legendary)).
printed("Faramir, Prince of Ithilien",type(creature)).
printed("Faramir, Prince of Ithilien",subtype(creature,"Human")).
printed("Faramir, Prince of Ithilien",subtype(creature,"Noble")).
printed("Faramir, Prince of Ithilien",color(w)).
printed("Faramir, Prince of Ithilien",color(u)).
printed("Faramir, Prince of Ithilien",ability(("Faramir, Prince of Ithilien",1))).
ability(("Faramir, Prince of Ithilien",1),triggered).
may_trigger(("Faramir, Prince of Ithilien",1),turn_ends(you)).
instruction(("Faramir, Prince of Ithilien",1),1,game,might(cards)).
instruction(("Faramir, Prince of Ithilien",1),1,game,might(newcomers)).

card("Faramir, Steward of Gondor").
legal("Faramir, Steward of Gondor").
printed_size("Faramir, Steward of Gondor",2,2).
mana_value("Faramir, Steward of Gondor",3).
cost_symbol("Faramir, Steward of Gondor",1,w).
cost_symbol("Faramir, Steward of Gondor",2,u).
identity("Faramir, Steward of Gondor",w).
identity("Faramir, Steward of Gondor",u).
printed("Faramir, Steward of Gondor",supertype(legendary)).
printed("Faramir, Steward of Gondor",type(creature)).
printed("Faramir, Steward of Gondor",subtype(creature,"Human")).
printed("Faramir, Steward of Gondor",subtype(creature,"Noble")).
printed("Faramir, Steward of Gondor",color(w)).
printed("Faramir, Steward of Gondor",color(u)).
printed("Faramir, Steward of Gondor",ability(("Faramir, Steward of Gondor",1))).
ability(("Faramir, Steward of Gondor",1),triggered).
triggers(("Faramir, Steward of Gondor",1),enters(filter(battlefield(you),both(both(supertype(legendary),type(creature)),at_least(mana_value,4))))).
instruction(("Faramir, Steward of Gondor",1),1,game,might(life)).
printed("Faramir, Steward of Gondor",ability(("Faramir, Steward of Gondor",2))).
ability(("Faramir, Steward of Gondor",2),triggered).
may_trigger(("Faramir, Steward of Gondor",2),turn_ends(you)).
triggers_if(("Faramir, Steward of Gondor",2),at_least(stat(you,"monarch"),1)).
instruction(("Faramir, Steward of Gondor",2),1,game,might(newcomers)).

card("Farbog Boneflinger").
legal("Farbog Boneflinger").
printed_size("Farbog Boneflinger",2,2).
mana_value("Farbog Boneflinger",5).
cost_symbol("Farbog Boneflinger",1,b).
identity("Farbog Boneflinger",b).
printed("Farbog Boneflinger",type(creature)).
printed("Farbog Boneflinger",subtype(creature,"Zombie")).
printed("Farbog Boneflinger",color(b)).
printed("Farbog Boneflinger",ability(("Farbog Boneflinger",1))).
ability(("Farbog Boneflinger",1),triggered).
targeted(("Farbog Boneflinger",1)).
lasting(("Farbog Boneflinger",1)).
continuous(("Farbog Boneflinger",1),1,filter(target,anything),always).
change(("Farbog Boneflinger",1),1,boost(-2,-2)).
triggers(("Farbog Boneflinger",1),enters(filter(self,anything))).
target(("Farbog Boneflinger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Farbog Boneflinger",1),1,slot(1),boost(-2,-2)).

card("Farbog Explorer").
legal("Farbog Explorer").
printed_size("Farbog Explorer",2,3).
mana_value("Farbog Explorer",3).
cost_symbol("Farbog Explorer",1,w).
identity("Farbog Explorer",w).
printed("Farbog Explorer",type(creature)).
printed("Farbog Explorer",subtype(creature,"Human")).
printed("Farbog Explorer",subtype(creature,"Scout")).
printed("Farbog Explorer",color(w)).
printed("Farbog Explorer",keyword("swampwalk")).

card("Farbog Revenant").
legal("Farbog Revenant").
printed_size("Farbog Revenant",1,3).
mana_value("Farbog Revenant",3).
cost_symbol("Farbog Revenant",1,b).
identity("Farbog Revenant",b).
printed("Farbog Revenant",type(creature)).
printed("Farbog Revenant",subtype(creature,"Spirit")).
printed("Farbog Revenant",color(b)).
printed("Farbog Revenant",keyword("skulk")).
printed("Farbog Revenant",keyword("lifelink")).

card("Farewell").
legal("Farewell").
mana_value("Farewell",6).
cost_symbol("Farewell",1,w).
cost_symbol("Farewell",2,w).
identity("Farewell",w).
printed("Farewell",type(sorcery)).
printed("Farewell",color(w)).
printed("Farewell",ability(("Farewell",1))).
ability(("Farewell",1),spell).
instruction(("Farewell",1),1,all,might(presence)).
instruction(("Farewell",1),1,game,might(cards)).

card("Farewell to Arms").
mana_value("Farewell to Arms",3).
cost_symbol("Farewell to Arms",1,b).
cost_symbol("Farewell to Arms",2,b).
identity("Farewell to Arms",b).
printed("Farewell to Arms",type(enchantment)).
printed("Farewell to Arms",color(b)).
printed("Farewell to Arms",ability(("Farewell to Arms",1))).
ability(("Farewell to Arms",1),static).
printed("Farewell to Arms",ability(("Farewell to Arms",2))).
ability(("Farewell to Arms",2),triggered).
may_trigger(("Farewell to Arms",2),state(unknown)).
instruction(("Farewell to Arms",2),1,self,move(sacrifice)).
instruction(("Farewell to Arms",2),2,future,might(anything)).

card("Farfinder").
legal("Farfinder").
printed_size("Farfinder",1,1).
mana_value("Farfinder",3).
printed("Farfinder",type(creature)).
printed("Farfinder",subtype(creature,"Fox")).
printed("Farfinder",keyword("vigilance")).
printed("Farfinder",ability(("Farfinder",1))).
ability(("Farfinder",1),triggered).
triggers(("Farfinder",1),enters(filter(self,anything))).
instruction(("Farfinder",1),1,game,might(cards)).

card("Farhaven Elf").
legal("Farhaven Elf").
printed_size("Farhaven Elf",1,1).
mana_value("Farhaven Elf",3).
cost_symbol("Farhaven Elf",1,g).
identity("Farhaven Elf",g).
printed("Farhaven Elf",type(creature)).
printed("Farhaven Elf",subtype(creature,"Elf")).
printed("Farhaven Elf",subtype(creature,"Druid")).
printed("Farhaven Elf",color(g)).
printed("Farhaven Elf",ability(("Farhaven Elf",1))).
ability(("Farhaven Elf",1),triggered).
triggers(("Farhaven Elf",1),enters(filter(self,anything))).
instruction(("Farhaven Elf",1),1,game,might(newcomers)).
instruction(("Farhaven Elf",1),1,game,might(cards)).

card("Farid, Enterprising Salvager").
legal("Farid, Enterprising Salvager").
printed_size("Farid, Enterprising Salvager",3,3).
mana_value("Farid, Enterprising Salvager",3).
cost_symbol("Farid, Enterprising Salvager",1,r).
identity("Farid, Enterprising Salvager",r).
printed("Farid, Enterprising Salvager",supertype(legendary)).
printed("Farid, Enterprising Salvager",type(creature)).
printed("Farid, Enterprising Salvager",subtype(creature,"Human")).
printed("Farid, Enterprising Salvager",subtype(creature,"Soldier")).
printed("Farid, Enterprising Salvager",color(r)).
printed("Farid, Enterprising Salvager",ability(("Farid, Enterprising Salvager",1))).
ability(("Farid, Enterprising Salvager",1),triggered).
triggers(("Farid, Enterprising Salvager",1),dies(filter(except(battlefield(you),token),type(artifact)))).
instruction(("Farid, Enterprising Salvager",1),1,game,might(newcomers)).
printed("Farid, Enterprising Salvager",ability(("Farid, Enterprising Salvager",2))).
ability(("Farid, Enterprising Salvager",2),activated).
targeted(("Farid, Enterprising Salvager",2)).
lasting(("Farid, Enterprising Salvager",2)).
continuous(("Farid, Enterprising Salvager",2),1,filter(target,anything),always).
change(("Farid, Enterprising Salvager",2),1,add(keyword("menace"))).
cost(("Farid, Enterprising Salvager",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
mode_target(("Farid, Enterprising Salvager",2),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Farid, Enterprising Salvager",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Farid, Enterprising Salvager",2),1,modal).
instruction(("Farid, Enterprising Salvager",2),1,self,might(counters)).
instruction(("Farid, Enterprising Salvager",2),1,all,might(brief(traits))).
instruction(("Farid, Enterprising Salvager",2),1,self,might(brief(traits))).
instruction(("Farid, Enterprising Salvager",2),1,game,might(cards)).

card("Farideh, Devil's Chosen").
legal("Farideh, Devil's Chosen").
printed_size("Farideh, Devil's Chosen",3,3).
mana_value("Farideh, Devil's Chosen",4).
cost_symbol("Farideh, Devil's Chosen",1,u).
cost_symbol("Farideh, Devil's Chosen",2,r).
identity("Farideh, Devil's Chosen",u).
identity("Farideh, Devil's Chosen",r).
printed("Farideh, Devil's Chosen",supertype(legendary)).
printed("Farideh, Devil's Chosen",type(creature)).
printed("Farideh, Devil's Chosen",subtype(creature,"Tiefling")).
printed("Farideh, Devil's Chosen",subtype(creature,"Warlock")).
printed("Farideh, Devil's Chosen",color(u)).
printed("Farideh, Devil's Chosen",color(r)).
printed("Farideh, Devil's Chosen",ability(("Farideh, Devil's Chosen",1))).
ability(("Farideh, Devil's Chosen",1),triggered).
lasting(("Farideh, Devil's Chosen",1)).
on_source(("Farideh, Devil's Chosen",1)).
continuous(("Farideh, Devil's Chosen",1),1,filter(target,anything),always).
change(("Farideh, Devil's Chosen",1),1,add(keyword("flying"))).
change(("Farideh, Devil's Chosen",1),1,add(keyword("menace"))).
may_trigger(("Farideh, Devil's Chosen",1),effect).
instruction(("Farideh, Devil's Chosen",1),1,self,grant("flying")).
instruction(("Farideh, Devil's Chosen",1),1,self,grant("menace")).
instruction(("Farideh, Devil's Chosen",1),2,game,might(cards)).

card("Farideh's Fireball").
legal("Farideh's Fireball").
mana_value("Farideh's Fireball",5).
cost_symbol("Farideh's Fireball",1,r).
cost_symbol("Farideh's Fireball",2,r).
identity("Farideh's Fireball",r).
printed("Farideh's Fireball",type(instant)).
printed("Farideh's Fireball",color(r)).
printed("Farideh's Fireball",ability(("Farideh's Fireball",1))).
ability(("Farideh's Fireball",1),spell).
targeted(("Farideh's Fireball",1)).
target(("Farideh's Fireball",1),1,0,many,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Farideh's Fireball",1),1,uncounted).
instruction(("Farideh's Fireball",1),1,slot(1),might(damage)).
instruction(("Farideh's Fireball",1),1,game,might(life)).
instruction(("Farideh's Fireball",1),1,self,might(damage)).

card("Farm").
legal("Farm").
mana_value("Farm",3).
cost_symbol("Farm",1,w).
identity("Farm",w).
identity("Farm",u).
printed("Farm",type(instant)).
printed("Farm",color(w)).
printed("Farm",ability(("Farm",1))).
ability(("Farm",1),spell).
targeted(("Farm",1)).
target(("Farm",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Farm",1),1,slot(1),move(destroy)).
face_of("Farm","Farm // Market",1).

card("Farm // Market").
legal("Farm // Market").
mana_value("Farm // Market",6).
cost_symbol("Farm // Market",1,w).
cost_symbol("Farm // Market",2,u).
identity("Farm // Market",w).
identity("Farm // Market",u).
printed("Farm // Market",type(instant)).
printed("Farm // Market",type(sorcery)).
printed("Farm // Market",color(w)).
printed("Farm // Market",color(u)).

card("Farmer Cotton").
legal("Farmer Cotton").
printed_size("Farmer Cotton",1,1).
mana_value("Farmer Cotton",2).
cost_symbol("Farmer Cotton",1,g).
cost_symbol("Farmer Cotton",2,w).
identity("Farmer Cotton",w).
identity("Farmer Cotton",g).
printed("Farmer Cotton",supertype(legendary)).
printed("Farmer Cotton",type(creature)).
printed("Farmer Cotton",subtype(creature,"Halfling")).
printed("Farmer Cotton",subtype(creature,"Peasant")).
printed("Farmer Cotton",color(w)).
printed("Farmer Cotton",color(g)).
printed("Farmer Cotton",ability(("Farmer Cotton",1))).
ability(("Farmer Cotton",1),triggered).
triggers(("Farmer Cotton",1),enters(filter(self,anything))).
instruction(("Farmer Cotton",1),1,game,might(newcomers)).
x_symbols("Farmer Cotton",1).

card("Farmstead").
legal("Farmstead").
mana_value("Farmstead",3).
cost_symbol("Farmstead",1,w).
cost_symbol("Farmstead",2,w).
cost_symbol("Farmstead",3,w).
identity("Farmstead",w).
printed("Farmstead",type(enchantment)).
printed("Farmstead",subtype(enchantment,"Aura")).
printed("Farmstead",color(w)).
printed("Farmstead",keyword("enchant")).
printed("Farmstead",ability(("Farmstead",1))).
ability(("Farmstead",1),static).
enchants(("Farmstead",1)).
target(("Farmstead",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Farmstead",ability(("Farmstead",2))).
ability(("Farmstead",2),static).
ability(("Farmstead",3),triggered).
may_trigger(("Farmstead",3),turn_begins(you)).
instruction(("Farmstead",3),1,game,might(life)).
continuous(("Farmstead",2),1,filter(attached,anything),always).
change(("Farmstead",2),1,add(ability(("Farmstead",3)))).

card("Farmstead Gleaner").
legal("Farmstead Gleaner").
printed_size("Farmstead Gleaner",2,2).
mana_value("Farmstead Gleaner",3).
printed("Farmstead Gleaner",type(artifact)).
printed("Farmstead Gleaner",type(creature)).
printed("Farmstead Gleaner",subtype(creature,"Scarecrow")).
printed("Farmstead Gleaner",ability(("Farmstead Gleaner",1))).
ability(("Farmstead Gleaner",1),static).
governs(("Farmstead Gleaner",1),stays_tapped,filter(self,anything),always).
printed("Farmstead Gleaner",ability(("Farmstead Gleaner",2))).
ability(("Farmstead Gleaner",2),activated).
cost(("Farmstead Gleaner",2),untap).
instruction(("Farmstead Gleaner",2),1,self,put("+1/+1",1)).

card("Farrelite Priest").
legal("Farrelite Priest").
printed_size("Farrelite Priest",1,3).
mana_value("Farrelite Priest",3).
cost_symbol("Farrelite Priest",1,w).
cost_symbol("Farrelite Priest",2,w).
identity("Farrelite Priest",w).
printed("Farrelite Priest",type(creature)).
printed("Farrelite Priest",subtype(creature,"Human")).
printed("Farrelite Priest",subtype(creature,"Cleric")).
printed("Farrelite Priest",color(w)).
printed("Farrelite Priest",ability(("Farrelite Priest",1))).
ability(("Farrelite Priest",1),activated).
adds(("Farrelite Priest",1),mana(w,1)).
instruction(("Farrelite Priest",1),1,game,might(mana)).
instruction(("Farrelite Priest",1),1,future,might(presence)).
instruction(("Farrelite Priest",1),1,game,might(cards)).

card("Farrel's Mantle").
legal("Farrel's Mantle").
mana_value("Farrel's Mantle",3).
cost_symbol("Farrel's Mantle",1,w).
identity("Farrel's Mantle",w).
printed("Farrel's Mantle",type(enchantment)).
printed("Farrel's Mantle",subtype(enchantment,"Aura")).
printed("Farrel's Mantle",color(w)).
printed("Farrel's Mantle",keyword("enchant")).
printed("Farrel's Mantle",ability(("Farrel's Mantle",1))).
ability(("Farrel's Mantle",1),static).
enchants(("Farrel's Mantle",1)).
target(("Farrel's Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Farrel's Mantle",ability(("Farrel's Mantle",2))).
ability(("Farrel's Mantle",2),triggered).
targeted(("Farrel's Mantle",2)).

card("Farrel's Zealot").
legal("Farrel's Zealot").
printed_size("Farrel's Zealot",2,2).
mana_value("Farrel's Zealot",3).
cost_symbol("Farrel's Zealot",1,w).
cost_symbol("Farrel's Zealot",2,w).
identity("Farrel's Zealot",w).
printed("Farrel's Zealot",type(creature)).
printed("Farrel's Zealot",subtype(creature,"Human")).
printed("Farrel's Zealot",color(w)).
printed("Farrel's Zealot",ability(("Farrel's Zealot",1))).
ability(("Farrel's Zealot",1),triggered).
targeted(("Farrel's Zealot",1)).

card("Farseeing Flockmate").
printed_size("Farseeing Flockmate",3,2).
mana_value("Farseeing Flockmate",4).
cost_symbol("Farseeing Flockmate",1,u).
identity("Farseeing Flockmate",u).
printed("Farseeing Flockmate",type(creature)).
printed("Farseeing Flockmate",subtype(creature,"Bird")).
printed("Farseeing Flockmate",subtype(creature,"Wizard")).
printed("Farseeing Flockmate",color(u)).
printed("Farseeing Flockmate",keyword("flying")).
printed("Farseeing Flockmate",ability(("Farseeing Flockmate",1))).
ability(("Farseeing Flockmate",1),triggered).

card("Farseek").
legal("Farseek").
mana_value("Farseek",2).
cost_symbol("Farseek",1,g).
identity("Farseek",g).
printed("Farseek",type(sorcery)).
printed("Farseek",color(g)).
printed("Farseek",ability(("Farseek",1))).
ability(("Farseek",1),spell).
instruction(("Farseek",1),1,game,might(newcomers)).
instruction(("Farseek",1),1,game,might(cards)).
instruction(("Farseek",1),1,game,might(life)).
instruction(("Farseek",1),1,all,might(counters)).

card("Farsight Adept").
legal("Farsight Adept").
printed_size("Farsight Adept",3,3).
mana_value("Farsight Adept",3).
cost_symbol("Farsight Adept",1,w).
identity("Farsight Adept",w).
printed("Farsight Adept",type(creature)).
printed("Farsight Adept",subtype(creature,"Kor")).
printed("Farsight Adept",subtype(creature,"Wizard")).
printed("Farsight Adept",color(w)).
printed("Farsight Adept",ability(("Farsight Adept",1))).
ability(("Farsight Adept",1),triggered).
targeted(("Farsight Adept",1)).
triggers(("Farsight Adept",1),enters(filter(self,anything))).
target(("Farsight Adept",1),1,1,1,player(opponents)).
instruction(("Farsight Adept",1),1,game,might(cards)).

card("Farsight Mask").
legal("Farsight Mask").
mana_value("Farsight Mask",5).
printed("Farsight Mask",type(artifact)).
printed("Farsight Mask",ability(("Farsight Mask",1))).
ability(("Farsight Mask",1),triggered).
may_trigger(("Farsight Mask",1),damage).
triggers_if(("Farsight Mask",1),unknown).
instruction(("Farsight Mask",1),1,game,might(cards)).

card("Farsight Ritual").
legal("Farsight Ritual").
mana_value("Farsight Ritual",4).
cost_symbol("Farsight Ritual",1,u).
cost_symbol("Farsight Ritual",2,u).
identity("Farsight Ritual",u).
printed("Farsight Ritual",type(instant)).
printed("Farsight Ritual",color(u)).
printed("Farsight Ritual",keyword("bargain")).
printed("Farsight Ritual",ability(("Farsight Ritual",1))).
ability(("Farsight Ritual",1),spell).
instruction(("Farsight Ritual",1),1,game,might(cards)).

card("Fascination").
legal("Fascination").
mana_value("Fascination",2).
cost_symbol("Fascination",1,u).
cost_symbol("Fascination",2,u).
identity("Fascination",u).
printed("Fascination",type(sorcery)).
printed("Fascination",color(u)).
printed("Fascination",ability(("Fascination",1))).
ability(("Fascination",1),spell).
instruction(("Fascination",1),1,game,might(cards)).
x_symbols("Fascination",1).

card("Fascist Art Director").
printed_size("Fascist Art Director",2,2).
mana_value("Fascist Art Director",3).
cost_symbol("Fascist Art Director",1,w).
cost_symbol("Fascist Art Director",2,w).
identity("Fascist Art Director",w).
printed("Fascist Art Director",type(creature)).
printed("Fascist Art Director",subtype(creature,"Human")).
printed("Fascist Art Director",subtype(creature,"Horror")).
printed("Fascist Art Director",color(w)).
printed("Fascist Art Director",ability(("Fascist Art Director",1))).
ability(("Fascist Art Director",1),activated).
lasting(("Fascist Art Director",1)).
on_source(("Fascist Art Director",1)).
continuous(("Fascist Art Director",1),1,filter(target,anything),always).
change(("Fascist Art Director",1),1,add(keyword("protection from the artist of your choice"))).
instruction(("Fascist Art Director",1),1,self,might(brief(traits))).
shield(keyword("protection from the artist of your choice"),protection,unknown).

card("Fast").
legal("Fast").
mana_value("Fast",3).
cost_symbol("Fast",1,r).
identity("Fast",r).
printed("Fast",type(instant)).
printed("Fast",color(r)).
printed("Fast",ability(("Fast",1))).
ability(("Fast",1),spell).
instruction(("Fast",1),1,game,might(cards)).
instruction(("Fast",1),2,game,draw).
face_of("Fast","Fast // Furious",1).

card("Fast (2)").
true_name("Fast (2)","Fast").
mana_value("Fast (2)",2).
cost_symbol("Fast (2)",1,r).
identity("Fast (2)",r).
printed("Fast (2)",type(instant)).
printed("Fast (2)",color(r)).
printed("Fast (2)",keyword("fuse")).
printed("Fast (2)",ability(("Fast (2)",1))).
ability(("Fast (2)",1),spell).
targeted(("Fast (2)",1)).
lasting(("Fast (2)",1)).
continuous(("Fast (2)",1),1,filter(target,anything),always).
change(("Fast (2)",1),1,add(keyword("haste"))).
target(("Fast (2)",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fast (2)",1),1,slot(1),grant("haste")).
face_of("Fast (2)","Fast // Furious (2)",1).

card("Fast Forward").
mana_value("Fast Forward",5).
cost_symbol("Fast Forward",1,r).
identity("Fast Forward",r).
printed("Fast Forward",type(sorcery)).
printed("Fast Forward",color(r)).
printed("Fast Forward",ability(("Fast Forward",1))).
ability(("Fast Forward",1),spell).

card("Fast // Furious").
legal("Fast // Furious").
mana_value("Fast // Furious",8).
cost_symbol("Fast // Furious",1,r).
cost_symbol("Fast // Furious",2,r).
cost_symbol("Fast // Furious",3,r).
identity("Fast // Furious",r).
printed("Fast // Furious",type(instant)).
printed("Fast // Furious",type(sorcery)).
printed("Fast // Furious",color(r)).

card("Fast // Furious (2)").
true_name("Fast // Furious (2)","Fast // Furious").
mana_value("Fast // Furious (2)",5).
cost_symbol("Fast // Furious (2)",1,r).
cost_symbol("Fast // Furious (2)",2,r).
identity("Fast // Furious (2)",r).
printed("Fast // Furious (2)",type(instant)).
printed("Fast // Furious (2)",color(r)).

card("Fastbond").
legal("Fastbond").
mana_value("Fastbond",1).
cost_symbol("Fastbond",1,g).
identity("Fastbond",g).
printed("Fastbond",type(enchantment)).
printed("Fastbond",color(g)).
printed("Fastbond",ability(("Fastbond",1))).
ability(("Fastbond",1),static).
printed("Fastbond",ability(("Fastbond",2))).
ability(("Fastbond",2),triggered).
may_trigger(("Fastbond",2),enters(filter(battlefield(everyone),anything))).
triggers_if(("Fastbond",2),unknown).
instruction(("Fastbond",2),1,players(you),damage(1)).

card("Fasting").
legal("Fasting").
mana_value("Fasting",1).
cost_symbol("Fasting",1,w).
identity("Fasting",w).
printed("Fasting",type(enchantment)).
printed("Fasting",color(w)).
printed("Fasting",ability(("Fasting",1))).
ability(("Fasting",1),triggered).
may_trigger(("Fasting",1),turn_begins(you)).
instruction(("Fasting",1),1,self,put("hunger",1)).
instruction(("Fasting",1),2,self,might(counters)).
instruction(("Fasting",1),2,self,might(presence)).
instruction(("Fasting",1),2,game,might(cards)).
instruction(("Fasting",1),2,self,might(traits)).
printed("Fasting",ability(("Fasting",2))).
ability(("Fasting",2),static).
printed("Fasting",ability(("Fasting",3))).
ability(("Fasting",3),triggered).
may_trigger(("Fasting",3),drawing).
may_trigger(("Fasting",3),turn_begins(you)).
instruction(("Fasting",3),1,self,move(destroy)).

card("Fat Ass").
printed_size("Fat Ass",2,3).
mana_value("Fat Ass",5).
cost_symbol("Fat Ass",1,g).
identity("Fat Ass",g).
printed("Fat Ass",type(creature)).
printed("Fat Ass",subtype(creature,"Donkey")).
printed("Fat Ass",subtype(creature,"Shaman")).
printed("Fat Ass",color(g)).
printed("Fat Ass",ability(("Fat Ass",1))).
ability(("Fat Ass",1),static).
unmodelled(("Fat Ass",1),size,filter(self,anything)).
unmodelled(("Fat Ass",1),keyword("trample"),filter(self,anything)).
frail("Fat Ass").

card("Fatal Attraction").
legal("Fatal Attraction").
mana_value("Fatal Attraction",3).
cost_symbol("Fatal Attraction",1,r).
identity("Fatal Attraction",r).
printed("Fatal Attraction",type(enchantment)).
printed("Fatal Attraction",subtype(enchantment,"Aura")).
printed("Fatal Attraction",color(r)).
printed("Fatal Attraction",keyword("enchant")).
printed("Fatal Attraction",ability(("Fatal Attraction",1))).
ability(("Fatal Attraction",1),static).
enchants(("Fatal Attraction",1)).
target(("Fatal Attraction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fatal Attraction",ability(("Fatal Attraction",2))).
ability(("Fatal Attraction",2),triggered).
triggers(("Fatal Attraction",2),enters(filter(self,anything))).
instruction(("Fatal Attraction",2),1,each(filter(attached,anything)),damage(2)).
printed("Fatal Attraction",ability(("Fatal Attraction",3))).
ability(("Fatal Attraction",3),triggered).
may_trigger(("Fatal Attraction",3),turn_begins(you)).
instruction(("Fatal Attraction",3),1,each(filter(attached,anything)),damage(4)).

card("Fatal Blow").
legal("Fatal Blow").
mana_value("Fatal Blow",1).
cost_symbol("Fatal Blow",1,b).
identity("Fatal Blow",b).
printed("Fatal Blow",type(instant)).
printed("Fatal Blow",color(b)).
printed("Fatal Blow",ability(("Fatal Blow",1))).
ability(("Fatal Blow",1),spell).
targeted(("Fatal Blow",1)).
target(("Fatal Blow",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Fatal Blow",1),1,slot(1),might(presence)).
instruction(("Fatal Blow",1),1,game,might(cards)).

card("Fatal Fissure").
mana_value("Fatal Fissure",2).
cost_symbol("Fatal Fissure",1,b).
identity("Fatal Fissure",b).
printed("Fatal Fissure",type(instant)).
printed("Fatal Fissure",color(b)).
printed("Fatal Fissure",ability(("Fatal Fissure",1))).
ability(("Fatal Fissure",1),spell).
targeted(("Fatal Fissure",1)).
lasting(("Fatal Fissure",1)).
continuous(("Fatal Fissure",1),1,filter(target,anything),always).
change(("Fatal Fissure",1),1,add(type(creature))).
change(("Fatal Fissure",1),1,set_size(0,0)).
change(("Fatal Fissure",1),1,add(keyword("haste"))).
target(("Fatal Fissure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fatal Fissure",1),1,future,might(traits)).
instruction(("Fatal Fissure",1),1,future,might(size)).
instruction(("Fatal Fissure",1),1,future,might(presence)).
instruction(("Fatal Fissure",1),1,future,might(counters)).

card("Fatal Frenzy").
legal("Fatal Frenzy").
mana_value("Fatal Frenzy",3).
cost_symbol("Fatal Frenzy",1,r).
identity("Fatal Frenzy",r).
printed("Fatal Frenzy",type(instant)).
printed("Fatal Frenzy",color(r)).
printed("Fatal Frenzy",ability(("Fatal Frenzy",1))).
ability(("Fatal Frenzy",1),spell).
targeted(("Fatal Frenzy",1)).
lasting(("Fatal Frenzy",1)).
continuous(("Fatal Frenzy",1),1,filter(target,anything),always).
change(("Fatal Frenzy",1),1,add(keyword("trample"))).
unmodelled(("Fatal Frenzy",1),size,filter(target,anything)).
target(("Fatal Frenzy",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fatal Frenzy",1),1,slot(1),might(brief(size))).
instruction(("Fatal Frenzy",1),1,slot(1),might(brief(traits))).
instruction(("Fatal Frenzy",1),1,future,might(presence)).
instruction(("Fatal Frenzy",1),1,game,might(cards)).

card("Fatal Fumes").
legal("Fatal Fumes").
mana_value("Fatal Fumes",4).
cost_symbol("Fatal Fumes",1,b).
identity("Fatal Fumes",b).
printed("Fatal Fumes",type(instant)).
printed("Fatal Fumes",color(b)).
printed("Fatal Fumes",ability(("Fatal Fumes",1))).
ability(("Fatal Fumes",1),spell).
targeted(("Fatal Fumes",1)).
lasting(("Fatal Fumes",1)).
continuous(("Fatal Fumes",1),1,filter(target,anything),always).
change(("Fatal Fumes",1),1,boost(-4,-2)).
target(("Fatal Fumes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fatal Fumes",1),1,slot(1),boost(-4,-2)).

card("Fatal Grudge").
legal("Fatal Grudge").
mana_value("Fatal Grudge",2).
cost_symbol("Fatal Grudge",1,b).
cost_symbol("Fatal Grudge",2,r).
identity("Fatal Grudge",b).
identity("Fatal Grudge",r).
printed("Fatal Grudge",type(sorcery)).
printed("Fatal Grudge",color(b)).
printed("Fatal Grudge",color(r)).
printed("Fatal Grudge",ability(("Fatal Grudge",1))).
ability(("Fatal Grudge",1),spell).
on_casting(("Fatal Grudge",1)).
cost(("Fatal Grudge",1),give(sacrifice,1,filter(battlefield(everyone),non(type(land))))).
instruction(("Fatal Grudge",1),1,all,might(presence)).
instruction(("Fatal Grudge",1),1,game,might(cards)).
instruction(("Fatal Grudge",1),2,game,draw).

card("Fatal Lore").
legal("Fatal Lore").
mana_value("Fatal Lore",4).
cost_symbol("Fatal Lore",1,b).
cost_symbol("Fatal Lore",2,b).
identity("Fatal Lore",b).
printed("Fatal Lore",type(sorcery)).
printed("Fatal Lore",color(b)).
printed("Fatal Lore",ability(("Fatal Lore",1))).
ability(("Fatal Lore",1),spell).
targeted(("Fatal Lore",1)).
target(("Fatal Lore",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Fatal Lore",1),1,uncounted).
instruction(("Fatal Lore",1),1,game,might(cards)).
instruction(("Fatal Lore",1),1,slot(1),might(presence)).

card("Fatal Mutation").
legal("Fatal Mutation").
mana_value("Fatal Mutation",1).
cost_symbol("Fatal Mutation",1,b).
identity("Fatal Mutation",b).
printed("Fatal Mutation",type(enchantment)).
printed("Fatal Mutation",subtype(enchantment,"Aura")).
printed("Fatal Mutation",color(b)).
printed("Fatal Mutation",keyword("enchant")).
printed("Fatal Mutation",ability(("Fatal Mutation",1))).
ability(("Fatal Mutation",1),static).
enchants(("Fatal Mutation",1)).
target(("Fatal Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fatal Mutation",ability(("Fatal Mutation",2))).
ability(("Fatal Mutation",2),triggered).

card("Fatal Push").
legal("Fatal Push").
mana_value("Fatal Push",1).
cost_symbol("Fatal Push",1,b).
identity("Fatal Push",b).
printed("Fatal Push",type(instant)).
printed("Fatal Push",color(b)).
printed("Fatal Push",ability(("Fatal Push",1))).
ability(("Fatal Push",1),spell).
targeted(("Fatal Push",1)).
target(("Fatal Push",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fatal Push",1),1,slot(1),might(presence)).
instruction(("Fatal Push",1),1,game,might(cards)).
instruction(("Fatal Push",1),1,slot(1),might(traits)).
instruction(("Fatal Push",1),1,all,might(presence)).
instruction(("Fatal Push",1),1,all,might(brief(traits))).

card("Fate Foretold").
legal("Fate Foretold").
mana_value("Fate Foretold",2).
cost_symbol("Fate Foretold",1,u).
identity("Fate Foretold",u).
printed("Fate Foretold",type(enchantment)).
printed("Fate Foretold",subtype(enchantment,"Aura")).
printed("Fate Foretold",color(u)).
printed("Fate Foretold",keyword("enchant")).
printed("Fate Foretold",ability(("Fate Foretold",1))).
ability(("Fate Foretold",1),static).
enchants(("Fate Foretold",1)).
target(("Fate Foretold",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fate Foretold",ability(("Fate Foretold",2))).
ability(("Fate Foretold",2),triggered).
triggers(("Fate Foretold",2),enters(filter(self,anything))).
instruction(("Fate Foretold",2),1,game,draw).
printed("Fate Foretold",ability(("Fate Foretold",3))).
ability(("Fate Foretold",3),triggered).
triggers(("Fate Foretold",3),dies(filter(attached,anything))).
instruction(("Fate Foretold",3),1,game,might(cards)).

card("Fate Forgotten").
legal("Fate Forgotten").
mana_value("Fate Forgotten",3).
cost_symbol("Fate Forgotten",1,w).
identity("Fate Forgotten",w).
printed("Fate Forgotten",type(instant)).
printed("Fate Forgotten",color(w)).
printed("Fate Forgotten",ability(("Fate Forgotten",1))).
ability(("Fate Forgotten",1),spell).
targeted(("Fate Forgotten",1)).
target(("Fate Forgotten",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Fate Forgotten",1),1,slot(1),move(exile)).

card("Fate of the Sun-Cryst").
legal("Fate of the Sun-Cryst").
mana_value("Fate of the Sun-Cryst",5).
cost_symbol("Fate of the Sun-Cryst",1,w).
identity("Fate of the Sun-Cryst",w).
printed("Fate of the Sun-Cryst",type(instant)).
printed("Fate of the Sun-Cryst",color(w)).
printed("Fate of the Sun-Cryst",ability(("Fate of the Sun-Cryst",1))).
ability(("Fate of the Sun-Cryst",1),spell).
targeted(("Fate of the Sun-Cryst",1)).
target(("Fate of the Sun-Cryst",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Fate of the Sun-Cryst",1),1,slot(1),move(destroy)).

card("Fate Reforged").
mana_value("Fate Reforged",7).
costless("Fate Reforged").
printed("Fate Reforged",type(enchantment)).
printed("Fate Reforged",subtype(enchantment,"Saga")).
printed("Fate Reforged",ability(("Fate Reforged",1))).
ability(("Fate Reforged",1),triggered).
triggers(("Fate Reforged",1),enters(filter(self,anything))).
instruction(("Fate Reforged",1),1,game,might(cards)).
instruction(("Fate Reforged",1),2,game,draw).
printed("Fate Reforged",ability(("Fate Reforged",2))).
ability(("Fate Reforged",2),triggered).
triggers(("Fate Reforged",2),enters(filter(self,anything))).
instruction(("Fate Reforged",2),1,game,might(newcomers)).
instruction(("Fate Reforged",2),1,game,might(cards)).
instruction(("Fate Reforged",2),2,game,draw).
printed("Fate Reforged",ability(("Fate Reforged",3))).
ability(("Fate Reforged",3),triggered).
may_trigger(("Fate Reforged",3),turn_begins(you)).
may_trigger(("Fate Reforged",3),more_lore).
instruction(("Fate Reforged",3),1,future,might(anything)).
printed("Fate Reforged",ability(("Fate Reforged",4))).
ability(("Fate Reforged",4),triggered).
may_trigger(("Fate Reforged",4),turn_begins(you)).
may_trigger(("Fate Reforged",4),more_lore).
instruction(("Fate Reforged",4),1,future,might(anything)).
starts_with("Fate Reforged","lore",1).
face_of("Fate Reforged","The Battle of Dragon Brothers // Fate Reforged",2).

card("Fate Transfer").
legal("Fate Transfer").
mana_value("Fate Transfer",2).
cost_symbol("Fate Transfer",1,u).
cost_symbol("Fate Transfer",1,b).
identity("Fate Transfer",u).
identity("Fate Transfer",b).
printed("Fate Transfer",type(instant)).
printed("Fate Transfer",color(u)).
printed("Fate Transfer",color(b)).
printed("Fate Transfer",ability(("Fate Transfer",1))).
ability(("Fate Transfer",1),spell).
targeted(("Fate Transfer",1)).
target(("Fate Transfer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Fate Transfer",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Fate Transfer",1),2,distinct).
instruction(("Fate Transfer",1),1,slot(1),might(counters)).
instruction(("Fate Transfer",1),1,slot(2),might(counters)).
instruction(("Fate Transfer",1),1,slot(1),might(presence)).
instruction(("Fate Transfer",1),1,slot(2),might(presence)).

card("Fate Unraveler").
legal("Fate Unraveler").
printed_size("Fate Unraveler",3,4).
mana_value("Fate Unraveler",4).
cost_symbol("Fate Unraveler",1,b).
identity("Fate Unraveler",b).
printed("Fate Unraveler",type(enchantment)).
printed("Fate Unraveler",type(creature)).
printed("Fate Unraveler",subtype(creature,"Hag")).
printed("Fate Unraveler",color(b)).
printed("Fate Unraveler",ability(("Fate Unraveler",1))).
ability(("Fate Unraveler",1),triggered).
may_trigger(("Fate Unraveler",1),drawing).
may_trigger(("Fate Unraveler",1),turn_begins(opponents)).
instruction(("Fate Unraveler",1),1,self,might(damage)).
instruction(("Fate Unraveler",1),1,game,might(life)).

card("Fated Clash").
mana_value("Fated Clash",5).
cost_symbol("Fated Clash",1,w).
cost_symbol("Fated Clash",2,w).
identity("Fated Clash",w).
printed("Fated Clash",type(sorcery)).
printed("Fated Clash",color(w)).
printed("Fated Clash",ability(("Fated Clash",1))).
ability(("Fated Clash",1),spell).
targeted(("Fated Clash",1)).
lasting(("Fated Clash",1)).
continuous(("Fated Clash",1),1,filter(target,anything),always).
change(("Fated Clash",1),1,add(keyword("indestructible"))).
target(("Fated Clash",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Fated Clash",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fated Clash",1),1,slot(1),grant("indestructible")).
instruction(("Fated Clash",1),1,slot(2),grant("indestructible")).
instruction(("Fated Clash",1),2,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Fated Conflagration").
legal("Fated Conflagration").
mana_value("Fated Conflagration",4).
cost_symbol("Fated Conflagration",1,r).
cost_symbol("Fated Conflagration",2,r).
cost_symbol("Fated Conflagration",3,r).
identity("Fated Conflagration",r).
printed("Fated Conflagration",type(instant)).
printed("Fated Conflagration",color(r)).
printed("Fated Conflagration",ability(("Fated Conflagration",1))).
ability(("Fated Conflagration",1),spell).
targeted(("Fated Conflagration",1)).
target(("Fated Conflagration",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Fated Conflagration",1),1,slot(1),damage(5)).

card("Fated Firepower").
mana_value("Fated Firepower",3).
cost_symbol("Fated Firepower",1,r).
cost_symbol("Fated Firepower",2,r).
cost_symbol("Fated Firepower",3,r).
identity("Fated Firepower",r).
printed("Fated Firepower",type(enchantment)).
printed("Fated Firepower",color(r)).
printed("Fated Firepower",keyword("flash")).
printed("Fated Firepower",ability(("Fated Firepower",1))).
ability(("Fated Firepower",1),static).
on_entering(("Fated Firepower",1)).
instruction(("Fated Firepower",1),1,self,put("fire",x)).
printed("Fated Firepower",ability(("Fated Firepower",2))).
ability(("Fated Firepower",2),static).
governs(("Fated Firepower",2),unread(damage),all,always).
x_symbols("Fated Firepower",1).

card("Fated Infatuation").
legal("Fated Infatuation").
mana_value("Fated Infatuation",3).
cost_symbol("Fated Infatuation",1,u).
cost_symbol("Fated Infatuation",2,u).
cost_symbol("Fated Infatuation",3,u).
identity("Fated Infatuation",u).
printed("Fated Infatuation",type(instant)).
printed("Fated Infatuation",color(u)).
printed("Fated Infatuation",ability(("Fated Infatuation",1))).
ability(("Fated Infatuation",1),spell).
targeted(("Fated Infatuation",1)).
target(("Fated Infatuation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fated Infatuation",1),1,future,might(anything)).

card("Fated Intervention").
legal("Fated Intervention").
mana_value("Fated Intervention",5).
cost_symbol("Fated Intervention",1,g).
cost_symbol("Fated Intervention",2,g).
cost_symbol("Fated Intervention",3,g).
identity("Fated Intervention",g).
printed("Fated Intervention",type(instant)).
printed("Fated Intervention",color(g)).
printed("Fated Intervention",ability(("Fated Intervention",1))).
ability(("Fated Intervention",1),spell).
instruction(("Fated Intervention",1),1,game,might(newcomers)).

card("Fated Retribution").
legal("Fated Retribution").
mana_value("Fated Retribution",7).
cost_symbol("Fated Retribution",1,w).
cost_symbol("Fated Retribution",2,w).
cost_symbol("Fated Retribution",3,w).
identity("Fated Retribution",w).
printed("Fated Retribution",type(instant)).
printed("Fated Retribution",color(w)).
printed("Fated Retribution",ability(("Fated Retribution",1))).
ability(("Fated Retribution",1),spell).
instruction(("Fated Retribution",1),1,each(filter(battlefield(everyone),either(type(creature),type(planeswalker)))),move(destroy)).

card("Fated Return").
legal("Fated Return").
mana_value("Fated Return",7).
cost_symbol("Fated Return",1,b).
cost_symbol("Fated Return",2,b).
cost_symbol("Fated Return",3,b).
identity("Fated Return",b).
printed("Fated Return",type(instant)).
printed("Fated Return",color(b)).
printed("Fated Return",ability(("Fated Return",1))).
ability(("Fated Return",1),spell).
targeted(("Fated Return",1)).
lasting(("Fated Return",1)).
continuous(("Fated Return",1),1,filter(target,anything),always).
change(("Fated Return",1),1,add(keyword("indestructible"))).
target(("Fated Return",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Fated Return",1),1,future,might(anything)).

card("Fateful Absence").
legal("Fateful Absence").
mana_value("Fateful Absence",2).
cost_symbol("Fateful Absence",1,w).
identity("Fateful Absence",w).
printed("Fateful Absence",type(instant)).
printed("Fateful Absence",color(w)).
printed("Fateful Absence",ability(("Fateful Absence",1))).
ability(("Fateful Absence",1),spell).
targeted(("Fateful Absence",1)).
target(("Fateful Absence",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Fateful Absence",1),1,slot(1),move(destroy)).
instruction(("Fateful Absence",1),2,game,might(newcomers)).

card("Fateful End").
legal("Fateful End").
mana_value("Fateful End",3).
cost_symbol("Fateful End",1,r).
identity("Fateful End",r).
printed("Fateful End",type(instant)).
printed("Fateful End",color(r)).
printed("Fateful End",ability(("Fateful End",1))).
ability(("Fateful End",1),spell).
targeted(("Fateful End",1)).
target(("Fateful End",1),1,1,1,any).
instruction(("Fateful End",1),1,slot(1),damage(3)).

card("Fateful Handoff").
legal("Fateful Handoff").
mana_value("Fateful Handoff",4).
cost_symbol("Fateful Handoff",1,b).
identity("Fateful Handoff",b).
printed("Fateful Handoff",type(sorcery)).
printed("Fateful Handoff",color(b)).
printed("Fateful Handoff",ability(("Fateful Handoff",1))).
ability(("Fateful Handoff",1),spell).
targeted(("Fateful Handoff",1)).
lasting(("Fateful Handoff",1)).
unmodelled(("Fateful Handoff",1),control,filter(battlefield(everyone),anything)).
target(("Fateful Handoff",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Fateful Handoff",1),1,game,might(cards)).
instruction(("Fateful Handoff",1),1,slot(1),might(control)).

card("Fateful Showdown").
legal("Fateful Showdown").
mana_value("Fateful Showdown",4).
cost_symbol("Fateful Showdown",1,r).
cost_symbol("Fateful Showdown",2,r).
identity("Fateful Showdown",r).
printed("Fateful Showdown",type(instant)).
printed("Fateful Showdown",color(r)).
printed("Fateful Showdown",ability(("Fateful Showdown",1))).
ability(("Fateful Showdown",1),spell).
targeted(("Fateful Showdown",1)).
target(("Fateful Showdown",1),1,1,1,any).
instruction(("Fateful Showdown",1),1,slot(1),might(damage)).
instruction(("Fateful Showdown",1),1,game,might(life)).
instruction(("Fateful Showdown",1),1,game,might(cards)).

card("Fateful Tempest").
mana_value("Fateful Tempest",3).
cost_symbol("Fateful Tempest",1,r).
identity("Fateful Tempest",r).
printed("Fateful Tempest",type(sorcery)).
printed("Fateful Tempest",color(r)).
printed("Fateful Tempest",ability(("Fateful Tempest",1))).
ability(("Fateful Tempest",1),spell).
instruction(("Fateful Tempest",1),1,self,might(damage)).
instruction(("Fateful Tempest",1),1,game,might(life)).
instruction(("Fateful Tempest",1),1,game,might(cards)).

card("Fates' Reversal").
legal("Fates' Reversal").
mana_value("Fates' Reversal",2).
cost_symbol("Fates' Reversal",1,b).
identity("Fates' Reversal",b).
printed("Fates' Reversal",type(sorcery)).
printed("Fates' Reversal",color(b)).
printed("Fates' Reversal",ability(("Fates' Reversal",1))).
ability(("Fates' Reversal",1),spell).
targeted(("Fates' Reversal",1)).
target(("Fates' Reversal",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Fates' Reversal",1),1,future,might(anything)).

card("Fatespinner").
legal("Fatespinner").
printed_size("Fatespinner",1,2).
mana_value("Fatespinner",3).
cost_symbol("Fatespinner",1,u).
cost_symbol("Fatespinner",2,u).
identity("Fatespinner",u).
printed("Fatespinner",type(creature)).
printed("Fatespinner",subtype(creature,"Human")).
printed("Fatespinner",subtype(creature,"Wizard")).
printed("Fatespinner",color(u)).
printed("Fatespinner",ability(("Fatespinner",1))).
ability(("Fatespinner",1),triggered).
may_trigger(("Fatespinner",1),turn_begins(opponents)).
instruction(("Fatespinner",1),1,game,might(cards)).
instruction(("Fatespinner",1),1,future,might(untapping)).

card("Fatestitcher").
legal("Fatestitcher").
printed_size("Fatestitcher",1,2).
mana_value("Fatestitcher",4).
cost_symbol("Fatestitcher",1,u).
identity("Fatestitcher",u).
printed("Fatestitcher",type(creature)).
printed("Fatestitcher",subtype(creature,"Zombie")).
printed("Fatestitcher",subtype(creature,"Wizard")).
printed("Fatestitcher",color(u)).
printed("Fatestitcher",keyword("unearth")).
printed("Fatestitcher",ability(("Fatestitcher",1))).
ability(("Fatestitcher",1),activated).
tap_cost(("Fatestitcher",1)).
targeted(("Fatestitcher",1)).
target(("Fatestitcher",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Fatestitcher",1),1,not_source).
instruction(("Fatestitcher",1),1,slot(1),might(tapped)).

card("Fathom Feeder").
legal("Fathom Feeder").
printed_size("Fathom Feeder",1,1).
mana_value("Fathom Feeder",2).
cost_symbol("Fathom Feeder",1,u).
cost_symbol("Fathom Feeder",2,b).
identity("Fathom Feeder",u).
identity("Fathom Feeder",b).
printed("Fathom Feeder",type(creature)).
printed("Fathom Feeder",subtype(creature,"Eldrazi")).
printed("Fathom Feeder",subtype(creature,"Drone")).
printed("Fathom Feeder",keyword("devoid")).
printed("Fathom Feeder",keyword("deathtouch")).
printed("Fathom Feeder",keyword("ingest")).
printed("Fathom Feeder",ability(("Fathom Feeder",1))).
ability(("Fathom Feeder",1),activated).
instruction(("Fathom Feeder",1),1,game,draw).
instruction(("Fathom Feeder",1),2,game,might(cards)).

card("Fathom Fleet Boarder").
legal("Fathom Fleet Boarder").
printed_size("Fathom Fleet Boarder",3,3).
mana_value("Fathom Fleet Boarder",3).
cost_symbol("Fathom Fleet Boarder",1,b).
identity("Fathom Fleet Boarder",b).
printed("Fathom Fleet Boarder",type(creature)).
printed("Fathom Fleet Boarder",subtype(creature,"Orc")).
printed("Fathom Fleet Boarder",subtype(creature,"Pirate")).
printed("Fathom Fleet Boarder",color(b)).
printed("Fathom Fleet Boarder",ability(("Fathom Fleet Boarder",1))).
ability(("Fathom Fleet Boarder",1),triggered).
triggers(("Fathom Fleet Boarder",1),enters(filter(self,anything))).
instruction(("Fathom Fleet Boarder",1),1,game,might(life)).

card("Fathom Fleet Captain").
legal("Fathom Fleet Captain").
printed_size("Fathom Fleet Captain",2,1).
mana_value("Fathom Fleet Captain",2).
cost_symbol("Fathom Fleet Captain",1,b).
identity("Fathom Fleet Captain",b).
printed("Fathom Fleet Captain",type(creature)).
printed("Fathom Fleet Captain",subtype(creature,"Human")).
printed("Fathom Fleet Captain",subtype(creature,"Pirate")).
printed("Fathom Fleet Captain",color(b)).
printed("Fathom Fleet Captain",keyword("menace")).
printed("Fathom Fleet Captain",ability(("Fathom Fleet Captain",1))).
ability(("Fathom Fleet Captain",1),triggered).

card("Fathom Fleet Cutthroat").
legal("Fathom Fleet Cutthroat").
printed_size("Fathom Fleet Cutthroat",3,3).
mana_value("Fathom Fleet Cutthroat",4).
cost_symbol("Fathom Fleet Cutthroat",1,b).
identity("Fathom Fleet Cutthroat",b).
printed("Fathom Fleet Cutthroat",type(creature)).
printed("Fathom Fleet Cutthroat",subtype(creature,"Human")).
printed("Fathom Fleet Cutthroat",subtype(creature,"Pirate")).
printed("Fathom Fleet Cutthroat",color(b)).
printed("Fathom Fleet Cutthroat",ability(("Fathom Fleet Cutthroat",1))).
ability(("Fathom Fleet Cutthroat",1),triggered).
targeted(("Fathom Fleet Cutthroat",1)).
triggers(("Fathom Fleet Cutthroat",1),enters(filter(self,anything))).
target(("Fathom Fleet Cutthroat",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Fathom Fleet Cutthroat",1),1,slot(1),might(presence)).
instruction(("Fathom Fleet Cutthroat",1),1,game,might(cards)).

card("Fathom Fleet Firebrand").
legal("Fathom Fleet Firebrand").
printed_size("Fathom Fleet Firebrand",2,2).
mana_value("Fathom Fleet Firebrand",2).
cost_symbol("Fathom Fleet Firebrand",1,r).
identity("Fathom Fleet Firebrand",r).
printed("Fathom Fleet Firebrand",type(creature)).
printed("Fathom Fleet Firebrand",subtype(creature,"Human")).
printed("Fathom Fleet Firebrand",subtype(creature,"Pirate")).
printed("Fathom Fleet Firebrand",color(r)).
printed("Fathom Fleet Firebrand",ability(("Fathom Fleet Firebrand",1))).
ability(("Fathom Fleet Firebrand",1),activated).
lasting(("Fathom Fleet Firebrand",1)).
on_source(("Fathom Fleet Firebrand",1)).
continuous(("Fathom Fleet Firebrand",1),1,filter(target,anything),always).
change(("Fathom Fleet Firebrand",1),1,boost(1,0)).
instruction(("Fathom Fleet Firebrand",1),1,self,boost(1,0)).

card("Fathom Fleet Swordjack").
legal("Fathom Fleet Swordjack").
printed_size("Fathom Fleet Swordjack",4,3).
mana_value("Fathom Fleet Swordjack",4).
cost_symbol("Fathom Fleet Swordjack",1,r).
identity("Fathom Fleet Swordjack",r).
printed("Fathom Fleet Swordjack",type(creature)).
printed("Fathom Fleet Swordjack",subtype(creature,"Orc")).
printed("Fathom Fleet Swordjack",subtype(creature,"Pirate")).
printed("Fathom Fleet Swordjack",color(r)).
printed("Fathom Fleet Swordjack",keyword("encore")).
printed("Fathom Fleet Swordjack",ability(("Fathom Fleet Swordjack",1))).
ability(("Fathom Fleet Swordjack",1),triggered).

card("Fathom Mage").
legal("Fathom Mage").
printed_size("Fathom Mage",1,1).
mana_value("Fathom Mage",4).
cost_symbol("Fathom Mage",1,g).
cost_symbol("Fathom Mage",2,u).
identity("Fathom Mage",u).
identity("Fathom Mage",g).
printed("Fathom Mage",type(creature)).
printed("Fathom Mage",subtype(creature,"Human")).
printed("Fathom Mage",subtype(creature,"Wizard")).
printed("Fathom Mage",color(u)).
printed("Fathom Mage",color(g)).
printed("Fathom Mage",keyword("evolve")).
printed("Fathom Mage",ability(("Fathom Mage",1))).
ability(("Fathom Mage",1),triggered).
may_trigger(("Fathom Mage",1),gets_counters(filter(self,anything))).
instruction(("Fathom Mage",1),1,game,might(cards)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Fathom Seer").
legal("Fathom Seer").
printed_size("Fathom Seer",1,3).
mana_value("Fathom Seer",2).
cost_symbol("Fathom Seer",1,u).
identity("Fathom Seer",u).
printed("Fathom Seer",type(creature)).
printed("Fathom Seer",subtype(creature,"Illusion")).
printed("Fathom Seer",color(u)).
printed("Fathom Seer",keyword("morph")).
printed("Fathom Seer",ability(("Fathom Seer",1))).
ability(("Fathom Seer",1),triggered).

card("Fathom Trawl").
legal("Fathom Trawl").
mana_value("Fathom Trawl",5).
cost_symbol("Fathom Trawl",1,u).
cost_symbol("Fathom Trawl",2,u).
identity("Fathom Trawl",u).
printed("Fathom Trawl",type(sorcery)).
printed("Fathom Trawl",color(u)).
printed("Fathom Trawl",ability(("Fathom Trawl",1))).
ability(("Fathom Trawl",1),spell).
instruction(("Fathom Trawl",1),1,game,might(cards)).

card("Fatigue").
legal("Fatigue").
mana_value("Fatigue",2).
cost_symbol("Fatigue",1,u).
identity("Fatigue",u).
printed("Fatigue",type(sorcery)).
printed("Fatigue",color(u)).
printed("Fatigue",ability(("Fatigue",1))).
ability(("Fatigue",1),spell).
targeted(("Fatigue",1)).
target(("Fatigue",1),1,1,1,player(everyone)).
instruction(("Fatigue",1),1,future,might(untapping)).
instruction(("Fatigue",1),1,game,might(cards)).

card("Fault Line").
legal("Fault Line").
mana_value("Fault Line",2).
cost_symbol("Fault Line",1,r).
cost_symbol("Fault Line",2,r).
identity("Fault Line",r).
printed("Fault Line",type(instant)).
printed("Fault Line",color(r)).
printed("Fault Line",ability(("Fault Line",1))).
ability(("Fault Line",1),spell).
instruction(("Fault Line",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
instruction(("Fault Line",1),1,players(everyone),damage(x)).
x_symbols("Fault Line",1).

card("Fault Riders").
legal("Fault Riders").
printed_size("Fault Riders",2,2).
mana_value("Fault Riders",3).
cost_symbol("Fault Riders",1,r).
identity("Fault Riders",r).
printed("Fault Riders",type(creature)).
printed("Fault Riders",subtype(creature,"Human")).
printed("Fault Riders",subtype(creature,"Soldier")).
printed("Fault Riders",color(r)).
printed("Fault Riders",ability(("Fault Riders",1))).
ability(("Fault Riders",1),activated).
lasting(("Fault Riders",1)).
on_source(("Fault Riders",1)).
continuous(("Fault Riders",1),1,filter(target,anything),always).
change(("Fault Riders",1),1,boost(2,0)).
change(("Fault Riders",1),1,add(keyword("first strike"))).
cost(("Fault Riders",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
restriction(("Fault Riders",1),each_turn(1)).
instruction(("Fault Riders",1),1,self,boost(2,0)).
instruction(("Fault Riders",1),1,self,grant("first strike")).

card("Faultgrinder").
legal("Faultgrinder").
printed_size("Faultgrinder",4,4).
mana_value("Faultgrinder",7).
cost_symbol("Faultgrinder",1,r).
identity("Faultgrinder",r).
printed("Faultgrinder",type(creature)).
printed("Faultgrinder",subtype(creature,"Elemental")).
printed("Faultgrinder",color(r)).
printed("Faultgrinder",keyword("trample")).
printed("Faultgrinder",keyword("evoke")).
printed("Faultgrinder",ability(("Faultgrinder",1))).
ability(("Faultgrinder",1),triggered).
targeted(("Faultgrinder",1)).
triggers(("Faultgrinder",1),enters(filter(self,anything))).
target(("Faultgrinder",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Faultgrinder",1),1,slot(1),move(destroy)).

card("Fauna Shaman").
legal("Fauna Shaman").
printed_size("Fauna Shaman",2,2).
mana_value("Fauna Shaman",2).
cost_symbol("Fauna Shaman",1,g).
identity("Fauna Shaman",g).
printed("Fauna Shaman",type(creature)).
printed("Fauna Shaman",subtype(creature,"Elf")).
printed("Fauna Shaman",subtype(creature,"Shaman")).
printed("Fauna Shaman",color(g)).
printed("Fauna Shaman",ability(("Fauna Shaman",1))).
ability(("Fauna Shaman",1),activated).
tap_cost(("Fauna Shaman",1)).
cost(("Fauna Shaman",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Fauna Shaman",1),1,game,might(cards)).

card("Faunsbane Troll").
legal("Faunsbane Troll").
printed_size("Faunsbane Troll",4,4).
mana_value("Faunsbane Troll",4).
cost_symbol("Faunsbane Troll",1,b).
cost_symbol("Faunsbane Troll",2,g).
identity("Faunsbane Troll",b).
identity("Faunsbane Troll",g).
printed("Faunsbane Troll",type(creature)).
printed("Faunsbane Troll",subtype(creature,"Troll")).
printed("Faunsbane Troll",color(b)).
printed("Faunsbane Troll",color(g)).
printed("Faunsbane Troll",ability(("Faunsbane Troll",1))).
ability(("Faunsbane Troll",1),triggered).
triggers(("Faunsbane Troll",1),enters(filter(self,anything))).
instruction(("Faunsbane Troll",1),1,future,might(anything)).
printed("Faunsbane Troll",ability(("Faunsbane Troll",2))).
ability(("Faunsbane Troll",2),activated).
targeted(("Faunsbane Troll",2)).
cost(("Faunsbane Troll",2),give(sacrifice,1,filter(attachments,subtype(enchantment,"Aura")))).
target(("Faunsbane Troll",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Faunsbane Troll",2),1,slot(1),might(presence)).
instruction(("Faunsbane Troll",2),1,self,might(presence)).
instruction(("Faunsbane Troll",2),1,game,might(cards)).

card("Favor of Jukai").
legal("Favor of Jukai").
mana_value("Favor of Jukai",4).
cost_symbol("Favor of Jukai",1,g).
identity("Favor of Jukai",g).
printed("Favor of Jukai",type(enchantment)).
printed("Favor of Jukai",subtype(enchantment,"Aura")).
printed("Favor of Jukai",color(g)).
printed("Favor of Jukai",keyword("enchant")).
printed("Favor of Jukai",ability(("Favor of Jukai",1))).
ability(("Favor of Jukai",1),static).
enchants(("Favor of Jukai",1)).
target(("Favor of Jukai",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Favor of Jukai",ability(("Favor of Jukai",2))).
ability(("Favor of Jukai",2),static).
continuous(("Favor of Jukai",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Favor of Jukai",2),1,boost(3,3)).
change(("Favor of Jukai",2),1,add(keyword("reach"))).
printed("Favor of Jukai",ability(("Favor of Jukai",3))).
ability(("Favor of Jukai",3),activated).
targeted(("Favor of Jukai",3)).
lasting(("Favor of Jukai",3)).
continuous(("Favor of Jukai",3),1,filter(target,anything),always).
change(("Favor of Jukai",3),1,boost(3,3)).
change(("Favor of Jukai",3),1,add(keyword("reach"))).
cost(("Favor of Jukai",3),give(discard,1,filter(self,anything))).
restriction(("Favor of Jukai",3),elsewhere).

card("Favor of the Mighty").
legal("Favor of the Mighty").
mana_value("Favor of the Mighty",2).
cost_symbol("Favor of the Mighty",1,w).
identity("Favor of the Mighty",w).
printed("Favor of the Mighty",type(kindred)).
printed("Favor of the Mighty",type(enchantment)).
printed("Favor of the Mighty",subtype(creature,"Giant")).
printed("Favor of the Mighty",color(w)).
printed("Favor of the Mighty",ability(("Favor of the Mighty",1))).
ability(("Favor of the Mighty",1),static).
unmodelled(("Favor of the Mighty",1),keyword("protection from white"),filter(battlefield(everyone),type(creature))).
unmodelled(("Favor of the Mighty",1),keyword("protection from blue"),filter(battlefield(everyone),type(creature))).
unmodelled(("Favor of the Mighty",1),keyword("protection from black"),filter(battlefield(everyone),type(creature))).
unmodelled(("Favor of the Mighty",1),keyword("protection from red"),filter(battlefield(everyone),type(creature))).
unmodelled(("Favor of the Mighty",1),keyword("protection from green"),filter(battlefield(everyone),type(creature))).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Favor of the Overbeing").
legal("Favor of the Overbeing").
mana_value("Favor of the Overbeing",2).
cost_symbol("Favor of the Overbeing",1,g).
cost_symbol("Favor of the Overbeing",1,u).
identity("Favor of the Overbeing",u).
identity("Favor of the Overbeing",g).
printed("Favor of the Overbeing",type(enchantment)).
printed("Favor of the Overbeing",subtype(enchantment,"Aura")).
printed("Favor of the Overbeing",color(u)).
printed("Favor of the Overbeing",color(g)).
printed("Favor of the Overbeing",keyword("enchant")).
printed("Favor of the Overbeing",ability(("Favor of the Overbeing",1))).
ability(("Favor of the Overbeing",1),static).
enchants(("Favor of the Overbeing",1)).
target(("Favor of the Overbeing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Favor of the Overbeing",ability(("Favor of the Overbeing",2))).
ability(("Favor of the Overbeing",2),static).
continuous(("Favor of the Overbeing",2),1,filter(attached,anything),exists(filter(attached,color(g)))).
change(("Favor of the Overbeing",2),1,boost(1,1)).
change(("Favor of the Overbeing",2),1,add(keyword("vigilance"))).
printed("Favor of the Overbeing",ability(("Favor of the Overbeing",3))).
ability(("Favor of the Overbeing",3),static).
continuous(("Favor of the Overbeing",3),1,filter(attached,anything),exists(filter(attached,color(u)))).
change(("Favor of the Overbeing",3),1,boost(1,1)).
change(("Favor of the Overbeing",3),1,add(keyword("flying"))).

card("Favor of the Woods").
legal("Favor of the Woods").
mana_value("Favor of the Woods",3).
cost_symbol("Favor of the Woods",1,g).
identity("Favor of the Woods",g).
printed("Favor of the Woods",type(enchantment)).
printed("Favor of the Woods",subtype(enchantment,"Aura")).
printed("Favor of the Woods",color(g)).
printed("Favor of the Woods",keyword("enchant")).
printed("Favor of the Woods",ability(("Favor of the Woods",1))).
ability(("Favor of the Woods",1),static).
enchants(("Favor of the Woods",1)).
target(("Favor of the Woods",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Favor of the Woods",ability(("Favor of the Woods",2))).
ability(("Favor of the Woods",2),triggered).

card("Favorable Destiny").
legal("Favorable Destiny").
mana_value("Favorable Destiny",2).
cost_symbol("Favorable Destiny",1,w).
identity("Favorable Destiny",w).
printed("Favorable Destiny",type(enchantment)).
printed("Favorable Destiny",subtype(enchantment,"Aura")).
printed("Favorable Destiny",color(w)).
printed("Favorable Destiny",keyword("enchant")).
printed("Favorable Destiny",ability(("Favorable Destiny",1))).
ability(("Favorable Destiny",1),static).
enchants(("Favorable Destiny",1)).
target(("Favorable Destiny",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Favorable Destiny",ability(("Favorable Destiny",2))).
ability(("Favorable Destiny",2),static).
continuous(("Favorable Destiny",2),1,filter(attached,anything),exists(filter(attached,color(w)))).
change(("Favorable Destiny",2),1,boost(1,2)).
printed("Favorable Destiny",ability(("Favorable Destiny",3))).
ability(("Favorable Destiny",3),static).
unmodelled(("Favorable Destiny",3),keyword("shroud"),filter(attached,anything)).

card("Favorable Winds").
legal("Favorable Winds").
mana_value("Favorable Winds",2).
cost_symbol("Favorable Winds",1,u).
identity("Favorable Winds",u).
printed("Favorable Winds",type(enchantment)).
printed("Favorable Winds",color(u)).
printed("Favorable Winds",ability(("Favorable Winds",1))).
ability(("Favorable Winds",1),static).
continuous(("Favorable Winds",1),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Favorable Winds",1),1,boost(1,1)).

card("Favored Enemy").
mana_value("Favored Enemy",1).
cost_symbol("Favored Enemy",1,g).
identity("Favored Enemy",g).
printed("Favored Enemy",type(enchantment)).
printed("Favored Enemy",color(g)).
printed("Favored Enemy",ability(("Favored Enemy",1))).
ability(("Favored Enemy",1),static).
printed("Favored Enemy",ability(("Favored Enemy",2))).
ability(("Favored Enemy",2),triggered).
targeted(("Favored Enemy",2)).
triggers(("Favored Enemy",2),enters(filter(self,anything))).
target(("Favored Enemy",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Favored Enemy",2),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Favored Enemy",2),1,slot(1),might(presence)).
instruction(("Favored Enemy",2),1,slot(2),might(presence)).
instruction(("Favored Enemy",2),1,game,might(cards)).
printed("Favored Enemy",ability(("Favored Enemy",3))).
ability(("Favored Enemy",3),triggered).
targeted(("Favored Enemy",3)).
may_trigger(("Favored Enemy",3),leaves(filter(battlefield(everyone),anything))).
target(("Favored Enemy",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Favored Enemy",3),1,slot(1),put("+1/+1",1)).

card("Favored Hoplite").
legal("Favored Hoplite").
printed_size("Favored Hoplite",1,2).
mana_value("Favored Hoplite",1).
cost_symbol("Favored Hoplite",1,w).
identity("Favored Hoplite",w).
printed("Favored Hoplite",type(creature)).
printed("Favored Hoplite",subtype(creature,"Human")).
printed("Favored Hoplite",subtype(creature,"Soldier")).
printed("Favored Hoplite",color(w)).
printed("Favored Hoplite",ability(("Favored Hoplite",1))).
ability(("Favored Hoplite",1),triggered).
may_trigger(("Favored Hoplite",1),cast(you,filter(self,anything))).
instruction(("Favored Hoplite",1),1,future,might(counters)).
instruction(("Favored Hoplite",1),1,future,might(shield)).

card("Favored of Iroas").
legal("Favored of Iroas").
printed_size("Favored of Iroas",2,2).
mana_value("Favored of Iroas",3).
cost_symbol("Favored of Iroas",1,w).
identity("Favored of Iroas",w).
printed("Favored of Iroas",type(creature)).
printed("Favored of Iroas",subtype(creature,"Human")).
printed("Favored of Iroas",subtype(creature,"Soldier")).
printed("Favored of Iroas",color(w)).
printed("Favored of Iroas",ability(("Favored of Iroas",1))).
ability(("Favored of Iroas",1),triggered).
lasting(("Favored of Iroas",1)).
on_source(("Favored of Iroas",1)).
continuous(("Favored of Iroas",1),1,filter(target,anything),always).
change(("Favored of Iroas",1),1,add(keyword("double strike"))).
triggers(("Favored of Iroas",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Favored of Iroas",1),1,self,grant("double strike")).

card("Fblthp: Completely, Utterly, Totally Lost").
printed("Fblthp: Completely, Utterly, Totally Lost",type(plane)).
printed("Fblthp: Completely, Utterly, Totally Lost",subtype(plane,"Secret")).
printed("Fblthp: Completely, Utterly, Totally Lost",subtype(plane,"Lair")).
printed("Fblthp: Completely, Utterly, Totally Lost",ability(("Fblthp: Completely, Utterly, Totally Lost",1))).
ability(("Fblthp: Completely, Utterly, Totally Lost",1),triggered).
may_trigger(("Fblthp: Completely, Utterly, Totally Lost",1),turn_begins(you)).
instruction(("Fblthp: Completely, Utterly, Totally Lost",1),1,game,might(newcomers)).
printed("Fblthp: Completely, Utterly, Totally Lost",ability(("Fblthp: Completely, Utterly, Totally Lost",2))).
ability(("Fblthp: Completely, Utterly, Totally Lost",2),triggered).

card("Fblthp, Lost on the Range").
legal("Fblthp, Lost on the Range").
printed_size("Fblthp, Lost on the Range",1,1).
mana_value("Fblthp, Lost on the Range",3).
cost_symbol("Fblthp, Lost on the Range",1,u).
cost_symbol("Fblthp, Lost on the Range",2,u).
identity("Fblthp, Lost on the Range",u).
printed("Fblthp, Lost on the Range",supertype(legendary)).
printed("Fblthp, Lost on the Range",type(creature)).
printed("Fblthp, Lost on the Range",subtype(creature,"Homunculus")).
printed("Fblthp, Lost on the Range",color(u)).
printed("Fblthp, Lost on the Range",keyword("ward")).
printed("Fblthp, Lost on the Range",ability(("Fblthp, Lost on the Range",1))).
ability(("Fblthp, Lost on the Range",1),static).
printed("Fblthp, Lost on the Range",ability(("Fblthp, Lost on the Range",2))).
ability(("Fblthp, Lost on the Range",2),static).
printed("Fblthp, Lost on the Range",ability(("Fblthp, Lost on the Range",3))).
ability(("Fblthp, Lost on the Range",3),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Fblthp, the Lost").
legal("Fblthp, the Lost").
printed_size("Fblthp, the Lost",1,1).
mana_value("Fblthp, the Lost",2).
cost_symbol("Fblthp, the Lost",1,u).
identity("Fblthp, the Lost",u).
printed("Fblthp, the Lost",supertype(legendary)).
printed("Fblthp, the Lost",type(creature)).
printed("Fblthp, the Lost",subtype(creature,"Homunculus")).
printed("Fblthp, the Lost",color(u)).
printed("Fblthp, the Lost",ability(("Fblthp, the Lost",1))).
ability(("Fblthp, the Lost",1),triggered).
triggers(("Fblthp, the Lost",1),enters(filter(self,anything))).
instruction(("Fblthp, the Lost",1),1,game,might(cards)).
printed("Fblthp, the Lost",ability(("Fblthp, the Lost",2))).
ability(("Fblthp, the Lost",2),triggered).
may_trigger(("Fblthp, the Lost",2),targeted(filter(self,anything),everyone)).
instruction(("Fblthp, the Lost",2),1,self,might(presence)).
instruction(("Fblthp, the Lost",2),1,game,might(cards)).

