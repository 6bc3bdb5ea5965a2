package arcade.kit;

import java.util.function.BiConsumer;

/** One handler for a pair of classes, as the author declared it. Such a rule fires even if an earlier one removed the other. */
abstract class Rule {
    /** When a rule fires. */
    enum Moment {
        TOUCH,
        PART,
        LEAVE
    }

    final Moment moment;
    final Class<? extends Actor> first;
    final Class<? extends Actor> second;

    /** Whether it needs {@link Links} to know when a contact begins or ends. */
    final boolean needsLink;

    private Rule(Moment moment, Class<? extends Actor> first, Class<? extends Actor> second, boolean needsLink) {
        this.moment = moment;
        this.first = first;
        this.second = second;
        this.needsLink = needsLink;
    }

    abstract Answer fire(Actor a, Actor b, Contact contact);

    /** Says whether {@link World#solid} declared it. */
    boolean isSolid() {
        return false;
    }

    boolean takes(Class<?> a, Class<?> b) {
        return first.isAssignableFrom(a) && second.isAssignableFrom(b);
    }

    boolean repeats(Rule other) {
        return moment == other.moment
                && ((first == other.first && second == other.second)
                        || (first == other.second && second == other.first));
    }

    static Rule solid(Class<? extends Actor> first, Class<? extends Actor> second) {
        return new Rule(Moment.TOUCH, first, second, false) {
            @Override
            Answer fire(Actor a, Actor b, Contact contact) {
                return contact.slide();
            }

            @Override
            boolean isSolid() {
                return true;
            }
        };
    }

    static <A extends Actor, B extends Actor> Rule answering(
            Class<A> kindA, Class<B> kindB, Contact.Handler<? super A, ? super B> handler) {
        return new Rule(Moment.TOUCH, kindA, kindB, true) {
            @Override
            Answer fire(Actor a, Actor b, Contact contact) {
                return handler.touch(kindA.cast(a), kindB.cast(b), contact);
            }
        };
    }

    static <A extends Actor, B extends Actor> Rule parting(
            Class<A> kindA, Class<B> kindB, Contact.Listener<? super A, ? super B> listener) {
        return new Rule(Moment.PART, kindA, kindB, true) {
            @Override
            Answer fire(Actor a, Actor b, Contact contact) {
                listener.part(kindA.cast(a), kindB.cast(b), contact);
                return Answer.CONTINUE;
            }
        };
    }

    static <A extends Actor, B extends Actor> Rule plain(
            Moment moment, Class<A> kindA, Class<B> kindB, BiConsumer<? super A, ? super B> action) {
        return new Rule(moment, kindA, kindB, false) {
            @Override
            Answer fire(Actor a, Actor b, Contact contact) {
                action.accept(kindA.cast(a), kindB.cast(b));
                return Answer.CONTINUE;
            }
        };
    }
}
