use crate::abi::{SavedBytes, SettingValue};
use crate::{Context, Result, View, codec};
use abi_stable::StableAbi;
use abi_stable::std_types::{RNone, RSome};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum Slot<T> {
    Missing,
    Good(T),
    Previous(T),
    Damaged,
    Newer,
}

impl<T> Slot<T> {
    pub fn best(self) -> Option<T> {
        if let Slot::Good(value) | Slot::Previous(value) = self { Some(value) } else { None }
    }

    #[doc(hidden)]
    pub fn read<U>(&self, convert: impl FnOnce(&T) -> Option<U>) -> Slot<U> {
        match self {
            Slot::Missing => Slot::Missing,
            Slot::Good(value) => convert(value).map_or(Slot::Damaged, Slot::Good),
            Slot::Previous(value) => convert(value).map_or(Slot::Damaged, Slot::Previous),
            Slot::Damaged => Slot::Damaged,
            Slot::Newer => Slot::Newer,
        }
    }
}

#[repr(u8)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveFailure {
    #[default]
    None,
    DiskFull,
    ReadOnly,
    Newer,
    Other,
}

pub trait Setting: Sized {
    #[doc(hidden)]
    fn read(value: SettingValue) -> Option<Self>;
    #[doc(hidden)]
    fn written(&self) -> SettingValue<'_>;
}

impl Setting for f32 {
    fn read(value: SettingValue) -> Option<f32> {
        if let SettingValue::Number(number) = value { Some(number) } else { None }
    }
    fn written(&self) -> SettingValue<'_> {
        SettingValue::Number(*self)
    }
}

impl Setting for bool {
    fn read(value: SettingValue) -> Option<bool> {
        if let SettingValue::Flag(flag) = value { Some(flag) } else { None }
    }
    fn written(&self) -> SettingValue<'_> {
        SettingValue::Flag(*self)
    }
}

impl Setting for String {
    fn read(value: SettingValue) -> Option<String> {
        if let SettingValue::Text(text) = value { Some(text.to_string()) } else { None }
    }
    fn written(&self) -> SettingValue<'_> {
        SettingValue::Text(self.as_str().into())
    }
}

impl View<'_> {
    fn saved_bytes(&self, name: &str) -> Slot<Vec<u8>> {
        match self.host().read_save(name.into()) {
            SavedBytes::Missing => Slot::Missing,
            SavedBytes::Good(bytes) => Slot::Good(bytes.to_vec()),
            SavedBytes::Previous(bytes) => Slot::Previous(bytes.to_vec()),
            SavedBytes::Damaged => Slot::Damaged,
            SavedBytes::Newer => Slot::Newer,
        }
    }

    pub fn slot<T: DeserializeOwned>(&self, name: &str) -> Slot<T> {
        self.saved_bytes(name).read(|bytes| codec::decode(bytes).ok())
    }

    #[track_caller]
    pub fn load<T: DeserializeOwned>(&self, slot: &str) -> Result<Option<T>> {
        Ok(self.saved_bytes(slot).best().map(|bytes| codec::decode(&bytes)).transpose()?)
    }

    pub fn slots(&self) -> Vec<String> {
        self.host().list_saves().split_whitespace().map(str::to_owned).collect()
    }

    pub fn setting<T: Setting>(&self, key: &str) -> Option<T> {
        self.host().setting(key.into()).into_option().and_then(T::read)
    }
}

impl Context<'_> {
    #[track_caller]
    pub fn save<T: Serialize>(&mut self, slot: &str, value: &T) -> Result {
        let bytes = codec::encode(value)?;
        self.ask(|host| host.write_save(slot.into(), RSome(bytes.as_slice().into())).then_some(()))
    }

    #[track_caller]
    pub fn delete_save(&mut self, slot: &str) -> Result {
        self.ask(|host| host.write_save(slot.into(), RNone).then_some(()))
    }

    #[track_caller]
    pub fn set_setting<T: Setting>(&mut self, key: &str, value: T) -> Result {
        self.ask(|host| host.set_setting(key.into(), value.written()).then_some(()))
    }
}
