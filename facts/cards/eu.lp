% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Eumidian Hatchery").
legal("Eumidian Hatchery").
identity("Eumidian Hatchery",b).
printed("Eumidian Hatchery",type(land)).
printed("Eumidian Hatchery",ability(("Eumidian Hatchery",1))).
ability(("Eumidian Hatchery",1),activated).
tap_cost(("Eumidian Hatchery",1)).
adds(("Eumidian Hatchery",1),mana(b,1)).
cost(("Eumidian Hatchery",1),pay("life",1)).
instruction(("Eumidian Hatchery",1),1,game,might(mana)).
instruction(("Eumidian Hatchery",1),2,self,put("hatchling",1)).
printed("Eumidian Hatchery",ability(("Eumidian Hatchery",2))).
ability(("Eumidian Hatchery",2),triggered).
triggers(("Eumidian Hatchery",2),dies(filter(self,anything))).
instruction(("Eumidian Hatchery",2),1,game,might(newcomers)).

card("Eumidian Lifeseed").
mana_value("Eumidian Lifeseed",1).
cost_symbol("Eumidian Lifeseed",1,g).
identity("Eumidian Lifeseed",g).
printed("Eumidian Lifeseed",type(artifact)).
printed("Eumidian Lifeseed",color(g)).
printed("Eumidian Lifeseed",ability(("Eumidian Lifeseed",1))).
ability(("Eumidian Lifeseed",1),triggered).
triggers(("Eumidian Lifeseed",1),enters(filter(self,anything))).
instruction(("Eumidian Lifeseed",1),1,future,might(anything)).
printed("Eumidian Lifeseed",ability(("Eumidian Lifeseed",2))).
ability(("Eumidian Lifeseed",2),activated).
tap_cost(("Eumidian Lifeseed",2)).
adds(("Eumidian Lifeseed",2),mana(any_color,1)).
spending(("Eumidian Lifeseed",2),only_to(activate(type(land)))).
instruction(("Eumidian Lifeseed",2),1,game,might(mana)).

card("Eumidian Terrabotanist").
legal("Eumidian Terrabotanist").
printed_size("Eumidian Terrabotanist",2,3).
mana_value("Eumidian Terrabotanist",2).
cost_symbol("Eumidian Terrabotanist",1,g).
identity("Eumidian Terrabotanist",g).
printed("Eumidian Terrabotanist",type(creature)).
printed("Eumidian Terrabotanist",subtype(creature,"Insect")).
printed("Eumidian Terrabotanist",subtype(creature,"Druid")).
printed("Eumidian Terrabotanist",color(g)).
printed("Eumidian Terrabotanist",ability(("Eumidian Terrabotanist",1))).
ability(("Eumidian Terrabotanist",1),triggered).
triggers(("Eumidian Terrabotanist",1),enters(filter(battlefield(you),type(land)))).
instruction(("Eumidian Terrabotanist",1),1,players(you),gain_life(1)).

card("Eumidian Wastewaker").
legal("Eumidian Wastewaker").
printed_size("Eumidian Wastewaker",4,4).
mana_value("Eumidian Wastewaker",4).
cost_symbol("Eumidian Wastewaker",1,b).
cost_symbol("Eumidian Wastewaker",2,b).
identity("Eumidian Wastewaker",b).
printed("Eumidian Wastewaker",type(creature)).
printed("Eumidian Wastewaker",subtype(creature,"Insect")).
printed("Eumidian Wastewaker",subtype(creature,"Cleric")).
printed("Eumidian Wastewaker",color(b)).
printed("Eumidian Wastewaker",keyword("encore")).
printed("Eumidian Wastewaker",ability(("Eumidian Wastewaker",1))).
ability(("Eumidian Wastewaker",1),triggered).

card("Eunuchs' Intrigues").
legal("Eunuchs' Intrigues").
mana_value("Eunuchs' Intrigues",3).
cost_symbol("Eunuchs' Intrigues",1,r).
identity("Eunuchs' Intrigues",r).
printed("Eunuchs' Intrigues",type(sorcery)).
printed("Eunuchs' Intrigues",color(r)).
printed("Eunuchs' Intrigues",ability(("Eunuchs' Intrigues",1))).
ability(("Eunuchs' Intrigues",1),spell).
targeted(("Eunuchs' Intrigues",1)).
target(("Eunuchs' Intrigues",1),1,1,1,player(opponents)).

card("Eureka").
legal("Eureka").
mana_value("Eureka",4).
cost_symbol("Eureka",1,g).
cost_symbol("Eureka",2,g).
identity("Eureka",g).
printed("Eureka",type(sorcery)).
printed("Eureka",color(g)).
printed("Eureka",ability(("Eureka",1))).
ability(("Eureka",1),spell).
instruction(("Eureka",1),1,future,might(anything)).

card("Eureka Moment").
legal("Eureka Moment").
mana_value("Eureka Moment",4).
cost_symbol("Eureka Moment",1,g).
cost_symbol("Eureka Moment",2,u).
identity("Eureka Moment",u).
identity("Eureka Moment",g).
printed("Eureka Moment",type(instant)).
printed("Eureka Moment",color(u)).
printed("Eureka Moment",color(g)).
printed("Eureka Moment",ability(("Eureka Moment",1))).
ability(("Eureka Moment",1),spell).
instruction(("Eureka Moment",1),1,game,draw).
instruction(("Eureka Moment",1),2,future,might(anything)).

card("Euroakus").
printed_size("Euroakus",6,6).
mana_value("Euroakus",6).
cost_symbol("Euroakus",1,g).
cost_symbol("Euroakus",2,g).
identity("Euroakus",u).
identity("Euroakus",g).
printed("Euroakus",supertype(legendary)).
printed("Euroakus",type(creature)).
printed("Euroakus",subtype(creature,"Treefolk")).
printed("Euroakus",subtype(creature,"Wizard")).
printed("Euroakus",color(g)).
printed("Euroakus",ability(("Euroakus",1))).
ability(("Euroakus",1),triggered).
triggers(("Euroakus",1),enters(filter(self,anything))).
instruction(("Euroakus",1),1,game,might(newcomers)).
printed("Euroakus",ability(("Euroakus",2))).
ability(("Euroakus",2),activated).
lasting(("Euroakus",2)).
unmodelled(("Euroakus",2),size,filter(target,anything)).
instruction(("Euroakus",2),1,game,might(cards)).
instruction(("Euroakus",2),1,self,might(brief(size))).

card("Euru, Acorn Scrounger").
printed_size("Euru, Acorn Scrounger",3,3).
mana_value("Euru, Acorn Scrounger",4).
cost_symbol("Euru, Acorn Scrounger",1,b).
cost_symbol("Euru, Acorn Scrounger",2,g).
identity("Euru, Acorn Scrounger",b).
identity("Euru, Acorn Scrounger",g).
printed("Euru, Acorn Scrounger",supertype(legendary)).
printed("Euru, Acorn Scrounger",type(creature)).
printed("Euru, Acorn Scrounger",subtype(creature,"Squirrel")).
printed("Euru, Acorn Scrounger",subtype(creature,"Soldier")).
printed("Euru, Acorn Scrounger",color(b)).
printed("Euru, Acorn Scrounger",color(g)).
printed("Euru, Acorn Scrounger",ability(("Euru, Acorn Scrounger",1))).
ability(("Euru, Acorn Scrounger",1),triggered).
triggers(("Euru, Acorn Scrounger",1),enters(filter(self,anything))).
instruction(("Euru, Acorn Scrounger",1),1,future,might(anything)).
printed("Euru, Acorn Scrounger",ability(("Euru, Acorn Scrounger",2))).
ability(("Euru, Acorn Scrounger",2),triggered).

card("Eusocial Engineering").
legal("Eusocial Engineering").
mana_value("Eusocial Engineering",5).
cost_symbol("Eusocial Engineering",1,g).
cost_symbol("Eusocial Engineering",2,g).
identity("Eusocial Engineering",g).
printed("Eusocial Engineering",type(enchantment)).
printed("Eusocial Engineering",color(g)).
printed("Eusocial Engineering",keyword("warp")).
printed("Eusocial Engineering",ability(("Eusocial Engineering",1))).
ability(("Eusocial Engineering",1),triggered).
triggers(("Eusocial Engineering",1),enters(filter(battlefield(you),type(land)))).
instruction(("Eusocial Engineering",1),1,game,might(newcomers)).

card("Eutropia the Twice-Favored").
legal("Eutropia the Twice-Favored").
printed_size("Eutropia the Twice-Favored",2,2).
mana_value("Eutropia the Twice-Favored",3).
cost_symbol("Eutropia the Twice-Favored",1,g).
cost_symbol("Eutropia the Twice-Favored",2,u).
identity("Eutropia the Twice-Favored",u).
identity("Eutropia the Twice-Favored",g).
printed("Eutropia the Twice-Favored",supertype(legendary)).
printed("Eutropia the Twice-Favored",type(creature)).
printed("Eutropia the Twice-Favored",subtype(creature,"Human")).
printed("Eutropia the Twice-Favored",subtype(creature,"Wizard")).
printed("Eutropia the Twice-Favored",color(u)).
printed("Eutropia the Twice-Favored",color(g)).
printed("Eutropia the Twice-Favored",ability(("Eutropia the Twice-Favored",1))).
ability(("Eutropia the Twice-Favored",1),triggered).
targeted(("Eutropia the Twice-Favored",1)).
lasting(("Eutropia the Twice-Favored",1)).
continuous(("Eutropia the Twice-Favored",1),1,filter(target,anything),always).
change(("Eutropia the Twice-Favored",1),1,add(keyword("flying"))).
triggers(("Eutropia the Twice-Favored",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Eutropia the Twice-Favored",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eutropia the Twice-Favored",1),1,slot(1),put("+1/+1",1)).
instruction(("Eutropia the Twice-Favored",1),2,subject,might(brief(traits))).
instruction(("Eutropia the Twice-Favored",1),2,slot(1),might(brief(traits))).

card("Evacuation").
legal("Evacuation").
mana_value("Evacuation",5).
cost_symbol("Evacuation",1,u).
cost_symbol("Evacuation",2,u).
identity("Evacuation",u).
printed("Evacuation",type(instant)).
printed("Evacuation",color(u)).
printed("Evacuation",ability(("Evacuation",1))).
ability(("Evacuation",1),spell).
instruction(("Evacuation",1),1,each(filter(battlefield(everyone),type(creature))),move(bounce)).

