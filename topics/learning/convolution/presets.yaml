easy: {image_size: 3, kernel_size: 2, layer_stride: 1}
medium: {image_size: 4, kernel_size: 2, pool_stride: 1}
hard: {image_size: 5, kernel_size: 3, padding: 1, stride: 2, pool_stride: 1}
