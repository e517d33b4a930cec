% Replacement effects on mana (106.12b, 614): which ones touch a permanent, and what one step does.
%
% In   replaces/5, standing/3, lingering/3, wanted_step(Rule,Event)
% Out  operating(State,Source,Ability)            In force once the layers are done.
%      replacer/6, switched_on/5                  It is a replacement effect; its condition holds.
%      covering(State,Source,Ability,Object)      And the permanent is in its filter.
%      found_set(State,Source,Ability,Object,Set) The types that it offers, where a board decides.
%      replacing(State,Source,Ability,Object,Rule)
%      applicable(Rule,Event,Truth)
%      step(Rule,Event,Next)                      One for each choice within the effect. Next is
%                                                 `overflow` if the amount would pass the limit.
%
% A Rule is rule(When,Replacement), with each set of types as a number (see mana_type/2). It no
% longer names its card, so effects that do the same are the same rule.

operating(State,Source,Ability) :-
    wanted_operating(Ability), standing(State,Source,Ability), form(State,now,Source,Form),
    has_ability(Form,Ability).
operating(State,Source,Ability) :- wanted_operating(Ability), lingering(State,Source,Ability).
wanted_operating(Ability) :- replaces(Ability,Filter,Condition,When,Replacement).

replacer(State,Source,Ability,at(State,now,Player,Viewer),Filter,Condition) :-
    operating(State,Source,Ability), replaces(Ability,Filter,Condition,When,Replacement),
    viewpoint(State,Source,Ability,Player,Viewer).
wanted_filter(Context,Filter) :- replacer(State,Source,Ability,Context,Filter,Condition).
wanted_condition(Context,Condition) :- replacer(State,Source,Ability,Context,Filter,Condition).
switched_on(State,Source,Ability,Context,Filter) :-
    replacer(State,Source,Ability,Context,Filter,Condition), holds(Context,Condition,1).
covering(State,Source,Ability,Object) :-
    switched_on(State,Source,Ability,Context,Filter), selected(Context,Filter,Object,1).

replacing(State,Source,Ability,Object,Rule) :-
    covering(State,Source,Ability,Object), plain_rule(Ability,Rule).

plain_rule(Ability,rule(When,times(Factor))) :- replaces(Ability,_,_,When,times(Factor)).
plain_rule(Ability,rule(When,swap(From,To))) :- replaces(Ability,_,_,When,swap(From,To)).
plain_rule(Ability,Rule) :- named_set(Ability,Set), typed_rule(Ability,Set,Rule).

turns_into(Ability,Types) :- replaces(Ability,_,_,When,become(Types,Amount)).
turns_into(Ability,Types) :- replaces(Ability,_,_,When,colors_become(Types)).
named_set(Ability,Set) :-
    turns_into(Ability,Types), names_type(Types,_),
    Set = #sum { Bit : names_type(Types,Type), mana_type(Type,Bit) }.

wanted_set(Ability,Set) :- named_set(Ability,Set).
typed_rule(Ability,Set,rule(When,become(Set,Amount))) :-
    wanted_set(Ability,Set), replaces(Ability,_,_,When,become(Types,Amount)).
typed_rule(Ability,Set,rule(When,colors_become(Set))) :-
    wanted_set(Ability,Set), replaces(Ability,_,_,When,colors_become(Types)).

% Types that the board decides. With none, as when no color was chosen, there is no effect
% (607.5a).
varying(State,Source,Ability,Context,Types) :-
    turns_into(Ability,Types), Types != by_land_type, asks(Ability,_),
    replacer(State,Source,Ability,Context,Filter,Condition).
wanted_types(Context,Types) :- varying(State,Source,Ability,Context,Types).
found_set(State,Source,Ability,Object,Set) :-
    varying(State,Source,Ability,Context,Types), covering(State,Source,Ability,Object),
    Set = #sum { Bit : offers(Context,Types,Type,1), mana_type(Type,Bit) }.

% A land with several of the listed types offers a choice among their rows.
by_type(State,Source,Ability,Object,Form) :-
    turns_into(Ability,by_land_type), covering(State,Source,Ability,Object),
    form(State,now,Object,Form).