card("Evanescent Intellect").
legal("Evanescent Intellect").
mana_value("Evanescent Intellect",1).
cost_symbol("Evanescent Intellect",1,u).
identity("Evanescent Intellect",u).
printed("Evanescent Intellect",type(enchantment)).
printed("Evanescent Intellect",subtype(enchantment,"Aura")).
printed("Evanescent Intellect",color(u)).
printed("Evanescent Intellect",keyword("enchant")).
printed("Evanescent Intellect",ability(("Evanescent Intellect",1))).
ability(("Evanescent Intellect",1),static).
enchants(("Evanescent Intellect",1)).
target(("Evanescent Intellect",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Evanescent Intellect",ability(("Evanescent Intellect",2))).
ability(("Evanescent Intellect",2),static).
ability(("Evanescent Intellect",3),activated).
tap_cost(("Evanescent Intellect",3)).
targeted(("Evanescent Intellect",3)).
target(("Evanescent Intellect",3),1,1,1,player(everyone)).
instruction(("Evanescent Intellect",3),1,game,might(cards)).
continuous(("Evanescent Intellect",2),1,filter(attached,anything),always).
change(("Evanescent Intellect",2),1,add(ability(("Evanescent Intellect",3)))).

card("Evangel of Heliod").
legal("Evangel of Heliod").
printed_size("Evangel of Heliod",1,3).
mana_value("Evangel of Heliod",6).
cost_symbol("Evangel of Heliod",1,w).
cost_symbol("Evangel of Heliod",2,w).
identity("Evangel of Heliod",w).
printed("Evangel of Heliod",type(creature)).
printed("Evangel of Heliod",subtype(creature,"Human")).
printed("Evangel of Heliod",subtype(creature,"Cleric")).
printed("Evangel of Heliod",color(w)).
printed("Evangel of Heliod",ability(("Evangel of Heliod",1))).
ability(("Evangel of Heliod",1),triggered).
triggers(("Evangel of Heliod",1),enters(filter(self,anything))).
instruction(("Evangel of Heliod",1),1,game,might(newcomers)).

card("Evangel of Synthesis").
legal("Evangel of Synthesis").
printed_size("Evangel of Synthesis",2,3).
mana_value("Evangel of Synthesis",2).
cost_symbol("Evangel of Synthesis",1,u).
cost_symbol("Evangel of Synthesis",2,b).
identity("Evangel of Synthesis",u).
identity("Evangel of Synthesis",b).
printed("Evangel of Synthesis",type(creature)).
printed("Evangel of Synthesis",subtype(creature,"Phyrexian")).
printed("Evangel of Synthesis",subtype(creature,"Human")).
printed("Evangel of Synthesis",subtype(creature,"Cleric")).
printed("Evangel of Synthesis",color(u)).
printed("Evangel of Synthesis",color(b)).
printed("Evangel of Synthesis",ability(("Evangel of Synthesis",1))).
ability(("Evangel of Synthesis",1),triggered).
triggers(("Evangel of Synthesis",1),enters(filter(self,anything))).
instruction(("Evangel of Synthesis",1),1,game,draw).
instruction(("Evangel of Synthesis",1),2,game,might(cards)).
printed("Evangel of Synthesis",ability(("Evangel of Synthesis",2))).
ability(("Evangel of Synthesis",2),static).
continuous(("Evangel of Synthesis",2),1,filter(self,anything),at_least(stat(you,"cards_drawn"),2)).
change(("Evangel of Synthesis",2),1,boost(1,0)).
change(("Evangel of Synthesis",2),1,add(keyword("menace"))).

card("Evangelize").
legal("Evangelize").
mana_value("Evangelize",5).
cost_symbol("Evangelize",1,w).
identity("Evangelize",w).
printed("Evangelize",type(sorcery)).
printed("Evangelize",color(w)).
printed("Evangelize",keyword("buyback")).
printed("Evangelize",ability(("Evangelize",1))).
ability(("Evangelize",1),spell).
targeted(("Evangelize",1)).
lasting(("Evangelize",1)).
continuous(("Evangelize",1),1,filter(target,anything),always).
change(("Evangelize",1),1,take_control).
target(("Evangelize",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Evangelize",1),1,slot(1),might(control)).

card("Evaporate").
legal("Evaporate").
mana_value("Evaporate",3).
cost_symbol("Evaporate",1,r).
identity("Evaporate",r).
printed("Evaporate",type(sorcery)).
printed("Evaporate",color(r)).
printed("Evaporate",ability(("Evaporate",1))).
ability(("Evaporate",1),spell).
instruction(("Evaporate",1),1,each(filter(battlefield(everyone),either(both(color(w),type(creature)),both(color(u),type(creature))))),damage(1)).

card("Evasive Action").
legal("Evasive Action").
mana_value("Evasive Action",2).
cost_symbol("Evasive Action",1,u).
identity("Evasive Action",u).
printed("Evasive Action",type(instant)).
printed("Evasive Action",color(u)).
printed("Evasive Action",ability(("Evasive Action",1))).
ability(("Evasive Action",1),spell).
targeted(("Evasive Action",1)).
target(("Evasive Action",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Evasive Action",1),1,slot(1),might(stack)).

card("Evelyn, the Covetous").
legal("Evelyn, the Covetous").
printed_size("Evelyn, the Covetous",2,5).
mana_value("Evelyn, the Covetous",5).
cost_symbol("Evelyn, the Covetous",1,u).
cost_symbol("Evelyn, the Covetous",1,b).
cost_symbol("Evelyn, the Covetous",2,b).
cost_symbol("Evelyn, the Covetous",3,b).
cost_symbol("Evelyn, the Covetous",3,r).
identity("Evelyn, the Covetous",u).
identity("Evelyn, the Covetous",b).
identity("Evelyn, the Covetous",r).
printed("Evelyn, the Covetous",supertype(legendary)).
printed("Evelyn, the Covetous",type(creature)).
printed("Evelyn, the Covetous",subtype(creature,"Vampire")).
printed("Evelyn, the Covetous",subtype(creature,"Rogue")).
printed("Evelyn, the Covetous",color(u)).
printed("Evelyn, the Covetous",color(b)).
printed("Evelyn, the Covetous",color(r)).
printed("Evelyn, the Covetous",keyword("flash")).
printed("Evelyn, the Covetous",ability(("Evelyn, the Covetous",1))).
ability(("Evelyn, the Covetous",1),triggered).
triggers(("Evelyn, the Covetous",1),enters(filter(self,anything))).
triggers(("Evelyn, the Covetous",1),enters(filter(except(battlefield(you),self),subtype(creature,"Vampire")))).
instruction(("Evelyn, the Covetous",1),1,subject,might(counters)).
instruction(("Evelyn, the Covetous",1),1,subject,might(presence)).
instruction(("Evelyn, the Covetous",1),1,game,might(cards)).
printed("Evelyn, the Covetous",ability(("Evelyn, the Covetous",2))).
ability(("Evelyn, the Covetous",2),static).

card("Even the Odds").
legal("Even the Odds").
mana_value("Even the Odds",3).
cost_symbol("Even the Odds",1,w).
identity("Even the Odds",w).
printed("Even the Odds",type(instant)).
printed("Even the Odds",color(w)).
printed("Even the Odds",ability(("Even the Odds",1))).
ability(("Even the Odds",1),spell).
on_casting(("Even the Odds",1)).
restriction(("Even the Odds",1),only_if(unknown)).
instruction(("Even the Odds",1),1,game,might(newcomers)).

card("Even the Score").
legal("Even the Score").
mana_value("Even the Score",3).
cost_symbol("Even the Score",1,u).
cost_symbol("Even the Score",2,u).
cost_symbol("Even the Score",3,u).
identity("Even the Score",u).
printed("Even the Score",type(instant)).
printed("Even the Score",color(u)).
printed("Even the Score",ability(("Even the Score",1))).
ability(("Even the Score",1),spell).
instruction(("Even the Score",1),1,game,draw).
x_symbols("Even the Score",1).

card("Evendo Brushrazer").
legal("Evendo Brushrazer").
printed_size("Evendo Brushrazer",2,2).
mana_value("Evendo Brushrazer",3).
cost_symbol("Evendo Brushrazer",1,r).
identity("Evendo Brushrazer",r).
printed("Evendo Brushrazer",type(creature)).
printed("Evendo Brushrazer",subtype(creature,"Insect")).
printed("Evendo Brushrazer",subtype(creature,"Warrior")).
printed("Evendo Brushrazer",color(r)).
printed("Evendo Brushrazer",ability(("Evendo Brushrazer",1))).
ability(("Evendo Brushrazer",1),triggered).
may_trigger(("Evendo Brushrazer",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Evendo Brushrazer",1),1,game,might(cards)).
printed("Evendo Brushrazer",ability(("Evendo Brushrazer",2))).
ability(("Evendo Brushrazer",2),static).
printed("Evendo Brushrazer",ability(("Evendo Brushrazer",3))).
ability(("Evendo Brushrazer",3),activated).
tap_cost(("Evendo Brushrazer",3)).
adds(("Evendo Brushrazer",3),mana(r,2)).
cost(("Evendo Brushrazer",3),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Evendo Brushrazer",3),1,game,might(mana)).

card("Evendo, Waking Haven").
legal("Evendo, Waking Haven").
identity("Evendo, Waking Haven",g).
printed("Evendo, Waking Haven",type(land)).
printed("Evendo, Waking Haven",subtype(land,"Planet")).
printed("Evendo, Waking Haven",keyword("station")).
printed("Evendo, Waking Haven",ability(("Evendo, Waking Haven",1))).
ability(("Evendo, Waking Haven",1),static).
on_entering(("Evendo, Waking Haven",1)).
instruction(("Evendo, Waking Haven",1),1,self,tap).
printed("Evendo, Waking Haven",ability(("Evendo, Waking Haven",2))).
ability(("Evendo, Waking Haven",2),activated).
tap_cost(("Evendo, Waking Haven",2)).
adds(("Evendo, Waking Haven",2),mana(g,1)).
instruction(("Evendo, Waking Haven",2),1,game,might(mana)).
printed("Evendo, Waking Haven",ability(("Evendo, Waking Haven",3))).
ability(("Evendo, Waking Haven",3),activated).
cost(("Evendo, Waking Haven",3),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Evendo, Waking Haven",3),1,self,might(counters)).
printed("Evendo, Waking Haven",ability(("Evendo, Waking Haven",4))).
ability(("Evendo, Waking Haven",4),static).
ability(("Evendo, Waking Haven",5),activated).
tap_cost(("Evendo, Waking Haven",5)).
adds(("Evendo, Waking Haven",5),mana(g,count(filter(battlefield(you),type(creature))))).
instruction(("Evendo, Waking Haven",5),1,game,might(mana)).
continuous(("Evendo, Waking Haven",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Evendo, Waking Haven",4),1,add(ability(("Evendo, Waking Haven",5)))).

card("Event Horizon").
printed("Event Horizon",type(plane)).
printed("Event Horizon",subtype(plane,"Blind")).
printed("Event Horizon",subtype(plane,"Eternities")).
printed("Event Horizon",ability(("Event Horizon",1))).
ability(("Event Horizon",1),static).
unmodelled(("Event Horizon",1),types,filter(battlefield(everyone),both(non(supertype(basic)),type(land)))).
printed("Event Horizon",ability(("Event Horizon",2))).
ability(("Event Horizon",2),triggered).
adds(("Event Horizon",2),mana(c,1)).
tap_trigger(("Event Horizon",2),filter(battlefield(you),anything),always,tapped_for_type(c)).
may_trigger(("Event Horizon",2),mana).
instruction(("Event Horizon",2),1,game,might(mana)).
unread_trigger(("Event Horizon",2),filter(battlefield(everyone),anything),mana).
printed("Event Horizon",ability(("Event Horizon",3))).
ability(("Event Horizon",3),triggered).
targeted(("Event Horizon",3)).

card("Eventide's Shadow").
mana_value("Eventide's Shadow",5).
cost_symbol("Eventide's Shadow",1,b).
identity("Eventide's Shadow",b).
printed("Eventide's Shadow",type(sorcery)).
printed("Eventide's Shadow",color(b)).
printed("Eventide's Shadow",ability(("Eventide's Shadow",1))).
ability(("Eventide's Shadow",1),spell).
instruction(("Eventide's Shadow",1),1,all,might(counters)).
instruction(("Eventide's Shadow",1),1,all,might(presence)).
instruction(("Eventide's Shadow",1),1,game,might(life)).
instruction(("Eventide's Shadow",1),1,game,might(cards)).

card("Ever After").
legal("Ever After").
mana_value("Ever After",6).
cost_symbol("Ever After",1,b).
cost_symbol("Ever After",2,b).
identity("Ever After",b).
printed("Ever After",type(sorcery)).
printed("Ever After",color(b)).
printed("Ever After",ability(("Ever After",1))).
ability(("Ever After",1),spell).
targeted(("Ever After",1)).
lasting(("Ever After",1)).
continuous(("Ever After",1),1,filter(target,anything),always).
change(("Ever After",1),1,add(color(b))).
change(("Ever After",1),1,add(subtype(creature,"Zombie"))).
target(("Ever After",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Ever After",1),1,future,might(anything)).

card("Ever-Watching Threshold").
legal("Ever-Watching Threshold").
mana_value("Ever-Watching Threshold",3).
cost_symbol("Ever-Watching Threshold",1,u).
identity("Ever-Watching Threshold",u).
printed("Ever-Watching Threshold",type(enchantment)).
printed("Ever-Watching Threshold",color(u)).
printed("Ever-Watching Threshold",ability(("Ever-Watching Threshold",1))).
ability(("Ever-Watching Threshold",1),triggered).

card("Everbark Shaman").
legal("Everbark Shaman").
printed_size("Everbark Shaman",3,5).
mana_value("Everbark Shaman",5).
cost_symbol("Everbark Shaman",1,g).
identity("Everbark Shaman",g).
printed("Everbark Shaman",type(creature)).
printed("Everbark Shaman",subtype(creature,"Treefolk")).
printed("Everbark Shaman",subtype(creature,"Shaman")).
printed("Everbark Shaman",color(g)).
printed("Everbark Shaman",ability(("Everbark Shaman",1))).
ability(("Everbark Shaman",1),activated).
tap_cost(("Everbark Shaman",1)).
cost(("Everbark Shaman",1),give(exile,1,filter(graveyard(you),subtype(creature,"Treefolk")))).
instruction(("Everbark Shaman",1),1,game,might(newcomers)).
instruction(("Everbark Shaman",1),1,game,might(cards)).
instruction(("Everbark Shaman",1),1,game,might(life)).

card("Evercoat Ursine").
legal("Evercoat Ursine").
printed_size("Evercoat Ursine",6,5).
mana_value("Evercoat Ursine",5).
cost_symbol("Evercoat Ursine",1,g).
identity("Evercoat Ursine",g).
printed("Evercoat Ursine",type(creature)).
printed("Evercoat Ursine",subtype(creature,"Elemental")).
printed("Evercoat Ursine",subtype(creature,"Bear")).
printed("Evercoat Ursine",color(g)).
printed("Evercoat Ursine",keyword("trample")).
printed("Evercoat Ursine",keyword("hideaway")).
printed("Evercoat Ursine",ability(("Evercoat Ursine",1))).
ability(("Evercoat Ursine",1),triggered).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Everdawn Champion").
legal("Everdawn Champion").
printed_size("Everdawn Champion",2,2).
mana_value("Everdawn Champion",3).
cost_symbol("Everdawn Champion",1,w).
cost_symbol("Everdawn Champion",2,w).
identity("Everdawn Champion",w).
printed("Everdawn Champion",type(creature)).
printed("Everdawn Champion",subtype(creature,"Human")).
printed("Everdawn Champion",subtype(creature,"Soldier")).
printed("Everdawn Champion",color(w)).
printed("Everdawn Champion",ability(("Everdawn Champion",1))).
ability(("Everdawn Champion",1),static).
governs(("Everdawn Champion",1),unread(damage),filter(self,anything),always).

card("Everdream").
legal("Everdream").
mana_value("Everdream",2).
cost_symbol("Everdream",1,u).
identity("Everdream",u).
printed("Everdream",type(instant)).
printed("Everdream",color(u)).
printed("Everdream",keyword("splice")).
printed("Everdream",ability(("Everdream",1))).
ability(("Everdream",1),spell).
instruction(("Everdream",1),1,game,draw).

card("Evereth, Viceroy of Plunder").
legal("Evereth, Viceroy of Plunder").
printed_size("Evereth, Viceroy of Plunder",2,2).
mana_value("Evereth, Viceroy of Plunder",3).
cost_symbol("Evereth, Viceroy of Plunder",1,b).
identity("Evereth, Viceroy of Plunder",b).
identity("Evereth, Viceroy of Plunder",r).
printed("Evereth, Viceroy of Plunder",supertype(legendary)).
printed("Evereth, Viceroy of Plunder",type(creature)).
printed("Evereth, Viceroy of Plunder",subtype(creature,"Vampire")).
printed("Evereth, Viceroy of Plunder",subtype(creature,"Soldier")).
printed("Evereth, Viceroy of Plunder",color(b)).
printed("Evereth, Viceroy of Plunder",keyword("flying")).
printed("Evereth, Viceroy of Plunder",ability(("Evereth, Viceroy of Plunder",1))).
ability(("Evereth, Viceroy of Plunder",1),activated).
lasting(("Evereth, Viceroy of Plunder",1)).
on_source(("Evereth, Viceroy of Plunder",1)).
continuous(("Evereth, Viceroy of Plunder",1),1,filter(target,anything),always).
change(("Evereth, Viceroy of Plunder",1),1,add(keyword("lifelink"))).
cost(("Evereth, Viceroy of Plunder",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Evereth, Viceroy of Plunder",1),1,self,put("+1/+1",1)).
instruction(("Evereth, Viceroy of Plunder",1),2,future,might(anything)).
printed("Evereth, Viceroy of Plunder",ability(("Evereth, Viceroy of Plunder",2))).
ability(("Evereth, Viceroy of Plunder",2),triggered).
triggers(("Evereth, Viceroy of Plunder",2),dies(filter(self,anything))).
instruction(("Evereth, Viceroy of Plunder",2),1,self,might(damage)).
instruction(("Evereth, Viceroy of Plunder",2),1,game,might(life)).

card("Everett K. Ross, Hapless Attaché").
printed_size("Everett K. Ross, Hapless Attaché",1,3).
mana_value("Everett K. Ross, Hapless Attaché",3).
cost_symbol("Everett K. Ross, Hapless Attaché",1,w).
identity("Everett K. Ross, Hapless Attaché",w).
printed("Everett K. Ross, Hapless Attaché",supertype(legendary)).
printed("Everett K. Ross, Hapless Attaché",type(creature)).
printed("Everett K. Ross, Hapless Attaché",subtype(creature,"Human")).
printed("Everett K. Ross, Hapless Attaché",subtype(creature,"Advisor")).
printed("Everett K. Ross, Hapless Attaché",color(w)).
printed("Everett K. Ross, Hapless Attaché",ability(("Everett K. Ross, Hapless Attaché",1))).
ability(("Everett K. Ross, Hapless Attaché",1),static).
continuous(("Everett K. Ross, Hapless Attaché",1),1,filter(only(battlefield(you),commander),type(creature)),always).
change(("Everett K. Ross, Hapless Attaché",1),1,boost(1,1)).
change(("Everett K. Ross, Hapless Attaché",1),1,add(keyword("lifelink"))).
printed("Everett K. Ross, Hapless Attaché",ability(("Everett K. Ross, Hapless Attaché",2))).
ability(("Everett K. Ross, Hapless Attaché",2),triggered).

card("Everflame Eidolon").
legal("Everflame Eidolon").
printed_size("Everflame Eidolon",1,1).
mana_value("Everflame Eidolon",2).
cost_symbol("Everflame Eidolon",1,r).
identity("Everflame Eidolon",r).
printed("Everflame Eidolon",type(enchantment)).
printed("Everflame Eidolon",type(creature)).
printed("Everflame Eidolon",subtype(creature,"Spirit")).
printed("Everflame Eidolon",color(r)).
printed("Everflame Eidolon",keyword("bestow")).
printed("Everflame Eidolon",ability(("Everflame Eidolon",1))).
ability(("Everflame Eidolon",1),static).
continuous(("Everflame Eidolon",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Everflame Eidolon",1),1,clear(types)).
change(("Everflame Eidolon",1),1,clear(subtypes(enchantment))).
change(("Everflame Eidolon",1),1,add(subtype(enchantment,"Aura"))).
change(("Everflame Eidolon",1),1,add(type(enchantment))).
printed("Everflame Eidolon",ability(("Everflame Eidolon",2))).
ability(("Everflame Eidolon",2),activated).
lasting(("Everflame Eidolon",2)).
unmodelled(("Everflame Eidolon",2),size,filter(target,anything)).
instruction(("Everflame Eidolon",2),1,self,might(brief(size))).
instruction(("Everflame Eidolon",2),1,all,might(brief(size))).
printed("Everflame Eidolon",ability(("Everflame Eidolon",3))).
ability(("Everflame Eidolon",3),static).
continuous(("Everflame Eidolon",3),1,filter(attached,anything),always).
change(("Everflame Eidolon",3),1,boost(1,1)).

card("Everflowing Chalice").
legal("Everflowing Chalice").
printed("Everflowing Chalice",type(artifact)).
printed("Everflowing Chalice",keyword("multikicker")).
printed("Everflowing Chalice",ability(("Everflowing Chalice",1))).
ability(("Everflowing Chalice",1),static).
on_entering(("Everflowing Chalice",1)).
instruction(("Everflowing Chalice",1),1,self,might(counters)).
printed("Everflowing Chalice",ability(("Everflowing Chalice",2))).
ability(("Everflowing Chalice",2),activated).
tap_cost(("Everflowing Chalice",2)).
adds(("Everflowing Chalice",2),mana(c,total(counters("charge"),filter(self,anything)))).
instruction(("Everflowing Chalice",2),1,game,might(mana)).

card("Everglades").
legal("Everglades").
identity("Everglades",b).
printed("Everglades",type(land)).
printed("Everglades",ability(("Everglades",1))).
ability(("Everglades",1),static).
on_entering(("Everglades",1)).
instruction(("Everglades",1),1,self,tap).
printed("Everglades",ability(("Everglades",2))).
ability(("Everglades",2),triggered).
triggers(("Everglades",2),enters(filter(self,anything))).
instruction(("Everglades",2),1,all,might(presence)).
instruction(("Everglades",2),1,game,might(cards)).
printed("Everglades",ability(("Everglades",3))).
ability(("Everglades",3),activated).
tap_cost(("Everglades",3)).
adds(("Everglades",3),plus(mana(c,1),mana(b,1))).
instruction(("Everglades",3),1,game,might(mana)).

card("Everglove Courier").
legal("Everglove Courier").
printed_size("Everglove Courier",2,1).
mana_value("Everglove Courier",3).
cost_symbol("Everglove Courier",1,g).
identity("Everglove Courier",g).
printed("Everglove Courier",type(creature)).
printed("Everglove Courier",subtype(creature,"Elf")).
printed("Everglove Courier",color(g)).
printed("Everglove Courier",ability(("Everglove Courier",1))).
ability(("Everglove Courier",1),static).
governs(("Everglove Courier",1),unread(untapping),filter(self,anything),always).
printed("Everglove Courier",ability(("Everglove Courier",2))).
ability(("Everglove Courier",2),activated).
tap_cost(("Everglove Courier",2)).
targeted(("Everglove Courier",2)).
lasting(("Everglove Courier",2)).
continuous(("Everglove Courier",2),1,filter(target,anything),always).
change(("Everglove Courier",2),1,boost(2,2)).
change(("Everglove Courier",2),1,add(keyword("trample"))).
target(("Everglove Courier",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Elf"),type(creature))))).
instruction(("Everglove Courier",2),1,slot(1),might(size)).
instruction(("Everglove Courier",2),1,self,might(size)).
instruction(("Everglove Courier",2),1,slot(1),might(traits)).
instruction(("Everglove Courier",2),1,self,might(traits)).

card("Everlasting Lich").
printed_size("Everlasting Lich",4,0).
mana_value("Everlasting Lich",5).
cost_symbol("Everlasting Lich",1,b).
cost_symbol("Everlasting Lich",2,b).
cost_symbol("Everlasting Lich",3,b).
identity("Everlasting Lich",b).
printed("Everlasting Lich",type(creature)).
printed("Everlasting Lich",subtype(creature,"Zombie")).
printed("Everlasting Lich",color(b)).
printed("Everlasting Lich",ability(("Everlasting Lich",1))).
ability(("Everlasting Lich",1),static).
printed("Everlasting Lich",ability(("Everlasting Lich",2))).
ability(("Everlasting Lich",2),static).
frail("Everlasting Lich").

card("Everlasting Torment").
legal("Everlasting Torment").
mana_value("Everlasting Torment",3).
cost_symbol("Everlasting Torment",1,b).
cost_symbol("Everlasting Torment",1,r).
identity("Everlasting Torment",b).
identity("Everlasting Torment",r).
printed("Everlasting Torment",type(enchantment)).
printed("Everlasting Torment",color(b)).
printed("Everlasting Torment",color(r)).
printed("Everlasting Torment",ability(("Everlasting Torment",1))).
ability(("Everlasting Torment",1),static).
governs(("Everlasting Torment",1),unread(life),all,always).
printed("Everlasting Torment",ability(("Everlasting Torment",2))).
ability(("Everlasting Torment",2),static).
governs(("Everlasting Torment",2),unread(damage),all,always).
printed("Everlasting Torment",ability(("Everlasting Torment",3))).
ability(("Everlasting Torment",3),static).
governs(("Everlasting Torment",3),unread(damage),all,always).

card("Evermind").
legal("Evermind").
identity("Evermind",u).
printed("Evermind",type(instant)).
printed("Evermind",subtype(instant,"Arcane")).
printed("Evermind",color(u)).
printed("Evermind",keyword("splice")).
printed("Evermind",ability(("Evermind",1))).
ability(("Evermind",1),spell).
instruction(("Evermind",1),1,game,draw).

card("Evernight Shade").
legal("Evernight Shade").
printed_size("Evernight Shade",1,1).
mana_value("Evernight Shade",4).
cost_symbol("Evernight Shade",1,b).
identity("Evernight Shade",b).
printed("Evernight Shade",type(creature)).
printed("Evernight Shade",subtype(creature,"Shade")).
printed("Evernight Shade",color(b)).
printed("Evernight Shade",keyword("undying")).
printed("Evernight Shade",ability(("Evernight Shade",1))).
ability(("Evernight Shade",1),activated).
lasting(("Evernight Shade",1)).
on_source(("Evernight Shade",1)).
continuous(("Evernight Shade",1),1,filter(target,anything),always).
change(("Evernight Shade",1),1,boost(1,1)).
instruction(("Evernight Shade",1),1,self,boost(1,1)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Everquill Phoenix").
legal("Everquill Phoenix").
printed_size("Everquill Phoenix",4,4).
mana_value("Everquill Phoenix",4).
cost_symbol("Everquill Phoenix",1,r).
cost_symbol("Everquill Phoenix",2,r).
identity("Everquill Phoenix",r).
printed("Everquill Phoenix",type(creature)).
printed("Everquill Phoenix",subtype(creature,"Phoenix")).
printed("Everquill Phoenix",color(r)).
printed("Everquill Phoenix",keyword("mutate")).
printed("Everquill Phoenix",keyword("flying")).
printed("Everquill Phoenix",ability(("Everquill Phoenix",1))).
ability(("Everquill Phoenix",1),triggered).

card("Evershrike").
legal("Evershrike").
printed_size("Evershrike",2,2).
mana_value("Evershrike",5).
cost_symbol("Evershrike",1,w).
cost_symbol("Evershrike",1,b).
cost_symbol("Evershrike",2,w).
cost_symbol("Evershrike",2,b).
identity("Evershrike",w).
identity("Evershrike",b).
printed("Evershrike",type(creature)).
printed("Evershrike",subtype(creature,"Elemental")).
printed("Evershrike",subtype(creature,"Spirit")).
printed("Evershrike",color(w)).
printed("Evershrike",color(b)).
printed("Evershrike",keyword("flying")).
printed("Evershrike",ability(("Evershrike",1))).
ability(("Evershrike",1),static).
continuous(("Evershrike",1),1,filter(self,anything),always).
change(("Evershrike",1),1,boost(product(2,count(filter(attachments,subtype(enchantment,"Aura")))),product(2,count(filter(attachments,subtype(enchantment,"Aura")))))).
printed("Evershrike",ability(("Evershrike",2))).
ability(("Evershrike",2),activated).
cost(("Evershrike",2),x).
restriction(("Evershrike",2),elsewhere).

card("Evershrike's Gift").
mana_value("Evershrike's Gift",1).
cost_symbol("Evershrike's Gift",1,w).
identity("Evershrike's Gift",w).
printed("Evershrike's Gift",type(enchantment)).
printed("Evershrike's Gift",subtype(enchantment,"Aura")).
printed("Evershrike's Gift",color(w)).
printed("Evershrike's Gift",keyword("enchant")).
printed("Evershrike's Gift",ability(("Evershrike's Gift",1))).
ability(("Evershrike's Gift",1),static).
enchants(("Evershrike's Gift",1)).
target(("Evershrike's Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Evershrike's Gift",ability(("Evershrike's Gift",2))).
ability(("Evershrike's Gift",2),static).
continuous(("Evershrike's Gift",2),1,filter(attached,anything),always).
change(("Evershrike's Gift",2),1,boost(1,0)).
change(("Evershrike's Gift",2),1,add(keyword("flying"))).
printed("Evershrike's Gift",ability(("Evershrike's Gift",3))).
ability(("Evershrike's Gift",3),activated).
cost(("Evershrike's Gift",3),unknown).
restriction(("Evershrike's Gift",3),elsewhere).

card("Every Dream a Nightmare").
printed("Every Dream a Nightmare",type(scheme)).
printed("Every Dream a Nightmare",ability(("Every Dream a Nightmare",1))).
ability(("Every Dream a Nightmare",1),triggered).

card("Every Hope Shall Vanish").
printed("Every Hope Shall Vanish",type(scheme)).
printed("Every Hope Shall Vanish",ability(("Every Hope Shall Vanish",1))).
ability(("Every Hope Shall Vanish",1),triggered).

card("Every Last Vestige Shall Rot").
printed("Every Last Vestige Shall Rot",type(scheme)).
printed("Every Last Vestige Shall Rot",ability(("Every Last Vestige Shall Rot",1))).
ability(("Every Last Vestige Shall Rot",1),triggered).
targeted(("Every Last Vestige Shall Rot",1)).

card("Everybody Lives!").
legal("Everybody Lives!").
mana_value("Everybody Lives!",2).
cost_symbol("Everybody Lives!",1,w).
identity("Everybody Lives!",w).
printed("Everybody Lives!",type(instant)).
printed("Everybody Lives!",color(w)).
printed("Everybody Lives!",ability(("Everybody Lives!",1))).
ability(("Everybody Lives!",1),spell).
lasting(("Everybody Lives!",1)).
continuous(("Everybody Lives!",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Everybody Lives!",1),1,add(keyword("hexproof"))).
change(("Everybody Lives!",1),1,add(keyword("indestructible"))).
governs(("Everybody Lives!",1),unread(paying),players(everyone),always).
instruction(("Everybody Lives!",1),1,each(filter(battlefield(everyone),type(creature))),grant("hexproof")).
instruction(("Everybody Lives!",1),1,each(filter(battlefield(everyone),type(creature))),grant("indestructible")).
instruction(("Everybody Lives!",1),2,self,might(brief(traits))).
instruction(("Everybody Lives!",1),2,game,might(life)).
instruction(("Everybody Lives!",1),2,game,might(brief(rules))).

card("Everyone's an Imposter").
printed("Everyone's an Imposter",type(conspiracy)).
printed("Everyone's an Imposter",ability(("Everyone's an Imposter",1))).
ability(("Everyone's an Imposter",1),static).
continuous(("Everyone's an Imposter",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Everyone's an Imposter",1),1,add(keyword("changeling"))).

card("Everything Comes to Dust").
legal("Everything Comes to Dust").
mana_value("Everything Comes to Dust",10).
cost_symbol("Everything Comes to Dust",1,w).
cost_symbol("Everything Comes to Dust",2,w).
cost_symbol("Everything Comes to Dust",3,w).
identity("Everything Comes to Dust",w).
printed("Everything Comes to Dust",type(sorcery)).
printed("Everything Comes to Dust",color(w)).
printed("Everything Comes to Dust",keyword("convoke")).
printed("Everything Comes to Dust",ability(("Everything Comes to Dust",1))).
ability(("Everything Comes to Dust",1),spell).
instruction(("Everything Comes to Dust",1),1,all,might(presence)).
instruction(("Everything Comes to Dust",1),1,game,might(cards)).

card("Everything Pizza").
mana_value("Everything Pizza",2).
identity("Everything Pizza",w).
identity("Everything Pizza",u).
identity("Everything Pizza",b).
identity("Everything Pizza",r).
identity("Everything Pizza",g).
printed("Everything Pizza",type(artifact)).
printed("Everything Pizza",subtype(artifact,"Food")).
printed("Everything Pizza",ability(("Everything Pizza",1))).
ability(("Everything Pizza",1),triggered).
triggers(("Everything Pizza",1),enters(filter(self,anything))).
instruction(("Everything Pizza",1),1,game,might(cards)).
printed("Everything Pizza",ability(("Everything Pizza",2))).
ability(("Everything Pizza",2),activated).
tap_cost(("Everything Pizza",2)).
targeted(("Everything Pizza",2)).
cost(("Everything Pizza",2),give(sacrifice,1,filter(self,anything))).
target(("Everything Pizza",2),1,1,1,player(everyone)).
target(("Everything Pizza",2),2,1,1,any).
target(("Everything Pizza",2),3,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Everything Pizza",2),1,slot(1),gain_life(3)).
instruction(("Everything Pizza",2),2,game,might(cards)).
instruction(("Everything Pizza",2),3,slot(2),damage(3)).
instruction(("Everything Pizza",2),4,slot(3),put("+1/+1",3)).

card("Everythingamajig").
mana_value("Everythingamajig",5).
printed("Everythingamajig",type(artifact)).
printed("Everythingamajig",ability(("Everythingamajig",1))).
ability(("Everythingamajig",1),activated).
adds(("Everythingamajig",1),choose(mana(c,2),nothing)).
instruction(("Everythingamajig",1),1,game,might(mana)).
printed("Everythingamajig",ability(("Everythingamajig",2))).
ability(("Everythingamajig",2),activated).
tap_cost(("Everythingamajig",2)).
targeted(("Everythingamajig",2)).
restriction(("Everythingamajig",2),only_if(your_turn)).
target(("Everythingamajig",2),1,1,1,player(everyone)).
instruction(("Everythingamajig",2),1,game,might(cards)).
printed("Everythingamajig",ability(("Everythingamajig",3))).
ability(("Everythingamajig",3),activated).
lasting(("Everythingamajig",3)).
on_source(("Everythingamajig",3)).
continuous(("Everythingamajig",3),1,filter(target,anything),always).
change(("Everythingamajig",3),1,clear(subtypes(creature))).
change(("Everythingamajig",3),1,add(subtype(creature,"Construct"))).
change(("Everythingamajig",3),1,add(type(artifact))).
change(("Everythingamajig",3),1,add(type(creature))).
unmodelled(("Everythingamajig",3),size,filter(target,anything)).
cost(("Everythingamajig",3),x).
instruction(("Everythingamajig",3),1,self,might(brief(traits))).
instruction(("Everythingamajig",3),1,self,might(brief(size))).
instruction(("Everythingamajig",3),1,self,might(presence)).
instruction(("Everythingamajig",3),1,self,might(counters)).

card("Everythingamajig (2)").
true_name("Everythingamajig (2)","Everythingamajig").
mana_value("Everythingamajig (2)",5).
printed("Everythingamajig (2)",type(artifact)).
printed("Everythingamajig (2)",ability(("Everythingamajig (2)",1))).
ability(("Everythingamajig (2)",1),activated).
cost(("Everythingamajig (2)",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Everythingamajig (2)",1),1,players(you),gain_life(2)).
printed("Everythingamajig (2)",ability(("Everythingamajig (2)",2))).
ability(("Everythingamajig (2)",2),activated).
adds(("Everythingamajig (2)",2),mana(c,2)).
cost(("Everythingamajig (2)",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Everythingamajig (2)",2),1,game,might(mana)).
printed("Everythingamajig (2)",ability(("Everythingamajig (2)",3))).
ability(("Everythingamajig (2)",3),activated).
cost(("Everythingamajig (2)",3),give(discard,1,filter(hand(you),anything))).
instruction(("Everythingamajig (2)",3),1,game,might(cards)).

card("Everythingamajig (3)").
true_name("Everythingamajig (3)","Everythingamajig").
mana_value("Everythingamajig (3)",5).
printed("Everythingamajig (3)",type(artifact)).
printed("Everythingamajig (3)",ability(("Everythingamajig (3)",1))).
ability(("Everythingamajig (3)",1),activated).
tap_cost(("Everythingamajig (3)",1)).
instruction(("Everythingamajig (3)",1),1,all,might(counters)).
instruction(("Everythingamajig (3)",1),1,all,might(presence)).
instruction(("Everythingamajig (3)",1),1,all,might(traits)).
instruction(("Everythingamajig (3)",1),1,all,might(size)).
printed("Everythingamajig (3)",ability(("Everythingamajig (3)",2))).
ability(("Everythingamajig (3)",2),activated).
tap_cost(("Everythingamajig (3)",2)).
targeted(("Everythingamajig (3)",2)).
target(("Everythingamajig (3)",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Everythingamajig (3)",2),1,slot(1),put("+1/+1",1)).
printed("Everythingamajig (3)",ability(("Everythingamajig (3)",3))).
ability(("Everythingamajig (3)",3),activated).
tap_cost(("Everythingamajig (3)",3)).
instruction(("Everythingamajig (3)",3),1,all,might(counters)).
instruction(("Everythingamajig (3)",3),1,all,might(presence)).
instruction(("Everythingamajig (3)",3),1,game,might(life)).

card("Everythingamajig (4)").
true_name("Everythingamajig (4)","Everythingamajig").
mana_value("Everythingamajig (4)",5).
printed("Everythingamajig (4)",type(artifact)).
printed("Everythingamajig (4)",ability(("Everythingamajig (4)",1))).
ability(("Everythingamajig (4)",1),activated).
tap_cost(("Everythingamajig (4)",1)).
restriction(("Everythingamajig (4)",1),only_if(non(exists(filter(hand(you),anything))))).
instruction(("Everythingamajig (4)",1),1,game,draw).
printed("Everythingamajig (4)",ability(("Everythingamajig (4)",2))).
ability(("Everythingamajig (4)",2),activated).
tap_cost(("Everythingamajig (4)",2)).
instruction(("Everythingamajig (4)",2),1,players(you),gain_life(10)).
printed("Everythingamajig (4)",ability(("Everythingamajig (4)",3))).
ability(("Everythingamajig (4)",3),activated).
tap_cost(("Everythingamajig (4)",3)).
cost(("Everythingamajig (4)",3),give(sacrifice,1,filter(self,anything))).
instruction(("Everythingamajig (4)",3),1,future,might(anything)).

card("Everythingamajig (5)").
true_name("Everythingamajig (5)","Everythingamajig").
mana_value("Everythingamajig (5)",6).
printed("Everythingamajig (5)",type(artifact)).
printed("Everythingamajig (5)",ability(("Everythingamajig (5)",1))).
ability(("Everythingamajig (5)",1),activated).
tap_cost(("Everythingamajig (5)",1)).
adds(("Everythingamajig (5)",1),mana(any_color,1)).
instruction(("Everythingamajig (5)",1),1,game,might(mana)).
printed("Everythingamajig (5)",ability(("Everythingamajig (5)",2))).
ability(("Everythingamajig (5)",2),activated).
tap_cost(("Everythingamajig (5)",2)).
targeted(("Everythingamajig (5)",2)).
target(("Everythingamajig (5)",2),1,1,1,roughly(card(unknown))).
instruction(("Everythingamajig (5)",2),1,future,might(anything)).
printed("Everythingamajig (5)",ability(("Everythingamajig (5)",3))).
ability(("Everythingamajig (5)",3),activated).
tap_cost(("Everythingamajig (5)",3)).
targeted(("Everythingamajig (5)",3)).
target(("Everythingamajig (5)",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Everythingamajig (5)",3),1,slot(1),damage(12)).

card("Everythingamajig (6)").
true_name("Everythingamajig (6)","Everythingamajig").
mana_value("Everythingamajig (6)",8).
printed("Everythingamajig (6)",type(artifact)).
printed("Everythingamajig (6)",ability(("Everythingamajig (6)",1))).
ability(("Everythingamajig (6)",1),activated).
tap_cost(("Everythingamajig (6)",1)).
printed("Everythingamajig (6)",ability(("Everythingamajig (6)",2))).
ability(("Everythingamajig (6)",2),activated).
tap_cost(("Everythingamajig (6)",2)).
cost(("Everythingamajig (6)",2),pay("life",1)).
instruction(("Everythingamajig (6)",2),1,game,might(newcomers)).
printed("Everythingamajig (6)",ability(("Everythingamajig (6)",3))).
ability(("Everythingamajig (6)",3),activated).
tap_cost(("Everythingamajig (6)",3)).
targeted(("Everythingamajig (6)",3)).
lasting(("Everythingamajig (6)",3)).
unmodelled(("Everythingamajig (6)",3),control,filter(battlefield(everyone),anything)).
cost(("Everythingamajig (6)",3),give(sacrifice,1,filter(self,anything))).
target(("Everythingamajig (6)",3),1,1,1,player(everyone)).
instruction(("Everythingamajig (6)",3),1,future,might(anything)).

card("Everywhere").
token_card("Everywhere").
printed("Everywhere",type(land)).
printed("Everywhere",ability(("Everywhere",1))).
ability(("Everywhere",1),static).
continuous(("Everywhere",1),1,filter(self,anything),always).
change(("Everywhere",1),1,clear(subtypes(land))).
change(("Everywhere",1),1,add(subtype(land,"Plains"))).
change(("Everywhere",1),1,add(subtype(land,"Island"))).
change(("Everywhere",1),1,add(subtype(land,"Swamp"))).
change(("Everywhere",1),1,add(subtype(land,"Mountain"))).
change(("Everywhere",1),1,add(subtype(land,"Forest"))).

card("Evidence Examiner").
legal("Evidence Examiner").
printed_size("Evidence Examiner",2,2).
mana_value("Evidence Examiner",2).
cost_symbol("Evidence Examiner",1,g).
cost_symbol("Evidence Examiner",2,u).
identity("Evidence Examiner",u).
identity("Evidence Examiner",g).
printed("Evidence Examiner",type(creature)).
printed("Evidence Examiner",subtype(creature,"Merfolk")).
printed("Evidence Examiner",subtype(creature,"Detective")).
printed("Evidence Examiner",color(u)).
printed("Evidence Examiner",color(g)).
printed("Evidence Examiner",ability(("Evidence Examiner",1))).
ability(("Evidence Examiner",1),triggered).
may_trigger(("Evidence Examiner",1),turn_ends(you)).
instruction(("Evidence Examiner",1),1,game,might(cards)).
printed("Evidence Examiner",ability(("Evidence Examiner",2))).
ability(("Evidence Examiner",2),triggered).
may_trigger(("Evidence Examiner",2),cards).
instruction(("Evidence Examiner",2),1,game,might(newcomers)).

card("Evie Frye").
legal("Evie Frye").
printed_size("Evie Frye",2,1).
mana_value("Evie Frye",2).
cost_symbol("Evie Frye",1,u).
identity("Evie Frye",u).
printed("Evie Frye",supertype(legendary)).
printed("Evie Frye",type(creature)).
printed("Evie Frye",subtype(creature,"Human")).
printed("Evie Frye",subtype(creature,"Assassin")).
printed("Evie Frye",color(u)).
printed("Evie Frye",keyword("partner")).
printed("Evie Frye",ability(("Evie Frye",1))).
ability(("Evie Frye",1),activated).
tap_cost(("Evie Frye",1)).
instruction(("Evie Frye",1),1,game,draw).
instruction(("Evie Frye",1),2,game,might(cards)).

card("Evil Boros Charm").
mana_value("Evil Boros Charm",2).
cost_symbol("Evil Boros Charm",1,b).
cost_symbol("Evil Boros Charm",1,r).
cost_symbol("Evil Boros Charm",2,w).
cost_symbol("Evil Boros Charm",2,b).
identity("Evil Boros Charm",w).
identity("Evil Boros Charm",b).
identity("Evil Boros Charm",r).
printed("Evil Boros Charm",type(instant)).
printed("Evil Boros Charm",color(w)).
printed("Evil Boros Charm",color(b)).
printed("Evil Boros Charm",color(r)).
printed("Evil Boros Charm",ability(("Evil Boros Charm",1))).
ability(("Evil Boros Charm",1),spell).
targeted(("Evil Boros Charm",1)).
lasting(("Evil Boros Charm",1)).
unmodelled(("Evil Boros Charm",1),size,filter(battlefield(everyone),anything)).
mode_target(("Evil Boros Charm",1),1,any).
target(("Evil Boros Charm",1),1,0,1,any).
target_limit(("Evil Boros Charm",1),1,modal).
instruction(("Evil Boros Charm",1),1,slot(1),might(damage)).
instruction(("Evil Boros Charm",1),1,game,might(life)).
instruction(("Evil Boros Charm",1),1,all,might(brief(size))).
instruction(("Evil Boros Charm",1),1,game,might(newcomers)).

card("Evil Comes to Fruition").
printed("Evil Comes to Fruition",type(scheme)).
printed("Evil Comes to Fruition",ability(("Evil Comes to Fruition",1))).
ability(("Evil Comes to Fruition",1),triggered).

card("Evil Eye of Orms-by-Gore").
legal("Evil Eye of Orms-by-Gore").
printed_size("Evil Eye of Orms-by-Gore",3,6).
mana_value("Evil Eye of Orms-by-Gore",5).
cost_symbol("Evil Eye of Orms-by-Gore",1,b).
identity("Evil Eye of Orms-by-Gore",b).
printed("Evil Eye of Orms-by-Gore",type(creature)).
printed("Evil Eye of Orms-by-Gore",subtype(creature,"Eye")).
printed("Evil Eye of Orms-by-Gore",color(b)).
printed("Evil Eye of Orms-by-Gore",ability(("Evil Eye of Orms-by-Gore",1))).
ability(("Evil Eye of Orms-by-Gore",1),static).
printed("Evil Eye of Orms-by-Gore",ability(("Evil Eye of Orms-by-Gore",2))).
ability(("Evil Eye of Orms-by-Gore",2),static).

card("Evil Eye of Urborg").
legal("Evil Eye of Urborg").
printed_size("Evil Eye of Urborg",6,3).
mana_value("Evil Eye of Urborg",5).
cost_symbol("Evil Eye of Urborg",1,b).
identity("Evil Eye of Urborg",b).
printed("Evil Eye of Urborg",type(creature)).
printed("Evil Eye of Urborg",subtype(creature,"Eye")).
printed("Evil Eye of Urborg",color(b)).
printed("Evil Eye of Urborg",ability(("Evil Eye of Urborg",1))).
ability(("Evil Eye of Urborg",1),static).
printed("Evil Eye of Urborg",ability(("Evil Eye of Urborg",2))).
ability(("Evil Eye of Urborg",2),triggered).

card("Evil Presence").
legal("Evil Presence").
mana_value("Evil Presence",1).
cost_symbol("Evil Presence",1,b).
identity("Evil Presence",b).
printed("Evil Presence",type(enchantment)).
printed("Evil Presence",subtype(enchantment,"Aura")).
printed("Evil Presence",color(b)).
printed("Evil Presence",keyword("enchant")).
printed("Evil Presence",ability(("Evil Presence",1))).
ability(("Evil Presence",1),static).
enchants(("Evil Presence",1)).
target(("Evil Presence",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Evil Presence",ability(("Evil Presence",2))).
ability(("Evil Presence",2),static).
continuous(("Evil Presence",2),1,filter(attached,anything),always).
change(("Evil Presence",2),1,clear(subtypes(land))).
change(("Evil Presence",2),1,add(subtype(land,"Swamp"))).

card("Evil Presents").
mana_value("Evil Presents",4).
cost_symbol("Evil Presents",1,b).
cost_symbol("Evil Presents",2,b).
identity("Evil Presents",b).
printed("Evil Presents",type(sorcery)).
printed("Evil Presents",color(b)).
printed("Evil Presents",ability(("Evil Presents",1))).
ability(("Evil Presents",1),spell).
targeted(("Evil Presents",1)).
target(("Evil Presents",1),1,1,1,player(opponents)).
instruction(("Evil Presents",1),1,future,might(anything)).

card("Evil Reawakened").
legal("Evil Reawakened").
mana_value("Evil Reawakened",5).
cost_symbol("Evil Reawakened",1,b).
identity("Evil Reawakened",b).
printed("Evil Reawakened",type(sorcery)).
printed("Evil Reawakened",color(b)).
printed("Evil Reawakened",ability(("Evil Reawakened",1))).
ability(("Evil Reawakened",1),spell).
targeted(("Evil Reawakened",1)).
target(("Evil Reawakened",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Evil Reawakened",1),1,future,might(anything)).

card("Evil Twin").
legal("Evil Twin").
printed_size("Evil Twin",0,0).
mana_value("Evil Twin",4).
cost_symbol("Evil Twin",1,u).
cost_symbol("Evil Twin",2,b).
identity("Evil Twin",u).
identity("Evil Twin",b).
printed("Evil Twin",type(creature)).
printed("Evil Twin",subtype(creature,"Shapeshifter")).
printed("Evil Twin",color(u)).
printed("Evil Twin",color(b)).
printed("Evil Twin",ability(("Evil Twin",1))).
ability(("Evil Twin",1),static).
on_entering(("Evil Twin",1)).
enters_as_copy(("Evil Twin",1),filter(battlefield(everyone),type(creature))).
ability(("Evil Twin",2),activated).
tap_cost(("Evil Twin",2)).
targeted(("Evil Twin",2)).
target(("Evil Twin",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Evil Twin",2),1,slot(1),might(presence)).
instruction(("Evil Twin",2),1,self,might(presence)).
instruction(("Evil Twin",2),1,game,might(cards)).
copy_exception("Evil Twin",add(ability(("Evil Twin",2)))).
frail("Evil Twin").

card("Evil's Thrall").
mana_value("Evil's Thrall",3).
cost_symbol("Evil's Thrall",1,r).
identity("Evil's Thrall",r).
printed("Evil's Thrall",type(sorcery)).
printed("Evil's Thrall",color(r)).
printed("Evil's Thrall",ability(("Evil's Thrall",1))).
ability(("Evil's Thrall",1),spell).
targeted(("Evil's Thrall",1)).
lasting(("Evil's Thrall",1)).
unmodelled(("Evil's Thrall",1),control,filter(target,anything)).
unmodelled(("Evil's Thrall",1),keyword("haste"),filter(target,anything)).
target(("Evil's Thrall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Evil's Thrall",1),1,slot(1),might(control)).
instruction(("Evil's Thrall",1),1,slot(1),might(tapped)).
instruction(("Evil's Thrall",1),1,all,might(tapped)).
instruction(("Evil's Thrall",1),1,slot(1),might(brief(traits))).
instruction(("Evil's Thrall",1),1,all,might(brief(traits))).

card("Evin, Waterdeep Opportunist").
legal("Evin, Waterdeep Opportunist").
printed_size("Evin, Waterdeep Opportunist",2,4).
mana_value("Evin, Waterdeep Opportunist",4).
cost_symbol("Evin, Waterdeep Opportunist",1,b).
identity("Evin, Waterdeep Opportunist",b).
printed("Evin, Waterdeep Opportunist",supertype(legendary)).
printed("Evin, Waterdeep Opportunist",type(creature)).
printed("Evin, Waterdeep Opportunist",subtype(creature,"Human")).
printed("Evin, Waterdeep Opportunist",subtype(creature,"Rogue")).
printed("Evin, Waterdeep Opportunist",color(b)).
printed("Evin, Waterdeep Opportunist",keyword("menace")).
printed("Evin, Waterdeep Opportunist",keyword("ward")).
printed("Evin, Waterdeep Opportunist",ability(("Evin, Waterdeep Opportunist",1))).
ability(("Evin, Waterdeep Opportunist",1),static).
continuous(("Evin, Waterdeep Opportunist",1),1,filter(self,anything),always).
change(("Evin, Waterdeep Opportunist",1),1,boost(product(2,count(filter(battlefield(you),subtype(artifact,"Treasure")))),0)).
printed("Evin, Waterdeep Opportunist",ability(("Evin, Waterdeep Opportunist",2))).
ability(("Evin, Waterdeep Opportunist",2),triggered).
may_trigger(("Evin, Waterdeep Opportunist",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Evin, Waterdeep Opportunist",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Evincar's Justice").
legal("Evincar's Justice").
mana_value("Evincar's Justice",4).
cost_symbol("Evincar's Justice",1,b).
cost_symbol("Evincar's Justice",2,b).
identity("Evincar's Justice",b).
printed("Evincar's Justice",type(sorcery)).
printed("Evincar's Justice",color(b)).
printed("Evincar's Justice",keyword("buyback")).
printed("Evincar's Justice",ability(("Evincar's Justice",1))).
ability(("Evincar's Justice",1),spell).
instruction(("Evincar's Justice",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).
instruction(("Evincar's Justice",1),1,players(everyone),damage(2)).

card("Eviscerate").
legal("Eviscerate").
mana_value("Eviscerate",4).
cost_symbol("Eviscerate",1,b).
identity("Eviscerate",b).
printed("Eviscerate",type(sorcery)).
printed("Eviscerate",color(b)).
printed("Eviscerate",ability(("Eviscerate",1))).
ability(("Eviscerate",1),spell).
targeted(("Eviscerate",1)).
target(("Eviscerate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eviscerate",1),1,slot(1),move(destroy)).

card("Eviscerator").
legal("Eviscerator").
printed_size("Eviscerator",5,5).
mana_value("Eviscerator",5).
cost_symbol("Eviscerator",1,b).
cost_symbol("Eviscerator",2,b).
identity("Eviscerator",b).
printed("Eviscerator",type(creature)).
printed("Eviscerator",subtype(creature,"Phyrexian")).
printed("Eviscerator",subtype(creature,"Horror")).
printed("Eviscerator",color(b)).
printed("Eviscerator",keyword("protection from white")).
printed("Eviscerator",ability(("Eviscerator",1))).
ability(("Eviscerator",1),triggered).
triggers(("Eviscerator",1),enters(filter(self,anything))).
instruction(("Eviscerator",1),1,players(you),lose_life(5)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Eviscerator's Insight").
legal("Eviscerator's Insight").
mana_value("Eviscerator's Insight",2).
cost_symbol("Eviscerator's Insight",1,b).
identity("Eviscerator's Insight",b).
printed("Eviscerator's Insight",type(instant)).
printed("Eviscerator's Insight",color(b)).
printed("Eviscerator's Insight",keyword("flashback")).
printed("Eviscerator's Insight",ability(("Eviscerator's Insight",1))).
ability(("Eviscerator's Insight",1),spell).
on_casting(("Eviscerator's Insight",1)).
cost(("Eviscerator's Insight",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Eviscerator's Insight",1),1,game,draw).

card("Evolution Charm").
legal("Evolution Charm").
mana_value("Evolution Charm",2).
cost_symbol("Evolution Charm",1,g).
identity("Evolution Charm",g).
printed("Evolution Charm",type(instant)).
printed("Evolution Charm",color(g)).
printed("Evolution Charm",ability(("Evolution Charm",1))).
ability(("Evolution Charm",1),spell).
targeted(("Evolution Charm",1)).
lasting(("Evolution Charm",1)).
continuous(("Evolution Charm",1),1,filter(target,anything),always).
change(("Evolution Charm",1),1,add(keyword("flying"))).
mode_target(("Evolution Charm",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Evolution Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Evolution Charm",1),1,0,1,card(filter(graveyard(you),type(creature)))).
target(("Evolution Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Evolution Charm",1),1,modal).
instruction(("Evolution Charm",1),1,game,might(cards)).
instruction(("Evolution Charm",1),1,slot(1),might(presence)).
instruction(("Evolution Charm",1),1,slot(1),might(brief(traits))).

card("Evolution Sage").
legal("Evolution Sage").
printed_size("Evolution Sage",3,2).
mana_value("Evolution Sage",3).
cost_symbol("Evolution Sage",1,g).
identity("Evolution Sage",g).
printed("Evolution Sage",type(creature)).
printed("Evolution Sage",subtype(creature,"Elf")).
printed("Evolution Sage",subtype(creature,"Druid")).
printed("Evolution Sage",color(g)).
printed("Evolution Sage",ability(("Evolution Sage",1))).
ability(("Evolution Sage",1),triggered).
triggers(("Evolution Sage",1),enters(filter(battlefield(you),type(land)))).
instruction(("Evolution Sage",1),1,all,might(counters)).
instruction(("Evolution Sage",1),1,all,might(presence)).
instruction(("Evolution Sage",1),1,game,might(life)).

card("Evolution Vat").
legal("Evolution Vat").
mana_value("Evolution Vat",3).
identity("Evolution Vat",u).
identity("Evolution Vat",g).
printed("Evolution Vat",type(artifact)).
printed("Evolution Vat",ability(("Evolution Vat",1))).
ability(("Evolution Vat",1),activated).
tap_cost(("Evolution Vat",1)).
targeted(("Evolution Vat",1)).
lasting(("Evolution Vat",1)).
ability(("Evolution Vat",2),activated).
instruction(("Evolution Vat",2),1,self,might(counters)).
continuous(("Evolution Vat",1),1,filter(target,anything),always).
change(("Evolution Vat",1),1,add(ability(("Evolution Vat",2)))).
target(("Evolution Vat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Evolution Vat",1),1,slot(1),tap).
instruction(("Evolution Vat",1),2,slot(1),put("+1/+1",1)).
instruction(("Evolution Vat",1),3,slot(1),might(brief(traits))).

card("Evolution Witness").
legal("Evolution Witness").
printed_size("Evolution Witness",2,1).
mana_value("Evolution Witness",3).
cost_symbol("Evolution Witness",1,g).
identity("Evolution Witness",g).
printed("Evolution Witness",type(creature)).
printed("Evolution Witness",subtype(creature,"Elf")).
printed("Evolution Witness",subtype(creature,"Shaman")).
printed("Evolution Witness",subtype(creature,"Mutant")).
printed("Evolution Witness",color(g)).
printed("Evolution Witness",ability(("Evolution Witness",1))).
ability(("Evolution Witness",1),activated).
instruction(("Evolution Witness",1),1,self,might(counters)).
printed("Evolution Witness",ability(("Evolution Witness",2))).
ability(("Evolution Witness",2),triggered).
targeted(("Evolution Witness",2)).
may_trigger(("Evolution Witness",2),gets_counters(filter(self,anything))).
target(("Evolution Witness",2),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Evolution Witness",2),1,slot(1),might(presence)).
instruction(("Evolution Witness",2),1,game,might(cards)).

card("Evolutionary Escalation").
legal("Evolutionary Escalation").
mana_value("Evolutionary Escalation",2).
cost_symbol("Evolutionary Escalation",1,g).
identity("Evolutionary Escalation",g).
printed("Evolutionary Escalation",type(enchantment)).
printed("Evolutionary Escalation",color(g)).
printed("Evolutionary Escalation",ability(("Evolutionary Escalation",1))).
ability(("Evolutionary Escalation",1),triggered).
targeted(("Evolutionary Escalation",1)).
may_trigger(("Evolutionary Escalation",1),turn_begins(you)).
target(("Evolutionary Escalation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Evolutionary Escalation",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Evolutionary Escalation",1),1,slot(1),might(counters)).
instruction(("Evolutionary Escalation",1),1,slot(2),might(counters)).

card("Evolutionary Leap").
legal("Evolutionary Leap").
mana_value("Evolutionary Leap",2).
cost_symbol("Evolutionary Leap",1,g).
identity("Evolutionary Leap",g).
printed("Evolutionary Leap",type(enchantment)).
printed("Evolutionary Leap",color(g)).
printed("Evolutionary Leap",ability(("Evolutionary Leap",1))).
ability(("Evolutionary Leap",1),activated).
cost(("Evolutionary Leap",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Evolutionary Leap",1),1,game,might(cards)).

card("Evolved Sleeper").
legal("Evolved Sleeper").
printed_size("Evolved Sleeper",1,1).
mana_value("Evolved Sleeper",1).
cost_symbol("Evolved Sleeper",1,b).
identity("Evolved Sleeper",b).
printed("Evolved Sleeper",type(creature)).
printed("Evolved Sleeper",subtype(creature,"Human")).
printed("Evolved Sleeper",color(b)).
printed("Evolved Sleeper",ability(("Evolved Sleeper",1))).
ability(("Evolved Sleeper",1),activated).
lasting(("Evolved Sleeper",1)).
on_source(("Evolved Sleeper",1)).
continuous(("Evolved Sleeper",1),1,filter(target,anything),always).
change(("Evolved Sleeper",1),1,clear(subtypes(creature))).
change(("Evolved Sleeper",1),1,add(subtype(creature,"Human"))).
change(("Evolved Sleeper",1),1,add(subtype(creature,"Cleric"))).
change(("Evolved Sleeper",1),1,set_size(2,2)).
instruction(("Evolved Sleeper",1),1,self,begin(game)).
instruction(("Evolved Sleeper",1),1,self,otherwise(size)).
instruction(("Evolved Sleeper",1),1,self,otherwise(presence)).
instruction(("Evolved Sleeper",1),1,self,otherwise(traits)).
instruction(("Evolved Sleeper",1),1,self,otherwise(counters)).
printed("Evolved Sleeper",ability(("Evolved Sleeper",2))).
ability(("Evolved Sleeper",2),activated).
lasting(("Evolved Sleeper",2)).
continuous(("Evolved Sleeper",2),1,filter(target,anything),always).
change(("Evolved Sleeper",2),1,clear(subtypes(creature))).
change(("Evolved Sleeper",2),1,add(subtype(creature,"Phyrexian"))).
change(("Evolved Sleeper",2),1,add(subtype(creature,"Human"))).
change(("Evolved Sleeper",2),1,add(subtype(creature,"Cleric"))).
change(("Evolved Sleeper",2),1,set_size(3,3)).
instruction(("Evolved Sleeper",2),1,self,might(counters)).
instruction(("Evolved Sleeper",2),1,self,might(size)).
instruction(("Evolved Sleeper",2),1,self,might(presence)).
instruction(("Evolved Sleeper",2),1,self,might(traits)).
guard(("Evolved Sleeper",2),1,only_if(exists(filter(self,subtype(creature,"Cleric"))))).
printed("Evolved Sleeper",ability(("Evolved Sleeper",3))).
ability(("Evolved Sleeper",3),activated).
instruction(("Evolved Sleeper",3),1,self,might(counters)).
instruction(("Evolved Sleeper",3),1,game,might(life)).
instruction(("Evolved Sleeper",3),1,game,might(cards)).
guard(("Evolved Sleeper",3),1,only_if(exists(filter(self,subtype(creature,"Phyrexian"))))).

card("Evolved Spinoderm").
legal("Evolved Spinoderm").
printed_size("Evolved Spinoderm",5,5).
mana_value("Evolved Spinoderm",4).
cost_symbol("Evolved Spinoderm",1,g).
cost_symbol("Evolved Spinoderm",2,g).
identity("Evolved Spinoderm",g).
printed("Evolved Spinoderm",type(creature)).
printed("Evolved Spinoderm",subtype(creature,"Phyrexian")).
printed("Evolved Spinoderm",subtype(creature,"Beast")).
printed("Evolved Spinoderm",color(g)).
printed("Evolved Spinoderm",ability(("Evolved Spinoderm",1))).
ability(("Evolved Spinoderm",1),static).
on_entering(("Evolved Spinoderm",1)).
instruction(("Evolved Spinoderm",1),1,self,put("oil",4)).
printed("Evolved Spinoderm",ability(("Evolved Spinoderm",2))).
ability(("Evolved Spinoderm",2),static).
continuous(("Evolved Spinoderm",2),1,filter(self,anything),non(at_least(total(counters("oil"),filter(self,anything)),3))).
change(("Evolved Spinoderm",2),1,add(keyword("trample"))).
continuous(("Evolved Spinoderm",2),2,filter(self,anything),at_least(total(counters("oil"),filter(self,anything)),3)).
change(("Evolved Spinoderm",2),2,add(keyword("hexproof"))).
printed("Evolved Spinoderm",ability(("Evolved Spinoderm",3))).
ability(("Evolved Spinoderm",3),triggered).
may_trigger(("Evolved Spinoderm",3),turn_begins(you)).
instruction(("Evolved Spinoderm",3),1,self,might(counters)).
instruction(("Evolved Spinoderm",3),1,self,might(presence)).
instruction(("Evolved Spinoderm",3),1,game,might(cards)).

card("Evolving Adaptive").
legal("Evolving Adaptive").
printed_size("Evolving Adaptive",0,0).
mana_value("Evolving Adaptive",1).
cost_symbol("Evolving Adaptive",1,g).
identity("Evolving Adaptive",g).
printed("Evolving Adaptive",type(creature)).
printed("Evolving Adaptive",subtype(creature,"Phyrexian")).
printed("Evolving Adaptive",subtype(creature,"Warrior")).
printed("Evolving Adaptive",color(g)).
printed("Evolving Adaptive",ability(("Evolving Adaptive",1))).
ability(("Evolving Adaptive",1),static).
on_entering(("Evolving Adaptive",1)).
instruction(("Evolving Adaptive",1),1,self,put("oil",1)).
printed("Evolving Adaptive",ability(("Evolving Adaptive",2))).
ability(("Evolving Adaptive",2),static).
continuous(("Evolving Adaptive",2),1,filter(self,anything),always).
change(("Evolving Adaptive",2),1,boost(total(counters("oil"),filter(self,anything)),total(counters("oil"),filter(self,anything)))).
printed("Evolving Adaptive",ability(("Evolving Adaptive",3))).
ability(("Evolving Adaptive",3),triggered).
triggers(("Evolving Adaptive",3),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Evolving Adaptive",3),unknown).
instruction(("Evolving Adaptive",3),1,self,put("oil",1)).
frail("Evolving Adaptive").

card("Evolving Door").
legal("Evolving Door").
mana_value("Evolving Door",3).
cost_symbol("Evolving Door",1,g).
identity("Evolving Door",g).
printed("Evolving Door",type(artifact)).
printed("Evolving Door",color(g)).
printed("Evolving Door",ability(("Evolving Door",1))).
ability(("Evolving Door",1),activated).
tap_cost(("Evolving Door",1)).
cost(("Evolving Door",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Evolving Door",1),1,future,might(anything)).

card("Evolving Wilds").
legal("Evolving Wilds").
printed("Evolving Wilds",type(land)).
printed("Evolving Wilds",ability(("Evolving Wilds",1))).
ability(("Evolving Wilds",1),activated).
tap_cost(("Evolving Wilds",1)).
cost(("Evolving Wilds",1),give(sacrifice,1,filter(self,anything))).
instruction(("Evolving Wilds",1),1,game,might(newcomers)).
instruction(("Evolving Wilds",1),1,game,might(cards)).

card("Evra, Halcyon Witness").
legal("Evra, Halcyon Witness").
printed_size("Evra, Halcyon Witness",4,4).
mana_value("Evra, Halcyon Witness",6).
cost_symbol("Evra, Halcyon Witness",1,w).
cost_symbol("Evra, Halcyon Witness",2,w).
identity("Evra, Halcyon Witness",w).
printed("Evra, Halcyon Witness",supertype(legendary)).
printed("Evra, Halcyon Witness",type(creature)).
printed("Evra, Halcyon Witness",subtype(creature,"Avatar")).
printed("Evra, Halcyon Witness",color(w)).
printed("Evra, Halcyon Witness",keyword("lifelink")).
printed("Evra, Halcyon Witness",ability(("Evra, Halcyon Witness",1))).
ability(("Evra, Halcyon Witness",1),activated).
lasting(("Evra, Halcyon Witness",1)).
unmodelled(("Evra, Halcyon Witness",1),size,filter(target,anything)).
instruction(("Evra, Halcyon Witness",1),1,future,might(anything)).

card("Evy, Fang Keeper").
printed_size("Evy, Fang Keeper",3,4).
mana_value("Evy, Fang Keeper",4).
cost_symbol("Evy, Fang Keeper",1,b).
cost_symbol("Evy, Fang Keeper",2,g).
cost_symbol("Evy, Fang Keeper",3,u).
identity("Evy, Fang Keeper",u).
identity("Evy, Fang Keeper",b).
identity("Evy, Fang Keeper",g).
printed("Evy, Fang Keeper",supertype(legendary)).
printed("Evy, Fang Keeper",type(creature)).
printed("Evy, Fang Keeper",subtype(creature,"Human")).
printed("Evy, Fang Keeper",subtype(creature,"Artist")).
printed("Evy, Fang Keeper",color(u)).
printed("Evy, Fang Keeper",color(b)).
printed("Evy, Fang Keeper",color(g)).
printed("Evy, Fang Keeper",ability(("Evy, Fang Keeper",1))).
ability(("Evy, Fang Keeper",1),triggered).
triggers(("Evy, Fang Keeper",1),cast(you,filter(self,type(creature)))).
instruction(("Evy, Fang Keeper",1),1,game,might(cards)).
instruction(("Evy, Fang Keeper",1),1,all,might(counters)).

card("Exalted Angel").
legal("Exalted Angel").
printed_size("Exalted Angel",4,5).
mana_value("Exalted Angel",6).
cost_symbol("Exalted Angel",1,w).
cost_symbol("Exalted Angel",2,w).
identity("Exalted Angel",w).
printed("Exalted Angel",type(creature)).
printed("Exalted Angel",subtype(creature,"Angel")).
printed("Exalted Angel",color(w)).
printed("Exalted Angel",keyword("flying")).
printed("Exalted Angel",keyword("morph")).
printed("Exalted Angel",ability(("Exalted Angel",1))).
ability(("Exalted Angel",1),triggered).
may_trigger(("Exalted Angel",1),damage).
instruction(("Exalted Angel",1),1,game,might(life)).

card("Exalted Dragon").
legal("Exalted Dragon").
printed_size("Exalted Dragon",5,5).
mana_value("Exalted Dragon",6).
cost_symbol("Exalted Dragon",1,w).
cost_symbol("Exalted Dragon",2,w).
identity("Exalted Dragon",w).
printed("Exalted Dragon",type(creature)).
printed("Exalted Dragon",subtype(creature,"Dragon")).
printed("Exalted Dragon",color(w)).
printed("Exalted Dragon",keyword("flying")).
printed("Exalted Dragon",ability(("Exalted Dragon",1))).
ability(("Exalted Dragon",1),static).

card("Exalted Flamer of Tzeentch").
legal("Exalted Flamer of Tzeentch").
printed_size("Exalted Flamer of Tzeentch",2,4).
mana_value("Exalted Flamer of Tzeentch",4).
cost_symbol("Exalted Flamer of Tzeentch",1,u).
cost_symbol("Exalted Flamer of Tzeentch",2,r).
identity("Exalted Flamer of Tzeentch",u).
identity("Exalted Flamer of Tzeentch",r).
printed("Exalted Flamer of Tzeentch",type(creature)).
printed("Exalted Flamer of Tzeentch",subtype(creature,"Demon")).
printed("Exalted Flamer of Tzeentch",color(u)).
printed("Exalted Flamer of Tzeentch",color(r)).
printed("Exalted Flamer of Tzeentch",ability(("Exalted Flamer of Tzeentch",1))).
ability(("Exalted Flamer of Tzeentch",1),triggered).
may_trigger(("Exalted Flamer of Tzeentch",1),turn_begins(you)).
instruction(("Exalted Flamer of Tzeentch",1),1,game,might(cards)).
printed("Exalted Flamer of Tzeentch",ability(("Exalted Flamer of Tzeentch",2))).
ability(("Exalted Flamer of Tzeentch",2),triggered).
triggers(("Exalted Flamer of Tzeentch",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Exalted Flamer of Tzeentch",2),1,players(opponents),damage(1)).

card("Exalted Sunborn").
legal("Exalted Sunborn").
printed_size("Exalted Sunborn",4,5).
mana_value("Exalted Sunborn",5).
cost_symbol("Exalted Sunborn",1,w).
cost_symbol("Exalted Sunborn",2,w).
identity("Exalted Sunborn",w).
printed("Exalted Sunborn",type(creature)).
printed("Exalted Sunborn",subtype(creature,"Angel")).
printed("Exalted Sunborn",subtype(creature,"Wizard")).
printed("Exalted Sunborn",color(w)).
printed("Exalted Sunborn",keyword("flying")).
printed("Exalted Sunborn",keyword("lifelink")).
printed("Exalted Sunborn",keyword("warp")).
printed("Exalted Sunborn",ability(("Exalted Sunborn",1))).
ability(("Exalted Sunborn",1),static).

card("Exava, Rakdos Blood Witch").
legal("Exava, Rakdos Blood Witch").
printed_size("Exava, Rakdos Blood Witch",3,3).
mana_value("Exava, Rakdos Blood Witch",4).
cost_symbol("Exava, Rakdos Blood Witch",1,b).
cost_symbol("Exava, Rakdos Blood Witch",2,r).
identity("Exava, Rakdos Blood Witch",b).
identity("Exava, Rakdos Blood Witch",r).
printed("Exava, Rakdos Blood Witch",supertype(legendary)).
printed("Exava, Rakdos Blood Witch",type(creature)).
printed("Exava, Rakdos Blood Witch",subtype(creature,"Human")).
printed("Exava, Rakdos Blood Witch",subtype(creature,"Cleric")).
printed("Exava, Rakdos Blood Witch",color(b)).
printed("Exava, Rakdos Blood Witch",color(r)).
printed("Exava, Rakdos Blood Witch",keyword("first strike")).
printed("Exava, Rakdos Blood Witch",keyword("haste")).
printed("Exava, Rakdos Blood Witch",keyword("unleash")).
printed("Exava, Rakdos Blood Witch",ability(("Exava, Rakdos Blood Witch",1))).
ability(("Exava, Rakdos Blood Witch",1),static).
continuous(("Exava, Rakdos Blood Witch",1),1,filter(only(except(battlefield(you),self),counter("+1/+1")),type(creature)),always).
change(("Exava, Rakdos Blood Witch",1),1,add(keyword("haste"))).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Excalibur II").
legal("Excalibur II").
mana_value("Excalibur II",1).
printed("Excalibur II",supertype(legendary)).
printed("Excalibur II",type(artifact)).
printed("Excalibur II",subtype(artifact,"Equipment")).
printed("Excalibur II",keyword("equip")).
printed("Excalibur II",ability(("Excalibur II",1))).
ability(("Excalibur II",1),triggered).
may_trigger(("Excalibur II",1),life).
instruction(("Excalibur II",1),1,self,put("charge",1)).
printed("Excalibur II",ability(("Excalibur II",2))).
ability(("Excalibur II",2),static).
continuous(("Excalibur II",2),1,filter(attached,anything),always).
change(("Excalibur II",2),1,boost(total(counters("charge"),filter(self,anything)),total(counters("charge"),filter(self,anything)))).
printed("Excalibur II",ability(("Excalibur II",3))).
ability(("Excalibur II",3),activated).
targeted(("Excalibur II",3)).
target(("Excalibur II",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Excalibur II",3),1,slot(1),attach).

card("Excalibur, Sword of Eden").
legal("Excalibur, Sword of Eden").
mana_value("Excalibur, Sword of Eden",12).
printed("Excalibur, Sword of Eden",supertype(legendary)).
printed("Excalibur, Sword of Eden",type(artifact)).
printed("Excalibur, Sword of Eden",subtype(artifact,"Equipment")).
printed("Excalibur, Sword of Eden",keyword("equip")).
printed("Excalibur, Sword of Eden",ability(("Excalibur, Sword of Eden",1))).
ability(("Excalibur, Sword of Eden",1),static).
printed("Excalibur, Sword of Eden",ability(("Excalibur, Sword of Eden",2))).
ability(("Excalibur, Sword of Eden",2),static).
continuous(("Excalibur, Sword of Eden",2),1,filter(attached,anything),always).
change(("Excalibur, Sword of Eden",2),1,boost(10,0)).
change(("Excalibur, Sword of Eden",2),1,add(keyword("vigilance"))).
printed("Excalibur, Sword of Eden",ability(("Excalibur, Sword of Eden",3))).
ability(("Excalibur, Sword of Eden",3),activated).
targeted(("Excalibur, Sword of Eden",3)).
target(("Excalibur, Sword of Eden",3),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Excalibur, Sword of Eden",3),1,slot(1),attach).

card("Excava, the Risen Past").
printed_size("Excava, the Risen Past",3,3).
mana_value("Excava, the Risen Past",4).
cost_symbol("Excava, the Risen Past",1,r).
cost_symbol("Excava, the Risen Past",2,w).
identity("Excava, the Risen Past",w).
identity("Excava, the Risen Past",r).
printed("Excava, the Risen Past",supertype(legendary)).
printed("Excava, the Risen Past",type(creature)).
printed("Excava, the Risen Past",subtype(creature,"Spirit")).
printed("Excava, the Risen Past",subtype(creature,"Horse")).
printed("Excava, the Risen Past",color(w)).
printed("Excava, the Risen Past",color(r)).
printed("Excava, the Risen Past",keyword("flying")).
printed("Excava, the Risen Past",keyword("haste")).
printed("Excava, the Risen Past",ability(("Excava, the Risen Past",1))).
ability(("Excava, the Risen Past",1),triggered).
targeted(("Excava, the Risen Past",1)).
lasting(("Excava, the Risen Past",1)).
continuous(("Excava, the Risen Past",1),1,filter(target,anything),always).
change(("Excava, the Risen Past",1),1,add(subtype(creature,"Spirit"))).
change(("Excava, the Risen Past",1),1,add(type(creature))).
change(("Excava, the Risen Past",1),1,set_size(1,1)).
change(("Excava, the Risen Past",1),1,add(keyword("flying"))).

card("Excavated Wall").
legal("Excavated Wall").
printed_size("Excavated Wall",0,4).
mana_value("Excavated Wall",1).
printed("Excavated Wall",type(artifact)).
printed("Excavated Wall",type(creature)).
printed("Excavated Wall",subtype(creature,"Wall")).
printed("Excavated Wall",keyword("defender")).
printed("Excavated Wall",ability(("Excavated Wall",1))).
ability(("Excavated Wall",1),activated).
tap_cost(("Excavated Wall",1)).
instruction(("Excavated Wall",1),1,game,might(cards)).

card("Excavating Anurid").
legal("Excavating Anurid").
printed_size("Excavating Anurid",4,4).
mana_value("Excavating Anurid",5).
cost_symbol("Excavating Anurid",1,g).
identity("Excavating Anurid",g).
printed("Excavating Anurid",type(creature)).
printed("Excavating Anurid",subtype(creature,"Frog")).
printed("Excavating Anurid",subtype(creature,"Beast")).
printed("Excavating Anurid",color(g)).
printed("Excavating Anurid",ability(("Excavating Anurid",1))).
ability(("Excavating Anurid",1),triggered).
triggers(("Excavating Anurid",1),enters(filter(self,anything))).
instruction(("Excavating Anurid",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Excavating Anurid",1),1,game,might(cards)).
printed("Excavating Anurid",ability(("Excavating Anurid",2))).
ability(("Excavating Anurid",2),static).
continuous(("Excavating Anurid",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Excavating Anurid",2),1,boost(1,1)).
change(("Excavating Anurid",2),1,add(keyword("vigilance"))).

card("Excavation").
legal("Excavation").
mana_value("Excavation",2).
cost_symbol("Excavation",1,u).
identity("Excavation",u).
printed("Excavation",type(enchantment)).
printed("Excavation",color(u)).
printed("Excavation",ability(("Excavation",1))).
ability(("Excavation",1),activated).
cost(("Excavation",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
restriction(("Excavation",1),activator(everyone)).
instruction(("Excavation",1),1,game,draw).

card("Excavation Elephant").
legal("Excavation Elephant").
printed_size("Excavation Elephant",3,5).
mana_value("Excavation Elephant",5).
cost_symbol("Excavation Elephant",1,w).
identity("Excavation Elephant",w).
printed("Excavation Elephant",type(creature)).
printed("Excavation Elephant",subtype(creature,"Elephant")).
printed("Excavation Elephant",color(w)).
printed("Excavation Elephant",keyword("kicker")).
printed("Excavation Elephant",ability(("Excavation Elephant",1))).
ability(("Excavation Elephant",1),triggered).
targeted(("Excavation Elephant",1)).
triggers(("Excavation Elephant",1),enters(filter(self,anything))).
triggers_if(("Excavation Elephant",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Excavation Elephant",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Excavation Elephant",1),1,slot(1),might(presence)).
instruction(("Excavation Elephant",1),1,game,might(cards)).

card("Excavation Explosion").
legal("Excavation Explosion").
mana_value("Excavation Explosion",3).
cost_symbol("Excavation Explosion",1,r).
identity("Excavation Explosion",r).
printed("Excavation Explosion",type(sorcery)).
printed("Excavation Explosion",color(r)).
printed("Excavation Explosion",ability(("Excavation Explosion",1))).
ability(("Excavation Explosion",1),spell).
targeted(("Excavation Explosion",1)).
target(("Excavation Explosion",1),1,1,1,any).
instruction(("Excavation Explosion",1),1,slot(1),damage(3)).
instruction(("Excavation Explosion",1),2,game,might(newcomers)).

card("Excavation Mole").
legal("Excavation Mole").
printed_size("Excavation Mole",3,3).
mana_value("Excavation Mole",3).
cost_symbol("Excavation Mole",1,g).
identity("Excavation Mole",g).
printed("Excavation Mole",type(creature)).
printed("Excavation Mole",subtype(creature,"Mole")).
printed("Excavation Mole",color(g)).
printed("Excavation Mole",keyword("trample")).
printed("Excavation Mole",ability(("Excavation Mole",1))).
ability(("Excavation Mole",1),triggered).
triggers(("Excavation Mole",1),enters(filter(self,anything))).
instruction(("Excavation Mole",1),1,game,might(cards)).

card("Excavation Technique").
legal("Excavation Technique").
mana_value("Excavation Technique",4).
cost_symbol("Excavation Technique",1,w).
identity("Excavation Technique",w).
printed("Excavation Technique",type(sorcery)).
printed("Excavation Technique",color(w)).
printed("Excavation Technique",keyword("demonstrate")).
printed("Excavation Technique",ability(("Excavation Technique",1))).
ability(("Excavation Technique",1),spell).
targeted(("Excavation Technique",1)).
target(("Excavation Technique",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Excavation Technique",1),1,slot(1),move(destroy)).
instruction(("Excavation Technique",1),2,game,might(newcomers)).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Excavator").
legal("Excavator").
mana_value("Excavator",2).
printed("Excavator",type(artifact)).
printed("Excavator",ability(("Excavator",1))).
ability(("Excavator",1),activated).
tap_cost(("Excavator",1)).
targeted(("Excavator",1)).
lasting(("Excavator",1)).
unmodelled(("Excavator",1),keywords,filter(target,anything)).
cost(("Excavator",1),give(sacrifice,1,filter(battlefield(everyone),both(supertype(basic),type(land))))).
target(("Excavator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Excavator",1),1,all,might(brief(traits))).

card("Excess").
legal("Excess").
mana_value("Excess",2).
cost_symbol("Excess",1,r).
identity("Excess",r).
printed("Excess",type(sorcery)).
printed("Excess",color(r)).
printed("Excess",keyword("aftermath")).
printed("Excess",ability(("Excess",1))).
ability(("Excess",1),spell).
instruction(("Excess",1),1,game,might(newcomers)).
face_of("Excess","Indulge // Excess",2).

card("Exchange of Words").
legal("Exchange of Words").
mana_value("Exchange of Words",3).
cost_symbol("Exchange of Words",1,u).
cost_symbol("Exchange of Words",2,u).
identity("Exchange of Words",u).
printed("Exchange of Words",type(enchantment)).
printed("Exchange of Words",color(u)).
printed("Exchange of Words",ability(("Exchange of Words",1))).
ability(("Exchange of Words",1),triggered).
targeted(("Exchange of Words",1)).
lasting(("Exchange of Words",1)).
unmodelled(("Exchange of Words",1),types,filter(target,anything)).
unmodelled(("Exchange of Words",1),colors,filter(target,anything)).
unmodelled(("Exchange of Words",1),abilities,filter(target,anything)).
unmodelled(("Exchange of Words",1),size,filter(target,anything)).
unmodelled(("Exchange of Words",1),name,filter(target,anything)).
unmodelled(("Exchange of Words",1),mana,filter(target,anything)).
triggers(("Exchange of Words",1),enters(filter(self,anything))).
target(("Exchange of Words",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Exchange of Words",1),1,future,might(anything)).

card("Excise").
legal("Excise").
mana_value("Excise",1).
cost_symbol("Excise",1,w).
identity("Excise",w).
printed("Excise",type(instant)).
printed("Excise",color(w)).
printed("Excise",ability(("Excise",1))).
ability(("Excise",1),spell).
targeted(("Excise",1)).
target(("Excise",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Excise",1),1,slot(1),might(presence)).
instruction(("Excise",1),1,game,might(cards)).
x_symbols("Excise",1).

card("Excise the Imperfect").
legal("Excise the Imperfect").
mana_value("Excise the Imperfect",3).
cost_symbol("Excise the Imperfect",1,w).
cost_symbol("Excise the Imperfect",2,w).
identity("Excise the Imperfect",w).
printed("Excise the Imperfect",type(instant)).
printed("Excise the Imperfect",color(w)).
printed("Excise the Imperfect",ability(("Excise the Imperfect",1))).
ability(("Excise the Imperfect",1),spell).
targeted(("Excise the Imperfect",1)).
target(("Excise the Imperfect",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Excise the Imperfect",1),1,slot(1),move(exile)).
instruction(("Excise the Imperfect",1),2,game,might(newcomers)).

card("Exclude").
legal("Exclude").
mana_value("Exclude",3).
cost_symbol("Exclude",1,u).
identity("Exclude",u).
printed("Exclude",type(instant)).
printed("Exclude",color(u)).
printed("Exclude",ability(("Exclude",1))).
ability(("Exclude",1),spell).
targeted(("Exclude",1)).
target(("Exclude",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Exclude",1),1,slot(1),cancel).
instruction(("Exclude",1),2,game,draw).

card("Exclusion Mage").
legal("Exclusion Mage").
printed_size("Exclusion Mage",2,2).
mana_value("Exclusion Mage",3).
cost_symbol("Exclusion Mage",1,u).
identity("Exclusion Mage",u).
printed("Exclusion Mage",type(creature)).
printed("Exclusion Mage",subtype(creature,"Human")).
printed("Exclusion Mage",subtype(creature,"Wizard")).
printed("Exclusion Mage",color(u)).
printed("Exclusion Mage",ability(("Exclusion Mage",1))).
ability(("Exclusion Mage",1),triggered).
targeted(("Exclusion Mage",1)).
triggers(("Exclusion Mage",1),enters(filter(self,anything))).
target(("Exclusion Mage",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Exclusion Mage",1),1,slot(1),move(bounce)).

card("Exclusion Ritual").
legal("Exclusion Ritual").
mana_value("Exclusion Ritual",6).
cost_symbol("Exclusion Ritual",1,w).
cost_symbol("Exclusion Ritual",2,w).
identity("Exclusion Ritual",w).
printed("Exclusion Ritual",type(enchantment)).
printed("Exclusion Ritual",color(w)).
printed("Exclusion Ritual",ability(("Exclusion Ritual",1))).
ability(("Exclusion Ritual",1),triggered).
targeted(("Exclusion Ritual",1)).
triggers(("Exclusion Ritual",1),enters(filter(self,anything))).
target(("Exclusion Ritual",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Exclusion Ritual",1),1,slot(1),move(exile)).
printed("Exclusion Ritual",ability(("Exclusion Ritual",2))).
ability(("Exclusion Ritual",2),static).
governs(("Exclusion Ritual",2),unread(casting),all,always).

card("Excogitator Sphinx").
printed_size("Excogitator Sphinx",4,4).
mana_value("Excogitator Sphinx",4).
cost_symbol("Excogitator Sphinx",1,u).
cost_symbol("Excogitator Sphinx",2,u).
identity("Excogitator Sphinx",u).
printed("Excogitator Sphinx",type(creature)).
printed("Excogitator Sphinx",subtype(creature,"Sphinx")).
printed("Excogitator Sphinx",subtype(creature,"Detective")).
printed("Excogitator Sphinx",color(u)).
printed("Excogitator Sphinx",keyword("flying")).
printed("Excogitator Sphinx",ability(("Excogitator Sphinx",1))).
ability(("Excogitator Sphinx",1),triggered).
printed("Excogitator Sphinx",ability(("Excogitator Sphinx",2))).
ability(("Excogitator Sphinx",2),activated).
cost(("Excogitator Sphinx",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Clue")))).
instruction(("Excogitator Sphinx",2),1,game,might(cards)).

card("Excommunicate").
legal("Excommunicate").
mana_value("Excommunicate",3).
cost_symbol("Excommunicate",1,w).
identity("Excommunicate",w).
printed("Excommunicate",type(sorcery)).
printed("Excommunicate",color(w)).
printed("Excommunicate",ability(("Excommunicate",1))).
ability(("Excommunicate",1),spell).
targeted(("Excommunicate",1)).
target(("Excommunicate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Excommunicate",1),1,slot(1),might(presence)).
instruction(("Excommunicate",1),1,game,might(cards)).

card("Excoriate").
legal("Excoriate").
mana_value("Excoriate",4).
cost_symbol("Excoriate",1,w).
identity("Excoriate",w).
printed("Excoriate",type(sorcery)).
printed("Excoriate",color(w)).
printed("Excoriate",ability(("Excoriate",1))).
ability(("Excoriate",1),spell).
targeted(("Excoriate",1)).
target(("Excoriate",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Excoriate",1),1,slot(1),move(exile)).

card("Excruciator").
legal("Excruciator").
printed_size("Excruciator",7,7).
mana_value("Excruciator",8).
cost_symbol("Excruciator",1,r).
cost_symbol("Excruciator",2,r).
identity("Excruciator",r).
printed("Excruciator",type(creature)).
printed("Excruciator",subtype(creature,"Avatar")).
printed("Excruciator",color(r)).
printed("Excruciator",ability(("Excruciator",1))).
ability(("Excruciator",1),static).
governs(("Excruciator",1),unread(damage),filter(self,anything),always).

card("Exdeath, Void Warlock").
legal("Exdeath, Void Warlock").
printed_size("Exdeath, Void Warlock",3,3).
mana_value("Exdeath, Void Warlock",3).
cost_symbol("Exdeath, Void Warlock",1,b).
cost_symbol("Exdeath, Void Warlock",2,g).
identity("Exdeath, Void Warlock",b).
identity("Exdeath, Void Warlock",g).
printed("Exdeath, Void Warlock",supertype(legendary)).
printed("Exdeath, Void Warlock",type(creature)).
printed("Exdeath, Void Warlock",subtype(creature,"Spirit")).
printed("Exdeath, Void Warlock",subtype(creature,"Warlock")).
printed("Exdeath, Void Warlock",color(b)).
printed("Exdeath, Void Warlock",color(g)).
printed("Exdeath, Void Warlock",ability(("Exdeath, Void Warlock",1))).
ability(("Exdeath, Void Warlock",1),triggered).
triggers(("Exdeath, Void Warlock",1),enters(filter(self,anything))).
instruction(("Exdeath, Void Warlock",1),1,players(you),gain_life(3)).
printed("Exdeath, Void Warlock",ability(("Exdeath, Void Warlock",2))).
ability(("Exdeath, Void Warlock",2),triggered).
may_trigger(("Exdeath, Void Warlock",2),turn_ends(you)).
triggers_if(("Exdeath, Void Warlock",2),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),6)).
instruction(("Exdeath, Void Warlock",2),1,self,might(traits)).
instruction(("Exdeath, Void Warlock",2),1,self,might(size)).
instruction(("Exdeath, Void Warlock",2),1,self,might(presence)).
instruction(("Exdeath, Void Warlock",2),1,self,might(counters)).
face_of("Exdeath, Void Warlock","Exdeath, Void Warlock // Neo Exdeath, Dimension's End",1).

card("Execute").
legal("Execute").
mana_value("Execute",3).
cost_symbol("Execute",1,b).
identity("Execute",b).
printed("Execute",type(instant)).
printed("Execute",color(b)).
printed("Execute",ability(("Execute",1))).
ability(("Execute",1),spell).
targeted(("Execute",1)).
target(("Execute",1),1,1,1,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Execute",1),1,slot(1),move(destroy)).
instruction(("Execute",1),2,game,draw).

card("Executioner's Capsule").
legal("Executioner's Capsule").
mana_value("Executioner's Capsule",1).
cost_symbol("Executioner's Capsule",1,b).
identity("Executioner's Capsule",b).
printed("Executioner's Capsule",type(artifact)).
printed("Executioner's Capsule",color(b)).
printed("Executioner's Capsule",ability(("Executioner's Capsule",1))).
ability(("Executioner's Capsule",1),activated).
tap_cost(("Executioner's Capsule",1)).
targeted(("Executioner's Capsule",1)).
cost(("Executioner's Capsule",1),give(sacrifice,1,filter(self,anything))).
target(("Executioner's Capsule",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Executioner's Capsule",1),1,slot(1),move(destroy)).

card("Executioner's Hood").
legal("Executioner's Hood").
mana_value("Executioner's Hood",2).
printed("Executioner's Hood",type(artifact)).
printed("Executioner's Hood",subtype(artifact,"Equipment")).
printed("Executioner's Hood",keyword("equip")).
printed("Executioner's Hood",ability(("Executioner's Hood",1))).
ability(("Executioner's Hood",1),static).
continuous(("Executioner's Hood",1),1,filter(attached,anything),always).
change(("Executioner's Hood",1),1,add(keyword("intimidate"))).
printed("Executioner's Hood",ability(("Executioner's Hood",2))).
ability(("Executioner's Hood",2),activated).
targeted(("Executioner's Hood",2)).
target(("Executioner's Hood",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Executioner's Hood",2),1,slot(1),attach).

card("Executioner's Swing").
legal("Executioner's Swing").
mana_value("Executioner's Swing",2).
cost_symbol("Executioner's Swing",1,w).
cost_symbol("Executioner's Swing",2,b).
identity("Executioner's Swing",w).
identity("Executioner's Swing",b).
printed("Executioner's Swing",type(instant)).
printed("Executioner's Swing",color(w)).
printed("Executioner's Swing",color(b)).
printed("Executioner's Swing",ability(("Executioner's Swing",1))).
ability(("Executioner's Swing",1),spell).
targeted(("Executioner's Swing",1)).
lasting(("Executioner's Swing",1)).
continuous(("Executioner's Swing",1),1,filter(target,anything),always).
change(("Executioner's Swing",1),1,boost(-5,-5)).
target(("Executioner's Swing",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Executioner's Swing",1),1,slot(1),might(brief(size))).
instruction(("Executioner's Swing",1),1,slot(1),might(presence)).

card("Exemplar of Light").
legal("Exemplar of Light").
printed_size("Exemplar of Light",3,3).
mana_value("Exemplar of Light",4).
cost_symbol("Exemplar of Light",1,w).
cost_symbol("Exemplar of Light",2,w).
identity("Exemplar of Light",w).
printed("Exemplar of Light",type(creature)).
printed("Exemplar of Light",subtype(creature,"Angel")).
printed("Exemplar of Light",color(w)).
printed("Exemplar of Light",keyword("flying")).
printed("Exemplar of Light",ability(("Exemplar of Light",1))).
ability(("Exemplar of Light",1),triggered).
may_trigger(("Exemplar of Light",1),life).
instruction(("Exemplar of Light",1),1,self,put("+1/+1",1)).
printed("Exemplar of Light",ability(("Exemplar of Light",2))).
ability(("Exemplar of Light",2),triggered).
may_trigger(("Exemplar of Light",2),gets_counters(filter(self,anything))).
instruction(("Exemplar of Light",2),1,game,draw).

card("Exemplar of Strength").
legal("Exemplar of Strength").
printed_size("Exemplar of Strength",4,4).
mana_value("Exemplar of Strength",2).
cost_symbol("Exemplar of Strength",1,g).
identity("Exemplar of Strength",g).
printed("Exemplar of Strength",type(creature)).
printed("Exemplar of Strength",subtype(creature,"Human")).
printed("Exemplar of Strength",subtype(creature,"Warrior")).
printed("Exemplar of Strength",color(g)).
printed("Exemplar of Strength",ability(("Exemplar of Strength",1))).
ability(("Exemplar of Strength",1),triggered).
targeted(("Exemplar of Strength",1)).
triggers(("Exemplar of Strength",1),enters(filter(self,anything))).
target(("Exemplar of Strength",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Exemplar of Strength",1),1,slot(1),put("-1/-1",3)).
printed("Exemplar of Strength",ability(("Exemplar of Strength",2))).
ability(("Exemplar of Strength",2),triggered).

card("Exert Influence").
legal("Exert Influence").
mana_value("Exert Influence",5).
cost_symbol("Exert Influence",1,u).
identity("Exert Influence",u).
printed("Exert Influence",type(sorcery)).
printed("Exert Influence",color(u)).
printed("Exert Influence",ability(("Exert Influence",1))).
ability(("Exert Influence",1),spell).
targeted(("Exert Influence",1)).
lasting(("Exert Influence",1)).
continuous(("Exert Influence",1),1,filter(target,anything),always).
change(("Exert Influence",1),1,take_control).
target(("Exert Influence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Exert Influence",1),1,slot(1),might(control)).
instruction(("Exert Influence",1),1,self,might(control)).

card("Exhaustion").
legal("Exhaustion").
mana_value("Exhaustion",3).
cost_symbol("Exhaustion",1,u).
identity("Exhaustion",u).
printed("Exhaustion",type(sorcery)).
printed("Exhaustion",color(u)).
printed("Exhaustion",ability(("Exhaustion",1))).
ability(("Exhaustion",1),spell).
targeted(("Exhaustion",1)).
target(("Exhaustion",1),1,1,1,unknown).
instruction(("Exhaustion",1),1,all,might(tapped)).
instruction(("Exhaustion",1),1,all,might(untapping)).

card("Exhibition Magician").
legal("Exhibition Magician").
printed_size("Exhibition Magician",2,1).
mana_value("Exhibition Magician",3).
cost_symbol("Exhibition Magician",1,r).
identity("Exhibition Magician",r).
printed("Exhibition Magician",type(creature)).
printed("Exhibition Magician",subtype(creature,"Human")).
printed("Exhibition Magician",subtype(creature,"Wizard")).
printed("Exhibition Magician",color(r)).
printed("Exhibition Magician",ability(("Exhibition Magician",1))).
ability(("Exhibition Magician",1),triggered).
triggers(("Exhibition Magician",1),enters(filter(self,anything))).
instruction(("Exhibition Magician",1),1,game,might(newcomers)).

card("Exhibition Tidecaller").
printed_size("Exhibition Tidecaller",0,2).
mana_value("Exhibition Tidecaller",1).
cost_symbol("Exhibition Tidecaller",1,u).
identity("Exhibition Tidecaller",u).
printed("Exhibition Tidecaller",type(creature)).
printed("Exhibition Tidecaller",subtype(creature,"Djinn")).
printed("Exhibition Tidecaller",subtype(creature,"Wizard")).
printed("Exhibition Tidecaller",color(u)).
printed("Exhibition Tidecaller",ability(("Exhibition Tidecaller",1))).
ability(("Exhibition Tidecaller",1),triggered).
targeted(("Exhibition Tidecaller",1)).
triggers(("Exhibition Tidecaller",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Exhibition Tidecaller",1),1,1,1,player(everyone)).
instruction(("Exhibition Tidecaller",1),1,game,might(cards)).

card("Exhilarating Elocution").
legal("Exhilarating Elocution").
mana_value("Exhilarating Elocution",4).
cost_symbol("Exhilarating Elocution",1,w).
cost_symbol("Exhilarating Elocution",2,b).
identity("Exhilarating Elocution",w).
identity("Exhilarating Elocution",b).
printed("Exhilarating Elocution",type(sorcery)).
printed("Exhilarating Elocution",color(w)).
printed("Exhilarating Elocution",color(b)).
printed("Exhilarating Elocution",ability(("Exhilarating Elocution",1))).
ability(("Exhilarating Elocution",1),spell).
targeted(("Exhilarating Elocution",1)).
lasting(("Exhilarating Elocution",1)).
unmodelled(("Exhilarating Elocution",1),size,filter(except(battlefield(you),self),type(creature))).
target(("Exhilarating Elocution",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Exhilarating Elocution",1),1,slot(1),put("+1/+1",2)).
instruction(("Exhilarating Elocution",1),2,each(filter(except(battlefield(you),self),type(creature))),boost(1,1)).

card("Exhume").
legal("Exhume").
mana_value("Exhume",2).
cost_symbol("Exhume",1,b).
identity("Exhume",b).
printed("Exhume",type(sorcery)).
printed("Exhume",color(b)).
printed("Exhume",ability(("Exhume",1))).
ability(("Exhume",1),spell).
instruction(("Exhume",1),1,future,might(anything)).

card("Exhumer Thrull").
legal("Exhumer Thrull").
printed_size("Exhumer Thrull",3,3).
mana_value("Exhumer Thrull",6).
cost_symbol("Exhumer Thrull",1,b).
identity("Exhumer Thrull",b).
printed("Exhumer Thrull",type(creature)).
printed("Exhumer Thrull",subtype(creature,"Thrull")).
printed("Exhumer Thrull",color(b)).
printed("Exhumer Thrull",keyword("haunt")).
printed("Exhumer Thrull",ability(("Exhumer Thrull",1))).
ability(("Exhumer Thrull",1),triggered).
targeted(("Exhumer Thrull",1)).
triggers(("Exhumer Thrull",1),enters(filter(self,anything))).
may_trigger(("Exhumer Thrull",1),leaves(filter(battlefield(everyone),anything))).
target(("Exhumer Thrull",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Exhumer Thrull",1),1,slot(1),might(presence)).
instruction(("Exhumer Thrull",1),1,game,might(cards)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Exile").
legal("Exile").
mana_value("Exile",3).
cost_symbol("Exile",1,w).
identity("Exile",w).
printed("Exile",type(instant)).
printed("Exile",color(w)).
printed("Exile",ability(("Exile",1))).
ability(("Exile",1),spell).
targeted(("Exile",1)).
target(("Exile",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(non(color(w)),type(creature))))).
instruction(("Exile",1),1,slot(1),move(exile)).
instruction(("Exile",1),2,game,might(life)).

card("Exile into Darkness").
legal("Exile into Darkness").
mana_value("Exile into Darkness",5).
cost_symbol("Exile into Darkness",1,b).
identity("Exile into Darkness",b).
printed("Exile into Darkness",type(sorcery)).
printed("Exile into Darkness",color(b)).
printed("Exile into Darkness",ability(("Exile into Darkness",1))).
ability(("Exile into Darkness",1),spell).
targeted(("Exile into Darkness",1)).
target(("Exile into Darkness",1),1,1,1,player(everyone)).
instruction(("Exile into Darkness",1),1,all,might(presence)).
instruction(("Exile into Darkness",1),1,game,might(cards)).
instruction(("Exile into Darkness",1),1,future,might(presence)).
instruction(("Exile into Darkness",1),1,future,might(traits)).

card("Exiled Boggart").
legal("Exiled Boggart").
printed_size("Exiled Boggart",2,2).
mana_value("Exiled Boggart",2).
cost_symbol("Exiled Boggart",1,b).
identity("Exiled Boggart",b).
printed("Exiled Boggart",type(creature)).
printed("Exiled Boggart",subtype(creature,"Goblin")).
printed("Exiled Boggart",subtype(creature,"Rogue")).
printed("Exiled Boggart",color(b)).
printed("Exiled Boggart",ability(("Exiled Boggart",1))).
ability(("Exiled Boggart",1),triggered).
triggers(("Exiled Boggart",1),dies(filter(self,anything))).
instruction(("Exiled Boggart",1),1,game,might(cards)).

card("Exiled Doomsayer").
legal("Exiled Doomsayer").
printed_size("Exiled Doomsayer",1,2).
mana_value("Exiled Doomsayer",2).
cost_symbol("Exiled Doomsayer",1,w).
identity("Exiled Doomsayer",w).
printed("Exiled Doomsayer",type(creature)).
printed("Exiled Doomsayer",subtype(creature,"Human")).
printed("Exiled Doomsayer",subtype(creature,"Cleric")).
printed("Exiled Doomsayer",color(w)).
printed("Exiled Doomsayer",ability(("Exiled Doomsayer",1))).
ability(("Exiled Doomsayer",1),static).

card("Exit Specialist").
legal("Exit Specialist").
printed_size("Exit Specialist",2,1).
mana_value("Exit Specialist",2).
cost_symbol("Exit Specialist",1,u).
identity("Exit Specialist",u).
printed("Exit Specialist",type(creature)).
printed("Exit Specialist",subtype(creature,"Human")).
printed("Exit Specialist",subtype(creature,"Detective")).
printed("Exit Specialist",color(u)).
printed("Exit Specialist",keyword("disguise")).
printed("Exit Specialist",ability(("Exit Specialist",1))).
ability(("Exit Specialist",1),static).
printed("Exit Specialist",ability(("Exit Specialist",2))).
ability(("Exit Specialist",2),triggered).
targeted(("Exit Specialist",2)).

card("Exit Through the Grift Shop").
mana_value("Exit Through the Grift Shop",3).
cost_symbol("Exit Through the Grift Shop",1,b).
identity("Exit Through the Grift Shop",b).
printed("Exit Through the Grift Shop",type(sorcery)).
printed("Exit Through the Grift Shop",color(b)).
printed("Exit Through the Grift Shop",ability(("Exit Through the Grift Shop",1))).
ability(("Exit Through the Grift Shop",1),spell).
instruction(("Exit Through the Grift Shop",1),1,future,might(anything)).

card("Exocrine").
legal("Exocrine").
printed_size("Exocrine",2,2).
mana_value("Exocrine",3).
cost_symbol("Exocrine",1,r).
identity("Exocrine",r).
printed("Exocrine",type(creature)).
printed("Exocrine",subtype(creature,"Tyranid")).
printed("Exocrine",color(r)).
printed("Exocrine",keyword("ravenous")).
printed("Exocrine",ability(("Exocrine",1))).
ability(("Exocrine",1),triggered).
triggers(("Exocrine",1),enters(filter(self,anything))).
instruction(("Exocrine",1),1,players(everyone),damage(x)).
instruction(("Exocrine",1),1,each(filter(except(battlefield(everyone),self),type(creature))),damage(x)).
x_symbols("Exocrine",1).
starts_with("Exocrine","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Exorcise").
legal("Exorcise").
mana_value("Exorcise",2).
cost_symbol("Exorcise",1,w).
identity("Exorcise",w).
printed("Exorcise",type(sorcery)).
printed("Exorcise",color(w)).
printed("Exorcise",ability(("Exorcise",1))).
ability(("Exorcise",1),spell).
targeted(("Exorcise",1)).
target(("Exorcise",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),at_least(power,4)),both(type(enchantment),at_least(power,4))),both(type(creature),at_least(power,4)))))).
instruction(("Exorcise",1),1,slot(1),move(exile)).

card("Exorcist").
legal("Exorcist").
printed_size("Exorcist",1,1).
mana_value("Exorcist",2).
cost_symbol("Exorcist",1,w).
cost_symbol("Exorcist",2,w).
identity("Exorcist",w).
printed("Exorcist",type(creature)).
printed("Exorcist",subtype(creature,"Human")).
printed("Exorcist",subtype(creature,"Cleric")).
printed("Exorcist",color(w)).
printed("Exorcist",ability(("Exorcist",1))).
ability(("Exorcist",1),activated).
tap_cost(("Exorcist",1)).
targeted(("Exorcist",1)).
target(("Exorcist",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Exorcist",1),1,slot(1),move(destroy)).

card("Exoskeletal Armor").
legal("Exoskeletal Armor").
mana_value("Exoskeletal Armor",2).
cost_symbol("Exoskeletal Armor",1,g).
identity("Exoskeletal Armor",g).
printed("Exoskeletal Armor",type(enchantment)).
printed("Exoskeletal Armor",subtype(enchantment,"Aura")).
printed("Exoskeletal Armor",color(g)).
printed("Exoskeletal Armor",keyword("enchant")).
printed("Exoskeletal Armor",ability(("Exoskeletal Armor",1))).
ability(("Exoskeletal Armor",1),static).
enchants(("Exoskeletal Armor",1)).
target(("Exoskeletal Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Exoskeletal Armor",ability(("Exoskeletal Armor",2))).
ability(("Exoskeletal Armor",2),static).
continuous(("Exoskeletal Armor",2),1,filter(attached,anything),always).
change(("Exoskeletal Armor",2),1,boost(count(filter(graveyard(everyone),type(creature))),count(filter(graveyard(everyone),type(creature))))).

card("Exosuit Savior").
legal("Exosuit Savior").
printed_size("Exosuit Savior",2,2).
mana_value("Exosuit Savior",3).
cost_symbol("Exosuit Savior",1,w).
identity("Exosuit Savior",w).
printed("Exosuit Savior",type(creature)).
printed("Exosuit Savior",subtype(creature,"Human")).
printed("Exosuit Savior",subtype(creature,"Soldier")).
printed("Exosuit Savior",color(w)).
printed("Exosuit Savior",keyword("flying")).
printed("Exosuit Savior",ability(("Exosuit Savior",1))).
ability(("Exosuit Savior",1),triggered).
targeted(("Exosuit Savior",1)).
triggers(("Exosuit Savior",1),enters(filter(self,anything))).
target(("Exosuit Savior",1),1,0,1,permanent(filter(battlefield(you),anything))).
target_limit(("Exosuit Savior",1),1,not_source).
instruction(("Exosuit Savior",1),1,slot(1),move(bounce)).

card("Exotic Curse").
legal("Exotic Curse").
mana_value("Exotic Curse",3).
cost_symbol("Exotic Curse",1,b).
identity("Exotic Curse",b).
printed("Exotic Curse",type(enchantment)).
printed("Exotic Curse",subtype(enchantment,"Aura")).
printed("Exotic Curse",color(b)).
printed("Exotic Curse",keyword("enchant")).
printed("Exotic Curse",ability(("Exotic Curse",1))).
ability(("Exotic Curse",1),static).
enchants(("Exotic Curse",1)).
target(("Exotic Curse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Exotic Curse",ability(("Exotic Curse",2))).
ability(("Exotic Curse",2),static).
continuous(("Exotic Curse",2),1,filter(attached,anything),always).
change(("Exotic Curse",2),1,boost(product(-1,variety(basic_land_types,filter(battlefield(you),type(land)))),product(-1,variety(basic_land_types,filter(battlefield(you),type(land)))))).
governs(("Exotic Curse",2),unread(shrinking),all,always).

card("Exotic Disease").
legal("Exotic Disease").
mana_value("Exotic Disease",5).
cost_symbol("Exotic Disease",1,b).
identity("Exotic Disease",b).
printed("Exotic Disease",type(sorcery)).
printed("Exotic Disease",color(b)).
printed("Exotic Disease",ability(("Exotic Disease",1))).
ability(("Exotic Disease",1),spell).
targeted(("Exotic Disease",1)).
target(("Exotic Disease",1),1,1,1,player(everyone)).
instruction(("Exotic Disease",1),1,game,might(life)).

card("Exotic Orchard").
legal("Exotic Orchard").
printed("Exotic Orchard",type(land)).
printed("Exotic Orchard",ability(("Exotic Orchard",1))).
ability(("Exotic Orchard",1),activated).
tap_cost(("Exotic Orchard",1)).
adds(("Exotic Orchard",1),mana(colors_producible(filter(battlefield(opponents),type(land))),1)).
instruction(("Exotic Orchard",1),1,game,might(mana)).

card("Exotic Pets").
legal("Exotic Pets").
mana_value("Exotic Pets",3).
cost_symbol("Exotic Pets",1,w).
cost_symbol("Exotic Pets",2,u).
identity("Exotic Pets",w).
identity("Exotic Pets",u).
printed("Exotic Pets",type(instant)).
printed("Exotic Pets",color(w)).
printed("Exotic Pets",color(u)).
printed("Exotic Pets",ability(("Exotic Pets",1))).
ability(("Exotic Pets",1),spell).
instruction(("Exotic Pets",1),1,game,might(newcomers)).
instruction(("Exotic Pets",1),1,all,might(counters)).

card("Expand the Sphere").
legal("Expand the Sphere").
mana_value("Expand the Sphere",4).
cost_symbol("Expand the Sphere",1,g).
identity("Expand the Sphere",g).
printed("Expand the Sphere",type(sorcery)).
printed("Expand the Sphere",color(g)).
printed("Expand the Sphere",ability(("Expand the Sphere",1))).
ability(("Expand the Sphere",1),spell).
instruction(("Expand the Sphere",1),1,future,might(anything)).

card("Expanded Anatomy").
legal("Expanded Anatomy").
mana_value("Expanded Anatomy",3).
printed("Expanded Anatomy",type(sorcery)).
printed("Expanded Anatomy",subtype(instant,"Lesson")).
printed("Expanded Anatomy",ability(("Expanded Anatomy",1))).
ability(("Expanded Anatomy",1),spell).
targeted(("Expanded Anatomy",1)).
lasting(("Expanded Anatomy",1)).
continuous(("Expanded Anatomy",1),1,filter(target,anything),always).
change(("Expanded Anatomy",1),1,add(keyword("vigilance"))).
target(("Expanded Anatomy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Expanded Anatomy",1),1,slot(1),put("+1/+1",2)).
instruction(("Expanded Anatomy",1),2,slot(1),grant("vigilance")).

card("Expanding Ooze").
legal("Expanding Ooze").
printed_size("Expanding Ooze",3,3).
mana_value("Expanding Ooze",3).
cost_symbol("Expanding Ooze",1,b).
cost_symbol("Expanding Ooze",2,g).
identity("Expanding Ooze",b).
identity("Expanding Ooze",g).
printed("Expanding Ooze",type(creature)).
printed("Expanding Ooze",subtype(creature,"Ooze")).
printed("Expanding Ooze",color(b)).
printed("Expanding Ooze",color(g)).
printed("Expanding Ooze",ability(("Expanding Ooze",1))).
ability(("Expanding Ooze",1),activated).
instruction(("Expanding Ooze",1),1,self,might(counters)).
printed("Expanding Ooze",ability(("Expanding Ooze",2))).
ability(("Expanding Ooze",2),triggered).
targeted(("Expanding Ooze",2)).

card("Expansion").
legal("Expansion").
mana_value("Expansion",2).
cost_symbol("Expansion",1,u).
cost_symbol("Expansion",1,r).
cost_symbol("Expansion",2,u).
cost_symbol("Expansion",2,r).
identity("Expansion",u).
identity("Expansion",r).
printed("Expansion",type(instant)).
printed("Expansion",color(u)).
printed("Expansion",color(r)).
printed("Expansion",ability(("Expansion",1))).
ability(("Expansion",1),spell).
targeted(("Expansion",1)).
target(("Expansion",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
target_limit(("Expansion",1),1,mana_value(0,4)).
instruction(("Expansion",1),1,future,might(anything)).
face_of("Expansion","Expansion // Explosion",1).

card("Expansion Algorithm").
mana_value("Expansion Algorithm",2).
cost_symbol("Expansion Algorithm",1,u).
cost_symbol("Expansion Algorithm",2,u).
identity("Expansion Algorithm",u).
printed("Expansion Algorithm",type(sorcery)).
printed("Expansion Algorithm",color(u)).
printed("Expansion Algorithm",ability(("Expansion Algorithm",1))).
ability(("Expansion Algorithm",1),spell).
instruction(("Expansion Algorithm",1),1,all,might(counters)).
instruction(("Expansion Algorithm",1),1,all,might(presence)).
instruction(("Expansion Algorithm",1),1,game,might(life)).
x_symbols("Expansion Algorithm",1).

card("Expansion // Explosion").
legal("Expansion // Explosion").
mana_value("Expansion // Explosion",6).
cost_symbol("Expansion // Explosion",1,u).
cost_symbol("Expansion // Explosion",1,r).
cost_symbol("Expansion // Explosion",2,u).
cost_symbol("Expansion // Explosion",2,r).
cost_symbol("Expansion // Explosion",3,u).
cost_symbol("Expansion // Explosion",4,u).
cost_symbol("Expansion // Explosion",5,r).
cost_symbol("Expansion // Explosion",6,r).
identity("Expansion // Explosion",u).
identity("Expansion // Explosion",r).
printed("Expansion // Explosion",type(instant)).
printed("Expansion // Explosion",color(u)).
printed("Expansion // Explosion",color(r)).
x_symbols("Expansion // Explosion",1).

card("Expansive Reapplication").
mana_value("Expansive Reapplication",2).
cost_symbol("Expansive Reapplication",1,g).
cost_symbol("Expansive Reapplication",2,u).
identity("Expansive Reapplication",u).
identity("Expansive Reapplication",g).
printed("Expansive Reapplication",type(instant)).
printed("Expansive Reapplication",color(u)).
printed("Expansive Reapplication",color(g)).
printed("Expansive Reapplication",ability(("Expansive Reapplication",1))).
ability(("Expansive Reapplication",1),spell).
targeted(("Expansive Reapplication",1)).
on_casting(("Expansive Reapplication",1)).
restriction(("Expansive Reapplication",1),positive_x).
target(("Expansive Reapplication",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Expansive Reapplication",1),1,slot(1),cancel).
instruction(("Expansive Reapplication",1),2,future,might(anything)).
x_symbols("Expansive Reapplication",1).

card("Expedite").
legal("Expedite").
mana_value("Expedite",1).
cost_symbol("Expedite",1,r).
identity("Expedite",r).
printed("Expedite",type(instant)).
printed("Expedite",color(r)).
printed("Expedite",ability(("Expedite",1))).
ability(("Expedite",1),spell).
targeted(("Expedite",1)).
lasting(("Expedite",1)).
continuous(("Expedite",1),1,filter(target,anything),always).
change(("Expedite",1),1,add(keyword("haste"))).
target(("Expedite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Expedite",1),1,slot(1),grant("haste")).
instruction(("Expedite",1),2,game,draw).

card("Expedited Inheritance").
legal("Expedited Inheritance").
mana_value("Expedited Inheritance",2).
cost_symbol("Expedited Inheritance",1,r).
cost_symbol("Expedited Inheritance",2,r).
identity("Expedited Inheritance",r).
printed("Expedited Inheritance",type(enchantment)).
printed("Expedited Inheritance",color(r)).
printed("Expedited Inheritance",ability(("Expedited Inheritance",1))).
ability(("Expedited Inheritance",1),triggered).
may_trigger(("Expedited Inheritance",1),damage).
instruction(("Expedited Inheritance",1),1,game,might(cards)).

card("Expedition Champion").
legal("Expedition Champion").
printed_size("Expedition Champion",2,3).
mana_value("Expedition Champion",3).
cost_symbol("Expedition Champion",1,r).
identity("Expedition Champion",r).
printed("Expedition Champion",type(creature)).
printed("Expedition Champion",subtype(creature,"Human")).
printed("Expedition Champion",subtype(creature,"Warrior")).
printed("Expedition Champion",color(r)).
printed("Expedition Champion",ability(("Expedition Champion",1))).
ability(("Expedition Champion",1),static).
continuous(("Expedition Champion",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Warrior")))).
change(("Expedition Champion",1),1,boost(2,0)).

card("Expedition Diviner").
legal("Expedition Diviner").
printed_size("Expedition Diviner",3,2).
mana_value("Expedition Diviner",4).
cost_symbol("Expedition Diviner",1,u).
identity("Expedition Diviner",u).
printed("Expedition Diviner",type(creature)).
printed("Expedition Diviner",subtype(creature,"Merfolk")).
printed("Expedition Diviner",subtype(creature,"Wizard")).
printed("Expedition Diviner",color(u)).
printed("Expedition Diviner",keyword("flying")).
printed("Expedition Diviner",ability(("Expedition Diviner",1))).
ability(("Expedition Diviner",1),static).
ability(("Expedition Diviner",2),triggered).
triggers(("Expedition Diviner",2),dies(filter(self,anything))).
instruction(("Expedition Diviner",2),1,game,draw).
continuous(("Expedition Diviner",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Wizard")))).
change(("Expedition Diviner",1),1,add(ability(("Expedition Diviner",2)))).

card("Expedition Envoy").
legal("Expedition Envoy").
printed_size("Expedition Envoy",2,1).
mana_value("Expedition Envoy",1).
cost_symbol("Expedition Envoy",1,w).
identity("Expedition Envoy",w).
printed("Expedition Envoy",type(creature)).
printed("Expedition Envoy",subtype(creature,"Human")).
printed("Expedition Envoy",subtype(creature,"Scout")).
printed("Expedition Envoy",subtype(creature,"Ally")).
printed("Expedition Envoy",color(w)).

card("Expedition Healer").
legal("Expedition Healer").
printed_size("Expedition Healer",2,2).
mana_value("Expedition Healer",2).
cost_symbol("Expedition Healer",1,w).
identity("Expedition Healer",w).
printed("Expedition Healer",type(creature)).
printed("Expedition Healer",subtype(creature,"Kor")).
printed("Expedition Healer",subtype(creature,"Cleric")).
printed("Expedition Healer",color(w)).
printed("Expedition Healer",keyword("vigilance")).
printed("Expedition Healer",ability(("Expedition Healer",1))).
ability(("Expedition Healer",1),static).
continuous(("Expedition Healer",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Cleric")))).
change(("Expedition Healer",1),1,add(keyword("lifelink"))).

card("Expedition Lookout").
legal("Expedition Lookout").
printed_size("Expedition Lookout",2,3).
mana_value("Expedition Lookout",2).
cost_symbol("Expedition Lookout",1,u).
identity("Expedition Lookout",u).
printed("Expedition Lookout",type(creature)).
printed("Expedition Lookout",subtype(creature,"Merfolk")).
printed("Expedition Lookout",subtype(creature,"Rogue")).
printed("Expedition Lookout",color(u)).
printed("Expedition Lookout",keyword("defender")).
printed("Expedition Lookout",ability(("Expedition Lookout",1))).
ability(("Expedition Lookout",1),static).

card("Expedition Map").
legal("Expedition Map").
mana_value("Expedition Map",1).
printed("Expedition Map",type(artifact)).
printed("Expedition Map",ability(("Expedition Map",1))).
ability(("Expedition Map",1),activated).
tap_cost(("Expedition Map",1)).
cost(("Expedition Map",1),give(sacrifice,1,filter(self,anything))).
instruction(("Expedition Map",1),1,game,might(cards)).

card("Expedition Raptor").
legal("Expedition Raptor").
printed_size("Expedition Raptor",2,2).
mana_value("Expedition Raptor",5).
cost_symbol("Expedition Raptor",1,w).
cost_symbol("Expedition Raptor",2,w).
identity("Expedition Raptor",w).
printed("Expedition Raptor",type(creature)).
printed("Expedition Raptor",subtype(creature,"Bird")).
printed("Expedition Raptor",color(w)).
printed("Expedition Raptor",keyword("flying")).
printed("Expedition Raptor",ability(("Expedition Raptor",1))).
ability(("Expedition Raptor",1),triggered).
triggers(("Expedition Raptor",1),enters(filter(self,anything))).
instruction(("Expedition Raptor",1),1,all,might(counters)).
instruction(("Expedition Raptor",1),1,game,might(newcomers)).

card("Expedition Skulker").
legal("Expedition Skulker").
printed_size("Expedition Skulker",2,2).
mana_value("Expedition Skulker",2).
cost_symbol("Expedition Skulker",1,b).
identity("Expedition Skulker",b).
printed("Expedition Skulker",type(creature)).
printed("Expedition Skulker",subtype(creature,"Vampire")).
printed("Expedition Skulker",subtype(creature,"Rogue")).
printed("Expedition Skulker",color(b)).
printed("Expedition Skulker",ability(("Expedition Skulker",1))).
ability(("Expedition Skulker",1),static).
continuous(("Expedition Skulker",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Rogue")))).
change(("Expedition Skulker",1),1,add(keyword("deathtouch"))).

card("Expedition Supplier").
printed_size("Expedition Supplier",2,2).
mana_value("Expedition Supplier",3).
cost_symbol("Expedition Supplier",1,w).
identity("Expedition Supplier",w).
printed("Expedition Supplier",type(creature)).
printed("Expedition Supplier",subtype(creature,"Human")).
printed("Expedition Supplier",subtype(creature,"Warrior")).
printed("Expedition Supplier",color(w)).
printed("Expedition Supplier",ability(("Expedition Supplier",1))).
ability(("Expedition Supplier",1),triggered).
may_trigger(("Expedition Supplier",1),enters(filter(battlefield(you),either(subtype(creature,"Human"),subtype(creature,"Warrior"))))).
instruction(("Expedition Supplier",1),1,future,might(anything)).

card("Expel").
legal("Expel").
mana_value("Expel",3).
cost_symbol("Expel",1,w).
identity("Expel",w).
printed("Expel",type(instant)).
printed("Expel",color(w)).
printed("Expel",ability(("Expel",1))).
ability(("Expel",1),spell).
targeted(("Expel",1)).
target(("Expel",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Expel",1),1,slot(1),move(exile)).

card("Expel from Orazca").
legal("Expel from Orazca").
mana_value("Expel from Orazca",2).
cost_symbol("Expel from Orazca",1,u).
identity("Expel from Orazca",u).
printed("Expel from Orazca",type(instant)).
printed("Expel from Orazca",color(u)).
printed("Expel from Orazca",keyword("ascend")).
printed("Expel from Orazca",ability(("Expel from Orazca",1))).
ability(("Expel from Orazca",1),spell).
targeted(("Expel from Orazca",1)).
target(("Expel from Orazca",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Expel from Orazca",1),1,slot(1),might(presence)).
instruction(("Expel from Orazca",1),1,game,might(cards)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Expel the Interlopers").
legal("Expel the Interlopers").
mana_value("Expel the Interlopers",5).
cost_symbol("Expel the Interlopers",1,w).
cost_symbol("Expel the Interlopers",2,w).
identity("Expel the Interlopers",w).
printed("Expel the Interlopers",type(sorcery)).
printed("Expel the Interlopers",color(w)).
printed("Expel the Interlopers",ability(("Expel the Interlopers",1))).
ability(("Expel the Interlopers",1),spell).
instruction(("Expel the Interlopers",1),1,all,might(presence)).
instruction(("Expel the Interlopers",1),1,game,might(cards)).

card("Expel the Unworthy").
legal("Expel the Unworthy").
mana_value("Expel the Unworthy",2).
cost_symbol("Expel the Unworthy",1,w).
identity("Expel the Unworthy",w).
printed("Expel the Unworthy",type(sorcery)).
printed("Expel the Unworthy",color(w)).
printed("Expel the Unworthy",keyword("kicker")).
printed("Expel the Unworthy",ability(("Expel the Unworthy",1))).
ability(("Expel the Unworthy",1),spell).
targeted(("Expel the Unworthy",1)).
target(("Expel the Unworthy",1),1,0,many,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
target(("Expel the Unworthy",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Expel the Unworthy",1),1,uncounted).
instruction(("Expel the Unworthy",1),1,all,might(presence)).
instruction(("Expel the Unworthy",1),1,game,might(cards)).
instruction(("Expel the Unworthy",1),1,game,might(life)).

card("Expendable Lackey").
legal("Expendable Lackey").
printed_size("Expendable Lackey",1,1).
mana_value("Expendable Lackey",1).
cost_symbol("Expendable Lackey",1,u).
identity("Expendable Lackey",u).
printed("Expendable Lackey",type(creature)).
printed("Expendable Lackey",subtype(creature,"Human")).
printed("Expendable Lackey",subtype(creature,"Citizen")).
printed("Expendable Lackey",color(u)).
printed("Expendable Lackey",ability(("Expendable Lackey",1))).
ability(("Expendable Lackey",1),activated).
cost(("Expendable Lackey",1),give(exile,1,filter(self,anything))).
restriction(("Expendable Lackey",1),elsewhere).

card("Expendable Troops").
legal("Expendable Troops").
printed_size("Expendable Troops",2,1).
mana_value("Expendable Troops",2).
cost_symbol("Expendable Troops",1,w).
identity("Expendable Troops",w).
printed("Expendable Troops",type(creature)).
printed("Expendable Troops",subtype(creature,"Human")).
printed("Expendable Troops",subtype(creature,"Soldier")).
printed("Expendable Troops",color(w)).
printed("Expendable Troops",ability(("Expendable Troops",1))).
ability(("Expendable Troops",1),activated).
tap_cost(("Expendable Troops",1)).
targeted(("Expendable Troops",1)).
cost(("Expendable Troops",1),give(sacrifice,1,filter(self,anything))).
target(("Expendable Troops",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Expendable Troops",1),1,slot(1),damage(2)).

card("Expensive Taste").
legal("Expensive Taste").
mana_value("Expensive Taste",3).
cost_symbol("Expensive Taste",1,b).
identity("Expensive Taste",b).
identity("Expensive Taste",r).
printed("Expensive Taste",type(instant)).
printed("Expensive Taste",subtype(instant,"Adventure")).
printed("Expensive Taste",color(b)).
printed("Expensive Taste",ability(("Expensive Taste",1))).
ability(("Expensive Taste",1),spell).
targeted(("Expensive Taste",1)).
target(("Expensive Taste",1),1,1,1,player(opponents)).
instruction(("Expensive Taste",1),1,slot(1),might(presence)).
instruction(("Expensive Taste",1),1,game,might(cards)).
face_of("Expensive Taste","Decadent Dragon // Expensive Taste",2).

card("Experiment Five").
printed_size("Experiment Five",1,1).
mana_value("Experiment Five",1).
cost_symbol("Experiment Five",1,g).
identity("Experiment Five",g).
printed("Experiment Five",type(creature)).
printed("Experiment Five",subtype(creature,"Bear")).
printed("Experiment Five",subtype(creature,"Snake")).
printed("Experiment Five",subtype(creature,"Mutant")).
printed("Experiment Five",color(g)).
printed("Experiment Five",ability(("Experiment Five",1))).
ability(("Experiment Five",1),activated).
cost(("Experiment Five",1),unknown).
instruction(("Experiment Five",1),1,self,put("+1/+2",1)).

card("Experiment Kraj").
legal("Experiment Kraj").
printed_size("Experiment Kraj",4,6).
mana_value("Experiment Kraj",6).
cost_symbol("Experiment Kraj",1,g).
cost_symbol("Experiment Kraj",2,g).
cost_symbol("Experiment Kraj",3,u).
cost_symbol("Experiment Kraj",4,u).
identity("Experiment Kraj",u).
identity("Experiment Kraj",g).
printed("Experiment Kraj",supertype(legendary)).
printed("Experiment Kraj",type(creature)).
printed("Experiment Kraj",subtype(creature,"Ooze")).
printed("Experiment Kraj",subtype(creature,"Mutant")).
printed("Experiment Kraj",color(u)).
printed("Experiment Kraj",color(g)).
printed("Experiment Kraj",ability(("Experiment Kraj",1))).
ability(("Experiment Kraj",1),static).
continuous(("Experiment Kraj",1),1,filter(self,anything),always).
change(("Experiment Kraj",1),1,borrow(filter(only(except(battlefield(everyone),self),counter("+1/+1")),type(creature)),activated)).
printed("Experiment Kraj",ability(("Experiment Kraj",2))).
ability(("Experiment Kraj",2),activated).
tap_cost(("Experiment Kraj",2)).
targeted(("Experiment Kraj",2)).
target(("Experiment Kraj",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Experiment Kraj",2),1,slot(1),put("+1/+1",1)).

card("Experiment One").
legal("Experiment One").
printed_size("Experiment One",1,1).
mana_value("Experiment One",1).
cost_symbol("Experiment One",1,g).
identity("Experiment One",g).
printed("Experiment One",type(creature)).
printed("Experiment One",subtype(creature,"Human")).
printed("Experiment One",subtype(creature,"Ooze")).
printed("Experiment One",color(g)).
printed("Experiment One",keyword("evolve")).
printed("Experiment One",ability(("Experiment One",1))).
ability(("Experiment One",1),activated).
cost(("Experiment One",1),remove("+1/+1",2)).
instruction(("Experiment One",1),1,self,might(shield)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Experiment Twelve").
legal("Experiment Twelve").
printed_size("Experiment Twelve",4,4).
mana_value("Experiment Twelve",4).
cost_symbol("Experiment Twelve",1,g).
identity("Experiment Twelve",g).
printed("Experiment Twelve",type(creature)).
printed("Experiment Twelve",subtype(creature,"Elf")).
printed("Experiment Twelve",subtype(creature,"Lizard")).
printed("Experiment Twelve",subtype(creature,"Warrior")).
printed("Experiment Twelve",color(g)).
printed("Experiment Twelve",keyword("trample")).
printed("Experiment Twelve",keyword("disguise")).
printed("Experiment Twelve",ability(("Experiment Twelve",1))).
ability(("Experiment Twelve",1),triggered).

card("Experimental Armor").
mana_value("Experimental Armor",3).
cost_symbol("Experimental Armor",1,r).
identity("Experimental Armor",r).
printed("Experimental Armor",type(artifact)).
printed("Experimental Armor",subtype(artifact,"Equipment")).
printed("Experimental Armor",color(r)).
printed("Experimental Armor",keyword("equip")).
printed("Experimental Armor",ability(("Experimental Armor",1))).
ability(("Experimental Armor",1),static).
continuous(("Experimental Armor",1),1,filter(attached,anything),always).
change(("Experimental Armor",1),1,boost(1,1)).
change(("Experimental Armor",1),1,add(keyword("flying"))).
change(("Experimental Armor",1),1,add(keyword("haste"))).
printed("Experimental Armor",ability(("Experimental Armor",2))).
ability(("Experimental Armor",2),activated).
targeted(("Experimental Armor",2)).
target(("Experimental Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Experimental Armor",2),1,slot(1),attach).

card("Experimental Augury").
legal("Experimental Augury").
mana_value("Experimental Augury",2).
cost_symbol("Experimental Augury",1,u).
identity("Experimental Augury",u).
printed("Experimental Augury",type(instant)).
printed("Experimental Augury",color(u)).
printed("Experimental Augury",ability(("Experimental Augury",1))).
ability(("Experimental Augury",1),spell).
instruction(("Experimental Augury",1),1,game,might(cards)).
instruction(("Experimental Augury",1),1,all,might(counters)).
instruction(("Experimental Augury",1),1,all,might(presence)).
instruction(("Experimental Augury",1),1,game,might(life)).

card("Experimental Aviator").
legal("Experimental Aviator").
printed_size("Experimental Aviator",0,3).
mana_value("Experimental Aviator",5).
cost_symbol("Experimental Aviator",1,u).
cost_symbol("Experimental Aviator",2,u).
identity("Experimental Aviator",u).
printed("Experimental Aviator",type(creature)).
printed("Experimental Aviator",subtype(creature,"Human")).
printed("Experimental Aviator",subtype(creature,"Artificer")).
printed("Experimental Aviator",color(u)).
printed("Experimental Aviator",keyword("flying")).
printed("Experimental Aviator",ability(("Experimental Aviator",1))).
ability(("Experimental Aviator",1),triggered).
triggers(("Experimental Aviator",1),enters(filter(self,anything))).
instruction(("Experimental Aviator",1),1,game,might(newcomers)).

card("Experimental Confectioner").
legal("Experimental Confectioner").
printed_size("Experimental Confectioner",2,3).
mana_value("Experimental Confectioner",3).
cost_symbol("Experimental Confectioner",1,b).
identity("Experimental Confectioner",b).
printed("Experimental Confectioner",type(creature)).
printed("Experimental Confectioner",subtype(creature,"Human")).
printed("Experimental Confectioner",subtype(creature,"Peasant")).
printed("Experimental Confectioner",color(b)).
printed("Experimental Confectioner",ability(("Experimental Confectioner",1))).
ability(("Experimental Confectioner",1),triggered).
triggers(("Experimental Confectioner",1),enters(filter(self,anything))).
instruction(("Experimental Confectioner",1),1,game,might(newcomers)).
printed("Experimental Confectioner",ability(("Experimental Confectioner",2))).
ability(("Experimental Confectioner",2),triggered).
may_trigger(("Experimental Confectioner",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Experimental Confectioner",2),1,game,might(newcomers)).

card("Experimental Frenzy").
legal("Experimental Frenzy").
mana_value("Experimental Frenzy",4).
cost_symbol("Experimental Frenzy",1,r).
identity("Experimental Frenzy",r).
printed("Experimental Frenzy",type(enchantment)).
printed("Experimental Frenzy",color(r)).
printed("Experimental Frenzy",ability(("Experimental Frenzy",1))).
ability(("Experimental Frenzy",1),static).
printed("Experimental Frenzy",ability(("Experimental Frenzy",2))).
ability(("Experimental Frenzy",2),static).
printed("Experimental Frenzy",ability(("Experimental Frenzy",3))).
ability(("Experimental Frenzy",3),static).
governs(("Experimental Frenzy",3),unread(casting),all,always).
printed("Experimental Frenzy",ability(("Experimental Frenzy",4))).
ability(("Experimental Frenzy",4),activated).
instruction(("Experimental Frenzy",4),1,self,move(destroy)).

card("Experimental Lab").
legal("Experimental Lab").
mana_value("Experimental Lab",4).
cost_symbol("Experimental Lab",1,g).
identity("Experimental Lab",g).
printed("Experimental Lab",type(enchantment)).
printed("Experimental Lab",subtype(enchantment,"Room")).
printed("Experimental Lab",color(g)).
printed("Experimental Lab",ability(("Experimental Lab",1))).
ability(("Experimental Lab",1),triggered).
triggers(("Experimental Lab",1),enters(filter(self,anything))).
instruction(("Experimental Lab",1),1,game,might(newcomers)).
instruction(("Experimental Lab",1),1,game,might(cards)).
instruction(("Experimental Lab",1),1,self,might(counters)).
face_of("Experimental Lab","Experimental Lab // Staff Room",1).

card("Experimental Lab // Staff Room").
legal("Experimental Lab // Staff Room").
mana_value("Experimental Lab // Staff Room",7).
cost_symbol("Experimental Lab // Staff Room",1,g).
cost_symbol("Experimental Lab // Staff Room",2,g).
identity("Experimental Lab // Staff Room",g).
printed("Experimental Lab // Staff Room",type(enchantment)).
printed("Experimental Lab // Staff Room",subtype(enchantment,"Room")).
printed("Experimental Lab // Staff Room",color(g)).
printed("Experimental Lab // Staff Room",ability(("Experimental Lab // Staff Room",1))).
ability(("Experimental Lab // Staff Room",1),triggered).
triggers(("Experimental Lab // Staff Room",1),enters(filter(self,anything))).
instruction(("Experimental Lab // Staff Room",1),1,game,might(newcomers)).
instruction(("Experimental Lab // Staff Room",1),1,game,might(cards)).
instruction(("Experimental Lab // Staff Room",1),1,self,might(counters)).
printed("Experimental Lab // Staff Room",ability(("Experimental Lab // Staff Room",2))).
ability(("Experimental Lab // Staff Room",2),triggered).

card("Experimental Overload").
legal("Experimental Overload").
mana_value("Experimental Overload",4).
cost_symbol("Experimental Overload",1,u).
cost_symbol("Experimental Overload",2,r).
identity("Experimental Overload",u).
identity("Experimental Overload",r).
printed("Experimental Overload",type(sorcery)).
printed("Experimental Overload",color(u)).
printed("Experimental Overload",color(r)).
printed("Experimental Overload",ability(("Experimental Overload",1))).
ability(("Experimental Overload",1),spell).
instruction(("Experimental Overload",1),1,game,might(newcomers)).
instruction(("Experimental Overload",1),1,game,might(cards)).
instruction(("Experimental Overload",1),2,self,move(exile)).

card("Experimental Pilot").
printed_size("Experimental Pilot",1,2).
mana_value("Experimental Pilot",1).
cost_symbol("Experimental Pilot",1,u).
identity("Experimental Pilot",u).
printed("Experimental Pilot",type(creature)).
printed("Experimental Pilot",subtype(creature,"Human")).
printed("Experimental Pilot",subtype(creature,"Pilot")).
printed("Experimental Pilot",color(u)).
printed("Experimental Pilot",keyword("ward")).
printed("Experimental Pilot",ability(("Experimental Pilot",1))).
ability(("Experimental Pilot",1),activated).
cost(("Experimental Pilot",1),give(discard,2,filter(hand(you),anything))).
instruction(("Experimental Pilot",1),1,future,might(anything)).
printed("Experimental Pilot",ability(("Experimental Pilot",2))).
ability(("Experimental Pilot",2),static).
governs(("Experimental Pilot",2),unread(permitting),filter(self,anything),always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Experimental Synthesizer").
legal("Experimental Synthesizer").
mana_value("Experimental Synthesizer",1).
cost_symbol("Experimental Synthesizer",1,r).
identity("Experimental Synthesizer",r).
printed("Experimental Synthesizer",type(artifact)).
printed("Experimental Synthesizer",color(r)).
printed("Experimental Synthesizer",ability(("Experimental Synthesizer",1))).
ability(("Experimental Synthesizer",1),triggered).
triggers(("Experimental Synthesizer",1),enters(filter(self,anything))).
triggers(("Experimental Synthesizer",1),leaves(filter(self,anything))).
instruction(("Experimental Synthesizer",1),1,game,might(cards)).
printed("Experimental Synthesizer",ability(("Experimental Synthesizer",2))).
ability(("Experimental Synthesizer",2),activated).
cost(("Experimental Synthesizer",2),give(sacrifice,1,filter(self,anything))).
instruction(("Experimental Synthesizer",2),1,game,might(newcomers)).

card("Expert-Level Safe").
legal("Expert-Level Safe").
mana_value("Expert-Level Safe",2).
printed("Expert-Level Safe",type(artifact)).
printed("Expert-Level Safe",ability(("Expert-Level Safe",1))).
ability(("Expert-Level Safe",1),triggered).
triggers(("Expert-Level Safe",1),enters(filter(self,anything))).
instruction(("Expert-Level Safe",1),1,game,might(cards)).
printed("Expert-Level Safe",ability(("Expert-Level Safe",2))).
ability(("Expert-Level Safe",2),activated).
tap_cost(("Expert-Level Safe",2)).
targeted(("Expert-Level Safe",2)).
target(("Expert-Level Safe",2),1,1,1,player(opponents)).
instruction(("Expert-Level Safe",2),1,self,might(presence)).
instruction(("Expert-Level Safe",2),1,game,might(cards)).

card("Exploding Barrel").
mana_value("Exploding Barrel",3).
printed("Exploding Barrel",type(artifact)).
printed("Exploding Barrel",ability(("Exploding Barrel",1))).
ability(("Exploding Barrel",1),activated).
tap_cost(("Exploding Barrel",1)).
adds(("Exploding Barrel",1),mana(any_color,1)).
instruction(("Exploding Barrel",1),1,game,might(mana)).
instruction(("Exploding Barrel",1),2,self,put("pressure",1)).
printed("Exploding Barrel",ability(("Exploding Barrel",2))).
ability(("Exploding Barrel",2),activated).
tap_cost(("Exploding Barrel",2)).
targeted(("Exploding Barrel",2)).
cost(("Exploding Barrel",2),give(sacrifice,1,filter(self,anything))).
target(("Exploding Barrel",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Exploding Barrel",2),1,slot(1),damage(20)).

card("Exploding Borders").
legal("Exploding Borders").
mana_value("Exploding Borders",4).
cost_symbol("Exploding Borders",1,r).
cost_symbol("Exploding Borders",2,g).
identity("Exploding Borders",r).
identity("Exploding Borders",g).
printed("Exploding Borders",type(sorcery)).
printed("Exploding Borders",color(r)).
printed("Exploding Borders",color(g)).
printed("Exploding Borders",ability(("Exploding Borders",1))).
ability(("Exploding Borders",1),spell).
targeted(("Exploding Borders",1)).
target(("Exploding Borders",1),1,1,1,player(everyone)).
target(("Exploding Borders",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Exploding Borders",1),1,game,might(newcomers)).
instruction(("Exploding Borders",1),1,game,might(cards)).
instruction(("Exploding Borders",1),1,slot(1),might(damage)).
instruction(("Exploding Borders",1),1,game,might(life)).

card("Exploration").
legal("Exploration").
mana_value("Exploration",1).
cost_symbol("Exploration",1,g).
identity("Exploration",g).
printed("Exploration",type(enchantment)).
printed("Exploration",color(g)).
printed("Exploration",ability(("Exploration",1))).
ability(("Exploration",1),static).

card("Exploration Broodship").
legal("Exploration Broodship").
printed_size("Exploration Broodship",4,4).
mana_value("Exploration Broodship",1).
cost_symbol("Exploration Broodship",1,g).
identity("Exploration Broodship",g).
printed("Exploration Broodship",type(artifact)).
printed("Exploration Broodship",subtype(artifact,"Spacecraft")).
printed("Exploration Broodship",color(g)).
printed("Exploration Broodship",keyword("station")).
printed("Exploration Broodship",ability(("Exploration Broodship",1))).
ability(("Exploration Broodship",1),activated).
cost(("Exploration Broodship",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Exploration Broodship",1),1,self,might(counters)).
printed("Exploration Broodship",ability(("Exploration Broodship",2))).
ability(("Exploration Broodship",2),static).
printed("Exploration Broodship",ability(("Exploration Broodship",3))).
ability(("Exploration Broodship",3),static).
continuous(("Exploration Broodship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Exploration Broodship",3),1,add(type(creature))).
printed("Exploration Broodship",ability(("Exploration Broodship",4))).
ability(("Exploration Broodship",4),static).
continuous(("Exploration Broodship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Exploration Broodship",4),1,add(keyword("flying"))).
printed("Exploration Broodship",ability(("Exploration Broodship",5))).
ability(("Exploration Broodship",5),static).

card("Explore").
legal("Explore").
mana_value("Explore",2).
cost_symbol("Explore",1,g).
identity("Explore",g).
printed("Explore",type(sorcery)).
printed("Explore",color(g)).
printed("Explore",ability(("Explore",1))).
ability(("Explore",1),spell).
instruction(("Explore",1),1,game,draw).

card("Explore the Underdark").
legal("Explore the Underdark").
mana_value("Explore the Underdark",5).
cost_symbol("Explore the Underdark",1,g).
identity("Explore the Underdark",g).
printed("Explore the Underdark",type(sorcery)).
printed("Explore the Underdark",color(g)).
printed("Explore the Underdark",ability(("Explore the Underdark",1))).
ability(("Explore the Underdark",1),spell).
instruction(("Explore the Underdark",1),1,future,might(anything)).

card("Explore the Vastlands").
legal("Explore the Vastlands").
mana_value("Explore the Vastlands",3).
printed("Explore the Vastlands",type(sorcery)).
printed("Explore the Vastlands",ability(("Explore the Vastlands",1))).
ability(("Explore the Vastlands",1),spell).
instruction(("Explore the Vastlands",1),1,game,might(cards)).
instruction(("Explore the Vastlands",1),2,players(everyone),gain_life(3)).
face_of("Explore the Vastlands","Wandering Archaic // Explore the Vastlands",2).

card("Explorer's Cache").
legal("Explorer's Cache").
mana_value("Explorer's Cache",2).
cost_symbol("Explorer's Cache",1,g).
identity("Explorer's Cache",g).
printed("Explorer's Cache",type(artifact)).
printed("Explorer's Cache",color(g)).
printed("Explorer's Cache",ability(("Explorer's Cache",1))).
ability(("Explorer's Cache",1),static).
on_entering(("Explorer's Cache",1)).
instruction(("Explorer's Cache",1),1,self,put("+1/+1",2)).
printed("Explorer's Cache",ability(("Explorer's Cache",2))).
ability(("Explorer's Cache",2),triggered).
triggers(("Explorer's Cache",2),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Explorer's Cache",2),1,self,put("+1/+1",1)).
printed("Explorer's Cache",ability(("Explorer's Cache",3))).
ability(("Explorer's Cache",3),activated).
tap_cost(("Explorer's Cache",3)).
targeted(("Explorer's Cache",3)).
target(("Explorer's Cache",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Explorer's Cache",3),1,slot(1),might(counters)).
instruction(("Explorer's Cache",3),1,self,might(counters)).
instruction(("Explorer's Cache",3),1,slot(1),might(presence)).
instruction(("Explorer's Cache",3),1,self,might(presence)).

card("Explorer's Scope").
legal("Explorer's Scope").
mana_value("Explorer's Scope",1).
printed("Explorer's Scope",type(artifact)).
printed("Explorer's Scope",subtype(artifact,"Equipment")).
printed("Explorer's Scope",keyword("equip")).
printed("Explorer's Scope",ability(("Explorer's Scope",1))).
ability(("Explorer's Scope",1),triggered).
printed("Explorer's Scope",ability(("Explorer's Scope",2))).
ability(("Explorer's Scope",2),activated).
targeted(("Explorer's Scope",2)).
target(("Explorer's Scope",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Explorer's Scope",2),1,slot(1),attach).

card("Explosion").
legal("Explosion").
mana_value("Explosion",4).
cost_symbol("Explosion",1,u).
cost_symbol("Explosion",2,u).
cost_symbol("Explosion",3,r).
cost_symbol("Explosion",4,r).
identity("Explosion",u).
identity("Explosion",r).
printed("Explosion",type(instant)).
printed("Explosion",color(u)).
printed("Explosion",color(r)).
printed("Explosion",ability(("Explosion",1))).
ability(("Explosion",1),spell).
targeted(("Explosion",1)).
target(("Explosion",1),1,1,1,any).
target(("Explosion",1),2,1,1,player(everyone)).
instruction(("Explosion",1),1,slot(1),damage(x)).
instruction(("Explosion",1),2,game,might(cards)).
x_symbols("Explosion",1).
face_of("Explosion","Expansion // Explosion",2).

card("Explosion of Riches").
legal("Explosion of Riches").
mana_value("Explosion of Riches",6).
cost_symbol("Explosion of Riches",1,r).
identity("Explosion of Riches",r).
printed("Explosion of Riches",type(sorcery)).
printed("Explosion of Riches",color(r)).
printed("Explosion of Riches",ability(("Explosion of Riches",1))).
ability(("Explosion of Riches",1),spell).
instruction(("Explosion of Riches",1),1,game,might(cards)).
instruction(("Explosion of Riches",1),1,future,might(damage)).
instruction(("Explosion of Riches",1),1,game,might(life)).

card("Explosive Apparatus").
legal("Explosive Apparatus").
mana_value("Explosive Apparatus",1).
printed("Explosive Apparatus",type(artifact)).
printed("Explosive Apparatus",ability(("Explosive Apparatus",1))).
ability(("Explosive Apparatus",1),activated).
tap_cost(("Explosive Apparatus",1)).
targeted(("Explosive Apparatus",1)).
cost(("Explosive Apparatus",1),give(sacrifice,1,filter(self,anything))).
target(("Explosive Apparatus",1),1,1,1,any).
instruction(("Explosive Apparatus",1),1,slot(1),damage(2)).

card("Explosive Crystal").
legal("Explosive Crystal").
mana_value("Explosive Crystal",5).
cost_symbol("Explosive Crystal",1,r).
identity("Explosive Crystal",r).
printed("Explosive Crystal",type(sorcery)).
printed("Explosive Crystal",subtype(instant,"Adventure")).
printed("Explosive Crystal",color(r)).
printed("Explosive Crystal",ability(("Explosive Crystal",1))).
ability(("Explosive Crystal",1),spell).
targeted(("Explosive Crystal",1)).
target(("Explosive Crystal",1),1,0,many,any).
instruction(("Explosive Crystal",1),1,slot(1),might(damage)).
instruction(("Explosive Crystal",1),1,game,might(life)).
face_of("Explosive Crystal","Amethyst Dragon // Explosive Crystal",2).

card("Explosive Derailment").
legal("Explosive Derailment").
mana_value("Explosive Derailment",1).
cost_symbol("Explosive Derailment",1,r).
identity("Explosive Derailment",r).
printed("Explosive Derailment",type(instant)).
printed("Explosive Derailment",color(r)).
printed("Explosive Derailment",keyword("spree")).
printed("Explosive Derailment",ability(("Explosive Derailment",1))).
ability(("Explosive Derailment",1),spell).
targeted(("Explosive Derailment",1)).
mode_target(("Explosive Derailment",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Explosive Derailment",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Explosive Derailment",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Explosive Derailment",1),1,1,2,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Explosive Derailment",1),1,modal).
instruction(("Explosive Derailment",1),1,slot(1),might(damage)).
instruction(("Explosive Derailment",1),1,game,might(life)).
instruction(("Explosive Derailment",1),1,slot(1),might(presence)).
instruction(("Explosive Derailment",1),1,game,might(cards)).

card("Explosive Entry").
legal("Explosive Entry").
mana_value("Explosive Entry",2).
cost_symbol("Explosive Entry",1,r).
identity("Explosive Entry",r).
printed("Explosive Entry",type(sorcery)).
printed("Explosive Entry",color(r)).
printed("Explosive Entry",ability(("Explosive Entry",1))).
ability(("Explosive Entry",1),spell).
targeted(("Explosive Entry",1)).
target(("Explosive Entry",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Explosive Entry",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Explosive Entry",1),1,uncounted).
instruction(("Explosive Entry",1),1,slot(1),might(presence)).
instruction(("Explosive Entry",1),1,game,might(cards)).
instruction(("Explosive Entry",1),1,slot(1),might(counters)).

card("Explosive Getaway").
legal("Explosive Getaway").
mana_value("Explosive Getaway",5).
cost_symbol("Explosive Getaway",1,r).
cost_symbol("Explosive Getaway",2,w).
identity("Explosive Getaway",w).
identity("Explosive Getaway",r).
printed("Explosive Getaway",type(sorcery)).
printed("Explosive Getaway",color(w)).
printed("Explosive Getaway",color(r)).
printed("Explosive Getaway",ability(("Explosive Getaway",1))).
ability(("Explosive Getaway",1),spell).
targeted(("Explosive Getaway",1)).
target(("Explosive Getaway",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Explosive Getaway",1),1,slot(1),move(exile)).
instruction(("Explosive Getaway",1),2,future,might(anything)).
instruction(("Explosive Getaway",1),3,each(filter(battlefield(everyone),type(creature))),damage(4)).

card("Explosive Growth").
legal("Explosive Growth").
mana_value("Explosive Growth",1).
cost_symbol("Explosive Growth",1,g).
identity("Explosive Growth",g).
printed("Explosive Growth",type(instant)).
printed("Explosive Growth",color(g)).
printed("Explosive Growth",keyword("kicker")).
printed("Explosive Growth",ability(("Explosive Growth",1))).
ability(("Explosive Growth",1),spell).
targeted(("Explosive Growth",1)).
lasting(("Explosive Growth",1)).
unmodelled(("Explosive Growth",1),size,filter(target,anything)).
target(("Explosive Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Explosive Growth",1),1,slot(1),might(brief(size))).
instruction(("Explosive Growth",1),1,self,might(brief(size))).

card("Explosive Impact").
legal("Explosive Impact").
mana_value("Explosive Impact",6).
cost_symbol("Explosive Impact",1,r).
identity("Explosive Impact",r).
printed("Explosive Impact",type(instant)).
printed("Explosive Impact",color(r)).
printed("Explosive Impact",ability(("Explosive Impact",1))).
ability(("Explosive Impact",1),spell).
targeted(("Explosive Impact",1)).
target(("Explosive Impact",1),1,1,1,any).
instruction(("Explosive Impact",1),1,slot(1),damage(5)).

card("Explosive Prodigy").
printed_size("Explosive Prodigy",1,1).
mana_value("Explosive Prodigy",2).
cost_symbol("Explosive Prodigy",1,r).
identity("Explosive Prodigy",r).
printed("Explosive Prodigy",type(creature)).
printed("Explosive Prodigy",subtype(creature,"Elemental")).
printed("Explosive Prodigy",subtype(creature,"Sorcerer")).
printed("Explosive Prodigy",color(r)).
printed("Explosive Prodigy",ability(("Explosive Prodigy",1))).
ability(("Explosive Prodigy",1),triggered).
targeted(("Explosive Prodigy",1)).
triggers(("Explosive Prodigy",1),enters(filter(self,anything))).
target(("Explosive Prodigy",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Explosive Prodigy",1),1,slot(1),might(damage)).
instruction(("Explosive Prodigy",1),1,game,might(life)).

card("Explosive Revelation").
legal("Explosive Revelation").
mana_value("Explosive Revelation",5).
cost_symbol("Explosive Revelation",1,r).
cost_symbol("Explosive Revelation",2,r).
identity("Explosive Revelation",r).
printed("Explosive Revelation",type(sorcery)).
printed("Explosive Revelation",color(r)).
printed("Explosive Revelation",ability(("Explosive Revelation",1))).
ability(("Explosive Revelation",1),spell).
targeted(("Explosive Revelation",1)).
target(("Explosive Revelation",1),1,1,1,any).
instruction(("Explosive Revelation",1),1,slot(1),might(damage)).
instruction(("Explosive Revelation",1),1,game,might(life)).
instruction(("Explosive Revelation",1),1,game,might(cards)).

card("Explosive Shot").
mana_value("Explosive Shot",2).
cost_symbol("Explosive Shot",1,r).
identity("Explosive Shot",r).
printed("Explosive Shot",type(sorcery)).
printed("Explosive Shot",color(r)).
printed("Explosive Shot",ability(("Explosive Shot",1))).
ability(("Explosive Shot",1),spell).
targeted(("Explosive Shot",1)).
target(("Explosive Shot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Explosive Shot",1),1,slot(1),damage(4)).

card("Explosive Singularity").
legal("Explosive Singularity").
mana_value("Explosive Singularity",10).
cost_symbol("Explosive Singularity",1,r).
cost_symbol("Explosive Singularity",2,r).
identity("Explosive Singularity",r).
printed("Explosive Singularity",type(sorcery)).
printed("Explosive Singularity",color(r)).
printed("Explosive Singularity",ability(("Explosive Singularity",1))).
ability(("Explosive Singularity",1),spell).
targeted(("Explosive Singularity",1)).
target(("Explosive Singularity",1),1,1,1,any).
instruction(("Explosive Singularity",1),1,slot(1),damage(10)).

card("Explosive Vegetation").
legal("Explosive Vegetation").
mana_value("Explosive Vegetation",4).
cost_symbol("Explosive Vegetation",1,g).
identity("Explosive Vegetation",g).
printed("Explosive Vegetation",type(sorcery)).
printed("Explosive Vegetation",color(g)).
printed("Explosive Vegetation",ability(("Explosive Vegetation",1))).
ability(("Explosive Vegetation",1),spell).
instruction(("Explosive Vegetation",1),1,game,might(newcomers)).
instruction(("Explosive Vegetation",1),1,game,might(cards)).

card("Explosive Welcome").
legal("Explosive Welcome").
mana_value("Explosive Welcome",8).
cost_symbol("Explosive Welcome",1,r).
identity("Explosive Welcome",r).
printed("Explosive Welcome",type(instant)).
printed("Explosive Welcome",color(r)).
printed("Explosive Welcome",ability(("Explosive Welcome",1))).
ability(("Explosive Welcome",1),spell).
targeted(("Explosive Welcome",1)).
adds(("Explosive Welcome",1),mana(r,3)).
target(("Explosive Welcome",1),1,1,1,any).
target(("Explosive Welcome",1),2,1,1,any).
target_limit(("Explosive Welcome",1),2,distinct).
instruction(("Explosive Welcome",1),1,slot(1),damage(5)).
instruction(("Explosive Welcome",1),2,slot(2),damage(3)).
instruction(("Explosive Welcome",1),3,game,might(mana)).

card("Exponential Growth").
legal("Exponential Growth").
mana_value("Exponential Growth",2).
cost_symbol("Exponential Growth",1,g).
cost_symbol("Exponential Growth",2,g).
identity("Exponential Growth",g).
printed("Exponential Growth",type(sorcery)).
printed("Exponential Growth",color(g)).
printed("Exponential Growth",ability(("Exponential Growth",1))).
ability(("Exponential Growth",1),spell).
targeted(("Exponential Growth",1)).
lasting(("Exponential Growth",1)).
unmodelled(("Exponential Growth",1),size,filter(target,anything)).
target(("Exponential Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Exponential Growth",1),1,slot(1),might(brief(size))).
instruction(("Exponential Growth",1),1,slot(1),might(presence)).
x_symbols("Exponential Growth",2).

card("Expose Evil").
legal("Expose Evil").
mana_value("Expose Evil",2).
cost_symbol("Expose Evil",1,w).
identity("Expose Evil",w).
printed("Expose Evil",type(instant)).
printed("Expose Evil",color(w)).
printed("Expose Evil",ability(("Expose Evil",1))).
ability(("Expose Evil",1),spell).
targeted(("Expose Evil",1)).
target(("Expose Evil",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Expose Evil",1),1,slot(1),tap).
instruction(("Expose Evil",1),2,game,might(newcomers)).

card("Expose the Culprit").
legal("Expose the Culprit").
mana_value("Expose the Culprit",2).
cost_symbol("Expose the Culprit",1,r).
identity("Expose the Culprit",r).
printed("Expose the Culprit",type(instant)).
printed("Expose the Culprit",color(r)).
printed("Expose the Culprit",ability(("Expose the Culprit",1))).
ability(("Expose the Culprit",1),spell).
targeted(("Expose the Culprit",1)).
mode_target(("Expose the Culprit",1),1,unknown).
target(("Expose the Culprit",1),1,0,1,unknown).
target_limit(("Expose the Culprit",1),1,modal).
instruction(("Expose the Culprit",1),1,future,might(anything)).

card("Expose to Daylight").
legal("Expose to Daylight").
mana_value("Expose to Daylight",3).
cost_symbol("Expose to Daylight",1,w).
identity("Expose to Daylight",w).
printed("Expose to Daylight",type(instant)).
printed("Expose to Daylight",color(w)).
printed("Expose to Daylight",ability(("Expose to Daylight",1))).
ability(("Expose to Daylight",1),spell).
targeted(("Expose to Daylight",1)).
target(("Expose to Daylight",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Expose to Daylight",1),1,slot(1),move(destroy)).

card("Expressive Firedancer").
printed_size("Expressive Firedancer",2,2).
mana_value("Expressive Firedancer",2).
cost_symbol("Expressive Firedancer",1,r).
identity("Expressive Firedancer",r).
printed("Expressive Firedancer",type(creature)).
printed("Expressive Firedancer",subtype(creature,"Human")).
printed("Expressive Firedancer",subtype(creature,"Sorcerer")).
printed("Expressive Firedancer",color(r)).
printed("Expressive Firedancer",ability(("Expressive Firedancer",1))).
ability(("Expressive Firedancer",1),triggered).
lasting(("Expressive Firedancer",1)).
on_source(("Expressive Firedancer",1)).
unmodelled(("Expressive Firedancer",1),size,filter(target,anything)).
unmodelled(("Expressive Firedancer",1),keyword("double strike"),filter(target,anything)).
triggers(("Expressive Firedancer",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Expressive Firedancer",1),1,self,boost(1,1)).
instruction(("Expressive Firedancer",1),2,self,might(brief(traits))).

card("Expressive Iteration").
legal("Expressive Iteration").
mana_value("Expressive Iteration",2).
cost_symbol("Expressive Iteration",1,u).
cost_symbol("Expressive Iteration",2,r).
identity("Expressive Iteration",u).
identity("Expressive Iteration",r).
printed("Expressive Iteration",type(sorcery)).
printed("Expressive Iteration",color(u)).
printed("Expressive Iteration",color(r)).
printed("Expressive Iteration",ability(("Expressive Iteration",1))).
ability(("Expressive Iteration",1),spell).
instruction(("Expressive Iteration",1),1,game,might(cards)).

card("Expropriate").
legal("Expropriate").
mana_value("Expropriate",9).
cost_symbol("Expropriate",1,u).
cost_symbol("Expropriate",2,u).
identity("Expropriate",u).
printed("Expropriate",type(sorcery)).
printed("Expropriate",color(u)).
printed("Expropriate",ability(("Expropriate",1))).
ability(("Expropriate",1),spell).
lasting(("Expropriate",1)).
continuous(("Expropriate",1),1,filter(target,anything),always).
change(("Expropriate",1),1,take_control).
instruction(("Expropriate",1),1,all,might(control)).
instruction(("Expropriate",1),2,self,move(exile)).

card("Expunge").
legal("Expunge").
mana_value("Expunge",3).
cost_symbol("Expunge",1,b).
identity("Expunge",b).
printed("Expunge",type(instant)).
printed("Expunge",color(b)).
printed("Expunge",keyword("cycling")).
printed("Expunge",ability(("Expunge",1))).
ability(("Expunge",1),spell).
targeted(("Expunge",1)).
target(("Expunge",1),1,1,1,permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature))))).
instruction(("Expunge",1),1,slot(1),move(destroy)).
printed("Expunge",ability(("Expunge",2))).
ability(("Expunge",2),activated).
cost(("Expunge",2),give(discard,1,filter(self,anything))).
restriction(("Expunge",2),elsewhere).

card("Exquisite Archangel").
legal("Exquisite Archangel").
printed_size("Exquisite Archangel",5,5).
mana_value("Exquisite Archangel",7).
cost_symbol("Exquisite Archangel",1,w).
cost_symbol("Exquisite Archangel",2,w).
identity("Exquisite Archangel",w).
printed("Exquisite Archangel",type(creature)).
printed("Exquisite Archangel",subtype(creature,"Angel")).
printed("Exquisite Archangel",color(w)).
printed("Exquisite Archangel",keyword("flying")).
printed("Exquisite Archangel",ability(("Exquisite Archangel",1))).
ability(("Exquisite Archangel",1),static).

card("Exquisite Blood").
legal("Exquisite Blood").
mana_value("Exquisite Blood",5).
cost_symbol("Exquisite Blood",1,b).
identity("Exquisite Blood",b).
printed("Exquisite Blood",type(enchantment)).
printed("Exquisite Blood",color(b)).
printed("Exquisite Blood",ability(("Exquisite Blood",1))).
ability(("Exquisite Blood",1),triggered).
may_trigger(("Exquisite Blood",1),life).
instruction(("Exquisite Blood",1),1,game,might(life)).

card("Exquisite Firecraft").
legal("Exquisite Firecraft").
mana_value("Exquisite Firecraft",3).
cost_symbol("Exquisite Firecraft",1,r).
cost_symbol("Exquisite Firecraft",2,r).
identity("Exquisite Firecraft",r).
printed("Exquisite Firecraft",type(sorcery)).
printed("Exquisite Firecraft",color(r)).
printed("Exquisite Firecraft",ability(("Exquisite Firecraft",1))).
ability(("Exquisite Firecraft",1),spell).
targeted(("Exquisite Firecraft",1)).
target(("Exquisite Firecraft",1),1,1,1,any).
instruction(("Exquisite Firecraft",1),1,slot(1),damage(4)).
instruction(("Exquisite Firecraft",1),2,self,might(stack)).
guard(("Exquisite Firecraft",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Exquisite Huntmaster").
legal("Exquisite Huntmaster").
printed_size("Exquisite Huntmaster",4,2).
mana_value("Exquisite Huntmaster",4).
cost_symbol("Exquisite Huntmaster",1,b).
identity("Exquisite Huntmaster",b).
printed("Exquisite Huntmaster",type(creature)).
printed("Exquisite Huntmaster",subtype(creature,"Elf")).
printed("Exquisite Huntmaster",subtype(creature,"Warrior")).
printed("Exquisite Huntmaster",color(b)).
printed("Exquisite Huntmaster",keyword("encore")).
printed("Exquisite Huntmaster",ability(("Exquisite Huntmaster",1))).
ability(("Exquisite Huntmaster",1),triggered).
triggers(("Exquisite Huntmaster",1),dies(filter(self,anything))).
instruction(("Exquisite Huntmaster",1),1,game,might(newcomers)).

card("Exsanguinate").
legal("Exsanguinate").
mana_value("Exsanguinate",2).
cost_symbol("Exsanguinate",1,b).
cost_symbol("Exsanguinate",2,b).
identity("Exsanguinate",b).
printed("Exsanguinate",type(sorcery)).
printed("Exsanguinate",color(b)).
printed("Exsanguinate",ability(("Exsanguinate",1))).
ability(("Exsanguinate",1),spell).
instruction(("Exsanguinate",1),1,players(opponents),lose_life(x)).
instruction(("Exsanguinate",1),2,game,might(life)).
x_symbols("Exsanguinate",1).

card("Exsanguinate (Stensian Sanguinist)").
true_name("Exsanguinate (Stensian Sanguinist)","Exsanguinate").
mana_value("Exsanguinate (Stensian Sanguinist)",2).
cost_symbol("Exsanguinate (Stensian Sanguinist)",1,b).
cost_symbol("Exsanguinate (Stensian Sanguinist)",2,b).
identity("Exsanguinate (Stensian Sanguinist)",b).
printed("Exsanguinate (Stensian Sanguinist)",type(sorcery)).
printed("Exsanguinate (Stensian Sanguinist)",color(b)).
unreadable("Exsanguinate (Stensian Sanguinist)").
x_symbols("Exsanguinate (Stensian Sanguinist)",1).
printed("Exsanguinate (Stensian Sanguinist)",ability(("Exsanguinate (Stensian Sanguinist)",1))).
ability(("Exsanguinate (Stensian Sanguinist)",1),static).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),mana,filter(self,anything)).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Exsanguinate (Stensian Sanguinist)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Exsanguinate (Stensian Sanguinist)",1)).
face_of("Exsanguinate (Stensian Sanguinist)","Stensian Sanguinist // Exsanguinate",2).

card("Exsanguinator Cavalry").
legal("Exsanguinator Cavalry").
printed_size("Exsanguinator Cavalry",2,3).
mana_value("Exsanguinator Cavalry",3).
cost_symbol("Exsanguinator Cavalry",1,b).
identity("Exsanguinator Cavalry",b).
printed("Exsanguinator Cavalry",type(creature)).
printed("Exsanguinator Cavalry",subtype(creature,"Vampire")).
printed("Exsanguinator Cavalry",subtype(creature,"Knight")).
printed("Exsanguinator Cavalry",color(b)).
printed("Exsanguinator Cavalry",keyword("menace")).
printed("Exsanguinator Cavalry",keyword("lifelink")).
printed("Exsanguinator Cavalry",ability(("Exsanguinator Cavalry",1))).
ability(("Exsanguinator Cavalry",1),triggered).

card("Exterminate!").
legal("Exterminate!").
mana_value("Exterminate!",3).
cost_symbol("Exterminate!",1,b).
identity("Exterminate!",b).
printed("Exterminate!",type(sorcery)).
printed("Exterminate!",color(b)).
printed("Exterminate!",keyword("replicate")).
printed("Exterminate!",ability(("Exterminate!",1))).
ability(("Exterminate!",1),spell).
targeted(("Exterminate!",1)).
target(("Exterminate!",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Exterminate!",1),1,slot(1),move(destroy)).
instruction(("Exterminate!",1),2,game,might(life)).

card("Exterminator Magmarch").
legal("Exterminator Magmarch").
printed_size("Exterminator Magmarch",5,3).
mana_value("Exterminator Magmarch",4).
cost_symbol("Exterminator Magmarch",1,b).
cost_symbol("Exterminator Magmarch",2,r).
identity("Exterminator Magmarch",b).
identity("Exterminator Magmarch",r).
printed("Exterminator Magmarch",type(artifact)).
printed("Exterminator Magmarch",type(creature)).
printed("Exterminator Magmarch",subtype(creature,"Phyrexian")).
printed("Exterminator Magmarch",subtype(creature,"Construct")).
printed("Exterminator Magmarch",color(b)).
printed("Exterminator Magmarch",color(r)).
printed("Exterminator Magmarch",ability(("Exterminator Magmarch",1))).
ability(("Exterminator Magmarch",1),triggered).
targeted(("Exterminator Magmarch",1)).
may_trigger(("Exterminator Magmarch",1),cast(you,filter(self,anything))).
triggers_if(("Exterminator Magmarch",1),unknown).
instruction(("Exterminator Magmarch",1),1,future,might(anything)).
printed("Exterminator Magmarch",ability(("Exterminator Magmarch",2))).
ability(("Exterminator Magmarch",2),activated).
instruction(("Exterminator Magmarch",2),1,self,might(shield)).

card("Exterminatus").
legal("Exterminatus").
mana_value("Exterminatus",7).
cost_symbol("Exterminatus",1,w).
cost_symbol("Exterminatus",2,b).
identity("Exterminatus",w).
identity("Exterminatus",b).
printed("Exterminatus",type(sorcery)).
printed("Exterminatus",color(w)).
printed("Exterminatus",color(b)).
printed("Exterminatus",ability(("Exterminatus",1))).
ability(("Exterminatus",1),spell).
lasting(("Exterminatus",1)).
continuous(("Exterminatus",1),1,filter(battlefield(opponents),non(type(land))),always).
change(("Exterminatus",1),1,remove(keyword("indestructible"))).
instruction(("Exterminatus",1),1,all,might(brief(traits))).
instruction(("Exterminatus",1),2,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).

card("Extinction").
legal("Extinction").
mana_value("Extinction",5).
cost_symbol("Extinction",1,b).
identity("Extinction",b).
printed("Extinction",type(sorcery)).
printed("Extinction",color(b)).
printed("Extinction",ability(("Extinction",1))).
ability(("Extinction",1),spell).
instruction(("Extinction",1),1,all,might(presence)).
instruction(("Extinction",1),1,game,might(cards)).

card("Extinction Event").
legal("Extinction Event").
mana_value("Extinction Event",4).
cost_symbol("Extinction Event",1,b).
identity("Extinction Event",b).
printed("Extinction Event",type(sorcery)).
printed("Extinction Event",color(b)).
printed("Extinction Event",ability(("Extinction Event",1))).
ability(("Extinction Event",1),spell).
instruction(("Extinction Event",1),1,all,might(presence)).
instruction(("Extinction Event",1),1,game,might(cards)).

card("Extinguish").
legal("Extinguish").
mana_value("Extinguish",2).
cost_symbol("Extinguish",1,u).
identity("Extinguish",u).
printed("Extinguish",type(instant)).
printed("Extinguish",color(u)).
printed("Extinguish",ability(("Extinguish",1))).
ability(("Extinguish",1),spell).
targeted(("Extinguish",1)).
target(("Extinguish",1),1,1,1,spell(everyone,filter(self,type(sorcery)))).
instruction(("Extinguish",1),1,slot(1),cancel).

card("Extinguish All Hope").
legal("Extinguish All Hope").
mana_value("Extinguish All Hope",6).
cost_symbol("Extinguish All Hope",1,b).
cost_symbol("Extinguish All Hope",2,b).
identity("Extinguish All Hope",b).
printed("Extinguish All Hope",type(sorcery)).
printed("Extinguish All Hope",color(b)).
printed("Extinguish All Hope",ability(("Extinguish All Hope",1))).
ability(("Extinguish All Hope",1),spell).
instruction(("Extinguish All Hope",1),1,each(filter(battlefield(everyone),both(non(type(enchantment)),type(creature)))),move(destroy)).

card("Extinguish the Light").
legal("Extinguish the Light").
mana_value("Extinguish the Light",4).
cost_symbol("Extinguish the Light",1,b).
cost_symbol("Extinguish the Light",2,b).
identity("Extinguish the Light",b).
printed("Extinguish the Light",type(instant)).
printed("Extinguish the Light",color(b)).
printed("Extinguish the Light",ability(("Extinguish the Light",1))).
ability(("Extinguish the Light",1),spell).
targeted(("Extinguish the Light",1)).
target(("Extinguish the Light",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Extinguish the Light",1),1,slot(1),move(destroy)).
instruction(("Extinguish the Light",1),2,game,might(life)).

card("Extinguisher Battleship").
legal("Extinguisher Battleship").
printed_size("Extinguisher Battleship",10,10).
mana_value("Extinguisher Battleship",8).
printed("Extinguisher Battleship",type(artifact)).
printed("Extinguisher Battleship",subtype(artifact,"Spacecraft")).
printed("Extinguisher Battleship",keyword("station")).
printed("Extinguisher Battleship",ability(("Extinguisher Battleship",1))).
ability(("Extinguisher Battleship",1),triggered).
targeted(("Extinguisher Battleship",1)).
triggers(("Extinguisher Battleship",1),enters(filter(self,anything))).
target(("Extinguisher Battleship",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Extinguisher Battleship",1),1,slot(1),move(destroy)).
instruction(("Extinguisher Battleship",1),2,each(filter(battlefield(everyone),type(creature))),damage(4)).
printed("Extinguisher Battleship",ability(("Extinguisher Battleship",2))).
ability(("Extinguisher Battleship",2),activated).
cost(("Extinguisher Battleship",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Extinguisher Battleship",2),1,self,might(counters)).
printed("Extinguisher Battleship",ability(("Extinguisher Battleship",3))).
ability(("Extinguisher Battleship",3),static).
continuous(("Extinguisher Battleship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),5)).
change(("Extinguisher Battleship",3),1,add(type(creature))).
printed("Extinguisher Battleship",ability(("Extinguisher Battleship",4))).
ability(("Extinguisher Battleship",4),static).
continuous(("Extinguisher Battleship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),5)).
change(("Extinguisher Battleship",4),1,add(keyword("flying"))).
change(("Extinguisher Battleship",4),1,add(keyword("trample"))).

card("Extirpate").
legal("Extirpate").
mana_value("Extirpate",1).
cost_symbol("Extirpate",1,b).
identity("Extirpate",b).
printed("Extirpate",type(instant)).
printed("Extirpate",color(b)).
printed("Extirpate",keyword("split second")).
printed("Extirpate",ability(("Extirpate",1))).
ability(("Extirpate",1),spell).
targeted(("Extirpate",1)).
target(("Extirpate",1),1,1,1,roughly(card(filter(graveyard(everyone),anything)))).
instruction(("Extirpate",1),1,game,might(cards)).

card("Extortion").
legal("Extortion").
mana_value("Extortion",5).
cost_symbol("Extortion",1,b).
cost_symbol("Extortion",2,b).
identity("Extortion",b).
printed("Extortion",type(sorcery)).
printed("Extortion",color(b)).
printed("Extortion",ability(("Extortion",1))).
ability(("Extortion",1),spell).
targeted(("Extortion",1)).
target(("Extortion",1),1,1,1,player(everyone)).
instruction(("Extortion",1),1,game,might(cards)).

card("Extra Arms").
legal("Extra Arms").
mana_value("Extra Arms",5).
cost_symbol("Extra Arms",1,r).
identity("Extra Arms",r).
printed("Extra Arms",type(enchantment)).
printed("Extra Arms",subtype(enchantment,"Aura")).
printed("Extra Arms",color(r)).
printed("Extra Arms",keyword("enchant")).
printed("Extra Arms",ability(("Extra Arms",1))).
ability(("Extra Arms",1),static).
enchants(("Extra Arms",1)).
target(("Extra Arms",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Extra Arms",ability(("Extra Arms",2))).
ability(("Extra Arms",2),triggered).
targeted(("Extra Arms",2)).

card("Extract").
legal("Extract").
mana_value("Extract",1).
cost_symbol("Extract",1,u).
identity("Extract",u).
printed("Extract",type(sorcery)).
printed("Extract",color(u)).
printed("Extract",ability(("Extract",1))).
ability(("Extract",1),spell).
targeted(("Extract",1)).
target(("Extract",1),1,1,1,player(everyone)).
instruction(("Extract",1),1,slot(1),might(presence)).
instruction(("Extract",1),1,game,might(cards)).

card("Extract a Confession").
legal("Extract a Confession").
mana_value("Extract a Confession",2).
cost_symbol("Extract a Confession",1,b).
identity("Extract a Confession",b).
printed("Extract a Confession",type(sorcery)).
printed("Extract a Confession",color(b)).
printed("Extract a Confession",ability(("Extract a Confession",1))).
ability(("Extract a Confession",1),spell).
instruction(("Extract a Confession",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Extract a Confession",1),1,game,might(cards)).
instruction(("Extract a Confession",1),1,all,might(presence)).

card("Extract Brain").
legal("Extract Brain").
mana_value("Extract Brain",2).
cost_symbol("Extract Brain",1,u).
cost_symbol("Extract Brain",2,b).
identity("Extract Brain",u).
identity("Extract Brain",b).
printed("Extract Brain",type(sorcery)).
printed("Extract Brain",color(u)).
printed("Extract Brain",color(b)).
printed("Extract Brain",ability(("Extract Brain",1))).
ability(("Extract Brain",1),spell).
targeted(("Extract Brain",1)).
target(("Extract Brain",1),1,1,1,player(opponents)).
instruction(("Extract Brain",1),1,future,might(anything)).
x_symbols("Extract Brain",1).

card("Extract from Darkness").
legal("Extract from Darkness").
mana_value("Extract from Darkness",5).
cost_symbol("Extract from Darkness",1,u).
cost_symbol("Extract from Darkness",2,b).
identity("Extract from Darkness",u).
identity("Extract from Darkness",b).
printed("Extract from Darkness",type(sorcery)).
printed("Extract from Darkness",color(u)).
printed("Extract from Darkness",color(b)).
printed("Extract from Darkness",ability(("Extract from Darkness",1))).
ability(("Extract from Darkness",1),spell).
instruction(("Extract from Darkness",1),1,future,might(anything)).

card("Extract Power").
mana_value("Extract Power",6).
cost_symbol("Extract Power",1,u).
identity("Extract Power",u).
printed("Extract Power",type(sorcery)).
printed("Extract Power",color(u)).
printed("Extract Power",ability(("Extract Power",1))).
ability(("Extract Power",1),spell).
instruction(("Extract Power",1),1,game,might(cards)).

card("Extract the Truth").
legal("Extract the Truth").
mana_value("Extract the Truth",2).
cost_symbol("Extract the Truth",1,b).
identity("Extract the Truth",b).
printed("Extract the Truth",type(sorcery)).
printed("Extract the Truth",color(b)).
printed("Extract the Truth",ability(("Extract the Truth",1))).
ability(("Extract the Truth",1),spell).
mode_target(("Extract the Truth",1),1,player(opponents)).
mode_target(("Extract the Truth",1),2,player(opponents)).
target(("Extract the Truth",1),1,1,1,player(opponents)).
target_limit(("Extract the Truth",1),1,modal).
instruction(("Extract the Truth",1),1,game,might(cards)).
instruction(("Extract the Truth",1),1,each(filter(battlefield(everyone),type(enchantment))),might(presence)).

card("Extraction Specialist").
legal("Extraction Specialist").
printed_size("Extraction Specialist",3,2).
mana_value("Extraction Specialist",3).
cost_symbol("Extraction Specialist",1,w).
identity("Extraction Specialist",w).
printed("Extraction Specialist",type(creature)).
printed("Extraction Specialist",subtype(creature,"Human")).
printed("Extraction Specialist",subtype(creature,"Rogue")).
printed("Extraction Specialist",color(w)).
printed("Extraction Specialist",keyword("lifelink")).
printed("Extraction Specialist",ability(("Extraction Specialist",1))).
ability(("Extraction Specialist",1),triggered).
targeted(("Extraction Specialist",1)).
triggers(("Extraction Specialist",1),enters(filter(self,anything))).
target(("Extraction Specialist",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Extraction Specialist",1),1,future,might(anything)).

card("Extractor Demon").
legal("Extractor Demon").
printed_size("Extractor Demon",5,5).
mana_value("Extractor Demon",6).
cost_symbol("Extractor Demon",1,b).
cost_symbol("Extractor Demon",2,b).
identity("Extractor Demon",b).
printed("Extractor Demon",type(creature)).
printed("Extractor Demon",subtype(creature,"Demon")).
printed("Extractor Demon",color(b)).
printed("Extractor Demon",keyword("flying")).
printed("Extractor Demon",keyword("unearth")).
printed("Extractor Demon",ability(("Extractor Demon",1))).
ability(("Extractor Demon",1),triggered).
targeted(("Extractor Demon",1)).
triggers(("Extractor Demon",1),leaves(filter(except(battlefield(everyone),self),type(creature)))).
target(("Extractor Demon",1),1,1,1,player(everyone)).
instruction(("Extractor Demon",1),1,game,might(cards)).

card("Extraordinary Journey").
legal("Extraordinary Journey").
mana_value("Extraordinary Journey",2).
cost_symbol("Extraordinary Journey",1,u).
cost_symbol("Extraordinary Journey",2,u).
identity("Extraordinary Journey",u).
printed("Extraordinary Journey",type(enchantment)).
printed("Extraordinary Journey",color(u)).
printed("Extraordinary Journey",ability(("Extraordinary Journey",1))).
ability(("Extraordinary Journey",1),triggered).
targeted(("Extraordinary Journey",1)).
triggers(("Extraordinary Journey",1),enters(filter(self,anything))).
target(("Extraordinary Journey",1),1,0,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Extraordinary Journey",1),1,slot(1),move(exile)).
printed("Extraordinary Journey",ability(("Extraordinary Journey",2))).
ability(("Extraordinary Journey",2),triggered).
may_trigger(("Extraordinary Journey",2),enters(filter(except(battlefield(everyone),token),type(creature)))).
triggers_if(("Extraordinary Journey",2),unknown).
instruction(("Extraordinary Journey",2),1,game,draw).
x_symbols("Extraordinary Journey",2).

card("Extraplanar Lens").
legal("Extraplanar Lens").
mana_value("Extraplanar Lens",3).
printed("Extraplanar Lens",type(artifact)).
printed("Extraplanar Lens",ability(("Extraplanar Lens",1))).
ability(("Extraplanar Lens",1),triggered).
targeted(("Extraplanar Lens",1)).
triggers(("Extraplanar Lens",1),enters(filter(self,anything))).
target(("Extraplanar Lens",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Extraplanar Lens",1),1,slot(1),might(presence)).
instruction(("Extraplanar Lens",1),1,game,might(cards)).
printed("Extraplanar Lens",ability(("Extraplanar Lens",2))).
ability(("Extraplanar Lens",2),triggered).
adds(("Extraplanar Lens",2),mana(produced,1)).
tap_trigger(("Extraplanar Lens",2),filter(only(battlefield(everyone),named_like(exiled_with)),type(land)),always,tapped).
may_trigger(("Extraplanar Lens",2),leaves(filter(battlefield(everyone),type(land)))).
may_trigger(("Extraplanar Lens",2),mana).
instruction(("Extraplanar Lens",2),1,game,might(mana)).
receiver(("Extraplanar Lens",2),tapper).
unread_trigger(("Extraplanar Lens",2),filter(battlefield(everyone),anything),mana).

card("Extravagant Replication").
legal("Extravagant Replication").
mana_value("Extravagant Replication",6).
cost_symbol("Extravagant Replication",1,u).
cost_symbol("Extravagant Replication",2,u).
identity("Extravagant Replication",u).
printed("Extravagant Replication",type(enchantment)).
printed("Extravagant Replication",color(u)).
printed("Extravagant Replication",ability(("Extravagant Replication",1))).
ability(("Extravagant Replication",1),triggered).
targeted(("Extravagant Replication",1)).
may_trigger(("Extravagant Replication",1),turn_begins(you)).
target(("Extravagant Replication",1),1,1,1,permanent(filter(battlefield(you),non(type(land))))).
target_limit(("Extravagant Replication",1),1,not_source).
instruction(("Extravagant Replication",1),1,future,might(anything)).

card("Extravagant Spirit").
legal("Extravagant Spirit").
printed_size("Extravagant Spirit",4,4).
mana_value("Extravagant Spirit",4).
cost_symbol("Extravagant Spirit",1,u).
identity("Extravagant Spirit",u).
printed("Extravagant Spirit",type(creature)).
printed("Extravagant Spirit",subtype(creature,"Spirit")).
printed("Extravagant Spirit",color(u)).
printed("Extravagant Spirit",keyword("flying")).
printed("Extravagant Spirit",ability(("Extravagant Spirit",1))).
ability(("Extravagant Spirit",1),triggered).
may_trigger(("Extravagant Spirit",1),turn_begins(you)).
instruction(("Extravagant Spirit",1),1,self,might(presence)).
instruction(("Extravagant Spirit",1),1,game,might(cards)).

card("Extremely Slow Zombie").
printed_size("Extremely Slow Zombie",3,3).
mana_value("Extremely Slow Zombie",2).
cost_symbol("Extremely Slow Zombie",1,b).
identity("Extremely Slow Zombie",b).
printed("Extremely Slow Zombie",type(creature)).
printed("Extremely Slow Zombie",subtype(creature,"Zombie")).
printed("Extremely Slow Zombie",color(b)).
printed("Extremely Slow Zombie",ability(("Extremely Slow Zombie",1))).
ability(("Extremely Slow Zombie",1),static).

card("Extremis Elite").
printed_size("Extremis Elite",2,2).
mana_value("Extremis Elite",2).
cost_symbol("Extremis Elite",1,r).
identity("Extremis Elite",r).
printed("Extremis Elite",type(creature)).
printed("Extremis Elite",subtype(creature,"Human")).
printed("Extremis Elite",subtype(creature,"Mercenary")).
printed("Extremis Elite",subtype(creature,"Villain")).
printed("Extremis Elite",color(r)).
printed("Extremis Elite",ability(("Extremis Elite",1))).
ability(("Extremis Elite",1),activated).
targeted(("Extremis Elite",1)).
restriction(("Extremis Elite",1),once).
target(("Extremis Elite",1),1,1,1,any).
instruction(("Extremis Elite",1),1,self,put("+1/+1",2)).
instruction(("Extremis Elite",1),2,slot(1),damage(1)).

card("Extricator of Flesh").
legal("Extricator of Flesh").
printed_size("Extricator of Flesh",3,5).
mana_value("Extricator of Flesh",3).
costless("Extricator of Flesh").
identity("Extricator of Flesh",w).
printed("Extricator of Flesh",type(creature)).
printed("Extricator of Flesh",subtype(creature,"Eldrazi")).
printed("Extricator of Flesh",subtype(creature,"Horror")).
printed("Extricator of Flesh",ability(("Extricator of Flesh",1))).
ability(("Extricator of Flesh",1),static).
continuous(("Extricator of Flesh",1),1,filter(battlefield(you),subtype(creature,"Eldrazi")),always).
change(("Extricator of Flesh",1),1,add(keyword("vigilance"))).
printed("Extricator of Flesh",ability(("Extricator of Flesh",2))).
ability(("Extricator of Flesh",2),activated).
tap_cost(("Extricator of Flesh",2)).
cost(("Extricator of Flesh",2),give(sacrifice,1,filter(battlefield(everyone),both(non(subtype(creature,"Eldrazi")),type(creature))))).
instruction(("Extricator of Flesh",2),1,game,might(newcomers)).
face_of("Extricator of Flesh","Extricator of Sin // Extricator of Flesh",2).

card("Extricator of Sin").
legal("Extricator of Sin").
printed_size("Extricator of Sin",0,3).
mana_value("Extricator of Sin",3).
cost_symbol("Extricator of Sin",1,w).
identity("Extricator of Sin",w).
printed("Extricator of Sin",type(creature)).
printed("Extricator of Sin",subtype(creature,"Human")).
printed("Extricator of Sin",subtype(creature,"Cleric")).
printed("Extricator of Sin",color(w)).
printed("Extricator of Sin",ability(("Extricator of Sin",1))).
ability(("Extricator of Sin",1),triggered).
triggers(("Extricator of Sin",1),enters(filter(self,anything))).
instruction(("Extricator of Sin",1),1,all,might(presence)).
instruction(("Extricator of Sin",1),1,game,might(cards)).
instruction(("Extricator of Sin",1),1,game,might(newcomers)).
printed("Extricator of Sin",ability(("Extricator of Sin",2))).
ability(("Extricator of Sin",2),triggered).
may_trigger(("Extricator of Sin",2),turn_begins(you)).
triggers_if(("Extricator of Sin",2),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
instruction(("Extricator of Sin",2),1,self,might(traits)).
instruction(("Extricator of Sin",2),1,self,might(size)).
instruction(("Extricator of Sin",2),1,self,might(presence)).
instruction(("Extricator of Sin",2),1,self,might(counters)).
face_of("Extricator of Sin","Extricator of Sin // Extricator of Flesh",1).

card("Extruder").
legal("Extruder").
printed_size("Extruder",4,3).
mana_value("Extruder",4).
printed("Extruder",type(artifact)).
printed("Extruder",type(creature)).
printed("Extruder",subtype(creature,"Juggernaut")).
printed("Extruder",keyword("echo")).
printed("Extruder",ability(("Extruder",1))).
ability(("Extruder",1),activated).
targeted(("Extruder",1)).
cost(("Extruder",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Extruder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Extruder",1),1,slot(1),put("+1/+1",1)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Extus, Oriq Overlord").
legal("Extus, Oriq Overlord").
printed_size("Extus, Oriq Overlord",2,4).
mana_value("Extus, Oriq Overlord",4).
cost_symbol("Extus, Oriq Overlord",1,w).
cost_symbol("Extus, Oriq Overlord",2,b).
cost_symbol("Extus, Oriq Overlord",3,b).
identity("Extus, Oriq Overlord",w).
identity("Extus, Oriq Overlord",b).
identity("Extus, Oriq Overlord",r).
printed("Extus, Oriq Overlord",supertype(legendary)).
printed("Extus, Oriq Overlord",type(creature)).
printed("Extus, Oriq Overlord",subtype(creature,"Human")).
printed("Extus, Oriq Overlord",subtype(creature,"Warlock")).
printed("Extus, Oriq Overlord",color(w)).
printed("Extus, Oriq Overlord",color(b)).
printed("Extus, Oriq Overlord",keyword("double strike")).
printed("Extus, Oriq Overlord",ability(("Extus, Oriq Overlord",1))).
ability(("Extus, Oriq Overlord",1),triggered).
targeted(("Extus, Oriq Overlord",1)).
triggers(("Extus, Oriq Overlord",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Extus, Oriq Overlord",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("Extus, Oriq Overlord",1),1,1,1,card(filter(graveyard(you),both(non(supertype(legendary)),type(creature))))).
instruction(("Extus, Oriq Overlord",1),1,slot(1),might(presence)).
instruction(("Extus, Oriq Overlord",1),1,game,might(cards)).
face_of("Extus, Oriq Overlord","Extus, Oriq Overlord // Awaken the Blood Avatar",1).

card("Exuberant Firestoker").
legal("Exuberant Firestoker").
printed_size("Exuberant Firestoker",1,1).
mana_value("Exuberant Firestoker",3).
cost_symbol("Exuberant Firestoker",1,r).
identity("Exuberant Firestoker",r).
printed("Exuberant Firestoker",type(creature)).
printed("Exuberant Firestoker",subtype(creature,"Human")).
printed("Exuberant Firestoker",subtype(creature,"Druid")).
printed("Exuberant Firestoker",subtype(creature,"Shaman")).
printed("Exuberant Firestoker",color(r)).
printed("Exuberant Firestoker",ability(("Exuberant Firestoker",1))).
ability(("Exuberant Firestoker",1),triggered).
targeted(("Exuberant Firestoker",1)).
may_trigger(("Exuberant Firestoker",1),turn_ends(you)).
triggers_if(("Exuberant Firestoker",1),exists(filter(battlefield(you),both(type(creature),at_least(power,5))))).
target(("Exuberant Firestoker",1),1,1,1,player(everyone)).
target(("Exuberant Firestoker",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Exuberant Firestoker",1),1,slot(1),might(damage)).
instruction(("Exuberant Firestoker",1),1,self,might(damage)).
instruction(("Exuberant Firestoker",1),1,game,might(life)).
printed("Exuberant Firestoker",ability(("Exuberant Firestoker",2))).
ability(("Exuberant Firestoker",2),activated).
tap_cost(("Exuberant Firestoker",2)).
adds(("Exuberant Firestoker",2),mana(c,1)).
instruction(("Exuberant Firestoker",2),1,game,might(mana)).

card("Exuberant Fuseling").
legal("Exuberant Fuseling").
printed_size("Exuberant Fuseling",0,1).
mana_value("Exuberant Fuseling",1).
cost_symbol("Exuberant Fuseling",1,r).
identity("Exuberant Fuseling",r).
printed("Exuberant Fuseling",type(creature)).
printed("Exuberant Fuseling",subtype(creature,"Phyrexian")).
printed("Exuberant Fuseling",subtype(creature,"Goblin")).
printed("Exuberant Fuseling",subtype(creature,"Warrior")).
printed("Exuberant Fuseling",color(r)).
printed("Exuberant Fuseling",keyword("trample")).
printed("Exuberant Fuseling",ability(("Exuberant Fuseling",1))).
ability(("Exuberant Fuseling",1),static).
continuous(("Exuberant Fuseling",1),1,filter(self,anything),always).
change(("Exuberant Fuseling",1),1,boost(total(counters("oil"),filter(self,anything)),0)).
printed("Exuberant Fuseling",ability(("Exuberant Fuseling",2))).
ability(("Exuberant Fuseling",2),triggered).
triggers(("Exuberant Fuseling",2),enters(filter(self,anything))).
triggers(("Exuberant Fuseling",2),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Exuberant Fuseling",2),1,self,put("oil",1)).

card("Exuberant Wolfbear").
legal("Exuberant Wolfbear").
printed_size("Exuberant Wolfbear",4,4).
mana_value("Exuberant Wolfbear",4).
cost_symbol("Exuberant Wolfbear",1,g).
identity("Exuberant Wolfbear",g).
printed("Exuberant Wolfbear",type(creature)).
printed("Exuberant Wolfbear",subtype(creature,"Wolf")).
printed("Exuberant Wolfbear",subtype(creature,"Bear")).
printed("Exuberant Wolfbear",color(g)).
printed("Exuberant Wolfbear",ability(("Exuberant Wolfbear",1))).
ability(("Exuberant Wolfbear",1),triggered).
targeted(("Exuberant Wolfbear",1)).

card("Exude Toxin").
legal("Exude Toxin").
mana_value("Exude Toxin",2).
cost_symbol("Exude Toxin",1,b).
cost_symbol("Exude Toxin",2,b).
identity("Exude Toxin",b).
printed("Exude Toxin",type(sorcery)).
printed("Exude Toxin",subtype(instant,"Omen")).
printed("Exude Toxin",color(b)).
printed("Exude Toxin",ability(("Exude Toxin",1))).
ability(("Exude Toxin",1),spell).
lasting(("Exude Toxin",1)).
unmodelled(("Exude Toxin",1),size,filter(battlefield(everyone),both(non(subtype(creature,"Dragon")),type(creature)))).
instruction(("Exude Toxin",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Dragon")),type(creature)))),boost(difference(0,x),difference(0,x))).
x_symbols("Exude Toxin",1).
face_of("Exude Toxin","Scavenger Regent // Exude Toxin",2).

card("Exultant Cultist").
legal("Exultant Cultist").
printed_size("Exultant Cultist",2,2).
mana_value("Exultant Cultist",3).
cost_symbol("Exultant Cultist",1,u).
identity("Exultant Cultist",u).
printed("Exultant Cultist",type(creature)).
printed("Exultant Cultist",subtype(creature,"Human")).
printed("Exultant Cultist",subtype(creature,"Wizard")).
printed("Exultant Cultist",color(u)).
printed("Exultant Cultist",ability(("Exultant Cultist",1))).
ability(("Exultant Cultist",1),triggered).
triggers(("Exultant Cultist",1),dies(filter(self,anything))).
instruction(("Exultant Cultist",1),1,game,draw).

card("Exultant Skymarcher").
legal("Exultant Skymarcher").
printed_size("Exultant Skymarcher",2,3).
mana_value("Exultant Skymarcher",3).
cost_symbol("Exultant Skymarcher",1,w).
cost_symbol("Exultant Skymarcher",2,w).
identity("Exultant Skymarcher",w).
printed("Exultant Skymarcher",type(creature)).
printed("Exultant Skymarcher",subtype(creature,"Vampire")).
printed("Exultant Skymarcher",subtype(creature,"Soldier")).
printed("Exultant Skymarcher",color(w)).
printed("Exultant Skymarcher",keyword("flying")).

card("Eye Collector").
legal("Eye Collector").
printed_size("Eye Collector",1,1).
mana_value("Eye Collector",1).
cost_symbol("Eye Collector",1,b).
identity("Eye Collector",b).
printed("Eye Collector",type(creature)).
printed("Eye Collector",subtype(creature,"Faerie")).
printed("Eye Collector",color(b)).
printed("Eye Collector",keyword("flying")).
printed("Eye Collector",ability(("Eye Collector",1))).
ability(("Eye Collector",1),triggered).

card("Eye for an Eye").
legal("Eye for an Eye").
mana_value("Eye for an Eye",2).
cost_symbol("Eye for an Eye",1,w).
cost_symbol("Eye for an Eye",2,w).
identity("Eye for an Eye",w).
printed("Eye for an Eye",type(instant)).
printed("Eye for an Eye",color(w)).
printed("Eye for an Eye",ability(("Eye for an Eye",1))).
ability(("Eye for an Eye",1),spell).
instruction(("Eye for an Eye",1),1,future,might(damage)).
instruction(("Eye for an Eye",1),1,game,might(life)).
instruction(("Eye for an Eye",1),1,future,might(shield)).

card("Eye Gouge").
legal("Eye Gouge").
mana_value("Eye Gouge",1).
cost_symbol("Eye Gouge",1,b).
identity("Eye Gouge",b).
printed("Eye Gouge",type(instant)).
printed("Eye Gouge",color(b)).
printed("Eye Gouge",ability(("Eye Gouge",1))).
ability(("Eye Gouge",1),spell).
targeted(("Eye Gouge",1)).
lasting(("Eye Gouge",1)).
continuous(("Eye Gouge",1),1,filter(target,anything),always).
change(("Eye Gouge",1),1,boost(-1,-1)).
target(("Eye Gouge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eye Gouge",1),1,slot(1),boost(-1,-1)).
instruction(("Eye Gouge",1),2,slot(1),might(presence)).
instruction(("Eye Gouge",1),2,game,might(cards)).

card("Eye of Doom").
legal("Eye of Doom").
mana_value("Eye of Doom",4).
printed("Eye of Doom",type(artifact)).
printed("Eye of Doom",ability(("Eye of Doom",1))).
ability(("Eye of Doom",1),triggered).
triggers(("Eye of Doom",1),enters(filter(self,anything))).
instruction(("Eye of Doom",1),1,self,might(counters)).
instruction(("Eye of Doom",1),1,all,might(counters)).
printed("Eye of Doom",ability(("Eye of Doom",2))).
ability(("Eye of Doom",2),activated).
tap_cost(("Eye of Doom",2)).
cost(("Eye of Doom",2),give(sacrifice,1,filter(self,anything))).
instruction(("Eye of Doom",2),1,each(filter(only(battlefield(everyone),counter("doom")),anything)),move(destroy)).

card("Eye of Duskmantle").
legal("Eye of Duskmantle").
printed_size("Eye of Duskmantle",3,8).
mana_value("Eye of Duskmantle",7).
cost_symbol("Eye of Duskmantle",1,b).
cost_symbol("Eye of Duskmantle",2,b).
identity("Eye of Duskmantle",b).
printed("Eye of Duskmantle",type(creature)).
printed("Eye of Duskmantle",subtype(creature,"Eye")).
printed("Eye of Duskmantle",color(b)).
printed("Eye of Duskmantle",keyword("flying")).
printed("Eye of Duskmantle",keyword("lifelink")).
printed("Eye of Duskmantle",ability(("Eye of Duskmantle",1))).
ability(("Eye of Duskmantle",1),static).

card("Eye of Malcator").
legal("Eye of Malcator").
mana_value("Eye of Malcator",3).
cost_symbol("Eye of Malcator",1,u).
identity("Eye of Malcator",u).
printed("Eye of Malcator",type(artifact)).
printed("Eye of Malcator",color(u)).
printed("Eye of Malcator",ability(("Eye of Malcator",1))).
ability(("Eye of Malcator",1),triggered).
triggers(("Eye of Malcator",1),enters(filter(self,anything))).
printed("Eye of Malcator",ability(("Eye of Malcator",2))).
ability(("Eye of Malcator",2),triggered).
lasting(("Eye of Malcator",2)).
on_source(("Eye of Malcator",2)).
continuous(("Eye of Malcator",2),1,filter(target,anything),always).
change(("Eye of Malcator",2),1,clear(subtypes(creature))).
change(("Eye of Malcator",2),1,add(subtype(creature,"Phyrexian"))).
change(("Eye of Malcator",2),1,add(subtype(creature,"Eye"))).
change(("Eye of Malcator",2),1,add(type(artifact))).
change(("Eye of Malcator",2),1,add(type(creature))).
change(("Eye of Malcator",2),1,set_size(4,4)).
triggers(("Eye of Malcator",2),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Eye of Malcator",2),1,self,begin(turn)).
instruction(("Eye of Malcator",2),1,self,otherwise(brief(traits))).
instruction(("Eye of Malcator",2),1,self,otherwise(brief(size))).
instruction(("Eye of Malcator",2),1,self,otherwise(presence)).
instruction(("Eye of Malcator",2),1,self,otherwise(counters)).

card("Eye of Nidhogg").
legal("Eye of Nidhogg").
mana_value("Eye of Nidhogg",3).
cost_symbol("Eye of Nidhogg",1,b).
identity("Eye of Nidhogg",b).
printed("Eye of Nidhogg",supertype(legendary)).
printed("Eye of Nidhogg",type(enchantment)).
printed("Eye of Nidhogg",subtype(enchantment,"Aura")).
printed("Eye of Nidhogg",color(b)).
printed("Eye of Nidhogg",keyword("enchant")).
printed("Eye of Nidhogg",ability(("Eye of Nidhogg",1))).
ability(("Eye of Nidhogg",1),static).
enchants(("Eye of Nidhogg",1)).
target(("Eye of Nidhogg",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eye of Nidhogg",ability(("Eye of Nidhogg",2))).
ability(("Eye of Nidhogg",2),static).
continuous(("Eye of Nidhogg",2),1,filter(attached,anything),always).
change(("Eye of Nidhogg",2),1,clear(colors)).
change(("Eye of Nidhogg",2),1,clear(subtypes(creature))).
change(("Eye of Nidhogg",2),1,add(color(b))).
change(("Eye of Nidhogg",2),1,add(subtype(creature,"Dragon"))).
change(("Eye of Nidhogg",2),1,set_size(4,2)).
change(("Eye of Nidhogg",2),1,add(keyword("flying"))).
change(("Eye of Nidhogg",2),1,add(keyword("deathtouch"))).
governs(("Eye of Nidhogg",2),unread(shrinking),filter(attached,anything),always).
printed("Eye of Nidhogg",ability(("Eye of Nidhogg",3))).
ability(("Eye of Nidhogg",3),triggered).
triggers(("Eye of Nidhogg",3),dies(filter(self,anything))).
instruction(("Eye of Nidhogg",3),1,self,move(bounce)).

card("Eye of Nowhere").
legal("Eye of Nowhere").
mana_value("Eye of Nowhere",2).
cost_symbol("Eye of Nowhere",1,u).
cost_symbol("Eye of Nowhere",2,u).
identity("Eye of Nowhere",u).
printed("Eye of Nowhere",type(sorcery)).
printed("Eye of Nowhere",subtype(instant,"Arcane")).
printed("Eye of Nowhere",color(u)).
printed("Eye of Nowhere",ability(("Eye of Nowhere",1))).
ability(("Eye of Nowhere",1),spell).
targeted(("Eye of Nowhere",1)).
target(("Eye of Nowhere",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Eye of Nowhere",1),1,slot(1),move(bounce)).

card("Eye of Ojer Taq").
legal("Eye of Ojer Taq").
mana_value("Eye of Ojer Taq",3).
printed("Eye of Ojer Taq",type(artifact)).
printed("Eye of Ojer Taq",keyword("craft")).
printed("Eye of Ojer Taq",ability(("Eye of Ojer Taq",1))).
ability(("Eye of Ojer Taq",1),activated).
tap_cost(("Eye of Ojer Taq",1)).
adds(("Eye of Ojer Taq",1),mana(any_color,1)).
instruction(("Eye of Ojer Taq",1),1,game,might(mana)).
face_of("Eye of Ojer Taq","Eye of Ojer Taq // Apex Observatory",1).

card("Eye of Ramos").
legal("Eye of Ramos").
mana_value("Eye of Ramos",3).
identity("Eye of Ramos",u).
printed("Eye of Ramos",type(artifact)).
printed("Eye of Ramos",ability(("Eye of Ramos",1))).
ability(("Eye of Ramos",1),activated).
tap_cost(("Eye of Ramos",1)).
adds(("Eye of Ramos",1),mana(u,1)).
instruction(("Eye of Ramos",1),1,game,might(mana)).
printed("Eye of Ramos",ability(("Eye of Ramos",2))).
ability(("Eye of Ramos",2),activated).
adds(("Eye of Ramos",2),mana(u,1)).
sacrifices_source(("Eye of Ramos",2)).
cost(("Eye of Ramos",2),give(sacrifice,1,filter(self,anything))).
instruction(("Eye of Ramos",2),1,game,might(mana)).

card("Eye of Singularity").
legal("Eye of Singularity").
mana_value("Eye of Singularity",4).
cost_symbol("Eye of Singularity",1,w).
identity("Eye of Singularity",w).
printed("Eye of Singularity",supertype(world)).
printed("Eye of Singularity",type(enchantment)).
printed("Eye of Singularity",color(w)).
printed("Eye of Singularity",ability(("Eye of Singularity",1))).
ability(("Eye of Singularity",1),triggered).
triggers(("Eye of Singularity",1),enters(filter(self,anything))).
instruction(("Eye of Singularity",1),1,all,might(presence)).
instruction(("Eye of Singularity",1),1,game,might(cards)).
printed("Eye of Singularity",ability(("Eye of Singularity",2))).
ability(("Eye of Singularity",2),triggered).
triggers(("Eye of Singularity",2),enters(filter(battlefield(everyone),non(both(supertype(basic),type(land)))))).
instruction(("Eye of Singularity",2),1,all,might(presence)).
instruction(("Eye of Singularity",2),1,game,might(cards)).

card("Eye of the Storm").
legal("Eye of the Storm").
mana_value("Eye of the Storm",7).
cost_symbol("Eye of the Storm",1,u).
cost_symbol("Eye of the Storm",2,u).
identity("Eye of the Storm",u).
printed("Eye of the Storm",type(enchantment)).
printed("Eye of the Storm",color(u)).
printed("Eye of the Storm",ability(("Eye of the Storm",1))).
ability(("Eye of the Storm",1),triggered).
may_trigger(("Eye of the Storm",1),cast(everyone,filter(self,anything))).
instruction(("Eye of the Storm",1),1,future,might(anything)).

card("Eye of Ugin").
legal("Eye of Ugin").
printed("Eye of Ugin",supertype(legendary)).
printed("Eye of Ugin",type(land)).
printed("Eye of Ugin",ability(("Eye of Ugin",1))).
ability(("Eye of Ugin",1),static).
printed("Eye of Ugin",ability(("Eye of Ugin",2))).
ability(("Eye of Ugin",2),activated).
tap_cost(("Eye of Ugin",2)).
instruction(("Eye of Ugin",2),1,game,might(cards)).

card("Eye of Vecna").
legal("Eye of Vecna").
mana_value("Eye of Vecna",2).
printed("Eye of Vecna",supertype(legendary)).
printed("Eye of Vecna",type(artifact)).
printed("Eye of Vecna",ability(("Eye of Vecna",1))).
ability(("Eye of Vecna",1),triggered).
triggers(("Eye of Vecna",1),enters(filter(self,anything))).
instruction(("Eye of Vecna",1),1,game,draw).
instruction(("Eye of Vecna",1),2,players(you),lose_life(2)).
printed("Eye of Vecna",ability(("Eye of Vecna",2))).
ability(("Eye of Vecna",2),triggered).
may_trigger(("Eye of Vecna",2),turn_begins(you)).
instruction(("Eye of Vecna",2),1,game,might(life)).
instruction(("Eye of Vecna",2),1,game,might(cards)).

card("Eye of Yawgmoth").
legal("Eye of Yawgmoth").
mana_value("Eye of Yawgmoth",3).
printed("Eye of Yawgmoth",type(artifact)).
printed("Eye of Yawgmoth",ability(("Eye of Yawgmoth",1))).
ability(("Eye of Yawgmoth",1),activated).
tap_cost(("Eye of Yawgmoth",1)).
cost(("Eye of Yawgmoth",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Eye of Yawgmoth",1),1,game,might(cards)).

card("Eye Spy").
legal("Eye Spy").
mana_value("Eye Spy",1).
cost_symbol("Eye Spy",1,u).
identity("Eye Spy",u).
printed("Eye Spy",type(sorcery)).
printed("Eye Spy",color(u)).
printed("Eye Spy",ability(("Eye Spy",1))).
ability(("Eye Spy",1),spell).
targeted(("Eye Spy",1)).
target(("Eye Spy",1),1,1,1,player(everyone)).
instruction(("Eye Spy",1),1,game,might(cards)).

card("Eye to Eye").
mana_value("Eye to Eye",3).
cost_symbol("Eye to Eye",1,b).
identity("Eye to Eye",b).
printed("Eye to Eye",type(instant)).
printed("Eye to Eye",color(b)).
printed("Eye to Eye",ability(("Eye to Eye",1))).
ability(("Eye to Eye",1),spell).
targeted(("Eye to Eye",1)).
target(("Eye to Eye",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eye to Eye",1),1,slot(1),might(traits)).
instruction(("Eye to Eye",1),1,slot(1),might(presence)).
instruction(("Eye to Eye",1),1,game,might(cards)).

card("Eyeblight Assassin").
legal("Eyeblight Assassin").
printed_size("Eyeblight Assassin",2,2).
mana_value("Eyeblight Assassin",3).
cost_symbol("Eyeblight Assassin",1,b).
identity("Eyeblight Assassin",b).
printed("Eyeblight Assassin",type(creature)).
printed("Eyeblight Assassin",subtype(creature,"Elf")).
printed("Eyeblight Assassin",subtype(creature,"Assassin")).
printed("Eyeblight Assassin",color(b)).
printed("Eyeblight Assassin",ability(("Eyeblight Assassin",1))).
ability(("Eyeblight Assassin",1),triggered).
targeted(("Eyeblight Assassin",1)).
lasting(("Eyeblight Assassin",1)).
continuous(("Eyeblight Assassin",1),1,filter(target,anything),always).
change(("Eyeblight Assassin",1),1,boost(-1,-1)).
triggers(("Eyeblight Assassin",1),enters(filter(self,anything))).
target(("Eyeblight Assassin",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Eyeblight Assassin",1),1,slot(1),boost(-1,-1)).

card("Eyeblight Cullers").
legal("Eyeblight Cullers").
printed_size("Eyeblight Cullers",3,3).
mana_value("Eyeblight Cullers",5).
cost_symbol("Eyeblight Cullers",1,b).
identity("Eyeblight Cullers",b).
printed("Eyeblight Cullers",type(creature)).
printed("Eyeblight Cullers",subtype(creature,"Elf")).
printed("Eyeblight Cullers",subtype(creature,"Warrior")).
printed("Eyeblight Cullers",color(b)).
printed("Eyeblight Cullers",ability(("Eyeblight Cullers",1))).
ability(("Eyeblight Cullers",1),triggered).
triggers(("Eyeblight Cullers",1),dies(filter(self,anything))).
instruction(("Eyeblight Cullers",1),1,game,might(newcomers)).
instruction(("Eyeblight Cullers",1),1,game,might(cards)).

card("Eyeblight Massacre").
legal("Eyeblight Massacre").
mana_value("Eyeblight Massacre",4).
cost_symbol("Eyeblight Massacre",1,b).
cost_symbol("Eyeblight Massacre",2,b).
identity("Eyeblight Massacre",b).
printed("Eyeblight Massacre",type(sorcery)).
printed("Eyeblight Massacre",color(b)).
printed("Eyeblight Massacre",ability(("Eyeblight Massacre",1))).
ability(("Eyeblight Massacre",1),spell).
lasting(("Eyeblight Massacre",1)).
continuous(("Eyeblight Massacre",1),1,filter(battlefield(everyone),both(non(subtype(creature,"Elf")),type(creature))),always).
change(("Eyeblight Massacre",1),1,boost(-2,-2)).
instruction(("Eyeblight Massacre",1),1,all,might(brief(size))).
instruction(("Eyeblight Massacre",1),1,all,might(presence)).

card("Eyeblight's Ending").
legal("Eyeblight's Ending").
mana_value("Eyeblight's Ending",3).
cost_symbol("Eyeblight's Ending",1,b).
identity("Eyeblight's Ending",b).
printed("Eyeblight's Ending",type(kindred)).
printed("Eyeblight's Ending",type(instant)).
printed("Eyeblight's Ending",subtype(creature,"Elf")).
printed("Eyeblight's Ending",color(b)).
printed("Eyeblight's Ending",ability(("Eyeblight's Ending",1))).
ability(("Eyeblight's Ending",1),spell).
targeted(("Eyeblight's Ending",1)).
target(("Eyeblight's Ending",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Elf")),type(creature))))).
instruction(("Eyeblight's Ending",1),1,slot(1),move(destroy)).

card("Eyekite").
legal("Eyekite").
printed_size("Eyekite",1,2).
mana_value("Eyekite",2).
cost_symbol("Eyekite",1,u).
identity("Eyekite",u).
printed("Eyekite",type(creature)).
printed("Eyekite",subtype(creature,"Drake")).
printed("Eyekite",color(u)).
printed("Eyekite",keyword("flying")).
printed("Eyekite",ability(("Eyekite",1))).
ability(("Eyekite",1),static).
continuous(("Eyekite",1),1,filter(self,anything),at_least(stat(you,"cards_drawn"),2)).
change(("Eyekite",1),1,boost(2,0)).

card("Eyeless Watcher").
legal("Eyeless Watcher").
printed_size("Eyeless Watcher",1,1).
mana_value("Eyeless Watcher",4).
cost_symbol("Eyeless Watcher",1,g).
identity("Eyeless Watcher",g).
printed("Eyeless Watcher",type(creature)).
printed("Eyeless Watcher",subtype(creature,"Eldrazi")).
printed("Eyeless Watcher",subtype(creature,"Drone")).
printed("Eyeless Watcher",keyword("devoid")).
printed("Eyeless Watcher",ability(("Eyeless Watcher",1))).
ability(("Eyeless Watcher",1),triggered).
triggers(("Eyeless Watcher",1),enters(filter(self,anything))).
instruction(("Eyeless Watcher",1),1,game,might(newcomers)).

card("Eyes Everywhere").
legal("Eyes Everywhere").
mana_value("Eyes Everywhere",3).
cost_symbol("Eyes Everywhere",1,u).
identity("Eyes Everywhere",u).
printed("Eyes Everywhere",type(enchantment)).
printed("Eyes Everywhere",color(u)).
printed("Eyes Everywhere",ability(("Eyes Everywhere",1))).
ability(("Eyes Everywhere",1),triggered).
may_trigger(("Eyes Everywhere",1),turn_begins(you)).
printed("Eyes Everywhere",ability(("Eyes Everywhere",2))).
ability(("Eyes Everywhere",2),activated).
targeted(("Eyes Everywhere",2)).
lasting(("Eyes Everywhere",2)).
unmodelled(("Eyes Everywhere",2),control,filter(target,anything)).
target(("Eyes Everywhere",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Eyes Everywhere",2),1,slot(1),might(control)).
instruction(("Eyes Everywhere",2),1,self,might(control)).

card("Eyes in the Skies").
legal("Eyes in the Skies").
mana_value("Eyes in the Skies",4).
cost_symbol("Eyes in the Skies",1,w).
identity("Eyes in the Skies",w).
printed("Eyes in the Skies",type(instant)).
printed("Eyes in the Skies",color(w)).
printed("Eyes in the Skies",ability(("Eyes in the Skies",1))).
ability(("Eyes in the Skies",1),spell).
instruction(("Eyes in the Skies",1),1,future,might(anything)).

card("Eyes of Gitaxias").
legal("Eyes of Gitaxias").
mana_value("Eyes of Gitaxias",3).
cost_symbol("Eyes of Gitaxias",1,u).
identity("Eyes of Gitaxias",u).
printed("Eyes of Gitaxias",type(sorcery)).
printed("Eyes of Gitaxias",color(u)).
printed("Eyes of Gitaxias",ability(("Eyes of Gitaxias",1))).
ability(("Eyes of Gitaxias",1),spell).
instruction(("Eyes of Gitaxias",1),1,game,might(newcomers)).
instruction(("Eyes of Gitaxias",1),2,game,draw).

card("Eyes of the Beholder").
legal("Eyes of the Beholder").
mana_value("Eyes of the Beholder",6).
cost_symbol("Eyes of the Beholder",1,b).
cost_symbol("Eyes of the Beholder",2,b).
identity("Eyes of the Beholder",b).
printed("Eyes of the Beholder",type(instant)).
printed("Eyes of the Beholder",color(b)).
printed("Eyes of the Beholder",ability(("Eyes of the Beholder",1))).
ability(("Eyes of the Beholder",1),spell).
targeted(("Eyes of the Beholder",1)).
lasting(("Eyes of the Beholder",1)).
continuous(("Eyes of the Beholder",1),1,filter(target,anything),always).
change(("Eyes of the Beholder",1),1,boost(-11,-11)).
target(("Eyes of the Beholder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eyes of the Beholder",1),1,slot(1),boost(-11,-11)).

card("Eyes of the Watcher").
legal("Eyes of the Watcher").
mana_value("Eyes of the Watcher",3).
cost_symbol("Eyes of the Watcher",1,u).
identity("Eyes of the Watcher",u).
printed("Eyes of the Watcher",type(enchantment)).
printed("Eyes of the Watcher",color(u)).
printed("Eyes of the Watcher",ability(("Eyes of the Watcher",1))).
ability(("Eyes of the Watcher",1),triggered).
triggers(("Eyes of the Watcher",1),cast(you,filter(self,either(type(instant),type(sorcery))))).

card("Eyes of the Wisent").
legal("Eyes of the Wisent").
mana_value("Eyes of the Wisent",2).
cost_symbol("Eyes of the Wisent",1,g).
identity("Eyes of the Wisent",g).
printed("Eyes of the Wisent",type(kindred)).
printed("Eyes of the Wisent",type(enchantment)).
printed("Eyes of the Wisent",subtype(creature,"Elemental")).
printed("Eyes of the Wisent",color(g)).
printed("Eyes of the Wisent",ability(("Eyes of the Wisent",1))).
ability(("Eyes of the Wisent",1),triggered).
may_trigger(("Eyes of the Wisent",1),cast(opponents,filter(self,anything))).
instruction(("Eyes of the Wisent",1),1,game,might(newcomers)).

card("Eyetwitch").
legal("Eyetwitch").
printed_size("Eyetwitch",1,1).
mana_value("Eyetwitch",1).
cost_symbol("Eyetwitch",1,b).
identity("Eyetwitch",b).
printed("Eyetwitch",type(creature)).
printed("Eyetwitch",subtype(creature,"Eye")).
printed("Eyetwitch",subtype(creature,"Bat")).
printed("Eyetwitch",color(b)).
printed("Eyetwitch",keyword("flying")).
printed("Eyetwitch",ability(("Eyetwitch",1))).
ability(("Eyetwitch",1),triggered).
triggers(("Eyetwitch",1),dies(filter(self,anything))).
instruction(("Eyetwitch",1),1,game,might(cards)).

card("Ezekiel Sims, Spider-Totem").
legal("Ezekiel Sims, Spider-Totem").
printed_size("Ezekiel Sims, Spider-Totem",3,5).
mana_value("Ezekiel Sims, Spider-Totem",5).
cost_symbol("Ezekiel Sims, Spider-Totem",1,g).
identity("Ezekiel Sims, Spider-Totem",g).
printed("Ezekiel Sims, Spider-Totem",supertype(legendary)).
printed("Ezekiel Sims, Spider-Totem",type(creature)).
printed("Ezekiel Sims, Spider-Totem",subtype(creature,"Spider")).
printed("Ezekiel Sims, Spider-Totem",subtype(creature,"Human")).
printed("Ezekiel Sims, Spider-Totem",subtype(creature,"Advisor")).
printed("Ezekiel Sims, Spider-Totem",color(g)).
printed("Ezekiel Sims, Spider-Totem",keyword("reach")).
printed("Ezekiel Sims, Spider-Totem",ability(("Ezekiel Sims, Spider-Totem",1))).
ability(("Ezekiel Sims, Spider-Totem",1),triggered).
targeted(("Ezekiel Sims, Spider-Totem",1)).
lasting(("Ezekiel Sims, Spider-Totem",1)).
continuous(("Ezekiel Sims, Spider-Totem",1),1,filter(target,anything),always).
change(("Ezekiel Sims, Spider-Totem",1),1,boost(2,2)).
may_trigger(("Ezekiel Sims, Spider-Totem",1),turn_ends(you)).
target(("Ezekiel Sims, Spider-Totem",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Spider")))).
instruction(("Ezekiel Sims, Spider-Totem",1),1,slot(1),boost(2,2)).

card("Ezio Auditore da Firenze").
legal("Ezio Auditore da Firenze").
printed_size("Ezio Auditore da Firenze",3,2).
mana_value("Ezio Auditore da Firenze",2).
cost_symbol("Ezio Auditore da Firenze",1,b).
identity("Ezio Auditore da Firenze",w).
identity("Ezio Auditore da Firenze",u).
identity("Ezio Auditore da Firenze",b).
identity("Ezio Auditore da Firenze",r).
identity("Ezio Auditore da Firenze",g).
printed("Ezio Auditore da Firenze",supertype(legendary)).
printed("Ezio Auditore da Firenze",type(creature)).
printed("Ezio Auditore da Firenze",subtype(creature,"Human")).
printed("Ezio Auditore da Firenze",subtype(creature,"Assassin")).
printed("Ezio Auditore da Firenze",color(b)).
printed("Ezio Auditore da Firenze",keyword("menace")).
printed("Ezio Auditore da Firenze",ability(("Ezio Auditore da Firenze",1))).
ability(("Ezio Auditore da Firenze",1),static).
printed("Ezio Auditore da Firenze",ability(("Ezio Auditore da Firenze",2))).
ability(("Ezio Auditore da Firenze",2),triggered).

card("Ezio, Blade of Vengeance").
legal("Ezio, Blade of Vengeance").
printed_size("Ezio, Blade of Vengeance",5,5).
mana_value("Ezio, Blade of Vengeance",5).
cost_symbol("Ezio, Blade of Vengeance",1,u).
cost_symbol("Ezio, Blade of Vengeance",2,b).
identity("Ezio, Blade of Vengeance",u).
identity("Ezio, Blade of Vengeance",b).
printed("Ezio, Blade of Vengeance",supertype(legendary)).
printed("Ezio, Blade of Vengeance",type(creature)).
printed("Ezio, Blade of Vengeance",subtype(creature,"Human")).
printed("Ezio, Blade of Vengeance",subtype(creature,"Assassin")).
printed("Ezio, Blade of Vengeance",color(u)).
printed("Ezio, Blade of Vengeance",color(b)).
printed("Ezio, Blade of Vengeance",keyword("deathtouch")).
printed("Ezio, Blade of Vengeance",ability(("Ezio, Blade of Vengeance",1))).
ability(("Ezio, Blade of Vengeance",1),triggered).

card("Ezio, Brash Novice").
legal("Ezio, Brash Novice").
printed_size("Ezio, Brash Novice",1,1).
mana_value("Ezio, Brash Novice",2).
cost_symbol("Ezio, Brash Novice",1,r).
cost_symbol("Ezio, Brash Novice",1,w).
identity("Ezio, Brash Novice",w).
identity("Ezio, Brash Novice",r).
printed("Ezio, Brash Novice",supertype(legendary)).
printed("Ezio, Brash Novice",type(creature)).
printed("Ezio, Brash Novice",subtype(creature,"Human")).
printed("Ezio, Brash Novice",color(w)).
printed("Ezio, Brash Novice",color(r)).
printed("Ezio, Brash Novice",ability(("Ezio, Brash Novice",1))).
ability(("Ezio, Brash Novice",1),triggered).
printed("Ezio, Brash Novice",ability(("Ezio, Brash Novice",2))).
ability(("Ezio, Brash Novice",2),static).
continuous(("Ezio, Brash Novice",2),1,filter(self,anything),at_least(total(counters(any),filter(self,anything)),2)).
change(("Ezio, Brash Novice",2),1,add(keyword("first strike"))).
change(("Ezio, Brash Novice",2),1,add(subtype(creature,"Assassin"))).

card("Ezrim, Agency Chief").
legal("Ezrim, Agency Chief").
printed_size("Ezrim, Agency Chief",5,5).
mana_value("Ezrim, Agency Chief",5).
cost_symbol("Ezrim, Agency Chief",1,w).
cost_symbol("Ezrim, Agency Chief",2,w).
cost_symbol("Ezrim, Agency Chief",3,u).
cost_symbol("Ezrim, Agency Chief",4,u).
identity("Ezrim, Agency Chief",w).
identity("Ezrim, Agency Chief",u).
printed("Ezrim, Agency Chief",supertype(legendary)).
printed("Ezrim, Agency Chief",type(creature)).
printed("Ezrim, Agency Chief",subtype(creature,"Archon")).
printed("Ezrim, Agency Chief",subtype(creature,"Detective")).
printed("Ezrim, Agency Chief",color(w)).
printed("Ezrim, Agency Chief",color(u)).
printed("Ezrim, Agency Chief",keyword("flying")).
printed("Ezrim, Agency Chief",ability(("Ezrim, Agency Chief",1))).
ability(("Ezrim, Agency Chief",1),triggered).
triggers(("Ezrim, Agency Chief",1),enters(filter(self,anything))).
instruction(("Ezrim, Agency Chief",1),1,game,might(newcomers)).
printed("Ezrim, Agency Chief",ability(("Ezrim, Agency Chief",2))).
ability(("Ezrim, Agency Chief",2),activated).
lasting(("Ezrim, Agency Chief",2)).
on_source(("Ezrim, Agency Chief",2)).
unmodelled(("Ezrim, Agency Chief",2),keyword("vigilance"),filter(target,anything)).
unmodelled(("Ezrim, Agency Chief",2),keyword("lifelink"),filter(target,anything)).
unmodelled(("Ezrim, Agency Chief",2),keywords,filter(target,anything)).
cost(("Ezrim, Agency Chief",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Ezrim, Agency Chief",2),1,self,might(brief(traits))).

card("Ezuri, Claw of Progress").
legal("Ezuri, Claw of Progress").
printed_size("Ezuri, Claw of Progress",3,3).
mana_value("Ezuri, Claw of Progress",4).
cost_symbol("Ezuri, Claw of Progress",1,g).
cost_symbol("Ezuri, Claw of Progress",2,u).
identity("Ezuri, Claw of Progress",u).
identity("Ezuri, Claw of Progress",g).
printed("Ezuri, Claw of Progress",supertype(legendary)).
printed("Ezuri, Claw of Progress",type(creature)).
printed("Ezuri, Claw of Progress",subtype(creature,"Phyrexian")).
printed("Ezuri, Claw of Progress",subtype(creature,"Elf")).
printed("Ezuri, Claw of Progress",subtype(creature,"Warrior")).
printed("Ezuri, Claw of Progress",color(u)).
printed("Ezuri, Claw of Progress",color(g)).
printed("Ezuri, Claw of Progress",ability(("Ezuri, Claw of Progress",1))).
ability(("Ezuri, Claw of Progress",1),triggered).
triggers(("Ezuri, Claw of Progress",1),enters(filter(battlefield(you),both(type(creature),non(at_least(power,3)))))).
instruction(("Ezuri, Claw of Progress",1),1,self,might(counters)).
instruction(("Ezuri, Claw of Progress",1),1,game,might(life)).
printed("Ezuri, Claw of Progress",ability(("Ezuri, Claw of Progress",2))).
ability(("Ezuri, Claw of Progress",2),triggered).
targeted(("Ezuri, Claw of Progress",2)).
may_trigger(("Ezuri, Claw of Progress",2),turn_ends(you)).
target(("Ezuri, Claw of Progress",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Ezuri, Claw of Progress",2),1,not_source).
instruction(("Ezuri, Claw of Progress",2),1,slot(1),might(counters)).

card("Ezuri, Renegade Leader").
legal("Ezuri, Renegade Leader").
printed_size("Ezuri, Renegade Leader",2,2).
mana_value("Ezuri, Renegade Leader",3).
cost_symbol("Ezuri, Renegade Leader",1,g).
cost_symbol("Ezuri, Renegade Leader",2,g).
identity("Ezuri, Renegade Leader",g).
printed("Ezuri, Renegade Leader",supertype(legendary)).
printed("Ezuri, Renegade Leader",type(creature)).
printed("Ezuri, Renegade Leader",subtype(creature,"Elf")).
printed("Ezuri, Renegade Leader",subtype(creature,"Warrior")).
printed("Ezuri, Renegade Leader",color(g)).
printed("Ezuri, Renegade Leader",ability(("Ezuri, Renegade Leader",1))).
ability(("Ezuri, Renegade Leader",1),activated).
targeted(("Ezuri, Renegade Leader",1)).
target(("Ezuri, Renegade Leader",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Elf")))).
target_limit(("Ezuri, Renegade Leader",1),1,not_source).
instruction(("Ezuri, Renegade Leader",1),1,slot(1),might(shield)).
printed("Ezuri, Renegade Leader",ability(("Ezuri, Renegade Leader",2))).
ability(("Ezuri, Renegade Leader",2),activated).
lasting(("Ezuri, Renegade Leader",2)).
continuous(("Ezuri, Renegade Leader",2),1,filter(battlefield(you),both(subtype(creature,"Elf"),type(creature))),always).
change(("Ezuri, Renegade Leader",2),1,boost(3,3)).
change(("Ezuri, Renegade Leader",2),1,add(keyword("trample"))).
instruction(("Ezuri, Renegade Leader",2),1,each(filter(battlefield(you),both(subtype(creature,"Elf"),type(creature)))),boost(3,3)).
instruction(("Ezuri, Renegade Leader",2),1,each(filter(battlefield(you),both(subtype(creature,"Elf"),type(creature)))),grant("trample")).

card("Ezuri, Stalker of Spheres").
legal("Ezuri, Stalker of Spheres").
printed_size("Ezuri, Stalker of Spheres",3,3).
mana_value("Ezuri, Stalker of Spheres",4).
cost_symbol("Ezuri, Stalker of Spheres",1,g).
cost_symbol("Ezuri, Stalker of Spheres",2,u).
identity("Ezuri, Stalker of Spheres",u).
identity("Ezuri, Stalker of Spheres",g).
printed("Ezuri, Stalker of Spheres",supertype(legendary)).
printed("Ezuri, Stalker of Spheres",type(creature)).
printed("Ezuri, Stalker of Spheres",subtype(creature,"Phyrexian")).
printed("Ezuri, Stalker of Spheres",subtype(creature,"Elf")).
printed("Ezuri, Stalker of Spheres",subtype(creature,"Warrior")).
printed("Ezuri, Stalker of Spheres",color(u)).
printed("Ezuri, Stalker of Spheres",color(g)).
printed("Ezuri, Stalker of Spheres",ability(("Ezuri, Stalker of Spheres",1))).
ability(("Ezuri, Stalker of Spheres",1),triggered).
triggers(("Ezuri, Stalker of Spheres",1),enters(filter(self,anything))).
instruction(("Ezuri, Stalker of Spheres",1),1,all,might(counters)).
instruction(("Ezuri, Stalker of Spheres",1),1,all,might(presence)).
instruction(("Ezuri, Stalker of Spheres",1),1,game,might(life)).
printed("Ezuri, Stalker of Spheres",ability(("Ezuri, Stalker of Spheres",2))).
ability(("Ezuri, Stalker of Spheres",2),triggered).
may_trigger(("Ezuri, Stalker of Spheres",2),counters).
instruction(("Ezuri, Stalker of Spheres",2),1,game,draw).

card("Ezuri's Archers").
legal("Ezuri's Archers").
printed_size("Ezuri's Archers",1,2).
mana_value("Ezuri's Archers",1).
cost_symbol("Ezuri's Archers",1,g).
identity("Ezuri's Archers",g).
printed("Ezuri's Archers",type(creature)).
printed("Ezuri's Archers",subtype(creature,"Elf")).
printed("Ezuri's Archers",subtype(creature,"Archer")).
printed("Ezuri's Archers",color(g)).
printed("Ezuri's Archers",keyword("reach")).
printed("Ezuri's Archers",ability(("Ezuri's Archers",1))).
ability(("Ezuri's Archers",1),triggered).
lasting(("Ezuri's Archers",1)).
on_source(("Ezuri's Archers",1)).
continuous(("Ezuri's Archers",1),1,filter(target,anything),always).
change(("Ezuri's Archers",1),1,boost(3,0)).

card("Ezuri's Brigade").
legal("Ezuri's Brigade").
printed_size("Ezuri's Brigade",4,4).
mana_value("Ezuri's Brigade",4).
cost_symbol("Ezuri's Brigade",1,g).
cost_symbol("Ezuri's Brigade",2,g).
identity("Ezuri's Brigade",g).
printed("Ezuri's Brigade",type(creature)).
printed("Ezuri's Brigade",subtype(creature,"Elf")).
printed("Ezuri's Brigade",subtype(creature,"Warrior")).
printed("Ezuri's Brigade",color(g)).
printed("Ezuri's Brigade",ability(("Ezuri's Brigade",1))).
ability(("Ezuri's Brigade",1),static).
continuous(("Ezuri's Brigade",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Ezuri's Brigade",1),1,boost(4,4)).
change(("Ezuri's Brigade",1),1,add(keyword("trample"))).

card("Ezuri's Predation").
legal("Ezuri's Predation").
mana_value("Ezuri's Predation",8).
cost_symbol("Ezuri's Predation",1,g).
cost_symbol("Ezuri's Predation",2,g).
cost_symbol("Ezuri's Predation",3,g).
identity("Ezuri's Predation",g).
printed("Ezuri's Predation",type(sorcery)).
printed("Ezuri's Predation",color(g)).
printed("Ezuri's Predation",ability(("Ezuri's Predation",1))).
ability(("Ezuri's Predation",1),spell).
instruction(("Ezuri's Predation",1),1,game,might(newcomers)).
instruction(("Ezuri's Predation",1),1,all,might(presence)).
instruction(("Ezuri's Predation",1),1,game,might(cards)).

card("Ezzaroot Channeler").
legal("Ezzaroot Channeler").
printed_size("Ezzaroot Channeler",4,6).
mana_value("Ezzaroot Channeler",6).
cost_symbol("Ezzaroot Channeler",1,g).
identity("Ezzaroot Channeler",g).
printed("Ezzaroot Channeler",type(creature)).
printed("Ezzaroot Channeler",subtype(creature,"Treefolk")).
printed("Ezzaroot Channeler",subtype(creature,"Druid")).
printed("Ezzaroot Channeler",color(g)).
printed("Ezzaroot Channeler",keyword("reach")).
printed("Ezzaroot Channeler",ability(("Ezzaroot Channeler",1))).
ability(("Ezzaroot Channeler",1),static).
printed("Ezzaroot Channeler",ability(("Ezzaroot Channeler",2))).
ability(("Ezzaroot Channeler",2),activated).
tap_cost(("Ezzaroot Channeler",2)).
instruction(("Ezzaroot Channeler",2),1,players(you),gain_life(2)).

