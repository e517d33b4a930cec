% Secret and linked choices (607.2d, 607.5a), and the effects that use them, such as new targets.
%
% In   deed/4, guarded/3, remembered/2, said_player/1, said_new_targets/1, said_new_target/2
% Out  happens/2, refused/2, unsupported/1, blocked/1, hedged/2

% Choosing. One opponent leaves no choice to state.

choosing(Source,Player) :- deed(_,view(_,Player,_),choose_secretly,Source).
picked(Other) :- entry_player(Other), stage(entering).
picked(Other) :- said_player(Other), underway.
picked(Other) :- choosing(_,Player), state(1,2,_), one_of(Player,opponents,Other).
happens(choose(Source,Player,Other),"607.2d") :- choosing(Source,Player), picked(Other).
happens(choose(Source,Player,unstated),"607.2d") :- choosing(Source,Player), not picked(_).
refused(not_an_opponent,"608.2d") :- choosing(_,Player), picked(Player).

% 608.2c: the conditions are checked on resolution, against the choice that was revealed.

first_target(Target) :- top(Object,_), stack_target(Object,1,Target).
linked_guard(Run,Player,Guard) :-
    guarded(Run,view(_,Player,_),Guard), Guard = (controlled_by_chosen;targets_yours).
guard_unsure(Run,Guard,unstated(targets)) :-
    linked_guard(Run,_,Guard), top(Object,_), unaimed(Object).

holder(Player) :- first_target(Target), on_stack(Target,_,Player,_).
holder(Player) :- first_target(Target), controller(1,Target,Player).
revealed(Player) :- top(Object,_), remembered(Object,Player).
met(Run,controlled_by_chosen) :- linked_guard(Run,_,_), revealed(Player), holder(Player).
% An opponent's object may or may not be the chosen player's, but your own never is.
guard_unsure(Run,controlled_by_chosen,unstated(player)) :-
    linked_guard(Run,Player,controlled_by_chosen), not revealed(_), not holder(Player).
guard_unsure(Run,controlled_by_chosen,Cause) :-
    linked_guard(Run,_,controlled_by_chosen), first_target(Target), blurry(Target,control,Cause).

% 115.9b: a target that has left is ignored.
theirs(Run,Player,Target) :-
    linked_guard(Run,Player,targets_yours), first_target(Object), stack_target(Object,_,Target).
met(Run,targets_yours) :- theirs(Run,Player,player(Player)).
met(Run,targets_yours) :-
    theirs(Run,Player,Target), permanent(1,Target,_,_), controller(1,Target,Player).
guard_unsure(Run,targets_yours,Cause) :- theirs(Run,_,Target), unsure(Target,presence,Cause).
guard_unsure(Run,targets_yours,Cause) :- theirs(Run,_,Target), blurry(Target,control,Cause).
guard_unsure(Run,targets_yours,Cause) :-
    linked_guard(Run,_,targets_yours), first_target(Object), unsure(Object,stack,Cause).
guard_unsure(Run,targets_yours,unstated(targets)) :-
    linked_guard(Run,_,targets_yours), first_target(Object), unaimed(Object).

hedged(Run,Cause) :- guard_unsure(Run,_,Cause).
unmet(Run,Guard) :- linked_guard(Run,_,Guard), not met(Run,Guard), not guard_unsure(Run,Guard,_).
blocked(Run) :- unmet(Run,_).
happens(unmet(Guard),"608.2c") :- unmet(_,Guard), underway.

% 702.16k
happens(protect(Target,Player),"702.16k") :- deed(_,_,protect,Target), revealed(Player).
risked(Target,protect,unstated(player)) :- deed(_,_,protect,Target), not revealed(_).

% New targets (115.7d). They have to be legal for that spell or ability, and for its controller.

aimer(Object,Player) :-
    running_deed(resolving(_),_,_,retarget), top(Top,_), stack_target(Top,_,Object),
    on_stack(Object,_,Player,_).
offering(Object) :- deed(_,_,retarget,Object).
% 707.10c
aimer(Object,Player) :- do_copy(Object,Player), said_new_targets(_).
offering(Object) :- happens(copy(Object,_),_), redirected(Object).

