package arcade.web.substitute.java.util.concurrent;

import java.util.ArrayDeque;

/** With one thread, any queue will do. */
public class ConcurrentLinkedQueue<E> extends ArrayDeque<E> {}
