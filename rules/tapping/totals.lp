% Which triggers fire on the mana that was produced (106.12a), and all that they can add together.
%
% In   made_for(State,Root,Who)         A root of orders.lp, and a player or `everyone` who gets it.
%      origin(State,Rank,Object)        Rank 0 is the tapped permanent; the triggers count from 1.
%      ready(State,Rank,Event,Set,Controller), overheard(State,Rank,Object)
%      on_offer_by(State,Rank,Offer), rules_over(State,Rank,List)
%      pays_into(State,Rank,Purse)      purse(Player,Restriction)
% Out  fires(State,Made,Rank)           Made is made(How,Set,Who): all that a trigger can tell.
%      extra(State,Agenda,Bag,Picks)    A sum for one purse, with one Bag for each trigger in it.
%      sum_limit(State,Limit)
%
% Sums are built one trigger at a time, so equal sums are carried forward once.

#defined made_for/3. #defined origin/3. #defined ready/5. #defined overheard/3.
#defined on_offer_by/3. #defined rules_over/3. #defined pays_into/3.

% For so many types to choose from, how much mana can be shared out before the sums are too many.
capacity(1,limit;2,200;3,60;4,30;5,20;6,13;7,10).

% 1/(N+1) is 1 for no mana, and otherwise 0.
set_in(bag(W,U,B,R,G,C),63-1/(W+1)-2*(1/(U+1))-4*(1/(B+1))-8*(1/(R+1))-16*(1/(G+1))-32*(1/(C+1))) :-
    ends_as(Root,event(How,bag(W,U,B,R,G,C)),Scale).

% Reading 13: they see the mana after replacement.
made(State,Root,event(How,Bag),made(How,Set,Who)) :-
    made_for(State,Root,Who), ends_as(Root,event(How,Bag),Scale), set_in(Bag,Set).
occasion(State,Made) :- made(State,Root,Event,Made).

fires(State,made(tapped,Set,Who),Rank) :-
    occasion(State,made(tapped,Set,Who)), ready(State,Rank,tapped_for_mana,Wanted,_),
    Set&Wanted > 0.
fires(State,made(How,Set,Who),Rank) :-
    occasion(State,made(How,Set,Who)), ready(State,Rank,mana_added,Wanted,Controller),
    Set&Wanted > 0,
    origin(State,0,Object), overheard(State,Rank,Object), Who = (Controller;everyone).
fires(State,made(tapped,Set,Who),Rank) :-
    occasion(State,made(tapped,Set,Who)), ready(State,Rank,becomes_tapped,_,_).
fires(State,Made,Rank) :- occasion(State,Made), ready(State,Rank,resolved,_,_).

% What one trigger can add. Seen is the types that were produced, or 0 if it does not care.

imitates(State,Rank) :- on_offer_by(State,Rank,(one_type(_);any_mix(_))).
firing(State,made(How,Set,Who),Rank,Set) :-
    fires(State,made(How,Set,Who),Rank), imitates(State,Rank).
firing(State,Made,Rank,0) :-
    fires(State,Made,Rank), on_offer_by(State,Rank,_), not imitates(State,Rank).
called_on(State,Rank,Seen) :- firing(State,Made,Rank,Seen).

trigger_bag(State,Rank,Seen,bag(W,U,B,R,G,C)) :-
    called_on(State,Rank,Seen), on_offer_by(State,Rank,bag(W,U,B,R,G,C)).
trigger_bag(State,Rank,Seen,bag(Number*W,Number*U,Number*B,Number*R,Number*G,Number*C)) :-
    called_on(State,Rank,Seen), on_offer_by(State,Rank,one_type(Number)),
    mana_type(Type,Bit), Seen&Bit > 0, one(Type,bag(W,U,B,R,G,C)).

splitting(State,Rank,Seen,Number) :-
    called_on(State,Rank,Seen), on_offer_by(State,Rank,any_mix(Number)).
wanted_split(Seen,Number) :-
    splitting(State,Rank,Seen,Number), Types = #count { Bit : mana_type(_,Bit), Seen&Bit > 0 },
    capacity(Types,Most), Number <= Most.
