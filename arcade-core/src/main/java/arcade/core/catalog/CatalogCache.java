package arcade.core.catalog;

import arcade.api.Plugin;
import arcade.core.base.Disk;
import arcade.core.process.Trust;
import arcade.runtime.wire.In;
import arcade.runtime.wire.InspectionCodec;
import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.Out;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** The cache that spares a launch from reading JARs that have not changed. Losing it costs only time. */
final class CatalogCache {
    /** A result holds for one form of this file, one API level and one Java. */
    private static final String EDITION = "6 " + Plugin.MAGIC + " " + System.getProperty("java.specification.version");

    private CatalogCache() {}

    static Map<Path, JarFacts> load(Path file) {
        try {
            return In.read(ByteBuffer.wrap(Files.readAllBytes(file)), CatalogCache::read);
        } catch (IOException | MalformedData absentOrOutdated) {
            return new HashMap<>();
        }
    }

    private static Map<Path, JarFacts> read(In in) {
        if (!in.text().equals(EDITION)) {
            throw new MalformedData("it is of another edition");
        }
        Map<Path, JarFacts> known = new HashMap<>();
        while (in.flag()) {
            known.put(
                    Path.of(in.text()),
                    new JarFacts(in.text(), in.text(), in.constant(Trust.Level.class), InspectionCodec.read(in), true));
        }
        return known;
    }

    static void save(Path file, Map<Path, JarFacts> known) {
        Out out = new Out().text(EDITION);
        known.forEach((jar, facts) -> {
            if (facts.lasting()) {
                out.flag(true)
                        .text(jar.toString())
                        .text(facts.stamp())
                        .text(facts.digest())
                        .constant(facts.level());
                InspectionCodec.write(out, facts.inspection());
            }
        });
        try {
            Disk.replace(file, out.flag(false).toByteArray());
        } catch (IOException e) {
            LoggerFactory.getLogger(CatalogCache.class).warn("Could not save the catalog's cache: {}", Disk.why(e));
        }
    }
}
