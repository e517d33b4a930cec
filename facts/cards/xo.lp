% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Xolatoyac, the Smiling Flood").
legal("Xolatoyac, the Smiling Flood").
printed_size("Xolatoyac, the Smiling Flood",6,6).
mana_value("Xolatoyac, the Smiling Flood",6).
cost_symbol("Xolatoyac, the Smiling Flood",1,g).
cost_symbol("Xolatoyac, the Smiling Flood",2,u).
identity("Xolatoyac, the Smiling Flood",u).
identity("Xolatoyac, the Smiling Flood",g).
printed("Xolatoyac, the Smiling Flood",supertype(legendary)).
printed("Xolatoyac, the Smiling Flood",type(creature)).
printed("Xolatoyac, the Smiling Flood",subtype(creature,"Salamander")).
printed("Xolatoyac, the Smiling Flood",subtype(creature,"Serpent")).
printed("Xolatoyac, the Smiling Flood",color(u)).
printed("Xolatoyac, the Smiling Flood",color(g)).
printed("Xolatoyac, the Smiling Flood",ability(("Xolatoyac, the Smiling Flood",1))).
ability(("Xolatoyac, the Smiling Flood",1),triggered).
targeted(("Xolatoyac, the Smiling Flood",1)).
lasting(("Xolatoyac, the Smiling Flood",1)).
continuous(("Xolatoyac, the Smiling Flood",1),1,filter(only(target,counter("flood")),anything),always).
change(("Xolatoyac, the Smiling Flood",1),1,add(subtype(land,"Island"))).
printed("Xolatoyac, the Smiling Flood",ability(("Xolatoyac, the Smiling Flood",3))).
ability(("Xolatoyac, the Smiling Flood",3),static).
continuous(("Xolatoyac, the Smiling Flood",3),1,filter(only(battlefield(everyone),counter("flood")),type(land)),always).
change(("Xolatoyac, the Smiling Flood",3),1,add(subtype(land,"Island"))).
triggers(("Xolatoyac, the Smiling Flood",1),enters(filter(self,anything))).
target(("Xolatoyac, the Smiling Flood",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Xolatoyac, the Smiling Flood",1),1,slot(1),put("flood",1)).
instruction(("Xolatoyac, the Smiling Flood",1),2,all,might(counters)).
instruction(("Xolatoyac, the Smiling Flood",1),2,all,might(traits)).
instruction(("Xolatoyac, the Smiling Flood",1),2,all,might(size)).
instruction(("Xolatoyac, the Smiling Flood",1),2,all,might(presence)).
printed("Xolatoyac, the Smiling Flood",ability(("Xolatoyac, the Smiling Flood",2))).
ability(("Xolatoyac, the Smiling Flood",2),triggered).
may_trigger(("Xolatoyac, the Smiling Flood",2),turn_ends(you)).
instruction(("Xolatoyac, the Smiling Flood",2),1,each(filter(only(battlefield(you),counter(any)),anything)),untap).

card("Xorn").
legal("Xorn").
printed_size("Xorn",3,2).
mana_value("Xorn",3).
cost_symbol("Xorn",1,r).
identity("Xorn",r).
printed("Xorn",type(creature)).
printed("Xorn",subtype(creature,"Elemental")).
printed("Xorn",color(r)).
printed("Xorn",ability(("Xorn",1))).
ability(("Xorn",1),static).