split_off(Set,Number,Bit,0..Number) :- wanted_split(Set,Number), Bit = Set&(-Set), Bit < Set.
wanted_split(Set-Bit,Number-Part) :- split_off(Set,Number,Bit,Part).
split(Bit,Number,bag(Number*W,Number*U,Number*B,Number*R,Number*G,Number*C)) :-
    wanted_split(Bit,Number), mana_type(Type,Bit), one(Type,bag(W,U,B,R,G,C)).
split(Set,Number,bag(W+Part*W1,U+Part*U1,B+Part*B1,R+Part*R1,G+Part*G1,C+Part*C1)) :-
    split_off(Set,Number,Bit,Part), split(Set-Bit,Number-Part,bag(W,U,B,R,G,C)),
    mana_type(Type,Bit), one(Type,bag(W1,U1,B1,R1,G1,C1)).
trigger_bag(State,Rank,Seen,Bag) :- splitting(State,Rank,Seen,Number), split(Seen,Number,Bag).
sum_limit(State,sums) :- splitting(State,Rank,Seen,Number), not wanted_split(Seen,Number).

% 106.12b: its mana is not "tapped for", so only an effect on adding mana can replace it.
sets_out(trigger(State,Rank,Seen),event(otherwise,Bag)) :- trigger_bag(State,Rank,Seen,Bag).
root_heap(trigger(State,Rank,Seen),Heap) :-
    called_on(State,Rank,Seen), rules_over(State,Rank,List), heap(exact,List,Heap).
wanted_heap(exact,List) :- rules_over(State,Rank,List).
gives_bag(State,Rank,Seen,Bag) :- ends_as(trigger(State,Rank,Seen),event(otherwise,Bag),end).
sum_limit(State,sums) :- ends_as(trigger(State,Rank,Seen),Event,Scale), Scale != end.

% 605.1b: that mana can set off another trigger in turn. One such link is followed.

rouses(State,Rank,Seen,Bag,Other) :-
    gives_bag(State,Rank,Seen,Bag), origin(State,Rank,Object), overheard(State,Other,Object),
    pays_into(State,Rank,purse(Player,_)), ready(State,Other,mana_added,Wanted,Player),
    set_in(Bag,Set), Set&Wanted > 0.
called_on(State,Other,0) :- rouses(State,Rank,Seen,Bag,Other).
sum_limit(State,chain) :- rouses(State,_,_,_,Other), rouses(State,Other,_,_,_).
sum_limit(State,chain) :- rouses(State,_,_,_,Other), not 1 { gives_bag(State,Other,0,_) } 1.
sum_limit(State,chain) :- rouses(State,_,_,_,Other), imitates(State,Other).
sum_limit(State,chain) :-
    rouses(State,Rank,_,_,Other), pays_into(State,Rank,Purse), not pays_into(State,Other,Purse).

brings(State,(Rank,Seen),Bag,Bag) :-
    gives_bag(State,Rank,Seen,Bag), not rouses(State,Rank,Seen,Bag,_).
roused_by(State,Rank,Seen,Bag,Type,Number) :-
    rouses(State,Rank,Seen,Bag,_), mana_type(Type,Bit),
    Number = #sum { W*W1+U*U1+B*B1+R*R1+G*G1+C*C1,Other : rouses(State,Rank,Seen,Bag,Other),
                    gives_bag(State,Other,0,bag(W,U,B,R,G,C)), one(Type,bag(W1,U1,B1,R1,G1,C1)) }.
brings(State,(Rank,Seen),Bag,bag(W+W1,U+U1,B+B1,R+R1,G+G1,C+C1)) :-
    roused_by(State,Rank,Seen,Bag,w,W1), roused_by(State,Rank,Seen,Bag,u,U1),
    roused_by(State,Rank,Seen,Bag,b,B1), roused_by(State,Rank,Seen,Bag,r,R1),
    roused_by(State,Rank,Seen,Bag,g,G1), roused_by(State,Rank,Seen,Bag,c,C1),
    Bag = bag(W,U,B,R,G,C).

% An Agenda lists the triggers that pay into one purse: `end`, or ((Rank,Seen),Agenda).

due_to(State,Made,Purse,Rank,Seen) :- firing(State,Made,Rank,Seen), pays_into(State,Rank,Purse).
drafted(State,Made,Purse,0,end) :- due_to(State,Made,Purse,Rank,Seen).
drafted(State,Made,Purse,Rank+1,((Rank+1,Seen),Agenda)) :-
    drafted(State,Made,Purse,Rank,Agenda), due_to(State,Made,Purse,Rank+1,Seen).
