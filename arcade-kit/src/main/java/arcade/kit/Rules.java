package arcade.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A world's handlers: it works out which apply to which kinds, and calls them. */
final class Rules {
    private final World world;
    private final List<Rule> declared = new ArrayList<>();
    private final List<Rule> leaving = new ArrayList<>();

    /** One for each depth: a handler that removes an actor sets off others, which must not disturb its contact. */
    private final List<Contact> contacts = new ArrayList<>();

    Rules(World world) {
        this.world = world;
    }

    void add(Rule rule) {
        for (Rule earlier : declared) {
            if (earlier.repeats(rule)) {
                throw new IllegalStateException(earlier.first.getSimpleName() + " and " + earlier.second.getSimpleName()
                        + " have such a handler already, which serves whichever moves: do both things in one");
            }
        }
        declared.add(rule);
        if (rule.moment == Rule.Moment.LEAVE) {
            leaving.add(rule);
        }
        match();
    }

    /** Gives each kind its pairs. Called when the rules, the kinds or the wrapping change. */
    void match() {
        world.changes++;
        List<Kind> kinds = world.population.kinds;
        for (Kind mover : kinds) {
            Pair pairs = null;
            for (int i = kinds.size() - 1; i >= 0; i--) {
                Pair pair = new Pair(mover, kinds.get(i), declared, pairs);
                pairs = pair.rules.length > 0 ? pair : pairs;
            }
            mover.setPairs(pairs);
        }
    }

    /** Calls the handlers for a mover that meets an obstacle with this side, and returns the axes that they stop. */
    int touch(Actor mover, Obstacle obstacle, Side side) {
        Actor other = obstacle.actor;
        Pair pair = pairOf(mover, other);
        Links.End link = pair.needsLink ? world.links.between(mover, other) : null;
        Contact contact = contact(mover, obstacle.isCorner(), obstacle.column, obstacle.row);
        contact.begins = link != null && link.touch(side, obstacle);
        int axes = 0;
        for (int i = 0; i < pair.rules.length && mover.alive; i++) {
            Rule rule = pair.rules[i];
            if (rule.moment == Rule.Moment.TOUCH && (other.alive || rule.isSolid())) {
                Answer answer = fire(pair, i, mover, other, side, contact);
                axes |= answer.axes;
                if (answer == Answer.DEAD) {
                    kill(mover);
                }
            }
        }
        if (link != null) {
            link.setResting(axes != 0);
        }
        return axes;
    }

    /** Tells of the end of a contact. */
    void part(Actor mover, Actor other, Side side, int column, int row) {
        Pair pair = pairOf(mover, other);
        Contact contact = contact(mover, false, column, row);
        contact.begins = false;
        for (int i = 0; i < pair.rules.length; i++) {
            if (pair.rules[i].moment == Rule.Moment.PART) {
                fire(pair, i, mover, other, side, contact);
            }
        }
    }

    /** Tells the partners of an actor that has been removed. */
    void leave(Actor gone) {
        if (!leaving.isEmpty()) {
            tellPartners(gone);
        }
    }

    private void tellPartners(Actor gone) {
        for (int i = 0; i < leaving.size(); i++) {
            Rule rule = leaving.get(i);
            boolean isFirst = rule.first.isInstance(gone);
            boolean isSecond = rule.second.isInstance(gone);
            if (!isFirst && !isSecond) {
                continue;
            }
            Class<? extends Actor> partners = isFirst && isSecond ? Actor.class : isFirst ? rule.second : rule.first;
            for (Actor other : world.all(partners)) {
                Contact contact = contact(gone, false, Obstacle.NO_TILE, Obstacle.NO_TILE);
                if (other.alive && isFirst && rule.second.isInstance(other)) {
                    fire(rule, gone, other, contact);
                } else if (other.alive && isSecond && rule.first.isInstance(other)) {
                    fire(rule, other, gone, contact);
                }
            }
        }
    }

    private Answer fire(Pair pair, int index, Actor mover, Actor other, Side side, Contact contact) {
        boolean moverFirst = pair.moverFirst[index];
        contact.side = moverFirst ? side : side.opposite();
        return fire(pair.rules[index], moverFirst ? mover : other, moverFirst ? other : mover, contact);
    }

    private Answer fire(Rule rule, Actor first, Actor second, Contact contact) {
        world.handlersRunning++;
        try {
            return rule.fire(first, second, contact);
        } finally {
            world.handlersRunning--;
        }
    }

    /** Removes the mover as part of its handler, so that its hooks cannot start a move inside this one. */
    private void kill(Actor mover) {
        world.handlersRunning++;
        try {
            mover.remove();
        } finally {
            world.handlersRunning--;
        }
    }

    private Contact contact(Actor mover, boolean corner, int column, int row) {
        while (contacts.size() <= world.handlersRunning) {
            contacts.add(new Contact());
        }
        Contact contact = contacts.get(world.handlersRunning);
        contact.mover = mover;
        contact.corner = corner;
        contact.column = column;
        contact.row = row;
        return contact;
    }

    private static Pair pairOf(Actor mover, Actor other) {
        Pair pair = Objects.requireNonNull(mover.joined().pairs);
        while (pair.other != other.kind) {
            pair = Objects.requireNonNull(pair.next);
        }
        return pair;
    }
}
