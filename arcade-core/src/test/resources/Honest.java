import java.awt.image.BufferedImage;
import java.io.*;
import java.time.*;
import java.util.concurrent.*;
import javax.imageio.ImageIO;

/** A game that uses libraries and the JDK as authors do, and prints what it got. */
public class Honest implements Plugin, GameModule {
    public static class Level {
        public String name;
        public int size;
    }

    public Header getHeader() { return Header.game(MAGIC, "honest", "Honest"); }
    public GameModule getModule() { return this; }
    public void restart() {}
    public void handleEvent(Event event) {}
    public void addTicks(long micros) {}
    public List<Drawable> getDrawables() { return List.of(Sprite.of("saucer.png", 0, 0)); }

    public void init(GameContext context) {
        try {
            Level level = new com.google.gson.Gson().fromJson(new InputStreamReader(Honest.class.getResourceAsStream("level.json")), Level.class);
            System.out.println("Gson " + level.name + " " + level.size);
            var jackson = new com.fasterxml.jackson.databind.ObjectMapper();
            System.out.println("Jackson " + jackson.writeValueAsString(jackson.readValue(Honest.class.getResource("level.json").openStream(), Level.class)));
            System.out.println("Kotlin " + kotlin.collections.CollectionsKt.reversed(new kotlin.text.Regex(",").split("a,b", 0)));

            ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);
            System.out.println("threads " + java.util.stream.IntStream.range(0, 100).parallel().sum() + " "
                    + CompletableFuture.supplyAsync(() -> 42).get() + " " + pool.schedule(() -> 7, 1, TimeUnit.MILLISECONDS).get());
            System.out.println("Tokyo " + LocalDateTime.ofInstant(Instant.EPOCH, ZoneId.of("Asia/Tokyo")) + " " + TimeZone.getTimeZone("Asia/Tokyo").getRawOffset());

            BufferedImage picture = ImageIO.read(Honest.class.getResource("saucer.png"));
            BufferedImage painted = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
            java.awt.Graphics2D brush = painted.createGraphics();
            brush.setColor(java.awt.Color.RED);
            brush.fillOval(0, 0, 8, 8);
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(painted, "png", png);
            System.out.println("ImageIO " + (picture.getWidth() > 0) + " " + Integer.toHexString(ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(4, 4)));

            javax.crypto.Cipher cipher = javax.crypto.Cipher.getInstance("AES");
            cipher.init(javax.crypto.Cipher.ENCRYPT_MODE, new javax.crypto.spec.SecretKeySpec(new byte[16], "AES"));
            System.out.println("JDK " + String.format(Locale.GERMANY, "%,.1f", 1234.5) + " " + java.security.MessageDigest.getInstance("SHA-256").digest().length
                    + " " + cipher.doFinal(new byte[1]).length + " " + (UUID.randomUUID() != null && java.util.logging.Logger.getLogger("honest") != null));
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
