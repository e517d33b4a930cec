% The mana that an ability would add if it resolved, before any replacement effect (106.3 to
% 106.11).
%
% In   exact(Moment)        Amounts count in full there. Elsewhere only the types matter.
%      wanted_mana(Context,Mana), wanted_types(Context,Types), wanted_portion(Context,Amount)
%      could_produce_type/3
% Out  would_add(State,Object,Ability,Event)
%                           One for each way of making the ability's choices that adds some mana.
%      resolving(State,Object,Ability,Context,Mana)   It has that ability, which reads the board.
%      makes(Context,Mana,Bag), portion(Context,Amount,Number), enough(Most)
%      offers(Context,Types,Type,Truth), option(Context,Types,Type)
%      reading/4, read/5    Types that other permanents could produce, and each such permanent.
%      becomes(Context,Mana,Inner,Simpler), manner(Ability,How), delayed(Ability)
%
% An Event is event(How,Bag), where How is `tapped` if the permanent is tapped for mana (106.12),
% and `otherwise` if not.

manner(Ability,tapped) :- tapping_ability(Ability).
manner(Ability,otherwise) :- adds(Ability,Mana), not tapping_ability(Ability), not delayed(Ability).
% 603.7: that mana is added by the trigger that the ability leaves behind, not as it resolves.
delayed(Ability) :- lasting(Ability), tap_trigger(Ability,Filter,Condition,When).

% A fixed ability is worked out once, in a context that belongs to no board.
wanted_mana(at(0,now,0,0),Mana) :- fixed(Ability), adds(Ability,Mana).
form_adds(Form,Ability,event(How,Bag)) :-
    has_ability(Form,Ability), adds(Ability,Mana), manner(Ability,How),
    makes(at(0,now,0,0),Mana,Bag), Bag != bag(0,0,0,0,0,0).
would_add(State,Object,Ability,Event) :-
    form(State,now,Object,Form), form_adds(Form,Ability,Event), not off_battlefield(State,Object).

may_add(State,Object,Ability,at(State,now,Player,Source),Mana) :-
    adds(Ability,Mana), viewpoint(State,Object,Ability,Player,Source),
    not off_battlefield(State,Object).
if_kept(Form,State,Object,Ability,Context,Mana) :-
    may_add(State,Object,Ability,Context,Mana), form(State,now,Object,Form).
resolving(State,Object,Ability,Context,Mana) :-
    if_kept(Form,State,Object,Ability,Context,Mana), has_ability(Form,Ability).
wanted_mana(Context,Mana) :- resolving(State,Object,Ability,Context,Mana).
% 106.5, 614.7: with no mana there is no event, and so nothing to replace.
would_add(State,Object,Ability,event(How,Bag)) :-
    resolving(State,Object,Ability,Context,Mana), manner(Ability,How),
    makes(Context,Mana,Bag), Bag != bag(0,0,0,0,0,0).

% How much. To the types, an amount matters only up to the largest that a replacement effect asks
% about. 107.1b: a negative amount is zero.

enough(Most) :- Most = #max { 1; Least : replaces(_,_,_,tapped_for(Least),_) }.

wanted_amount(Context,Amount) :- wanted_portion(Context,Amount).
portion(Context,Amount,(Number+|Number|)/2) :-
    wanted_portion(Context,Amount), value(Context,Amount,Number), enough(Most), Number <= Most.
portion(Context,Amount,Most) :-
    wanted_portion(Context,Amount), value(Context,Amount,Number), enough(Most), Number > Most,
    Context = at(_,Moment,_,_), not exact(Moment).
portion(Context,Amount,Number) :-
    wanted_portion(Context,Amount), value(Context,Amount,Number), Number > 0,
    Context = at(_,Moment,_,_), exact(Moment).

% Readings 10 and 18: every amount that a cost or an event could supply counts. At an exact moment,
% that view says which amounts there are.
value(at(State,now,Player,Source),paid(Payment),0..Most) :-
    wanted_amount(at(State,now,Player,Source),paid(Payment)), enough(Most).
value(at(State,now,Player,Source),event_amount,1..Most) :-
    wanted_amount(at(State,now,Player,Source),event_amount), enough(Most).

% Which types. Truth 0 is derived too, except for what other permanents could produce.

offers(Context,Types,Type,1) :- wanted_types(Context,Types), names_type(Types,Type).
offers(Context,Types,Type,0) :-
    wanted_types(Context,Types), names_type(Types,_), mana_type(Type,Bit),
    not names_type(Types,Type).

wanted_types(Context,(One;Two)) :- wanted_types(Context,or(One,Two)), not names_type(or(One,Two),_).
offers(Context,or(One,Two),Type,First?Second) :-
    wanted_types(Context,or(One,Two)),
    offers(Context,One,Type,First), offers(Context,Two,Type,Second).

