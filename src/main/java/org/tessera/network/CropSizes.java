package org.tessera.network;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Size;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/** Records the typical size of each label's crops before they were stretched, to give detected boxes that shape. */
final class CropSizes {
    /** A row for each conjunction unit: its number of crops, and the sums of the logs of their widths and heights. */
    static final String TENSOR = Conjunctions.TENSORS + "crop-sizes";

    private CropSizes() {}

    static void record(Tensors tensors, Conjunctions taught, List<Stimulus> crops) {
        FloatTensor rows = tensors.floats(TENSOR, taught.labels().size(), 3, zeros -> {});
        crops.stream()
                .filter(crop -> taught.knows(crop.label()))
                .collect(Collectors.groupingBy(Stimulus::label))
                .forEach((label, own) -> {
                    int row = 3 * taught.unit(label);
                    rows.add(row, own.size());
                    rows.add(row + 1, sumOfLogs(own, Size::width));
                    rows.add(row + 2, sumOfLogs(own, Size::height));
                });
    }

    static Size of(Tensors tensors, int unit) {
        FloatTensor rows = tensors.floatRows(TENSOR, 3);
        float crops = rows.get(3 * unit);
        return new Size((int) Math.round(Math.exp(rows.get(3 * unit + 1) / crops)), (int)
                Math.round(Math.exp(rows.get(3 * unit + 2) / crops)));
    }

    private static float sumOfLogs(List<Stimulus> crops, ToDoubleFunction<Size> side) {
        return (float) crops.stream()
                .mapToDouble(
                        crop -> StrictMath.log(side.applyAsDouble(crop.pattern().size())))
                .sum();
    }
}
