//! Networks as safetensors files, with a format version and a checksum.
//!
//! Tensor `N.L` is layer `L` of the file's `N`th network: `[inputs + 1, outputs]`, the bias last.

use std::collections::HashMap;
use std::fmt;

use safetensors::tensor::{Dtype, SafeTensors, TensorView};

use crate::Lane;
use crate::net::{Layer, Net};
use crate::sparse::CAPACITY;

const KEY: &str = "tablero-net-1-crc32";

/// Why a file of networks could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is no safetensors file of this format and version.
    Format,
    /// Its weights do not match its checksum.
    Checksum,
    /// Its layers do not fit each other, or the game.
    Shape,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Format => "not a version 1 weights file",
            Self::Checksum => "wrong checksum",
            Self::Shape => "wrong layer sizes",
        })
    }
}

impl std::error::Error for FileError {}

/// The file that holds `nets`.
pub fn write_nets(nets: &[&Net]) -> Vec<u8> {
    let mut checksum = crc32fast::Hasher::new();
    let mut tensors = Vec::new();
    for (number, net) in nets.iter().enumerate() {
        for (at, layer) in net.layers.iter().enumerate() {
            let bytes: Vec<u8> =
                layer.rows.iter().flat_map(|lane| lane.0).flat_map(f32::to_le_bytes).collect();
            checksum.update(&bytes);
            tensors.push((
                format!("{number}.{at}"),
                vec![layer.inputs() + 1, layer.width * 8],
                bytes,
            ));
        }
    }
    let views = tensors.iter().map(|(name, shape, bytes)| {
        (name, TensorView::new(Dtype::F32, shape.clone(), bytes).expect("shapes match their data"))
    });
    let header = HashMap::from([(KEY.to_owned(), checksum.finalize().to_string())]);
    safetensors::serialize(views, Some(header)).expect("the header is small")
}

/// The networks in a file made by [`write_nets`].
pub fn read_nets(file: &[u8]) -> Result<Vec<Net>, FileError> {
    let (_, header) = SafeTensors::read_metadata(file).map_err(|_| FileError::Format)?;
    let expected =
        header.metadata().as_ref().and_then(|map| map.get(KEY)).ok_or(FileError::Format)?;
    let tensors = SafeTensors::deserialize(file).map_err(|_| FileError::Format)?;
    let mut checksum = crc32fast::Hasher::new();
    let mut nets = Vec::new();
    loop {
        let mut layers: Vec<Layer> = Vec::new();
        while let Ok(tensor) = tensors.tensor(&format!("{}.{}", nets.len(), layers.len())) {
            checksum.update(tensor.data());
            layers.push(read_layer(&tensor, layers.last())?);
        }
        match layers.last() {
            None => break,
            Some(last) if last.width != 1 => return Err(FileError::Shape),
            Some(_) => nets.push(Net { layers }),
        }
    }
    if checksum.finalize().to_string() == *expected { Ok(nets) } else { Err(FileError::Checksum) }
}

fn read_layer(tensor: &TensorView, previous: Option<&Layer>) -> Result<Layer, FileError> {
    let &[rows, outputs] = tensor.shape() else { return Err(FileError::Shape) };
    let fits = previous.map_or(rows > 1, |previous| rows == previous.width * 8 + 1);
    if !fits
        || tensor.dtype() != Dtype::F32
        || outputs % 8 != 0
        || !(8..=CAPACITY).contains(&outputs)
    {
        return Err(FileError::Shape);
    }
    let numbers = tensor.data().as_chunks::<4>().0.as_chunks::<8>().0;
    let rows = numbers.iter().map(|lane| Lane(lane.map(f32::from_le_bytes))).collect();
    Ok(Layer { width: outputs / 8, rows })
}

#[cfg(test)]
mod tests {
    use tablero_core::random::stream;

    use super::*;

    #[test]
    fn nets_read_back_and_damage_is_named() {
        let nets =
            [Net::random(5, &[16], &mut stream(1, 0)), Net::random(3, &[8, 8], &mut stream(2, 0))];
        let mut file = write_nets(&[&nets[0], &nets[1]]);
        assert_eq!(read_nets(&file).unwrap(), nets);
        assert_eq!(read_nets(&file[..file.len() - 1]), Err(FileError::Format));
        *file.last_mut().unwrap() ^= 1;
        assert_eq!(read_nets(&file), Err(FileError::Checksum));
    }
}
