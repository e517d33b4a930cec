% What the chapters on steps read, beside a board. They look at one state, number 1, and derive
% what happens next in it. docs/play-facts.md describes the cards' facts.
%
% A Target is an object's number, player(Number), or `gone` for an object that has left its zone.
% A spell is also a card_in/5 of the zone `stack`, and a source that has left is one of `gone`.

% Cards
#defined cost/2. #defined restriction/2. #defined target/5. #defined target_limit/3.
#defined instruction/4. #defined guard/3. #defined governs/4. #defined shield/3.
#defined triggers_again/3.
#defined triggers/2. #defined may_trigger/2. #defined triggers_if/2. #defined works_elsewhere/1.
#defined on_entering/1. #defined on_casting/1. #defined enters_as_copy/2. #defined enchants/1.
#defined x_symbols/2. #defined kicker_x/1. #defined starts_with/3. #defined frail/1.
#defined unreadable/1. #defined mode_target/3. #defined copy_counter/3. #defined tap_trigger/4.
#defined returns_exiled/1. #defined works_in_graveyard_too/1.

% An index of their terms, given only once something is in doubt:
%   filter_in(Ability,Filter,Bare)  Bare is the filter without the statuses that can be in doubt.
%   sifts_by(Filter,Aspect)         Its objects turn on `tapped`, `counters` or `attachments`, or
%                                   on the game's `cards` or `newcomers`.
%   heeds(Ability,Aspect)           It reads one of those, or `presence` or `life`.
#defined filter_in/3. #defined sifts_by/2. #defined heeds/2.

% The game so far
%   on_stack(Object,Kind,Player,Source)   Kind is spell, activated or triggered.
%   stack_ability(Object,Ability), stack_x(Object,X), stack_target(Object,Position,Target)
%   about(Object,Subject,Player)          What set a trigger off, and who controlled that.
%   unaimed(Object)                       It has targets, but the step did not state them.
%   remembered(Object,Player)             The player that was chosen for its source.
%   resolving_now(Object,Index)           That instruction of a resolving object is next.
%   missed(Position)                      That target was illegal as it began to resolve.
%   arriving(Object,X)                    It is entering, and its spell had that X.
%   arrived(Object,X)                     It has just entered.
%   entry_player(Player)                  The player that its step chose for it.
%   held_by(Object,Player)                Who controlled it when that was last looked at.
%   chosen_by(Object,Player), used(Object,Ability,Ever,ThisTurn)
%   damaged(Object,Amount), attacks(Object,Player), protected(Target,Player), spent(Object)
%   pooled(Player)                        That player has unspent mana.
%   in_doubt(Subject,Aspect,Cause)        Subject is a Target, `game`, or `future` for everything.
#defined on_stack/4. #defined stack_ability/2. #defined stack_x/2. #defined stack_target/3.
#defined about/3. #defined unaimed/1. #defined remembered/2. #defined resolving_now/2.
#defined missed/1.
#defined arriving/2. #defined arrived/2. #defined held_by/2. #defined chosen_by/2. #defined used/4.
#defined damaged/2. #defined attacks/2. #defined protected/2. #defined spent/1.
#defined in_doubt/3. #defined pooled/1. #defined entry_player/1.

% What is asked
%   playing                               Always.
%   after_step                            State-based actions are due.
%   one_possibility                       The order of timestamps is taken as given.
%   do_cast(Spell), do_enter(Object), do_activate(Object,Player), do_resolve(Object)
%   do_copy(Object,Player), do_blink(Object), do_leave(Object), do_control(Object,Player),
%   do_become(Object), do_begin_turn(Player)
%   said_x(X), said_free, said_top, said_ability(Number), said_target(Position,Target),
%   said_paying(Object), said_player(Player), said_copy(Original), said_new_targets(Count),
%   said_new_target(Position,Target), said_trigger_target(Position,Target)
%   An Original is a Target or a card's name.
%   question(Key,Subject), wanted_activation(Object)
#defined playing/0. #defined after_step/0. #defined one_possibility/0.
#defined do_cast/1. #defined do_enter/1. #defined do_activate/2. #defined do_resolve/1.
#defined do_copy/2. #defined do_blink/1. #defined do_leave/1. #defined do_control/2.
#defined do_become/1. #defined do_begin_turn/1.
#defined said_x/1. #defined said_free/0. #defined said_top/0. #defined said_ability/1.
#defined said_target/2.
#defined said_paying/1. #defined said_player/1. #defined said_copy/1. #defined said_new_targets/1.
#defined said_new_target/2. #defined said_trigger_target/2.
#defined question/2. #defined wanted_activation/1.