offers(at(State,Moment,Player,Source),chosen(Choice),Type,Truth) :-
    wanted_types(at(State,Moment,Player,Source),chosen(Choice)), mana_type(Type,Bit),
    Truth = #count { yes : chosen(State,Source,Choice,Type) }.

% 903.4
offers(at(State,Moment,Player,Source),commander_identity,Type,Truth) :-
    wanted_types(at(State,Moment,Player,Source),commander_identity), mana_type(Type,Bit),
    Truth = #count { yes : commander(State,Player,Card), identity(Card,Type) }.

wanted_condition(Context,exists(having(color(Color),Filter))) :-
    wanted_types(Context,colors_among(Filter)), color(Color).
offers(Context,colors_among(Filter),Color,Truth) :-
    holds(Context,exists(having(color(Color),Filter)),Truth).
offers(Context,colors_among(Filter),c,0) :- wanted_types(Context,colors_among(Filter)).

% 106.5: outside a real tapping, "any type that land produced" is undefined.
offers(Context,produced,Type,0) :-
    wanted_types(Context,produced), Context = at(_,Moment,_,_), not exact(Moment),
    mana_type(Type,Bit).

option(Context,Types,Type) :- offers(Context,Types,Type,1).

% 106.7: this is where the answers feed back into each other.
reading(Context,types_producible(Filter),Filter,none) :-
    wanted_types(Context,types_producible(Filter)).
reading(Context,colors_producible(Filter),Filter,c) :-
    wanted_types(Context,colors_producible(Filter)).
wanted_filter(Context,Filter) :- reading(Context,Types,Filter,Except).
read(State,Object,at(State,Moment,Player,Source),Types,Except) :-
    reading(at(State,Moment,Player,Source),Types,Filter,Except),
    selected(at(State,Moment,Player,Source),Filter,Object,1).
option(Context,Types,Type) :-
    read(State,Object,Context,Types,Except), could_produce_type(State,Object,Type), Type != Except.
% A least fixed point never says that a type is absent, which these wordings would need.
unmodelled(Ability,mana,filter(self,anything)) :- needs_absence(Ability).

% Bags

wanted_types(Context,Types) :- wanted_mana(Context,mana(Types,Amount)).
wanted_portion(Context,Amount) :- wanted_mana(Context,mana(Types,Amount)).
makes(Context,mana(Types,Amount),bag(Number*W,Number*U,Number*B,Number*R,Number*G,Number*C)) :-
    wanted_mana(Context,mana(Types,Amount)), option(Context,Types,Type),
    portion(Context,Amount,Number), one(Type,bag(W,U,B,R,G,C)).

% 106.5: mana of an undefined type is no mana, which matters when there is more to add beside it.
may_be_undefined(Mana,Types) :- refers_to(plus), types_of(Mana,Types), not names_type(Types,_).
typed(Context,Mana,Types) :- may_be_undefined(Mana,Types), wanted_mana(Context,Mana).
makes(Context,Mana,bag(0,0,0,0,0,0)) :-
    typed(Context,Mana,Types), offers(Context,Types,Type,0) : mana_type(Type,Bit).
makes(Context,nothing,bag(0,0,0,0,0,0)) :- wanted_mana(Context,nothing).

wanted_types(Context,Types) :- wanted_mana(Context,one_of_each(Types)).
makes(Context,one_of_each(Types),bag(W,U,B,R,G,C)) :-
    wanted_mana(Context,one_of_each(Types)),
    offers(Context,Types,w,W), offers(Context,Types,u,U), offers(Context,Types,b,B),
    offers(Context,Types,r,R), offers(Context,Types,g,G), offers(Context,Types,c,C).

wanted_mana(Context,(One;Two)) :- wanted_mana(Context,plus(One,Two)).
makes(Context,plus(One,Two),bag(W1+W2,U1+U2,B1+B2,R1+R2,G1+G2,C1+C2)) :-
    wanted_mana(Context,plus(One,Two)),
    makes(Context,One,bag(W1,U1,B1,R1,G1,C1)), makes(Context,Two,bag(W2,U2,B2,R2,G2,C2)).

% "In any combination" and "of different colors" are built up one mana at a time.
wanted_portion(Context,Amount) :- wanted_mana(Context,combination(Types,Amount)).
wanted_mix(Context,combination(Types,Amount),Types,Number) :-
    wanted_mana(Context,combination(Types,Amount)), portion(Context,Amount,Number).
wanted_mix(Context,different(Types,Number),Types,Number) :-
    wanted_mana(Context,different(Types,Number)).
