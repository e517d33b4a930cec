% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Diabolic Edict").
legal("Diabolic Edict").
mana_value("Diabolic Edict",2).
cost_symbol("Diabolic Edict",1,b).
identity("Diabolic Edict",b).
printed("Diabolic Edict",type(instant)).
printed("Diabolic Edict",color(b)).
printed("Diabolic Edict",ability(("Diabolic Edict",1))).
ability(("Diabolic Edict",1),spell).
targeted(("Diabolic Edict",1)).
target(("Diabolic Edict",1),1,1,1,player(everyone)).
instruction(("Diabolic Edict",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Diabolic Edict",1),1,game,might(cards)).

card("Diabolic Intent").
legal("Diabolic Intent").
mana_value("Diabolic Intent",2).
cost_symbol("Diabolic Intent",1,b).
identity("Diabolic Intent",b).
printed("Diabolic Intent",type(sorcery)).
printed("Diabolic Intent",color(b)).
printed("Diabolic Intent",ability(("Diabolic Intent",1))).
ability(("Diabolic Intent",1),spell).
on_casting(("Diabolic Intent",1)).
cost(("Diabolic Intent",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Diabolic Intent",1),1,game,might(cards)).

card("Diabolic Machine").
legal("Diabolic Machine").
printed_size("Diabolic Machine",4,4).
mana_value("Diabolic Machine",7).
printed("Diabolic Machine",type(artifact)).
printed("Diabolic Machine",type(creature)).
printed("Diabolic Machine",subtype(creature,"Construct")).
printed("Diabolic Machine",ability(("Diabolic Machine",1))).
ability(("Diabolic Machine",1),activated).
instruction(("Diabolic Machine",1),1,self,might(shield)).

card("Diabolic Revelation").
legal("Diabolic Revelation").
mana_value("Diabolic Revelation",5).
cost_symbol("Diabolic Revelation",1,b).
cost_symbol("Diabolic Revelation",2,b).
identity("Diabolic Revelation",b).
printed("Diabolic Revelation",type(sorcery)).
printed("Diabolic Revelation",color(b)).
printed("Diabolic Revelation",ability(("Diabolic Revelation",1))).
ability(("Diabolic Revelation",1),spell).
instruction(("Diabolic Revelation",1),1,game,might(cards)).
x_symbols("Diabolic Revelation",1).

card("Diabolic Servitude").
legal("Diabolic Servitude").
mana_value("Diabolic Servitude",4).
cost_symbol("Diabolic Servitude",1,b).
identity("Diabolic Servitude",b).
printed("Diabolic Servitude",type(enchantment)).
printed("Diabolic Servitude",color(b)).
printed("Diabolic Servitude",ability(("Diabolic Servitude",1))).
ability(("Diabolic Servitude",1),triggered).
targeted(("Diabolic Servitude",1)).
triggers(("Diabolic Servitude",1),enters(filter(self,anything))).
target(("Diabolic Servitude",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Diabolic Servitude",1),1,future,might(anything)).
printed("Diabolic Servitude",ability(("Diabolic Servitude",2))).
ability(("Diabolic Servitude",2),triggered).
may_trigger(("Diabolic Servitude",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Diabolic Servitude",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Diabolic Servitude",2),1,self,might(presence)).
instruction(("Diabolic Servitude",2),1,game,might(cards)).
printed("Diabolic Servitude",ability(("Diabolic Servitude",3))).
ability(("Diabolic Servitude",3),triggered).
triggers(("Diabolic Servitude",3),leaves(filter(self,anything))).
instruction(("Diabolic Servitude",3),1,future,might(anything)).

card("Diabolic Tutor").
legal("Diabolic Tutor").
mana_value("Diabolic Tutor",4).
cost_symbol("Diabolic Tutor",1,b).
cost_symbol("Diabolic Tutor",2,b).
identity("Diabolic Tutor",b).
printed("Diabolic Tutor",type(sorcery)).
printed("Diabolic Tutor",color(b)).
printed("Diabolic Tutor",ability(("Diabolic Tutor",1))).
ability(("Diabolic Tutor",1),spell).
instruction(("Diabolic Tutor",1),1,game,might(cards)).

card("Diabolic Vision").
legal("Diabolic Vision").
mana_value("Diabolic Vision",2).
cost_symbol("Diabolic Vision",1,u).
cost_symbol("Diabolic Vision",2,b).
identity("Diabolic Vision",u).
identity("Diabolic Vision",b).
printed("Diabolic Vision",type(sorcery)).
printed("Diabolic Vision",color(u)).
printed("Diabolic Vision",color(b)).
printed("Diabolic Vision",ability(("Diabolic Vision",1))).
ability(("Diabolic Vision",1),spell).
instruction(("Diabolic Vision",1),1,game,might(cards)).

card("Diabolical Salvation").
mana_value("Diabolical Salvation",6).
cost_symbol("Diabolical Salvation",1,r).
cost_symbol("Diabolical Salvation",2,r).
cost_symbol("Diabolical Salvation",3,r).
cost_symbol("Diabolical Salvation",4,r).
identity("Diabolical Salvation",r).
printed("Diabolical Salvation",type(instant)).
printed("Diabolical Salvation",color(r)).
printed("Diabolical Salvation",keyword("split second")).
printed("Diabolical Salvation",ability(("Diabolical Salvation",1))).
ability(("Diabolical Salvation",1),spell).
instruction(("Diabolical Salvation",1),1,game,might(newcomers)).
instruction(("Diabolical Salvation",1),1,future,might(presence)).
instruction(("Diabolical Salvation",1),1,game,might(cards)).

card("Dialogue Tree").
mana_value("Dialogue Tree",1).
cost_symbol("Dialogue Tree",1,u).
identity("Dialogue Tree",u).
printed("Dialogue Tree",type(sorcery)).
printed("Dialogue Tree",color(u)).
printed("Dialogue Tree",ability(("Dialogue Tree",1))).
ability(("Dialogue Tree",1),spell).
instruction(("Dialogue Tree",1),1,future,might(anything)).

card("Diamond City").
legal("Diamond City").
printed("Diamond City",type(land)).
printed("Diamond City",ability(("Diamond City",1))).
ability(("Diamond City",1),static).
on_entering(("Diamond City",1)).
instruction(("Diamond City",1),1,self,put("shield",1)).
printed("Diamond City",ability(("Diamond City",2))).
ability(("Diamond City",2),activated).
tap_cost(("Diamond City",2)).
adds(("Diamond City",2),mana(c,1)).
instruction(("Diamond City",2),1,game,might(mana)).
printed("Diamond City",ability(("Diamond City",3))).
ability(("Diamond City",3),activated).
tap_cost(("Diamond City",3)).
targeted(("Diamond City",3)).
restriction(("Diamond City",3),only_if(unknown)).
target(("Diamond City",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Diamond City",3),1,slot(1),might(counters)).
instruction(("Diamond City",3),1,self,might(counters)).
instruction(("Diamond City",3),1,slot(1),might(presence)).
instruction(("Diamond City",3),1,self,might(presence)).

card("Diamond Faerie").
legal("Diamond Faerie").
printed_size("Diamond Faerie",3,3).
mana_value("Diamond Faerie",5).
cost_symbol("Diamond Faerie",1,g).
cost_symbol("Diamond Faerie",2,w).
cost_symbol("Diamond Faerie",3,u).
identity("Diamond Faerie",w).
identity("Diamond Faerie",u).
identity("Diamond Faerie",g).
printed("Diamond Faerie",supertype(snow)).
printed("Diamond Faerie",type(creature)).
printed("Diamond Faerie",subtype(creature,"Faerie")).
printed("Diamond Faerie",color(w)).
printed("Diamond Faerie",color(u)).
printed("Diamond Faerie",color(g)).
printed("Diamond Faerie",keyword("flying")).
printed("Diamond Faerie",ability(("Diamond Faerie",1))).
ability(("Diamond Faerie",1),activated).
lasting(("Diamond Faerie",1)).
continuous(("Diamond Faerie",1),1,filter(battlefield(you),both(supertype(snow),type(creature))),always).
change(("Diamond Faerie",1),1,boost(1,1)).
instruction(("Diamond Faerie",1),1,each(filter(battlefield(you),both(supertype(snow),type(creature)))),boost(1,1)).

card("Diamond Faerie Avatar").
printed("Diamond Faerie Avatar",type(vanguard)).
printed("Diamond Faerie Avatar",ability(("Diamond Faerie Avatar",1))).
ability(("Diamond Faerie Avatar",1),activated).
targeted(("Diamond Faerie Avatar",1)).
lasting(("Diamond Faerie Avatar",1)).
continuous(("Diamond Faerie Avatar",1),1,filter(target,anything),always).
change(("Diamond Faerie Avatar",1),1,boost(1,1)).
target(("Diamond Faerie Avatar",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Diamond Faerie Avatar",1),1,slot(1),boost(1,1)).

card("Diamond Kaleidoscope").
legal("Diamond Kaleidoscope").
mana_value("Diamond Kaleidoscope",4).
printed("Diamond Kaleidoscope",type(artifact)).
printed("Diamond Kaleidoscope",ability(("Diamond Kaleidoscope",1))).
ability(("Diamond Kaleidoscope",1),activated).
tap_cost(("Diamond Kaleidoscope",1)).
instruction(("Diamond Kaleidoscope",1),1,game,might(newcomers)).
printed("Diamond Kaleidoscope",ability(("Diamond Kaleidoscope",2))).
ability(("Diamond Kaleidoscope",2),activated).
adds(("Diamond Kaleidoscope",2),mana(any_color,1)).
cost(("Diamond Kaleidoscope",2),give(sacrifice,1,filter(only(battlefield(everyone),token),subtype(creature,"Prism")))).
instruction(("Diamond Kaleidoscope",2),1,game,might(mana)).

card("Diamond Knight").
legal("Diamond Knight").
printed_size("Diamond Knight",1,1).
mana_value("Diamond Knight",3).
printed("Diamond Knight",type(artifact)).
printed("Diamond Knight",type(creature)).
printed("Diamond Knight",subtype(creature,"Knight")).
printed("Diamond Knight",keyword("vigilance")).
choice("Diamond Knight",color,colors).
printed("Diamond Knight",ability(("Diamond Knight",1))).
ability(("Diamond Knight",1),static).
printed("Diamond Knight",ability(("Diamond Knight",2))).
ability(("Diamond Knight",2),triggered).
may_trigger(("Diamond Knight",2),cast(you,filter(self,anything))).
instruction(("Diamond Knight",2),1,self,put("+1/+1",1)).

card("Diamond Lion").
legal("Diamond Lion").
printed_size("Diamond Lion",2,2).
mana_value("Diamond Lion",2).
printed("Diamond Lion",type(artifact)).
printed("Diamond Lion",type(creature)).
printed("Diamond Lion",subtype(creature,"Cat")).
printed("Diamond Lion",ability(("Diamond Lion",1))).
ability(("Diamond Lion",1),activated).
tap_cost(("Diamond Lion",1)).
adds(("Diamond Lion",1),mana(any_color,3)).
sacrifices_source(("Diamond Lion",1)).
cost(("Diamond Lion",1),discard_hand).
cost(("Diamond Lion",1),give(sacrifice,1,filter(self,anything))).
instruction(("Diamond Lion",1),1,game,might(mana)).

card("Diamond Mare").
legal("Diamond Mare").
printed_size("Diamond Mare",1,3).
mana_value("Diamond Mare",2).
printed("Diamond Mare",type(artifact)).
printed("Diamond Mare",type(creature)).
printed("Diamond Mare",subtype(creature,"Horse")).
choice("Diamond Mare",color,colors).
printed("Diamond Mare",ability(("Diamond Mare",1))).
ability(("Diamond Mare",1),static).
printed("Diamond Mare",ability(("Diamond Mare",2))).
ability(("Diamond Mare",2),triggered).
may_trigger(("Diamond Mare",2),cast(you,filter(self,anything))).
instruction(("Diamond Mare",2),1,players(you),gain_life(1)).

card("Diamond Pick-Axe").
legal("Diamond Pick-Axe").
mana_value("Diamond Pick-Axe",1).
cost_symbol("Diamond Pick-Axe",1,r).
identity("Diamond Pick-Axe",r).
printed("Diamond Pick-Axe",type(artifact)).
printed("Diamond Pick-Axe",subtype(artifact,"Equipment")).
printed("Diamond Pick-Axe",color(r)).
printed("Diamond Pick-Axe",keyword("indestructible")).
printed("Diamond Pick-Axe",keyword("equip")).
printed("Diamond Pick-Axe",ability(("Diamond Pick-Axe",1))).
ability(("Diamond Pick-Axe",1),static).
ability(("Diamond Pick-Axe",3),triggered).
continuous(("Diamond Pick-Axe",1),1,filter(attached,anything),always).
change(("Diamond Pick-Axe",1),1,boost(1,1)).
change(("Diamond Pick-Axe",1),1,add(ability(("Diamond Pick-Axe",3)))).
printed("Diamond Pick-Axe",ability(("Diamond Pick-Axe",2))).
ability(("Diamond Pick-Axe",2),activated).
targeted(("Diamond Pick-Axe",2)).
target(("Diamond Pick-Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Diamond Pick-Axe",2),1,slot(1),attach).

card("Diamond Valley").
legal("Diamond Valley").
printed("Diamond Valley",type(land)).
printed("Diamond Valley",ability(("Diamond Valley",1))).
ability(("Diamond Valley",1),activated).
tap_cost(("Diamond Valley",1)).
cost(("Diamond Valley",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Diamond Valley",1),1,game,might(life)).

card("Diamond Weapon").
legal("Diamond Weapon").
printed_size("Diamond Weapon",8,8).
mana_value("Diamond Weapon",9).
cost_symbol("Diamond Weapon",1,g).
cost_symbol("Diamond Weapon",2,g).
identity("Diamond Weapon",g).
printed("Diamond Weapon",supertype(legendary)).
printed("Diamond Weapon",type(artifact)).
printed("Diamond Weapon",type(creature)).
printed("Diamond Weapon",subtype(creature,"Elemental")).
printed("Diamond Weapon",color(g)).
printed("Diamond Weapon",keyword("reach")).
printed("Diamond Weapon",ability(("Diamond Weapon",1))).
ability(("Diamond Weapon",1),static).
printed("Diamond Weapon",ability(("Diamond Weapon",2))).
ability(("Diamond Weapon",2),static).
governs(("Diamond Weapon",2),unread(damage),filter(self,anything),always).

card("Diaochan, Artful Beauty").
legal("Diaochan, Artful Beauty").
printed_size("Diaochan, Artful Beauty",1,1).
mana_value("Diaochan, Artful Beauty",4).
cost_symbol("Diaochan, Artful Beauty",1,r).
identity("Diaochan, Artful Beauty",r).
printed("Diaochan, Artful Beauty",supertype(legendary)).
printed("Diaochan, Artful Beauty",type(creature)).
printed("Diaochan, Artful Beauty",subtype(creature,"Human")).
printed("Diaochan, Artful Beauty",subtype(creature,"Advisor")).
printed("Diaochan, Artful Beauty",color(r)).
printed("Diaochan, Artful Beauty",ability(("Diaochan, Artful Beauty",1))).
ability(("Diaochan, Artful Beauty",1),activated).
tap_cost(("Diaochan, Artful Beauty",1)).
targeted(("Diaochan, Artful Beauty",1)).
restriction(("Diaochan, Artful Beauty",1),only_if(your_turn)).
target(("Diaochan, Artful Beauty",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target(("Diaochan, Artful Beauty",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Diaochan, Artful Beauty",1),1,slot(1),might(presence)).
instruction(("Diaochan, Artful Beauty",1),1,slot(2),might(presence)).
instruction(("Diaochan, Artful Beauty",1),1,game,might(cards)).

card("Diary of Dreams").
mana_value("Diary of Dreams",2).
printed("Diary of Dreams",type(artifact)).
printed("Diary of Dreams",subtype(artifact,"Book")).
printed("Diary of Dreams",ability(("Diary of Dreams",1))).
ability(("Diary of Dreams",1),triggered).
triggers(("Diary of Dreams",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Diary of Dreams",1),1,self,put("page",1)).
printed("Diary of Dreams",ability(("Diary of Dreams",2))).
ability(("Diary of Dreams",2),activated).
tap_cost(("Diary of Dreams",2)).
instruction(("Diary of Dreams",2),1,game,draw).

card("Dichotomancy").
legal("Dichotomancy").
mana_value("Dichotomancy",9).
cost_symbol("Dichotomancy",1,u).
cost_symbol("Dichotomancy",2,u).
identity("Dichotomancy",u).
printed("Dichotomancy",type(sorcery)).
printed("Dichotomancy",color(u)).
printed("Dichotomancy",keyword("suspend")).
printed("Dichotomancy",ability(("Dichotomancy",1))).
ability(("Dichotomancy",1),spell).
targeted(("Dichotomancy",1)).
target(("Dichotomancy",1),1,1,1,unknown).
instruction(("Dichotomancy",1),1,future,might(anything)).

card("Dictate of Erebos").
legal("Dictate of Erebos").
mana_value("Dictate of Erebos",5).
cost_symbol("Dictate of Erebos",1,b).
cost_symbol("Dictate of Erebos",2,b).
identity("Dictate of Erebos",b).
printed("Dictate of Erebos",type(enchantment)).
printed("Dictate of Erebos",color(b)).
printed("Dictate of Erebos",keyword("flash")).
printed("Dictate of Erebos",ability(("Dictate of Erebos",1))).
ability(("Dictate of Erebos",1),triggered).
triggers(("Dictate of Erebos",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Dictate of Erebos",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Dictate of Erebos",1),1,game,might(cards)).

card("Dictate of Heliod").
legal("Dictate of Heliod").
mana_value("Dictate of Heliod",5).
cost_symbol("Dictate of Heliod",1,w).
cost_symbol("Dictate of Heliod",2,w).
identity("Dictate of Heliod",w).
printed("Dictate of Heliod",type(enchantment)).
printed("Dictate of Heliod",color(w)).
printed("Dictate of Heliod",keyword("flash")).
printed("Dictate of Heliod",ability(("Dictate of Heliod",1))).
ability(("Dictate of Heliod",1),static).
continuous(("Dictate of Heliod",1),1,filter(battlefield(you),type(creature)),always).
change(("Dictate of Heliod",1),1,boost(2,2)).

card("Dictate of Karametra").
legal("Dictate of Karametra").
mana_value("Dictate of Karametra",5).
cost_symbol("Dictate of Karametra",1,g).
cost_symbol("Dictate of Karametra",2,g).
identity("Dictate of Karametra",g).
printed("Dictate of Karametra",type(enchantment)).
printed("Dictate of Karametra",color(g)).
printed("Dictate of Karametra",keyword("flash")).
printed("Dictate of Karametra",ability(("Dictate of Karametra",1))).
ability(("Dictate of Karametra",1),triggered).
adds(("Dictate of Karametra",1),mana(produced,1)).
tap_trigger(("Dictate of Karametra",1),filter(battlefield(everyone),type(land)),always,tapped).
may_trigger(("Dictate of Karametra",1),mana).
instruction(("Dictate of Karametra",1),1,game,might(mana)).
receiver(("Dictate of Karametra",1),tapper).
unread_trigger(("Dictate of Karametra",1),filter(battlefield(everyone),anything),mana).

card("Dictate of Kruphix").
legal("Dictate of Kruphix").
mana_value("Dictate of Kruphix",3).
cost_symbol("Dictate of Kruphix",1,u).
cost_symbol("Dictate of Kruphix",2,u).
identity("Dictate of Kruphix",u).
printed("Dictate of Kruphix",type(enchantment)).
printed("Dictate of Kruphix",color(u)).
printed("Dictate of Kruphix",keyword("flash")).
printed("Dictate of Kruphix",ability(("Dictate of Kruphix",1))).
ability(("Dictate of Kruphix",1),triggered).
may_trigger(("Dictate of Kruphix",1),turn_begins(everyone)).
instruction(("Dictate of Kruphix",1),1,game,might(cards)).

card("Dictate of the Twin Gods").
legal("Dictate of the Twin Gods").
mana_value("Dictate of the Twin Gods",5).
cost_symbol("Dictate of the Twin Gods",1,r).
cost_symbol("Dictate of the Twin Gods",2,r).
identity("Dictate of the Twin Gods",r).
printed("Dictate of the Twin Gods",type(enchantment)).
printed("Dictate of the Twin Gods",color(r)).
printed("Dictate of the Twin Gods",keyword("flash")).
printed("Dictate of the Twin Gods",ability(("Dictate of the Twin Gods",1))).
ability(("Dictate of the Twin Gods",1),static).
governs(("Dictate of the Twin Gods",1),unread(damage),all,always).

card("Dictation Quillograph").
printed("Dictation Quillograph",type(artifact)).
printed("Dictation Quillograph",subtype(artifact,"Contraption")).
printed("Dictation Quillograph",ability(("Dictation Quillograph",1))).
ability(("Dictation Quillograph",1),triggered).
targeted(("Dictation Quillograph",1)).
lasting(("Dictation Quillograph",1)).
ability(("Dictation Quillograph",2),triggered).
continuous(("Dictation Quillograph",1),1,filter(target,anything),always).
change(("Dictation Quillograph",1),1,add(ability(("Dictation Quillograph",2)))).

card("Didact Echo").
legal("Didact Echo").
printed_size("Didact Echo",3,2).
mana_value("Didact Echo",5).
cost_symbol("Didact Echo",1,u).
identity("Didact Echo",u).
printed("Didact Echo",type(creature)).
printed("Didact Echo",subtype(creature,"Spirit")).
printed("Didact Echo",subtype(creature,"Cleric")).
printed("Didact Echo",color(u)).
printed("Didact Echo",ability(("Didact Echo",1))).
ability(("Didact Echo",1),triggered).
triggers(("Didact Echo",1),enters(filter(self,anything))).
instruction(("Didact Echo",1),1,game,draw).
printed("Didact Echo",ability(("Didact Echo",2))).
ability(("Didact Echo",2),static).
continuous(("Didact Echo",2),1,filter(self,anything),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),4)).
change(("Didact Echo",2),1,add(keyword("flying"))).

card("Didgeridoo").
legal("Didgeridoo").
mana_value("Didgeridoo",1).
printed("Didgeridoo",type(artifact)).
printed("Didgeridoo",ability(("Didgeridoo",1))).
ability(("Didgeridoo",1),activated).
instruction(("Didgeridoo",1),1,future,might(anything)).

card("Didn't Say Please").
legal("Didn't Say Please").
mana_value("Didn't Say Please",3).
cost_symbol("Didn't Say Please",1,u).
cost_symbol("Didn't Say Please",2,u).
identity("Didn't Say Please",u).
printed("Didn't Say Please",type(instant)).
printed("Didn't Say Please",color(u)).
printed("Didn't Say Please",ability(("Didn't Say Please",1))).
ability(("Didn't Say Please",1),spell).
targeted(("Didn't Say Please",1)).
target(("Didn't Say Please",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Didn't Say Please",1),1,slot(1),cancel).
instruction(("Didn't Say Please",1),2,game,might(cards)).

card("Die Young").
legal("Die Young").
mana_value("Die Young",2).
cost_symbol("Die Young",1,b).
identity("Die Young",b).
printed("Die Young",type(sorcery)).
printed("Die Young",color(b)).
printed("Die Young",ability(("Die Young",1))).
ability(("Die Young",1),spell).
targeted(("Die Young",1)).
lasting(("Die Young",1)).
unmodelled(("Die Young",1),size,filter(target,anything)).
target(("Die Young",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Die Young",1),1,game,might(life)).
instruction(("Die Young",1),1,all,might(brief(size))).
instruction(("Die Young",1),1,all,might(presence)).

card("Diffusion Sliver").
legal("Diffusion Sliver").
printed_size("Diffusion Sliver",1,1).
mana_value("Diffusion Sliver",2).
cost_symbol("Diffusion Sliver",1,u).
identity("Diffusion Sliver",u).
printed("Diffusion Sliver",type(creature)).
printed("Diffusion Sliver",subtype(creature,"Sliver")).
printed("Diffusion Sliver",color(u)).
printed("Diffusion Sliver",ability(("Diffusion Sliver",1))).
ability(("Diffusion Sliver",1),triggered).
triggers(("Diffusion Sliver",1),targeted(filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),opponents)).
instruction(("Diffusion Sliver",1),1,all,might(stack)).

card("Dig Deep").
legal("Dig Deep").
mana_value("Dig Deep",2).
cost_symbol("Dig Deep",1,g).
identity("Dig Deep",g).
printed("Dig Deep",type(sorcery)).
printed("Dig Deep",subtype(instant,"Adventure")).
printed("Dig Deep",color(g)).
printed("Dig Deep",ability(("Dig Deep",1))).
ability(("Dig Deep",1),spell).
targeted(("Dig Deep",1)).
target(("Dig Deep",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dig Deep",1),1,game,might(cards)).
face_of("Dig Deep","Colossal Badger // Dig Deep",2).

card("Dig Site Inventory").
mana_value("Dig Site Inventory",1).
cost_symbol("Dig Site Inventory",1,w).
identity("Dig Site Inventory",w).
printed("Dig Site Inventory",type(sorcery)).
printed("Dig Site Inventory",color(w)).
printed("Dig Site Inventory",keyword("flashback")).
printed("Dig Site Inventory",ability(("Dig Site Inventory",1))).
ability(("Dig Site Inventory",1),spell).
targeted(("Dig Site Inventory",1)).
lasting(("Dig Site Inventory",1)).
continuous(("Dig Site Inventory",1),1,filter(target,anything),always).
change(("Dig Site Inventory",1),1,add(keyword("vigilance"))).
target(("Dig Site Inventory",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dig Site Inventory",1),1,slot(1),put("+1/+1",1)).
instruction(("Dig Site Inventory",1),2,slot(1),grant("vigilance")).

card("Dig Through Time").
legal("Dig Through Time").
mana_value("Dig Through Time",8).
cost_symbol("Dig Through Time",1,u).
cost_symbol("Dig Through Time",2,u).
identity("Dig Through Time",u).
printed("Dig Through Time",type(instant)).
printed("Dig Through Time",color(u)).
printed("Dig Through Time",keyword("delve")).
printed("Dig Through Time",ability(("Dig Through Time",1))).
ability(("Dig Through Time",1),spell).
instruction(("Dig Through Time",1),1,game,might(cards)).

card("Dig Up").
legal("Dig Up").
mana_value("Dig Up",1).
cost_symbol("Dig Up",1,g).
identity("Dig Up",b).
identity("Dig Up",g).
printed("Dig Up",type(sorcery)).
printed("Dig Up",color(g)).
printed("Dig Up",keyword("cleave")).
printed("Dig Up",ability(("Dig Up",1))).
ability(("Dig Up",1),spell).
instruction(("Dig Up",1),1,game,might(cards)).

card("Dig Up the Body").
legal("Dig Up the Body").
mana_value("Dig Up the Body",3).
cost_symbol("Dig Up the Body",1,b).
identity("Dig Up the Body",b).
printed("Dig Up the Body",type(instant)).
printed("Dig Up the Body",color(b)).
printed("Dig Up the Body",keyword("casualty")).
printed("Dig Up the Body",ability(("Dig Up the Body",1))).
ability(("Dig Up the Body",1),spell).
instruction(("Dig Up the Body",1),1,game,might(cards)).

card("Digsite Conservator").
legal("Digsite Conservator").
printed_size("Digsite Conservator",2,1).
mana_value("Digsite Conservator",2).
printed("Digsite Conservator",type(artifact)).
printed("Digsite Conservator",type(creature)).
printed("Digsite Conservator",subtype(creature,"Gnome")).
printed("Digsite Conservator",ability(("Digsite Conservator",1))).
ability(("Digsite Conservator",1),activated).
targeted(("Digsite Conservator",1)).
cost(("Digsite Conservator",1),give(sacrifice,1,filter(self,anything))).
target(("Digsite Conservator",1),1,0,4,roughly(card(unknown))).
instruction(("Digsite Conservator",1),1,slot(1),move(exile)).
printed("Digsite Conservator",ability(("Digsite Conservator",2))).
ability(("Digsite Conservator",2),triggered).
triggers(("Digsite Conservator",2),dies(filter(self,anything))).
instruction(("Digsite Conservator",2),1,future,might(anything)).

card("Digsite Engineer").
legal("Digsite Engineer").
printed_size("Digsite Engineer",3,3).
mana_value("Digsite Engineer",3).
cost_symbol("Digsite Engineer",1,w).
identity("Digsite Engineer",w).
printed("Digsite Engineer",type(creature)).
printed("Digsite Engineer",subtype(creature,"Dwarf")).
printed("Digsite Engineer",subtype(creature,"Artificer")).
printed("Digsite Engineer",color(w)).
printed("Digsite Engineer",ability(("Digsite Engineer",1))).
ability(("Digsite Engineer",1),triggered).
triggers(("Digsite Engineer",1),cast(you,filter(self,type(artifact)))).
instruction(("Digsite Engineer",1),1,game,might(newcomers)).

card("Dihada, Binder of Wills").
legal("Dihada, Binder of Wills").
mana_value("Dihada, Binder of Wills",4).
cost_symbol("Dihada, Binder of Wills",1,r).
cost_symbol("Dihada, Binder of Wills",2,w).
cost_symbol("Dihada, Binder of Wills",3,b).
identity("Dihada, Binder of Wills",w).
identity("Dihada, Binder of Wills",b).
identity("Dihada, Binder of Wills",r).
printed("Dihada, Binder of Wills",supertype(legendary)).
printed("Dihada, Binder of Wills",type(planeswalker)).
printed("Dihada, Binder of Wills",subtype(planeswalker,"Dihada")).
printed("Dihada, Binder of Wills",color(w)).
printed("Dihada, Binder of Wills",color(b)).
printed("Dihada, Binder of Wills",color(r)).
printed("Dihada, Binder of Wills",ability(("Dihada, Binder of Wills",1))).
ability(("Dihada, Binder of Wills",1),loyalty).
targeted(("Dihada, Binder of Wills",1)).
lasting(("Dihada, Binder of Wills",1)).
continuous(("Dihada, Binder of Wills",1),1,filter(target,anything),always).
change(("Dihada, Binder of Wills",1),1,add(keyword("vigilance"))).
change(("Dihada, Binder of Wills",1),1,add(keyword("lifelink"))).
change(("Dihada, Binder of Wills",1),1,add(keyword("indestructible"))).
cost(("Dihada, Binder of Wills",1),put("loyalty",2)).
target(("Dihada, Binder of Wills",1),1,0,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Dihada, Binder of Wills",1),1,slot(1),might(traits)).
printed("Dihada, Binder of Wills",ability(("Dihada, Binder of Wills",2))).
ability(("Dihada, Binder of Wills",2),loyalty).
cost(("Dihada, Binder of Wills",2),remove("loyalty",3)).
instruction(("Dihada, Binder of Wills",2),1,game,might(cards)).
instruction(("Dihada, Binder of Wills",2),1,game,might(newcomers)).
printed("Dihada, Binder of Wills",ability(("Dihada, Binder of Wills",3))).
ability(("Dihada, Binder of Wills",3),loyalty).
lasting(("Dihada, Binder of Wills",3)).
continuous(("Dihada, Binder of Wills",3),1,filter(battlefield(everyone),non(type(land))),always).
change(("Dihada, Binder of Wills",3),1,take_control).
change(("Dihada, Binder of Wills",3),1,add(keyword("haste"))).
cost(("Dihada, Binder of Wills",3),remove("loyalty",11)).
instruction(("Dihada, Binder of Wills",3),1,each(filter(battlefield(everyone),non(type(land)))),seize(turn)).
instruction(("Dihada, Binder of Wills",3),2,all,might(tapped)).
instruction(("Dihada, Binder of Wills",3),2,all,might(brief(traits))).
printed("Dihada, Binder of Wills",ability(("Dihada, Binder of Wills",4))).
ability(("Dihada, Binder of Wills",4),static).
starts_with("Dihada, Binder of Wills","loyalty",5).

card("Dihada's Ploy").
legal("Dihada's Ploy").
mana_value("Dihada's Ploy",3).
cost_symbol("Dihada's Ploy",1,u).
cost_symbol("Dihada's Ploy",2,b).
identity("Dihada's Ploy",u).
identity("Dihada's Ploy",b).
printed("Dihada's Ploy",type(instant)).
printed("Dihada's Ploy",color(u)).
printed("Dihada's Ploy",color(b)).
printed("Dihada's Ploy",keyword("jump-start")).
printed("Dihada's Ploy",ability(("Dihada's Ploy",1))).
ability(("Dihada's Ploy",1),spell).
instruction(("Dihada's Ploy",1),1,game,draw).
instruction(("Dihada's Ploy",1),2,game,might(cards)).
instruction(("Dihada's Ploy",1),2,game,might(life)).

card("Diligent Excavator").
legal("Diligent Excavator").
printed_size("Diligent Excavator",1,3).
mana_value("Diligent Excavator",2).
cost_symbol("Diligent Excavator",1,u).
identity("Diligent Excavator",u).
printed("Diligent Excavator",type(creature)).
printed("Diligent Excavator",subtype(creature,"Human")).
printed("Diligent Excavator",subtype(creature,"Artificer")).
printed("Diligent Excavator",color(u)).
printed("Diligent Excavator",ability(("Diligent Excavator",1))).
ability(("Diligent Excavator",1),triggered).
targeted(("Diligent Excavator",1)).
triggers(("Diligent Excavator",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
target(("Diligent Excavator",1),1,1,1,player(everyone)).
instruction(("Diligent Excavator",1),1,game,might(cards)).

card("Diligent Farmhand").
legal("Diligent Farmhand").
printed_size("Diligent Farmhand",1,1).
mana_value("Diligent Farmhand",1).
cost_symbol("Diligent Farmhand",1,g).
identity("Diligent Farmhand",g).
printed("Diligent Farmhand",type(creature)).
printed("Diligent Farmhand",subtype(creature,"Human")).
printed("Diligent Farmhand",subtype(creature,"Druid")).
printed("Diligent Farmhand",color(g)).
printed("Diligent Farmhand",ability(("Diligent Farmhand",1))).
ability(("Diligent Farmhand",1),activated).
cost(("Diligent Farmhand",1),give(sacrifice,1,filter(self,anything))).
instruction(("Diligent Farmhand",1),1,game,might(newcomers)).
instruction(("Diligent Farmhand",1),1,game,might(cards)).
printed("Diligent Farmhand",ability(("Diligent Farmhand",2))).
ability(("Diligent Farmhand",2),static).

card("Diligent Zookeeper").
printed_size("Diligent Zookeeper",4,4).
mana_value("Diligent Zookeeper",4).
cost_symbol("Diligent Zookeeper",1,g).
identity("Diligent Zookeeper",g).
printed("Diligent Zookeeper",type(creature)).
printed("Diligent Zookeeper",subtype(creature,"Human")).
printed("Diligent Zookeeper",subtype(creature,"Citizen")).
printed("Diligent Zookeeper",subtype(creature,"Ally")).
printed("Diligent Zookeeper",color(g)).
printed("Diligent Zookeeper",ability(("Diligent Zookeeper",1))).
ability(("Diligent Zookeeper",1),static).
unmodelled(("Diligent Zookeeper",1),size,filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature)))).

card("Diluvian Primordial").
legal("Diluvian Primordial").
printed_size("Diluvian Primordial",5,5).
mana_value("Diluvian Primordial",7).
cost_symbol("Diluvian Primordial",1,u).
cost_symbol("Diluvian Primordial",2,u).
identity("Diluvian Primordial",u).
printed("Diluvian Primordial",type(creature)).
printed("Diluvian Primordial",subtype(creature,"Avatar")).
printed("Diluvian Primordial",color(u)).
printed("Diluvian Primordial",keyword("flying")).
printed("Diluvian Primordial",ability(("Diluvian Primordial",1))).
ability(("Diluvian Primordial",1),triggered).
targeted(("Diluvian Primordial",1)).
triggers(("Diluvian Primordial",1),enters(filter(self,anything))).
target(("Diluvian Primordial",1),1,0,many,roughly(card(unknown))).
target_limit(("Diluvian Primordial",1),1,uncounted).
instruction(("Diluvian Primordial",1),1,future,might(anything)).

card("Dim Oubliette").
legal("Dim Oubliette").
mana_value("Dim Oubliette",5).
cost_symbol("Dim Oubliette",1,b).
identity("Dim Oubliette",b).
printed("Dim Oubliette",type(enchantment)).
printed("Dim Oubliette",subtype(enchantment,"Room")).
printed("Dim Oubliette",color(b)).
printed("Dim Oubliette",ability(("Dim Oubliette",1))).
ability(("Dim Oubliette",1),triggered).
triggers(("Dim Oubliette",1),enters(filter(self,anything))).
instruction(("Dim Oubliette",1),1,future,might(anything)).
face_of("Dim Oubliette","Polluted Cistern // Dim Oubliette",2).

card("Dimension X").
identity("Dimension X",w).
identity("Dimension X",r).
printed("Dimension X",type(land)).
printed("Dimension X",ability(("Dimension X",1))).
ability(("Dimension X",1),static).
on_entering(("Dimension X",1)).
instruction(("Dimension X",1),1,self,tap).
printed("Dimension X",ability(("Dimension X",2))).
ability(("Dimension X",2),triggered).
triggers(("Dimension X",2),enters(filter(self,anything))).
instruction(("Dimension X",2),1,players(you),gain_life(1)).
printed("Dimension X",ability(("Dimension X",3))).
ability(("Dimension X",3),activated).
tap_cost(("Dimension X",3)).
adds(("Dimension X",3),mana(or(r,w),1)).
instruction(("Dimension X",3),1,game,might(mana)).

card("Dimension X Pizzasaur").
printed_size("Dimension X Pizzasaur",2,1).
mana_value("Dimension X Pizzasaur",4).
cost_symbol("Dimension X Pizzasaur",1,b).
identity("Dimension X Pizzasaur",b).
printed("Dimension X Pizzasaur",type(artifact)).
printed("Dimension X Pizzasaur",type(creature)).
printed("Dimension X Pizzasaur",subtype(artifact,"Food")).
printed("Dimension X Pizzasaur",subtype(creature,"Alien")).
printed("Dimension X Pizzasaur",subtype(creature,"Mutant")).
printed("Dimension X Pizzasaur",color(b)).
printed("Dimension X Pizzasaur",ability(("Dimension X Pizzasaur",1))).
ability(("Dimension X Pizzasaur",1),triggered).
targeted(("Dimension X Pizzasaur",1)).
triggers(("Dimension X Pizzasaur",1),enters(filter(self,anything))).
target(("Dimension X Pizzasaur",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dimension X Pizzasaur",1),1,slot(1),put("+1/+1",2)).
instruction(("Dimension X Pizzasaur",1),2,all,might(presence)).
instruction(("Dimension X Pizzasaur",1),2,game,might(cards)).
printed("Dimension X Pizzasaur",ability(("Dimension X Pizzasaur",2))).
ability(("Dimension X Pizzasaur",2),activated).
tap_cost(("Dimension X Pizzasaur",2)).
cost(("Dimension X Pizzasaur",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dimension X Pizzasaur",2),1,game,might(life)).

card("Dimensional Breach").
legal("Dimensional Breach").
mana_value("Dimensional Breach",7).
cost_symbol("Dimensional Breach",1,w).
cost_symbol("Dimensional Breach",2,w).
identity("Dimensional Breach",w).
printed("Dimensional Breach",type(sorcery)).
printed("Dimensional Breach",color(w)).
printed("Dimensional Breach",ability(("Dimensional Breach",1))).
ability(("Dimensional Breach",1),spell).
instruction(("Dimensional Breach",1),1,each(filter(battlefield(everyone),anything)),move(exile)).
instruction(("Dimensional Breach",1),2,future,might(anything)).

card("Dimensional Exile").
mana_value("Dimensional Exile",2).
cost_symbol("Dimensional Exile",1,w).
identity("Dimensional Exile",w).
printed("Dimensional Exile",type(enchantment)).
printed("Dimensional Exile",subtype(enchantment,"Aura")).
printed("Dimensional Exile",color(w)).
printed("Dimensional Exile",keyword("enchant")).
printed("Dimensional Exile",ability(("Dimensional Exile",1))).
ability(("Dimensional Exile",1),static).
enchants(("Dimensional Exile",1)).
target(("Dimensional Exile",1),1,1,1,permanent(filter(battlefield(you),both(supertype(basic),type(land))))).
printed("Dimensional Exile",ability(("Dimensional Exile",2))).
ability(("Dimensional Exile",2),triggered).
targeted(("Dimensional Exile",2)).
triggers(("Dimensional Exile",2),enters(filter(self,anything))).
target(("Dimensional Exile",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Dimensional Exile",2),1,slot(1),might(presence)).
instruction(("Dimensional Exile",2),1,game,might(cards)).
returns_exiled("Dimensional Exile").

card("Dimensional Infiltrator").
legal("Dimensional Infiltrator").
printed_size("Dimensional Infiltrator",2,1).
mana_value("Dimensional Infiltrator",2).
cost_symbol("Dimensional Infiltrator",1,u).
identity("Dimensional Infiltrator",u).
printed("Dimensional Infiltrator",type(creature)).
printed("Dimensional Infiltrator",subtype(creature,"Eldrazi")).
printed("Dimensional Infiltrator",keyword("devoid")).
printed("Dimensional Infiltrator",keyword("flash")).
printed("Dimensional Infiltrator",keyword("flying")).
printed("Dimensional Infiltrator",ability(("Dimensional Infiltrator",1))).
ability(("Dimensional Infiltrator",1),activated).
targeted(("Dimensional Infiltrator",1)).
target(("Dimensional Infiltrator",1),1,1,1,player(opponents)).
instruction(("Dimensional Infiltrator",1),1,slot(1),might(presence)).
instruction(("Dimensional Infiltrator",1),1,game,might(cards)).
instruction(("Dimensional Infiltrator",1),1,self,might(presence)).

card("Diminish").
legal("Diminish").
mana_value("Diminish",1).
cost_symbol("Diminish",1,u).
identity("Diminish",u).
printed("Diminish",type(instant)).
printed("Diminish",color(u)).
printed("Diminish",ability(("Diminish",1))).
ability(("Diminish",1),spell).
targeted(("Diminish",1)).
lasting(("Diminish",1)).
continuous(("Diminish",1),1,filter(target,anything),always).
change(("Diminish",1),1,set_size(1,1)).
target(("Diminish",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Diminish",1),1,slot(1),might(brief(size))).
instruction(("Diminish",1),1,slot(1),might(presence)).
instruction(("Diminish",1),1,slot(1),might(brief(traits))).

card("Diminished Returner").
printed_size("Diminished Returner",4,3).
mana_value("Diminished Returner",3).
cost_symbol("Diminished Returner",1,b).
cost_symbol("Diminished Returner",2,b).
identity("Diminished Returner",b).
printed("Diminished Returner",type(creature)).
printed("Diminished Returner",subtype(creature,"Phyrexian")).
printed("Diminished Returner",subtype(creature,"Skeleton")).
printed("Diminished Returner",color(b)).
printed("Diminished Returner",ability(("Diminished Returner",1))).
ability(("Diminished Returner",1),static).
on_entering(("Diminished Returner",1)).
instruction(("Diminished Returner",1),1,self,tap).
printed("Diminished Returner",ability(("Diminished Returner",2))).
ability(("Diminished Returner",2),activated).
lasting(("Diminished Returner",2)).
unmodelled(("Diminished Returner",2),size,filter(target,anything)).
restriction(("Diminished Returner",2),elsewhere).
restriction(("Diminished Returner",2),only_if(unknown)).

card("Diminisher Witch").
legal("Diminisher Witch").
printed_size("Diminisher Witch",3,2).
mana_value("Diminisher Witch",3).
cost_symbol("Diminisher Witch",1,u).
identity("Diminisher Witch",u).
printed("Diminisher Witch",type(creature)).
printed("Diminisher Witch",subtype(creature,"Human")).
printed("Diminisher Witch",subtype(creature,"Warlock")).
printed("Diminisher Witch",color(u)).
printed("Diminisher Witch",keyword("bargain")).
printed("Diminisher Witch",ability(("Diminisher Witch",1))).
ability(("Diminisher Witch",1),triggered).
targeted(("Diminisher Witch",1)).
triggers(("Diminisher Witch",1),enters(filter(self,anything))).
triggers_if(("Diminisher Witch",1),unknown).
target(("Diminisher Witch",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Diminisher Witch",1),1,future,might(anything)).

card("Diminishing Returns").
legal("Diminishing Returns").
mana_value("Diminishing Returns",4).
cost_symbol("Diminishing Returns",1,u).
cost_symbol("Diminishing Returns",2,u).
identity("Diminishing Returns",u).
printed("Diminishing Returns",type(sorcery)).
printed("Diminishing Returns",color(u)).
printed("Diminishing Returns",ability(("Diminishing Returns",1))).
ability(("Diminishing Returns",1),spell).
instruction(("Diminishing Returns",1),1,game,might(cards)).

card("Dimir Aqueduct").
legal("Dimir Aqueduct").
identity("Dimir Aqueduct",u).
identity("Dimir Aqueduct",b).
printed("Dimir Aqueduct",type(land)).
printed("Dimir Aqueduct",ability(("Dimir Aqueduct",1))).
ability(("Dimir Aqueduct",1),static).
on_entering(("Dimir Aqueduct",1)).
instruction(("Dimir Aqueduct",1),1,self,tap).
printed("Dimir Aqueduct",ability(("Dimir Aqueduct",2))).
ability(("Dimir Aqueduct",2),triggered).
triggers(("Dimir Aqueduct",2),enters(filter(self,anything))).
instruction(("Dimir Aqueduct",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Dimir Aqueduct",2),1,game,might(cards)).
printed("Dimir Aqueduct",ability(("Dimir Aqueduct",3))).
ability(("Dimir Aqueduct",3),activated).
tap_cost(("Dimir Aqueduct",3)).
adds(("Dimir Aqueduct",3),plus(mana(u,1),mana(b,1))).
instruction(("Dimir Aqueduct",3),1,game,might(mana)).

card("Dimir Charm").
legal("Dimir Charm").
mana_value("Dimir Charm",2).
cost_symbol("Dimir Charm",1,u).
cost_symbol("Dimir Charm",2,b).
identity("Dimir Charm",u).
identity("Dimir Charm",b).
printed("Dimir Charm",type(instant)).
printed("Dimir Charm",color(u)).
printed("Dimir Charm",color(b)).
printed("Dimir Charm",ability(("Dimir Charm",1))).
ability(("Dimir Charm",1),spell).
targeted(("Dimir Charm",1)).
mode_target(("Dimir Charm",1),1,spell(everyone,filter(self,type(sorcery)))).
mode_target(("Dimir Charm",1),2,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
mode_target(("Dimir Charm",1),3,player(everyone)).
target(("Dimir Charm",1),1,1,1,spell(everyone,filter(self,type(sorcery)))).
target(("Dimir Charm",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
target(("Dimir Charm",1),1,1,1,player(everyone)).
target_limit(("Dimir Charm",1),1,modal).
instruction(("Dimir Charm",1),1,slot(1),might(stack)).
instruction(("Dimir Charm",1),1,slot(1),might(presence)).
instruction(("Dimir Charm",1),1,game,might(cards)).

card("Dimir Cluestone").
legal("Dimir Cluestone").
mana_value("Dimir Cluestone",3).
identity("Dimir Cluestone",u).
identity("Dimir Cluestone",b).
printed("Dimir Cluestone",type(artifact)).
printed("Dimir Cluestone",ability(("Dimir Cluestone",1))).
ability(("Dimir Cluestone",1),activated).
tap_cost(("Dimir Cluestone",1)).
adds(("Dimir Cluestone",1),mana(or(u,b),1)).
instruction(("Dimir Cluestone",1),1,game,might(mana)).
printed("Dimir Cluestone",ability(("Dimir Cluestone",2))).
ability(("Dimir Cluestone",2),activated).
tap_cost(("Dimir Cluestone",2)).
cost(("Dimir Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dimir Cluestone",2),1,game,draw).

card("Dimir Cutpurse").
legal("Dimir Cutpurse").
printed_size("Dimir Cutpurse",2,2).
mana_value("Dimir Cutpurse",3).
cost_symbol("Dimir Cutpurse",1,u).
cost_symbol("Dimir Cutpurse",2,b).
identity("Dimir Cutpurse",u).
identity("Dimir Cutpurse",b).
printed("Dimir Cutpurse",type(creature)).
printed("Dimir Cutpurse",subtype(creature,"Spirit")).
printed("Dimir Cutpurse",color(u)).
printed("Dimir Cutpurse",color(b)).
printed("Dimir Cutpurse",ability(("Dimir Cutpurse",1))).
ability(("Dimir Cutpurse",1),triggered).

card("Dimir Doppelganger").
legal("Dimir Doppelganger").
printed_size("Dimir Doppelganger",0,2).
mana_value("Dimir Doppelganger",3).
cost_symbol("Dimir Doppelganger",1,u).
cost_symbol("Dimir Doppelganger",2,b).
identity("Dimir Doppelganger",u).
identity("Dimir Doppelganger",b).
printed("Dimir Doppelganger",type(creature)).
printed("Dimir Doppelganger",subtype(creature,"Shapeshifter")).
printed("Dimir Doppelganger",color(u)).
printed("Dimir Doppelganger",color(b)).
printed("Dimir Doppelganger",ability(("Dimir Doppelganger",1))).
ability(("Dimir Doppelganger",1),activated).
targeted(("Dimir Doppelganger",1)).
lasting(("Dimir Doppelganger",1)).
on_source(("Dimir Doppelganger",1)).
unmodelled(("Dimir Doppelganger",1),types,filter(target,anything)).
unmodelled(("Dimir Doppelganger",1),colors,filter(target,anything)).
unmodelled(("Dimir Doppelganger",1),abilities,filter(target,anything)).
unmodelled(("Dimir Doppelganger",1),size,filter(target,anything)).
unmodelled(("Dimir Doppelganger",1),name,filter(target,anything)).
target(("Dimir Doppelganger",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Dimir Doppelganger",1),1,slot(1),move(exile)).
instruction(("Dimir Doppelganger",1),2,future,might(anything)).
copy_exception("Dimir Doppelganger",add(ability(("Dimir Doppelganger",1)))).

card("Dimir Guildgate").
legal("Dimir Guildgate").
identity("Dimir Guildgate",u).
identity("Dimir Guildgate",b).
printed("Dimir Guildgate",type(land)).
printed("Dimir Guildgate",subtype(land,"Gate")).
printed("Dimir Guildgate",ability(("Dimir Guildgate",1))).
ability(("Dimir Guildgate",1),static).
on_entering(("Dimir Guildgate",1)).
instruction(("Dimir Guildgate",1),1,self,tap).
printed("Dimir Guildgate",ability(("Dimir Guildgate",2))).
ability(("Dimir Guildgate",2),activated).
tap_cost(("Dimir Guildgate",2)).
adds(("Dimir Guildgate",2),mana(or(u,b),1)).
instruction(("Dimir Guildgate",2),1,game,might(mana)).

card("Dimir Guildmage").
legal("Dimir Guildmage").
printed_size("Dimir Guildmage",2,2).
mana_value("Dimir Guildmage",2).
cost_symbol("Dimir Guildmage",1,u).
cost_symbol("Dimir Guildmage",1,b).
cost_symbol("Dimir Guildmage",2,u).
cost_symbol("Dimir Guildmage",2,b).
identity("Dimir Guildmage",u).
identity("Dimir Guildmage",b).
printed("Dimir Guildmage",type(creature)).
printed("Dimir Guildmage",subtype(creature,"Human")).
printed("Dimir Guildmage",subtype(creature,"Wizard")).
printed("Dimir Guildmage",color(u)).
printed("Dimir Guildmage",color(b)).
printed("Dimir Guildmage",ability(("Dimir Guildmage",1))).
ability(("Dimir Guildmage",1),activated).
targeted(("Dimir Guildmage",1)).
target(("Dimir Guildmage",1),1,1,1,player(everyone)).
instruction(("Dimir Guildmage",1),1,game,might(cards)).
printed("Dimir Guildmage",ability(("Dimir Guildmage",2))).
ability(("Dimir Guildmage",2),activated).
targeted(("Dimir Guildmage",2)).
target(("Dimir Guildmage",2),1,1,1,player(everyone)).
instruction(("Dimir Guildmage",2),1,game,might(cards)).

card("Dimir House Guard").
legal("Dimir House Guard").
printed_size("Dimir House Guard",2,3).
mana_value("Dimir House Guard",4).
cost_symbol("Dimir House Guard",1,b).
identity("Dimir House Guard",b).
printed("Dimir House Guard",type(creature)).
printed("Dimir House Guard",subtype(creature,"Skeleton")).
printed("Dimir House Guard",color(b)).
printed("Dimir House Guard",keyword("fear")).
printed("Dimir House Guard",keyword("transmute")).
printed("Dimir House Guard",ability(("Dimir House Guard",1))).
ability(("Dimir House Guard",1),activated).
cost(("Dimir House Guard",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Dimir House Guard",1),1,self,might(shield)).

card("Dimir Infiltrator").
legal("Dimir Infiltrator").
printed_size("Dimir Infiltrator",1,3).
mana_value("Dimir Infiltrator",2).
cost_symbol("Dimir Infiltrator",1,u).
cost_symbol("Dimir Infiltrator",2,b).
identity("Dimir Infiltrator",u).
identity("Dimir Infiltrator",b).
printed("Dimir Infiltrator",type(creature)).
printed("Dimir Infiltrator",subtype(creature,"Spirit")).
printed("Dimir Infiltrator",color(u)).
printed("Dimir Infiltrator",color(b)).
printed("Dimir Infiltrator",keyword("transmute")).
printed("Dimir Infiltrator",ability(("Dimir Infiltrator",1))).
ability(("Dimir Infiltrator",1),static).

card("Dimir Informant").
legal("Dimir Informant").
printed_size("Dimir Informant",1,4).
mana_value("Dimir Informant",3).
cost_symbol("Dimir Informant",1,u).
identity("Dimir Informant",u).
printed("Dimir Informant",type(creature)).
printed("Dimir Informant",subtype(creature,"Human")).
printed("Dimir Informant",subtype(creature,"Rogue")).
printed("Dimir Informant",color(u)).
printed("Dimir Informant",ability(("Dimir Informant",1))).
ability(("Dimir Informant",1),triggered).
triggers(("Dimir Informant",1),enters(filter(self,anything))).
instruction(("Dimir Informant",1),1,game,might(cards)).

card("Dimir Keyrune").
legal("Dimir Keyrune").
mana_value("Dimir Keyrune",3).
identity("Dimir Keyrune",u).
identity("Dimir Keyrune",b).
printed("Dimir Keyrune",type(artifact)).
printed("Dimir Keyrune",ability(("Dimir Keyrune",1))).
ability(("Dimir Keyrune",1),activated).
tap_cost(("Dimir Keyrune",1)).
adds(("Dimir Keyrune",1),mana(or(u,b),1)).
instruction(("Dimir Keyrune",1),1,game,might(mana)).
printed("Dimir Keyrune",ability(("Dimir Keyrune",2))).
ability(("Dimir Keyrune",2),activated).
lasting(("Dimir Keyrune",2)).
on_source(("Dimir Keyrune",2)).
continuous(("Dimir Keyrune",2),1,filter(target,anything),always).
change(("Dimir Keyrune",2),1,clear(colors)).
change(("Dimir Keyrune",2),1,clear(subtypes(creature))).
change(("Dimir Keyrune",2),1,add(color(u))).
change(("Dimir Keyrune",2),1,add(color(b))).
change(("Dimir Keyrune",2),1,add(subtype(creature,"Horror"))).
change(("Dimir Keyrune",2),1,add(type(artifact))).
change(("Dimir Keyrune",2),1,add(type(creature))).
change(("Dimir Keyrune",2),1,set_size(2,2)).
instruction(("Dimir Keyrune",2),1,self,might(brief(traits))).
instruction(("Dimir Keyrune",2),1,self,might(brief(size))).
instruction(("Dimir Keyrune",2),1,self,might(presence)).
instruction(("Dimir Keyrune",2),1,self,might(counters)).

card("Dimir Locket").
legal("Dimir Locket").
mana_value("Dimir Locket",3).
identity("Dimir Locket",u).
identity("Dimir Locket",b).
printed("Dimir Locket",type(artifact)).
printed("Dimir Locket",ability(("Dimir Locket",1))).
ability(("Dimir Locket",1),activated).
tap_cost(("Dimir Locket",1)).
adds(("Dimir Locket",1),mana(or(u,b),1)).
instruction(("Dimir Locket",1),1,game,might(mana)).
printed("Dimir Locket",ability(("Dimir Locket",2))).
ability(("Dimir Locket",2),activated).
tap_cost(("Dimir Locket",2)).
cost(("Dimir Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dimir Locket",2),1,game,draw).

card("Dimir Machinations").
legal("Dimir Machinations").
mana_value("Dimir Machinations",3).
cost_symbol("Dimir Machinations",1,b).
identity("Dimir Machinations",b).
printed("Dimir Machinations",type(sorcery)).
printed("Dimir Machinations",color(b)).
printed("Dimir Machinations",keyword("transmute")).
printed("Dimir Machinations",ability(("Dimir Machinations",1))).
ability(("Dimir Machinations",1),spell).
targeted(("Dimir Machinations",1)).
target(("Dimir Machinations",1),1,1,1,player(everyone)).
instruction(("Dimir Machinations",1),1,game,might(cards)).

card("Dimir Signet").
legal("Dimir Signet").
mana_value("Dimir Signet",2).
identity("Dimir Signet",u).
identity("Dimir Signet",b).
printed("Dimir Signet",type(artifact)).
printed("Dimir Signet",ability(("Dimir Signet",1))).
ability(("Dimir Signet",1),activated).
tap_cost(("Dimir Signet",1)).
adds(("Dimir Signet",1),plus(mana(u,1),mana(b,1))).
instruction(("Dimir Signet",1),1,game,might(mana)).

card("Dimir Spybug").
legal("Dimir Spybug").
printed_size("Dimir Spybug",1,1).
mana_value("Dimir Spybug",2).
cost_symbol("Dimir Spybug",1,u).
cost_symbol("Dimir Spybug",2,b).
identity("Dimir Spybug",u).
identity("Dimir Spybug",b).
printed("Dimir Spybug",type(creature)).
printed("Dimir Spybug",subtype(creature,"Insect")).
printed("Dimir Spybug",color(u)).
printed("Dimir Spybug",color(b)).
printed("Dimir Spybug",keyword("flying")).
printed("Dimir Spybug",keyword("menace")).
printed("Dimir Spybug",ability(("Dimir Spybug",1))).
ability(("Dimir Spybug",1),triggered).
may_trigger(("Dimir Spybug",1),cards).
instruction(("Dimir Spybug",1),1,self,put("+1/+1",1)).

card("Dimir Strandcatcher").
legal("Dimir Strandcatcher").
printed_size("Dimir Strandcatcher",3,3).
mana_value("Dimir Strandcatcher",4).
cost_symbol("Dimir Strandcatcher",1,u).
cost_symbol("Dimir Strandcatcher",1,b).
cost_symbol("Dimir Strandcatcher",2,u).
cost_symbol("Dimir Strandcatcher",2,b).
identity("Dimir Strandcatcher",u).
identity("Dimir Strandcatcher",b).
printed("Dimir Strandcatcher",type(creature)).
printed("Dimir Strandcatcher",subtype(creature,"Faerie")).
printed("Dimir Strandcatcher",subtype(creature,"Rogue")).
printed("Dimir Strandcatcher",color(u)).
printed("Dimir Strandcatcher",color(b)).
printed("Dimir Strandcatcher",keyword("flying")).
printed("Dimir Strandcatcher",ability(("Dimir Strandcatcher",1))).
ability(("Dimir Strandcatcher",1),triggered).
printed("Dimir Strandcatcher",ability(("Dimir Strandcatcher",2))).
ability(("Dimir Strandcatcher",2),triggered).
may_trigger(("Dimir Strandcatcher",2),turn_ends(everyone)).
triggers_if(("Dimir Strandcatcher",2),unknown).
instruction(("Dimir Strandcatcher",2),1,game,draw).

card("Din of the Fireherd").
legal("Din of the Fireherd").
mana_value("Din of the Fireherd",8).
cost_symbol("Din of the Fireherd",1,b).
cost_symbol("Din of the Fireherd",1,r).
cost_symbol("Din of the Fireherd",2,b).
cost_symbol("Din of the Fireherd",2,r).
cost_symbol("Din of the Fireherd",3,b).
cost_symbol("Din of the Fireherd",3,r).
identity("Din of the Fireherd",b).
identity("Din of the Fireherd",r).
printed("Din of the Fireherd",type(sorcery)).
printed("Din of the Fireherd",color(b)).
printed("Din of the Fireherd",color(r)).
printed("Din of the Fireherd",ability(("Din of the Fireherd",1))).
ability(("Din of the Fireherd",1),spell).
targeted(("Din of the Fireherd",1)).
target(("Din of the Fireherd",1),1,1,1,player(opponents)).
instruction(("Din of the Fireherd",1),1,game,might(newcomers)).
instruction(("Din of the Fireherd",1),1,all,might(presence)).
instruction(("Din of the Fireherd",1),1,game,might(cards)).

card("Dina, Essence Brewer").
printed_size("Dina, Essence Brewer",2,3).
mana_value("Dina, Essence Brewer",3).
cost_symbol("Dina, Essence Brewer",1,b).
cost_symbol("Dina, Essence Brewer",2,g).
identity("Dina, Essence Brewer",b).
identity("Dina, Essence Brewer",g).
printed("Dina, Essence Brewer",supertype(legendary)).
printed("Dina, Essence Brewer",type(creature)).
printed("Dina, Essence Brewer",subtype(creature,"Dryad")).
printed("Dina, Essence Brewer",subtype(creature,"Druid")).
printed("Dina, Essence Brewer",color(b)).
printed("Dina, Essence Brewer",color(g)).
printed("Dina, Essence Brewer",ability(("Dina, Essence Brewer",1))).
ability(("Dina, Essence Brewer",1),triggered).
may_trigger(("Dina, Essence Brewer",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Dina, Essence Brewer",1),1,game,draw).
printed("Dina, Essence Brewer",ability(("Dina, Essence Brewer",2))).
ability(("Dina, Essence Brewer",2),activated).
tap_cost(("Dina, Essence Brewer",2)).
targeted(("Dina, Essence Brewer",2)).
cost(("Dina, Essence Brewer",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Dina, Essence Brewer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dina, Essence Brewer",2),1,slot(1),might(counters)).
instruction(("Dina, Essence Brewer",2),1,game,might(life)).

card("Dina, Soul Steeper").
legal("Dina, Soul Steeper").
printed_size("Dina, Soul Steeper",1,3).
mana_value("Dina, Soul Steeper",2).
cost_symbol("Dina, Soul Steeper",1,b).
cost_symbol("Dina, Soul Steeper",2,g).
identity("Dina, Soul Steeper",b).
identity("Dina, Soul Steeper",g).
printed("Dina, Soul Steeper",supertype(legendary)).
printed("Dina, Soul Steeper",type(creature)).
printed("Dina, Soul Steeper",subtype(creature,"Dryad")).
printed("Dina, Soul Steeper",subtype(creature,"Druid")).
printed("Dina, Soul Steeper",color(b)).
printed("Dina, Soul Steeper",color(g)).
printed("Dina, Soul Steeper",ability(("Dina, Soul Steeper",1))).
ability(("Dina, Soul Steeper",1),triggered).
may_trigger(("Dina, Soul Steeper",1),life).
instruction(("Dina, Soul Steeper",1),1,players(opponents),lose_life(1)).
printed("Dina, Soul Steeper",ability(("Dina, Soul Steeper",2))).
ability(("Dina, Soul Steeper",2),activated).
lasting(("Dina, Soul Steeper",2)).
on_source(("Dina, Soul Steeper",2)).
unmodelled(("Dina, Soul Steeper",2),size,filter(target,anything)).
cost(("Dina, Soul Steeper",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Dina, Soul Steeper",2),1,self,might(brief(size))).

card("Dina's Guidance").
mana_value("Dina's Guidance",3).
cost_symbol("Dina's Guidance",1,b).
cost_symbol("Dina's Guidance",2,g).
identity("Dina's Guidance",b).
identity("Dina's Guidance",g).
printed("Dina's Guidance",type(instant)).
printed("Dina's Guidance",color(b)).
printed("Dina's Guidance",color(g)).
printed("Dina's Guidance",ability(("Dina's Guidance",1))).
ability(("Dina's Guidance",1),spell).
instruction(("Dina's Guidance",1),1,game,might(cards)).

card("Dingus Egg").
legal("Dingus Egg").
mana_value("Dingus Egg",4).
printed("Dingus Egg",type(artifact)).
printed("Dingus Egg",ability(("Dingus Egg",1))).
ability(("Dingus Egg",1),triggered).
triggers(("Dingus Egg",1),dies(filter(battlefield(everyone),type(land)))).
instruction(("Dingus Egg",1),1,all,might(damage)).
instruction(("Dingus Egg",1),1,game,might(life)).

card("Dingus Staff").
legal("Dingus Staff").
mana_value("Dingus Staff",4).
printed("Dingus Staff",type(artifact)).
printed("Dingus Staff",ability(("Dingus Staff",1))).
ability(("Dingus Staff",1),triggered).
triggers(("Dingus Staff",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Dingus Staff",1),1,all,might(damage)).
instruction(("Dingus Staff",1),1,game,might(life)).

card("Dining Room").
legal("Dining Room").
identity("Dining Room",r).
identity("Dining Room",g).
printed("Dining Room",type(land)).
printed("Dining Room",ability(("Dining Room",1))).
ability(("Dining Room",1),static).
on_entering(("Dining Room",1)).
instruction(("Dining Room",1),1,self,tap).
printed("Dining Room",ability(("Dining Room",2))).
ability(("Dining Room",2),activated).
tap_cost(("Dining Room",2)).
adds(("Dining Room",2),mana(or(r,g),1)).
instruction(("Dining Room",2),1,game,might(mana)).
printed("Dining Room",ability(("Dining Room",3))).
ability(("Dining Room",3),activated).
tap_cost(("Dining Room",3)).
instruction(("Dining Room",3),1,game,might(newcomers)).

card("Dino DNA").
legal("Dino DNA").
mana_value("Dino DNA",1).
printed("Dino DNA",type(artifact)).
printed("Dino DNA",ability(("Dino DNA",1))).
ability(("Dino DNA",1),activated).
tap_cost(("Dino DNA",1)).
targeted(("Dino DNA",1)).
target(("Dino DNA",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Dino DNA",1),1,slot(1),move(exile)).
printed("Dino DNA",ability(("Dino DNA",2))).
ability(("Dino DNA",2),activated).
targeted(("Dino DNA",2)).
target(("Dino DNA",2),1,1,1,card(filter(exiled_with,type(creature)))).
instruction(("Dino DNA",2),1,future,might(anything)).

card("Dinosaur").
token_card("Dinosaur").
printed("Dinosaur",type(creature)).
printed("Dinosaur",subtype(creature,"Dinosaur")).
variant("Dinosaur","Dinosaur (3/1 red)").
variant("Dinosaur","Dinosaur (3/3 green)").
variant("Dinosaur","Dinosaur (1/1 red)").
variant("Dinosaur","Dinosaur (3/3 green trample)").
variant("Dinosaur","Dinosaur (2/2 white red)").
variant("Dinosaur","Dinosaur (0/0 green)").
printed("Dinosaur",ability(("Dinosaur",0))).
ability(("Dinosaur",0),static).
unmodelled(("Dinosaur",0),colors,filter(self,anything)).
unmodelled(("Dinosaur",0),keyword("flying"),filter(self,anything)).
unmodelled(("Dinosaur",0),keyword("haste"),filter(self,anything)).
unmodelled(("Dinosaur",0),keyword("trample"),filter(self,anything)).
unmodelled(("Dinosaur",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Dinosaur",0),size,filter(self,anything)).

card("Dinosaur (0/0 green)").
true_name("Dinosaur (0/0 green)","Dinosaur").
token_card("Dinosaur (0/0 green)").
printed_size("Dinosaur (0/0 green)",0,0).
printed("Dinosaur (0/0 green)",type(creature)).
printed("Dinosaur (0/0 green)",subtype(creature,"Dinosaur")).
printed("Dinosaur (0/0 green)",color(g)).
frail("Dinosaur (0/0 green)").
printed("Dinosaur (0/0 green)",ability(("Dinosaur (0/0 green)",1))).
ability(("Dinosaur (0/0 green)",1),static).
unmodelled(("Dinosaur (0/0 green)",1),size,filter(self,anything)).

card("Dinosaur (1/1 red)").
true_name("Dinosaur (1/1 red)","Dinosaur").
token_card("Dinosaur (1/1 red)").
printed_size("Dinosaur (1/1 red)",1,1).
printed("Dinosaur (1/1 red)",type(creature)).
printed("Dinosaur (1/1 red)",subtype(creature,"Dinosaur")).
printed("Dinosaur (1/1 red)",color(r)).
printed("Dinosaur (1/1 red)",keyword("haste")).

card("Dinosaur (2/2 white red)").
true_name("Dinosaur (2/2 white red)","Dinosaur").
token_card("Dinosaur (2/2 white red)").
printed_size("Dinosaur (2/2 white red)",2,2).
printed("Dinosaur (2/2 white red)",type(creature)).
printed("Dinosaur (2/2 white red)",subtype(creature,"Dinosaur")).
printed("Dinosaur (2/2 white red)",color(w)).
printed("Dinosaur (2/2 white red)",color(r)).
printed("Dinosaur (2/2 white red)",keyword("flying")).
printed("Dinosaur (2/2 white red)",keyword("haste")).

card("Dinosaur (3/1 red)").
true_name("Dinosaur (3/1 red)","Dinosaur").
token_card("Dinosaur (3/1 red)").
printed_size("Dinosaur (3/1 red)",3,1).
printed("Dinosaur (3/1 red)",type(creature)).
printed("Dinosaur (3/1 red)",subtype(creature,"Dinosaur")).
printed("Dinosaur (3/1 red)",color(r)).

card("Dinosaur (3/3 green)").
true_name("Dinosaur (3/3 green)","Dinosaur").
token_card("Dinosaur (3/3 green)").
printed_size("Dinosaur (3/3 green)",3,3).
printed("Dinosaur (3/3 green)",type(creature)).
printed("Dinosaur (3/3 green)",subtype(creature,"Dinosaur")).
printed("Dinosaur (3/3 green)",color(g)).

card("Dinosaur (3/3 green trample)").
true_name("Dinosaur (3/3 green trample)","Dinosaur").
token_card("Dinosaur (3/3 green trample)").
printed_size("Dinosaur (3/3 green trample)",3,3).
printed("Dinosaur (3/3 green trample)",type(creature)).
printed("Dinosaur (3/3 green trample)",subtype(creature,"Dinosaur")).
printed("Dinosaur (3/3 green trample)",color(g)).
printed("Dinosaur (3/3 green trample)",keyword("trample")).

card("Dinosaur Beast").
token_card("Dinosaur Beast").
printed_size("Dinosaur Beast",0,0).
printed("Dinosaur Beast",type(creature)).
printed("Dinosaur Beast",subtype(creature,"Dinosaur")).
printed("Dinosaur Beast",subtype(creature,"Beast")).
printed("Dinosaur Beast",color(g)).
printed("Dinosaur Beast",keyword("trample")).
frail("Dinosaur Beast").
printed("Dinosaur Beast",ability(("Dinosaur Beast",1))).
ability(("Dinosaur Beast",1),static).
unmodelled(("Dinosaur Beast",1),size,filter(self,anything)).

card("Dinosaur Cat").
token_card("Dinosaur Cat").
printed_size("Dinosaur Cat",2,2).
printed("Dinosaur Cat",type(creature)).
printed("Dinosaur Cat",subtype(creature,"Dinosaur")).
printed("Dinosaur Cat",subtype(creature,"Cat")).
printed("Dinosaur Cat",color(w)).
printed("Dinosaur Cat",color(r)).

card("Dinosaur Dragon").
token_card("Dinosaur Dragon").
printed_size("Dinosaur Dragon",4,4).
printed("Dinosaur Dragon",type(creature)).
printed("Dinosaur Dragon",subtype(creature,"Dinosaur")).
printed("Dinosaur Dragon",subtype(creature,"Dragon")).
printed("Dinosaur Dragon",color(r)).
printed("Dinosaur Dragon",keyword("flying")).

card("Dinosaur Egg").
legal("Dinosaur Egg").
printed_size("Dinosaur Egg",0,3).
mana_value("Dinosaur Egg",2).
cost_symbol("Dinosaur Egg",1,g).
identity("Dinosaur Egg",g).
printed("Dinosaur Egg",type(creature)).
printed("Dinosaur Egg",subtype(creature,"Dinosaur")).
printed("Dinosaur Egg",subtype(creature,"Egg")).
printed("Dinosaur Egg",color(g)).
printed("Dinosaur Egg",keyword("evolve")).
printed("Dinosaur Egg",ability(("Dinosaur Egg",1))).
ability(("Dinosaur Egg",1),triggered).
triggers(("Dinosaur Egg",1),dies(filter(self,anything))).
instruction(("Dinosaur Egg",1),1,future,might(anything)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Dinosaur Egg Token").
true_name("Dinosaur Egg Token","Dinosaur Egg").
token_card("Dinosaur Egg Token").
printed_size("Dinosaur Egg Token",0,1).
printed("Dinosaur Egg Token",type(creature)).
printed("Dinosaur Egg Token",subtype(creature,"Dinosaur")).
printed("Dinosaur Egg Token",subtype(creature,"Egg")).
printed("Dinosaur Egg Token",color(g)).

card("Dinosaur Headdress").
legal("Dinosaur Headdress").
mana_value("Dinosaur Headdress",2).
costless("Dinosaur Headdress").
printed("Dinosaur Headdress",type(artifact)).
printed("Dinosaur Headdress",subtype(artifact,"Equipment")).
printed("Dinosaur Headdress",keyword("equip")).
printed("Dinosaur Headdress",ability(("Dinosaur Headdress",1))).
ability(("Dinosaur Headdress",1),triggered).
targeted(("Dinosaur Headdress",1)).
triggers(("Dinosaur Headdress",1),enters(filter(self,anything))).
target(("Dinosaur Headdress",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dinosaur Headdress",1),1,all,might(traits)).
instruction(("Dinosaur Headdress",1),1,all,might(size)).
instruction(("Dinosaur Headdress",1),1,all,might(presence)).
printed("Dinosaur Headdress",ability(("Dinosaur Headdress",2))).
ability(("Dinosaur Headdress",2),static).
printed("Dinosaur Headdress",ability(("Dinosaur Headdress",3))).
ability(("Dinosaur Headdress",3),static).
unmodelled(("Dinosaur Headdress",3),types,filter(attached,anything)).
unmodelled(("Dinosaur Headdress",3),colors,filter(attached,anything)).
unmodelled(("Dinosaur Headdress",3),abilities,filter(attached,anything)).
unmodelled(("Dinosaur Headdress",3),size,filter(attached,anything)).
unmodelled(("Dinosaur Headdress",3),name,filter(attached,anything)).
printed("Dinosaur Headdress",ability(("Dinosaur Headdress",4))).
ability(("Dinosaur Headdress",4),activated).
targeted(("Dinosaur Headdress",4)).
target(("Dinosaur Headdress",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dinosaur Headdress",4),1,slot(1),attach).
face_of("Dinosaur Headdress","Paleontologist's Pick-Axe // Dinosaur Headdress",2).

card("Dinosaur Hunter").
legal("Dinosaur Hunter").
printed_size("Dinosaur Hunter",2,2).
mana_value("Dinosaur Hunter",2).
cost_symbol("Dinosaur Hunter",1,b).
identity("Dinosaur Hunter",b).
printed("Dinosaur Hunter",type(creature)).
printed("Dinosaur Hunter",subtype(creature,"Human")).
printed("Dinosaur Hunter",subtype(creature,"Pirate")).
printed("Dinosaur Hunter",color(b)).
printed("Dinosaur Hunter",ability(("Dinosaur Hunter",1))).
ability(("Dinosaur Hunter",1),triggered).
may_trigger(("Dinosaur Hunter",1),damage).
instruction(("Dinosaur Hunter",1),1,all,might(presence)).
instruction(("Dinosaur Hunter",1),1,game,might(cards)).

card("Dinosaur Stampede").
legal("Dinosaur Stampede").
mana_value("Dinosaur Stampede",3).
cost_symbol("Dinosaur Stampede",1,r).
identity("Dinosaur Stampede",r).
printed("Dinosaur Stampede",type(instant)).
printed("Dinosaur Stampede",color(r)).
printed("Dinosaur Stampede",ability(("Dinosaur Stampede",1))).
ability(("Dinosaur Stampede",1),spell).
lasting(("Dinosaur Stampede",1)).
continuous(("Dinosaur Stampede",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Dinosaur Stampede",1),1,boost(2,0)).
continuous(("Dinosaur Stampede",1),2,filter(battlefield(you),subtype(creature,"Dinosaur")),always).
change(("Dinosaur Stampede",1),2,add(keyword("trample"))).
instruction(("Dinosaur Stampede",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(2,0)).
instruction(("Dinosaur Stampede",1),2,each(filter(battlefield(you),subtype(creature,"Dinosaur"))),grant("trample")).

card("Dinosaurs on a Spaceship").
legal("Dinosaurs on a Spaceship").
printed_size("Dinosaurs on a Spaceship",7,7).
mana_value("Dinosaurs on a Spaceship",6).
cost_symbol("Dinosaurs on a Spaceship",1,r).
cost_symbol("Dinosaurs on a Spaceship",2,w).
identity("Dinosaurs on a Spaceship",w).
identity("Dinosaurs on a Spaceship",r).
printed("Dinosaurs on a Spaceship",type(creature)).
printed("Dinosaurs on a Spaceship",subtype(creature,"Dinosaur")).
printed("Dinosaurs on a Spaceship",color(w)).
printed("Dinosaurs on a Spaceship",color(r)).
printed("Dinosaurs on a Spaceship",keyword("vigilance")).
printed("Dinosaurs on a Spaceship",keyword("trample")).
printed("Dinosaurs on a Spaceship",keyword("suspend")).
printed("Dinosaurs on a Spaceship",ability(("Dinosaurs on a Spaceship",1))).
ability(("Dinosaurs on a Spaceship",1),static).
continuous(("Dinosaurs on a Spaceship",1),1,filter(except(battlefield(you),self),subtype(creature,"Dinosaur")),always).
change(("Dinosaurs on a Spaceship",1),1,boost(1,1)).
change(("Dinosaurs on a Spaceship",1),1,add(keyword("vigilance"))).
change(("Dinosaurs on a Spaceship",1),1,add(keyword("trample"))).
printed("Dinosaurs on a Spaceship",ability(("Dinosaurs on a Spaceship",2))).
ability(("Dinosaurs on a Spaceship",2),triggered).
may_trigger(("Dinosaurs on a Spaceship",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Dinosaurs on a Spaceship",2),counters).
instruction(("Dinosaurs on a Spaceship",2),1,game,might(newcomers)).

card("Dinotomaton").
legal("Dinotomaton").
printed_size("Dinotomaton",4,3).
mana_value("Dinotomaton",4).
cost_symbol("Dinotomaton",1,r).
identity("Dinotomaton",r).
printed("Dinotomaton",type(artifact)).
printed("Dinotomaton",type(creature)).
printed("Dinotomaton",subtype(creature,"Dinosaur")).
printed("Dinotomaton",subtype(creature,"Gnome")).
printed("Dinotomaton",color(r)).
printed("Dinotomaton",keyword("menace")).
printed("Dinotomaton",ability(("Dinotomaton",1))).
ability(("Dinotomaton",1),triggered).
targeted(("Dinotomaton",1)).
lasting(("Dinotomaton",1)).
continuous(("Dinotomaton",1),1,filter(target,anything),always).
change(("Dinotomaton",1),1,add(keyword("menace"))).
triggers(("Dinotomaton",1),enters(filter(self,anything))).
target(("Dinotomaton",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dinotomaton",1),1,slot(1),grant("menace")).

card("Dinrova Horror").
legal("Dinrova Horror").
printed_size("Dinrova Horror",4,4).
mana_value("Dinrova Horror",6).
cost_symbol("Dinrova Horror",1,u).
cost_symbol("Dinrova Horror",2,b).
identity("Dinrova Horror",u).
identity("Dinrova Horror",b).
printed("Dinrova Horror",type(creature)).
printed("Dinrova Horror",subtype(creature,"Horror")).
printed("Dinrova Horror",color(u)).
printed("Dinrova Horror",color(b)).
printed("Dinrova Horror",ability(("Dinrova Horror",1))).
ability(("Dinrova Horror",1),triggered).
targeted(("Dinrova Horror",1)).
triggers(("Dinrova Horror",1),enters(filter(self,anything))).
target(("Dinrova Horror",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Dinrova Horror",1),1,slot(1),might(presence)).
instruction(("Dinrova Horror",1),1,game,might(cards)).

card("Dion, Bahamut's Dominant").
legal("Dion, Bahamut's Dominant").
printed_size("Dion, Bahamut's Dominant",3,3).
mana_value("Dion, Bahamut's Dominant",4).
cost_symbol("Dion, Bahamut's Dominant",1,w).
identity("Dion, Bahamut's Dominant",w).
printed("Dion, Bahamut's Dominant",supertype(legendary)).
printed("Dion, Bahamut's Dominant",type(creature)).
printed("Dion, Bahamut's Dominant",subtype(creature,"Human")).
printed("Dion, Bahamut's Dominant",subtype(creature,"Noble")).
printed("Dion, Bahamut's Dominant",subtype(creature,"Knight")).
printed("Dion, Bahamut's Dominant",color(w)).
printed("Dion, Bahamut's Dominant",ability(("Dion, Bahamut's Dominant",1))).
ability(("Dion, Bahamut's Dominant",1),static).
continuous(("Dion, Bahamut's Dominant",1),1,filter(self,anything),your_turn).
change(("Dion, Bahamut's Dominant",1),1,add(keyword("flying"))).
continuous(("Dion, Bahamut's Dominant",1),2,filter(except(battlefield(you),self),subtype(creature,"Knight")),your_turn).
change(("Dion, Bahamut's Dominant",1),2,add(keyword("flying"))).
printed("Dion, Bahamut's Dominant",ability(("Dion, Bahamut's Dominant",2))).
ability(("Dion, Bahamut's Dominant",2),triggered).
triggers(("Dion, Bahamut's Dominant",2),enters(filter(self,anything))).
instruction(("Dion, Bahamut's Dominant",2),1,game,might(newcomers)).
printed("Dion, Bahamut's Dominant",ability(("Dion, Bahamut's Dominant",3))).
ability(("Dion, Bahamut's Dominant",3),activated).
tap_cost(("Dion, Bahamut's Dominant",3)).
instruction(("Dion, Bahamut's Dominant",3),1,future,might(anything)).
face_of("Dion, Bahamut's Dominant","Dion, Bahamut's Dominant // Bahamut, Warden of Light",1).

card("Dionus, Elvish Archdruid").
legal("Dionus, Elvish Archdruid").
printed_size("Dionus, Elvish Archdruid",3,3).
mana_value("Dionus, Elvish Archdruid",4).
cost_symbol("Dionus, Elvish Archdruid",1,g).
identity("Dionus, Elvish Archdruid",g).
printed("Dionus, Elvish Archdruid",supertype(legendary)).
printed("Dionus, Elvish Archdruid",type(creature)).
printed("Dionus, Elvish Archdruid",subtype(creature,"Elf")).
printed("Dionus, Elvish Archdruid",subtype(creature,"Druid")).
printed("Dionus, Elvish Archdruid",color(g)).
printed("Dionus, Elvish Archdruid",ability(("Dionus, Elvish Archdruid",1))).
ability(("Dionus, Elvish Archdruid",1),static).
ability(("Dionus, Elvish Archdruid",2),triggered).
may_trigger(("Dionus, Elvish Archdruid",2),tapping).
instruction(("Dionus, Elvish Archdruid",2),1,all,might(tapped)).
instruction(("Dionus, Elvish Archdruid",2),1,all,might(counters)).
other_trigger(("Dionus, Elvish Archdruid",2),filter(self,anything),your_turn,becomes_tapped).
once_each_turn(("Dionus, Elvish Archdruid",2)).
trigger_effect(("Dionus, Elvish Archdruid",2),1,other).
continuous(("Dionus, Elvish Archdruid",1),1,filter(battlefield(you),subtype(creature,"Elf")),always).
change(("Dionus, Elvish Archdruid",1),1,add(ability(("Dionus, Elvish Archdruid",2)))).

card("Diplomacy of the Wastes").
legal("Diplomacy of the Wastes").
mana_value("Diplomacy of the Wastes",3).
cost_symbol("Diplomacy of the Wastes",1,b).
identity("Diplomacy of the Wastes",b).
printed("Diplomacy of the Wastes",type(sorcery)).
printed("Diplomacy of the Wastes",color(b)).
printed("Diplomacy of the Wastes",ability(("Diplomacy of the Wastes",1))).
ability(("Diplomacy of the Wastes",1),spell).
targeted(("Diplomacy of the Wastes",1)).
target(("Diplomacy of the Wastes",1),1,1,1,player(opponents)).
instruction(("Diplomacy of the Wastes",1),1,game,might(cards)).
instruction(("Diplomacy of the Wastes",1),2,game,might(life)).
guard(("Diplomacy of the Wastes",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Warrior"))))).

card("Diplomatic Escort").
legal("Diplomatic Escort").
printed_size("Diplomatic Escort",1,1).
mana_value("Diplomatic Escort",2).
cost_symbol("Diplomatic Escort",1,u).
identity("Diplomatic Escort",u).
printed("Diplomatic Escort",type(creature)).
printed("Diplomatic Escort",subtype(creature,"Human")).
printed("Diplomatic Escort",subtype(creature,"Spellshaper")).
printed("Diplomatic Escort",color(u)).
printed("Diplomatic Escort",ability(("Diplomatic Escort",1))).
ability(("Diplomatic Escort",1),activated).
tap_cost(("Diplomatic Escort",1)).
targeted(("Diplomatic Escort",1)).
cost(("Diplomatic Escort",1),give(discard,1,filter(hand(you),anything))).
target(("Diplomatic Escort",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Diplomatic Escort",1),1,1,1,roughly(ability(everyone,activated))).
target(("Diplomatic Escort",1),1,1,1,roughly(ability(everyone,triggered))).
instruction(("Diplomatic Escort",1),1,slot(1),cancel).

card("Diplomatic Immunity").
legal("Diplomatic Immunity").
mana_value("Diplomatic Immunity",2).
cost_symbol("Diplomatic Immunity",1,u).
identity("Diplomatic Immunity",u).
printed("Diplomatic Immunity",type(enchantment)).
printed("Diplomatic Immunity",subtype(enchantment,"Aura")).
printed("Diplomatic Immunity",color(u)).
printed("Diplomatic Immunity",keyword("enchant")).
printed("Diplomatic Immunity",keyword("shroud")).
printed("Diplomatic Immunity",ability(("Diplomatic Immunity",1))).
ability(("Diplomatic Immunity",1),static).
enchants(("Diplomatic Immunity",1)).
target(("Diplomatic Immunity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Diplomatic Immunity",ability(("Diplomatic Immunity",2))).
ability(("Diplomatic Immunity",2),static).
continuous(("Diplomatic Immunity",2),1,filter(attached,anything),always).
change(("Diplomatic Immunity",2),1,add(keyword("shroud"))).

card("Diplomatic Relations").
legal("Diplomatic Relations").
mana_value("Diplomatic Relations",3).
cost_symbol("Diplomatic Relations",1,g).
identity("Diplomatic Relations",g).
printed("Diplomatic Relations",type(instant)).
printed("Diplomatic Relations",color(g)).
printed("Diplomatic Relations",ability(("Diplomatic Relations",1))).
ability(("Diplomatic Relations",1),spell).
targeted(("Diplomatic Relations",1)).
lasting(("Diplomatic Relations",1)).
continuous(("Diplomatic Relations",1),1,filter(target,anything),always).
change(("Diplomatic Relations",1),1,boost(1,0)).
change(("Diplomatic Relations",1),1,add(keyword("vigilance"))).
target(("Diplomatic Relations",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Diplomatic Relations",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Diplomatic Relations",1),1,slot(1),boost(1,0)).
instruction(("Diplomatic Relations",1),1,slot(1),grant("vigilance")).
instruction(("Diplomatic Relations",1),2,slot(2),might(damage)).
instruction(("Diplomatic Relations",1),2,game,might(life)).

card("Dire Blunderbuss").
legal("Dire Blunderbuss").
mana_value("Dire Blunderbuss",1).
costless("Dire Blunderbuss").
identity("Dire Blunderbuss",r).
printed("Dire Blunderbuss",type(artifact)).
printed("Dire Blunderbuss",subtype(artifact,"Equipment")).
printed("Dire Blunderbuss",color(r)).
printed("Dire Blunderbuss",keyword("equip")).
printed("Dire Blunderbuss",ability(("Dire Blunderbuss",1))).
ability(("Dire Blunderbuss",1),static).
ability(("Dire Blunderbuss",3),triggered).
continuous(("Dire Blunderbuss",1),1,filter(attached,anything),always).
change(("Dire Blunderbuss",1),1,boost(3,0)).
change(("Dire Blunderbuss",1),1,add(ability(("Dire Blunderbuss",3)))).
printed("Dire Blunderbuss",ability(("Dire Blunderbuss",2))).
ability(("Dire Blunderbuss",2),activated).
targeted(("Dire Blunderbuss",2)).
target(("Dire Blunderbuss",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dire Blunderbuss",2),1,slot(1),attach).
face_of("Dire Blunderbuss","Dire Flail // Dire Blunderbuss",2).

card("Dire Downdraft").
legal("Dire Downdraft").
mana_value("Dire Downdraft",4).
cost_symbol("Dire Downdraft",1,u).
identity("Dire Downdraft",u).
printed("Dire Downdraft",type(instant)).
printed("Dire Downdraft",color(u)).
printed("Dire Downdraft",ability(("Dire Downdraft",1))).
ability(("Dire Downdraft",1),spell).
targeted(("Dire Downdraft",1)).
target(("Dire Downdraft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dire Downdraft",1),1,slot(1),might(presence)).
instruction(("Dire Downdraft",1),1,game,might(cards)).

card("Dire Flail").
legal("Dire Flail").
mana_value("Dire Flail",1).
cost_symbol("Dire Flail",1,r).
identity("Dire Flail",r).
printed("Dire Flail",type(artifact)).
printed("Dire Flail",subtype(artifact,"Equipment")).
printed("Dire Flail",color(r)).
printed("Dire Flail",keyword("equip")).
printed("Dire Flail",keyword("craft")).
printed("Dire Flail",ability(("Dire Flail",1))).
ability(("Dire Flail",1),static).
continuous(("Dire Flail",1),1,filter(attached,anything),always).
change(("Dire Flail",1),1,boost(2,0)).
printed("Dire Flail",ability(("Dire Flail",2))).
ability(("Dire Flail",2),activated).
targeted(("Dire Flail",2)).
target(("Dire Flail",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dire Flail",2),1,slot(1),attach).
face_of("Dire Flail","Dire Flail // Dire Blunderbuss",1).

card("Dire Fleet Captain").
legal("Dire Fleet Captain").
printed_size("Dire Fleet Captain",2,2).
mana_value("Dire Fleet Captain",2).
cost_symbol("Dire Fleet Captain",1,b).
cost_symbol("Dire Fleet Captain",2,r).
identity("Dire Fleet Captain",b).
identity("Dire Fleet Captain",r).
printed("Dire Fleet Captain",type(creature)).
printed("Dire Fleet Captain",subtype(creature,"Orc")).
printed("Dire Fleet Captain",subtype(creature,"Pirate")).
printed("Dire Fleet Captain",color(b)).
printed("Dire Fleet Captain",color(r)).
printed("Dire Fleet Captain",ability(("Dire Fleet Captain",1))).
ability(("Dire Fleet Captain",1),triggered).
lasting(("Dire Fleet Captain",1)).
on_source(("Dire Fleet Captain",1)).
unmodelled(("Dire Fleet Captain",1),size,filter(target,anything)).

card("Dire Fleet Daredevil").
legal("Dire Fleet Daredevil").
printed_size("Dire Fleet Daredevil",2,1).
mana_value("Dire Fleet Daredevil",2).
cost_symbol("Dire Fleet Daredevil",1,r).
identity("Dire Fleet Daredevil",r).
printed("Dire Fleet Daredevil",type(creature)).
printed("Dire Fleet Daredevil",subtype(creature,"Human")).
printed("Dire Fleet Daredevil",subtype(creature,"Pirate")).
printed("Dire Fleet Daredevil",color(r)).
printed("Dire Fleet Daredevil",keyword("first strike")).
printed("Dire Fleet Daredevil",ability(("Dire Fleet Daredevil",1))).
ability(("Dire Fleet Daredevil",1),triggered).
targeted(("Dire Fleet Daredevil",1)).
triggers(("Dire Fleet Daredevil",1),enters(filter(self,anything))).
target(("Dire Fleet Daredevil",1),1,1,1,roughly(card(unknown))).
instruction(("Dire Fleet Daredevil",1),1,future,might(anything)).

card("Dire Fleet Hoarder").
legal("Dire Fleet Hoarder").
printed_size("Dire Fleet Hoarder",2,1).
mana_value("Dire Fleet Hoarder",2).
cost_symbol("Dire Fleet Hoarder",1,b).
identity("Dire Fleet Hoarder",b).
printed("Dire Fleet Hoarder",type(creature)).
printed("Dire Fleet Hoarder",subtype(creature,"Human")).
printed("Dire Fleet Hoarder",subtype(creature,"Pirate")).
printed("Dire Fleet Hoarder",color(b)).
printed("Dire Fleet Hoarder",ability(("Dire Fleet Hoarder",1))).
ability(("Dire Fleet Hoarder",1),triggered).
triggers(("Dire Fleet Hoarder",1),dies(filter(self,anything))).
instruction(("Dire Fleet Hoarder",1),1,game,might(newcomers)).

card("Dire Fleet Interloper").
legal("Dire Fleet Interloper").
printed_size("Dire Fleet Interloper",2,2).
mana_value("Dire Fleet Interloper",4).
cost_symbol("Dire Fleet Interloper",1,b).
identity("Dire Fleet Interloper",b).
printed("Dire Fleet Interloper",type(creature)).
printed("Dire Fleet Interloper",subtype(creature,"Human")).
printed("Dire Fleet Interloper",subtype(creature,"Pirate")).
printed("Dire Fleet Interloper",color(b)).
printed("Dire Fleet Interloper",keyword("menace")).
printed("Dire Fleet Interloper",ability(("Dire Fleet Interloper",1))).
ability(("Dire Fleet Interloper",1),triggered).
triggers(("Dire Fleet Interloper",1),enters(filter(self,anything))).
instruction(("Dire Fleet Interloper",1),1,game,might(cards)).
instruction(("Dire Fleet Interloper",1),1,self,might(counters)).

card("Dire Fleet Neckbreaker").
legal("Dire Fleet Neckbreaker").
printed_size("Dire Fleet Neckbreaker",3,2).
mana_value("Dire Fleet Neckbreaker",4).
cost_symbol("Dire Fleet Neckbreaker",1,b).
cost_symbol("Dire Fleet Neckbreaker",2,r).
identity("Dire Fleet Neckbreaker",b).
identity("Dire Fleet Neckbreaker",r).
printed("Dire Fleet Neckbreaker",type(creature)).
printed("Dire Fleet Neckbreaker",subtype(creature,"Orc")).
printed("Dire Fleet Neckbreaker",subtype(creature,"Pirate")).
printed("Dire Fleet Neckbreaker",color(b)).
printed("Dire Fleet Neckbreaker",color(r)).
printed("Dire Fleet Neckbreaker",ability(("Dire Fleet Neckbreaker",1))).
ability(("Dire Fleet Neckbreaker",1),static).
continuous(("Dire Fleet Neckbreaker",1),1,filter(only(battlefield(you),attacking),subtype(creature,"Pirate")),always).
change(("Dire Fleet Neckbreaker",1),1,boost(2,0)).

card("Dire Fleet Poisoner").
legal("Dire Fleet Poisoner").
printed_size("Dire Fleet Poisoner",2,2).
mana_value("Dire Fleet Poisoner",2).
cost_symbol("Dire Fleet Poisoner",1,b).
identity("Dire Fleet Poisoner",b).
printed("Dire Fleet Poisoner",type(creature)).
printed("Dire Fleet Poisoner",subtype(creature,"Human")).
printed("Dire Fleet Poisoner",subtype(creature,"Pirate")).
printed("Dire Fleet Poisoner",color(b)).
printed("Dire Fleet Poisoner",keyword("flash")).
printed("Dire Fleet Poisoner",keyword("deathtouch")).
printed("Dire Fleet Poisoner",ability(("Dire Fleet Poisoner",1))).
ability(("Dire Fleet Poisoner",1),triggered).
targeted(("Dire Fleet Poisoner",1)).
lasting(("Dire Fleet Poisoner",1)).
continuous(("Dire Fleet Poisoner",1),1,filter(target,anything),always).
change(("Dire Fleet Poisoner",1),1,boost(1,1)).
change(("Dire Fleet Poisoner",1),1,add(keyword("deathtouch"))).
triggers(("Dire Fleet Poisoner",1),enters(filter(self,anything))).
target(("Dire Fleet Poisoner",1),1,1,1,permanent(filter(only(battlefield(you),attacking),subtype(creature,"Pirate")))).
instruction(("Dire Fleet Poisoner",1),1,slot(1),boost(1,1)).
instruction(("Dire Fleet Poisoner",1),1,slot(1),grant("deathtouch")).

card("Dire Fleet Ravager").
legal("Dire Fleet Ravager").
printed_size("Dire Fleet Ravager",4,4).
mana_value("Dire Fleet Ravager",5).
cost_symbol("Dire Fleet Ravager",1,b).
cost_symbol("Dire Fleet Ravager",2,b).
identity("Dire Fleet Ravager",b).
printed("Dire Fleet Ravager",type(creature)).
printed("Dire Fleet Ravager",subtype(creature,"Orc")).
printed("Dire Fleet Ravager",subtype(creature,"Pirate")).
printed("Dire Fleet Ravager",subtype(creature,"Wizard")).
printed("Dire Fleet Ravager",color(b)).
printed("Dire Fleet Ravager",keyword("menace")).
printed("Dire Fleet Ravager",keyword("deathtouch")).
printed("Dire Fleet Ravager",ability(("Dire Fleet Ravager",1))).
ability(("Dire Fleet Ravager",1),triggered).
triggers(("Dire Fleet Ravager",1),enters(filter(self,anything))).
instruction(("Dire Fleet Ravager",1),1,self,might(traits)).
instruction(("Dire Fleet Ravager",1),1,game,might(life)).

card("Dire Fleet Warmonger").
legal("Dire Fleet Warmonger").
printed_size("Dire Fleet Warmonger",3,3).
mana_value("Dire Fleet Warmonger",3).
cost_symbol("Dire Fleet Warmonger",1,b).
cost_symbol("Dire Fleet Warmonger",2,r).
identity("Dire Fleet Warmonger",b).
identity("Dire Fleet Warmonger",r).
printed("Dire Fleet Warmonger",type(creature)).
printed("Dire Fleet Warmonger",subtype(creature,"Orc")).
printed("Dire Fleet Warmonger",subtype(creature,"Pirate")).
printed("Dire Fleet Warmonger",color(b)).
printed("Dire Fleet Warmonger",color(r)).
printed("Dire Fleet Warmonger",ability(("Dire Fleet Warmonger",1))).
ability(("Dire Fleet Warmonger",1),triggered).
lasting(("Dire Fleet Warmonger",1)).
on_source(("Dire Fleet Warmonger",1)).
continuous(("Dire Fleet Warmonger",1),1,filter(target,anything),always).
change(("Dire Fleet Warmonger",1),1,boost(2,2)).
change(("Dire Fleet Warmonger",1),1,add(keyword("trample"))).
may_trigger(("Dire Fleet Warmonger",1),turn_ends(you)).
instruction(("Dire Fleet Warmonger",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Dire Fleet Warmonger",1),1,game,might(cards)).
instruction(("Dire Fleet Warmonger",1),1,self,might(brief(size))).
instruction(("Dire Fleet Warmonger",1),1,self,might(brief(traits))).

card("Dire Mimic").
legal("Dire Mimic").
mana_value("Dire Mimic",2).
printed("Dire Mimic",type(artifact)).
printed("Dire Mimic",subtype(artifact,"Treasure")).
printed("Dire Mimic",keyword("flash")).
printed("Dire Mimic",ability(("Dire Mimic",1))).
ability(("Dire Mimic",1),activated).
tap_cost(("Dire Mimic",1)).
adds(("Dire Mimic",1),mana(any_color,1)).
sacrifices_source(("Dire Mimic",1)).
cost(("Dire Mimic",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dire Mimic",1),1,game,might(mana)).
printed("Dire Mimic",ability(("Dire Mimic",2))).
ability(("Dire Mimic",2),activated).
lasting(("Dire Mimic",2)).
on_source(("Dire Mimic",2)).
continuous(("Dire Mimic",2),1,filter(target,anything),always).
change(("Dire Mimic",2),1,clear(subtypes(creature))).
change(("Dire Mimic",2),1,add(subtype(creature,"Shapeshifter"))).
change(("Dire Mimic",2),1,add(type(artifact))).
change(("Dire Mimic",2),1,add(type(creature))).
change(("Dire Mimic",2),1,set_size(5,5)).
instruction(("Dire Mimic",2),1,self,begin(turn)).
instruction(("Dire Mimic",2),1,self,otherwise(brief(size))).
instruction(("Dire Mimic",2),1,self,otherwise(presence)).
instruction(("Dire Mimic",2),1,self,otherwise(brief(traits))).
instruction(("Dire Mimic",2),1,self,otherwise(counters)).

card("Dire-Strain Anarchist").
legal("Dire-Strain Anarchist").
printed_size("Dire-Strain Anarchist",5,5).
mana_value("Dire-Strain Anarchist",5).
costless("Dire-Strain Anarchist").
identity("Dire-Strain Anarchist",r).
printed("Dire-Strain Anarchist",type(creature)).
printed("Dire-Strain Anarchist",subtype(creature,"Werewolf")).
printed("Dire-Strain Anarchist",color(r)).
printed("Dire-Strain Anarchist",keyword("menace")).
printed("Dire-Strain Anarchist",keyword("haste")).
printed("Dire-Strain Anarchist",keyword("nightbound")).
printed("Dire-Strain Anarchist",ability(("Dire-Strain Anarchist",1))).
ability(("Dire-Strain Anarchist",1),triggered).
targeted(("Dire-Strain Anarchist",1)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Dire-Strain Anarchist","Volatile Arsonist // Dire-Strain Anarchist",2).

card("Dire-Strain Brawler").
legal("Dire-Strain Brawler").
printed_size("Dire-Strain Brawler",6,6).
mana_value("Dire-Strain Brawler",5).
costless("Dire-Strain Brawler").
identity("Dire-Strain Brawler",g).
printed("Dire-Strain Brawler",type(creature)).
printed("Dire-Strain Brawler",subtype(creature,"Werewolf")).
printed("Dire-Strain Brawler",color(g)).
printed("Dire-Strain Brawler",keyword("vigilance")).
printed("Dire-Strain Brawler",keyword("nightbound")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Dire-Strain Brawler","Tireless Hauler // Dire-Strain Brawler",2).

card("Dire-Strain Demolisher").
legal("Dire-Strain Demolisher").
printed_size("Dire-Strain Demolisher",8,7).
mana_value("Dire-Strain Demolisher",5).
costless("Dire-Strain Demolisher").
identity("Dire-Strain Demolisher",g).
printed("Dire-Strain Demolisher",type(creature)).
printed("Dire-Strain Demolisher",subtype(creature,"Werewolf")).
printed("Dire-Strain Demolisher",color(g)).
printed("Dire-Strain Demolisher",keyword("ward")).
printed("Dire-Strain Demolisher",keyword("nightbound")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Dire-Strain Demolisher","Burly Breaker // Dire-Strain Demolisher",2).

card("Dire-Strain Rampage").
legal("Dire-Strain Rampage").
mana_value("Dire-Strain Rampage",3).
cost_symbol("Dire-Strain Rampage",1,r).
cost_symbol("Dire-Strain Rampage",2,g).
identity("Dire-Strain Rampage",r).
identity("Dire-Strain Rampage",g).
printed("Dire-Strain Rampage",type(sorcery)).
printed("Dire-Strain Rampage",color(r)).
printed("Dire-Strain Rampage",color(g)).
printed("Dire-Strain Rampage",keyword("flashback")).
printed("Dire-Strain Rampage",ability(("Dire-Strain Rampage",1))).
ability(("Dire-Strain Rampage",1),spell).
targeted(("Dire-Strain Rampage",1)).
target(("Dire-Strain Rampage",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(enchantment)),type(land))))).
instruction(("Dire-Strain Rampage",1),1,slot(1),might(presence)).
instruction(("Dire-Strain Rampage",1),1,game,might(cards)).
instruction(("Dire-Strain Rampage",1),1,game,might(newcomers)).

card("Dire Tactics").
legal("Dire Tactics").
mana_value("Dire Tactics",2).
cost_symbol("Dire Tactics",1,w).
cost_symbol("Dire Tactics",2,b).
identity("Dire Tactics",w).
identity("Dire Tactics",b).
printed("Dire Tactics",type(instant)).
printed("Dire Tactics",color(w)).
printed("Dire Tactics",color(b)).
printed("Dire Tactics",ability(("Dire Tactics",1))).
ability(("Dire Tactics",1),spell).
targeted(("Dire Tactics",1)).
target(("Dire Tactics",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dire Tactics",1),1,slot(1),move(exile)).
instruction(("Dire Tactics",1),2,game,might(life)).
guard(("Dire Tactics",1),2,only_if(non(exists(filter(battlefield(you),subtype(creature,"Human")))))).

card("Dire Undercurrents").
legal("Dire Undercurrents").
mana_value("Dire Undercurrents",5).
cost_symbol("Dire Undercurrents",1,u).
cost_symbol("Dire Undercurrents",1,b).
cost_symbol("Dire Undercurrents",2,u).
cost_symbol("Dire Undercurrents",2,b).
identity("Dire Undercurrents",u).
identity("Dire Undercurrents",b).
printed("Dire Undercurrents",type(enchantment)).
printed("Dire Undercurrents",color(u)).
printed("Dire Undercurrents",color(b)).
printed("Dire Undercurrents",ability(("Dire Undercurrents",1))).
ability(("Dire Undercurrents",1),triggered).
targeted(("Dire Undercurrents",1)).
triggers(("Dire Undercurrents",1),enters(filter(battlefield(you),both(color(u),type(creature))))).
target(("Dire Undercurrents",1),1,1,1,player(everyone)).
instruction(("Dire Undercurrents",1),1,game,might(cards)).
printed("Dire Undercurrents",ability(("Dire Undercurrents",2))).
ability(("Dire Undercurrents",2),triggered).
targeted(("Dire Undercurrents",2)).
triggers(("Dire Undercurrents",2),enters(filter(battlefield(you),both(color(b),type(creature))))).
target(("Dire Undercurrents",2),1,1,1,player(everyone)).
instruction(("Dire Undercurrents",2),1,game,might(cards)).

card("Dire Wolf Prowler").
legal("Dire Wolf Prowler").
printed_size("Dire Wolf Prowler",2,2).
mana_value("Dire Wolf Prowler",3).
cost_symbol("Dire Wolf Prowler",1,g).
identity("Dire Wolf Prowler",g).
printed("Dire Wolf Prowler",type(creature)).
printed("Dire Wolf Prowler",subtype(creature,"Wolf")).
printed("Dire Wolf Prowler",color(g)).
printed("Dire Wolf Prowler",ability(("Dire Wolf Prowler",1))).
ability(("Dire Wolf Prowler",1),activated).
lasting(("Dire Wolf Prowler",1)).
on_source(("Dire Wolf Prowler",1)).
continuous(("Dire Wolf Prowler",1),1,filter(target,anything),always).
change(("Dire Wolf Prowler",1),1,boost(2,2)).
change(("Dire Wolf Prowler",1),1,add(keyword("haste"))).
restriction(("Dire Wolf Prowler",1),each_turn(1)).
instruction(("Dire Wolf Prowler",1),1,self,boost(2,2)).
instruction(("Dire Wolf Prowler",1),1,self,grant("haste")).

card("Dire Wolves").
legal("Dire Wolves").
printed_size("Dire Wolves",2,2).
mana_value("Dire Wolves",3).
cost_symbol("Dire Wolves",1,g).
identity("Dire Wolves",g).
printed("Dire Wolves",type(creature)).
printed("Dire Wolves",subtype(creature,"Wolf")).
printed("Dire Wolves",color(g)).
printed("Dire Wolves",ability(("Dire Wolves",1))).
ability(("Dire Wolves",1),static).
continuous(("Dire Wolves",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Dire Wolves",1),1,add(keyword("banding"))).

card("Direct Current").
legal("Direct Current").
mana_value("Direct Current",3).
cost_symbol("Direct Current",1,r).
cost_symbol("Direct Current",2,r).
identity("Direct Current",r).
printed("Direct Current",type(sorcery)).
printed("Direct Current",color(r)).
printed("Direct Current",keyword("jump-start")).
printed("Direct Current",ability(("Direct Current",1))).
ability(("Direct Current",1),spell).
targeted(("Direct Current",1)).
target(("Direct Current",1),1,1,1,any).
instruction(("Direct Current",1),1,slot(1),damage(2)).

card("Director Nick Fury").
printed_size("Director Nick Fury",2,4).
mana_value("Director Nick Fury",3).
cost_symbol("Director Nick Fury",1,u).
cost_symbol("Director Nick Fury",2,r).
cost_symbol("Director Nick Fury",3,w).
identity("Director Nick Fury",w).
identity("Director Nick Fury",u).
identity("Director Nick Fury",r).
printed("Director Nick Fury",supertype(legendary)).
printed("Director Nick Fury",type(creature)).
printed("Director Nick Fury",subtype(creature,"Human")).
printed("Director Nick Fury",subtype(creature,"Spy")).
printed("Director Nick Fury",subtype(creature,"Hero")).
printed("Director Nick Fury",color(w)).
printed("Director Nick Fury",color(u)).
printed("Director Nick Fury",color(r)).
printed("Director Nick Fury",ability(("Director Nick Fury",1))).
ability(("Director Nick Fury",1),static).
printed("Director Nick Fury",ability(("Director Nick Fury",2))).
ability(("Director Nick Fury",2),triggered).

card("Diregraf Captain").
legal("Diregraf Captain").
printed_size("Diregraf Captain",2,2).
mana_value("Diregraf Captain",3).
cost_symbol("Diregraf Captain",1,u).
cost_symbol("Diregraf Captain",2,b).
identity("Diregraf Captain",u).
identity("Diregraf Captain",b).
printed("Diregraf Captain",type(creature)).
printed("Diregraf Captain",subtype(creature,"Zombie")).
printed("Diregraf Captain",subtype(creature,"Soldier")).
printed("Diregraf Captain",color(u)).
printed("Diregraf Captain",color(b)).
printed("Diregraf Captain",keyword("deathtouch")).
printed("Diregraf Captain",ability(("Diregraf Captain",1))).
ability(("Diregraf Captain",1),static).
continuous(("Diregraf Captain",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Zombie"),type(creature))),always).
change(("Diregraf Captain",1),1,boost(1,1)).
printed("Diregraf Captain",ability(("Diregraf Captain",2))).
ability(("Diregraf Captain",2),triggered).
targeted(("Diregraf Captain",2)).
triggers(("Diregraf Captain",2),dies(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
target(("Diregraf Captain",2),1,1,1,player(opponents)).
instruction(("Diregraf Captain",2),1,slot(1),lose_life(1)).

card("Diregraf Colossus").
legal("Diregraf Colossus").
printed_size("Diregraf Colossus",2,2).
mana_value("Diregraf Colossus",3).
cost_symbol("Diregraf Colossus",1,b).
identity("Diregraf Colossus",b).
printed("Diregraf Colossus",type(creature)).
printed("Diregraf Colossus",subtype(creature,"Zombie")).
printed("Diregraf Colossus",subtype(creature,"Giant")).
printed("Diregraf Colossus",color(b)).
printed("Diregraf Colossus",ability(("Diregraf Colossus",1))).
ability(("Diregraf Colossus",1),static).
on_entering(("Diregraf Colossus",1)).
instruction(("Diregraf Colossus",1),1,self,put("+1/+1",count(filter(graveyard(you),subtype(creature,"Zombie"))))).
printed("Diregraf Colossus",ability(("Diregraf Colossus",2))).
ability(("Diregraf Colossus",2),triggered).
triggers(("Diregraf Colossus",2),cast(you,filter(self,subtype(creature,"Zombie")))).
instruction(("Diregraf Colossus",2),1,game,might(newcomers)).

card("Diregraf Escort").
legal("Diregraf Escort").
printed_size("Diregraf Escort",1,1).
mana_value("Diregraf Escort",1).
cost_symbol("Diregraf Escort",1,g).
identity("Diregraf Escort",g).
printed("Diregraf Escort",type(creature)).
printed("Diregraf Escort",subtype(creature,"Human")).
printed("Diregraf Escort",subtype(creature,"Cleric")).
printed("Diregraf Escort",color(g)).
printed("Diregraf Escort",keyword("soulbond")).
printed("Diregraf Escort",ability(("Diregraf Escort",1))).
ability(("Diregraf Escort",1),static).
unmodelled(("Diregraf Escort",1),keyword("protection from zombies"),filter(only(battlefield(you),mark("paired")),type(creature))).
shield(keyword("protection from zombies"),protection,filter(self,subtype(creature,"Zombie"))).

card("Diregraf Ghoul").
legal("Diregraf Ghoul").
printed_size("Diregraf Ghoul",2,2).
mana_value("Diregraf Ghoul",1).
cost_symbol("Diregraf Ghoul",1,b).
identity("Diregraf Ghoul",b).
printed("Diregraf Ghoul",type(creature)).
printed("Diregraf Ghoul",subtype(creature,"Zombie")).
printed("Diregraf Ghoul",color(b)).
printed("Diregraf Ghoul",ability(("Diregraf Ghoul",1))).
ability(("Diregraf Ghoul",1),static).
on_entering(("Diregraf Ghoul",1)).
instruction(("Diregraf Ghoul",1),1,self,tap).

card("Diregraf Horde").
legal("Diregraf Horde").
printed_size("Diregraf Horde",3,4).
mana_value("Diregraf Horde",5).
cost_symbol("Diregraf Horde",1,b).
identity("Diregraf Horde",b).
printed("Diregraf Horde",type(creature)).
printed("Diregraf Horde",subtype(creature,"Zombie")).
printed("Diregraf Horde",color(b)).
printed("Diregraf Horde",ability(("Diregraf Horde",1))).
ability(("Diregraf Horde",1),triggered).
triggers(("Diregraf Horde",1),enters(filter(self,anything))).
instruction(("Diregraf Horde",1),1,game,might(newcomers)).
instruction(("Diregraf Horde",1),1,game,might(cards)).

card("Diregraf Rebirth").
legal("Diregraf Rebirth").
mana_value("Diregraf Rebirth",5).
cost_symbol("Diregraf Rebirth",1,b).
cost_symbol("Diregraf Rebirth",2,g).
identity("Diregraf Rebirth",b).
identity("Diregraf Rebirth",g).
printed("Diregraf Rebirth",type(sorcery)).
printed("Diregraf Rebirth",color(b)).
printed("Diregraf Rebirth",color(g)).
printed("Diregraf Rebirth",keyword("flashback")).
printed("Diregraf Rebirth",ability(("Diregraf Rebirth",1))).
ability(("Diregraf Rebirth",1),spell).
targeted(("Diregraf Rebirth",1)).
target(("Diregraf Rebirth",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Diregraf Rebirth",1),1,future,might(anything)).

card("Diregraf Scavenger").
legal("Diregraf Scavenger").
printed_size("Diregraf Scavenger",2,3).
mana_value("Diregraf Scavenger",4).
cost_symbol("Diregraf Scavenger",1,b).
identity("Diregraf Scavenger",b).
printed("Diregraf Scavenger",type(creature)).
printed("Diregraf Scavenger",subtype(creature,"Zombie")).
printed("Diregraf Scavenger",subtype(creature,"Bear")).
printed("Diregraf Scavenger",color(b)).
printed("Diregraf Scavenger",keyword("deathtouch")).
printed("Diregraf Scavenger",ability(("Diregraf Scavenger",1))).
ability(("Diregraf Scavenger",1),triggered).
targeted(("Diregraf Scavenger",1)).
triggers(("Diregraf Scavenger",1),enters(filter(self,anything))).
target(("Diregraf Scavenger",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Diregraf Scavenger",1),1,slot(1),move(exile)).
instruction(("Diregraf Scavenger",1),2,game,might(life)).

card("Diresight").
legal("Diresight").
mana_value("Diresight",3).
cost_symbol("Diresight",1,b).
identity("Diresight",b).
printed("Diresight",type(sorcery)).
printed("Diresight",color(b)).
printed("Diresight",ability(("Diresight",1))).
ability(("Diresight",1),spell).
instruction(("Diresight",1),1,game,might(cards)).
instruction(("Diresight",1),2,game,draw).
instruction(("Diresight",1),3,players(you),lose_life(2)).

card("Dirge Bat").
legal("Dirge Bat").
printed_size("Dirge Bat",3,3).
mana_value("Dirge Bat",4).
cost_symbol("Dirge Bat",1,b).
cost_symbol("Dirge Bat",2,b).
identity("Dirge Bat",b).
printed("Dirge Bat",type(creature)).
printed("Dirge Bat",subtype(creature,"Bat")).
printed("Dirge Bat",color(b)).
printed("Dirge Bat",keyword("mutate")).
printed("Dirge Bat",keyword("flash")).
printed("Dirge Bat",keyword("flying")).
printed("Dirge Bat",ability(("Dirge Bat",1))).
ability(("Dirge Bat",1),triggered).
targeted(("Dirge Bat",1)).

card("Dirge of Dread").
legal("Dirge of Dread").
mana_value("Dirge of Dread",3).
cost_symbol("Dirge of Dread",1,b).
identity("Dirge of Dread",b).
printed("Dirge of Dread",type(sorcery)).
printed("Dirge of Dread",color(b)).
printed("Dirge of Dread",keyword("cycling")).
printed("Dirge of Dread",ability(("Dirge of Dread",1))).
ability(("Dirge of Dread",1),spell).
lasting(("Dirge of Dread",1)).
continuous(("Dirge of Dread",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Dirge of Dread",1),1,add(keyword("fear"))).
instruction(("Dirge of Dread",1),1,each(filter(battlefield(everyone),type(creature))),grant("fear")).
printed("Dirge of Dread",ability(("Dirge of Dread",2))).
ability(("Dirge of Dread",2),activated).
cost(("Dirge of Dread",2),give(discard,1,filter(self,anything))).
restriction(("Dirge of Dread",2),elsewhere).
printed("Dirge of Dread",ability(("Dirge of Dread",3))).
ability(("Dirge of Dread",3),triggered).
targeted(("Dirge of Dread",3)).
lasting(("Dirge of Dread",3)).
continuous(("Dirge of Dread",3),1,filter(target,anything),always).
change(("Dirge of Dread",3),1,add(keyword("fear"))).

card("Dirgur Focusmage").
printed_size("Dirgur Focusmage",1,4).
mana_value("Dirgur Focusmage",3).
cost_symbol("Dirgur Focusmage",1,u).
identity("Dirgur Focusmage",u).
printed("Dirgur Focusmage",type(creature)).
printed("Dirgur Focusmage",subtype(creature,"Djinn")).
printed("Dirgur Focusmage",subtype(creature,"Monk")).
printed("Dirgur Focusmage",color(u)).
printed("Dirgur Focusmage",ability(("Dirgur Focusmage",1))).
ability(("Dirgur Focusmage",1),static).
printed("Dirgur Focusmage",ability(("Dirgur Focusmage",2))).
ability(("Dirgur Focusmage",2),triggered).
may_trigger(("Dirgur Focusmage",2),cast(you,filter(self,anything))).
instruction(("Dirgur Focusmage",2),1,self,begin(game)).
instruction(("Dirgur Focusmage",2),1,self,otherwise(traits)).
instruction(("Dirgur Focusmage",2),1,self,otherwise(size)).
instruction(("Dirgur Focusmage",2),1,self,otherwise(presence)).
instruction(("Dirgur Focusmage",2),1,self,otherwise(counters)).
face_of("Dirgur Focusmage","Dirgur Focusmage // Braingeyser",1).

card("Dirgur Island Dragon").
legal("Dirgur Island Dragon").
printed_size("Dirgur Island Dragon",4,4).
mana_value("Dirgur Island Dragon",6).
cost_symbol("Dirgur Island Dragon",1,u).
identity("Dirgur Island Dragon",u).
printed("Dirgur Island Dragon",type(creature)).
printed("Dirgur Island Dragon",subtype(creature,"Dragon")).
printed("Dirgur Island Dragon",color(u)).
printed("Dirgur Island Dragon",keyword("flying")).
printed("Dirgur Island Dragon",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Dirgur Island Dragon","Dirgur Island Dragon // Skimming Strike",1).

card("Dirgur Nemesis").
legal("Dirgur Nemesis").
printed_size("Dirgur Nemesis",6,5).
mana_value("Dirgur Nemesis",6).
cost_symbol("Dirgur Nemesis",1,u).
identity("Dirgur Nemesis",u).
printed("Dirgur Nemesis",type(creature)).
printed("Dirgur Nemesis",subtype(creature,"Serpent")).
printed("Dirgur Nemesis",color(u)).
printed("Dirgur Nemesis",keyword("defender")).
printed("Dirgur Nemesis",keyword("megamorph")).

card("Dirtcowl Wurm").
legal("Dirtcowl Wurm").
printed_size("Dirtcowl Wurm",3,4).
mana_value("Dirtcowl Wurm",5).
cost_symbol("Dirtcowl Wurm",1,g).
identity("Dirtcowl Wurm",g).
printed("Dirtcowl Wurm",type(creature)).
printed("Dirtcowl Wurm",subtype(creature,"Wurm")).
printed("Dirtcowl Wurm",color(g)).
printed("Dirtcowl Wurm",ability(("Dirtcowl Wurm",1))).
ability(("Dirtcowl Wurm",1),triggered).
may_trigger(("Dirtcowl Wurm",1),enters(filter(battlefield(everyone),anything))).
instruction(("Dirtcowl Wurm",1),1,self,put("+1/+1",1)).

card("Dirtwater Wraith").
legal("Dirtwater Wraith").
printed_size("Dirtwater Wraith",1,3).
mana_value("Dirtwater Wraith",4).
cost_symbol("Dirtwater Wraith",1,b).
identity("Dirtwater Wraith",b).
printed("Dirtwater Wraith",type(creature)).
printed("Dirtwater Wraith",subtype(creature,"Wraith")).
printed("Dirtwater Wraith",color(b)).
printed("Dirtwater Wraith",keyword("swampwalk")).
printed("Dirtwater Wraith",ability(("Dirtwater Wraith",1))).
ability(("Dirtwater Wraith",1),activated).
lasting(("Dirtwater Wraith",1)).
on_source(("Dirtwater Wraith",1)).
continuous(("Dirtwater Wraith",1),1,filter(target,anything),always).
change(("Dirtwater Wraith",1),1,boost(1,0)).
instruction(("Dirtwater Wraith",1),1,self,boost(1,0)).

card("Dirty").
legal("Dirty").
mana_value("Dirty",3).
cost_symbol("Dirty",1,g).
identity("Dirty",b).
identity("Dirty",g).
printed("Dirty",type(sorcery)).
printed("Dirty",color(g)).
printed("Dirty",keyword("fuse")).
printed("Dirty",ability(("Dirty",1))).
ability(("Dirty",1),spell).
targeted(("Dirty",1)).
target(("Dirty",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Dirty",1),1,slot(1),might(presence)).
instruction(("Dirty",1),1,game,might(cards)).
face_of("Dirty","Down // Dirty",2).

card("Dirty Rat").
printed_size("Dirty Rat",1,1).
mana_value("Dirty Rat",2).
cost_symbol("Dirty Rat",1,b).
identity("Dirty Rat",b).
printed("Dirty Rat",type(creature)).
printed("Dirty Rat",subtype(creature,"Rat")).
printed("Dirty Rat",color(b)).
printed("Dirty Rat",ability(("Dirty Rat",1))).
ability(("Dirty Rat",1),triggered).
targeted(("Dirty Rat",1)).
triggers(("Dirty Rat",1),enters(filter(self,anything))).
target(("Dirty Rat",1),1,1,1,player(opponents)).
instruction(("Dirty Rat",1),1,game,might(cards)).

card("Dirty Wererat").
legal("Dirty Wererat").
printed_size("Dirty Wererat",2,3).
mana_value("Dirty Wererat",4).
cost_symbol("Dirty Wererat",1,b).
identity("Dirty Wererat",b).
printed("Dirty Wererat",type(creature)).
printed("Dirty Wererat",subtype(creature,"Human")).
printed("Dirty Wererat",subtype(creature,"Rat")).
printed("Dirty Wererat",subtype(creature,"Minion")).
printed("Dirty Wererat",color(b)).
printed("Dirty Wererat",ability(("Dirty Wererat",1))).
ability(("Dirty Wererat",1),activated).
cost(("Dirty Wererat",1),give(discard,1,filter(hand(you),anything))).
instruction(("Dirty Wererat",1),1,self,might(shield)).
printed("Dirty Wererat",ability(("Dirty Wererat",2))).
ability(("Dirty Wererat",2),static).
continuous(("Dirty Wererat",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Dirty Wererat",2),1,boost(2,2)).

card("Disa the Restless").
legal("Disa the Restless").
printed_size("Disa the Restless",5,6).
mana_value("Disa the Restless",5).
cost_symbol("Disa the Restless",1,b).
cost_symbol("Disa the Restless",2,r).
cost_symbol("Disa the Restless",3,g).
identity("Disa the Restless",b).
identity("Disa the Restless",r).
identity("Disa the Restless",g).
printed("Disa the Restless",supertype(legendary)).
printed("Disa the Restless",type(creature)).
printed("Disa the Restless",subtype(creature,"Human")).
printed("Disa the Restless",subtype(creature,"Scout")).
printed("Disa the Restless",color(b)).
printed("Disa the Restless",color(r)).
printed("Disa the Restless",color(g)).
printed("Disa the Restless",ability(("Disa the Restless",1))).
ability(("Disa the Restless",1),triggered).
may_trigger(("Disa the Restless",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Disa the Restless",1),cards).
instruction(("Disa the Restless",1),1,future,might(anything)).
printed("Disa the Restless",ability(("Disa the Restless",2))).
ability(("Disa the Restless",2),triggered).

card("Disallow").
legal("Disallow").
mana_value("Disallow",3).
cost_symbol("Disallow",1,u).
cost_symbol("Disallow",2,u).
identity("Disallow",u).
printed("Disallow",type(instant)).
printed("Disallow",color(u)).
printed("Disallow",ability(("Disallow",1))).
ability(("Disallow",1),spell).
targeted(("Disallow",1)).
target(("Disallow",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Disallow",1),1,1,1,ability(everyone,activated)).
target(("Disallow",1),1,1,1,ability(everyone,triggered)).
instruction(("Disallow",1),1,slot(1),cancel).

card("Disappear").
legal("Disappear").
mana_value("Disappear",4).
cost_symbol("Disappear",1,u).
cost_symbol("Disappear",2,u).
identity("Disappear",u).
printed("Disappear",type(enchantment)).
printed("Disappear",subtype(enchantment,"Aura")).
printed("Disappear",color(u)).
printed("Disappear",keyword("enchant")).
printed("Disappear",ability(("Disappear",1))).
ability(("Disappear",1),static).
enchants(("Disappear",1)).
target(("Disappear",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Disappear",ability(("Disappear",2))).
ability(("Disappear",2),activated).
instruction(("Disappear",2),1,each(filter(union(attached,self),anything)),move(bounce)).

card("Disappearing Act").
legal("Disappearing Act").
mana_value("Disappearing Act",3).
cost_symbol("Disappearing Act",1,u).
cost_symbol("Disappearing Act",2,u).
identity("Disappearing Act",u).
printed("Disappearing Act",type(instant)).
printed("Disappearing Act",color(u)).
printed("Disappearing Act",ability(("Disappearing Act",1))).
ability(("Disappearing Act",1),spell).
targeted(("Disappearing Act",1)).
on_casting(("Disappearing Act",1)).
cost(("Disappearing Act",1),give(bounce,1,filter(battlefield(you),anything))).
target(("Disappearing Act",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Disappearing Act",1),1,slot(1),cancel).

card("Disarm").
legal("Disarm").
mana_value("Disarm",1).
cost_symbol("Disarm",1,u).
identity("Disarm",u).
printed("Disarm",type(instant)).
printed("Disarm",color(u)).
printed("Disarm",ability(("Disarm",1))).
ability(("Disarm",1),spell).
targeted(("Disarm",1)).
target(("Disarm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disarm",1),1,all,might(traits)).
instruction(("Disarm",1),1,all,might(size)).
instruction(("Disarm",1),1,all,might(presence)).

card("Disaster Radius").
legal("Disaster Radius").
mana_value("Disaster Radius",7).
cost_symbol("Disaster Radius",1,r).
cost_symbol("Disaster Radius",2,r).
identity("Disaster Radius",r).
printed("Disaster Radius",type(sorcery)).
printed("Disaster Radius",color(r)).
printed("Disaster Radius",ability(("Disaster Radius",1))).
ability(("Disaster Radius",1),spell).
on_casting(("Disaster Radius",1)).
cost(("Disaster Radius",1),give(reveal,1,filter(hand(you),type(creature)))).
instruction(("Disaster Radius",1),1,all,might(damage)).
instruction(("Disaster Radius",1),1,game,might(life)).

card("Discerning Financier").
legal("Discerning Financier").
printed_size("Discerning Financier",2,3).
mana_value("Discerning Financier",3).
cost_symbol("Discerning Financier",1,w).
identity("Discerning Financier",w).
printed("Discerning Financier",type(creature)).
printed("Discerning Financier",subtype(creature,"Human")).
printed("Discerning Financier",subtype(creature,"Noble")).
printed("Discerning Financier",color(w)).
printed("Discerning Financier",ability(("Discerning Financier",1))).
ability(("Discerning Financier",1),triggered).
may_trigger(("Discerning Financier",1),turn_begins(you)).
triggers_if(("Discerning Financier",1),unknown).
instruction(("Discerning Financier",1),1,game,might(newcomers)).
printed("Discerning Financier",ability(("Discerning Financier",2))).
ability(("Discerning Financier",2),activated).
targeted(("Discerning Financier",2)).
lasting(("Discerning Financier",2)).
unmodelled(("Discerning Financier",2),control,filter(target,anything)).
target(("Discerning Financier",2),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Treasure")))).
instruction(("Discerning Financier",2),1,slot(1),might(control)).
instruction(("Discerning Financier",2),2,game,draw).

card("Discerning Peddler").
legal("Discerning Peddler").
printed_size("Discerning Peddler",2,2).
mana_value("Discerning Peddler",2).
cost_symbol("Discerning Peddler",1,r).
identity("Discerning Peddler",r).
printed("Discerning Peddler",type(creature)).
printed("Discerning Peddler",subtype(creature,"Human")).
printed("Discerning Peddler",subtype(creature,"Rogue")).
printed("Discerning Peddler",color(r)).
printed("Discerning Peddler",ability(("Discerning Peddler",1))).
ability(("Discerning Peddler",1),triggered).
triggers(("Discerning Peddler",1),enters(filter(self,anything))).
instruction(("Discerning Peddler",1),1,game,might(cards)).

card("Discerning Taste").
legal("Discerning Taste").
mana_value("Discerning Taste",3).
cost_symbol("Discerning Taste",1,b).
identity("Discerning Taste",b).
printed("Discerning Taste",type(sorcery)).
printed("Discerning Taste",color(b)).
printed("Discerning Taste",ability(("Discerning Taste",1))).
ability(("Discerning Taste",1),spell).
instruction(("Discerning Taste",1),1,game,might(cards)).
instruction(("Discerning Taste",1),1,game,might(life)).

card("Disciple of Bolas").
legal("Disciple of Bolas").
printed_size("Disciple of Bolas",2,1).
mana_value("Disciple of Bolas",4).
cost_symbol("Disciple of Bolas",1,b).
identity("Disciple of Bolas",b).
printed("Disciple of Bolas",type(creature)).
printed("Disciple of Bolas",subtype(creature,"Human")).
printed("Disciple of Bolas",subtype(creature,"Wizard")).
printed("Disciple of Bolas",color(b)).
printed("Disciple of Bolas",ability(("Disciple of Bolas",1))).
ability(("Disciple of Bolas",1),triggered).
triggers(("Disciple of Bolas",1),enters(filter(self,anything))).
instruction(("Disciple of Bolas",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Disciple of Bolas",1),1,game,might(cards)).
instruction(("Disciple of Bolas",1),1,game,might(life)).

card("Disciple of Caelus Nin").
legal("Disciple of Caelus Nin").
printed_size("Disciple of Caelus Nin",3,4).
mana_value("Disciple of Caelus Nin",5).
cost_symbol("Disciple of Caelus Nin",1,w).
identity("Disciple of Caelus Nin",w).
printed("Disciple of Caelus Nin",type(creature)).
printed("Disciple of Caelus Nin",subtype(creature,"Human")).
printed("Disciple of Caelus Nin",subtype(creature,"Wizard")).
printed("Disciple of Caelus Nin",color(w)).
printed("Disciple of Caelus Nin",ability(("Disciple of Caelus Nin",1))).
ability(("Disciple of Caelus Nin",1),triggered).
triggers(("Disciple of Caelus Nin",1),enters(filter(self,anything))).
instruction(("Disciple of Caelus Nin",1),1,all,might(presence)).
instruction(("Disciple of Caelus Nin",1),1,game,might(cards)).
printed("Disciple of Caelus Nin",ability(("Disciple of Caelus Nin",2))).
ability(("Disciple of Caelus Nin",2),static).

card("Disciple of Deceit").
legal("Disciple of Deceit").
printed_size("Disciple of Deceit",1,3).
mana_value("Disciple of Deceit",2).
cost_symbol("Disciple of Deceit",1,u).
cost_symbol("Disciple of Deceit",2,b).
identity("Disciple of Deceit",u).
identity("Disciple of Deceit",b).
printed("Disciple of Deceit",type(creature)).
printed("Disciple of Deceit",subtype(creature,"Human")).
printed("Disciple of Deceit",subtype(creature,"Rogue")).
printed("Disciple of Deceit",color(u)).
printed("Disciple of Deceit",color(b)).
printed("Disciple of Deceit",ability(("Disciple of Deceit",1))).
ability(("Disciple of Deceit",1),triggered).
triggers(("Disciple of Deceit",1),untaps(filter(self,anything))).
instruction(("Disciple of Deceit",1),1,game,might(cards)).

card("Disciple of Freyalise").
legal("Disciple of Freyalise").
printed_size("Disciple of Freyalise",3,3).
mana_value("Disciple of Freyalise",6).
cost_symbol("Disciple of Freyalise",1,g).
cost_symbol("Disciple of Freyalise",2,g).
cost_symbol("Disciple of Freyalise",3,g).
identity("Disciple of Freyalise",g).
printed("Disciple of Freyalise",type(creature)).
printed("Disciple of Freyalise",subtype(creature,"Elf")).
printed("Disciple of Freyalise",subtype(creature,"Druid")).
printed("Disciple of Freyalise",color(g)).
printed("Disciple of Freyalise",ability(("Disciple of Freyalise",1))).
ability(("Disciple of Freyalise",1),triggered).
triggers(("Disciple of Freyalise",1),enters(filter(self,anything))).
instruction(("Disciple of Freyalise",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Disciple of Freyalise",1),1,game,might(cards)).
instruction(("Disciple of Freyalise",1),1,game,might(life)).
face_of("Disciple of Freyalise","Disciple of Freyalise // Garden of Freyalise",1).

card("Disciple of Grace").
legal("Disciple of Grace").
printed_size("Disciple of Grace",1,2).
mana_value("Disciple of Grace",2).
cost_symbol("Disciple of Grace",1,w).
identity("Disciple of Grace",w).
printed("Disciple of Grace",type(creature)).
printed("Disciple of Grace",subtype(creature,"Human")).
printed("Disciple of Grace",subtype(creature,"Cleric")).
printed("Disciple of Grace",color(w)).
printed("Disciple of Grace",keyword("protection from black")).
printed("Disciple of Grace",keyword("cycling")).
printed("Disciple of Grace",ability(("Disciple of Grace",1))).
ability(("Disciple of Grace",1),activated).
cost(("Disciple of Grace",1),give(discard,1,filter(self,anything))).
restriction(("Disciple of Grace",1),elsewhere).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Disciple of Griselbrand").
legal("Disciple of Griselbrand").
printed_size("Disciple of Griselbrand",1,1).
mana_value("Disciple of Griselbrand",2).
cost_symbol("Disciple of Griselbrand",1,b).
identity("Disciple of Griselbrand",b).
printed("Disciple of Griselbrand",type(creature)).
printed("Disciple of Griselbrand",subtype(creature,"Human")).
printed("Disciple of Griselbrand",subtype(creature,"Cleric")).
printed("Disciple of Griselbrand",color(b)).
printed("Disciple of Griselbrand",ability(("Disciple of Griselbrand",1))).
ability(("Disciple of Griselbrand",1),activated).
cost(("Disciple of Griselbrand",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Disciple of Griselbrand",1),1,game,might(life)).

card("Disciple of Kangee").
legal("Disciple of Kangee").
printed_size("Disciple of Kangee",2,2).
mana_value("Disciple of Kangee",3).
cost_symbol("Disciple of Kangee",1,w).
identity("Disciple of Kangee",w).
identity("Disciple of Kangee",u).
printed("Disciple of Kangee",type(creature)).
printed("Disciple of Kangee",subtype(creature,"Human")).
printed("Disciple of Kangee",subtype(creature,"Wizard")).
printed("Disciple of Kangee",color(w)).
printed("Disciple of Kangee",ability(("Disciple of Kangee",1))).
ability(("Disciple of Kangee",1),activated).
tap_cost(("Disciple of Kangee",1)).
targeted(("Disciple of Kangee",1)).
lasting(("Disciple of Kangee",1)).
continuous(("Disciple of Kangee",1),1,filter(target,anything),always).
change(("Disciple of Kangee",1),1,add(keyword("flying"))).
change(("Disciple of Kangee",1),1,clear(colors)).
change(("Disciple of Kangee",1),1,add(color(u))).
target(("Disciple of Kangee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disciple of Kangee",1),1,slot(1),might(brief(traits))).
instruction(("Disciple of Kangee",1),1,slot(1),might(brief(size))).
instruction(("Disciple of Kangee",1),1,slot(1),might(presence)).
instruction(("Disciple of Kangee",1),1,slot(1),might(counters)).

card("Disciple of Law").
legal("Disciple of Law").
printed_size("Disciple of Law",1,2).
mana_value("Disciple of Law",2).
cost_symbol("Disciple of Law",1,w).
identity("Disciple of Law",w).
printed("Disciple of Law",type(creature)).
printed("Disciple of Law",subtype(creature,"Human")).
printed("Disciple of Law",subtype(creature,"Cleric")).
printed("Disciple of Law",color(w)).
printed("Disciple of Law",keyword("protection from red")).
printed("Disciple of Law",keyword("cycling")).
printed("Disciple of Law",ability(("Disciple of Law",1))).
ability(("Disciple of Law",1),activated).
cost(("Disciple of Law",1),give(discard,1,filter(self,anything))).
restriction(("Disciple of Law",1),elsewhere).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Disciple of Malice").
legal("Disciple of Malice").
printed_size("Disciple of Malice",1,2).
mana_value("Disciple of Malice",2).
cost_symbol("Disciple of Malice",1,b).
identity("Disciple of Malice",b).
printed("Disciple of Malice",type(creature)).
printed("Disciple of Malice",subtype(creature,"Human")).
printed("Disciple of Malice",subtype(creature,"Cleric")).
printed("Disciple of Malice",color(b)).
printed("Disciple of Malice",keyword("protection from white")).
printed("Disciple of Malice",keyword("cycling")).
printed("Disciple of Malice",ability(("Disciple of Malice",1))).
ability(("Disciple of Malice",1),activated).
cost(("Disciple of Malice",1),give(discard,1,filter(self,anything))).
restriction(("Disciple of Malice",1),elsewhere).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Disciple of Perdition").
printed_size("Disciple of Perdition",1,3).
mana_value("Disciple of Perdition",2).
cost_symbol("Disciple of Perdition",1,b).
identity("Disciple of Perdition",b).
printed("Disciple of Perdition",type(creature)).
printed("Disciple of Perdition",subtype(creature,"Human")).
printed("Disciple of Perdition",subtype(creature,"Warlock")).
printed("Disciple of Perdition",color(b)).
printed("Disciple of Perdition",ability(("Disciple of Perdition",1))).
ability(("Disciple of Perdition",1),triggered).
targeted(("Disciple of Perdition",1)).
triggers(("Disciple of Perdition",1),dies(filter(self,anything))).
target(("Disciple of Perdition",1),1,0,many,player(opponents)).
target_limit(("Disciple of Perdition",1),1,uncounted).
instruction(("Disciple of Perdition",1),1,game,might(life)).
instruction(("Disciple of Perdition",1),1,game,might(cards)).
instruction(("Disciple of Perdition",1),1,slot(1),might(presence)).

card("Disciple of Phenax").
legal("Disciple of Phenax").
printed_size("Disciple of Phenax",1,3).
mana_value("Disciple of Phenax",4).
cost_symbol("Disciple of Phenax",1,b).
cost_symbol("Disciple of Phenax",2,b).
identity("Disciple of Phenax",b).
printed("Disciple of Phenax",type(creature)).
printed("Disciple of Phenax",subtype(creature,"Human")).
printed("Disciple of Phenax",subtype(creature,"Cleric")).
printed("Disciple of Phenax",color(b)).
printed("Disciple of Phenax",ability(("Disciple of Phenax",1))).
ability(("Disciple of Phenax",1),triggered).
targeted(("Disciple of Phenax",1)).
triggers(("Disciple of Phenax",1),enters(filter(self,anything))).
target(("Disciple of Phenax",1),1,1,1,player(everyone)).
instruction(("Disciple of Phenax",1),1,game,might(cards)).

card("Disciple of Tevesh Szat").
legal("Disciple of Tevesh Szat").
printed_size("Disciple of Tevesh Szat",3,1).
mana_value("Disciple of Tevesh Szat",4).
cost_symbol("Disciple of Tevesh Szat",1,b).
cost_symbol("Disciple of Tevesh Szat",2,b).
identity("Disciple of Tevesh Szat",b).
printed("Disciple of Tevesh Szat",type(creature)).
printed("Disciple of Tevesh Szat",subtype(creature,"Human")).
printed("Disciple of Tevesh Szat",subtype(creature,"Cleric")).
printed("Disciple of Tevesh Szat",color(b)).
printed("Disciple of Tevesh Szat",ability(("Disciple of Tevesh Szat",1))).
ability(("Disciple of Tevesh Szat",1),activated).
tap_cost(("Disciple of Tevesh Szat",1)).
targeted(("Disciple of Tevesh Szat",1)).
lasting(("Disciple of Tevesh Szat",1)).
continuous(("Disciple of Tevesh Szat",1),1,filter(target,anything),always).
change(("Disciple of Tevesh Szat",1),1,boost(-1,-1)).
target(("Disciple of Tevesh Szat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disciple of Tevesh Szat",1),1,slot(1),boost(-1,-1)).
printed("Disciple of Tevesh Szat",ability(("Disciple of Tevesh Szat",2))).
ability(("Disciple of Tevesh Szat",2),activated).
tap_cost(("Disciple of Tevesh Szat",2)).
targeted(("Disciple of Tevesh Szat",2)).
lasting(("Disciple of Tevesh Szat",2)).
continuous(("Disciple of Tevesh Szat",2),1,filter(target,anything),always).
change(("Disciple of Tevesh Szat",2),1,boost(-6,-6)).
cost(("Disciple of Tevesh Szat",2),give(sacrifice,1,filter(self,anything))).
target(("Disciple of Tevesh Szat",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disciple of Tevesh Szat",2),1,slot(1),boost(-6,-6)).

card("Disciple of the Old Ways").
legal("Disciple of the Old Ways").
printed_size("Disciple of the Old Ways",2,2).
mana_value("Disciple of the Old Ways",2).
cost_symbol("Disciple of the Old Ways",1,g).
identity("Disciple of the Old Ways",r).
identity("Disciple of the Old Ways",g).
printed("Disciple of the Old Ways",type(creature)).
printed("Disciple of the Old Ways",subtype(creature,"Human")).
printed("Disciple of the Old Ways",subtype(creature,"Warrior")).
printed("Disciple of the Old Ways",color(g)).
printed("Disciple of the Old Ways",ability(("Disciple of the Old Ways",1))).
ability(("Disciple of the Old Ways",1),activated).
lasting(("Disciple of the Old Ways",1)).
on_source(("Disciple of the Old Ways",1)).
continuous(("Disciple of the Old Ways",1),1,filter(target,anything),always).
change(("Disciple of the Old Ways",1),1,add(keyword("first strike"))).
instruction(("Disciple of the Old Ways",1),1,self,grant("first strike")).

card("Disciple of the Ring").
legal("Disciple of the Ring").
printed_size("Disciple of the Ring",3,4).
mana_value("Disciple of the Ring",5).
cost_symbol("Disciple of the Ring",1,u).
cost_symbol("Disciple of the Ring",2,u).
identity("Disciple of the Ring",u).
printed("Disciple of the Ring",type(creature)).
printed("Disciple of the Ring",subtype(creature,"Human")).
printed("Disciple of the Ring",subtype(creature,"Wizard")).
printed("Disciple of the Ring",color(u)).
printed("Disciple of the Ring",ability(("Disciple of the Ring",1))).
ability(("Disciple of the Ring",1),activated).
targeted(("Disciple of the Ring",1)).
lasting(("Disciple of the Ring",1)).
on_source(("Disciple of the Ring",1)).
continuous(("Disciple of the Ring",1),1,filter(target,anything),always).
change(("Disciple of the Ring",1),1,boost(1,1)).
cost(("Disciple of the Ring",1),give(exile,1,filter(graveyard(you),either(type(instant),type(sorcery))))).
mode_target(("Disciple of the Ring",1),1,spell(everyone,filter(self,non(type(creature))))).
mode_target(("Disciple of the Ring",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Disciple of the Ring",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Disciple of the Ring",1),1,0,1,spell(everyone,filter(self,non(type(creature))))).
target(("Disciple of the Ring",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Disciple of the Ring",1),1,modal).
instruction(("Disciple of the Ring",1),1,slot(1),might(stack)).
instruction(("Disciple of the Ring",1),1,self,might(brief(size))).
instruction(("Disciple of the Ring",1),1,slot(1),might(tapped)).

card("Disciple of the Sun").
legal("Disciple of the Sun").
printed_size("Disciple of the Sun",3,3).
mana_value("Disciple of the Sun",5).
cost_symbol("Disciple of the Sun",1,w).
identity("Disciple of the Sun",w).
printed("Disciple of the Sun",type(creature)).
printed("Disciple of the Sun",subtype(creature,"Human")).
printed("Disciple of the Sun",subtype(creature,"Cleric")).
printed("Disciple of the Sun",color(w)).
printed("Disciple of the Sun",keyword("lifelink")).
printed("Disciple of the Sun",ability(("Disciple of the Sun",1))).
ability(("Disciple of the Sun",1),triggered).
targeted(("Disciple of the Sun",1)).
triggers(("Disciple of the Sun",1),enters(filter(self,anything))).
target(("Disciple of the Sun",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Disciple of the Sun",1),1,slot(1),might(presence)).
instruction(("Disciple of the Sun",1),1,game,might(cards)).

card("Disciple of the Vault").
legal("Disciple of the Vault").
printed_size("Disciple of the Vault",1,1).
mana_value("Disciple of the Vault",1).
cost_symbol("Disciple of the Vault",1,b).
identity("Disciple of the Vault",b).
printed("Disciple of the Vault",type(creature)).
printed("Disciple of the Vault",subtype(creature,"Human")).
printed("Disciple of the Vault",subtype(creature,"Cleric")).
printed("Disciple of the Vault",color(b)).
printed("Disciple of the Vault",ability(("Disciple of the Vault",1))).
ability(("Disciple of the Vault",1),triggered).
targeted(("Disciple of the Vault",1)).
triggers(("Disciple of the Vault",1),dies(filter(battlefield(everyone),type(artifact)))).
target(("Disciple of the Vault",1),1,1,1,player(opponents)).
instruction(("Disciple of the Vault",1),1,game,might(life)).

card("Disciples of Gix").
legal("Disciples of Gix").
printed_size("Disciples of Gix",4,4).
mana_value("Disciples of Gix",6).
cost_symbol("Disciples of Gix",1,b).
cost_symbol("Disciples of Gix",2,b).
identity("Disciples of Gix",b).
printed("Disciples of Gix",type(creature)).
printed("Disciples of Gix",subtype(creature,"Phyrexian")).
printed("Disciples of Gix",subtype(creature,"Human")).
printed("Disciples of Gix",color(b)).
printed("Disciples of Gix",ability(("Disciples of Gix",1))).
ability(("Disciples of Gix",1),triggered).
triggers(("Disciples of Gix",1),enters(filter(self,anything))).
instruction(("Disciples of Gix",1),1,game,might(cards)).

card("Disciples of the Inferno").
legal("Disciples of the Inferno").
printed_size("Disciples of the Inferno",4,4).
mana_value("Disciples of the Inferno",3).
costless("Disciples of the Inferno").
identity("Disciples of the Inferno",r).
printed("Disciples of the Inferno",type(creature)).
printed("Disciples of the Inferno",subtype(creature,"Human")).
printed("Disciples of the Inferno",subtype(creature,"Monk")).
printed("Disciples of the Inferno",color(r)).
printed("Disciples of the Inferno",keyword("prowess")).
printed("Disciples of the Inferno",ability(("Disciples of the Inferno",1))).
ability(("Disciples of the Inferno",1),static).
governs(("Disciples of the Inferno",1),unread(damage),all,always).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Disciples of the Inferno","Invasion of Regatha // Disciples of the Inferno",2).

card("Disciplined Duelist").
legal("Disciplined Duelist").
printed_size("Disciplined Duelist",2,1).
mana_value("Disciplined Duelist",3).
cost_symbol("Disciplined Duelist",1,g).
cost_symbol("Disciplined Duelist",2,w).
cost_symbol("Disciplined Duelist",3,u).
identity("Disciplined Duelist",w).
identity("Disciplined Duelist",u).
identity("Disciplined Duelist",g).
printed("Disciplined Duelist",type(creature)).
printed("Disciplined Duelist",subtype(creature,"Human")).
printed("Disciplined Duelist",subtype(creature,"Citizen")).
printed("Disciplined Duelist",color(w)).
printed("Disciplined Duelist",color(u)).
printed("Disciplined Duelist",color(g)).
printed("Disciplined Duelist",keyword("double strike")).
printed("Disciplined Duelist",ability(("Disciplined Duelist",1))).
ability(("Disciplined Duelist",1),static).
on_entering(("Disciplined Duelist",1)).
instruction(("Disciplined Duelist",1),1,self,put("shield",1)).

card("Discombobulate").
legal("Discombobulate").
mana_value("Discombobulate",4).
cost_symbol("Discombobulate",1,u).
cost_symbol("Discombobulate",2,u).
identity("Discombobulate",u).
printed("Discombobulate",type(instant)).
printed("Discombobulate",color(u)).
printed("Discombobulate",ability(("Discombobulate",1))).
ability(("Discombobulate",1),spell).
targeted(("Discombobulate",1)).
target(("Discombobulate",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Discombobulate",1),1,slot(1),cancel).

card("Discontinuity").
legal("Discontinuity").
mana_value("Discontinuity",6).
cost_symbol("Discontinuity",1,u).
cost_symbol("Discontinuity",2,u).
cost_symbol("Discontinuity",3,u).
identity("Discontinuity",u).
printed("Discontinuity",type(instant)).
printed("Discontinuity",color(u)).
printed("Discontinuity",ability(("Discontinuity",1))).
ability(("Discontinuity",1),spell).
instruction(("Discontinuity",1),1,future,might(anything)).

card("Discord, Lord of Disharmony").
printed_size("Discord, Lord of Disharmony",3,5).
mana_value("Discord, Lord of Disharmony",4).
cost_symbol("Discord, Lord of Disharmony",1,b).
cost_symbol("Discord, Lord of Disharmony",2,r).
identity("Discord, Lord of Disharmony",b).
identity("Discord, Lord of Disharmony",r).
printed("Discord, Lord of Disharmony",supertype(legendary)).
printed("Discord, Lord of Disharmony",type(creature)).
printed("Discord, Lord of Disharmony",subtype(creature,"Chimera")).
printed("Discord, Lord of Disharmony",color(b)).
printed("Discord, Lord of Disharmony",color(r)).
printed("Discord, Lord of Disharmony",keyword("flying")).
printed("Discord, Lord of Disharmony",ability(("Discord, Lord of Disharmony",1))).
ability(("Discord, Lord of Disharmony",1),triggered).
may_trigger(("Discord, Lord of Disharmony",1),turn_ends(you)).
instruction(("Discord, Lord of Disharmony",1),1,future,might(anything)).

card("Discordant Dirge").
legal("Discordant Dirge").
mana_value("Discordant Dirge",5).
cost_symbol("Discordant Dirge",1,b).
cost_symbol("Discordant Dirge",2,b).
identity("Discordant Dirge",b).
printed("Discordant Dirge",type(enchantment)).
printed("Discordant Dirge",color(b)).
printed("Discordant Dirge",ability(("Discordant Dirge",1))).
ability(("Discordant Dirge",1),triggered).
may_trigger(("Discordant Dirge",1),turn_begins(you)).
instruction(("Discordant Dirge",1),1,self,might(counters)).
printed("Discordant Dirge",ability(("Discordant Dirge",2))).
ability(("Discordant Dirge",2),activated).
targeted(("Discordant Dirge",2)).
cost(("Discordant Dirge",2),give(sacrifice,1,filter(self,anything))).
target(("Discordant Dirge",2),1,1,1,player(opponents)).
instruction(("Discordant Dirge",2),1,game,might(cards)).

card("Discordant Piper").
legal("Discordant Piper").
printed_size("Discordant Piper",2,1).
mana_value("Discordant Piper",2).
cost_symbol("Discordant Piper",1,b).
identity("Discordant Piper",b).
printed("Discordant Piper",type(creature)).
printed("Discordant Piper",subtype(creature,"Zombie")).
printed("Discordant Piper",subtype(creature,"Satyr")).
printed("Discordant Piper",color(b)).
printed("Discordant Piper",ability(("Discordant Piper",1))).
ability(("Discordant Piper",1),triggered).
triggers(("Discordant Piper",1),dies(filter(self,anything))).
instruction(("Discordant Piper",1),1,game,might(newcomers)).

card("Discordant Spirit").
legal("Discordant Spirit").
printed_size("Discordant Spirit",2,2).
mana_value("Discordant Spirit",4).
cost_symbol("Discordant Spirit",1,b).
cost_symbol("Discordant Spirit",2,r).
identity("Discordant Spirit",b).
identity("Discordant Spirit",r).
printed("Discordant Spirit",type(creature)).
printed("Discordant Spirit",subtype(creature,"Spirit")).
printed("Discordant Spirit",color(b)).
printed("Discordant Spirit",color(r)).
printed("Discordant Spirit",ability(("Discordant Spirit",1))).
ability(("Discordant Spirit",1),triggered).
may_trigger(("Discordant Spirit",1),turn_ends(everyone)).
triggers_if(("Discordant Spirit",1),unknown).
instruction(("Discordant Spirit",1),1,self,might(counters)).
printed("Discordant Spirit",ability(("Discordant Spirit",2))).
ability(("Discordant Spirit",2),triggered).
may_trigger(("Discordant Spirit",2),turn_ends(you)).
instruction(("Discordant Spirit",2),1,self,might(counters)).
instruction(("Discordant Spirit",2),1,self,might(presence)).

card("Discourtesy Clerk").
legal("Discourtesy Clerk").
printed_size("Discourtesy Clerk",3,2).
mana_value("Discourtesy Clerk",4).
cost_symbol("Discourtesy Clerk",1,b).
identity("Discourtesy Clerk",b).
printed("Discourtesy Clerk",type(creature)).
printed("Discourtesy Clerk",subtype(creature,"Vampire")).
printed("Discourtesy Clerk",subtype(creature,"Employee")).
printed("Discourtesy Clerk",color(b)).
printed("Discourtesy Clerk",ability(("Discourtesy Clerk",1))).
ability(("Discourtesy Clerk",1),triggered).
triggers(("Discourtesy Clerk",1),enters(filter(self,anything))).
instruction(("Discourtesy Clerk",1),1,future,might(anything)).
printed("Discourtesy Clerk",ability(("Discourtesy Clerk",2))).
ability(("Discourtesy Clerk",2),triggered).
may_trigger(("Discourtesy Clerk",2),turn_ends(you)).
triggers_if(("Discourtesy Clerk",2),at_least(count(filter(battlefield(you),subtype(artifact,"Attraction"))),3)).
instruction(("Discourtesy Clerk",2),1,game,draw).
instruction(("Discourtesy Clerk",2),2,players(you),lose_life(1)).

card("Discover the Formula").
mana_value("Discover the Formula",6).
cost_symbol("Discover the Formula",1,u).
cost_symbol("Discover the Formula",2,u).
identity("Discover the Formula",u).
printed("Discover the Formula",type(instant)).
printed("Discover the Formula",color(u)).
printed("Discover the Formula",ability(("Discover the Formula",1))).
ability(("Discover the Formula",1),spell).
lasting(("Discover the Formula",1)).
unmodelled(("Discover the Formula",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Discover the Formula",1),nonmana_abilities,filter(elsewhere(everyone),anything)).
instruction(("Discover the Formula",1),1,game,might(cards)).

card("Discover the Impossible").
legal("Discover the Impossible").
mana_value("Discover the Impossible",3).
cost_symbol("Discover the Impossible",1,u).
identity("Discover the Impossible",u).
printed("Discover the Impossible",type(instant)).
printed("Discover the Impossible",color(u)).
printed("Discover the Impossible",ability(("Discover the Impossible",1))).
ability(("Discover the Impossible",1),spell).
instruction(("Discover the Impossible",1),1,future,might(anything)).

card("Discovery").
legal("Discovery").
mana_value("Discovery",2).
cost_symbol("Discovery",1,u).
cost_symbol("Discovery",1,b).
identity("Discovery",u).
identity("Discovery",b).
printed("Discovery",type(sorcery)).
printed("Discovery",color(u)).
printed("Discovery",color(b)).
printed("Discovery",ability(("Discovery",1))).
ability(("Discovery",1),spell).
instruction(("Discovery",1),1,game,might(cards)).
instruction(("Discovery",1),2,game,draw).
face_of("Discovery","Discovery // Dispersal",1).

card("Discovery // Dispersal").
legal("Discovery // Dispersal").
mana_value("Discovery // Dispersal",7).
cost_symbol("Discovery // Dispersal",1,u).
cost_symbol("Discovery // Dispersal",1,b).
cost_symbol("Discovery // Dispersal",2,u).
cost_symbol("Discovery // Dispersal",3,b).
identity("Discovery // Dispersal",u).
identity("Discovery // Dispersal",b).
printed("Discovery // Dispersal",type(sorcery)).
printed("Discovery // Dispersal",type(instant)).
printed("Discovery // Dispersal",color(u)).
printed("Discovery // Dispersal",color(b)).

card("Discreet Retreat").
legal("Discreet Retreat").
mana_value("Discreet Retreat",4).
cost_symbol("Discreet Retreat",1,b).
identity("Discreet Retreat",b).
printed("Discreet Retreat",type(enchantment)).
printed("Discreet Retreat",subtype(enchantment,"Aura")).
printed("Discreet Retreat",color(b)).
printed("Discreet Retreat",keyword("enchant")).
printed("Discreet Retreat",ability(("Discreet Retreat",1))).
ability(("Discreet Retreat",1),static).
enchants(("Discreet Retreat",1)).
target(("Discreet Retreat",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Discreet Retreat",ability(("Discreet Retreat",2))).
ability(("Discreet Retreat",2),static).
ability(("Discreet Retreat",4),activated).
tap_cost(("Discreet Retreat",4)).
adds(("Discreet Retreat",4),mana(any_color,2)).
spending(("Discreet Retreat",4),only_to(either(cast(either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))),activate(either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock"))))))))).
instruction(("Discreet Retreat",4),1,game,might(mana)).
continuous(("Discreet Retreat",2),1,filter(attached,anything),always).
change(("Discreet Retreat",2),1,add(ability(("Discreet Retreat",4)))).
printed("Discreet Retreat",ability(("Discreet Retreat",3))).
ability(("Discreet Retreat",3),triggered).
may_trigger(("Discreet Retreat",3),cast(you,filter(self,anything))).
instruction(("Discreet Retreat",3),1,game,draw).
instruction(("Discreet Retreat",3),2,players(you),lose_life(1)).

card("Disdainful Stroke").
legal("Disdainful Stroke").
mana_value("Disdainful Stroke",2).
cost_symbol("Disdainful Stroke",1,u).
identity("Disdainful Stroke",u).
printed("Disdainful Stroke",type(instant)).
printed("Disdainful Stroke",color(u)).
printed("Disdainful Stroke",ability(("Disdainful Stroke",1))).
ability(("Disdainful Stroke",1),spell).
targeted(("Disdainful Stroke",1)).
target(("Disdainful Stroke",1),1,1,1,spell(everyone,filter(self,anything))).
target_limit(("Disdainful Stroke",1),1,mana_value(4,many)).
instruction(("Disdainful Stroke",1),1,slot(1),cancel).

card("Disease Carriers").
legal("Disease Carriers").
printed_size("Disease Carriers",2,2).
mana_value("Disease Carriers",4).
cost_symbol("Disease Carriers",1,b).
cost_symbol("Disease Carriers",2,b).
identity("Disease Carriers",b).
printed("Disease Carriers",type(creature)).
printed("Disease Carriers",subtype(creature,"Rat")).
printed("Disease Carriers",color(b)).
printed("Disease Carriers",ability(("Disease Carriers",1))).
ability(("Disease Carriers",1),triggered).
targeted(("Disease Carriers",1)).
lasting(("Disease Carriers",1)).
continuous(("Disease Carriers",1),1,filter(target,anything),always).
change(("Disease Carriers",1),1,boost(-2,-2)).
triggers(("Disease Carriers",1),dies(filter(self,anything))).
target(("Disease Carriers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disease Carriers",1),1,slot(1),boost(-2,-2)).

card("Diseased Vermin").
legal("Diseased Vermin").
printed_size("Diseased Vermin",1,1).
mana_value("Diseased Vermin",3).
cost_symbol("Diseased Vermin",1,b).
identity("Diseased Vermin",b).
printed("Diseased Vermin",type(creature)).
printed("Diseased Vermin",subtype(creature,"Rat")).
printed("Diseased Vermin",color(b)).
printed("Diseased Vermin",ability(("Diseased Vermin",1))).
ability(("Diseased Vermin",1),triggered).
printed("Diseased Vermin",ability(("Diseased Vermin",2))).
ability(("Diseased Vermin",2),triggered).
targeted(("Diseased Vermin",2)).
may_trigger(("Diseased Vermin",2),turn_begins(you)).
target(("Diseased Vermin",2),1,1,1,unknown).
instruction(("Diseased Vermin",2),1,slot(1),might(damage)).
instruction(("Diseased Vermin",2),1,game,might(life)).

card("Disembowel").
legal("Disembowel").
mana_value("Disembowel",1).
cost_symbol("Disembowel",1,b).
identity("Disembowel",b).
printed("Disembowel",type(instant)).
printed("Disembowel",color(b)).
printed("Disembowel",ability(("Disembowel",1))).
ability(("Disembowel",1),spell).
targeted(("Disembowel",1)).
target(("Disembowel",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Disembowel",1),1,slot(1),move(destroy)).
x_symbols("Disembowel",1).

card("Disempower").
legal("Disempower").
mana_value("Disempower",2).
cost_symbol("Disempower",1,w).
identity("Disempower",w).
printed("Disempower",type(instant)).
printed("Disempower",color(w)).
printed("Disempower",ability(("Disempower",1))).
ability(("Disempower",1),spell).
targeted(("Disempower",1)).
target(("Disempower",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Disempower",1),1,slot(1),might(presence)).
instruction(("Disempower",1),1,game,might(cards)).

card("Disemvowel").
mana_value("Disemvowel",5).
cost_symbol("Disemvowel",1,b).
cost_symbol("Disemvowel",2,b).
identity("Disemvowel",b).
printed("Disemvowel",type(sorcery)).
printed("Disemvowel",color(b)).
printed("Disemvowel",ability(("Disemvowel",1))).
ability(("Disemvowel",1),spell).
targeted(("Disemvowel",1)).
target(("Disemvowel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disemvowel",1),1,slot(1),move(destroy)).
instruction(("Disemvowel",1),2,game,might(life)).

card("Disenchant").
legal("Disenchant").
mana_value("Disenchant",2).
cost_symbol("Disenchant",1,w).
identity("Disenchant",w).
printed("Disenchant",type(instant)).
printed("Disenchant",color(w)).
printed("Disenchant",ability(("Disenchant",1))).
ability(("Disenchant",1),spell).
targeted(("Disenchant",1)).
target(("Disenchant",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Disenchant",1),1,slot(1),move(destroy)).

card("Disentomb").
legal("Disentomb").
mana_value("Disentomb",1).
cost_symbol("Disentomb",1,b).
identity("Disentomb",b).
printed("Disentomb",type(sorcery)).
printed("Disentomb",color(b)).
printed("Disentomb",ability(("Disentomb",1))).
ability(("Disentomb",1),spell).
targeted(("Disentomb",1)).
target(("Disentomb",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Disentomb",1),1,slot(1),might(presence)).
instruction(("Disentomb",1),1,game,might(cards)).

card("Disfigure").
legal("Disfigure").
mana_value("Disfigure",1).
cost_symbol("Disfigure",1,b).
identity("Disfigure",b).
printed("Disfigure",type(instant)).
printed("Disfigure",color(b)).
printed("Disfigure",ability(("Disfigure",1))).
ability(("Disfigure",1),spell).
targeted(("Disfigure",1)).
lasting(("Disfigure",1)).
continuous(("Disfigure",1),1,filter(target,anything),always).
change(("Disfigure",1),1,boost(-2,-2)).
target(("Disfigure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disfigure",1),1,slot(1),boost(-2,-2)).

card("Disguise Agent").
printed_size("Disguise Agent",1,3).
mana_value("Disguise Agent",2).
cost_symbol("Disguise Agent",1,u).
identity("Disguise Agent",u).
printed("Disguise Agent",type(creature)).
printed("Disguise Agent",subtype(creature,"Vedalken")).
printed("Disguise Agent",subtype(creature,"Detective")).
printed("Disguise Agent",color(u)).
printed("Disguise Agent",ability(("Disguise Agent",1))).
ability(("Disguise Agent",1),static).
continuous(("Disguise Agent",1),1,filter(only(only(battlefield(everyone),owned),commander),anything),always).
change(("Disguise Agent",1),1,add(keyword("disguise"))).

card("Disharmony").
legal("Disharmony").
mana_value("Disharmony",3).
cost_symbol("Disharmony",1,r).
identity("Disharmony",r).
printed("Disharmony",type(instant)).
printed("Disharmony",color(r)).
printed("Disharmony",ability(("Disharmony",1))).
ability(("Disharmony",1),spell).
targeted(("Disharmony",1)).
lasting(("Disharmony",1)).
continuous(("Disharmony",1),1,filter(target,anything),always).
change(("Disharmony",1),1,take_control).
target(("Disharmony",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Disharmony",1),1,slot(1),might(tapped)).
instruction(("Disharmony",1),2,slot(1),seize(turn)).

card("Disinformation Campaign").
legal("Disinformation Campaign").
mana_value("Disinformation Campaign",3).
cost_symbol("Disinformation Campaign",1,u).
cost_symbol("Disinformation Campaign",2,b).
identity("Disinformation Campaign",u).
identity("Disinformation Campaign",b).
printed("Disinformation Campaign",type(enchantment)).
printed("Disinformation Campaign",color(u)).
printed("Disinformation Campaign",color(b)).
printed("Disinformation Campaign",ability(("Disinformation Campaign",1))).
ability(("Disinformation Campaign",1),triggered).
triggers(("Disinformation Campaign",1),enters(filter(self,anything))).
instruction(("Disinformation Campaign",1),1,game,might(cards)).
printed("Disinformation Campaign",ability(("Disinformation Campaign",2))).
ability(("Disinformation Campaign",2),triggered).
may_trigger(("Disinformation Campaign",2),cards).
instruction(("Disinformation Campaign",2),1,self,move(bounce)).

card("Disintegrate").
legal("Disintegrate").
mana_value("Disintegrate",1).
cost_symbol("Disintegrate",1,r).
identity("Disintegrate",r).
printed("Disintegrate",type(sorcery)).
printed("Disintegrate",color(r)).
printed("Disintegrate",ability(("Disintegrate",1))).
ability(("Disintegrate",1),spell).
targeted(("Disintegrate",1)).
target(("Disintegrate",1),1,1,1,any).
instruction(("Disintegrate",1),1,slot(1),might(damage)).
instruction(("Disintegrate",1),1,game,might(life)).
instruction(("Disintegrate",1),1,future,might(presence)).
instruction(("Disintegrate",1),1,game,might(cards)).
x_symbols("Disintegrate",1).

card("Dismal Backwater").
legal("Dismal Backwater").
identity("Dismal Backwater",u).
identity("Dismal Backwater",b).
printed("Dismal Backwater",type(land)).
printed("Dismal Backwater",ability(("Dismal Backwater",1))).
ability(("Dismal Backwater",1),static).
on_entering(("Dismal Backwater",1)).
instruction(("Dismal Backwater",1),1,self,tap).
printed("Dismal Backwater",ability(("Dismal Backwater",2))).
ability(("Dismal Backwater",2),triggered).
triggers(("Dismal Backwater",2),enters(filter(self,anything))).
instruction(("Dismal Backwater",2),1,players(you),gain_life(1)).
printed("Dismal Backwater",ability(("Dismal Backwater",3))).
ability(("Dismal Backwater",3),activated).
tap_cost(("Dismal Backwater",3)).
adds(("Dismal Backwater",3),mana(or(u,b),1)).
instruction(("Dismal Backwater",3),1,game,might(mana)).

card("Dismal Failure").
legal("Dismal Failure").
mana_value("Dismal Failure",4).
cost_symbol("Dismal Failure",1,u).
cost_symbol("Dismal Failure",2,u).
identity("Dismal Failure",u).
printed("Dismal Failure",type(instant)).
printed("Dismal Failure",color(u)).
printed("Dismal Failure",ability(("Dismal Failure",1))).
ability(("Dismal Failure",1),spell).
targeted(("Dismal Failure",1)).
target(("Dismal Failure",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dismal Failure",1),1,slot(1),cancel).
instruction(("Dismal Failure",1),2,game,might(cards)).

card("Dismantle").
legal("Dismantle").
mana_value("Dismantle",3).
cost_symbol("Dismantle",1,r).
identity("Dismantle",r).
printed("Dismantle",type(sorcery)).
printed("Dismantle",color(r)).
printed("Dismantle",ability(("Dismantle",1))).
ability(("Dismantle",1),spell).
targeted(("Dismantle",1)).
target(("Dismantle",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Dismantle",1),1,slot(1),move(destroy)).
instruction(("Dismantle",1),2,all,might(counters)).

card("Dismantling Blow").
legal("Dismantling Blow").
mana_value("Dismantling Blow",3).
cost_symbol("Dismantling Blow",1,w).
identity("Dismantling Blow",w).
identity("Dismantling Blow",u).
printed("Dismantling Blow",type(instant)).
printed("Dismantling Blow",color(w)).
printed("Dismantling Blow",keyword("kicker")).
printed("Dismantling Blow",ability(("Dismantling Blow",1))).
ability(("Dismantling Blow",1),spell).
targeted(("Dismantling Blow",1)).
target(("Dismantling Blow",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Dismantling Blow",1),1,slot(1),move(destroy)).
instruction(("Dismantling Blow",1),2,game,draw).
guard(("Dismantling Blow",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Dismantling Wave").
legal("Dismantling Wave").
mana_value("Dismantling Wave",3).
cost_symbol("Dismantling Wave",1,w).
identity("Dismantling Wave",w).
printed("Dismantling Wave",type(sorcery)).
printed("Dismantling Wave",color(w)).
printed("Dismantling Wave",keyword("cycling")).
printed("Dismantling Wave",ability(("Dismantling Wave",1))).
ability(("Dismantling Wave",1),spell).
targeted(("Dismantling Wave",1)).
target(("Dismantling Wave",1),1,0,many,roughly(permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment)))))).
target_limit(("Dismantling Wave",1),1,uncounted).
instruction(("Dismantling Wave",1),1,slot(1),might(presence)).
instruction(("Dismantling Wave",1),1,game,might(cards)).
printed("Dismantling Wave",ability(("Dismantling Wave",2))).
ability(("Dismantling Wave",2),activated).
cost(("Dismantling Wave",2),give(discard,1,filter(self,anything))).
restriction(("Dismantling Wave",2),elsewhere).
printed("Dismantling Wave",ability(("Dismantling Wave",3))).
ability(("Dismantling Wave",3),triggered).

card("Dismember").
legal("Dismember").
mana_value("Dismember",3).
cost_symbol("Dismember",1,b).
cost_symbol("Dismember",2,b).
identity("Dismember",b).
printed("Dismember",type(instant)).
printed("Dismember",color(b)).
printed("Dismember",ability(("Dismember",1))).
ability(("Dismember",1),spell).
targeted(("Dismember",1)).
lasting(("Dismember",1)).
continuous(("Dismember",1),1,filter(target,anything),always).
change(("Dismember",1),1,boost(-5,-5)).
target(("Dismember",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dismember",1),1,slot(1),boost(-5,-5)).

card("Dismiss").
legal("Dismiss").
mana_value("Dismiss",4).
cost_symbol("Dismiss",1,u).
cost_symbol("Dismiss",2,u).
identity("Dismiss",u).
printed("Dismiss",type(instant)).
printed("Dismiss",color(u)).
printed("Dismiss",ability(("Dismiss",1))).
ability(("Dismiss",1),spell).
targeted(("Dismiss",1)).
target(("Dismiss",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dismiss",1),1,slot(1),cancel).
instruction(("Dismiss",1),2,game,draw).

card("Dismiss into Dream").
legal("Dismiss into Dream").
mana_value("Dismiss into Dream",7).
cost_symbol("Dismiss into Dream",1,u).
identity("Dismiss into Dream",u).
printed("Dismiss into Dream",type(enchantment)).
printed("Dismiss into Dream",color(u)).
printed("Dismiss into Dream",ability(("Dismiss into Dream",1))).
ability(("Dismiss into Dream",1),static).
ability(("Dismiss into Dream",2),triggered).
triggers(("Dismiss into Dream",2),targeted(filter(self,anything),everyone)).
instruction(("Dismiss into Dream",2),1,self,move(sacrifice)).
continuous(("Dismiss into Dream",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Dismiss into Dream",1),1,add(subtype(creature,"Illusion"))).
change(("Dismiss into Dream",1),1,add(ability(("Dismiss into Dream",2)))).

card("Dismissive Denial").
mana_value("Dismissive Denial",4).
cost_symbol("Dismissive Denial",1,u).
cost_symbol("Dismissive Denial",2,u).
identity("Dismissive Denial",u).
printed("Dismissive Denial",type(instant)).
printed("Dismissive Denial",color(u)).
printed("Dismissive Denial",keyword("basic landcycling")).
printed("Dismissive Denial",ability(("Dismissive Denial",1))).
ability(("Dismissive Denial",1),spell).
targeted(("Dismissive Denial",1)).
target(("Dismissive Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dismissive Denial",1),1,slot(1),cancel).
printed("Dismissive Denial",ability(("Dismissive Denial",2))).
ability(("Dismissive Denial",2),activated).
cost(("Dismissive Denial",2),give(discard,1,filter(self,anything))).
restriction(("Dismissive Denial",2),elsewhere).

card("Dismissive Pyromancer").
legal("Dismissive Pyromancer").
printed_size("Dismissive Pyromancer",2,2).
mana_value("Dismissive Pyromancer",2).
cost_symbol("Dismissive Pyromancer",1,r).
identity("Dismissive Pyromancer",r).
printed("Dismissive Pyromancer",type(creature)).
printed("Dismissive Pyromancer",subtype(creature,"Human")).
printed("Dismissive Pyromancer",subtype(creature,"Wizard")).
printed("Dismissive Pyromancer",color(r)).
printed("Dismissive Pyromancer",ability(("Dismissive Pyromancer",1))).
ability(("Dismissive Pyromancer",1),activated).
tap_cost(("Dismissive Pyromancer",1)).
cost(("Dismissive Pyromancer",1),give(discard,1,filter(hand(you),anything))).
instruction(("Dismissive Pyromancer",1),1,game,draw).
printed("Dismissive Pyromancer",ability(("Dismissive Pyromancer",2))).
ability(("Dismissive Pyromancer",2),activated).
tap_cost(("Dismissive Pyromancer",2)).
targeted(("Dismissive Pyromancer",2)).
cost(("Dismissive Pyromancer",2),give(sacrifice,1,filter(self,anything))).
target(("Dismissive Pyromancer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dismissive Pyromancer",2),1,slot(1),damage(4)).

card("Disorder").
legal("Disorder").
mana_value("Disorder",2).
cost_symbol("Disorder",1,r).
identity("Disorder",r).
printed("Disorder",type(sorcery)).
printed("Disorder",color(r)).
printed("Disorder",ability(("Disorder",1))).
ability(("Disorder",1),spell).
instruction(("Disorder",1),1,all,might(damage)).
instruction(("Disorder",1),1,game,might(life)).

card("Disorder in the Court").
legal("Disorder in the Court").
mana_value("Disorder in the Court",2).
cost_symbol("Disorder in the Court",1,w).
cost_symbol("Disorder in the Court",2,u).
identity("Disorder in the Court",w).
identity("Disorder in the Court",u).
printed("Disorder in the Court",type(instant)).
printed("Disorder in the Court",color(w)).
printed("Disorder in the Court",color(u)).
printed("Disorder in the Court",ability(("Disorder in the Court",1))).
ability(("Disorder in the Court",1),spell).
targeted(("Disorder in the Court",1)).
target(("Disorder in the Court",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disorder in the Court",1),1,future,might(anything)).
x_symbols("Disorder in the Court",1).

card("Disorient").
legal("Disorient").
mana_value("Disorient",4).
cost_symbol("Disorient",1,u).
identity("Disorient",u).
printed("Disorient",type(instant)).
printed("Disorient",color(u)).
printed("Disorient",ability(("Disorient",1))).
ability(("Disorient",1),spell).
targeted(("Disorient",1)).
lasting(("Disorient",1)).
continuous(("Disorient",1),1,filter(target,anything),always).
change(("Disorient",1),1,boost(-7,0)).
target(("Disorient",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Disorient",1),1,slot(1),boost(-7,0)).

card("Disorienting Choice").
legal("Disorienting Choice").
mana_value("Disorienting Choice",4).
cost_symbol("Disorienting Choice",1,g).
identity("Disorienting Choice",g).
printed("Disorienting Choice",type(sorcery)).
printed("Disorienting Choice",color(g)).
printed("Disorienting Choice",ability(("Disorienting Choice",1))).
ability(("Disorienting Choice",1),spell).
targeted(("Disorienting Choice",1)).
target(("Disorienting Choice",1),1,0,many,roughly(permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment)))))).
target_limit(("Disorienting Choice",1),1,uncounted).
instruction(("Disorienting Choice",1),1,future,might(anything)).

card("Disorienting Glower").
printed("Disorienting Glower",type(sorcery)).
printed("Disorienting Glower",ability(("Disorienting Glower",1))).
ability(("Disorienting Glower",1),spell).
instruction(("Disorienting Glower",1),1,game,might(casting)).

card("Disowned Ancestor").
legal("Disowned Ancestor").
printed_size("Disowned Ancestor",0,4).
mana_value("Disowned Ancestor",1).
cost_symbol("Disowned Ancestor",1,b).
identity("Disowned Ancestor",b).
printed("Disowned Ancestor",type(creature)).
printed("Disowned Ancestor",subtype(creature,"Spirit")).
printed("Disowned Ancestor",subtype(creature,"Warrior")).
printed("Disowned Ancestor",color(b)).
printed("Disowned Ancestor",keyword("outlast")).
printed("Disowned Ancestor",ability(("Disowned Ancestor",1))).
ability(("Disowned Ancestor",1),activated).
tap_cost(("Disowned Ancestor",1)).
instruction(("Disowned Ancestor",1),1,self,put("+1/+1",1)).

card("Dispatch").
legal("Dispatch").
mana_value("Dispatch",1).
cost_symbol("Dispatch",1,w).
identity("Dispatch",w).
printed("Dispatch",type(instant)).
printed("Dispatch",color(w)).
printed("Dispatch",ability(("Dispatch",1))).
ability(("Dispatch",1),spell).
targeted(("Dispatch",1)).
target(("Dispatch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dispatch",1),1,slot(1),tap).
instruction(("Dispatch",1),2,slot(1),move(exile)).
guard(("Dispatch",1),2,only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).

card("Dispatch Dispensary").
printed("Dispatch Dispensary",type(artifact)).
printed("Dispatch Dispensary",subtype(artifact,"Contraption")).
printed("Dispatch Dispensary",ability(("Dispatch Dispensary",1))).
ability(("Dispatch Dispensary",1),triggered).

card("Dispel").
legal("Dispel").
mana_value("Dispel",1).
cost_symbol("Dispel",1,u).
identity("Dispel",u).
printed("Dispel",type(instant)).
printed("Dispel",color(u)).
printed("Dispel",ability(("Dispel",1))).
ability(("Dispel",1),spell).
targeted(("Dispel",1)).
target(("Dispel",1),1,1,1,spell(everyone,filter(self,type(instant)))).
instruction(("Dispel",1),1,slot(1),cancel).

card("Dispeller's Capsule").
legal("Dispeller's Capsule").
mana_value("Dispeller's Capsule",1).
cost_symbol("Dispeller's Capsule",1,w).
identity("Dispeller's Capsule",w).
printed("Dispeller's Capsule",type(artifact)).
printed("Dispeller's Capsule",color(w)).
printed("Dispeller's Capsule",ability(("Dispeller's Capsule",1))).
ability(("Dispeller's Capsule",1),activated).
tap_cost(("Dispeller's Capsule",1)).
targeted(("Dispeller's Capsule",1)).
cost(("Dispeller's Capsule",1),give(sacrifice,1,filter(self,anything))).
target(("Dispeller's Capsule",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Dispeller's Capsule",1),1,slot(1),move(destroy)).

card("Dispelling Exhale").
legal("Dispelling Exhale").
mana_value("Dispelling Exhale",2).
cost_symbol("Dispelling Exhale",1,u).
identity("Dispelling Exhale",u).
printed("Dispelling Exhale",type(instant)).
printed("Dispelling Exhale",color(u)).
printed("Dispelling Exhale",ability(("Dispelling Exhale",1))).
ability(("Dispelling Exhale",1),spell).
targeted(("Dispelling Exhale",1)).
target(("Dispelling Exhale",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dispelling Exhale",1),1,slot(1),might(stack)).

card("Dispense Justice").
legal("Dispense Justice").
mana_value("Dispense Justice",3).
cost_symbol("Dispense Justice",1,w).
identity("Dispense Justice",w).
printed("Dispense Justice",type(instant)).
printed("Dispense Justice",color(w)).
printed("Dispense Justice",ability(("Dispense Justice",1))).
ability(("Dispense Justice",1),spell).
targeted(("Dispense Justice",1)).
target(("Dispense Justice",1),1,1,1,player(everyone)).
instruction(("Dispense Justice",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Dispense Justice",1),1,game,might(cards)).
instruction(("Dispense Justice",1),1,all,might(presence)).

card("Dispersal").
legal("Dispersal").
mana_value("Dispersal",5).
cost_symbol("Dispersal",1,u).
cost_symbol("Dispersal",2,b).
identity("Dispersal",u).
identity("Dispersal",b).
printed("Dispersal",type(instant)).
printed("Dispersal",color(u)).
printed("Dispersal",color(b)).
printed("Dispersal",ability(("Dispersal",1))).
ability(("Dispersal",1),spell).
instruction(("Dispersal",1),1,all,might(presence)).
instruction(("Dispersal",1),1,game,might(cards)).
face_of("Dispersal","Discovery // Dispersal",2).

card("Dispersal Shield").
legal("Dispersal Shield").
mana_value("Dispersal Shield",2).
cost_symbol("Dispersal Shield",1,u).
identity("Dispersal Shield",u).
printed("Dispersal Shield",type(instant)).
printed("Dispersal Shield",color(u)).
printed("Dispersal Shield",ability(("Dispersal Shield",1))).
ability(("Dispersal Shield",1),spell).
targeted(("Dispersal Shield",1)).
target(("Dispersal Shield",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dispersal Shield",1),1,slot(1),might(stack)).

card("Dispersal Technician").
legal("Dispersal Technician").
printed_size("Dispersal Technician",3,2).
mana_value("Dispersal Technician",5).
cost_symbol("Dispersal Technician",1,u).
identity("Dispersal Technician",u).
printed("Dispersal Technician",type(creature)).
printed("Dispersal Technician",subtype(creature,"Vedalken")).
printed("Dispersal Technician",subtype(creature,"Artificer")).
printed("Dispersal Technician",color(u)).
printed("Dispersal Technician",ability(("Dispersal Technician",1))).
ability(("Dispersal Technician",1),triggered).
targeted(("Dispersal Technician",1)).
triggers(("Dispersal Technician",1),enters(filter(self,anything))).
target(("Dispersal Technician",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Dispersal Technician",1),1,slot(1),might(presence)).
instruction(("Dispersal Technician",1),1,game,might(cards)).

card("Disperse").
legal("Disperse").
mana_value("Disperse",2).
cost_symbol("Disperse",1,u).
identity("Disperse",u).
printed("Disperse",type(instant)).
printed("Disperse",color(u)).
printed("Disperse",ability(("Disperse",1))).
ability(("Disperse",1),spell).
targeted(("Disperse",1)).
target(("Disperse",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Disperse",1),1,slot(1),move(bounce)).

card("Dispersing Orb").
legal("Dispersing Orb").
mana_value("Dispersing Orb",5).
cost_symbol("Dispersing Orb",1,u).
cost_symbol("Dispersing Orb",2,u).
identity("Dispersing Orb",u).
printed("Dispersing Orb",type(enchantment)).
printed("Dispersing Orb",color(u)).
printed("Dispersing Orb",ability(("Dispersing Orb",1))).
ability(("Dispersing Orb",1),activated).
targeted(("Dispersing Orb",1)).
cost(("Dispersing Orb",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
target(("Dispersing Orb",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Dispersing Orb",1),1,slot(1),move(bounce)).

card("Displace").
legal("Displace").
mana_value("Displace",3).
cost_symbol("Displace",1,u).
identity("Displace",u).
printed("Displace",type(instant)).
printed("Displace",color(u)).
printed("Displace",ability(("Displace",1))).
ability(("Displace",1),spell).
targeted(("Displace",1)).
target(("Displace",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Displace",1),1,future,might(anything)).

card("Displaced Dinosaurs").
legal("Displaced Dinosaurs").
printed_size("Displaced Dinosaurs",7,7).
mana_value("Displaced Dinosaurs",7).
cost_symbol("Displaced Dinosaurs",1,g).
cost_symbol("Displaced Dinosaurs",2,g).
identity("Displaced Dinosaurs",g).
printed("Displaced Dinosaurs",type(creature)).
printed("Displaced Dinosaurs",subtype(creature,"Dinosaur")).
printed("Displaced Dinosaurs",color(g)).
printed("Displaced Dinosaurs",ability(("Displaced Dinosaurs",1))).
ability(("Displaced Dinosaurs",1),static).
ability(("Displaced Dinosaurs",2),static).
lasting(("Displaced Dinosaurs",2)).
continuous(("Displaced Dinosaurs",2),1,filter(target,anything),always).
change(("Displaced Dinosaurs",2),1,add(subtype(creature,"Dinosaur"))).
change(("Displaced Dinosaurs",2),1,add(type(creature))).
change(("Displaced Dinosaurs",2),1,set_size(7,7)).
governs(("Displaced Dinosaurs",1),unread(entering),all,always).

card("Displacement Wave").
legal("Displacement Wave").
mana_value("Displacement Wave",2).
cost_symbol("Displacement Wave",1,u).
cost_symbol("Displacement Wave",2,u).
identity("Displacement Wave",u).
printed("Displacement Wave",type(sorcery)).
printed("Displacement Wave",color(u)).
printed("Displacement Wave",ability(("Displacement Wave",1))).
ability(("Displacement Wave",1),spell).
instruction(("Displacement Wave",1),1,all,might(presence)).
instruction(("Displacement Wave",1),1,game,might(cards)).
x_symbols("Displacement Wave",1).

card("Displacer Beast").
legal("Displacer Beast").
printed_size("Displacer Beast",3,2).
mana_value("Displacer Beast",3).
cost_symbol("Displacer Beast",1,u).
identity("Displacer Beast",u).
printed("Displacer Beast",type(creature)).
printed("Displacer Beast",subtype(creature,"Cat")).
printed("Displacer Beast",subtype(creature,"Beast")).
printed("Displacer Beast",color(u)).
printed("Displacer Beast",ability(("Displacer Beast",1))).
ability(("Displacer Beast",1),triggered).
triggers(("Displacer Beast",1),enters(filter(self,anything))).
instruction(("Displacer Beast",1),1,future,might(anything)).
printed("Displacer Beast",ability(("Displacer Beast",2))).
ability(("Displacer Beast",2),activated).
instruction(("Displacer Beast",2),1,self,move(bounce)).

card("Displacer Kitten").
legal("Displacer Kitten").
printed_size("Displacer Kitten",2,2).
mana_value("Displacer Kitten",4).
cost_symbol("Displacer Kitten",1,u).
identity("Displacer Kitten",u).
printed("Displacer Kitten",type(creature)).
printed("Displacer Kitten",subtype(creature,"Cat")).
printed("Displacer Kitten",subtype(creature,"Beast")).
printed("Displacer Kitten",color(u)).
printed("Displacer Kitten",ability(("Displacer Kitten",1))).
ability(("Displacer Kitten",1),triggered).
targeted(("Displacer Kitten",1)).
triggers(("Displacer Kitten",1),cast(you,filter(self,non(type(creature))))).
target(("Displacer Kitten",1),1,0,1,permanent(filter(battlefield(you),non(type(land))))).
instruction(("Displacer Kitten",1),1,future,might(anything)).

card("Display of Dominance").
legal("Display of Dominance").
mana_value("Display of Dominance",2).
cost_symbol("Display of Dominance",1,g).
identity("Display of Dominance",g).
printed("Display of Dominance",type(instant)).
printed("Display of Dominance",color(g)).
printed("Display of Dominance",ability(("Display of Dominance",1))).
ability(("Display of Dominance",1),spell).
targeted(("Display of Dominance",1)).
mode_target(("Display of Dominance",1),1,permanent(filter(battlefield(everyone),either(both(color(u),non(type(creature))),both(color(b),non(type(creature))))))).
target(("Display of Dominance",1),1,0,1,permanent(filter(battlefield(everyone),either(both(color(u),non(type(creature))),both(color(b),non(type(creature))))))).
target_limit(("Display of Dominance",1),1,modal).
instruction(("Display of Dominance",1),1,slot(1),might(presence)).
instruction(("Display of Dominance",1),1,game,might(cards)).
instruction(("Display of Dominance",1),1,all,might(brief(traits))).

card("Display of Power").
legal("Display of Power").
mana_value("Display of Power",3).
cost_symbol("Display of Power",1,r).
cost_symbol("Display of Power",2,r).
identity("Display of Power",r).
printed("Display of Power",type(instant)).
printed("Display of Power",color(r)).
printed("Display of Power",ability(("Display of Power",1))).
ability(("Display of Power",1),spell).
targeted(("Display of Power",1)).
target(("Display of Power",1),1,0,many,permanent(filter(battlefield(everyone),type(instant)))).
instruction(("Display of Power",1),1,future,might(anything)).

card("Disposal Mummy").
legal("Disposal Mummy").
printed_size("Disposal Mummy",2,3).
mana_value("Disposal Mummy",3).
cost_symbol("Disposal Mummy",1,w).
identity("Disposal Mummy",w).
printed("Disposal Mummy",type(creature)).
printed("Disposal Mummy",subtype(creature,"Zombie")).
printed("Disposal Mummy",subtype(creature,"Jackal")).
printed("Disposal Mummy",color(w)).
printed("Disposal Mummy",ability(("Disposal Mummy",1))).
ability(("Disposal Mummy",1),triggered).
targeted(("Disposal Mummy",1)).
triggers(("Disposal Mummy",1),enters(filter(self,anything))).
target(("Disposal Mummy",1),1,1,1,roughly(card(unknown))).
instruction(("Disposal Mummy",1),1,slot(1),might(presence)).
instruction(("Disposal Mummy",1),1,game,might(cards)).

card("Dispossess").
legal("Dispossess").
mana_value("Dispossess",3).
cost_symbol("Dispossess",1,b).
identity("Dispossess",b).
printed("Dispossess",type(sorcery)).
printed("Dispossess",color(b)).
printed("Dispossess",ability(("Dispossess",1))).
ability(("Dispossess",1),spell).
targeted(("Dispossess",1)).
target(("Dispossess",1),1,1,1,player(opponents)).
instruction(("Dispossess",1),1,slot(1),might(presence)).
instruction(("Dispossess",1),1,game,might(cards)).

card("Disrupt").
legal("Disrupt").
mana_value("Disrupt",1).
cost_symbol("Disrupt",1,u).
identity("Disrupt",u).
printed("Disrupt",type(instant)).
printed("Disrupt",color(u)).
printed("Disrupt",ability(("Disrupt",1))).
ability(("Disrupt",1),spell).
targeted(("Disrupt",1)).
target(("Disrupt",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Disrupt",1),1,slot(1),might(stack)).
instruction(("Disrupt",1),2,game,draw).

card("Disrupt Decorum").
legal("Disrupt Decorum").
mana_value("Disrupt Decorum",4).
cost_symbol("Disrupt Decorum",1,r).
cost_symbol("Disrupt Decorum",2,r).
identity("Disrupt Decorum",r).
printed("Disrupt Decorum",type(sorcery)).
printed("Disrupt Decorum",color(r)).
printed("Disrupt Decorum",ability(("Disrupt Decorum",1))).
ability(("Disrupt Decorum",1),spell).

card("Disrupting Scepter").
legal("Disrupting Scepter").
mana_value("Disrupting Scepter",3).
printed("Disrupting Scepter",type(artifact)).
printed("Disrupting Scepter",ability(("Disrupting Scepter",1))).
ability(("Disrupting Scepter",1),activated).
tap_cost(("Disrupting Scepter",1)).
targeted(("Disrupting Scepter",1)).
restriction(("Disrupting Scepter",1),only_if(your_turn)).
target(("Disrupting Scepter",1),1,1,1,player(everyone)).
instruction(("Disrupting Scepter",1),1,game,might(cards)).

card("Disrupting Shoal").
legal("Disrupting Shoal").
mana_value("Disrupting Shoal",2).
cost_symbol("Disrupting Shoal",1,u).
cost_symbol("Disrupting Shoal",2,u).
identity("Disrupting Shoal",u).
printed("Disrupting Shoal",type(instant)).
printed("Disrupting Shoal",subtype(instant,"Arcane")).
printed("Disrupting Shoal",color(u)).
printed("Disrupting Shoal",ability(("Disrupting Shoal",1))).
ability(("Disrupting Shoal",1),spell).
targeted(("Disrupting Shoal",1)).
target(("Disrupting Shoal",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Disrupting Shoal",1),1,slot(1),might(stack)).
x_symbols("Disrupting Shoal",1).

card("Disruption Aura").
legal("Disruption Aura").
mana_value("Disruption Aura",3).
cost_symbol("Disruption Aura",1,u).
identity("Disruption Aura",u).
printed("Disruption Aura",type(enchantment)).
printed("Disruption Aura",subtype(enchantment,"Aura")).
printed("Disruption Aura",color(u)).
printed("Disruption Aura",keyword("enchant")).
printed("Disruption Aura",ability(("Disruption Aura",1))).
ability(("Disruption Aura",1),static).
enchants(("Disruption Aura",1)).
target(("Disruption Aura",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Disruption Aura",ability(("Disruption Aura",2))).
ability(("Disruption Aura",2),static).
ability(("Disruption Aura",3),triggered).
may_trigger(("Disruption Aura",3),turn_begins(you)).
instruction(("Disruption Aura",3),1,self,might(presence)).
instruction(("Disruption Aura",3),1,game,might(cards)).
continuous(("Disruption Aura",2),1,filter(attached,anything),always).
change(("Disruption Aura",2),1,add(ability(("Disruption Aura",3)))).

card("Disruption Protocol").
legal("Disruption Protocol").
mana_value("Disruption Protocol",2).
cost_symbol("Disruption Protocol",1,u).
cost_symbol("Disruption Protocol",2,u).
identity("Disruption Protocol",u).
printed("Disruption Protocol",type(instant)).
printed("Disruption Protocol",color(u)).
printed("Disruption Protocol",ability(("Disruption Protocol",1))).
ability(("Disruption Protocol",1),spell).
targeted(("Disruption Protocol",1)).
on_casting(("Disruption Protocol",1)).
cost(("Disruption Protocol",1),unknown).
target(("Disruption Protocol",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Disruption Protocol",1),1,slot(1),cancel).

card("Disruptive Pitmage").
legal("Disruptive Pitmage").
printed_size("Disruptive Pitmage",1,1).
mana_value("Disruptive Pitmage",3).
cost_symbol("Disruptive Pitmage",1,u).
identity("Disruptive Pitmage",u).
printed("Disruptive Pitmage",type(creature)).
printed("Disruptive Pitmage",subtype(creature,"Human")).
printed("Disruptive Pitmage",subtype(creature,"Wizard")).
printed("Disruptive Pitmage",color(u)).
printed("Disruptive Pitmage",keyword("morph")).
printed("Disruptive Pitmage",ability(("Disruptive Pitmage",1))).
ability(("Disruptive Pitmage",1),activated).
tap_cost(("Disruptive Pitmage",1)).
targeted(("Disruptive Pitmage",1)).
target(("Disruptive Pitmage",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Disruptive Pitmage",1),1,slot(1),might(stack)).

card("Disruptive Stormbrood").
legal("Disruptive Stormbrood").
printed_size("Disruptive Stormbrood",3,3).
mana_value("Disruptive Stormbrood",5).
cost_symbol("Disruptive Stormbrood",1,g).
identity("Disruptive Stormbrood",b).
identity("Disruptive Stormbrood",g).
printed("Disruptive Stormbrood",type(creature)).
printed("Disruptive Stormbrood",subtype(creature,"Dragon")).
printed("Disruptive Stormbrood",color(g)).
printed("Disruptive Stormbrood",keyword("flying")).
printed("Disruptive Stormbrood",ability(("Disruptive Stormbrood",1))).
ability(("Disruptive Stormbrood",1),triggered).
targeted(("Disruptive Stormbrood",1)).
triggers(("Disruptive Stormbrood",1),enters(filter(self,anything))).
target(("Disruptive Stormbrood",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Disruptive Stormbrood",1),1,slot(1),move(destroy)).
face_of("Disruptive Stormbrood","Disruptive Stormbrood // Petty Revenge",1).

card("Disruptive Student").
legal("Disruptive Student").
printed_size("Disruptive Student",1,1).
mana_value("Disruptive Student",3).
cost_symbol("Disruptive Student",1,u).
identity("Disruptive Student",u).
printed("Disruptive Student",type(creature)).
printed("Disruptive Student",subtype(creature,"Human")).
printed("Disruptive Student",subtype(creature,"Wizard")).
printed("Disruptive Student",color(u)).
printed("Disruptive Student",ability(("Disruptive Student",1))).
ability(("Disruptive Student",1),activated).
tap_cost(("Disruptive Student",1)).
targeted(("Disruptive Student",1)).
target(("Disruptive Student",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Disruptive Student",1),1,slot(1),might(stack)).

card("Disruptor Flute").
legal("Disruptor Flute").
mana_value("Disruptor Flute",2).
printed("Disruptor Flute",type(artifact)).
printed("Disruptor Flute",keyword("flash")).
choice("Disruptor Flute",name,names).
printed("Disruptor Flute",ability(("Disruptor Flute",1))).
ability(("Disruptor Flute",1),static).
printed("Disruptor Flute",ability(("Disruptor Flute",2))).
ability(("Disruptor Flute",2),static).
printed("Disruptor Flute",ability(("Disruptor Flute",3))).
ability(("Disruptor Flute",3),static).
governs(("Disruptor Flute",3),forbid(nonmana),filter(only(battlefield(everyone),chosen_name),anything),always).

card("Disruptor of Currents").
printed_size("Disruptor of Currents",3,3).
mana_value("Disruptor of Currents",5).
cost_symbol("Disruptor of Currents",1,u).
cost_symbol("Disruptor of Currents",2,u).
identity("Disruptor of Currents",u).
printed("Disruptor of Currents",type(creature)).
printed("Disruptor of Currents",subtype(creature,"Merfolk")).
printed("Disruptor of Currents",subtype(creature,"Wizard")).
printed("Disruptor of Currents",color(u)).
printed("Disruptor of Currents",keyword("flash")).
printed("Disruptor of Currents",keyword("convoke")).
printed("Disruptor of Currents",ability(("Disruptor of Currents",1))).
ability(("Disruptor of Currents",1),triggered).
targeted(("Disruptor of Currents",1)).
triggers(("Disruptor of Currents",1),enters(filter(self,anything))).
target(("Disruptor of Currents",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Disruptor of Currents",1),1,not_source).
instruction(("Disruptor of Currents",1),1,slot(1),move(bounce)).

card("Disruptor Wanderglyph").
legal("Disruptor Wanderglyph").
printed_size("Disruptor Wanderglyph",3,4).
mana_value("Disruptor Wanderglyph",4).
printed("Disruptor Wanderglyph",type(artifact)).
printed("Disruptor Wanderglyph",type(creature)).
printed("Disruptor Wanderglyph",subtype(creature,"Golem")).
printed("Disruptor Wanderglyph",ability(("Disruptor Wanderglyph",1))).
ability(("Disruptor Wanderglyph",1),triggered).
targeted(("Disruptor Wanderglyph",1)).

card("Dissatisfied Customer").
legal("Dissatisfied Customer").
printed_size("Dissatisfied Customer",2,1).
mana_value("Dissatisfied Customer",3).
cost_symbol("Dissatisfied Customer",1,b).
identity("Dissatisfied Customer",b).
printed("Dissatisfied Customer",type(creature)).
printed("Dissatisfied Customer",subtype(creature,"Vampire")).
printed("Dissatisfied Customer",subtype(creature,"Guest")).
printed("Dissatisfied Customer",color(b)).
printed("Dissatisfied Customer",keyword("flying")).
printed("Dissatisfied Customer",keyword("haste")).
printed("Dissatisfied Customer",ability(("Dissatisfied Customer",1))).
ability(("Dissatisfied Customer",1),triggered).
triggers(("Dissatisfied Customer",1),enters(filter(self,anything))).
instruction(("Dissatisfied Customer",1),1,game,might(life)).

card("Dissection Practice").
mana_value("Dissection Practice",1).
cost_symbol("Dissection Practice",1,b).
identity("Dissection Practice",b).
printed("Dissection Practice",type(instant)).
printed("Dissection Practice",color(b)).
printed("Dissection Practice",ability(("Dissection Practice",1))).
ability(("Dissection Practice",1),spell).
targeted(("Dissection Practice",1)).
lasting(("Dissection Practice",1)).
unmodelled(("Dissection Practice",1),size,filter(target,anything)).
target(("Dissection Practice",1),1,0,many,player(opponents)).
target(("Dissection Practice",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Dissection Practice",1),1,uncounted).
instruction(("Dissection Practice",1),1,game,might(life)).
instruction(("Dissection Practice",1),1,slot(1),might(brief(size))).
instruction(("Dissection Practice",1),1,slot(1),might(presence)).

card("Dissection Tools").
legal("Dissection Tools").
mana_value("Dissection Tools",5).
printed("Dissection Tools",type(artifact)).
printed("Dissection Tools",subtype(artifact,"Equipment")).
printed("Dissection Tools",keyword("equip")).
printed("Dissection Tools",ability(("Dissection Tools",1))).
ability(("Dissection Tools",1),triggered).
triggers(("Dissection Tools",1),enters(filter(self,anything))).
instruction(("Dissection Tools",1),1,game,might(newcomers)).
instruction(("Dissection Tools",1),1,game,might(cards)).
instruction(("Dissection Tools",1),1,all,might(traits)).
instruction(("Dissection Tools",1),1,all,might(size)).
instruction(("Dissection Tools",1),1,all,might(presence)).
printed("Dissection Tools",ability(("Dissection Tools",2))).
ability(("Dissection Tools",2),static).
continuous(("Dissection Tools",2),1,filter(attached,anything),always).
change(("Dissection Tools",2),1,boost(2,2)).
change(("Dissection Tools",2),1,add(keyword("deathtouch"))).
change(("Dissection Tools",2),1,add(keyword("lifelink"))).
printed("Dissection Tools",ability(("Dissection Tools",3))).
ability(("Dissection Tools",3),activated).
targeted(("Dissection Tools",3)).
cost(("Dissection Tools",3),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Dissection Tools",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dissection Tools",3),1,slot(1),attach).

card("Dissension in the Ranks").
legal("Dissension in the Ranks").
mana_value("Dissension in the Ranks",5).
cost_symbol("Dissension in the Ranks",1,r).
cost_symbol("Dissension in the Ranks",2,r).
identity("Dissension in the Ranks",r).
printed("Dissension in the Ranks",type(instant)).
printed("Dissension in the Ranks",color(r)).
printed("Dissension in the Ranks",ability(("Dissension in the Ranks",1))).
ability(("Dissension in the Ranks",1),spell).
targeted(("Dissension in the Ranks",1)).
target(("Dissension in the Ranks",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
target(("Dissension in the Ranks",1),2,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
target_limit(("Dissension in the Ranks",1),2,distinct).
instruction(("Dissension in the Ranks",1),1,slot(1),might(presence)).
instruction(("Dissension in the Ranks",1),1,slot(2),might(presence)).
instruction(("Dissension in the Ranks",1),1,game,might(cards)).

card("Dissenter's Deliverance").
legal("Dissenter's Deliverance").
mana_value("Dissenter's Deliverance",2).
cost_symbol("Dissenter's Deliverance",1,g).
identity("Dissenter's Deliverance",g).
printed("Dissenter's Deliverance",type(instant)).
printed("Dissenter's Deliverance",color(g)).
printed("Dissenter's Deliverance",keyword("cycling")).
printed("Dissenter's Deliverance",ability(("Dissenter's Deliverance",1))).
ability(("Dissenter's Deliverance",1),spell).
targeted(("Dissenter's Deliverance",1)).
target(("Dissenter's Deliverance",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Dissenter's Deliverance",1),1,slot(1),move(destroy)).
printed("Dissenter's Deliverance",ability(("Dissenter's Deliverance",2))).
ability(("Dissenter's Deliverance",2),activated).
cost(("Dissenter's Deliverance",2),give(discard,1,filter(self,anything))).
restriction(("Dissenter's Deliverance",2),elsewhere).

card("Dissipate").
legal("Dissipate").
mana_value("Dissipate",3).
cost_symbol("Dissipate",1,u).
cost_symbol("Dissipate",2,u).
identity("Dissipate",u).
printed("Dissipate",type(instant)).
printed("Dissipate",color(u)).
printed("Dissipate",ability(("Dissipate",1))).
ability(("Dissipate",1),spell).
targeted(("Dissipate",1)).
target(("Dissipate",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dissipate",1),1,slot(1),might(stack)).
instruction(("Dissipate",1),1,game,might(cards)).

card("Dissipation Field").
legal("Dissipation Field").
mana_value("Dissipation Field",4).
cost_symbol("Dissipation Field",1,u).
cost_symbol("Dissipation Field",2,u).
identity("Dissipation Field",u).
printed("Dissipation Field",type(enchantment)).
printed("Dissipation Field",color(u)).
printed("Dissipation Field",ability(("Dissipation Field",1))).
ability(("Dissipation Field",1),triggered).
may_trigger(("Dissipation Field",1),damage).
instruction(("Dissipation Field",1),1,game,might(cards)).

card("Dissolve").
legal("Dissolve").
mana_value("Dissolve",3).
cost_symbol("Dissolve",1,u).
cost_symbol("Dissolve",2,u).
identity("Dissolve",u).
printed("Dissolve",type(instant)).
printed("Dissolve",color(u)).
printed("Dissolve",ability(("Dissolve",1))).
ability(("Dissolve",1),spell).
targeted(("Dissolve",1)).
target(("Dissolve",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dissolve",1),1,slot(1),cancel).

card("Dissonant Wave").
legal("Dissonant Wave").
mana_value("Dissonant Wave",3).
cost_symbol("Dissonant Wave",1,g).
identity("Dissonant Wave",g).
printed("Dissonant Wave",type(instant)).
printed("Dissonant Wave",subtype(instant,"Adventure")).
printed("Dissonant Wave",color(g)).
printed("Dissonant Wave",ability(("Dissonant Wave",1))).
ability(("Dissonant Wave",1),spell).
targeted(("Dissonant Wave",1)).
target(("Dissonant Wave",1),1,1,1,roughly(ability(everyone,activated))).
target(("Dissonant Wave",1),1,1,1,roughly(ability(everyone,triggered))).
instruction(("Dissonant Wave",1),1,slot(1),cancel).
face_of("Dissonant Wave","Emerald Dragon // Dissonant Wave",2).

card("Distant Melody").
legal("Distant Melody").
mana_value("Distant Melody",4).
cost_symbol("Distant Melody",1,u).
identity("Distant Melody",u).
printed("Distant Melody",type(sorcery)).
printed("Distant Melody",color(u)).
printed("Distant Melody",ability(("Distant Melody",1))).
ability(("Distant Melody",1),spell).
instruction(("Distant Melody",1),1,game,might(cards)).

card("Distant Memories").
legal("Distant Memories").
mana_value("Distant Memories",4).
cost_symbol("Distant Memories",1,u).
cost_symbol("Distant Memories",2,u).
identity("Distant Memories",u).
printed("Distant Memories",type(sorcery)).
printed("Distant Memories",color(u)).
printed("Distant Memories",ability(("Distant Memories",1))).
ability(("Distant Memories",1),spell).
instruction(("Distant Memories",1),1,game,might(cards)).

card("Distemper of the Blood").
legal("Distemper of the Blood").
mana_value("Distemper of the Blood",2).
cost_symbol("Distemper of the Blood",1,r).
identity("Distemper of the Blood",r).
printed("Distemper of the Blood",type(sorcery)).
printed("Distemper of the Blood",color(r)).
printed("Distemper of the Blood",keyword("madness")).
printed("Distemper of the Blood",ability(("Distemper of the Blood",1))).
ability(("Distemper of the Blood",1),spell).
targeted(("Distemper of the Blood",1)).
lasting(("Distemper of the Blood",1)).
continuous(("Distemper of the Blood",1),1,filter(target,anything),always).
change(("Distemper of the Blood",1),1,boost(2,2)).
change(("Distemper of the Blood",1),1,add(keyword("trample"))).
target(("Distemper of the Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Distemper of the Blood",1),1,slot(1),boost(2,2)).
instruction(("Distemper of the Blood",1),1,slot(1),grant("trample")).

card("Distended Mindbender").
legal("Distended Mindbender").
printed_size("Distended Mindbender",5,5).
mana_value("Distended Mindbender",8).
identity("Distended Mindbender",b).
printed("Distended Mindbender",type(creature)).
printed("Distended Mindbender",subtype(creature,"Eldrazi")).
printed("Distended Mindbender",subtype(creature,"Insect")).
printed("Distended Mindbender",keyword("emerge")).
printed("Distended Mindbender",ability(("Distended Mindbender",1))).
ability(("Distended Mindbender",1),triggered).
targeted(("Distended Mindbender",1)).
triggers(("Distended Mindbender",1),cast_itself).
target(("Distended Mindbender",1),1,1,1,player(opponents)).
instruction(("Distended Mindbender",1),1,game,might(cards)).

card("Distinguished Conjurer").
legal("Distinguished Conjurer").
printed_size("Distinguished Conjurer",1,2).
mana_value("Distinguished Conjurer",2).
cost_symbol("Distinguished Conjurer",1,w).
identity("Distinguished Conjurer",w).
printed("Distinguished Conjurer",type(creature)).
printed("Distinguished Conjurer",subtype(creature,"Human")).
printed("Distinguished Conjurer",subtype(creature,"Wizard")).
printed("Distinguished Conjurer",color(w)).
printed("Distinguished Conjurer",ability(("Distinguished Conjurer",1))).
ability(("Distinguished Conjurer",1),triggered).
triggers(("Distinguished Conjurer",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Distinguished Conjurer",1),1,players(you),gain_life(1)).
printed("Distinguished Conjurer",ability(("Distinguished Conjurer",2))).
ability(("Distinguished Conjurer",2),activated).
tap_cost(("Distinguished Conjurer",2)).
targeted(("Distinguished Conjurer",2)).
target(("Distinguished Conjurer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Distinguished Conjurer",2),1,not_source).
instruction(("Distinguished Conjurer",2),1,future,might(anything)).

card("Distorted Curiosity").
legal("Distorted Curiosity").
mana_value("Distorted Curiosity",3).
cost_symbol("Distorted Curiosity",1,u).
identity("Distorted Curiosity",u).
printed("Distorted Curiosity",type(sorcery)).
printed("Distorted Curiosity",color(u)).
printed("Distorted Curiosity",ability(("Distorted Curiosity",1))).
ability(("Distorted Curiosity",1),spell).
instruction(("Distorted Curiosity",1),1,game,draw).

card("Distorting Lens").
legal("Distorting Lens").
mana_value("Distorting Lens",2).
printed("Distorting Lens",type(artifact)).
printed("Distorting Lens",ability(("Distorting Lens",1))).
ability(("Distorting Lens",1),activated).
tap_cost(("Distorting Lens",1)).
targeted(("Distorting Lens",1)).
lasting(("Distorting Lens",1)).
choice("Distorting Lens",color,colors).
continuous(("Distorting Lens",1),1,filter(target,anything),always).
change(("Distorting Lens",1),1,clear(colors)).
change(("Distorting Lens",1),1,add_chosen(color,colors)).
target(("Distorting Lens",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Distorting Lens",1),1,slot(1),begin(turn)).
instruction(("Distorting Lens",1),1,slot(1),otherwise(brief(traits))).
instruction(("Distorting Lens",1),1,slot(1),otherwise(brief(size))).
instruction(("Distorting Lens",1),1,slot(1),otherwise(presence)).
instruction(("Distorting Lens",1),1,slot(1),otherwise(counters)).

card("Distorting Wake").
legal("Distorting Wake").
mana_value("Distorting Wake",3).
cost_symbol("Distorting Wake",1,u).
cost_symbol("Distorting Wake",2,u).
cost_symbol("Distorting Wake",3,u).
identity("Distorting Wake",u).
printed("Distorting Wake",type(sorcery)).
printed("Distorting Wake",color(u)).
printed("Distorting Wake",ability(("Distorting Wake",1))).
ability(("Distorting Wake",1),spell).
targeted(("Distorting Wake",1)).
target(("Distorting Wake",1),1,x,x,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Distorting Wake",1),1,slot(1),move(bounce)).
x_symbols("Distorting Wake",1).

card("Distortion Strike").
legal("Distortion Strike").
mana_value("Distortion Strike",1).
cost_symbol("Distortion Strike",1,u).
identity("Distortion Strike",u).
printed("Distortion Strike",type(sorcery)).
printed("Distortion Strike",color(u)).
printed("Distortion Strike",keyword("rebound")).
printed("Distortion Strike",ability(("Distortion Strike",1))).
ability(("Distortion Strike",1),spell).
targeted(("Distortion Strike",1)).
lasting(("Distortion Strike",1)).
continuous(("Distortion Strike",1),1,filter(target,anything),always).
change(("Distortion Strike",1),1,boost(1,0)).
target(("Distortion Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Distortion Strike",1),1,slot(1),might(brief(size))).

card("Distract the Guards").
legal("Distract the Guards").
mana_value("Distract the Guards",3).
cost_symbol("Distract the Guards",1,w).
cost_symbol("Distract the Guards",2,w).
identity("Distract the Guards",w).
printed("Distract the Guards",type(sorcery)).
printed("Distract the Guards",color(w)).
printed("Distract the Guards",keyword("freerunning")).
printed("Distract the Guards",ability(("Distract the Guards",1))).
ability(("Distract the Guards",1),spell).
instruction(("Distract the Guards",1),1,game,might(newcomers)).

card("Distract the Hydra").
printed("Distract the Hydra",type(sorcery)).
printed("Distract the Hydra",ability(("Distract the Hydra",1))).
ability(("Distract the Hydra",1),spell).
instruction(("Distract the Hydra",1),1,all,might(presence)).
instruction(("Distract the Hydra",1),1,game,might(cards)).
instruction(("Distract the Hydra",1),1,all,might(tapped)).
instruction(("Distract the Hydra",1),1,game,might(life)).

card("Distracted Botanist").
printed_size("Distracted Botanist",3,2).
mana_value("Distracted Botanist",3).
cost_symbol("Distracted Botanist",1,b).
cost_symbol("Distracted Botanist",2,g).
identity("Distracted Botanist",b).
identity("Distracted Botanist",g).
printed("Distracted Botanist",type(creature)).
printed("Distracted Botanist",subtype(creature,"Frog")).
printed("Distracted Botanist",subtype(creature,"Druid")).
printed("Distracted Botanist",color(b)).
printed("Distracted Botanist",color(g)).
printed("Distracted Botanist",keyword("deathtouch")).
printed("Distracted Botanist",keyword("lifelink")).
printed("Distracted Botanist",ability(("Distracted Botanist",1))).
ability(("Distracted Botanist",1),triggered).
lasting(("Distracted Botanist",1)).
unmodelled(("Distracted Botanist",1),nonmana_abilities,filter(elsewhere(everyone),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))).
triggers(("Distracted Botanist",1),dies(filter(self,anything))).

card("Distracting Geist").
legal("Distracting Geist").
printed_size("Distracting Geist",2,1).
mana_value("Distracting Geist",3).
cost_symbol("Distracting Geist",1,w).
identity("Distracting Geist",w).
printed("Distracting Geist",type(creature)).
printed("Distracting Geist",subtype(creature,"Spirit")).
printed("Distracting Geist",color(w)).
printed("Distracting Geist",keyword("disturb")).
printed("Distracting Geist",ability(("Distracting Geist",1))).
ability(("Distracting Geist",1),triggered).
targeted(("Distracting Geist",1)).
face_of("Distracting Geist","Distracting Geist // Clever Distraction",1).

card("Distress").
legal("Distress").
mana_value("Distress",2).
cost_symbol("Distress",1,b).
cost_symbol("Distress",2,b).
identity("Distress",b).
printed("Distress",type(sorcery)).
printed("Distress",color(b)).
printed("Distress",ability(("Distress",1))).
ability(("Distress",1),spell).
targeted(("Distress",1)).
target(("Distress",1),1,1,1,player(everyone)).
instruction(("Distress",1),1,game,might(cards)).

card("District Guide").
legal("District Guide").
printed_size("District Guide",2,2).
mana_value("District Guide",3).
cost_symbol("District Guide",1,g).
identity("District Guide",g).
printed("District Guide",type(creature)).
printed("District Guide",subtype(creature,"Elf")).
printed("District Guide",subtype(creature,"Scout")).
printed("District Guide",color(g)).
printed("District Guide",ability(("District Guide",1))).
ability(("District Guide",1),triggered).
triggers(("District Guide",1),enters(filter(self,anything))).
instruction(("District Guide",1),1,game,might(cards)).

card("District Mascot").
legal("District Mascot").
printed_size("District Mascot",0,0).
mana_value("District Mascot",1).
cost_symbol("District Mascot",1,g).
identity("District Mascot",g).
printed("District Mascot",type(creature)).
printed("District Mascot",subtype(creature,"Dog")).
printed("District Mascot",subtype(creature,"Mount")).
printed("District Mascot",color(g)).
printed("District Mascot",keyword("saddle")).
printed("District Mascot",ability(("District Mascot",1))).
ability(("District Mascot",1),static).
on_entering(("District Mascot",1)).
instruction(("District Mascot",1),1,self,put("+1/+1",1)).
printed("District Mascot",ability(("District Mascot",2))).
ability(("District Mascot",2),activated).
targeted(("District Mascot",2)).
cost(("District Mascot",2),remove("+1/+1",2)).
target(("District Mascot",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("District Mascot",2),1,slot(1),move(destroy)).
printed("District Mascot",ability(("District Mascot",3))).
ability(("District Mascot",3),triggered).
printed("District Mascot",ability(("District Mascot",4))).
ability(("District Mascot",4),activated).
cost(("District Mascot",4),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("District Mascot",4),1,self,might(brief(traits))).
instruction(("District Mascot",4),1,self,might(brief(size))).
instruction(("District Mascot",4),1,self,might(presence)).
instruction(("District Mascot",4),1,self,might(counters)).
frail("District Mascot").

card("Disturbed Burial").
legal("Disturbed Burial").
mana_value("Disturbed Burial",2).
cost_symbol("Disturbed Burial",1,b).
identity("Disturbed Burial",b).
printed("Disturbed Burial",type(sorcery)).
printed("Disturbed Burial",color(b)).
printed("Disturbed Burial",keyword("buyback")).
printed("Disturbed Burial",ability(("Disturbed Burial",1))).
ability(("Disturbed Burial",1),spell).
targeted(("Disturbed Burial",1)).
target(("Disturbed Burial",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Disturbed Burial",1),1,slot(1),might(presence)).
instruction(("Disturbed Burial",1),1,game,might(cards)).

card("Disturbed Slumber").
legal("Disturbed Slumber").
mana_value("Disturbed Slumber",2).
cost_symbol("Disturbed Slumber",1,g).
identity("Disturbed Slumber",g).
printed("Disturbed Slumber",type(instant)).
printed("Disturbed Slumber",color(g)).
printed("Disturbed Slumber",ability(("Disturbed Slumber",1))).
ability(("Disturbed Slumber",1),spell).
targeted(("Disturbed Slumber",1)).
lasting(("Disturbed Slumber",1)).
continuous(("Disturbed Slumber",1),1,filter(target,anything),always).
change(("Disturbed Slumber",1),1,add(subtype(creature,"Dinosaur"))).
change(("Disturbed Slumber",1),1,add(type(creature))).
change(("Disturbed Slumber",1),1,set_size(4,4)).
change(("Disturbed Slumber",1),1,add(keyword("reach"))).
change(("Disturbed Slumber",1),1,add(keyword("haste"))).
target(("Disturbed Slumber",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Disturbed Slumber",1),1,slot(1),begin(turn)).
instruction(("Disturbed Slumber",1),1,slot(1),otherwise(brief(traits))).
instruction(("Disturbed Slumber",1),1,slot(1),otherwise(brief(size))).
instruction(("Disturbed Slumber",1),1,slot(1),otherwise(presence)).
instruction(("Disturbed Slumber",1),1,slot(1),otherwise(counters)).

card("Disturbing Conversion").
legal("Disturbing Conversion").
mana_value("Disturbing Conversion",2).
cost_symbol("Disturbing Conversion",1,u).
identity("Disturbing Conversion",u).
printed("Disturbing Conversion",type(enchantment)).
printed("Disturbing Conversion",subtype(enchantment,"Aura")).
printed("Disturbing Conversion",color(u)).
printed("Disturbing Conversion",keyword("flash")).
printed("Disturbing Conversion",keyword("enchant")).
printed("Disturbing Conversion",ability(("Disturbing Conversion",1))).
ability(("Disturbing Conversion",1),static).
enchants(("Disturbing Conversion",1)).
target(("Disturbing Conversion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Disturbing Conversion",ability(("Disturbing Conversion",2))).
ability(("Disturbing Conversion",2),triggered).
triggers(("Disturbing Conversion",2),enters(filter(self,anything))).
instruction(("Disturbing Conversion",2),1,game,might(cards)).
printed("Disturbing Conversion",ability(("Disturbing Conversion",3))).
ability(("Disturbing Conversion",3),static).
unmodelled(("Disturbing Conversion",3),size,filter(attached,anything)).
governs(("Disturbing Conversion",3),unread(shrinking),filter(attached,anything),always).

card("Disturbing Mirth").
legal("Disturbing Mirth").
mana_value("Disturbing Mirth",2).
cost_symbol("Disturbing Mirth",1,b).
cost_symbol("Disturbing Mirth",2,r).
identity("Disturbing Mirth",b).
identity("Disturbing Mirth",r).
printed("Disturbing Mirth",type(enchantment)).
printed("Disturbing Mirth",color(b)).
printed("Disturbing Mirth",color(r)).
printed("Disturbing Mirth",ability(("Disturbing Mirth",1))).
ability(("Disturbing Mirth",1),triggered).
triggers(("Disturbing Mirth",1),enters(filter(self,anything))).
instruction(("Disturbing Mirth",1),1,all,might(presence)).
instruction(("Disturbing Mirth",1),1,game,might(cards)).
printed("Disturbing Mirth",ability(("Disturbing Mirth",2))).
ability(("Disturbing Mirth",2),triggered).
may_trigger(("Disturbing Mirth",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Disturbing Mirth",2),1,game,might(newcomers)).
instruction(("Disturbing Mirth",2),1,game,might(cards)).

card("Disturbing Plot").
legal("Disturbing Plot").
mana_value("Disturbing Plot",2).
cost_symbol("Disturbing Plot",1,b).
identity("Disturbing Plot",b).
printed("Disturbing Plot",type(sorcery)).
printed("Disturbing Plot",color(b)).
printed("Disturbing Plot",keyword("conspire")).
printed("Disturbing Plot",ability(("Disturbing Plot",1))).
ability(("Disturbing Plot",1),spell).
targeted(("Disturbing Plot",1)).
target(("Disturbing Plot",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Disturbing Plot",1),1,slot(1),move(bounce)).

card("Dive Bomber").
legal("Dive Bomber").
printed_size("Dive Bomber",2,2).
mana_value("Dive Bomber",4).
cost_symbol("Dive Bomber",1,w).
identity("Dive Bomber",w).
printed("Dive Bomber",type(creature)).
printed("Dive Bomber",subtype(creature,"Bird")).
printed("Dive Bomber",subtype(creature,"Soldier")).
printed("Dive Bomber",color(w)).
printed("Dive Bomber",keyword("flying")).
printed("Dive Bomber",ability(("Dive Bomber",1))).
ability(("Dive Bomber",1),activated).
tap_cost(("Dive Bomber",1)).
targeted(("Dive Bomber",1)).
cost(("Dive Bomber",1),give(sacrifice,1,filter(self,anything))).
target(("Dive Bomber",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Dive Bomber",1),1,slot(1),damage(2)).

card("Dive Down").
legal("Dive Down").
mana_value("Dive Down",1).
cost_symbol("Dive Down",1,u).
identity("Dive Down",u).
printed("Dive Down",type(instant)).
printed("Dive Down",color(u)).
printed("Dive Down",ability(("Dive Down",1))).
ability(("Dive Down",1),spell).
targeted(("Dive Down",1)).
lasting(("Dive Down",1)).
continuous(("Dive Down",1),1,filter(target,anything),always).
change(("Dive Down",1),1,boost(0,3)).
change(("Dive Down",1),1,add(keyword("hexproof"))).
target(("Dive Down",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dive Down",1),1,slot(1),boost(0,3)).
instruction(("Dive Down",1),1,slot(1),grant("hexproof")).

card("Divebomber Griffin").
legal("Divebomber Griffin").
printed_size("Divebomber Griffin",3,2).
mana_value("Divebomber Griffin",5).
cost_symbol("Divebomber Griffin",1,w).
cost_symbol("Divebomber Griffin",2,w).
identity("Divebomber Griffin",w).
printed("Divebomber Griffin",type(creature)).
printed("Divebomber Griffin",subtype(creature,"Griffin")).
printed("Divebomber Griffin",color(w)).
printed("Divebomber Griffin",keyword("flying")).
printed("Divebomber Griffin",ability(("Divebomber Griffin",1))).
ability(("Divebomber Griffin",1),activated).
tap_cost(("Divebomber Griffin",1)).
targeted(("Divebomber Griffin",1)).
cost(("Divebomber Griffin",1),give(sacrifice,1,filter(self,anything))).
target(("Divebomber Griffin",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Divebomber Griffin",1),1,slot(1),damage(3)).

card("Diver Skaab").
legal("Diver Skaab").
printed_size("Diver Skaab",3,5).
mana_value("Diver Skaab",5).
cost_symbol("Diver Skaab",1,u).
cost_symbol("Diver Skaab",2,u).
identity("Diver Skaab",u).
printed("Diver Skaab",type(creature)).
printed("Diver Skaab",subtype(creature,"Zombie")).
printed("Diver Skaab",color(u)).
printed("Diver Skaab",keyword("exploit")).
printed("Diver Skaab",ability(("Diver Skaab",1))).
ability(("Diver Skaab",1),triggered).
targeted(("Diver Skaab",1)).
may_trigger(("Diver Skaab",1),leaves(filter(battlefield(everyone),anything))).
target(("Diver Skaab",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Diver Skaab",1),1,slot(1),might(presence)).
instruction(("Diver Skaab",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Divergent Equation").
mana_value("Divergent Equation",1).
cost_symbol("Divergent Equation",1,u).
identity("Divergent Equation",u).
printed("Divergent Equation",type(instant)).
printed("Divergent Equation",color(u)).
printed("Divergent Equation",ability(("Divergent Equation",1))).
ability(("Divergent Equation",1),spell).
targeted(("Divergent Equation",1)).
target(("Divergent Equation",1),1,0,x,permanent(filter(battlefield(everyone),type(instant)))).
instruction(("Divergent Equation",1),1,slot(1),might(presence)).
instruction(("Divergent Equation",1),1,game,might(cards)).
instruction(("Divergent Equation",1),2,self,move(exile)).
x_symbols("Divergent Equation",2).

card("Divergent Growth").
legal("Divergent Growth").
mana_value("Divergent Growth",1).
cost_symbol("Divergent Growth",1,g).
identity("Divergent Growth",g).
printed("Divergent Growth",type(instant)).
printed("Divergent Growth",color(g)).
printed("Divergent Growth",ability(("Divergent Growth",1))).
ability(("Divergent Growth",1),spell).
lasting(("Divergent Growth",1)).
ability(("Divergent Growth",2),activated).
tap_cost(("Divergent Growth",2)).
adds(("Divergent Growth",2),mana(any_color,1)).
instruction(("Divergent Growth",2),1,game,might(mana)).
continuous(("Divergent Growth",1),1,filter(battlefield(you),type(land)),always).
change(("Divergent Growth",1),1,add(ability(("Divergent Growth",2)))).
instruction(("Divergent Growth",1),1,game,begin(turn)).
instruction(("Divergent Growth",1),1,all,otherwise(brief(traits))).

card("Divergent Transformations").
legal("Divergent Transformations").
mana_value("Divergent Transformations",7).
cost_symbol("Divergent Transformations",1,r).
identity("Divergent Transformations",r).
printed("Divergent Transformations",type(instant)).
printed("Divergent Transformations",color(r)).
printed("Divergent Transformations",keyword("undaunted")).
printed("Divergent Transformations",ability(("Divergent Transformations",1))).
ability(("Divergent Transformations",1),spell).
targeted(("Divergent Transformations",1)).
target(("Divergent Transformations",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Divergent Transformations",1),1,slot(1),move(exile)).
instruction(("Divergent Transformations",1),2,future,might(anything)).

card("Diversion Specialist").
legal("Diversion Specialist").
printed_size("Diversion Specialist",4,3).
mana_value("Diversion Specialist",4).
cost_symbol("Diversion Specialist",1,r).
identity("Diversion Specialist",r).
printed("Diversion Specialist",type(creature)).
printed("Diversion Specialist",subtype(creature,"Human")).
printed("Diversion Specialist",subtype(creature,"Warrior")).
printed("Diversion Specialist",color(r)).
printed("Diversion Specialist",keyword("menace")).
printed("Diversion Specialist",ability(("Diversion Specialist",1))).
ability(("Diversion Specialist",1),activated).
cost(("Diversion Specialist",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(enchantment))))).
instruction(("Diversion Specialist",1),1,game,might(cards)).

card("Diversion Unit").
legal("Diversion Unit").
printed_size("Diversion Unit",2,1).
mana_value("Diversion Unit",2).
cost_symbol("Diversion Unit",1,u).
identity("Diversion Unit",u).
printed("Diversion Unit",type(artifact)).
printed("Diversion Unit",type(creature)).
printed("Diversion Unit",subtype(creature,"Robot")).
printed("Diversion Unit",color(u)).
printed("Diversion Unit",keyword("flying")).
printed("Diversion Unit",ability(("Diversion Unit",1))).
ability(("Diversion Unit",1),activated).
targeted(("Diversion Unit",1)).
cost(("Diversion Unit",1),give(sacrifice,1,filter(self,anything))).
target(("Diversion Unit",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Diversion Unit",1),1,slot(1),might(stack)).
instruction(("Diversion Unit",1),1,self,might(stack)).

card("Diversionary Tactics").
legal("Diversionary Tactics").
mana_value("Diversionary Tactics",4).
cost_symbol("Diversionary Tactics",1,w).
identity("Diversionary Tactics",w).
printed("Diversionary Tactics",type(enchantment)).
printed("Diversionary Tactics",color(w)).
printed("Diversionary Tactics",ability(("Diversionary Tactics",1))).
ability(("Diversionary Tactics",1),activated).
targeted(("Diversionary Tactics",1)).
cost(("Diversionary Tactics",1),give(tap,2,filter(battlefield(you),type(creature)))).
target(("Diversionary Tactics",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Diversionary Tactics",1),1,slot(1),tap).

card("Divert").
legal("Divert").
mana_value("Divert",1).
cost_symbol("Divert",1,u).
identity("Divert",u).
printed("Divert",type(instant)).
printed("Divert",color(u)).
printed("Divert",ability(("Divert",1))).
ability(("Divert",1),spell).
targeted(("Divert",1)).
target(("Divert",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Divert",1),1,all,might(stack)).

card("Divert Disaster").
legal("Divert Disaster").
mana_value("Divert Disaster",2).
cost_symbol("Divert Disaster",1,u).
identity("Divert Disaster",u).
printed("Divert Disaster",type(instant)).
printed("Divert Disaster",color(u)).
printed("Divert Disaster",ability(("Divert Disaster",1))).
ability(("Divert Disaster",1),spell).
targeted(("Divert Disaster",1)).
target(("Divert Disaster",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Divert Disaster",1),1,slot(1),might(stack)).
instruction(("Divert Disaster",1),1,game,might(newcomers)).

card("Divest").
legal("Divest").
mana_value("Divest",1).
cost_symbol("Divest",1,b).
identity("Divest",b).
printed("Divest",type(sorcery)).
printed("Divest",color(b)).
printed("Divest",ability(("Divest",1))).
ability(("Divest",1),spell).
targeted(("Divest",1)).
target(("Divest",1),1,1,1,player(everyone)).
instruction(("Divest",1),1,game,might(cards)).

card("Divide by Zero").
legal("Divide by Zero").
mana_value("Divide by Zero",3).
cost_symbol("Divide by Zero",1,u).
identity("Divide by Zero",u).
printed("Divide by Zero",type(instant)).
printed("Divide by Zero",color(u)).
printed("Divide by Zero",ability(("Divide by Zero",1))).
ability(("Divide by Zero",1),spell).
targeted(("Divide by Zero",1)).
target(("Divide by Zero",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Divide by Zero",1),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Divide by Zero",1),1,slot(1),move(bounce)).
instruction(("Divide by Zero",1),2,game,might(cards)).

card("Divination").
legal("Divination").
mana_value("Divination",3).
cost_symbol("Divination",1,u).
identity("Divination",u).
printed("Divination",type(sorcery)).
printed("Divination",color(u)).
printed("Divination",ability(("Divination",1))).
ability(("Divination",1),spell).
instruction(("Divination",1),1,game,draw).

card("Divine Arrow").
legal("Divine Arrow").
mana_value("Divine Arrow",2).
cost_symbol("Divine Arrow",1,w).
identity("Divine Arrow",w).
printed("Divine Arrow",type(instant)).
printed("Divine Arrow",color(w)).
printed("Divine Arrow",ability(("Divine Arrow",1))).
ability(("Divine Arrow",1),spell).
targeted(("Divine Arrow",1)).
target(("Divine Arrow",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Divine Arrow",1),1,slot(1),damage(4)).

card("Divine Congregation").
legal("Divine Congregation").
mana_value("Divine Congregation",4).
cost_symbol("Divine Congregation",1,w).
identity("Divine Congregation",w).
printed("Divine Congregation",type(sorcery)).
printed("Divine Congregation",color(w)).
printed("Divine Congregation",keyword("suspend")).
printed("Divine Congregation",ability(("Divine Congregation",1))).
ability(("Divine Congregation",1),spell).
targeted(("Divine Congregation",1)).
target(("Divine Congregation",1),1,1,1,unknown).
instruction(("Divine Congregation",1),1,game,might(life)).

card("Divine Deflection").
legal("Divine Deflection").
mana_value("Divine Deflection",1).
cost_symbol("Divine Deflection",1,w).
identity("Divine Deflection",w).
printed("Divine Deflection",type(instant)).
printed("Divine Deflection",color(w)).
printed("Divine Deflection",ability(("Divine Deflection",1))).
ability(("Divine Deflection",1),spell).
targeted(("Divine Deflection",1)).
target(("Divine Deflection",1),1,1,1,any).
instruction(("Divine Deflection",1),1,future,might(shield)).
instruction(("Divine Deflection",1),1,slot(1),might(damage)).
instruction(("Divine Deflection",1),1,all,might(damage)).
instruction(("Divine Deflection",1),1,game,might(life)).
x_symbols("Divine Deflection",1).

card("Divine Favor").
legal("Divine Favor").
mana_value("Divine Favor",2).
cost_symbol("Divine Favor",1,w).
identity("Divine Favor",w).
printed("Divine Favor",type(enchantment)).
printed("Divine Favor",subtype(enchantment,"Aura")).
printed("Divine Favor",color(w)).
printed("Divine Favor",keyword("enchant")).
printed("Divine Favor",ability(("Divine Favor",1))).
ability(("Divine Favor",1),static).
enchants(("Divine Favor",1)).
target(("Divine Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Divine Favor",ability(("Divine Favor",2))).
ability(("Divine Favor",2),triggered).
triggers(("Divine Favor",2),enters(filter(self,anything))).
instruction(("Divine Favor",2),1,players(you),gain_life(3)).
printed("Divine Favor",ability(("Divine Favor",3))).
ability(("Divine Favor",3),static).
continuous(("Divine Favor",3),1,filter(attached,anything),always).
change(("Divine Favor",3),1,boost(1,3)).

card("Divine Gambit").
legal("Divine Gambit").
mana_value("Divine Gambit",2).
cost_symbol("Divine Gambit",1,w).
cost_symbol("Divine Gambit",2,w).
identity("Divine Gambit",w).
printed("Divine Gambit",type(sorcery)).
printed("Divine Gambit",color(w)).
printed("Divine Gambit",ability(("Divine Gambit",1))).
ability(("Divine Gambit",1),spell).
targeted(("Divine Gambit",1)).
target(("Divine Gambit",1),1,1,1,permanent(filter(battlefield(opponents),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Divine Gambit",1),1,slot(1),move(exile)).
instruction(("Divine Gambit",1),2,future,might(anything)).

card("Divine Intervention").
legal("Divine Intervention").
mana_value("Divine Intervention",8).
cost_symbol("Divine Intervention",1,w).
cost_symbol("Divine Intervention",2,w).
identity("Divine Intervention",w).
printed("Divine Intervention",type(enchantment)).
printed("Divine Intervention",color(w)).
printed("Divine Intervention",ability(("Divine Intervention",1))).
ability(("Divine Intervention",1),static).
on_entering(("Divine Intervention",1)).
instruction(("Divine Intervention",1),1,self,put("intervention",2)).
printed("Divine Intervention",ability(("Divine Intervention",2))).
ability(("Divine Intervention",2),triggered).
may_trigger(("Divine Intervention",2),turn_begins(you)).
instruction(("Divine Intervention",2),1,self,might(counters)).
instruction(("Divine Intervention",2),1,self,might(presence)).
printed("Divine Intervention",ability(("Divine Intervention",3))).
ability(("Divine Intervention",3),triggered).
may_trigger(("Divine Intervention",3),counters).
instruction(("Divine Intervention",3),1,self,might(traits)).
instruction(("Divine Intervention",3),1,self,might(size)).
instruction(("Divine Intervention",3),1,self,might(presence)).
instruction(("Divine Intervention",3),1,self,might(counters)).
instruction(("Divine Intervention",3),1,game,might(cards)).

card("Divine Light").
legal("Divine Light").
mana_value("Divine Light",1).
cost_symbol("Divine Light",1,w).
identity("Divine Light",w).
printed("Divine Light",type(sorcery)).
printed("Divine Light",color(w)).
printed("Divine Light",ability(("Divine Light",1))).
ability(("Divine Light",1),spell).
instruction(("Divine Light",1),1,future,might(shield)).

card("Divine Offering").
legal("Divine Offering").
mana_value("Divine Offering",2).
cost_symbol("Divine Offering",1,w).
identity("Divine Offering",w).
printed("Divine Offering",type(instant)).
printed("Divine Offering",color(w)).
printed("Divine Offering",ability(("Divine Offering",1))).
ability(("Divine Offering",1),spell).
targeted(("Divine Offering",1)).
target(("Divine Offering",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Divine Offering",1),1,slot(1),move(destroy)).
instruction(("Divine Offering",1),2,game,might(life)).

card("Divine Presence").
legal("Divine Presence").
mana_value("Divine Presence",3).
cost_symbol("Divine Presence",1,w).
identity("Divine Presence",w).
printed("Divine Presence",type(enchantment)).
printed("Divine Presence",color(w)).
printed("Divine Presence",ability(("Divine Presence",1))).
ability(("Divine Presence",1),static).
governs(("Divine Presence",1),unread(damage),all,always).

card("Divine Purge").
mana_value("Divine Purge",3).
cost_symbol("Divine Purge",1,w).
cost_symbol("Divine Purge",2,w).
identity("Divine Purge",w).
printed("Divine Purge",type(sorcery)).
printed("Divine Purge",color(w)).
printed("Divine Purge",ability(("Divine Purge",1))).
ability(("Divine Purge",1),spell).
lasting(("Divine Purge",1)).
unmodelled(("Divine Purge",1),nonmana_abilities,filter(target,anything)).
instruction(("Divine Purge",1),1,each(filter(battlefield(everyone),either(both(type(artifact),non(at_least(mana_value,4))),both(type(creature),non(at_least(mana_value,4)))))),move(exile)).
instruction(("Divine Purge",1),2,all,might(traits)).

card("Divine Reckoning").
legal("Divine Reckoning").
mana_value("Divine Reckoning",4).
cost_symbol("Divine Reckoning",1,w).
cost_symbol("Divine Reckoning",2,w).
identity("Divine Reckoning",w).
printed("Divine Reckoning",type(sorcery)).
printed("Divine Reckoning",color(w)).
printed("Divine Reckoning",keyword("flashback")).
printed("Divine Reckoning",ability(("Divine Reckoning",1))).
ability(("Divine Reckoning",1),spell).
instruction(("Divine Reckoning",1),1,all,might(presence)).
instruction(("Divine Reckoning",1),1,game,might(cards)).

card("Divine Resilience").
legal("Divine Resilience").
mana_value("Divine Resilience",1).
cost_symbol("Divine Resilience",1,w).
identity("Divine Resilience",w).
printed("Divine Resilience",type(instant)).
printed("Divine Resilience",color(w)).
printed("Divine Resilience",keyword("kicker")).
printed("Divine Resilience",ability(("Divine Resilience",1))).
ability(("Divine Resilience",1),spell).
targeted(("Divine Resilience",1)).
lasting(("Divine Resilience",1)).
unmodelled(("Divine Resilience",1),keyword("indestructible"),filter(target,anything)).
target(("Divine Resilience",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Divine Resilience",1),1,uncounted).
instruction(("Divine Resilience",1),1,slot(1),might(brief(traits))).

card("Divine Retribution").
legal("Divine Retribution").
mana_value("Divine Retribution",2).
cost_symbol("Divine Retribution",1,w).
identity("Divine Retribution",w).
printed("Divine Retribution",type(instant)).
printed("Divine Retribution",color(w)).
printed("Divine Retribution",ability(("Divine Retribution",1))).
ability(("Divine Retribution",1),spell).
targeted(("Divine Retribution",1)).
target(("Divine Retribution",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Divine Retribution",1),1,slot(1),might(damage)).
instruction(("Divine Retribution",1),1,game,might(life)).

card("Divine Sacrament").
legal("Divine Sacrament").
mana_value("Divine Sacrament",3).
cost_symbol("Divine Sacrament",1,w).
cost_symbol("Divine Sacrament",2,w).
identity("Divine Sacrament",w).
printed("Divine Sacrament",type(enchantment)).
printed("Divine Sacrament",color(w)).
printed("Divine Sacrament",ability(("Divine Sacrament",1))).
ability(("Divine Sacrament",1),static).
continuous(("Divine Sacrament",1),1,filter(battlefield(everyone),both(color(w),type(creature))),always).
change(("Divine Sacrament",1),1,boost(1,1)).
printed("Divine Sacrament",ability(("Divine Sacrament",2))).
ability(("Divine Sacrament",2),static).
continuous(("Divine Sacrament",2),1,filter(battlefield(everyone),both(color(w),type(creature))),at_least(count(filter(graveyard(you),anything)),7)).
change(("Divine Sacrament",2),1,boost(1,1)).

card("Divine Smite").
legal("Divine Smite").
mana_value("Divine Smite",2).
cost_symbol("Divine Smite",1,w).
identity("Divine Smite",w).
printed("Divine Smite",type(instant)).
printed("Divine Smite",color(w)).
printed("Divine Smite",ability(("Divine Smite",1))).
ability(("Divine Smite",1),spell).
targeted(("Divine Smite",1)).
target(("Divine Smite",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Divine Smite",1),1,slot(1),might(presence)).
instruction(("Divine Smite",1),1,game,might(cards)).

card("Divine Transformation").
legal("Divine Transformation").
mana_value("Divine Transformation",4).
cost_symbol("Divine Transformation",1,w).
cost_symbol("Divine Transformation",2,w).
identity("Divine Transformation",w).
printed("Divine Transformation",type(enchantment)).
printed("Divine Transformation",subtype(enchantment,"Aura")).
printed("Divine Transformation",color(w)).
printed("Divine Transformation",keyword("enchant")).
printed("Divine Transformation",ability(("Divine Transformation",1))).
ability(("Divine Transformation",1),static).
enchants(("Divine Transformation",1)).
target(("Divine Transformation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Divine Transformation",ability(("Divine Transformation",2))).
ability(("Divine Transformation",2),static).
continuous(("Divine Transformation",2),1,filter(attached,anything),always).
change(("Divine Transformation",2),1,boost(3,3)).

card("Divine Verdict").
legal("Divine Verdict").
mana_value("Divine Verdict",4).
cost_symbol("Divine Verdict",1,w).
identity("Divine Verdict",w).
printed("Divine Verdict",type(instant)).
printed("Divine Verdict",color(w)).
printed("Divine Verdict",ability(("Divine Verdict",1))).
ability(("Divine Verdict",1),spell).
targeted(("Divine Verdict",1)).
target(("Divine Verdict",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Divine Verdict",1),1,slot(1),move(destroy)).

card("Divine Visitation").
legal("Divine Visitation").
mana_value("Divine Visitation",5).
cost_symbol("Divine Visitation",1,w).
cost_symbol("Divine Visitation",2,w).
identity("Divine Visitation",w).
printed("Divine Visitation",type(enchantment)).
printed("Divine Visitation",color(w)).
printed("Divine Visitation",ability(("Divine Visitation",1))).
ability(("Divine Visitation",1),static).

card("Diviner of Fates").
printed_size("Diviner of Fates",2,3).
mana_value("Diviner of Fates",3).
cost_symbol("Diviner of Fates",1,w).
cost_symbol("Diviner of Fates",2,u).
cost_symbol("Diviner of Fates",3,b).
identity("Diviner of Fates",w).
identity("Diviner of Fates",u).
identity("Diviner of Fates",b).
printed("Diviner of Fates",type(creature)).
printed("Diviner of Fates",subtype(creature,"Octopus")).
printed("Diviner of Fates",subtype(creature,"Wizard")).
printed("Diviner of Fates",color(w)).
printed("Diviner of Fates",color(u)).
printed("Diviner of Fates",color(b)).
printed("Diviner of Fates",ability(("Diviner of Fates",1))).
ability(("Diviner of Fates",1),triggered).
may_trigger(("Diviner of Fates",1),enters(filter(self,anything))).
instruction(("Diviner of Fates",1),1,game,might(cards)).
instruction(("Diviner of Fates",1),1,self,might(counters)).
printed("Diviner of Fates",ability(("Diviner of Fates",2))).
ability(("Diviner of Fates",2),triggered).
may_trigger(("Diviner of Fates",2),cards).
instruction(("Diviner of Fates",2),1,game,might(cards)).

card("Diviner of Mist").
legal("Diviner of Mist").
printed_size("Diviner of Mist",4,5).
mana_value("Diviner of Mist",5).
cost_symbol("Diviner of Mist",1,u).
identity("Diviner of Mist",u).
printed("Diviner of Mist",type(creature)).
printed("Diviner of Mist",subtype(creature,"Dragon")).
printed("Diviner of Mist",color(u)).
printed("Diviner of Mist",keyword("flying")).
printed("Diviner of Mist",ability(("Diviner of Mist",1))).
ability(("Diviner of Mist",1),triggered).

card("Diviner Spirit").
legal("Diviner Spirit").
printed_size("Diviner Spirit",2,4).
mana_value("Diviner Spirit",5).
cost_symbol("Diviner Spirit",1,u).
identity("Diviner Spirit",u).
printed("Diviner Spirit",type(creature)).
printed("Diviner Spirit",subtype(creature,"Spirit")).
printed("Diviner Spirit",color(u)).
printed("Diviner Spirit",ability(("Diviner Spirit",1))).
ability(("Diviner Spirit",1),triggered).

card("Diviner's Lockbox").
legal("Diviner's Lockbox").
mana_value("Diviner's Lockbox",4).
printed("Diviner's Lockbox",type(artifact)).
printed("Diviner's Lockbox",ability(("Diviner's Lockbox",1))).
ability(("Diviner's Lockbox",1),activated).
tap_cost(("Diviner's Lockbox",1)).
instruction(("Diviner's Lockbox",1),1,self,might(presence)).
instruction(("Diviner's Lockbox",1),1,game,might(cards)).

card("Diviner's Portent").
legal("Diviner's Portent").
mana_value("Diviner's Portent",3).
cost_symbol("Diviner's Portent",1,u).
cost_symbol("Diviner's Portent",2,u).
cost_symbol("Diviner's Portent",3,u).
identity("Diviner's Portent",u).
printed("Diviner's Portent",type(instant)).
printed("Diviner's Portent",color(u)).
printed("Diviner's Portent",ability(("Diviner's Portent",1))).
ability(("Diviner's Portent",1),spell).
moves_library(("Diviner's Portent",1)).
unmodelled(("Diviner's Portent",1),mana,filter(self,anything)).
instruction(("Diviner's Portent",1),1,game,might(mana)).
instruction(("Diviner's Portent",1),1,game,might(cards)).
x_symbols("Diviner's Portent",1).

card("Diviner's Wand").
legal("Diviner's Wand").
mana_value("Diviner's Wand",3).
printed("Diviner's Wand",type(kindred)).
printed("Diviner's Wand",type(artifact)).
printed("Diviner's Wand",subtype(creature,"Wizard")).
printed("Diviner's Wand",subtype(artifact,"Equipment")).
printed("Diviner's Wand",keyword("equip")).
printed("Diviner's Wand",ability(("Diviner's Wand",1))).
ability(("Diviner's Wand",1),static).
ability(("Diviner's Wand",4),triggered).
lasting(("Diviner's Wand",4)).
on_source(("Diviner's Wand",4)).
continuous(("Diviner's Wand",4),1,filter(target,anything),always).
change(("Diviner's Wand",4),1,boost(1,1)).
change(("Diviner's Wand",4),1,add(keyword("flying"))).
may_trigger(("Diviner's Wand",4),drawing).
may_trigger(("Diviner's Wand",4),turn_begins(you)).
instruction(("Diviner's Wand",4),1,self,boost(1,1)).
instruction(("Diviner's Wand",4),1,self,grant("flying")).
ability(("Diviner's Wand",5),activated).
instruction(("Diviner's Wand",5),1,game,draw).
continuous(("Diviner's Wand",1),1,filter(attached,anything),always).
change(("Diviner's Wand",1),1,add(ability(("Diviner's Wand",4)))).
change(("Diviner's Wand",1),1,add(ability(("Diviner's Wand",5)))).
printed("Diviner's Wand",ability(("Diviner's Wand",2))).
ability(("Diviner's Wand",2),triggered).
triggers(("Diviner's Wand",2),enters(filter(battlefield(everyone),both(subtype(creature,"Wizard"),type(creature))))).
instruction(("Diviner's Wand",2),1,all,might(traits)).
instruction(("Diviner's Wand",2),1,all,might(size)).
instruction(("Diviner's Wand",2),1,all,might(presence)).
printed("Diviner's Wand",ability(("Diviner's Wand",3))).
ability(("Diviner's Wand",3),activated).
targeted(("Diviner's Wand",3)).
target(("Diviner's Wand",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Diviner's Wand",3),1,slot(1),attach).

card("Diving Griffin").
legal("Diving Griffin").
printed_size("Diving Griffin",2,2).
mana_value("Diving Griffin",3).
cost_symbol("Diving Griffin",1,w).
cost_symbol("Diving Griffin",2,w).
identity("Diving Griffin",w).
printed("Diving Griffin",type(creature)).
printed("Diving Griffin",subtype(creature,"Griffin")).
printed("Diving Griffin",color(w)).
printed("Diving Griffin",keyword("flying")).
printed("Diving Griffin",keyword("vigilance")).

card("Divining Dive").
identity("Divining Dive",u).
unreadable("Divining Dive").
printed("Divining Dive",ability(("Divining Dive",1))).
ability(("Divining Dive",1),static).
unmodelled(("Divining Dive",1),colors,filter(self,anything)).
unmodelled(("Divining Dive",1),types,filter(self,anything)).
printed("Divining Dive",ability(("Divining Dive",2))).
ability(("Divining Dive",2),static).
unmodelled(("Divining Dive",2),mana,filter(self,anything)).
unmodelled(("Divining Dive",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Divining Dive",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Divining Dive",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Divining Dive",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Divining Dive",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Divining Dive",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Divining Dive",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Divining Dive","Cunning Azurescale // Divining Dive",2).

card("Divining Witch").
legal("Divining Witch").
printed_size("Divining Witch",1,1).
mana_value("Divining Witch",2).
cost_symbol("Divining Witch",1,b).
identity("Divining Witch",b).
printed("Divining Witch",type(creature)).
printed("Divining Witch",subtype(creature,"Human")).
printed("Divining Witch",subtype(creature,"Spellshaper")).
printed("Divining Witch",color(b)).
printed("Divining Witch",ability(("Divining Witch",1))).
ability(("Divining Witch",1),activated).
tap_cost(("Divining Witch",1)).
cost(("Divining Witch",1),give(discard,1,filter(hand(you),anything))).
instruction(("Divining Witch",1),1,game,might(cards)).

card("Divinity of Pride").
legal("Divinity of Pride").
printed_size("Divinity of Pride",4,4).
mana_value("Divinity of Pride",5).
cost_symbol("Divinity of Pride",1,w).
cost_symbol("Divinity of Pride",1,b).
cost_symbol("Divinity of Pride",2,w).
cost_symbol("Divinity of Pride",2,b).
cost_symbol("Divinity of Pride",3,w).
cost_symbol("Divinity of Pride",3,b).
cost_symbol("Divinity of Pride",4,w).
cost_symbol("Divinity of Pride",4,b).
cost_symbol("Divinity of Pride",5,w).
cost_symbol("Divinity of Pride",5,b).
identity("Divinity of Pride",w).
identity("Divinity of Pride",b).
printed("Divinity of Pride",type(creature)).
printed("Divinity of Pride",subtype(creature,"Spirit")).
printed("Divinity of Pride",subtype(creature,"Avatar")).
printed("Divinity of Pride",color(w)).
printed("Divinity of Pride",color(b)).
printed("Divinity of Pride",keyword("flying")).
printed("Divinity of Pride",keyword("lifelink")).
printed("Divinity of Pride",ability(("Divinity of Pride",1))).
ability(("Divinity of Pride",1),static).
continuous(("Divinity of Pride",1),1,filter(self,anything),at_least(stat(you,"life"),25)).
change(("Divinity of Pride",1),1,boost(4,4)).

card("Division Table").
printed("Division Table",type(artifact)).
printed("Division Table",subtype(artifact,"Contraption")).
printed("Division Table",ability(("Division Table",1))).
ability(("Division Table",1),triggered).
targeted(("Division Table",1)).

card("Dizzy Spell").
legal("Dizzy Spell").
mana_value("Dizzy Spell",1).
cost_symbol("Dizzy Spell",1,u).
identity("Dizzy Spell",u).
printed("Dizzy Spell",type(instant)).
printed("Dizzy Spell",color(u)).
printed("Dizzy Spell",keyword("transmute")).
printed("Dizzy Spell",ability(("Dizzy Spell",1))).
ability(("Dizzy Spell",1),spell).
targeted(("Dizzy Spell",1)).
lasting(("Dizzy Spell",1)).
continuous(("Dizzy Spell",1),1,filter(target,anything),always).
change(("Dizzy Spell",1),1,boost(-3,0)).
target(("Dizzy Spell",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dizzy Spell",1),1,slot(1),boost(-3,0)).

card("Dizzying Gaze").
legal("Dizzying Gaze").
mana_value("Dizzying Gaze",1).
cost_symbol("Dizzying Gaze",1,r).
identity("Dizzying Gaze",r).
printed("Dizzying Gaze",type(enchantment)).
printed("Dizzying Gaze",subtype(enchantment,"Aura")).
printed("Dizzying Gaze",color(r)).
printed("Dizzying Gaze",keyword("enchant")).
printed("Dizzying Gaze",ability(("Dizzying Gaze",1))).
ability(("Dizzying Gaze",1),static).
enchants(("Dizzying Gaze",1)).
target(("Dizzying Gaze",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Dizzying Gaze",ability(("Dizzying Gaze",2))).
ability(("Dizzying Gaze",2),activated).
targeted(("Dizzying Gaze",2)).
target(("Dizzying Gaze",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Dizzying Gaze",2),1,all,might(damage)).
instruction(("Dizzying Gaze",2),1,game,might(life)).

card("Dizzying Swoop").
legal("Dizzying Swoop").
mana_value("Dizzying Swoop",2).
cost_symbol("Dizzying Swoop",1,w).
identity("Dizzying Swoop",w).
printed("Dizzying Swoop",type(instant)).
printed("Dizzying Swoop",subtype(instant,"Adventure")).
printed("Dizzying Swoop",color(w)).
printed("Dizzying Swoop",ability(("Dizzying Swoop",1))).
ability(("Dizzying Swoop",1),spell).
targeted(("Dizzying Swoop",1)).
target(("Dizzying Swoop",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dizzying Swoop",1),1,slot(1),tap).
face_of("Dizzying Swoop","Ardenvale Tactician // Dizzying Swoop",2).

card("Djeru and Hazoret").
legal("Djeru and Hazoret").
printed_size("Djeru and Hazoret",5,4).
mana_value("Djeru and Hazoret",5).
cost_symbol("Djeru and Hazoret",1,r).
cost_symbol("Djeru and Hazoret",2,r).
cost_symbol("Djeru and Hazoret",3,w).
identity("Djeru and Hazoret",w).
identity("Djeru and Hazoret",r).
printed("Djeru and Hazoret",supertype(legendary)).
printed("Djeru and Hazoret",type(creature)).
printed("Djeru and Hazoret",subtype(creature,"Human")).
printed("Djeru and Hazoret",subtype(creature,"God")).
printed("Djeru and Hazoret",color(w)).
printed("Djeru and Hazoret",color(r)).
printed("Djeru and Hazoret",ability(("Djeru and Hazoret",1))).
ability(("Djeru and Hazoret",1),static).
continuous(("Djeru and Hazoret",1),1,filter(self,anything),non(at_least(count(filter(hand(you),anything)),2))).
change(("Djeru and Hazoret",1),1,add(keyword("vigilance"))).
change(("Djeru and Hazoret",1),1,add(keyword("haste"))).
printed("Djeru and Hazoret",ability(("Djeru and Hazoret",2))).
ability(("Djeru and Hazoret",2),triggered).

card("Djeru, With Eyes Open").
legal("Djeru, With Eyes Open").
printed_size("Djeru, With Eyes Open",4,3).
mana_value("Djeru, With Eyes Open",5).
cost_symbol("Djeru, With Eyes Open",1,w).
cost_symbol("Djeru, With Eyes Open",2,w).
identity("Djeru, With Eyes Open",w).
printed("Djeru, With Eyes Open",supertype(legendary)).
printed("Djeru, With Eyes Open",type(creature)).
printed("Djeru, With Eyes Open",subtype(creature,"Human")).
printed("Djeru, With Eyes Open",subtype(creature,"Warrior")).
printed("Djeru, With Eyes Open",color(w)).
printed("Djeru, With Eyes Open",keyword("vigilance")).
printed("Djeru, With Eyes Open",ability(("Djeru, With Eyes Open",1))).
ability(("Djeru, With Eyes Open",1),triggered).
triggers(("Djeru, With Eyes Open",1),enters(filter(self,anything))).
instruction(("Djeru, With Eyes Open",1),1,game,might(cards)).
printed("Djeru, With Eyes Open",ability(("Djeru, With Eyes Open",2))).
ability(("Djeru, With Eyes Open",2),static).
governs(("Djeru, With Eyes Open",2),unread(damage),all,always).

card("Djeru's Renunciation").
legal("Djeru's Renunciation").
mana_value("Djeru's Renunciation",2).
cost_symbol("Djeru's Renunciation",1,w).
identity("Djeru's Renunciation",w).
printed("Djeru's Renunciation",type(instant)).
printed("Djeru's Renunciation",color(w)).
printed("Djeru's Renunciation",keyword("cycling")).
printed("Djeru's Renunciation",ability(("Djeru's Renunciation",1))).
ability(("Djeru's Renunciation",1),spell).
targeted(("Djeru's Renunciation",1)).
target(("Djeru's Renunciation",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Djeru's Renunciation",1),1,slot(1),tap).
printed("Djeru's Renunciation",ability(("Djeru's Renunciation",2))).
ability(("Djeru's Renunciation",2),activated).
cost(("Djeru's Renunciation",2),give(discard,1,filter(self,anything))).
restriction(("Djeru's Renunciation",2),elsewhere).

card("Djeru's Resolve").
legal("Djeru's Resolve").
mana_value("Djeru's Resolve",1).
cost_symbol("Djeru's Resolve",1,w).
identity("Djeru's Resolve",w).
printed("Djeru's Resolve",type(instant)).
printed("Djeru's Resolve",color(w)).
printed("Djeru's Resolve",keyword("cycling")).
printed("Djeru's Resolve",ability(("Djeru's Resolve",1))).
ability(("Djeru's Resolve",1),spell).
targeted(("Djeru's Resolve",1)).
target(("Djeru's Resolve",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Djeru's Resolve",1),1,slot(1),untap).
instruction(("Djeru's Resolve",1),2,future,might(shield)).
printed("Djeru's Resolve",ability(("Djeru's Resolve",2))).
ability(("Djeru's Resolve",2),activated).
cost(("Djeru's Resolve",2),give(discard,1,filter(self,anything))).
restriction(("Djeru's Resolve",2),elsewhere).

card("Djinn Illuminatus").
legal("Djinn Illuminatus").
printed_size("Djinn Illuminatus",3,5).
mana_value("Djinn Illuminatus",7).
cost_symbol("Djinn Illuminatus",1,u).
cost_symbol("Djinn Illuminatus",1,r).
cost_symbol("Djinn Illuminatus",2,u).
cost_symbol("Djinn Illuminatus",2,r).
identity("Djinn Illuminatus",u).
identity("Djinn Illuminatus",r).
printed("Djinn Illuminatus",type(creature)).
printed("Djinn Illuminatus",subtype(creature,"Djinn")).
printed("Djinn Illuminatus",color(u)).
printed("Djinn Illuminatus",color(r)).
printed("Djinn Illuminatus",keyword("flying")).
printed("Djinn Illuminatus",ability(("Djinn Illuminatus",1))).
ability(("Djinn Illuminatus",1),static).

card("Djinn Monk").
token_card("Djinn Monk").
printed_size("Djinn Monk",2,2).
printed("Djinn Monk",type(creature)).
printed("Djinn Monk",subtype(creature,"Djinn")).
printed("Djinn Monk",subtype(creature,"Monk")).
printed("Djinn Monk",color(u)).
printed("Djinn Monk",keyword("flying")).

card("Djinn of Fool's Fall").
legal("Djinn of Fool's Fall").
printed_size("Djinn of Fool's Fall",4,3).
mana_value("Djinn of Fool's Fall",5).
cost_symbol("Djinn of Fool's Fall",1,u).
identity("Djinn of Fool's Fall",u).
printed("Djinn of Fool's Fall",type(creature)).
printed("Djinn of Fool's Fall",subtype(creature,"Djinn")).
printed("Djinn of Fool's Fall",color(u)).
printed("Djinn of Fool's Fall",keyword("flying")).
printed("Djinn of Fool's Fall",keyword("plot")).

card("Djinn of Infinite Deceits").
legal("Djinn of Infinite Deceits").
printed_size("Djinn of Infinite Deceits",2,7).
mana_value("Djinn of Infinite Deceits",6).
cost_symbol("Djinn of Infinite Deceits",1,u).
cost_symbol("Djinn of Infinite Deceits",2,u).
identity("Djinn of Infinite Deceits",u).
printed("Djinn of Infinite Deceits",type(creature)).
printed("Djinn of Infinite Deceits",subtype(creature,"Djinn")).
printed("Djinn of Infinite Deceits",color(u)).
printed("Djinn of Infinite Deceits",keyword("flying")).
printed("Djinn of Infinite Deceits",ability(("Djinn of Infinite Deceits",1))).
ability(("Djinn of Infinite Deceits",1),activated).
tap_cost(("Djinn of Infinite Deceits",1)).
targeted(("Djinn of Infinite Deceits",1)).
lasting(("Djinn of Infinite Deceits",1)).
unmodelled(("Djinn of Infinite Deceits",1),control,filter(target,anything)).
restriction(("Djinn of Infinite Deceits",1),only_if(unknown)).
target(("Djinn of Infinite Deceits",1),1,2,2,permanent(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature))))).
instruction(("Djinn of Infinite Deceits",1),1,slot(1),might(control)).

card("Djinn of the Fountain").
legal("Djinn of the Fountain").
printed_size("Djinn of the Fountain",4,4).
mana_value("Djinn of the Fountain",6).
cost_symbol("Djinn of the Fountain",1,u).
cost_symbol("Djinn of the Fountain",2,u).
identity("Djinn of the Fountain",u).
printed("Djinn of the Fountain",type(creature)).
printed("Djinn of the Fountain",subtype(creature,"Djinn")).
printed("Djinn of the Fountain",color(u)).
printed("Djinn of the Fountain",keyword("flying")).
printed("Djinn of the Fountain",ability(("Djinn of the Fountain",1))).
ability(("Djinn of the Fountain",1),triggered).
lasting(("Djinn of the Fountain",1)).
on_source(("Djinn of the Fountain",1)).
continuous(("Djinn of the Fountain",1),1,filter(target,anything),always).
change(("Djinn of the Fountain",1),1,boost(1,1)).
triggers(("Djinn of the Fountain",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Djinn of the Fountain",1),1,future,might(anything)).

card("Djinn of the Lamp").
legal("Djinn of the Lamp").
printed_size("Djinn of the Lamp",5,6).
mana_value("Djinn of the Lamp",7).
cost_symbol("Djinn of the Lamp",1,u).
cost_symbol("Djinn of the Lamp",2,u).
identity("Djinn of the Lamp",u).
printed("Djinn of the Lamp",type(creature)).
printed("Djinn of the Lamp",subtype(creature,"Djinn")).
printed("Djinn of the Lamp",color(u)).
printed("Djinn of the Lamp",keyword("flying")).

card("Djinn of Wishes").
legal("Djinn of Wishes").
printed_size("Djinn of Wishes",4,4).
mana_value("Djinn of Wishes",5).
cost_symbol("Djinn of Wishes",1,u).
cost_symbol("Djinn of Wishes",2,u).
identity("Djinn of Wishes",u).
printed("Djinn of Wishes",type(creature)).
printed("Djinn of Wishes",subtype(creature,"Djinn")).
printed("Djinn of Wishes",color(u)).
printed("Djinn of Wishes",keyword("flying")).
printed("Djinn of Wishes",ability(("Djinn of Wishes",1))).
ability(("Djinn of Wishes",1),static).
on_entering(("Djinn of Wishes",1)).
instruction(("Djinn of Wishes",1),1,self,put("wish",3)).
printed("Djinn of Wishes",ability(("Djinn of Wishes",2))).
ability(("Djinn of Wishes",2),activated).
cost(("Djinn of Wishes",2),remove("wish",1)).
instruction(("Djinn of Wishes",2),1,self,might(presence)).
instruction(("Djinn of Wishes",2),1,game,might(cards)).

card("Djinni Windseer").
legal("Djinni Windseer").
printed_size("Djinni Windseer",3,3).
mana_value("Djinni Windseer",4).
cost_symbol("Djinni Windseer",1,u).
identity("Djinni Windseer",u).
printed("Djinni Windseer",type(creature)).
printed("Djinni Windseer",subtype(creature,"Djinn")).
printed("Djinni Windseer",color(u)).
printed("Djinni Windseer",keyword("flying")).
printed("Djinni Windseer",ability(("Djinni Windseer",1))).
ability(("Djinni Windseer",1),triggered).
triggers(("Djinni Windseer",1),enters(filter(self,anything))).

