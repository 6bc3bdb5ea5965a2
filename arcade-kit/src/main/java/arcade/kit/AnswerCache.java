package arcade.kit;

/** The answers that one move has had, by obstacle: a hash table that is emptied in constant time. */
final class AnswerCache {
    static final int NOT_YET = -1;

    private Entry[] entries = fresh(16);
    private long move = 1;
    private int count;

    private static final class Entry {
        long move;
        int id;
        int column;
        int row;
        int answer;
    }

    void clear() {
        move++;
        count = 0;
    }

    int get(Obstacle obstacle) {
        Entry entry = find(obstacle.actor.id, obstacle.column, obstacle.row);
        return entry.move == move ? entry.answer : NOT_YET;
    }

    void put(Obstacle obstacle, int answer) {
        if (2 * ++count > entries.length) {
            Entry[] old = entries;
            entries = fresh(2 * old.length);
            for (Entry entry : old) {
                if (entry.move == move) {
                    store(entry.id, entry.column, entry.row, entry.answer);
                }
            }
        }
        store(obstacle.actor.id, obstacle.column, obstacle.row, answer);
    }

    private void store(int id, int column, int row, int answer) {
        Entry entry = find(id, column, row);
        entry.move = move;
        entry.id = id;
        entry.column = column;
        entry.row = row;
        entry.answer = answer;
    }

    private Entry find(int id, int column, int row) {
        int mask = entries.length - 1;
        int index = ((id + 8191 * (column + 8191 * row)) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        Entry entry = entries[index];
        while (entry.move == move && (entry.id != id || entry.column != column || entry.row != row)) {
            index = (index + 1) & mask;
            entry = entries[index];
        }
        return entry;
    }

    private static Entry[] fresh(int size) {
        Entry[] entries = new Entry[size];
        for (int i = 0; i < size; i++) {
            entries[i] = new Entry();
        }
        return entries;
    }
}
