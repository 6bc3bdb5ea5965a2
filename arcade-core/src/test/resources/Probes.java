/** Calls to the JDK whose answers must be the same in a browser. Each probe gives one text. */
class Probes {
    record Cell(int x, long y, String name, double weight, boolean open) {}
    record Point(int x, int y) {}
    enum Side { NEAR, FAR }

    final Map<String, String> answers = new TreeMap<>();
    final SeededRandom random = SeededRandom.of(1);

    /** Keeps the first answers of many tries, and a hash of all. */
    void probe(String name, int tries, java.util.function.Supplier<Object> call) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < tries; i++) {
            try {
                text.append(call.get()).append(' ');
            } catch (RuntimeException e) {
                text.append(e instanceof IllegalArgumentException ? "illegal" : e.getClass().getName()).append(' ');
            }
        }
        answers.put(name, text.substring(0, Math.min(SHOWN, text.length())) + text.toString().hashCode());
    }

    static final int SHOWN = 400;

    double real() { return (random.nextDouble() - 0.4) * (1L << random.nextInt(40)) / 4096; }
    double tidy() { return random.nextInt(-90_000, 90_000) / (double) List.of(1, 8, 10, 100, 1000).get(random.nextInt(5)); }
    int whole() { return List.of(0, -1, Integer.MIN_VALUE, random.nextInt(), random.nextInt(-99, 99)).get(random.nextInt(5)); }
    String word() { return Long.toString(random.nextLong() >>> random.nextInt(40, 64), 36); }
    static List<Long> bits(double... values) { return Arrays.stream(values).mapToObj(Double::doubleToLongBits).toList(); }

    <K> Object hashed(java.util.function.Supplier<K> keys) {
        Map<K, Integer> map = List.<Map<K, Integer>>of(new HashMap<>(), new HashMap<>(random.nextInt(70)), new LinkedHashMap<>(4, 1, true)).get(random.nextInt(3));
        for (int i = random.nextInt(80); i > 0; i--) {
            switch (random.nextInt(9)) {
                case 0 -> map.merge(keys.get(), i, Integer::sum);
                case 1 -> map.computeIfAbsent(keys.get(), key -> 1);
                case 2 -> map.putIfAbsent(keys.get(), i);
                case 3 -> map.remove(keys.get());
                case 4 -> map.values().removeIf(value -> value % 23 == 0);
                case 5 -> map.getOrDefault(keys.get(), 0);
                default -> map.put(keys.get(), i);
            }
        }
        return List.of(map, new HashSet<>(map.keySet()).hashCode(), map.hashCode(), new LinkedHashSet<>(map.values()),
                map.keySet().stream().collect(java.util.stream.Collectors.toSet()),
                map.keySet().stream().collect(java.util.stream.Collectors.groupingBy(key -> key.hashCode() % 40)),
                map.keySet().stream().collect(java.util.stream.Collectors.toMap(key -> key, key -> 0)));
    }

    static Object characters(java.util.function.IntPredicate kind) { return java.util.stream.IntStream.range(0, 0x500).filter(kind).boxed().toList(); }

    Object queue() {
        PriorityQueue<Point> queue = new PriorityQueue<>(Comparator.comparingInt(Point::x));
        List<Object> taken = new ArrayList<>();
        for (int i = 0; i < 90; i++) {
            queue.add(new Point(random.nextInt(6), i));
            if (i % 3 == 0) taken.add(queue.poll());
            if (i % 20 == 0) queue.removeIf(point -> point.y() % 7 == 0);
            if (i % 11 == 0) queue.remove(new Point(2, i - 4));
        }
        for (Iterator<Point> all = queue.iterator(); all.hasNext(); ) if (all.next().y() % 3 == 0) all.remove();
        return List.of(taken, queue, new PriorityQueue<>(List.of(word(), word(), word(), word(), word())));
    }

    Object seeded() {
        Random own = new Random(random.nextLong());
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
        Collections.shuffle(cards, own);
        return List.of(cards, own.nextInt(16), own.nextInt(1_500_000_000), own.nextInt(-5, 11), own.nextInt(-2_000_000_000, 2_000_000_000),
                own.nextLong(1000), own.nextLong(-9, 7), own.nextBoolean(), own.ints(3, 0, 9).boxed().toList(), random.ints(3, 0, 9).boxed().toList(),
                bits(own.nextGaussian(), own.nextGaussian(), own.nextDouble(2, 5), own.nextFloat(3), random.nextGaussian()));
    }

    Map<String, String> all() {
        probe("trigonometry", 300, () -> bits(StrictMath.sin(real()), StrictMath.cos(real()), StrictMath.tan(real()), StrictMath.asin(real() % 1), StrictMath.atan2(real(), real())));
        probe("powers", 300, () -> bits(StrictMath.pow(Math.abs(real()), tidy() % 9), StrictMath.log(real()), StrictMath.exp(real() % 99), StrictMath.hypot(real(), real()), StrictMath.cbrt(real()), Math.sqrt(real())));
        probe("rounding", 300, () -> List.of(Math.round(tidy() / 2), Math.round((float) tidy()), (int) real(), (long) (real() * 1e15), (char) real() + 0, bits(Math.rint(tidy()), Math.toRadians(tidy()), real() % tidy(), (float) real() % 0.3f)));
        probe("signs", 300, () -> bits(Math.signum(tidy() * 0), Math.copySign(2, tidy() * 0), Math.abs(tidy() * 0), Math.min(tidy() * 0, 0), Math.max(tidy() * 0, Double.NaN), Math.ulp(real()), Math.nextUp(real()), Math.scalb(real(), whole() % 50), Double.compare(tidy() * 0, 0), Math.floor(tidy()), Math.ceil(tidy())));
        probe("division", 300, () -> List.of(whole() / whole(), whole() % whole(), (long) whole() / whole(), Math.floorMod(whole(), 7)));
        probe("bits", 300, () -> List.of(whole() >> whole(), (long) whole() << whole(), Integer.bitCount(whole()), Integer.reverse(whole()), Long.numberOfTrailingZeros(whole()), Integer.highestOneBit(whole()), Integer.rotateLeft(whole(), whole()), Integer.toHexString(whole()), Integer.toBinaryString(whole()), Integer.compare(whole(), whole()), BitSet.valueOf(new long[] {whole()})));
        probe("tidy doubles", 2000, () -> tidy() + " " + (float) tidy());
        probe("doubles", 2000, () -> real() + " " + String.valueOf(real() / 1e9) + " " + Double.toString(1 / (double) random.nextInt(3)));
        probe("floats", 2000, () -> (float) (real() % 1e6) + " " + Float.toString((float) (real() % 1) / 1e4f));
        probe("parsing", 2000, () -> bits(Double.parseDouble(whole() + "." + random.nextInt(999_999_999)), Float.parseFloat(whole() + "." + random.nextInt(9999) + "e-3")));
        probe("bad numbers", 200, () -> Integer.parseInt(List.of("", "+7", "-0", "2147483648", " 1", "1.0", "-2147483648", "-").get(random.nextInt(8))));
        probe("format", 500, () -> String.format("%.2f %8.1f %-7.0f| %+,.3f %05d %,d %(d %3$5s %x %04X %c %b %-4.2S|%%%n", tidy(), real(), tidy(), real(), whole(), whole(), whole(), whole(), (byte) whole(), 'é', null, word()) + "%09.2f".formatted((float) tidy()));
        probe("hash codes", 200, () -> List.of(new Cell(whole(), random.nextLong(), word(), real(), true).hashCode(), Objects.hash(word(), 'c', 1.5f, random.nextLong(), null, false), Arrays.hashCode(new int[] {whole()}), List.of(word(), real()).hashCode(), Set.of(word()).hashCode(), Optional.of(word()).hashCode()));
        probe("texts of values", 20, () -> List.of(new Cell(whole(), 2, null, tidy(), false), Optional.of(Side.FAR), Optional.empty(), Map.entry(1, 2), Arrays.deepToString(new int[][] {{1}, {}}), EnumSet.allOf(Side.class), new ArrayDeque<>(List.of(1, 2)), new TreeMap<>(Map.of(word(), 1)), new StringJoiner(",", "<", ">").add("a")));
        probe("strings", 100, () -> List.of(("Straße İ é ǆ " + word()).toUpperCase(), "ÉΣ Я".toLowerCase(Locale.ROOT), word().compareTo(word()), word().compareToIgnoreCase(word()), List.of("a,,b, c,,".split(",")), List.of((" " + word()).split("\\s*")), word().replaceAll("(\\d+)([a-f]?)", "$2<$1>"), "\u2003 x\t".strip(), " a\r\n\n b".indent(-1), "a\rb\n".lines().toList(), word().chars().sum(), Arrays.toString("é😀".getBytes(java.nio.charset.StandardCharsets.UTF_8)), new StringBuilder("a😀b").reverse(), Character.toString(0x1F600)));
        probe("letters", 1, () -> characters(Character::isLetter));
        probe("digits", 1, () -> characters(Character::isDigit));
        probe("white space", 1, () -> characters(Character::isWhitespace));
        probe("capitals", 1, () -> characters(Character::isUpperCase));
        probe("case", 1, () -> java.util.stream.IntStream.range(0, 0x500).filter(c -> c < 0x180 || (c >= 0x370 && Character.isLetter(c))).mapToObj(c -> Character.toUpperCase(c) + "/" + Character.toLowerCase(c)).toList());
        probe("sorting", 50, () -> {
            List<Point> points = new ArrayList<>();
            for (int i = 0; i < 40; i++) points.add(new Point(random.nextInt(5), i));
            Comparator<Point> byX = Comparator.comparing(Point::x);
            List<Object> found = new ArrayList<>(List.of(Collections.max(points, byX), Collections.min(points, byX), points.stream().max(byX), points.stream().min(byX), points.stream().sorted(byX.reversed()).toList()));
            points.sort(byX);
            return List.of(found, points, Collections.binarySearch(points, new Point(random.nextInt(6), 0), byX), Arrays.binarySearch(points.stream().mapToInt(Point::x).toArray(), random.nextInt(6)));
        });
        probe("sums", 100, () -> bits(java.util.stream.DoubleStream.generate(this::real).limit(9).reduce(0, Double::sum), random.ints(5).average().orElse(0)));
        probe("maps of words", 60, () -> hashed(this::word));
        probe("maps of numbers", 60, () -> hashed(() -> random.nextInt(-300, 300)));
        probe("maps of records", 60, () -> hashed(() -> new Point(random.nextInt(9), random.nextInt(9))));
        probe("priority queues", 30, this::queue);
        probe("seeded randomness", 100, this::seeded);
        probe("exceptions", 30, () -> List.<java.util.function.Supplier<Object>>of(() -> (new int[2])[2 + random.nextInt(2)], () -> word().charAt(99), () -> (Side) (Object) word(), () -> new ArrayList<>().get(0), () -> List.of().add(1), () -> Side.valueOf("x"), () -> word().substring(2, 1), () -> new ArrayDeque<>().pop(), () -> new HashMap<Object, Object>().get(1).toString()).get(random.nextInt(9)).get());
        return answers;
    }
}