wanted_types(Context,Types) :-
    wanted_mana(Context,(combination(Types,Amount);different(Types,Amount))).

% Five colors give 10,626 mixes of twenty mana, and two give 201 mixes of two hundred.
most_mixed(Types,200) :- types_of(combination(Types,_),Types), 1 { names_type(Types,_) } 2.
most_mixed(Types,20) :- types_of(combination(Types,_),Types).
most_mixed(Types,5) :- types_of(different(Types,_),Types).
mixing(Context,Types,Number) :-
    wanted_mix(Context,Mana,Types,Number), most_mixed(Types,Most), Number <= Most.
too_large(State) :-
    wanted_mix(at(State,_,_,_),Mana,Types,Number), Number > Most : most_mixed(Types,Most).

mix(Context,Types,0,bag(0,0,0,0,0,0)) :- mixing(Context,Types,Number).
mix(Context,Types,Count+1,bag(W1+W2,U1+U2,B1+B2,R1+R2,G1+G2,C1+C2)) :-
    mix(Context,Types,Count,bag(W1,U1,B1,R1,G1,C1)), mixing(Context,Types,Number), Count < Number,
    option(Context,Types,Type), one(Type,bag(W2,U2,B2,R2,G2,C2)).
makes(Context,combination(Types,Amount),Bag) :-
    wanted_mix(Context,combination(Types,Amount),Types,Number), mix(Context,Types,Number,Bag).
makes(Context,different(Types,Number),bag(W,U,B,R,G,C)) :-
    wanted_mix(Context,different(Types,Number),Types,Number),
    mix(Context,Types,Number,bag(W,U,B,R,G,C)), W?U?B?R?G?C <= 1.

% Wordings that come down to one of several simpler ones

becomes(Context,choose(One,Two),Context,(One;Two)) :- wanted_mana(Context,choose(One,Two)).

% 608.2c, 614.15: a condition in the effect is checked, and a self-replacement comes before all
% others.
wanted_condition(Context,Condition) :- wanted_mana(Context,if(Condition,Then,Else)).
becomes(Context,if(Condition,Then,Else),Context,Then) :-
    wanted_mana(Context,if(Condition,Then,Else)), holds(Context,Condition,1).
becomes(Context,if(Condition,Then,Else),Context,Else) :-
    wanted_mana(Context,if(Condition,Then,Else)), holds(Context,Condition,0).

becomes(at(State,Moment,Player,Source),for_player(Who,Mana),at(State,Moment,Other,Source),Mana) :-
    wanted_mana(at(State,Moment,Player,Source),for_player(Who,Mana)),
    among(State,Player,Source,Who,Other).

% 700.5
becomes(Context,devoted(Types),Context,
        mana(Color,sum(total(symbols(Color),filter(battlefield(you),anything)),devotion_bonus))) :-
    wanted_mana(Context,devoted(Types)), offers(Context,Types,Color,1).
wanted_types(Context,Types) :- wanted_mana(Context,devoted(Types)).

% 106.8 to 106.11: a mana cost as mana. A hybrid gives either half, and the rest is colorless.
wanted_filter(Context,Filter) :- wanted_mana(Context,mana_cost_of(Filter)).
becomes(at(State,Moment,Player,Source),mana_cost_of(Filter),at(State,Moment,Player,Source),
        cost_after(Card,0,Value)) :-
    wanted_mana(at(State,Moment,Player,Source),mana_cost_of(Filter)),
    selected(at(State,Moment,Player,Source),Filter,Object,1), copiable(State,Object,Form),
    face(Form,Card), mana_value(Card,Value), not costless(Card).
next_symbol(Context,Card,Index,Left,Next) :-
    wanted_mana(Context,cost_after(Card,Index,Left)),
    Next = #min { Later : cost_symbol(Card,Later,Half), Later > Index }.
becomes(Context,cost_after(Card,Index,Left),Context,mana(c,Left)) :-
    next_symbol(Context,Card,Index,Left,#sup).
becomes(Context,cost_after(Card,Index,Left),Context,
        plus(mana(Type,Number),cost_after(Card,Next,Left-Worth))) :-
    next_symbol(Context,Card,Index,Left,Next), half(Card,Next,Type,Number),
    Worth = #max { Other : half(Card,Next,_,Other) }.
half(Card,Index,Type,1) :- refers_to(mana_cost_of), cost_symbol(Card,Index,Type), mana_type(Type,_).
half(Card,Index,c,Number) :- cost_symbol(Card,Index,generic(Number)).

wanted_mana(Inner,Simpler) :- becomes(Context,Mana,Inner,Simpler).
makes(Context,Mana,Bag) :- becomes(Context,Mana,Inner,Simpler), makes(Inner,Simpler,Bag).