drafted(State,Made,Purse,Rank+1,Agenda) :-
    drafted(State,Made,Purse,Rank,Agenda), origin(State,Rank+1,_),
    not due_to(State,Made,Purse,Rank+1,_).
agenda(State,Made,Purse,Agenda) :-
    drafted(State,Made,Purse,Rank,Agenda), not origin(State,Rank+1,_).

% How many sums there could be. Adding less than the most counts as one more type to choose.

brings_total(State,Item,W+U+B+R+G+C) :- brings(State,Item,_,bag(W,U,B,R,G,C)).
brings_most(State,Item,Most) :-
    brings_total(State,Item,_), Most = #max { Total : brings_total(State,Item,Total) }.
has_options(State,Item) :- brings_most(State,Item,_), 2 { brings(State,Item,_,_) }.
open_item(State,Made,Purse,(Rank,Seen)) :-
    due_to(State,Made,Purse,Rank,Seen), has_options(State,(Rank,Seen)).
open_type(State,Made,Purse,Type) :-
    open_item(State,Made,Purse,Item), brings(State,Item,_,bag(W,U,B,R,G,C)),
    one(Type,bag(W1,U1,B1,R1,G1,C1)), W*W1+U*U1+B*B1+R*R1+G*G1+C*C1 > 0.
open_type(State,Made,Purse,less) :-
    open_item(State,Made,Purse,Item), 2 { brings_total(State,Item,_) }.
sum_limit(State,sums) :-
    agenda(State,Made,Purse,_), Types = #count { Type : open_type(State,Made,Purse,Type) },
    capacity(Types,Most),
    #sum { Number,Item : open_item(State,Made,Purse,Item), brings_most(State,Item,Number) } > Most.
sum_limit(State,sums) :-
    agenda(State,Made,Purse,_),
    #sum { Number/1000+1,Rank : due_to(State,Made,Purse,Rank,Seen),
                                brings_most(State,(Rank,Seen),Number) } > limit/1000.

% The sums, each with the least pick that leads to it

to_sum(State,Agenda) :- agenda(State,Made,Purse,Agenda), not sum_limit(State,_).
to_sum(State,Rest) :- to_sum(State,(Item,Rest)).
comes_out(State,end,bag(0,0,0,0,0,0)) :- to_sum(State,end).
summing(State,(Item,Rest),bag(W+W1,U+U1,B+B1,R+R1,G+G1,C+C1),(Pick,bag(W,U,B,R,G,C))) :-
    to_sum(State,(Item,Rest)), comes_out(State,Rest,bag(W,U,B,R,G,C)),
    brings(State,Item,Pick,bag(W1,U1,B1,R1,G1,C1)).
comes_out(State,Agenda,Sum) :- summing(State,Agenda,Sum,_).

least_pick(State,Agenda,Sum,Pick,Before) :-
    comes_out(State,Agenda,Sum), (Pick,Before) = #min { Way : summing(State,Agenda,Sum,Way) }.
picked_so_far(State,end,Sum,end) :- comes_out(State,end,Sum).
picked_so_far(State,(Item,Rest),Sum,(Pick,Picks)) :-
    least_pick(State,(Item,Rest),Sum,Pick,Before), picked_so_far(State,Rest,Before,Picks).

% Several occasions may share an agenda, whose sums are shown once, under the least of them.
agenda_name(State,Agenda,Name) :-
    agenda(State,_,_,Agenda), Name = #min { (Made,Purse) : agenda(State,Made,Purse,Agenda) }.
extra(State,Name,Sum,Picks) :-
    agenda_name(State,Agenda,Name), picked_so_far(State,Agenda,Sum,Picks).

#show made(State,Root,Event,Made) : made(State,Root,Event,Made).
#show fires(State,Made,Rank) : fires(State,Made,Rank).
#show rouses(State,Rank,Seen,Bag,Other) : rouses(State,Rank,Seen,Bag,Other).
#show agenda(State,Made,Purse,Name,Agenda) :
    agenda(State,Made,Purse,Agenda), agenda_name(State,Agenda,Name).
#show extra(State,Name,Sum,Picks) : extra(State,Name,Sum,Picks).
#show sum_limit(State,Limit) : sum_limit(State,Limit).
