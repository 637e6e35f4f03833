package org.tessera.experiment.sweep;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Cores;
import org.tessera.experiment.sweep.Spark.Equipment;
import org.tessera.io.Program;

/** The Spark application, and the only class that uses Spark. It and its tasks only carry jobs and their endings. */
public final class SparkDriver {
    /** Each run is a Spark job of its own, so that it is saved as it ends, and fails alone. A thread waits for each. */
    private static final int MOST_SUBMITTED = 2000;

    /** An executor's workers. They exit when it does. */
    private static @Nullable WorkerPool pool;

    private SparkDriver() {}

    public static void main(String[] arguments) throws InterruptedException {
        Pipe parent = Pipe.toParent();
        Spark.Order order = parent.inbox(Spark.Order.class).take();
        SparkConf settings = new SparkConf().setIfMissing("spark.ui.enabled", "false");
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            Equipment sent = order.equipment();
            Stream.concat(sent.libraries().stream(), sent.plugins().stream())
                    .forEach(jar -> spark.addFile(jar.toString()));
            Cores.each(order.jobs(), MOST_SUBMITTED, job -> parent.send(submit(spark, job, sent)));
        }
    }

    private static Ending submit(JavaSparkContext spark, Job job, Equipment equipment) {
        try {
            return spark.parallelize(List.of(job), 1)
                    .map(sent -> workers(equipment).run(sent))
                    .collect()
                    .get(0);
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            if (spark.sc().isStopped()) {
                throw new IllegalStateException("Spark has stopped", e);
            }
            return new Ending.Failed(job, e.toString().lines().findFirst().orElse(""), true);
        }
    }

    private static synchronized WorkerPool workers(Equipment equipment) {
        if (pool == null) {
            List<Path> plugins = fetched(equipment.plugins());
            List<Path> classPath = new ArrayList<>(List.of(Program.location()));
            classPath.addAll(fetched(equipment.libraries()));
            classPath.addAll(plugins);
            Workers machine = Workers.onThisMachine();
            long share = Math.max(Workers.LEAST_BYTES, machine.bytes() / machine.atOnce());
            pool = new WorkerPool(classPath, plugins, 1, equipment.bytes() > 0 ? equipment.bytes() : share);
        }
        return pool;
    }

    /** An executor finds a file that was sent by its name alone. */
    private static List<Path> fetched(List<URI> jars) {
        return jars.stream()
                .map(jar -> Path.of(SparkFiles.get(String.valueOf(Path.of(jar).getFileName()))))
                .toList();
    }
}
