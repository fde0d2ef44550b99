<GameFile>
  <PropertyGroup Name="Row" Type="Node" Version="3.10.0.0" />
  <Content ctype="GameProjectContent">
    <Content>
      <Animation Duration="10" Speed="1.0000">
        <Timeline ActionTag="1" Property="Alpha">
          <IntFrame FrameIndex="0" Value="0" />
          <IntFrame FrameIndex="10" Value="255" />
        </Timeline>
      </Animation>
      <ObjectData Name="row" ctype="GameNodeObjectData">
        <Size X="400" Y="60" />
        <Children>
          <AbstractNodeData Name="icon" ActionTag="1" ctype="SpriteObjectData">
            <Size X="32" Y="32" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="30" Y="30" />
            <FileData Type="Normal" Path="icon.png" />
          </AbstractNodeData>
          <AbstractNodeData Name="title" ActionTag="2" FontName="Body" FontSize="20" LabelText="Iron sword" ctype="TextObjectData">
            <Position X="60" Y="30" />
          </AbstractNodeData>
          <AbstractNodeData Name="wear" ActionTag="3" ProgressInfo="50" ctype="LoadingBarObjectData">
            <Size X="200" Y="8" />
            <Position X="60" Y="10" />
            <ImageFileData Type="Normal" Path="icon.png" />
          </AbstractNodeData>
          <AbstractNodeData Name="buy" ActionTag="4" TouchEnable="True" CallBackType="Click" CallBackName="onBuy" FontName="Body" FontSize="20"
              ButtonText="Buy" HorizontalEdge="RightEdge" RightMargin="10" ctype="ButtonObjectData">
            <Size X="80" Y="40" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="350" Y="30" />
            <NormalFileData Type="Normal" Path="icon.png" />
          </AbstractNodeData>
        </Children>
      </ObjectData>
    </Content>
  </Content>
</GameFile>
