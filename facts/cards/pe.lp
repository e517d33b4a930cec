% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Peace and Quiet").
legal("Peace and Quiet").
mana_value("Peace and Quiet",2).
cost_symbol("Peace and Quiet",1,w).
identity("Peace and Quiet",w).
printed("Peace and Quiet",type(instant)).
printed("Peace and Quiet",color(w)).
printed("Peace and Quiet",ability(("Peace and Quiet",1))).
ability(("Peace and Quiet",1),spell).
targeted(("Peace and Quiet",1)).
target(("Peace and Quiet",1),1,2,2,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Peace and Quiet",1),1,slot(1),move(destroy)).

card("Peace of Mind").
legal("Peace of Mind").
mana_value("Peace of Mind",2).
cost_symbol("Peace of Mind",1,w).
identity("Peace of Mind",w).
printed("Peace of Mind",type(enchantment)).
printed("Peace of Mind",color(w)).
printed("Peace of Mind",ability(("Peace of Mind",1))).
ability(("Peace of Mind",1),activated).
cost(("Peace of Mind",1),give(discard,1,filter(hand(you),anything))).
instruction(("Peace of Mind",1),1,players(you),gain_life(3)).

card("Peace Strider").
legal("Peace Strider").
printed_size("Peace Strider",3,3).
mana_value("Peace Strider",4).
printed("Peace Strider",type(artifact)).
printed("Peace Strider",type(creature)).
printed("Peace Strider",subtype(creature,"Construct")).
printed("Peace Strider",ability(("Peace Strider",1))).
ability(("Peace Strider",1),triggered).
triggers(("Peace Strider",1),enters(filter(self,anything))).
instruction(("Peace Strider",1),1,players(you),gain_life(3)).

card("Peace Talks").
legal("Peace Talks").
mana_value("Peace Talks",2).
cost_symbol("Peace Talks",1,w).
identity("Peace Talks",w).
printed("Peace Talks",type(sorcery)).
printed("Peace Talks",color(w)).
printed("Peace Talks",ability(("Peace Talks",1))).
ability(("Peace Talks",1),spell).
instruction(("Peace Talks",1),1,all,might(brief(traits))).

card("Peacekeeper").
legal("Peacekeeper").
printed_size("Peacekeeper",1,1).
mana_value("Peacekeeper",3).
cost_symbol("Peacekeeper",1,w).
identity("Peacekeeper",w).
printed("Peacekeeper",type(creature)).
printed("Peacekeeper",subtype(creature,"Human")).
printed("Peacekeeper",color(w)).
printed("Peacekeeper",ability(("Peacekeeper",1))).
ability(("Peacekeeper",1),triggered).
may_trigger(("Peacekeeper",1),turn_begins(you)).
instruction(("Peacekeeper",1),1,self,might(presence)).
instruction(("Peacekeeper",1),1,game,might(cards)).
printed("Peacekeeper",ability(("Peacekeeper",2))).
ability(("Peacekeeper",2),static).

card("Peacekeeper Avatar").
printed("Peacekeeper Avatar",type(vanguard)).
printed("Peacekeeper Avatar",ability(("Peacekeeper Avatar",1))).
ability(("Peacekeeper Avatar",1),activated).
instruction(("Peacekeeper Avatar",1),1,future,might(anything)).

card("Peacewalker Colossus").
legal("Peacewalker Colossus").
printed_size("Peacewalker Colossus",6,6).
mana_value("Peacewalker Colossus",3).
identity("Peacewalker Colossus",w).
printed("Peacewalker Colossus",type(artifact)).
printed("Peacewalker Colossus",subtype(artifact,"Vehicle")).
printed("Peacewalker Colossus",keyword("crew")).
printed("Peacewalker Colossus",ability(("Peacewalker Colossus",1))).
ability(("Peacewalker Colossus",1),activated).
targeted(("Peacewalker Colossus",1)).
lasting(("Peacewalker Colossus",1)).
continuous(("Peacewalker Colossus",1),1,filter(target,anything),always).
change(("Peacewalker Colossus",1),1,add(type(artifact))).
change(("Peacewalker Colossus",1),1,add(type(creature))).
target(("Peacewalker Colossus",1),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Vehicle")))).
target_limit(("Peacewalker Colossus",1),1,not_source).
instruction(("Peacewalker Colossus",1),1,slot(1),begin(turn)).
instruction(("Peacewalker Colossus",1),1,slot(1),otherwise(brief(traits))).
instruction(("Peacewalker Colossus",1),1,slot(1),otherwise(brief(size))).
instruction(("Peacewalker Colossus",1),1,slot(1),otherwise(presence)).
instruction(("Peacewalker Colossus",1),1,slot(1),otherwise(counters)).
printed("Peacewalker Colossus",ability(("Peacewalker Colossus",2))).
ability(("Peacewalker Colossus",2),activated).
lasting(("Peacewalker Colossus",2)).
on_source(("Peacewalker Colossus",2)).
continuous(("Peacewalker Colossus",2),1,filter(target,anything),always).
change(("Peacewalker Colossus",2),1,add(type(artifact))).
change(("Peacewalker Colossus",2),1,add(type(creature))).
cost(("Peacewalker Colossus",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Peacewalker Colossus",2),1,self,begin(turn)).
instruction(("Peacewalker Colossus",2),1,self,otherwise(brief(traits))).
instruction(("Peacewalker Colossus",2),1,self,otherwise(brief(size))).
instruction(("Peacewalker Colossus",2),1,self,otherwise(presence)).
instruction(("Peacewalker Colossus",2),1,self,otherwise(counters)).

card("Peach Garden Oath").
legal("Peach Garden Oath").
mana_value("Peach Garden Oath",1).
cost_symbol("Peach Garden Oath",1,w).
identity("Peach Garden Oath",w).
printed("Peach Garden Oath",type(sorcery)).
printed("Peach Garden Oath",color(w)).
printed("Peach Garden Oath",ability(("Peach Garden Oath",1))).
ability(("Peach Garden Oath",1),spell).
instruction(("Peach Garden Oath",1),1,game,might(life)).

card("Peak Eruption").
legal("Peak Eruption").
mana_value("Peak Eruption",3).
cost_symbol("Peak Eruption",1,r).
identity("Peak Eruption",r).
printed("Peak Eruption",type(sorcery)).
printed("Peak Eruption",color(r)).
printed("Peak Eruption",ability(("Peak Eruption",1))).
ability(("Peak Eruption",1),spell).
targeted(("Peak Eruption",1)).
target(("Peak Eruption",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
instruction(("Peak Eruption",1),1,slot(1),move(destroy)).
instruction(("Peak Eruption",1),2,slot(1),might(damage)).
instruction(("Peak Eruption",1),2,game,might(life)).

card("Pearl Collector").
printed_size("Pearl Collector",3,3).
mana_value("Pearl Collector",3).
cost_symbol("Pearl Collector",1,b).
identity("Pearl Collector",w).
identity("Pearl Collector",b).
printed("Pearl Collector",type(creature)).
printed("Pearl Collector",subtype(creature,"Human")).
printed("Pearl Collector",subtype(creature,"Warlock")).
printed("Pearl Collector",color(b)).
printed("Pearl Collector",keyword("deathtouch")).
printed("Pearl Collector",keyword("lifelink")).
printed("Pearl Collector",ability(("Pearl Collector",1))).
ability(("Pearl Collector",1),triggered).
may_trigger(("Pearl Collector",1),turn_ends(you)).
triggers_if(("Pearl Collector",1),at_least(stat(you,"life_gained"),4)).
instruction(("Pearl Collector",1),1,game,might(cards)).
printed("Pearl Collector",ability(("Pearl Collector",2))).
ability(("Pearl Collector",2),activated).
targeted(("Pearl Collector",2)).
lasting(("Pearl Collector",2)).
continuous(("Pearl Collector",2),1,filter(target,anything),always).
change(("Pearl Collector",2),1,add(keyword("lifelink"))).
target(("Pearl Collector",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Pearl Collector",2),1,not_source).
instruction(("Pearl Collector",2),1,future,might(anything)).

card("Pearl Dragon").
legal("Pearl Dragon").
printed_size("Pearl Dragon",4,4).
mana_value("Pearl Dragon",6).
cost_symbol("Pearl Dragon",1,w).
cost_symbol("Pearl Dragon",2,w).
identity("Pearl Dragon",w).
printed("Pearl Dragon",type(creature)).
printed("Pearl Dragon",subtype(creature,"Dragon")).
printed("Pearl Dragon",color(w)).
printed("Pearl Dragon",keyword("flying")).
printed("Pearl Dragon",ability(("Pearl Dragon",1))).
ability(("Pearl Dragon",1),activated).
lasting(("Pearl Dragon",1)).
on_source(("Pearl Dragon",1)).
continuous(("Pearl Dragon",1),1,filter(target,anything),always).
change(("Pearl Dragon",1),1,boost(0,1)).
instruction(("Pearl Dragon",1),1,self,boost(0,1)).

card("Pearl-Ear, Imperial Advisor").
legal("Pearl-Ear, Imperial Advisor").
printed_size("Pearl-Ear, Imperial Advisor",3,4).
mana_value("Pearl-Ear, Imperial Advisor",3).
cost_symbol("Pearl-Ear, Imperial Advisor",1,w).
cost_symbol("Pearl-Ear, Imperial Advisor",2,w).
identity("Pearl-Ear, Imperial Advisor",w).
printed("Pearl-Ear, Imperial Advisor",supertype(legendary)).
printed("Pearl-Ear, Imperial Advisor",type(creature)).
printed("Pearl-Ear, Imperial Advisor",subtype(creature,"Fox")).
printed("Pearl-Ear, Imperial Advisor",subtype(creature,"Advisor")).
printed("Pearl-Ear, Imperial Advisor",color(w)).
printed("Pearl-Ear, Imperial Advisor",keyword("lifelink")).
printed("Pearl-Ear, Imperial Advisor",ability(("Pearl-Ear, Imperial Advisor",1))).
ability(("Pearl-Ear, Imperial Advisor",1),static).
printed("Pearl-Ear, Imperial Advisor",ability(("Pearl-Ear, Imperial Advisor",2))).
ability(("Pearl-Ear, Imperial Advisor",2),triggered).
may_trigger(("Pearl-Ear, Imperial Advisor",2),cast(you,filter(self,anything))).
instruction(("Pearl-Ear, Imperial Advisor",2),1,game,draw).

card("Pearl Lake Ancient").
legal("Pearl Lake Ancient").
printed_size("Pearl Lake Ancient",6,7).
mana_value("Pearl Lake Ancient",7).
cost_symbol("Pearl Lake Ancient",1,u).
cost_symbol("Pearl Lake Ancient",2,u).
identity("Pearl Lake Ancient",u).
printed("Pearl Lake Ancient",type(creature)).
printed("Pearl Lake Ancient",subtype(creature,"Leviathan")).
printed("Pearl Lake Ancient",color(u)).
printed("Pearl Lake Ancient",keyword("flash")).
printed("Pearl Lake Ancient",keyword("prowess")).
printed("Pearl Lake Ancient",ability(("Pearl Lake Ancient",1))).
ability(("Pearl Lake Ancient",1),static).
governs(("Pearl Lake Ancient",1),unread(countering),filter(self,anything),always).
printed("Pearl Lake Ancient",ability(("Pearl Lake Ancient",2))).
ability(("Pearl Lake Ancient",2),activated).
cost(("Pearl Lake Ancient",2),give(bounce,3,filter(battlefield(you),type(land)))).
instruction(("Pearl Lake Ancient",2),1,self,move(bounce)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Pearl Lake Warden").
printed_size("Pearl Lake Warden",4,5).
mana_value("Pearl Lake Warden",4).
cost_symbol("Pearl Lake Warden",1,u).
identity("Pearl Lake Warden",u).
identity("Pearl Lake Warden",g).
printed("Pearl Lake Warden",type(creature)).
printed("Pearl Lake Warden",subtype(creature,"Dragon")).
printed("Pearl Lake Warden",color(u)).
printed("Pearl Lake Warden",keyword("flying")).
printed("Pearl Lake Warden",ability(("Pearl Lake Warden",1))).
ability(("Pearl Lake Warden",1),static).
face_of("Pearl Lake Warden","Pearl Lake Warden // Nesting Instinct",1).

card("Pearl Medallion").
legal("Pearl Medallion").
mana_value("Pearl Medallion",2).
printed("Pearl Medallion",type(artifact)).
printed("Pearl Medallion",ability(("Pearl Medallion",1))).
ability(("Pearl Medallion",1),static).

card("Pearl of Wisdom").
legal("Pearl of Wisdom").
mana_value("Pearl of Wisdom",3).
cost_symbol("Pearl of Wisdom",1,u).
identity("Pearl of Wisdom",u).
printed("Pearl of Wisdom",type(sorcery)).
printed("Pearl of Wisdom",color(u)).
printed("Pearl of Wisdom",ability(("Pearl of Wisdom",1))).
ability(("Pearl of Wisdom",1),spell).
instruction(("Pearl of Wisdom",1),1,game,draw).

card("Pearl Shard").
legal("Pearl Shard").
mana_value("Pearl Shard",3).
identity("Pearl Shard",w).
printed("Pearl Shard",type(artifact)).
printed("Pearl Shard",ability(("Pearl Shard",1))).
ability(("Pearl Shard",1),activated).
tap_cost(("Pearl Shard",1)).
targeted(("Pearl Shard",1)).
cost(("Pearl Shard",1),unknown).
target(("Pearl Shard",1),1,1,1,any).
instruction(("Pearl Shard",1),1,future,might(shield)).

card("Pearled Unicorn").
legal("Pearled Unicorn").
printed_size("Pearled Unicorn",2,2).
mana_value("Pearled Unicorn",3).
cost_symbol("Pearled Unicorn",1,w).
identity("Pearled Unicorn",w).
printed("Pearled Unicorn",type(creature)).
printed("Pearled Unicorn",subtype(creature,"Unicorn")).
printed("Pearled Unicorn",color(w)).

card("Pearlspear Courier").
legal("Pearlspear Courier").
printed_size("Pearlspear Courier",2,1).
mana_value("Pearlspear Courier",3).
cost_symbol("Pearlspear Courier",1,w).
identity("Pearlspear Courier",w).
printed("Pearlspear Courier",type(creature)).
printed("Pearlspear Courier",subtype(creature,"Human")).
printed("Pearlspear Courier",subtype(creature,"Soldier")).
printed("Pearlspear Courier",color(w)).
printed("Pearlspear Courier",ability(("Pearlspear Courier",1))).
ability(("Pearlspear Courier",1),static).
governs(("Pearlspear Courier",1),unread(untapping),filter(self,anything),always).
printed("Pearlspear Courier",ability(("Pearlspear Courier",2))).
ability(("Pearlspear Courier",2),activated).
tap_cost(("Pearlspear Courier",2)).
targeted(("Pearlspear Courier",2)).
lasting(("Pearlspear Courier",2)).
continuous(("Pearlspear Courier",2),1,filter(target,anything),always).
change(("Pearlspear Courier",2),1,boost(2,2)).
change(("Pearlspear Courier",2),1,add(keyword("vigilance"))).
target(("Pearlspear Courier",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))))).
instruction(("Pearlspear Courier",2),1,slot(1),might(size)).
instruction(("Pearlspear Courier",2),1,self,might(size)).
instruction(("Pearlspear Courier",2),1,slot(1),might(traits)).
instruction(("Pearlspear Courier",2),1,self,might(traits)).

card("Peat Bog").
legal("Peat Bog").
identity("Peat Bog",b).
printed("Peat Bog",type(land)).
printed("Peat Bog",ability(("Peat Bog",1))).
ability(("Peat Bog",1),static).
on_entering(("Peat Bog",1)).
instruction(("Peat Bog",1),1,self,put("depletion",2)).
instruction(("Peat Bog",1),1,self,tap).
printed("Peat Bog",ability(("Peat Bog",2))).
ability(("Peat Bog",2),activated).
tap_cost(("Peat Bog",2)).
adds(("Peat Bog",2),mana(b,2)).
cost(("Peat Bog",2),remove("depletion",1)).
instruction(("Peat Bog",2),1,game,might(mana)).
instruction(("Peat Bog",2),2,self,move(sacrifice)).
guard(("Peat Bog",2),2,only_if(non(at_least(total(counters("depletion"),filter(self,anything)),1)))).

card("Peculiar Lighthouse").
legal("Peculiar Lighthouse").
identity("Peculiar Lighthouse",u).
identity("Peculiar Lighthouse",r).
printed("Peculiar Lighthouse",type(land)).
printed("Peculiar Lighthouse",ability(("Peculiar Lighthouse",1))).
ability(("Peculiar Lighthouse",1),static).
on_entering(("Peculiar Lighthouse",1)).
instruction(("Peculiar Lighthouse",1),1,self,tap).
guard(("Peculiar Lighthouse",1),1,only_if(unknown)).
printed("Peculiar Lighthouse",ability(("Peculiar Lighthouse",2))).
ability(("Peculiar Lighthouse",2),activated).
tap_cost(("Peculiar Lighthouse",2)).
adds(("Peculiar Lighthouse",2),mana(or(u,r),1)).
instruction(("Peculiar Lighthouse",2),1,game,might(mana)).

card("Pedal to the Metal").
legal("Pedal to the Metal").
mana_value("Pedal to the Metal",1).
cost_symbol("Pedal to the Metal",1,r).
identity("Pedal to the Metal",r).
printed("Pedal to the Metal",type(instant)).
printed("Pedal to the Metal",color(r)).
printed("Pedal to the Metal",ability(("Pedal to the Metal",1))).
ability(("Pedal to the Metal",1),spell).
targeted(("Pedal to the Metal",1)).
lasting(("Pedal to the Metal",1)).
continuous(("Pedal to the Metal",1),1,filter(target,anything),always).
change(("Pedal to the Metal",1),1,add(keyword("first strike"))).
unmodelled(("Pedal to the Metal",1),size,filter(target,anything)).
target(("Pedal to the Metal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pedal to the Metal",1),1,slot(1),boost(x,0)).
instruction(("Pedal to the Metal",1),1,slot(1),grant("first strike")).
x_symbols("Pedal to the Metal",1).

card("Pedantic Learning").
legal("Pedantic Learning").
mana_value("Pedantic Learning",2).
cost_symbol("Pedantic Learning",1,u).
cost_symbol("Pedantic Learning",2,u).
identity("Pedantic Learning",u).
printed("Pedantic Learning",type(enchantment)).
printed("Pedantic Learning",color(u)).
printed("Pedantic Learning",ability(("Pedantic Learning",1))).
ability(("Pedantic Learning",1),triggered).
may_trigger(("Pedantic Learning",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Pedantic Learning",1),cards).
may_trigger(("Pedantic Learning",1),effect).
instruction(("Pedantic Learning",1),1,game,might(cards)).

card("Peek").
legal("Peek").
mana_value("Peek",1).
cost_symbol("Peek",1,u).
identity("Peek",u).
printed("Peek",type(instant)).
printed("Peek",color(u)).
printed("Peek",ability(("Peek",1))).
ability(("Peek",1),spell).
targeted(("Peek",1)).
target(("Peek",1),1,1,1,player(everyone)).
instruction(("Peek",1),1,game,draw).

card("Peel from Reality").
legal("Peel from Reality").
mana_value("Peel from Reality",2).
cost_symbol("Peel from Reality",1,u).
identity("Peel from Reality",u).
printed("Peel from Reality",type(instant)).
printed("Peel from Reality",color(u)).
printed("Peel from Reality",ability(("Peel from Reality",1))).
ability(("Peel from Reality",1),spell).
targeted(("Peel from Reality",1)).
target(("Peel from Reality",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Peel from Reality",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Peel from Reality",1),1,slot(1),move(bounce)).
instruction(("Peel from Reality",1),1,slot(2),move(bounce)).

card("Peel Out").
mana_value("Peel Out",2).
cost_symbol("Peel Out",1,g).
identity("Peel Out",g).
printed("Peel Out",type(instant)).
printed("Peel Out",color(g)).
printed("Peel Out",ability(("Peel Out",1))).
ability(("Peel Out",1),spell).
instruction(("Peel Out",1),1,future,might(shield)).
instruction(("Peel Out",1),1,game,might(newcomers)).

card("Peema Aether-Seer").
legal("Peema Aether-Seer").
printed_size("Peema Aether-Seer",3,2).
mana_value("Peema Aether-Seer",4).
cost_symbol("Peema Aether-Seer",1,g).
identity("Peema Aether-Seer",g).
printed("Peema Aether-Seer",type(creature)).
printed("Peema Aether-Seer",subtype(creature,"Elf")).
printed("Peema Aether-Seer",subtype(creature,"Druid")).
printed("Peema Aether-Seer",color(g)).
printed("Peema Aether-Seer",ability(("Peema Aether-Seer",1))).
ability(("Peema Aether-Seer",1),triggered).
triggers(("Peema Aether-Seer",1),enters(filter(self,anything))).
instruction(("Peema Aether-Seer",1),1,game,might(life)).
printed("Peema Aether-Seer",ability(("Peema Aether-Seer",2))).
ability(("Peema Aether-Seer",2),activated).
targeted(("Peema Aether-Seer",2)).
cost(("Peema Aether-Seer",2),pay("energy",3)).
target(("Peema Aether-Seer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Peema Outrider").
legal("Peema Outrider").
printed_size("Peema Outrider",3,3).
mana_value("Peema Outrider",4).
cost_symbol("Peema Outrider",1,g).
cost_symbol("Peema Outrider",2,g).
identity("Peema Outrider",g).
printed("Peema Outrider",type(creature)).
printed("Peema Outrider",subtype(creature,"Elf")).
printed("Peema Outrider",subtype(creature,"Artificer")).
printed("Peema Outrider",color(g)).
printed("Peema Outrider",keyword("trample")).
printed("Peema Outrider",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Peema Trailblazer").
legal("Peema Trailblazer").
printed_size("Peema Trailblazer",3,3).
mana_value("Peema Trailblazer",3).
cost_symbol("Peema Trailblazer",1,g).
identity("Peema Trailblazer",g).
printed("Peema Trailblazer",type(creature)).
printed("Peema Trailblazer",subtype(creature,"Elephant")).
printed("Peema Trailblazer",subtype(creature,"Warrior")).
printed("Peema Trailblazer",color(g)).
printed("Peema Trailblazer",keyword("trample")).
printed("Peema Trailblazer",ability(("Peema Trailblazer",1))).
ability(("Peema Trailblazer",1),triggered).
printed("Peema Trailblazer",ability(("Peema Trailblazer",2))).
ability(("Peema Trailblazer",2),activated).
cost(("Peema Trailblazer",2),pay("energy",6)).
restriction(("Peema Trailblazer",2),once).
instruction(("Peema Trailblazer",2),1,self,put("+1/+1",2)).
instruction(("Peema Trailblazer",2),2,game,might(cards)).

card("Peer into the Abyss").
legal("Peer into the Abyss").
mana_value("Peer into the Abyss",7).
cost_symbol("Peer into the Abyss",1,b).
cost_symbol("Peer into the Abyss",2,b).
cost_symbol("Peer into the Abyss",3,b).
identity("Peer into the Abyss",b).
printed("Peer into the Abyss",type(sorcery)).
printed("Peer into the Abyss",color(b)).
printed("Peer into the Abyss",ability(("Peer into the Abyss",1))).
ability(("Peer into the Abyss",1),spell).
targeted(("Peer into the Abyss",1)).
target(("Peer into the Abyss",1),1,1,1,player(everyone)).
instruction(("Peer into the Abyss",1),1,game,might(life)).
instruction(("Peer into the Abyss",1),1,game,might(cards)).

card("Peer Past the Veil").
legal("Peer Past the Veil").
mana_value("Peer Past the Veil",4).
cost_symbol("Peer Past the Veil",1,r).
cost_symbol("Peer Past the Veil",2,g).
identity("Peer Past the Veil",r).
identity("Peer Past the Veil",g).
printed("Peer Past the Veil",type(instant)).
printed("Peer Past the Veil",color(r)).
printed("Peer Past the Veil",color(g)).
printed("Peer Past the Veil",ability(("Peer Past the Veil",1))).
ability(("Peer Past the Veil",1),spell).
instruction(("Peer Past the Veil",1),1,game,might(cards)).

card("Peer Pressure").
legal("Peer Pressure").
mana_value("Peer Pressure",4).
cost_symbol("Peer Pressure",1,u).
identity("Peer Pressure",u).
printed("Peer Pressure",type(sorcery)).
printed("Peer Pressure",color(u)).
printed("Peer Pressure",ability(("Peer Pressure",1))).
ability(("Peer Pressure",1),spell).
lasting(("Peer Pressure",1)).
choice("Peer Pressure",type,creature_types).
continuous(("Peer Pressure",1),1,of_chosen(type,subtypes(creature),battlefield(everyone),type(creature)),always).
change(("Peer Pressure",1),1,take_control).
instruction(("Peer Pressure",1),1,all,might(control)).

card("Peer Through Depths").
legal("Peer Through Depths").
mana_value("Peer Through Depths",2).
cost_symbol("Peer Through Depths",1,u).
identity("Peer Through Depths",u).
printed("Peer Through Depths",type(instant)).
printed("Peer Through Depths",subtype(instant,"Arcane")).
printed("Peer Through Depths",color(u)).
printed("Peer Through Depths",ability(("Peer Through Depths",1))).
ability(("Peer Through Depths",1),spell).
instruction(("Peer Through Depths",1),1,game,might(cards)).

card("Peerless Recycling").
legal("Peerless Recycling").
mana_value("Peerless Recycling",2).
cost_symbol("Peerless Recycling",1,g).
identity("Peerless Recycling",g).
printed("Peerless Recycling",type(instant)).
printed("Peerless Recycling",color(g)).
printed("Peerless Recycling",keyword("gift")).
printed("Peerless Recycling",ability(("Peerless Recycling",1))).
ability(("Peerless Recycling",1),spell).
targeted(("Peerless Recycling",1)).
target(("Peerless Recycling",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Peerless Recycling",1),1,uncounted).
instruction(("Peerless Recycling",1),1,slot(1),might(presence)).
instruction(("Peerless Recycling",1),1,game,might(cards)).

card("Peerless Ropemaster").
legal("Peerless Ropemaster").
printed_size("Peerless Ropemaster",4,4).
mana_value("Peerless Ropemaster",5).
cost_symbol("Peerless Ropemaster",1,u).
identity("Peerless Ropemaster",u).
printed("Peerless Ropemaster",type(creature)).
printed("Peerless Ropemaster",subtype(creature,"Human")).
printed("Peerless Ropemaster",subtype(creature,"Rogue")).
printed("Peerless Ropemaster",color(u)).
printed("Peerless Ropemaster",ability(("Peerless Ropemaster",1))).
ability(("Peerless Ropemaster",1),triggered).
targeted(("Peerless Ropemaster",1)).
triggers(("Peerless Ropemaster",1),enters(filter(self,anything))).
target(("Peerless Ropemaster",1),1,0,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Peerless Ropemaster",1),1,slot(1),move(bounce)).

card("Peerless Samurai").
legal("Peerless Samurai").
printed_size("Peerless Samurai",2,3).
mana_value("Peerless Samurai",3).
cost_symbol("Peerless Samurai",1,r).
identity("Peerless Samurai",r).
printed("Peerless Samurai",type(creature)).
printed("Peerless Samurai",subtype(creature,"Human")).
printed("Peerless Samurai",subtype(creature,"Samurai")).
printed("Peerless Samurai",color(r)).
printed("Peerless Samurai",keyword("menace")).
printed("Peerless Samurai",ability(("Peerless Samurai",1))).
ability(("Peerless Samurai",1),triggered).

card("Pegasus").
token_card("Pegasus").
printed("Pegasus",type(creature)).
printed("Pegasus",subtype(creature,"Pegasus")).
printed("Pegasus",color(w)).
printed("Pegasus",keyword("flying")).
variant("Pegasus","Pegasus (1/1 white)").
variant("Pegasus","Pegasus (2/2 white)").
printed("Pegasus",ability(("Pegasus",0))).
ability(("Pegasus",0),static).
unmodelled(("Pegasus",0),size,filter(self,anything)).

card("Pegasus (1/1 white)").
true_name("Pegasus (1/1 white)","Pegasus").
token_card("Pegasus (1/1 white)").
printed_size("Pegasus (1/1 white)",1,1).
printed("Pegasus (1/1 white)",type(creature)).
printed("Pegasus (1/1 white)",subtype(creature,"Pegasus")).
printed("Pegasus (1/1 white)",color(w)).
printed("Pegasus (1/1 white)",keyword("flying")).

card("Pegasus (2/2 white)").
true_name("Pegasus (2/2 white)","Pegasus").
token_card("Pegasus (2/2 white)").
printed_size("Pegasus (2/2 white)",2,2).
printed("Pegasus (2/2 white)",type(creature)).
printed("Pegasus (2/2 white)",subtype(creature,"Pegasus")).
printed("Pegasus (2/2 white)",color(w)).
printed("Pegasus (2/2 white)",keyword("flying")).

card("Pegasus Charger").
legal("Pegasus Charger").
printed_size("Pegasus Charger",2,1).
mana_value("Pegasus Charger",3).
cost_symbol("Pegasus Charger",1,w).
identity("Pegasus Charger",w).
printed("Pegasus Charger",type(creature)).
printed("Pegasus Charger",subtype(creature,"Pegasus")).
printed("Pegasus Charger",color(w)).
printed("Pegasus Charger",keyword("flying")).
printed("Pegasus Charger",keyword("first strike")).

card("Pegasus Courser").
legal("Pegasus Courser").
printed_size("Pegasus Courser",1,3).
mana_value("Pegasus Courser",3).
cost_symbol("Pegasus Courser",1,w).
identity("Pegasus Courser",w).
printed("Pegasus Courser",type(creature)).
printed("Pegasus Courser",subtype(creature,"Pegasus")).
printed("Pegasus Courser",color(w)).
printed("Pegasus Courser",keyword("flying")).
printed("Pegasus Courser",ability(("Pegasus Courser",1))).
ability(("Pegasus Courser",1),triggered).
targeted(("Pegasus Courser",1)).
lasting(("Pegasus Courser",1)).
continuous(("Pegasus Courser",1),1,filter(target,anything),always).
change(("Pegasus Courser",1),1,add(keyword("flying"))).

card("Pegasus Guardian").
legal("Pegasus Guardian").
printed_size("Pegasus Guardian",3,3).
mana_value("Pegasus Guardian",6).
cost_symbol("Pegasus Guardian",1,w).
identity("Pegasus Guardian",w).
printed("Pegasus Guardian",type(creature)).
printed("Pegasus Guardian",subtype(creature,"Pegasus")).
printed("Pegasus Guardian",color(w)).
printed("Pegasus Guardian",keyword("flying")).
printed("Pegasus Guardian",ability(("Pegasus Guardian",1))).
ability(("Pegasus Guardian",1),triggered).
may_trigger(("Pegasus Guardian",1),turn_ends(you)).
triggers_if(("Pegasus Guardian",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Pegasus Guardian",1),1,game,might(newcomers)).
face_of("Pegasus Guardian","Pegasus Guardian // Rescue the Foal",1).

card("Pegasus Refuge").
legal("Pegasus Refuge").
mana_value("Pegasus Refuge",4).
cost_symbol("Pegasus Refuge",1,w).
identity("Pegasus Refuge",w).
printed("Pegasus Refuge",type(enchantment)).
printed("Pegasus Refuge",color(w)).
printed("Pegasus Refuge",ability(("Pegasus Refuge",1))).
ability(("Pegasus Refuge",1),activated).
cost(("Pegasus Refuge",1),give(discard,1,filter(hand(you),anything))).
instruction(("Pegasus Refuge",1),1,game,might(newcomers)).

card("Pegasus Stampede").
legal("Pegasus Stampede").
mana_value("Pegasus Stampede",2).
cost_symbol("Pegasus Stampede",1,w).
identity("Pegasus Stampede",w).
printed("Pegasus Stampede",type(sorcery)).
printed("Pegasus Stampede",color(w)).
printed("Pegasus Stampede",keyword("buyback")).
printed("Pegasus Stampede",ability(("Pegasus Stampede",1))).
ability(("Pegasus Stampede",1),spell).
instruction(("Pegasus Stampede",1),1,game,might(newcomers)).

card("Peggy Carter, Secret Agent").
printed_size("Peggy Carter, Secret Agent",2,1).
mana_value("Peggy Carter, Secret Agent",2).
cost_symbol("Peggy Carter, Secret Agent",1,w).
identity("Peggy Carter, Secret Agent",w).
printed("Peggy Carter, Secret Agent",supertype(legendary)).
printed("Peggy Carter, Secret Agent",type(creature)).
printed("Peggy Carter, Secret Agent",subtype(creature,"Human")).
printed("Peggy Carter, Secret Agent",subtype(creature,"Spy")).
printed("Peggy Carter, Secret Agent",subtype(creature,"Hero")).
printed("Peggy Carter, Secret Agent",color(w)).
printed("Peggy Carter, Secret Agent",ability(("Peggy Carter, Secret Agent",1))).
ability(("Peggy Carter, Secret Agent",1),triggered).
lasting(("Peggy Carter, Secret Agent",1)).
continuous(("Peggy Carter, Secret Agent",1),1,filter(target,anything),always).
change(("Peggy Carter, Secret Agent",1),1,add(keyword("indestructible"))).

card("Pelakka Caverns").
legal("Pelakka Caverns").
identity("Pelakka Caverns",b).
printed("Pelakka Caverns",type(land)).
printed("Pelakka Caverns",ability(("Pelakka Caverns",1))).
ability(("Pelakka Caverns",1),static).
on_entering(("Pelakka Caverns",1)).
instruction(("Pelakka Caverns",1),1,self,tap).
printed("Pelakka Caverns",ability(("Pelakka Caverns",2))).
ability(("Pelakka Caverns",2),activated).
tap_cost(("Pelakka Caverns",2)).
adds(("Pelakka Caverns",2),mana(b,1)).
instruction(("Pelakka Caverns",2),1,game,might(mana)).
face_of("Pelakka Caverns","Pelakka Predation // Pelakka Caverns",2).

card("Pelakka Predation").
legal("Pelakka Predation").
mana_value("Pelakka Predation",3).
cost_symbol("Pelakka Predation",1,b).
identity("Pelakka Predation",b).
printed("Pelakka Predation",type(sorcery)).
printed("Pelakka Predation",color(b)).
printed("Pelakka Predation",ability(("Pelakka Predation",1))).
ability(("Pelakka Predation",1),spell).
targeted(("Pelakka Predation",1)).
target(("Pelakka Predation",1),1,1,1,player(opponents)).
instruction(("Pelakka Predation",1),1,game,might(cards)).
face_of("Pelakka Predation","Pelakka Predation // Pelakka Caverns",1).

card("Pelakka Wurm").
legal("Pelakka Wurm").
printed_size("Pelakka Wurm",7,7).
mana_value("Pelakka Wurm",7).
cost_symbol("Pelakka Wurm",1,g).
cost_symbol("Pelakka Wurm",2,g).
cost_symbol("Pelakka Wurm",3,g).
identity("Pelakka Wurm",g).
printed("Pelakka Wurm",type(creature)).
printed("Pelakka Wurm",subtype(creature,"Wurm")).
printed("Pelakka Wurm",color(g)).
printed("Pelakka Wurm",keyword("trample")).
printed("Pelakka Wurm",ability(("Pelakka Wurm",1))).
ability(("Pelakka Wurm",1),triggered).
triggers(("Pelakka Wurm",1),enters(filter(self,anything))).
instruction(("Pelakka Wurm",1),1,players(you),gain_life(7)).
printed("Pelakka Wurm",ability(("Pelakka Wurm",2))).
ability(("Pelakka Wurm",2),triggered).
triggers(("Pelakka Wurm",2),dies(filter(self,anything))).
instruction(("Pelakka Wurm",2),1,game,draw).

card("Pelargir Survivor").
legal("Pelargir Survivor").
printed_size("Pelargir Survivor",1,3).
mana_value("Pelargir Survivor",2).
cost_symbol("Pelargir Survivor",1,u).
identity("Pelargir Survivor",u).
printed("Pelargir Survivor",type(creature)).
printed("Pelargir Survivor",subtype(creature,"Human")).
printed("Pelargir Survivor",subtype(creature,"Peasant")).
printed("Pelargir Survivor",color(u)).
printed("Pelargir Survivor",ability(("Pelargir Survivor",1))).
ability(("Pelargir Survivor",1),activated).
tap_cost(("Pelargir Survivor",1)).
adds(("Pelargir Survivor",1),mana(any_color,1)).
spending(("Pelargir Survivor",1),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Pelargir Survivor",1),1,game,might(mana)).
printed("Pelargir Survivor",ability(("Pelargir Survivor",2))).
ability(("Pelargir Survivor",2),activated).
tap_cost(("Pelargir Survivor",2)).
targeted(("Pelargir Survivor",2)).
target(("Pelargir Survivor",2),1,1,1,player(everyone)).
instruction(("Pelargir Survivor",2),1,game,might(cards)).

card("Pelt Collector").
legal("Pelt Collector").
printed_size("Pelt Collector",1,1).
mana_value("Pelt Collector",1).
cost_symbol("Pelt Collector",1,g).
identity("Pelt Collector",g).
printed("Pelt Collector",type(creature)).
printed("Pelt Collector",subtype(creature,"Elf")).
printed("Pelt Collector",subtype(creature,"Warrior")).
printed("Pelt Collector",color(g)).
printed("Pelt Collector",ability(("Pelt Collector",1))).
ability(("Pelt Collector",1),triggered).
triggers(("Pelt Collector",1),enters(filter(except(battlefield(you),self),type(creature)))).
triggers(("Pelt Collector",1),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Pelt Collector",1),unknown).
instruction(("Pelt Collector",1),1,self,put("+1/+1",1)).
printed("Pelt Collector",ability(("Pelt Collector",2))).
ability(("Pelt Collector",2),static).
continuous(("Pelt Collector",2),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),3)).
change(("Pelt Collector",2),1,add(keyword("trample"))).

card("Pemmin's Aura").
legal("Pemmin's Aura").
mana_value("Pemmin's Aura",3).
cost_symbol("Pemmin's Aura",1,u).
cost_symbol("Pemmin's Aura",2,u).
identity("Pemmin's Aura",u).
printed("Pemmin's Aura",type(enchantment)).
printed("Pemmin's Aura",subtype(enchantment,"Aura")).
printed("Pemmin's Aura",color(u)).
printed("Pemmin's Aura",keyword("enchant")).
printed("Pemmin's Aura",ability(("Pemmin's Aura",1))).
ability(("Pemmin's Aura",1),static).
enchants(("Pemmin's Aura",1)).
target(("Pemmin's Aura",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pemmin's Aura",ability(("Pemmin's Aura",2))).
ability(("Pemmin's Aura",2),activated).
instruction(("Pemmin's Aura",2),1,each(filter(attached,anything)),untap).
printed("Pemmin's Aura",ability(("Pemmin's Aura",3))).
ability(("Pemmin's Aura",3),activated).
lasting(("Pemmin's Aura",3)).
continuous(("Pemmin's Aura",3),1,filter(target,anything),always).
change(("Pemmin's Aura",3),1,add(keyword("flying"))).
instruction(("Pemmin's Aura",3),1,each(filter(attached,anything)),grant("flying")).
printed("Pemmin's Aura",ability(("Pemmin's Aura",4))).
ability(("Pemmin's Aura",4),activated).
lasting(("Pemmin's Aura",4)).
continuous(("Pemmin's Aura",4),1,filter(target,anything),always).
change(("Pemmin's Aura",4),1,add(keyword("shroud"))).
instruction(("Pemmin's Aura",4),1,each(filter(attached,anything)),grant("shroud")).
printed("Pemmin's Aura",ability(("Pemmin's Aura",5))).
ability(("Pemmin's Aura",5),activated).
lasting(("Pemmin's Aura",5)).
unmodelled(("Pemmin's Aura",5),size,filter(target,anything)).
instruction(("Pemmin's Aura",5),1,all,might(brief(size))).
instruction(("Pemmin's Aura",5),1,all,might(presence)).

card("Penance").
legal("Penance").
mana_value("Penance",3).
cost_symbol("Penance",1,w).
identity("Penance",w).
printed("Penance",type(enchantment)).
printed("Penance",color(w)).
printed("Penance",ability(("Penance",1))).
ability(("Penance",1),activated).
cost(("Penance",1),unknown).
instruction(("Penance",1),1,future,might(damage)).
instruction(("Penance",1),1,game,might(life)).
instruction(("Penance",1),1,future,might(shield)).

card("Pendant of Prosperity").
legal("Pendant of Prosperity").
mana_value("Pendant of Prosperity",3).
printed("Pendant of Prosperity",type(artifact)).
printed("Pendant of Prosperity",ability(("Pendant of Prosperity",1))).
ability(("Pendant of Prosperity",1),static).
on_entering(("Pendant of Prosperity",1)).
instruction(("Pendant of Prosperity",1),1,self,might(control)).
printed("Pendant of Prosperity",ability(("Pendant of Prosperity",2))).
ability(("Pendant of Prosperity",2),activated).
tap_cost(("Pendant of Prosperity",2)).
instruction(("Pendant of Prosperity",2),1,future,might(anything)).

card("Pendelhaven").
legal("Pendelhaven").
identity("Pendelhaven",g).
printed("Pendelhaven",supertype(legendary)).
printed("Pendelhaven",type(land)).
printed("Pendelhaven",ability(("Pendelhaven",1))).
ability(("Pendelhaven",1),activated).
tap_cost(("Pendelhaven",1)).
adds(("Pendelhaven",1),mana(g,1)).
instruction(("Pendelhaven",1),1,game,might(mana)).
printed("Pendelhaven",ability(("Pendelhaven",2))).
ability(("Pendelhaven",2),activated).
tap_cost(("Pendelhaven",2)).
targeted(("Pendelhaven",2)).
lasting(("Pendelhaven",2)).
continuous(("Pendelhaven",2),1,filter(target,anything),always).
change(("Pendelhaven",2),1,boost(1,2)).
target(("Pendelhaven",2),1,1,1,unknown).
instruction(("Pendelhaven",2),1,slot(1),boost(1,2)).

card("Pendelhaven Elder").
legal("Pendelhaven Elder").
printed_size("Pendelhaven Elder",1,1).
mana_value("Pendelhaven Elder",2).
cost_symbol("Pendelhaven Elder",1,g).
identity("Pendelhaven Elder",g).
printed("Pendelhaven Elder",type(creature)).
printed("Pendelhaven Elder",subtype(creature,"Elf")).
printed("Pendelhaven Elder",subtype(creature,"Shaman")).
printed("Pendelhaven Elder",color(g)).
printed("Pendelhaven Elder",ability(("Pendelhaven Elder",1))).
ability(("Pendelhaven Elder",1),activated).
tap_cost(("Pendelhaven Elder",1)).
lasting(("Pendelhaven Elder",1)).
unmodelled(("Pendelhaven Elder",1),size,filter(battlefield(everyone),anything)).
instruction(("Pendelhaven Elder",1),1,all,might(brief(size))).

card("Pendrell Drake").
legal("Pendrell Drake").
printed_size("Pendrell Drake",2,3).
mana_value("Pendrell Drake",4).
cost_symbol("Pendrell Drake",1,u).
identity("Pendrell Drake",u).
printed("Pendrell Drake",type(creature)).
printed("Pendrell Drake",subtype(creature,"Drake")).
printed("Pendrell Drake",color(u)).
printed("Pendrell Drake",keyword("flying")).
printed("Pendrell Drake",keyword("cycling")).
printed("Pendrell Drake",ability(("Pendrell Drake",1))).
ability(("Pendrell Drake",1),activated).
cost(("Pendrell Drake",1),give(discard,1,filter(self,anything))).
restriction(("Pendrell Drake",1),elsewhere).

card("Pendrell Flux").
legal("Pendrell Flux").
mana_value("Pendrell Flux",2).
cost_symbol("Pendrell Flux",1,u).
identity("Pendrell Flux",u).
printed("Pendrell Flux",type(enchantment)).
printed("Pendrell Flux",subtype(enchantment,"Aura")).
printed("Pendrell Flux",color(u)).
printed("Pendrell Flux",keyword("enchant")).
printed("Pendrell Flux",ability(("Pendrell Flux",1))).
ability(("Pendrell Flux",1),static).
enchants(("Pendrell Flux",1)).
target(("Pendrell Flux",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pendrell Flux",ability(("Pendrell Flux",2))).
ability(("Pendrell Flux",2),static).
ability(("Pendrell Flux",3),triggered).
may_trigger(("Pendrell Flux",3),turn_begins(you)).
instruction(("Pendrell Flux",3),1,self,might(presence)).
instruction(("Pendrell Flux",3),1,game,might(cards)).
continuous(("Pendrell Flux",2),1,filter(attached,anything),always).
change(("Pendrell Flux",2),1,add(ability(("Pendrell Flux",3)))).

card("Pendrell Mists").
legal("Pendrell Mists").
mana_value("Pendrell Mists",4).
cost_symbol("Pendrell Mists",1,u).
identity("Pendrell Mists",u).
printed("Pendrell Mists",type(enchantment)).
printed("Pendrell Mists",color(u)).
printed("Pendrell Mists",ability(("Pendrell Mists",1))).
ability(("Pendrell Mists",1),static).
ability(("Pendrell Mists",2),triggered).
may_trigger(("Pendrell Mists",2),turn_begins(you)).
instruction(("Pendrell Mists",2),1,self,might(presence)).
instruction(("Pendrell Mists",2),1,game,might(cards)).
continuous(("Pendrell Mists",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Pendrell Mists",1),1,add(ability(("Pendrell Mists",2)))).

card("Pendulum of Patterns").
legal("Pendulum of Patterns").
mana_value("Pendulum of Patterns",2).
printed("Pendulum of Patterns",type(artifact)).
printed("Pendulum of Patterns",ability(("Pendulum of Patterns",1))).
ability(("Pendulum of Patterns",1),triggered).
triggers(("Pendulum of Patterns",1),enters(filter(self,anything))).
instruction(("Pendulum of Patterns",1),1,players(you),gain_life(3)).
printed("Pendulum of Patterns",ability(("Pendulum of Patterns",2))).
ability(("Pendulum of Patterns",2),activated).
tap_cost(("Pendulum of Patterns",2)).
cost(("Pendulum of Patterns",2),give(sacrifice,1,filter(self,anything))).
instruction(("Pendulum of Patterns",2),1,game,draw).

card("Pennon Blade").
legal("Pennon Blade").
mana_value("Pennon Blade",3).
printed("Pennon Blade",type(artifact)).
printed("Pennon Blade",subtype(artifact,"Equipment")).
printed("Pennon Blade",keyword("equip")).
printed("Pennon Blade",ability(("Pennon Blade",1))).
ability(("Pennon Blade",1),static).
continuous(("Pennon Blade",1),1,filter(attached,anything),always).
change(("Pennon Blade",1),1,boost(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Pennon Blade",ability(("Pennon Blade",2))).
ability(("Pennon Blade",2),activated).
targeted(("Pennon Blade",2)).
target(("Pennon Blade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pennon Blade",2),1,slot(1),attach).

card("Penregon Besieged").
mana_value("Penregon Besieged",2).
cost_symbol("Penregon Besieged",1,b).
identity("Penregon Besieged",b).
printed("Penregon Besieged",type(enchantment)).
printed("Penregon Besieged",color(b)).
printed("Penregon Besieged",ability(("Penregon Besieged",1))).
ability(("Penregon Besieged",1),triggered).
lasting(("Penregon Besieged",1)).
unmodelled(("Penregon Besieged",1),size,filter(target,anything)).
may_trigger(("Penregon Besieged",1),turn_ends(you)).
instruction(("Penregon Besieged",1),1,all,might(size)).
instruction(("Penregon Besieged",1),1,all,might(presence)).
printed("Penregon Besieged",ability(("Penregon Besieged",2))).
ability(("Penregon Besieged",2),triggered).
may_trigger(("Penregon Besieged",2),state(non(exists(filter(battlefield(opponents),type(creature)))))).
instruction(("Penregon Besieged",2),1,self,move(sacrifice)).

card("Penregon Strongbull").
legal("Penregon Strongbull").
printed_size("Penregon Strongbull",2,3).
mana_value("Penregon Strongbull",3).
cost_symbol("Penregon Strongbull",1,r).
identity("Penregon Strongbull",r).
printed("Penregon Strongbull",type(creature)).
printed("Penregon Strongbull",subtype(creature,"Minotaur")).
printed("Penregon Strongbull",color(r)).
printed("Penregon Strongbull",ability(("Penregon Strongbull",1))).
ability(("Penregon Strongbull",1),activated).
lasting(("Penregon Strongbull",1)).
on_source(("Penregon Strongbull",1)).
continuous(("Penregon Strongbull",1),1,filter(target,anything),always).
change(("Penregon Strongbull",1),1,boost(1,1)).
cost(("Penregon Strongbull",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Penregon Strongbull",1),1,self,might(damage)).
instruction(("Penregon Strongbull",1),1,game,might(life)).
instruction(("Penregon Strongbull",1),1,self,might(brief(size))).

card("Pensive Minotaur").
legal("Pensive Minotaur").
printed_size("Pensive Minotaur",2,3).
mana_value("Pensive Minotaur",3).
cost_symbol("Pensive Minotaur",1,r).
identity("Pensive Minotaur",r).
printed("Pensive Minotaur",type(creature)).
printed("Pensive Minotaur",subtype(creature,"Minotaur")).
printed("Pensive Minotaur",subtype(creature,"Warrior")).
printed("Pensive Minotaur",color(r)).

card("Pensive Professor").
printed_size("Pensive Professor",0,2).
mana_value("Pensive Professor",3).
cost_symbol("Pensive Professor",1,u).
cost_symbol("Pensive Professor",2,u).
identity("Pensive Professor",u).
printed("Pensive Professor",type(creature)).
printed("Pensive Professor",subtype(creature,"Human")).
printed("Pensive Professor",subtype(creature,"Wizard")).
printed("Pensive Professor",color(u)).
printed("Pensive Professor",keyword("increment")).
printed("Pensive Professor",ability(("Pensive Professor",1))).
ability(("Pensive Professor",1),triggered).
may_trigger(("Pensive Professor",1),gets_counters(filter(self,anything))).
instruction(("Pensive Professor",1),1,game,draw).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Pentad Prism").
legal("Pentad Prism").
mana_value("Pentad Prism",2).
printed("Pentad Prism",type(artifact)).
printed("Pentad Prism",keyword("sunburst")).
printed("Pentad Prism",ability(("Pentad Prism",1))).
ability(("Pentad Prism",1),activated).
adds(("Pentad Prism",1),mana(any_color,1)).
cost(("Pentad Prism",1),remove("charge",1)).
instruction(("Pentad Prism",1),1,game,might(mana)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Pentagram of the Ages").
legal("Pentagram of the Ages").
mana_value("Pentagram of the Ages",4).
printed("Pentagram of the Ages",type(artifact)).
printed("Pentagram of the Ages",ability(("Pentagram of the Ages",1))).
ability(("Pentagram of the Ages",1),activated).
tap_cost(("Pentagram of the Ages",1)).
instruction(("Pentagram of the Ages",1),1,future,might(damage)).
instruction(("Pentagram of the Ages",1),1,game,might(life)).
instruction(("Pentagram of the Ages",1),1,future,might(shield)).

card("Pentarch Paladin").
legal("Pentarch Paladin").
printed_size("Pentarch Paladin",3,3).
mana_value("Pentarch Paladin",5).
cost_symbol("Pentarch Paladin",1,w).
cost_symbol("Pentarch Paladin",2,w).
cost_symbol("Pentarch Paladin",3,w).
identity("Pentarch Paladin",w).
printed("Pentarch Paladin",type(creature)).
printed("Pentarch Paladin",subtype(creature,"Human")).
printed("Pentarch Paladin",subtype(creature,"Knight")).
printed("Pentarch Paladin",color(w)).
printed("Pentarch Paladin",keyword("flanking")).
choice("Pentarch Paladin",color,colors).
printed("Pentarch Paladin",ability(("Pentarch Paladin",1))).
ability(("Pentarch Paladin",1),static).
printed("Pentarch Paladin",ability(("Pentarch Paladin",2))).
ability(("Pentarch Paladin",2),activated).
tap_cost(("Pentarch Paladin",2)).
targeted(("Pentarch Paladin",2)).
target(("Pentarch Paladin",2),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Pentarch Paladin",2),1,slot(1),move(destroy)).

card("Pentarch Ward").
legal("Pentarch Ward").
mana_value("Pentarch Ward",3).
cost_symbol("Pentarch Ward",1,w).
identity("Pentarch Ward",w).
printed("Pentarch Ward",type(enchantment)).
printed("Pentarch Ward",subtype(enchantment,"Aura")).
printed("Pentarch Ward",color(w)).
printed("Pentarch Ward",keyword("enchant")).
choice("Pentarch Ward",color,colors).
printed("Pentarch Ward",ability(("Pentarch Ward",1))).
ability(("Pentarch Ward",1),static).
enchants(("Pentarch Ward",1)).
target(("Pentarch Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pentarch Ward",ability(("Pentarch Ward",2))).
ability(("Pentarch Ward",2),static).
printed("Pentarch Ward",ability(("Pentarch Ward",3))).
ability(("Pentarch Ward",3),triggered).
triggers(("Pentarch Ward",3),enters(filter(self,anything))).
instruction(("Pentarch Ward",3),1,game,draw).
printed("Pentarch Ward",ability(("Pentarch Ward",4))).
ability(("Pentarch Ward",4),static).
continuous(("Pentarch Ward",4),1,filter(attached,anything),always).
change(("Pentarch Ward",4),1,add(keyword("protection from the chosen color"))).
governs(("Pentarch Ward",4),unread(detaching),filter(self,anything),always).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Pentavite").
token_card("Pentavite").
printed_size("Pentavite",1,1).
printed("Pentavite",type(artifact)).
printed("Pentavite",type(creature)).
printed("Pentavite",subtype(creature,"Pentavite")).
printed("Pentavite",keyword("flying")).

card("Pentavus").
legal("Pentavus").
printed_size("Pentavus",0,0).
mana_value("Pentavus",7).
printed("Pentavus",type(artifact)).
printed("Pentavus",type(creature)).
printed("Pentavus",subtype(creature,"Construct")).
printed("Pentavus",ability(("Pentavus",1))).
ability(("Pentavus",1),static).
on_entering(("Pentavus",1)).
instruction(("Pentavus",1),1,self,put("+1/+1",5)).
printed("Pentavus",ability(("Pentavus",2))).
ability(("Pentavus",2),activated).
cost(("Pentavus",2),remove("+1/+1",1)).
instruction(("Pentavus",2),1,game,might(newcomers)).
printed("Pentavus",ability(("Pentavus",3))).
ability(("Pentavus",3),activated).
cost(("Pentavus",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Pentavite")))).
instruction(("Pentavus",3),1,self,put("+1/+1",1)).
frail("Pentavus").

card("Penumbra Bobcat").
legal("Penumbra Bobcat").
printed_size("Penumbra Bobcat",2,1).
mana_value("Penumbra Bobcat",3).
cost_symbol("Penumbra Bobcat",1,g).
identity("Penumbra Bobcat",g).
printed("Penumbra Bobcat",type(creature)).
printed("Penumbra Bobcat",subtype(creature,"Cat")).
printed("Penumbra Bobcat",color(g)).
printed("Penumbra Bobcat",ability(("Penumbra Bobcat",1))).
ability(("Penumbra Bobcat",1),triggered).
triggers(("Penumbra Bobcat",1),dies(filter(self,anything))).
instruction(("Penumbra Bobcat",1),1,game,might(newcomers)).

card("Penumbra Kavu").
legal("Penumbra Kavu").
printed_size("Penumbra Kavu",3,3).
mana_value("Penumbra Kavu",5).
cost_symbol("Penumbra Kavu",1,g).
identity("Penumbra Kavu",g).
printed("Penumbra Kavu",type(creature)).
printed("Penumbra Kavu",subtype(creature,"Kavu")).
printed("Penumbra Kavu",color(g)).
printed("Penumbra Kavu",ability(("Penumbra Kavu",1))).
ability(("Penumbra Kavu",1),triggered).
triggers(("Penumbra Kavu",1),dies(filter(self,anything))).
instruction(("Penumbra Kavu",1),1,game,might(newcomers)).

card("Penumbra Spider").
legal("Penumbra Spider").
printed_size("Penumbra Spider",2,4).
mana_value("Penumbra Spider",4).
cost_symbol("Penumbra Spider",1,g).
cost_symbol("Penumbra Spider",2,g).
identity("Penumbra Spider",g).
printed("Penumbra Spider",type(creature)).
printed("Penumbra Spider",subtype(creature,"Spider")).
printed("Penumbra Spider",color(g)).
printed("Penumbra Spider",keyword("reach")).
printed("Penumbra Spider",ability(("Penumbra Spider",1))).
ability(("Penumbra Spider",1),triggered).
triggers(("Penumbra Spider",1),dies(filter(self,anything))).
instruction(("Penumbra Spider",1),1,game,might(newcomers)).

card("Penumbra Umbra").
mana_value("Penumbra Umbra",2).
cost_symbol("Penumbra Umbra",1,g).
identity("Penumbra Umbra",g).
printed("Penumbra Umbra",type(enchantment)).
printed("Penumbra Umbra",subtype(enchantment,"Aura")).
printed("Penumbra Umbra",color(g)).
printed("Penumbra Umbra",keyword("enchant")).
printed("Penumbra Umbra",keyword("umbra armor")).
printed("Penumbra Umbra",ability(("Penumbra Umbra",1))).
ability(("Penumbra Umbra",1),static).
enchants(("Penumbra Umbra",1)).
target(("Penumbra Umbra",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Penumbra Umbra",ability(("Penumbra Umbra",2))).
ability(("Penumbra Umbra",2),triggered).
triggers(("Penumbra Umbra",2),dies(filter(self,anything))).
instruction(("Penumbra Umbra",2),1,future,might(anything)).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Penumbra Wurm").
legal("Penumbra Wurm").
printed_size("Penumbra Wurm",6,6).
mana_value("Penumbra Wurm",7).
cost_symbol("Penumbra Wurm",1,g).
cost_symbol("Penumbra Wurm",2,g).
identity("Penumbra Wurm",g).
printed("Penumbra Wurm",type(creature)).
printed("Penumbra Wurm",subtype(creature,"Wurm")).
printed("Penumbra Wurm",color(g)).
printed("Penumbra Wurm",keyword("trample")).
printed("Penumbra Wurm",ability(("Penumbra Wurm",1))).
ability(("Penumbra Wurm",1),triggered).
triggers(("Penumbra Wurm",1),dies(filter(self,anything))).
instruction(("Penumbra Wurm",1),1,game,might(newcomers)).

card("People of the Woods").
legal("People of the Woods").
printed_size("People of the Woods",1,0).
mana_value("People of the Woods",2).
cost_symbol("People of the Woods",1,g).
cost_symbol("People of the Woods",2,g).
identity("People of the Woods",g).
printed("People of the Woods",type(creature)).
printed("People of the Woods",subtype(creature,"Human")).
printed("People of the Woods",color(g)).
printed("People of the Woods",ability(("People of the Woods",1))).
ability(("People of the Woods",1),static).
continuous(("People of the Woods",1),1,filter(self,anything),always).
change(("People of the Woods",1),1,define_size(same,count(filter(battlefield(you),subtype(land,"Forest"))))).
frail("People of the Woods").

card("Pep, Raucous Raider").
printed_size("Pep, Raucous Raider",3,3).
mana_value("Pep, Raucous Raider",4).
cost_symbol("Pep, Raucous Raider",1,r).
cost_symbol("Pep, Raucous Raider",2,g).
identity("Pep, Raucous Raider",r).
identity("Pep, Raucous Raider",g).
printed("Pep, Raucous Raider",supertype(legendary)).
printed("Pep, Raucous Raider",type(creature)).
printed("Pep, Raucous Raider",subtype(creature,"Noggle")).
printed("Pep, Raucous Raider",subtype(creature,"Rogue")).
printed("Pep, Raucous Raider",color(r)).
printed("Pep, Raucous Raider",color(g)).
printed("Pep, Raucous Raider",keyword("trample")).
printed("Pep, Raucous Raider",keyword("haste")).
printed("Pep, Raucous Raider",ability(("Pep, Raucous Raider",1))).
ability(("Pep, Raucous Raider",1),triggered).
lasting(("Pep, Raucous Raider",1)).
unmodelled(("Pep, Raucous Raider",1),types,filter(target,anything)).
unmodelled(("Pep, Raucous Raider",1),type(artifact),filter(target,anything)).
printed("Pep, Raucous Raider",ability(("Pep, Raucous Raider",2))).
ability(("Pep, Raucous Raider",2),activated).
tap_cost(("Pep, Raucous Raider",2)).
adds(("Pep, Raucous Raider",2),mana(any_color,3)).
cost(("Pep, Raucous Raider",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Pep, Raucous Raider",2),1,game,might(mana)).

card("Peppersmoke").
legal("Peppersmoke").
mana_value("Peppersmoke",1).
cost_symbol("Peppersmoke",1,b).
identity("Peppersmoke",b).
printed("Peppersmoke",type(kindred)).
printed("Peppersmoke",type(instant)).
printed("Peppersmoke",subtype(creature,"Faerie")).
printed("Peppersmoke",color(b)).
printed("Peppersmoke",ability(("Peppersmoke",1))).
ability(("Peppersmoke",1),spell).
targeted(("Peppersmoke",1)).
lasting(("Peppersmoke",1)).
continuous(("Peppersmoke",1),1,filter(target,anything),always).
change(("Peppersmoke",1),1,boost(-1,-1)).
target(("Peppersmoke",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Peppersmoke",1),1,slot(1),boost(-1,-1)).
instruction(("Peppersmoke",1),2,game,draw).
guard(("Peppersmoke",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Faerie"))))).

card("Perception Bobblehead").
legal("Perception Bobblehead").
mana_value("Perception Bobblehead",3).
printed("Perception Bobblehead",type(artifact)).
printed("Perception Bobblehead",subtype(artifact,"Bobblehead")).
printed("Perception Bobblehead",ability(("Perception Bobblehead",1))).
ability(("Perception Bobblehead",1),activated).
tap_cost(("Perception Bobblehead",1)).
adds(("Perception Bobblehead",1),mana(any_color,1)).
instruction(("Perception Bobblehead",1),1,game,might(mana)).
printed("Perception Bobblehead",ability(("Perception Bobblehead",2))).
ability(("Perception Bobblehead",2),activated).
tap_cost(("Perception Bobblehead",2)).
instruction(("Perception Bobblehead",2),1,future,might(anything)).

card("Perch Protection").
legal("Perch Protection").
mana_value("Perch Protection",6).
cost_symbol("Perch Protection",1,w).
cost_symbol("Perch Protection",2,w).
identity("Perch Protection",w).
printed("Perch Protection",type(instant)).
printed("Perch Protection",color(w)).
printed("Perch Protection",keyword("gift")).
printed("Perch Protection",ability(("Perch Protection",1))).
ability(("Perch Protection",1),spell).
lasting(("Perch Protection",1)).
governs(("Perch Protection",1),unread(paying),players(you),always).
instruction(("Perch Protection",1),1,game,might(newcomers)).
instruction(("Perch Protection",1),1,all,might(presence)).
instruction(("Perch Protection",1),1,game,might(cards)).
instruction(("Perch Protection",1),1,all,might(traits)).
instruction(("Perch Protection",1),1,game,might(life)).
instruction(("Perch Protection",1),1,players(you),might(traits)).
instruction(("Perch Protection",1),2,self,move(exile)).
shield(keyword("protection from everything"),protection,filter(self,anything)).

card("Peregrin Took").
legal("Peregrin Took").
printed_size("Peregrin Took",2,3).
mana_value("Peregrin Took",3).
cost_symbol("Peregrin Took",1,g).
identity("Peregrin Took",g).
printed("Peregrin Took",supertype(legendary)).
printed("Peregrin Took",type(creature)).
printed("Peregrin Took",subtype(creature,"Halfling")).
printed("Peregrin Took",subtype(creature,"Citizen")).
printed("Peregrin Took",color(g)).
printed("Peregrin Took",ability(("Peregrin Took",1))).
ability(("Peregrin Took",1),static).
printed("Peregrin Took",ability(("Peregrin Took",2))).
ability(("Peregrin Took",2),activated).
cost(("Peregrin Took",2),give(sacrifice,3,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Peregrin Took",2),1,game,draw).

card("Peregrination").
legal("Peregrination").
mana_value("Peregrination",4).
cost_symbol("Peregrination",1,g).
identity("Peregrination",g).
printed("Peregrination",type(sorcery)).
printed("Peregrination",color(g)).
printed("Peregrination",ability(("Peregrination",1))).
ability(("Peregrination",1),spell).
instruction(("Peregrination",1),1,future,might(anything)).

card("Peregrine Drake").
legal("Peregrine Drake").
printed_size("Peregrine Drake",2,3).
mana_value("Peregrine Drake",5).
cost_symbol("Peregrine Drake",1,u).
identity("Peregrine Drake",u).
printed("Peregrine Drake",type(creature)).
printed("Peregrine Drake",subtype(creature,"Drake")).
printed("Peregrine Drake",color(u)).
printed("Peregrine Drake",keyword("flying")).
printed("Peregrine Drake",ability(("Peregrine Drake",1))).
ability(("Peregrine Drake",1),triggered).
triggers(("Peregrine Drake",1),enters(filter(self,anything))).
instruction(("Peregrine Drake",1),1,all,might(tapped)).

card("Peregrine Griffin").
legal("Peregrine Griffin").
printed_size("Peregrine Griffin",2,4).
mana_value("Peregrine Griffin",5).
cost_symbol("Peregrine Griffin",1,w).
identity("Peregrine Griffin",w).
printed("Peregrine Griffin",type(creature)).
printed("Peregrine Griffin",subtype(creature,"Griffin")).
printed("Peregrine Griffin",color(w)).
printed("Peregrine Griffin",keyword("flying")).
printed("Peregrine Griffin",keyword("first strike")).

card("Peregrine Mask").
legal("Peregrine Mask").
mana_value("Peregrine Mask",1).
printed("Peregrine Mask",type(artifact)).
printed("Peregrine Mask",subtype(artifact,"Equipment")).
printed("Peregrine Mask",keyword("equip")).
printed("Peregrine Mask",ability(("Peregrine Mask",1))).
ability(("Peregrine Mask",1),static).
continuous(("Peregrine Mask",1),1,filter(attached,anything),always).
change(("Peregrine Mask",1),1,add(keyword("defender"))).
change(("Peregrine Mask",1),1,add(keyword("flying"))).
change(("Peregrine Mask",1),1,add(keyword("first strike"))).
printed("Peregrine Mask",ability(("Peregrine Mask",2))).
ability(("Peregrine Mask",2),activated).
targeted(("Peregrine Mask",2)).
target(("Peregrine Mask",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Peregrine Mask",2),1,slot(1),attach).

card("Perennation").
legal("Perennation").
mana_value("Perennation",6).
cost_symbol("Perennation",1,w).
cost_symbol("Perennation",2,b).
cost_symbol("Perennation",3,g).
identity("Perennation",w).
identity("Perennation",b).
identity("Perennation",g).
printed("Perennation",type(sorcery)).
printed("Perennation",color(w)).
printed("Perennation",color(b)).
printed("Perennation",color(g)).
printed("Perennation",ability(("Perennation",1))).
ability(("Perennation",1),spell).
targeted(("Perennation",1)).
target(("Perennation",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Perennation",1),1,future,might(anything)).

card("Perennial Behemoth").
legal("Perennial Behemoth").
printed_size("Perennial Behemoth",2,7).
mana_value("Perennial Behemoth",5).
identity("Perennial Behemoth",g).
printed("Perennial Behemoth",type(artifact)).
printed("Perennial Behemoth",type(creature)).
printed("Perennial Behemoth",subtype(creature,"Beast")).
printed("Perennial Behemoth",keyword("unearth")).
printed("Perennial Behemoth",ability(("Perennial Behemoth",1))).
ability(("Perennial Behemoth",1),static).

card("Perennial Gravewarden").
printed_size("Perennial Gravewarden",1,1).
mana_value("Perennial Gravewarden",2).
cost_symbol("Perennial Gravewarden",1,b).
cost_symbol("Perennial Gravewarden",2,g).
identity("Perennial Gravewarden",b).
identity("Perennial Gravewarden",g).
printed("Perennial Gravewarden",type(creature)).
printed("Perennial Gravewarden",subtype(creature,"Elf")).
printed("Perennial Gravewarden",subtype(creature,"Warlock")).
printed("Perennial Gravewarden",color(b)).
printed("Perennial Gravewarden",color(g)).
printed("Perennial Gravewarden",keyword("menace")).
printed("Perennial Gravewarden",ability(("Perennial Gravewarden",1))).
ability(("Perennial Gravewarden",1),triggered).
lasting(("Perennial Gravewarden",1)).
unmodelled(("Perennial Gravewarden",1),size,filter(target,anything)).
triggers(("Perennial Gravewarden",1),enters(filter(self,anything))).
instruction(("Perennial Gravewarden",1),1,self,might(size)).
printed("Perennial Gravewarden",ability(("Perennial Gravewarden",2))).
ability(("Perennial Gravewarden",2),triggered).
may_trigger(("Perennial Gravewarden",2),turn_ends(you)).
works_elsewhere(("Perennial Gravewarden",2)).
triggers_if(("Perennial Gravewarden",2),unknown).
instruction(("Perennial Gravewarden",2),1,future,might(anything)).

card("Perfect Intimidation").
mana_value("Perfect Intimidation",4).
cost_symbol("Perfect Intimidation",1,b).
identity("Perfect Intimidation",b).
printed("Perfect Intimidation",type(sorcery)).
printed("Perfect Intimidation",color(b)).
printed("Perfect Intimidation",ability(("Perfect Intimidation",1))).
ability(("Perfect Intimidation",1),spell).
targeted(("Perfect Intimidation",1)).
mode_target(("Perfect Intimidation",1),1,player(opponents)).
mode_target(("Perfect Intimidation",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Perfect Intimidation",1),1,1,2,player(opponents)).
target(("Perfect Intimidation",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Perfect Intimidation",1),1,modal).
instruction(("Perfect Intimidation",1),1,slot(1),might(presence)).
instruction(("Perfect Intimidation",1),1,game,might(cards)).
instruction(("Perfect Intimidation",1),1,slot(1),might(counters)).

card("Perfected Form").
legal("Perfected Form").
printed_size("Perfected Form",5,4).
mana_value("Perfected Form",4).
costless("Perfected Form").
identity("Perfected Form",u).
printed("Perfected Form",type(creature)).
printed("Perfected Form",subtype(creature,"Insect")).
printed("Perfected Form",subtype(creature,"Horror")).
printed("Perfected Form",color(u)).
printed("Perfected Form",keyword("flying")).
face_of("Perfected Form","Aberrant Researcher // Perfected Form",2).

card("Perforating Artist").
legal("Perforating Artist").
printed_size("Perforating Artist",3,2).
mana_value("Perforating Artist",3).
cost_symbol("Perforating Artist",1,b).
cost_symbol("Perforating Artist",2,r).
identity("Perforating Artist",b).
identity("Perforating Artist",r).
printed("Perforating Artist",type(creature)).
printed("Perforating Artist",subtype(creature,"Devil")).
printed("Perforating Artist",color(b)).
printed("Perforating Artist",color(r)).
printed("Perforating Artist",keyword("deathtouch")).
printed("Perforating Artist",ability(("Perforating Artist",1))).
ability(("Perforating Artist",1),triggered).
may_trigger(("Perforating Artist",1),turn_ends(you)).
triggers_if(("Perforating Artist",1),at_least(stat(you,"attackers"),1)).
instruction(("Perforating Artist",1),1,all,might(presence)).
instruction(("Perforating Artist",1),1,game,might(cards)).
instruction(("Perforating Artist",1),1,game,might(life)).

card("Perforator Crocodile").
printed_size("Perforator Crocodile",6,5).
mana_value("Perforator Crocodile",6).
cost_symbol("Perforator Crocodile",1,b).
cost_symbol("Perforator Crocodile",2,b).
cost_symbol("Perforator Crocodile",3,b).
identity("Perforator Crocodile",b).
printed("Perforator Crocodile",type(creature)).
printed("Perforator Crocodile",subtype(creature,"Crocodile")).
printed("Perforator Crocodile",color(b)).
printed("Perforator Crocodile",keyword("cycling")).
printed("Perforator Crocodile",ability(("Perforator Crocodile",1))).
ability(("Perforator Crocodile",1),triggered).
triggers(("Perforator Crocodile",1),enters(filter(self,anything))).
instruction(("Perforator Crocodile",1),1,future,might(anything)).
printed("Perforator Crocodile",ability(("Perforator Crocodile",2))).
ability(("Perforator Crocodile",2),activated).
cost(("Perforator Crocodile",2),give(discard,1,filter(self,anything))).
restriction(("Perforator Crocodile",2),elsewhere).

card("Perhaps You've Met My Cohort").
printed("Perhaps You've Met My Cohort",type(scheme)).
printed("Perhaps You've Met My Cohort",ability(("Perhaps You've Met My Cohort",1))).
ability(("Perhaps You've Met My Cohort",1),triggered).

card("Peri Brown").
legal("Peri Brown").
printed_size("Peri Brown",2,3).
mana_value("Peri Brown",4).
cost_symbol("Peri Brown",1,w).
identity("Peri Brown",w).
printed("Peri Brown",supertype(legendary)).
printed("Peri Brown",type(creature)).
printed("Peri Brown",subtype(creature,"Human")).
printed("Peri Brown",color(w)).
printed("Peri Brown",keyword("doctor's companion")).
printed("Peri Brown",ability(("Peri Brown",1))).
ability(("Peri Brown",1),static).

card("Perigee Beckoner").
legal("Perigee Beckoner").
printed_size("Perigee Beckoner",4,5).
mana_value("Perigee Beckoner",5).
cost_symbol("Perigee Beckoner",1,b).
identity("Perigee Beckoner",b).
printed("Perigee Beckoner",type(creature)).
printed("Perigee Beckoner",subtype(creature,"Horror")).
printed("Perigee Beckoner",color(b)).
printed("Perigee Beckoner",keyword("warp")).
printed("Perigee Beckoner",ability(("Perigee Beckoner",1))).
ability(("Perigee Beckoner",1),triggered).
targeted(("Perigee Beckoner",1)).
lasting(("Perigee Beckoner",1)).
ability(("Perigee Beckoner",2),triggered).
triggers(("Perigee Beckoner",2),dies(filter(self,anything))).
instruction(("Perigee Beckoner",2),1,future,might(anything)).
continuous(("Perigee Beckoner",1),1,filter(target,anything),always).
change(("Perigee Beckoner",1),1,boost(2,0)).
change(("Perigee Beckoner",1),1,add(ability(("Perigee Beckoner",2)))).
triggers(("Perigee Beckoner",1),enters(filter(self,anything))).
target(("Perigee Beckoner",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Perigee Beckoner",1),1,not_source).
instruction(("Perigee Beckoner",1),1,slot(1),might(brief(size))).
instruction(("Perigee Beckoner",1),1,slot(1),might(brief(traits))).

card("Perilous Forays").
legal("Perilous Forays").
mana_value("Perilous Forays",5).
cost_symbol("Perilous Forays",1,g).
cost_symbol("Perilous Forays",2,g).
identity("Perilous Forays",g).
printed("Perilous Forays",type(enchantment)).
printed("Perilous Forays",color(g)).
printed("Perilous Forays",ability(("Perilous Forays",1))).
ability(("Perilous Forays",1),activated).
cost(("Perilous Forays",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Perilous Forays",1),1,future,might(anything)).

card("Perilous Iteration").
mana_value("Perilous Iteration",2).
cost_symbol("Perilous Iteration",1,r).
cost_symbol("Perilous Iteration",2,g).
identity("Perilous Iteration",r).
identity("Perilous Iteration",g).
printed("Perilous Iteration",type(sorcery)).
printed("Perilous Iteration",color(r)).
printed("Perilous Iteration",color(g)).
printed("Perilous Iteration",ability(("Perilous Iteration",1))).
ability(("Perilous Iteration",1),spell).
instruction(("Perilous Iteration",1),1,game,might(cards)).

card("Perilous Landscape").
legal("Perilous Landscape").
identity("Perilous Landscape",w).
identity("Perilous Landscape",u).
identity("Perilous Landscape",r).
printed("Perilous Landscape",type(land)).
printed("Perilous Landscape",keyword("cycling")).
printed("Perilous Landscape",ability(("Perilous Landscape",1))).
ability(("Perilous Landscape",1),activated).
tap_cost(("Perilous Landscape",1)).
adds(("Perilous Landscape",1),mana(c,1)).
instruction(("Perilous Landscape",1),1,game,might(mana)).
printed("Perilous Landscape",ability(("Perilous Landscape",2))).
ability(("Perilous Landscape",2),activated).
tap_cost(("Perilous Landscape",2)).
cost(("Perilous Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Perilous Landscape",2),1,future,might(anything)).
printed("Perilous Landscape",ability(("Perilous Landscape",3))).
ability(("Perilous Landscape",3),activated).
cost(("Perilous Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Perilous Landscape",3),elsewhere).

card("Perilous Myr").
legal("Perilous Myr").
printed_size("Perilous Myr",1,1).
mana_value("Perilous Myr",2).
printed("Perilous Myr",type(artifact)).
printed("Perilous Myr",type(creature)).
printed("Perilous Myr",subtype(creature,"Phyrexian")).
printed("Perilous Myr",subtype(creature,"Myr")).
printed("Perilous Myr",ability(("Perilous Myr",1))).
ability(("Perilous Myr",1),triggered).
targeted(("Perilous Myr",1)).
triggers(("Perilous Myr",1),dies(filter(self,anything))).
target(("Perilous Myr",1),1,1,1,any).
instruction(("Perilous Myr",1),1,slot(1),damage(2)).

card("Perilous Predicament").
legal("Perilous Predicament").
mana_value("Perilous Predicament",5).
cost_symbol("Perilous Predicament",1,b).
identity("Perilous Predicament",b).
printed("Perilous Predicament",type(instant)).
printed("Perilous Predicament",color(b)).
printed("Perilous Predicament",ability(("Perilous Predicament",1))).
ability(("Perilous Predicament",1),spell).
instruction(("Perilous Predicament",1),1,all,might(presence)).
instruction(("Perilous Predicament",1),1,game,might(cards)).

card("Perilous Research").
legal("Perilous Research").
mana_value("Perilous Research",2).
cost_symbol("Perilous Research",1,u).
identity("Perilous Research",u).
printed("Perilous Research",type(instant)).
printed("Perilous Research",color(u)).
printed("Perilous Research",ability(("Perilous Research",1))).
ability(("Perilous Research",1),spell).
instruction(("Perilous Research",1),1,all,might(presence)).
instruction(("Perilous Research",1),1,game,might(cards)).

card("Perilous Shadow").
legal("Perilous Shadow").
printed_size("Perilous Shadow",0,4).
mana_value("Perilous Shadow",4).
cost_symbol("Perilous Shadow",1,b).
cost_symbol("Perilous Shadow",2,b).
identity("Perilous Shadow",b).
printed("Perilous Shadow",type(creature)).
printed("Perilous Shadow",subtype(creature,"Insect")).
printed("Perilous Shadow",subtype(creature,"Shade")).
printed("Perilous Shadow",color(b)).
printed("Perilous Shadow",ability(("Perilous Shadow",1))).
ability(("Perilous Shadow",1),activated).
lasting(("Perilous Shadow",1)).
on_source(("Perilous Shadow",1)).
continuous(("Perilous Shadow",1),1,filter(target,anything),always).
change(("Perilous Shadow",1),1,boost(2,2)).
instruction(("Perilous Shadow",1),1,self,boost(2,2)).

card("Perilous Snare").
legal("Perilous Snare").
mana_value("Perilous Snare",3).
cost_symbol("Perilous Snare",1,w).
identity("Perilous Snare",w).
printed("Perilous Snare",type(artifact)).
printed("Perilous Snare",color(w)).
printed("Perilous Snare",keyword("start your engines")).
printed("Perilous Snare",ability(("Perilous Snare",1))).
ability(("Perilous Snare",1),triggered).
targeted(("Perilous Snare",1)).
triggers(("Perilous Snare",1),enters(filter(self,anything))).
target(("Perilous Snare",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Perilous Snare",1),1,slot(1),might(presence)).
instruction(("Perilous Snare",1),1,game,might(cards)).
printed("Perilous Snare",ability(("Perilous Snare",2))).
ability(("Perilous Snare",2),static).
ability(("Perilous Snare",3),activated).
tap_cost(("Perilous Snare",3)).
targeted(("Perilous Snare",3)).
target(("Perilous Snare",3),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Perilous Snare",3),1,slot(1),put("+1/+1",1)).
continuous(("Perilous Snare",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Perilous Snare",2),1,add(ability(("Perilous Snare",3)))).
returns_exiled("Perilous Snare").
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Perilous Vault").
legal("Perilous Vault").
mana_value("Perilous Vault",4).
printed("Perilous Vault",type(artifact)).
printed("Perilous Vault",ability(("Perilous Vault",1))).
ability(("Perilous Vault",1),activated).
tap_cost(("Perilous Vault",1)).
cost(("Perilous Vault",1),give(exile,1,filter(self,anything))).
instruction(("Perilous Vault",1),1,each(filter(battlefield(everyone),non(type(land)))),move(exile)).

card("Perilous Voyage").
legal("Perilous Voyage").
mana_value("Perilous Voyage",2).
cost_symbol("Perilous Voyage",1,u).
identity("Perilous Voyage",u).
printed("Perilous Voyage",type(instant)).
printed("Perilous Voyage",color(u)).
printed("Perilous Voyage",ability(("Perilous Voyage",1))).
ability(("Perilous Voyage",1),spell).
targeted(("Perilous Voyage",1)).
target(("Perilous Voyage",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Perilous Voyage",1),1,slot(1),move(bounce)).

card("Perimeter Captain").
legal("Perimeter Captain").
printed_size("Perimeter Captain",0,4).
mana_value("Perimeter Captain",1).
cost_symbol("Perimeter Captain",1,w).
identity("Perimeter Captain",w).
printed("Perimeter Captain",type(creature)).
printed("Perimeter Captain",subtype(creature,"Human")).
printed("Perimeter Captain",subtype(creature,"Soldier")).
printed("Perimeter Captain",color(w)).
printed("Perimeter Captain",keyword("defender")).
printed("Perimeter Captain",ability(("Perimeter Captain",1))).
ability(("Perimeter Captain",1),triggered).

card("Perimeter Enforcer").
legal("Perimeter Enforcer").
printed_size("Perimeter Enforcer",1,1).
mana_value("Perimeter Enforcer",2).
cost_symbol("Perimeter Enforcer",1,w).
identity("Perimeter Enforcer",w).
printed("Perimeter Enforcer",type(creature)).
printed("Perimeter Enforcer",subtype(creature,"Human")).
printed("Perimeter Enforcer",subtype(creature,"Detective")).
printed("Perimeter Enforcer",color(w)).
printed("Perimeter Enforcer",keyword("flying")).
printed("Perimeter Enforcer",keyword("lifelink")).
printed("Perimeter Enforcer",ability(("Perimeter Enforcer",1))).
ability(("Perimeter Enforcer",1),triggered).
lasting(("Perimeter Enforcer",1)).
on_source(("Perimeter Enforcer",1)).
continuous(("Perimeter Enforcer",1),1,filter(target,anything),always).
change(("Perimeter Enforcer",1),1,boost(1,1)).
triggers(("Perimeter Enforcer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Detective")))).
instruction(("Perimeter Enforcer",1),1,self,boost(1,1)).

card("Perimeter Patrol").
legal("Perimeter Patrol").
printed_size("Perimeter Patrol",3,3).
mana_value("Perimeter Patrol",3).
cost_symbol("Perimeter Patrol",1,g).
identity("Perimeter Patrol",g).
printed("Perimeter Patrol",type(creature)).
printed("Perimeter Patrol",subtype(creature,"Human")).
printed("Perimeter Patrol",subtype(creature,"Soldier")).
printed("Perimeter Patrol",color(g)).
printed("Perimeter Patrol",ability(("Perimeter Patrol",1))).
ability(("Perimeter Patrol",1),triggered).
lasting(("Perimeter Patrol",1)).
on_source(("Perimeter Patrol",1)).
continuous(("Perimeter Patrol",1),1,filter(target,anything),always).
change(("Perimeter Patrol",1),1,boost(1,0)).
triggers(("Perimeter Patrol",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Perimeter Patrol",1),1,self,boost(1,0)).

card("Perimeter Sergeant").
legal("Perimeter Sergeant").
printed_size("Perimeter Sergeant",3,2).
mana_value("Perimeter Sergeant",3).
cost_symbol("Perimeter Sergeant",1,w).
identity("Perimeter Sergeant",w).
printed("Perimeter Sergeant",type(creature)).
printed("Perimeter Sergeant",subtype(creature,"Human")).
printed("Perimeter Sergeant",subtype(creature,"Soldier")).
printed("Perimeter Sergeant",color(w)).
printed("Perimeter Sergeant",ability(("Perimeter Sergeant",1))).
ability(("Perimeter Sergeant",1),triggered).
lasting(("Perimeter Sergeant",1)).
unmodelled(("Perimeter Sergeant",1),size,filter(except(battlefield(you),self),subtype(creature,"Human"))).

card("Perish").
legal("Perish").
mana_value("Perish",3).
cost_symbol("Perish",1,b).
identity("Perish",b).
printed("Perish",type(sorcery)).
printed("Perish",color(b)).
printed("Perish",ability(("Perish",1))).
ability(("Perish",1),spell).
instruction(("Perish",1),1,each(filter(battlefield(everyone),both(color(g),type(creature)))),move(destroy)).

card("Perish the Thought").
legal("Perish the Thought").
mana_value("Perish the Thought",3).
cost_symbol("Perish the Thought",1,b).
identity("Perish the Thought",b).
printed("Perish the Thought",type(sorcery)).
printed("Perish the Thought",color(b)).
printed("Perish the Thought",ability(("Perish the Thought",1))).
ability(("Perish the Thought",1),spell).
targeted(("Perish the Thought",1)).
target(("Perish the Thought",1),1,1,1,player(opponents)).
instruction(("Perish the Thought",1),1,game,might(cards)).

card("Permafrost Trap").
legal("Permafrost Trap").
mana_value("Permafrost Trap",4).
cost_symbol("Permafrost Trap",1,u).
cost_symbol("Permafrost Trap",2,u).
identity("Permafrost Trap",u).
printed("Permafrost Trap",type(instant)).
printed("Permafrost Trap",subtype(instant,"Trap")).
printed("Permafrost Trap",color(u)).
printed("Permafrost Trap",ability(("Permafrost Trap",1))).
ability(("Permafrost Trap",1),spell).
targeted(("Permafrost Trap",1)).
target(("Permafrost Trap",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Permafrost Trap",1),1,slot(1),tap).
instruction(("Permafrost Trap",1),2,slot(1),hold).

card("Permeating Mass").
legal("Permeating Mass").
printed_size("Permeating Mass",1,3).
mana_value("Permeating Mass",1).
cost_symbol("Permeating Mass",1,g).
identity("Permeating Mass",g).
printed("Permeating Mass",type(creature)).
printed("Permeating Mass",subtype(creature,"Spirit")).
printed("Permeating Mass",color(g)).
printed("Permeating Mass",ability(("Permeating Mass",1))).
ability(("Permeating Mass",1),triggered).
lasting(("Permeating Mass",1)).
unmodelled(("Permeating Mass",1),types,filter(target,anything)).
unmodelled(("Permeating Mass",1),colors,filter(target,anything)).
unmodelled(("Permeating Mass",1),abilities,filter(target,anything)).
unmodelled(("Permeating Mass",1),size,filter(target,anything)).
unmodelled(("Permeating Mass",1),name,filter(target,anything)).

card("Permission Denied").
legal("Permission Denied").
mana_value("Permission Denied",2).
cost_symbol("Permission Denied",1,w).
cost_symbol("Permission Denied",2,u).
identity("Permission Denied",w).
identity("Permission Denied",u).
printed("Permission Denied",type(instant)).
printed("Permission Denied",color(w)).
printed("Permission Denied",color(u)).
printed("Permission Denied",ability(("Permission Denied",1))).
ability(("Permission Denied",1),spell).
targeted(("Permission Denied",1)).
target(("Permission Denied",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Permission Denied",1),1,slot(1),cancel).
instruction(("Permission Denied",1),2,game,might(brief(casting))).

card("Pernicious Deed").
legal("Pernicious Deed").
mana_value("Pernicious Deed",3).
cost_symbol("Pernicious Deed",1,b).
cost_symbol("Pernicious Deed",2,g).
identity("Pernicious Deed",b).
identity("Pernicious Deed",g).
printed("Pernicious Deed",type(enchantment)).
printed("Pernicious Deed",color(b)).
printed("Pernicious Deed",color(g)).
printed("Pernicious Deed",ability(("Pernicious Deed",1))).
ability(("Pernicious Deed",1),activated).
cost(("Pernicious Deed",1),x).
cost(("Pernicious Deed",1),give(sacrifice,1,filter(self,anything))).
instruction(("Pernicious Deed",1),1,all,might(presence)).
instruction(("Pernicious Deed",1),1,game,might(cards)).

card("Perpetual Timepiece").
legal("Perpetual Timepiece").
mana_value("Perpetual Timepiece",2).
printed("Perpetual Timepiece",type(artifact)).
printed("Perpetual Timepiece",ability(("Perpetual Timepiece",1))).
ability(("Perpetual Timepiece",1),activated).
tap_cost(("Perpetual Timepiece",1)).
instruction(("Perpetual Timepiece",1),1,game,might(cards)).
printed("Perpetual Timepiece",ability(("Perpetual Timepiece",2))).
ability(("Perpetual Timepiece",2),activated).
targeted(("Perpetual Timepiece",2)).
cost(("Perpetual Timepiece",2),give(exile,1,filter(self,anything))).
target(("Perpetual Timepiece",2),1,0,many,card(filter(graveyard(you),anything))).
instruction(("Perpetual Timepiece",2),1,slot(1),might(presence)).
instruction(("Perpetual Timepiece",2),1,game,might(cards)).

card("Perplex").
legal("Perplex").
mana_value("Perplex",3).
cost_symbol("Perplex",1,u).
cost_symbol("Perplex",2,b).
identity("Perplex",u).
identity("Perplex",b).
printed("Perplex",type(instant)).
printed("Perplex",color(u)).
printed("Perplex",color(b)).
printed("Perplex",keyword("transmute")).
printed("Perplex",ability(("Perplex",1))).
ability(("Perplex",1),spell).
targeted(("Perplex",1)).
target(("Perplex",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Perplex",1),1,slot(1),might(stack)).
instruction(("Perplex",1),1,game,might(cards)).

card("Perplexing Chimera").
legal("Perplexing Chimera").
printed_size("Perplexing Chimera",3,3).
mana_value("Perplexing Chimera",5).
cost_symbol("Perplexing Chimera",1,u).
identity("Perplexing Chimera",u).
printed("Perplexing Chimera",type(enchantment)).
printed("Perplexing Chimera",type(creature)).
printed("Perplexing Chimera",subtype(creature,"Chimera")).
printed("Perplexing Chimera",color(u)).
printed("Perplexing Chimera",ability(("Perplexing Chimera",1))).
ability(("Perplexing Chimera",1),triggered).
lasting(("Perplexing Chimera",1)).
unmodelled(("Perplexing Chimera",1),control,filter(battlefield(everyone),anything)).
triggers(("Perplexing Chimera",1),cast(opponents,filter(self,anything))).
instruction(("Perplexing Chimera",1),1,self,might(control)).
instruction(("Perplexing Chimera",1),1,all,might(control)).
instruction(("Perplexing Chimera",1),1,all,might(stack)).

card("Perplexing Test").
legal("Perplexing Test").
mana_value("Perplexing Test",5).
cost_symbol("Perplexing Test",1,u).
cost_symbol("Perplexing Test",2,u).
identity("Perplexing Test",u).
printed("Perplexing Test",type(instant)).
printed("Perplexing Test",color(u)).
printed("Perplexing Test",ability(("Perplexing Test",1))).
ability(("Perplexing Test",1),spell).
instruction(("Perplexing Test",1),1,all,might(presence)).
instruction(("Perplexing Test",1),1,game,might(cards)).

card("Perrie, the Pulverizer").
legal("Perrie, the Pulverizer").
printed_size("Perrie, the Pulverizer",3,3).
mana_value("Perrie, the Pulverizer",4).
cost_symbol("Perrie, the Pulverizer",1,g).
cost_symbol("Perrie, the Pulverizer",2,w).
cost_symbol("Perrie, the Pulverizer",3,u).
identity("Perrie, the Pulverizer",w).
identity("Perrie, the Pulverizer",u).
identity("Perrie, the Pulverizer",g).
printed("Perrie, the Pulverizer",supertype(legendary)).
printed("Perrie, the Pulverizer",type(creature)).
printed("Perrie, the Pulverizer",subtype(creature,"Rhino")).
printed("Perrie, the Pulverizer",subtype(creature,"Soldier")).
printed("Perrie, the Pulverizer",color(w)).
printed("Perrie, the Pulverizer",color(u)).
printed("Perrie, the Pulverizer",color(g)).
printed("Perrie, the Pulverizer",ability(("Perrie, the Pulverizer",1))).
ability(("Perrie, the Pulverizer",1),triggered).
targeted(("Perrie, the Pulverizer",1)).
triggers(("Perrie, the Pulverizer",1),enters(filter(self,anything))).
target(("Perrie, the Pulverizer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Perrie, the Pulverizer",1),1,slot(1),put("shield",1)).
printed("Perrie, the Pulverizer",ability(("Perrie, the Pulverizer",2))).
ability(("Perrie, the Pulverizer",2),triggered).
targeted(("Perrie, the Pulverizer",2)).
lasting(("Perrie, the Pulverizer",2)).
continuous(("Perrie, the Pulverizer",2),1,filter(target,anything),always).
change(("Perrie, the Pulverizer",2),1,add(keyword("trample"))).
unmodelled(("Perrie, the Pulverizer",2),size,filter(target,anything)).

card("Persecute").
legal("Persecute").
mana_value("Persecute",4).
cost_symbol("Persecute",1,b).
cost_symbol("Persecute",2,b).
identity("Persecute",b).
printed("Persecute",type(sorcery)).
printed("Persecute",color(b)).
printed("Persecute",ability(("Persecute",1))).
ability(("Persecute",1),spell).
targeted(("Persecute",1)).
target(("Persecute",1),1,1,1,player(everyone)).
instruction(("Persecute",1),1,game,might(cards)).

card("Persecute Artist").
mana_value("Persecute Artist",3).
cost_symbol("Persecute Artist",1,b).
cost_symbol("Persecute Artist",2,b).
identity("Persecute Artist",b).
printed("Persecute Artist",type(sorcery)).
printed("Persecute Artist",color(b)).
printed("Persecute Artist",ability(("Persecute Artist",1))).
ability(("Persecute Artist",1),spell).
targeted(("Persecute Artist",1)).
target(("Persecute Artist",1),1,1,1,player(everyone)).
instruction(("Persecute Artist",1),1,game,might(cards)).

card("Persist").
legal("Persist").
mana_value("Persist",2).
cost_symbol("Persist",1,b).
identity("Persist",b).
printed("Persist",type(sorcery)).
printed("Persist",color(b)).
printed("Persist",ability(("Persist",1))).
ability(("Persist",1),spell).
targeted(("Persist",1)).
target(("Persist",1),1,1,1,card(filter(graveyard(you),both(non(supertype(legendary)),type(creature))))).
instruction(("Persist",1),1,future,might(anything)).

card("Persistent Constrictor").
legal("Persistent Constrictor").
printed_size("Persistent Constrictor",5,3).
mana_value("Persistent Constrictor",5).
cost_symbol("Persistent Constrictor",1,b).
identity("Persistent Constrictor",b).
printed("Persistent Constrictor",type(creature)).
printed("Persistent Constrictor",subtype(creature,"Zombie")).
printed("Persistent Constrictor",subtype(creature,"Snake")).
printed("Persistent Constrictor",color(b)).
printed("Persistent Constrictor",keyword("persist")).
printed("Persistent Constrictor",ability(("Persistent Constrictor",1))).
ability(("Persistent Constrictor",1),triggered).
targeted(("Persistent Constrictor",1)).
may_trigger(("Persistent Constrictor",1),turn_begins(opponents)).
target(("Persistent Constrictor",1),1,0,1,unknown).
instruction(("Persistent Constrictor",1),1,game,might(life)).
instruction(("Persistent Constrictor",1),1,slot(1),might(counters)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Persistent Marshstalker").
legal("Persistent Marshstalker").
printed_size("Persistent Marshstalker",3,1).
mana_value("Persistent Marshstalker",2).
cost_symbol("Persistent Marshstalker",1,b).
identity("Persistent Marshstalker",b).
printed("Persistent Marshstalker",type(creature)).
printed("Persistent Marshstalker",subtype(creature,"Rat")).
printed("Persistent Marshstalker",subtype(creature,"Berserker")).
printed("Persistent Marshstalker",color(b)).
printed("Persistent Marshstalker",ability(("Persistent Marshstalker",1))).
ability(("Persistent Marshstalker",1),static).
continuous(("Persistent Marshstalker",1),1,filter(self,anything),always).
change(("Persistent Marshstalker",1),1,boost(count(filter(except(battlefield(you),self),subtype(creature,"Rat"))),0)).
printed("Persistent Marshstalker",ability(("Persistent Marshstalker",2))).
ability(("Persistent Marshstalker",2),triggered).

card("Persistent Nightmare").
legal("Persistent Nightmare").
printed_size("Persistent Nightmare",1,1).
mana_value("Persistent Nightmare",4).
costless("Persistent Nightmare").
identity("Persistent Nightmare",u).
printed("Persistent Nightmare",type(creature)).
printed("Persistent Nightmare",subtype(creature,"Nightmare")).
printed("Persistent Nightmare",color(u)).
printed("Persistent Nightmare",keyword("skulk")).
printed("Persistent Nightmare",ability(("Persistent Nightmare",1))).
ability(("Persistent Nightmare",1),triggered).
face_of("Persistent Nightmare","Startled Awake // Persistent Nightmare",2).

card("Persistent Petitioners").
legal("Persistent Petitioners").
printed_size("Persistent Petitioners",1,3).
mana_value("Persistent Petitioners",2).
cost_symbol("Persistent Petitioners",1,u).
identity("Persistent Petitioners",u).
printed("Persistent Petitioners",type(creature)).
printed("Persistent Petitioners",subtype(creature,"Human")).
printed("Persistent Petitioners",subtype(creature,"Advisor")).
printed("Persistent Petitioners",color(u)).
printed("Persistent Petitioners",ability(("Persistent Petitioners",1))).
ability(("Persistent Petitioners",1),activated).
tap_cost(("Persistent Petitioners",1)).
targeted(("Persistent Petitioners",1)).
target(("Persistent Petitioners",1),1,1,1,player(everyone)).
instruction(("Persistent Petitioners",1),1,game,might(cards)).
printed("Persistent Petitioners",ability(("Persistent Petitioners",2))).
ability(("Persistent Petitioners",2),activated).
targeted(("Persistent Petitioners",2)).
cost(("Persistent Petitioners",2),give(tap,4,filter(battlefield(you),subtype(creature,"Advisor")))).
target(("Persistent Petitioners",2),1,1,1,player(everyone)).
instruction(("Persistent Petitioners",2),1,game,might(cards)).
printed("Persistent Petitioners",ability(("Persistent Petitioners",3))).
ability(("Persistent Petitioners",3),static).

card("Persistent Specimen").
legal("Persistent Specimen").
printed_size("Persistent Specimen",1,1).
mana_value("Persistent Specimen",1).
cost_symbol("Persistent Specimen",1,b).
identity("Persistent Specimen",b).
printed("Persistent Specimen",type(creature)).
printed("Persistent Specimen",subtype(creature,"Skeleton")).
printed("Persistent Specimen",color(b)).
printed("Persistent Specimen",ability(("Persistent Specimen",1))).
ability(("Persistent Specimen",1),activated).
restriction(("Persistent Specimen",1),elsewhere).

card("Person of Interest").
legal("Person of Interest").
printed_size("Person of Interest",2,2).
mana_value("Person of Interest",4).
cost_symbol("Person of Interest",1,r).
identity("Person of Interest",r).
printed("Person of Interest",type(creature)).
printed("Person of Interest",subtype(creature,"Human")).
printed("Person of Interest",subtype(creature,"Rogue")).
printed("Person of Interest",color(r)).
printed("Person of Interest",ability(("Person of Interest",1))).
ability(("Person of Interest",1),triggered).
triggers(("Person of Interest",1),enters(filter(self,anything))).
instruction(("Person of Interest",1),1,self,might(traits)).
instruction(("Person of Interest",1),1,game,might(newcomers)).

card("Personal Decoy").
mana_value("Personal Decoy",7).
cost_symbol("Personal Decoy",1,w).
cost_symbol("Personal Decoy",2,u).
identity("Personal Decoy",w).
identity("Personal Decoy",u).
printed("Personal Decoy",type(planeswalker)).
printed("Personal Decoy",subtype(planeswalker,"Duck")).
printed("Personal Decoy",color(w)).
printed("Personal Decoy",color(u)).
printed("Personal Decoy",ability(("Personal Decoy",1))).
ability(("Personal Decoy",1),static).
on_entering(("Personal Decoy",1)).
instruction(("Personal Decoy",1),1,self,might(counters)).
instruction(("Personal Decoy",1),2,self,might(presence)).
instruction(("Personal Decoy",1),2,game,might(cards)).
guard(("Personal Decoy",1),2,only_if(unknown)).
printed("Personal Decoy",ability(("Personal Decoy",2))).
ability(("Personal Decoy",2),loyalty).
cost(("Personal Decoy",2),put("loyalty",1)).
instruction(("Personal Decoy",2),1,players(you),gain_life(1)).
printed("Personal Decoy",ability(("Personal Decoy",3))).
ability(("Personal Decoy",3),loyalty).
cost(("Personal Decoy",3),remove("loyalty",4)).
instruction(("Personal Decoy",3),1,game,draw).
starts_with("Personal Decoy","loyalty",unknown).

card("Personal Incarnation").
legal("Personal Incarnation").
printed_size("Personal Incarnation",6,6).
mana_value("Personal Incarnation",6).
cost_symbol("Personal Incarnation",1,w).
cost_symbol("Personal Incarnation",2,w).
cost_symbol("Personal Incarnation",3,w).
identity("Personal Incarnation",w).
printed("Personal Incarnation",type(creature)).
printed("Personal Incarnation",subtype(creature,"Avatar")).
printed("Personal Incarnation",subtype(creature,"Incarnation")).
printed("Personal Incarnation",color(w)).
printed("Personal Incarnation",ability(("Personal Incarnation",1))).
ability(("Personal Incarnation",1),activated).
restriction(("Personal Incarnation",1),activator(unknown)).
instruction(("Personal Incarnation",1),1,future,might(shield)).
printed("Personal Incarnation",ability(("Personal Incarnation",2))).
ability(("Personal Incarnation",2),triggered).
triggers(("Personal Incarnation",2),dies(filter(self,anything))).
instruction(("Personal Incarnation",2),1,game,might(life)).

card("Personal Sanctuary").
legal("Personal Sanctuary").
mana_value("Personal Sanctuary",3).
cost_symbol("Personal Sanctuary",1,w).
identity("Personal Sanctuary",w).
printed("Personal Sanctuary",type(enchantment)).
printed("Personal Sanctuary",color(w)).
printed("Personal Sanctuary",ability(("Personal Sanctuary",1))).
ability(("Personal Sanctuary",1),static).
governs(("Personal Sanctuary",1),unread(damage),all,always).

card("Personal Tutor").
legal("Personal Tutor").
mana_value("Personal Tutor",1).
cost_symbol("Personal Tutor",1,u).
identity("Personal Tutor",u).
printed("Personal Tutor",type(sorcery)).
printed("Personal Tutor",color(u)).
printed("Personal Tutor",ability(("Personal Tutor",1))).
ability(("Personal Tutor",1),spell).
instruction(("Personal Tutor",1),1,future,might(anything)).

card("Personify").
mana_value("Personify",2).
cost_symbol("Personify",1,w).
identity("Personify",w).
printed("Personify",type(instant)).
printed("Personify",color(w)).
printed("Personify",ability(("Personify",1))).
ability(("Personify",1),spell).
targeted(("Personify",1)).
target(("Personify",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Personify",1),1,future,might(anything)).

card("Persuasion").
legal("Persuasion").
mana_value("Persuasion",5).
cost_symbol("Persuasion",1,u).
cost_symbol("Persuasion",2,u).
identity("Persuasion",u).
printed("Persuasion",type(enchantment)).
printed("Persuasion",subtype(enchantment,"Aura")).
printed("Persuasion",color(u)).
printed("Persuasion",keyword("enchant")).
printed("Persuasion",ability(("Persuasion",1))).
ability(("Persuasion",1),static).
enchants(("Persuasion",1)).
target(("Persuasion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Persuasion",ability(("Persuasion",2))).
ability(("Persuasion",2),static).
continuous(("Persuasion",2),1,filter(attached,anything),always).
change(("Persuasion",2),1,take_control).

card("Persuasive Interrogators").
legal("Persuasive Interrogators").
printed_size("Persuasive Interrogators",5,6).
mana_value("Persuasive Interrogators",6).
cost_symbol("Persuasive Interrogators",1,b).
cost_symbol("Persuasive Interrogators",2,b).
identity("Persuasive Interrogators",b).
printed("Persuasive Interrogators",type(creature)).
printed("Persuasive Interrogators",subtype(creature,"Gorgon")).
printed("Persuasive Interrogators",subtype(creature,"Detective")).
printed("Persuasive Interrogators",color(b)).
printed("Persuasive Interrogators",ability(("Persuasive Interrogators",1))).
ability(("Persuasive Interrogators",1),triggered).
triggers(("Persuasive Interrogators",1),enters(filter(self,anything))).
instruction(("Persuasive Interrogators",1),1,game,might(newcomers)).
printed("Persuasive Interrogators",ability(("Persuasive Interrogators",2))).
ability(("Persuasive Interrogators",2),triggered).
targeted(("Persuasive Interrogators",2)).
may_trigger(("Persuasive Interrogators",2),leaves(filter(battlefield(everyone),anything))).
target(("Persuasive Interrogators",2),1,1,1,player(opponents)).
instruction(("Persuasive Interrogators",2),1,slot(1),might(counters)).
instruction(("Persuasive Interrogators",2),1,game,might(life)).

card("Pest").
token_card("Pest").
printed_size("Pest",1,1).
printed("Pest",type(creature)).
printed("Pest",subtype(creature,"Pest")).
printed("Pest",color(b)).
printed("Pest",color(g)).
printed("Pest",ability(("Pest",1))).
ability(("Pest",1),triggered).
triggers(("Pest",1),dies(filter(self,anything))).
instruction(("Pest",1),1,players(you),gain_life(1)).

card("Pest Control").
legal("Pest Control").
mana_value("Pest Control",2).
cost_symbol("Pest Control",1,w).
cost_symbol("Pest Control",2,b).
identity("Pest Control",w).
identity("Pest Control",b).
printed("Pest Control",type(sorcery)).
printed("Pest Control",color(w)).
printed("Pest Control",color(b)).
printed("Pest Control",keyword("cycling")).
printed("Pest Control",ability(("Pest Control",1))).
ability(("Pest Control",1),spell).
instruction(("Pest Control",1),1,each(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,2))))),move(destroy)).
printed("Pest Control",ability(("Pest Control",2))).
ability(("Pest Control",2),activated).
cost(("Pest Control",2),give(discard,1,filter(self,anything))).
restriction(("Pest Control",2),elsewhere).

card("Pest Friend").
mana_value("Pest Friend",1).
cost_symbol("Pest Friend",1,b).
cost_symbol("Pest Friend",1,g).
identity("Pest Friend",b).
identity("Pest Friend",g).
printed("Pest Friend",type(sorcery)).
printed("Pest Friend",color(b)).
printed("Pest Friend",color(g)).
unreadable("Pest Friend").
printed("Pest Friend",ability(("Pest Friend",1))).
ability(("Pest Friend",1),static).
unmodelled(("Pest Friend",1),mana,filter(self,anything)).
unmodelled(("Pest Friend",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Pest Friend",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Pest Friend",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Pest Friend",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Pest Friend",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Pest Friend",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Pest Friend",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Pest Friend",1)).
face_of("Pest Friend","Lluwen, Exchange Student // Pest Friend",2).

card("Pest Infestation").
legal("Pest Infestation").
mana_value("Pest Infestation",1).
cost_symbol("Pest Infestation",1,g).
identity("Pest Infestation",g).
printed("Pest Infestation",type(sorcery)).
printed("Pest Infestation",color(g)).
printed("Pest Infestation",ability(("Pest Infestation",1))).
ability(("Pest Infestation",1),spell).
targeted(("Pest Infestation",1)).
target(("Pest Infestation",1),1,0,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Pest Infestation",1),1,future,might(anything)).
x_symbols("Pest Infestation",2).

card("Pest Mascot").
printed_size("Pest Mascot",2,3).
mana_value("Pest Mascot",3).
cost_symbol("Pest Mascot",1,b).
cost_symbol("Pest Mascot",2,g).
identity("Pest Mascot",b).
identity("Pest Mascot",g).
printed("Pest Mascot",type(creature)).
printed("Pest Mascot",subtype(creature,"Pest")).
printed("Pest Mascot",subtype(creature,"Ape")).
printed("Pest Mascot",color(b)).
printed("Pest Mascot",color(g)).
printed("Pest Mascot",keyword("trample")).
printed("Pest Mascot",ability(("Pest Mascot",1))).
ability(("Pest Mascot",1),triggered).
may_trigger(("Pest Mascot",1),life).
instruction(("Pest Mascot",1),1,self,put("+1/+1",1)).

card("Pest Problem").
legal("Pest Problem").
mana_value("Pest Problem",3).
cost_symbol("Pest Problem",1,r).
identity("Pest Problem",r).
printed("Pest Problem",type(instant)).
printed("Pest Problem",subtype(instant,"Adventure")).
printed("Pest Problem",color(r)).
printed("Pest Problem",ability(("Pest Problem",1))).
ability(("Pest Problem",1),spell).
instruction(("Pest Problem",1),1,game,might(newcomers)).
face_of("Pest Problem","Ratcatcher Trainee // Pest Problem",2).

card("Pest Rescuer").
printed_size("Pest Rescuer",2,2).
mana_value("Pest Rescuer",3).
cost_symbol("Pest Rescuer",1,g).
identity("Pest Rescuer",g).
printed("Pest Rescuer",type(creature)).
printed("Pest Rescuer",subtype(creature,"Dryad")).
printed("Pest Rescuer",subtype(creature,"Druid")).
printed("Pest Rescuer",color(g)).
printed("Pest Rescuer",ability(("Pest Rescuer",1))).
ability(("Pest Rescuer",1),triggered).
may_trigger(("Pest Rescuer",1),turn_begins(everyone)).
triggers_if(("Pest Rescuer",1),non(exists(filter(only(battlefield(you),token),both(subtype(creature,"Pest"),type(creature)))))).
instruction(("Pest Rescuer",1),1,future,might(anything)).
printed("Pest Rescuer",ability(("Pest Rescuer",2))).
ability(("Pest Rescuer",2),static).
governs(("Pest Rescuer",2),unread(life),all,always).

card("Pest Summoning").
legal("Pest Summoning").
mana_value("Pest Summoning",3).
cost_symbol("Pest Summoning",1,b).
cost_symbol("Pest Summoning",1,g).
cost_symbol("Pest Summoning",2,b).
cost_symbol("Pest Summoning",2,g).
identity("Pest Summoning",b).
identity("Pest Summoning",g).
printed("Pest Summoning",type(sorcery)).
printed("Pest Summoning",subtype(instant,"Lesson")).
printed("Pest Summoning",color(b)).
printed("Pest Summoning",color(g)).
printed("Pest Summoning",ability(("Pest Summoning",1))).
ability(("Pest Summoning",1),spell).
instruction(("Pest Summoning",1),1,future,might(anything)).

card("Pestbrood Sloth").
printed_size("Pestbrood Sloth",4,4).
mana_value("Pestbrood Sloth",4).
cost_symbol("Pestbrood Sloth",1,g).
identity("Pestbrood Sloth",g).
printed("Pestbrood Sloth",type(creature)).
printed("Pestbrood Sloth",subtype(creature,"Plant")).
printed("Pestbrood Sloth",subtype(creature,"Sloth")).
printed("Pestbrood Sloth",color(g)).
printed("Pestbrood Sloth",keyword("reach")).
printed("Pestbrood Sloth",ability(("Pestbrood Sloth",1))).
ability(("Pestbrood Sloth",1),triggered).
triggers(("Pestbrood Sloth",1),dies(filter(self,anything))).
instruction(("Pestbrood Sloth",1),1,game,might(newcomers)).

card("Pestered Wellguard").
printed_size("Pestered Wellguard",3,2).
mana_value("Pestered Wellguard",4).
cost_symbol("Pestered Wellguard",1,u).
identity("Pestered Wellguard",u).
printed("Pestered Wellguard",type(creature)).
printed("Pestered Wellguard",subtype(creature,"Merfolk")).
printed("Pestered Wellguard",subtype(creature,"Soldier")).
printed("Pestered Wellguard",color(u)).
printed("Pestered Wellguard",ability(("Pestered Wellguard",1))).
ability(("Pestered Wellguard",1),triggered).
triggers(("Pestered Wellguard",1),taps(filter(self,anything))).
instruction(("Pestered Wellguard",1),1,game,might(newcomers)).
other_trigger(("Pestered Wellguard",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Pestered Wellguard",1),1,other).

card("Pestermite").
legal("Pestermite").
printed_size("Pestermite",2,1).
mana_value("Pestermite",3).
cost_symbol("Pestermite",1,u).
identity("Pestermite",u).
printed("Pestermite",type(creature)).
printed("Pestermite",subtype(creature,"Faerie")).
printed("Pestermite",subtype(creature,"Rogue")).
printed("Pestermite",color(u)).
printed("Pestermite",keyword("flash")).
printed("Pestermite",keyword("flying")).
printed("Pestermite",ability(("Pestermite",1))).
ability(("Pestermite",1),triggered).
targeted(("Pestermite",1)).
triggers(("Pestermite",1),enters(filter(self,anything))).
target(("Pestermite",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Pestermite",1),1,slot(1),might(tapped)).

card("Pestilence").
legal("Pestilence").
mana_value("Pestilence",4).
cost_symbol("Pestilence",1,b).
cost_symbol("Pestilence",2,b).
identity("Pestilence",b).
printed("Pestilence",type(enchantment)).
printed("Pestilence",color(b)).
printed("Pestilence",ability(("Pestilence",1))).
ability(("Pestilence",1),triggered).
may_trigger(("Pestilence",1),turn_ends(everyone)).
triggers_if(("Pestilence",1),non(exists(filter(battlefield(everyone),type(creature))))).
instruction(("Pestilence",1),1,self,move(sacrifice)).
printed("Pestilence",ability(("Pestilence",2))).
ability(("Pestilence",2),activated).
instruction(("Pestilence",2),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Pestilence",2),1,players(everyone),damage(1)).

card("Pestilence Demon").
legal("Pestilence Demon").
printed_size("Pestilence Demon",7,6).
mana_value("Pestilence Demon",8).
cost_symbol("Pestilence Demon",1,b).
cost_symbol("Pestilence Demon",2,b).
cost_symbol("Pestilence Demon",3,b).
identity("Pestilence Demon",b).
printed("Pestilence Demon",type(creature)).
printed("Pestilence Demon",subtype(creature,"Demon")).
printed("Pestilence Demon",color(b)).
printed("Pestilence Demon",keyword("flying")).
printed("Pestilence Demon",ability(("Pestilence Demon",1))).
ability(("Pestilence Demon",1),activated).
instruction(("Pestilence Demon",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Pestilence Demon",1),1,players(everyone),damage(1)).

card("Pestilence Rats").
legal("Pestilence Rats").
printed_size("Pestilence Rats",0,3).
mana_value("Pestilence Rats",3).
cost_symbol("Pestilence Rats",1,b).
identity("Pestilence Rats",b).
printed("Pestilence Rats",type(creature)).
printed("Pestilence Rats",subtype(creature,"Rat")).
printed("Pestilence Rats",color(b)).
printed("Pestilence Rats",ability(("Pestilence Rats",1))).
ability(("Pestilence Rats",1),static).
continuous(("Pestilence Rats",1),1,filter(self,anything),always).
change(("Pestilence Rats",1),1,define_size(count(filter(except(battlefield(everyone),self),subtype(creature,"Rat"))),same)).

card("Pestilent Cauldron").
legal("Pestilent Cauldron").
mana_value("Pestilent Cauldron",3).
cost_symbol("Pestilent Cauldron",1,b).
identity("Pestilent Cauldron",b).
identity("Pestilent Cauldron",g).
printed("Pestilent Cauldron",type(artifact)).
printed("Pestilent Cauldron",color(b)).
printed("Pestilent Cauldron",ability(("Pestilent Cauldron",1))).
ability(("Pestilent Cauldron",1),activated).
tap_cost(("Pestilent Cauldron",1)).
cost(("Pestilent Cauldron",1),give(discard,1,filter(hand(you),anything))).
instruction(("Pestilent Cauldron",1),1,future,might(anything)).
printed("Pestilent Cauldron",ability(("Pestilent Cauldron",2))).
ability(("Pestilent Cauldron",2),activated).
tap_cost(("Pestilent Cauldron",2)).
instruction(("Pestilent Cauldron",2),1,game,might(cards)).
printed("Pestilent Cauldron",ability(("Pestilent Cauldron",3))).
ability(("Pestilent Cauldron",3),activated).
tap_cost(("Pestilent Cauldron",3)).
targeted(("Pestilent Cauldron",3)).
target(("Pestilent Cauldron",3),1,4,4,roughly(card(unknown))).
instruction(("Pestilent Cauldron",3),1,slot(1),move(exile)).
instruction(("Pestilent Cauldron",3),2,game,draw).
face_of("Pestilent Cauldron","Pestilent Cauldron // Restorative Burst",1).

card("Pestilent Haze").
legal("Pestilent Haze").
mana_value("Pestilent Haze",3).
cost_symbol("Pestilent Haze",1,b).
cost_symbol("Pestilent Haze",2,b).
identity("Pestilent Haze",b).
printed("Pestilent Haze",type(sorcery)).
printed("Pestilent Haze",color(b)).
printed("Pestilent Haze",ability(("Pestilent Haze",1))).
ability(("Pestilent Haze",1),spell).
lasting(("Pestilent Haze",1)).
continuous(("Pestilent Haze",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Pestilent Haze",1),1,boost(-2,-2)).
instruction(("Pestilent Haze",1),1,all,might(brief(size))).
instruction(("Pestilent Haze",1),1,all,might(presence)).
instruction(("Pestilent Haze",1),1,all,might(counters)).

card("Pestilent Kathari").
legal("Pestilent Kathari").
printed_size("Pestilent Kathari",1,1).
mana_value("Pestilent Kathari",3).
cost_symbol("Pestilent Kathari",1,b).
identity("Pestilent Kathari",b).
identity("Pestilent Kathari",r).
printed("Pestilent Kathari",type(creature)).
printed("Pestilent Kathari",subtype(creature,"Bird")).
printed("Pestilent Kathari",subtype(creature,"Warrior")).
printed("Pestilent Kathari",color(b)).
printed("Pestilent Kathari",keyword("flying")).
printed("Pestilent Kathari",keyword("deathtouch")).
printed("Pestilent Kathari",ability(("Pestilent Kathari",1))).
ability(("Pestilent Kathari",1),activated).
lasting(("Pestilent Kathari",1)).
on_source(("Pestilent Kathari",1)).
continuous(("Pestilent Kathari",1),1,filter(target,anything),always).
change(("Pestilent Kathari",1),1,add(keyword("first strike"))).
instruction(("Pestilent Kathari",1),1,self,grant("first strike")).

card("Pestilent Souleater").
legal("Pestilent Souleater").
printed_size("Pestilent Souleater",3,3).
mana_value("Pestilent Souleater",5).
identity("Pestilent Souleater",b).
printed("Pestilent Souleater",type(artifact)).
printed("Pestilent Souleater",type(creature)).
printed("Pestilent Souleater",subtype(creature,"Phyrexian")).
printed("Pestilent Souleater",subtype(creature,"Insect")).
printed("Pestilent Souleater",ability(("Pestilent Souleater",1))).
ability(("Pestilent Souleater",1),activated).
lasting(("Pestilent Souleater",1)).
on_source(("Pestilent Souleater",1)).
continuous(("Pestilent Souleater",1),1,filter(target,anything),always).
change(("Pestilent Souleater",1),1,add(keyword("infect"))).
instruction(("Pestilent Souleater",1),1,self,grant("infect")).

card("Pestilent Spirit").
legal("Pestilent Spirit").
printed_size("Pestilent Spirit",3,2).
mana_value("Pestilent Spirit",3).
cost_symbol("Pestilent Spirit",1,b).
identity("Pestilent Spirit",b).
printed("Pestilent Spirit",type(creature)).
printed("Pestilent Spirit",subtype(creature,"Spirit")).
printed("Pestilent Spirit",color(b)).
printed("Pestilent Spirit",keyword("menace")).
printed("Pestilent Spirit",keyword("deathtouch")).
printed("Pestilent Spirit",ability(("Pestilent Spirit",1))).
ability(("Pestilent Spirit",1),static).

card("Pestilent Syphoner").
legal("Pestilent Syphoner").
printed_size("Pestilent Syphoner",1,1).
mana_value("Pestilent Syphoner",2).
cost_symbol("Pestilent Syphoner",1,b).
identity("Pestilent Syphoner",b).
printed("Pestilent Syphoner",type(creature)).
printed("Pestilent Syphoner",subtype(creature,"Phyrexian")).
printed("Pestilent Syphoner",subtype(creature,"Insect")).
printed("Pestilent Syphoner",color(b)).
printed("Pestilent Syphoner",keyword("flying")).
printed("Pestilent Syphoner",keyword("toxic")).

card("Pestilent Wolf").
legal("Pestilent Wolf").
printed_size("Pestilent Wolf",2,2).
mana_value("Pestilent Wolf",2).
cost_symbol("Pestilent Wolf",1,g).
identity("Pestilent Wolf",g).
printed("Pestilent Wolf",type(creature)).
printed("Pestilent Wolf",subtype(creature,"Wolf")).
printed("Pestilent Wolf",color(g)).
printed("Pestilent Wolf",ability(("Pestilent Wolf",1))).
ability(("Pestilent Wolf",1),activated).
lasting(("Pestilent Wolf",1)).
on_source(("Pestilent Wolf",1)).
continuous(("Pestilent Wolf",1),1,filter(target,anything),always).
change(("Pestilent Wolf",1),1,add(keyword("deathtouch"))).
instruction(("Pestilent Wolf",1),1,self,grant("deathtouch")).

card("Pests of Honor").
legal("Pests of Honor").
printed_size("Pests of Honor",2,2).
mana_value("Pests of Honor",3).
cost_symbol("Pests of Honor",1,w).
identity("Pests of Honor",w).
printed("Pests of Honor",type(creature)).
printed("Pests of Honor",subtype(creature,"Mouse")).
printed("Pests of Honor",color(w)).
printed("Pests of Honor",ability(("Pests of Honor",1))).
ability(("Pests of Honor",1),triggered).
may_trigger(("Pests of Honor",1),turn_ends(you)).
triggers_if(("Pests of Honor",1),unknown).
instruction(("Pests of Honor",1),1,self,put("+1/+1",1)).

card("Pet Avengers").
printed_size("Pet Avengers",4,4).
mana_value("Pet Avengers",4).
cost_symbol("Pet Avengers",1,g).
identity("Pet Avengers",g).
printed("Pet Avengers",type(creature)).
printed("Pet Avengers",subtype(creature,"Dragon")).
printed("Pet Avengers",subtype(creature,"Cat")).
printed("Pet Avengers",subtype(creature,"Dog")).
printed("Pet Avengers",subtype(creature,"Bird")).
printed("Pet Avengers",subtype(creature,"Frog")).
printed("Pet Avengers",subtype(creature,"Hero")).
printed("Pet Avengers",color(g)).
printed("Pet Avengers",keyword("reach")).
printed("Pet Avengers",ability(("Pet Avengers",1))).
ability(("Pet Avengers",1),activated).
restriction(("Pet Avengers",1),once).
instruction(("Pet Avengers",1),1,self,put("+1/+1",1)).
instruction(("Pet Avengers",1),2,game,might(newcomers)).

card("Pet Project").
printed("Pet Project",type(artifact)).
printed("Pet Project",subtype(artifact,"Contraption")).
printed("Pet Project",ability(("Pet Project",1))).
ability(("Pet Project",1),triggered).
targeted(("Pet Project",1)).

card("Petalmane Baku").
legal("Petalmane Baku").
printed_size("Petalmane Baku",1,2).
mana_value("Petalmane Baku",2).
cost_symbol("Petalmane Baku",1,g).
identity("Petalmane Baku",g).
printed("Petalmane Baku",type(creature)).
printed("Petalmane Baku",subtype(creature,"Spirit")).
printed("Petalmane Baku",color(g)).
printed("Petalmane Baku",ability(("Petalmane Baku",1))).
ability(("Petalmane Baku",1),triggered).
triggers(("Petalmane Baku",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Petalmane Baku",1),1,self,might(counters)).
printed("Petalmane Baku",ability(("Petalmane Baku",2))).
ability(("Petalmane Baku",2),activated).
adds(("Petalmane Baku",2),mana(any_color,paid(up_to(total(counters("ki"),filter(self,anything)))))).
cost(("Petalmane Baku",2),x).
cost(("Petalmane Baku",2),remove("ki",x)).
instruction(("Petalmane Baku",2),1,game,might(mana)).

card("Petals of Insight").
legal("Petals of Insight").
mana_value("Petals of Insight",5).
cost_symbol("Petals of Insight",1,u).
identity("Petals of Insight",u).
printed("Petals of Insight",type(sorcery)).
printed("Petals of Insight",subtype(instant,"Arcane")).
printed("Petals of Insight",color(u)).
printed("Petals of Insight",ability(("Petals of Insight",1))).
ability(("Petals of Insight",1),spell).
instruction(("Petals of Insight",1),1,game,might(cards)).
instruction(("Petals of Insight",1),1,self,might(presence)).

card("Peter Parker").
legal("Peter Parker").
printed_size("Peter Parker",0,1).
mana_value("Peter Parker",2).
cost_symbol("Peter Parker",1,w).
identity("Peter Parker",w).
identity("Peter Parker",u).
identity("Peter Parker",g).
printed("Peter Parker",supertype(legendary)).
printed("Peter Parker",type(creature)).
printed("Peter Parker",subtype(creature,"Human")).
printed("Peter Parker",subtype(creature,"Scientist")).
printed("Peter Parker",subtype(creature,"Hero")).
printed("Peter Parker",color(w)).
printed("Peter Parker",ability(("Peter Parker",1))).
ability(("Peter Parker",1),triggered).
triggers(("Peter Parker",1),enters(filter(self,anything))).
instruction(("Peter Parker",1),1,game,might(newcomers)).
printed("Peter Parker",ability(("Peter Parker",2))).
ability(("Peter Parker",2),activated).
instruction(("Peter Parker",2),1,self,might(traits)).
instruction(("Peter Parker",2),1,self,might(size)).
instruction(("Peter Parker",2),1,self,might(presence)).
instruction(("Peter Parker",2),1,self,might(counters)).
face_of("Peter Parker","Peter Parker // Amazing Spider-Man",1).

card("Peter Parker's Camera").
legal("Peter Parker's Camera").
mana_value("Peter Parker's Camera",1).
printed("Peter Parker's Camera",type(artifact)).
printed("Peter Parker's Camera",ability(("Peter Parker's Camera",1))).
ability(("Peter Parker's Camera",1),static).
on_entering(("Peter Parker's Camera",1)).
instruction(("Peter Parker's Camera",1),1,self,put("film",3)).
printed("Peter Parker's Camera",ability(("Peter Parker's Camera",2))).
ability(("Peter Parker's Camera",2),activated).
tap_cost(("Peter Parker's Camera",2)).
targeted(("Peter Parker's Camera",2)).
cost(("Peter Parker's Camera",2),remove("film",1)).
target(("Peter Parker's Camera",2),1,1,1,ability(you,activated)).
target(("Peter Parker's Camera",2),1,1,1,ability(you,triggered)).
instruction(("Peter Parker's Camera",2),1,future,might(anything)).

card("Petra Sphinx").
legal("Petra Sphinx").
printed_size("Petra Sphinx",3,4).
mana_value("Petra Sphinx",5).
cost_symbol("Petra Sphinx",1,w).
cost_symbol("Petra Sphinx",2,w).
cost_symbol("Petra Sphinx",3,w).
identity("Petra Sphinx",w).
printed("Petra Sphinx",type(creature)).
printed("Petra Sphinx",subtype(creature,"Sphinx")).
printed("Petra Sphinx",color(w)).
printed("Petra Sphinx",ability(("Petra Sphinx",1))).
ability(("Petra Sphinx",1),activated).
tap_cost(("Petra Sphinx",1)).
targeted(("Petra Sphinx",1)).
target(("Petra Sphinx",1),1,1,1,player(everyone)).
instruction(("Petra Sphinx",1),1,game,might(cards)).

card("Petradon").
legal("Petradon").
printed_size("Petradon",5,6).
mana_value("Petradon",8).
cost_symbol("Petradon",1,r).
cost_symbol("Petradon",2,r).
identity("Petradon",r).
printed("Petradon",type(creature)).
printed("Petradon",subtype(creature,"Nightmare")).
printed("Petradon",subtype(creature,"Beast")).
printed("Petradon",color(r)).
printed("Petradon",ability(("Petradon",1))).
ability(("Petradon",1),triggered).
targeted(("Petradon",1)).
triggers(("Petradon",1),enters(filter(self,anything))).
target(("Petradon",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Petradon",1),1,slot(1),move(exile)).
printed("Petradon",ability(("Petradon",2))).
ability(("Petradon",2),triggered).
triggers(("Petradon",2),leaves(filter(self,anything))).
instruction(("Petradon",2),1,future,might(anything)).
printed("Petradon",ability(("Petradon",3))).
ability(("Petradon",3),activated).
lasting(("Petradon",3)).
on_source(("Petradon",3)).
continuous(("Petradon",3),1,filter(target,anything),always).
change(("Petradon",3),1,boost(1,0)).
instruction(("Petradon",3),1,self,boost(1,0)).

card("Petrahydrox").
legal("Petrahydrox").
printed_size("Petrahydrox",3,3).
mana_value("Petrahydrox",4).
cost_symbol("Petrahydrox",1,u).
cost_symbol("Petrahydrox",1,r).
identity("Petrahydrox",u).
identity("Petrahydrox",r).
printed("Petrahydrox",type(creature)).
printed("Petrahydrox",subtype(creature,"Weird")).
printed("Petrahydrox",color(u)).
printed("Petrahydrox",color(r)).
printed("Petrahydrox",ability(("Petrahydrox",1))).
ability(("Petrahydrox",1),triggered).
triggers(("Petrahydrox",1),targeted(filter(self,anything),everyone)).
instruction(("Petrahydrox",1),1,self,move(bounce)).

card("Petravark").
legal("Petravark").
printed_size("Petravark",2,2).
mana_value("Petravark",4).
cost_symbol("Petravark",1,r).
identity("Petravark",r).
printed("Petravark",type(creature)).
printed("Petravark",subtype(creature,"Nightmare")).
printed("Petravark",subtype(creature,"Beast")).
printed("Petravark",color(r)).
printed("Petravark",ability(("Petravark",1))).
ability(("Petravark",1),triggered).
targeted(("Petravark",1)).
triggers(("Petravark",1),enters(filter(self,anything))).
target(("Petravark",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Petravark",1),1,slot(1),move(exile)).
printed("Petravark",ability(("Petravark",2))).
ability(("Petravark",2),triggered).
triggers(("Petravark",2),leaves(filter(self,anything))).
instruction(("Petravark",2),1,future,might(anything)).

card("Petrified Field").
legal("Petrified Field").
printed("Petrified Field",type(land)).
printed("Petrified Field",ability(("Petrified Field",1))).
ability(("Petrified Field",1),activated).
tap_cost(("Petrified Field",1)).
adds(("Petrified Field",1),mana(c,1)).
instruction(("Petrified Field",1),1,game,might(mana)).
printed("Petrified Field",ability(("Petrified Field",2))).
ability(("Petrified Field",2),activated).
tap_cost(("Petrified Field",2)).
targeted(("Petrified Field",2)).
cost(("Petrified Field",2),give(sacrifice,1,filter(self,anything))).
target(("Petrified Field",2),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Petrified Field",2),1,slot(1),might(presence)).
instruction(("Petrified Field",2),1,game,might(cards)).

card("Petrified Hamlet").
printed("Petrified Hamlet",type(land)).
choice("Petrified Hamlet",name,names(type(land))).
printed("Petrified Hamlet",ability(("Petrified Hamlet",1))).
ability(("Petrified Hamlet",1),triggered).
triggers(("Petrified Hamlet",1),enters(filter(self,anything))).
printed("Petrified Hamlet",ability(("Petrified Hamlet",2))).
ability(("Petrified Hamlet",2),static).
governs(("Petrified Hamlet",2),forbid(nonmana),filter(only(battlefield(everyone),chosen_name),anything),always).
printed("Petrified Hamlet",ability(("Petrified Hamlet",3))).
ability(("Petrified Hamlet",3),static).
ability(("Petrified Hamlet",5),activated).
tap_cost(("Petrified Hamlet",5)).
adds(("Petrified Hamlet",5),mana(c,1)).
instruction(("Petrified Hamlet",5),1,game,might(mana)).
continuous(("Petrified Hamlet",3),1,filter(only(battlefield(everyone),chosen_name),type(land)),always).
change(("Petrified Hamlet",3),1,add(ability(("Petrified Hamlet",5)))).
printed("Petrified Hamlet",ability(("Petrified Hamlet",4))).
ability(("Petrified Hamlet",4),activated).
tap_cost(("Petrified Hamlet",4)).
adds(("Petrified Hamlet",4),mana(c,1)).
instruction(("Petrified Hamlet",4),1,game,might(mana)).

card("Petrified Plating").
legal("Petrified Plating").
mana_value("Petrified Plating",3).
cost_symbol("Petrified Plating",1,g).
identity("Petrified Plating",g).
printed("Petrified Plating",type(enchantment)).
printed("Petrified Plating",subtype(enchantment,"Aura")).
printed("Petrified Plating",color(g)).
printed("Petrified Plating",keyword("enchant")).
printed("Petrified Plating",keyword("suspend")).
printed("Petrified Plating",ability(("Petrified Plating",1))).
ability(("Petrified Plating",1),static).
enchants(("Petrified Plating",1)).
target(("Petrified Plating",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Petrified Plating",ability(("Petrified Plating",2))).
ability(("Petrified Plating",2),static).
continuous(("Petrified Plating",2),1,filter(attached,anything),always).
change(("Petrified Plating",2),1,boost(2,2)).

card("Petrified Wood-Kin").
legal("Petrified Wood-Kin").
printed_size("Petrified Wood-Kin",3,3).
mana_value("Petrified Wood-Kin",7).
cost_symbol("Petrified Wood-Kin",1,g).
identity("Petrified Wood-Kin",g).
printed("Petrified Wood-Kin",type(creature)).
printed("Petrified Wood-Kin",subtype(creature,"Elemental")).
printed("Petrified Wood-Kin",subtype(creature,"Warrior")).
printed("Petrified Wood-Kin",color(g)).
printed("Petrified Wood-Kin",keyword("bloodthirst")).
printed("Petrified Wood-Kin",keyword("protection from instants")).
printed("Petrified Wood-Kin",ability(("Petrified Wood-Kin",1))).
ability(("Petrified Wood-Kin",1),static).
governs(("Petrified Wood-Kin",1),unread(countering),filter(self,anything),always).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).
shield(keyword("protection from instants"),protection,filter(self,type(instant))).

card("Petrify").
legal("Petrify").
mana_value("Petrify",2).
cost_symbol("Petrify",1,w).
identity("Petrify",w).
printed("Petrify",type(enchantment)).
printed("Petrify",subtype(enchantment,"Aura")).
printed("Petrify",color(w)).
printed("Petrify",keyword("enchant")).
printed("Petrify",ability(("Petrify",1))).
ability(("Petrify",1),static).
enchants(("Petrify",1)).
target(("Petrify",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Petrify",ability(("Petrify",2))).
ability(("Petrify",2),static).
governs(("Petrify",2),forbid(all),filter(attached,anything),always).

card("Petrifying Meddler").
legal("Petrifying Meddler").
printed_size("Petrifying Meddler",4,5).
mana_value("Petrifying Meddler",5).
cost_symbol("Petrifying Meddler",1,u).
identity("Petrifying Meddler",u).
printed("Petrifying Meddler",type(creature)).
printed("Petrifying Meddler",subtype(creature,"Eldrazi")).
printed("Petrifying Meddler",keyword("devoid")).
printed("Petrifying Meddler",keyword("reach")).
printed("Petrifying Meddler",ability(("Petrifying Meddler",1))).
ability(("Petrifying Meddler",1),triggered).
targeted(("Petrifying Meddler",1)).
triggers(("Petrifying Meddler",1),cast_itself).
target(("Petrifying Meddler",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Petrifying Meddler",1),1,slot(1),tap).
instruction(("Petrifying Meddler",1),2,slot(1),put("stun",1)).

card("Petting Zookeeper").
legal("Petting Zookeeper").
printed_size("Petting Zookeeper",0,4).
mana_value("Petting Zookeeper",3).
cost_symbol("Petting Zookeeper",1,g).
identity("Petting Zookeeper",g).
printed("Petting Zookeeper",type(creature)).
printed("Petting Zookeeper",subtype(creature,"Elf")).
printed("Petting Zookeeper",subtype(creature,"Employee")).
printed("Petting Zookeeper",color(g)).
printed("Petting Zookeeper",keyword("reach")).
printed("Petting Zookeeper",ability(("Petting Zookeeper",1))).
ability(("Petting Zookeeper",1),triggered).
triggers(("Petting Zookeeper",1),enters(filter(self,anything))).
instruction(("Petting Zookeeper",1),1,future,might(anything)).

card("Petty Larceny").
legal("Petty Larceny").
mana_value("Petty Larceny",4).
cost_symbol("Petty Larceny",1,b).
identity("Petty Larceny",b).
printed("Petty Larceny",type(sorcery)).
printed("Petty Larceny",color(b)).
printed("Petty Larceny",keyword("freerunning")).
printed("Petty Larceny",ability(("Petty Larceny",1))).
ability(("Petty Larceny",1),spell).
targeted(("Petty Larceny",1)).
target(("Petty Larceny",1),1,1,1,player(opponents)).
instruction(("Petty Larceny",1),1,slot(1),might(presence)).
instruction(("Petty Larceny",1),1,game,might(cards)).
instruction(("Petty Larceny",1),1,game,might(newcomers)).

card("Petty Revenge").
legal("Petty Revenge").
mana_value("Petty Revenge",2).
cost_symbol("Petty Revenge",1,b).
identity("Petty Revenge",b).
identity("Petty Revenge",g).
printed("Petty Revenge",type(sorcery)).
printed("Petty Revenge",subtype(instant,"Omen")).
printed("Petty Revenge",color(b)).
printed("Petty Revenge",ability(("Petty Revenge",1))).
ability(("Petty Revenge",1),spell).
targeted(("Petty Revenge",1)).
target(("Petty Revenge",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Petty Revenge",1),1,slot(1),move(destroy)).
face_of("Petty Revenge","Disruptive Stormbrood // Petty Revenge",2).

card("Petty Theft").
legal("Petty Theft").
mana_value("Petty Theft",2).
cost_symbol("Petty Theft",1,u).
identity("Petty Theft",u).
printed("Petty Theft",type(instant)).
printed("Petty Theft",subtype(instant,"Adventure")).
printed("Petty Theft",color(u)).
printed("Petty Theft",ability(("Petty Theft",1))).
ability(("Petty Theft",1),spell).
targeted(("Petty Theft",1)).
target(("Petty Theft",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Petty Theft",1),1,slot(1),move(bounce)).
face_of("Petty Theft","Brazen Borrower // Petty Theft",2).

card("Pewter Golem").
legal("Pewter Golem").
printed_size("Pewter Golem",4,2).
mana_value("Pewter Golem",5).
identity("Pewter Golem",b).
printed("Pewter Golem",type(artifact)).
printed("Pewter Golem",type(creature)).
printed("Pewter Golem",subtype(creature,"Golem")).
printed("Pewter Golem",ability(("Pewter Golem",1))).
ability(("Pewter Golem",1),activated).
instruction(("Pewter Golem",1),1,self,might(shield)).

card("Phabine, Boss's Confidant").
legal("Phabine, Boss's Confidant").
printed_size("Phabine, Boss's Confidant",3,6).
mana_value("Phabine, Boss's Confidant",6).
cost_symbol("Phabine, Boss's Confidant",1,r).
cost_symbol("Phabine, Boss's Confidant",2,g).
cost_symbol("Phabine, Boss's Confidant",3,w).
identity("Phabine, Boss's Confidant",w).
identity("Phabine, Boss's Confidant",r).
identity("Phabine, Boss's Confidant",g).
printed("Phabine, Boss's Confidant",supertype(legendary)).
printed("Phabine, Boss's Confidant",type(creature)).
printed("Phabine, Boss's Confidant",subtype(creature,"Cat")).
printed("Phabine, Boss's Confidant",subtype(creature,"Advisor")).
printed("Phabine, Boss's Confidant",color(w)).
printed("Phabine, Boss's Confidant",color(r)).
printed("Phabine, Boss's Confidant",color(g)).
printed("Phabine, Boss's Confidant",ability(("Phabine, Boss's Confidant",1))).
ability(("Phabine, Boss's Confidant",1),static).
continuous(("Phabine, Boss's Confidant",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Phabine, Boss's Confidant",1),1,add(keyword("haste"))).
printed("Phabine, Boss's Confidant",ability(("Phabine, Boss's Confidant",2))).
ability(("Phabine, Boss's Confidant",2),triggered).
lasting(("Phabine, Boss's Confidant",2)).
unmodelled(("Phabine, Boss's Confidant",2),size,filter(battlefield(everyone),anything)).
may_trigger(("Phabine, Boss's Confidant",2),turn_ends(you)).
instruction(("Phabine, Boss's Confidant",2),1,game,might(newcomers)).
instruction(("Phabine, Boss's Confidant",2),1,all,might(brief(size))).
instruction(("Phabine, Boss's Confidant",2),1,game,might(cards)).

card("Phage the Untouchable").
legal("Phage the Untouchable").
printed_size("Phage the Untouchable",4,4).
mana_value("Phage the Untouchable",7).
cost_symbol("Phage the Untouchable",1,b).
cost_symbol("Phage the Untouchable",2,b).
cost_symbol("Phage the Untouchable",3,b).
cost_symbol("Phage the Untouchable",4,b).
identity("Phage the Untouchable",b).
printed("Phage the Untouchable",supertype(legendary)).
printed("Phage the Untouchable",type(creature)).
printed("Phage the Untouchable",subtype(creature,"Avatar")).
printed("Phage the Untouchable",subtype(creature,"Minion")).
printed("Phage the Untouchable",color(b)).
printed("Phage the Untouchable",ability(("Phage the Untouchable",1))).
ability(("Phage the Untouchable",1),triggered).
triggers(("Phage the Untouchable",1),enters(filter(self,anything))).
triggers_if(("Phage the Untouchable",1),unknown).
instruction(("Phage the Untouchable",1),1,game,might(rules)).
printed("Phage the Untouchable",ability(("Phage the Untouchable",2))).
ability(("Phage the Untouchable",2),triggered).
printed("Phage the Untouchable",ability(("Phage the Untouchable",3))).
ability(("Phage the Untouchable",3),triggered).

card("Phage the Untouchable Avatar").
printed("Phage the Untouchable Avatar",type(vanguard)).
printed("Phage the Untouchable Avatar",ability(("Phage the Untouchable Avatar",1))).
ability(("Phage the Untouchable Avatar",1),activated).
cost(("Phage the Untouchable Avatar",1),pay("life",1)).
instruction(("Phage the Untouchable Avatar",1),1,future,might(presence)).
instruction(("Phage the Untouchable Avatar",1),1,game,might(cards)).
instruction(("Phage the Untouchable Avatar",1),1,future,might(damage)).
instruction(("Phage the Untouchable Avatar",1),1,game,might(life)).
printed("Phage the Untouchable Avatar",ability(("Phage the Untouchable Avatar",2))).
ability(("Phage the Untouchable Avatar",2),activated).
targeted(("Phage the Untouchable Avatar",2)).
cost(("Phage the Untouchable Avatar",2),pay("life",1)).
target(("Phage the Untouchable Avatar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Phage the Untouchable Avatar",2),1,future,might(presence)).
instruction(("Phage the Untouchable Avatar",2),1,game,might(cards)).
instruction(("Phage the Untouchable Avatar",2),1,future,might(damage)).
instruction(("Phage the Untouchable Avatar",2),1,game,might(life)).

card("Phalanx Formation").
legal("Phalanx Formation").
mana_value("Phalanx Formation",3).
cost_symbol("Phalanx Formation",1,w).
identity("Phalanx Formation",w).
printed("Phalanx Formation",type(instant)).
printed("Phalanx Formation",color(w)).
printed("Phalanx Formation",ability(("Phalanx Formation",1))).
ability(("Phalanx Formation",1),spell).
targeted(("Phalanx Formation",1)).
lasting(("Phalanx Formation",1)).
unmodelled(("Phalanx Formation",1),keyword("double strike"),filter(target,anything)).
target(("Phalanx Formation",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phalanx Formation",1),1,slot(1),grant("double strike")).

card("Phalanx Leader").
legal("Phalanx Leader").
printed_size("Phalanx Leader",1,1).
mana_value("Phalanx Leader",2).
cost_symbol("Phalanx Leader",1,w).
cost_symbol("Phalanx Leader",2,w).
identity("Phalanx Leader",w).
printed("Phalanx Leader",type(creature)).
printed("Phalanx Leader",subtype(creature,"Human")).
printed("Phalanx Leader",subtype(creature,"Soldier")).
printed("Phalanx Leader",color(w)).
printed("Phalanx Leader",ability(("Phalanx Leader",1))).
ability(("Phalanx Leader",1),triggered).
may_trigger(("Phalanx Leader",1),cast(you,filter(self,anything))).
instruction(("Phalanx Leader",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Phalanx Tactics").
legal("Phalanx Tactics").
mana_value("Phalanx Tactics",2).
cost_symbol("Phalanx Tactics",1,w).
identity("Phalanx Tactics",w).
printed("Phalanx Tactics",type(instant)).
printed("Phalanx Tactics",color(w)).
printed("Phalanx Tactics",ability(("Phalanx Tactics",1))).
ability(("Phalanx Tactics",1),spell).
targeted(("Phalanx Tactics",1)).
lasting(("Phalanx Tactics",1)).
continuous(("Phalanx Tactics",1),1,filter(target,anything),always).
change(("Phalanx Tactics",1),1,boost(2,1)).
unmodelled(("Phalanx Tactics",1),size,filter(except(battlefield(you),self),type(creature))).
target(("Phalanx Tactics",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Phalanx Tactics",1),1,slot(1),boost(2,1)).
instruction(("Phalanx Tactics",1),2,each(filter(except(battlefield(you),self),type(creature))),boost(1,1)).

card("Phalanx Vanguard").
legal("Phalanx Vanguard").
printed_size("Phalanx Vanguard",2,2).
mana_value("Phalanx Vanguard",2).
cost_symbol("Phalanx Vanguard",1,w).
identity("Phalanx Vanguard",w).
printed("Phalanx Vanguard",type(creature)).
printed("Phalanx Vanguard",subtype(creature,"Human")).
printed("Phalanx Vanguard",subtype(creature,"Soldier")).
printed("Phalanx Vanguard",color(w)).
printed("Phalanx Vanguard",keyword("vigilance")).
printed("Phalanx Vanguard",ability(("Phalanx Vanguard",1))).
ability(("Phalanx Vanguard",1),triggered).
lasting(("Phalanx Vanguard",1)).
on_source(("Phalanx Vanguard",1)).
continuous(("Phalanx Vanguard",1),1,filter(target,anything),always).
change(("Phalanx Vanguard",1),1,boost(1,0)).
triggers(("Phalanx Vanguard",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Phalanx Vanguard",1),1,self,boost(1,0)).

card("Phantasmagorian").
legal("Phantasmagorian").
printed_size("Phantasmagorian",6,6).
mana_value("Phantasmagorian",7).
cost_symbol("Phantasmagorian",1,b).
cost_symbol("Phantasmagorian",2,b).
identity("Phantasmagorian",b).
printed("Phantasmagorian",type(creature)).
printed("Phantasmagorian",subtype(creature,"Horror")).
printed("Phantasmagorian",color(b)).
printed("Phantasmagorian",ability(("Phantasmagorian",1))).
ability(("Phantasmagorian",1),triggered).
triggers(("Phantasmagorian",1),cast_itself).
instruction(("Phantasmagorian",1),1,game,might(cards)).
instruction(("Phantasmagorian",1),1,self,might(stack)).
printed("Phantasmagorian",ability(("Phantasmagorian",2))).
ability(("Phantasmagorian",2),activated).
cost(("Phantasmagorian",2),give(discard,3,filter(hand(you),anything))).
restriction(("Phantasmagorian",2),elsewhere).

card("Phantasmal Abomination").
legal("Phantasmal Abomination").
printed_size("Phantasmal Abomination",5,5).
mana_value("Phantasmal Abomination",3).
cost_symbol("Phantasmal Abomination",1,u).
cost_symbol("Phantasmal Abomination",2,u).
identity("Phantasmal Abomination",u).
printed("Phantasmal Abomination",type(creature)).
printed("Phantasmal Abomination",subtype(creature,"Illusion")).
printed("Phantasmal Abomination",color(u)).
printed("Phantasmal Abomination",keyword("defender")).
printed("Phantasmal Abomination",ability(("Phantasmal Abomination",1))).
ability(("Phantasmal Abomination",1),triggered).
triggers(("Phantasmal Abomination",1),targeted(filter(self,anything),everyone)).
instruction(("Phantasmal Abomination",1),1,self,move(sacrifice)).

card("Phantasmal Bear").
legal("Phantasmal Bear").
printed_size("Phantasmal Bear",2,2).
mana_value("Phantasmal Bear",1).
cost_symbol("Phantasmal Bear",1,u).
identity("Phantasmal Bear",u).
printed("Phantasmal Bear",type(creature)).
printed("Phantasmal Bear",subtype(creature,"Bear")).
printed("Phantasmal Bear",subtype(creature,"Illusion")).
printed("Phantasmal Bear",color(u)).
printed("Phantasmal Bear",ability(("Phantasmal Bear",1))).
ability(("Phantasmal Bear",1),triggered).
triggers(("Phantasmal Bear",1),targeted(filter(self,anything),everyone)).
instruction(("Phantasmal Bear",1),1,self,move(sacrifice)).

card("Phantasmal Dragon").
legal("Phantasmal Dragon").
printed_size("Phantasmal Dragon",5,5).
mana_value("Phantasmal Dragon",4).
cost_symbol("Phantasmal Dragon",1,u).
cost_symbol("Phantasmal Dragon",2,u).
identity("Phantasmal Dragon",u).
printed("Phantasmal Dragon",type(creature)).
printed("Phantasmal Dragon",subtype(creature,"Dragon")).
printed("Phantasmal Dragon",subtype(creature,"Illusion")).
printed("Phantasmal Dragon",color(u)).
printed("Phantasmal Dragon",keyword("flying")).
printed("Phantasmal Dragon",ability(("Phantasmal Dragon",1))).
ability(("Phantasmal Dragon",1),triggered).
triggers(("Phantasmal Dragon",1),targeted(filter(self,anything),everyone)).
instruction(("Phantasmal Dragon",1),1,self,move(sacrifice)).

card("Phantasmal Dreadmaw").
legal("Phantasmal Dreadmaw").
printed_size("Phantasmal Dreadmaw",6,6).
mana_value("Phantasmal Dreadmaw",4).
cost_symbol("Phantasmal Dreadmaw",1,u).
cost_symbol("Phantasmal Dreadmaw",2,u).
identity("Phantasmal Dreadmaw",u).
printed("Phantasmal Dreadmaw",type(creature)).
printed("Phantasmal Dreadmaw",subtype(creature,"Dinosaur")).
printed("Phantasmal Dreadmaw",subtype(creature,"Illusion")).
printed("Phantasmal Dreadmaw",color(u)).
printed("Phantasmal Dreadmaw",keyword("trample")).
printed("Phantasmal Dreadmaw",ability(("Phantasmal Dreadmaw",1))).
ability(("Phantasmal Dreadmaw",1),triggered).
triggers(("Phantasmal Dreadmaw",1),targeted(filter(self,anything),everyone)).
instruction(("Phantasmal Dreadmaw",1),1,self,move(sacrifice)).

card("Phantasmal Extraction").
mana_value("Phantasmal Extraction",2).
cost_symbol("Phantasmal Extraction",1,b).
identity("Phantasmal Extraction",b).
printed("Phantasmal Extraction",type(sorcery)).
printed("Phantasmal Extraction",color(b)).
printed("Phantasmal Extraction",ability(("Phantasmal Extraction",1))).
ability(("Phantasmal Extraction",1),spell).
targeted(("Phantasmal Extraction",1)).
target(("Phantasmal Extraction",1),1,1,1,player(opponents)).
instruction(("Phantasmal Extraction",1),1,game,might(cards)).

card("Phantasmal Fiend").
legal("Phantasmal Fiend").
printed_size("Phantasmal Fiend",1,5).
mana_value("Phantasmal Fiend",4).
cost_symbol("Phantasmal Fiend",1,b).
identity("Phantasmal Fiend",u).
identity("Phantasmal Fiend",b).
printed("Phantasmal Fiend",type(creature)).
printed("Phantasmal Fiend",subtype(creature,"Illusion")).
printed("Phantasmal Fiend",color(b)).
printed("Phantasmal Fiend",ability(("Phantasmal Fiend",1))).
ability(("Phantasmal Fiend",1),activated).
lasting(("Phantasmal Fiend",1)).
on_source(("Phantasmal Fiend",1)).
continuous(("Phantasmal Fiend",1),1,filter(target,anything),always).
change(("Phantasmal Fiend",1),1,boost(1,-1)).
instruction(("Phantasmal Fiend",1),1,self,boost(1,-1)).
printed("Phantasmal Fiend",ability(("Phantasmal Fiend",2))).
ability(("Phantasmal Fiend",2),activated).
lasting(("Phantasmal Fiend",2)).
on_source(("Phantasmal Fiend",2)).
continuous(("Phantasmal Fiend",2),1,filter(target,anything),always).
change(("Phantasmal Fiend",2),1,switch_size).
instruction(("Phantasmal Fiend",2),1,self,might(brief(size))).
instruction(("Phantasmal Fiend",2),1,self,might(presence)).

card("Phantasmal Forces").
legal("Phantasmal Forces").
printed_size("Phantasmal Forces",4,1).
mana_value("Phantasmal Forces",4).
cost_symbol("Phantasmal Forces",1,u).
identity("Phantasmal Forces",u).
printed("Phantasmal Forces",type(creature)).
printed("Phantasmal Forces",subtype(creature,"Illusion")).
printed("Phantasmal Forces",color(u)).
printed("Phantasmal Forces",keyword("flying")).
printed("Phantasmal Forces",ability(("Phantasmal Forces",1))).
ability(("Phantasmal Forces",1),triggered).
may_trigger(("Phantasmal Forces",1),turn_begins(you)).
instruction(("Phantasmal Forces",1),1,self,might(presence)).
instruction(("Phantasmal Forces",1),1,game,might(cards)).

card("Phantasmal Form").
legal("Phantasmal Form").
mana_value("Phantasmal Form",3).
cost_symbol("Phantasmal Form",1,u).
identity("Phantasmal Form",u).
printed("Phantasmal Form",type(instant)).
printed("Phantasmal Form",color(u)).
printed("Phantasmal Form",ability(("Phantasmal Form",1))).
ability(("Phantasmal Form",1),spell).
targeted(("Phantasmal Form",1)).
lasting(("Phantasmal Form",1)).
continuous(("Phantasmal Form",1),1,filter(target,anything),always).
change(("Phantasmal Form",1),1,set_size(3,3)).
change(("Phantasmal Form",1),1,add(keyword("flying"))).
change(("Phantasmal Form",1),1,add(color(u))).
change(("Phantasmal Form",1),1,add(subtype(creature,"Illusion"))).
target(("Phantasmal Form",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phantasmal Form",1),1,all,might(brief(size))).
instruction(("Phantasmal Form",1),1,all,might(presence)).
instruction(("Phantasmal Form",1),1,all,might(brief(traits))).
instruction(("Phantasmal Form",1),1,all,might(counters)).
instruction(("Phantasmal Form",1),2,game,draw).

card("Phantasmal Image").
legal("Phantasmal Image").
printed_size("Phantasmal Image",0,0).
mana_value("Phantasmal Image",2).
cost_symbol("Phantasmal Image",1,u).
identity("Phantasmal Image",u).
printed("Phantasmal Image",type(creature)).
printed("Phantasmal Image",subtype(creature,"Illusion")).
printed("Phantasmal Image",color(u)).
printed("Phantasmal Image",ability(("Phantasmal Image",1))).
ability(("Phantasmal Image",1),static).
on_entering(("Phantasmal Image",1)).
enters_as_copy(("Phantasmal Image",1),filter(battlefield(everyone),type(creature))).
copy_exception("Phantasmal Image",add(subtype(creature,"Illusion"))).
ability(("Phantasmal Image",2),triggered).
triggers(("Phantasmal Image",2),targeted(filter(self,anything),everyone)).
instruction(("Phantasmal Image",2),1,self,move(sacrifice)).
copy_exception("Phantasmal Image",add(ability(("Phantasmal Image",2)))).
frail("Phantasmal Image").

card("Phantasmal Mount").
legal("Phantasmal Mount").
printed_size("Phantasmal Mount",1,1).
mana_value("Phantasmal Mount",2).
cost_symbol("Phantasmal Mount",1,u).
identity("Phantasmal Mount",u).
printed("Phantasmal Mount",type(creature)).
printed("Phantasmal Mount",subtype(creature,"Illusion")).
printed("Phantasmal Mount",subtype(creature,"Horse")).
printed("Phantasmal Mount",color(u)).
printed("Phantasmal Mount",keyword("flying")).
printed("Phantasmal Mount",ability(("Phantasmal Mount",1))).
ability(("Phantasmal Mount",1),activated).
tap_cost(("Phantasmal Mount",1)).
targeted(("Phantasmal Mount",1)).
lasting(("Phantasmal Mount",1)).
continuous(("Phantasmal Mount",1),1,filter(target,anything),always).
change(("Phantasmal Mount",1),1,boost(1,1)).
change(("Phantasmal Mount",1),1,add(keyword("flying"))).
target(("Phantasmal Mount",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(at_least(toughness,3)))))).
instruction(("Phantasmal Mount",1),1,slot(1),boost(1,1)).
instruction(("Phantasmal Mount",1),1,slot(1),grant("flying")).
instruction(("Phantasmal Mount",1),2,future,might(presence)).
instruction(("Phantasmal Mount",1),2,game,might(cards)).

card("Phantasmal Shieldback").
legal("Phantasmal Shieldback").
printed_size("Phantasmal Shieldback",1,3).
mana_value("Phantasmal Shieldback",1).
cost_symbol("Phantasmal Shieldback",1,u).
identity("Phantasmal Shieldback",u).
printed("Phantasmal Shieldback",type(creature)).
printed("Phantasmal Shieldback",subtype(creature,"Turtle")).
printed("Phantasmal Shieldback",subtype(creature,"Illusion")).
printed("Phantasmal Shieldback",color(u)).
printed("Phantasmal Shieldback",ability(("Phantasmal Shieldback",1))).
ability(("Phantasmal Shieldback",1),triggered).
triggers(("Phantasmal Shieldback",1),targeted(filter(self,anything),everyone)).
instruction(("Phantasmal Shieldback",1),1,self,move(sacrifice)).
printed("Phantasmal Shieldback",ability(("Phantasmal Shieldback",2))).
ability(("Phantasmal Shieldback",2),triggered).
triggers(("Phantasmal Shieldback",2),dies(filter(self,anything))).
instruction(("Phantasmal Shieldback",2),1,game,draw).

card("Phantasmal Sphere").
legal("Phantasmal Sphere").
printed_size("Phantasmal Sphere",0,1).
mana_value("Phantasmal Sphere",2).
cost_symbol("Phantasmal Sphere",1,u).
identity("Phantasmal Sphere",u).
printed("Phantasmal Sphere",type(creature)).
printed("Phantasmal Sphere",subtype(creature,"Illusion")).
printed("Phantasmal Sphere",color(u)).
printed("Phantasmal Sphere",keyword("flying")).
printed("Phantasmal Sphere",ability(("Phantasmal Sphere",1))).
ability(("Phantasmal Sphere",1),triggered).
may_trigger(("Phantasmal Sphere",1),turn_begins(you)).
instruction(("Phantasmal Sphere",1),1,self,might(counters)).
instruction(("Phantasmal Sphere",1),1,self,might(presence)).
instruction(("Phantasmal Sphere",1),1,game,might(cards)).
printed("Phantasmal Sphere",ability(("Phantasmal Sphere",2))).
ability(("Phantasmal Sphere",2),triggered).
targeted(("Phantasmal Sphere",2)).
triggers(("Phantasmal Sphere",2),leaves(filter(self,anything))).
target(("Phantasmal Sphere",2),1,1,1,player(opponents)).
instruction(("Phantasmal Sphere",2),1,game,might(newcomers)).

card("Phantasmal Terrain").
legal("Phantasmal Terrain").
mana_value("Phantasmal Terrain",2).
cost_symbol("Phantasmal Terrain",1,u).
cost_symbol("Phantasmal Terrain",2,u).
identity("Phantasmal Terrain",u).
printed("Phantasmal Terrain",type(enchantment)).
printed("Phantasmal Terrain",subtype(enchantment,"Aura")).
printed("Phantasmal Terrain",color(u)).
printed("Phantasmal Terrain",keyword("enchant")).
choice("Phantasmal Terrain",type,basic_land_types).
printed("Phantasmal Terrain",ability(("Phantasmal Terrain",1))).
ability(("Phantasmal Terrain",1),static).
enchants(("Phantasmal Terrain",1)).
target(("Phantasmal Terrain",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Phantasmal Terrain",ability(("Phantasmal Terrain",2))).
ability(("Phantasmal Terrain",2),static).
printed("Phantasmal Terrain",ability(("Phantasmal Terrain",3))).
ability(("Phantasmal Terrain",3),static).
continuous(("Phantasmal Terrain",3),1,filter(attached,anything),always).
change(("Phantasmal Terrain",3),1,clear(subtypes(land))).
change(("Phantasmal Terrain",3),1,add_chosen(type,subtypes(land))).

card("Phantatog").
legal("Phantatog").
printed_size("Phantatog",1,2).
mana_value("Phantatog",3).
cost_symbol("Phantatog",1,w).
cost_symbol("Phantatog",2,u).
identity("Phantatog",w).
identity("Phantatog",u).
printed("Phantatog",type(creature)).
printed("Phantatog",subtype(creature,"Atog")).
printed("Phantatog",color(w)).
printed("Phantatog",color(u)).
printed("Phantatog",ability(("Phantatog",1))).
ability(("Phantatog",1),activated).
lasting(("Phantatog",1)).
on_source(("Phantatog",1)).
continuous(("Phantatog",1),1,filter(target,anything),always).
change(("Phantatog",1),1,boost(1,1)).
cost(("Phantatog",1),give(sacrifice,1,filter(battlefield(everyone),type(enchantment)))).
instruction(("Phantatog",1),1,self,boost(1,1)).
printed("Phantatog",ability(("Phantatog",2))).
ability(("Phantatog",2),activated).
lasting(("Phantatog",2)).
on_source(("Phantatog",2)).
continuous(("Phantatog",2),1,filter(target,anything),always).
change(("Phantatog",2),1,boost(1,1)).
cost(("Phantatog",2),give(discard,1,filter(hand(you),anything))).
instruction(("Phantatog",2),1,self,boost(1,1)).

card("Phantom Beast").
legal("Phantom Beast").
printed_size("Phantom Beast",4,5).
mana_value("Phantom Beast",4).
cost_symbol("Phantom Beast",1,u).
identity("Phantom Beast",u).
printed("Phantom Beast",type(creature)).
printed("Phantom Beast",subtype(creature,"Illusion")).
printed("Phantom Beast",subtype(creature,"Beast")).
printed("Phantom Beast",color(u)).
printed("Phantom Beast",ability(("Phantom Beast",1))).
ability(("Phantom Beast",1),triggered).
triggers(("Phantom Beast",1),targeted(filter(self,anything),everyone)).
instruction(("Phantom Beast",1),1,self,move(sacrifice)).

card("Phantom Blade").
legal("Phantom Blade").
mana_value("Phantom Blade",5).
cost_symbol("Phantom Blade",1,b).
identity("Phantom Blade",b).
printed("Phantom Blade",type(artifact)).
printed("Phantom Blade",subtype(artifact,"Equipment")).
printed("Phantom Blade",color(b)).
printed("Phantom Blade",keyword("equip")).
printed("Phantom Blade",ability(("Phantom Blade",1))).
ability(("Phantom Blade",1),triggered).
targeted(("Phantom Blade",1)).
triggers(("Phantom Blade",1),enters(filter(self,anything))).
target(("Phantom Blade",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Phantom Blade",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Phantom Blade",1),1,uncounted).
instruction(("Phantom Blade",1),1,all,might(traits)).
instruction(("Phantom Blade",1),1,all,might(size)).
instruction(("Phantom Blade",1),1,all,might(presence)).
instruction(("Phantom Blade",1),1,slot(1),might(presence)).
instruction(("Phantom Blade",1),1,game,might(cards)).
printed("Phantom Blade",ability(("Phantom Blade",2))).
ability(("Phantom Blade",2),static).
continuous(("Phantom Blade",2),1,filter(attached,anything),always).
change(("Phantom Blade",2),1,boost(1,1)).
change(("Phantom Blade",2),1,add(keyword("menace"))).
printed("Phantom Blade",ability(("Phantom Blade",3))).
ability(("Phantom Blade",3),activated).
targeted(("Phantom Blade",3)).
target(("Phantom Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Phantom Blade",3),1,slot(1),attach).

card("Phantom Carriage").
legal("Phantom Carriage").
printed_size("Phantom Carriage",4,4).
mana_value("Phantom Carriage",6).
cost_symbol("Phantom Carriage",1,u).
cost_symbol("Phantom Carriage",2,u).
identity("Phantom Carriage",u).
printed("Phantom Carriage",type(creature)).
printed("Phantom Carriage",subtype(creature,"Spirit")).
printed("Phantom Carriage",color(u)).
printed("Phantom Carriage",keyword("flying")).
printed("Phantom Carriage",ability(("Phantom Carriage",1))).
ability(("Phantom Carriage",1),triggered).
triggers(("Phantom Carriage",1),enters(filter(self,anything))).
instruction(("Phantom Carriage",1),1,game,might(cards)).

card("Phantom Centaur").
legal("Phantom Centaur").
printed_size("Phantom Centaur",2,0).
mana_value("Phantom Centaur",4).
cost_symbol("Phantom Centaur",1,g).
cost_symbol("Phantom Centaur",2,g).
identity("Phantom Centaur",g).
printed("Phantom Centaur",type(creature)).
printed("Phantom Centaur",subtype(creature,"Centaur")).
printed("Phantom Centaur",subtype(creature,"Spirit")).
printed("Phantom Centaur",color(g)).
printed("Phantom Centaur",keyword("protection from black")).
printed("Phantom Centaur",ability(("Phantom Centaur",1))).
ability(("Phantom Centaur",1),static).
on_entering(("Phantom Centaur",1)).
instruction(("Phantom Centaur",1),1,self,put("+1/+1",3)).
printed("Phantom Centaur",ability(("Phantom Centaur",2))).
ability(("Phantom Centaur",2),static).
governs(("Phantom Centaur",2),unread(damage),filter(self,anything),always).
frail("Phantom Centaur").
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Phantom Flock").
legal("Phantom Flock").
printed_size("Phantom Flock",0,0).
mana_value("Phantom Flock",5).
cost_symbol("Phantom Flock",1,w).
cost_symbol("Phantom Flock",2,w).
identity("Phantom Flock",w).
printed("Phantom Flock",type(creature)).
printed("Phantom Flock",subtype(creature,"Bird")).
printed("Phantom Flock",subtype(creature,"Soldier")).
printed("Phantom Flock",subtype(creature,"Spirit")).
printed("Phantom Flock",color(w)).
printed("Phantom Flock",keyword("flying")).
printed("Phantom Flock",ability(("Phantom Flock",1))).
ability(("Phantom Flock",1),static).
on_entering(("Phantom Flock",1)).
instruction(("Phantom Flock",1),1,self,put("+1/+1",3)).
printed("Phantom Flock",ability(("Phantom Flock",2))).
ability(("Phantom Flock",2),static).
governs(("Phantom Flock",2),unread(damage),filter(self,anything),always).
frail("Phantom Flock").

card("Phantom General").
legal("Phantom General").
printed_size("Phantom General",2,3).
mana_value("Phantom General",4).
cost_symbol("Phantom General",1,w).
identity("Phantom General",w).
printed("Phantom General",type(creature)).
printed("Phantom General",subtype(creature,"Spirit")).
printed("Phantom General",subtype(creature,"Soldier")).
printed("Phantom General",color(w)).
printed("Phantom General",ability(("Phantom General",1))).
ability(("Phantom General",1),static).
continuous(("Phantom General",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Phantom General",1),1,boost(1,1)).

card("Phantom Interference").
legal("Phantom Interference").
mana_value("Phantom Interference",1).
cost_symbol("Phantom Interference",1,u).
identity("Phantom Interference",u).
printed("Phantom Interference",type(instant)).
printed("Phantom Interference",color(u)).
printed("Phantom Interference",keyword("spree")).
printed("Phantom Interference",ability(("Phantom Interference",1))).
ability(("Phantom Interference",1),spell).
targeted(("Phantom Interference",1)).
mode_target(("Phantom Interference",1),1,spell(everyone,filter(self,anything))).
target(("Phantom Interference",1),1,0,1,spell(everyone,filter(self,anything))).
target_limit(("Phantom Interference",1),1,modal).
instruction(("Phantom Interference",1),1,game,might(newcomers)).
instruction(("Phantom Interference",1),1,slot(1),might(stack)).

card("Phantom Monster").
legal("Phantom Monster").
printed_size("Phantom Monster",3,3).
mana_value("Phantom Monster",4).
cost_symbol("Phantom Monster",1,u).
identity("Phantom Monster",u).
printed("Phantom Monster",type(creature)).
printed("Phantom Monster",subtype(creature,"Illusion")).
printed("Phantom Monster",color(u)).
printed("Phantom Monster",keyword("flying")).

card("Phantom Nantuko").
legal("Phantom Nantuko").
printed_size("Phantom Nantuko",0,0).
mana_value("Phantom Nantuko",3).
cost_symbol("Phantom Nantuko",1,g).
identity("Phantom Nantuko",g).
printed("Phantom Nantuko",type(creature)).
printed("Phantom Nantuko",subtype(creature,"Insect")).
printed("Phantom Nantuko",subtype(creature,"Spirit")).
printed("Phantom Nantuko",color(g)).
printed("Phantom Nantuko",keyword("trample")).
printed("Phantom Nantuko",ability(("Phantom Nantuko",1))).
ability(("Phantom Nantuko",1),static).
on_entering(("Phantom Nantuko",1)).
instruction(("Phantom Nantuko",1),1,self,put("+1/+1",2)).
printed("Phantom Nantuko",ability(("Phantom Nantuko",2))).
ability(("Phantom Nantuko",2),static).
governs(("Phantom Nantuko",2),unread(damage),filter(self,anything),always).
printed("Phantom Nantuko",ability(("Phantom Nantuko",3))).
ability(("Phantom Nantuko",3),activated).
tap_cost(("Phantom Nantuko",3)).
instruction(("Phantom Nantuko",3),1,self,put("+1/+1",1)).
frail("Phantom Nantuko").

card("Phantom Ninja").
legal("Phantom Ninja").
printed_size("Phantom Ninja",2,2).
mana_value("Phantom Ninja",3).
cost_symbol("Phantom Ninja",1,u).
cost_symbol("Phantom Ninja",2,u).
identity("Phantom Ninja",u).
printed("Phantom Ninja",type(creature)).
printed("Phantom Ninja",subtype(creature,"Illusion")).
printed("Phantom Ninja",subtype(creature,"Ninja")).
printed("Phantom Ninja",color(u)).
printed("Phantom Ninja",ability(("Phantom Ninja",1))).
ability(("Phantom Ninja",1),static).

card("Phantom Nishoba").
legal("Phantom Nishoba").
printed_size("Phantom Nishoba",0,0).
mana_value("Phantom Nishoba",7).
cost_symbol("Phantom Nishoba",1,g).
cost_symbol("Phantom Nishoba",2,w).
identity("Phantom Nishoba",w).
identity("Phantom Nishoba",g).
printed("Phantom Nishoba",type(creature)).
printed("Phantom Nishoba",subtype(creature,"Cat")).
printed("Phantom Nishoba",subtype(creature,"Beast")).
printed("Phantom Nishoba",subtype(creature,"Spirit")).
printed("Phantom Nishoba",color(w)).
printed("Phantom Nishoba",color(g)).
printed("Phantom Nishoba",keyword("trample")).
printed("Phantom Nishoba",ability(("Phantom Nishoba",1))).
ability(("Phantom Nishoba",1),static).
on_entering(("Phantom Nishoba",1)).
instruction(("Phantom Nishoba",1),1,self,put("+1/+1",7)).
printed("Phantom Nishoba",ability(("Phantom Nishoba",2))).
ability(("Phantom Nishoba",2),triggered).
may_trigger(("Phantom Nishoba",2),damage).
instruction(("Phantom Nishoba",2),1,game,might(life)).
printed("Phantom Nishoba",ability(("Phantom Nishoba",3))).
ability(("Phantom Nishoba",3),static).
governs(("Phantom Nishoba",3),unread(damage),filter(self,anything),always).
frail("Phantom Nishoba").

card("Phantom Nomad").
legal("Phantom Nomad").
printed_size("Phantom Nomad",0,0).
mana_value("Phantom Nomad",2).
cost_symbol("Phantom Nomad",1,w).
identity("Phantom Nomad",w).
printed("Phantom Nomad",type(creature)).
printed("Phantom Nomad",subtype(creature,"Spirit")).
printed("Phantom Nomad",subtype(creature,"Nomad")).
printed("Phantom Nomad",color(w)).
printed("Phantom Nomad",ability(("Phantom Nomad",1))).
ability(("Phantom Nomad",1),static).
on_entering(("Phantom Nomad",1)).
instruction(("Phantom Nomad",1),1,self,put("+1/+1",2)).
printed("Phantom Nomad",ability(("Phantom Nomad",2))).
ability(("Phantom Nomad",2),static).
governs(("Phantom Nomad",2),unread(damage),filter(self,anything),always).
frail("Phantom Nomad").

card("Phantom Steed").
legal("Phantom Steed").
printed_size("Phantom Steed",4,3).
mana_value("Phantom Steed",4).
cost_symbol("Phantom Steed",1,u).
identity("Phantom Steed",u).
printed("Phantom Steed",type(creature)).
printed("Phantom Steed",subtype(creature,"Horse")).
printed("Phantom Steed",subtype(creature,"Illusion")).
printed("Phantom Steed",color(u)).
printed("Phantom Steed",keyword("flash")).
printed("Phantom Steed",ability(("Phantom Steed",1))).
ability(("Phantom Steed",1),triggered).
targeted(("Phantom Steed",1)).
triggers(("Phantom Steed",1),enters(filter(self,anything))).
target(("Phantom Steed",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Phantom Steed",1),1,not_source).
instruction(("Phantom Steed",1),1,slot(1),might(presence)).
instruction(("Phantom Steed",1),1,game,might(cards)).
printed("Phantom Steed",ability(("Phantom Steed",2))).
ability(("Phantom Steed",2),triggered).
returns_exiled("Phantom Steed").

card("Phantom Tiger").
legal("Phantom Tiger").
printed_size("Phantom Tiger",1,0).
mana_value("Phantom Tiger",3).
cost_symbol("Phantom Tiger",1,g).
identity("Phantom Tiger",g).
printed("Phantom Tiger",type(creature)).
printed("Phantom Tiger",subtype(creature,"Cat")).
printed("Phantom Tiger",subtype(creature,"Spirit")).
printed("Phantom Tiger",color(g)).
printed("Phantom Tiger",ability(("Phantom Tiger",1))).
ability(("Phantom Tiger",1),static).
on_entering(("Phantom Tiger",1)).
instruction(("Phantom Tiger",1),1,self,put("+1/+1",2)).
printed("Phantom Tiger",ability(("Phantom Tiger",2))).
ability(("Phantom Tiger",2),static).
governs(("Phantom Tiger",2),unread(damage),filter(self,anything),always).
frail("Phantom Tiger").

card("Phantom Train").
legal("Phantom Train").
printed_size("Phantom Train",4,4).
mana_value("Phantom Train",4).
cost_symbol("Phantom Train",1,b).
identity("Phantom Train",b).
printed("Phantom Train",type(artifact)).
printed("Phantom Train",subtype(artifact,"Vehicle")).
printed("Phantom Train",color(b)).
printed("Phantom Train",keyword("trample")).
printed("Phantom Train",ability(("Phantom Train",1))).
ability(("Phantom Train",1),activated).
lasting(("Phantom Train",1)).
continuous(("Phantom Train",1),1,filter(target,anything),always).
change(("Phantom Train",1),1,add(subtype(creature,"Spirit"))).
change(("Phantom Train",1),1,add(type(artifact))).
change(("Phantom Train",1),1,add(type(creature))).
cost(("Phantom Train",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Phantom Train",1),1,self,put("+1/+1",1)).
instruction(("Phantom Train",1),2,all,might(brief(traits))).
instruction(("Phantom Train",1),2,self,might(brief(traits))).
instruction(("Phantom Train",1),2,all,might(brief(size))).
instruction(("Phantom Train",1),2,self,might(brief(size))).
instruction(("Phantom Train",1),2,all,might(presence)).
instruction(("Phantom Train",1),2,self,might(presence)).
instruction(("Phantom Train",1),2,all,might(counters)).
instruction(("Phantom Train",1),2,self,might(counters)).

card("Phantom Warrior").
legal("Phantom Warrior").
printed_size("Phantom Warrior",2,2).
mana_value("Phantom Warrior",3).
cost_symbol("Phantom Warrior",1,u).
cost_symbol("Phantom Warrior",2,u).
identity("Phantom Warrior",u).
printed("Phantom Warrior",type(creature)).
printed("Phantom Warrior",subtype(creature,"Illusion")).
printed("Phantom Warrior",subtype(creature,"Warrior")).
printed("Phantom Warrior",color(u)).
printed("Phantom Warrior",ability(("Phantom Warrior",1))).
ability(("Phantom Warrior",1),static).

card("Phantom Whelp").
legal("Phantom Whelp").
printed_size("Phantom Whelp",2,2).
mana_value("Phantom Whelp",2).
cost_symbol("Phantom Whelp",1,u).
identity("Phantom Whelp",u).
printed("Phantom Whelp",type(creature)).
printed("Phantom Whelp",subtype(creature,"Illusion")).
printed("Phantom Whelp",subtype(creature,"Dog")).
printed("Phantom Whelp",color(u)).
printed("Phantom Whelp",ability(("Phantom Whelp",1))).
ability(("Phantom Whelp",1),triggered).

card("Phantom Wings").
legal("Phantom Wings").
mana_value("Phantom Wings",2).
cost_symbol("Phantom Wings",1,u).
identity("Phantom Wings",u).
printed("Phantom Wings",type(enchantment)).
printed("Phantom Wings",subtype(enchantment,"Aura")).
printed("Phantom Wings",color(u)).
printed("Phantom Wings",keyword("enchant")).
printed("Phantom Wings",ability(("Phantom Wings",1))).
ability(("Phantom Wings",1),static).
enchants(("Phantom Wings",1)).
target(("Phantom Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Phantom Wings",ability(("Phantom Wings",2))).
ability(("Phantom Wings",2),static).
continuous(("Phantom Wings",2),1,filter(attached,anything),always).
change(("Phantom Wings",2),1,add(keyword("flying"))).
printed("Phantom Wings",ability(("Phantom Wings",3))).
ability(("Phantom Wings",3),activated).
cost(("Phantom Wings",3),give(sacrifice,1,filter(self,anything))).
instruction(("Phantom Wings",3),1,each(filter(attached,anything)),move(bounce)).

card("Phantom Wurm").
legal("Phantom Wurm").
printed_size("Phantom Wurm",2,0).
mana_value("Phantom Wurm",6).
cost_symbol("Phantom Wurm",1,g).
cost_symbol("Phantom Wurm",2,g).
identity("Phantom Wurm",g).
printed("Phantom Wurm",type(creature)).
printed("Phantom Wurm",subtype(creature,"Wurm")).
printed("Phantom Wurm",subtype(creature,"Spirit")).
printed("Phantom Wurm",color(g)).
printed("Phantom Wurm",ability(("Phantom Wurm",1))).
ability(("Phantom Wurm",1),static).
on_entering(("Phantom Wurm",1)).
instruction(("Phantom Wurm",1),1,self,put("+1/+1",4)).
printed("Phantom Wurm",ability(("Phantom Wurm",2))).
ability(("Phantom Wurm",2),static).
governs(("Phantom Wurm",2),unread(damage),filter(self,anything),always).
frail("Phantom Wurm").

card("Pharagax Giant").
legal("Pharagax Giant").
printed_size("Pharagax Giant",3,3).
mana_value("Pharagax Giant",5).
cost_symbol("Pharagax Giant",1,r).
identity("Pharagax Giant",r).
printed("Pharagax Giant",type(creature)).
printed("Pharagax Giant",subtype(creature,"Giant")).
printed("Pharagax Giant",color(r)).
printed("Pharagax Giant",keyword("tribute")).
printed("Pharagax Giant",ability(("Pharagax Giant",1))).
ability(("Pharagax Giant",1),triggered).
triggers(("Pharagax Giant",1),enters(filter(self,anything))).
triggers_if(("Pharagax Giant",1),unknown).
instruction(("Pharagax Giant",1),1,players(opponents),damage(5)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Pharaoh Rama-Tut").
printed_size("Pharaoh Rama-Tut",4,4).
mana_value("Pharaoh Rama-Tut",5).
cost_symbol("Pharaoh Rama-Tut",1,u).
identity("Pharaoh Rama-Tut",u).
printed("Pharaoh Rama-Tut",supertype(legendary)).
printed("Pharaoh Rama-Tut",type(creature)).
printed("Pharaoh Rama-Tut",subtype(creature,"Human")).
printed("Pharaoh Rama-Tut",subtype(creature,"Noble")).
printed("Pharaoh Rama-Tut",subtype(creature,"Villain")).
printed("Pharaoh Rama-Tut",color(u)).
printed("Pharaoh Rama-Tut",keyword("ward")).
printed("Pharaoh Rama-Tut",ability(("Pharaoh Rama-Tut",1))).
ability(("Pharaoh Rama-Tut",1),triggered).
triggers(("Pharaoh Rama-Tut",1),cast(you,filter(self,non(type(creature))))).
instruction(("Pharaoh Rama-Tut",1),1,game,might(cards)).
instruction(("Pharaoh Rama-Tut",1),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Pharika, God of Affliction").
legal("Pharika, God of Affliction").
printed_size("Pharika, God of Affliction",5,5).
mana_value("Pharika, God of Affliction",3).
cost_symbol("Pharika, God of Affliction",1,b).
cost_symbol("Pharika, God of Affliction",2,g).
identity("Pharika, God of Affliction",b).
identity("Pharika, God of Affliction",g).
printed("Pharika, God of Affliction",supertype(legendary)).
printed("Pharika, God of Affliction",type(enchantment)).
printed("Pharika, God of Affliction",type(creature)).
printed("Pharika, God of Affliction",subtype(creature,"God")).
printed("Pharika, God of Affliction",color(b)).
printed("Pharika, God of Affliction",color(g)).
printed("Pharika, God of Affliction",keyword("indestructible")).
printed("Pharika, God of Affliction",ability(("Pharika, God of Affliction",1))).
ability(("Pharika, God of Affliction",1),static).
continuous(("Pharika, God of Affliction",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(b,g)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Pharika, God of Affliction",1),1,remove(type(creature))).
printed("Pharika, God of Affliction",ability(("Pharika, God of Affliction",2))).
ability(("Pharika, God of Affliction",2),activated).
targeted(("Pharika, God of Affliction",2)).
target(("Pharika, God of Affliction",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Pharika, God of Affliction",2),1,slot(1),move(exile)).
instruction(("Pharika, God of Affliction",2),2,game,might(newcomers)).

card("Pharika's Chosen").
legal("Pharika's Chosen").
printed_size("Pharika's Chosen",1,1).
mana_value("Pharika's Chosen",1).
cost_symbol("Pharika's Chosen",1,b).
identity("Pharika's Chosen",b).
printed("Pharika's Chosen",type(creature)).
printed("Pharika's Chosen",subtype(creature,"Snake")).
printed("Pharika's Chosen",color(b)).
printed("Pharika's Chosen",keyword("deathtouch")).

card("Pharika's Cure").
legal("Pharika's Cure").
mana_value("Pharika's Cure",2).
cost_symbol("Pharika's Cure",1,b).
cost_symbol("Pharika's Cure",2,b).
identity("Pharika's Cure",b).
printed("Pharika's Cure",type(instant)).
printed("Pharika's Cure",color(b)).
printed("Pharika's Cure",ability(("Pharika's Cure",1))).
ability(("Pharika's Cure",1),spell).
targeted(("Pharika's Cure",1)).
target(("Pharika's Cure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pharika's Cure",1),1,slot(1),damage(2)).
instruction(("Pharika's Cure",1),2,players(you),gain_life(2)).

card("Pharika's Disciple").
legal("Pharika's Disciple").
printed_size("Pharika's Disciple",2,3).
mana_value("Pharika's Disciple",4).
cost_symbol("Pharika's Disciple",1,g).
identity("Pharika's Disciple",g).
printed("Pharika's Disciple",type(creature)).
printed("Pharika's Disciple",subtype(creature,"Centaur")).
printed("Pharika's Disciple",subtype(creature,"Warrior")).
printed("Pharika's Disciple",color(g)).
printed("Pharika's Disciple",keyword("deathtouch")).
printed("Pharika's Disciple",keyword("renown")).

card("Pharika's Libation").
legal("Pharika's Libation").
mana_value("Pharika's Libation",3).
cost_symbol("Pharika's Libation",1,b).
identity("Pharika's Libation",b).
printed("Pharika's Libation",type(instant)).
printed("Pharika's Libation",color(b)).
printed("Pharika's Libation",ability(("Pharika's Libation",1))).
ability(("Pharika's Libation",1),spell).
mode_target(("Pharika's Libation",1),1,player(opponents)).
mode_target(("Pharika's Libation",1),2,player(opponents)).
target(("Pharika's Libation",1),1,1,1,player(opponents)).
target_limit(("Pharika's Libation",1),1,modal).
instruction(("Pharika's Libation",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Pharika's Libation",1),1,game,might(cards)).
instruction(("Pharika's Libation",1),1,each(filter(battlefield(everyone),type(enchantment))),might(presence)).

card("Pharika's Mender").
legal("Pharika's Mender").
printed_size("Pharika's Mender",4,3).
mana_value("Pharika's Mender",5).
cost_symbol("Pharika's Mender",1,b).
cost_symbol("Pharika's Mender",2,g).
identity("Pharika's Mender",b).
identity("Pharika's Mender",g).
printed("Pharika's Mender",type(creature)).
printed("Pharika's Mender",subtype(creature,"Gorgon")).
printed("Pharika's Mender",color(b)).
printed("Pharika's Mender",color(g)).
printed("Pharika's Mender",ability(("Pharika's Mender",1))).
ability(("Pharika's Mender",1),triggered).
targeted(("Pharika's Mender",1)).
triggers(("Pharika's Mender",1),enters(filter(self,anything))).
target(("Pharika's Mender",1),1,1,1,card(filter(graveyard(you),either(type(creature),type(enchantment))))).
instruction(("Pharika's Mender",1),1,slot(1),might(presence)).
instruction(("Pharika's Mender",1),1,game,might(cards)).

card("Pharika's Spawn").
legal("Pharika's Spawn").
printed_size("Pharika's Spawn",3,4).
mana_value("Pharika's Spawn",4).
cost_symbol("Pharika's Spawn",1,b).
identity("Pharika's Spawn",b).
printed("Pharika's Spawn",type(creature)).
printed("Pharika's Spawn",subtype(creature,"Gorgon")).
printed("Pharika's Spawn",color(b)).
printed("Pharika's Spawn",keyword("escape")).
printed("Pharika's Spawn",ability(("Pharika's Spawn",1))).
ability(("Pharika's Spawn",1),static).

card("Phase Dolphin").
legal("Phase Dolphin").
printed_size("Phase Dolphin",1,4).
mana_value("Phase Dolphin",3).
cost_symbol("Phase Dolphin",1,u).
identity("Phase Dolphin",u).
printed("Phase Dolphin",type(creature)).
printed("Phase Dolphin",subtype(creature,"Elemental")).
printed("Phase Dolphin",subtype(creature,"Whale")).
printed("Phase Dolphin",color(u)).
printed("Phase Dolphin",ability(("Phase Dolphin",1))).
ability(("Phase Dolphin",1),triggered).
targeted(("Phase Dolphin",1)).

card("Phelddagrif").
legal("Phelddagrif").
printed_size("Phelddagrif",4,4).
mana_value("Phelddagrif",4).
cost_symbol("Phelddagrif",1,g).
cost_symbol("Phelddagrif",2,w).
cost_symbol("Phelddagrif",3,u).
identity("Phelddagrif",w).
identity("Phelddagrif",u).
identity("Phelddagrif",g).
printed("Phelddagrif",supertype(legendary)).
printed("Phelddagrif",type(creature)).
printed("Phelddagrif",subtype(creature,"Phelddagrif")).
printed("Phelddagrif",color(w)).
printed("Phelddagrif",color(u)).
printed("Phelddagrif",color(g)).
printed("Phelddagrif",ability(("Phelddagrif",1))).
ability(("Phelddagrif",1),activated).
targeted(("Phelddagrif",1)).
lasting(("Phelddagrif",1)).
on_source(("Phelddagrif",1)).
continuous(("Phelddagrif",1),1,filter(target,anything),always).
change(("Phelddagrif",1),1,add(keyword("trample"))).
target(("Phelddagrif",1),1,1,1,player(opponents)).
instruction(("Phelddagrif",1),1,self,grant("trample")).
instruction(("Phelddagrif",1),2,game,might(newcomers)).
printed("Phelddagrif",ability(("Phelddagrif",2))).
ability(("Phelddagrif",2),activated).
targeted(("Phelddagrif",2)).
lasting(("Phelddagrif",2)).
on_source(("Phelddagrif",2)).
continuous(("Phelddagrif",2),1,filter(target,anything),always).
change(("Phelddagrif",2),1,add(keyword("flying"))).
target(("Phelddagrif",2),1,1,1,player(opponents)).
instruction(("Phelddagrif",2),1,self,grant("flying")).
instruction(("Phelddagrif",2),2,slot(1),gain_life(2)).
printed("Phelddagrif",ability(("Phelddagrif",3))).
ability(("Phelddagrif",3),activated).
targeted(("Phelddagrif",3)).
target(("Phelddagrif",3),1,1,1,player(opponents)).
instruction(("Phelddagrif",3),1,self,move(bounce)).
instruction(("Phelddagrif",3),2,game,might(cards)).

card("Phelia, Exuberant Shepherd").
legal("Phelia, Exuberant Shepherd").
printed_size("Phelia, Exuberant Shepherd",2,2).
mana_value("Phelia, Exuberant Shepherd",2).
cost_symbol("Phelia, Exuberant Shepherd",1,w).
identity("Phelia, Exuberant Shepherd",w).
printed("Phelia, Exuberant Shepherd",supertype(legendary)).
printed("Phelia, Exuberant Shepherd",type(creature)).
printed("Phelia, Exuberant Shepherd",subtype(creature,"Dog")).
printed("Phelia, Exuberant Shepherd",color(w)).
printed("Phelia, Exuberant Shepherd",keyword("flash")).
printed("Phelia, Exuberant Shepherd",ability(("Phelia, Exuberant Shepherd",1))).
ability(("Phelia, Exuberant Shepherd",1),triggered).
targeted(("Phelia, Exuberant Shepherd",1)).

card("Phenax, God of Deception").
legal("Phenax, God of Deception").
printed_size("Phenax, God of Deception",4,7).
mana_value("Phenax, God of Deception",5).
cost_symbol("Phenax, God of Deception",1,u).
cost_symbol("Phenax, God of Deception",2,b).
identity("Phenax, God of Deception",u).
identity("Phenax, God of Deception",b).
printed("Phenax, God of Deception",supertype(legendary)).
printed("Phenax, God of Deception",type(enchantment)).
printed("Phenax, God of Deception",type(creature)).
printed("Phenax, God of Deception",subtype(creature,"God")).
printed("Phenax, God of Deception",color(u)).
printed("Phenax, God of Deception",color(b)).
printed("Phenax, God of Deception",keyword("indestructible")).
printed("Phenax, God of Deception",ability(("Phenax, God of Deception",1))).
ability(("Phenax, God of Deception",1),static).
continuous(("Phenax, God of Deception",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(u,b)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Phenax, God of Deception",1),1,remove(type(creature))).
printed("Phenax, God of Deception",ability(("Phenax, God of Deception",2))).
ability(("Phenax, God of Deception",2),static).
ability(("Phenax, God of Deception",3),activated).
tap_cost(("Phenax, God of Deception",3)).
targeted(("Phenax, God of Deception",3)).
target(("Phenax, God of Deception",3),1,1,1,player(everyone)).
instruction(("Phenax, God of Deception",3),1,game,might(cards)).
continuous(("Phenax, God of Deception",2),1,filter(battlefield(you),type(creature)),always).
change(("Phenax, God of Deception",2),1,add(ability(("Phenax, God of Deception",3)))).

card("Phenomenon Investigators").
legal("Phenomenon Investigators").
printed_size("Phenomenon Investigators",3,4).
mana_value("Phenomenon Investigators",4).
cost_symbol("Phenomenon Investigators",1,u).
cost_symbol("Phenomenon Investigators",2,b).
identity("Phenomenon Investigators",u).
identity("Phenomenon Investigators",b).
printed("Phenomenon Investigators",type(creature)).
printed("Phenomenon Investigators",subtype(creature,"Human")).
printed("Phenomenon Investigators",subtype(creature,"Detective")).
printed("Phenomenon Investigators",color(u)).
printed("Phenomenon Investigators",color(b)).
choice("Phenomenon Investigators",mode,value("believe")).
choice("Phenomenon Investigators",mode,value("doubt")).
printed("Phenomenon Investigators",ability(("Phenomenon Investigators",1))).
ability(("Phenomenon Investigators",1),static).
printed("Phenomenon Investigators",ability(("Phenomenon Investigators",2))).
ability(("Phenomenon Investigators",2),static).
ability(("Phenomenon Investigators",4),triggered).
triggers(("Phenomenon Investigators",4),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Phenomenon Investigators",4),1,game,might(newcomers)).
continuous(("Phenomenon Investigators",2),1,filter(self,anything),chose(mode,"believe")).
change(("Phenomenon Investigators",2),1,add(ability(("Phenomenon Investigators",4)))).
printed("Phenomenon Investigators",ability(("Phenomenon Investigators",3))).
ability(("Phenomenon Investigators",3),static).
ability(("Phenomenon Investigators",5),triggered).
may_trigger(("Phenomenon Investigators",5),turn_ends(you)).
instruction(("Phenomenon Investigators",5),1,all,might(presence)).
instruction(("Phenomenon Investigators",5),1,game,might(cards)).
continuous(("Phenomenon Investigators",3),1,filter(self,anything),chose(mode,"doubt")).
change(("Phenomenon Investigators",3),1,add(ability(("Phenomenon Investigators",5)))).

card("Pheres-Band Brawler").
legal("Pheres-Band Brawler").
printed_size("Pheres-Band Brawler",4,4).
mana_value("Pheres-Band Brawler",6).
cost_symbol("Pheres-Band Brawler",1,g).
cost_symbol("Pheres-Band Brawler",2,g).
identity("Pheres-Band Brawler",g).
printed("Pheres-Band Brawler",type(creature)).
printed("Pheres-Band Brawler",subtype(creature,"Centaur")).
printed("Pheres-Band Brawler",subtype(creature,"Warrior")).
printed("Pheres-Band Brawler",color(g)).
printed("Pheres-Band Brawler",ability(("Pheres-Band Brawler",1))).
ability(("Pheres-Band Brawler",1),triggered).
targeted(("Pheres-Band Brawler",1)).
triggers(("Pheres-Band Brawler",1),enters(filter(self,anything))).
target(("Pheres-Band Brawler",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Pheres-Band Brawler",1),1,slot(1),might(presence)).
instruction(("Pheres-Band Brawler",1),1,self,might(presence)).
instruction(("Pheres-Band Brawler",1),1,game,might(cards)).

card("Pheres-Band Centaurs").
legal("Pheres-Band Centaurs").
printed_size("Pheres-Band Centaurs",3,7).
mana_value("Pheres-Band Centaurs",5).
cost_symbol("Pheres-Band Centaurs",1,g).
identity("Pheres-Band Centaurs",g).
printed("Pheres-Band Centaurs",type(creature)).
printed("Pheres-Band Centaurs",subtype(creature,"Centaur")).
printed("Pheres-Band Centaurs",subtype(creature,"Warrior")).
printed("Pheres-Band Centaurs",color(g)).

card("Pheres-Band Raiders").
legal("Pheres-Band Raiders").
printed_size("Pheres-Band Raiders",5,5).
mana_value("Pheres-Band Raiders",6).
cost_symbol("Pheres-Band Raiders",1,g).
identity("Pheres-Band Raiders",g).
printed("Pheres-Band Raiders",type(creature)).
printed("Pheres-Band Raiders",subtype(creature,"Centaur")).
printed("Pheres-Band Raiders",subtype(creature,"Warrior")).
printed("Pheres-Band Raiders",color(g)).
printed("Pheres-Band Raiders",ability(("Pheres-Band Raiders",1))).
ability(("Pheres-Band Raiders",1),triggered).
triggers(("Pheres-Band Raiders",1),untaps(filter(self,anything))).
instruction(("Pheres-Band Raiders",1),1,game,might(newcomers)).

card("Pheres-Band Revelers").
token_card("Pheres-Band Revelers").
printed_size("Pheres-Band Revelers",4,4).
printed("Pheres-Band Revelers",type(creature)).
printed("Pheres-Band Revelers",subtype(creature,"Centaur")).
printed("Pheres-Band Revelers",subtype(creature,"Reveler")).
printed("Pheres-Band Revelers",ability(("Pheres-Band Revelers",1))).
ability(("Pheres-Band Revelers",1),triggered).
triggers(("Pheres-Band Revelers",1),leaves(filter(self,anything))).
instruction(("Pheres-Band Revelers",1),1,game,might(cards)).

card("Pheres-Band Thunderhoof").
legal("Pheres-Band Thunderhoof").
printed_size("Pheres-Band Thunderhoof",3,4).
mana_value("Pheres-Band Thunderhoof",5).
cost_symbol("Pheres-Band Thunderhoof",1,g).
identity("Pheres-Band Thunderhoof",g).
printed("Pheres-Band Thunderhoof",type(creature)).
printed("Pheres-Band Thunderhoof",subtype(creature,"Centaur")).
printed("Pheres-Band Thunderhoof",subtype(creature,"Warrior")).
printed("Pheres-Band Thunderhoof",color(g)).
printed("Pheres-Band Thunderhoof",ability(("Pheres-Band Thunderhoof",1))).
ability(("Pheres-Band Thunderhoof",1),triggered).
may_trigger(("Pheres-Band Thunderhoof",1),cast(you,filter(self,anything))).
instruction(("Pheres-Band Thunderhoof",1),1,self,put("+1/+1",2)).

card("Pheres-Band Tromper").
legal("Pheres-Band Tromper").
printed_size("Pheres-Band Tromper",3,3).
mana_value("Pheres-Band Tromper",4).
cost_symbol("Pheres-Band Tromper",1,g).
identity("Pheres-Band Tromper",g).
printed("Pheres-Band Tromper",type(creature)).
printed("Pheres-Band Tromper",subtype(creature,"Centaur")).
printed("Pheres-Band Tromper",subtype(creature,"Warrior")).
printed("Pheres-Band Tromper",color(g)).
printed("Pheres-Band Tromper",ability(("Pheres-Band Tromper",1))).
ability(("Pheres-Band Tromper",1),triggered).
triggers(("Pheres-Band Tromper",1),untaps(filter(self,anything))).
instruction(("Pheres-Band Tromper",1),1,self,put("+1/+1",1)).

card("Pheres-Band Warchief").
legal("Pheres-Band Warchief").
printed_size("Pheres-Band Warchief",3,3).
mana_value("Pheres-Band Warchief",4).
cost_symbol("Pheres-Band Warchief",1,g).
identity("Pheres-Band Warchief",g).
printed("Pheres-Band Warchief",type(creature)).
printed("Pheres-Band Warchief",subtype(creature,"Centaur")).
printed("Pheres-Band Warchief",subtype(creature,"Warrior")).
printed("Pheres-Band Warchief",color(g)).
printed("Pheres-Band Warchief",keyword("vigilance")).
printed("Pheres-Band Warchief",keyword("trample")).
printed("Pheres-Band Warchief",ability(("Pheres-Band Warchief",1))).
ability(("Pheres-Band Warchief",1),static).
continuous(("Pheres-Band Warchief",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Centaur"),type(creature))),always).
change(("Pheres-Band Warchief",1),1,boost(1,1)).
change(("Pheres-Band Warchief",1),1,add(keyword("vigilance"))).
change(("Pheres-Band Warchief",1),1,add(keyword("trample"))).

card("Phial of Galadriel").
legal("Phial of Galadriel").
mana_value("Phial of Galadriel",3).
printed("Phial of Galadriel",supertype(legendary)).
printed("Phial of Galadriel",type(artifact)).
printed("Phial of Galadriel",ability(("Phial of Galadriel",1))).
ability(("Phial of Galadriel",1),static).
printed("Phial of Galadriel",ability(("Phial of Galadriel",2))).
ability(("Phial of Galadriel",2),static).
governs(("Phial of Galadriel",2),unread(life),all,always).
printed("Phial of Galadriel",ability(("Phial of Galadriel",3))).
ability(("Phial of Galadriel",3),activated).
tap_cost(("Phial of Galadriel",3)).
adds(("Phial of Galadriel",3),mana(any_color,1)).
instruction(("Phial of Galadriel",3),1,game,might(mana)).

card("Phila, Unsealed").
printed_size("Phila, Unsealed",4,4).
mana_value("Phila, Unsealed",4).
identity("Phila, Unsealed",w).
identity("Phila, Unsealed",u).
identity("Phila, Unsealed",b).
identity("Phila, Unsealed",r).
identity("Phila, Unsealed",g).
printed("Phila, Unsealed",supertype(legendary)).
printed("Phila, Unsealed",type(artifact)).
printed("Phila, Unsealed",type(creature)).
printed("Phila, Unsealed",subtype(creature,"Golem")).
printed("Phila, Unsealed",ability(("Phila, Unsealed",1))).
ability(("Phila, Unsealed",1),static).
unmodelled(("Phila, Unsealed",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("Phila, Unsealed",1),nonmana_abilities,filter(battlefield(everyone),anything)).
printed("Phila, Unsealed",ability(("Phila, Unsealed",2))).
ability(("Phila, Unsealed",2),static).
unmodelled(("Phila, Unsealed",2),subtypes(creature),filter(self,anything)).
unmodelled(("Phila, Unsealed",2),nonmana_abilities,filter(self,anything)).
unmodelled(("Phila, Unsealed",2),size,filter(except(battlefield(you),self),subtype(creature,"Phyrexian"))).
unmodelled(("Phila, Unsealed",2),keyword("toxic"),filter(except(battlefield(you),self),subtype(creature,"Phyrexian"))).

card("Phlage, Titan of Fire's Fury").
legal("Phlage, Titan of Fire's Fury").
printed_size("Phlage, Titan of Fire's Fury",6,6).
mana_value("Phlage, Titan of Fire's Fury",3).
cost_symbol("Phlage, Titan of Fire's Fury",1,r).
cost_symbol("Phlage, Titan of Fire's Fury",2,w).
identity("Phlage, Titan of Fire's Fury",w).
identity("Phlage, Titan of Fire's Fury",r).
printed("Phlage, Titan of Fire's Fury",supertype(legendary)).
printed("Phlage, Titan of Fire's Fury",type(creature)).
printed("Phlage, Titan of Fire's Fury",subtype(creature,"Elder")).
printed("Phlage, Titan of Fire's Fury",subtype(creature,"Giant")).
printed("Phlage, Titan of Fire's Fury",color(w)).
printed("Phlage, Titan of Fire's Fury",color(r)).
printed("Phlage, Titan of Fire's Fury",keyword("escape")).
printed("Phlage, Titan of Fire's Fury",ability(("Phlage, Titan of Fire's Fury",1))).
ability(("Phlage, Titan of Fire's Fury",1),triggered).
triggers(("Phlage, Titan of Fire's Fury",1),enters(filter(self,anything))).
instruction(("Phlage, Titan of Fire's Fury",1),1,self,might(presence)).
instruction(("Phlage, Titan of Fire's Fury",1),1,game,might(cards)).
printed("Phlage, Titan of Fire's Fury",ability(("Phlage, Titan of Fire's Fury",2))).
ability(("Phlage, Titan of Fire's Fury",2),triggered).
targeted(("Phlage, Titan of Fire's Fury",2)).
triggers(("Phlage, Titan of Fire's Fury",2),enters(filter(self,anything))).
target(("Phlage, Titan of Fire's Fury",2),1,1,1,any).
instruction(("Phlage, Titan of Fire's Fury",2),1,slot(1),damage(3)).
instruction(("Phlage, Titan of Fire's Fury",2),2,players(you),gain_life(3)).

card("Phoberos Reaver").
token_card("Phoberos Reaver").
printed_size("Phoberos Reaver",2,3).
printed("Phoberos Reaver",type(creature)).
printed("Phoberos Reaver",subtype(creature,"Minotaur")).
printed("Phoberos Reaver",keyword("haste")).
printed("Phoberos Reaver",ability(("Phoberos Reaver",1))).
ability(("Phoberos Reaver",1),static).

card("Phobian Phantasm").
legal("Phobian Phantasm").
printed_size("Phobian Phantasm",3,3).
mana_value("Phobian Phantasm",3).
cost_symbol("Phobian Phantasm",1,b).
cost_symbol("Phobian Phantasm",2,b).
identity("Phobian Phantasm",b).
printed("Phobian Phantasm",type(creature)).
printed("Phobian Phantasm",subtype(creature,"Illusion")).
printed("Phobian Phantasm",color(b)).
printed("Phobian Phantasm",keyword("flying")).
printed("Phobian Phantasm",keyword("fear")).
printed("Phobian Phantasm",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Phobos").
token_card("Phobos").
printed_size("Phobos",3,2).
printed("Phobos",supertype(legendary)).
printed("Phobos",type(creature)).
printed("Phobos",subtype(creature,"Horse")).
printed("Phobos",color(r)).

card("Phoebe, Head of S.N.E.A.K.").
printed_size("Phoebe, Head of S.N.E.A.K.",2,3).
mana_value("Phoebe, Head of S.N.E.A.K.",3).
cost_symbol("Phoebe, Head of S.N.E.A.K.",1,u).
cost_symbol("Phoebe, Head of S.N.E.A.K.",2,b).
identity("Phoebe, Head of S.N.E.A.K.",u).
identity("Phoebe, Head of S.N.E.A.K.",b).
printed("Phoebe, Head of S.N.E.A.K.",supertype(legendary)).
printed("Phoebe, Head of S.N.E.A.K.",type(creature)).
printed("Phoebe, Head of S.N.E.A.K.",subtype(creature,"Human")).
printed("Phoebe, Head of S.N.E.A.K.",subtype(creature,"Spy")).
printed("Phoebe, Head of S.N.E.A.K.",color(u)).
printed("Phoebe, Head of S.N.E.A.K.",color(b)).
printed("Phoebe, Head of S.N.E.A.K.",ability(("Phoebe, Head of S.N.E.A.K.",1))).
ability(("Phoebe, Head of S.N.E.A.K.",1),static).
printed("Phoebe, Head of S.N.E.A.K.",ability(("Phoebe, Head of S.N.E.A.K.",2))).
ability(("Phoebe, Head of S.N.E.A.K.",2),activated).
targeted(("Phoebe, Head of S.N.E.A.K.",2)).
lasting(("Phoebe, Head of S.N.E.A.K.",2)).
unmodelled(("Phoebe, Head of S.N.E.A.K.",2),types,filter(target,anything)).
unmodelled(("Phoebe, Head of S.N.E.A.K.",2),colors,filter(target,anything)).
unmodelled(("Phoebe, Head of S.N.E.A.K.",2),abilities,filter(target,anything)).
unmodelled(("Phoebe, Head of S.N.E.A.K.",2),size,filter(target,anything)).
unmodelled(("Phoebe, Head of S.N.E.A.K.",2),name,filter(target,anything)).
unmodelled(("Phoebe, Head of S.N.E.A.K.",2),mana,filter(target,anything)).
target(("Phoebe, Head of S.N.E.A.K.",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phoebe, Head of S.N.E.A.K.",2),1,future,might(anything)).

card("Phoenix Chick").
legal("Phoenix Chick").
printed_size("Phoenix Chick",1,1).
mana_value("Phoenix Chick",1).
cost_symbol("Phoenix Chick",1,r).
identity("Phoenix Chick",r).
printed("Phoenix Chick",type(creature)).
printed("Phoenix Chick",subtype(creature,"Phoenix")).
printed("Phoenix Chick",color(r)).
printed("Phoenix Chick",keyword("flying")).
printed("Phoenix Chick",keyword("haste")).
printed("Phoenix Chick",ability(("Phoenix Chick",1))).
ability(("Phoenix Chick",1),static).
printed("Phoenix Chick",ability(("Phoenix Chick",2))).
ability(("Phoenix Chick",2),triggered).

card("Phoenix Down").
legal("Phoenix Down").
mana_value("Phoenix Down",1).
cost_symbol("Phoenix Down",1,w).
identity("Phoenix Down",w).
printed("Phoenix Down",type(artifact)).
printed("Phoenix Down",color(w)).
printed("Phoenix Down",ability(("Phoenix Down",1))).
ability(("Phoenix Down",1),activated).
tap_cost(("Phoenix Down",1)).
targeted(("Phoenix Down",1)).
cost(("Phoenix Down",1),give(exile,1,filter(self,anything))).
mode_target(("Phoenix Down",1),1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,5)))))).
mode_target(("Phoenix Down",1),2,permanent(filter(battlefield(everyone),either(either(subtype(creature,"Skeleton"),subtype(creature,"Spirit")),subtype(creature,"Zombie"))))).
target(("Phoenix Down",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,5)))))).
target(("Phoenix Down",1),1,1,1,permanent(filter(battlefield(everyone),either(either(subtype(creature,"Skeleton"),subtype(creature,"Spirit")),subtype(creature,"Zombie"))))).
target_limit(("Phoenix Down",1),1,modal).
instruction(("Phoenix Down",1),1,future,might(anything)).

card("Phoenix Fleet Airship").
printed_size("Phoenix Fleet Airship",4,4).
mana_value("Phoenix Fleet Airship",4).
cost_symbol("Phoenix Fleet Airship",1,b).
cost_symbol("Phoenix Fleet Airship",2,b).
identity("Phoenix Fleet Airship",b).
printed("Phoenix Fleet Airship",type(artifact)).
printed("Phoenix Fleet Airship",subtype(artifact,"Vehicle")).
printed("Phoenix Fleet Airship",color(b)).
printed("Phoenix Fleet Airship",keyword("flying")).
printed("Phoenix Fleet Airship",keyword("crew")).
printed("Phoenix Fleet Airship",ability(("Phoenix Fleet Airship",1))).
ability(("Phoenix Fleet Airship",1),triggered).
may_trigger(("Phoenix Fleet Airship",1),turn_ends(you)).
triggers_if(("Phoenix Fleet Airship",1),unknown).
instruction(("Phoenix Fleet Airship",1),1,future,might(anything)).
printed("Phoenix Fleet Airship",ability(("Phoenix Fleet Airship",2))).
ability(("Phoenix Fleet Airship",2),static).
continuous(("Phoenix Fleet Airship",2),1,filter(self,anything),at_least(count(filter(only(battlefield(you),named("Phoenix Fleet Airship")),anything)),8)).
change(("Phoenix Fleet Airship",2),1,add(type(artifact))).
change(("Phoenix Fleet Airship",2),1,add(type(creature))).
printed("Phoenix Fleet Airship",ability(("Phoenix Fleet Airship",3))).
ability(("Phoenix Fleet Airship",3),activated).
lasting(("Phoenix Fleet Airship",3)).
on_source(("Phoenix Fleet Airship",3)).
continuous(("Phoenix Fleet Airship",3),1,filter(target,anything),always).
change(("Phoenix Fleet Airship",3),1,add(type(artifact))).
change(("Phoenix Fleet Airship",3),1,add(type(creature))).
cost(("Phoenix Fleet Airship",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Phoenix Fleet Airship",3),1,self,begin(turn)).
instruction(("Phoenix Fleet Airship",3),1,self,otherwise(brief(traits))).
instruction(("Phoenix Fleet Airship",3),1,self,otherwise(brief(size))).
instruction(("Phoenix Fleet Airship",3),1,self,otherwise(presence)).
instruction(("Phoenix Fleet Airship",3),1,self,otherwise(counters)).

card("Phoenix Heart").
mana_value("Phoenix Heart",4).
cost_symbol("Phoenix Heart",1,r).
cost_symbol("Phoenix Heart",2,r).
cost_symbol("Phoenix Heart",3,r).
cost_symbol("Phoenix Heart",4,r).
identity("Phoenix Heart",r).
printed("Phoenix Heart",type(sorcery)).
printed("Phoenix Heart",color(r)).
printed("Phoenix Heart",ability(("Phoenix Heart",1))).
ability(("Phoenix Heart",1),spell).
instruction(("Phoenix Heart",1),1,future,might(anything)).

card("Phoenix of Ash").
legal("Phoenix of Ash").
printed_size("Phoenix of Ash",2,2).
mana_value("Phoenix of Ash",3).
cost_symbol("Phoenix of Ash",1,r).
cost_symbol("Phoenix of Ash",2,r).
identity("Phoenix of Ash",r).
printed("Phoenix of Ash",type(creature)).
printed("Phoenix of Ash",subtype(creature,"Phoenix")).
printed("Phoenix of Ash",color(r)).
printed("Phoenix of Ash",keyword("flying")).
printed("Phoenix of Ash",keyword("haste")).
printed("Phoenix of Ash",keyword("escape")).
printed("Phoenix of Ash",ability(("Phoenix of Ash",1))).
ability(("Phoenix of Ash",1),activated).
lasting(("Phoenix of Ash",1)).
on_source(("Phoenix of Ash",1)).
continuous(("Phoenix of Ash",1),1,filter(target,anything),always).
change(("Phoenix of Ash",1),1,boost(2,0)).
instruction(("Phoenix of Ash",1),1,self,boost(2,0)).
printed("Phoenix of Ash",ability(("Phoenix of Ash",2))).
ability(("Phoenix of Ash",2),static).

card("Phoenix of Iteration").
printed_size("Phoenix of Iteration",2,1).
mana_value("Phoenix of Iteration",2).
cost_symbol("Phoenix of Iteration",1,u).
cost_symbol("Phoenix of Iteration",2,r).
identity("Phoenix of Iteration",u).
identity("Phoenix of Iteration",r).
printed("Phoenix of Iteration",type(creature)).
printed("Phoenix of Iteration",subtype(creature,"Elemental")).
printed("Phoenix of Iteration",subtype(creature,"Phoenix")).
printed("Phoenix of Iteration",color(u)).
printed("Phoenix of Iteration",color(r)).
printed("Phoenix of Iteration",keyword("flying")).
printed("Phoenix of Iteration",ability(("Phoenix of Iteration",1))).
ability(("Phoenix of Iteration",1),triggered).
lasting(("Phoenix of Iteration",1)).
unmodelled(("Phoenix of Iteration",1),size,filter(target,anything)).
triggers(("Phoenix of Iteration",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Phoenix of Iteration",1),1,future,might(anything)).

card("Phoenix, Warden of Fire").
legal("Phoenix, Warden of Fire").
printed_size("Phoenix, Warden of Fire",4,4).
mana_value("Phoenix, Warden of Fire",3).
costless("Phoenix, Warden of Fire").
identity("Phoenix, Warden of Fire",w).
identity("Phoenix, Warden of Fire",r).
printed("Phoenix, Warden of Fire",supertype(legendary)).
printed("Phoenix, Warden of Fire",type(enchantment)).
printed("Phoenix, Warden of Fire",type(creature)).
printed("Phoenix, Warden of Fire",subtype(enchantment,"Saga")).
printed("Phoenix, Warden of Fire",subtype(creature,"Phoenix")).
printed("Phoenix, Warden of Fire",color(w)).
printed("Phoenix, Warden of Fire",color(r)).
printed("Phoenix, Warden of Fire",keyword("flying")).
printed("Phoenix, Warden of Fire",keyword("lifelink")).
printed("Phoenix, Warden of Fire",ability(("Phoenix, Warden of Fire",1))).
ability(("Phoenix, Warden of Fire",1),triggered).
triggers(("Phoenix, Warden of Fire",1),enters(filter(self,anything))).
may_trigger(("Phoenix, Warden of Fire",1),turn_begins(you)).
may_trigger(("Phoenix, Warden of Fire",1),more_lore).
instruction(("Phoenix, Warden of Fire",1),1,players(opponents),damage(2)).
printed("Phoenix, Warden of Fire",ability(("Phoenix, Warden of Fire",2))).
ability(("Phoenix, Warden of Fire",2),triggered).
targeted(("Phoenix, Warden of Fire",2)).
may_trigger(("Phoenix, Warden of Fire",2),turn_begins(you)).
may_trigger(("Phoenix, Warden of Fire",2),more_lore).
target(("Phoenix, Warden of Fire",2),1,0,many,roughly(card(unknown))).
instruction(("Phoenix, Warden of Fire",2),1,future,might(anything)).
starts_with("Phoenix, Warden of Fire","lore",1).
face_of("Phoenix, Warden of Fire","Joshua, Phoenix's Dominant // Phoenix, Warden of Fire",2).

card("Phone a Friend").
mana_value("Phone a Friend",5).
cost_symbol("Phone a Friend",1,u).
cost_symbol("Phone a Friend",2,u).
identity("Phone a Friend",u).
printed("Phone a Friend",type(sorcery)).
printed("Phone a Friend",color(u)).
printed("Phone a Friend",ability(("Phone a Friend",1))).
ability(("Phone a Friend",1),spell).
targeted(("Phone a Friend",1)).
lasting(("Phone a Friend",1)).
continuous(("Phone a Friend",1),1,filter(target,anything),always).
change(("Phone a Friend",1),1,take_control).
target(("Phone a Friend",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Phone a Friend",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Phone a Friend",1),1,uncounted).
instruction(("Phone a Friend",1),1,future,might(anything)).

card("Phosphorescent Feast").
legal("Phosphorescent Feast").
mana_value("Phosphorescent Feast",5).
cost_symbol("Phosphorescent Feast",1,g).
cost_symbol("Phosphorescent Feast",2,g).
cost_symbol("Phosphorescent Feast",3,g).
identity("Phosphorescent Feast",g).
printed("Phosphorescent Feast",type(sorcery)).
printed("Phosphorescent Feast",color(g)).
printed("Phosphorescent Feast",ability(("Phosphorescent Feast",1))).
ability(("Phosphorescent Feast",1),spell).
instruction(("Phosphorescent Feast",1),1,game,might(life)).

card("Photo Op").
mana_value("Photo Op",1).
cost_symbol("Photo Op",1,b).
identity("Photo Op",b).
printed("Photo Op",type(sorcery)).
printed("Photo Op",color(b)).
printed("Photo Op",ability(("Photo Op",1))).
ability(("Photo Op",1),spell).
instruction(("Photo Op",1),1,future,might(anything)).
instruction(("Photo Op",1),2,self,move(exile)).

card("Photon Blast Barrage").
mana_value("Photon Blast Barrage",2).
cost_symbol("Photon Blast Barrage",1,r).
cost_symbol("Photon Blast Barrage",2,r).
identity("Photon Blast Barrage",r).
printed("Photon Blast Barrage",type(sorcery)).
printed("Photon Blast Barrage",color(r)).
printed("Photon Blast Barrage",ability(("Photon Blast Barrage",1))).
ability(("Photon Blast Barrage",1),triggered).
triggers(("Photon Blast Barrage",1),cast_itself).
instruction(("Photon Blast Barrage",1),1,future,might(anything)).
printed("Photon Blast Barrage",ability(("Photon Blast Barrage",2))).
ability(("Photon Blast Barrage",2),spell).
targeted(("Photon Blast Barrage",2)).
target(("Photon Blast Barrage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Photon Blast Barrage",2),1,slot(1),damage(1)).
x_symbols("Photon Blast Barrage",1).

card("Photon, Lady of Light").
printed_size("Photon, Lady of Light",3,3).
mana_value("Photon, Lady of Light",4).
cost_symbol("Photon, Lady of Light",1,w).
identity("Photon, Lady of Light",w).
printed("Photon, Lady of Light",supertype(legendary)).
printed("Photon, Lady of Light",type(creature)).
printed("Photon, Lady of Light",subtype(creature,"Human")).
printed("Photon, Lady of Light",subtype(creature,"Hero")).
printed("Photon, Lady of Light",color(w)).
printed("Photon, Lady of Light",keyword("flying")).
printed("Photon, Lady of Light",ability(("Photon, Lady of Light",1))).
ability(("Photon, Lady of Light",1),triggered).
targeted(("Photon, Lady of Light",1)).

card("Photon, Living Light").
mana_value("Photon, Living Light",5).
cost_symbol("Photon, Living Light",1,r).
cost_symbol("Photon, Living Light",2,w).
cost_symbol("Photon, Living Light",3,w).
identity("Photon, Living Light",w).
identity("Photon, Living Light",r).
printed("Photon, Living Light",supertype(legendary)).
printed("Photon, Living Light",type(creature)).
printed("Photon, Living Light",subtype(creature,"Elemental")).
printed("Photon, Living Light",subtype(creature,"Hero")).
printed("Photon, Living Light",color(w)).
printed("Photon, Living Light",color(r)).
unreadable("Photon, Living Light").
printed("Photon, Living Light",ability(("Photon, Living Light",1))).
ability(("Photon, Living Light",1),static).
unmodelled(("Photon, Living Light",1),size,filter(self,anything)).
printed("Photon, Living Light",ability(("Photon, Living Light",2))).
ability(("Photon, Living Light",2),static).
unmodelled(("Photon, Living Light",2),mana,filter(self,anything)).
unmodelled(("Photon, Living Light",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Photon, Living Light",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Photon, Living Light",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Photon, Living Light",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Photon, Living Light",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Photon, Living Light",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Photon, Living Light",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Photon, Living Light","Monica Rambeau // Photon, Living Light",2).

card("Photon, Mighty Marvel").
printed_size("Photon, Mighty Marvel",2,4).
mana_value("Photon, Mighty Marvel",4).
cost_symbol("Photon, Mighty Marvel",1,r).
identity("Photon, Mighty Marvel",r).
printed("Photon, Mighty Marvel",supertype(legendary)).
printed("Photon, Mighty Marvel",type(creature)).
printed("Photon, Mighty Marvel",subtype(creature,"Human")).
printed("Photon, Mighty Marvel",subtype(creature,"Hero")).
printed("Photon, Mighty Marvel",color(r)).
printed("Photon, Mighty Marvel",keyword("flying")).
printed("Photon, Mighty Marvel",ability(("Photon, Mighty Marvel",1))).
ability(("Photon, Mighty Marvel",1),triggered).
adds(("Photon, Mighty Marvel",1),mana(any_color,event_amount)).

card("Phthisis").
legal("Phthisis").
mana_value("Phthisis",7).
cost_symbol("Phthisis",1,b).
cost_symbol("Phthisis",2,b).
cost_symbol("Phthisis",3,b).
cost_symbol("Phthisis",4,b).
identity("Phthisis",b).
printed("Phthisis",type(sorcery)).
printed("Phthisis",color(b)).
printed("Phthisis",keyword("suspend")).
printed("Phthisis",ability(("Phthisis",1))).
ability(("Phthisis",1),spell).
targeted(("Phthisis",1)).
target(("Phthisis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phthisis",1),1,slot(1),move(destroy)).
instruction(("Phthisis",1),2,game,might(life)).

card("Phylactery Lich").
legal("Phylactery Lich").
printed_size("Phylactery Lich",5,5).
mana_value("Phylactery Lich",3).
cost_symbol("Phylactery Lich",1,b).
cost_symbol("Phylactery Lich",2,b).
cost_symbol("Phylactery Lich",3,b).
identity("Phylactery Lich",b).
printed("Phylactery Lich",type(creature)).
printed("Phylactery Lich",subtype(creature,"Zombie")).
printed("Phylactery Lich",color(b)).
printed("Phylactery Lich",keyword("indestructible")).
printed("Phylactery Lich",ability(("Phylactery Lich",1))).
ability(("Phylactery Lich",1),static).
on_entering(("Phylactery Lich",1)).
instruction(("Phylactery Lich",1),1,self,might(counters)).
printed("Phylactery Lich",ability(("Phylactery Lich",2))).
ability(("Phylactery Lich",2),triggered).
may_trigger(("Phylactery Lich",2),counters).
instruction(("Phylactery Lich",2),1,self,move(sacrifice)).

card("Phylath, World Sculptor").
legal("Phylath, World Sculptor").
printed_size("Phylath, World Sculptor",5,5).
mana_value("Phylath, World Sculptor",6).
cost_symbol("Phylath, World Sculptor",1,r).
cost_symbol("Phylath, World Sculptor",2,g).
identity("Phylath, World Sculptor",r).
identity("Phylath, World Sculptor",g).
printed("Phylath, World Sculptor",supertype(legendary)).
printed("Phylath, World Sculptor",type(creature)).
printed("Phylath, World Sculptor",subtype(creature,"Elemental")).
printed("Phylath, World Sculptor",color(r)).
printed("Phylath, World Sculptor",color(g)).
printed("Phylath, World Sculptor",ability(("Phylath, World Sculptor",1))).
ability(("Phylath, World Sculptor",1),triggered).
triggers(("Phylath, World Sculptor",1),enters(filter(self,anything))).
instruction(("Phylath, World Sculptor",1),1,game,might(newcomers)).
printed("Phylath, World Sculptor",ability(("Phylath, World Sculptor",2))).
ability(("Phylath, World Sculptor",2),triggered).
targeted(("Phylath, World Sculptor",2)).
triggers(("Phylath, World Sculptor",2),enters(filter(battlefield(you),type(land)))).
target(("Phylath, World Sculptor",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Plant")))).
instruction(("Phylath, World Sculptor",2),1,slot(1),put("+1/+1",4)).

card("Phyresis").
legal("Phyresis").
mana_value("Phyresis",2).
cost_symbol("Phyresis",1,b).
identity("Phyresis",b).
printed("Phyresis",type(enchantment)).
printed("Phyresis",subtype(enchantment,"Aura")).
printed("Phyresis",color(b)).
printed("Phyresis",keyword("enchant")).
printed("Phyresis",ability(("Phyresis",1))).
ability(("Phyresis",1),static).
enchants(("Phyresis",1)).
target(("Phyresis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Phyresis",ability(("Phyresis",2))).
ability(("Phyresis",2),static).
continuous(("Phyresis",2),1,filter(attached,anything),always).
change(("Phyresis",2),1,add(keyword("infect"))).

card("Phyresis Outbreak").
legal("Phyresis Outbreak").
mana_value("Phyresis Outbreak",3).
cost_symbol("Phyresis Outbreak",1,b).
identity("Phyresis Outbreak",b).
printed("Phyresis Outbreak",type(sorcery)).
printed("Phyresis Outbreak",color(b)).
printed("Phyresis Outbreak",ability(("Phyresis Outbreak",1))).
ability(("Phyresis Outbreak",1),spell).
lasting(("Phyresis Outbreak",1)).
unmodelled(("Phyresis Outbreak",1),size,filter(battlefield(everyone),anything)).
instruction(("Phyresis Outbreak",1),1,self,might(counters)).
instruction(("Phyresis Outbreak",1),1,game,might(life)).
instruction(("Phyresis Outbreak",1),1,all,might(brief(size))).
instruction(("Phyresis Outbreak",1),1,all,might(presence)).

card("Phyresis Roach").
printed_size("Phyresis Roach",1,1).
mana_value("Phyresis Roach",1).
cost_symbol("Phyresis Roach",1,g).
identity("Phyresis Roach",g).
printed("Phyresis Roach",type(creature)).
printed("Phyresis Roach",subtype(creature,"Phyrexian")).
printed("Phyresis Roach",subtype(creature,"Insect")).
printed("Phyresis Roach",color(g)).
printed("Phyresis Roach",keyword("toxic")).
printed("Phyresis Roach",ability(("Phyresis Roach",1))).
ability(("Phyresis Roach",1),triggered).
lasting(("Phyresis Roach",1)).
unmodelled(("Phyresis Roach",1),keyword("toxic"),filter(battlefield(everyone),anything)).
unmodelled(("Phyresis Roach",1),keyword("toxic"),filter(elsewhere(everyone),anything)).

card("Phyrexian").
token_card("Phyrexian").
printed("Phyrexian",type(creature)).
printed("Phyrexian",subtype(creature,"Phyrexian")).
variant("Phyrexian","Phyrexian (2/2 black)").
variant("Phyrexian","Phyrexian (0/0 colorless)").
printed("Phyrexian",ability(("Phyrexian",0))).
ability(("Phyrexian",0),static).
unmodelled(("Phyrexian",0),colors,filter(self,anything)).
unmodelled(("Phyrexian",0),size,filter(self,anything)).
unmodelled(("Phyrexian",0),type(artifact),filter(self,anything)).

card("Phyrexian (0/0 colorless)").
true_name("Phyrexian (0/0 colorless)","Phyrexian").
token_card("Phyrexian (0/0 colorless)").
printed_size("Phyrexian (0/0 colorless)",0,0).
printed("Phyrexian (0/0 colorless)",type(artifact)).
printed("Phyrexian (0/0 colorless)",type(creature)).
printed("Phyrexian (0/0 colorless)",subtype(creature,"Phyrexian")).
frail("Phyrexian (0/0 colorless)").

card("Phyrexian (2/2 black)").
true_name("Phyrexian (2/2 black)","Phyrexian").
token_card("Phyrexian (2/2 black)").
printed_size("Phyrexian (2/2 black)",2,2).
printed("Phyrexian (2/2 black)",type(creature)).
printed("Phyrexian (2/2 black)",subtype(creature,"Phyrexian")).
printed("Phyrexian (2/2 black)",color(b)).

card("Phyrexian Adapter").
printed_size("Phyrexian Adapter",1,3).
mana_value("Phyrexian Adapter",2).
cost_symbol("Phyrexian Adapter",1,u).
identity("Phyrexian Adapter",u).
printed("Phyrexian Adapter",type(creature)).
printed("Phyrexian Adapter",subtype(creature,"Phyrexian")).
printed("Phyrexian Adapter",subtype(creature,"Wizard")).
printed("Phyrexian Adapter",color(u)).
printed("Phyrexian Adapter",keyword("flying")).
printed("Phyrexian Adapter",ability(("Phyrexian Adapter",1))).
ability(("Phyrexian Adapter",1),static).
continuous(("Phyrexian Adapter",1),1,filter(only(battlefield(you),token),subtype(artifact,"Incubator")),always).
change(("Phyrexian Adapter",1),1,add(subtype(artifact,"Food"))).
change(("Phyrexian Adapter",1),1,add(subtype(artifact,"Blood"))).
change(("Phyrexian Adapter",1),1,add(subtype(artifact,"Clue"))).
change(("Phyrexian Adapter",1),1,add(subtype(artifact,"Treasure"))).
change(("Phyrexian Adapter",1),1,add(subtype(artifact,"Powerstone"))).
unmodelled(("Phyrexian Adapter",1),keywords,filter(only(battlefield(you),token),subtype(artifact,"Incubator"))).

card("Phyrexian Altar").
legal("Phyrexian Altar").
mana_value("Phyrexian Altar",3).
printed("Phyrexian Altar",type(artifact)).
printed("Phyrexian Altar",ability(("Phyrexian Altar",1))).
ability(("Phyrexian Altar",1),activated).
adds(("Phyrexian Altar",1),mana(any_color,1)).
cost(("Phyrexian Altar",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Altar",1),1,game,might(mana)).

card("Phyrexian Archivist").
legal("Phyrexian Archivist").
printed_size("Phyrexian Archivist",4,5).
mana_value("Phyrexian Archivist",6).
printed("Phyrexian Archivist",type(artifact)).
printed("Phyrexian Archivist",type(creature)).
printed("Phyrexian Archivist",subtype(creature,"Phyrexian")).
printed("Phyrexian Archivist",subtype(creature,"Construct")).
printed("Phyrexian Archivist",keyword("reach")).
printed("Phyrexian Archivist",ability(("Phyrexian Archivist",1))).
ability(("Phyrexian Archivist",1),activated).
tap_cost(("Phyrexian Archivist",1)).
targeted(("Phyrexian Archivist",1)).
target(("Phyrexian Archivist",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Phyrexian Archivist",1),1,slot(1),might(presence)).
instruction(("Phyrexian Archivist",1),1,game,might(cards)).

card("Phyrexian Arena").
legal("Phyrexian Arena").
mana_value("Phyrexian Arena",3).
cost_symbol("Phyrexian Arena",1,b).
cost_symbol("Phyrexian Arena",2,b).
identity("Phyrexian Arena",b).
printed("Phyrexian Arena",type(enchantment)).
printed("Phyrexian Arena",color(b)).
printed("Phyrexian Arena",ability(("Phyrexian Arena",1))).
ability(("Phyrexian Arena",1),triggered).
may_trigger(("Phyrexian Arena",1),turn_begins(you)).
instruction(("Phyrexian Arena",1),1,game,draw).
instruction(("Phyrexian Arena",1),2,players(you),lose_life(1)).

card("Phyrexian Atlas").
legal("Phyrexian Atlas").
mana_value("Phyrexian Atlas",3).
printed("Phyrexian Atlas",type(artifact)).
printed("Phyrexian Atlas",ability(("Phyrexian Atlas",1))).
ability(("Phyrexian Atlas",1),activated).
tap_cost(("Phyrexian Atlas",1)).
adds(("Phyrexian Atlas",1),mana(any_color,1)).
instruction(("Phyrexian Atlas",1),1,game,might(mana)).
printed("Phyrexian Atlas",ability(("Phyrexian Atlas",2))).
ability(("Phyrexian Atlas",2),triggered).
triggers(("Phyrexian Atlas",2),taps(filter(self,anything))).
instruction(("Phyrexian Atlas",2),1,self,might(traits)).
instruction(("Phyrexian Atlas",2),1,game,might(life)).
other_trigger(("Phyrexian Atlas",2),filter(self,anything),always,becomes_tapped).
trigger_effect(("Phyrexian Atlas",2),1,other).

card("Phyrexian Awakening").
legal("Phyrexian Awakening").
mana_value("Phyrexian Awakening",3).
cost_symbol("Phyrexian Awakening",1,w).
identity("Phyrexian Awakening",w).
printed("Phyrexian Awakening",type(enchantment)).
printed("Phyrexian Awakening",color(w)).
printed("Phyrexian Awakening",ability(("Phyrexian Awakening",1))).
ability(("Phyrexian Awakening",1),triggered).
triggers(("Phyrexian Awakening",1),enters(filter(self,anything))).
instruction(("Phyrexian Awakening",1),1,game,might(newcomers)).
printed("Phyrexian Awakening",ability(("Phyrexian Awakening",2))).
ability(("Phyrexian Awakening",2),static).
continuous(("Phyrexian Awakening",2),1,filter(battlefield(you),subtype(creature,"Phyrexian")),always).
change(("Phyrexian Awakening",2),1,add(keyword("vigilance"))).

card("Phyrexian Battleflies").
legal("Phyrexian Battleflies").
printed_size("Phyrexian Battleflies",0,1).
mana_value("Phyrexian Battleflies",1).
cost_symbol("Phyrexian Battleflies",1,b).
identity("Phyrexian Battleflies",b).
printed("Phyrexian Battleflies",type(creature)).
printed("Phyrexian Battleflies",subtype(creature,"Phyrexian")).
printed("Phyrexian Battleflies",subtype(creature,"Insect")).
printed("Phyrexian Battleflies",color(b)).
printed("Phyrexian Battleflies",keyword("flying")).
printed("Phyrexian Battleflies",ability(("Phyrexian Battleflies",1))).
ability(("Phyrexian Battleflies",1),activated).
lasting(("Phyrexian Battleflies",1)).
on_source(("Phyrexian Battleflies",1)).
continuous(("Phyrexian Battleflies",1),1,filter(target,anything),always).
change(("Phyrexian Battleflies",1),1,boost(1,0)).
restriction(("Phyrexian Battleflies",1),each_turn(2)).
instruction(("Phyrexian Battleflies",1),1,self,boost(1,0)).

card("Phyrexian Beast").
token_card("Phyrexian Beast").
printed("Phyrexian Beast",type(creature)).
printed("Phyrexian Beast",subtype(creature,"Phyrexian")).
printed("Phyrexian Beast",subtype(creature,"Beast")).
printed("Phyrexian Beast",color(g)).
variant("Phyrexian Beast","Phyrexian Beast (4/4 green)").
variant("Phyrexian Beast","Phyrexian Beast (3/3 green)").
printed("Phyrexian Beast",ability(("Phyrexian Beast",0))).
ability(("Phyrexian Beast",0),static).
unmodelled(("Phyrexian Beast",0),keyword("toxic"),filter(self,anything)).
unmodelled(("Phyrexian Beast",0),size,filter(self,anything)).

card("Phyrexian Beast (3/3 green)").
true_name("Phyrexian Beast (3/3 green)","Phyrexian Beast").
token_card("Phyrexian Beast (3/3 green)").
printed_size("Phyrexian Beast (3/3 green)",3,3).
printed("Phyrexian Beast (3/3 green)",type(creature)).
printed("Phyrexian Beast (3/3 green)",subtype(creature,"Phyrexian")).
printed("Phyrexian Beast (3/3 green)",subtype(creature,"Beast")).
printed("Phyrexian Beast (3/3 green)",color(g)).
printed("Phyrexian Beast (3/3 green)",keyword("toxic")).

card("Phyrexian Beast (4/4 green)").
true_name("Phyrexian Beast (4/4 green)","Phyrexian Beast").
token_card("Phyrexian Beast (4/4 green)").
printed_size("Phyrexian Beast (4/4 green)",4,4).
printed("Phyrexian Beast (4/4 green)",type(creature)).
printed("Phyrexian Beast (4/4 green)",subtype(creature,"Phyrexian")).
printed("Phyrexian Beast (4/4 green)",subtype(creature,"Beast")).
printed("Phyrexian Beast (4/4 green)",color(g)).

card("Phyrexian Bloodstock").
legal("Phyrexian Bloodstock").
printed_size("Phyrexian Bloodstock",3,3).
mana_value("Phyrexian Bloodstock",5).
cost_symbol("Phyrexian Bloodstock",1,b).
identity("Phyrexian Bloodstock",b).
printed("Phyrexian Bloodstock",type(creature)).
printed("Phyrexian Bloodstock",subtype(creature,"Phyrexian")).
printed("Phyrexian Bloodstock",subtype(creature,"Zombie")).
printed("Phyrexian Bloodstock",color(b)).
printed("Phyrexian Bloodstock",ability(("Phyrexian Bloodstock",1))).
ability(("Phyrexian Bloodstock",1),triggered).
targeted(("Phyrexian Bloodstock",1)).
triggers(("Phyrexian Bloodstock",1),leaves(filter(self,anything))).
target(("Phyrexian Bloodstock",1),1,1,1,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Phyrexian Bloodstock",1),1,slot(1),move(destroy)).

card("Phyrexian Boon").
legal("Phyrexian Boon").
mana_value("Phyrexian Boon",3).
cost_symbol("Phyrexian Boon",1,b).
identity("Phyrexian Boon",b).
printed("Phyrexian Boon",type(enchantment)).
printed("Phyrexian Boon",subtype(enchantment,"Aura")).
printed("Phyrexian Boon",color(b)).
printed("Phyrexian Boon",keyword("enchant")).
printed("Phyrexian Boon",ability(("Phyrexian Boon",1))).
ability(("Phyrexian Boon",1),static).
enchants(("Phyrexian Boon",1)).
target(("Phyrexian Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Phyrexian Boon",ability(("Phyrexian Boon",2))).
ability(("Phyrexian Boon",2),static).
continuous(("Phyrexian Boon",2),1,filter(attached,anything),exists(filter(attached,color(b)))).
change(("Phyrexian Boon",2),1,boost(2,1)).
continuous(("Phyrexian Boon",2),2,filter(attached,anything),non(exists(filter(attached,color(b))))).
change(("Phyrexian Boon",2),2,boost(-1,-2)).
governs(("Phyrexian Boon",2),unread(shrinking),all,always).

card("Phyrexian Broodlings").
legal("Phyrexian Broodlings").
printed_size("Phyrexian Broodlings",2,2).
mana_value("Phyrexian Broodlings",3).
cost_symbol("Phyrexian Broodlings",1,b).
cost_symbol("Phyrexian Broodlings",2,b).
identity("Phyrexian Broodlings",b).
printed("Phyrexian Broodlings",type(creature)).
printed("Phyrexian Broodlings",subtype(creature,"Phyrexian")).
printed("Phyrexian Broodlings",subtype(creature,"Minion")).
printed("Phyrexian Broodlings",color(b)).
printed("Phyrexian Broodlings",ability(("Phyrexian Broodlings",1))).
ability(("Phyrexian Broodlings",1),activated).
cost(("Phyrexian Broodlings",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Broodlings",1),1,self,put("+1/+1",1)).

card("Phyrexian Broodstar").
printed_size("Phyrexian Broodstar",0,0).
mana_value("Phyrexian Broodstar",8).
cost_symbol("Phyrexian Broodstar",1,u).
cost_symbol("Phyrexian Broodstar",2,u).
identity("Phyrexian Broodstar",u).
printed("Phyrexian Broodstar",type(creature)).
printed("Phyrexian Broodstar",subtype(creature,"Phyrexian")).
printed("Phyrexian Broodstar",subtype(creature,"Beast")).
printed("Phyrexian Broodstar",color(u)).
printed("Phyrexian Broodstar",keyword("affinity")).
printed("Phyrexian Broodstar",keyword("flying")).
printed("Phyrexian Broodstar",ability(("Phyrexian Broodstar",1))).
ability(("Phyrexian Broodstar",1),static).
continuous(("Phyrexian Broodstar",1),1,filter(self,anything),always).
change(("Phyrexian Broodstar",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Phyrexian"))),count(filter(battlefield(you),subtype(creature,"Phyrexian"))))).
frail("Phyrexian Broodstar").

card("Phyrexian Censor").
legal("Phyrexian Censor").
printed_size("Phyrexian Censor",3,3).
mana_value("Phyrexian Censor",3).
cost_symbol("Phyrexian Censor",1,w).
identity("Phyrexian Censor",w).
printed("Phyrexian Censor",type(creature)).
printed("Phyrexian Censor",subtype(creature,"Phyrexian")).
printed("Phyrexian Censor",subtype(creature,"Wizard")).
printed("Phyrexian Censor",color(w)).
printed("Phyrexian Censor",ability(("Phyrexian Censor",1))).
ability(("Phyrexian Censor",1),static).
governs(("Phyrexian Censor",1),unread(casting),all,always).
printed("Phyrexian Censor",ability(("Phyrexian Censor",2))).
ability(("Phyrexian Censor",2),static).
governs(("Phyrexian Censor",2),enters_tapped,filter(battlefield(everyone),both(non(subtype(creature,"Phyrexian")),type(creature))),always).

card("Phyrexian Chimney Imp").
printed_size("Phyrexian Chimney Imp",2,3).
mana_value("Phyrexian Chimney Imp",5).
cost_symbol("Phyrexian Chimney Imp",1,b).
identity("Phyrexian Chimney Imp",b).
printed("Phyrexian Chimney Imp",type(creature)).
printed("Phyrexian Chimney Imp",subtype(creature,"Phyrexian")).
printed("Phyrexian Chimney Imp",subtype(creature,"Imp")).
printed("Phyrexian Chimney Imp",color(b)).
printed("Phyrexian Chimney Imp",keyword("flying")).
printed("Phyrexian Chimney Imp",ability(("Phyrexian Chimney Imp",1))).
ability(("Phyrexian Chimney Imp",1),triggered).
targeted(("Phyrexian Chimney Imp",1)).
triggers(("Phyrexian Chimney Imp",1),dies(filter(self,anything))).
target(("Phyrexian Chimney Imp",1),1,1,1,player(opponents)).
instruction(("Phyrexian Chimney Imp",1),1,slot(1),might(presence)).
instruction(("Phyrexian Chimney Imp",1),1,game,might(cards)).

card("Phyrexian Colossus").
legal("Phyrexian Colossus").
printed_size("Phyrexian Colossus",8,8).
mana_value("Phyrexian Colossus",7).
printed("Phyrexian Colossus",type(artifact)).
printed("Phyrexian Colossus",type(creature)).
printed("Phyrexian Colossus",subtype(creature,"Phyrexian")).
printed("Phyrexian Colossus",subtype(creature,"Golem")).
printed("Phyrexian Colossus",ability(("Phyrexian Colossus",1))).
ability(("Phyrexian Colossus",1),static).
governs(("Phyrexian Colossus",1),stays_tapped,filter(self,anything),always).
printed("Phyrexian Colossus",ability(("Phyrexian Colossus",2))).
ability(("Phyrexian Colossus",2),activated).
cost(("Phyrexian Colossus",2),pay("life",8)).
instruction(("Phyrexian Colossus",2),1,self,untap).
printed("Phyrexian Colossus",ability(("Phyrexian Colossus",3))).
ability(("Phyrexian Colossus",3),static).

card("Phyrexian Crusader").
legal("Phyrexian Crusader").
printed_size("Phyrexian Crusader",2,2).
mana_value("Phyrexian Crusader",3).
cost_symbol("Phyrexian Crusader",1,b).
cost_symbol("Phyrexian Crusader",2,b).
identity("Phyrexian Crusader",b).
printed("Phyrexian Crusader",type(creature)).
printed("Phyrexian Crusader",subtype(creature,"Phyrexian")).
printed("Phyrexian Crusader",subtype(creature,"Zombie")).
printed("Phyrexian Crusader",subtype(creature,"Knight")).
printed("Phyrexian Crusader",color(b)).
printed("Phyrexian Crusader",keyword("first strike")).
printed("Phyrexian Crusader",keyword("protection from red")).
printed("Phyrexian Crusader",keyword("protection from white")).
printed("Phyrexian Crusader",keyword("infect")).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Phyrexian Cytoshaper").
printed_size("Phyrexian Cytoshaper",3,3).
mana_value("Phyrexian Cytoshaper",3).
cost_symbol("Phyrexian Cytoshaper",1,g).
identity("Phyrexian Cytoshaper",g).
printed("Phyrexian Cytoshaper",type(creature)).
printed("Phyrexian Cytoshaper",subtype(creature,"Phyrexian")).
printed("Phyrexian Cytoshaper",subtype(creature,"Mutant")).
printed("Phyrexian Cytoshaper",subtype(creature,"Snake")).
printed("Phyrexian Cytoshaper",color(g)).
printed("Phyrexian Cytoshaper",ability(("Phyrexian Cytoshaper",1))).
ability(("Phyrexian Cytoshaper",1),triggered).
may_trigger(("Phyrexian Cytoshaper",1),enters(filter(self,anything))).
instruction(("Phyrexian Cytoshaper",1),1,game,might(newcomers)).
printed("Phyrexian Cytoshaper",ability(("Phyrexian Cytoshaper",2))).
ability(("Phyrexian Cytoshaper",2),static).
unmodelled(("Phyrexian Cytoshaper",2),keyword("evolve"),filter(only(battlefield(you),token),subtype(artifact,"Incubator"))).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Phyrexian Debaser").
legal("Phyrexian Debaser").
printed_size("Phyrexian Debaser",2,2).
mana_value("Phyrexian Debaser",4).
cost_symbol("Phyrexian Debaser",1,b).
identity("Phyrexian Debaser",b).
printed("Phyrexian Debaser",type(creature)).
printed("Phyrexian Debaser",subtype(creature,"Phyrexian")).
printed("Phyrexian Debaser",subtype(creature,"Carrier")).
printed("Phyrexian Debaser",color(b)).
printed("Phyrexian Debaser",keyword("flying")).
printed("Phyrexian Debaser",ability(("Phyrexian Debaser",1))).
ability(("Phyrexian Debaser",1),activated).
tap_cost(("Phyrexian Debaser",1)).
targeted(("Phyrexian Debaser",1)).
lasting(("Phyrexian Debaser",1)).
continuous(("Phyrexian Debaser",1),1,filter(target,anything),always).
change(("Phyrexian Debaser",1),1,boost(-2,-2)).
cost(("Phyrexian Debaser",1),give(sacrifice,1,filter(self,anything))).
target(("Phyrexian Debaser",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Debaser",1),1,slot(1),boost(-2,-2)).

card("Phyrexian Defiler").
legal("Phyrexian Defiler").
printed_size("Phyrexian Defiler",3,3).
mana_value("Phyrexian Defiler",4).
cost_symbol("Phyrexian Defiler",1,b).
cost_symbol("Phyrexian Defiler",2,b).
identity("Phyrexian Defiler",b).
printed("Phyrexian Defiler",type(creature)).
printed("Phyrexian Defiler",subtype(creature,"Phyrexian")).
printed("Phyrexian Defiler",subtype(creature,"Carrier")).
printed("Phyrexian Defiler",color(b)).
printed("Phyrexian Defiler",ability(("Phyrexian Defiler",1))).
ability(("Phyrexian Defiler",1),activated).
tap_cost(("Phyrexian Defiler",1)).
targeted(("Phyrexian Defiler",1)).
lasting(("Phyrexian Defiler",1)).
continuous(("Phyrexian Defiler",1),1,filter(target,anything),always).
change(("Phyrexian Defiler",1),1,boost(-3,-3)).
cost(("Phyrexian Defiler",1),give(sacrifice,1,filter(self,anything))).
target(("Phyrexian Defiler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Defiler",1),1,slot(1),boost(-3,-3)).

card("Phyrexian Delver").
legal("Phyrexian Delver").
printed_size("Phyrexian Delver",3,2).
mana_value("Phyrexian Delver",5).
cost_symbol("Phyrexian Delver",1,b).
cost_symbol("Phyrexian Delver",2,b).
identity("Phyrexian Delver",b).
printed("Phyrexian Delver",type(creature)).
printed("Phyrexian Delver",subtype(creature,"Phyrexian")).
printed("Phyrexian Delver",subtype(creature,"Zombie")).
printed("Phyrexian Delver",color(b)).
printed("Phyrexian Delver",ability(("Phyrexian Delver",1))).
ability(("Phyrexian Delver",1),triggered).
targeted(("Phyrexian Delver",1)).
triggers(("Phyrexian Delver",1),enters(filter(self,anything))).
target(("Phyrexian Delver",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Phyrexian Delver",1),1,future,might(anything)).

card("Phyrexian Denouncer").
legal("Phyrexian Denouncer").
printed_size("Phyrexian Denouncer",1,1).
mana_value("Phyrexian Denouncer",2).
cost_symbol("Phyrexian Denouncer",1,b).
identity("Phyrexian Denouncer",b).
printed("Phyrexian Denouncer",type(creature)).
printed("Phyrexian Denouncer",subtype(creature,"Phyrexian")).
printed("Phyrexian Denouncer",subtype(creature,"Carrier")).
printed("Phyrexian Denouncer",color(b)).
printed("Phyrexian Denouncer",ability(("Phyrexian Denouncer",1))).
ability(("Phyrexian Denouncer",1),activated).
tap_cost(("Phyrexian Denouncer",1)).
targeted(("Phyrexian Denouncer",1)).
lasting(("Phyrexian Denouncer",1)).
continuous(("Phyrexian Denouncer",1),1,filter(target,anything),always).
change(("Phyrexian Denouncer",1),1,boost(-1,-1)).
cost(("Phyrexian Denouncer",1),give(sacrifice,1,filter(self,anything))).
target(("Phyrexian Denouncer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Denouncer",1),1,slot(1),boost(-1,-1)).

card("Phyrexian Devourer").
legal("Phyrexian Devourer").
printed_size("Phyrexian Devourer",1,1).
mana_value("Phyrexian Devourer",6).
printed("Phyrexian Devourer",type(artifact)).
printed("Phyrexian Devourer",type(creature)).
printed("Phyrexian Devourer",subtype(creature,"Phyrexian")).
printed("Phyrexian Devourer",subtype(creature,"Construct")).
printed("Phyrexian Devourer",ability(("Phyrexian Devourer",1))).
ability(("Phyrexian Devourer",1),triggered).
may_trigger(("Phyrexian Devourer",1),state(at_least(total(power,filter(self,anything)),7))).
instruction(("Phyrexian Devourer",1),1,all,might(presence)).
instruction(("Phyrexian Devourer",1),1,game,might(cards)).
printed("Phyrexian Devourer",ability(("Phyrexian Devourer",2))).
ability(("Phyrexian Devourer",2),activated).
cost(("Phyrexian Devourer",2),mill).
instruction(("Phyrexian Devourer",2),1,self,might(counters)).

card("Phyrexian Digester").
legal("Phyrexian Digester").
printed_size("Phyrexian Digester",2,1).
mana_value("Phyrexian Digester",3).
printed("Phyrexian Digester",type(artifact)).
printed("Phyrexian Digester",type(creature)).
printed("Phyrexian Digester",subtype(creature,"Phyrexian")).
printed("Phyrexian Digester",subtype(creature,"Construct")).
printed("Phyrexian Digester",keyword("infect")).

card("Phyrexian Dragon Engine").
legal("Phyrexian Dragon Engine").
printed_size("Phyrexian Dragon Engine",2,2).
mana_value("Phyrexian Dragon Engine",3).
identity("Phyrexian Dragon Engine",r).
printed("Phyrexian Dragon Engine",type(artifact)).
printed("Phyrexian Dragon Engine",type(creature)).
printed("Phyrexian Dragon Engine",subtype(creature,"Phyrexian")).
printed("Phyrexian Dragon Engine",subtype(creature,"Dragon")).
printed("Phyrexian Dragon Engine",keyword("double strike")).
printed("Phyrexian Dragon Engine",keyword("unearth")).
printed("Phyrexian Dragon Engine",ability(("Phyrexian Dragon Engine",1))).
ability(("Phyrexian Dragon Engine",1),triggered).
may_trigger(("Phyrexian Dragon Engine",1),enters(filter(self,anything))).
may_trigger(("Phyrexian Dragon Engine",1),cards).
instruction(("Phyrexian Dragon Engine",1),1,game,might(cards)).

card("Phyrexian Dreadnought").
legal("Phyrexian Dreadnought").
printed_size("Phyrexian Dreadnought",12,12).
mana_value("Phyrexian Dreadnought",1).
printed("Phyrexian Dreadnought",type(artifact)).
printed("Phyrexian Dreadnought",type(creature)).
printed("Phyrexian Dreadnought",subtype(creature,"Phyrexian")).
printed("Phyrexian Dreadnought",subtype(creature,"Dreadnought")).
printed("Phyrexian Dreadnought",keyword("trample")).
printed("Phyrexian Dreadnought",ability(("Phyrexian Dreadnought",1))).
ability(("Phyrexian Dreadnought",1),triggered).
triggers(("Phyrexian Dreadnought",1),enters(filter(self,anything))).
instruction(("Phyrexian Dreadnought",1),1,all,might(presence)).
instruction(("Phyrexian Dreadnought",1),1,game,might(cards)).

card("Phyrexian Driver").
legal("Phyrexian Driver").
printed_size("Phyrexian Driver",1,1).
mana_value("Phyrexian Driver",3).
cost_symbol("Phyrexian Driver",1,b).
identity("Phyrexian Driver",b).
printed("Phyrexian Driver",type(creature)).
printed("Phyrexian Driver",subtype(creature,"Phyrexian")).
printed("Phyrexian Driver",subtype(creature,"Zombie")).
printed("Phyrexian Driver",subtype(creature,"Mercenary")).
printed("Phyrexian Driver",color(b)).
printed("Phyrexian Driver",ability(("Phyrexian Driver",1))).
ability(("Phyrexian Driver",1),triggered).
lasting(("Phyrexian Driver",1)).
unmodelled(("Phyrexian Driver",1),size,filter(except(battlefield(everyone),self),both(subtype(creature,"Mercenary"),type(creature)))).
triggers(("Phyrexian Driver",1),enters(filter(self,anything))).
instruction(("Phyrexian Driver",1),1,each(filter(except(battlefield(everyone),self),both(subtype(creature,"Mercenary"),type(creature)))),boost(1,1)).

card("Phyrexian Espionage").
legal("Phyrexian Espionage").
mana_value("Phyrexian Espionage",3).
cost_symbol("Phyrexian Espionage",1,u).
identity("Phyrexian Espionage",u).
identity("Phyrexian Espionage",b).
printed("Phyrexian Espionage",type(sorcery)).
printed("Phyrexian Espionage",color(u)).
printed("Phyrexian Espionage",keyword("kicker")).
printed("Phyrexian Espionage",ability(("Phyrexian Espionage",1))).
ability(("Phyrexian Espionage",1),spell).
instruction(("Phyrexian Espionage",1),1,game,draw).
instruction(("Phyrexian Espionage",1),2,game,might(cards)).
guard(("Phyrexian Espionage",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Phyrexian Esthetician").
printed_size("Phyrexian Esthetician",4,3).
mana_value("Phyrexian Esthetician",4).
cost_symbol("Phyrexian Esthetician",1,r).
identity("Phyrexian Esthetician",r).
printed("Phyrexian Esthetician",type(artifact)).
printed("Phyrexian Esthetician",type(creature)).
printed("Phyrexian Esthetician",subtype(creature,"Phyrexian")).
printed("Phyrexian Esthetician",subtype(creature,"Cleric")).
printed("Phyrexian Esthetician",color(r)).
printed("Phyrexian Esthetician",keyword("haste")).
printed("Phyrexian Esthetician",ability(("Phyrexian Esthetician",1))).
ability(("Phyrexian Esthetician",1),activated).
targeted(("Phyrexian Esthetician",1)).
cost(("Phyrexian Esthetician",1),give(exile,1,filter(self,anything))).
restriction(("Phyrexian Esthetician",1),elsewhere).

card("Phyrexian Etchings").
legal("Phyrexian Etchings").
mana_value("Phyrexian Etchings",3).
cost_symbol("Phyrexian Etchings",1,b).
cost_symbol("Phyrexian Etchings",2,b).
cost_symbol("Phyrexian Etchings",3,b).
identity("Phyrexian Etchings",b).
printed("Phyrexian Etchings",type(enchantment)).
printed("Phyrexian Etchings",color(b)).
printed("Phyrexian Etchings",keyword("cumulative upkeep")).
printed("Phyrexian Etchings",ability(("Phyrexian Etchings",1))).
ability(("Phyrexian Etchings",1),triggered).
may_trigger(("Phyrexian Etchings",1),turn_ends(you)).
instruction(("Phyrexian Etchings",1),1,game,might(cards)).
printed("Phyrexian Etchings",ability(("Phyrexian Etchings",2))).
ability(("Phyrexian Etchings",2),triggered).
triggers(("Phyrexian Etchings",2),dies(filter(self,anything))).
instruction(("Phyrexian Etchings",2),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Phyrexian Fleshgorger").
legal("Phyrexian Fleshgorger").
printed_size("Phyrexian Fleshgorger",7,5).
mana_value("Phyrexian Fleshgorger",7).
identity("Phyrexian Fleshgorger",b).
printed("Phyrexian Fleshgorger",type(artifact)).
printed("Phyrexian Fleshgorger",type(creature)).
printed("Phyrexian Fleshgorger",subtype(creature,"Phyrexian")).
printed("Phyrexian Fleshgorger",subtype(creature,"Wurm")).
printed("Phyrexian Fleshgorger",keyword("prototype")).
printed("Phyrexian Fleshgorger",keyword("menace")).
printed("Phyrexian Fleshgorger",keyword("lifelink")).
printed("Phyrexian Fleshgorger",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Phyrexian Furnace").
legal("Phyrexian Furnace").
mana_value("Phyrexian Furnace",1).
printed("Phyrexian Furnace",type(artifact)).
printed("Phyrexian Furnace",ability(("Phyrexian Furnace",1))).
ability(("Phyrexian Furnace",1),activated).
tap_cost(("Phyrexian Furnace",1)).
targeted(("Phyrexian Furnace",1)).
target(("Phyrexian Furnace",1),1,1,1,player(everyone)).
instruction(("Phyrexian Furnace",1),1,slot(1),might(presence)).
instruction(("Phyrexian Furnace",1),1,game,might(cards)).
printed("Phyrexian Furnace",ability(("Phyrexian Furnace",2))).
ability(("Phyrexian Furnace",2),activated).
targeted(("Phyrexian Furnace",2)).
cost(("Phyrexian Furnace",2),give(sacrifice,1,filter(self,anything))).
target(("Phyrexian Furnace",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Phyrexian Furnace",2),1,slot(1),move(exile)).
instruction(("Phyrexian Furnace",2),2,game,draw).

card("Phyrexian Gargantua").
legal("Phyrexian Gargantua").
printed_size("Phyrexian Gargantua",4,4).
mana_value("Phyrexian Gargantua",6).
cost_symbol("Phyrexian Gargantua",1,b).
cost_symbol("Phyrexian Gargantua",2,b).
identity("Phyrexian Gargantua",b).
printed("Phyrexian Gargantua",type(creature)).
printed("Phyrexian Gargantua",subtype(creature,"Phyrexian")).
printed("Phyrexian Gargantua",subtype(creature,"Horror")).
printed("Phyrexian Gargantua",color(b)).
printed("Phyrexian Gargantua",ability(("Phyrexian Gargantua",1))).
ability(("Phyrexian Gargantua",1),triggered).
triggers(("Phyrexian Gargantua",1),enters(filter(self,anything))).
instruction(("Phyrexian Gargantua",1),1,game,draw).
instruction(("Phyrexian Gargantua",1),2,players(you),lose_life(2)).

card("Phyrexian Germ").
token_card("Phyrexian Germ").
printed_size("Phyrexian Germ",0,0).
printed("Phyrexian Germ",type(creature)).
printed("Phyrexian Germ",subtype(creature,"Phyrexian")).
printed("Phyrexian Germ",subtype(creature,"Germ")).
printed("Phyrexian Germ",color(b)).
frail("Phyrexian Germ").

card("Phyrexian Ghoul").
legal("Phyrexian Ghoul").
printed_size("Phyrexian Ghoul",2,2).
mana_value("Phyrexian Ghoul",3).
cost_symbol("Phyrexian Ghoul",1,b).
identity("Phyrexian Ghoul",b).
printed("Phyrexian Ghoul",type(creature)).
printed("Phyrexian Ghoul",subtype(creature,"Phyrexian")).
printed("Phyrexian Ghoul",subtype(creature,"Zombie")).
printed("Phyrexian Ghoul",color(b)).
printed("Phyrexian Ghoul",ability(("Phyrexian Ghoul",1))).
ability(("Phyrexian Ghoul",1),activated).
lasting(("Phyrexian Ghoul",1)).
on_source(("Phyrexian Ghoul",1)).
continuous(("Phyrexian Ghoul",1),1,filter(target,anything),always).
change(("Phyrexian Ghoul",1),1,boost(2,2)).
cost(("Phyrexian Ghoul",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Ghoul",1),1,self,boost(2,2)).

card("Phyrexian Goblin").
token_card("Phyrexian Goblin").
printed_size("Phyrexian Goblin",1,1).
printed("Phyrexian Goblin",type(creature)).
printed("Phyrexian Goblin",subtype(creature,"Phyrexian")).
printed("Phyrexian Goblin",subtype(creature,"Goblin")).
printed("Phyrexian Goblin",color(r)).

card("Phyrexian Golem").
token_card("Phyrexian Golem").
printed_size("Phyrexian Golem",3,3).
printed("Phyrexian Golem",type(artifact)).
printed("Phyrexian Golem",type(creature)).
printed("Phyrexian Golem",subtype(creature,"Phyrexian")).
printed("Phyrexian Golem",subtype(creature,"Golem")).

card("Phyrexian Gremlins").
legal("Phyrexian Gremlins").
printed_size("Phyrexian Gremlins",1,1).
mana_value("Phyrexian Gremlins",3).
cost_symbol("Phyrexian Gremlins",1,b).
identity("Phyrexian Gremlins",b).
printed("Phyrexian Gremlins",type(creature)).
printed("Phyrexian Gremlins",subtype(creature,"Phyrexian")).
printed("Phyrexian Gremlins",subtype(creature,"Gremlin")).
printed("Phyrexian Gremlins",color(b)).
printed("Phyrexian Gremlins",ability(("Phyrexian Gremlins",1))).
ability(("Phyrexian Gremlins",1),static).
governs(("Phyrexian Gremlins",1),unread(untapping),filter(self,anything),always).
printed("Phyrexian Gremlins",ability(("Phyrexian Gremlins",2))).
ability(("Phyrexian Gremlins",2),activated).
tap_cost(("Phyrexian Gremlins",2)).
targeted(("Phyrexian Gremlins",2)).
target(("Phyrexian Gremlins",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Phyrexian Gremlins",2),1,slot(1),tap).
instruction(("Phyrexian Gremlins",2),2,self,might(tapped)).
instruction(("Phyrexian Gremlins",2),2,slot(1),might(tapped)).
instruction(("Phyrexian Gremlins",2),2,self,might(untapping)).
instruction(("Phyrexian Gremlins",2),2,slot(1),might(untapping)).

card("Phyrexian Grimoire").
legal("Phyrexian Grimoire").
mana_value("Phyrexian Grimoire",3).
printed("Phyrexian Grimoire",type(artifact)).
printed("Phyrexian Grimoire",subtype(artifact,"Book")).
printed("Phyrexian Grimoire",ability(("Phyrexian Grimoire",1))).
ability(("Phyrexian Grimoire",1),activated).
tap_cost(("Phyrexian Grimoire",1)).
targeted(("Phyrexian Grimoire",1)).
target(("Phyrexian Grimoire",1),1,1,1,player(opponents)).
instruction(("Phyrexian Grimoire",1),1,game,might(cards)).

card("Phyrexian Harvester").
printed_size("Phyrexian Harvester",5,5).
mana_value("Phyrexian Harvester",4).
cost_symbol("Phyrexian Harvester",1,r).
cost_symbol("Phyrexian Harvester",2,r).
cost_symbol("Phyrexian Harvester",3,r).
cost_symbol("Phyrexian Harvester",4,r).
identity("Phyrexian Harvester",r).
printed("Phyrexian Harvester",type(creature)).
printed("Phyrexian Harvester",subtype(creature,"Phyrexian")).
printed("Phyrexian Harvester",subtype(creature,"Horror")).
printed("Phyrexian Harvester",color(r)).
printed("Phyrexian Harvester",keyword("menace")).
printed("Phyrexian Harvester",ability(("Phyrexian Harvester",1))).
ability(("Phyrexian Harvester",1),triggered).
may_trigger(("Phyrexian Harvester",1),damage).
instruction(("Phyrexian Harvester",1),1,game,might(cards)).

card("Phyrexian Horror").
token_card("Phyrexian Horror").
printed("Phyrexian Horror",type(creature)).
printed("Phyrexian Horror",subtype(creature,"Phyrexian")).
printed("Phyrexian Horror",subtype(creature,"Horror")).
printed("Phyrexian Horror",ability(("Phyrexian Horror",1))).
ability(("Phyrexian Horror",1),static).
unmodelled(("Phyrexian Horror",1),size,filter(self,anything)).
variant("Phyrexian Horror","Phyrexian Horror (0/0 green)").
variant("Phyrexian Horror","Phyrexian Horror (0/0 colorless)").
variant("Phyrexian Horror","Phyrexian Horror (0/1 red)").
printed("Phyrexian Horror",ability(("Phyrexian Horror",0))).
ability(("Phyrexian Horror",0),static).
unmodelled(("Phyrexian Horror",0),colors,filter(self,anything)).
unmodelled(("Phyrexian Horror",0),keyword("haste"),filter(self,anything)).
unmodelled(("Phyrexian Horror",0),keyword("trample"),filter(self,anything)).
unmodelled(("Phyrexian Horror",0),size,filter(self,anything)).
unmodelled(("Phyrexian Horror",0),type(artifact),filter(self,anything)).

card("Phyrexian Horror (0/0 colorless)").
true_name("Phyrexian Horror (0/0 colorless)","Phyrexian Horror").
token_card("Phyrexian Horror (0/0 colorless)").
printed_size("Phyrexian Horror (0/0 colorless)",0,0).
printed("Phyrexian Horror (0/0 colorless)",type(artifact)).
printed("Phyrexian Horror (0/0 colorless)",type(creature)).
printed("Phyrexian Horror (0/0 colorless)",subtype(creature,"Phyrexian")).
printed("Phyrexian Horror (0/0 colorless)",subtype(creature,"Horror")).
frail("Phyrexian Horror (0/0 colorless)").
printed("Phyrexian Horror (0/0 colorless)",ability(("Phyrexian Horror (0/0 colorless)",1))).
ability(("Phyrexian Horror (0/0 colorless)",1),static).
unmodelled(("Phyrexian Horror (0/0 colorless)",1),size,filter(self,anything)).

card("Phyrexian Horror (0/0 green)").
true_name("Phyrexian Horror (0/0 green)","Phyrexian Horror").
token_card("Phyrexian Horror (0/0 green)").
printed_size("Phyrexian Horror (0/0 green)",0,0).
printed("Phyrexian Horror (0/0 green)",type(creature)).
printed("Phyrexian Horror (0/0 green)",subtype(creature,"Phyrexian")).
printed("Phyrexian Horror (0/0 green)",subtype(creature,"Horror")).
printed("Phyrexian Horror (0/0 green)",color(g)).
frail("Phyrexian Horror (0/0 green)").
printed("Phyrexian Horror (0/0 green)",ability(("Phyrexian Horror (0/0 green)",1))).
ability(("Phyrexian Horror (0/0 green)",1),static).
unmodelled(("Phyrexian Horror (0/0 green)",1),size,filter(self,anything)).

card("Phyrexian Horror (0/1 red)").
true_name("Phyrexian Horror (0/1 red)","Phyrexian Horror").
token_card("Phyrexian Horror (0/1 red)").
printed_size("Phyrexian Horror (0/1 red)",0,1).
printed("Phyrexian Horror (0/1 red)",type(creature)).
printed("Phyrexian Horror (0/1 red)",subtype(creature,"Phyrexian")).
printed("Phyrexian Horror (0/1 red)",subtype(creature,"Horror")).
printed("Phyrexian Horror (0/1 red)",color(r)).
printed("Phyrexian Horror (0/1 red)",keyword("trample")).
printed("Phyrexian Horror (0/1 red)",keyword("haste")).
printed("Phyrexian Horror (0/1 red)",ability(("Phyrexian Horror (0/1 red)",1))).
ability(("Phyrexian Horror (0/1 red)",1),static).
unmodelled(("Phyrexian Horror (0/1 red)",1),size,filter(self,anything)).

card("Phyrexian Hulk").
legal("Phyrexian Hulk").
printed_size("Phyrexian Hulk",5,4).
mana_value("Phyrexian Hulk",6).
printed("Phyrexian Hulk",type(artifact)).
printed("Phyrexian Hulk",type(creature)).
printed("Phyrexian Hulk",subtype(creature,"Phyrexian")).
printed("Phyrexian Hulk",subtype(creature,"Golem")).

card("Phyrexian Hydra").
legal("Phyrexian Hydra").
printed_size("Phyrexian Hydra",7,7).
mana_value("Phyrexian Hydra",5).
cost_symbol("Phyrexian Hydra",1,g).
cost_symbol("Phyrexian Hydra",2,g).
identity("Phyrexian Hydra",g).
printed("Phyrexian Hydra",type(creature)).
printed("Phyrexian Hydra",subtype(creature,"Phyrexian")).
printed("Phyrexian Hydra",subtype(creature,"Hydra")).
printed("Phyrexian Hydra",color(g)).
printed("Phyrexian Hydra",keyword("infect")).
printed("Phyrexian Hydra",ability(("Phyrexian Hydra",1))).
ability(("Phyrexian Hydra",1),static).
governs(("Phyrexian Hydra",1),unread(damage),filter(self,anything),always).

card("Phyrexian Hydra (3/3 white green lifelink)").
true_name("Phyrexian Hydra (3/3 white green lifelink)","Phyrexian Hydra").
token_card("Phyrexian Hydra (3/3 white green lifelink)").
printed_size("Phyrexian Hydra (3/3 white green lifelink)",3,3).
printed("Phyrexian Hydra (3/3 white green lifelink)",type(creature)).
printed("Phyrexian Hydra (3/3 white green lifelink)",subtype(creature,"Phyrexian")).
printed("Phyrexian Hydra (3/3 white green lifelink)",subtype(creature,"Hydra")).
printed("Phyrexian Hydra (3/3 white green lifelink)",color(w)).
printed("Phyrexian Hydra (3/3 white green lifelink)",color(g)).
printed("Phyrexian Hydra (3/3 white green lifelink)",keyword("lifelink")).

card("Phyrexian Hydra (3/3 white green reach)").
true_name("Phyrexian Hydra (3/3 white green reach)","Phyrexian Hydra").
token_card("Phyrexian Hydra (3/3 white green reach)").
printed_size("Phyrexian Hydra (3/3 white green reach)",3,3).
printed("Phyrexian Hydra (3/3 white green reach)",type(creature)).
printed("Phyrexian Hydra (3/3 white green reach)",subtype(creature,"Phyrexian")).
printed("Phyrexian Hydra (3/3 white green reach)",subtype(creature,"Hydra")).
printed("Phyrexian Hydra (3/3 white green reach)",color(w)).
printed("Phyrexian Hydra (3/3 white green reach)",color(g)).
printed("Phyrexian Hydra (3/3 white green reach)",keyword("reach")).

card("Phyrexian Hydra Token").
true_name("Phyrexian Hydra Token","Phyrexian Hydra").
token_card("Phyrexian Hydra Token").
printed_size("Phyrexian Hydra Token",3,3).
printed("Phyrexian Hydra Token",type(creature)).
printed("Phyrexian Hydra Token",subtype(creature,"Phyrexian")).
printed("Phyrexian Hydra Token",subtype(creature,"Hydra")).
printed("Phyrexian Hydra Token",color(w)).
printed("Phyrexian Hydra Token",color(g)).
variant("Phyrexian Hydra Token","Phyrexian Hydra (3/3 white green reach)").
variant("Phyrexian Hydra Token","Phyrexian Hydra (3/3 white green lifelink)").
printed("Phyrexian Hydra Token",ability(("Phyrexian Hydra Token",0))).
ability(("Phyrexian Hydra Token",0),static).
unmodelled(("Phyrexian Hydra Token",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Phyrexian Hydra Token",0),keyword("reach"),filter(self,anything)).

card("Phyrexian Incubator").
mana_value("Phyrexian Incubator",5).
printed("Phyrexian Incubator",type(artifact)).
printed("Phyrexian Incubator",ability(("Phyrexian Incubator",1))).
ability(("Phyrexian Incubator",1),activated).
tap_cost(("Phyrexian Incubator",1)).
cost(("Phyrexian Incubator",1),give(sacrifice,1,filter(self,anything))).
instruction(("Phyrexian Incubator",1),1,game,might(cards)).

card("Phyrexian Infiltrator").
legal("Phyrexian Infiltrator").
printed_size("Phyrexian Infiltrator",2,2).
mana_value("Phyrexian Infiltrator",3).
cost_symbol("Phyrexian Infiltrator",1,b).
identity("Phyrexian Infiltrator",u).
identity("Phyrexian Infiltrator",b).
printed("Phyrexian Infiltrator",type(creature)).
printed("Phyrexian Infiltrator",subtype(creature,"Phyrexian")).
printed("Phyrexian Infiltrator",subtype(creature,"Minion")).
printed("Phyrexian Infiltrator",color(b)).
printed("Phyrexian Infiltrator",ability(("Phyrexian Infiltrator",1))).
ability(("Phyrexian Infiltrator",1),activated).
targeted(("Phyrexian Infiltrator",1)).
lasting(("Phyrexian Infiltrator",1)).
unmodelled(("Phyrexian Infiltrator",1),control,filter(target,anything)).
target(("Phyrexian Infiltrator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Infiltrator",1),1,slot(1),might(control)).
instruction(("Phyrexian Infiltrator",1),1,self,might(control)).

card("Phyrexian Ingester").
legal("Phyrexian Ingester").
printed_size("Phyrexian Ingester",3,3).
mana_value("Phyrexian Ingester",7).
cost_symbol("Phyrexian Ingester",1,u).
identity("Phyrexian Ingester",u).
printed("Phyrexian Ingester",type(creature)).
printed("Phyrexian Ingester",subtype(creature,"Phyrexian")).
printed("Phyrexian Ingester",subtype(creature,"Beast")).
printed("Phyrexian Ingester",color(u)).
printed("Phyrexian Ingester",ability(("Phyrexian Ingester",1))).
ability(("Phyrexian Ingester",1),triggered).
targeted(("Phyrexian Ingester",1)).
triggers(("Phyrexian Ingester",1),enters(filter(self,anything))).
target(("Phyrexian Ingester",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Phyrexian Ingester",1),1,slot(1),might(presence)).
instruction(("Phyrexian Ingester",1),1,game,might(cards)).
printed("Phyrexian Ingester",ability(("Phyrexian Ingester",2))).
ability(("Phyrexian Ingester",2),static).
unmodelled(("Phyrexian Ingester",2),size,filter(self,anything)).

card("Phyrexian Insect").
token_card("Phyrexian Insect").
printed_size("Phyrexian Insect",1,1).
printed("Phyrexian Insect",type(creature)).
printed("Phyrexian Insect",subtype(creature,"Phyrexian")).
printed("Phyrexian Insect",subtype(creature,"Insect")).
printed("Phyrexian Insect",color(g)).
printed("Phyrexian Insect",keyword("infect")).

card("Phyrexian Ironfoot").
legal("Phyrexian Ironfoot").
printed_size("Phyrexian Ironfoot",3,4).
mana_value("Phyrexian Ironfoot",3).
printed("Phyrexian Ironfoot",supertype(snow)).
printed("Phyrexian Ironfoot",type(artifact)).
printed("Phyrexian Ironfoot",type(creature)).
printed("Phyrexian Ironfoot",subtype(creature,"Phyrexian")).
printed("Phyrexian Ironfoot",subtype(creature,"Construct")).
printed("Phyrexian Ironfoot",ability(("Phyrexian Ironfoot",1))).
ability(("Phyrexian Ironfoot",1),static).
governs(("Phyrexian Ironfoot",1),stays_tapped,filter(self,anything),always).
printed("Phyrexian Ironfoot",ability(("Phyrexian Ironfoot",2))).
ability(("Phyrexian Ironfoot",2),activated).
instruction(("Phyrexian Ironfoot",2),1,self,untap).

card("Phyrexian Ironworks").
legal("Phyrexian Ironworks").
mana_value("Phyrexian Ironworks",3).
cost_symbol("Phyrexian Ironworks",1,r).
identity("Phyrexian Ironworks",r).
printed("Phyrexian Ironworks",type(artifact)).
printed("Phyrexian Ironworks",color(r)).
printed("Phyrexian Ironworks",ability(("Phyrexian Ironworks",1))).
ability(("Phyrexian Ironworks",1),triggered).
printed("Phyrexian Ironworks",ability(("Phyrexian Ironworks",2))).
ability(("Phyrexian Ironworks",2),activated).
tap_cost(("Phyrexian Ironworks",2)).
cost(("Phyrexian Ironworks",2),pay("energy",3)).
instruction(("Phyrexian Ironworks",2),1,game,might(newcomers)).

card("Phyrexian Juggernaut").
legal("Phyrexian Juggernaut").
printed_size("Phyrexian Juggernaut",5,5).
mana_value("Phyrexian Juggernaut",6).
printed("Phyrexian Juggernaut",type(artifact)).
printed("Phyrexian Juggernaut",type(creature)).
printed("Phyrexian Juggernaut",subtype(creature,"Phyrexian")).
printed("Phyrexian Juggernaut",subtype(creature,"Juggernaut")).
printed("Phyrexian Juggernaut",keyword("infect")).
printed("Phyrexian Juggernaut",ability(("Phyrexian Juggernaut",1))).
ability(("Phyrexian Juggernaut",1),static).

card("Phyrexian Lens").
legal("Phyrexian Lens").
mana_value("Phyrexian Lens",3).
printed("Phyrexian Lens",type(artifact)).
printed("Phyrexian Lens",ability(("Phyrexian Lens",1))).
ability(("Phyrexian Lens",1),activated).
tap_cost(("Phyrexian Lens",1)).
adds(("Phyrexian Lens",1),mana(any_color,1)).
cost(("Phyrexian Lens",1),pay("life",1)).
instruction(("Phyrexian Lens",1),1,game,might(mana)).

card("Phyrexian Librarian").
printed_size("Phyrexian Librarian",3,3).
mana_value("Phyrexian Librarian",4).
cost_symbol("Phyrexian Librarian",1,b).
identity("Phyrexian Librarian",b).
printed("Phyrexian Librarian",type(creature)).
printed("Phyrexian Librarian",subtype(creature,"Phyrexian")).
printed("Phyrexian Librarian",subtype(creature,"Horror")).
printed("Phyrexian Librarian",color(b)).
printed("Phyrexian Librarian",keyword("flying")).
printed("Phyrexian Librarian",keyword("trample")).
printed("Phyrexian Librarian",ability(("Phyrexian Librarian",1))).
ability(("Phyrexian Librarian",1),triggered).
may_trigger(("Phyrexian Librarian",1),turn_begins(you)).
instruction(("Phyrexian Librarian",1),1,game,might(cards)).
printed("Phyrexian Librarian",ability(("Phyrexian Librarian",2))).
ability(("Phyrexian Librarian",2),triggered).
may_trigger(("Phyrexian Librarian",2),state(unknown)).
instruction(("Phyrexian Librarian",2),1,self,move(sacrifice)).

card("Phyrexian Marauder").
legal("Phyrexian Marauder").
printed_size("Phyrexian Marauder",0,0).
printed("Phyrexian Marauder",type(artifact)).
printed("Phyrexian Marauder",type(creature)).
printed("Phyrexian Marauder",subtype(creature,"Phyrexian")).
printed("Phyrexian Marauder",subtype(creature,"Construct")).
printed("Phyrexian Marauder",ability(("Phyrexian Marauder",1))).
ability(("Phyrexian Marauder",1),static).
on_entering(("Phyrexian Marauder",1)).
instruction(("Phyrexian Marauder",1),1,self,put("+1/+1",x)).
printed("Phyrexian Marauder",ability(("Phyrexian Marauder",2))).
ability(("Phyrexian Marauder",2),static).
printed("Phyrexian Marauder",ability(("Phyrexian Marauder",3))).
ability(("Phyrexian Marauder",3),static).
x_symbols("Phyrexian Marauder",1).
frail("Phyrexian Marauder").

card("Phyrexian Metamorph").
legal("Phyrexian Metamorph").
printed_size("Phyrexian Metamorph",0,0).
mana_value("Phyrexian Metamorph",4).
cost_symbol("Phyrexian Metamorph",1,u).
identity("Phyrexian Metamorph",u).
printed("Phyrexian Metamorph",type(artifact)).
printed("Phyrexian Metamorph",type(creature)).
printed("Phyrexian Metamorph",subtype(creature,"Phyrexian")).
printed("Phyrexian Metamorph",subtype(creature,"Shapeshifter")).
printed("Phyrexian Metamorph",color(u)).
printed("Phyrexian Metamorph",ability(("Phyrexian Metamorph",1))).
ability(("Phyrexian Metamorph",1),static).
on_entering(("Phyrexian Metamorph",1)).
enters_as_copy(("Phyrexian Metamorph",1),filter(battlefield(everyone),either(type(artifact),type(creature)))).
copy_exception("Phyrexian Metamorph",add(type(artifact))).
frail("Phyrexian Metamorph").

card("Phyrexian Midway Bamboozle").
printed("Phyrexian Midway Bamboozle",keyword("undying")).
printed("Phyrexian Midway Bamboozle",ability(("Phyrexian Midway Bamboozle",1))).
ability(("Phyrexian Midway Bamboozle",1),triggered).
printed("Phyrexian Midway Bamboozle",ability(("Phyrexian Midway Bamboozle",2))).
ability(("Phyrexian Midway Bamboozle",2),static).
unmodelled(("Phyrexian Midway Bamboozle",2),size,filter(battlefield(everyone),anything)).
printed("Phyrexian Midway Bamboozle",ability(("Phyrexian Midway Bamboozle",3))).
ability(("Phyrexian Midway Bamboozle",3),static).
unmodelled(("Phyrexian Midway Bamboozle",3),size,filter(battlefield(everyone),anything)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Phyrexian Missionary").
legal("Phyrexian Missionary").
printed_size("Phyrexian Missionary",2,3).
mana_value("Phyrexian Missionary",2).
cost_symbol("Phyrexian Missionary",1,w).
identity("Phyrexian Missionary",w).
identity("Phyrexian Missionary",b).
printed("Phyrexian Missionary",type(creature)).
printed("Phyrexian Missionary",subtype(creature,"Phyrexian")).
printed("Phyrexian Missionary",subtype(creature,"Human")).
printed("Phyrexian Missionary",subtype(creature,"Cleric")).
printed("Phyrexian Missionary",color(w)).
printed("Phyrexian Missionary",keyword("kicker")).
printed("Phyrexian Missionary",keyword("lifelink")).
printed("Phyrexian Missionary",ability(("Phyrexian Missionary",1))).
ability(("Phyrexian Missionary",1),triggered).
targeted(("Phyrexian Missionary",1)).
triggers(("Phyrexian Missionary",1),enters(filter(self,anything))).
triggers_if(("Phyrexian Missionary",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Phyrexian Missionary",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Phyrexian Missionary",1),1,slot(1),might(presence)).
instruction(("Phyrexian Missionary",1),1,game,might(cards)).

card("Phyrexian Mite").
token_card("Phyrexian Mite").
printed_size("Phyrexian Mite",1,1).
printed("Phyrexian Mite",type(artifact)).
printed("Phyrexian Mite",type(creature)).
printed("Phyrexian Mite",subtype(creature,"Phyrexian")).
printed("Phyrexian Mite",subtype(creature,"Mite")).
printed("Phyrexian Mite",keyword("toxic")).
printed("Phyrexian Mite",ability(("Phyrexian Mite",1))).
ability(("Phyrexian Mite",1),static).

card("Phyrexian Monitor").
legal("Phyrexian Monitor").
printed_size("Phyrexian Monitor",2,2).
mana_value("Phyrexian Monitor",4).
cost_symbol("Phyrexian Monitor",1,b).
identity("Phyrexian Monitor",b).
printed("Phyrexian Monitor",type(creature)).
printed("Phyrexian Monitor",subtype(creature,"Phyrexian")).
printed("Phyrexian Monitor",subtype(creature,"Skeleton")).
printed("Phyrexian Monitor",color(b)).
printed("Phyrexian Monitor",ability(("Phyrexian Monitor",1))).
ability(("Phyrexian Monitor",1),activated).
instruction(("Phyrexian Monitor",1),1,self,might(shield)).

card("Phyrexian Myr").
token_card("Phyrexian Myr").
printed("Phyrexian Myr",type(artifact)).
printed("Phyrexian Myr",type(creature)).
printed("Phyrexian Myr",subtype(creature,"Phyrexian")).
printed("Phyrexian Myr",subtype(creature,"Myr")).
variant("Phyrexian Myr","Phyrexian Myr (1/1 colorless)").
variant("Phyrexian Myr","Phyrexian Myr (2/1 blue)").
printed("Phyrexian Myr",ability(("Phyrexian Myr",0))).
ability(("Phyrexian Myr",0),static).
unmodelled(("Phyrexian Myr",0),colors,filter(self,anything)).
unmodelled(("Phyrexian Myr",0),size,filter(self,anything)).

card("Phyrexian Myr (1/1 colorless)").
true_name("Phyrexian Myr (1/1 colorless)","Phyrexian Myr").
token_card("Phyrexian Myr (1/1 colorless)").
printed_size("Phyrexian Myr (1/1 colorless)",1,1).
printed("Phyrexian Myr (1/1 colorless)",type(artifact)).
printed("Phyrexian Myr (1/1 colorless)",type(creature)).
printed("Phyrexian Myr (1/1 colorless)",subtype(creature,"Phyrexian")).
printed("Phyrexian Myr (1/1 colorless)",subtype(creature,"Myr")).

card("Phyrexian Myr (2/1 blue)").
true_name("Phyrexian Myr (2/1 blue)","Phyrexian Myr").
token_card("Phyrexian Myr (2/1 blue)").
printed_size("Phyrexian Myr (2/1 blue)",2,1).
printed("Phyrexian Myr (2/1 blue)",type(artifact)).
printed("Phyrexian Myr (2/1 blue)",type(creature)).
printed("Phyrexian Myr (2/1 blue)",subtype(creature,"Phyrexian")).
printed("Phyrexian Myr (2/1 blue)",subtype(creature,"Myr")).
printed("Phyrexian Myr (2/1 blue)",color(u)).

card("Phyrexian Negator").
legal("Phyrexian Negator").
printed_size("Phyrexian Negator",5,5).
mana_value("Phyrexian Negator",3).
cost_symbol("Phyrexian Negator",1,b).
identity("Phyrexian Negator",b).
printed("Phyrexian Negator",type(creature)).
printed("Phyrexian Negator",subtype(creature,"Phyrexian")).
printed("Phyrexian Negator",subtype(creature,"Horror")).
printed("Phyrexian Negator",color(b)).
printed("Phyrexian Negator",keyword("trample")).
printed("Phyrexian Negator",ability(("Phyrexian Negator",1))).
ability(("Phyrexian Negator",1),triggered).
may_trigger(("Phyrexian Negator",1),damage).
instruction(("Phyrexian Negator",1),1,all,might(presence)).
instruction(("Phyrexian Negator",1),1,game,might(cards)).

card("Phyrexian Obliterator").
legal("Phyrexian Obliterator").
printed_size("Phyrexian Obliterator",5,5).
mana_value("Phyrexian Obliterator",4).
cost_symbol("Phyrexian Obliterator",1,b).
cost_symbol("Phyrexian Obliterator",2,b).
cost_symbol("Phyrexian Obliterator",3,b).
cost_symbol("Phyrexian Obliterator",4,b).
identity("Phyrexian Obliterator",b).
printed("Phyrexian Obliterator",type(creature)).
printed("Phyrexian Obliterator",subtype(creature,"Phyrexian")).
printed("Phyrexian Obliterator",subtype(creature,"Horror")).
printed("Phyrexian Obliterator",color(b)).
printed("Phyrexian Obliterator",keyword("trample")).
printed("Phyrexian Obliterator",ability(("Phyrexian Obliterator",1))).
ability(("Phyrexian Obliterator",1),triggered).
may_trigger(("Phyrexian Obliterator",1),damage).
instruction(("Phyrexian Obliterator",1),1,all,might(presence)).
instruction(("Phyrexian Obliterator",1),1,game,might(cards)).

card("Phyrexian Ornithopter").
printed_size("Phyrexian Ornithopter",0,2).
mana_value("Phyrexian Ornithopter",1).
printed("Phyrexian Ornithopter",type(artifact)).
printed("Phyrexian Ornithopter",type(creature)).
printed("Phyrexian Ornithopter",subtype(creature,"Thopter")).
printed("Phyrexian Ornithopter",keyword("flying")).
printed("Phyrexian Ornithopter",keyword("toxic")).

card("Phyrexian Pegasus").
legal("Phyrexian Pegasus").
printed_size("Phyrexian Pegasus",2,2).
mana_value("Phyrexian Pegasus",3).
cost_symbol("Phyrexian Pegasus",1,w).
identity("Phyrexian Pegasus",w).
printed("Phyrexian Pegasus",type(creature)).
printed("Phyrexian Pegasus",subtype(creature,"Phyrexian")).
printed("Phyrexian Pegasus",subtype(creature,"Pegasus")).
printed("Phyrexian Pegasus",color(w)).
printed("Phyrexian Pegasus",keyword("flying")).
printed("Phyrexian Pegasus",ability(("Phyrexian Pegasus",1))).
ability(("Phyrexian Pegasus",1),triggered).
targeted(("Phyrexian Pegasus",1)).
lasting(("Phyrexian Pegasus",1)).
continuous(("Phyrexian Pegasus",1),1,filter(target,anything),always).
change(("Phyrexian Pegasus",1),1,add(keyword("flying"))).

card("Phyrexian Plaguelord").
legal("Phyrexian Plaguelord").
printed_size("Phyrexian Plaguelord",4,4).
mana_value("Phyrexian Plaguelord",5).
cost_symbol("Phyrexian Plaguelord",1,b).
cost_symbol("Phyrexian Plaguelord",2,b).
identity("Phyrexian Plaguelord",b).
printed("Phyrexian Plaguelord",type(creature)).
printed("Phyrexian Plaguelord",subtype(creature,"Phyrexian")).
printed("Phyrexian Plaguelord",subtype(creature,"Carrier")).
printed("Phyrexian Plaguelord",color(b)).
printed("Phyrexian Plaguelord",ability(("Phyrexian Plaguelord",1))).
ability(("Phyrexian Plaguelord",1),activated).
tap_cost(("Phyrexian Plaguelord",1)).
targeted(("Phyrexian Plaguelord",1)).
lasting(("Phyrexian Plaguelord",1)).
continuous(("Phyrexian Plaguelord",1),1,filter(target,anything),always).
change(("Phyrexian Plaguelord",1),1,boost(-4,-4)).
cost(("Phyrexian Plaguelord",1),give(sacrifice,1,filter(self,anything))).
target(("Phyrexian Plaguelord",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Plaguelord",1),1,slot(1),boost(-4,-4)).
printed("Phyrexian Plaguelord",ability(("Phyrexian Plaguelord",2))).
ability(("Phyrexian Plaguelord",2),activated).
targeted(("Phyrexian Plaguelord",2)).
lasting(("Phyrexian Plaguelord",2)).
continuous(("Phyrexian Plaguelord",2),1,filter(target,anything),always).
change(("Phyrexian Plaguelord",2),1,boost(-1,-1)).
cost(("Phyrexian Plaguelord",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Phyrexian Plaguelord",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Plaguelord",2),1,slot(1),boost(-1,-1)).

card("Phyrexian Portal").
legal("Phyrexian Portal").
mana_value("Phyrexian Portal",3).
printed("Phyrexian Portal",type(artifact)).
printed("Phyrexian Portal",ability(("Phyrexian Portal",1))).
ability(("Phyrexian Portal",1),activated).
targeted(("Phyrexian Portal",1)).
target(("Phyrexian Portal",1),1,1,1,player(opponents)).
instruction(("Phyrexian Portal",1),1,slot(1),might(presence)).
instruction(("Phyrexian Portal",1),1,game,might(cards)).

card("Phyrexian Processor").
legal("Phyrexian Processor").
mana_value("Phyrexian Processor",4).
printed("Phyrexian Processor",type(artifact)).
printed("Phyrexian Processor",ability(("Phyrexian Processor",1))).
ability(("Phyrexian Processor",1),static).
on_entering(("Phyrexian Processor",1)).
instruction(("Phyrexian Processor",1),1,game,might(life)).
printed("Phyrexian Processor",ability(("Phyrexian Processor",2))).
ability(("Phyrexian Processor",2),activated).
tap_cost(("Phyrexian Processor",2)).
instruction(("Phyrexian Processor",2),1,game,might(newcomers)).

card("Phyrexian Prowler").
legal("Phyrexian Prowler").
printed_size("Phyrexian Prowler",3,3).
mana_value("Phyrexian Prowler",4).
cost_symbol("Phyrexian Prowler",1,b).
identity("Phyrexian Prowler",b).
printed("Phyrexian Prowler",type(creature)).
printed("Phyrexian Prowler",subtype(creature,"Phyrexian")).
printed("Phyrexian Prowler",subtype(creature,"Zombie")).
printed("Phyrexian Prowler",subtype(creature,"Mercenary")).
printed("Phyrexian Prowler",color(b)).
printed("Phyrexian Prowler",keyword("fading")).
printed("Phyrexian Prowler",ability(("Phyrexian Prowler",1))).
ability(("Phyrexian Prowler",1),activated).
lasting(("Phyrexian Prowler",1)).
on_source(("Phyrexian Prowler",1)).
continuous(("Phyrexian Prowler",1),1,filter(target,anything),always).
change(("Phyrexian Prowler",1),1,boost(1,1)).
cost(("Phyrexian Prowler",1),remove("fade",1)).
instruction(("Phyrexian Prowler",1),1,self,boost(1,1)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Phyrexian Prowler","fade",3).

card("Phyrexian Purge").
legal("Phyrexian Purge").
mana_value("Phyrexian Purge",4).
cost_symbol("Phyrexian Purge",1,b).
cost_symbol("Phyrexian Purge",2,r).
identity("Phyrexian Purge",b).
identity("Phyrexian Purge",r).
printed("Phyrexian Purge",type(sorcery)).
printed("Phyrexian Purge",color(b)).
printed("Phyrexian Purge",color(r)).
printed("Phyrexian Purge",ability(("Phyrexian Purge",1))).
ability(("Phyrexian Purge",1),spell).
targeted(("Phyrexian Purge",1)).
on_casting(("Phyrexian Purge",1)).
cost(("Phyrexian Purge",1),unknown).
target(("Phyrexian Purge",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Purge",1),1,slot(1),move(destroy)).

card("Phyrexian Rager").
legal("Phyrexian Rager").
printed_size("Phyrexian Rager",2,2).
mana_value("Phyrexian Rager",3).
cost_symbol("Phyrexian Rager",1,b).
identity("Phyrexian Rager",b).
printed("Phyrexian Rager",type(creature)).
printed("Phyrexian Rager",subtype(creature,"Phyrexian")).
printed("Phyrexian Rager",subtype(creature,"Horror")).
printed("Phyrexian Rager",color(b)).
printed("Phyrexian Rager",ability(("Phyrexian Rager",1))).
ability(("Phyrexian Rager",1),triggered).
triggers(("Phyrexian Rager",1),enters(filter(self,anything))).
instruction(("Phyrexian Rager",1),1,game,draw).
instruction(("Phyrexian Rager",1),2,players(you),lose_life(1)).

card("Phyrexian Reaper").
legal("Phyrexian Reaper").
printed_size("Phyrexian Reaper",3,3).
mana_value("Phyrexian Reaper",5).
cost_symbol("Phyrexian Reaper",1,b).
identity("Phyrexian Reaper",b).
printed("Phyrexian Reaper",type(creature)).
printed("Phyrexian Reaper",subtype(creature,"Phyrexian")).
printed("Phyrexian Reaper",subtype(creature,"Zombie")).
printed("Phyrexian Reaper",color(b)).
printed("Phyrexian Reaper",ability(("Phyrexian Reaper",1))).
ability(("Phyrexian Reaper",1),triggered).

card("Phyrexian Rebirth").
legal("Phyrexian Rebirth").
mana_value("Phyrexian Rebirth",6).
cost_symbol("Phyrexian Rebirth",1,w).
cost_symbol("Phyrexian Rebirth",2,w).
identity("Phyrexian Rebirth",w).
printed("Phyrexian Rebirth",type(sorcery)).
printed("Phyrexian Rebirth",color(w)).
printed("Phyrexian Rebirth",ability(("Phyrexian Rebirth",1))).
ability(("Phyrexian Rebirth",1),spell).
instruction(("Phyrexian Rebirth",1),1,all,might(presence)).
instruction(("Phyrexian Rebirth",1),1,game,might(cards)).
instruction(("Phyrexian Rebirth",1),1,game,might(newcomers)).

card("Phyrexian Reclamation").
legal("Phyrexian Reclamation").
mana_value("Phyrexian Reclamation",1).
cost_symbol("Phyrexian Reclamation",1,b).
identity("Phyrexian Reclamation",b).
printed("Phyrexian Reclamation",type(enchantment)).
printed("Phyrexian Reclamation",color(b)).
printed("Phyrexian Reclamation",ability(("Phyrexian Reclamation",1))).
ability(("Phyrexian Reclamation",1),activated).
targeted(("Phyrexian Reclamation",1)).
cost(("Phyrexian Reclamation",1),pay("life",2)).
target(("Phyrexian Reclamation",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Phyrexian Reclamation",1),1,slot(1),might(presence)).
instruction(("Phyrexian Reclamation",1),1,game,might(cards)).

card("Phyrexian Revoker").
legal("Phyrexian Revoker").
printed_size("Phyrexian Revoker",2,1).
mana_value("Phyrexian Revoker",2).
printed("Phyrexian Revoker",type(artifact)).
printed("Phyrexian Revoker",type(creature)).
printed("Phyrexian Revoker",subtype(creature,"Phyrexian")).
printed("Phyrexian Revoker",subtype(creature,"Horror")).
choice("Phyrexian Revoker",name,names(non(type(land)))).
printed("Phyrexian Revoker",ability(("Phyrexian Revoker",1))).
ability(("Phyrexian Revoker",1),static).
printed("Phyrexian Revoker",ability(("Phyrexian Revoker",2))).
ability(("Phyrexian Revoker",2),static).
governs(("Phyrexian Revoker",2),forbid(all),filter(only(battlefield(everyone),chosen_name),anything),always).

card("Phyrexian Saproling").
token_card("Phyrexian Saproling").
printed_size("Phyrexian Saproling",1,1).
printed("Phyrexian Saproling",type(creature)).
printed("Phyrexian Saproling",subtype(creature,"Phyrexian")).
printed("Phyrexian Saproling",subtype(creature,"Saproling")).
printed("Phyrexian Saproling",color(g)).

card("Phyrexian Scrapyard").
printed("Phyrexian Scrapyard",type(land)).
printed("Phyrexian Scrapyard",ability(("Phyrexian Scrapyard",1))).
ability(("Phyrexian Scrapyard",1),activated).
tap_cost(("Phyrexian Scrapyard",1)).
adds(("Phyrexian Scrapyard",1),mana(c,1)).
instruction(("Phyrexian Scrapyard",1),1,game,might(mana)).
printed("Phyrexian Scrapyard",ability(("Phyrexian Scrapyard",2))).
ability(("Phyrexian Scrapyard",2),activated).
tap_cost(("Phyrexian Scrapyard",2)).
cost(("Phyrexian Scrapyard",2),give(discard,1,filter(hand(you),anything))).
instruction(("Phyrexian Scrapyard",2),1,game,might(cards)).
printed("Phyrexian Scrapyard",ability(("Phyrexian Scrapyard",3))).
ability(("Phyrexian Scrapyard",3),activated).
tap_cost(("Phyrexian Scrapyard",3)).
cost(("Phyrexian Scrapyard",3),unknown).
instruction(("Phyrexian Scrapyard",3),1,future,might(anything)).

card("Phyrexian Scriptures").
legal("Phyrexian Scriptures").
mana_value("Phyrexian Scriptures",4).
cost_symbol("Phyrexian Scriptures",1,b).
cost_symbol("Phyrexian Scriptures",2,b).
identity("Phyrexian Scriptures",b).
printed("Phyrexian Scriptures",type(enchantment)).
printed("Phyrexian Scriptures",subtype(enchantment,"Saga")).
printed("Phyrexian Scriptures",color(b)).
printed("Phyrexian Scriptures",ability(("Phyrexian Scriptures",1))).
ability(("Phyrexian Scriptures",1),triggered).
targeted(("Phyrexian Scriptures",1)).
lasting(("Phyrexian Scriptures",1)).
continuous(("Phyrexian Scriptures",1),1,filter(target,anything),always).
change(("Phyrexian Scriptures",1),1,add(type(artifact))).
triggers(("Phyrexian Scriptures",1),enters(filter(self,anything))).
target(("Phyrexian Scriptures",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Scriptures",1),1,slot(1),put("+1/+1",1)).
instruction(("Phyrexian Scriptures",1),2,self,might(traits)).
instruction(("Phyrexian Scriptures",1),2,slot(1),might(traits)).
instruction(("Phyrexian Scriptures",1),2,self,might(size)).
instruction(("Phyrexian Scriptures",1),2,slot(1),might(size)).
instruction(("Phyrexian Scriptures",1),2,self,might(presence)).
instruction(("Phyrexian Scriptures",1),2,slot(1),might(presence)).
instruction(("Phyrexian Scriptures",1),2,self,might(counters)).
instruction(("Phyrexian Scriptures",1),2,slot(1),might(counters)).
printed("Phyrexian Scriptures",ability(("Phyrexian Scriptures",2))).
ability(("Phyrexian Scriptures",2),triggered).
may_trigger(("Phyrexian Scriptures",2),turn_begins(you)).
may_trigger(("Phyrexian Scriptures",2),more_lore).
instruction(("Phyrexian Scriptures",2),1,each(filter(battlefield(everyone),both(non(type(artifact)),type(creature)))),move(destroy)).
printed("Phyrexian Scriptures",ability(("Phyrexian Scriptures",3))).
ability(("Phyrexian Scriptures",3),triggered).
may_trigger(("Phyrexian Scriptures",3),turn_begins(you)).
may_trigger(("Phyrexian Scriptures",3),more_lore).
instruction(("Phyrexian Scriptures",3),1,game,might(cards)).
starts_with("Phyrexian Scriptures","lore",1).

card("Phyrexian Scuta").
legal("Phyrexian Scuta").
printed_size("Phyrexian Scuta",3,3).
mana_value("Phyrexian Scuta",4).
cost_symbol("Phyrexian Scuta",1,b).
identity("Phyrexian Scuta",b).
printed("Phyrexian Scuta",type(creature)).
printed("Phyrexian Scuta",subtype(creature,"Phyrexian")).
printed("Phyrexian Scuta",subtype(creature,"Zombie")).
printed("Phyrexian Scuta",color(b)).
printed("Phyrexian Scuta",keyword("kicker")).
printed("Phyrexian Scuta",ability(("Phyrexian Scuta",1))).
ability(("Phyrexian Scuta",1),static).
on_entering(("Phyrexian Scuta",1)).
instruction(("Phyrexian Scuta",1),1,self,put("+1/+1",2)).
guard(("Phyrexian Scuta",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Phyrexian Seedling").
printed_size("Phyrexian Seedling",0,0).
mana_value("Phyrexian Seedling",3).
cost_symbol("Phyrexian Seedling",1,g).
identity("Phyrexian Seedling",g).
printed("Phyrexian Seedling",type(creature)).
printed("Phyrexian Seedling",subtype(creature,"Phyrexian")).
printed("Phyrexian Seedling",subtype(creature,"Plant")).
printed("Phyrexian Seedling",color(g)).
printed("Phyrexian Seedling",ability(("Phyrexian Seedling",1))).
ability(("Phyrexian Seedling",1),static).
on_entering(("Phyrexian Seedling",1)).
instruction(("Phyrexian Seedling",1),1,self,put("+1/+1",1)).
printed("Phyrexian Seedling",ability(("Phyrexian Seedling",2))).
ability(("Phyrexian Seedling",2),static).
governs(("Phyrexian Seedling",2),unread(damage),all,always).
frail("Phyrexian Seedling").

card("Phyrexian Skyflayer").
legal("Phyrexian Skyflayer").
printed_size("Phyrexian Skyflayer",3,4).
mana_value("Phyrexian Skyflayer",3).
costless("Phyrexian Skyflayer").
identity("Phyrexian Skyflayer",w).
identity("Phyrexian Skyflayer",r).
printed("Phyrexian Skyflayer",type(creature)).
printed("Phyrexian Skyflayer",subtype(creature,"Phyrexian")).
printed("Phyrexian Skyflayer",subtype(creature,"Artificer")).
printed("Phyrexian Skyflayer",color(w)).
printed("Phyrexian Skyflayer",color(r)).
printed("Phyrexian Skyflayer",keyword("flying")).
printed("Phyrexian Skyflayer",keyword("haste")).
face_of("Phyrexian Skyflayer","Harried Artisan // Phyrexian Skyflayer",2).

card("Phyrexian Slayer").
legal("Phyrexian Slayer").
printed_size("Phyrexian Slayer",2,2).
mana_value("Phyrexian Slayer",4).
cost_symbol("Phyrexian Slayer",1,b).
identity("Phyrexian Slayer",b).
printed("Phyrexian Slayer",type(creature)).
printed("Phyrexian Slayer",subtype(creature,"Phyrexian")).
printed("Phyrexian Slayer",subtype(creature,"Minion")).
printed("Phyrexian Slayer",color(b)).
printed("Phyrexian Slayer",keyword("flying")).
printed("Phyrexian Slayer",ability(("Phyrexian Slayer",1))).
ability(("Phyrexian Slayer",1),triggered).

card("Phyrexian Snowcrusher").
legal("Phyrexian Snowcrusher").
printed_size("Phyrexian Snowcrusher",6,5).
mana_value("Phyrexian Snowcrusher",6).
printed("Phyrexian Snowcrusher",supertype(snow)).
printed("Phyrexian Snowcrusher",type(artifact)).
printed("Phyrexian Snowcrusher",type(creature)).
printed("Phyrexian Snowcrusher",subtype(creature,"Phyrexian")).
printed("Phyrexian Snowcrusher",subtype(creature,"Juggernaut")).
printed("Phyrexian Snowcrusher",ability(("Phyrexian Snowcrusher",1))).
ability(("Phyrexian Snowcrusher",1),static).
printed("Phyrexian Snowcrusher",ability(("Phyrexian Snowcrusher",2))).
ability(("Phyrexian Snowcrusher",2),activated).
lasting(("Phyrexian Snowcrusher",2)).
on_source(("Phyrexian Snowcrusher",2)).
continuous(("Phyrexian Snowcrusher",2),1,filter(target,anything),always).
change(("Phyrexian Snowcrusher",2),1,boost(1,0)).
instruction(("Phyrexian Snowcrusher",2),1,self,boost(1,0)).

card("Phyrexian Soulgorger").
legal("Phyrexian Soulgorger").
printed_size("Phyrexian Soulgorger",8,8).
mana_value("Phyrexian Soulgorger",3).
printed("Phyrexian Soulgorger",supertype(snow)).
printed("Phyrexian Soulgorger",type(artifact)).
printed("Phyrexian Soulgorger",type(creature)).
printed("Phyrexian Soulgorger",subtype(creature,"Phyrexian")).
printed("Phyrexian Soulgorger",subtype(creature,"Construct")).
printed("Phyrexian Soulgorger",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Phyrexian Splicer").
legal("Phyrexian Splicer").
mana_value("Phyrexian Splicer",2).
printed("Phyrexian Splicer",type(artifact)).
printed("Phyrexian Splicer",ability(("Phyrexian Splicer",1))).
ability(("Phyrexian Splicer",1),activated).
tap_cost(("Phyrexian Splicer",1)).
targeted(("Phyrexian Splicer",1)).
lasting(("Phyrexian Splicer",1)).
unmodelled(("Phyrexian Splicer",1),abilities,filter(target,anything)).
unmodelled(("Phyrexian Splicer",1),size,filter(target,anything)).
cost(("Phyrexian Splicer",1),unknown).
target(("Phyrexian Splicer",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target(("Phyrexian Splicer",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Phyrexian Splicer",1),2,distinct).
instruction(("Phyrexian Splicer",1),1,slot(1),might(brief(traits))).
instruction(("Phyrexian Splicer",1),1,slot(2),might(brief(traits))).

card("Phyrexian Swarmlord").
legal("Phyrexian Swarmlord").
printed_size("Phyrexian Swarmlord",4,4).
mana_value("Phyrexian Swarmlord",6).
cost_symbol("Phyrexian Swarmlord",1,g).
cost_symbol("Phyrexian Swarmlord",2,g).
identity("Phyrexian Swarmlord",g).
printed("Phyrexian Swarmlord",type(creature)).
printed("Phyrexian Swarmlord",subtype(creature,"Phyrexian")).
printed("Phyrexian Swarmlord",subtype(creature,"Insect")).
printed("Phyrexian Swarmlord",subtype(creature,"Horror")).
printed("Phyrexian Swarmlord",color(g)).
printed("Phyrexian Swarmlord",keyword("infect")).
printed("Phyrexian Swarmlord",ability(("Phyrexian Swarmlord",1))).
ability(("Phyrexian Swarmlord",1),triggered).
may_trigger(("Phyrexian Swarmlord",1),turn_begins(you)).
instruction(("Phyrexian Swarmlord",1),1,game,might(newcomers)).

card("Phyrexian Totem").
legal("Phyrexian Totem").
mana_value("Phyrexian Totem",3).
identity("Phyrexian Totem",b).
printed("Phyrexian Totem",type(artifact)).
printed("Phyrexian Totem",ability(("Phyrexian Totem",1))).
ability(("Phyrexian Totem",1),activated).
tap_cost(("Phyrexian Totem",1)).
adds(("Phyrexian Totem",1),mana(b,1)).
instruction(("Phyrexian Totem",1),1,game,might(mana)).
printed("Phyrexian Totem",ability(("Phyrexian Totem",2))).
ability(("Phyrexian Totem",2),activated).
lasting(("Phyrexian Totem",2)).
on_source(("Phyrexian Totem",2)).
continuous(("Phyrexian Totem",2),1,filter(target,anything),always).
change(("Phyrexian Totem",2),1,clear(colors)).
change(("Phyrexian Totem",2),1,clear(subtypes(creature))).
change(("Phyrexian Totem",2),1,add(color(b))).
change(("Phyrexian Totem",2),1,add(subtype(creature,"Phyrexian"))).
change(("Phyrexian Totem",2),1,add(subtype(creature,"Horror"))).
change(("Phyrexian Totem",2),1,add(type(artifact))).
change(("Phyrexian Totem",2),1,add(type(creature))).
change(("Phyrexian Totem",2),1,set_size(5,5)).
change(("Phyrexian Totem",2),1,add(keyword("trample"))).
instruction(("Phyrexian Totem",2),1,self,begin(turn)).
instruction(("Phyrexian Totem",2),1,self,otherwise(brief(traits))).
instruction(("Phyrexian Totem",2),1,self,otherwise(brief(size))).
instruction(("Phyrexian Totem",2),1,self,otherwise(presence)).
instruction(("Phyrexian Totem",2),1,self,otherwise(counters)).
printed("Phyrexian Totem",ability(("Phyrexian Totem",3))).
ability(("Phyrexian Totem",3),triggered).
may_trigger(("Phyrexian Totem",3),damage).
triggers_if(("Phyrexian Totem",3),unknown).
instruction(("Phyrexian Totem",3),1,all,might(presence)).
instruction(("Phyrexian Totem",3),1,game,might(cards)).

card("Phyrexian Tower").
legal("Phyrexian Tower").
identity("Phyrexian Tower",b).
printed("Phyrexian Tower",supertype(legendary)).
printed("Phyrexian Tower",type(land)).
printed("Phyrexian Tower",ability(("Phyrexian Tower",1))).
ability(("Phyrexian Tower",1),activated).
tap_cost(("Phyrexian Tower",1)).
adds(("Phyrexian Tower",1),mana(c,1)).
instruction(("Phyrexian Tower",1),1,game,might(mana)).
printed("Phyrexian Tower",ability(("Phyrexian Tower",2))).
ability(("Phyrexian Tower",2),activated).
tap_cost(("Phyrexian Tower",2)).
adds(("Phyrexian Tower",2),mana(b,2)).
cost(("Phyrexian Tower",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Tower",2),1,game,might(mana)).

card("Phyrexian Tribute").
legal("Phyrexian Tribute").
mana_value("Phyrexian Tribute",3).
cost_symbol("Phyrexian Tribute",1,b).
identity("Phyrexian Tribute",b).
printed("Phyrexian Tribute",type(sorcery)).
printed("Phyrexian Tribute",color(b)).
printed("Phyrexian Tribute",ability(("Phyrexian Tribute",1))).
ability(("Phyrexian Tribute",1),spell).
targeted(("Phyrexian Tribute",1)).
on_casting(("Phyrexian Tribute",1)).
cost(("Phyrexian Tribute",1),give(sacrifice,2,filter(battlefield(everyone),type(creature)))).
target(("Phyrexian Tribute",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Phyrexian Tribute",1),1,slot(1),move(destroy)).

card("Phyrexian Triniform").
legal("Phyrexian Triniform").
printed_size("Phyrexian Triniform",9,9).
mana_value("Phyrexian Triniform",9).
printed("Phyrexian Triniform",type(artifact)).
printed("Phyrexian Triniform",type(creature)).
printed("Phyrexian Triniform",subtype(creature,"Phyrexian")).
printed("Phyrexian Triniform",subtype(creature,"Golem")).
printed("Phyrexian Triniform",keyword("encore")).
printed("Phyrexian Triniform",ability(("Phyrexian Triniform",1))).
ability(("Phyrexian Triniform",1),triggered).
triggers(("Phyrexian Triniform",1),dies(filter(self,anything))).
instruction(("Phyrexian Triniform",1),1,game,might(newcomers)).

card("Phyrexian Tyranny").
legal("Phyrexian Tyranny").
mana_value("Phyrexian Tyranny",3).
cost_symbol("Phyrexian Tyranny",1,u).
cost_symbol("Phyrexian Tyranny",2,b).
cost_symbol("Phyrexian Tyranny",3,r).
identity("Phyrexian Tyranny",u).
identity("Phyrexian Tyranny",b).
identity("Phyrexian Tyranny",r).
printed("Phyrexian Tyranny",type(enchantment)).
printed("Phyrexian Tyranny",color(u)).
printed("Phyrexian Tyranny",color(b)).
printed("Phyrexian Tyranny",color(r)).
printed("Phyrexian Tyranny",ability(("Phyrexian Tyranny",1))).
ability(("Phyrexian Tyranny",1),triggered).
may_trigger(("Phyrexian Tyranny",1),drawing).
may_trigger(("Phyrexian Tyranny",1),turn_begins(everyone)).
instruction(("Phyrexian Tyranny",1),1,game,might(life)).

card("Phyrexian Unlife").
legal("Phyrexian Unlife").
mana_value("Phyrexian Unlife",3).
cost_symbol("Phyrexian Unlife",1,w).
identity("Phyrexian Unlife",w).
printed("Phyrexian Unlife",type(enchantment)).
printed("Phyrexian Unlife",color(w)).
printed("Phyrexian Unlife",ability(("Phyrexian Unlife",1))).
ability(("Phyrexian Unlife",1),static).
printed("Phyrexian Unlife",ability(("Phyrexian Unlife",2))).
ability(("Phyrexian Unlife",2),static).

card("Phyrexian Vatmother").
legal("Phyrexian Vatmother").
printed_size("Phyrexian Vatmother",4,5).
mana_value("Phyrexian Vatmother",4).
cost_symbol("Phyrexian Vatmother",1,b).
cost_symbol("Phyrexian Vatmother",2,b).
identity("Phyrexian Vatmother",b).
printed("Phyrexian Vatmother",type(creature)).
printed("Phyrexian Vatmother",subtype(creature,"Phyrexian")).
printed("Phyrexian Vatmother",subtype(creature,"Horror")).
printed("Phyrexian Vatmother",color(b)).
printed("Phyrexian Vatmother",keyword("infect")).
printed("Phyrexian Vatmother",ability(("Phyrexian Vatmother",1))).
ability(("Phyrexian Vatmother",1),triggered).
may_trigger(("Phyrexian Vatmother",1),turn_begins(you)).
instruction(("Phyrexian Vatmother",1),1,self,might(counters)).
instruction(("Phyrexian Vatmother",1),1,game,might(life)).

card("Phyrexian Vault").
legal("Phyrexian Vault").
mana_value("Phyrexian Vault",3).
printed("Phyrexian Vault",type(artifact)).
printed("Phyrexian Vault",ability(("Phyrexian Vault",1))).
ability(("Phyrexian Vault",1),activated).
tap_cost(("Phyrexian Vault",1)).
cost(("Phyrexian Vault",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Phyrexian Vault",1),1,game,draw).

card("Phyrexian Vindicator").
legal("Phyrexian Vindicator").
printed_size("Phyrexian Vindicator",5,5).
mana_value("Phyrexian Vindicator",4).
cost_symbol("Phyrexian Vindicator",1,w).
cost_symbol("Phyrexian Vindicator",2,w).
cost_symbol("Phyrexian Vindicator",3,w).
cost_symbol("Phyrexian Vindicator",4,w).
identity("Phyrexian Vindicator",w).
printed("Phyrexian Vindicator",type(creature)).
printed("Phyrexian Vindicator",subtype(creature,"Phyrexian")).
printed("Phyrexian Vindicator",subtype(creature,"Horror")).
printed("Phyrexian Vindicator",color(w)).
printed("Phyrexian Vindicator",keyword("flying")).
printed("Phyrexian Vindicator",ability(("Phyrexian Vindicator",1))).
ability(("Phyrexian Vindicator",1),static).
governs(("Phyrexian Vindicator",1),unread(damage),filter(self,anything),always).

card("Phyrexian Vivisector").
legal("Phyrexian Vivisector").
printed_size("Phyrexian Vivisector",2,2).
mana_value("Phyrexian Vivisector",2).
cost_symbol("Phyrexian Vivisector",1,b).
identity("Phyrexian Vivisector",b).
printed("Phyrexian Vivisector",type(creature)).
printed("Phyrexian Vivisector",subtype(creature,"Phyrexian")).
printed("Phyrexian Vivisector",subtype(creature,"Human")).
printed("Phyrexian Vivisector",color(b)).
printed("Phyrexian Vivisector",ability(("Phyrexian Vivisector",1))).
ability(("Phyrexian Vivisector",1),triggered).
triggers(("Phyrexian Vivisector",1),dies(filter(battlefield(you),type(creature)))).

card("Phyrexian Walker").
legal("Phyrexian Walker").
printed_size("Phyrexian Walker",0,3).
printed("Phyrexian Walker",type(artifact)).
printed("Phyrexian Walker",type(creature)).
printed("Phyrexian Walker",subtype(creature,"Phyrexian")).
printed("Phyrexian Walker",subtype(creature,"Construct")).

card("Phyrexian War Beast").
legal("Phyrexian War Beast").
printed_size("Phyrexian War Beast",3,4).
mana_value("Phyrexian War Beast",3).
printed("Phyrexian War Beast",type(artifact)).
printed("Phyrexian War Beast",type(creature)).
printed("Phyrexian War Beast",subtype(creature,"Phyrexian")).
printed("Phyrexian War Beast",subtype(creature,"Beast")).
printed("Phyrexian War Beast",ability(("Phyrexian War Beast",1))).
ability(("Phyrexian War Beast",1),triggered).
triggers(("Phyrexian War Beast",1),leaves(filter(self,anything))).
instruction(("Phyrexian War Beast",1),1,all,might(presence)).
instruction(("Phyrexian War Beast",1),1,game,might(cards)).
instruction(("Phyrexian War Beast",1),1,all,might(damage)).
instruction(("Phyrexian War Beast",1),1,game,might(life)).

card("Phyrexian Warhorse").
legal("Phyrexian Warhorse").
printed_size("Phyrexian Warhorse",3,3).
mana_value("Phyrexian Warhorse",4).
cost_symbol("Phyrexian Warhorse",1,b).
identity("Phyrexian Warhorse",w).
identity("Phyrexian Warhorse",b).
printed("Phyrexian Warhorse",type(creature)).
printed("Phyrexian Warhorse",subtype(creature,"Phyrexian")).
printed("Phyrexian Warhorse",subtype(creature,"Horse")).
printed("Phyrexian Warhorse",color(b)).
printed("Phyrexian Warhorse",keyword("kicker")).
printed("Phyrexian Warhorse",ability(("Phyrexian Warhorse",1))).
ability(("Phyrexian Warhorse",1),triggered).
triggers(("Phyrexian Warhorse",1),enters(filter(self,anything))).
triggers_if(("Phyrexian Warhorse",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Phyrexian Warhorse",1),1,game,might(newcomers)).
printed("Phyrexian Warhorse",ability(("Phyrexian Warhorse",2))).
ability(("Phyrexian Warhorse",2),activated).
lasting(("Phyrexian Warhorse",2)).
on_source(("Phyrexian Warhorse",2)).
continuous(("Phyrexian Warhorse",2),1,filter(target,anything),always).
change(("Phyrexian Warhorse",2),1,boost(2,1)).
cost(("Phyrexian Warhorse",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Phyrexian Warhorse",2),1,self,boost(2,1)).

card("Phyrexian Wurm").
token_card("Phyrexian Wurm").
printed("Phyrexian Wurm",type(creature)).
printed("Phyrexian Wurm",subtype(creature,"Phyrexian")).
printed("Phyrexian Wurm",subtype(creature,"Wurm")).
variant("Phyrexian Wurm","Phyrexian Wurm (2/1 black)").
variant("Phyrexian Wurm","Phyrexian Wurm (1/2 black)").
variant("Phyrexian Wurm","Phyrexian Wurm (0/0 green)").
printed("Phyrexian Wurm",ability(("Phyrexian Wurm",0))).
ability(("Phyrexian Wurm",0),static).
unmodelled(("Phyrexian Wurm",0),colors,filter(self,anything)).
unmodelled(("Phyrexian Wurm",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Phyrexian Wurm",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Phyrexian Wurm",0),keyword("toxic"),filter(self,anything)).
unmodelled(("Phyrexian Wurm",0),keyword("trample"),filter(self,anything)).
unmodelled(("Phyrexian Wurm",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Phyrexian Wurm",0),size,filter(self,anything)).
unmodelled(("Phyrexian Wurm",0),type(artifact),filter(self,anything)).

card("Phyrexian Wurm (0/0 green)").
true_name("Phyrexian Wurm (0/0 green)","Phyrexian Wurm").
token_card("Phyrexian Wurm (0/0 green)").
printed_size("Phyrexian Wurm (0/0 green)",0,0).
printed("Phyrexian Wurm (0/0 green)",type(creature)).
printed("Phyrexian Wurm (0/0 green)",subtype(creature,"Phyrexian")).
printed("Phyrexian Wurm (0/0 green)",subtype(creature,"Wurm")).
printed("Phyrexian Wurm (0/0 green)",color(g)).
printed("Phyrexian Wurm (0/0 green)",keyword("trample")).
printed("Phyrexian Wurm (0/0 green)",keyword("toxic")).
frail("Phyrexian Wurm (0/0 green)").
printed("Phyrexian Wurm (0/0 green)",ability(("Phyrexian Wurm (0/0 green)",1))).
ability(("Phyrexian Wurm (0/0 green)",1),static).
unmodelled(("Phyrexian Wurm (0/0 green)",1),size,filter(self,anything)).

card("Phyrexian Wurm (1/2 black)").
true_name("Phyrexian Wurm (1/2 black)","Phyrexian Wurm").
token_card("Phyrexian Wurm (1/2 black)").
printed_size("Phyrexian Wurm (1/2 black)",1,2).
printed("Phyrexian Wurm (1/2 black)",type(artifact)).
printed("Phyrexian Wurm (1/2 black)",type(creature)).
printed("Phyrexian Wurm (1/2 black)",subtype(creature,"Phyrexian")).
printed("Phyrexian Wurm (1/2 black)",subtype(creature,"Wurm")).
printed("Phyrexian Wurm (1/2 black)",color(b)).
printed("Phyrexian Wurm (1/2 black)",keyword("deathtouch")).

card("Phyrexian Wurm (2/1 black)").
true_name("Phyrexian Wurm (2/1 black)","Phyrexian Wurm").
token_card("Phyrexian Wurm (2/1 black)").
printed_size("Phyrexian Wurm (2/1 black)",2,1).
printed("Phyrexian Wurm (2/1 black)",type(artifact)).
printed("Phyrexian Wurm (2/1 black)",type(creature)).
printed("Phyrexian Wurm (2/1 black)",subtype(creature,"Phyrexian")).
printed("Phyrexian Wurm (2/1 black)",subtype(creature,"Wurm")).
printed("Phyrexian Wurm (2/1 black)",color(b)).
printed("Phyrexian Wurm (2/1 black)",keyword("lifelink")).

card("Phyrexia's Core").
legal("Phyrexia's Core").
printed("Phyrexia's Core",type(land)).
printed("Phyrexia's Core",ability(("Phyrexia's Core",1))).
ability(("Phyrexia's Core",1),activated).
tap_cost(("Phyrexia's Core",1)).
adds(("Phyrexia's Core",1),mana(c,1)).
instruction(("Phyrexia's Core",1),1,game,might(mana)).
printed("Phyrexia's Core",ability(("Phyrexia's Core",2))).
ability(("Phyrexia's Core",2),activated).
tap_cost(("Phyrexia's Core",2)).
cost(("Phyrexia's Core",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Phyrexia's Core",2),1,players(you),gain_life(1)).

card("Phytoburst").
legal("Phytoburst").
mana_value("Phytoburst",2).
cost_symbol("Phytoburst",1,g).
identity("Phytoburst",g).
printed("Phytoburst",type(sorcery)).
printed("Phytoburst",color(g)).
printed("Phytoburst",ability(("Phytoburst",1))).
ability(("Phytoburst",1),spell).
targeted(("Phytoburst",1)).
lasting(("Phytoburst",1)).
continuous(("Phytoburst",1),1,filter(target,anything),always).
change(("Phytoburst",1),1,boost(5,5)).
target(("Phytoburst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Phytoburst",1),1,slot(1),boost(5,5)).

card("Phytohydra").
legal("Phytohydra").
printed_size("Phytohydra",1,1).
mana_value("Phytohydra",5).
cost_symbol("Phytohydra",1,g).
cost_symbol("Phytohydra",2,w).
cost_symbol("Phytohydra",3,w).
identity("Phytohydra",w).
identity("Phytohydra",g).
printed("Phytohydra",type(creature)).
printed("Phytohydra",subtype(creature,"Plant")).
printed("Phytohydra",subtype(creature,"Hydra")).
printed("Phytohydra",color(w)).
printed("Phytohydra",color(g)).
printed("Phytohydra",ability(("Phytohydra",1))).
ability(("Phytohydra",1),static).
governs(("Phytohydra",1),unread(damage),filter(self,anything),always).

card("Phytotitan").
legal("Phytotitan").
printed_size("Phytotitan",7,2).
mana_value("Phytotitan",6).
cost_symbol("Phytotitan",1,g).
cost_symbol("Phytotitan",2,g).
identity("Phytotitan",g).
printed("Phytotitan",type(creature)).
printed("Phytotitan",subtype(creature,"Plant")).
printed("Phytotitan",subtype(creature,"Elemental")).
printed("Phytotitan",color(g)).
printed("Phytotitan",ability(("Phytotitan",1))).
ability(("Phytotitan",1),triggered).
triggers(("Phytotitan",1),dies(filter(self,anything))).
instruction(("Phytotitan",1),1,future,might(anything)).

