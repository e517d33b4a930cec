% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Yiazmat, Ultimate Mark").
legal("Yiazmat, Ultimate Mark").
printed_size("Yiazmat, Ultimate Mark",5,6).
mana_value("Yiazmat, Ultimate Mark",5).
costless("Yiazmat, Ultimate Mark").
identity("Yiazmat, Ultimate Mark",b).
printed("Yiazmat, Ultimate Mark",supertype(legendary)).
printed("Yiazmat, Ultimate Mark",type(creature)).
printed("Yiazmat, Ultimate Mark",subtype(creature,"Dragon")).
printed("Yiazmat, Ultimate Mark",color(b)).
printed("Yiazmat, Ultimate Mark",ability(("Yiazmat, Ultimate Mark",1))).
ability(("Yiazmat, Ultimate Mark",1),activated).
lasting(("Yiazmat, Ultimate Mark",1)).
on_source(("Yiazmat, Ultimate Mark",1)).
continuous(("Yiazmat, Ultimate Mark",1),1,filter(target,anything),always).
change(("Yiazmat, Ultimate Mark",1),1,add(keyword("indestructible"))).
cost(("Yiazmat, Ultimate Mark",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Yiazmat, Ultimate Mark",1),1,self,grant("indestructible")).
instruction(("Yiazmat, Ultimate Mark",1),2,all,might(tapped)).
instruction(("Yiazmat, Ultimate Mark",1),2,self,might(tapped)).
face_of("Yiazmat, Ultimate Mark","Sidequest: Hunt the Mark // Yiazmat, Ultimate Mark",2).

card("Yidaro, Wandering Monster").
legal("Yidaro, Wandering Monster").
printed_size("Yidaro, Wandering Monster",8,8).
mana_value("Yidaro, Wandering Monster",7).
cost_symbol("Yidaro, Wandering Monster",1,r).
cost_symbol("Yidaro, Wandering Monster",2,r).
identity("Yidaro, Wandering Monster",r).
printed("Yidaro, Wandering Monster",supertype(legendary)).
printed("Yidaro, Wandering Monster",type(creature)).
printed("Yidaro, Wandering Monster",subtype(creature,"Dinosaur")).
printed("Yidaro, Wandering Monster",subtype(creature,"Turtle")).
printed("Yidaro, Wandering Monster",color(r)).
printed("Yidaro, Wandering Monster",keyword("trample")).
printed("Yidaro, Wandering Monster",keyword("haste")).
printed("Yidaro, Wandering Monster",keyword("cycling")).
printed("Yidaro, Wandering Monster",ability(("Yidaro, Wandering Monster",1))).
ability(("Yidaro, Wandering Monster",1),activated).
cost(("Yidaro, Wandering Monster",1),give(discard,1,filter(self,anything))).
restriction(("Yidaro, Wandering Monster",1),elsewhere).
printed("Yidaro, Wandering Monster",ability(("Yidaro, Wandering Monster",2))).
ability(("Yidaro, Wandering Monster",2),triggered).

card("Yidris, Maelstrom Wielder").
legal("Yidris, Maelstrom Wielder").
printed_size("Yidris, Maelstrom Wielder",5,4).
mana_value("Yidris, Maelstrom Wielder",4).
cost_symbol("Yidris, Maelstrom Wielder",1,u).
cost_symbol("Yidris, Maelstrom Wielder",2,b).
cost_symbol("Yidris, Maelstrom Wielder",3,r).
cost_symbol("Yidris, Maelstrom Wielder",4,g).
identity("Yidris, Maelstrom Wielder",u).
identity("Yidris, Maelstrom Wielder",b).
identity("Yidris, Maelstrom Wielder",r).
identity("Yidris, Maelstrom Wielder",g).
printed("Yidris, Maelstrom Wielder",supertype(legendary)).
printed("Yidris, Maelstrom Wielder",type(creature)).
printed("Yidris, Maelstrom Wielder",subtype(creature,"Ogre")).
printed("Yidris, Maelstrom Wielder",subtype(creature,"Wizard")).
printed("Yidris, Maelstrom Wielder",color(u)).
printed("Yidris, Maelstrom Wielder",color(b)).
printed("Yidris, Maelstrom Wielder",color(r)).
printed("Yidris, Maelstrom Wielder",color(g)).
printed("Yidris, Maelstrom Wielder",keyword("trample")).
printed("Yidris, Maelstrom Wielder",ability(("Yidris, Maelstrom Wielder",1))).
ability(("Yidris, Maelstrom Wielder",1),triggered).
lasting(("Yidris, Maelstrom Wielder",1)).
continuous(("Yidris, Maelstrom Wielder",1),1,filter(target,anything),always).
change(("Yidris, Maelstrom Wielder",1),1,add(keyword("cascade"))).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Yip Yip!").
mana_value("Yip Yip!",1).
cost_symbol("Yip Yip!",1,w).
identity("Yip Yip!",w).
printed("Yip Yip!",type(instant)).
printed("Yip Yip!",subtype(instant,"Lesson")).
printed("Yip Yip!",color(w)).
printed("Yip Yip!",ability(("Yip Yip!",1))).
ability(("Yip Yip!",1),spell).
targeted(("Yip Yip!",1)).
lasting(("Yip Yip!",1)).
unmodelled(("Yip Yip!",1),size,filter(target,anything)).
unmodelled(("Yip Yip!",1),keyword("flying"),filter(target,anything)).
target(("Yip Yip!",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Yip Yip!",1),1,slot(1),boost(2,2)).
instruction(("Yip Yip!",1),2,slot(1),might(brief(traits))).

card("Yisan, the Wanderer Bard").
legal("Yisan, the Wanderer Bard").
printed_size("Yisan, the Wanderer Bard",2,3).
mana_value("Yisan, the Wanderer Bard",3).
cost_symbol("Yisan, the Wanderer Bard",1,g).
identity("Yisan, the Wanderer Bard",g).
printed("Yisan, the Wanderer Bard",supertype(legendary)).
printed("Yisan, the Wanderer Bard",type(creature)).
printed("Yisan, the Wanderer Bard",subtype(creature,"Human")).
printed("Yisan, the Wanderer Bard",subtype(creature,"Rogue")).
printed("Yisan, the Wanderer Bard",subtype(creature,"Bard")).
printed("Yisan, the Wanderer Bard",color(g)).
printed("Yisan, the Wanderer Bard",ability(("Yisan, the Wanderer Bard",1))).
ability(("Yisan, the Wanderer Bard",1),activated).
tap_cost(("Yisan, the Wanderer Bard",1)).
cost(("Yisan, the Wanderer Bard",1),put("verse",1)).
instruction(("Yisan, the Wanderer Bard",1),1,future,might(anything)).

card("Yixlid Jailer").
legal("Yixlid Jailer").
printed_size("Yixlid Jailer",2,1).
mana_value("Yixlid Jailer",2).
cost_symbol("Yixlid Jailer",1,b).
identity("Yixlid Jailer",b).
printed("Yixlid Jailer",type(creature)).
printed("Yixlid Jailer",subtype(creature,"Zombie")).
printed("Yixlid Jailer",subtype(creature,"Wizard")).
printed("Yixlid Jailer",color(b)).
printed("Yixlid Jailer",ability(("Yixlid Jailer",1))).
ability(("Yixlid Jailer",1),static).
continuous(("Yixlid Jailer",1),1,filter(graveyard(everyone),anything),always).
change(("Yixlid Jailer",1),1,clear(abilities)).