looked_up(Ability,Form) :- by_type(State,Source,Ability,Object,Form).
asked(Form,subtype(land,Name)) :- looked_up(Ability,Form), land_produces(Ability,Name,Type).
row_set(Ability,Form,Set) :-
    looked_up(Ability,Form),
    Set = #sum { Bit : land_produces(Ability,Name,Type), passes(Form,subtype(land,Name),1),
                       mana_type(Type,Bit) }.
found_set(State,Source,Ability,Object,Set) :-
    by_type(State,Source,Ability,Object,Form), row_set(Ability,Form,Set).

wanted_set(Ability,Set) :- found_set(State,Source,Ability,Object,Set), Set > 0.
replacing(State,Source,Ability,Object,Rule) :-
    found_set(State,Source,Ability,Object,Set), typed_rule(Ability,Set,Rule).

% Reading 6: an effect is applicable when its condition holds, even if it would change nothing.

weighing(When,Change,How,Bag,W+U+B+R+G,C) :-
    wanted_step(rule(When,Change),event(How,Bag)), Bag = bag(W,U,B,R,G,C).
% 106.12b
meets(rule(tapped,Change),event(tapped,Bag)) :-
    weighing(tapped,Change,tapped,Bag,Colored,Colorless).
meets(rule(tapped_for(Least),Change),event(tapped,Bag)) :-
    weighing(tapped_for(Least),Change,tapped,Bag,Colored,Colorless), Colored+Colorless >= Least.
meets(rule(adds_color,Change),event(How,Bag)) :-
    weighing(adds_color,Change,How,Bag,Colored,Colorless), Colored > 0.

applicable(Rule,Event,1) :- meets(Rule,Event).
applicable(rule(When,Change),event(otherwise,Bag),0) :-
    weighing(When,Change,otherwise,Bag,Colored,Colorless), When != adds_color.
applicable(rule(tapped_for(Least),Change),event(How,Bag),0) :-
    weighing(tapped_for(Least),Change,How,Bag,Colored,Colorless), Colored+Colorless < Least.
applicable(rule(adds_color,Change),event(How,Bag),0) :-
    weighing(adds_color,Change,How,Bag,0,Colorless).

% One step. Reading 7: each type that the effect offers is a branch.

applying(Change,rule(When,Change),How,Bag,Colored,Colorless) :-
    meets(rule(When,Change),event(How,Bag)), weighing(When,Change,How,Bag,Colored,Colorless).

% Number mana of one type from Set, beside Kept colorless.
recolors(Rule,event(How,Bag),Set,Colored+Colorless,0) :-
    applying(become(Set,same),Rule,How,Bag,Colored,Colorless).
recolors(Rule,event(How,Bag),Set,Number,0) :-
    applying(become(Set,Number),Rule,How,Bag,Colored,Colorless), Number != same.
recolors(Rule,event(How,Bag),Set,Colored,Colorless) :-
    applying(colors_become(Set),Rule,How,Bag,Colored,Colorless).
step(Rule,event(How,Bag),
     event(How,bag(Number*W,Number*U,Number*B,Number*R,Number*G,Number*C+Kept))) :-
    recolors(Rule,event(How,Bag),Set,Number,Kept), mana_type(Type,Bit), Set&Bit > 0,
    one(Type,bag(W,U,B,R,G,C)).

step(Rule,event(How,bag(W,U,B,R,G,C)),
     event(How,bag(Factor*W,Factor*U,Factor*B,Factor*R,Factor*G,Factor*C))) :-
    applying(times(Factor),Rule,How,bag(W,U,B,R,G,C),Colored,Colorless),
    Colored+Colorless <= limit/Factor.
step(Rule,event(How,Bag),overflow) :-
    applying(times(Factor),Rule,How,Bag,Colored,Colorless), Colored+Colorless > limit/Factor.

step(Rule,event(How,bag(W,U,B,R,G,C)),
     event(How,bag(W+Moved*(W2-W1),U+Moved*(U2-U1),B+Moved*(B2-B1),
                   R+Moved*(R2-R1),G+Moved*(G2-G1),C+Moved*(C2-C1)))) :-
    applying(swap(From,To),Rule,How,bag(W,U,B,R,G,C),Colored,Colorless),
    one(From,bag(W1,U1,B1,R1,G1,C1)), one(To,bag(W2,U2,B2,R2,G2,C2)),
    Moved = W*W1+U*U1+B*B1+R*R1+G*G1+C*C1.
