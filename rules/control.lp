% Layer 2 (613.1b): control.
%
% In   permanent/4, card_in/5, resolved/4, attached_to/3, targets/3, timestamp/3, continuous/4,
%      change/3; copiable/3 and written/2 (copies.lp), may_have/3 (abilities.lp)
% Out  controller(State,Object,Player)  For a card off the battlefield, whose zone it is in.
%      seizes(State,Source,Object), seized(State,Object)   A control-changing effect is on it.
%      age(State,Source,Time)           The timestamp of the source of any continuous effect.
%      doubt/4 and unmodelled/3 for the changes of control that are not followed

controller(State,Object,Player) :- permanent(State,Object,Player,Card), not seized(State,Object).
controller(State,Object,Player) :- card_in(State,Object,Zone,Player,Card).
controller(State,Object,Player) :- resolved(State,Object,Player,Ability).

takes(Ability,Scope) :-
    change(Ability,Clause,take_control), continuous(Ability,Clause,filter(Scope,anything),always).

seizes(State,Source,Object) :-
    takes(Ability,attached), written(Form,Ability), copiable(State,Source,Form),
    on_battlefield(State,Source), attached_to(State,Source,Object), on_battlefield(State,Object).
seizes(State,Source,Object) :-
    takes(Ability,target), resolved(State,Source,Player,Ability),
    targets(State,Source,Object), on_battlefield(State,Object).
seized(State,Object) :- seizes(State,Source,Object).

% 613.7: the newest effect wins. 613.8a: it waits for any effect that takes its own source.
controller(State,Object,Player) :-
    seizes(State,Source,Object), controller(State,Source,Player), age(State,Source,Time),
    Time >= Other : seizes(State,Rival,Object), age(State,Rival,Other).
% 613.8b: that wait could carry it past a newer rival, which is not followed.
doubt(State,Object,control,stolen_aura) :-
    seizes(State,Source,Object), seized(State,Source), seizes(State,Rival,Object), Rival != Source.

% Wider or conditional changes of control are left to the board to state.
unmodelled(Ability,control,Filter) :-
    change(Ability,Clause,take_control), continuous(Ability,Clause,Filter,Condition),
    (Filter,Condition) != (filter(attached,anything),always),
    (Filter,Condition) != (filter(target,anything),always).

timed(State,Source) :- continuous(Ability,Clause,Filter,Condition), may_have(State,Source,Ability).
age(State,Source,Time) :- timestamp(State,Source,Time).
age(State,Source,Source) :- timed(State,Source), not timestamp(State,Source,_).