redirected(Object) :- aimer(Object,_).
aim(again(Object),view(Ability,Player,Source)) :-
    aimer(Object,Player), on_stack(Object,_,_,Source), text_of(Object,Ability).
x_of(again(Object),X) :- redirected(Object), stack_x(Object,X).
reaiming(again(Object)) :- redirected(Object).
listed_targets(Aim) :- reaiming(Aim).
aimed_at(again(Object),Position,Target) :- redirected(Object), said_new_target(Position,Target).
aimed_at(again(Object),Position,Target) :-
    redirected(Object), stack_target(Object,Position,Target), not said_new_targets(_).
unchanged(again(Object),Position) :-
    aimed_at(again(Object),Position,Target), stack_target(Object,Position,Target).

fails(again(Object),target_count,"115.7d") :-
    redirected(Object), said_new_targets(Count),
    #count { Position : stack_target(Object,Position,_) } != Count.
hangs(again(Object),target_count,unstated(targets)) :- redirected(Object), unaimed(Object).

% 115.8: the mode stays. A step does not say which it was, but the old target shows which it can be.
old_mode(Object,Position,Mode) :-
    stack_target(Object,Position,Old), suits(again(Object),Mode,Old).
mode_unseen(Object,Position) :- stack_target(Object,Position,_), not old_mode(Object,Position,_).
mode_unseen(Object,Position) :-
    stack_target(Object,Position,Old), nearly(again(Object),_,Old,_).
maybe_mode(Object,Position,Mode) :- old_mode(Object,Position,Mode).
maybe_mode(Object,Position,Mode) :-
    mode_unseen(Object,Position), mode_of(again(Object),Mode,_).
on_mode(Object,Position,Target) :-
    maybe_mode(Object,Position,Mode), suits(again(Object),Mode,Target).
off_mode(Object,Position,Target) :-
    maybe_mode(Object,Position,Mode), suits(again(Object),_,Target),
    not suits(again(Object),Mode,Target).
wrong_mode(Object,Position,Target) :-
    off_mode(Object,Position,Target), not on_mode(Object,Position,Target),
    limited(again(Object),_,modal), not nearly(again(Object),_,Target,_).
fails(again(Object),target(Target,wrong_mode),"115.8") :-
    aimed_at(again(Object),Position,Target), wrong_mode(Object,Position,Target).
hangs(again(Object),targets,unstated(mode)) :-
    aimed_at(again(Object),Position,Target), off_mode(Object,Position,Target),
    not unchanged(again(Object),Position).

refused(Reason,Rule) :- offering(Object), said_new_targets(_), barred(again(Object),Reason,Rule).
unsupported(Cause) :- offering(Object), said_new_targets(_), unsettled_attempt(again(Object),Cause).
unsupported(Cause) :- perhaps(_,retarget,_,Cause), said_new_targets(_).
happens(retarget(Object),"115.7d") :- offering(Object), said_new_targets(_).
happens(retarget(Object),"115.7d") :-
    perhaps(_,retarget,Object,_), on_stack(Object,_,_,_), not top(Object,_), said_new_targets(_).
happens(keep_targets(Object),"115.7d") :- offering(Object), not said_new_targets(_).

% Where the targets stay, the trace lists what they could have been.
option(Object,Position,Target,sure) :-
    slot_at(again(Object),Position,Slot), sure_target(again(Object),Slot,Target),
    not off_mode(Object,Position,Target).
option(Object,Position,Target,unsure) :-
    off_mode(Object,Position,Target), legal_target(again(Object),_,Target),
    not wrong_mode(Object,Position,Target).
option(Object,Position,Target,unsure) :-
    slot_at(again(Object),Position,Slot), vague_target(again(Object),Slot,Target,_),
    Target != unseen, not wrong_mode(Object,Position,Target).
happens(could_target(Object,Position,Target,Sureness),"") :-
    happens(keep_targets(Object),_), option(Object,Position,Target,Sureness).
