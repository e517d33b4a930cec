% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Yoke of the Damned").
legal("Yoke of the Damned").
mana_value("Yoke of the Damned",2).
cost_symbol("Yoke of the Damned",1,b).
identity("Yoke of the Damned",b).
printed("Yoke of the Damned",type(enchantment)).
printed("Yoke of the Damned",subtype(enchantment,"Aura")).
printed("Yoke of the Damned",color(b)).
printed("Yoke of the Damned",keyword("enchant")).
printed("Yoke of the Damned",ability(("Yoke of the Damned",1))).
ability(("Yoke of the Damned",1),static).
enchants(("Yoke of the Damned",1)).
target(("Yoke of the Damned",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Yoke of the Damned",ability(("Yoke of the Damned",2))).
ability(("Yoke of the Damned",2),triggered).
triggers(("Yoke of the Damned",2),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Yoke of the Damned",2),1,each(filter(attached,anything)),move(destroy)).

card("Yoked Ox").
legal("Yoked Ox").
printed_size("Yoked Ox",0,4).
mana_value("Yoked Ox",1).
cost_symbol("Yoked Ox",1,w).
identity("Yoked Ox",w).
printed("Yoked Ox",type(creature)).
printed("Yoked Ox",subtype(creature,"Ox")).
printed("Yoked Ox",color(w)).

card("Yoked Plowbeast").
legal("Yoked Plowbeast").
printed_size("Yoked Plowbeast",5,5).
mana_value("Yoked Plowbeast",7).
cost_symbol("Yoked Plowbeast",1,w).
cost_symbol("Yoked Plowbeast",2,w).
identity("Yoked Plowbeast",w).
printed("Yoked Plowbeast",type(creature)).
printed("Yoked Plowbeast",subtype(creature,"Beast")).
printed("Yoked Plowbeast",color(w)).
printed("Yoked Plowbeast",keyword("cycling")).
printed("Yoked Plowbeast",ability(("Yoked Plowbeast",1))).
ability(("Yoked Plowbeast",1),activated).
cost(("Yoked Plowbeast",1),give(discard,1,filter(self,anything))).
restriction(("Yoked Plowbeast",1),elsewhere).

card("Yomiji, Who Bars the Way").
legal("Yomiji, Who Bars the Way").
printed_size("Yomiji, Who Bars the Way",4,4).
mana_value("Yomiji, Who Bars the Way",7).
cost_symbol("Yomiji, Who Bars the Way",1,w).
cost_symbol("Yomiji, Who Bars the Way",2,w).
identity("Yomiji, Who Bars the Way",w).
printed("Yomiji, Who Bars the Way",supertype(legendary)).
printed("Yomiji, Who Bars the Way",type(creature)).
printed("Yomiji, Who Bars the Way",subtype(creature,"Spirit")).
printed("Yomiji, Who Bars the Way",color(w)).
printed("Yomiji, Who Bars the Way",ability(("Yomiji, Who Bars the Way",1))).
ability(("Yomiji, Who Bars the Way",1),triggered).
triggers(("Yomiji, Who Bars the Way",1),dies(filter(except(battlefield(everyone),self),supertype(legendary)))).
instruction(("Yomiji, Who Bars the Way",1),1,game,might(cards)).

card("Yore-Tiller Nephilim").
legal("Yore-Tiller Nephilim").
printed_size("Yore-Tiller Nephilim",2,2).
mana_value("Yore-Tiller Nephilim",4).
cost_symbol("Yore-Tiller Nephilim",1,w).
cost_symbol("Yore-Tiller Nephilim",2,u).
cost_symbol("Yore-Tiller Nephilim",3,b).
cost_symbol("Yore-Tiller Nephilim",4,r).
identity("Yore-Tiller Nephilim",w).
identity("Yore-Tiller Nephilim",u).
identity("Yore-Tiller Nephilim",b).
identity("Yore-Tiller Nephilim",r).
printed("Yore-Tiller Nephilim",type(creature)).
printed("Yore-Tiller Nephilim",subtype(creature,"Nephilim")).
printed("Yore-Tiller Nephilim",color(w)).
printed("Yore-Tiller Nephilim",color(u)).
printed("Yore-Tiller Nephilim",color(b)).
printed("Yore-Tiller Nephilim",color(r)).
printed("Yore-Tiller Nephilim",ability(("Yore-Tiller Nephilim",1))).
ability(("Yore-Tiller Nephilim",1),triggered).
targeted(("Yore-Tiller Nephilim",1)).

card("Yorion, Sky Nomad").
legal("Yorion, Sky Nomad").
printed_size("Yorion, Sky Nomad",4,5).
mana_value("Yorion, Sky Nomad",5).
cost_symbol("Yorion, Sky Nomad",1,w).
cost_symbol("Yorion, Sky Nomad",1,u).
cost_symbol("Yorion, Sky Nomad",2,w).
cost_symbol("Yorion, Sky Nomad",2,u).
identity("Yorion, Sky Nomad",w).
identity("Yorion, Sky Nomad",u).
printed("Yorion, Sky Nomad",supertype(legendary)).
printed("Yorion, Sky Nomad",type(creature)).
printed("Yorion, Sky Nomad",subtype(creature,"Bird")).
printed("Yorion, Sky Nomad",subtype(creature,"Serpent")).
printed("Yorion, Sky Nomad",color(w)).
printed("Yorion, Sky Nomad",color(u)).
printed("Yorion, Sky Nomad",keyword("companion")).
printed("Yorion, Sky Nomad",keyword("flying")).
printed("Yorion, Sky Nomad",ability(("Yorion, Sky Nomad",1))).
ability(("Yorion, Sky Nomad",1),triggered).
triggers(("Yorion, Sky Nomad",1),enters(filter(self,anything))).
instruction(("Yorion, Sky Nomad",1),1,future,might(anything)).

card("Yorvo, Lord of Garenbrig").
legal("Yorvo, Lord of Garenbrig").
printed_size("Yorvo, Lord of Garenbrig",0,0).
mana_value("Yorvo, Lord of Garenbrig",3).
cost_symbol("Yorvo, Lord of Garenbrig",1,g).
cost_symbol("Yorvo, Lord of Garenbrig",2,g).
cost_symbol("Yorvo, Lord of Garenbrig",3,g).
identity("Yorvo, Lord of Garenbrig",g).
printed("Yorvo, Lord of Garenbrig",supertype(legendary)).
printed("Yorvo, Lord of Garenbrig",type(creature)).
printed("Yorvo, Lord of Garenbrig",subtype(creature,"Giant")).
printed("Yorvo, Lord of Garenbrig",subtype(creature,"Noble")).
printed("Yorvo, Lord of Garenbrig",color(g)).
printed("Yorvo, Lord of Garenbrig",ability(("Yorvo, Lord of Garenbrig",1))).
ability(("Yorvo, Lord of Garenbrig",1),static).
on_entering(("Yorvo, Lord of Garenbrig",1)).
instruction(("Yorvo, Lord of Garenbrig",1),1,self,put("+1/+1",4)).
printed("Yorvo, Lord of Garenbrig",ability(("Yorvo, Lord of Garenbrig",2))).
ability(("Yorvo, Lord of Garenbrig",2),triggered).
triggers(("Yorvo, Lord of Garenbrig",2),enters(filter(except(battlefield(you),self),both(color(g),type(creature))))).
instruction(("Yorvo, Lord of Garenbrig",2),1,self,put("+1/+1",1)).
instruction(("Yorvo, Lord of Garenbrig",2),2,self,might(counters)).
frail("Yorvo, Lord of Garenbrig").

card("Yosei, the Morning Star").
legal("Yosei, the Morning Star").
printed_size("Yosei, the Morning Star",5,5).
mana_value("Yosei, the Morning Star",6).
cost_symbol("Yosei, the Morning Star",1,w).
cost_symbol("Yosei, the Morning Star",2,w).
identity("Yosei, the Morning Star",w).
printed("Yosei, the Morning Star",supertype(legendary)).
printed("Yosei, the Morning Star",type(creature)).
printed("Yosei, the Morning Star",subtype(creature,"Dragon")).
printed("Yosei, the Morning Star",subtype(creature,"Spirit")).
printed("Yosei, the Morning Star",color(w)).
printed("Yosei, the Morning Star",keyword("flying")).
printed("Yosei, the Morning Star",ability(("Yosei, the Morning Star",1))).
ability(("Yosei, the Morning Star",1),triggered).
targeted(("Yosei, the Morning Star",1)).
triggers(("Yosei, the Morning Star",1),dies(filter(self,anything))).
target(("Yosei, the Morning Star",1),1,1,1,player(everyone)).
target(("Yosei, the Morning Star",1),2,0,5,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Yosei, the Morning Star",1),1,future,might(tapped)).
instruction(("Yosei, the Morning Star",1),1,future,might(untapping)).
instruction(("Yosei, the Morning Star",1),2,slot(2),tap).

card("Yoshimaru, Ever Faithful").
legal("Yoshimaru, Ever Faithful").
printed_size("Yoshimaru, Ever Faithful",1,1).
mana_value("Yoshimaru, Ever Faithful",1).
cost_symbol("Yoshimaru, Ever Faithful",1,w).
identity("Yoshimaru, Ever Faithful",w).
printed("Yoshimaru, Ever Faithful",supertype(legendary)).
printed("Yoshimaru, Ever Faithful",type(creature)).
printed("Yoshimaru, Ever Faithful",subtype(creature,"Dog")).
printed("Yoshimaru, Ever Faithful",color(w)).
printed("Yoshimaru, Ever Faithful",keyword("partner")).
printed("Yoshimaru, Ever Faithful",ability(("Yoshimaru, Ever Faithful",1))).
ability(("Yoshimaru, Ever Faithful",1),triggered).
triggers(("Yoshimaru, Ever Faithful",1),enters(filter(except(battlefield(you),self),supertype(legendary)))).
instruction(("Yoshimaru, Ever Faithful",1),1,self,put("+1/+1",1)).

card("Yotia Declares War").
legal("Yotia Declares War").
mana_value("Yotia Declares War",2).
cost_symbol("Yotia Declares War",1,r).
identity("Yotia Declares War",r).
printed("Yotia Declares War",type(enchantment)).
printed("Yotia Declares War",subtype(enchantment,"Saga")).
printed("Yotia Declares War",color(r)).
printed("Yotia Declares War",keyword("read ahead")).
printed("Yotia Declares War",ability(("Yotia Declares War",1))).
ability(("Yotia Declares War",1),triggered).
triggers(("Yotia Declares War",1),enters(filter(self,anything))).
instruction(("Yotia Declares War",1),1,game,might(newcomers)).
printed("Yotia Declares War",ability(("Yotia Declares War",2))).
ability(("Yotia Declares War",2),triggered).
may_trigger(("Yotia Declares War",2),turn_begins(you)).
may_trigger(("Yotia Declares War",2),more_lore).
instruction(("Yotia Declares War",2),1,all,might(tapped)).
instruction(("Yotia Declares War",2),1,all,might(damage)).
instruction(("Yotia Declares War",2),1,game,might(life)).
printed("Yotia Declares War",ability(("Yotia Declares War",3))).
ability(("Yotia Declares War",3),triggered).
targeted(("Yotia Declares War",3)).
lasting(("Yotia Declares War",3)).
continuous(("Yotia Declares War",3),1,filter(target,anything),always).
change(("Yotia Declares War",3),1,add(type(artifact))).
change(("Yotia Declares War",3),1,add(type(creature))).
change(("Yotia Declares War",3),1,set_size(4,4)).
may_trigger(("Yotia Declares War",3),turn_begins(you)).
may_trigger(("Yotia Declares War",3),more_lore).
target(("Yotia Declares War",3),1,0,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Yotia Declares War",3),1,slot(1),begin(turn)).
instruction(("Yotia Declares War",3),1,slot(1),otherwise(brief(size))).
instruction(("Yotia Declares War",3),1,slot(1),otherwise(presence)).
instruction(("Yotia Declares War",3),1,slot(1),otherwise(brief(traits))).
instruction(("Yotia Declares War",3),1,slot(1),otherwise(counters)).
starts_with("Yotia Declares War","lore",1).
on_entering(keyword("read ahead")).
instruction(keyword("read ahead"),1,self,might(counters)).

card("Yotian Courier").
printed_size("Yotian Courier",2,2).
mana_value("Yotian Courier",2).
cost_symbol("Yotian Courier",1,u).
cost_symbol("Yotian Courier",2,r).
identity("Yotian Courier",u).
identity("Yotian Courier",r).
printed("Yotian Courier",type(creature)).
printed("Yotian Courier",subtype(creature,"Human")).
printed("Yotian Courier",subtype(creature,"Artificer")).
printed("Yotian Courier",color(u)).
printed("Yotian Courier",color(r)).
printed("Yotian Courier",keyword("flying")).
printed("Yotian Courier",ability(("Yotian Courier",1))).
ability(("Yotian Courier",1),triggered).

card("Yotian Dissident").
legal("Yotian Dissident").
printed_size("Yotian Dissident",1,1).
mana_value("Yotian Dissident",2).
cost_symbol("Yotian Dissident",1,g).
cost_symbol("Yotian Dissident",2,w).
identity("Yotian Dissident",w).
identity("Yotian Dissident",g).
printed("Yotian Dissident",type(creature)).
printed("Yotian Dissident",subtype(creature,"Human")).
printed("Yotian Dissident",subtype(creature,"Artificer")).
printed("Yotian Dissident",color(w)).
printed("Yotian Dissident",color(g)).
printed("Yotian Dissident",ability(("Yotian Dissident",1))).
ability(("Yotian Dissident",1),triggered).
targeted(("Yotian Dissident",1)).
triggers(("Yotian Dissident",1),enters(filter(battlefield(you),type(artifact)))).
target(("Yotian Dissident",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Yotian Dissident",1),1,slot(1),put("+1/+1",1)).

card("Yotian Frontliner").
legal("Yotian Frontliner").
printed_size("Yotian Frontliner",1,1).
mana_value("Yotian Frontliner",1).
identity("Yotian Frontliner",w).
printed("Yotian Frontliner",type(artifact)).
printed("Yotian Frontliner",type(creature)).
printed("Yotian Frontliner",subtype(creature,"Soldier")).
printed("Yotian Frontliner",keyword("unearth")).
printed("Yotian Frontliner",ability(("Yotian Frontliner",1))).
ability(("Yotian Frontliner",1),triggered).
targeted(("Yotian Frontliner",1)).
lasting(("Yotian Frontliner",1)).
continuous(("Yotian Frontliner",1),1,filter(target,anything),always).
change(("Yotian Frontliner",1),1,boost(1,1)).

card("Yotian Medic").
legal("Yotian Medic").
printed_size("Yotian Medic",1,4).
mana_value("Yotian Medic",3).
cost_symbol("Yotian Medic",1,w).
identity("Yotian Medic",w).
printed("Yotian Medic",type(creature)).
printed("Yotian Medic",subtype(creature,"Human")).
printed("Yotian Medic",subtype(creature,"Cleric")).
printed("Yotian Medic",subtype(creature,"Soldier")).
printed("Yotian Medic",color(w)).
printed("Yotian Medic",keyword("lifelink")).

card("Yotian Soldier").
legal("Yotian Soldier").
printed_size("Yotian Soldier",1,4).
mana_value("Yotian Soldier",3).
printed("Yotian Soldier",type(artifact)).
printed("Yotian Soldier",type(creature)).
printed("Yotian Soldier",subtype(creature,"Soldier")).
printed("Yotian Soldier",keyword("vigilance")).

card("Yotian Tactician").
legal("Yotian Tactician").
printed_size("Yotian Tactician",3,4).
mana_value("Yotian Tactician",4).
cost_symbol("Yotian Tactician",1,w).
cost_symbol("Yotian Tactician",2,u).
identity("Yotian Tactician",w).
identity("Yotian Tactician",u).
printed("Yotian Tactician",type(creature)).
printed("Yotian Tactician",subtype(creature,"Human")).
printed("Yotian Tactician",subtype(creature,"Soldier")).
printed("Yotian Tactician",color(w)).
printed("Yotian Tactician",color(u)).
printed("Yotian Tactician",ability(("Yotian Tactician",1))).
ability(("Yotian Tactician",1),static).
continuous(("Yotian Tactician",1),1,filter(except(battlefield(you),self),subtype(creature,"Soldier")),always).
change(("Yotian Tactician",1),1,boost(1,1)).

card("You and Ooze Army?").
mana_value("You and Ooze Army?",4).
cost_symbol("You and Ooze Army?",1,g).
identity("You and Ooze Army?",g).
printed("You and Ooze Army?",type(sorcery)).
printed("You and Ooze Army?",color(g)).
printed("You and Ooze Army?",ability(("You and Ooze Army?",1))).
ability(("You and Ooze Army?",1),spell).
lasting(("You and Ooze Army?",1)).
continuous(("You and Ooze Army?",1),1,filter(target,anything),always).
change(("You and Ooze Army?",1),1,add(subtype(creature,"Ooze"))).
instruction(("You and Ooze Army?",1),1,future,might(anything)).

card("You Are Already Dead").
legal("You Are Already Dead").
mana_value("You Are Already Dead",1).
cost_symbol("You Are Already Dead",1,b).
identity("You Are Already Dead",b).
printed("You Are Already Dead",type(instant)).
printed("You Are Already Dead",color(b)).
printed("You Are Already Dead",ability(("You Are Already Dead",1))).
ability(("You Are Already Dead",1),spell).
targeted(("You Are Already Dead",1)).
target(("You Are Already Dead",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("You Are Already Dead",1),1,slot(1),might(presence)).
instruction(("You Are Already Dead",1),1,game,might(cards)).
instruction(("You Are Already Dead",1),2,game,draw).

card("You Are Unworthy of Mercy").
printed("You Are Unworthy of Mercy",type(scheme)).
printed("You Are Unworthy of Mercy",ability(("You Are Unworthy of Mercy",1))).
ability(("You Are Unworthy of Mercy",1),triggered).

card("You Cannot Hide from Me").
printed("You Cannot Hide from Me",supertype(ongoing)).
printed("You Cannot Hide from Me",type(scheme)).
printed("You Cannot Hide from Me",ability(("You Cannot Hide from Me",1))).
ability(("You Cannot Hide from Me",1),triggered).
targeted(("You Cannot Hide from Me",1)).
lasting(("You Cannot Hide from Me",1)).
continuous(("You Cannot Hide from Me",1),1,filter(target,anything),always).
change(("You Cannot Hide from Me",1),1,boost(2,2)).
change(("You Cannot Hide from Me",1),1,add(keyword("vigilance"))).
may_trigger(("You Cannot Hide from Me",1),turn_ends(you)).
target(("You Cannot Hide from Me",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("You Cannot Hide from Me",1),1,slot(1),boost(2,2)).
instruction(("You Cannot Hide from Me",1),1,slot(1),grant("vigilance")).
printed("You Cannot Hide from Me",ability(("You Cannot Hide from Me",2))).
ability(("You Cannot Hide from Me",2),triggered).
may_trigger(("You Cannot Hide from Me",2),turn_ends(opponents)).
triggers_if(("You Cannot Hide from Me",2),unknown).
instruction(("You Cannot Hide from Me",2),1,future,might(anything)).

card("You Cannot Pass!").
legal("You Cannot Pass!").
mana_value("You Cannot Pass!",1).
cost_symbol("You Cannot Pass!",1,w).
identity("You Cannot Pass!",w).
printed("You Cannot Pass!",type(instant)).
printed("You Cannot Pass!",color(w)).
printed("You Cannot Pass!",ability(("You Cannot Pass!",1))).
ability(("You Cannot Pass!",1),spell).
targeted(("You Cannot Pass!",1)).
target(("You Cannot Pass!",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("You Cannot Pass!",1),1,slot(1),might(presence)).
instruction(("You Cannot Pass!",1),1,game,might(cards)).

card("You Come to a River").
legal("You Come to a River").
mana_value("You Come to a River",2).
cost_symbol("You Come to a River",1,u).
identity("You Come to a River",u).
printed("You Come to a River",type(instant)).
printed("You Come to a River",color(u)).
printed("You Come to a River",ability(("You Come to a River",1))).
ability(("You Come to a River",1),spell).
targeted(("You Come to a River",1)).
lasting(("You Come to a River",1)).
continuous(("You Come to a River",1),1,filter(target,anything),always).
change(("You Come to a River",1),1,boost(1,0)).
mode_target(("You Come to a River",1),1,permanent(filter(battlefield(everyone),non(type(land))))).
mode_target(("You Come to a River",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("You Come to a River",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target(("You Come to a River",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("You Come to a River",1),1,modal).
instruction(("You Come to a River",1),1,slot(1),might(presence)).
instruction(("You Come to a River",1),1,game,might(cards)).
instruction(("You Come to a River",1),1,slot(1),might(brief(size))).

card("You Come to the Gnoll Camp").
legal("You Come to the Gnoll Camp").
mana_value("You Come to the Gnoll Camp",2).
cost_symbol("You Come to the Gnoll Camp",1,r).
identity("You Come to the Gnoll Camp",r).
printed("You Come to the Gnoll Camp",type(instant)).
printed("You Come to the Gnoll Camp",color(r)).
printed("You Come to the Gnoll Camp",ability(("You Come to the Gnoll Camp",1))).
ability(("You Come to the Gnoll Camp",1),spell).
targeted(("You Come to the Gnoll Camp",1)).
lasting(("You Come to the Gnoll Camp",1)).
continuous(("You Come to the Gnoll Camp",1),1,filter(target,anything),always).
change(("You Come to the Gnoll Camp",1),1,boost(3,1)).
target(("You Come to the Gnoll Camp",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("You Come to the Gnoll Camp",1),1,uncounted).
instruction(("You Come to the Gnoll Camp",1),1,slot(1),might(brief(size))).

card("You Compleat Me").
mana_value("You Compleat Me",3).
cost_symbol("You Compleat Me",1,b).
cost_symbol("You Compleat Me",2,b).
identity("You Compleat Me",b).
printed("You Compleat Me",type(sorcery)).
printed("You Compleat Me",color(b)).
printed("You Compleat Me",ability(("You Compleat Me",1))).
ability(("You Compleat Me",1),spell).
instruction(("You Compleat Me",1),1,self,might(traits)).
instruction(("You Compleat Me",1),1,self,might(size)).
instruction(("You Compleat Me",1),1,self,might(presence)).
instruction(("You Compleat Me",1),1,self,might(counters)).
instruction(("You Compleat Me",1),2,future,might(anything)).
guard(("You Compleat Me",1),1,only_if(at_least(stat(you,"life"),11))).

card("You Exist Only to Amuse").
printed("You Exist Only to Amuse",type(scheme)).
printed("You Exist Only to Amuse",ability(("You Exist Only to Amuse",1))).
ability(("You Exist Only to Amuse",1),triggered).
lasting(("You Exist Only to Amuse",1)).
continuous(("You Exist Only to Amuse",1),1,filter(battlefield(opponents),type(creature)),always).
change(("You Exist Only to Amuse",1),1,set_size(1,1)).
change(("You Exist Only to Amuse",1),1,clear(abilities)).

card("You Find a Cursed Idol").
legal("You Find a Cursed Idol").
mana_value("You Find a Cursed Idol",2).
cost_symbol("You Find a Cursed Idol",1,g).
identity("You Find a Cursed Idol",g).
printed("You Find a Cursed Idol",type(sorcery)).
printed("You Find a Cursed Idol",color(g)).
printed("You Find a Cursed Idol",ability(("You Find a Cursed Idol",1))).
ability(("You Find a Cursed Idol",1),spell).
targeted(("You Find a Cursed Idol",1)).
mode_target(("You Find a Cursed Idol",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("You Find a Cursed Idol",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("You Find a Cursed Idol",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("You Find a Cursed Idol",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("You Find a Cursed Idol",1),1,modal).
instruction(("You Find a Cursed Idol",1),1,future,might(anything)).

card("You Find Some Prisoners").
legal("You Find Some Prisoners").
mana_value("You Find Some Prisoners",2).
cost_symbol("You Find Some Prisoners",1,r).
identity("You Find Some Prisoners",r).
printed("You Find Some Prisoners",type(instant)).
printed("You Find Some Prisoners",color(r)).
printed("You Find Some Prisoners",ability(("You Find Some Prisoners",1))).
ability(("You Find Some Prisoners",1),spell).
targeted(("You Find Some Prisoners",1)).
mode_target(("You Find Some Prisoners",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("You Find Some Prisoners",1),2,player(opponents)).
target(("You Find Some Prisoners",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("You Find Some Prisoners",1),1,1,1,player(opponents)).
target_limit(("You Find Some Prisoners",1),1,modal).
instruction(("You Find Some Prisoners",1),1,slot(1),might(presence)).
instruction(("You Find Some Prisoners",1),1,game,might(cards)).

card("You Find the Villains' Lair").
legal("You Find the Villains' Lair").
mana_value("You Find the Villains' Lair",3).
cost_symbol("You Find the Villains' Lair",1,u).
cost_symbol("You Find the Villains' Lair",2,u).
identity("You Find the Villains' Lair",u).
printed("You Find the Villains' Lair",type(instant)).
printed("You Find the Villains' Lair",color(u)).
printed("You Find the Villains' Lair",ability(("You Find the Villains' Lair",1))).
ability(("You Find the Villains' Lair",1),spell).
targeted(("You Find the Villains' Lair",1)).
mode_target(("You Find the Villains' Lair",1),1,spell(everyone,filter(self,anything))).
target(("You Find the Villains' Lair",1),1,0,1,spell(everyone,filter(self,anything))).
target_limit(("You Find the Villains' Lair",1),1,modal).
instruction(("You Find the Villains' Lair",1),1,slot(1),might(stack)).
instruction(("You Find the Villains' Lair",1),1,game,might(cards)).

card("You Happen On a Glade").
legal("You Happen On a Glade").
mana_value("You Happen On a Glade",3).
cost_symbol("You Happen On a Glade",1,g).
identity("You Happen On a Glade",g).
printed("You Happen On a Glade",type(instant)).
printed("You Happen On a Glade",color(g)).
printed("You Happen On a Glade",ability(("You Happen On a Glade",1))).
ability(("You Happen On a Glade",1),spell).
targeted(("You Happen On a Glade",1)).
mode_target(("You Happen On a Glade",1),1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target(("You Happen On a Glade",1),1,0,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("You Happen On a Glade",1),1,modal).
instruction(("You Happen On a Glade",1),1,game,might(cards)).
instruction(("You Happen On a Glade",1),1,slot(1),might(presence)).

card("You Hear Something on Watch").
legal("You Hear Something on Watch").
mana_value("You Hear Something on Watch",2).
cost_symbol("You Hear Something on Watch",1,w).
identity("You Hear Something on Watch",w).
printed("You Hear Something on Watch",type(instant)).
printed("You Hear Something on Watch",color(w)).
printed("You Hear Something on Watch",ability(("You Hear Something on Watch",1))).
ability(("You Hear Something on Watch",1),spell).
targeted(("You Hear Something on Watch",1)).
lasting(("You Hear Something on Watch",1)).
continuous(("You Hear Something on Watch",1),1,filter(battlefield(you),type(creature)),always).
change(("You Hear Something on Watch",1),1,boost(1,1)).
mode_target(("You Hear Something on Watch",1),1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target(("You Hear Something on Watch",1),1,0,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target_limit(("You Hear Something on Watch",1),1,modal).
instruction(("You Hear Something on Watch",1),1,all,might(brief(size))).
instruction(("You Hear Something on Watch",1),1,slot(1),might(damage)).
instruction(("You Hear Something on Watch",1),1,game,might(life)).

card("You, Iterative Playtester").
printed_size("You, Iterative Playtester",1,3).
mana_value("You, Iterative Playtester",2).
cost_symbol("You, Iterative Playtester",1,w).
identity("You, Iterative Playtester",w).
identity("You, Iterative Playtester",u).
identity("You, Iterative Playtester",b).
identity("You, Iterative Playtester",r).
identity("You, Iterative Playtester",g).
printed("You, Iterative Playtester",supertype(legendary)).
printed("You, Iterative Playtester",type(creature)).
printed("You, Iterative Playtester",subtype(creature,"Human")).
printed("You, Iterative Playtester",subtype(creature,"Gamer")).
printed("You, Iterative Playtester",color(w)).
printed("You, Iterative Playtester",ability(("You, Iterative Playtester",1))).
ability(("You, Iterative Playtester",1),activated).
tap_cost(("You, Iterative Playtester",1)).
targeted(("You, Iterative Playtester",1)).
target(("You, Iterative Playtester",1),1,1,1,roughly(card(unknown))).
target_limit(("You, Iterative Playtester",1),1,not_source).
instruction(("You, Iterative Playtester",1),1,future,might(anything)).
printed("You, Iterative Playtester",ability(("You, Iterative Playtester",2))).
ability(("You, Iterative Playtester",2),activated).
instruction(("You, Iterative Playtester",2),1,game,might(cards)).

card("You Line Up the Shot").
mana_value("You Line Up the Shot",1).
cost_symbol("You Line Up the Shot",1,g).
identity("You Line Up the Shot",g).
printed("You Line Up the Shot",type(instant)).
printed("You Line Up the Shot",color(g)).
printed("You Line Up the Shot",ability(("You Line Up the Shot",1))).
ability(("You Line Up the Shot",1),spell).
instruction(("You Line Up the Shot",1),1,game,might(cards)).

card("You Live Only Because I Will It").
printed("You Live Only Because I Will It",type(scheme)).
printed("You Live Only Because I Will It",ability(("You Live Only Because I Will It",1))).
ability(("You Live Only Because I Will It",1),triggered).

card("You Look Upon the Tarrasque").
legal("You Look Upon the Tarrasque").
mana_value("You Look Upon the Tarrasque",5).
cost_symbol("You Look Upon the Tarrasque",1,g).
identity("You Look Upon the Tarrasque",g).
printed("You Look Upon the Tarrasque",type(instant)).
printed("You Look Upon the Tarrasque",color(g)).
printed("You Look Upon the Tarrasque",ability(("You Look Upon the Tarrasque",1))).
ability(("You Look Upon the Tarrasque",1),spell).
lasting(("You Look Upon the Tarrasque",1)).
continuous(("You Look Upon the Tarrasque",1),1,filter(target,anything),always).
change(("You Look Upon the Tarrasque",1),1,boost(5,5)).
change(("You Look Upon the Tarrasque",1),1,add(keyword("indestructible"))).
mode_target(("You Look Upon the Tarrasque",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("You Look Upon the Tarrasque",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("You Look Upon the Tarrasque",1),1,modal).
instruction(("You Look Upon the Tarrasque",1),1,future,might(anything)).

card("You, Magic Playtester").
printed_size("You, Magic Playtester",1,3).
mana_value("You, Magic Playtester",2).
cost_symbol("You, Magic Playtester",1,w).
identity("You, Magic Playtester",w).
identity("You, Magic Playtester",u).
identity("You, Magic Playtester",b).
identity("You, Magic Playtester",r).
identity("You, Magic Playtester",g).
printed("You, Magic Playtester",supertype(legendary)).
printed("You, Magic Playtester",type(creature)).
printed("You, Magic Playtester",subtype(creature,"Human")).
printed("You, Magic Playtester",subtype(creature,"Gamer")).
printed("You, Magic Playtester",color(w)).
printed("You, Magic Playtester",ability(("You, Magic Playtester",1))).
ability(("You, Magic Playtester",1),activated).
tap_cost(("You, Magic Playtester",1)).
targeted(("You, Magic Playtester",1)).
target(("You, Magic Playtester",1),1,1,1,roughly(card(unknown))).
instruction(("You, Magic Playtester",1),1,future,might(anything)).
printed("You, Magic Playtester",ability(("You, Magic Playtester",2))).
ability(("You, Magic Playtester",2),activated).
instruction(("You, Magic Playtester",2),1,game,might(cards)).

card("You Meet in a Tavern").
legal("You Meet in a Tavern").
mana_value("You Meet in a Tavern",4).
cost_symbol("You Meet in a Tavern",1,g).
cost_symbol("You Meet in a Tavern",2,g).
identity("You Meet in a Tavern",g).
printed("You Meet in a Tavern",type(sorcery)).
printed("You Meet in a Tavern",color(g)).
printed("You Meet in a Tavern",ability(("You Meet in a Tavern",1))).
ability(("You Meet in a Tavern",1),spell).
lasting(("You Meet in a Tavern",1)).
continuous(("You Meet in a Tavern",1),1,filter(battlefield(you),type(creature)),always).
change(("You Meet in a Tavern",1),1,boost(2,2)).
instruction(("You Meet in a Tavern",1),1,game,might(cards)).
instruction(("You Meet in a Tavern",1),1,all,might(brief(size))).

card("You See a Guard Approach").
legal("You See a Guard Approach").
mana_value("You See a Guard Approach",1).
cost_symbol("You See a Guard Approach",1,u).
identity("You See a Guard Approach",u).
printed("You See a Guard Approach",type(instant)).
printed("You See a Guard Approach",color(u)).
printed("You See a Guard Approach",ability(("You See a Guard Approach",1))).
ability(("You See a Guard Approach",1),spell).
targeted(("You See a Guard Approach",1)).
lasting(("You See a Guard Approach",1)).
continuous(("You See a Guard Approach",1),1,filter(target,anything),always).
change(("You See a Guard Approach",1),1,add(keyword("hexproof"))).
mode_target(("You See a Guard Approach",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("You See a Guard Approach",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("You See a Guard Approach",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("You See a Guard Approach",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("You See a Guard Approach",1),1,modal).
instruction(("You See a Guard Approach",1),1,slot(1),might(tapped)).
instruction(("You See a Guard Approach",1),1,slot(1),might(brief(traits))).

card("You See a Pair of Goblins").
legal("You See a Pair of Goblins").
mana_value("You See a Pair of Goblins",3).
cost_symbol("You See a Pair of Goblins",1,r).
identity("You See a Pair of Goblins",r).
printed("You See a Pair of Goblins",type(instant)).
printed("You See a Pair of Goblins",color(r)).
printed("You See a Pair of Goblins",ability(("You See a Pair of Goblins",1))).
ability(("You See a Pair of Goblins",1),spell).
lasting(("You See a Pair of Goblins",1)).
continuous(("You See a Pair of Goblins",1),1,filter(battlefield(you),type(creature)),always).
change(("You See a Pair of Goblins",1),1,boost(2,0)).
instruction(("You See a Pair of Goblins",1),1,all,might(brief(size))).
instruction(("You See a Pair of Goblins",1),1,game,might(newcomers)).

card("You Will Know True Suffering").
printed("You Will Know True Suffering",type(scheme)).
printed("You Will Know True Suffering",ability(("You Will Know True Suffering",1))).
ability(("You Will Know True Suffering",1),triggered).

card("Young Blue Dragon").
legal("Young Blue Dragon").
printed_size("Young Blue Dragon",3,3).
mana_value("Young Blue Dragon",5).
cost_symbol("Young Blue Dragon",1,u).
identity("Young Blue Dragon",u).
printed("Young Blue Dragon",type(creature)).
printed("Young Blue Dragon",subtype(creature,"Dragon")).
printed("Young Blue Dragon",color(u)).
printed("Young Blue Dragon",keyword("flying")).
face_of("Young Blue Dragon","Young Blue Dragon // Sand Augury",1).

card("Young Deathclaws").
legal("Young Deathclaws").
printed_size("Young Deathclaws",4,2).
mana_value("Young Deathclaws",4).
cost_symbol("Young Deathclaws",1,b).
cost_symbol("Young Deathclaws",2,g).
identity("Young Deathclaws",b).
identity("Young Deathclaws",g).
printed("Young Deathclaws",type(creature)).
printed("Young Deathclaws",subtype(creature,"Lizard")).
printed("Young Deathclaws",subtype(creature,"Mutant")).
printed("Young Deathclaws",color(b)).
printed("Young Deathclaws",color(g)).
printed("Young Deathclaws",keyword("menace")).
printed("Young Deathclaws",ability(("Young Deathclaws",1))).
ability(("Young Deathclaws",1),static).
continuous(("Young Deathclaws",1),1,filter(graveyard(you),type(creature)),always).
change(("Young Deathclaws",1),1,add(keyword("scavenge"))).

card("Young Hero").
token_card("Young Hero").
printed("Young Hero",type(enchantment)).
printed("Young Hero",subtype(enchantment,"Aura")).
printed("Young Hero",subtype(enchantment,"Role")).
printed("Young Hero",keyword("enchant")).
printed("Young Hero",ability(("Young Hero",1))).
ability(("Young Hero",1),static).
enchants(("Young Hero",1)).
target(("Young Hero",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Young Hero",ability(("Young Hero",2))).
ability(("Young Hero",2),static).
ability(("Young Hero",3),triggered).
continuous(("Young Hero",2),1,filter(attached,anything),always).
change(("Young Hero",2),1,add(ability(("Young Hero",3)))).

card("Young Necromancer").
legal("Young Necromancer").
printed_size("Young Necromancer",2,3).
mana_value("Young Necromancer",5).
cost_symbol("Young Necromancer",1,b).
identity("Young Necromancer",b).
printed("Young Necromancer",type(creature)).
printed("Young Necromancer",subtype(creature,"Human")).
printed("Young Necromancer",subtype(creature,"Warlock")).
printed("Young Necromancer",color(b)).
printed("Young Necromancer",ability(("Young Necromancer",1))).
ability(("Young Necromancer",1),triggered).
triggers(("Young Necromancer",1),enters(filter(self,anything))).
instruction(("Young Necromancer",1),1,future,might(anything)).

card("Young Pyromancer").
legal("Young Pyromancer").
printed_size("Young Pyromancer",2,1).
mana_value("Young Pyromancer",2).
cost_symbol("Young Pyromancer",1,r).
identity("Young Pyromancer",r).
printed("Young Pyromancer",type(creature)).
printed("Young Pyromancer",subtype(creature,"Human")).
printed("Young Pyromancer",subtype(creature,"Shaman")).
printed("Young Pyromancer",color(r)).
printed("Young Pyromancer",ability(("Young Pyromancer",1))).
ability(("Young Pyromancer",1),triggered).
triggers(("Young Pyromancer",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Young Pyromancer",1),1,game,might(newcomers)).

card("Young Red Dragon").
legal("Young Red Dragon").
printed_size("Young Red Dragon",3,2).
mana_value("Young Red Dragon",4).
cost_symbol("Young Red Dragon",1,r).
identity("Young Red Dragon",r).
printed("Young Red Dragon",type(creature)).
printed("Young Red Dragon",subtype(creature,"Dragon")).
printed("Young Red Dragon",color(r)).
printed("Young Red Dragon",keyword("flying")).
printed("Young Red Dragon",ability(("Young Red Dragon",1))).
ability(("Young Red Dragon",1),static).
face_of("Young Red Dragon","Young Red Dragon // Bathe in Gold",1).

card("Young Wei Recruits").
legal("Young Wei Recruits").
printed_size("Young Wei Recruits",2,2).
mana_value("Young Wei Recruits",2).
cost_symbol("Young Wei Recruits",1,b).
identity("Young Wei Recruits",b).
printed("Young Wei Recruits",type(creature)).
printed("Young Wei Recruits",subtype(creature,"Human")).
printed("Young Wei Recruits",subtype(creature,"Soldier")).
printed("Young Wei Recruits",color(b)).
printed("Young Wei Recruits",ability(("Young Wei Recruits",1))).
ability(("Young Wei Recruits",1),static).

card("Young Wolf").
legal("Young Wolf").
printed_size("Young Wolf",1,1).
mana_value("Young Wolf",1).
cost_symbol("Young Wolf",1,g).
identity("Young Wolf",g).
printed("Young Wolf",type(creature)).
printed("Young Wolf",subtype(creature,"Wolf")).
printed("Young Wolf",color(g)).
printed("Young Wolf",keyword("undying")).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Your Fate Is Thrice Sealed").
printed("Your Fate Is Thrice Sealed",type(scheme)).
printed("Your Fate Is Thrice Sealed",ability(("Your Fate Is Thrice Sealed",1))).
ability(("Your Fate Is Thrice Sealed",1),triggered).

card("Your Favorite Character").
printed_size("Your Favorite Character",4,4).
mana_value("Your Favorite Character",5).
printed("Your Favorite Character",supertype(legendary)).
printed("Your Favorite Character",type(creature)).
printed("Your Favorite Character",subtype(creature,"Shapeshifter")).
printed("Your Favorite Character",ability(("Your Favorite Character",1))).
ability(("Your Favorite Character",1),static).

card("Your Favorite Missing Character").
printed_size("Your Favorite Missing Character",2,2).
mana_value("Your Favorite Missing Character",3).
printed("Your Favorite Missing Character",supertype(legendary)).
printed("Your Favorite Missing Character",type(creature)).
printed("Your Favorite Missing Character",ability(("Your Favorite Missing Character",1))).
ability(("Your Favorite Missing Character",1),static).

card("Your Inescapable Doom").
printed("Your Inescapable Doom",supertype(ongoing)).
printed("Your Inescapable Doom",type(scheme)).
printed("Your Inescapable Doom",ability(("Your Inescapable Doom",1))).
ability(("Your Inescapable Doom",1),triggered).
may_trigger(("Your Inescapable Doom",1),turn_ends(you)).
instruction(("Your Inescapable Doom",1),1,self,might(counters)).
instruction(("Your Inescapable Doom",1),1,self,might(damage)).
instruction(("Your Inescapable Doom",1),1,game,might(life)).

card("Your Mana Rock").
mana_value("Your Mana Rock",2).
printed("Your Mana Rock",type(artifact)).
printed("Your Mana Rock",ability(("Your Mana Rock",1))).
ability(("Your Mana Rock",1),static).
on_entering(("Your Mana Rock",1)).
instruction(("Your Mana Rock",1),1,self,tap).
printed("Your Mana Rock",ability(("Your Mana Rock",2))).
ability(("Your Mana Rock",2),static).
unmodelled(("Your Mana Rock",2),colors,filter(battlefield(everyone),anything)).
printed("Your Mana Rock",ability(("Your Mana Rock",3))).
ability(("Your Mana Rock",3),activated).
tap_cost(("Your Mana Rock",3)).
unmodelled(("Your Mana Rock",3),mana,filter(self,anything)).
instruction(("Your Mana Rock",3),1,game,might(mana)).

card("Your Mistake Is My Triumph").
printed("Your Mistake Is My Triumph",type(scheme)).
printed("Your Mistake Is My Triumph",ability(("Your Mistake Is My Triumph",1))).
ability(("Your Mistake Is My Triumph",1),triggered).

card("Your Nightmares Are Delicious").
printed("Your Nightmares Are Delicious",type(scheme)).
printed("Your Nightmares Are Delicious",ability(("Your Nightmares Are Delicious",1))).
ability(("Your Nightmares Are Delicious",1),triggered).

card("Your Own Face Mocks You").
printed("Your Own Face Mocks You",type(scheme)).
printed("Your Own Face Mocks You",ability(("Your Own Face Mocks You",1))).
ability(("Your Own Face Mocks You",1),triggered).
targeted(("Your Own Face Mocks You",1)).

card("Your Plans Mean Nothing").
printed("Your Plans Mean Nothing",type(scheme)).
printed("Your Plans Mean Nothing",ability(("Your Plans Mean Nothing",1))).
ability(("Your Plans Mean Nothing",1),triggered).
targeted(("Your Plans Mean Nothing",1)).

card("Your Puny Minds Cannot Fathom").
printed("Your Puny Minds Cannot Fathom",type(scheme)).
printed("Your Puny Minds Cannot Fathom",ability(("Your Puny Minds Cannot Fathom",1))).
ability(("Your Puny Minds Cannot Fathom",1),triggered).

card("Your Temple Is Under Attack").
legal("Your Temple Is Under Attack").
mana_value("Your Temple Is Under Attack",3).
cost_symbol("Your Temple Is Under Attack",1,w).
identity("Your Temple Is Under Attack",w).
printed("Your Temple Is Under Attack",type(instant)).
printed("Your Temple Is Under Attack",color(w)).
printed("Your Temple Is Under Attack",ability(("Your Temple Is Under Attack",1))).
ability(("Your Temple Is Under Attack",1),spell).
targeted(("Your Temple Is Under Attack",1)).
lasting(("Your Temple Is Under Attack",1)).
continuous(("Your Temple Is Under Attack",1),1,filter(battlefield(you),type(creature)),always).
change(("Your Temple Is Under Attack",1),1,add(keyword("indestructible"))).
mode_target(("Your Temple Is Under Attack",1),1,player(opponents)).
target(("Your Temple Is Under Attack",1),1,0,1,player(opponents)).
target_limit(("Your Temple Is Under Attack",1),1,modal).
instruction(("Your Temple Is Under Attack",1),1,all,might(brief(traits))).
instruction(("Your Temple Is Under Attack",1),1,game,might(cards)).

card("Your Will Is Not Your Own").
printed("Your Will Is Not Your Own",type(scheme)).
printed("Your Will Is Not Your Own",ability(("Your Will Is Not Your Own",1))).
ability(("Your Will Is Not Your Own",1),triggered).
targeted(("Your Will Is Not Your Own",1)).
lasting(("Your Will Is Not Your Own",1)).
continuous(("Your Will Is Not Your Own",1),1,filter(target,anything),always).
change(("Your Will Is Not Your Own",1),1,take_control).
change(("Your Will Is Not Your Own",1),1,boost(3,3)).
change(("Your Will Is Not Your Own",1),1,add(keyword("trample"))).
change(("Your Will Is Not Your Own",1),1,add(keyword("haste"))).

card("Your Wish Is My Command").
mana_value("Your Wish Is My Command",2).
cost_symbol("Your Wish Is My Command",1,u).
identity("Your Wish Is My Command",u).
printed("Your Wish Is My Command",type(sorcery)).
printed("Your Wish Is My Command",color(u)).
printed("Your Wish Is My Command",ability(("Your Wish Is My Command",1))).
ability(("Your Wish Is My Command",1),spell).
instruction(("Your Wish Is My Command",1),1,future,might(anything)).

card("You're Ambushed on the Road").
legal("You're Ambushed on the Road").
mana_value("You're Ambushed on the Road",1).
cost_symbol("You're Ambushed on the Road",1,w).
identity("You're Ambushed on the Road",w).
printed("You're Ambushed on the Road",type(instant)).
printed("You're Ambushed on the Road",color(w)).
printed("You're Ambushed on the Road",ability(("You're Ambushed on the Road",1))).
ability(("You're Ambushed on the Road",1),spell).
targeted(("You're Ambushed on the Road",1)).
lasting(("You're Ambushed on the Road",1)).
continuous(("You're Ambushed on the Road",1),1,filter(target,anything),always).
change(("You're Ambushed on the Road",1),1,boost(1,3)).
mode_target(("You're Ambushed on the Road",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("You're Ambushed on the Road",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("You're Ambushed on the Road",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("You're Ambushed on the Road",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("You're Ambushed on the Road",1),1,modal).
instruction(("You're Ambushed on the Road",1),1,slot(1),might(presence)).
instruction(("You're Ambushed on the Road",1),1,game,might(cards)).
instruction(("You're Ambushed on the Road",1),1,slot(1),might(brief(size))).

card("You're Confronted by Robbers").
legal("You're Confronted by Robbers").
mana_value("You're Confronted by Robbers",4).
cost_symbol("You're Confronted by Robbers",1,w).
identity("You're Confronted by Robbers",w).
printed("You're Confronted by Robbers",type(instant)).
printed("You're Confronted by Robbers",color(w)).
printed("You're Confronted by Robbers",ability(("You're Confronted by Robbers",1))).
ability(("You're Confronted by Robbers",1),spell).
targeted(("You're Confronted by Robbers",1)).
target(("You're Confronted by Robbers",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("You're Confronted by Robbers",1),1,uncounted).
instruction(("You're Confronted by Robbers",1),1,slot(1),might(tapped)).
instruction(("You're Confronted by Robbers",1),1,game,might(newcomers)).

card("You're in Command").
mana_value("You're in Command",2).
cost_symbol("You're in Command",1,w).
identity("You're in Command",w).
printed("You're in Command",type(sorcery)).
printed("You're in Command",color(w)).
printed("You're in Command",ability(("You're in Command",1))).
ability(("You're in Command",1),spell).
targeted(("You're in Command",1)).
target(("You're in Command",1),1,1,1,permanent(filter(only(battlefield(everyone),owned),type(creature)))).
instruction(("You're in Command",1),1,all,might(traits)).
instruction(("You're in Command",1),1,all,might(size)).
instruction(("You're in Command",1),1,all,might(presence)).
instruction(("You're in Command",1),1,all,might(counters)).

card("You're Not Alone").
legal("You're Not Alone").
mana_value("You're Not Alone",1).
cost_symbol("You're Not Alone",1,w).
identity("You're Not Alone",w).
printed("You're Not Alone",type(instant)).
printed("You're Not Alone",color(w)).
printed("You're Not Alone",ability(("You're Not Alone",1))).
ability(("You're Not Alone",1),spell).
targeted(("You're Not Alone",1)).
lasting(("You're Not Alone",1)).
unmodelled(("You're Not Alone",1),size,filter(target,anything)).
target(("You're Not Alone",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("You're Not Alone",1),1,slot(1),might(brief(size))).

card("You're Toast!").
mana_value("You're Toast!",3).
cost_symbol("You're Toast!",1,w).
identity("You're Toast!",w).
printed("You're Toast!",type(instant)).
printed("You're Toast!",color(w)).
printed("You're Toast!",ability(("You're Toast!",1))).
ability(("You're Toast!",1),spell).
targeted(("You're Toast!",1)).
target(("You're Toast!",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("You're Toast!",1),1,slot(1),move(exile)).
instruction(("You're Toast!",1),2,game,might(newcomers)).
instruction(("You're Toast!",1),2,game,might(cards)).

card("Youthful Knight").
legal("Youthful Knight").
printed_size("Youthful Knight",2,1).
mana_value("Youthful Knight",2).
cost_symbol("Youthful Knight",1,w).
identity("Youthful Knight",w).
printed("Youthful Knight",type(creature)).
printed("Youthful Knight",subtype(creature,"Human")).
printed("Youthful Knight",subtype(creature,"Knight")).
printed("Youthful Knight",color(w)).
printed("Youthful Knight",keyword("first strike")).

card("Youthful Scholar").
legal("Youthful Scholar").
printed_size("Youthful Scholar",2,2).
mana_value("Youthful Scholar",4).
cost_symbol("Youthful Scholar",1,u).
identity("Youthful Scholar",u).
printed("Youthful Scholar",type(creature)).
printed("Youthful Scholar",subtype(creature,"Human")).
printed("Youthful Scholar",subtype(creature,"Wizard")).
printed("Youthful Scholar",color(u)).
printed("Youthful Scholar",ability(("Youthful Scholar",1))).
ability(("Youthful Scholar",1),triggered).
triggers(("Youthful Scholar",1),dies(filter(self,anything))).
instruction(("Youthful Scholar",1),1,game,draw).

card("Youthful Valkyrie").
legal("Youthful Valkyrie").
printed_size("Youthful Valkyrie",1,3).
mana_value("Youthful Valkyrie",2).
cost_symbol("Youthful Valkyrie",1,w).
identity("Youthful Valkyrie",w).
printed("Youthful Valkyrie",type(creature)).
printed("Youthful Valkyrie",subtype(creature,"Angel")).
printed("Youthful Valkyrie",color(w)).
printed("Youthful Valkyrie",keyword("flying")).
printed("Youthful Valkyrie",ability(("Youthful Valkyrie",1))).
ability(("Youthful Valkyrie",1),triggered).
triggers(("Youthful Valkyrie",1),enters(filter(except(battlefield(you),self),subtype(creature,"Angel")))).
instruction(("Youthful Valkyrie",1),1,self,put("+1/+1",1)).

card("You've Been Caught Stealing").
legal("You've Been Caught Stealing").
mana_value("You've Been Caught Stealing",2).
cost_symbol("You've Been Caught Stealing",1,r).
identity("You've Been Caught Stealing",r).
printed("You've Been Caught Stealing",type(sorcery)).
printed("You've Been Caught Stealing",color(r)).
printed("You've Been Caught Stealing",ability(("You've Been Caught Stealing",1))).
ability(("You've Been Caught Stealing",1),spell).
instruction(("You've Been Caught Stealing",1),1,game,might(newcomers)).

card("Ysgard's Call").
legal("Ysgard's Call").
mana_value("Ysgard's Call",2).
cost_symbol("Ysgard's Call",1,w).
cost_symbol("Ysgard's Call",2,w).
identity("Ysgard's Call",w).
printed("Ysgard's Call",type(sorcery)).
printed("Ysgard's Call",subtype(instant,"Adventure")).
printed("Ysgard's Call",color(w)).
printed("Ysgard's Call",ability(("Ysgard's Call",1))).
ability(("Ysgard's Call",1),spell).
instruction(("Ysgard's Call",1),1,game,might(newcomers)).
x_symbols("Ysgard's Call",1).
face_of("Ysgard's Call","Horn of Valhalla // Ysgard's Call",2).

card("Y'shtola, Night's Blessed").
legal("Y'shtola, Night's Blessed").
printed_size("Y'shtola, Night's Blessed",2,4).
mana_value("Y'shtola, Night's Blessed",4).
cost_symbol("Y'shtola, Night's Blessed",1,w).
cost_symbol("Y'shtola, Night's Blessed",2,u).
cost_symbol("Y'shtola, Night's Blessed",3,b).
identity("Y'shtola, Night's Blessed",w).
identity("Y'shtola, Night's Blessed",u).
identity("Y'shtola, Night's Blessed",b).
printed("Y'shtola, Night's Blessed",supertype(legendary)).
printed("Y'shtola, Night's Blessed",type(creature)).
printed("Y'shtola, Night's Blessed",subtype(creature,"Cat")).
printed("Y'shtola, Night's Blessed",subtype(creature,"Warlock")).
printed("Y'shtola, Night's Blessed",color(w)).
printed("Y'shtola, Night's Blessed",color(u)).
printed("Y'shtola, Night's Blessed",color(b)).
printed("Y'shtola, Night's Blessed",keyword("vigilance")).
printed("Y'shtola, Night's Blessed",ability(("Y'shtola, Night's Blessed",1))).
ability(("Y'shtola, Night's Blessed",1),triggered).
may_trigger(("Y'shtola, Night's Blessed",1),turn_ends(everyone)).
triggers_if(("Y'shtola, Night's Blessed",1),unknown).
instruction(("Y'shtola, Night's Blessed",1),1,game,draw).
printed("Y'shtola, Night's Blessed",ability(("Y'shtola, Night's Blessed",2))).
ability(("Y'shtola, Night's Blessed",2),triggered).
may_trigger(("Y'shtola, Night's Blessed",2),cast(you,filter(self,anything))).
instruction(("Y'shtola, Night's Blessed",2),1,players(opponents),damage(2)).
instruction(("Y'shtola, Night's Blessed",2),2,players(you),gain_life(2)).

card("Y'shtola Rhul").
legal("Y'shtola Rhul").
printed_size("Y'shtola Rhul",3,5).
mana_value("Y'shtola Rhul",6).
cost_symbol("Y'shtola Rhul",1,u).
cost_symbol("Y'shtola Rhul",2,u).
identity("Y'shtola Rhul",u).
printed("Y'shtola Rhul",supertype(legendary)).
printed("Y'shtola Rhul",type(creature)).
printed("Y'shtola Rhul",subtype(creature,"Cat")).
printed("Y'shtola Rhul",subtype(creature,"Druid")).
printed("Y'shtola Rhul",color(u)).
printed("Y'shtola Rhul",ability(("Y'shtola Rhul",1))).
ability(("Y'shtola Rhul",1),triggered).
targeted(("Y'shtola Rhul",1)).
may_trigger(("Y'shtola Rhul",1),turn_ends(you)).
target(("Y'shtola Rhul",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Y'shtola Rhul",1),1,future,might(anything)).

